"""The sweeps over an operator's own samples.

Whether a case exists depends only on its own sample, sizes, dtype and attribute values, never on how many others
there are, so adding one of these moves no id.
"""

import inspect
import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from conformance.cases.builder import Builder, sample_arguments
from conformance.cases.sketch import Sketch, one_in
from conformance.cases.sweeper import (
    ELEMENT_PATTERNS,
    LENGTHS,
    LESSER_ELEMENT_PATTERNS,
    LESSER_ROW_PATTERNS,
    LONG_ROW,
    ROW_PATTERNS,
    Sketches,
    Sweeper,
    block_lengths,
)
from conformance.cases.views import VIEWS
from refops.interface import HARD_VALUES, MAX_RANK, Sample, Shape, Tensor, Values, describe, is_fractal
from specs.errors import InputError

Sizes = Mapping[str, int]
MAX_ELEMENTS = 2**18  # of the inputs, in the sweeps that vary one size
MAX_CROSSED, MAX_CROSSED_IN_FULL = 2**22, 2**24  # the same, in the crossed sweeps
DATA_LENGTH = 257  # long enough for all pairs of special values to meet
LATER_SAMPLE_SHARE = 3  # a sample other than the first gets one length, or one pattern, in this many
CONVERSION_SHARE = 8  # a cast keeps one of those cases in this many


def shapes_of(described: Any) -> list[Shape]:
    """Of the tensors that one argument of a sample describes."""
    if described is None:
        return []
    if isinstance(described, list):
        return [shape for member in described for shape in shapes_of(member)]
    return [described.shape if isinstance(described, Tensor) else tuple(described)]


class SampleSweeper(Sweeper):
    def __init__(self, builder: Builder, suite: str) -> None:
        super().__init__(builder, suite)
        assert self.operator.samples
        self._samples = self.operator.samples
        self.defaults = {name: size.default for name, size in inspect.signature(self._samples).parameters.items()}
        if not all(isinstance(size, int) for size in self.defaults.values()):
            raise InputError(f"{self.spec.name}: every parameter of samples() needs a whole number as its default")
        self.size_values = dict(self.operator.size_values)
        if "rank" in self.defaults:
            self.size_values.setdefault("rank", builder.first.ranks.get(self.product, range(MAX_RANK + 1)))
        # The sizes that may be anything, the length of a row first.
        self.lengths = [name for name in self.defaults if name not in self.size_values]
        self.lengths.sort(key=lambda name: -self.defaults[name])
        self.max_crossed_elements = MAX_CROSSED_IN_FULL if suite == "full" else MAX_CROSSED
        self.usual = self.samples({})
        if not self.usual:
            raise InputError(f"{self.spec.name}: samples() gives no sample of a rank that the spec allows")
        if len({sample.name for sample in self.usual}) < len(self.usual):
            raise InputError(f"{self.spec.name}: two samples have the same name")

    def sweeps(self) -> list[Sketches]:
        # Refusals come early, so that valid calls follow them.
        sweeps = [self.by_mistake(), self.by_sample(), self.by_listed_size(), self.by_length(), self.by_attribute()]
        sweeps += [self.by_data(), self.by_view(), self.by_emptiness()]
        if self._converts():
            sweeps = [*map(self._thinned, sweeps), self.by_conversion()]
        if self.suite == "full":
            sweeps.append(self.exhaustive())
        return sweeps

    def samples(self, sizes: Sizes, max_elements: float = math.inf) -> list[Sample]:
        """Those whose ranks the spec allows. One that is made for another main dtype is left to that."""
        allowed = [sample for sample in self._samples(**sizes) if self._has_listed_ranks(sample)]
        own = [sample for sample in allowed if not self._is_for_another_dtype(sample)]
        return [sample for sample in own or allowed if self.elements(sample) <= max_elements]

    def _is_for_another_dtype(self, sample: Sample) -> bool:
        dtype = self.builder.own_dtypes(sample).get(self.builder.first.name)
        is_main = dtype in self.operator.main_dtypes and dtype in self.builder.listed(self.builder.first)
        return is_main and dtype not in self.group.dtypes and not self.group.released

    def _input_shapes(self, sample: Sample) -> dict[str, list[Shape]]:
        given, first = sample_arguments(self.spec, sample), self.builder.first.name
        if first not in given:
            raise InputError(f"{self.spec.name}: the sample {sample.name!r} must give the shape of {first}")
        names = [first, *(tensor.name for tensor in self.builder.input_tensors)]
        return {name: shapes_of(given.get(name, given[first])) for name in names}

    def _has_listed_ranks(self, sample: Sample) -> bool:
        for name, shapes in self._input_shapes(sample).items():
            ranks = self.spec.parameter(name).ranks.get(self.product, range(MAX_RANK + 1))
            if any(len(shape) not in ranks for shape in shapes):
                return False
        return True

    def elements(self, sample: Sample) -> int:
        """Of the largest input."""
        return max(sum(map(math.prod, shapes)) for shapes in self._input_shapes(sample).values())

    def sketch(self, sweep: str, dtype: str, sample: Sample, sizes: Sizes, **choices: Any) -> Sketch:
        shape = next(iter(self._input_shapes(sample)[self.builder.first.name]), ())
        changed = {name: size for name, size in sizes.items() if size != self.defaults[name]}
        sketch = Sketch(sweep, dtype, shape, sample, changed, resembles=self.usual[0], **choices)
        return self.with_turns(sketch, self.open_attributes(sample), (sample.name, changed), choices)

    def plain(self, sweep: str, dtype: str, **choices: Any) -> Sketch:
        return self.sketch(sweep, dtype, self.usual[0], {}, **choices)

    def _first_passing(self, name: str) -> list[Sample]:
        """The first sample in which a parameter is no null pointer, if there is one."""
        return [sample for sample in self.usual if self.group.released or name not in self.builder.nulls(sample)][:1]

    def with_dtype(self, dtype: str, name: str, other: str) -> Sketches:
        for sample in self._first_passing(name):
            yield self.sketch("dtype", dtype, sample, {}, dtypes={name: other})

    def in_combination(self, dtype: str, row: Mapping[str, str]) -> Sketches:
        """Each sample whose own dtypes agree with the row, or else the first."""
        wanted = {self.builder.first.name: dtype, **row}
        agreeing = [sample for sample in self.usual if self.builder.agrees(sample, wanted)]
        for sample in agreeing or self.usual[:1]:
            passed = {name: own for name, own in row.items() if name not in self.builder.nulls(sample)}
            yield self.sketch("combination", dtype, sample, {}, dtypes=passed)

    def plain_attributes(self) -> dict[str, Values]:
        return self.open_attributes(self.usual[0])

    def model_calls(self, dtypes: Callable[[int], Sequence[str]]) -> Sketches:
        for turn, sizes in enumerate(self.operator.model_sizes):
            for dtype, sample in itertools.product(dtypes(turn), self.samples(sizes)[:1]):
                yield self.sketch("model", dtype, sample, sizes)

    def _matrix_sizes(self, rows: int, length: int) -> Sizes:
        """The rows are the first size that is not their length."""
        others = [name for name in self.defaults if name in self.lengths[1:]]
        if not others:
            return self.row_of(rows * length)
        return {others[0]: rows, **self.row_of(length)}

    def with_rows(self, sweep: str, dtype: str, rows: int, length: int, **choices: Any) -> Sketch | None:
        sizes = self._matrix_sizes(rows, length)
        for sample in self.samples(sizes):
            if sample.name == self.usual[0].name:
                return self.sketch(sweep, dtype, sample, sizes, **choices)
        return None

    def matrices(self, sweep: str, dtype: str, rows: int, length: int, **choices: Any) -> Sketches:
        sketch = self.with_rows(sweep, dtype, rows, length, **choices)
        if sketch and self.elements(sketch.sample) <= self.max_crossed_elements:
            yield sketch

    def other_layouts(self, sweep: str, dtype: str, rows: int, length: int) -> Sketches:
        sizes = self._matrix_sizes(rows, length)
        for sample in self.some(self.samples(sizes, self.max_crossed_elements), sweep, dtype):
            if sample.name != self.usual[0].name:
                yield self.sketch(sweep, dtype, sample, sizes, data=self.probe)

    def row_of(self, length: int) -> Sizes:
        return dict.fromkeys(self.lengths[:1], length)

    def some(self, samples: Sequence[Sample], *key: object) -> list[Sample]:
        """The first sample, and a share of the later ones."""
        return [
            sample
            for sample in samples
            if sample.name == self.usual[0].name or self.suite == "full" or one_in(LATER_SAMPLE_SHARE, sample.name, key)
        ]

    def by_mistake(self) -> Sketches:
        for dtype in self.group.main:
            for parameter in self.spec.parameters:
                for sample in self._first_passing(parameter.name):
                    base = self.sketch("change", dtype, sample, {})
                    yield from self.changed(base, parameter, self.changes(parameter))

    def by_sample(self) -> Sketches:
        for dtype, sample in itertools.product(self.group.dtypes, self.usual):
            yield self.sketch("sample", dtype, sample, {})

    def by_listed_size(self) -> Sketches:
        for name, values in self.size_values.items():
            for size in values:
                for sample in self.samples({name: size}):
                    for dtype in self.group.take_turn(self.group.dtypes, name, size, sample.name):
                        yield self.sketch("rank" if name == "rank" else "size", dtype, sample, {name: size})

    def by_length(self) -> Sketches:
        for dtype, name in itertools.product(self.group.main, self.lengths):
            for length in LENGTHS:
                if length > LONG_ROW and name != self.lengths[0] and self.suite != "full":
                    continue
                for sample in self.some(self.samples({name: length}, MAX_ELEMENTS), dtype, name, length):
                    yield self.sketch("length", dtype, sample, {name: length}, data=self.probe)
        for dtype in self.group.others:
            for sizes in map(self.row_of, block_lengths(dtype)):
                for sample in self.some(self.samples(sizes, MAX_ELEMENTS), dtype, sizes):
                    yield self.sketch("length", dtype, sample, sizes, data=self.probe)

    def by_attribute(self) -> Sketches:
        for sample in self.usual:
            attributes = self.open_attributes(sample)
            defaults = {name: values.default for name, values in attributes.items()}
            for name, values in attributes.items():
                for value in values.all:
                    for dtype in self.group.take_turn(self.group.dtypes, sample.name, name, value):
                        chosen = defaults | {name: value}
                        yield self.sketch("attribute", dtype, sample, {}, data=self.probe, attributes=chosen)

    def by_data(self) -> Sketches:
        sizes = self.row_of(DATA_LENGTH)
        samples = self.samples(sizes, MAX_ELEMENTS)
        if not samples:
            sizes, samples = {}, self.usual
        patterns: Sequence[str]
        for dtype in self.group.dtypes:
            if dtype in self.group.main:
                patterns = (*ROW_PATTERNS, "special") if self.operator.reduces else ELEMENT_PATTERNS
            else:
                patterns = LESSER_ROW_PATTERNS if self.operator.reduces else LESSER_ELEMENT_PATTERNS
            for data in patterns:
                for sample in self.some(samples, dtype, data):
                    yield self.sketch("data", dtype, sample, sizes, data=data)

    def by_view(self) -> Sketches:
        for kind in VIEWS:
            for dtype, name in itertools.product(self.group.main, self.viewable_tensors(kind)):
                for sample in self._first_passing(name):
                    if self._can_be_viewed(sample, name, kind):
                        yield self.sketch("view", dtype, sample, {}, views={name: kind})
            for sample in self.usual:
                views = {name: kind for name in self.strided_tensors(kind) if self._can_be_viewed(sample, name, kind)}
                for dtype in self.group.take_turn(self.group.dtypes, kind, sample.name):
                    yield self.sketch("view", dtype, sample, {}, views=views)

    def _can_be_viewed(self, sample: Sample, name: str, kind: str) -> bool:
        """Fractals can be transposed, and no more."""
        given = sample_arguments(self.spec, sample).get(name)
        members = given if isinstance(given, list) else [given]
        return kind == "transposed" or not any(isinstance(member, Tensor) and is_fractal(member) for member in members)

    def by_emptiness(self) -> Sketches:
        for name in self.lengths:
            for sample in self.samples({name: 0}):
                for dtype in self.group.take_turn(self.group.dtypes, name, sample.name):
                    yield self.sketch("empty", dtype, sample, {name: 0})

    def _converts(self) -> bool:
        """Whether the operator is a cast, with a sample for each dtype that it converts to."""
        ctypes = [parameter.ctype for parameter in self.spec.inputs]
        return ctypes == ["aclTensor*", "aclDataType"] and not self.operator.reduces

    def _thinned(self, sweep: Sketches) -> Sketches:
        """A cast has hundreds of pairs of dtypes, too many for each to get every length and view."""
        for sketch in sweep:
            always_kept = sketch.sweep == "sample" or sketch.sample.name == self.usual[0].name
            has_turn = self.suite == "full" or one_in(CONVERSION_SHARE, sketch.id(""))
            if always_kept or (has_turn and self._has_listed_target(sketch.sample)):
                yield sketch

    def _has_listed_target(self, sample: Sample) -> bool:
        return sample.arguments.get(self.spec.inputs[1].name) in self.builder.listed(self.spec.outputs[0])

    def by_conversion(self) -> Sketches:
        """Each pair of dtypes has a kernel of its own, so each gets every pattern, or else the hard values."""
        for dtype in self.group.dtypes:
            bits = describe(dtype).bits
            sizes = self.row_of(2**bits if bits <= 16 else HARD_VALUES)
            for sample in filter(self._has_listed_target, self.samples(sizes)):
                yield self.sketch("conversion", dtype, sample, sizes, data="patterns")

    def exhaustive(self) -> Sketches:
        for dtype, mode in itertools.product(self.group.dtypes, self.modes):
            if describe(dtype).bits <= 16:
                rows, length = (2**16, 1) if self.operator.reduces else (1, 2**16)
                yield from self.matrices("patterns", dtype, rows, length, data="patterns", attributes=mode)

    def smaller(self, sketch: Sketch) -> Sketches:
        """The same sketch with one size reduced, the boldest step first."""
        sizes = self.defaults | dict(sketch.sizes)
        for name in sorted(sizes, key=lambda name: -sizes[name]):
            old = sizes[name]
            steps = self.size_values.get(name, (1, old // 2, old - old // 4, old - 64, old - 8, old - 1))
            for size in sorted({step for step in steps if 0 < step < old}):
                for sample in self.samples(sizes | {name: size}):
                    if sample.name == sketch.sample.name:
                        resized = self.sketch(sketch.sweep, sketch.dtype, sample, sizes | {name: size})
                        yield replace(sketch, shape=resized.shape, sample=sample, sizes=resized.sizes)
