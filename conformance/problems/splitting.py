"""Whether the failures of one API are one problem or several.

They are several if two parts, each with a trigger of its own, are much shorter to describe than the whole. A fault that
depends on the data has parts that are easier to describe too, so parts that look alike need the clearer gain.
A fault with a few failures has little to describe either way, and is told from another only by its look.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from conformance.problems.triggers import MOST_CONDITIONS, Cases, Clause, Table, choice_bits

MOST_PARTS = 8
_SEEDS = 4  # first conditions from which a part is grown
# The most that the two parts may cost, as a share of the whole's cost, by what their failures look like.
_UNLIKE, _UNKNOWN, _ALIKE = 0.8, 0.6, 0.4
# Parts with distinct looks may cost more than the whole: by about one condition, and by a share of the bits that say
# which failure has which look, as one problem leaves that unexplained.
_DISTINCT_BITS, _LOOK_WEIGHT = 11, 0.5
_FEWEST_BY_LOOK = 10  # failures in each part, if no trigger separates them
_FURTHER_PROBLEM_BITS = 4
_TELLING = 0.6  # the share of a part that must have a symptom; and by how much two parts' shares must differ


class Looks(NamedTuple):
    """For each way that a failure can look, the cases that do."""

    symptoms: list[Cases]
    every: list[Cases]  # those, the kinds of failure, and the outputs that are wrong

    def differences(self, one: Cases, other: Cases) -> list[float]:
        return [_share(one, look) - _share(other, look) for look in self.every]

    def are_distinct(self, one: Cases, other: Cases) -> bool:
        """Whether each part has a look that the other wholly lacks."""
        differences = self.differences(one, other)
        return max(differences) == 1 and min(differences) == -1

    def are_alike(self, one: Cases, other: Cases) -> bool:
        return any(min(_share(one, look), _share(other, look)) >= _TELLING for look in self.symptoms)


def _share(part: Cases, look: Cases) -> float:
    return (part & look).bit_count() / part.bit_count()


def _gain(clause: Clause, failing: Cases, among: Cases) -> float:
    """Quinlan's information gain of a further condition."""
    kept = (failing & clause.cases).bit_count()
    if not kept:
        return 0
    before, after = failing.bit_count() / among.bit_count(), kept / (among & clause.cases).bit_count()
    return kept * math.log2(after / before) - clause.bits


def _grown_parts(table: Table, failing: Cases, passing: Cases) -> Iterator[Cases]:
    """The failures in regions where nearly all cases fail."""

    def ranked(region: Cases) -> list[Clause]:
        gains = [(_gain(clause, failing & region, region), clause) for clause in table.simple_clauses]
        return [clause for gain, clause in sorted(gains, key=lambda pair: -pair[0]) if gain > 0]

    start = table.fit(failing, passing).cases
    for seed in ranked(start)[:_SEEDS]:
        region = start & seed.cases
        yield failing & region
        for _ in range(MOST_CONDITIONS - 1):
            if not (better := ranked(region)):
                break
            region &= better[0].cases
            yield failing & region


def _first_halves(table: Table, failing: Cases, passing: Cases, looks: Looks) -> Iterator[Cases]:
    """The failures that meet some trigger; or, as two faults may have one trigger, many that have a distinct look."""
    by_look = [failing & side for cases in looks.every for side in (cases, ~cases)]
    for seed in dict.fromkeys([*by_look, *_grown_parts(table, failing, passing)]):
        if seed in (0, failing):
            continue
        yield failing & table.meeting(table.fit(seed, passing))
        rest = failing & ~seed
        if min(seed.bit_count(), rest.bit_count()) >= _FEWEST_BY_LOOK and looks.are_distinct(seed, rest):
            yield seed


def _most_bits(one: Cases, other: Cases, looks: Looks, whole: float) -> float:
    """What two parts may cost and be two problems, where they cost `whole` as one."""
    if looks.are_distinct(one, other):
        return whole + _DISTINCT_BITS + _LOOK_WEIGHT * choice_bits(one.bit_count(), (one | other).bit_count())
    if looks.are_alike(one, other):
        return _ALIKE * whole
    contrast = max(map(abs, looks.differences(one, other)))
    if contrast == 1:  # only one part has a look of its own, and a symptom often goes unseen, as in a small tensor
        return whole
    return (_UNLIKE if contrast >= _TELLING else _UNKNOWN) * whole


def _halve(table: Table, failing: Cases, passing: Cases, looks: Looks) -> list[Cases]:
    whole = table.fit(failing, passing).bits
    best, halves = 0.0, []
    for one in _first_halves(table, failing, passing, looks):
        other = failing & ~one
        if not other:
            continue
        # Failures of the other part that meet the first one's trigger count against it, as passes do.
        inside = other & table.meeting(table.fit(one, passing))
        bits = table.fit(one, passing | inside).bits + table.fit(other, passing).bits + _FURTHER_PROBLEM_BITS
        gain = _most_bits(one, other, looks, whole) - bits
        if gain > best:
            best, halves = gain, [one, other]
    return halves


def split(table: Table, failing: Cases, passing: Cases, looks: Looks) -> list[Cases]:
    parts: list[Cases] = []
    pending = [failing]
    while pending:
        part = pending.pop()
        halves = _halve(table, part, passing, looks) if len(parts) + len(pending) + 1 < MOST_PARTS else []
        if halves:
            pending += halves
        else:
            parts.append(part)
    return parts
