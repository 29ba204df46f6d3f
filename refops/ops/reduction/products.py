"""Products, in a dtype that the caller names."""

import math
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call, reduced_shape
from refops.dtypes.rounding import round_to
from refops.dtypes.table import COMPLEX, Array, can_cast, is_whole, limits
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import AlongAxis
from refops.ops.reduction import row_data
from refops.ops.reduction.sums import refuse_empty_into_complex
from refops.ops.reduction.whole import WholeReduction
from refops.plans.rows import RowPlan

MOST_FACTORS = 48  # of a row, other than 1 and -1
SPECIAL_SHARE = 0.2  # of the rows
PAST_FLOAT16 = 512  # its square


def _product_plan(call: Call, x: Tensor, axes: Shape, dtype: str, shape: Shape) -> RowPlan:
    call.require_out_dtype(dtype, ", as dtype says")
    call.mark_unspecified("narrowing-dtype", not can_cast(x.dtype, dtype))
    refuse_empty_into_complex(call, x, dtype)
    return RowPlan(lambda x: x.prod(), [x], axes, dtype, [(shape, dtype)], cast=dtype, empty=[1])


def _factors(rng: np.random.Generator, x: Tensor, axes: Shape) -> dict[str, Array]:
    """Rows whose products stay in range: signs, with other factors at the edges and at some places by chance."""
    rows, length = shape = row_data.matrix_shape(x.shape, axes)
    if not x.size:
        return {x.name: np.zeros(x.shape)}
    facts, whole = limits(x.dtype), is_whole(x.dtype)
    places = list(dict.fromkeys([*row_data.edges(length), *rng.integers(0, length, MOST_FACTORS)]))
    matrix = rng.choice([1.0, -1.0], shape) if facts.lowest < 0 else np.ones(shape)
    if whole:  # as many threes as fit, so that the product has more bits than a float of its size
        matrix[:, places[: int(math.log(facts.max, 3))]] *= 3
    else:
        sizes = rng.uniform(1.1, 1.6, (rows, len(places)))
        matrix[:, places] *= np.where(rng.random(sizes.shape) < 0.5, sizes, 1 / sizes)
        if length > 4:  # the product leaves float16's range on its way
            matrix[:, :2] *= PAST_FLOAT16
            matrix[:, -2:] /= PAST_FLOAT16
    if x.dtype in COMPLEX:
        matrix = matrix.astype(np.complex128)
        matrix[:, places] *= 0.6 + 0.8j
    specials = [0.0] if whole or x.dtype in COMPLEX or length < MOST_FACTORS else [0.0, math.inf, math.nan]
    special_rows = np.flatnonzero(rng.random(rows) < SPECIAL_SHARE)
    matrix[special_rows, rng.choice(places, len(special_rows))] = rng.choice(specials, len(special_rows))
    return {x.name: row_data.from_matrix(round_to(matrix, x.dtype), x.shape, axes)}


def _multiplied_in(torch: Any, dtype: Any) -> Any:
    """The API casts float16 to float32 before it multiplies, and PyTorch does not."""
    return torch.float32 if dtype == torch.float16 else dtype


@implements("aclnnProd")
class Prod(WholeReduction):
    """The product of all elements."""

    chinese = "求所有元素的乘积。"
    rules = (
        "The input is cast to dtype first, and the output has that dtype, and the shape () or (1,).",
        "An empty input gives 1, and cannot have a complex output.",
    )
    open_points = {
        "narrowing-dtype": "The input is cast even to a dtype of a lower category.",
        "padded-output": "An output of one element may have any rank.",
    }
    aten = as_given("prod")

    def plan(self, call: Call, x: Tensor, dtype: str) -> RowPlan:
        return _product_plan(call, x, tuple(range(x.rank)), dtype, self.out_shape(call))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, dtype: str) -> dict[str, Array]:
        return _factors(rng, x, tuple(range(x.rank)))

    def in_torch(self, torch: Any, x: Any, dtype: Any) -> Any:
        return torch.prod(x.to(dtype), dtype=_multiplied_in(torch, dtype))


@implements("aclnnProdDim")
class ProdDim(AlongAxis):
    """The product along an axis."""

    chinese = "沿一个轴求乘积。"
    rules = (
        "The input is cast to dtype first, and the output has that dtype.",
        "An empty axis gives 1. An empty input cannot have a complex output.",
    )
    open_points = {
        "narrowing-dtype": "The input is cast even to a dtype of a lower category.",
        "scalar-reduction": "A 0-d tensor takes dim 0 or -1.",
    }
    aten = as_given("prod.dim_int")

    def plan(self, call: Call, x: Tensor, dim: int, keepdim: bool, dtype: str) -> RowPlan:
        axes = call.axes(dim, x.rank)
        return _product_plan(call, x, axes, dtype, reduced_shape(x.shape, axes, keepdim))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, dim: int, keepdim: bool, dtype: str) -> dict[str, Array]:
        return _factors(rng, x, (dim % x.rank,) if x.rank else ())

    def in_torch(self, torch: Any, x: Any, dim: int, keepdim: bool, dtype: Any) -> Any:
        return torch.prod(x.to(dtype), dim, keepdim, dtype=_multiplied_in(torch, dtype))
