"""Measuring the reports: one planted fault should be one problem, and two should be two."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from conformance.problems.entries import entries_for
from conformance.problems.problem import Passes, Problem, find_problems
from conformance.run.baseline import Baseline, written_entries
from conformance.run.records import FAILING, Result
from conformance.selftest.scores import Planted

WANTED_SHARE = 0.9  # of the faults, that must be one problem
MOST_ENTRIES = 3


class Tried(NamedTuple):
    fault: Planted
    results: list[Result]  # of its API's whole suite

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.outcome in FAILING]


@dataclass
class Score:
    """Whether each fault, or each pair, came out as it should."""

    question: str
    good: int = 0
    bad: list[str] = field(default_factory=list)

    def add(self, name: str, good: bool) -> None:
        if good:
            self.good += 1
        else:
            self.bad.append(name)

    @property
    def total(self) -> int:
        return self.good + len(self.bad)


def by_api(faults: Iterable[Planted]) -> Iterator[list[Planted]]:
    for _, own in groupby(sorted(faults, key=lambda fault: fault.api), lambda fault: fault.api):
        yield list(own)


def _problems(results: Sequence[Result]) -> list[Problem]:
    failures = [result for result in results if result.outcome in FAILING]
    return find_problems(failures, Passes(results, failures))


def _overlaid(first: Tried, second: Tried) -> list[Result]:
    """As if both were planted: a case that the first fails has its result, and any other case the second's."""
    results = {result.id: result for result in [*first.results, *second.results, *first.failures]}
    return list(results.values())


def score(trials: Iterable[Tried]) -> list[Score]:
    """The first score is of single faults. Each fault is paired with the next."""
    one, few_entries = Score("one fault is one problem"), Score(f"its baseline has at most {MOST_ENTRIES} entries")
    two_apis, one_api = Score("two faults in two APIs are two problems"), Score("two in one API are two problems")
    not_hidden = Score("the first's baseline does not hide the second")
    previous, baseline = None, Baseline([])
    for tried in trials:
        if previous:
            pair, together = f"{previous.fault.name} with {tried.fault.name}", _overlaid(previous, tried)
            hidden = {result.id for result in previous.failures}
            shown = [result for result in tried.failures if result.id not in hidden]
            if previous.fault.api != tried.fault.api:
                two_apis.add(pair, len(_problems(together)) == 2)
            elif shown:
                one_api.add(pair, len(_problems(together)) == 2)
                not_hidden.add(pair, not all(map(baseline.reason, shown)))
        problems = _problems(tried.results)
        baseline = Baseline(entry for problem in problems for entry in entries_for(problem, problem.title))
        one.add(tried.fault.name, len(problems) == 1)
        few_entries.add(tried.fault.name, len(written_entries(baseline.entries)) <= MOST_ENTRIES)
        previous = tried
    return [one, few_entries, two_apis, one_api, not_hidden]
