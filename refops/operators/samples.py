"""How an operator describes the calls that are worth trying."""

from typing import Any

from refops.calls.fractal import transposed_strides
from refops.calls.values import Shape, Tensor
from specs.model import Parameter

SWEPT = ""  # in place of a dtype: the one that the sweep gives


class Sample:
    """One way to call an operator: a name for the ids of its cases, and arguments by their C names.

    A tensor is given as its shape, as a `Tensor` if it needs a dtype or strides of its own, or as None for a null
    pointer; a tensor list as a list of those. An input tensor that is left out has the shape of the first one,
    the outputs follow from the plan, and an attribute that is left out goes through its `Values`.
    """

    def __init__(self, name: str, /, **arguments: Any) -> None:
        self.name = name
        self.arguments = arguments

    def __repr__(self) -> str:
        return f"Sample({self.name!r}, **{self.arguments!r})"


def laid_out(shape: Shape, format: str = "ND", *, transposed: bool = False, dtype: str = SWEPT) -> Tensor:
    """A tensor of a sample with a format of its own, or with its last two axes swapped in memory."""
    return Tensor(dtype, shape, format, transposed_strides(shape) if transposed else None)


class Values:
    """The values of an attribute that are worth trying. The plan says which of them are invalid or unspecified.

    Modes pick kernels of their own, so they appear in every sweep; the first is the default. The others are
    tried in the attribute sweep only. The first `rotating` modes share the cases between them, so that number
    must never change. A later mode gets additional cases: appending one, or any other value, moves no id.
    """

    def __init__(self, *modes: Any, others: tuple[Any, ...] = (), rotating: int = 1) -> None:
        self.default = modes[0]
        self.rotating_modes = modes[:rotating]
        self.later_modes = modes[rotating:]
        self.all = (*modes, *others)


class ReducedLength(str):
    """An attribute value that depends on how many elements are reduced: "N", "N-1" or "N+1"."""

    def value(self, length: int) -> int:
        return length + int(self.removeprefix("N") or 0)


INFINITY = float("inf")
ALPHAS = Values(2, 1, 3, others=(0, -3, 0.3), rotating=3)
BETAS = Values(1.0, 0.25, 4.0, others=(0.0, -1.0), rotating=3)
CORRECTIONS = Values(1, 0, others=(2, -1, *map(ReducedLength, ("N-1", "N", "N+1"))), rotating=2)
EPSILONS = Values(1e-5, 0.25, others=(1e-12, 0.0, 3.0), rotating=2)
LOSS_REDUCTIONS = Values(1, 2, 0, others=(3, -1), rotating=3)
MOMENTA = Values(0.1, others=(0.0, 1.0, 0.9))
NORM_ORDERS = Values(2.0, 1.0, INFINITY, -INFINITY, 3.0, 1.5, 0.5, -1.0, others=(-2.5, 0.0, 2.0**31), rotating=8)

_REALS = Values(0.5, others=(2.0, -1.0, 0.0))
_INTEGERS = Values(1, others=(2, 0))
_BY_C_TYPE = {
    "bool": Values(False, True, rotating=2),
    "aclScalar*": Values(2.0, others=(0.5, -1.0, 0.0)),
    "float": _REALS,
    "double": _REALS,
    "int": _INTEGERS,
    **{f"{sign}int{width}_t": _INTEGERS for sign in ("", "u") for width in (8, 16, 32, 64)},
}


def usual_values(parameter: Parameter) -> Values | None:
    """For an attribute of which its operator says nothing. No value of a string or an array can be guessed."""
    if parameter.ctype == "char*" and parameter.values:
        return Values(*parameter.values)
    return _BY_C_TYPE.get(parameter.ctype)


def leading_axes(rank: int, rows: int) -> tuple[int, ...]:
    """All but the last extent of a sample of this rank: few elements, however many axes."""
    extents = (1, 2, 1, 2, 1, 2, rows)
    return extents[len(extents) + 1 - rank :]
