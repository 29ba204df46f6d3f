"""The sweeps that give each setting of an operator the data or the length that it needs to go wrong.

The other sweeps try a rare setting only on a short row of ordinary values.
"""

import itertools

from conformance.cases.sample_sweeps import MAX_ELEMENTS, SampleSweeper
from conformance.cases.sweeper import WIDE_INTEGERS, Sketches, Sweeper

FLOAT32_INTEGERS = 2**24  # float32 has every integer up to this
LONG_ROW = 16385  # past two buffers
SPLIT_ROW = 8193  # past one


class SettingSweeps:
    def __init__(self, sweeper: Sweeper) -> None:
        self.sweeper, self.group = sweeper, sweeper.group

    def sweeps(self) -> list[Sketches]:
        sweeps = [self.by_magnitude(), self.by_wide_integer()]
        if isinstance(self.sweeper, SampleSweeper):
            sweeps += [_by_long_size(self.sweeper), _by_long_mode(self.sweeper), _by_long_mask(self.sweeper)]
        return sweeps

    def by_magnitude(self) -> Sketches:
        """Where an attribute moves the joint of a piecewise function, only some magnitudes show it."""
        if self.sweeper.operator.reduces or "float32" not in self.group.main:
            return
        defaults = self.sweeper.default_attributes()
        for name, values in self.sweeper.plain_attributes().items():
            for value in values.all:
                if isinstance(value, float):
                    chosen = defaults | {name: value}
                    yield from self.sweeper.matrices(
                        "attribute", "float32", 4, 257, data="magnitudes", attributes=chosen
                    )

    def by_wide_integer(self) -> Sketches:
        """A scalar that float32 lacks meets the dtypes that have it. So does the next odd one, which rounds up."""
        defaults = self.sweeper.default_attributes()
        dtypes = [dtype for dtype in self.group.dtypes if dtype in WIDE_INTEGERS]
        for name, values in self.sweeper.plain_attributes().items():
            if self.sweeper.spec.parameter(name).ctype != "aclScalar*":
                continue
            wide = [value for value in values.all if isinstance(value, int) and FLOAT32_INTEGERS < value < 2**62]
            for value, step, dtype in itertools.product(wide, (0, 2), dtypes):
                yield self.sweeper.plain("attribute", dtype, attributes=defaults | {name: value + step})


def _by_long_size(sweeper: SampleSweeper) -> Sketches:
    """Each listed size, such as the k of a top-k, on a row that is searched in several tiles."""
    if not (sweeper.operator.reduces and sweeper.gives_indices()):
        return
    defaults = sweeper.default_attributes()
    for name, values in sweeper.operator.size_values.items():
        for size, dtype in itertools.product(values, sweeper.group.main):
            sizes = {**sweeper.row_of(LONG_ROW), name: size}
            for sample in sweeper.samples(sizes, MAX_ELEMENTS)[:1]:
                yield sweeper.sketch("long", dtype, sample, sizes, data="ramps", attributes=defaults)


def _by_long_mode(sweeper: SampleSweeper) -> Sketches:
    """Each sample at length, with each switch turned from its default."""
    sizes = sweeper.row_of(LONG_ROW)
    for sample in sweeper.samples(sizes, MAX_ELEMENTS):
        attributes = sweeper.open_attributes(sample)
        defaults = {name: values.default for name, values in attributes.items()}
        for name, values in attributes.items():
            switched = [mode for mode in values.later_modes if isinstance(mode, bool)]
            for mode, dtype in itertools.product(switched, sweeper.group.main):
                chosen = defaults | {name: mode}
                yield sweeper.sketch("attribute", dtype, sample, sizes, data=sweeper.probe, attributes=chosen)


def _by_long_mask(sweeper: SampleSweeper) -> Sketches:
    """Each output on its own, at length: the kernel for long rows reads the flags for itself."""
    sizes, defaults = sweeper.row_of(SPLIT_ROW), sweeper.default_attributes()
    for name, values in sweeper.plain_attributes().items():
        if sweeper.spec.parameter(name).ctype != "aclBoolArray*":
            continue
        for mask, sample in itertools.product(values.all, sweeper.samples(sizes, MAX_ELEMENTS)[:1]):
            if sum(mask) == 1:
                for dtype in sweeper.group.take_turn(sweeper.group.main, name, mask):
                    chosen = defaults | {name: mask}
                    yield sweeper.sketch("attribute", dtype, sample, sizes, data=sweeper.probe, attributes=chosen)
