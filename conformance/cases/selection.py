"""Which cases a command is about."""

import hashlib
import os
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property, partial
from pathlib import Path

import specs
from conformance.cases.case import KERNEL_ONLY, MEANINGLESS, TOO_LARGE, UNREADABLE, Case, LazyCase
from conformance.cases.completed_spec import Completed, completed_spec, why_edition_does_not_fit
from conformance.cases.files import CaseFiles, read_case_files
from conformance.cases.reader import NO_API, obstacle
from conformance.cases.sweeps import suite_entries
from refops.interface import operators
from specs.catalog import PATH_VARIABLE, PLUGIN_VARIABLE, api_name
from specs.errors import InputError

DEFAULT_MAX_ELEMENTS = 2**24
_SKIP_HEADINGS = {
    TOO_LARGE: "above --max-elements",
    MEANINGLESS: "data for which the call has no meaning",
    KERNEL_ONLY: "the API refuses what the kernel is given",
}
_WHOLE_SUITES = ("standard", "full")  # those that hold every sweep


def matches(case_id: str, pattern: str) -> bool:
    return case_id == pattern or fnmatchcase(case_id, pattern)


def in_shard(case_id: str, shard: tuple[int, int]) -> bool:
    number, count = shard
    high_bits = zlib.crc32(case_id.encode()) >> 16  # the low ones choose the smoke suite
    return high_bits % count == number - 1


def skip_heading(kind: str | None, reason: str) -> str:
    """What to count a skipped case under."""
    return _SKIP_HEADINGS.get(kind or "", reason)


def _paths_in(variable: str) -> list[Path]:
    return [Path(path) for path in os.environ.get(variable, "").split(os.pathsep) if path]


@dataclass(frozen=True)
class Selection:
    product: str
    apis: Sequence[str] = ()
    patterns: Sequence[str] = ()
    suite: str = "standard"
    files: Sequence[Path] = ()
    max_elements: int = DEFAULT_MAX_ELEMENTS
    edition: str | None = None
    seed: int = 0
    offered: Sequence[str] | None = None  # the APIs to take by default, if not all that have a reference
    undocumented: bool = False  # also the APIs that the pages do not offer on the product
    encoding: str = "utf-8"  # of the files

    @cached_property
    def _read(self) -> CaseFiles:
        return read_case_files(self.files, self.product, self.edition, self.seed, self.encoding)

    @property
    def notes(self) -> list[str]:
        """What the files hold that has no effect on their cases."""
        return self._read.notes

    @cached_property
    def api_names(self) -> list[str]:
        if self.apis:
            return list(dict.fromkeys(api_name(typed, self.edition) for typed in self.apis))
        if self.files:
            return list(dict.fromkeys(case.api for case in self._read.cases))
        documented = set(specs.apis(self.edition))
        return [api for api in sorted(self.offered or operators()) if api in documented]

    @property
    def absent_from_edition(self) -> list[str]:
        """The APIs that the default selection loses because its edition has no page for them."""
        if self.apis or self.files:
            return []
        return sorted(set(self.offered or operators()) - set(self.api_names))

    @property
    def is_unfiltered(self) -> bool:
        return self.suite in _WHOLE_SUITES and not (self.apis or self.patterns or self.files)

    def user_definitions(self) -> Iterator[bytes]:
        """Whatever the user can edit that changes what an id stands for."""
        for case in self._read.cases:
            yield repr(case).encode()
        for path in dict.fromkeys(path for case in self._read.cases for path in case.data_files):
            yield hashlib.sha256(path.read_bytes()).digest()
        for plugin in _paths_in(PLUGIN_VARIABLE):
            yield plugin.read_bytes()
        for directory in _paths_in(PATH_VARIABLE):
            for path in sorted([*directory.glob("*"), *directory.glob("*/*")]):
                if path.stem in self.api_names and path.is_file():
                    yield path.read_bytes()

    def completed(self, api: str) -> Completed:
        return completed_spec(api, self.product, self.edition, self.undocumented)

    def obstacle(self, api: str) -> str | None:
        return obstacle(self.completed(api).spec, self.product)

    def entries(self) -> Iterator[LazyCase]:
        """Ends in an error if there was none, or if a pattern matched none."""
        found = False
        unmatched = dict.fromkeys(self.patterns)
        for entry in self._smoke_candidates if self.suite == "smoke" else self._candidates():
            matching = [pattern for pattern in self.patterns if matches(entry.id, pattern)]
            if matching or not self.patterns:
                found = True
                for pattern in matching:
                    unmatched.pop(pattern, None)
                yield entry._replace(build=partial(self._within_limit, entry))
        if unmatched:
            raise InputError(f"no case matches {' or '.join(unmatched)} on {self.product}")
        if not found:
            raise InputError("; ".join([f"no case is selected on {self.product}", *self.notes]))

    def unreadable(self) -> list[Case]:
        """Those of the selected cases that their files get wrong."""
        if not self.files:
            return []
        return [case for entry in self.entries() if (case := entry.build()).skip_kind == UNREADABLE]

    @cached_property
    def _smoke_candidates(self) -> list[LazyCase]:
        """Kept, because they are few, and finding them means going through the standard suite."""
        return list(self._candidates())

    def _candidates(self) -> Iterator[LazyCase]:
        if self.files:
            wanted = {*self.api_names, NO_API}  # a case whose API is unreadable may be one of those asked for
            yield from (LazyCase.of(case) for case in self._read.cases if case.api in wanted)
            return
        for api in filter(self._may_match, self.api_names):
            spec = self.completed(api).spec
            if reason := self.obstacle(api):
                if self.apis:
                    yield LazyCase.of(Case(api, api, skip=reason))
            elif reason := why_edition_does_not_fit(spec):
                yield LazyCase.of(Case(api, api, skip=f"{api}: {reason}"))
            else:
                yield from suite_entries(spec, self.product, self.suite)

    def _may_match(self, api: str) -> bool:
        """Saves listing the suite of an API that no pattern can name. A star may reach past the first slash."""
        heads = [pattern.partition("/")[0] for pattern in self.patterns]
        return not heads or any("*" in head or fnmatchcase(api, head) for head in heads)

    def _within_limit(self, entry: LazyCase) -> Case:
        case = entry.build()
        # Whoever asks for the huge suite means to pass the default limit, though not one that they set.
        unlimited = self.suite == "huge" and not self.files and self.max_elements == DEFAULT_MAX_ELEMENTS
        if case.skip or unlimited or case.elements <= self.max_elements:
            return case
        reason = f"{case.elements} elements are above --max-elements {self.max_elements}"
        return replace(case, skip=reason, skip_kind=TOO_LARGE)
