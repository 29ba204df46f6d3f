"""Base classes for operators whose calls follow from one shape and a choice of axes.

Such an operator needs no samples of its own: its family has them at every rank and length.
The ids of released cases depend on the order of every list here.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from refops.calls.arguments import Args, Shape, Tensor
from refops.calls.call import Call, reduced_shape
from refops.dtypes.table import NUMERIC
from refops.operators.base import Operator
from refops.plans.rows import RowPlan
from specs.model import Spec

Form = tuple[Shape, Any]  # the first input's shape, and the family's choice of axes for it


class Family(Operator):
    reduces = True
    broadcasts = False
    # At rank 3: each invalid choice of axes, with the valid one whose outputs it gets.
    bad_axes: Mapping[Any, Any] = {}
    model_forms: Sequence[Form] = ()  # as real models have them, if no matrix is like them

    def takes(self, dtype: str) -> bool:
        return dtype in NUMERIC

    def forms(self, rows: int, length: int) -> list[Form]:
        """Ways to reduce `length` elements for each of `rows` results, the plainest first."""
        raise NotImplementedError

    def matrix(self, rows: int, length: int) -> Form:
        """The plainest form that has that many rows of that length."""
        return self.forms(rows, length)[0]

    def axes_at(self, rank: int) -> list[Any]:
        """The choices of axes that are worth trying."""
        return [None]

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        """The shapes and attributes that follow from a form, as a Sample has them."""
        return {}

    def with_more_axes(self, form: Form, count: int) -> Form:
        """The same computation at a higher rank."""
        shape, axes = form
        return (1,) * count + shape, axes


def _name_of(spec: Spec, ctype: str) -> str:
    return next(parameter.name for parameter in spec.inputs if parameter.ctype == ctype)


def _other_tensors(spec: Spec) -> list[str]:
    return [parameter.name for parameter in spec.inputs if parameter.is_tensor][1:]


def _single_axes(rank: int) -> list[int]:
    return list(dict.fromkeys([0, -1, rank // 2, -max(rank, 1)]))


def _shifted(axis: int, count: int) -> int:
    return axis + count if axis >= 0 else axis


def promoted_in_torch(torch: Any, x: Any, y: Any) -> Any:
    """CANN promotes 0-d tensors like any others, and PyTorch does not."""
    dtype = torch.promote_types(x.dtype, y.dtype)
    return torch.broadcast_tensors(x.to(dtype), y.to(dtype))


class Elementwise(Family):
    """Tensors that broadcast to one shape, of which nothing is reduced."""

    reduces = False
    broadcasts = True

    def forms(self, rows: int, length: int) -> list[Form]:
        return [((length,), None), ((rows, length), None)]

    def matrix(self, rows: int, length: int) -> Form:
        return ((rows, length) if rows > 1 else (length,)), None


class Reduction(Family):
    """One tensor, and an aclIntArray of the axes to reduce."""

    bad_axes = {(3,): (0,), (-4,): (2,), (1, 1): (1,), (2, -1): (2,), (0, 2**32 + 1): (0, 1)}

    def forms(self, rows: int, length: int) -> list[Form]:
        return [((rows, length), (1,)), ((length, rows), (0,)), ((length,), (0,)), ((rows, length, 2), (-2,))]

    def axes_at(self, rank: int) -> list[Any]:
        choices: list[Any] = [(axis,) for axis in _single_axes(rank)]
        if rank > 1:
            choices += [(-1, 0), (0, 1), tuple(range(1, rank, 2)), tuple(range(rank))]
        return list(dict.fromkeys([*choices, (), None]))

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        return {_name_of(spec, "aclIntArray*"): axes}

    def with_more_axes(self, form: Form, count: int) -> Form:
        shape, axes = form
        if axes:
            axes = tuple(_shifted(axis, count) for axis in axes)
        return (1,) * count + shape, axes

    def reduce(
        self,
        call: Call,
        x: Tensor,
        dims: Shape | None,
        keepdim: bool,
        formula: Callable[..., Any],
        dtype: str | None = None,
        **details: Any,
    ) -> RowPlan:
        """A plan whose outputs all have the reduced shape. `details` are RowPlan's further fields."""
        axes = call.axes(dims, x.rank, _name_of(call.spec, "aclIntArray*"))
        dtype = dtype or x.dtype
        call.mark_unspecified("empty-reduction", x.size == 0)
        outputs = [(reduced_shape(x.shape, axes, keepdim), dtype) for _ in call.spec.outputs]
        return RowPlan(formula, [x], axes, dtype, outputs, **details)


class AlongAxis(Family):
    """One tensor, and an int64_t that names the axis of its rows."""

    bad_axes = {3: 0, -4: 2}

    def forms(self, rows: int, length: int) -> list[Form]:
        return [((rows, length), -1), ((length, rows), 0), ((2, length, rows), 1)]

    def axes_at(self, rank: int) -> list[Any]:
        return _single_axes(rank)

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        return {_name_of(spec, "int64_t"): axes}

    def with_more_axes(self, form: Form, count: int) -> Form:
        shape, axis = form
        return (1,) * count + shape, _shifted(axis, count)


class Loss(Family):
    """Tensors that broadcast to one shape, all of which may be reduced."""

    broadcasts = True
    takes_masks = False
    _SHORT_ROW = 99  # every element is in the one sum, so more rows add nothing to a long one

    def forms(self, rows: int, length: int) -> list[Form]:
        matrix = (rows, length) if length <= self._SHORT_ROW else (length, 1)
        return [((length,), None), (matrix, None)]

    def matrix(self, rows: int, length: int) -> Form:
        return (length, rows), None  # some losses reduce axis 0 only


class TrailingNorm(Family):
    """Rows that span the last axes. The other tensors, and any aclIntArray, have the extents of those axes.

    The choice of axes is how many of them there are.
    """

    takes_masks = False

    def forms(self, rows: int, length: int) -> list[Form]:
        return [((rows, length), 1), ((rows, 1, length), 2)]

    def axes_at(self, rank: int) -> list[Any]:
        return sorted({1, max(1, rank // 2), max(1, rank)})

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        arrays = [parameter.name for parameter in spec.inputs if parameter.ctype == "aclIntArray*"]
        return dict.fromkeys([*arrays, *_other_tensors(spec)], shape[-axes:])

    def trailing_axes(self, call: Call, x: Tensor, extents: Shape, name: str) -> Shape:
        """The last axes of x, which the argument called `name` says have these extents."""
        matches = len(extents) > 0 and x.shape[-len(extents) :] == extents
        call.require(matches, name, f"must match the last axes of {list(x.shape)}", "shape")
        return tuple(range(x.rank - len(extents), x.rank))


class PerChannel(Family):
    """A batch on axis 0 and channels on axis 1. The other tensors have a value for each channel."""

    takes_masks = False
    patterns = {"invstd": "positive"}

    def forms(self, rows: int, length: int) -> list[Form]:
        return [((length, rows), None), ((1, rows, length), None), ((2, rows, 1, length), None)]

    def arguments(self, spec: Spec, shape: Shape, axes: Any) -> Args:
        return dict.fromkeys(_other_tensors(spec), shape[1:2])

    def with_more_axes(self, form: Form, count: int) -> Form:
        shape, axes = form
        return shape + (1,) * count, axes

    def channels(self, call: Call, x: Tensor) -> int:
        call.require(x.rank >= 2, x, "needs a batch and a channel axis", "rank")
        call.require(x.shape[1] > 0, x, "has no channels", "limit")
        return x.shape[1]
