"""The sweeps that vary two things at once, at the sizes and values of real models.

A kernel picks its path by the number of rows, their length and the dtype together, so a fault may need all three.
"""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

from conformance.cases.settings import SettingSweeps
from conformance.cases.sweeper import Sketches, Sweeper
from refops.interface import COMPLEX, HALVES, NUMERIC

Matrix = tuple[int, int]  # rows, and their length

# More rows than a chip has cores, each longer than a core's buffer takes at once: in whole tiles, and not.
MANY_LONG_ROWS = [(65, 12289), (65, 24576), (129, 7168), (259, 2051)]
MANY_LONG_ELEMENTWISE = [(65, 4099), (65, 8192)]
MANY_LONG_IN_FULL = [(65, 65536), (65, 100003), (257, 8192), (1031, 4096)]
ACROSS_ROWS = (65, 4099)  # for a reduced axis that is not the last
WHOLE_TILES = [5120, 8192, 12288, 16384]
PART_TILES = [5000, 8193]
LONG_PART_TILE = (2, 32771)
LONG_WHOLE_TILES = [32768, 65536]
TILES_IN_FULL = [6144, 8191, 10007, 20480, 49152, 98304, 131072, 262144]
HIDDEN_SIZES = [4096, 5120, 7168, 8192]
VOCABULARIES = [(2, 32000), (1, 151936)]
MASKED = [(4, 4096), (4, 12289)]
FAR_NEGATIVE = [(2, 4099), (2, 16384)]
OUTLIERS = [(8, 64), (4, 4096)]
SPECIAL_ROWS = [(8, 131)]
PAST_16_BIT_INDICES = [(2, 70001)]
PAST_A_BUFFER = [(4, 12289)]
EXACTLY_SUMMABLE = [(2, 4099), (1, 65537)]
EXACTLY_SUMMABLE_IN_FLOAT32 = [(2, 32771)]  # a single row takes a path of its own
EXACTLY_SUMMABLE_IN_FULL = [(1, 2**18), (1, 2**20 + 1)]
PAST_FLOAT16 = ("big-squares", "big-sums", "small-squares", "few-big-squares")
PAST_FLOAT16_ROWS = [(8, 3), (4, 1024)]
SUBNORMAL_ROWS = [(4, 64)]
# Enough independent results for the mean of their rounding errors to show a cast that truncates.
VARIED_ROWS, VARIED_VALUES = (768, 17), (8, 1024)
# For integers and float64: below, at and past a vector, a repeat, a tile and a buffer.
LENGTH_CLASSES = [1, 2, 3, 63, 64, 65, 255, 256, 257, 1024, 2049, 4096, 4097, 8192, 16385]
LESSER_MANY_ROWS = (65, 513)
SHORT_ELEMENTWISE = (1, 1031)


class CrossedSweeps:
    def __init__(self, sweeper: Sweeper) -> None:
        self.sweeper, self.group = sweeper, sweeper.group
        self.full = sweeper.suite == "full"
        self.reduces = sweeper.operator.reduces
        self.lesser = [dtype for dtype in self.group.others if dtype in NUMERIC and dtype not in COMPLEX]

    def sweeps(self) -> list[Sketches]:
        sweeps = [self.by_rounding(), self.by_range(), self.by_lesser_dtype(), self.by_tile(), self.by_model()]
        if self.reduces:
            sweeps.append(self.by_long_row_data())
        return [*sweeps, self.by_many_long_rows(), *SettingSweeps(self.sweeper).sweeps()]

    def large_turn(self, turn: int) -> Sequence[str]:
        """In the standard suite a large case has one main dtype. Which one does not depend on what else is listed."""
        main = self.group.main
        if self.full or not main:
            return main
        pool = main if self.group.released else self.sweeper.operator.main_dtypes
        return [dtype for dtype in main if dtype not in pool or dtype == pool[turn % len(pool)]]

    def cross(self, sweep: str, dtypes: Iterable[str], matrices: Iterable[Matrix], **choices: Any) -> Sketches:
        for dtype, (rows, length) in itertools.product(dtypes, matrices):
            yield from self.sweeper.matrices(sweep, dtype, rows, length, **choices)

    def cross_in_turn(self, sweep: str, matrices: Iterable[Matrix], **choices: Any) -> Sketches:
        for turn, matrix in enumerate(matrices):
            yield from self.cross(sweep, self.large_turn(turn), [matrix], **choices)

    def by_many_long_rows(self) -> Sketches:
        matrices = MANY_LONG_ROWS if self.reduces else MANY_LONG_ELEMENTWISE
        if self.full:
            matrices = matrices + MANY_LONG_IN_FULL
        yield from self.cross_in_turn("crossed", matrices, data=self.sweeper.probe)
        for dtype in self.large_turn(2):
            yield from self.sweeper.other_layouts("crossed", dtype, *ACROSS_ROWS)

    def by_tile(self) -> Sketches:
        rows, probe = 2 if self.reduces else 1, self.sweeper.probe
        yield from self.cross("tile", self.group.main, [(rows, n) for n in WHOLE_TILES + PART_TILES], data=probe)
        longest = LONG_WHOLE_TILES + TILES_IN_FULL if self.full else LONG_WHOLE_TILES
        yield from self.cross_in_turn("tile", [(rows, n) for n in longest], data=probe)

    def by_model(self) -> Sketches:
        if self.reduces:
            default = self.sweeper.modes[0]
            yield from self.cross("model", self.group.main, [(3, n) for n in HIDDEN_SIZES], attributes=default)
            yield from self.cross("model", self.group.main, VOCABULARIES[:1], attributes=default)
            yield from self.cross_in_turn("model", VOCABULARIES[1:], attributes=default)
        else:
            yield from self.cross_in_turn("model", [(1, n) for n in HIDDEN_SIZES])
        yield from self.sweeper.model_calls(self.large_turn)

    def by_long_row_data(self) -> Sketches:
        main, default = self.group.main, self.sweeper.modes[0]
        if self.sweeper.operator.takes_masks:
            yield from self.cross("long", main, MASKED, data="masked", attributes=default)
        yield from self.cross("long", main, FAR_NEGATIVE, data="far-negative", attributes=default)
        for data in ("nan", "inf", "offset", "outliers"):
            yield from self.cross("long", main, PAST_A_BUFFER, data=data, attributes=default)
        yield from self.cross("long", main, [LONG_PART_TILE], data="first-and-last", attributes=default)
        yield from self.cross("long", main, SPECIAL_ROWS, data="special-rows", attributes=default)
        if self.sweeper.gives_indices():
            yield from self.cross("long", main, PAST_16_BIT_INDICES, data="ramps", attributes=default)
        summable = EXACTLY_SUMMABLE + EXACTLY_SUMMABLE_IN_FULL if self.full else EXACTLY_SUMMABLE
        yield from self.cross("long", main, summable, data="small-integers", attributes=default)
        float32 = [dtype for dtype in main if dtype == "float32"]
        yield from self.cross("long", float32, EXACTLY_SUMMABLE_IN_FLOAT32, data="small-integers", attributes=default)

    def by_range(self) -> Sketches:
        """Values at which a step of the formula, done in 16 bits or done naively, goes wrong."""
        main = self.group.main
        float16 = [dtype for dtype in main if dtype == "float16"]
        for mode in self.sweeper.modes:
            for data in PAST_FLOAT16:
                matrices = PAST_FLOAT16_ROWS if self.reduces else [SHORT_ELEMENTWISE]
                yield from self.cross("range", float16, matrices, data=data, attributes=mode)
        default = self.sweeper.modes[0]
        yield from self.cross("range", main, OUTLIERS, data="outliers", attributes=default)
        if self.reduces:  # only an elementwise operator may flush these
            yield from self.cross("range", float16, SUBNORMAL_ROWS, data="subnormal", attributes=default)
        else:
            floats = [*main, *(dtype for dtype in self.lesser if dtype == "float64")]
            yield from self.cross("range", floats, [SHORT_ELEMENTWISE], data="near-zero")

    def by_rounding(self) -> Sketches:
        halves = [dtype for dtype in self.group.main if dtype in HALVES]
        matrix = VARIED_ROWS if self.reduces else VARIED_VALUES
        for mode in self.sweeper.modes:
            yield from self.cross("rounding", halves, [matrix], data="scales", attributes=mode)

    def by_lesser_dtype(self) -> Sketches:
        probe = self.sweeper.probe
        for length in LENGTH_CLASSES:
            rows = 2 if self.reduces and length <= 4097 else 1
            yield from self.cross("class", self.lesser, [(rows, length)], data=probe)
        if self.reduces or self.full:
            yield from self.cross("class", self.lesser, [LESSER_MANY_ROWS], data=probe)
        if self.full:
            yield from self.cross("class", self.lesser, [(2, 65537), ACROSS_ROWS], data=probe)
        yield from self.cross("class", self.lesser, [(8, 3), (8, 67)], data="extremes")
        yield from self.cross("class", self.lesser, [(2, 515)], data="wide")
        if self.reduces:
            yield from self.cross("class", self.lesser, [(2, 4097)], data="long-sums")
