"""Sliding windows in float32, for faults and variants. They go tap by tap, and share no code with the references."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from conformance.selftest.launch import Launch
from refops.interface import Array, Shape


class Tap(NamedTuple):
    """One place within the window."""

    place: Shape
    windows: tuple[Any, ...]  # the index of the windows in which it misses the padding
    elements: tuple[Any, ...]  # and of the elements on which it lies there

    @property
    def weights(self) -> tuple[Any, ...]:
        return (..., *self.place)


class Sliding(NamedTuple):
    extents: Shape
    steps: Shape
    kernel: Shape
    stride: Shape
    before: Shape
    dilation: Shape

    def taps(self) -> Iterator[Tap]:
        for place in np.ndindex(*self.kernel):
            windows, elements = [], []
            for axis, stride in enumerate(self.stride):
                offset = place[axis] * self.dilation[axis] - self.before[axis]
                first = max(0, -(offset // stride))
                count = max(0, min(self.steps[axis], (self.extents[axis] - 1 - offset) // stride + 1) - first)
                start = offset + first * stride
                windows.append(slice(first, first + count))
                elements.append(slice(start, start + count * stride, stride))
            yield Tap(place, (..., *windows), (..., *elements))

    def sums(self, image: Array) -> Array:
        total = np.zeros((*image.shape[:-2], *self.steps), np.float32)
        for tap in self.taps():
            total[tap.windows] += image[tap.elements]
        return total

    def spread(self, shares: Array) -> Array:
        total = np.zeros((*shares.shape[:-2], *self.extents), np.float32)
        for tap in self.taps():
            total[tap.elements] += shares[tap.windows]
        return total


def _pair(launch: Launch, names: Sequence[str], default: Shape) -> Shape:
    given = next((launch.args[name] for name in names if name in launch.args), ())
    return (tuple(given) * 2)[:2] or default


def pooling(launch: Launch, image: Array, pooled: Shape) -> Sliding:
    kernel = _pair(launch, ("kernelSize", "kernelShape"), ())
    stride = _pair(launch, ("stride", "strides"), (1, 1) if "kernelShape" in launch.args else kernel)
    before = _pair(launch, ("padding", "paddings", "pads"), (0, 0))
    return Sliding(image.shape[-2:], pooled[-2:], kernel, stride, before, _pair(launch, ("dilation",), (1, 1)))


def unfolding(launch: Launch, image: Array) -> Sliding:
    sliding = pooling(launch, image, ())
    extents, _, kernel, stride, before, dilation = map(np.array, sliding)
    return sliding._replace(steps=tuple((extents + 2 * before - dilation * (kernel - 1) - 1) // stride + 1))


def divisors(launch: Launch, sliding: Sliding) -> Array:
    """Of an average pooling."""
    if launch.args["divisorOverride"]:
        return np.array(launch.args["divisorOverride"], np.float32)
    if launch.args["countIncludePad"]:
        extents = tuple(extent + 2 * margin for extent, margin in zip(sliding.extents, sliding.before, strict=True))
        sliding = sliding._replace(extents=extents, before=(0, 0))
    return sliding.sums(np.ones(sliding.extents, np.float32))


def _convolving(launch: Launch, image: Array, responses: Array) -> Sliding:
    args, kernel = launch.args, launch.inputs["weight"].shape[2:]
    before = args["padding"] if len(args["padding"]) == len(kernel) else args["padding"][::2]
    return Sliding(image.shape[2:], responses.shape[2:], kernel, args["stride"], before, args["dilation"])


def _grouped(values: Array, groups: int) -> Array:
    return values.reshape(len(values), groups, values.shape[1] // groups, -1)


def convolved(launch: Launch, x: Array, weight: Array, like: Array, transposed: bool) -> Array:
    """Without a bias, in the shape of `like`."""
    groups, total = launch.args["groups"], np.zeros(like.shape, np.float32)
    for tap in (_convolving(launch, like, x) if transposed else _convolving(launch, x, like)).taps():
        matrices = weight[tap.weights].reshape(groups, len(weight) // groups, -1)
        source, target = (tap.windows, tap.elements) if transposed else (tap.elements, tap.windows)
        if x[source].size:
            product = (matrices.swapaxes(1, 2) if transposed else matrices) @ _grouped(x[source], groups)
            total[target] += product.reshape(total[target].shape)
    return total


def forward(launch: Launch, x: Array, weight: Array) -> Array:
    return convolved(launch, x, weight, launch.out, launch.args["transposed"])


def bias_of(launch: Launch) -> Array:
    if "bias" not in launch.inputs:
        return np.zeros((), np.float32)
    return launch.single("bias").reshape(-1, *[1] * (launch.x.ndim - 2))


def weight_gradient(launch: Launch, grad: Array, x: Array) -> Array:
    """Each image's share is added in turn."""
    image, responses = (grad, x) if launch.args["transposed"] else (x, grad)
    groups, total = launch.args["groups"], np.zeros(launch.inputs["weight"].shape, np.float32)
    for tap in _convolving(launch, image, responses).taps():
        if image[tap.elements].size:
            products = _grouped(responses[tap.windows], groups) @ _grouped(image[tap.elements], groups).swapaxes(2, 3)
            total[tap.weights] = products.sum(0).reshape(total.shape[:2])
    return total
