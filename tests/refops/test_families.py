"""The operators beyond the baseline, against formulas written again in mpmath."""

import mpmath
import numpy as np
import pytest

import refops
import specs
from refops.operators.registry import operators
from tests.helpers import F16, F32, NARROW, assert_same, assert_ulps, exactly


def elementwise(function):
    return np.frompyfunc(function, 1, 1)


sqrt, exp, log = elementwise(mpmath.sqrt), elementwise(mpmath.exp), elementwise(mpmath.log)
UNARY = {
    **{
        name: elementwise(getattr(mpmath, name.lower()))
        for name in ["Sqrt", "Exp", "Expm1", "Log", "Log1p", "Sin", "Cos", "Tanh"]
    },
    "Log2": lambda x: log(x) / mpmath.log(2),
    "Reciprocal": lambda x: 1 / x,
    "Sigmoid": lambda x: 1 / (1 + exp(-x)),
    "Silu": lambda x: x / (1 + exp(-x)),
    "Neg": lambda x: -x,
    "Abs": abs,
    "Relu": elementwise(lambda x: max(x, mpmath.mpf(0))),
}


def mean(x):
    return x.sum(1, keepdims=True) / x.shape[1]


def var(x, correction=0):
    return ((x - mean(x)) ** 2).sum(1, keepdims=True) / (x.shape[1] - correction)


def layer_norm(x, w, b):
    return (x - mean(x)) / sqrt(var(x) + 0.25) * w + b, mean(x), 1 / sqrt(var(x) + 0.25)


def group_norm(x, y):
    rows = x.reshape(8, 3)
    normal, means, rstds = layer_norm(rows, 1, 0)
    return normal.reshape(4, 6) * y[0] + y[1], means, rstds


def gather(x, y):
    counts = np.array([[2], [3], [5], [7]])
    centre = (x * counts).sum(0) / 17
    spread = ((1 / y**2 - 0.25 + (x - centre) ** 2) * counts).sum(0)
    return abs(y[0]) / 2 + centre / 2, abs(y[1]) / 2 + spread / 32, centre, 1 / sqrt(spread / 17 + 0.25)


smooth = elementwise(lambda d: d * d / 4 if abs(d) < 2 else abs(d) - 1)
# The inputs in C order, and the exact outputs, from two 4 x 6 matrices.
OTHERS = {
    "Add": (lambda x, y: [x, y, 3], lambda x, y: x + 3 * y),
    "Sub": (lambda x, y: [x, y, 0.75], lambda x, y: x - 0.75 * y),
    "Mul": (lambda x, y: [x, y[0]], lambda x, y: x * y[0]),
    "Div": (lambda x, y: [x, y], lambda x, y: x / y),
    "Maximum": (lambda x, y: [x, y], np.maximum),
    "Minimum": (lambda x, y: [x, y], np.minimum),
    "ReduceSum": (lambda x, y: [x, [1], False, x.dtype], lambda x, y: x.sum(1)),
    "Mean": (lambda x, y: [x, [1], True, x.dtype], lambda x, y: mean(x)),
    "Var": (lambda x, y: [x, [1], True, False], lambda x, y: var(x, 1)),
    "VarCorrection": (lambda x, y: [x, [1], 2, False], lambda x, y: var(x, 2)),
    "Std": (lambda x, y: [x, [-1], 0, False], lambda x, y: sqrt(var(x))),
    "StdMeanCorrection": (lambda x, y: [x, [1], 1, False], lambda x, y: (sqrt(var(x, 1)), mean(x))),
    "Amax": (lambda x, y: [x, [0], False], lambda x, y: x.max(0)),
    "Amin": (lambda x, y: [x, [0], False], lambda x, y: x.min(0)),
    "LogSumExp": (lambda x, y: [x, [1], False], lambda x, y: log(exp(x).sum(1))),
    "LinalgVectorNorm": (
        lambda x, y: [x, 3, [1], False, "float32"],
        lambda x, y: elementwise(mpmath.cbrt)((abs(x) ** 3).sum(1)),
    ),
    "MseLoss": (lambda x, y: [x, y, 1], lambda x, y: ((x - y) ** 2).sum() / 24),
    "L1Loss": (lambda x, y: [x, y, 2], lambda x, y: abs(x - y).sum()),
    "SmoothL1Loss": (lambda x, y: [x, y, 0, 2.0], lambda x, y: smooth(x - y)),
    "MseLossBackward": (lambda x, y: [y, x[0], y, 1], lambda x, y: y * (x[0] - y) / 3),
    "Softmax": (lambda x, y: [x, 0], lambda x, y: exp(x) / exp(x).sum(0)),
    "LogSoftmax": (lambda x, y: [x, 0], lambda x, y: log(exp(x) / exp(x).sum(0))),
    "LayerNorm": (lambda x, y: [x, [6], y[0], y[1], 0.25], lambda x, y: layer_norm(x, y[0], y[1])),
    "RmsNorm": (
        lambda x, y: [x, y[0], 0.25],
        lambda x, y: (x * y[0] / sqrt(mean(x * x) + 0.25), 1 / sqrt(mean(x * x) + 0.25)),
    ),
    "GroupNorm": (lambda x, y: [x, y[0], y[1], 4, 6, 1, 2, 0.25], group_norm),
    "BatchNormElemt": (
        lambda x, y: [x, y[0], y[1], y[2], abs(y[3]), 0.25],
        lambda x, y: (x - y[2]) * abs(y[3]) * y[0] + y[1],
    ),
    "BatchNormGatherStatsWithCounts": (
        lambda x, y: [x, x, abs(y), abs(y[0]), abs(y[1]), 0.5, 0.25, np.array([2, 3, 5, 7], x.dtype)],
        gather,
    ),
}
BASELINE = set(specs.apis("baseline"))
NAMES = {*UNARY, *OTHERS}
APIS = sorted(api for api in set(operators()) - BASELINE if api.removeprefix("aclnn").removeprefix("Inplace") in NAMES)


def evaluate(name, *inputs, **options):
    spec = specs.lookup(name)
    given = dict(zip((parameter.name for parameter in spec.inputs), inputs, strict=True))
    return list(refops.evaluate(name, given, **options).values())


@pytest.mark.parametrize("dtype", NARROW)
@pytest.mark.parametrize("api", APIS)
def test_within_one_ulp(api, dtype):
    name, rng = api.removeprefix("aclnn").removeprefix("Inplace"), np.random.default_rng(0)
    inputs, exact = OTHERS.get(name) or (lambda x, y: [x], lambda x, y: UNARY[name](x))
    for scale in (2**-9, 1, 40):
        x, y = ((rng.standard_normal((4, 6)) * scale).astype(dtype) for _ in "xy")
        x = abs(x) if name in ("Sqrt", "Log", "Log2", "Log1p") else x
        wanted = exact(exactly(x), exactly(y))
        for actual, right in zip(
            evaluate(api, *inputs(x, y)), wanted if isinstance(wanted, tuple) else [wanted], strict=True
        ):
            assert_ulps(actual, right, 1)


def test_cancellation():
    x = np.array([[1e30, 1, -1e30]], F32)
    assert evaluate("ReduceSum", x, [1], False, "float32")[0] == 1
    assert evaluate("ReduceSum", x * np.complex64(1j), [1], False, "complex64")[0] == 1j
    assert_ulps(evaluate("LogSoftmax", np.array([0, -80], F32), 0)[0][:1], [-mpmath.log1p(mpmath.exp(-80))], 1)
    ones = np.ones(2, F32)
    assert_ulps(
        evaluate("LayerNorm", np.array([-3, 3], F32), [2], ones, ones, 1e-30)[0][:1],
        [1 - 3 / mpmath.sqrt(9 + mpmath.mpf(1e-30))],
        1,
    )


def test_an_empty_row_gives_what_the_vendors_code_does():
    assert_same(evaluate("LayerNorm", np.ones((1, 0), F32), [0], None, None, 1e-5)[1:], [[[0]], [[np.nan]]])


def test_integers_never_pass_through_floats():
    big = np.array([2**62 + 1, -(2**53) - 1])
    assert evaluate("Add", big, np.array([1]), 3)[0].tolist() == [2**62 + 4, -(2**53) + 2]
    assert evaluate("Mul", np.array([2**31 + 1]), np.array([2**31 - 1]))[0].tolist() == [2**62 - 1]
    assert evaluate("ReduceSum", big, [0], False, "int64")[0] == 2**62 - 2**53
    assert evaluate("L1Loss", big, big - 1, 2)[0] == 2
    assert evaluate("Amax", np.array([2**62, 2**62 + 1]), [0], False)[0] == 2**62 + 1
    assert evaluate("Neg", np.array([-128], np.int8))[0] == -128
    assert evaluate("Mean", np.array([-7, 0]), [0], False, "int64")[0] == -3
    assert evaluate("Add", np.array([True, False]), np.array([True, False]), True)[0].tolist() == [True, False]
    assert_same(evaluate("Div", np.array([1, 0, 1]), np.array([2, 0, 0]))[0], [0.5, np.nan, np.inf])
    assert evaluate("Mul", np.array([3]), np.array([0.5], F16))[0].dtype == F16


@pytest.mark.parametrize("name", ["Sqrt", "Exp", "Log", "Sin", "Cos"])
def test_complex_functions(name):
    z = np.array([0.5 - 2j, -3 + 0.25j], np.complex64)
    exact = [getattr(mpmath, name.lower())(mpmath.mpc(complex(value))) for value in z]
    assert_ulps(evaluate(name, z)[0].view(F32), [part for value in exact for part in (value.real, value.imag)], 1)


def test_every_released_api_has_a_formula_here():
    assert len(APIS) == 59
