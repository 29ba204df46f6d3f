"""The six baseline references are the exact result, rounded once."""

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import refops
from refops.dtypes.rounding import round_to
from tests.helpers import BF16, F16, F32, NARROW, assert_same, assert_ulps, exactly, nearest

INF, NAN = np.inf, np.nan


@st.composite
def matrices(draw, count=1):
    """Any finite bits, or few bits, which make ties and cancellation."""
    dtype, shape = draw(st.sampled_from(NARROW)), (draw(st.integers(1, 6)), draw(st.integers(1, 40)))
    rng, size = np.random.default_rng(draw(st.integers(0, 2**32))), np.dtype(dtype).itemsize
    kind, arrays = draw(st.sampled_from(["bits", "few", "near"])), []
    for _ in range(count):
        with np.errstate(all="ignore"):
            values = rng.integers(0, 256**size, shape).astype(f"u{size}").view(dtype).astype(np.float64)
        if kind == "few":
            values = rng.integers(-40, 40, shape) * 2.0 ** rng.choice([-24, -12, -11, -8, 0], shape)
        if kind == "near":
            values = 1 + rng.integers(0, 3, shape) * float(2.0 ** -{F16: 10, BF16: 7, F32: 23}[dtype])
        arrays.append(np.where(np.isfinite(values), values, 0).astype(dtype))
    return arrays


def assert_rounded(actual, exact):
    assert actual.astype(np.float64).reshape(-1).tolist() == [nearest(value, actual.dtype) for value in np.ravel(exact)]


outs, axes, wide = st.sampled_from(NARROW), st.sampled_from([0, 1, None]), st.booleans()
sqrt = np.frompyfunc(mpmath.sqrt, 1, 1)


def given_as(x, widened):
    """float64 input takes another way through the code."""
    return x.astype(np.float64) if widened else x


@given(matrices(2), outs, st.integers(0, 2), wide)
def test_mse(pair, out, reduction, widened):
    squares = (exactly(pair[0]) - exactly(pair[1])) ** 2
    exact = [squares, squares.sum(0) / len(squares), squares.sum(0)][reduction]
    assert_rounded(refops.mse_loss_out(given_as(pair[0], widened), pair[1], reduction, out_dtype=out), exact)


@given(matrices(), outs, axes, st.sampled_from([0, 1, 2, INF, -INF]), wide)
def test_norm(x, out, axis, p, widened):
    size = abs(exactly(x[0]))
    exact = {0: exactly(size != 0).sum(axis), 1: size.sum(axis), 2: sqrt((size**2).sum(axis))}
    exact |= {INF: size.max(axis), -INF: size.min(axis)}
    assert_rounded(refops.norm(given_as(x[0], widened), p, axis, out_dtype=out), exact[p])


@given(matrices(), st.sampled_from([3, 0.5, 20, -1, -2.5]), wide)
def test_other_orders(x, p, widened):
    x = np.where(x[0] == 0, np.ones_like(x[0]), x[0])
    assert_ulps(refops.norm(given_as(x, widened), p, 0), (abs(exactly(x)) ** p).sum(0) ** (1 / mpmath.mpf(p)), 2)


@given(matrices(), outs, axes, st.integers(-2, 1), wide)
def test_var_mean(x, out, axis, correction, widened):
    values = exactly(x[0])
    n = values.size if axis is None else values.shape[axis]
    var, mean = refops.var_mean(given_as(x[0], widened), axis, correction, out_dtype=out)
    assert_rounded(mean, values.sum(axis) / n)
    if n > correction:
        assert_rounded(var, (n * (values**2).sum(axis) - values.sum(axis) ** 2) / (n * (n - correction)))


@given(matrices(), st.sampled_from([1e-5, 0.25, 1e-60]), wide)
def test_batch_norm_stats(x, eps, widened):
    values, n = exactly(x[0]), len(x[0])
    mean, invstd = refops.batch_norm_stats(given_as(x[0], widened), eps)
    assert_rounded(mean, values.sum(0) / n)
    assert_rounded(invstd, 1 / sqrt((n * (values**2).sum(0) - values.sum(0) ** 2) / n**2 + eps))


@pytest.mark.parametrize("dtype", [F16, BF16])
def test_rsqrt_of_every_pattern(dtype):
    x = np.arange(2**16, dtype=np.uint16).view(dtype)
    with np.errstate(all="ignore"):
        values, roots = x.astype(np.float64), refops.rsqrt(x).astype(np.float64)
    ordinary = (values > 0) & (values < INF)
    assert roots[ordinary].tolist() == [nearest(1 / mpmath.sqrt(value), dtype) for value in values[ordinary].tolist()]
    assert np.isnan(roots[np.isnan(values) | (values < 0)]).all()
    assert_same(refops.rsqrt(np.array([0.0, -0.0, INF], dtype)), [INF, -INF, 0.0])


@pytest.mark.parametrize("dtype", NARROW)
def test_rsqrt_of_every_float32_significand(dtype):
    """Two binades hold every case. Only results that float64 puts next to a tie can be wrong."""
    x = np.arange(0x3F800000, 0x40800000, dtype=np.uint32).view(F32)
    steps = 2.0 ** {F16: 11, BF16: 8, F32: 24}[dtype] / np.sqrt(x.astype(np.float64))
    roots, close = refops.rsqrt(x, out_dtype=dtype), np.abs(steps - np.floor(steps) - 0.5) < 1e-5
    assert close.any()
    assert_rounded(roots[close], 1 / sqrt(exactly(x[close])))
    assert (roots.astype(np.float64) * 2.0 ** {F16: 11, BF16: 8, F32: 24}[dtype] == np.rint(steps))[~close].all()


@pytest.mark.parametrize("z", [3 + 4j, -4 + 1e-30j, 1e300 - 1e300j, 1e-310j, -1e-300 - 1j, 1e20 + 0j])
def test_complex_rsqrt(z):
    root, exact = refops.rsqrt(np.array([z])), 1 / mpmath.sqrt(mpmath.mpc(z))
    assert_ulps(root.view(np.float64), [exact.real, exact.imag], 2)


def test_long_rows_that_float64_cannot_decide():
    x = np.random.default_rng(0).standard_normal(2**19).astype(F32)
    assert refops.var_mean(np.concatenate([x, [F32(2.0**-100)], -x[::-1]]))[1] == F32(2.0**-100 / (2**20 + 1))
    ties = np.tile(np.array([[1], [1 + 2**-23]], F32), (2**12, 300))
    assert (refops.var_mean(ties, 0)[1] == 1).all()
    ties[5000, 299] += 2**-23
    assert refops.var_mean(ties, 0)[1][-2:].tolist() == [1, 1 + 2**-23]


@pytest.mark.parametrize("axes", [(0,), (1,), (2,), (0, 2), (1, 2), (0, 1, 2)])
def test_tiling_sees_every_element_once(axes):
    x = np.random.default_rng(1).integers(0, 9, (70, 301, 67)).astype(F32).transpose(1, 0, 2)[:, ::-1]
    assert (refops.norm(x, 1, axes) == x.sum(axes, np.float64)).all()


def array(values, dtype=F32):
    return np.array(values, dtype)


@pytest.mark.parametrize(
    ("compute", "right"),
    [
        (lambda: round_to(np.array(1 + 2**-8 + 2**-40), "bfloat16"), 1.0078125),
        (lambda: round_to(np.array(1 + 2**-11 + 2**-40), "float16"), 1.0009765625),
        (lambda: refops.rsqrt(array([0x7F800001], np.uint32).view(F32), out_dtype=BF16), [NAN]),
        (lambda: refops.norm(np.ones(1000, BF16), 1), 1000),
        (lambda: refops.var_mean(np.ones(1000, BF16)), [0, 1]),
        (lambda: refops.norm(np.ones((3000, 2), F16), 1, 0), [3000, 3000]),
        (lambda: refops.norm(np.broadcast_to(F32(1), (2**24 + 1000, 2)), 1, 0), [16778216, 16778216]),
        (lambda: refops.var_mean(array([-200, 200], F16), correction=0)[0], 40000),
        (lambda: refops.norm(array([1000], F16)), 1000),
        (lambda: refops.norm(array([3 * 2.0**66, 4 * 2.0**66])), 5 * 2.0**66),
        (lambda: refops.norm(array([3 * 2.0**-100, 4 * 2.0**-100])), 5 * 2.0**-100),
        (lambda: refops.norm(np.array([1e30, 1e30]), 20), float(mpmath.mpf(1e30) * mpmath.root(2, 20))),
        (lambda: refops.norm(np.array([3 * 2.0**1000, 4 * 2.0**1000])), 5 * 2.0**1000),
        (lambda: refops.norm(np.full(10**6, 0.1, F32)), 100),
        (lambda: refops.mse_loss_out(array([300, 0, 0, 0], F16), np.zeros(4, F16)), 22496),
        (lambda: refops.var_mean(array([10000, 10001, 10002]), correction=0)[0], F32(2 / 3)),
        (lambda: refops.var_mean(np.full(3, 0.1))[0], 0),
        (lambda: refops.var_mean(array([INF, 1, 2])), [NAN, INF]),
        (lambda: refops.var_mean(array([1e30, 1, -1e30]))[1], F32(1 / 3)),
        (lambda: refops.var_mean(np.array([1e300, 1, -1e300]))[1], 1 / 3),
        (lambda: refops.rsqrt(array([11], BF16)), [0.30078125]),
        (lambda: refops.rsqrt(array([17], F16)), [F16(0.24255371)]),
        (lambda: refops.rsqrt(array([-0.0, -INF])), [-INF, NAN]),
        (lambda: refops.norm(array([[1, 2], [3, 4]]), 2, (0, 1)), F32(30**0.5)),
        (lambda: refops.var_mean(array([[1, 2], [3, 4]]), (), 0)[0], 1.25),
        (lambda: refops.var_mean(array(3), 0, 0), [0, 3]),
        (lambda: refops.batch_norm_stats(np.zeros((2, 1), F16), 1e-8)[1], [1e4]),
        (lambda: refops.rsqrt(array(4)), 0.5),
        (lambda: refops.rsqrt(array([100000], np.int32), out_dtype=F16), [F16(100000**-0.5)]),
    ],
)
def test_host_side_traps(compute, right):
    assert_same(compute(), right)
