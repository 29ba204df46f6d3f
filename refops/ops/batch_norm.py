"""The three steps of a synchronised batch norm: local statistics, their merge, and the normalisation."""

import math

from refops.call import Call, Plan
from refops.dtypes import limits
from refops.exact import kernels
from refops.numbers.number import Number
from refops.ops.normalisation import affine
from refops.registry import define

POSITIVE = (limits("float64").tiny, math.inf)


def _channels(call: Call, name: str) -> int:
    x = call.tensor(name)
    call.require(x.rank >= 2, name, "needs a batch and a channel axis", "rank")
    call.require(x.shape[1], name, "has no channels", "limit")
    return x.shape[1]


def stats(call: Call, name: str, eps_name: str) -> Plan:
    x, channels, eps = call.tensor(name), _channels(call, name), call.args[eps_name]
    call.touch("empty-reduction", not x.size)

    def formula(x: Number) -> tuple[Number, Number]:
        mean, variance = x.moments()
        return mean, (variance + eps).rsqrt()

    axes, outputs = (0, *range(2, x.rank)), [((channels,), "float32")] * 2
    kernel = kernels.Moments(eps=eps)
    return Plan(formula, call.shapes(name), axes, "float32", outputs, empty=[0, math.nan], kernel=kernel)


def elemt(call: Call, name: str, weight: str, bias: str, mean: str, invstd: str, eps_name: str) -> Plan:
    x, channels, eps = call.tensor(name), _channels(call, name), call.args[eps_name]
    operands = call.shapes(name)
    for each in (weight, bias, mean, invstd):
        call.require_shape(each, (channels,))
        call.touch("null-affine", not call.args[each])
        operands[each] = call.args[each] and (channels,) + (1,) * (x.rank - 2)

    def formula(x: Number, weight: Number | None, bias: Number | None, mean: Number, invstd: Number) -> Number:
        # The page's formula goes by the variance, and so does the vendor's code.
        rstd = invstd.within(*POSITIVE).admitting(lambda: (1 / invstd.square() - eps + eps).rsqrt())
        return affine(x, x - mean, mean, rstd, weight, bias)

    return Plan(formula, operands, (), x.dtype, [(x.shape, x.dtype)])


def gather(
    call: Call,
    x: str,
    mean: str,
    invstd: str,
    old_mean: str,
    old_var: str,
    momentum_name: str,
    eps_name: str,
    counts: str,
) -> Plan:
    channels, momentum, eps = _channels(call, x), call.args[momentum_name], call.args[eps_name]
    devices = call.tensor(counts).size
    for each in (mean, invstd):
        call.require_shape(each, (devices, channels))
    for each in (old_mean, old_var):
        call.require_shape(each, (channels,))
    call.touch("lone-running-statistic", bool(call.args[old_mean]) != bool(call.args[old_var]))
    call.touch("empty-reduction", not devices or not call.tensor(x).size)

    def update(old: Number | None, new: Number) -> Number | None:
        return old and old.within(*POSITIVE) * (1 - momentum) + new * momentum

    def formula(
        means: Number, invstds: Number, counts: Number, old_mean: Number | None, old_var: Number | None
    ) -> tuple[Number | None, ...]:
        total = counts.within(1, math.inf).sum()
        mean = (means * counts).sum() / total
        spread = ((1 / invstds.within(*POSITIVE).square() - eps + (means - mean).square()) * counts).sum()
        running = (spread / (total - 1)).admitting(lambda: spread / total)
        return update(old_mean, mean), update(old_var, running), mean, (spread / total + eps).rsqrt()

    operands = {**call.shapes(mean, invstd), counts: (devices, 1), **call.shapes(old_mean, old_var)}
    dtype = call.promoted(mean, invstd, counts)
    outputs = [((channels,), call.tensor(mean).dtype)] * 4
    return Plan(formula, operands, (0,), dtype, outputs, empty=[math.nan, math.nan, 0, math.nan])


define("BatchNormStats", "per channel", stats)
define("BatchNormElemt", "per channel", elemt)
define("BatchNormGatherStatsWithCounts", "gathered statistics", gather, domain="positive")
