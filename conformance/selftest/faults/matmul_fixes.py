"""Faults of matrix products, modelled on the vendor's fixes.

Each names its commit. Where that leaves the trigger or the wrong values open, they are our own.
"""

import numpy as np

from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, fault
from conformance.selftest.rerun import rerun
from conformance.targets.in_numpy import Arrays

MAX_COPIED_ROWS = 65535
LONG_SUM = 16384
FRACTAL = 16


@fault("aclnnMatmul", TWO_TRIGGERS)
def inner_broadcast_loads_one_batch(launch: Launch) -> Arrays:
    """ops-nn b8c77f9d8: where the last batch axis of mat2 is broadcast, the one before it does not advance."""
    left, right = launch.x, launch.inputs["mat2"]
    if left.ndim < 3 or right.ndim < 4 or right.shape[-3] != 1 or left.shape[-3] == 1:
        return launch.outputs
    return rerun("aclnnMatmul", launch, mat2=np.broadcast_to(right[..., :1, :, :, :], right.shape))


@fault("aclnnBaddbmm", TWO_TRIGGERS, dtypes=())
def empty_sum_leaves_beta_out(launch: Launch) -> Arrays:
    """ops-nn ec8cdc82f."""
    if launch.inputs["batch1"].shape[-1] or not launch.out.size or not launch.args["beta"].value:
        return launch.outputs
    return launch.giving(np.broadcast_to(launch.single("self"), launch.out.shape))


@fault("aclnnMm", "special values", dtypes=["bfloat16"])
def infinity_is_copied_as_float16(launch: Launch) -> Arrays:
    """ops-nn 2ec3428a1: the copy that pads unaligned rows reads the bits of an infinity as a NaN."""
    left = launch.single("self")
    if left.shape[1] % FRACTAL == 0 or not np.isinf(left).any():
        return launch.outputs
    return rerun("aclnnMm", launch, self=np.where(np.isinf(left), np.nan, left))


@fault("aclnnBatchMatMul", TWO_TRIGGERS)
def rows_past_one_copy_start_again(launch: Launch) -> Arrays:
    """ops-nn 6a34ebc5e: unaligned rows are padded 65535 at a time, and the last copy has no offset."""
    rows = launch.x.reshape(-1, launch.x.shape[-1]).copy()
    tail = len(rows) % MAX_COPIED_ROWS
    if len(rows) <= MAX_COPIED_ROWS or not tail or rows.shape[1] % FRACTAL == 0:
        return launch.outputs
    rows[-tail:] = rows[:tail]
    return rerun("aclnnBatchMatMul", launch, self=rows.reshape(launch.x.shape))


@fault("aclnnMm", TWO_TRIGGERS, dtypes=["float32"])
def first_part_of_a_split_sum_overwrites_the_second(launch: Launch) -> Arrays:
    """ops-nn 04da0ebae."""
    left = launch.single("self")
    if left.shape[1] <= LONG_SUM or min(launch.out.shape) == 1:
        return launch.outputs
    left[:, 512:1024] = 0
    return rerun("aclnnMm", launch, self=left)
