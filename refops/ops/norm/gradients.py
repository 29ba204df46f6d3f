"""What the gradients of the norms share. The statistics are inputs, and are used as they are given."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Shape
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Values

EVERY_GRADIENT = (True, True, True)
OUTPUT_MASKS = Values(
    EVERY_GRADIENT,
    others=(
        *((True, False, False), (False, True, False), (False, False, True)),
        *((True, True, False), (True, False, True), (False, True, True)),
        (True, True, True, True),
    ),
)
MAX_SAMPLE = 2**19  # elements
# These go to the incoming gradient. The input of the norm is drawn to suit its statistics.
GRADIENT_PATTERNS = (
    *("normal", "spikes", "pits", "constant", "offset", "close", "large", "sparse", "zeros", "negative"),
    *("nan", "inf", "long-sums", "first-and-last", "periodic"),
)


def require_three_flags(call: Call, mask: Sequence[bool]) -> None:
    call.require(len(mask) == len(EVERY_GRADIENT), "outputMask", f"must have 3 elements, not {len(mask)}")


def centred_sum(grad: Number, x: Number, mean: Number) -> Number:
    """sum(grad * (x - mean)), for a mean that the row shares. Kernels often take it out of the sum."""
    return (grad * (x - mean)).sum().admitting(lambda: (grad * x).sum() - mean * grad.sum())


def input_gradient(grad: Number, x: Number, mean: Number, rstd: Number, weight: Number | None) -> Number:
    """Along a row that was standardised with its own statistics."""
    if weight is not None:
        grad = grad * weight
    slope = centred_sum(grad, x, mean) / x.length * rstd * rstd
    along_x = (x - mean) * slope

    def folded() -> Number:
        """x * slope + (a constant of the row), as kernels often have it."""
        errors = (x * slope).rounding_error() + 2 * (mean * slope).rounding_error()
        return along_x + errors

    return (grad - grad.mean() - along_x.admitting(folded)) * rstd


def weight_and_bias_gradients(grad: Number, x: Number, mean: Number, rstd: Number) -> tuple[Number, Number]:
    """Along the elements that share a weight."""
    usual = (grad * ((x - mean) * rstd)).sum()
    return usual.admitting(lambda: (grad * x * rstd).sum() - (grad * mean * rstd).sum()), grad.sum()


def with_statistics(
    rng: np.random.Generator, shape: Shape, axes: Shape, octaves: tuple[int, int] = (-4, 7)
) -> tuple[Array, Array, Array]:
    """An input, and the mean and rstd of the distribution from which each of its rows is drawn."""
    per_row = tuple(1 if axis in axes else extent for axis, extent in enumerate(shape))
    spread = 2 ** rng.uniform(*octaves, per_row)
    mean = spread * rng.uniform(-1, 1, per_row)
    return mean + spread * rng.standard_normal(shape, np.float32), mean, 1 / spread


def widened(torch: Any, *tensors: Any) -> list[Any]:
    """Dense copies in float32 or better, which PyTorch's norms take beside an input of 16 bits."""
    return [
        None if tensor is None else tensor.to(torch.promote_types(tensor.dtype, torch.float32)).contiguous().clone()
        for tensor in tensors
    ]
