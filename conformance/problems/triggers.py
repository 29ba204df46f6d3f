"""The simplest condition that separates failing cases from passing ones.

Simplest means the shortest description: the bits that state the conditions, plus the bits that then pick the failures
out of the cases that meet them. So a condition must explain more than it costs, and two failures have no trigger.
A set of cases is an integer with a bit for each.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from conformance.run.conditions import Condition
from conformance.run.features import GENERAL, Feature, Features

Cases = int
MOST_CONDITIONS = 4
_BEAM = 5  # how many partial triggers are extended at each step
_MOST_VALUES = 4  # in one condition
_MODULI = tuple(2**power for power in range(1, 13))
_FEWEST_FOR_REMAINDER = 3  # distinct values
_EXTENTS = ("size", "last_axis", "length", "rows")
_ABOUT_SHAPE = (*_EXTENTS, "rank")
# The bits of a condition, and what is added to them. Features that every API has cost least, so that one cause reads
# alike in several APIs, and of those the ones by which kernels tile.
_CONDITION_BITS = 7
_FURTHER_VALUE_BITS, _REMAINDER_BITS = 3, 3
_NEGATION_BITS = 4  # more than a further value, as it claims something of values that were never tried
_PARAMETER_BITS = 2
_FEATURE_BITS = {"length": 0, "dtype": 0, "rank": 0, "rows": 1.5, "last_axis": 1.5, "format": 2}  # others take 1
_ARBITRARY_NUMBER_BITS = 4  # for one that is neither a power of two nor next to one
_SAME_FEATURE_BITS = -4  # for a further condition on a feature
_LEAST_BITS = _CONDITION_BITS + _SAME_FEATURE_BITS
# Similar cases fail alike, so they are less evidence than their number says. Each condition must also cut the bits
# that remain by about this share.
_WORTHWHILE = 0.3


class Clause(NamedTuple):
    condition: Condition
    cases: Cases  # that meet it
    bits: float


_COSTLY = Clause(Condition("", "=", ()), 0, math.inf)


class Fit(NamedTuple):
    clauses: tuple[Clause, ...]
    cases: Cases  # that meet them all
    stated: float  # the bits of the conditions
    remaining: float  # the bits that then say which of the cases fail

    @property
    def bits(self) -> float:
        return self.stated + self.remaining

    @property
    def cost(self) -> float:
        return self.stated + self.remaining * (1 + _WORTHWHILE * max(0, len(self.clauses) - 1))


@lru_cache(maxsize=2**14)
def choice_bits(chosen: int, among: int) -> float:
    ways = math.lgamma(among + 1) - math.lgamma(chosen + 1) - math.lgamma(among - chosen + 1)
    return ways / math.log(2)


def _is_round(value: Feature) -> bool:
    return isinstance(value, int) and any((abs(value) + step).bit_count() <= 1 for step in (-1, 0, 1))


def _bits(condition: Condition) -> float:
    feature, relation, values, modulus = condition
    bits: float = _CONDITION_BITS + _FURTHER_VALUE_BITS * (len(values) - 1)
    bits += _FEATURE_BITS.get(feature, 1) if feature in GENERAL else _PARAMETER_BITS
    if modulus:
        bits += _REMAINDER_BITS
    elif relation == "!=":
        bits += _NEGATION_BITS
    elif (relation in ("<=", ">=") or _last_word(feature) in _EXTENTS) and not _is_round(values[0]):
        bits += _ARBITRARY_NUMBER_BITS
    return bits


def _stated(clauses: Sequence[Clause]) -> float:
    repeats = len(clauses) - len({clause.condition.feature for clause in clauses})
    return sum(clause.bits for clause in clauses) + _SAME_FEATURE_BITS * repeats


def _last_word(feature: str) -> str:
    return feature.rpartition(".")[2]


class Table:
    """The features of the judged cases of one API."""

    def __init__(self, rows: Sequence[Features]) -> None:
        self.size = len(rows)
        places: dict[str, dict[Feature, list[int]]] = defaultdict(lambda: defaultdict(list))
        for place, features in enumerate(rows):
            for feature, value in features.items():
                places[feature][value].append(place)
        self._cases = {
            feature: {value: self.cases_at(by_value[value]) for value in sorted(by_value, key=str)}
            for feature, by_value in places.items()
        }
        self._fits: dict[tuple[Cases, Cases], Fit] = {}
        self._clauses: dict[Condition, Clause] = {}

    def cases_at(self, places: Sequence[int]) -> Cases:
        flags = np.zeros(self.size, bool)
        flags[places] = True
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

    def places_of(self, cases: Cases) -> list[int]:
        return [place for place, digit in enumerate(reversed(f"{cases:b}")) if digit == "1"]

    def clause(self, condition: Condition) -> Clause:
        if condition not in self._clauses:
            by_value = self._cases.get(condition.feature, {})
            cases = sum(own for value, own in by_value.items() if condition.admits(value))
            self._clauses[condition] = Clause(condition, cases, _bits(condition))
        return self._clauses[condition]

    def _values(self, feature: str, cases: Cases) -> list[Feature]:
        return [value for value, own in self._cases[feature].items() if own & cases]

    def _numbers(self, feature: str, cases: Cases) -> list[float]:
        return [value for value in self._values(feature, cases) if not isinstance(value, str)]

    def _shared(self, feature: str, failing: Cases, among: Cases) -> Iterator[Condition]:
        """Conditions on one feature that fit the values which the failures have."""
        values, numbers = self._values(feature, failing), self._numbers(feature, failing)
        others = [value for value, own in self._cases[feature].items() if own & among and not own & failing]
        most = 1 if _last_word(feature) in _ABOUT_SHAPE else _MOST_VALUES
        if 0 < len(values) <= most:
            yield Condition(feature, "=", tuple(values))
        if 0 < len(others) <= most:
            yield Condition(feature, "!=", tuple(others))
        if not numbers or len(numbers) < len(values):
            return
        # The least and the largest value that were tried are no thresholds.
        tried = self._numbers(feature, among)
        if min(tried) < min(numbers):
            yield Condition(feature, ">=", (min(numbers),))
        if max(tried) > max(numbers):
            yield Condition(feature, "<=", (max(numbers),))
        if _last_word(feature) in _EXTENTS and len(numbers) >= _FEWEST_FOR_REMAINDER:
            for modulus in reversed(_MODULI):
                remainders = {number % modulus for number in numbers}
                if len(remainders) == 1:
                    yield Condition(feature, "=", tuple(remainders), modulus)
                if 0 not in remainders and modulus < max(numbers):
                    yield Condition(feature, "!=", (0,), modulus)

    def necessary(self, failing: Cases, among: Cases) -> list[Clause]:
        """What every failure meets, and some other case does not."""
        found: dict[tuple[str, Cases], Clause] = {}  # of a feature's conditions that part the cases alike, the cheapest
        for feature in self._cases:
            for clause in map(self.clause, self._shared(feature, failing, among)):
                met = clause.cases & among
                if not failing & ~met and met != among and clause.bits < found.get((feature, met), _COSTLY).bits:
                    found[feature, met] = clause
        return list(found.values())

    def fit(self, failing: Cases, others: Cases) -> Fit:
        """The best conditions that all the failures meet."""
        if (failing, others) not in self._fits:
            self._fits[failing, others] = self._search(failing, others)
        return self._fits[failing, others]

    def _search(self, failing: Cases, others: Cases) -> Fit:
        count, among = failing.bit_count(), failing | others

        def fit_of(clauses: tuple[Clause, ...], cases: Cases) -> Fit:
            return Fit(clauses, cases, _stated(clauses), choice_bits(count, cases.bit_count()))

        candidates = self.necessary(failing, among)
        best = fit_of((), among)
        beam = [best]
        for _ in range(MOST_CONDITIONS):
            longer: dict[Cases, Fit] = {}
            for fit in beam:
                for clause in candidates:
                    if choice_bits(count, (fit.cases & clause.cases).bit_count()) + _LEAST_BITS >= fit.remaining:
                        continue
                    extended = fit_of((*fit.clauses, clause), fit.cases & clause.cases)
                    if extended.bits < fit.bits and extended.cost <= longer.get(extended.cases, extended).cost:
                        longer[extended.cases] = extended
            beam = sorted(longer.values(), key=lambda fit: fit.cost)[:_BEAM]
            best = min([best, *beam], key=lambda fit: fit.cost)
        return best

    def meeting(self, fit: Fit) -> Cases:
        """All the cases that meet its conditions, and not only those that it was fitted to."""
        cases: Cases = 2**self.size - 1
        for clause in fit.clauses:
            cases &= clause.cases
        return cases

    def conditions(self, fit: Fit, among: Cases) -> tuple[Condition, ...]:
        """In a fixed order, and with the roundest numbers that part the cases alike."""
        conditions = sorted((clause.condition for clause in fit.clauses), key=_reading_order)
        for position, condition in enumerate(conditions):
            rest = among
            for other in conditions[:position] + conditions[position + 1 :]:
                rest &= self.clause(other).cases
            alike = (own for own in _rounder(condition, conditions) if self.clause(own).cases & rest == fit.cases)
            conditions[position] = next(alike, condition)
        return tuple(conditions)

    @cached_property
    def simple_clauses(self) -> list[Clause]:
        """Those to try when only some of the failures need to meet them."""
        conditions = []
        everything = 2**self.size - 1
        for feature, by_value in self._cases.items():
            if _last_word(feature) not in _EXTENTS:
                conditions += [Condition(feature, relation, (value,)) for value in by_value for relation in ("=", "!=")]
                continue
            largest = max(self._numbers(feature, everything), default=0)
            for limit in (0, 1, *(2**power for power in range(3, int(largest).bit_length()))):
                conditions += [Condition(feature, relation, (limit,)) for relation in (">", "<=")]
        return list({clause.cases: clause for clause in map(self.clause, reversed(conditions))}.values())


def _rounder(condition: Condition, beside: Sequence[Condition]) -> Iterator[Condition]:
    """A threshold at a power of two; a modulus that is also the threshold, as a tile's size is, or else the largest."""
    feature, relation, (value, *_), modulus = condition
    if _last_word(feature) not in _EXTENTS or not isinstance(value, int):
        return
    if modulus and relation == "!=":
        thresholds = [other.values[0] for other in beside if other.feature == feature and other.relation == ">"]
        for own in sorted(_MODULI, key=lambda own: (own not in thresholds, -own)):
            yield condition._replace(modulus=own)
    elif relation == ">=" and value > 0 and (value <= 2 or value.bit_count() > 1):
        yield Condition(feature, ">", (2 ** (value - 1).bit_length() // 2,))
    elif relation == "<=" and value > 1 and value.bit_count() > 1:
        yield Condition(feature, "<", (2 ** value.bit_length(),))


def _reading_order(condition: Condition) -> tuple[bool, str, bool, bool]:
    is_dtype = _last_word(condition.feature) == "dtype"
    return not is_dtype, condition.feature, bool(condition.modulus), condition.relation.startswith("<")
