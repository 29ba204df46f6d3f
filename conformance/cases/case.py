"""A case is plain data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from refops.arguments import Args, Tensor, write_argument


@dataclass(frozen=True)
class Case:
    id: str
    api: str
    args: Args = field(default_factory=dict)  # every parameter, by C name
    data: dict[str, Any] = field(default_factory=dict)  # a recipe (cases/data.py) for each input tensor
    skip: str | None = None

    @property
    def tensors(self) -> dict[str, Tensor]:
        return {name: value for name, value in self.args.items() if isinstance(value, Tensor)}

    @property
    def elements(self) -> int:
        """Of the largest tensor, or storage."""
        return max((max(each.size, each.storage_size) for each in self.tensors.values()), default=0)

    def written(self) -> dict[str, Any]:
        """The arguments as the YAML case format has them."""
        args = {name: write_argument(value) for name, value in self.args.items()}
        return args | {name: args[name] | {"data": recipe} for name, recipe in self.data.items() if args[name]}


class Entry(NamedTuple):
    """A case that can be counted and selected without being built."""

    id: str
    api: str
    build: Callable[[], Case]

    @classmethod
    def of(cls, case: Case) -> "Entry":
        return cls(case.id, case.api, lambda: case)
