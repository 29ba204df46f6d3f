"""Correct kernels of the losses, in float32."""

import numpy as np

from conformance.selftest.arithmetic import blocked_sum, stored
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES, REDUCTIONS


@variant("aclnnMseLossOut", dtypes=HALVES)
def stored_squares(launch: Launch) -> Arrays:
    """The vendor's chain: a second kernel reduces the squares, over axis 0."""
    squares = stored(np.square(np.atleast_1d(launch.single("self") - launch.single("target"))), launch.dtype)
    reduction = REDUCTIONS[launch.args["reduction"]]
    if reduction == "none":
        return launch.giving(squares)
    total = blocked_sum(squares.reshape(len(squares), -1).T)
    return launch.giving(total / len(squares) if reduction == "mean" else total)
