"""The references in TTK's calling convention. Plugin files that users have generated import `golden_for`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

import specs
from refops.arguments import Scalar, Tensor, read_argument
from refops.call import Call
from refops.dtypes import Array, category
from refops.reference import reference
from refops.registry import make_plan
from refops.rounding import widen


def _array(value: Any) -> Array:
    """A NumPy or torch value, with floats widened: TTK wants the result unrounded."""
    if hasattr(value, "detach"):
        value = value.detach().cpu()
        value = (
            value.cdouble() if value.is_complex() else value.double() if value.is_floating_point() else value
        ).numpy()
    value = np.asarray(value)
    return value if value.dtype.kind in "biu" else widen(value)


def golden_for(api: str) -> Callable[..., list[Array | None]]:
    def golden(*values: Any, **_: Any) -> list[Array | None]:
        """Takes every C parameter in order. TTK may have widened the dtypes, so the spec's lists are not applied."""
        spec, args, data = specs.lookup(api), {}, {}
        for parameter, value in zip(spec.parameters, values, strict=True):
            if value is not None and parameter.ctype in ("aclTensor*", "aclScalar*"):
                array = data[parameter.name] = _array(value)
                value = (
                    Tensor(array.dtype.name, array.shape)
                    if parameter.is_tensor
                    else Scalar(array.item(), array.dtype.name)
                )
            args[parameter.name] = read_argument(parameter, value, None)
            if parameter.ctype == "aclDataType":
                args[parameter.name] = {2: "float64", 3: "complex128"}.get(
                    category(args[parameter.name]), args[parameter.name]
                )
        with np.errstate(all="ignore"):
            plan = make_plan(Call(spec, None, args))
        for parameter, (shape, _dtype) in zip(spec.outputs, plan.outputs, strict=True):
            args[parameter.name] = args[parameter.name] and replace(args[parameter.name], shape=shape)
        outputs = reference(spec, args, plan, {name: data[name] for name in plan.operands if name in data})
        return [outputs.get(parameter.name) for parameter in spec.outputs]

    return golden
