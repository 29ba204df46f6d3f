"""Where the channels of an image lie, and what else the operators on images ask of a call."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.operators.samples import laid_out

CHANNELS_LAST = {"NHWC": 2, "NDHWC": 3}  # with their numbers of spatial axes


class Layout(NamedTuple):
    rank: int  # the number of spatial axes
    channels_last: bool

    @classmethod
    def of(cls, image: Tensor) -> "Layout":
        return cls(image.rank - 2, image.format in CHANNELS_LAST)

    @property
    def channel(self) -> int:
        return self.rank + 1 if self.channels_last else 1

    @property
    def spatial(self) -> range:
        first = 1 if self.channels_last else 2
        return range(first, first + self.rank)

    def lengths(self, shape: Shape) -> Shape:
        return tuple(shape[axis] for axis in self.spatial)

    def shape(self, batch: int, channels: int, lengths: Shape) -> Shape:
        return (batch, *lengths, channels) if self.channels_last else (batch, channels, *lengths)

    def sample_tensors(self, inputs: Mapping[str, Shape], outputs: Mapping[str, Shape]) -> dict[str, Any]:
        """A sample names its outputs only to give them a format."""
        if not self.channels_last:
            return dict(inputs)
        (name,) = (name for name, rank in CHANNELS_LAST.items() if rank == self.rank)
        return {parameter: laid_out(shape, name) for parameter, shape in {**inputs, **outputs}.items()}


def require_like(call: Call, image: Tensor, dtype: str | None = None) -> None:
    """That the first output has the image's layout, and its dtype unless another is given."""
    call.require_out_dtype(dtype or image.dtype, f" as {image.name} is")
    out = call.args.get(call.spec.outputs[0].name)
    if isinstance(out, Tensor):
        call.mark_unspecified("other-output-format", (out.format in CHANNELS_LAST) != (image.format in CHANNELS_LAST))


def sums_in_output(call: Call) -> bool:
    """Whether gradients may be added up in the output's dtype. The products before the 950 cast to float32 first."""
    return call.product in (None, "ascend-950")


def in_torch_layout(function: Callable[[Any], Any], image: Any, out: Tensor) -> Any:
    if out.format in CHANNELS_LAST:
        return function(image.movedim(-1, 1)).movedim(1, -1)
    return function(image)
