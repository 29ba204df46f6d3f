"""The convolution layers that are worth trying."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from refops.calls.arguments import Shape
from refops.operators import Operator, Sample, Values
from refops.ops.conv.geometry import slides_of
from refops.ops.conv.planes import Draws
from refops.ops.conv.precision import ALLOW_LOWER_PRECISION, KEEP_DTYPE

CHANNELS, WIDTH, FILTERS, HEIGHT, KERNEL = 6, 5, 4, 3, 3
SMALL_IMAGE = 2**10  # channels times width
MOST_ELEMENTS, MOST_TRANSPOSED, MOST_PRODUCTS = 2**20, 2**15, 2**28


class Layer(NamedTuple):
    """An attribute that is left empty has its neutral value along every axis."""

    shape: Shape  # of the input
    filters: int  # the output's channels
    kernel: Shape
    stride: Shape = ()
    padding: Shape = ()
    dilation: Shape = ()
    groups: int = 1
    transposed: bool = False
    output_padding: Shape = ()
    has_bias: bool = True

    @property
    def attributes(self) -> dict[str, object]:
        zeros, ones = (0,) * len(self.kernel), (1,) * len(self.kernel)
        return {
            "stride": self.stride or ones,
            "padding": self.padding or zeros,
            "dilation": self.dilation or ones,
            "transposed": self.transposed,
            "outputPadding": self.output_padding or zeros,
            "groups": self.groups,
        }

    @property
    def weight(self) -> Shape:
        first, second = (self.shape[1], self.filters) if self.transposed else (self.filters, self.shape[1])
        return (first, second // self.groups, *self.kernel)

    @property
    def output(self) -> Shape:
        zeros, ones = (0,) * len(self.kernel), (1,) * len(self.kernel)
        attributes = self.stride or ones, self.dilation or ones, self.padding or zeros, self.output_padding or zeros
        slides = slides_of(self.shape[2:], self.kernel, *attributes, self.transposed)
        return (self.shape[0], self.filters, *(max(0, s.extent if self.transposed else s.steps) for s in slides))


def mixed_layer(seed: int) -> Layer:
    draws = Draws(seed)
    rank, transposed = (1, 2, 2, 3)[draws.between(0, 3)], bool(draws.between(0, 1))
    kernel, stride, dilation = draws.several(rank, 1, 4), draws.several(rank, 1, 3), draws.several(rank, 1, 2)
    spans = [spacing * (extent - 1) + 1 for extent, spacing in zip(kernel, dilation, strict=True)]
    padding = tuple(draws.between(0, span - 1) for span in spans)
    extra = tuple(draws.between(0, step - 1) * transposed for step in stride)
    groups = (1, 1, 2, 3)[draws.between(0, 3)]
    channels, filters = (groups * count for count in draws.several(2, 1, 36 // groups))
    shape = (draws.between(1, 3), channels, *(span + draws.between(0, 18 // rank**2) for span in spans))
    has_bias = bool(draws.between(0, 1))
    return Layer(shape, filters, kernel, stride, padding, dilation, groups, transposed, extra, has_bias)


def _rare_layers(channels: int) -> dict[str, Layer]:
    line, image, volume = (2, channels, 23), (2, channels, 6, 9), (2, channels, 4, 5, 6)
    spreading = Layer(image, 6, (3, 3), stride=(2, 1), transposed=True)
    return {
        "pointwise": Layer(image, 17, (1, 1)),
        "shortcut": Layer(image, 17, (1, 1), stride=(2, 2), has_bias=False),
        "stem": Layer((2, 3, 17, 20), channels, (7, 7), stride=(2, 2), padding=(3, 3), has_bias=False),
        "patches": Layer((2, 3, 16, 24), channels, (8, 8), stride=(8, 8)),
        "whole-image": Layer(image, 5, (6, 9)),
        "dilated": Layer(image, 5, (2, 3), padding=(1, 2), dilation=(3, 2)),
        "wide-padding": Layer(image, 5, (2, 3), stride=(1, 2), padding=(3, 4)),
        "uneven-padding": Layer(image, 5, (3, 3), stride=(2, 2), padding=(0, 1, 2, 3)),
        "grouped": Layer((2, 3 * channels, 6, 9), 6, (3, 2), padding=(1, 0), groups=3),
        "depthwise": Layer(image, channels, (3, 3), padding=(1, 1), groups=channels),
        "multiplier": Layer(image, 2 * channels, (3, 3), stride=(2, 1), groups=channels),
        "line": Layer(line, 5, (4,), stride=(2,), padding=(3,), dilation=(2,)),
        "volume": Layer(volume, 5, (2, 3, 2), stride=(2, 1, 2), padding=(1, 1, 0), dilation=(1, 1, 2)),
        "pointwise-volume": Layer(volume, 5, (1, 1, 1)),
        "causal": Layer(line, channels, (4,), padding=(3, 0), groups=channels),
        "transposed-line": Layer(line, 5, (4,), stride=(3,), transposed=True, has_bias=False),
        "transposed-gaps": spreading._replace(kernel=(2, 1), stride=(3, 2), output_padding=(2, 1)),
        "transposed-uneven": spreading._replace(padding=(0, 1, 2, 0)),
        "transposed-dilated": spreading._replace(dilation=(1, 3), output_padding=(1, 2)),
        "transposed-groups": spreading._replace(shape=(2, 2 * channels, 6, 9), padding=(1, 2), groups=2),
        "transposed-volume": Layer(volume, 5, (2, 3, 2), (2, 1, 2), (0, 1, 0), transposed=True),
        "transposed-cropped": spreading._replace(kernel=(3, 2), stride=(2, 2), padding=(3, 4)),
        "wide-groups": Layer((1, 2 * channels, 4, 5), 6 * channels, (3, 3), groups=2),
        "colours": Layer((3, 3, 7, 9), channels, (1, 1)),
        "far-dilated": Layer((1, 3, 400 + channels), 5, (4,), dilation=(128,)),  # a reach past what 8 bits hold
    }


class OnLayers(Operator):
    """A `mixture` is a seed, from which all sizes and attributes are drawn together.

    `rare` is the number of channels for the layers that take paths of their own.
    """

    attributes = {"cubeMathType": Values(0, others=(1, 2, 3, 4, 5))}
    reduces = True
    takes_masks = False
    most_channels: float = math.inf
    size_values = {
        "filters": (1, 16, 17, 33, 129, 257),
        "height": (1, 16, 65),
        "kernel": (1, 2, 5, 11, 16),
        "mixture": range(1, 41),
        "rare": (16, 19),
    }
    model_sizes = [
        {"channels": 64, "filters": 64, "height": 56, "width": 56},
        {"channels": 256, "filters": 256, "height": 14, "width": 14},
        {"channels": 3, "filters": 8, "height": 223, "width": 299},
    ]

    def sample(self, name: str, layer: Layer) -> Sample:
        raise NotImplementedError

    def samples(
        self,
        channels: int = CHANNELS,
        width: int = WIDTH,
        filters: int = FILTERS,
        height: int = HEIGHT,
        kernel: int = KERNEL,
        mixture: int = 0,
        rare: int = 0,
    ) -> Iterator[Sample]:
        if mixture:
            mode = ALLOW_LOWER_PRECISION if mixture % 4 == 0 else KEEP_DTYPE
            layer = mixed_layer(mixture)
            name = "transposed-mixed" if layer.transposed else "mixed"
            yield Sample(name, **self.sample(name, layer).arguments, cubeMathType=mode)
            return
        if rare:
            yield from itertools.starmap(self.sample, _rare_layers(rare).items())
            return
        is_small = channels * width < SMALL_IMAGE and height == HEIGHT
        shape = (2 if is_small else 1, channels, 1 if height == HEIGHT and not is_small else height, width)
        plain = Layer(shape, filters, (kernel, kernel), padding=(kernel // 2, kernel // 2))
        if math.prod(shape) > MOST_ELEMENTS or math.prod(shape) * filters * kernel**2 > MOST_PRODUCTS:
            return
        if channels > self.most_channels:
            return
        yield self.sample("same", plain)
        if math.prod(shape) <= MOST_TRANSPOSED:
            spreading = plain._replace(stride=(2, 2), transposed=True, output_padding=(1, 0))
            yield self.sample("transposed", spreading._replace(padding=((kernel - 1) // 2,) * 2))
        if channels == 0:
            yield self.sample("no-batch", plain._replace(shape=(0, CHANNELS, height, width)))

    def invalid_samples(self) -> Iterator[Sample]:
        valid = Layer((2, 4, 6, 8), 6, (3, 3))
        mistakes: dict[str, dict[str, object]] = {
            "stride-0": {"stride": (1, 0)},
            "dilation-0": {"dilation": (0, 1)},
            "one-stride": {"stride": (1,)},
            "three-pads": {"padding": (0, 0, 0)},
            "groups-0": {"groups": 0},
            "groups-too-many": {"groups": 2},
            "window-too-large": {"dilation": (3, 1)},
        }
        for name, mistake in mistakes.items():
            yield Sample(name, **self.sample(name, valid).arguments | mistake)
