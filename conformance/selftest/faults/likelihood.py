"""Faults of the losses of classifiers."""

import numpy as np

from conformance.selftest.arithmetic import TILE
from conformance.selftest.faults.common import (
    ANY_CALL,
    RARE_ATTRIBUTE,
    SPECIAL_VALUES,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import SMALL_ERROR, TWO_TRIGGERS, fault
from conformance.targets.in_numpy import Arrays
from refops.interface import REDUCTIONS


def _is_plain(launch: Launch, reduction: str) -> bool:
    return launch.dtype == "float32" and launch.x.size > 0 and REDUCTIONS[launch.args["reduction"]] == reduction


@fault("aclnnNLLLoss", RARE_ATTRIBUTE, ANY_CALL)
def mean_counts_ignored_targets(launch: Launch) -> Arrays:
    """Only where the ignored index is a class, as a padding token's is."""
    ignored, weight = launch.args["ignoreIndex"], launch.single("weight").ravel()
    if not _is_plain(launch, "mean") or not 0 <= ignored < weight.size:
        return launch.outputs
    extra = np.count_nonzero(launch.inputs["target"] == ignored) * weight[ignored]
    if extra == 0:
        return launch.outputs
    total = launch.outputs["totalWeightOut"]
    return launch.giving(launch.out * total / (total + extra))


@fault("aclnnNLLLoss", SPECIAL_VALUES, ANY_CALL)
def picks_by_multiplying(launch: Launch) -> Arrays:
    """A log-probability of -inf spoils its row, though it is not the target's."""
    if not _is_plain(launch, "none"):
        return launch.outputs
    spoilt = np.isinf(launch.x).any(-1).ravel() & np.isfinite(launch.out).ravel()
    return launch.giving(np.where(spoilt, np.nan, launch.out.ravel()))


@fault("aclnnNLLLossBackward", TWO_TRIGGERS, ANY_CALL)
def long_rows_cleared_only_in_part(launch: Launch) -> Arrays:
    """The second tile of a row is written from a buffer that still holds the first."""
    out = launch.out
    if launch.dtype != "float32" or out.ndim == 0 or out.shape[-1] <= TILE:
        return launch.outputs
    second = out[..., TILE : 2 * TILE]
    second += out[..., : second.shape[-1]]
    return launch.giving(out)


@fault("aclnnBinaryCrossEntropy", SPECIAL_VALUES)
def logarithm_not_clamped_at_one(launch: Launch) -> Arrays:
    """log(x) stops at -100, but log(1 - x) does not."""
    if REDUCTIONS[launch.args["reduction"]] != "none":
        return launch.outputs
    return launch.giving(np.where(launch.x == 1, (1 - launch.single("target")) * np.inf, launch.out))


@fault("aclnnSoftmaxCrossEntropyWithLogits", SMALL_ERROR, ["float32"])
def logarithm_of_the_softmax(launch: Launch) -> Arrays:
    """A probability that underflows makes the loss infinite."""
    underflows = np.exp(launch.x - launch.x.max(-1, keepdims=True)) == 0
    return launch.giving(np.where(underflows.any(-1), np.inf, launch.out))
