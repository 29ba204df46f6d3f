"""Faults of random operators."""

import numpy as np

from conformance.selftest.arithmetic import BUFFER, TILE
from conformance.selftest.faults.common import (
    ANY_CALL,
    RANDOMNESS,
)
from conformance.selftest.launch import Launch
from conformance.selftest.planted import fault
from conformance.targets.in_numpy import Arrays


@fault("aclnnInplaceUniform", RANDOMNESS, ["float32"])
def every_core_draws_the_same_stream(launch: Launch) -> Arrays:
    return launch.giving(np.resize(launch.out.ravel()[:BUFFER], launch.out.size))


@fault("aclnnInplaceNormal", RANDOMNESS, ["float32"])
def offset_ignored(launch: Launch) -> Arrays:
    stream = np.random.default_rng(launch.args["seed"] % 2**64)
    return launch.giving(launch.args["mean"] + launch.args["std"] * stream.standard_normal(launch.out.size))


@fault("aclnnInplaceNormal", RANDOMNESS, ["float32"])
def both_of_a_pair_take_the_cosine(launch: Launch) -> Arrays:
    """Box and Muller's method gives two values, of which one needs the sine."""
    return launch.giving(np.repeat(launch.out.ravel()[::2], 2)[: launch.out.size])


@fault("aclnnInplaceRandom", RANDOMNESS, ["int64"])
def draws_32_bits(launch: Launch) -> Arrays:
    low = launch.args["from"]
    if launch.args["to"] - low <= 2**32:
        return launch.outputs
    return launch.giving(low + (launch.out - low) % 2**32)


@fault("aclnnInplaceBernoulli", RANDOMNESS, ["float32"])
def last_byte_of_the_mask_not_unpacked(launch: Launch) -> Arrays:
    out = launch.out.reshape(-1)
    if out.size > TILE:
        out[out.size - out.size % 8 :] = 0
    return launch.giving(out)


@fault("aclnnMultinomial", RANDOMNESS, ANY_CALL)
def last_class_never_drawn(launch: Launch) -> Arrays:
    """The search in the cumulative weights stops one short."""
    if not launch.args["replacement"] or launch.x.shape[-1] < 2:
        return launch.outputs
    return launch.giving(np.minimum(launch.out, launch.x.shape[-1] - 2))
