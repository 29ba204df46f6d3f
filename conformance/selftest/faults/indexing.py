"""Faults of gathers, scatters and masks."""

import numpy as np

from conformance.selftest.arithmetic import BUFFER, TILE
from conformance.selftest.faults.common import (
    ANY_CALL,
    NARROW_COUNTER,
    SPECIAL_VALUES,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, fault
from conformance.targets.in_numpy import Arrays
from refops.interface import Array


@fault("aclnnIndexSelect", NARROW_COUNTER, ["float16"])
def index_has_sixteen_bits(launch: Launch) -> Arrays:
    """As the gather instruction's has for 16-bit elements."""
    if launch.x.ndim == 0:
        return launch.outputs
    return launch.giving(np.take(launch.x, launch.inputs["index"].astype(np.uint16), launch.args["dim"]))


@fault("aclnnGather", TWO_TRIGGERS)
def negative_index_adds_the_wrong_extent(launch: Launch) -> Arrays:
    """Of a 32-bit index, and only off the last axis: the last extent is added."""
    x, index, axis = launch.x, launch.inputs["index"], launch.args["dim"]
    if x.ndim < 2 or index.dtype != np.int32:
        return launch.outputs
    places: list[Array] = list(np.indices(index.shape, sparse=True))
    places[axis] = np.where(index < 0, index + x.shape[-1], index) % x.shape[axis]
    return launch.giving(x[tuple(places)])


@fault("aclnnEmbedding", TWO_TRIGGERS)
def repeated_index_reuses_a_split_row(launch: Launch) -> Arrays:
    """The load is skipped when an index repeats, though the buffer holds only the end of a long row."""
    width = launch.x.shape[-1]
    if width <= BUFFER:
        return launch.outputs
    out, indices = launch.out.reshape(-1, width), launch.inputs["indices"].ravel()
    repeats = np.flatnonzero(indices[1:] == indices[:-1]) + 1
    out[repeats, :BUFFER] = out[repeats, -BUFFER:]
    return launch.giving(out)


@fault("aclnnIndexAdd", TWO_TRIGGERS, ["float32"])
def cores_race_for_a_row(launch: Launch) -> Arrays:
    """Past a tile of indices the work is shared, and one core's sum for a row replaces another's."""
    index, axis = launch.inputs["index"].ravel(), launch.args["dim"]
    if index.size <= TILE or launch.x.ndim == 0:
        return launch.outputs
    lost = np.flatnonzero(np.isin(index[:TILE], index[TILE:]))
    out, source = np.moveaxis(launch.out, axis, 0), np.moveaxis(launch.inputs["source"], axis, 0)
    np.subtract.at(out, index[lost], source[lost] * np.float32(launch.args["alpha"].value))
    return launch.giving(np.moveaxis(out, 0, axis))


@fault("aclnnScatterAdd", TWO_TRIGGERS)
def source_read_with_the_strides_of_index(launch: Launch) -> Arrays:
    index, source, axis = launch.inputs["index"], launch.single("src"), launch.args["dim"]
    if index.shape[1:] == source.shape[1:]:
        return launch.outputs
    out = launch.single("self")
    places: list[Array] = list(np.indices(index.shape, sparse=True))
    places[axis] = index
    np.add.at(out, tuple(places), source.ravel()[: index.size].reshape(index.shape))
    return launch.giving(out)


@fault("aclnnEmbeddingDenseBackward", NARROW_COUNTER, ["float32"])
def frequency_counted_in_float16(launch: Launch) -> Arrays:
    """The count stops at 2048."""
    if not launch.args["scaleGradByFreq"]:
        return launch.outputs
    counts = np.bincount(launch.inputs["indices"].astype(np.int64).ravel(), minlength=len(launch.out))
    return launch.giving(launch.out * np.maximum(counts / 2048, 1)[:, None])


@fault("aclnnInplaceMaskedScatter", TWO_TRIGGERS)
def tile_without_marks_not_copied(launch: Launch) -> Arrays:
    out = launch.out.reshape(-1)
    mask = np.broadcast_to(launch.inputs["mask"], launch.x.shape).ravel()
    for start in range(TILE, out.size, TILE):
        if not mask[start : start + TILE].any():
            out[start : start + TILE] = 0
    return launch.giving(out)


@fault("aclnnInplaceMaskedFillScalar", SPECIAL_VALUES)
def infinite_value_times_the_mask(launch: Launch) -> Arrays:
    """Filling attention scores with -inf spoils the others."""
    if not np.isinf(launch.args["value"].value):
        return launch.outputs
    return launch.giving(np.where(launch.inputs["mask"].astype(bool), launch.out, np.nan))


@fault("aclnnOneHot", NARROW_COUNTER, ANY_CALL)
def classes_compared_in_float16(launch: Launch) -> Arrays:
    classes = launch.args["numClasses"]
    if classes <= 2048 or launch.out.size == 0:
        return launch.outputs
    hot = launch.x.astype(np.float16)[..., None] == np.arange(classes).astype(np.float16)
    on, off = launch.inputs["onValue"].flat[0], launch.inputs["offValue"].flat[0]
    return launch.giving(np.where(np.moveaxis(hot, -1, launch.args["axis"]), on, off))
