"""A case is plain data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from refops.interface import Args, Tensor, TensorList, named_tensors, tensors_in, write_argument

# Kinds of case that do not run.
UNREADABLE = "unreadable"  # a mistake in its file; unlike any other kind, this leaves a run incomplete
MEANINGLESS = "meaningless data"
KERNEL_ONLY = "kernel only"  # a row for a kernel, with arguments that the API refuses
TOO_LARGE = "too large"  # for --max-elements


class CannotRunError(Exception):
    """The case is no mistake of its file's, but it is not a call that aclref can try."""

    def __init__(self, reason: str, kind: str | None = None) -> None:
        super().__init__(reason)
        self.kind = kind


@dataclass(frozen=True)
class Case:
    id: str
    api: str
    args: Args = field(default_factory=dict)  # every parameter, by C name
    data: dict[str, Any] = field(default_factory=dict)  # a recipe (cases/data.py) for each input tensor, by flat name
    skip: str | None = None  # why it cannot run, for people
    skip_kind: str | None = None  # the same, for programs
    compared: tuple[str, ...] = ()  # the tensors that a TTK row's `output_tensor_indexes` names

    @property
    def tensors(self) -> dict[str, Tensor]:
        """By flat name."""
        return named_tensors(self.args)

    @property
    def elements(self) -> int:
        """Of the largest tensor, or storage."""
        return max((max(tensor.size, tensor.storage_size) for tensor in self.tensors.values()), default=0)

    @property
    def data_files(self) -> list[Path]:
        return [Path(recipe["file"]) for recipe in self.data.values() if isinstance(recipe, dict) and "file" in recipe]

    def written(self) -> dict[str, Any]:
        """The arguments as the YAML case format has them."""
        written: dict[str, Any] = {}
        for name, value in self.args.items():
            if isinstance(value, TensorList):
                written[name] = [self._with_recipe(tensor) for tensor in tensors_in(name, value)]
            elif isinstance(value, Tensor):
                written[name] = self._with_recipe(value.named(name))
            else:
                written[name] = write_argument(value)
        return written

    def _with_recipe(self, tensor: Tensor) -> dict[str, Any]:
        written = write_argument(tensor)
        if tensor.name in self.data:
            written["data"] = self.data[tensor.name]
        return written


class LazyCase(NamedTuple):
    """A case that can be counted and selected without being built."""

    id: str
    api: str
    build: Callable[[], Case]

    @classmethod
    def of(cls, case: Case) -> "LazyCase":
        return cls(case.id, case.api, lambda: case)
