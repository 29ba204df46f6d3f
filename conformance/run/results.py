"""The results file (docs/ci.md): a header line, then a line for each case."""

import hashlib
import heapq
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime, timezone
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from conformance.cases.case import Case
from conformance.run.features import call_line
from conformance.run.records import FAILING, FORMAT, Documented, Finding, Header, Platform, Result, typed
from refops.interface import DEFAULT, Allowances
from specs.documents import at, require_format
from specs.errors import InputError

FILE_NAME = "results.jsonl"
_NAMES_SHOWN = 8
# The defaults of aclref 0.1.0, whose headers hold the whole table but do not say what the user changed in it.
_FIRST_DEFAULTS: Allowances = {
    "add": 1, "multiply": 1, "divide": 3, "sqrt": 2, "exp": 4, "exp-argument": 2, "log": 5, "log-absolute": 1,
    "power": 8, "power-argument": 6, "sin": 4, "sin-absolute": 4, "sin-argument": 1, "tanh": 8, "tanh-absolute": 4,
    "sum": 0.5, "complex": 8,
}  # fmt: skip


def short_hash(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part + b"\n")
    return digest.hexdigest()[:16]


def abridged(names: list[str]) -> str:
    """For a note of one line."""
    shown = ", ".join(names[:_NAMES_SHOWN])
    return f"{shown} and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else shown


def _changed(allowances: Allowances, defaults: Allowances) -> list[str]:
    return sorted(name for name, value in allowances.items() if value != defaults.get(name))


def new_header(
    platform: Platform, ids: list[str], apis: dict[str, Documented], seed: int, standard: str, allowances: Allowances
) -> Header:
    """The header of a run of all these cases, which starts now."""
    return Header(
        **{name: getattr(platform, name) for name in Platform.__struct_fields__},
        tool=version("aclref"),
        started=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        cases=len(ids),
        shard=(1, 1),
        selection=short_hash(case_id.encode() for case_id in ids),
        apis=apis,
        seed=seed,
        standard=standard,
        allowances=allowances,
        changed_allowances=_changed(allowances, DEFAULT),
    )


def result_of(case: Case, finding: Finding, index: int) -> Result:
    dtype = next((tensor.dtype for tensor in case.tensors.values()), "-")
    result = Result(**msgspec.structs.asdict(finding), id=case.id, api=case.api, dtype=dtype, index=index)
    if finding.outcome not in ("skip", "error"):
        result.call = call_line(case)
    if finding.outcome in (*FAILING, "lenient"):
        result.args = case.written()
    return result


def line(record: Header | Result) -> str:
    fields = msgspec.to_builtins(record)
    first = "format" if isinstance(record, Header) else "id"  # for whoever reads the file by eye
    return json.dumps({first: fields[first]} | fields, allow_nan=False) + "\n"


def _documents(path: Path) -> Iterator[tuple[int, Any]]:
    """The number and the JSON of each line that is not blank."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, text in enumerate(file, 1):
                if not text.strip():
                    continue
                try:
                    document = json.loads(text)
                except (ValueError, RecursionError) as error:
                    if number > 1 and not text.endswith("\n"):
                        return  # the run was killed in the middle of this line
                    raise InputError(f"{path}: line {number}: not JSON: {error}") from None
                yield number, document
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not a results file: it is not UTF-8 text") from None


def _read_header(path: Path) -> Header:
    number, document = next(_documents(path), (1, None))
    with at(f"{path}: line {number}"):
        if not isinstance(document, dict) or "format" not in document:
            raise InputError("not a results file: it starts with no header")
        require_format(document, FORMAT)
        header = typed(document, Header)
    if "changed_allowances" not in document:
        header.changed_allowances = _changed(header.allowances, _FIRST_DEFAULTS)
    return header


def _read_results(path: Path) -> Iterator[Result]:
    for number, document in islice(_documents(path), 1, None):
        with at(f"{path}: line {number}"):
            result = typed(document, Result)
        yield result


@dataclass
class Run:
    """The results of one run, from one file or from its shards. They are read again on each pass."""

    header: Header
    paths: list[Path]

    @classmethod
    def open(cls, path: Path) -> "Run":
        if path.is_dir():
            path = path / FILE_NAME
        return cls(_read_header(path), [path])

    def __iter__(self) -> Iterator[Result]:
        return heapq.merge(*map(_read_results, self.paths), key=lambda result: result.index)

    def lines(self) -> Iterator[str]:
        yield line(self.header)
        yield from map(line, self)


def write_results(path: Path, lines: Iterable[str]) -> None:
    """Whole or not at all."""
    scratch = path.with_name(f".{path.name}.new")
    with scratch.open("w", encoding="utf-8") as file:
        file.writelines(lines)
    scratch.replace(path)


class Progress:
    """Whether results, added one by one, make a whole run."""

    def __init__(self, planned: int) -> None:
        self.planned = planned
        self.lost = 0  # to the host, or to a fault of ours
        self._duplicates = 0
        self._ids: set[str] = set()

    def add(self, result: Result) -> None:
        if result.id in self._ids:
            self._duplicates += 1
        if result.outcome == "error":
            self.lost += 1
        self._ids.add(result.id)

    @property
    def shortfall(self) -> str | None:
        if self._duplicates:
            return f"{self._duplicates} results are duplicates"
        if len(self._ids) != self.planned:
            return f"{len(self._ids)} of {self.planned} cases have results"
        if self.lost:
            return f"{self.lost} of {self.planned} cases were lost, through no fault of the device"
        return None
