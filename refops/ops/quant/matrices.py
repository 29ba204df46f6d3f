"""The operands of the quantised matrix products, whose elements may be packed."""

from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.calls.fractal import NZ, is_transposed, stored_matrix
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array, describe, is_whole, numpy_dtype
from refops.ops.quant.common import draw_integers
from refops.plans.quantisers import PER_WORD, unpack_words

FLOAT4 = "float4_e2m1fn"
WORDS = ("int32", "float32")  # each holds eight values, of int4 or of float4
FOUR_BITS = ("int4", FLOAT4, *WORDS)
MAX_EXTENT = 65535  # before ascend-950
LARGEST_MATRIX = 2**20  # elements, in a sample


def require_dense(call: Call, tensor: Tensor | None) -> None:
    if tensor:
        call.require(tensor.contiguous or is_transposed(tensor), tensor, "must be dense or transposed", "limit")


def unpacked_shape(call: Call, matrix: Tensor) -> Shape:
    """The values in a word are neighbours in memory."""
    call.require(matrix.rank >= 2, matrix, "needs two axes", "rank")
    require_dense(call, matrix)
    if matrix.dtype in FOUR_BITS and call.product == "ascend-950":  # there they are 16 elements wide, not 32 bytes
        call.not_modelled("4-bit elements in plain FRACTAL_NZ on ascend-950", matrix.format == NZ)
    if matrix.dtype in ("int4", FLOAT4):
        whole_bytes = stored_matrix(matrix)[1] % 2 == 0 and matrix.offset % 2 == 0
        call.require(whole_bytes, matrix, "must have rows of whole bytes in memory", "limit")
    *batch, rows, columns = matrix.shape
    if matrix.dtype not in WORDS:
        return matrix.shape
    return (*batch, rows * PER_WORD, columns) if is_transposed(matrix) else (*batch, rows, columns * PER_WORD)


def unpacked(matrix: Tensor, values: Array) -> Array:
    """In float64."""
    if matrix.dtype not in WORDS:
        return widen(values)
    axis = -2 if is_transposed(matrix) else -1
    elements = unpack_words(values.view(np.int32).swapaxes(axis, -1)).swapaxes(axis, -1)
    return widen(elements if matrix.dtype == "int32" else (elements & 0xF).view(numpy_dtype(FLOAT4)))


def repeated(scales: Array, block: Shape, matrix: Shape) -> Array:
    """From a scale for each block of a matrix to one for each element."""
    rows, columns = (np.arange(extent) // size for extent, size in zip(matrix, block, strict=True))
    return scales.take(rows, axis=-2).take(columns, axis=-1)


def made_matrix(rng: np.random.Generator, matrix: Tensor) -> dict[str, Array]:
    """Integers fill their range."""
    if matrix.dtype == "float32":  # without one bit of the exponent, no word is a NaN
        return {matrix.name: (draw_integers(rng, matrix.shape, 32) & ~(1 << 23)).astype(np.int32).view(np.float32)}
    if not is_whole(matrix.dtype):
        return {}
    return {matrix.name: draw_integers(rng, matrix.shape, describe(matrix.dtype).bits)}


def fits_a_sample(m: int, n: int, k: int) -> bool:
    return max(m * k, k * n, 4 * m * n) <= LARGEST_MATRIX


def torch_unpacked(torch: Any, matrix: Any) -> Any:
    if matrix.dtype not in (torch.int32, torch.float32):
        return matrix
    if matrix.stride(-2) == 1 and matrix.stride(-1) != 1:
        return torch_unpacked(torch, matrix.mT.contiguous()).mT
    nibbles = matrix.view(torch.int32)[..., None] >> 4 * torch.arange(PER_WORD, device=matrix.device) & 0xF
    if matrix.dtype == torch.float32:
        sizes = matrix.new_tensor([0, 0.5, 1, 1.5, 2, 3, 4, 6])
        return torch.cat([sizes, -sizes])[nibbles].flatten(-2)
    return torch.where(nibbles > 7, nibbles - 16, nibbles).flatten(-2).to(torch.int8)
