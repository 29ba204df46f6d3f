"""Activations and their gradients: values from their definitions, and the vendor's corner rules."""

import mpmath
import numpy as np
import pytest

import refops
import specs
from conformance import assert_conforms
from tests.helpers import BF16, F16, F32, assert_same, assert_ulps, exactly

INF, NAN = np.inf, np.nan
POINTS = np.array([-12, -6, -2.5, -0.75, -1e-6, 1e-6, 0.5, 2.75, 9, 30], F32)


def named(api, values):
    return dict(zip((parameter.name for parameter in specs.lookup(api).inputs), values, strict=True))


def evaluate(api, *values):
    (result,) = refops.evaluate(api, named(api, values)).values()
    return result


def accepts(api, result, *values):
    try:
        assert_conforms(api, named(api, values), {specs.lookup(api).outputs[0].name: result})
    except AssertionError:
        return False
    return True


def floats(*values):
    return np.array(values, F32)


def sigmoid(x):
    return 1 / (1 + mpmath.exp(-x))


def tanh_gelu(x):
    return x / 2 * (1 + mpmath.tanh(mpmath.sqrt(2 / mpmath.pi) * (x + mpmath.mpf("0.044715") * x**3)))


def exact_gelu(x):
    return x * mpmath.ncdf(x)


def elu(x):
    return 1.25 * (x if x > 0 else 1.75 * mpmath.expm1(0.75 * x))


def leaky_relu(x):
    return x if x > 0 else x / 4


def hardswish(x):
    return x * min(max(x + 3, 0), 6) / 6


@pytest.mark.parametrize(
    ("api", "attributes", "true"),
    [
        ("Gelu", (), tanh_gelu),
        ("GeluV2", (0,), exact_gelu),
        ("GeluV2", (1,), tanh_gelu),
        ("Elu", (1.75, 1.25, 0.75), elu),
        ("LeakyRelu", (0.25,), leaky_relu),
        ("Hardswish", (), hardswish),
        ("Hardsigmoid", (), lambda x: hardswish(x) / x),
        ("Softplus", (2.0, 5.0), lambda x: x if 2 * x > 5 else mpmath.log(1 + mpmath.exp(2 * x)) / 2),
    ],
)
def test_values(api, attributes, true):
    assert_ulps(evaluate(api, POINTS, *attributes), [true(x) for x in exactly(POINTS)], 1)


@pytest.mark.parametrize(
    ("api", "arguments", "forward"),
    [
        ("GeluBackward", lambda grad, x: (grad, x), tanh_gelu),
        ("GeluBackwardV2", lambda grad, x: (grad, x, "none"), exact_gelu),
        ("GeluBackwardV2", lambda grad, x: (grad, x, "tanh"), tanh_gelu),
        ("SiluBackward", lambda grad, x: (grad, x), lambda x: x * sigmoid(x)),
        ("LogSigmoidBackward", lambda grad, x: (grad, x, x * NAN), lambda x: mpmath.log(sigmoid(x))),
        ("HardswishBackward", lambda grad, x: (grad, x), hardswish),
        ("LeakyReluBackward", lambda grad, x: (grad, x, 0.25, False), leaky_relu),
        ("EluBackward", lambda grad, x: (grad, 1.75, 1.25, 0.75, False, x), elu),
    ],
)
def test_a_gradient_is_the_derivative(api, arguments, forward):
    with mpmath.workprec(300):
        true = [3 * mpmath.diff(forward, x) for x in exactly(POINTS)]
    assert_ulps(evaluate(api, *arguments(np.full_like(POINTS, 3), POINTS)), true, 1)


def test_gradients_from_results():
    grad, y = floats(2, -4), floats(0.25, -0.5)
    assert evaluate("SigmoidBackward", grad, y).tolist() == [0.375, 3]
    assert evaluate("SigmoidBackward", np.array([2 + 0j]), np.array([1j])).tolist() == [2 - 2j]
    assert evaluate("TanhBackward", grad, y).tolist() == [1.875, -3]
    assert evaluate("EluBackward", grad, 2.0, 3.0, 0.5, True, y).tolist() == [6, -11]
    assert evaluate("SoftmaxBackward", grad, floats(0.25, 0.75), 0).tolist() == [1.125, -1.125]
    assert evaluate("LogSoftmaxBackward", grad, floats(0, -INF), -1).tolist() == [4, -4]


def test_prelu_sums_over_all_but_the_channels():
    x = floats(1, -2, -3, 0, -5, 6, -7, -8).reshape(2, 2, 2)
    given = {"gradOutput": floats(1, 10), "self": x}
    by_channel = refops.evaluate("PreluBackward", given | {"weight": floats(0.5, 2)})
    assert by_channel["gradInput"].ravel().tolist() == [1, 5, 2, 20, 0.5, 10, 2, 20]
    assert by_channel["gradWeight"].tolist() == [-25, -90]
    assert refops.evaluate("PreluBackward", given | {"weight": floats(0.5)})["gradWeight"].tolist() == [-115]


def test_the_two_forms_of_gelu_are_told_apart():
    exact, approximate = (evaluate("GeluV2", POINTS, form) for form in (0, 1))
    assert not accepts("GeluV2", exact, POINTS, 1) and not accepts("GeluV2", approximate, POINTS, 0)
    assert not accepts("Gelu", exact, POINTS)


@pytest.mark.parametrize("dtype", [BF16, F32])
def test_the_tails_are_judged_tightly(dtype):
    small, one, above_one, far = (np.full(1, value, dtype) for value in (1 / 64, 1, 1.125, 1000))
    assert not accepts("Gelu", small, -far)
    assert not accepts("GeluV2", small, -far, 0)
    for api in ("GeluBackward", "SiluBackward"):
        assert accepts(api, one, one, far)
        assert not accepts(api, above_one, one, far)
        assert not accepts(api, small, one, -far)


def test_gelu_backward_takes_either_form():
    grad = np.ones_like(POINTS)
    for form in ("none", "tanh"):
        assert accepts("GeluBackward", evaluate("GeluBackwardV2", grad, POINTS, form), grad, POINTS)


@pytest.mark.parametrize(
    ("api", "values", "golden", "also_right", "wrong"),
    [
        ("Threshold", (floats(NAN), 1.0, 7.0), NAN, [7], [0, 1]),
        ("Threshold", (floats(1), 1.0, 7.0), 7, [], [1, 4]),
        ("Hardtanh", (floats(NAN), -1.0, 2.0), NAN, [], [-1, 2]),
        ("Hardswish", (floats(-INF),), -0.0, [0], [NAN]),
        ("ThresholdBackward", (floats(5), floats(0), 0.0), 0, [-0.0], [5]),
        ("ThresholdBackward", (floats(5), floats(NAN), 0.0), 5, [0], [2, NAN]),
        ("ThresholdBackward", (floats(INF), floats(-1), 0.0), 0, [NAN], [INF]),
        ("ThresholdBackward", (floats(INF), floats(-1), 1.0), 0, [], [NAN]),
        ("HardtanhBackward", (floats(5), floats(2), -1.0, 2.0), 0, [5], [2.5]),
        ("HardtanhBackward", (floats(5), floats(NAN), -1.0, 2.0), 5, [], [0]),
        ("HardswishBackward", (floats(2), floats(3)), 3, [], [2]),
        ("HardswishBackward", (floats(2), floats(-3)), -1, [], [0]),
        ("LeakyReluBackward", (floats(2), floats(0), 0.25, False), 0.5, [], [2]),
        ("GeluBackward", (floats(2), floats(INF)), NAN, [2], [0, INF]),
    ],
)
def test_corners(api, values, golden, also_right, wrong):
    assert_same(evaluate(api, *values), [golden])
    assert all(accepts(api, floats(result), *values) for result in also_right)
    assert not any(accepts(api, floats(result), *values) for result in wrong)


def test_scalars_are_converted_to_the_tensors_dtype():
    x = np.array([0.3], F16)  # just above 0.3
    assert evaluate("Threshold", x, 0.3, 7.0).tolist() == [7]
    assert evaluate("Hardtanh", np.array([2**53 + 3, 0]), 1, 2**53 + 1).tolist() == [2**53 + 1, 1]


def test_integers():
    x = np.array([-3, 0, 2, 3, 2**24 + 1], np.int32)
    assert evaluate("Hardsigmoid", x).tolist() == [0, 0, 0, 1, 1]
    assert evaluate("ThresholdBackward", x + 10, x, -0.5).tolist() == [0, 10, 12, 13, 2**24 + 11]
    assert evaluate("Threshold", x, 2, 7).tolist() == [7, 7, 7, 3, 2**24 + 1]
    assert accepts("Threshold", np.array([7, 7, 7, 3, 2**24], np.int32), x, 2, 7)
    assert not accepts("Threshold", np.array([7, 7, 7, 3, 2**24 + 2], np.int32), x, 2, 7)


@pytest.mark.parametrize(
    ("api", "values", "words"),
    [
        ("Hardtanh", (POINTS, 2.0, 1.0), "clipValueMin is above"),
        ("LeakyReluBackward", (POINTS, POINTS, -0.5, True), "must not be negative"),
        ("EluBackward", (POINTS, -1.0, 1.0, 1.0, True, POINTS), "must not be negative"),
        ("Elu", (POINTS, 1j, 1.0, 1.0), "must be real"),
        ("HardswishBackward", (POINTS, POINTS[:1]), "must have shape"),
    ],
)
def test_refusals(api, values, words):
    with pytest.raises(refops.AclnnError, match=words):
        evaluate(api, *values)
