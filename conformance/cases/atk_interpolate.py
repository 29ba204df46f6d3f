"""ATK cases that describe a call of PyTorch's `interpolate`, and hold only placeholders for the C arguments.

The vendor's scripts work those out, each in the same way. For a backward API too, the tensor is the forward input.
"""

import math

import numpy as np

from conformance.cases.atk_inputs import Input, kind_of
from conformance.cases.reader import Parts, spelling
from specs.documents import at, field, integer, one_or_more, real, sequence
from specs.errors import InputError
from specs.model import Spec

FUNCTION = "torch.nn.functional.interpolate"
KEYWORDS = ("size", "scale_factor", "mode", "antialias", "recompute_scale_factor")  # the last three choose the API
_BATCH_AND_CHANNEL = 2


def applies(function: str, spec: Spec) -> bool:
    return function == FUNCTION and "outputSize" in [parameter.name for parameter in spec.inputs]


def fill_in(parts: Parts, keywords: dict[str, Input], spec: Spec, rng: np.random.Generator) -> None:
    args, name = parts.args, spec.tensors[0].name
    if args[name] is None:
        return
    shape = field(args[name], "shape", lambda extents: list(map(integer, sequence(extents))), [])
    extents = shape[_BATCH_AND_CHANNEL:]
    output_size = spec.parameter("outputSize")
    scales = [
        parameter.name
        for parameter in spec.inputs
        if spelling(parameter.name).startswith("scale") and kind_of(parameter) == "number"
    ]

    def by_axis(keyword: str) -> list[float]:
        with at(keyword):
            values = list(map(real, one_or_more(keywords[keyword].value(output_size, rng))))
            if not all(map(math.isfinite, values)):
                raise InputError(f"expected finite numbers, found {values}")
        return values * len(extents) if len(values) == 1 else values

    if "scale_factor" in keywords:
        factors = by_axis("scale_factor")
        args["outputSize"] = [int(extent * factor) for extent, factor in zip(extents, factors, strict=False)]
        args |= zip(scales, factors, strict=False)
    elif "size" in keywords:
        args["outputSize"] = by_axis("size")
        args |= dict.fromkeys(scales, 0)
    if "inputSize" in args:
        args["inputSize"] = shape
        args[name]["shape"] = shape[:_BATCH_AND_CHANNEL] + one_or_more(args["outputSize"])
        parts.data[name] = {"uniform": [1, 1]}
