"""The results file (docs/ci.md): a header line, then a line for each case."""

import hashlib
import heapq
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from importlib.metadata import version
from pathlib import Path
from typing import Any

from specs.documents import at, require_format
from specs.errors import InputError

FORMAT = 1
FILE_NAME = "results.jsonl"
OUTCOMES = ("pass", "fail", "crash", "timeout", "missing", "lenient", "observed", "skip")
FAILING = ("fail", "crash", "timeout", "missing")
Record = dict[str, Any]
_HEADER_TYPES = {
    "target": str,
    "product": str,
    "cases": int,
    "shard": list,
    "apis": dict,
    "tool": str,
    "selection": str,
}
# What may differ between the parts of one run.
_INCIDENTAL = ("started", "shard", "cases", "soc", "device_count", "warnings", "libraries", "rerun")


def new_header(ids: Iterable[str], **fields: Any) -> Record:
    digest, count = hashlib.sha256(), 0
    for case_id in ids:
        digest.update(case_id.encode() + b"\n")
        count += 1
    started = datetime.now(timezone.utc).isoformat(timespec="seconds")
    fixed = {"format": FORMAT, "tool": version("aclref"), "started": started}
    return fixed | {"cases": count, "shard": [1, 1], "selection": digest.hexdigest()[:16]} | fields


def line(record: Record) -> str:
    return json.dumps(record, allow_nan=False) + "\n"


def _lines(path: Path) -> Iterator[Record]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, text in enumerate(file, 1):
                try:
                    record = json.loads(text) if text.strip() else None
                except (ValueError, RecursionError) as error:
                    if number > 1 and not text.endswith("\n"):
                        return  # the run was killed in the middle of this line
                    raise InputError(f"{path}: line {number}: not JSON: {error}") from None
                if record is None:
                    continue
                is_case = isinstance(record, dict) and all(isinstance(record.get(key), str) for key in ("id", "api"))
                if number > 1 and not (is_case and record.get("outcome") in OUTCOMES):
                    raise InputError(f"{path}: line {number}: a case needs an id, an api and a known outcome")
                yield record
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not a results file: it is not UTF-8 text") from None


@dataclass
class Run:
    """The results of one run, from one file or from its shards. Records are read again on each pass."""

    header: Record
    paths: list[Path]

    @classmethod
    def open(cls, path: Path) -> "Run":
        path = path / FILE_NAME if path.is_dir() else path
        header = next(_lines(path), None)
        with at(path):
            if not isinstance(header, dict) or "format" not in header:
                raise InputError("not a results file: its first line is no header")
            require_format(header, FORMAT)
            for key, kind in _HEADER_TYPES.items():
                if not isinstance(header.get(key), kind):
                    raise InputError(f"line 1: the header has no usable {key!r}")
        return cls(header, [path])

    def __iter__(self) -> Iterator[Record]:
        streams = [_lines(path) for path in self.paths]
        for stream in streams:
            next(stream)
        return heapq.merge(*streams, key=lambda record: record.get("index", 0))

    @property
    def title(self) -> str:
        """Never lets a result that is not from hardware look like one."""
        product, target = self.header["product"], self.header["target"]
        return {
            "acl": f"{product} (target acl)",
            "sim": f"simulator acting as {product} (target sim, not hardware)",
            "torch": f"PyTorch {self.header.get('torch', '')} on the cases of {product} (target torch)",
        }.get(target, f"output files judged for {product} (target {target})")


def differences(one: Record, other: Record) -> list[str]:
    """The header fields that keep two files from being parts of one run."""
    keys = [key for key in dict.fromkeys([*one, *other]) if key not in _INCIDENTAL and one.get(key) != other.get(key)]
    hashes = [sorted(header.get("libraries", {}).values()) for header in (one, other)]
    return keys + ["libraries"] * (hashes[0] != hashes[1])


def merge(runs: Sequence[Run]) -> list[Run]:
    """One run for each product and target."""
    groups: dict[tuple[str, str], list[Run]] = {}
    for run in runs:
        groups.setdefault((run.header["product"], run.header["target"]), []).append(run)
    return [_merge_shards(group) for group in groups.values()]


def _merge_shards(parts: list[Run]) -> Run:
    first, count = parts[0], parts[0].header["shard"][1]
    seen: dict[int, Run] = {}
    for part in parts:
        number, of = part.header["shard"]
        if differing := differences(first.header, part.header) + ["the number of shards"] * (of != count):
            raise InputError(
                f"{first.paths[0]} and {part.paths[0]} are not shards of one run: they differ in {', '.join(differing)}"
            )
        if number in seen:
            raise InputError(
                f"{seen[number].paths[0]} and {part.paths[0]} are duplicates: both are shard {number}/{count}"
            )
        seen[number] = part
    if missing := [f"{number}/{count}" for number in range(1, count + 1) if number not in seen]:
        raise InputError(f"{first.title}: missing shard {', '.join(missing)}")
    whole = {"shard": [1, 1], "cases": sum(part.header["cases"] for part in parts)}
    return Run(seen[1].header | whole, [part.paths[0] for part in parts])
