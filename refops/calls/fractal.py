"""FRACTAL_NZ, the layout in which matrix units read weights.

A matrix is cut into strips of C0 columns, which follow one another. Its rows are padded with zeros to a multiple of
16, and its columns to one of C0. A transposed view describes the fractals of the matrix that it is a view of.
"""

import math
from dataclasses import replace

import numpy as np

from refops.calls.values import Shape, Tensor, dense_strides
from refops.dtypes.table import Array, describe

NZ = "FRACTAL_NZ"
FRACTAL_ROWS = 16
FRACTAL_ROW_BITS = 256


def transposed_strides(shape: Shape) -> Shape:
    """Of dense matrices, seen with their last two axes swapped."""
    *batch, columns, rows = dense_strides((*shape[:-2], shape[-1], shape[-2]))
    return (*batch, rows, columns)


def is_transposed(tensor: Tensor) -> bool:
    return tensor.rank >= 2 and tensor.shape[-2:] != (1, 1) and tensor.strides == transposed_strides(tensor.shape)


def is_fractal(tensor: Tensor) -> bool:
    """A vector or any other view has no fractals, whatever its format says."""
    if not tensor.format.startswith(NZ) or tensor.rank < 2 or tensor.offset:
        return False
    return tensor.contiguous or is_transposed(tensor)


def stored_matrix(tensor: Tensor) -> Shape:
    """Its rows and columns."""
    return tensor.shape[:-3:-1] if is_transposed(tensor) else tensor.shape[-2:]


def fractal_shape(tensor: Tensor) -> Shape:
    rows, columns = stored_matrix(tensor)
    named = tensor.format.partition("_C0_")[2]
    c0 = int(named) if named else FRACTAL_ROW_BITS // describe(tensor.dtype).bits
    return (*tensor.shape[:-2], -(-columns // c0), -(-rows // FRACTAL_ROWS), FRACTAL_ROWS, c0)


def storage_shape(tensor: Tensor) -> Shape:
    """As aclCreateTensor is given it."""
    return fractal_shape(tensor) if is_fractal(tensor) else (tensor.storage_size,)


def as_fractals(tensor: Tensor) -> Tensor:
    """What a tensor is once a kernel has laid it out anew."""
    return Tensor(tensor.dtype, tensor.shape, NZ, name=tensor.name)


def with_room_for_fractals(tensor: Tensor) -> Tensor:
    """With the storage that aclnnCalculateMatmulWeightSizeV2 has a caller allocate."""
    needed = tensor.offset + math.prod(fractal_shape(as_fractals(tensor)))
    return replace(tensor, storage=max(tensor.storage_size, needed))


def to_fractals(tensor: Tensor, values: Array) -> Array:
    """From the tensor's shape to its fractal shape."""
    *batch, strips, blocks, _, c0 = fractal_shape(tensor)
    rows, columns = stored_matrix(tensor)
    padded = np.zeros((*batch, blocks * FRACTAL_ROWS, strips * c0), values.dtype)
    padded[..., :rows, :columns] = values.swapaxes(-1, -2) if is_transposed(tensor) else values
    return np.moveaxis(padded.reshape(*batch, blocks, FRACTAL_ROWS, strips, c0), -2, -4)


def from_fractals(tensor: Tensor, storage: Array) -> Array:
    *batch, strips, blocks, _, c0 = shape = fractal_shape(tensor)
    rows, columns = stored_matrix(tensor)
    padded = np.moveaxis(storage.reshape(shape), -4, -2).reshape(*batch, blocks * FRACTAL_ROWS, strips * c0)
    values = padded[..., :rows, :columns]
    return values.swapaxes(-1, -2) if is_transposed(tensor) else values
