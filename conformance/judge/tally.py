"""What the comparison of one output with its bound comes to."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from conformance.judge.explanation import number
from conformance.judge.standards import Errors
from conformance.run.records import Element
from refops.interface import (
    COMPLEX,
    HALVES,
    Accepted,
    Array,
    Comparison,
    Piece,
    Tensor,
    is_whole,
    limits,
    plain_number,
    signed_errors,
    ulp,
)

WORST = 3  # how many wrong elements a result shows
MOST_OTHER_VALUES = 4
KINDS = ("value", "sign", "not finite")  # of a wrong element, from the mildest


class WrongElement(NamedTuple):
    severity: tuple[int, float]  # its kind's place in KINDS, and its share of the tolerance
    element: Element


@dataclass
class Tally:
    errors: Errors
    judged: int = 0
    unjudged: int = 0
    wrong: int = 0
    ulp: float = 0  # the largest error
    share: float = 0  # the largest share of the tolerance
    share_past_one_step: float = 0  # the same, of the elements that are not next to the right value
    signed_error: float = 0  # summed, in ULP
    worst: list[WrongElement] = field(default_factory=list)
    wrong_at: list[Array] = field(default_factory=list)  # flat indices in the output, a piece at a time

    def add(self, other: "Tally") -> None:
        self.errors.add(other.errors)
        self.judged += other.judged
        self.unjudged += other.unjudged
        self.wrong += other.wrong
        self.ulp, self.share = max(self.ulp, other.ulp), max(self.share, other.share)
        self.share_past_one_step = max(self.share_past_one_step, other.share_past_one_step)
        self.signed_error += other.signed_error
        self.worst = worst_of(self.worst + other.worst)
        self.wrong_at += other.wrong_at

    def mask(self, output: Tensor) -> Array:
        """True for each wrong element."""
        mask = np.zeros(output.size, bool)
        for places in self.wrong_at:
            mask[places] = True
        return mask.reshape(output.shape)


def worst_of(elements: list[WrongElement]) -> list[WrongElement]:
    """Ties go by place, so that the order in which threads finish does not show."""
    by_place = sorted(elements, key=lambda wrong: (wrong.element.output, wrong.element.index))
    return sorted(by_place, key=lambda element: element.severity, reverse=True)[:WORST]


def tally_piece(piece: Piece, output: Array, promoted: str, show_passing: bool) -> Tally:
    """With `show_passing`, the worst elements may be ones that are inside the bound, for another standard to blame."""
    comparison, dtype = Comparison(piece, output), piece.real_dtype
    actual, exact, suspects = comparison.actual, piece.exact, comparison.suspects
    unjudged = suspects[comparison.unjudged]
    if unjudged.size:
        for_standards = Errors.of(np.delete(actual, unjudged), np.delete(exact, unjudged), dtype)
    else:
        for_standards = Errors.of(actual, exact, dtype)
    tally = Tally(for_standards, actual.size - unjudged.size, unjudged.size, int(comparison.wrong.sum()))
    coarser = max(dtype, COMPLEX.get(promoted, promoted), key=lambda name: limits(name).eps)
    errors = np.abs(actual - exact) / ulp(exact, coarser)
    shares = np.zeros(len(suspects))
    if suspects.size:
        found, nearest = actual[suspects], comparison.nearest
        # What an overflow or a flush leads to is right, however far off it is.
        near_the_result = comparison.passed & (comparison.low <= nearest) & (nearest <= comparison.high)
        measured = (near_the_result | comparison.wrong) & np.isfinite(found) & np.isfinite(nearest)
        errors[suspects[~measured]] = 0
        edge = np.where(found > nearest, comparison.high, comparison.low)
        distance, step = np.abs(found - nearest), ulp(nearest, dtype)
        shares = np.where(measured, distance / np.fmax(np.abs(edge - nearest), step / 2), 0)
        tally.share_past_one_step = float(shares.max(initial=0, where=distance > step))
        if dtype in HALVES:
            tally.signed_error = float(signed_errors(found, nearest, dtype).sum())
    tally.ulp, tally.share = float(errors.max(initial=0, where=np.isfinite(errors))), float(shares.max(initial=0))
    if tally.wrong:
        tally.worst = _worst(comparison, np.flatnonzero(comparison.wrong), shares)
        components = 2 if piece.output.dtype in COMPLEX else 1
        tally.wrong_at = [piece.locate(suspects[comparison.wrong]) // components]
    elif show_passing:
        tally.worst = _worst(comparison, np.flatnonzero(comparison.passed), shares)
    return tally


def _worst(comparison: Comparison, candidates: Array, shares: Array) -> list[WrongElement]:
    piece, dtype = comparison.piece, comparison.piece.real_dtype
    actual, nearest = comparison.actual[comparison.suspects[candidates]], comparison.nearest[candidates]
    kinds = np.full(len(candidates), KINDS.index("value"))
    kinds[(actual == 0) & (nearest == 0)] = KINDS.index("sign")
    kinds[~np.isfinite(actual) | ~np.isfinite(nearest)] = KINDS.index("not finite")
    elements = []
    for chosen in np.lexsort((-shares[candidates], -kinds))[:WORST]:
        suspect = candidates[chosen]
        element = Element(
            output=piece.output.name,
            index=index_in(piece.output, piece.locate(comparison.suspects[[suspect]])[0]),
            kind=KINDS[kinds[chosen]],
            expected=shown(nearest[chosen], dtype),
            actual=shown(actual[chosen], dtype),
            accepted=(shown(comparison.low[suspect], dtype), shown(comparison.high[suspect], dtype)),
            also=_other_values(comparison.accepted_for(suspect), dtype) if comparison.wrong[suspect] else [],
            dtype=dtype,
        )
        elements.append(WrongElement((int(kinds[chosen]), float(shares[suspect])), element))
    return elements


def index_in(output: Tensor, flat: int) -> list[int]:
    """A complex output has a further axis, for the two components."""
    shape = (*output.shape, 2) if output.dtype in COMPLEX else output.shape
    return [int(coordinate) for coordinate in np.unravel_index(flat, shape)]


def shown(value: Any, dtype: str) -> Any:
    return int(value) if is_whole(dtype) and np.isfinite(value) else plain_number(float(value))


def _other_values(tried: list[Accepted], dtype: str) -> list[str]:
    """What is accepted outside the usual interval, each with its first cause if it has one."""
    usual, causes = tried[0], dict[str, str]()
    for accepted in tried[1:]:
        if (
            accepted.low < usual.low
            or accepted.high > usual.high
            or (np.isnan(usual.low) and not np.isnan(accepted.low))
        ):
            low, high = (number(shown(end, dtype), dtype) for end in (accepted.low, accepted.high))
            causes.setdefault(low if low == high else f"{low} to {high}", accepted.cause)
        if accepted.nan and not usual.nan:
            causes.setdefault("nan", accepted.cause)
    phrases = []
    for values, cause in causes.items():
        if cause:
            phrases.append(f"{values} after {cause}")
        else:
            phrases.append(values)
    return phrases[:MOST_OTHER_VALUES]
