"""Functions of one element: their values, their corners, and the kernels that their allowances must admit."""

import math

import mpmath
import numpy as np
import pytest

import refops
import specs
from conformance import assert_conforms
from tests.helpers import F16, F32, assert_same, assert_ulps, exactly

INF, NAN = np.inf, np.nan


def inputs(api, x, **attributes):
    return {specs.lookup(api).inputs[0].name: x, **attributes}


def evaluate(api, x, **attributes):
    (result,) = refops.evaluate(api, inputs(api, x, **attributes)).values()
    return result


def conforms(api, x, result, **attributes):
    try:
        assert_conforms(api, inputs(api, x, **attributes), {specs.lookup(api).outputs[0].name: result})
    except AssertionError:
        return False
    return True


UNIT = [-1 + 2**-10, -0.707, -1e-4, 0.1, 0.5, 0.999]
REAL = [-9.5, -1.5703, -1e-4, 0.3, 1, 4.712, 10]


@pytest.mark.parametrize("dtype", [F16, F32, np.float64])
@pytest.mark.parametrize(
    ("name", "points"),
    [(name, UNIT) for name in ("asin", "acos", "atanh", "erfinv")]
    + [(name, REAL) for name in ("tan", "atan", "sinh", "cosh", "asinh", "erf")]
    + [("acosh", [1, 1.001, 2, 6e4]), ("log10", [1e-4, 0.999, 1, 1000, 6e4])],
)
def test_values(name, points, dtype):
    x = np.array(points, dtype)
    with mpmath.workprec(100):
        true = [getattr(mpmath, name)(value) for value in exactly(x)]
    from_scipy = name.startswith("erf") and dtype is np.float64
    assert_ulps(evaluate(name.capitalize(), x), true, 3 if from_scipy else 1)


@pytest.mark.parametrize(
    ("api", "x", "expected"),
    [
        ("Asin", [1.5, -INF, -0.0], [NAN, NAN, -0.0]),
        ("Acos", [1, -1.5], [0, NAN]),
        ("Acosh", [0.5, 1, INF], [NAN, 0, INF]),
        ("Atanh", [1, -1, 2], [INF, -INF, NAN]),
        ("Erfinv", [1, -1, 2, NAN], [INF, -INF, NAN, NAN]),
        ("Cosh", [-INF, 90], [INF, INF]),
        ("Floor", [-0.5, 2.5, -INF, NAN], [-1, 2, -INF, NAN]),
        ("Ceil", [-0.5, 2.5, 2**23 - 0.5], [-0.0, 3, 2**23]),
        ("Sign", [-INF, -1e-30, 0, 3, NAN], [-1, -1, 0, 1, 0]),
    ],
)
def test_corners(api, x, expected):
    assert_same(evaluate(api, np.array(x, F32)), expected)


def test_the_sign_of_nan_may_be_nan_but_not_one():
    x = np.array([NAN], F32)
    assert conforms("Sign", x, x) and not conforms("Sign", x, np.ones(1, F32))


def test_a_complex_sign_is_a_direction():
    z = np.array([3 - 4j, 0, 5e-324j, -1e300])
    np.testing.assert_allclose(evaluate("Sign", z), [0.6 - 0.8j, 0, 1j, -1], rtol=1e-15)


def test_whole_numbers_pass_unchanged():
    x = np.array([2**53 + 1, -(2**63), 7])
    assert evaluate("Floor", x).tolist() == evaluate("RoundDecimals", x, decimals=2).tolist() == x.tolist()
    assert not conforms("Floor", x, x.astype(np.float64).astype(np.int64))


def test_rounding_takes_ties_to_even():
    halves = np.array([0.5, 1.5, 2.5, -2.5], F32)
    assert evaluate("RoundDecimals", halves, decimals=0).tolist() == [0, 2, 2, -2]
    assert not conforms("RoundDecimals", halves, np.array([1, 2, 3, -3], F32), decimals=0)
    assert_same(evaluate("RoundDecimals", np.array([0.125, 0.375, 1.236]), decimals=2), [0.12, 0.38, 1.24])
    integers = np.array([15, 25, -26, 4], np.int32)
    assert evaluate("RoundDecimals", integers, decimals=-1).tolist() == [20, 20, -30, 0]
    assert not conforms("RoundDecimals", integers, np.array([10, 20, -20, 0], np.int32), decimals=-1)


def test_replacements_are_rounded_to_the_dtype():
    x = np.array([NAN, INF, -INF, 65504, -0.0], F16)
    result = evaluate("NanToNum", x, nan=0.3, posinf=3e38, neginf=-7.0)
    assert_same(result, [F16(0.3), INF, -7, 65504, -0.0])


def test_log10_keeps_the_dtype():
    assert evaluate("Log10", np.array([1000])).dtype == F32
    with pytest.raises(AssertionError, match="must be float16"):
        assert_conforms("Log10", {"self": np.ones(1, F16)}, {"out": np.zeros(1, F32)})


# The methods of AscendC's math library, in float32.


def odd_series(x, coefficients):
    return x * np.polyval(np.array(coefficients[::-1], F32), x * x)


def series_asin(x):
    coefficients = [math.comb(2 * k, k) / 4**k / (2 * k + 1) for k in range(8)]
    far = F32(np.pi / 2) - odd_series(np.sqrt(1 - x * x), coefficients)
    return np.where(abs(x) < 0.5**0.5, odd_series(x, coefficients), np.copysign(far, x))


def series_atan(x):
    def series(t, terms):
        return odd_series(t, [(-1) ** k / (2 * k + 1) for k in range(terms)])

    def up_to_one(t):
        eighth = F32(np.tan(np.pi / 8))
        return np.minimum(series(t, 5), F32(np.pi / 8) + series(abs((t - eighth) / (1 + t * eighth)), 7))

    size = np.minimum(abs(x), F32(10_000))
    return np.copysign(np.minimum(up_to_one(size), F32(np.pi / 4) + up_to_one(abs((size - 1) / (size + 1)))), x)


LN2 = F32(math.log(2))
SIZES = np.geomspace(1e-9, 1, 4000)
WITHIN_ONE = np.concatenate([SIZES, SIZES - 1, np.linspace(-1, 1, 4000)])


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize(
    ("api", "kernel", "points"),
    [
        ("Asin", series_asin, WITHIN_ONE),
        ("Acos", lambda x: F32(np.pi / 2) - series_asin(x), WITHIN_ONE),
        ("Atan", series_atan, np.concatenate([WITHIN_ONE * 3, 1 / SIZES])),
        ("Sinh", lambda x: np.exp(x - LN2) - np.exp(-x - LN2), WITHIN_ONE * 89),
        ("Cosh", lambda x: np.exp(x - LN2) + F32(0.25) / np.exp(x - LN2), WITHIN_ONE * 80),
        ("Asinh", lambda x: np.sign(x) * np.log(abs(x) + np.sqrt(x * x + 1)), WITHIN_ONE * 50),
        ("Acosh", lambda x: np.log(x + np.sqrt(x * x - 1)), 1 + SIZES * 50),
        ("Atanh", lambda x: np.log((1 + x) / (1 - x)) / 2, WITHIN_ONE),
    ],
)
def test_the_vendors_methods_pass_and_half_precision_does_not(api, kernel, points):
    x = points.astype(F32)
    assert conforms(api, x, kernel(x))
    x = x[abs(x) < 10]
    assert not conforms(api, x, kernel(x).astype(F16).astype(F32))


@pytest.mark.parametrize(
    ("api", "x", "true", "claimed"),
    [
        # The claim is the sum of the allowances in docs/bound.md that apply, in float32's epsilon.
        ("Tan", 1, np.tan, 1.557 * 8 + 4.01 * 3.426),
        ("Asin", 0.125, np.arcsin, 0.125 * 4 + 16),
        ("Asin", 0.7071, np.arcsin, 0.785 * 4 + 16 + 568),
        ("Acos", 0.999, np.arccos, 0.045 * 4 + 16),
        ("Atan", 1, np.arctan, 0.785 * 128 + 1),
        ("Sinh", 10, np.sinh, np.sinh(10) * (8 + 3 * 10)),
        ("Cosh", 0, np.cosh, 8 + 8),
        ("Asinh", 1e-6, np.arcsinh, 4),
        ("Acosh", 2, np.arccosh, 1.317 * 8 + 16),
        ("Atanh", 0.5, np.arctanh, 0.549 * 8 + 4),
        ("Erf", 0.5, lambda x: math.erf(x[0]) + 0 * x, 0.52 * 8 + 4),
        ("Erfinv", 0.5, lambda x: 0.4769362762044699 + 0 * x, 0.477 * 8 + 0.5 * 1.113),
    ],
)
def test_each_function_is_held_to_its_allowance(api, x, true, claimed):
    x = np.array([x], F32)
    exact, error = true(x.astype(np.float64)), claimed * 2.0**-23
    for sign in (1, -1):
        assert conforms(api, x, (exact + sign * 0.95 * error).astype(F32))
        assert not conforms(api, x, (exact + sign * (1.02 * error + 1.5 * np.spacing(exact.astype(F32)))).astype(F32))
