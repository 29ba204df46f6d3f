"""What the operators that only move elements share."""

from collections.abc import Callable

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.packing import is_packed
from refops.dtypes.table import Array, can_hold
from refops.operators import Operator
from refops.plans.exact import ExactPlan


class Movement(Operator):
    def takes(self, dtype: str) -> bool:
        """The pages do not say how two elements that share a byte are moved apart."""
        return can_hold(dtype) and not is_packed(dtype)

    def moved(self, call: Call, x: Tensor, shape: Shape, move: Callable[[Array], Array]) -> ExactPlan:
        call.require_out_dtype(x.dtype, f", as {x.name} is")
        return ExactPlan(move, [x], [(shape, x.dtype)])


def one_axis(call: Call, x: Tensor, dim: int) -> int:
    call.require(x.rank, x, "needs an axis", "rank")
    return call.axes(dim, x.rank)[0]


def with_extent(shape: Shape, axis: int, extent: int) -> Shape:
    return (*shape[:axis], extent, *shape[axis + 1 :])


def along(axis: int, part: slice) -> tuple[slice, ...]:
    """The index that takes this part of one axis."""
    return (*[slice(None)] * axis, part)
