"""Intervals and estimates contain the true value, which mpmath gives."""

from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import refops
from refops.numerics import multiprecision
from refops.numerics.behaviour import Behaviour, Device
from refops.numerics.device import DeviceIntervals
from refops.numerics.estimates import Estimates
from refops.numerics.evaluation import Batch, Evaluation
from refops.numerics.formula import Number
from refops.numerics.interval import Interval
from refops.numerics.intervals import Intervals
from refops.numerics.primitives import PRIMITIVES
from refops.numerics.steps import Formula, Step
from refops.plans.row_reference import BatchReference
from tests.helpers import F32, assert_ulps, exactly, normal

TRUE_UNARY = {
    **{
        name: getattr(mpmath, name)
        for name in ["sqrt", "exp", "expm1", "log", "log1p", "sin", "cos", "tanh", "erf", "floor", "ceil"]
    },
    **{
        name: getattr(mpmath, name)
        for name in ["tan", "asin", "acos", "atan", "sinh", "cosh", "asinh", "acosh", "atanh", "erfc"]
    },
    "erfinv": lambda x: mpmath.erfinv(x) if abs(x) <= 1 else mpmath.mpc(0, 1),
    "log10": lambda x: mpmath.log(x) / mpmath.log(10),
    "log2": lambda x: mpmath.log(x) / mpmath.log(2),
    "square": lambda x: x * x,
    "negative": lambda x: -x,
    "abs": abs,
    "conjugate": lambda x: x,
    "round": mpmath.nint,
    "trunc": lambda x: mpmath.mpf(int(x)),
}
TRUE_BINARY = {
    "add": lambda x, y: x + y,
    "subtract": lambda x, y: x - y,
    "multiply": lambda x, y: x * y,
    "divide": lambda x, y: x / y,
    "power": lambda x, y: x**y,
    "maximum": max,
    "minimum": min,
    "less": lambda x, y: mpmath.mpf(x < y),
    "less_equal": lambda x, y: mpmath.mpf(x <= y),
}
TRUE = TRUE_UNARY | TRUE_BINARY
ARITHMETICS = {
    "host": lambda: Intervals(np.float64),
    "float32": lambda: DeviceIntervals(np.float64, "float32", Behaviour(Device()), elementwise=True),
    "float16": lambda: DeviceIntervals(np.float64, "float16", Behaviour(Device()), elementwise=True),
}
pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def test_every_primitive_has_a_true_value_here():
    assert TRUE.keys() == PRIMITIVES.keys()


@pytest.mark.parametrize("name", PRIMITIVES)
def test_a_primitive_encloses_its_value_at_any_point_of_its_operands(name):
    rng, arity, count = np.random.default_rng(0), 1 if name in TRUE_UNARY else 2, 80
    centres = rng.standard_normal((arity, count, 1)) * 10.0 ** rng.integers(-6, 2, (arity, count, 1))
    radii = np.abs(centres) * rng.choice([0, 1e-7, 1e-2, 3], centres.shape)
    if name == "power":  # a negative base has a power only for whole exponents
        centres[1], radii[1] = np.where(centres[0] < radii[0], np.rint(centres[1] * 3), centres[1]), 0
    lows, highs = centres - radii, centres + radii
    inside = (lows + (highs - lows) * rng.choice([0, 0.3, 0.5, 1], centres.shape)).clip(lows, highs)
    with mpmath.workprec(200):
        true = [TRUE[name](*map(mpmath.mpf, point)) for point in inside[..., 0].T]
    for make in ARITHMETICS.values():
        result = make().compute(Step(name), [Interval(low, high) for low, high in zip(lows, highs, strict=True)])
        may_be_nan = (result.nan | np.isnan(result.low))[:, 0]
        for value, low, high, nan in zip(true, result.low[:, 0], result.high[:, 0], may_be_nan, strict=True):
            assert nan if isinstance(value, mpmath.mpc) else low <= value <= high


@pytest.mark.parametrize("name", PRIMITIVES)
def test_long_numbers_agree_with_ieee_on_special_values(name):
    specials = np.array([np.nan, np.inf, -np.inf, 0, 1, -1, -2, 0.5, 4])
    operands = [specials[:, None]] if name in TRUE_UNARY else [specials[:, None], specials[None, :]]
    arithmetic = multiprecision.Multiprecision()
    result = arithmetic.compute(Step(name), [arithmetic.operand(Step("operand"), [x]) for x in operands])
    np.testing.assert_allclose(multiprecision.rounded(result, "float64"), PRIMITIVES[name].numpy(*operands), rtol=1e-15)


def test_a_step_without_a_row_raises():
    with pytest.raises(KeyError, match="gamma"):
        Intervals(np.float64).compute(Step("gamma"), [])
    with pytest.raises(AttributeError, match="have no 'gamma'"):
        Number(Step("operand")).gamma()


def true_function(function):
    return np.frompyfunc(function, 1, 1)


def true_sum(x):
    return x.sum(1, keepdims=True)


# Each as a step of a formula, and on matrices of mpmath's numbers. All keep real values real.
STEPS = [
    (lambda a, b: a + b, lambda a, b: a + b),
    (lambda a, b: a - b, lambda a, b: a - b),
    (lambda a, b: a * b * 0.3, lambda a, b: a * b * 0.3),
    (lambda a, b: a / (abs(b) + 0.25), lambda a, b: a / (abs(b) + 0.25)),
    (lambda a, b: abs(a).sqrt(), lambda a, b: true_function(mpmath.sqrt)(abs(a))),
    (lambda a, b: a.tanh().exp(), lambda a, b: true_function(lambda x: mpmath.exp(mpmath.tanh(x)))(a)),
    (lambda a, b: (a.square() + 1).log(), lambda a, b: true_function(mpmath.log)(a * a + 1)),
    (lambda a, b: 0.01 ** (a.sin() * 9), lambda a, b: true_function(lambda x: 0.01 ** (9 * mpmath.sin(x)))(a)),
    (lambda a, b: a.erf(), lambda a, b: true_function(mpmath.erf)(a)),
    (lambda a, b: (a.tanh() * 5).erfc(), lambda a, b: true_function(lambda x: mpmath.erfc(5 * mpmath.tanh(x)))(a)),
    (lambda a, b: (a.sin() * 9).expm1(), lambda a, b: true_function(lambda x: mpmath.expm1(9 * mpmath.sin(x)))(a)),
    (lambda a, b: abs(a).log1p(), lambda a, b: true_function(mpmath.log1p)(abs(a))),
    (lambda a, b: a.maximum(b), np.maximum),
    (lambda a, b: a * b * a * b * a * b, lambda a, b: a * b * a * b * a * b),
    (lambda a, b: (a * 0.3).floor(), lambda a, b: true_function(mpmath.floor)(a * 0.3)),
    (lambda a, b: (a < b).where(a * 3, -b), lambda a, b: np.where(a < b, a * 3, -b)),
    (lambda a, b: a - b.mean(), lambda a, b: a - true_sum(b) / b.shape[1]),
    (lambda a, b: a * b.sum(), lambda a, b: a * true_sum(b)),
    (lambda a, b: a - b.max(), lambda a, b: a - b.max(1, keepdims=True)),
    (lambda a, b: a.cumsum(), lambda a, b: a.cumsum(1)),
    (lambda a, b: a.cummax(), lambda a, b: np.maximum.accumulate(a, 1)),
    (lambda a, b: a[1:].concatenate(b[:1]), lambda a, b: np.concatenate([a[:, 1:], b[:, :1]], 1)),
    (lambda a, b: a + b.moments(1)[1], lambda a, b: a + true_sum((b - true_sum(b) / 5) ** 2) / 4),
]


@given(
    st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 9), st.integers(0, 9)), min_size=1, max_size=5),
    st.integers(0, 99),
)
def test_a_formula_encloses_its_true_value(steps, seed):
    rng = np.random.default_rng(seed)
    matrices = [(rng.standard_normal((3, 5)) * 10.0 ** rng.integers(-2, 2)).astype(np.float16) for _ in range(2)]
    numbers = [Number(Step("operand", width=5, detail=slice(n, n + 1))) for n in range(2)]
    true = [exactly(matrix) for matrix in matrices]
    for (on_numbers, on_true_values), first, second in steps:
        first, second = -1 - first % len(true), second % len(true)
        numbers.append(on_numbers(numbers[first], numbers[second]))
        with mpmath.workprec(300):
            true.append(on_true_values(true[first], true[second]))
    step, batch, slack = numbers[-1].step, Batch.of(matrices, 3), mpmath.mpf(2) ** -250  # of the true values

    def run(arithmetic):
        return Evaluation(Formula([step]), batch, arithmetic).on_tile(step, batch.tiles[0])

    for make in ARITHMETICS.values():
        interval = run(make())
        assert (exactly(interval.low) <= true[-1] + slack).all() and (true[-1] - slack <= exactly(interval.high)).all()
    estimate = run(Estimates(np.float64))
    error = estimate.relative * np.abs(estimate.value) + estimate.absolute
    assert not (abs(exactly(estimate.value) - true[-1]) > error + slack).any()


@pytest.mark.parametrize("decimals", [1, 2, -1])
def test_rounding_goes_by_the_exact_value_at_and_beside_a_tie(decimals):
    ties = ((np.arange(-200, 200) + 0.5) * 10.0**-decimals).astype(F32)
    x = np.concatenate([ties, np.nextafter(ties, F32(np.inf)), np.nextafter(ties, F32(-np.inf))])
    expected = np.array([float(round(Fraction(float(value)), decimals)) for value in x], F32)
    result = refops.evaluate("aclnnRoundDecimals", {"self": x, "decimals": decimals})["out"]
    np.testing.assert_array_equal(result, expected)


def test_a_product_that_rounds_to_a_whole_number_is_not_taken_for_one():
    x = np.array([[10, 20, 7]], F32)  # the float 0.3 is below 3/10, and its float64 product with 10 is 3
    step, batch = (Number(Step("operand", width=3, detail=slice(0, 1))) * 0.3).floor().step, Batch.of([x], 1)
    reference = BatchReference(Formula([step]), batch, "float32", np.float64, False, False)
    assert reference.rounded(step, batch.tiles[0], "float32").tolist() == [[2, 5, 2]]


def test_a_few_elements_that_cancel_are_still_within_one_ulp():
    """Float64 alone loses the first term of the sum, which is all that is left of it."""
    half = normal((2, 150), F32)
    grad = np.concatenate([np.full((2, 1), 2.0**-70, F32), half, -half], axis=1)
    y = np.full(grad.shape, 0.25, F32)
    exact = exactly(y) * (exactly(grad) - true_sum(exactly(grad) * exactly(y)))
    assert_ulps(refops.evaluate("aclnnSoftmaxBackward", {"gradOutput": grad, "output": y, "dim": 1})["out"], exact, 1)


def test_the_cosine_of_long_numbers_is_right_near_zero():
    x = np.array([[1e-10, 1e-30, 3e-5]], F32)
    numbers = Number(Step("operand", width=3, detail=slice(0, 1)))
    step, batch = (numbers.cos() - 1).step, Batch.of([x], 1)
    result = Evaluation(Formula([step]), batch, multiprecision.Multiprecision()).on_tile(step, batch.tiles[0])
    assert_ulps(multiprecision.rounded(result, "float32"), true_function(mpmath.cos)(exactly(x)) - 1, 0.5)


def test_a_long_row_gives_what_a_short_one_does():
    """Rows past one tile are streamed."""
    short = np.random.default_rng(0).standard_normal(1000).astype(F32)
    long = np.tile(short, 150)
    given = {"weightOptional": None, "biasOptional": None, "eps": 1e-5}
    results = [
        refops.evaluate("aclnnLayerNorm", {"input": x, "normalizedShape": x.shape, **given}) for x in (short, long)
    ]
    np.testing.assert_array_max_ulp(np.tile(results[0]["out"], 150), results[1]["out"], 1)
