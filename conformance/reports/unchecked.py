"""What a run did not check, and where it came closest to failing."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from conformance.cases.selection import skip_heading
from conformance.judge.explanation import counted
from conformance.run.records import UNSPECIFIED, Header, Result
from conformance.run.results import abridged

NEAREST = 5  # how many passing cases are kept, each of another API
_NOT_JUDGED = "the bound says next to nothing there, as after an overflow or a cancellation that a device may have"


class Gap(NamedTuple):
    what: str  # observed, skipped or unjudged
    reason: str
    cases: Counter[str]  # by API

    def __str__(self) -> str:
        return f"{counted(self.cases.total(), 'case')} {self.what} ({abridged(sorted(self.cases))}): {self.reason}"


class Margin(NamedTuple):
    share: float  # of the tolerance, that the worst element used of those more than one step off
    case_id: str


class Unchecked:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.margins: dict[str, Margin] = {}  # by API
        self._cases: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def add(self, result: Result) -> None:
        if result.outcome == "skip":
            self._cases["skipped", skip_heading(result.kind, result.reason)][result.api] += 1
        elif result.outcome == "observed":
            self._cases["only observed", self._why_observed(result)][result.api] += 1
        elif result.unjudged:
            self._cases["with unjudged elements", _NOT_JUDGED][result.api] += 1
        # One step uses all of a bound that allows one step, which says nothing. aclref 0.1.0 stored only `share`.
        share = result.share if result.share_past_one_step is None else result.share_past_one_step
        if result.outcome == "pass" and share and not result.wrong:
            margin = Margin(share, result.id)
            self.margins[result.api] = max(margin, self.margins.get(result.api, margin))

    def _why_observed(self, result: Result) -> str:
        if result.unjudged:
            return _NOT_JUDGED
        if not result.reason.startswith(UNSPECIFIED):
            return result.reason
        points = result.reason.removeprefix(UNSPECIFIED).replace("-", " ")
        return f"the page does not say what must happen ({points})"

    @property
    def gaps(self) -> list[Gap]:
        """The largest first."""
        gaps = [Gap(what, reason, cases) for (what, reason), cases in self._cases.items()]
        return sorted(gaps, key=lambda gap: -gap.cases.total())

    @property
    def nearest(self) -> list[Margin]:
        return heapq.nlargest(NEAREST, self.margins.values())

    def apis_left_out(self, tried: set[str]) -> Iterator[tuple[str, list[str]]]:
        """Each reason, with its APIs."""
        idle = sorted(self.header.apis.keys() - tried)
        unsupported = [api for api in idle if self.header.apis[api].support == "no"]
        for reason, apis in (
            ("not selected", self.header.not_selected),
            (f"not supported on {self.header.product}", unsupported),
            ("selected, but no case ran", [api for api in idle if api not in unsupported]),
        ):
            if apis:
                yield reason, apis

    def lines(self, tried: set[str], most: int) -> Iterator[str]:
        for reason, apis in self.apis_left_out(tried):
            yield f"{counted(len(apis), 'API')} {reason}: {abridged(apis)}"
        if self.header.without_reference:
            yield f"{counted(self.header.without_reference, 'documented API')} for which aclref has no reference"
        gaps = self.gaps
        yield from map(str, gaps[:most])
        if rest := gaps[most:]:
            cases = counted(sum(gap.cases.total() for gap in rest), "more case")
            yield f"{cases}, for {counted(len(rest), 'other reason')} that report.html lists"
