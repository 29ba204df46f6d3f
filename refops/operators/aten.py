"""How an operator says which of PyTorch's ATen calls it serves, as torch_npu (Ascend/op-plugin) routes them."""

from collections.abc import Callable, Sequence
from typing import Any

# From all of an ATen call's arguments, in order, to the API's inputs in C order; or to None if another API serves
# this call. Arguments that only place a tensor, such as its device, are left out. A form with a keyword parameter
# `out` gets the call's first result there.
AtenForm = Callable[..., Sequence[Any] | None]

SEED, OFFSET = 0, 0  # a generator's state is not captured


def as_given(*names: str) -> dict[str, AtenForm]:
    """For ATen operators whose arguments are the API's own."""
    return dict.fromkeys(names, lambda *arguments: arguments)


def axes_or_all(x: Any, dims: int | Sequence[int] | None = None) -> Sequence[int]:
    if isinstance(dims, int):
        return [dims]
    return dims or range(x.dim())


def with_zero_for_none(*names: str) -> dict[str, AtenForm]:
    """For APIs that take 0 for an optional number that is not given."""
    return dict.fromkeys(names, lambda *arguments: [0 if argument is None else argument for argument in arguments])
