"""The few choices that make a generated case, and the id and arguments that follow from them."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from conformance.cases.case import Case
from conformance.cases.families import FAMILIES, corners
from refops.arguments import Args, Scalar, Shape, Tensor, default_format, dense_strides
from refops.call import AclnnError, Call, Plan
from refops.dtypes import NUMERIC, category, is_whole, limits, promote
from refops.registry import make_plan, operator
from specs.model import Parameter, Spec

T = TypeVar("T")
VIEWS = ("transposed", "stepped", "offset", "padded", "repeated")


def pick(options: Sequence[T], *key: object) -> T:
    """An arbitrary choice that depends on nothing but the key."""
    return options[zlib.crc32(repr(key).encode()) * 2654435761 // 2**16 % len(options)]


def as_view(tensor: Tensor, kind: str) -> Tensor:
    shape, dense = tensor.shape, dense_strides(tensor.shape)
    if kind == "offset":
        return replace(tensor, strides=dense, offset=5, storage=tensor.size + 8)
    if kind == "far":  # an offset that 32 bits cannot hold
        return replace(tensor, strides=dense, offset=2**31 + 5)
    strides = {
        "transposed": dense_strides(shape[::-1])[::-1],
        "stepped": tuple(2 * each for each in dense),
        "padded": dense_strides(tuple(each + 3 for each in shape)),
        "repeated": (0, *dense[1:])[: len(shape)],
    }
    return replace(tensor, strides=strides[kind])


def _word(value: Any) -> str:
    if isinstance(value, tuple):
        return "_".join(map(str, value)) or "none"
    return "null" if value is None else f"{value:g}" if isinstance(value, float) else str(value).lower()


def _extents(shape: Shape) -> str:
    return "x".join(map(str, shape)) or "scalar"


@dataclass(frozen=True)
class Sketch:
    sweep: str
    dtype: str
    shape: Shape
    axes: Any = None
    attributes: dict[str, Any] = field(default_factory=dict)
    data: str = "normal"
    dtypes: dict[str, str] = field(default_factory=dict)  # of parameters that do not follow the first tensor
    shapes: dict[str, Shape] = field(default_factory=dict)  # of inputs that broadcast
    views: dict[str, str] = field(default_factory=dict)
    change: tuple[str, str, Any] | None = None  # (parameter, label, a function of its value), applied last

    def id(self, api: str) -> str:
        details = [f"axes={_word(self.axes)}"] * (self.axes is not None)
        details += [f"{name}={_word(value)}" for name, value in (self.attributes | self.views).items()]
        details += [f"{name}={_extents(shape)}" for name, shape in self.shapes.items()]
        details += [f"{self.change[0]}={self.change[1]}"] if self.change else []
        dtypes = ",".join([self.dtype, *(f"{name}={dtype}" for name, dtype in self.dtypes.items())])
        return "/".join([api, self.sweep, dtypes, _extents(self.shape), ",".join([*details, self.data])])


class Builder:
    """Turns sketches into cases, for one API on one product."""

    def __init__(self, spec: Spec, product: str) -> None:
        self.spec, self.product = spec, product
        self.family = FAMILIES[operator(spec.name).family]
        self.inputs = [each for each in spec.inputs if each.is_tensor]
        derived = self.family.derive(spec, (2, 2), self.family.axes(2)[0])
        self.attributes = [
            each
            for each in spec.inputs
            if not each.is_tensor and each.ctype != "aclDataType" and each.name not in derived
        ]

    def listed(self, parameter: Parameter) -> list[str]:
        """Where the page leaves this product's dtypes open, those of any product."""
        names = parameter.dtypes.get(self.product) or [name for each in parameter.dtypes.values() for name in each]
        return [name for name in dict.fromkeys(names) if name in NUMERIC]

    def build(self, sketch: Sketch) -> Case:
        args = self._inputs(sketch)
        plan = self._plan(args)
        for name, value in sketch.attributes.items():
            if isinstance(value, str):
                length = math.prod(plan.shape[axis] for axis in plan.axes) if plan else 1
                args[name] = length + int(value.removeprefix("N") or 0)
        if plan is None:  # an invalid call keeps the outputs of the valid one that it resembles
            plain = replace(sketch, dtype=self.listed(self.inputs[0])[0], dtypes={}, attributes={})
            keep = {name: value for name, value in sketch.attributes.items() if isinstance(value, bool)}
            plan = self._plan(self._inputs(replace(plain, attributes=sketch.attributes)))
            plan = plan or self._plan(self._inputs(replace(plain, attributes=keep)))
        for position, parameter in enumerate(self.spec.outputs):
            shape, dtype = plan.outputs[position] if plan else (sketch.shape, sketch.dtype)
            listed = self.listed(parameter)
            dtype = sketch.dtypes.get(parameter.name, dtype if dtype in listed or not listed else listed[0])
            args.setdefault(parameter.name, self._tensor(parameter, args, dtype, shape))
        args |= {name: as_view(args[name], kind) for name, kind in sketch.views.items()}
        if sketch.change:
            args[sketch.change[0]] = sketch.change[2](args[sketch.change[0]])
        ordered = {parameter.name: args[parameter.name] for parameter in self.spec.parameters}
        return Case(sketch.id(self.spec.name), self.spec.name, ordered, self._recipes(sketch))

    def _plan(self, args: Args) -> Plan | None:
        try:
            return make_plan(Call(self.spec, None, args))
        except AclnnError:
            return None

    def _tensor(self, parameter: Parameter, args: Args, dtype: str, shape: Shape) -> Tensor:
        twin = args.get(parameter.same_as or "")
        return Tensor(twin.dtype if twin else dtype, shape, default_format(parameter, len(shape), self.product))

    def _inputs(self, sketch: Sketch) -> Args:
        args: Args = {}
        derived = self.family.derive(self.spec, sketch.shape, sketch.axes) | sketch.shapes
        for parameter in sorted(self.inputs, key=lambda each: each.same_as is not None):
            dtype = sketch.dtypes.get(parameter.name, sketch.dtype)
            args[parameter.name] = self._tensor(parameter, args, dtype, derived.get(parameter.name, sketch.shape))
        promoted = promote(sketch.dtype, args[self.inputs[-1].name].dtype) or sketch.dtype
        for parameter in self.spec.inputs:
            if parameter.ctype == "aclDataType":
                out = sketch.dtypes.get(self.spec.outputs[0].name, sketch.dtype)
                args[parameter.name] = sketch.dtypes.get(parameter.name, out)
            elif not parameter.is_tensor:
                value = (derived | sketch.attributes).get(parameter.name, corners(parameter)[0])
                value = 1 if isinstance(value, str) else value  # until the plan says what N is
                scalar = parameter.ctype == "aclScalar*"
                args[parameter.name] = self._scalar(parameter, value, sketch, promoted) if scalar else value
        return args

    def _scalar(self, parameter: Parameter, value: Any, sketch: Sketch, promoted: str) -> Scalar:
        listed = self.listed(parameter) or ["float32"]
        natural = (
            "int64" if is_whole(promoted) and value % 1 == 0 else "float64" if promoted == "float64" else "float32"
        )
        natural = "bool" if promoted == "bool" and value in (0, 1, 2) else natural
        dtype = sketch.dtypes.get(parameter.name, natural if natural in listed else listed[0])
        if is_whole(dtype):
            value = int(min(max(value, limits(dtype).lowest), limits(dtype).max)) if abs(value) < 2**63 else 1
        return Scalar.of(value + 0.5j if category(dtype) == 3 else value, dtype)

    def _recipes(self, sketch: Sketch) -> dict[str, str]:
        """The largest input gets the pattern. Another operand of a loss stays out of its way."""
        sizes = {each.name: Tensor("", sketch.shapes.get(each.name, sketch.shape)).size for each in self.inputs}
        main = max(sizes, key=lambda name: sizes[name])
        quiet = "normal" if sketch.data == "normal" or not self.family.broadcasts else "faint"
        other = quiet if self.family.reduces else sketch.data
        return {name: self.family.data.get(name, sketch.data if name == main else other) for name in sizes}
