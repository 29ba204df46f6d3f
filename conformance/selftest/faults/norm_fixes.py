"""Faults of the gradients of norms, modelled on the vendor's fixes.

Each names its commit. Where that leaves the trigger or the wrong values open, they are our own.
"""

import numpy as np

from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, fault
from conformance.selftest.rerun import rerun
from conformance.targets.in_numpy import Arrays

CORES = 48
SPLIT_ROW = 4096
CHANNELS_AT_ONCE = 1024


@fault("aclnnRmsNormGrad", TWO_TRIGGERS, dtypes=())
def split_rows_read_the_first_rstd_of_their_core(launch: Launch) -> Arrays:
    """ops-nn 73c64bf49: the range that is copied in is one row's."""
    rstd = launch.inputs["rstd"]
    if launch.inputs["gamma"].size <= SPLIT_ROW or rstd.size <= CORES:
        return launch.outputs
    share = -(-rstd.size // CORES)
    first = rstd.ravel()[np.arange(rstd.size) // share * share]
    return rerun("aclnnRmsNormGrad", launch, rstd=first.reshape(rstd.shape))


@fault("aclnnLayerNormBackward", TWO_TRIGGERS, dtypes=())
def split_rows_need_the_input_flag_for_the_weight_gradient(launch: Launch) -> Arrays:
    """Like ops-nn 272fdff90, in the kernel for long rows alone."""
    gradient = launch.outputs.get("gradWeightOut")
    if gradient is None or gradient.size <= SPLIT_ROW or launch.args["outputMask"][0]:
        return launch.outputs
    return launch.giving(gradWeightOut=np.zeros(gradient.shape))


@fault("aclnnBatchNormBackward", TWO_TRIGGERS, dtypes=())
def weights_of_many_channels_do_not_fit(launch: Launch) -> Arrays:
    """ops-nn 94ba8bd9b: the buffer's size leaves the weights out, in the kernel for planes of several pixels."""
    weight = launch.inputs.get("weight")
    if weight is None or weight.size <= CHANNELS_AT_ONCE or np.prod(launch.x.shape[2:]) <= 1:
        return launch.outputs
    return rerun("aclnnBatchNormBackward", launch, weight=np.resize(weight[:CHANNELS_AT_ONCE], weight.shape))
