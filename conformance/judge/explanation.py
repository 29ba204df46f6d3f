"""A finding in words, for every place that shows one."""

import math

import numpy as np

from conformance.run.records import Element, Finding, Number
from refops.interface import can_hold, is_whole, limits, round_to, widen

SYMPTOMS = {
    "unwritten": "the wrong elements were never written",
    "unchanged": "the wrong elements still hold the input, so they were not written",
    "swapped": "two outputs are swapped",
    "nan": "the wrong values are NaN",
    "infinite": "the wrong values are infinite, though the right ones are in range",
    "nan lost": "numbers stand where the result is NaN",
    "saturated": "the largest finite value stands for infinity, as when a cast saturates",
    "zeros": "the wrong values are zeros",
    "factor": "the values are off by a constant factor",
    "misplaced": "the right values are in the wrong places",
    "through float16": "the values have only float16's precision, as after a cast through it",
    "through bfloat16": "the values have only bfloat16's precision, as after a cast through it",
    "through float32": "the values have only float32's precision, as after a cast through it",
    "through float64": "the values have only float64's precision, as after a cast through it",
    "truncated": "a cast truncates, where it should round to nearest",
    "16-bit sums": "the errors are of the size that a 16-bit accumulator leaves",
    "tail": "only the tail of the output is wrong",
    "row tails": "only the tail of each row is wrong",
    "some rows": "only certain rows are wrong",
}
# One case may show these by chance, so they are told only of a problem with many.
WEAK_SYMPTOMS = ("16-bit sums",)
_WRITTEN_OUT = 10**6  # below this, a whole part keeps all its digits
_BEYOND_MEASURE = 10**6  # times the tolerance


def number(value: Number, dtype: str | None) -> str:
    """With the fewest digits that tell it from the dtype's other values."""
    if not isinstance(value, float) or not dtype or not can_hold(dtype) or is_whole(dtype) or not math.isfinite(value):
        return str(value)
    fewest = len(str(int(abs(value)))) if abs(value) < _WRITTEN_OUT else 1
    enough = math.ceil(-math.log10(limits(dtype).eps)) + 2
    candidates = [float(f"{value:.{digits}g}") for digits in range(fewest, max(fewest, enough) + 1)]
    with np.errstate(all="ignore"):
        same = widen(round_to(np.array(candidates), dtype)) == value
    return str(candidates[same.argmax()] if same.any() else value)


def tolerance_used(share: float) -> str:
    """Of the way from the right value to the edge of what is accepted."""
    if share <= 1:
        return "under 1%" if 0 < share < 0.01 else f"{share:.0%}"
    if share >= _BEYOND_MEASURE:
        return "over a million times"
    return f"{share:.3g} times" if share < 100 else f"{share:,.0f} times"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def describe(element: Element) -> str:
    actual, expected, low, high = (
        number(value, element.dtype) for value in (element.actual, element.expected, *element.accepted)
    )
    accepted = "; or ".join([low if low == high else f"{low} to {high}", *element.also])
    return f"{element.output}{element.index} is {actual}, expected {expected} (accepted: {accepted})"


def symptom_words(symptom: str, factor: float | None = None) -> str:
    words = SYMPTOMS.get(symptom, symptom)  # a later version may know more
    return f"{words} of {factor:.6g}" if symptom == "factor" and factor else words


def likely_cause(finding: Finding) -> str | None:
    symptoms = [symptom for symptom in finding.symptoms if symptom not in WEAK_SYMPTOMS]
    return "; ".join(symptom_words(symptom, finding.factor) for symptom in symptoms) or None


def explain_finding(finding: Finding) -> list[str]:
    """The lines that say what is wrong: the reason, the likely cause if there is one, and the worst elements."""
    lines = [finding.reason]
    if cause := likely_cause(finding):
        lines.append(f"likely cause: {cause}")
    return lines + [describe(element) for element in finding.worst]
