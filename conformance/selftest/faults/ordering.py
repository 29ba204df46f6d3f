"""Faults of sorting, selection and scans."""

import numpy as np

from conformance.selftest.arithmetic import BUFFER, LANES, TILE
from conformance.selftest.faults.common import (
    ANY_CALL,
    NARROW_COUNTER,
    SPECIAL_VALUES,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import TWO_TRIGGERS, WIDE_TYPES, fault
from conformance.targets.in_numpy import Arrays


def _is_plain(launch: Launch, dtype: str) -> bool:
    return launch.dtype == dtype and launch.x.size > 0 and launch.x.ndim > 0


@fault("aclnnSort", TWO_TRIGGERS, ["float16"])
def descending_merge_is_unstable(launch: Launch) -> Arrays:
    """Of equal elements in two tiles, the later tile's come first."""
    if not (launch.args["stable"] and launch.args["descending"]) or launch.length <= TILE:
        return launch.outputs
    rows = launch.rows()
    later_first = np.broadcast_to(-(np.arange(launch.length) // TILE), rows.shape)
    order = np.lexsort((later_first, -rows, ~np.isnan(rows)))
    return launch.giving(indicesOut=launch.from_rows(order))


@fault("aclnnTopk", SPECIAL_VALUES)
def padding_ties_with_minus_infinity(launch: Launch) -> Arrays:
    """A row is padded with -inf to whole sorting groups, and a padded place may win the tie."""
    if not launch.args["largest"] or launch.length % 32 == 0:
        return launch.outputs
    return launch.giving(indicesOut=np.where(launch.out == -np.inf, launch.length, launch.outputs["indicesOut"]))


@fault("aclnnTopk", TWO_TRIGGERS, ["float32"])
def tile_offers_one_register_of_candidates(launch: Launch) -> Arrays:
    k = launch.args["k"]
    if not launch.args["largest"] or launch.length <= TILE or not LANES < k <= launch.length // TILE * LANES:
        return launch.outputs
    rows = launch.rows()
    for start in range(0, launch.length, TILE):
        tile = rows[:, start : start + TILE]
        np.put_along_axis(tile, np.argsort(tile, 1)[:, :-LANES], -np.inf, 1)
    order = np.flip(np.argsort(launch.from_rows(rows), launch.axes[0]), launch.axes[0])
    chosen = np.take(order, np.arange(k), launch.axes[0])
    return launch.giving(np.take_along_axis(launch.x, chosen, launch.axes[0]), chosen)


@fault("aclnnTopk", WIDE_TYPES, ["int32"])
def keys_held_in_float32(launch: Launch) -> Arrays:
    if launch.x.ndim == 0:
        return launch.outputs
    keys, axis = launch.single("self"), launch.args["dim"]
    order = np.argsort(-keys if launch.args["largest"] else keys, axis, kind="stable")
    chosen = np.take(order, np.arange(launch.args["k"]), axis)
    return launch.giving(np.take_along_axis(launch.x, chosen, axis), chosen)


@fault("aclnnArgMax", NARROW_COUNTER, ANY_CALL)
def index_has_sixteen_bits(launch: Launch) -> Arrays:
    """As the reducing instruction's has for float16. Vocabularies are longer."""
    if not _is_plain(launch, "float16"):
        return launch.outputs
    return launch.giving(launch.out.astype(np.uint16))


@fault("aclnnCumsum", TWO_TRIGGERS, ["float32"])
def carries_only_the_last_tile(launch: Launch) -> Arrays:
    """The third tile starts from the second's sum, and not from that of both."""
    if launch.length <= 2 * BUFFER:
        return launch.outputs
    right = launch.as_rows(launch.out)
    wrong = right.copy()
    for start in range(2 * BUFFER, launch.length, BUFFER):
        wrong[:, start : start + BUFFER] -= right[:, start - BUFFER - 1, None]
    return launch.giving(launch.from_rows(wrong))


@fault("aclnnCumsum", SPECIAL_VALUES, ["float16"])
def infinity_spoils_earlier_sums(launch: Launch) -> Arrays:
    """A product with a triangular matrix of ones multiplies later elements by 0."""
    if launch.length < LANES:
        return launch.outputs
    out, infinite = launch.as_rows(launch.out), np.isinf(launch.rows())
    for row, place in np.argwhere(infinite):
        out[row, place - place % LANES : place] = np.nan
    return launch.giving(launch.from_rows(out))


@fault("aclnnCumsum", WIDE_TYPES, ["int64"])
def carry_held_in_int32(launch: Launch) -> Arrays:
    if launch.length <= TILE:
        return launch.outputs
    out = launch.as_rows(launch.out)
    carry = out[:, TILE - 1 : TILE]
    out[:, TILE:] += carry.astype(np.int32) - carry
    return launch.giving(launch.from_rows(out))


@fault("aclnnNonzero", SPECIAL_VALUES, ANY_CALL)
def negative_zero_counts(launch: Launch) -> Arrays:
    """It tests the bits."""
    if not _is_plain(launch, "float32"):
        return launch.outputs
    return {"out": np.argwhere((launch.x != 0) | np.signbit(launch.x))}


@fault("aclnnMaskedSelect", TWO_TRIGGERS)
def full_tile_counts_as_empty(launch: Launch) -> Arrays:
    """The count of a tile's marks is taken modulo the tile."""
    x, mask = (np.ravel(values) for values in np.broadcast_arrays(launch.x, launch.inputs["mask"].astype(bool)))
    kept = mask.copy()
    for start in range(0, mask.size - TILE + 1, TILE):
        if mask[start : start + TILE].all():
            kept[start : start + TILE] = False
    return {"out": x[kept]}
