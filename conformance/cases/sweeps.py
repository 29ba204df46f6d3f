"""The generated suites. Each sweep varies one thing, and lets the rest take turns."""

import itertools
import math
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from conformance.cases.case import Entry
from conformance.cases.families import Form, corners, modes
from conformance.cases.sketch import VIEWS, Builder, Sketch, pick
from refops.arguments import Shape
from refops.dtypes import HALVES, numpy_dtype
from specs.catalog import BASELINE, apis
from specs.model import Spec

SUITES = ("smoke", "standard", "full")
Sketches = Iterator[Sketch]

LENGTHS = [
    1,
    2,
    3,
    *(2**k + d for k in (3, 4, 5, 6, 8, 10, 12) for d in (-1, 0, 1)),
    127,
    128,
    129,
    513,
    2049,
    16385,
    65537,
]
KEPT = [1, 7, 8, 9, 16, 17, 33, 63, 64, 65, 255, 256, 257, 1025, 4097]
UNLISTED = ("int8", "int32", "int64", "uint8", "uint16", "bool", "bfloat16", "float64", "complex64")
REDUCTION_DATA = (
    "constant offset ripple close large huge tiny sparse zeros negative dips pits nan inf minus-inf both-infs"
)
ELEMENT_DATA = "special wide offset close large huge tiny sparse"


def _shape_of_rank(rank: int) -> Shape:
    """No two neighbours are equal, and one axis is 1."""
    return (3, 4, 2, 5, 1, 2, 3, 2, 1)[:rank] if rank != 1 else (11,)


class Sweeps(Builder):
    def __init__(self, spec: Spec, product: str, suite: str) -> None:
        super().__init__(spec, product)
        self.dtypes = self.listed(self.inputs[0])
        self.floats = [each for each in self.dtypes if each in ("float32", *HALVES)] or self.dtypes[:1]
        self.others = [each for each in self.dtypes if each not in self.floats]
        self.ranks = self.inputs[0].ranks.get(product) or tuple(range(9))
        # Whether the longest rows and the further forms get every dtype, or one each.
        self.every_dtype = suite == "full" or spec.name in apis(BASELINE)
        self.probe = "spikes" if self.family.reduces else "normal"

    def sketch(self, sweep: str, dtype: str, form: Form, **choices: Any) -> Sketch:
        """The attributes that the sweep does not fix take turns."""
        key = sweep, dtype, form, choices
        turns = {each.name: pick(modes(each), each.name, key) for each in self.attributes}
        attributes = turns | choices.pop("attributes", {})
        if choices.get("data") == "spikes" and any(
            isinstance(each, float) and each < 0 for each in attributes.values()
        ):
            choices["data"] = "dips"  # under a negative order the smallest elements count
        elif choices.get("data") == "spikes" and pick((0, 0, 1), key):
            choices["data"] = "pits"
        return Sketch(sweep, dtype, *form, attributes=attributes, **choices)

    def form(self, kept: int, length: int, *key: object) -> Form:
        return pick(self.family.forms(kept, length), kept, length, key)

    def each_mode(self) -> list[dict[str, Any]]:
        """The settings of the attribute that has the most modes."""
        widest = max(self.attributes, key=lambda each: len(modes(each)), default=None)
        return [{widest.name: value} for value in modes(widest)] if widest else [{}]

    def dtype_mixes(self) -> Sketches:
        free = [
            each for each in self.spec.parameters if each.dtypes and each.ctype != "aclIntArray*" and not each.same_as
        ]
        options = {
            each.name: self.listed(each) for each in free if len(self.listed(each)) > 1 and each is not self.inputs[0]
        }
        for dtype in self.dtypes:
            if math.prod(map(len, options.values())) * len(self.dtypes) <= 100:
                mixes = [dict(zip(options, mix, strict=True)) for mix in itertools.product(*options.values())]
                mixes.sort(key=lambda mix: set(mix.values()) != {dtype})
            else:  # too many: pair the first tensor with each of the others
                mixes = [{}, *({name: other} for name, listed in options.items() for other in listed if other != dtype)]
            for mix in mixes:
                for mode in self.each_mode()[:3] if len(self.dtypes) <= 4 and len(mixes) < 10 else [{}]:
                    yield self.sketch("dtype", dtype, self.family.forms(5, 19)[0], dtypes=mix, attributes=mode)

    def by_rank(self) -> Sketches:
        for rank in self.ranks:
            shape = _shape_of_rank(rank)
            for axes in self.family.axes(rank) if rank <= 8 else ():
                few = len(self.family.axes(rank)) <= 3 or rank <= 2
                for dtype in [*self.floats, *self.others[rank % 3 :: 3]] if few else [pick(self.dtypes, rank, axes)]:
                    yield self.sketch("rank", dtype, (shape, axes))

    def by_length(self) -> Sketches:
        for (turn, dtype), (position, length) in itertools.product(enumerate(self.floats), enumerate(LENGTHS)):
            first, *others = self.family.forms(9 if length < 300 else 2, length)
            own_turn = self.every_dtype or dtype == pick(self.floats, length)
            if length < 5000 or own_turn:
                yield self.sketch("length", dtype, first, data=self.probe)
            if length < 5000 and own_turn and others and self.family.reduces:
                yield self.sketch("length", dtype, others[(position + turn) % len(others)], data=self.probe)
        for dtype in self.others:
            block = 32 // numpy_dtype(dtype).itemsize
            for length in (block - 1, block, block + 1, 8 * block + 1, 1023):
                yield self.sketch("length", dtype, self.family.forms(3, length)[0], data=self.probe)
        for dtype, kept in itertools.product(self.floats, KEPT) if self.family.reduces else ():
            yield self.sketch("kept", dtype, pick(self.family.forms(kept, 3)[:2], dtype, kept))

    def by_attribute(self) -> Sketches:
        defaults = {each.name: corners(each)[0] for each in self.attributes}
        for parameter in self.attributes:
            for value, dtype in itertools.product(corners(parameter), [*self.floats, *self.others[::3]]):
                for length, data in ((1, "normal"), (4, "normal"), (5, "constant"), (67, self.probe)):
                    if self.family.reduces or length == 67:
                        form, chosen = self.form(6, length, value, dtype), defaults | {parameter.name: value}
                        yield self.sketch("attribute", dtype, form, data=data, attributes=chosen)

    def by_data(self) -> Sketches:
        if not self.family.reduces:
            for dtype, data in itertools.product(self.dtypes, ELEMENT_DATA.split()):
                if dtype in self.floats or data in ("special", "wide", "offset"):
                    yield self.sketch("data", dtype, ((1031,), None), data=data)
            return
        default = self.each_mode()[0]
        for dtype, data in itertools.product(self.floats, REDUCTION_DATA.split()):
            lengths = (3, 64, 257, 4097) if data in ("constant", "offset", "ripple") else (19,)
            for length in lengths:
                yield self.sketch("data", dtype, self.family.forms(8, length)[0], data=data, attributes=default)
        for mode, data in itertools.product(self.each_mode()[1:], [*REDUCTION_DATA.split(), "special"]):
            for dtype in self.floats if data in ("special", "huge") else [pick(self.floats, mode, data)]:
                yield self.sketch("data", dtype, self.form(8, 37, mode, data), data=data, attributes=mode)
        for dtype, data in itertools.product(self.others, ("offset", "wide", "negative", "nan")):
            yield self.sketch("data", dtype, self.family.forms(8, 3)[0], data=data)

    def by_view(self) -> Sketches:
        shape, names = (3, 4, 5), [each.name for each in self.spec.tensors]
        written, choices = {each.name for each in self.spec.outputs}, self.family.axes(3)
        for kind in VIEWS:
            allowed = [name for name in names if kind != "repeated" or name not in written]
            for name, dtype in itertools.product(allowed, self.floats):
                yield self.sketch("view", dtype, (shape, pick(choices[:3], kind, name, dtype)), views={name: kind})
            views = {name: kind for name in allowed if self.spec.parameter(name).noncontiguous.get(self.product)}
            for dtype in self.others:
                yield self.sketch("view", dtype, (shape, choices[0]), views=views)
            for axes in choices:
                yield self.sketch("view", pick(self.floats, kind, axes), (shape, axes), views=views)
            for mode in self.each_mode()[:4]:  # and past the size of a block
                form = (3, 17, 35), pick(choices[:3], kind, mode)
                yield self.sketch("view", pick(self.floats, kind, mode), form, views=views, attributes=mode)

    def by_broadcast(self) -> Sketches:
        pairs = [((5, 7), (1, 7)), ((5, 7), (5, 1)), ((5, 7), (7,)), ((5, 7), ()), ((5, 1), (1, 7)), ((65, 3), (1, 1)),
                 ((3, 1, 4, 1), (2, 1, 5)), ((2, 1, 2, 1, 2, 1, 2, 1), (1, 3, 1, 2, 1, 2, 1, 3))]  # fmt: skip
        for (one, other), mode, parameter in itertools.product(pairs, self.each_mode(), self.inputs):
            if self.family.broadcasts and len(self.inputs) > 1:
                dtype = pick(self.floats + self.others[:2], one, other, mode, parameter.name)
                yield self.sketch("broadcast", dtype, (one, None), shapes={parameter.name: other}, attributes=mode)

    def by_emptiness(self) -> Sketches:
        for shape, mode in itertools.product([(0,), (0, 3), (3, 0), (2, 0, 4), (2, 3, 0)], self.each_mode()[:3]):
            for axes in self.family.axes(len(shape))[:2] if len(shape) in self.ranks else ():
                yield self.sketch("empty", pick(self.dtypes, shape, axes, mode), (shape, axes), attributes=mode)

    def by_mistake(self) -> Sketches:
        """Calls that differ from a valid one in one respect."""
        defaults = {each.name: corners(each)[0] for each in self.attributes}
        base = Sketch("change", self.floats[0], (3, 4, 8), self.family.axes(3)[0], defaults)
        for parameter in self.spec.parameters:
            for label, change in self._changes(parameter).items():
                for dtype in self.floats if label == "null" and parameter.optional else self.floats[:1]:
                    yield replace(base, dtype=dtype, change=(parameter.name, label, change))
            for dtype in UNLISTED if parameter.dtypes and parameter.ctype != "aclIntArray*" else ():
                if dtype not in self.listed(parameter) and not parameter.same_as:
                    first = parameter is self.inputs[0]
                    yield replace(
                        base, sweep="unlisted", **({"dtype": dtype} if first else {"dtypes": {parameter.name: dtype}})
                    )  # type: ignore[arg-type]
        name = next(iter(self.family.derive(self.spec, base.shape, base.axes)), "")
        for bad, resembled in self.family.bad_axes:
            yield replace(
                base, axes=resembled, change=(name, str(bad).strip("(,)").replace(", ", "_"), lambda _, bad=bad: bad)
            )
        for rank in {9, *range(min(self.ranks))}:
            yield replace(base, sweep="rank", shape=_shape_of_rank(rank), axes=self.family.axes(rank)[0])

    def _changes(self, parameter: Any) -> dict[str, Any]:
        changes: dict[str, Any] = {"null": lambda _: None} if parameter.ctype.endswith("*") else {}
        if parameter.is_tensor:
            changes["FRACTAL_NZ"] = lambda tensor: replace(tensor, format="FRACTAL_NZ")
            changes["NCL"] = lambda tensor: replace(tensor, format="NCL")
            if parameter.same_as:
                changes["other-dtype"] = lambda tensor: replace(tensor, dtype=self.floats[-1])
            if len(self.spec.tensors) > 1 and parameter is not self.inputs[0]:
                changes["longer"] = lambda tensor: replace(
                    tensor, shape=(*tensor.shape[:-1], sum(tensor.shape[-1:]) + 2)
                )
            if parameter.role == "output":
                changes["extra-axis"] = lambda tensor: replace(tensor, shape=(2, *tensor.shape))
        elif parameter not in self.attributes and not self.family.bad_axes and parameter.ctype != "aclDataType":
            changes["larger"] = lambda value: value + 1 if isinstance(value, int) else (*value[:-1], value[-1] + 1)
            changes["nothing"] = lambda value: type(value)()
        return changes

    def exhaustive(self) -> Sketches:
        for dtype in self.dtypes:
            if numpy_dtype(dtype).itemsize == 2:
                form = self.family.forms(2**16, 1)[0] if self.family.reduces else ((2**16,), None)
                for mode in self.each_mode():
                    yield self.sketch("patterns", dtype, form, data="patterns", attributes=mode)
        for dtype in self.floats:
            for kept, length in ((1, 2**20 + 1), (1025, 1023), (2**18 + 1, 4)):
                for form in self.family.forms(kept, length)[:2]:
                    yield self.sketch("large", dtype, form, data=self.probe)
        far = {self.inputs[0].name: "far"}  # runs only if --max-elements allows it
        yield self.sketch("large", self.floats[-1], self.family.forms(3, 17)[0], views=far)


def suite_entries(spec: Spec, product: str, suite: str) -> Iterator[Entry]:
    s = Sweeps(spec, product, suite)
    # Refusals come early, so that valid calls follow them.
    sweeps = [s.by_mistake, s.dtype_mixes, s.by_rank, s.by_length, s.by_attribute, s.by_data, s.by_view]
    sweeps += [s.by_broadcast, s.by_emptiness, *[s.exhaustive] * (suite == "full")]
    seen, sampled = set(), set()
    for sketch in itertools.chain.from_iterable(sweep() for sweep in sweeps):
        id = sketch.id(spec.name)
        first = sketch.sweep in ("dtype", "change") and (sketch.sweep, sketch.dtype) not in sampled
        sampled.add((sketch.sweep, sketch.dtype))
        if id not in seen and (suite != "smoke" or first or zlib.crc32(id.encode()) % 16 == 0):
            seen.add(id)
            yield Entry(id, spec.name, partial(s.build, sketch))
