"""What every report says, gathered in one pass over a run."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from conformance.judge import standards
from conformance.judge.explanation import explain_finding, tolerance_used
from conformance.problems.problem import Passes, Problem, find_problems
from conformance.reports.baseline_use import BaselineUse
from conformance.reports.commands import repro_case, rerun_case
from conformance.reports.tally import Tally
from conformance.reports.unchecked import Unchecked
from conformance.run.records import FAILING, INVALID_CALL, NOT_IN_RELEASE, OUTCOMES, Finding, Header, Result
from conformance.run.results import Run, abridged
from refops.interface import COMPLEX

# Upper edges of the bins for the share of the tolerance used. The last bin is beyond the bound.
SHARE_EDGES = (0, 0.01, 0.1, 0.25, 0.5, 0.75, 1)
SHARE_LABELS = ("0", "1", "10", "25", "50", "75", "100", "over")
UNTRIED_STATES = ("not documented", "not run", "not supported")
_ENVIRONMENT = (
    "target", "product", "soc", "cann", "torch", "behaviour", "saturates", "suite", "standard", "seed", "tool",
    "started",
)  # fmt: skip


@dataclass
class Cell:
    """One API and one dtype of its first tensor."""

    counts: Counter[str] = field(default_factory=Counter)
    right: int = 0  # valid cases that passed
    known_failures: int = 0
    new_failures: int = 0
    rejected: Counter[str] = field(default_factory=Counter)  # by each standard


def environment(header: Header) -> dict[str, str]:
    rows = {name: str(getattr(header, name)) for name in _ENVIRONMENT if getattr(header, name) is not None}
    return rows | {path: f"sha256 {digest}" for path, digest in header.libraries.items()}


def details(finding: Finding, with_cause: bool = True) -> list[str]:
    """The lines that explain a non-pass."""
    lines = explain_finding(finding if with_cause else replace(finding, symptoms=[]))
    if finding.message:
        lines.append(f"the target says: {finding.message}")
    if finding.repeats:
        lines.append(f"in a fresh worker it fails: {finding.repeats}")
    if finding.erratum and finding.outcome != "pass":
        lines.append(f"erratum: {finding.erratum}")
    if isinstance(finding, Result) and finding.vendor_fault:
        lines.append(f"a known vendor fault: {finding.vendor_fault}")
    return lines


def problem_lines(problem: Problem) -> list[str]:
    """What stands between a problem's title and its smallest case."""
    lines = [problem.evidence]
    if problem.cause:
        lines.append(f"likely cause: {problem.cause}")
    return lines


def drop_args(result: Result) -> None:
    """No report shows them, and they are most of a failure's size. Those of aclref 0.1.0 give the elements' dtype."""
    for element in result.worst:
        output = (result.args or {}).get(element.output)
        if element.dtype is None and isinstance(output, dict):
            dtype = str(output.get("dtype"))
            element.dtype = COMPLEX.get(dtype, dtype)
    result.args = None


class Summary(Tally):
    def __init__(self, run: Run) -> None:
        super().__init__(run.header)
        self.run = run
        self.cells: dict[tuple[str, str], Cell] = defaultdict(Cell)
        self.counts_by_api: dict[str, Counter[str]] = defaultdict(Counter)  # with "known" as an outcome
        self.shares: dict[str, list[int]] = defaultdict(lambda: [0] * len(SHARE_LABELS))
        self.unchecked = Unchecked(run.header)
        self.baseline_use = BaselineUse(self.baseline, run.header)
        self.invalid = 0
        self.lenient: list[Result] = []
        self.lost: list[Result] = []
        self.refused_by_surprise: list[Result] = []  # calls from the user's files that were not meant to be invalid
        self.touching_errata: Counter[str] = Counter()  # cases, by API
        self.not_in_release: set[str] = set()
        for result in run:
            drop_args(result)
            self.add(result)
            if not result.undocumented:
                self._add_to_cell(result)
                self._add_to_lists(result)
                self.unchecked.add(result)
                self.baseline_use.add(result)

    @cached_property
    def problems(self) -> list[Problem]:
        """Of the new failures. If there are any, the run is read once more, for the passes of their APIs."""
        return find_problems(self.new_failures, Passes(self.run, self.new_failures))

    @property
    def known_by_reason(self) -> dict[str, list[Result]]:
        """The most common first."""
        groups = defaultdict(list)
        for result in self.known_failures:
            groups[self.known(result) or ""].append(result)
        return dict(sorted(groups.items(), key=lambda group: -len(group[1])))

    def _add_to_cell(self, result: Result) -> None:
        cell = self.cells[result.api, result.dtype]
        cell.counts[result.outcome] += 1
        if result.outcome == "pass" and result.expect == "valid":
            cell.right += 1
        known = self.known(result)
        self.counts_by_api[result.api]["known" if known else result.outcome] += 1
        if known:
            cell.known_failures += 1
        elif self.fails(result):
            cell.new_failures += 1
        if result.judged:
            share = result.share or 0
            cell.rejected.update(name for name, passed in result.standards.items() if not passed)
            column = len(SHARE_EDGES) if result.wrong else bisect_left(SHARE_EDGES, min(1, share))
            self.shares[result.api][column] += 1

    def _add_to_lists(self, result: Result) -> None:
        if result.expect == "invalid":
            self.invalid += 1
            if result.outcome == "pass" and self.was_meant_valid(result):
                self.refused_by_surprise.append(result)
        if result.erratum:
            self.touching_errata[result.api] += 1
        if result.kind == NOT_IN_RELEASE:
            self.not_in_release.add(result.api)
        if result.outcome == "lenient":
            self.lenient.append(result)
        elif result.outcome == "error":
            self.lost.append(result)

    def notes(self) -> Iterator[str]:
        """What the terminal and the reports say beside the verdict."""
        if self.header.default_apis:
            yield self.header.default_apis
        yield from self.header.notes
        if self.not_in_release:
            apis = abridged(sorted(self.not_in_release))
            yield f"The detected CANN {self.header.cann} predates or lacks these APIs, so they are not missing: {apis}."
        if self.touching_errata:
            yield (
                f"{self.touching_errata.total()} cases touch an erratum, so the page's answer and that of the vendor's "
                f"code both pass: {abridged(sorted(self.touching_errata))}. `aclref spec show API` has the errata."
            )
        if any(result.vendor_fault for result in self.new_failures):
            yield "With --baseline vendor, the known vendor faults do not fail the run."

    def undocumented_table(self) -> tuple[list[str], list[list[object]]]:
        """How the valid calls went, for the APIs that only --undocumented tries."""
        rows: list[list[object]] = []
        for (api, dtype), counts in sorted(self.undocumented.items()):
            if shown := [f"{count} {state}" for state, count in counts.most_common() if state != INVALID_CALL]:
                rows.append([api, dtype, self.header.apis[api].tried_as, ", ".join(shown)])
        return ["Undocumented API", "dtype", "tried as on", "cases"], rows

    @property
    def refused(self) -> list[Result]:
        return [result for result in self.new_failures + self.known_failures if result.kind in ("refused", "missing")]

    @property
    def apis(self) -> list[str]:
        return sorted({api for api, _ in self.cells} | set(self.header.apis))

    def documented(self, api: str) -> list[str]:
        if api not in self.header.apis:
            return []
        return self.header.apis[api].dtypes or []

    def dtypes(self) -> set[str]:
        """Those that are documented or did anything but get refused as they should."""
        notable = {dtype for (api, dtype) in self.cells if self.state(api, dtype) not in UNTRIED_STATES}
        listed = {dtype for api in self.apis for dtype in self.documented(api)}
        return (notable | listed) - {"-"}

    def state(self, api: str, dtype: str) -> str:
        """Documented against observed. Only a valid case that gave the right answer makes a pass."""
        cell = self.cells.get((api, dtype), Cell())
        evidence = {
            "fail": cell.new_failures,
            "known": cell.known_failures,
            "lenient": cell.counts["lenient"],
            "pass": cell.right,
            "observed": cell.counts["observed"],
        }
        for state, count in evidence.items():
            if count:
                return state
        if api in self.header.apis and self.header.apis[api].support == "no":
            return "not supported"
        if dtype in self.documented(api) or api not in self.header.apis:
            return "not run"
        return "not documented"

    def rerun(self, result: Result) -> str:
        return rerun_case(self.header, result)

    def repro(self, result: Result) -> str | None:
        return repro_case(self.header, result)

    def _is_notable(self, api: str) -> bool:
        return any(self.counts_by_api[api][outcome] for outcome in (*FAILING, "error", "lenient", "known"))

    def table(self, most: int | None = None) -> tuple[list[str], list[list[object]]]:
        """The heads, and a row for each API. Past `most` APIs, the least notable share the last row."""
        total = sum(self.counts_by_api.values(), Counter[str]())
        outcomes = [outcome for outcome in (*OUTCOMES, "known") if total[outcome] or outcome in ("pass", "fail")]
        apis = sorted(self.counts_by_api)
        groups = [[api] for api in apis]
        if most is not None and len(apis) > most:
            notable = sorted(filter(self._is_notable, apis), key=self._rank)[: most - 1]
            groups = [*([api] for api in sorted(notable)), [api for api in apis if api not in notable]]
        rows: list[list[object]] = []
        for group in groups:
            name = group[0] if len(group) == 1 else f"{len(group)} {'other ' * (len(groups) > 1)}APIs"
            counts = [sum(self.counts_by_api[api][outcome] for api in group) for outcome in outcomes]
            shares = [self.unchecked.margins[api].share for api in group if api in self.unchecked.margins]
            rows.append([name, *counts, tolerance_used(max(shares)) if shares else "-"])
        return ["API", *outcomes, "most tolerance used past one step"], rows

    def _rank(self, api: str) -> int:
        return -sum(self.counts_by_api[api][outcome] for outcome in FAILING)

    @property
    def rejections(self) -> list[tuple[str, str, int]]:
        """Each fixed standard, what it is, and how many cases it would reject."""
        rejected = sum((cell.rejected for cell in self.cells.values()), Counter[str]())
        return [(name, standards.MEANINGS[name], rejected[name]) for name in standards.NAMES]
