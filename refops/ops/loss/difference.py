"""What the losses share: reductions, and a term for each difference."""

from collections.abc import Callable

from refops.calls.arguments import REDUCTIONS, Shape, Tensor
from refops.calls.call import Call, reduced_shape
from refops.numerics.formula import Number
from refops.plans.rows import RowPlan


def reduction_name(call: Call, code: int) -> str:
    call.require(0 <= code < len(REDUCTIONS), "reduction", f"must be 0 (none), 1 (mean) or 2 (sum), not {code}")
    return REDUCTIONS[code]


def reduced(terms: Number, reduction: str) -> Number:
    if reduction == "none":
        return terms
    return terms.mean() if reduction == "mean" else terms.sum()


def is_one_number(tensor: Tensor) -> bool:
    return tensor.shape in ((), (1,))


def one_number_shape(call: Call, output: str) -> Shape:
    """The pages ask for [1], and the code takes [] too."""
    given = call.args.get(output)
    return given.shape if given is not None and is_one_number(given) else (1,)


def loss_plan(
    call: Call, x: Tensor, y: Tensor, reduction: str, term: Callable[[Number], Number], first_axis_only: bool = False
) -> RowPlan:
    """`term` is the loss of one difference."""
    shape, dtype = call.broadcast(x, y), call.promoted(x, y)
    call.require_cast(dtype)
    axes: Shape = ()
    if reduction != "none":
        axes = tuple(range(min(1, len(shape)) if first_axis_only else len(shape)))
        call.mark_unspecified("empty-reduction", any(shape[axis] == 0 for axis in axes))
        call.mark_unspecified("scalar-reduction", not shape)

    def formula(x: Number, y: Number) -> Number:
        return reduced(term(x - y), reduction)

    outputs = [(reduced_shape(shape, axes), dtype)]
    return RowPlan(formula, [x, y], axes, dtype, outputs, empty=[0] if reduction == "sum" else None)
