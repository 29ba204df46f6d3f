"""A call under review, and the plan that an operator makes of it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from refops.arguments import Args, Shape, Tensor
from refops.dtypes import COMPLEX, can_cast, category, promote
from specs.model import Spec

NULL_POINTER, INVALID = 161001, 161002


class AclnnError(ValueError):
    """A call that the API refuses. `status` is the code that phase 1 returns."""

    def __init__(self, message: str, rule: str = "value", point: str | None = None) -> None:
        super().__init__(message)
        self.status = NULL_POINTER if rule == "null" else INVALID
        self.rule = rule  # null, shape or value: meaningless; dtype, format, rank or limit: merely not offered
        self.point = point


@dataclass(frozen=True)
class Plan:
    """How to compute a call. The operands broadcast to one shape, and the formula reduces `axes` of it."""

    formula: Callable[..., Any]  # from a Number (or None) for each operand, to one for each output
    operands: dict[str, Shape | None]  # parameter: the shape to read it in; None for a null pointer
    axes: Shape
    dtype: str  # in which a device may hold intermediates
    outputs: Sequence[tuple[Shape, str]]  # shape and default dtype, for every output parameter
    cast: str | None = None  # the reference converts its operands to this first
    empty: Sequence[float] | None = None  # the outputs where nothing is reduced, if not the formula's
    kernel: Any = None  # a fast, correctly rounded way to the same results (refops.exact)

    @cached_property
    def shape(self) -> Shape:
        return np.broadcast_shapes(*(shape for shape in self.operands.values() if shape is not None))


@dataclass
class Call:
    spec: Spec
    product: str | None
    args: Args  # outputs may be absent
    points: set[str] = field(default_factory=set)  # the unspecified points that this call touches

    def touch(self, point: str, condition: bool = True) -> None:
        """Note a corner of the operator. Whether the page settles it is for the spec to say."""
        if condition and point in self.spec.unspecified:
            self.points.add(point)

    def require(
        self, condition: object, name: str, message: str, rule: str = "value", point: str | None = None
    ) -> None:
        if not condition:
            raise AclnnError(f"{self.spec.name}: {name} {message}", rule, point)

    def tensor(self, name: str) -> Tensor:
        return self.args[name]

    def out_dtype(self, default: str) -> str:
        given = self.args.get(self.spec.outputs[0].name)
        return given.dtype if given else default

    def require_shape(self, name: str, shape: Shape) -> None:
        if given := self.args.get(name):
            self.require(given.shape == shape, name, f"must have shape {list(shape)}, not {list(given.shape)}", "shape")

    def require_cast(self, source: str, name: str | None = None) -> None:
        """That a value of dtype `source` can go into an argument: by default the first output."""
        name = name or self.spec.outputs[0].name
        target = getattr(self.args.get(name), "dtype", self.args.get(name)) or source
        if source in COMPLEX and target not in COMPLEX and "complex-to-real" in self.spec.unspecified:
            self.touch("complex-to-real")
            return
        point = "disputed-cast" if category(source) - 1 == category(target) > 0 else None
        self.require(can_cast(source, target), name, f"is {target}, to which {source} cannot be cast", "dtype", point)

    def promoted(self, *names: str) -> str:
        dtype = self.tensor(names[0]).dtype
        for name in names[1:]:
            other = self.tensor(name).dtype
            self.require(promote(dtype, other), name, f"is {other}, which does not promote with {dtype}", "dtype")
            dtype = str(promote(dtype, other))
        return dtype

    def broadcast(self, *names: str) -> Shape:
        shapes = [self.tensor(name).shape for name in names]
        rank = max(map(len, shapes))
        columns = list(zip(*((1,) * (rank - len(shape)) + shape for shape in shapes), strict=True))
        fits = all(len(set(column) - {1}) <= 1 for column in columns)
        self.require(fits, " and ".join(names), f"do not broadcast: {[list(each) for each in shapes]}", "shape")
        # The vendor's broadcasting rules promise these dtypes fewer than six runs of like axes.
        kinds = [tuple(each == 1 for each in column) for column in columns if set(column) != {1}]
        runs = sum(kind != before for kind, before in zip(kinds, [None, *kinds], strict=False))
        limited = {"float64", "int16", "uint16", "uint64", *COMPLEX}
        if runs >= 6 and limited & {self.promoted(*names), *(self.tensor(name).dtype for name in names)}:
            self.points.add("broadcast-axes")
        return tuple(math.prod(set(column)) for column in columns)

    def axes(self, name: str, rank: int) -> Shape:
        """The axes that an argument names, sorted. None and the empty list name all."""
        given = self.args[name]
        dims = (given,) if isinstance(given, int) else given or ()
        self.touch("empty-dim", given == ())
        self.touch("scalar-reduction", rank == 0 and bool(dims))
        span = max(rank, 1)
        for dim in dims:
            self.require(-span <= dim < span, name, f"holds {dim}, outside [{-span}, {span - 1}]")
        axes = {dim % span for dim in dims}
        point = "aliased-dim" if len(set(dims)) == len(dims) else None
        self.require(len(axes) == len(dims), name, f"names an axis twice: {list(dims)}", point=point)
        return tuple(axis for axis in range(rank) if axis in axes or not dims)

    def shapes(self, *names: str) -> dict[str, Shape | None]:
        return {name: self.args[name] and self.tensor(name).shape for name in names}


def reduced_shape(shape: Shape, axes: Shape, keepdim: bool = False) -> Shape:
    return tuple(1 if axis in axes else extent for axis, extent in enumerate(shape) if keepdim or axis not in axes)
