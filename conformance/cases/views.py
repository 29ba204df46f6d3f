"""The ways in which generated cases lay a tensor out in its storage."""

from dataclasses import replace

from refops.interface import Tensor, dense_strides, is_fractal, transposed_strides

VIEWS = ("transposed", "stepped", "offset", "padded", "repeated")
ODD_OFFSET = 5  # elements; no dtype's view then starts on a 32-byte block
SLACK = 3  # unused elements after a view, or after each of its rows


def as_view(tensor: Tensor, kind: str) -> Tensor:
    shape, dense = tensor.shape, dense_strides(tensor.shape)
    if kind == "transposed" and is_fractal(tensor):
        return replace(tensor, strides=transposed_strides(shape))
    if kind == "offset":
        return replace(tensor, strides=dense, offset=ODD_OFFSET, storage=ODD_OFFSET + tensor.size + SLACK)
    if kind == "far":  # an offset that 32 bits cannot hold
        return replace(tensor, strides=dense, offset=2**31 + ODD_OFFSET)
    strides = {
        "transposed": dense_strides(shape[::-1])[::-1],
        "stepped": tuple(2 * stride for stride in dense),
        "padded": dense_strides(tuple(extent + SLACK for extent in shape)),
        "repeated": (0, *dense[1:])[: len(shape)],
    }
    return replace(tensor, strides=strides[kind])
