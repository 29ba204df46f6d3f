"""More ways to be right than the simulator has, in NumPy. None may be accused."""

import itertools

import numpy as np
import pytest

from conformance import assert_conforms
from tests.helpers import F32, NARROW

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
SUMS = {
    "pairwise": lambda x: x.sum(1, dtype=F32),
    "sequential": lambda x: x.cumsum(1, dtype=F32)[:, -1],
    "ascending": lambda x: np.sort(x, 1).cumsum(1, dtype=F32)[:, -1],
    "descending": lambda x: np.sort(x, 1)[:, ::-1].cumsum(1, dtype=F32)[:, -1],
}


def inputs(dtype):
    rng = np.random.default_rng(0)
    for n in (2, 3, 50, 257, 4097):
        noise = rng.standard_normal((12, n))
        kinds = [noise, noise + 200, noise * 1e-3, noise * 1e-5, noise * 30, noise**5, noise * 0 + rng.random((12, 1))]
        yield from (kind.astype(dtype) for kind in kinds)


def merged_moments(x):
    """Chan's pairwise form of Welford's recurrence."""
    if x.shape[1] == 1:
        return x[:, 0], x[:, 0] * 0
    left, right = x[:, : x.shape[1] // 2], x[:, x.shape[1] // 2 :]
    (a, p), (b, q), share = merged_moments(left), merged_moments(right), F32(right.shape[1] / x.shape[1])
    return a + (b - a) * share, p + q + (b - a) * (b - a) * share * F32(left.shape[1])


# Every order meets every dtype, and each 16-bit dtype is tried with and without rounded steps.
DEVICES = [
    (order, dtype, dtype is not F32 and turn % 2 == 0)
    for turn, (order, dtype) in enumerate(itertools.product(SUMS, NARROW))
]


@pytest.mark.parametrize(("order", "dtype", "half"), DEVICES)
def test_any_order_with_or_without_half_intermediates(order, dtype, half):
    total = SUMS[order]

    def step(value):
        """The precision of the dtype, with the range of float32."""
        significand, exponent = np.frexp(value)
        return np.ldexp(significand.astype(dtype).astype(F32), exponent) if half else value

    for x in inputs(dtype):
        wide, n = x.astype(F32), x.shape[1]
        with np.errstate(all="ignore"):
            means = [step(total(wide)) / F32(n), total(wide * F32(1 / n)), total(wide) * F32(1 / n)]
            moments = [(mean, step(total(step(np.square(step(wide - step(mean)[:, None])))))) for mean in means]
            if order == "pairwise" and n < 300:
                moments.append(merged_moments(wide))
            variances = [((squares / F32(n - 1)).astype(dtype), mean.astype(dtype)) for mean, squares in moments]
            peak = np.abs(wide).max(1)
            scaled = np.sqrt(total(np.square(wide / peak[:, None]))) * peak
            norms = [np.sqrt(step(total(step(wide * wide)))).astype(dtype), np.nan_to_num(scaled).astype(dtype)]
            terms = step(np.square(step(wide - wide[::-1])))
            losses = [(step(total(terms)) / F32(n)).astype(dtype), total(terms / F32(n)).astype(dtype)]
        for variance, mean in variances:
            given = {"self": x, "dim": [1], "correction": 1, "keepdim": False}
            assert_conforms("aclnnVarMean", given, {"varOut": variance, "meanOut": mean}, "950")
        for norm in norms:
            assert_conforms("aclnnNorm", {"self": x, "pScalar": 2, "dim": [1], "keepdim": False}, {"out": norm})
        for loss in losses:
            assert_conforms("aclnnMseLossOut", {"self": x.T, "target": x[::-1].T, "reduction": 1}, {"out": loss})
