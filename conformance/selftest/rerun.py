"""For faults that compute rightly from what they misread."""

import numpy as np

from conformance.selftest.launch import Launch
from conformance.selftest.planted import PRODUCT
from conformance.targets.in_numpy import Arrays
from refops.interface import Array, Value, cast, name_of, reference, review
from specs import lookup


def rerun(api: str, launch: Launch, **misread: Array | Value) -> Arrays:
    """The right outputs for the call with other contents in these inputs, or other values of these attributes."""
    args, inputs = dict(launch.args), dict(launch.inputs)
    for name, value in misread.items():
        if name in inputs:
            inputs[name] = cast(np.asarray(value), name_of(inputs[name].dtype))
        else:
            args[name] = value
    spec = lookup(api)
    return reference(spec, args, review(spec, PRODUCT, args).accepted(), inputs)
