"""Which cases a command is about."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property, partial
from pathlib import Path

import specs
from conformance.cases.case import Case, Entry
from conformance.cases.files import read_case_files
from conformance.cases.sweeps import suite_entries
from refops.registry import operators
from specs.catalog import api_name
from specs.errors import InputError


def matches(case_id: str, pattern: str) -> bool:
    return case_id == pattern or fnmatchcase(case_id, pattern)


@dataclass(frozen=True)
class Selection:
    product: str
    apis: Sequence[str] = ()
    patterns: Sequence[str] = ()
    suite: str = "standard"
    files: Sequence[Path] = ()
    max_elements: int = 2**24
    edition: str | None = None
    seed: int = 0
    offered: Sequence[str] | None = None  # the APIs to take by default, if not all that have a reference

    @cached_property
    def _file_cases(self) -> list[Case]:
        return read_case_files(self.files, self.product, self.edition, self.seed)

    @cached_property
    def api_names(self) -> list[str]:
        if self.apis:
            return list(dict.fromkeys(api_name(each, self.edition) for each in self.apis))
        if self.files:
            return list(dict.fromkeys(case.api for case in self._file_cases))
        documented = set(specs.apis(self.edition))
        return [api for api in sorted(self.offered or operators()) if api in documented]

    def obstacle(self, api: str) -> str | None:
        spec = specs.lookup(api, self.product, self.edition)
        if spec.support(self.product) != "yes":
            return f"not documented for {self.product} in edition {spec.edition}"
        return None if api in operators() else "no reference yet"

    def _candidates(self) -> Iterator[Entry]:
        if self.files:
            yield from (Entry.of(case) for case in self._file_cases if case.api in self.api_names)
            return
        for api in self.api_names:
            if not any(
                fnmatchcase(api, each.split("/")[0]) or "*" in each.split("/")[0] for each in self.patterns or "*"
            ):
                continue
            if (obstacle := self.obstacle(api)) is None:
                yield from suite_entries(specs.lookup(api, self.product, self.edition), self.product, self.suite)
            elif self.apis:
                yield Entry.of(Case(api, api, skip=obstacle))

    def _within_limit(self, entry: Entry) -> Case:
        case = entry.build()
        if case.skip or case.elements <= self.max_elements:
            return case
        return replace(case, skip=f"{case.elements} elements are above --max-elements {self.max_elements}")

    def entries(self) -> Iterator[Entry]:
        found = False
        for entry in self._candidates():
            if not self.patterns or any(matches(entry.id, each) for each in self.patterns):
                found = True
                yield entry._replace(build=partial(self._within_limit, entry))
        if not found:
            wanted = f" matches {' or '.join(self.patterns)}" if self.patterns else " is selected"
            raise InputError(f"no case{wanted} on {self.product}")


def in_shard(case_id: str, shard: Sequence[int]) -> bool:
    return zlib.crc32(case_id.encode()) % shard[1] == shard[0] - 1
