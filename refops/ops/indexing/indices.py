"""What the indexing operators share: rules on axes and scalars, shapes for samples, and data."""

import math

import numpy as np

from refops.calls.arguments import Scalar, Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast
from refops.dtypes.table import COMPLEX, Array, is_whole, limits, numpy_dtype

PAST_16_BITS = 70_001  # an extent whose last indices do not fit in 16 bits
CROWDED = 4  # terms for each element, on average, from which a sum gets exactly summable data
HEADROOM = 4  # such data has this many times fewer terms than its dtype can count, as each may be scaled


def shape_of(tensor: Tensor) -> Shape:
    """A 0-d tensor is indexed as a vector of one element."""
    return tensor.shape or (1,)


def axis_of(call: Call, x: Tensor, dim: int) -> int:
    (axis,) = call.axes(dim, len(shape_of(x)))
    return axis


def with_extents(shape: Shape, axis: int, *extents: int) -> Shape:
    return (*shape[:axis], *extents, *shape[axis + 1 :])


def require_something_to_index(call: Call, index: Tensor, extent: int) -> None:
    """No index can be in range then, but only some of the vendor's APIs check that."""
    call.require(extent or not index.size, index, "must be empty, as the axis is", "shape", "empty-axis")


def require_within(
    call: Call, index: Tensor, other: Tensor, but_on: int | None = None, point: str | None = None
) -> None:
    """That the index has the other tensor's rank, and is nowhere longer."""
    call.require(
        len(shape_of(index)) == len(shape_of(other)), index, f"must have the rank of {other.name}", "shape", point
    )
    for axis, (extent, limit) in enumerate(zip(shape_of(index), shape_of(other), strict=True)):
        fits = axis == but_on or extent <= limit
        call.require(fits, index, f"is longer than {other.name} on axis {axis}", "shape", point)


def broadcasts(shape: Shape, to: Shape) -> bool:
    pairs = zip(reversed(shape), reversed(to), strict=False)
    return len(shape) <= len(to) and all(extent in (1, wanted) for extent, wanted in pairs)


def require_broadcast_to(call: Call, tensor: Tensor, shape: Shape) -> None:
    fits = broadcasts(tensor.shape, shape)
    call.require(fits, tensor, f"must broadcast to {list(shape)}, but is {list(tensor.shape)}", "shape")


def converted(call: Call, scalar: Scalar, name: str, dtype: str) -> Array:
    """The scalar as a 0-d array of the dtype."""
    call.require(dtype in COMPLEX or scalar.dtype not in COMPLEX, name, f"is complex, but {dtype} is not", "dtype")
    if is_whole(dtype):
        is_held = scalar.value % 1 == 0 and limits(dtype).lowest <= scalar.value <= limits(dtype).max
    else:
        is_held = not limits(dtype).max < abs(scalar.value) < math.inf
    call.mark_unspecified("lossy-scalar", not is_held)
    with np.errstate(all="ignore"):
        return cast(np.array(scalar.value, numpy_dtype(scalar.dtype)), dtype)


def along_axis(index: Array, axis: int) -> tuple[Array, ...]:
    """The NumPy index that takes one coordinate from each element of `index`, and the others from its place."""
    index = np.atleast_1d(index)
    coordinates = np.indices(index.shape, sparse=True)
    return (*coordinates[:axis], index, *coordinates[axis + 1 :])


def outer_axes(rank: int, rows: int) -> Shape:
    """For a sample of this rank, all extents but one."""
    return (1, 2, 1, 2, 1, 2, rows)[8 - rank :]


def draw_indices(rng: np.random.Generator, shape: Shape, extent: int, negative: bool = False) -> Array:
    """Both ends, the last of them twice, and the rest by chance."""
    lowest, last = -extent if negative else 0, extent - 1
    indices = rng.integers(lowest, max(1, extent), math.prod(shape))
    ends = [last, lowest, last, -1, 0] if negative else [last, 0, last]
    indices[: len(ends)] = ends[: indices.size]
    return indices.reshape(shape)


def draw_terms(rng: np.random.Generator, tensor: Tensor, terms: float) -> Array:
    """Small integers, and so many zeros that this many sum exactly in any order, even in the tensor's own dtype."""
    facts = limits(tensor.dtype)
    countable = facts.max if is_whole(tensor.dtype) else 1 / facts.eps
    values = rng.choice([1, 2] if facts.lowest == 0 else [-2, -1, 1, 2], tensor.shape)
    return values * (rng.random(tensor.shape) * terms < countable / HEADROOM)


def draw_factors(rng: np.random.Generator, tensor: Tensor, factors: float) -> Array:
    """Ones of either sign and a few twos, so that the product of this many is exact in any order."""
    signs = rng.choice([1] if limits(tensor.dtype).lowest == 0 else [-1, 1], tensor.shape)
    return signs * np.where(rng.random(tensor.shape) * factors < 2, 2, 1)


def summable_if_crowded(rng: np.random.Generator, x: Tensor, updates: Tensor, terms: float) -> dict[str, Array]:
    """A device may sum in the output's dtype, so only exact sums show one lost term among many."""
    if terms < CROWDED:
        return {}
    return {x.name: draw_terms(rng, x, 1), updates.name: draw_terms(rng, updates, terms)}
