"""The calls that are kept, and the folder that they are written to."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import yaml

from conformance.capturing.mapping import Mapped
from conformance.cases.case import Case
from conformance.cases.written import FORMAT
from refops.interface import Args, argument_word, named_tensors, pack, to_array
from specs.documents import at, real
from specs.errors import InputError

CASES, TENSORS = "cases.yaml", "tensors"
HASH_DIGITS = 16
ALWAYS_KEPT = 4096  # bytes; and so are integers, as no other values might do for an index


@dataclass
class Kept:
    api: str
    name: str
    args: Args
    peak: float  # the largest finite magnitude among the float inputs
    data: dict[str, Any]  # a recipe for each input


class Store:
    """Tensors go to their files at once, so memory does not grow with the model."""

    def __init__(self, directory: Path, max_bytes: float) -> None:
        with at("max_bytes"):
            max_bytes = real(max_bytes)
        if directory.exists() and (not directory.is_dir() or any(directory.iterdir())):
            raise InputError(f"{directory}: is not an empty folder; a capture overwrites nothing")
        (directory / TENSORS).mkdir(parents=True)
        self.directory, self.max_bytes = directory.absolute(), max_bytes  # the model may change the working directory
        self.calls: dict[Any, Kept] = {}
        self.sizes: dict[str, int] = {}  # of the files

    def offer(self, aten_name: str, call: Mapped, contents: Mapping[str, torch.Tensor | None]) -> None:
        """Keep the call if it is new, or has larger values than the one like it. Contents of None do not matter."""
        key = call.spec.name, repr(call.args)
        peak = max((_peak(tensor) for tensor in contents.values() if tensor is not None), default=0.0)
        if key in self.calls:
            if peak <= self.calls[key].peak:
                return
            self.calls[key].data = {}
            self._delete_unused_files()
        inputs = named_tensors(call.args, call.spec.inputs)
        dtype = next(iter(named_tensors(call.args).values())).dtype
        name = f"{aten_name}/{dtype}/{','.join(map(argument_word, inputs.values())) or 'no-input'}"
        data = {flat: "normal" if tensor is None else self._recipe(tensor) for flat, tensor in contents.items()}
        self.calls[key] = Kept(call.spec.name, name, call.args, peak, data)

    def _recipe(self, tensor: torch.Tensor) -> Any:
        raw = pack(to_array(tensor))
        file = f"{TENSORS}/{hashlib.sha256(raw.data).hexdigest()[:HASH_DIGITS]}.bin"
        if file not in self.sizes:
            over_limit = sum(self.sizes.values()) + raw.nbytes > self.max_bytes
            if over_limit and raw.nbytes > ALWAYS_KEPT and tensor.is_floating_point():
                finite = _finite(tensor)
                return {"uniform": [finite.min().item(), finite.max().item()]}
            raw.tofile(self.directory / file)
            self.sizes[file] = raw.nbytes
        return {"file": file}

    def _recipes(self) -> list[dict[str, Any]]:
        return [recipe for kept in self.calls.values() for recipe in kept.data.values() if isinstance(recipe, dict)]

    def _delete_unused_files(self) -> None:
        for file in self.sizes.keys() - {recipe.get("file") for recipe in self._recipes()}:
            (self.directory / file).unlink()
            del self.sizes[file]

    @property
    def tensors_over_limit(self) -> int:
        return sum("uniform" in recipe for recipe in self._recipes())

    @property
    def largest_tensor(self) -> int:
        """In elements."""
        return max((Case(kept.name, kept.api, kept.args).elements for kept in self.calls.values()), default=0)

    def write(self, comment: str) -> None:
        cases = []
        for kept in self.calls.values():
            written = Case(kept.name, kept.api, kept.args, kept.data).written()
            cases.append({"api": kept.api, "name": kept.name, "args": _without_formats(written)})
        heading = "".join(f"# {line}\n" for line in comment.splitlines())
        document = yaml.safe_dump({"format": FORMAT, "cases": cases}, sort_keys=False, default_flow_style=None)
        (self.directory / CASES).write_text(heading + document, encoding="utf-8")


def _without_formats(written: Any) -> Any:
    """So that each product gets the format that its page names."""
    if isinstance(written, list):
        return [_without_formats(member) for member in written]
    if isinstance(written, dict):
        is_tensor = "shape" in written and "dtype" in written
        return {key: _without_formats(value) for key, value in written.items() if not (is_tensor and key == "format")}
    return written


def _finite(tensor: torch.Tensor) -> torch.Tensor:
    if tensor.element_size() == 1:  # PyTorch has few kernels for these
        tensor = tensor.float()
    return tensor.detach().nan_to_num(0, 0, 0)


def _peak(tensor: torch.Tensor) -> float:
    if not tensor.is_floating_point() or not tensor.numel():
        return 0.0
    lowest, highest = _finite(tensor).aminmax()
    return max(-lowest.item(), highest.item())
