"""The windows that are worth trying on the planes of an image, for pooling and Im2col."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from refops.calls.arguments import Shape
from refops.operators import Operator, Sample
from refops.ops.conv.windows import Windows

CHANNELS, HEIGHT, WIDTH, KERNEL = 3, 5, 37, 3
WIDTHS_OF_RARE_SAMPLES = (WIDTH, 257)
HEIGHT_OF_ABBREVIATIONS = 16  # at this height, each attribute in turn is the only one that is abbreviated
SMALL_IMAGE, LARGEST_IMAGE = 2**13, 2**19  # channels times width


class Geometry(NamedTuple):
    shape: Shape
    kernel: Shape  # the attributes may be abbreviated as the pages allow
    stride: Shape
    padding: Shape
    ceil: bool = False
    dilation: Shape = (1, 1)

    def in_full(self) -> "Geometry":
        """With two numbers in every attribute."""
        kernel, padding, dilation = ((values * 2)[:2] for values in (self.kernel, self.padding, self.dilation))
        return Geometry(self.shape, kernel, (self.stride * 2)[:2] or kernel, padding, self.ceil, dilation)

    @property
    def windows(self) -> Windows:
        shape, kernel, stride, padding, ceil, dilation = self.in_full()
        return Windows.over(shape[-2:], kernel, stride, dilation, padding, padding, ceil)

    @property
    def pooled(self) -> Shape:
        return (*self.shape[:-2], *(max(0, steps) for steps in self.windows.steps))


class Draws:
    """Whole numbers that depend on the seed alone: of its methods, Python keeps only `random` stable."""

    def __init__(self, seed: int) -> None:
        self._source = random.Random(seed)

    def between(self, lowest: int, highest: int) -> int:
        return lowest + int(self._source.random() * (highest - lowest + 1))

    def several(self, count: int, lowest: int, highest: int) -> Shape:
        return tuple(self.between(lowest, highest) for _ in range(count))


def mixed_geometry(seed: int, dilates: bool) -> Geometry:
    draws = Draws(seed)
    kernel, stride = draws.several(2, 1, 6), draws.several(2, 1, 4)
    dilation = draws.several(2, 1, 3 if dilates else 1)
    padding = tuple(draws.between(0, extent // 2) for extent in kernel)
    plane = [extent * spacing + draws.between(0, 14) for extent, spacing in zip(kernel, dilation, strict=True)]
    shape = (draws.between(1, 3), draws.between(1, 35), *plane)
    return Geometry(shape, kernel, stride, padding, bool(draws.between(0, 1)), dilation)


class OnPlanes(Operator):
    """A `mixture` is a seed, from which all sizes and attributes are drawn together."""

    attribute_names = ("kernelSize", "stride", "padding")
    has_dilation = False  # on some product
    pools = True  # and so takes no padding past half a window, and on most products no dilation
    size_values = {
        "height": (1, HEIGHT_OF_ABBREVIATIONS, 37, 65),
        "kernel": (1, 2, 5, 8, 16, 17, 33),
        "mixture": range(1, 25),
    }
    model_sizes = [
        {"channels": 16, "height": 112, "width": 112},
        {"channels": 2048, "height": 7, "width": 7},
        {"channels": 2, "height": 300, "width": 257},  # more places in a plane than 16 bits count
    ]

    def sample(self, name: str, geometry: Geometry) -> Sample:
        raise NotImplementedError

    def samples(
        self, channels: int = CHANNELS, width: int = WIDTH, height: int = HEIGHT, kernel: int = KERNEL, mixture: int = 0
    ) -> Iterator[Sample]:
        if mixture:
            yield self.sample("mixed", mixed_geometry(mixture, dilates=not self.pools))
        elif kernel != KERNEL:
            shape = (2, channels, height + kernel, width + kernel)
            yield self.sample("overlapping", Geometry(shape, (kernel, kernel), (2, 3), (kernel // 2, kernel // 3)))
            yield self.sample("adjacent", Geometry(shape, (kernel, kernel), (kernel, kernel), (0, 0), ceil=True))
        elif channels * width <= LARGEST_IMAGE:
            for name, geometry in self._geometries(channels, height, width).items():
                yield self.sample(name, geometry)

    def _geometries(self, channels: int, height: int, width: int) -> dict[str, Geometry]:
        is_small = channels * width <= SMALL_IMAGE and height == HEIGHT
        if height == HEIGHT and not is_small:
            height = 2
        shape = (2 if is_small else 1, channels, height, width)
        geometries = {"overlapping": Geometry(shape, (3, 3), (2, 2), (1, 1))}
        if channels == CHANNELS and width:
            geometries["tall"] = Geometry((channels, width, height), (3, 2), (2, 1), (1, 1), ceil=True)
            geometries["global"] = Geometry(shape, (height, width), (1, 1), (0, 0))
        if channels == 0:
            geometries["no-batch"] = Geometry((0, CHANNELS, height, width), (3, 3), (2, 2), (1, 1))
        if channels == CHANNELS and height == HEIGHT and width in WIDTHS_OF_RARE_SAMPLES:
            geometries |= {
                "halving": Geometry(shape, (2,), (), (0,)),
                "square": Geometry((1, 17, width // 5, width // 5 + 1), (3,), (1,), (1,)),
                "overhang": Geometry(shape, (3, 5), (3, 4), (0, 1), ceil=True),
                "dropped-window": Geometry(shape, (2, 2), (2, 2), (1, 1), ceil=True),
                "gaps": Geometry(shape, (1, 2), (3, 5), (0, 1)),
            }
            if self.has_dilation:
                geometries["dilated"] = Geometry(shape, (2, 3), (2, 1), (1, 1), dilation=(3, 2))
            if not self.pools:
                geometries["wide-padding"] = Geometry(shape, (2, 3), (1, 2), (3, 4))
        if channels == CHANNELS and height == HEIGHT_OF_ABBREVIATIONS and width == WIDTH:
            in_full = Geometry(shape, (3, 5), (2, 3), (1, 0))
            geometries |= {
                "one-kernel": in_full._replace(kernel=(3,)),
                "one-stride": in_full._replace(stride=(2,)),
                "no-stride": in_full._replace(stride=()),
                "one-padding": in_full._replace(padding=(1,)),
            }
        return geometries

    def invalid_samples(self) -> Iterator[Sample]:
        valid = Geometry((2, 3, 6, 8), (3, 3), (2, 2), (1, 1))
        kernel, stride, padding = self.attribute_names
        mistakes: dict[str, dict[str, object]] = {
            "kernel-0": {kernel: (3, 0)},
            "stride-0": {stride: (0, 2)},
            "three-strides": {stride: (2, 2, 2)},
            "negative-padding": {padding: (1, -1)},
        }
        for name, mistake in mistakes.items():
            yield Sample(name, **self.sample(name, valid).arguments | mistake)
        yield self.sample("window-too-large", valid._replace(kernel=(9, 3)))
        if self.pools:
            yield self.sample("padding-past-half", valid._replace(padding=(1, 2)))
