"""The few choices that make a generated case, and the id that follows from them."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from refops.interface import Sample, Shape, argument_word

T = TypeVar("T")
_GOLDEN_RATIO_MULTIPLIER = 2654435761  # spreads a CRC's bits, whose low ones differ little between similar keys


def pick(options: Sequence[T], *key: object) -> T:
    """An arbitrary choice that depends on nothing but the key and the options. One more option changes it."""
    return options[zlib.crc32(repr(key).encode()) * _GOLDEN_RATIO_MULTIPLIER // 2**16 % len(options)]


def one_in(count: int, *key: object) -> bool:
    """True for one key in `count`, whatever other keys there are."""
    return pick(range(count), *key) == 0


class Change(NamedTuple):
    """Something done to one argument of a finished call."""

    parameter: str
    label: str
    apply: Callable[[Any], Any]


def shape_word(shape: Shape) -> str:
    return "x".join(map(str, shape)) or "scalar"


@dataclass(frozen=True)
class Sketch:
    sweep: str
    dtype: str  # of the first tensor
    shape: Shape  # the one that the id shows
    sample: Sample
    sizes: Mapping[str, int] = field(default_factory=dict)  # the operator's named sizes, where not their defaults
    attributes: Mapping[str, Any] = field(default_factory=dict)  # those that the sample leaves open
    data: str = "normal"
    dtypes: Mapping[str, str] = field(default_factory=dict)  # of parameters that do not follow the first tensor
    shapes: Mapping[str, Shape] = field(default_factory=dict)  # of inputs that broadcast, as the id shows them
    views: Mapping[str, str] = field(default_factory=dict)
    change: Change | None = None
    resembles: Sample | None = None  # a valid sample, whose outputs this one gets if it has none

    def id(self, api: str) -> str:
        details = [self.sample.name] if self.sample.name else []
        for choices in (self.sizes, self.attributes, self.views):
            details += [f"{name}={argument_word(value)}" for name, value in choices.items()]
        details += [f"{name}={shape_word(shape)}" for name, shape in self.shapes.items()]
        if self.change:
            details.append(f"{self.change.parameter}={self.change.label}")
        dtypes = [self.dtype, *(f"{name}={dtype}" for name, dtype in self.dtypes.items())]
        return "/".join([api, self.sweep, ",".join(dtypes), shape_word(self.shape), ",".join([*details, self.data])])
