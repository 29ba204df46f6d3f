"""Faults of convolution, pooling and resizing, modelled on the vendor's fixes.

Each names its commit. Where that leaves the trigger or the wrong values open, they are our own.
"""

import numpy as np

from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, fault
from conformance.selftest.rerun import rerun
from conformance.targets.in_numpy import Arrays

CHANNEL_TILE = 32
LARGE_WINDOW = 256
CHANNELS_AT_ONCE = 1024


@fault("aclnnConvolution", TWO_TRIGGERS)
def cropping_is_applied_twice_in_a_strided_transposition(launch: Launch) -> Arrays:
    """ops-nn 767c43f75: a padding beyond the kernel's reach crops the input."""
    args = launch.args
    reach = (launch.inputs["weight"].shape[-1] - 1) * args["dilation"][-1]
    cropped = args["padding"][-1] - reach
    if not args["transposed"] or args["stride"][-1] == 1 or cropped <= 0:
        return launch.outputs
    return launch.giving(np.roll(launch.out, -cropped, axis=-1))


@fault("aclnnConvolution", TWO_TRIGGERS)
def groups_split_among_cores_load_a_dense_bias(launch: Launch) -> Arrays:
    """ops-nn 0b9a94e90: a core that has some channels of every group must skip the others' biases."""
    bias, groups = launch.inputs.get("bias"), launch.args["groups"]
    if bias is None or groups == 1 or bias.size // groups <= CHANNEL_TILE:
        return launch.outputs
    loaded = bias.reshape(groups, -1).copy()
    loaded[:, :CHANNEL_TILE] = bias.ravel()[: groups * CHANNEL_TILE].reshape(groups, -1)
    return rerun("aclnnConvolution", launch, bias=loaded.reshape(bias.shape))


@fault("aclnnConvolution", TWO_TRIGGERS)
def pointwise_batches_of_few_channels_lose_their_end(launch: Launch) -> Arrays:
    """ops-nn dd08d98ca: images of at most 4 channels are multiplied together, and their padding is not counted."""
    weight, out = launch.inputs["weight"], launch.out
    if launch.args["transposed"] or launch.args["groups"] > 1 or weight.shape[2:] != (1, 1) or weight.shape[1] > 4:
        return launch.outputs
    pixels = out.reshape(*out.shape[:2], -1)
    lost = (len(out) - 1) * (-pixels.shape[2] % 4)
    if lost:
        pixels[-1, :, -lost:] = 0
    return launch.giving(out)


@fault("aclnnAvgPool2dBackward", TWO_TRIGGERS)
def single_padding_beside_two_kernel_sizes_pads_only_the_height(launch: Launch) -> Arrays:
    """ops-nn a23d1302a."""
    padding = launch.args["padding"]
    if len(padding) != 1 or len(launch.args["kernelSize"]) != 2:
        return launch.outputs
    return launch.giving(np.roll(launch.out, padding[0], axis=-1))


@fault("aclnnMaxPool2dWithIndices", TWO_TRIGGERS, dtypes=())
def gathered_planes_take_the_top_padding_for_the_left(launch: Launch) -> Arrays:
    """ops-nn 8da2ee0e5: many small planes are gathered into one padded buffer."""
    x, padding = launch.x, launch.args["padding"]
    if not x.size or padding[0] == padding[-1] or np.prod(x.shape[:-2]) < 64:
        return launch.outputs
    return rerun("aclnnMaxPool2dWithIndices", launch, self=np.roll(x, padding[0] - padding[-1], axis=-1))


@fault("aclnnAdaptiveAvgPool2dBackward", TWO_TRIGGERS)
def large_windows_overwrite_the_row_they_share(launch: Launch) -> Arrays:
    """ops-nn 876b464b5."""
    out = launch.out
    (height, width), (rows, columns) = out.shape[-2:], launch.x.shape[-2:]
    if (height // rows) * (width // columns) < LARGE_WINDOW or height < 3 * rows:
        return launch.outputs
    for row in range(1, rows):
        start, is_shared = divmod(row * height, rows)
        if is_shared:
            out[..., start, :] = out[..., start + 1, :]
    return launch.giving(out)


@fault("aclnnUpsampleBicubic2dBackward", TWO_TRIGGERS)
def buffer_between_the_axes_is_too_small(launch: Launch) -> Arrays:
    """ops-cv 409eb9fb: it is sized for the larger image, too little if the height grows while the width shrinks."""
    (rows, columns), (height, width) = launch.args["outputSize"], launch.args["inputSize"][2:]
    if launch.args["gradOut"].format == "NHWC" or rows < 4 * height or width < 4 * columns:
        return launch.outputs
    gradient = launch.x.copy()
    gradient[..., max(rows * columns, height * width) // width :, :] = 0
    return rerun("aclnnUpsampleBicubic2dBackward", launch, gradOut=gradient)


@fault("aclnnUpsampleNearest2dBackward", TWO_TRIGGERS)
def scales_are_dropped_when_shrinking(launch: Launch) -> Arrays:
    """ops-cv ad2434c6: one of the paths passes no scales on."""
    if not 0 < launch.args["scalesH"] < 1:
        return launch.outputs
    return rerun("aclnnUpsampleNearest2dBackward", launch, scalesH=0.0, scalesW=0.0)


@fault("aclnnGridSampler2DBackward", TWO_TRIGGERS)
def grid_gradient_keeps_only_the_last_channels(launch: Launch) -> Arrays:
    """ops-cv 2ce37bbf: channels that do not fit the buffer are split, and each part overwrites the sum."""
    channels = launch.x.shape[1]
    if channels <= CHANNELS_AT_ONCE or "gridGrad" not in launch.outputs:
        return launch.outputs
    gradient = launch.x.copy()
    gradient[:, : (channels - 1) // CHANNELS_AT_ONCE * CHANNELS_AT_ONCE] = 0
    return launch.giving(gridGrad=rerun("aclnnGridSampler2DBackward", launch, gradOutput=gradient)["gridGrad"])
