"""Steps that the faults and the correct variants of quantisation share."""

from typing import Any

import numpy as np

from conformance.selftest.launch import Launch
from refops.interface import Array


def optional(launch: Launch, name: str, default: float) -> Any:
    """An input in float32."""
    return launch.single(name) if name in launch.inputs else np.float32(default)


def to_int8(real: Array) -> Array:
    return np.nan_to_num(np.rint(real).clip(-128, 127)).astype(np.int8)


def smoothed(launch: Launch) -> Array:
    return launch.single("x") * optional(launch, "smoothScalesOptional", 1)


def is_plain_product(launch: Launch) -> bool:
    """Whether it has int8 weights, and scales and an output of the dtype of x."""
    same = launch.inputs["antiquantScale"].dtype == launch.out.dtype == launch.x.dtype
    return same and launch.inputs["weight"].dtype == np.int8 and launch.x.size > 0 and launch.out.size > 0


def weights_and_scales(launch: Launch) -> tuple[Array, Array]:
    """The weights with their offsets, and a scale for each."""
    weights, group = launch.single("weight"), launch.args["antiquantGroupSize"]

    def for_each(values: Array) -> Array:
        return np.broadcast_to(values.repeat(group, 0)[: len(weights)] if group else values, weights.shape)

    if "antiquantOffsetOptional" in launch.inputs:
        weights = weights + for_each(launch.single("antiquantOffsetOptional"))
    return weights, for_each(launch.single("antiquantScale"))
