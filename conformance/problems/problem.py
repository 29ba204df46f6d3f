"""Failures that belong together, with their trigger and likely cause."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from conformance.judge.explanation import SYMPTOMS, WEAK_SYMPTOMS, counted, symptom_words
from conformance.problems.splitting import Looks, split
from conformance.problems.triggers import Table
from conformance.run.conditions import Condition, write_conditions
from conformance.run.features import Tried, features_of
from conformance.run.records import VALUE_KINDS, Result
from conformance.run.results import abridged

SEPARATING = 0.5  # the share of the cases that meet a trigger which must fail
FEWEST = 2  # failures; whatever sets a single one apart may be chance
MOST = 2 / 3  # the share of a problem's cases that must have a symptom
WEAK_MOST, WEAK_FEWEST = 0.9, 10  # the same for a weak symptom, and how many cases that takes
_SAME_FACTOR = 0.02
_WRONG_VALUES = "wrong values"
_TROUBLES = {
    "refused": "valid calls are refused",
    "accepted": "invalid calls are accepted",
    "status": "refusals have the wrong status",
    "missing": "not in the installation",
    "lenient": "calls that the page does not offer are accepted",
    "memory": "writes outside the outputs",
    "crash": "crashes",
    "timeout": "hangs",
    "device error": "failing launches",
    "shape": "outputs of the wrong shape",
    "not deterministic": "results differ between calls",
    "not random": "the seed or the offset has no effect",
}
# These come from the argument checks. Any others may come from one fault of a kernel, and so be one problem.
_BEFORE_LAUNCH = ("refused", "accepted", "status", "missing", "lenient")


def _nature(result: Result) -> str:
    if result.outcome != "fail":
        return result.outcome
    return _WRONG_VALUES if result.kind in VALUE_KINDS else result.kind or "fail"


class Trigger(NamedTuple):
    conditions: tuple[Condition, ...]  # every failure meets them
    passing_inside: int  # comparable cases that meet them, and pass
    passing_outside: int


@dataclass
class Problem:
    failures: list[Result]
    trigger: Trigger

    @cached_property
    def apis(self) -> list[str]:
        return sorted({result.api for result in self.failures})

    @cached_property
    def natures(self) -> Counter[str]:
        return Counter(map(_nature, self.failures))

    @property
    def has_trigger(self) -> bool:
        count = len(self.failures)
        conditions, inside, _ = self.trigger
        return bool(conditions) and count >= max(FEWEST, SEPARATING * (count + inside))

    @cached_property
    def symptoms(self) -> dict[str, int]:
        """Those that most of the failures share, with how many do."""
        counts = Counter(symptom for result in self.failures for symptom in result.symptoms)
        total, shared = len(self.failures), {}
        for symptom, count in counts.most_common():
            if count >= (max(WEAK_MOST * total, WEAK_FEWEST) if symptom in WEAK_SYMPTOMS else MOST * total):
                shared[symptom] = count
        return shared

    @property
    def _factor(self) -> float | None:
        factors = [result.factor for result in self.failures if result.factor]
        middle = statistics.median_low(factors or [0])
        alike = all(abs(factor - middle) <= _SAME_FACTOR * abs(middle - 1) for factor in factors)
        return middle if alike else None

    @cached_property
    def smallest(self) -> Result:
        """Of the failures that show the most of the problem's symptoms."""

        def order(result: Result) -> tuple[int, float]:
            sizes = [value for name, value in features_of(result).items() if name.rpartition(".")[2] == "size"]
            size = max((size for size in sizes if isinstance(size, int)), default=result.judged or math.inf)
            return -len(self.symptoms.keys() & result.symptoms), size

        return min(self.failures, key=order)

    @property
    def trouble(self) -> str:
        return " and ".join(_TROUBLES.get(nature, nature) for nature, _ in self.natures.most_common())

    @property
    def when(self) -> str | None:
        """The trigger, as a baseline entry would have it."""
        return write_conditions(self.trigger.conditions) if self.has_trigger else None

    @property
    def subject(self) -> str:
        return f"{abridged(self.apis)}: {self.trouble}"

    @property
    def title(self) -> str:
        return f"{self.subject} when {self.when}" if self.when else self.subject

    @property
    def evidence(self) -> str:
        """The counts on both sides of the trigger."""
        count, (conditions, inside, outside) = len(self.failures), self.trigger
        if self.has_trigger:
            return f"{count} of the {count + inside} cases with this trigger fail, and {outside} without it pass"
        if not inside + outside:
            return f"{counted(count, 'case')} failed, and no comparable one passed"
        words = f"no simple trigger: {count} of {count + inside + outside} cases failed"
        if conditions and count >= FEWEST:
            words += f"; they all have {write_conditions(conditions)}, but so have {inside} that pass"
        return words

    @property
    def cause(self) -> str | None:
        """The likely one, if the symptoms are clear."""
        total, factor = len(self.failures), self._factor
        parts = [
            symptom_words(symptom, factor) + (f" (in {count} of {total} cases)" if count < total else "")
            for symptom, count in self.symptoms.items()
        ]
        return "; ".join(parts) or None


class Passes:
    """The passing cases of the APIs that have failures, as far as triggers need them."""

    def __init__(self, results: Iterable[Result], failures: Sequence[Result]) -> None:
        apis = {result.api for result in failures}
        self._by_api: dict[str, dict[str | None, list[Tried]]] = {api: defaultdict(list) for api in apis}
        for result in results if apis else ():
            if result.outcome == "pass" and result.api in apis:
                self._by_api[result.api][result.expect].append(Tried.of(result))

    def comparable(self, failures: Sequence[Result]) -> list[Tried]:
        """A valid call that fails is set against valid ones. A crash does not say which kind it was."""
        own = self._by_api[failures[0].api]
        expected: set[str | None] = {result.expect for result in failures}
        if None in expected:
            expected = {"valid"} if all(result.length is not None for result in failures) else set(own)
        return [tried for expect, cases in own.items() if expect in expected for tried in cases]


def table_of(failures: Sequence[Result], passes: Passes) -> tuple[Table, int, int]:
    """For failures of one API: the table that starts with them, their cases in it, and the passing ones."""
    table = Table([*map(features_of, failures), *(tried.features() for tried in passes.comparable(failures))])
    failing = 2 ** len(failures) - 1
    return table, failing, 2**table.size - 1 - failing


def _looks_of(result: Result) -> Iterator[str]:
    """Not the size of the errors: that differs as much between the cases of one fault as between faults."""
    yield "rule" if result.kind == "rule" else _nature(result)
    yield from result.symptoms
    if result.where:
        yield f"in {result.where.output}"


def _looks(table: Table, failures: Sequence[Result]) -> Looks:
    places: dict[str, list[int]] = defaultdict(list)
    for place, result in enumerate(failures):
        for look in _looks_of(result):
            places[look].append(place)
    cases = {look: table.cases_at(own) for look, own in places.items()}
    return Looks([own for look, own in cases.items() if look in SYMPTOMS], list(cases.values()))


def _problems_of_one_api(failures: Sequence[Result], passes: Passes) -> Iterator[Problem]:
    table, failing, passing = table_of(failures, passes)
    for part in split(table, failing, passing, _looks(table, failures)):
        fit = table.fit(part, passing)
        inside = (fit.cases & passing).bit_count()
        trigger = Trigger(table.conditions(fit, part | passing), inside, passing.bit_count() - inside)
        yield Problem([failures[place] for place in table.places_of(part)], trigger)


def _shared_cause(problem: Problem) -> object:
    """What problems of other APIs must have too, to be the same. Wrong values in one dtype are too little."""
    conditions, (inside, outside) = problem.trigger.conditions, problem.trigger[1:]
    natures, symptoms = frozenset(problem.natures), frozenset(problem.symptoms)
    if problem.has_trigger or not inside + outside:
        specific = any(not condition.feature.endswith("dtype") for condition in conditions)
        if symptoms or specific or _WRONG_VALUES not in natures:
            return natures, conditions, symptoms
    return natures, conditions, symptoms, problem.apis[0].replace("Inplace", "")


def _joined(problems: Sequence[Problem]) -> Problem:
    triggers = [problem.trigger for problem in problems]
    inside, outside = sum(own.passing_inside for own in triggers), sum(own.passing_outside for own in triggers)
    failures = [result for problem in problems for result in problem.failures]
    return Problem(failures, Trigger(triggers[0].conditions, inside, outside))


def _grouped(failures: Sequence[Result]) -> Mapping[tuple[str, str], list[Result]]:
    groups: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in failures:
        nature = _nature(result)
        groups[result.api, nature if nature in _BEFORE_LAUNCH else ""].append(result)
    return groups


def find_problems(failures: Sequence[Result], passes: Passes) -> list[Problem]:
    """The largest first."""
    by_cause: dict[object, list[Problem]] = defaultdict(list)
    for group in _grouped(failures).values():
        for problem in _problems_of_one_api(group, passes):
            by_cause[_shared_cause(problem)].append(problem)
    return sorted(map(_joined, by_cause.values()), key=lambda problem: -len(problem.failures))
