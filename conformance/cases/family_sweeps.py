"""The sweeps over a family's forms. Each varies one thing, and lets the rest take turns.

The ids of released cases depend on every list and every key here. Add a sweep rather than change one.
"""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from conformance.cases.builder import Builder
from conformance.cases.sketch import Change, Sketch, pick
from conformance.cases.sweeper import (
    ELEMENT_PATTERNS,
    LENGTHS,
    LESSER_ELEMENT_PATTERNS,
    LESSER_ROW_PATTERNS,
    LONG_ROW,
    ROW_PATTERNS,
    UNLISTED_PROBES,
    Sketches,
    Sweeper,
    block_lengths,
)
from conformance.cases.views import VIEWS
from refops.interface import MAX_RANK, Family, Form, Sample, Shape, Values, argument_word, numpy_dtype
from specs.catalog import BASELINE, apis
from specs.model import Parameter

ROW_COUNTS = [1, 7, 8, 9, 16, 17, 33, 63, 64, 65, 255, 256, 257, 1025, 4097]
SHORT_ROW = 300  # shorter rows come nine to a case, and longer ones two
EMPTY_SHAPES = [(0,), (0, 3), (3, 0), (2, 0, 4), (2, 3, 0)]
BROADCAST_PAIRS: list[tuple[Shape, Shape]] = [
    ((5, 7), (1, 7)),
    ((5, 7), (5, 1)),
    ((5, 7), (7,)),
    ((5, 7), ()),
    ((5, 1), (1, 7)),
    ((65, 3), (1, 1)),
    ((3, 1, 4, 1), (2, 1, 5)),
    ((2, 1, 2, 1, 2, 1, 2, 1), (1, 3, 1, 2, 1, 2, 1, 3)),
]
BROADCAST_ROWS = 17  # of the cases that broadcast along or across long rows
MAX_DTYPE_MIXES = 100  # beyond this, the first tensor's dtype is only paired with each of the others'


def shape_of_rank(rank: int) -> Shape:
    """No two neighbours are equal, and one axis is 1."""
    return (11,) if rank == 1 else (3, 4, 2, 5, 1, 2, 3, 2, 1)[:rank]


class FamilySweeper(Sweeper):
    def __init__(self, builder: Builder, suite: str, family: Family) -> None:
        super().__init__(builder, suite)
        self.family = family
        self.main, self.others = self.group.main, self.group.others
        self.ranks = builder.first.ranks.get(self.product) or tuple(range(MAX_RANK + 1))
        self.attributes = self.open_attributes(self.sample(((2, 2), family.axes_at(2)[0])))
        self.defaults = self.default_attributes()

    def sweeps(self) -> list[Sketches]:
        # Refusals come early, so that valid calls follow them.
        sweeps = [self.by_mistake(), self.by_dtype(), self.by_rank(), self.by_length(), self.by_attribute()]
        sweeps.append(self.by_row_data() if self.family.reduces else self.by_element_data())
        sweeps += [self.by_view(), self.by_broadcast(), self.by_emptiness()]
        if self.suite == "full":
            sweeps.append(self.exhaustive())
        return sweeps

    def sample(self, form: Form, fit_rank: bool = False, shapes: dict[str, Shape] | None = None) -> Sample:
        """With `fit_rank`, axes of extent 1 are added or axes are merged to reach a rank that the spec allows."""
        name = "" if form[1] is None else f"axes={argument_word(form[1])}"
        shape, axes = self._fitted(form) if fit_rank else form
        arguments = {tensor.name: shape for tensor in self.builder.input_tensors}
        arguments |= self.family.arguments(self.spec, shape, axes)
        for parameter, own_shape in (shapes or {}).items():
            lowest_rank = min(self.spec.parameter(parameter).ranks.get(self.product, [0]))
            if lowest_rank > 1:  # where only rank 0 is ruled out, a scalar stays, to be refused
                own_shape = (1,) * (lowest_rank - len(own_shape)) + own_shape
            arguments[parameter] = own_shape
        return Sample(name, **arguments)

    def _fitted(self, form: Form) -> Form:
        shape = form[0]
        higher = [rank for rank in self.ranks if rank >= len(shape)]
        if higher:
            return self.family.with_more_axes(form, min(higher) - len(shape))
        highest = max(self.ranks)
        merged = len(shape) - highest + 1
        fewer_axes = (math.prod(shape[:merged]), *shape[merged:]) if highest else ()
        return fewer_axes, self.family.axes_at(highest)[0]

    def sketch(self, sweep: str, dtype: str, form: Form, **choices: Any) -> Sketch:
        sample = self.sample(form, True, choices.get("shapes"))
        sketch = Sketch(sweep, dtype, form[0], sample, **choices)
        return self.with_turns(sketch, self.attributes, form, choices)

    def plain(self, sweep: str, dtype: str, **choices: Any) -> Sketch:
        return self.sketch(sweep, dtype, self.first_form(5, 19), **choices)

    def plain_attributes(self) -> dict[str, Values]:
        return self.attributes

    def with_rows(self, sweep: str, dtype: str, rows: int, length: int, **choices: Any) -> Sketch:
        return self.sketch(sweep, dtype, self.family.matrix(rows, length), **choices)

    def matrices(self, sweep: str, dtype: str, rows: int, length: int, **choices: Any) -> Sketches:
        yield self.with_rows(sweep, dtype, self._rows_to_ask(rows, length), length, **choices)

    def _rows_to_ask(self, rows: int, length: int) -> int:
        """A family with a batch axis gives several rows for each that is asked for."""
        surplus = math.prod(self.family.matrix(rows, length)[0]) // (rows * length)
        return math.ceil(rows / max(1, surplus))

    def other_layouts(self, sweep: str, dtype: str, rows: int, length: int) -> Sketches:
        tensors = self.builder.input_tensors
        if self.family.reduces:
            for form in self.family.forms(self._rows_to_ask(rows, length), length)[1:2]:
                yield self.sketch(sweep, dtype, form, data=self.probe)
        elif len(tensors) > 1:  # a bias for each column, or a scale for each row
            for shape in ((length,), (BROADCAST_ROWS, 1)):
                yield self.sketch(sweep, dtype, ((BROADCAST_ROWS, length), None), shapes={tensors[-1].name: shape})

    def model_calls(self, dtypes: Callable[[int], Sequence[str]]) -> Sketches:
        for turn, form in enumerate(self.family.model_forms):
            for dtype in dtypes(turn):
                yield self.sketch("model", dtype, form)

    def first_form(self, rows: int, length: int) -> Form:
        return self.family.forms(rows, length)[0]

    def any_form(self, rows: int, length: int, *key: object) -> Form:
        return pick(self.family.forms(rows, length), rows, length, key)

    def by_dtype(self) -> Sketches:
        """For the released dtypes only: sweeps.py pairs up the rest."""
        if not self.group.released:
            return
        dtypes = self.group.dtypes
        options = {
            parameter.name: self.builder.listed(parameter)
            for parameter in self.free_dtype_parameters()
            if len(self.builder.listed(parameter)) > 1 and parameter is not self.builder.first
        }
        for dtype in dtypes:
            if math.prod(map(len, options.values())) * len(dtypes) <= MAX_DTYPE_MIXES:
                mixes = [dict(zip(options, mix, strict=True)) for mix in itertools.product(*options.values())]
                mixes.sort(key=lambda mix: set(mix.values()) != {dtype})
            else:
                mixes = [{}]
                mixes += [{name: other} for name, listed in options.items() for other in listed if other != dtype]
            few = len(dtypes) <= 4 and len(mixes) < 10
            for mix, mode in itertools.product(mixes, self.modes[:3] if few else [{}]):
                yield self.plain("dtype", dtype, dtypes=mix, attributes=mode)

    def by_rank(self) -> Sketches:
        for rank in self.ranks:
            choices = self.family.axes_at(rank) if rank <= MAX_RANK else []
            for axes in choices:
                if len(choices) <= 3 or rank <= 2:
                    dtypes = [*self.main, *self.others[rank % 3 :: 3]]
                else:
                    dtypes = self.group.take_turn(self.group.dtypes, rank, axes)
                for dtype in dtypes:
                    yield self.sketch("rank", dtype, (shape_of_rank(rank), axes))

    def by_length(self) -> Sketches:
        every_dtype = self.suite == "full" or self.spec.name in apis(BASELINE)
        for (turn, dtype), (position, length) in itertools.product(enumerate(self.main), enumerate(LENGTHS)):
            first, *further = self.family.forms(9 if length < SHORT_ROW else 2, length)
            own_turn = every_dtype or dtype in self.group.take_turn(self.main, length)
            if length < LONG_ROW or own_turn:
                yield self.sketch("length", dtype, first, data=self.probe)
            if length < LONG_ROW and own_turn and further and self.family.reduces:
                yield self.sketch("length", dtype, further[(position + turn) % len(further)], data=self.probe)
        for dtype in self.others:
            for length in block_lengths(dtype):
                yield self.sketch("length", dtype, self.first_form(3, length), data=self.probe)
        if self.family.reduces:
            for dtype, rows in itertools.product(self.main, ROW_COUNTS):
                yield self.sketch("kept", dtype, pick(self.family.forms(rows, 3)[:2], dtype, rows))

    def by_attribute(self) -> Sketches:
        rows = [(67, self.probe)]
        if self.family.reduces:
            rows = [(1, "normal"), (4, "normal"), (5, "constant"), *rows]
        for name, values in self.attributes.items():
            for value, dtype, (length, data) in itertools.product(values.all, [*self.main, *self.others[::3]], rows):
                form = self.any_form(6, length, value, dtype)
                yield self.sketch("attribute", dtype, form, data=data, attributes=self.defaults | {name: value})

    def by_element_data(self) -> Sketches:
        for dtype in self.group.dtypes:
            for data in ELEMENT_PATTERNS if dtype in self.main else LESSER_ELEMENT_PATTERNS:
                yield self.sketch("data", dtype, ((1031,), None), data=data)

    def by_row_data(self) -> Sketches:
        default, *further_modes = self.modes
        for dtype, data in itertools.product(self.main, ROW_PATTERNS):
            cancelling = data in ("constant", "offset", "ripple")
            for length in (3, 64, 257, 4097) if cancelling else (19,):
                yield self.sketch("data", dtype, self.first_form(8, length), data=data, attributes=default)
        for mode, data in itertools.product(further_modes, [*ROW_PATTERNS, "special"]):
            for dtype in self.main if data in ("special", "huge") else self.group.take_turn(self.main, mode, data):
                yield self.sketch("data", dtype, self.any_form(8, 37, mode, data), data=data, attributes=mode)
        for dtype, data in itertools.product(self.others, LESSER_ROW_PATTERNS):
            yield self.sketch("data", dtype, self.first_form(8, 3), data=data)

    def by_view(self) -> Sketches:
        shape, past_a_block, choices = (3, 4, 5), (3, 17, 35), self.family.axes_at(3)
        for kind in VIEWS:
            for name, dtype in itertools.product(self.viewable_tensors(kind), self.main):
                yield self.sketch("view", dtype, (shape, pick(choices[:3], kind, name, dtype)), views={name: kind})
            views = self.strided_tensors(kind)
            for dtype in self.others:
                yield self.sketch("view", dtype, (shape, choices[0]), views=views)
            for axes in choices:
                for dtype in self.group.take_turn(self.main, kind, axes):
                    yield self.sketch("view", dtype, (shape, axes), views=views)
            for mode in self.modes[:4]:
                form = past_a_block, pick(choices[:3], kind, mode)
                for dtype in self.group.take_turn(self.main, kind, mode):
                    yield self.sketch("view", dtype, form, views=views, attributes=mode)

    def by_broadcast(self) -> Sketches:
        tensors = self.builder.input_tensors
        if not self.family.broadcasts or len(tensors) < 2:
            return
        for (shape, other), mode, tensor in itertools.product(BROADCAST_PAIRS, self.modes, tensors):
            for dtype in self.group.take_turn([*self.main, *self.others[:2]], shape, other, mode, tensor.name):
                yield self.sketch("broadcast", dtype, (shape, None), shapes={tensor.name: other}, attributes=mode)

    def by_emptiness(self) -> Sketches:
        shapes = [shape for shape in EMPTY_SHAPES if len(shape) in self.ranks]
        for shape, mode in itertools.product(shapes or EMPTY_SHAPES, self.modes[:3]):
            for axes in self.family.axes_at(len(shape))[:2]:
                for dtype in self.group.take_turn(self.group.dtypes, shape, axes, mode):
                    yield self.sketch("empty", dtype, (shape, axes), attributes=mode)

    def by_mistake(self) -> Sketches:
        """Calls that differ from a valid one in one respect."""
        if not self.main:
            return
        shape, axes = (3, 4, 8), self.family.axes_at(3)[0]
        base = Sketch("change", self.main[0], shape, self.sample((shape, axes), True), attributes=self.defaults)
        for parameter in self.spec.parameters:
            yield from self.changed(base, parameter, self.changes(parameter) + self._misstated(parameter))
            yield from self._unlisted(base, parameter)
        for bad, resembled in self.family.bad_axes.items():
            name = next(iter(self.family.arguments(self.spec, shape, axes)))
            change = Change(name, argument_word(bad), lambda _, bad=bad: bad)  # type: ignore[misc]
            yield replace(base, sample=self.sample((shape, resembled), True), change=change)
        for rank in sorted({MAX_RANK + 1, *range(min(self.ranks))}):
            form = shape_of_rank(rank), self.family.axes_at(rank)[0]
            yield replace(base, sweep="rank", shape=form[0], sample=self.sample(form))

    def _misstated(self, parameter: Parameter) -> list[Change]:
        """For an attribute that restates the shape."""
        if parameter.is_tensor or parameter.name in self.attributes or parameter.ctype == "aclDataType":
            return []
        if self.family.bad_axes:
            return []
        return [Change(parameter.name, "larger", _larger), Change(parameter.name, "nothing", _nothing)]

    def _unlisted(self, base: Sketch, parameter: Parameter) -> Sketches:
        if not self.group.released or parameter not in self.free_dtype_parameters():
            return
        for dtype in UNLISTED_PROBES:
            if dtype in self.builder.listed(parameter):
                continue
            if parameter is self.builder.first:
                yield replace(base, sweep="unlisted", dtype=dtype)
            else:
                yield replace(base, sweep="unlisted", dtypes={parameter.name: dtype})

    def exhaustive(self) -> Sketches:
        every_pattern = 2**16
        form = self.first_form(every_pattern, 1) if self.family.reduces else ((every_pattern,), None)
        for dtype, mode in itertools.product(self.group.dtypes, self.modes):
            if numpy_dtype(dtype).itemsize == 2:
                yield self.sketch("patterns", dtype, form, data="patterns", attributes=mode)
        for dtype, (rows, length) in itertools.product(self.main, [(1, 2**20 + 1), (1025, 1023), (2**18 + 1, 4)]):
            for form in self.family.forms(rows, length)[:2]:
                yield self.sketch("large", dtype, form, data=self.probe)
        for dtype in self.main[-1:]:  # runs only if --max-elements allows it
            yield self.sketch("large", dtype, self.first_form(3, 17), views={self.builder.first.name: "far"})


def _larger(value: int | Shape) -> int | Shape:
    return value + 1 if isinstance(value, int) else (*value[:-1], value[-1] + 1)


def _nothing(value: int | Shape) -> int | Shape:
    return 0 if isinstance(value, int) else ()
