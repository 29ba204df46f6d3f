"""Watching every ATen call of a model."""

import sys
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode, _disable_current_modes
from torch.utils._pytree import tree_leaves

from conformance.capturing.mapping import COMPOSITE, Mapped, all_arguments, computes, is_composite, map_call, name_of
from conformance.capturing.store import Store
from conformance.cases.selection import DEFAULT_MAX_ELEMENTS

DEFAULT_MAX_BYTES = 2**30
WRITES_WITHOUT_SAYING = {"native_batch_norm": ("running_mean", "running_var")}


@dataclass
class Captured:
    """The calls that compute something, counted by ATen operator."""

    mapped: Counter[str] = field(default_factory=Counter)
    unmapped: Counter[str] = field(default_factory=Counter)


class Recorder(TorchDispatchMode):
    supports_higher_order_operators = True  # such as torch.cond; they run unrecorded

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store, self.captured = store, Captured()
        self.reasons: dict[str, str] = {}  # why an operator that has a mapping was not mapped
        self.lock = threading.Lock()  # autograd has a thread for each device

    def __torch_dispatch__(self, operator: Any, types: Any, args: Sequence[Any] = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if isinstance(operator, torch._ops.HigherOrderOperator):
            with self.lock:
                self.captured.unmapped[name_of(operator)] += 1
            return operator(*args, **kwargs)
        if is_composite(operator, args):
            with self:
                return operator._op_dk(COMPOSITE, *args, **kwargs)
        if not computes(operator):
            return operator(*args, **kwargs)
        with _disable_current_modes():  # an enclosing capture must not see our own work
            before = {id(tensor): tensor.clone() for tensor in _overwritten(operator, args)}
        results = operator(*args, **kwargs)
        tensors = [leaf for leaf in tree_leaves(results) if isinstance(leaf, torch.Tensor)]
        with self.lock, _disable_current_modes():
            self._record(name_of(operator), all_arguments(operator, args, kwargs), tensors, before)
        return results

    def _record(self, name: str, arguments: list[Any], results: list[Any], before: dict[int, torch.Tensor]) -> None:
        try:
            call = map_call(name, arguments, results)
            if call:
                self.store.offer(name, call, _contents(call, results, before))
        except Exception as error:  # mostly a refusal; but whatever it is, the model must go on
            call = None
            self.reasons.setdefault(name, str(error).partition("\n")[0])
        counter = self.captured.mapped if call else self.captured.unmapped
        counter[name] += 1

    def summary(self) -> str:
        mapped, unmapped = self.captured.mapped, self.captured.unmapped
        total = mapped.total() + unmapped.total()
        lines = [f"{mapped.total()} of {total} calls were mapped, and gave {len(self.store.calls)} distinct cases."]
        for name, count in unmapped.most_common():
            reason = f" ({self.reasons[name]})" if name in self.reasons else ""
            lines.append(f"not mapped: {count} x {name}{reason}")
        if count := self.store.tensors_over_limit:
            lines.append(f"{count} tensors did not fit in max_bytes, and get uniform values in their range.")
        if self.store.largest_tensor > DEFAULT_MAX_ELEMENTS:
            lines.append(f"To run them all, give --max-elements {self.store.largest_tensor}.")
        return "\n".join(lines)


def _contents(call: Mapped, results: list[Any], before: dict[int, torch.Tensor]) -> dict[str, torch.Tensor | None]:
    """What each input held before the call."""
    contents: dict[str, torch.Tensor | None] = {}
    for name, tensor in call.tensors.items():
        if id(tensor) in before:
            contents[name] = before[id(tensor)]
        elif results and torch._C._is_alias_of(tensor, results[0]):
            contents[name] = None  # what `zeros` fills must not hold the right answer already
        else:
            contents[name] = tensor
    return contents


def _overwritten(operator: Any, args: Sequence[Any]) -> Iterator[torch.Tensor]:
    undeclared = WRITES_WITHOUT_SAYING.get(name_of(operator), ())
    for declared, value in zip(operator._schema.arguments, args, strict=False):
        is_written = declared.name in undeclared or (declared.alias_info and declared.alias_info.is_write)
        if is_written and isinstance(value, torch.Tensor):
            yield value


@contextmanager
def capture(directory: str | Path, max_bytes: int = DEFAULT_MAX_BYTES) -> Iterator[Captured]:
    """Record the operators that PyTorch runs in this block, forward and backward, for `aclref run --cases directory`.

    One of each distinct call is kept: the one with the largest values. Past `max_bytes` of files, a float tensor
    keeps only its range. The folder must be new or empty.
    """
    store = Store(Path(directory), max_bytes)
    recorder = Recorder(store)
    try:
        with recorder:
            yield recorder.captured
    finally:  # the calls before an exception may be the interesting ones
        store.write(recorder.summary())
        print(f"{directory}: {recorder.summary()}", file=sys.stderr)
