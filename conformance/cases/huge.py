"""The huge suite: tensors past 2^31 elements or 2^23 rows, of which sampled rows are judged.

A huge call is the same call as a small one but for its number of rows. So the rows picked from its inputs and
outputs make a small call, which the judge takes like any other. An API has no such case where its rows depend on
each other, as in a mean of everything.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from conformance.cases.case import Case
from conformance.cases.data import generate, generator
from conformance.cases.patterns import PERIODIC
from conformance.cases.sketch import Sketch
from conformance.cases.sweeper import Sweeper
from refops.interface import Array, Tensor, numpy_dtype, reference, review, widen

Arrays = Mapping[str, Array]
SWEEP = "huge"
EXTRA_ROWS = 9  # beyond the limit that a case passes
SHORT_ROW = 17
RANDOM_ROWS = 32
# The call that shows whether rows are independent: of this many rows, these are computed again on their own.
TRIAL_ROWS, TRIAL_PICKS = 7, [1, 4, 6]


class Limits(NamedTuple):
    offset: int = 2**31  # a signed 32-bit offset stops here, and an unsigned one at twice this
    rows: int = 2**23
    row_length: int = 4099  # of the cases that pass the offsets


LIMITS = Limits()


@dataclass(frozen=True)
class HugeCase:
    sweeper: Sweeper
    dtype: str
    rows: int
    length: int
    attributes: Mapping[str, object]

    def sketch(self, rows: int) -> Sketch | None:
        return self.sweeper.with_rows(SWEEP, self.dtype, rows, self.length, data=PERIODIC, attributes=self.attributes)

    def with_rows(self, rows: int) -> Case:
        sketch = self.sketch(rows)
        assert sketch
        return self.sweeper.builder.build(sketch)


@dataclass(frozen=True)
class SampledRows:
    """The small call that some rows of a large one make."""

    case: Case
    rows: Sequence[int]
    axes: Mapping[str, int]  # the axis of the rows, in each tensor that has one

    def of(self, arrays: Arrays) -> dict[str, Array]:
        """The small call's part of the large one's inputs or outputs."""
        picked = dict(arrays)
        for name in picked.keys() & self.axes.keys():
            picked[name] = arrays[name][(slice(None),) * self.axes[name] + (list(self.rows),)]
        return picked

    def index_in_large_call(self, name: str, index: Sequence[int]) -> list[int]:
        return [self.rows[place] if axis == self.axes.get(name) else place for axis, place in enumerate(index)]


def huge_cases(sweepers: Sequence[Sweeper]) -> list[HugeCase]:
    by_dtype = {dtype: sweeper for sweeper in reversed(sweepers) for dtype in sweeper.group.main}
    if not by_dtype:
        return []
    cases = []
    float32, float16 = (dtype if dtype in by_dtype else min(by_dtype) for dtype in ("float32", "float16"))
    if short := _independent_rows(by_dtype[float32], float32, SHORT_ROW):
        cases.append(replace(short, rows=LIMITS.rows + EXTRA_ROWS))
    if long := _independent_rows(by_dtype[float16], float16, LIMITS.row_length):
        trial = long.with_rows(TRIAL_ROWS)
        axes = _row_axes(trial, long.with_rows(len(TRIAL_PICKS)), TRIAL_ROWS, len(TRIAL_PICKS)) or {}
        row_size = max(trial.tensors[name].size for name in axes) // TRIAL_ROWS
        for elements in (LIMITS.offset, 2 * LIMITS.offset):
            cases.append(replace(long, rows=elements // row_size + EXTRA_ROWS))
    return [case for case in cases if case.sketch(case.rows)]


def _independent_rows(sweeper: Sweeper, dtype: str, length: int) -> HugeCase | None:
    """A small case, in the first mode that keeps its rows apart."""
    for mode in sweeper.modes:
        case = HugeCase(sweeper, dtype, TRIAL_ROWS, length, sweeper.default_attributes() | mode)
        if _rows_are_independent(case):
            return case
    return None


def _row_axes(large: Case, small: Case, large_rows: int, small_rows: int) -> dict[str, int] | None:
    """None if the number of rows changes some shape in another way than as the extent of one axis."""
    axes = {}
    for name, tensor in large.tensors.items():
        extents = list(zip(tensor.shape, small.tensors[name].shape, strict=True))
        differing = [pair for pair in extents if pair[0] != pair[1]]
        if differing == [(large_rows, small_rows)]:
            axes[name] = extents.index(differing[0])
        elif differing:
            return None
    return axes


def _rows_are_independent(huge: HugeCase) -> bool:
    """Whether the reference gives some rows the same results alone as among others."""
    if not huge.sketch(TRIAL_ROWS) or not huge.sketch(len(TRIAL_PICKS)):
        return False
    spec, product = huge.sweeper.spec, huge.sweeper.product
    among, alone = huge.with_rows(TRIAL_ROWS), huge.with_rows(len(TRIAL_PICKS))
    reviews = [review(spec, product, case.args) for case in (among, alone)]
    axes = _row_axes(among, alone, TRIAL_ROWS, len(TRIAL_PICKS))
    if axes is None or any(reviewed.expectation != "valid" for reviewed in reviews):
        return False
    sampled = SampledRows(alone, TRIAL_PICKS, axes)
    data = generate(among, reviews[0].plan, 0)
    outputs = reference(spec, among.args, reviews[0].accepted(), data)
    if not outputs.keys() <= axes.keys():
        return False
    expected = reference(spec, alone.args, reviews[1].accepted(), sampled.of(data))
    # A matrix product may round otherwise at another size, and rows that depend on each other differ by far more.
    return all(
        np.allclose(widen(values), widen(expected[name]), rtol=2**-6, atol=0, equal_nan=True)
        for name, values in sampled.of(outputs).items()
    )


def sample_rows(huge: HugeCase, case: Case, seed: int) -> SampledRows:
    """The first and the last rows, those where a count or an offset passes a limit, and some by chance."""
    trial = huge.with_rows(TRIAL_ROWS)
    axes = _row_axes(case, trial, huge.rows, TRIAL_ROWS)
    assert axes is not None
    centres = {0, huge.rows - 1, LIMITS.rows}
    for name, axis in axes.items():
        centres |= set(_rows_at_offset_limits(case.tensors[name], axis))
    around = {centre + step for centre in centres for step in (-1, 0, 1)}
    by_chance = (generator(seed, case.id, "rows").random(RANDOM_ROWS) * huge.rows).astype(np.int64).tolist()
    rows = sorted(row for row in around.union(by_chance) if 0 <= row < huge.rows)
    return SampledRows(huge.with_rows(len(rows)), rows, axes)


def _rows_at_offset_limits(tensor: Tensor, axis: int) -> Iterator[int]:
    for limit, unit in itertools.product((LIMITS.offset, 2 * LIMITS.offset), (1, numpy_dtype(tensor.dtype).itemsize)):
        if limit // unit < tensor.size:
            yield limit // unit // tensor.steps[axis] % tensor.shape[axis]
