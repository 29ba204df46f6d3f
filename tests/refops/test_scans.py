"""Running sums and products: right in any order, and held tightly all the same."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pytest

import refops
from tests.helpers import F32
from tests.refops.test_sorting import conforms


def cumsum_conforms(x, out):
    return conforms("Cumsum", {"self": x, "dim": -1, "dtype": x.dtype.name}, out=out.astype(x.dtype))


def prod_conforms(x, out):
    return conforms("Prod", {"self": x, "dtype": x.dtype.name}, out=np.array(out, x.dtype))


def doubling(x):
    totals, step = x.copy(), 1
    while step < len(x):
        totals[step:] = totals[step:] + totals[:-step]
        step *= 2
    return totals


def by_blocks(x):
    """The carry into each block of 512 comes from sums in 64 lanes."""
    blocks = x.reshape(-1, 512)
    carries = blocks.reshape(-1, 8, 64).cumsum(1)[:, -1].cumsum(1)[:, -1].cumsum()
    return (blocks.cumsum(1) + np.append(F32(0), carries[:-1])[:, np.newaxis]).reshape(-1)


def rows(length=8192):
    rng = np.random.default_rng(0)
    noise = rng.normal(size=length)
    alternating = np.resize([1000, -1000], length) + noise
    return [row.astype(F32) for row in (noise, noise + 1e4, np.full(length, 0.1), alternating, np.arange(length) / 3)]


@pytest.mark.parametrize("scan", [np.cumsum, doubling, by_blocks])
def test_every_usual_scan_conforms(scan):
    assert all(cumsum_conforms(x, scan(x)) for x in rows())


def test_the_bound_of_a_scan_follows_the_data():
    x = rows()[0]
    right = x.cumsum(dtype=np.float64)
    assert not cumsum_conforms(x, right + 0.05 * (np.arange(len(x)) == len(x) - 1))  # the worst case is 1.6
    assert not cumsum_conforms(x, right + 1e-5 * (np.arange(len(x)) == 1))
    ones = np.ones(70000, F32)
    assert not cumsum_conforms(ones, np.minimum(ones.cumsum(), 69999))
    halves = ones[:3000].astype(np.float16)
    assert not cumsum_conforms(halves, halves.cumsum())  # stuck at 2048


@pytest.mark.parametrize("dtype", [F32, np.float64])
def test_running_sums_are_within_an_ulp_where_terms_cancel(dtype):
    x = np.array([1e30, 1, 0.1, -1e30, -1, 3], dtype)
    exact = np.array([float(total) for total in itertools.accumulate(map(Fraction, x.tolist()))], dtype)
    found = refops.evaluate("Cumsum", {"self": x, "dim": 0, "dtype": x.dtype.name})["out"]
    np.testing.assert_array_max_ulp(found, exact, 1)


def test_the_input_is_cast_first():
    x = np.array([100, 100, 3], np.int8)
    assert refops.evaluate("Cumsum", {"self": x, "dim": 0, "dtype": "int64"})["out"].tolist() == [100, 200, 203]
    assert refops.evaluate("Cumsum", {"self": x, "dim": 0, "dtype": "int8"})["out"].tolist() == [100, -56, -53]
    assert refops.evaluate("Prod", {"self": x, "dtype": "int32"})["out"] == 30000
    assert refops.evaluate("Prod", {"self": np.full(39, 3), "dtype": "int64"})["out"] == 3**39
    assert refops.evaluate("Prod", {"self": x[:0], "dtype": "int8"})["out"] == 1


@pytest.mark.parametrize("dtype", [F32, np.float64])
def test_a_product_survives_partial_products_beyond_every_range(dtype):
    x = np.repeat(np.array([3e30, 1 / 3e30], dtype), 600)
    exact = np.array(float(math.prod(map(Fraction, x.tolist()))), dtype)
    np.testing.assert_array_max_ulp(refops.evaluate("Prod", {"self": x, "dtype": x.dtype.name})["out"], exact, 1)


@pytest.mark.parametrize(
    ("x", "right", "wrong"),
    [
        (np.array([1e30, -1e30, 1e-25], F32), [-1e35, -math.inf], [math.inf, 0, math.nan, -2e35]),
        (np.array([1e-30, 1e-30, 1e35], F32), [1e-25, 0], [math.inf, math.nan, -1]),
        (np.array([1e30, 1e30, 0], F32), [0, math.nan], [math.inf, 1]),
        (np.array([512, 512, 2**-9], np.float16), [512], [math.inf, 512.5]),
        (np.array([3, *[-1] * 5000, 2], F32), [6], [-6, 6.000001]),
    ],
)
def test_what_a_product_may_be(x, right, wrong):
    assert [value for value in right + wrong if prod_conforms(x, value)] == right


def test_complex_numbers():
    x = np.array([1 + 2j, 3 - 1j], np.complex64)
    assert prod_conforms(x, 5 + 5j) and not prod_conforms(x, 5 + 5.001j)
    assert cumsum_conforms(x, np.array([1 + 2j, 4 + 1j])) and not cumsum_conforms(x, np.array([1 + 2j, 4 + 1.001j]))
