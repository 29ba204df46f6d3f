"""The geometry of windows that slide over the last axes of a tensor. A tap is one place within a window."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.tiling import Index, cuts

UNFOLDED_AT_ONCE = 2**18  # elements: a block stays in the cache between its copy and its use


class Slide(NamedTuple):
    """The windows along one axis."""

    extent: int
    kernel: int
    stride: int
    dilation: int
    before: int  # the padding
    after: int
    steps: int  # the number of windows

    @classmethod
    def over(
        cls, extent: int, kernel: int, stride: int, dilation: int, before: int, after: int, ceil: bool = False
    ) -> "Slide":
        """In ceil mode a last window may hang over the padding's end, unless it would start in the padding."""
        room = before + extent + after - dilation * (kernel - 1) - 1
        steps = (room + (stride - 1 if ceil else 0)) // stride + 1
        if ceil and (steps - 1) * stride >= before + extent:
            steps -= 1
        return cls(extent, kernel, stride, dilation, before, after, steps)

    @property
    def span(self) -> int:
        return self.dilation * (self.kernel - 1) + 1

    @property
    def starts(self) -> Array:
        """Of each window; negative in the padding."""
        return np.arange(self.steps) * self.stride - self.before

    @property
    def overhang(self) -> int:
        """How far the last window reaches past the last element."""
        return max(0, (self.steps - 1) * self.stride + self.span - self.before - self.extent)

    @property
    def has_empty_window(self) -> bool:
        """Whether all the taps of some window miss the tensor."""
        starts = self.starts
        first = np.where(starts < 0, starts % self.dilation, starts)
        return bool(((first >= self.extent) | (first >= starts + self.span)).any())

    @property
    def overlap(self) -> int:
        """The most windows that share an element."""
        return min(self.steps, self.kernel, -(-self.span // self.stride))


class Windows:
    def __init__(self, slides: Sequence[Slide]) -> None:
        self.slides = tuple(slides)
        self.rank = len(slides)
        self.extents: Shape = tuple(slide.extent for slide in slides)
        self.kernel: Shape = tuple(slide.kernel for slide in slides)
        self.steps: Shape = tuple(slide.steps for slide in slides)
        self.taps, self.count = math.prod(self.kernel), math.prod(self.steps)

    @classmethod
    def over(
        cls, extents: Shape, kernel: Shape, stride: Shape, dilation: Shape, before: Shape, after: Shape, ceil: bool
    ) -> "Windows":
        return cls(list(map(partial(Slide.over, ceil=ceil), extents, kernel, stride, dilation, before, after)))

    def require_one(self, call: Call, subject: Tensor | str) -> None:
        spans = [slide.span for slide in self.slides]
        call.require(min(self.steps) > 0, subject, f"with its padding is smaller than a window of {spans}", "shape")

    def canvas(self, leading: Shape, dtype: Any, fill: Any = 0) -> Array:
        """Room for a tensor with as much padding as the windows reach."""
        extents = [slide.before + slide.extent + slide.overhang for slide in self.slides]
        return np.full((*leading, *extents), fill, dtype)

    def inside(self, canvas: Array) -> Array:
        index: Index = (..., *(slice(slide.before, slide.before + slide.extent) for slide in self.slides))
        return canvas[index]

    def view(self, canvas: Array) -> Array:
        """Of shape [..., *kernel, *steps]."""
        leading, strides = canvas.shape[: -self.rank], canvas.strides[-self.rank :]
        between_taps = [stride * slide.dilation for stride, slide in zip(strides, self.slides, strict=True)]
        between_windows = [stride * slide.stride for stride, slide in zip(strides, self.slides, strict=True)]
        shape = (*leading, *self.kernel, *self.steps)
        return as_strided(canvas, shape, (*canvas.strides[: -self.rank], *between_taps, *between_windows))

    def unfolded(self, values: Array, fill: Any = 0) -> Array:
        """Every tap of every window, as a view of shape [..., *kernel, *steps]."""
        if not any(slide.before or slide.overhang for slide in self.slides):
            return self.view(values)
        canvas = self.canvas(values.shape[: -self.rank], values.dtype, fill)
        self.inside(canvas)[...] = values
        return self.view(canvas)

    def add_to(self, view: Array, terms: Array) -> None:
        """`view += terms`, for a view or its block. Elements share memory, but not within a tap or a window."""
        steps, everything = terms.shape[-self.rank :], (slice(None),) * self.rank
        if self.taps <= math.prod(steps):
            parts = [(..., *tap, *everything) for tap in np.ndindex(*self.kernel)]
        else:
            parts = [(..., *window) for window in np.ndindex(*steps)]
        for part in parts:
            view[part] += terms[part]

    def folded(self, terms: Array) -> Array:
        """The adjoint of `unfolded`: each element gets the sum of the taps that lie on it."""
        canvas = self.canvas(terms.shape[: -2 * self.rank], terms.dtype)
        self.add_to(self.view(canvas), terms)
        return self.inside(canvas)

    def blocks(self, batch: int, channels: int, least: int = 1) -> Iterator[tuple[Index, Index]]:
        """Cuts the work into blocks of at least about `least` windows.

        Each is an index into an unfolded [batch, channels, *kernel, *steps], and one into [batch, channels, *steps].
        """
        if not batch:
            return
        limit = max(least, UNFOLDED_AT_ONCE // (channels * self.taps))
        for _, (images, *windows) in cuts((batch, *self.steps), limit):
            yield (images, ..., *windows), (images, slice(None), *windows)


def per_axis(call: Call, name: str, values: Shape, rank: int, least: int, lengths: Shape | None = None) -> Shape:
    """An attribute with a number for each axis. Where `lengths` allows it, one number stands for all."""
    lengths = lengths or (rank,)
    wanted = " or ".join(map(str, lengths))
    call.require(len(values) in lengths, name, f"must have length {wanted}, not {len(values)}")
    call.require(all(value >= least for value in values), name, f"must hold no number below {least}: {list(values)}")
    return tuple(values) * rank if len(values) == 1 else tuple(values)


def require_image(call: Call, x: Tensor) -> None:
    """[C, H, W] or [N, C, H, W], of which only N may be 0."""
    call.require(x.rank in (3, 4), x, f"must have 3 or 4 axes, not {x.rank}", "rank")
    call.require(all(x.shape[-3:]), x, "may be empty only in its batch axis", "shape", "empty-image")
