"""Putting the parts of one run together."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from conformance.run.records import Header
from conformance.run.results import Run
from specs.errors import InputError

# What may differ between the parts of one run. Libraries may lie at other paths, but must have the same contents.
_INCIDENTAL = (
    "started", "shard", "cases", "soc", "device_count", "warnings", "libraries", "rerun",
    "not_selected", "without_reference",
)  # fmt: skip
_LABELS = {"definitions": "the contents of the case files, specs or plugins"}


def differences(one: Header, other: Header) -> list[str]:
    """What keeps two files from being parts of one run."""
    found = [
        _LABELS.get(name, name)
        for name in Header.__struct_fields__
        if name not in _INCIDENTAL and getattr(one, name) != getattr(other, name)
    ]
    if sorted(one.libraries.values()) != sorted(other.libraries.values()):
        found.append("libraries")
    if one.shard[1] != other.shard[1]:
        found.append("the number of shards")
    return found


def merge(runs: Sequence[Run]) -> list[Run]:
    """One run for each product and target."""
    groups: dict[tuple[str, str], list[Run]] = defaultdict(list)
    for run in runs:
        groups[run.header.product, run.header.target].append(run)
    return [_merge_shards(group) for group in groups.values()]


def _merge_shards(parts: list[Run]) -> Run:
    first = parts[0]
    count = first.header.shard[1]
    by_number: dict[int, Run] = {}
    for part in parts:
        number = part.header.shard[0]
        if differing := differences(first.header, part.header):
            raise InputError(
                f"{first.paths[0]} and {part.paths[0]} are not shards of one run: they differ in {', '.join(differing)}"
            )
        if number in by_number:
            raise InputError(
                f"{by_number[number].paths[0]} and {part.paths[0]} are duplicates: both are shard {number}/{count}"
            )
        by_number[number] = part
    if missing := [f"{number}/{count}" for number in range(1, count + 1) if number not in by_number]:
        raise InputError(f"{first.header.title}: missing shard {', '.join(missing)}")
    header = replace(by_number[1].header, shard=(1, 1), cases=sum(part.header.cases for part in parts))
    return Run(header, [part.paths[0] for part in parts])
