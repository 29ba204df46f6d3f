"""A call under review, with the checks that operators' rules share."""

import itertools
import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from refops.calls.arguments import Args, Shape, Tensor, tensors_in
from refops.dtypes.table import COMPLEX, can_cast, category, promote
from specs.errata import Erratum
from specs.errors import InputError
from specs.model import Spec

NULL_POINTER, INVALID = 161001, 161002

# For these dtypes the vendor's broadcasting rules promise at most this many runs of axes that broadcast alike.
_LIMITED_BROADCAST_DTYPES = {"float64", "int16", "uint16", "uint64", *COMPLEX}
_MAX_BROADCAST_RUNS = 5


class AclnnError(ValueError):
    """A call that the API refuses. `status` is the code that phase 1 returns."""

    def __init__(self, message: str, rule: str = "value", point: str | None = None, parameter: str = "") -> None:
        super().__init__(message)
        self.status = NULL_POINTER if rule == "null" else INVALID
        self.rule = rule  # null, shape or value: meaningless; dtype, format, rank or limit: merely not offered
        self.point = point  # the refusal is only our reading, if the page leaves this point open
        self.parameter = parameter  # the argument at fault
        self.erratum: Erratum | None = None  # if the refusal, or its status, is the vendor's code's and not the page's


class NotModelledError(InputError):
    """The call uses a feature for which the reference has no answer."""


@dataclass
class Call:
    spec: Spec
    product: str | None
    args: Args  # outputs may be absent
    points: set[str] = field(default_factory=set)  # the open points that make this call unspecified
    own_open_points: Mapping[str, str] = field(default_factory=dict)  # the operator's, beside the spec's

    def is_open(self, point: str) -> bool:
        return point in self.spec.unspecified or point in self.own_open_points

    def mark_unspecified(self, point: str, when: bool = True) -> None:
        """The call is recorded but not judged, if the spec or the operator lists this point as open."""
        if when and self.is_open(point):
            self.points.add(point)

    def not_modelled(self, feature: str, when: object = True) -> None:
        """The call may well be valid, but its case is skipped."""
        if when:
            raise NotModelledError(f"the reference of {self.spec.name} does not model {feature}")

    def require(
        self, condition: object, subject: Tensor | str, message: str, rule: str = "value", point: str | None = None
    ) -> None:
        """Refuse the call unless the condition holds. The message continues a sentence that starts with the subject."""
        if not condition:
            name = subject.name if isinstance(subject, Tensor) else subject
            raise AclnnError(f"{self.spec.name}: {name} {message}", rule, point, name)

    def out_dtype(self, default: str) -> str:
        """The dtype of the first output, if the caller has chosen one."""
        name = self.spec.outputs[0].name
        given = tensors_in(name, self.args.get(name))
        return given[0].dtype if given else default

    def require_out_dtype(self, dtype: str, reason: str) -> None:
        self.require(self.out_dtype(dtype) == dtype, self.spec.outputs[0].name, f"must be {dtype}{reason}", "dtype")

    def require_shape(self, tensor: Tensor | None, shape: Shape) -> None:
        """A null pointer passes."""
        if tensor is not None and tensor.shape != shape:
            self.require(False, tensor, f"must have shape {list(shape)}, not {list(tensor.shape)}", "shape")

    def require_cast(self, source: str, target: str | None = None, name: str | None = None) -> None:
        """That `source` can be cast to the dtype `target` of the argument `name`: by default the first output's."""
        target = target or self.out_dtype(source)
        if source in COMPLEX and target not in COMPLEX and self.is_open("complex-to-real"):
            self.mark_unspecified("complex-to-real")
            return
        one_category_down = category(source) - 1 == category(target) and target != "bool"
        self.require(
            can_cast(source, target),
            name or self.spec.outputs[0].name,
            f"is {target}, to which {source} cannot be cast",
            "dtype",
            "disputed-cast" if one_category_down else None,
        )

    def promoted(self, first: Tensor, *others: Tensor) -> str:
        dtype = first.dtype
        for other in others:
            common = promote(dtype, other.dtype)
            self.require(common, other, f"is {other.dtype}, which does not promote with {dtype}", "dtype")
            dtype = str(common)
        return dtype

    def broadcast(self, *tensors: Tensor) -> Shape:
        rank = max(tensor.rank for tensor in tensors)
        padded = [(1,) * (rank - tensor.rank) + tensor.shape for tensor in tensors]
        extents_by_axis = list(zip(*padded, strict=True))
        if any(len(set(extents) - {1}) > 1 for extents in extents_by_axis):
            names = " and ".join(tensor.name for tensor in tensors)
            self.require(False, names, f"do not broadcast: {[list(tensor.shape) for tensor in tensors]}", "shape")
        if _broadcast_runs(extents_by_axis) > _MAX_BROADCAST_RUNS:
            dtypes = {self.promoted(*tensors), *(tensor.dtype for tensor in tensors)}
            if dtypes & _LIMITED_BROADCAST_DTYPES:
                self.points.add("broadcast-axes")
        return tuple(math.prod(set(extents)) for extents in extents_by_axis)

    def axes(self, given: int | Shape | None, rank: int, name: str = "dim") -> Shape:
        """The axes that the argument called `name` stands for, sorted. None and the empty list stand for all."""
        dims = (given,) if isinstance(given, int) else given
        if not dims:
            self.mark_unspecified("empty-dim", dims is not None)
            return tuple(range(rank))
        self.mark_unspecified("scalar-reduction", rank == 0)
        span = max(rank, 1)
        for dim in dims:
            self.require(-span <= dim < span, name, f"holds {dim}, outside [{-span}, {span - 1}]")
        axes = {dim % span for dim in dims}
        point = "aliased-dim" if len(set(dims)) == len(dims) else None
        self.require(len(axes) == len(dims), name, f"names an axis twice: {list(dims)}", point=point)
        return tuple(axis for axis in range(rank) if axis in axes)


def _broadcast_runs(extents_by_axis: list[Shape]) -> int:
    """How many axes are left once neighbours along which the same tensors are repeated have been merged."""
    repeated = [[extent == 1 for extent in extents] for extents in extents_by_axis if set(extents) != {1}]
    return len(list(itertools.groupby(repeated)))


def reduced_shape(shape: Shape, axes: Shape, keepdim: bool = False) -> Shape:
    if keepdim:
        return tuple(1 if axis in axes else extent for axis, extent in enumerate(shape))
    return tuple(extent for axis, extent in enumerate(shape) if axis not in axes)
