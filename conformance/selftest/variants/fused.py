"""Correct kernels of the fused operators and of the norms' gradients, in float32."""

import numpy as np

from conformance.selftest.arithmetic import blocked_sum, chan_moments, laned_sum, rounded, sequential_sum, stored
from conformance.selftest.faults.common import ANY_CALL
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES, Array


def flat(launch: Launch, name: str, default: float) -> Array:
    """An input as a column, or the value that a null pointer stands for."""
    return launch.single(name).reshape(-1, 1) if name in launch.inputs else np.full((1, 1), default, np.float32)


def by_channel(values: Array) -> Array:
    return values.swapaxes(0, 1).reshape(values.shape[1], -1)


def from_channels(rows: Array, like: Array) -> Array:
    return rows.reshape(like.swapaxes(0, 1).shape).swapaxes(0, 1)


def sigmoid(x: Array) -> Array:
    return 1 / (1 + np.exp(-x))


def turned(x: Array, interleaved: bool) -> Array:
    if interleaved:
        return np.stack([-x[..., 1::2], x[..., ::2]], -1).reshape(x.shape)
    first, second = np.split(x, 2, -1)
    return np.concatenate([-second, first], -1)


@variant("aclnnRotaryPositionEmbedding")
def stored_products(launch: Launch) -> Arrays:
    x, cos, sin = map(launch.single, ("x", "cos", "sin"))
    partners = turned(x, launch.args["mode"] == 1)
    return launch.giving(stored(x * cos, launch.dtype) + stored(partners * sin, launch.dtype))


@variant("aclnnSwiGluGrad")
def swish_reused(launch: Launch) -> Arrays:
    grad, dim = launch.single("yGrad"), launch.args["dim"]
    gate, value = np.split(launch.single("x"), 2, dim)
    share = sigmoid(gate)
    swish = gate * share
    return launch.giving(np.concatenate([((1 - share) * swish + share) * value * grad, swish * grad], dim))


@variant("aclnnRmsNormGrad", dtypes=ANY_CALL)
def cubed_rstd(launch: Launch) -> Arrays:
    if not launch.x.size:
        return launch.outputs
    rstd, gamma = flat(launch, "rstd", 1), flat(launch, "gamma", 1).T
    grad, x = (launch.single(name).reshape(len(rstd), -1) for name in ("dy", "x"))
    share = laned_sum(grad * gamma * x) * (rstd * rstd * rstd * np.float32(1 / x.shape[1]))
    return launch.giving(grad * gamma * rstd - x * share, blocked_sum((grad * stored(x * rstd, launch.dtype)).T))


def _folded_input_gradient(weighted: Array, x: Array, mean: Array, rstd: Array) -> Array:
    scale = np.float32(1 / x.shape[1])
    total = laned_sum(weighted)
    slope = (total * mean - laned_sum(weighted * x)) * rstd * rstd * rstd * scale
    return weighted * rstd + slope * x + (-slope * mean - total * rstd * scale)


@variant("aclnnLayerNormBackward", dtypes=HALVES)
def rounded_steps(launch: Launch) -> Arrays:
    def held(values: Array) -> Array:
        return rounded(values, launch.dtype)

    grad, x = launch.rows(), launch.as_rows(launch.single("input"))
    mean, rstd = flat(launch, "mean", 0), flat(launch, "rstd", 1)
    normalised, weighted = held(held(x - mean) * rstd), held(grad * flat(launch, "weightOptional", 1).T)
    level, slope = (held(laned_sum(terms) / launch.length) for terms in (weighted, held(weighted * normalised)))
    return launch.giving(
        gradInputOut=held(held(weighted - level) - held(normalised * slope)) * rstd,
        gradWeightOut=sequential_sum(held(grad * normalised).T),
        gradBiasOut=blocked_sum(grad.T),
    )


@variant("aclnnGroupNormBackward")
def sums_before_the_mean(launch: Launch) -> Arrays:
    batch, channels, area, groups = (launch.args[name] for name in ("N", "C", "HxW", "group"))
    grad, x = (launch.single(name).reshape(batch, channels, area) for name in ("gradOut", "input"))
    mean, rstd = flat(launch, "mean", 0), flat(launch, "rstd", 1)
    rows = [values.reshape(batch * groups, -1) for values in (grad * flat(launch, "gamma", 1), x)]
    totals, products = (laned_sum(terms.reshape(-1, area)).reshape(batch * groups, -1) for terms in (grad, grad * x))
    return launch.giving(
        gradInput=_folded_input_gradient(rows[0], rows[1], mean, rstd),
        gradGammaOut=sequential_sum(((products - totals * mean) * rstd).reshape(batch, channels).T),
        gradBetaOut=sequential_sum(totals.reshape(batch, channels).T),
    )


@variant("aclnnBatchNorm", dtypes=ANY_CALL)
def merged_tiles(launch: Launch) -> Arrays:
    if not launch.x.size:
        return launch.outputs
    rows, momentum = by_channel(launch.single("input")), np.float32(launch.args["momentum"])
    mean, variance = flat(launch, "runningMean", 0), flat(launch, "runningVar", 1)
    statistics = {}
    if launch.args["training"]:
        moments, count = chan_moments(rows), rows.shape[1]
        statistics["runningMean"] = mean * (1 - momentum) + moments.mean * momentum
        statistics["runningVar"] = variance * (1 - momentum) + moments.squares / max(count - 1, 1) * momentum
        mean, variance = moments.mean, moments.squares / count
        statistics |= {"saveMean": mean, "saveInvstd": variance}
    scale = flat(launch, "weight", 1) / np.sqrt(variance + np.float32(launch.args["eps"]))
    y = rows * scale + (flat(launch, "bias", 0) - mean * scale)
    return launch.giving(output=from_channels(y, launch.x), **statistics)


@variant("aclnnBatchNormBackward")
def folded_channels(launch: Launch) -> Arrays:
    if not launch.args["training"]:
        return launch.outputs
    grad, x = (by_channel(launch.single(name)) for name in ("gradOut", "input"))
    mean = flat(launch, "saveMean", 0)
    rstd = 1 / np.sqrt(flat(launch, "saveInvstd", 1) + np.float32(launch.args["eps"]))
    return launch.giving(
        gradInput=from_channels(_folded_input_gradient(grad, x, mean, rstd) * flat(launch, "weight", 1), launch.x),
        gradWeight=blocked_sum(grad * ((x - mean) * rstd)),
        gradBias=sequential_sum(grad),
    )


@variant("aclnnBatchNormReduceBackward")
def mean_taken_out(launch: Launch) -> Arrays:
    """As the vendor's chain."""
    grad, x = (by_channel(launch.single(name)) for name in ("gradOut", "input"))
    total = laned_sum(grad)
    centred = laned_sum(grad * x) - flat(launch, "mean", 0) * total
    return launch.giving(sumDy=total, sumDyXmu=centred, gradWeight=centred * flat(launch, "invstd", 1), gradBias=total)


def adam_w(launch: Launch, steps_ahead: int = 1, decays_first: bool = True) -> Arrays:
    names = ("lr", "beta1", "beta2", "weightDecay", "eps")
    lr, beta1, beta2, decay, eps = (np.float32(launch.args[name]) for name in names)
    weights, m, v, grad = map(launch.single, ("varRef", "mRef", "vRef", "grad"))
    one, count = np.float32(1), np.float32(launch.inputs["step"].item() + steps_ahead)
    if launch.args["maximize"]:
        grad = -grad
    m, v = m + (grad - m) * (one - beta1), v * beta2 + grad * grad * (one - beta2)
    peak = np.maximum(launch.single("maxGradNormOptionalRef"), v) if launch.args["amsgrad"] else v
    change = m / (np.sqrt(peak) * (one / np.sqrt(one - beta2**count)) + eps) * (lr / (one - beta1**count))
    kept = one - lr * decay
    weights = weights * kept - change if decays_first else (weights - change) * kept
    return launch.giving(weights, m, v, peak) if launch.args["amsgrad"] else launch.giving(weights, m, v)


@variant("aclnnApplyAdamWV2", dtypes=ANY_CALL)
def interpolated_moment(launch: Launch) -> Arrays:
    return adam_w(launch)


@variant("aclnnApplyTopKTopP", dtypes=ANY_CALL)
def summed_from_the_top(launch: Launch) -> Arrays:
    """An element stays while the likelier ones sum to less than p."""
    if "p" not in launch.inputs or "k" in launch.inputs or not launch.x.size:
        return launch.outputs
    logits = launch.single("logits")
    order = np.argsort(logits, kind="stable")[:, ::-1]
    descending = np.take_along_axis(logits, order, 1)
    powers = np.exp(descending - descending[:, :1])
    dropped = (powers * (1 / laned_sum(powers))).cumsum(1)[:, :-1] >= flat(launch, "p", 1)
    descending[:, 1:][dropped] = -np.inf
    np.put_along_axis(logits, order, descending, 1)
    return launch.giving(logits)


def expert_scores(launch: Launch) -> tuple[Array, Array]:
    """Without the bias, and with it."""
    x = launch.single("x")
    powers = np.exp(x - x.max(1, keepdims=True))
    scores = sigmoid(x) if launch.args["normType"] else powers / laned_sum(powers)
    return scores, scores + flat(launch, "biasOptional", 0).T


def routed(launch: Launch, scores: Array, ranks: Array, left_out: float = -np.inf) -> Arrays:
    """Of equal ranks, the later comes first. The experts of the other groups get the rank `left_out`."""
    grouped = ranks.reshape(len(ranks), launch.args["groupCount"], -1).copy()
    group_ranks = np.sort(grouped)[..., -1 - launch.args["groupSelectMode"] :].sum(-1)
    losers = np.argsort(group_ranks, kind="stable")[:, : -launch.args["kGroup"]]
    grouped[np.arange(len(ranks))[:, np.newaxis], losers] = left_out
    experts = np.argsort(grouped.reshape(ranks.shape), kind="stable")[:, ::-1][:, : launch.args["k"]]
    weights = np.take_along_axis(scores, experts, 1)
    if launch.args["normType"]:
        weights = weights / (sequential_sum(weights) + np.float32(launch.args["eps"]))
    return launch.giving(weights * np.float32(launch.args["routedScalingFactor"]), experts)


@variant("aclnnMoeGatingTopK", dtypes=ANY_CALL)
def later_expert_wins_ties(launch: Launch) -> Arrays:
    return routed(launch, *expert_scores(launch)) if launch.x.size else launch.outputs
