"""What the wrong values of a failing case look like, and where they lie. Where that is not clear, nothing is said."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from conformance.run.records import ErrorMap
from conformance.targets.memory import OUTPUT_POISON
from refops.interface import HALVES, NUMERIC, Array, Data, is_whole, limits, name_of, round_to, widen

FEWEST = 4  # distinct values, below which a pattern may be chance
MOST_COMPARED = 2**12  # wrong elements whose values are set against the right ones
SHORTEST_HEAD = 8  # right elements before a wrong tail
DENSE = 0.75  # the share of wrong elements from which a tail or a row counts as wrong
PLACES = ("tail", "row tails", "some rows")
MAP_ROWS, MAP_COLUMNS, DARKEST = 8, 32, 9
_FACTOR_ULPS = 2  # how far the ratios may differ; the factor itself must be many times further from 1
_CLEAR_FACTOR = 8
_NARROWER = {"float64": ("float32",), "float32": HALVES, "int64": ("float32", "float64"), "int32": ("float32",)}


class Wrong(NamedTuple):
    """The output that has the worst element."""

    name: str
    mask: Array  # of the output's shape
    outputs: Data
    inputs: Data
    reference: Callable[[], Data]  # costs as much as judging did, so it is the last thing asked


def value_symptom(wrong: Wrong) -> tuple[str | None, float | None]:
    """A key of explanation.SYMPTOMS; and the factor, if that is what it is."""
    output = wrong.outputs[wrong.name]
    dtype, found = name_of(output.dtype), output[wrong.mask]
    # In a narrow integer the poison is an ordinary number.
    if found.nbytes >= 2 and (found.view(np.uint8) == OUTPUT_POISON).all():
        return "unwritten", None
    if dtype not in NUMERIC or dtype == "bool":
        return None, None
    before = wrong.inputs.get(wrong.name)
    if before is not None and before.shape == output.shape and before[wrong.mask].tobytes() == found.tobytes():
        return "unchanged", None
    step = -(-found.size // MOST_COMPARED)
    right = wrong.reference()
    if _swapped(wrong, right):
        return "swapped", None
    if right[wrong.name].shape != output.shape:
        return None, None
    actual, expected = (widen(values[::step], np.longdouble) for values in (found, right[wrong.name][wrong.mask]))
    if symptom := _special(actual, expected, dtype):
        return symptom, None
    if actual.dtype.kind == "c" or len(np.unique(expected)) < FEWEST:
        return None, None
    if factor := _factor(actual, expected, dtype):
        return "factor", factor
    if step == 1 and np.array_equal(np.sort(actual), np.sort(expected)):
        return "misplaced", None
    return _narrowed(actual, expected, dtype), None


def _swapped(wrong: Wrong, right: Data) -> bool:
    def resembles(name: str, other: str) -> bool:
        actual, expected = wrong.outputs[name], right[other]
        if actual.shape != expected.shape or not {name_of(actual.dtype), name_of(expected.dtype)} <= set(NUMERIC):
            return False
        tolerance = math.sqrt(limits(name_of(actual.dtype)).eps)
        return bool(np.allclose(widen(actual), widen(expected), tolerance, 0, equal_nan=True))

    for other in (right.keys() & wrong.outputs.keys()) - {wrong.name}:
        if resembles(wrong.name, other) and resembles(other, wrong.name) and not resembles(other, other):
            return True
    return False


def _special(actual: Array, expected: Array, dtype: str) -> str | None:
    if np.isnan(actual).all():
        return "nan"
    if np.isinf(actual).all() and np.isfinite(expected).all():
        return "infinite"
    if np.isnan(expected).all():
        return "nan lost"
    if np.isinf(expected).all() and (np.abs(actual) == limits(dtype).max).all():
        return "saturated"
    if not actual.any() and expected.all() and not (is_whole(dtype) and actual.size < FEWEST):
        return "zeros"
    return None


def _factor(actual: Array, expected: Array, dtype: str) -> float | None:
    ratios = actual / expected
    factor, noise = np.median(ratios), _FACTOR_ULPS * limits(dtype).eps
    if (np.abs(ratios - factor) <= noise * abs(factor)).all() and abs(factor - 1) > _CLEAR_FACTOR * noise:
        rounded = float(f"{factor:.7g}")
        return rounded if math.isfinite(rounded) and rounded != 1 else None
    return None


def _narrowed(actual: Array, expected: Array, dtype: str) -> str | None:
    """Values that are nearly right, and all fit a narrower float, as the right ones do not."""
    for narrow in _NARROWER.get(dtype, ()):
        fits = widen(round_to(actual, narrow), np.longdouble) == actual
        near = np.abs(actual - expected) <= _CLEAR_FACTOR * limits(narrow).eps * np.abs(expected)
        would_change = widen(round_to(expected, narrow), np.longdouble) != expected
        if fits.all() and (near & would_change).mean() >= DENSE:
            return f"through {narrow}"
    return None


def _as_matrix(mask: Array) -> Array:
    """A row for each run along the last axis that is longer than 1."""
    extents = [extent for extent in mask.shape if extent > 1] or [1]
    return mask.reshape(-1, extents[-1])


def _is_tail(matrix: Array) -> bool:
    start = int(matrix.any(0).argmax())
    return start >= SHORTEST_HEAD and bool(matrix[:, start:].mean() >= DENSE)


def place_symptoms(mask: Array) -> Iterator[str]:
    """At most one of PLACES."""
    matrix = _as_matrix(mask)
    hit = matrix.any(1)
    if _is_tail(mask.reshape(1, -1)):
        yield "tail"
    elif len(matrix) > 1 and _is_tail(matrix):
        yield "row tails"
    elif matrix.shape[1] >= SHORTEST_HEAD and not hit.all() and matrix[hit].mean() >= DENSE:
        yield "some rows"


def error_map(name: str, mask: Array) -> ErrorMap:
    matrix = counts = _as_matrix(mask)
    sizes = []
    for axis, most in enumerate((MAP_ROWS, MAP_COLUMNS)):
        extent = matrix.shape[axis]
        starts = np.arange(min(extent, most)) * extent // min(extent, most)
        counts = np.add.reduceat(counts, starts, axis, dtype=np.int64)
        sizes.append(np.diff(starts, append=extent))
    shades = -(-counts * DARKEST // np.outer(*sizes))  # rounded up, so that one wrong element shows
    cells = ["".join(map(str, row)) for row in shades.tolist()]
    return ErrorMap(name, list(mask.shape), len(matrix), matrix.shape[1], cells)
