"""For each family of operators, the shapes and attributes that its calls take."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from refops.arguments import Args, Shape
from specs.model import Parameter, Spec

Form = tuple[Shape, Any]  # the main input's shape, and the family's choice of axes for it

INF = math.inf
_ORDERS = [2.0, 1.0, INF, -INF, 3.0, 1.5, 0.5, -1.0, -2.5, 0.0, 2.0**31]
_EPSILONS = [1e-5, 0.25, 1e-12, 0.0, 3.0]
# The values of an attribute that are worth trying, by its name or else by its C type. The first is the default;
# which of the others are invalid or unspecified is for the reference to say. "N" is the length of the reduction.
CORNERS: dict[str, list[Any]] = {
    "reduction": [1, 2, 0, 3, -1],
    "correction": [1, 0, 2, -1, "N-1", "N", "N+1"],
    "pScalar": _ORDERS,
    "ord": _ORDERS,
    "eps": _EPSILONS,
    "epsilon": _EPSILONS,
    "alpha": [2, 1, 3, 0, -3, 0.3],
    "beta": [1.0, 0.25, 4.0, 0.0, -1.0],
    "momentum": [0.1, 0.0, 1.0, 0.9],
    "bool": [False, True],
    "aclScalar*": [2.0, 0.5, -1.0, 0.0],
    "float": [0.5, 2.0, -1.0, 0.0],
    "double": [0.5, 2.0, -1.0, 0.0],
}
# How many of an attribute's first corners pick kernels of their own, and so take turns in every sweep.
MODES = {
    "reduction": 3,
    "pScalar": 8,
    "ord": 8,
    "correction": 2,
    "eps": 2,
    "epsilon": 2,
    "alpha": 3,
    "beta": 3,
    "bool": 2,
}


def corners(parameter: Parameter) -> list[Any]:
    return CORNERS.get(parameter.name) or CORNERS.get(parameter.ctype, [1, 2, 0])


def modes(parameter: Parameter) -> list[Any]:
    return corners(parameter)[: MODES.get(parameter.name) or MODES.get(parameter.ctype, 1)]


class Family(NamedTuple):
    forms: Callable[[int, int], list[Form]]  # ways to reduce n elements for each of k results: forms(k, n)
    axes: Callable[[int], list[Any]] = lambda rank: [None]  # the choices at a rank
    derive: Callable[[Spec, Shape, Any], Args] = lambda spec, shape, axes: {}  # shapes and attributes that follow
    reduces: bool = True
    broadcasts: bool = False
    bad_axes: tuple[tuple[Any, Any], ...] = ()  # at rank 3: an invalid choice, and the valid one that it resembles
    data: dict[str, str] = {}  # patterns for the inputs that need their own


def _inputs(spec: Spec) -> list[str]:
    return [each.name for each in spec.inputs if each.is_tensor]


def _name(spec: Spec, ctype: str) -> str:
    return next(each.name for each in spec.inputs if each.ctype == ctype)


def _reduction_axes(rank: int) -> list[Any]:
    singles = [(axis,) for axis in dict.fromkeys([0, -1, rank // 2, -max(rank, 1)])]
    several = [(-1, 0), (0, 1), tuple(range(1, rank, 2)), tuple(range(rank))] if rank > 1 else []
    return list(dict.fromkeys([*singles, *several, (), None]))


def _trailing(spec: Spec, shape: Shape, count: int) -> Args:
    extents = shape[-count:]
    lists = {each.name: extents for each in spec.inputs if each.ctype == "aclIntArray*"}
    return lists | dict.fromkeys(_inputs(spec)[1:], extents)


def _per_channel(spec: Spec, shape: Shape, _: Any) -> Args:
    return dict.fromkeys(_inputs(spec)[1:], shape[1:2])


def _groups(spec: Spec, shape: Shape, per_group: int | None) -> Args:
    batch, channels = (*shape, 1, 1)[:2]
    sizes = {"N": batch, "C": channels, "HxW": math.prod(shape[2:]), "group": channels // per_group if per_group else 1}
    return _per_channel(spec, shape, None) | sizes


def _gathered(spec: Spec, shape: Shape, devices: int) -> Args:
    stats = (devices, *shape[1:2])
    return _per_channel(spec, shape, None) | {"mean": stats, "invstd": stats, "counts": (devices,)}


FAMILIES = {
    "elementwise": Family(lambda k, n: [((n,), None), ((k, n), None)], reduces=False, broadcasts=True),
    "reduction": Family(
        lambda k, n: [((k, n), (1,)), ((n, k), (0,)), ((n,), (0,)), ((k, n, 2), (-2,))],
        _reduction_axes,
        lambda spec, shape, axes: {_name(spec, "aclIntArray*"): axes},
        bad_axes=(((3,), (0,)), ((-4,), (2,)), ((1, 1), (1,)), ((2, -1), (2,)), ((0, 2**32 + 1), (0, 1))),
    ),
    "softmax": Family(
        lambda k, n: [((k, n), -1), ((n, k), 0), ((2, n, k), 1)],
        lambda rank: list(dict.fromkeys([0, -1, rank // 2, -max(rank, 1)])),
        lambda spec, shape, axis: {_name(spec, "int64_t"): axis},
        bad_axes=((3, 0), (-4, 2)),
    ),
    "first-axis loss": Family(lambda k, n: [((n, k), None), ((n,), None), ((n, k, 2), None)], broadcasts=True),
    "loss": Family(lambda k, n: [((n,), None), ((n, 1), None) if n > 99 else ((k, n), None)], broadcasts=True),
    "trailing norm": Family(
        lambda k, n: [((k, n), 1), ((k, 1, n), 2)], lambda rank: sorted({1, max(1, rank // 2), max(1, rank)}), _trailing
    ),
    "group norm": Family(lambda k, n: [((2, k, n), 1), ((k, 2 * n), n)], lambda rank: [1, None], _groups),
    "per channel": Family(
        lambda k, n: [((n, k), None), ((1, k, n), None), ((2, k, 1, n), None)],
        derive=_per_channel,
        data={"invstd": "positive"},
    ),
    "gathered statistics": Family(
        lambda k, n: [((2, k), n)],
        lambda rank: [1, 4],
        _gathered,
        data={
            "mean": "normal",
            "invstd": "positive",
            "runningMean": "positive",
            "runningVar": "positive",
            "counts": "counts",
        },
    ),
}
