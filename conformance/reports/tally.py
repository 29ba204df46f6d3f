"""The verdict on a run, and the counts that stand beside it wherever it is shown."""

from collections import Counter, defaultdict

from conformance.judge.explanation import counted
from conformance.run.baseline import Baseline
from conformance.run.records import CASE_FILES, FAILING, OUTCOMES, Header, Result
from conformance.run.results import Progress

CONFORMS, DOES_NOT_CONFORM, NO_VERDICT = 0, 1, 2  # exit statuses
MEANT_INVALID = "invalid/"  # a case in a file whose name starts so is meant to be refused


class Tally:
    def __init__(self, header: Header) -> None:
        self.header, self.title = header, header.title
        self.baseline = Baseline(header.baseline or [])
        self.progress = Progress(header.cases)
        self.counts: Counter[str] = Counter()
        self.judged = self.unjudged = 0  # elements
        self.new_failures: list[Result] = []
        self.known_failures: list[Result] = []
        self.undocumented: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)  # by API and dtype
        self.without_bound: Counter[str] = Counter()  # cases, by the standard that judged them
        self.tried_apis: set[str] = set()
        self._valid_tried = False
        self._values_wanted = False

    def fails(self, result: Result) -> bool:
        return result.outcome in FAILING or (result.outcome == "lenient" and self.header.strict)

    def known(self, result: Result) -> str | None:
        """The baseline's reason, if this is a failure that it lists."""
        if not self.fails(result):
            return None
        if reason := self.baseline.reason(result):
            return reason
        return result.vendor_fault if self.header.vendor_baseline else None

    def add(self, result: Result) -> None:
        self.progress.add(result)
        self.counts[result.outcome] += 1
        if result.outcome != "skip":
            self.tried_apis.add(result.api)
        if result.undocumented:
            self.undocumented[result.api, result.dtype][result.undocumented] += 1
            return
        self.judged += result.judged or 0
        self.unjudged += result.unjudged or 0
        if result.standard:
            self.without_bound[result.standard] += 1
        if self.known(result):
            self.known_failures.append(result)
        elif self.fails(result):
            self.new_failures.append(result)
        # A crash or a hang leaves no expectation on record.
        if result.expect in ("valid", None) and result.outcome in ("pass", *FAILING):
            self._valid_tried = True
        if self.was_meant_valid(result):
            self._values_wanted = True

    def was_meant_valid(self, result: Result) -> bool:
        if self.header.suite == CASE_FILES:
            return not result.id.startswith(f"{result.api}/{MEANT_INVALID}")
        return result.expect in ("valid", None)

    @property
    def _any_judged(self) -> bool:
        return any(self.counts[outcome] for outcome in ("pass", "lenient", *FAILING))

    @property
    def defect(self) -> str | None:
        """Why the run cannot count as a pass, whatever its cases say."""
        if shortfall := self.progress.shortfall:
            return f"incomplete: {shortfall}"
        if not self._any_judged:
            return None if self.undocumented else "no case was judged"
        if self._values_wanted and not self._valid_tried:
            return "no value was checked: only calls that must be refused were judged"
        return None

    @property
    def exit_status(self) -> int:
        if self.new_failures:
            return DOES_NOT_CONFORM
        if self.progress.lost:
            return NO_VERDICT
        return DOES_NOT_CONFORM if self.defect else CONFORMS

    @property
    def colour(self) -> str:
        """The state whose colour the verdict has on a page."""
        if self.exit_status != CONFORMS:
            return "fail"
        if not self._any_judged:
            return "observed"
        return "known" if self.known_failures else "pass"

    @property
    def verdict(self) -> str:
        if self.new_failures and self.defect:
            return f"does not conform ({self.defect})"
        if self.new_failures:
            return "does not conform"
        if self.defect:
            return self.defect
        if not self._any_judged:
            return "no verdict: only undocumented APIs were tried"
        if self.known_failures:
            return "no news (no new failures)"  # scripts look for the first two words
        return "conforms"

    @property
    def scope(self) -> str:
        apis = counted(len(self.tried_apis), "API")
        if self.header.suite:
            apis += " from case files" if self.header.suite == CASE_FILES else f" in the {self.header.suite} suite"
        left_out = len({*self.header.apis, *self.header.not_selected} - self.tried_apis)
        return f"{apis}, {left_out} left out" if left_out else apis

    @property
    def figures(self) -> str:
        """What a reader needs to weigh the verdict."""
        outcomes = [f"{self.counts[outcome]} {outcome}" for outcome in OUTCOMES if self.counts[outcome]]
        parts = [", ".join(outcomes) or "no results"]
        if self.known_failures:
            parts.append(f"{len(self.known_failures)} known from the baseline")
        if listed := sum(result.vendor_fault is not None for result in self.new_failures):
            parts.append(f"{listed} of the failures are known vendor faults")
        if self.undocumented:
            parts.append(f"{sum(counts.total() for counts in self.undocumented.values())} of undocumented APIs")
        parts.append(self.scope)
        parts.append(f"{self.judged} elements judged, {self.unjudged} unjudged")
        if self.header.standard != "bound":
            parts.append(f"judged by the {self.header.standard} standard")
        for standard, count in self.without_bound.items():
            parts.append(f"{count} cases judged by the {standard} standard, not by a bound")
        if self.header.changed_allowances:
            parts.append(f"allowances changed: {', '.join(self.header.changed_allowances)}")
        return "; ".join(parts)

    @property
    def verdict_line(self) -> str:
        return f"{self.title}: {self.verdict}. {self.figures}."
