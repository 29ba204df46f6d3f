"""Arithmetic with scalars, powers, rounded quotients and remainders, against exact arithmetic."""

import itertools
import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest

from conformance import assert_conforms
from refops import AclnnError, evaluate
from refops.calls.arguments import Scalar

F16, F32, F64 = np.float16, np.float32, np.float64


def one(value, dtype=F32):
    return np.array([value], dtype)


def result(api, args, product="atlas-a2", **options):
    return evaluate(api, args, product=product, **options)["out"]


def accepts(api, args, out, product="atlas-a2"):
    try:
        assert_conforms(api, args, {"out": out}, product=product)
    except AssertionError:
        return False
    return True


def accepted(api, args, answers, dtype=F32, product="atlas-a2"):
    return [answer for answer in answers if accepts(api, args, one(answer, dtype), product)]


@pytest.mark.parametrize(
    ("api", "args", "expected"),
    [
        ("Adds", {"other": 3, "alpha": 2}, [3, 6.5, 10]),
        ("Subs", {"other": 3, "alpha": 2}, [-9, -5.5, -2]),
        ("Muls", {"other": -1.5}, [4.5, -0.75, -6]),
        ("Divs", {"other": 8}, [-0.375, 0.0625, 0.5]),
        ("DivMods", {"other": 2, "mode": 1}, [-1, 0, 2]),
        ("DivMods", {"other": 2, "mode": 2}, [-2, 0, 2]),
        ("RemainderTensorScalar", {"other": -2.5}, [-0.5, -2, -1]),
        ("PowTensorScalar", {"exponent": 3}, [-27, 0.125, 64]),
        ("Clamp", {"clipValueMin": -1, "clipValueMax": 2}, [-1, 0.5, 2]),
        ("ClampMin", {"clipValueMin": 1}, [1, 1, 4]),
        ("ClampMax", {"clipValueMax": 1}, [-3, 0.5, 1]),
        ("Lerps", {"end": one(5), "weight": 0.25}, [-1, 1.625, 4.25]),
        ("Lerp", {"end": one(5), "weight": one(2)}, [13, 9.5, 6]),
        ("Addcmul", {"tensor1": one(3), "tensor2": one(2), "value": 0.5}, [0, 3.5, 7]),
        ("Addcdiv", {"tensor1": one(3), "tensor2": one(2), "value": 2}, [0, 3.5, 7]),
    ],
)
def test_values_worked_out_by_hand(api, args, expected):
    assert result(api, {"self": np.array([-3, 0.5, 4], F32), **args}).tolist() == expected


def test_prelu_takes_its_slopes_along_axis_1():
    x = np.array([[[-1, 2], [-3, -4]]], F32)
    assert result("Prelu", {"self": x, "weight": np.array([0.5, 2], F32)}).tolist() == [[[-0.5, 2], [-6, -8]]]


@pytest.mark.parametrize(("product", "dtype"), [("atlas-a2", F64), ("ascend-950", F32)])
def test_a_double_keeps_its_width_before_950(product, dtype):
    assert result("Muls", {"self": one(3, np.int32), "other": Scalar(0.1, "float64")}, product).dtype == dtype


def test_a_scalar_may_be_converted_to_float16_first():
    args = {"self": one(0.25, F16), "other": 1e5}
    assert accepted("Muls", args, [24992, math.inf, 30000, 65504], F16) == [24992, math.inf]


def test_a_wide_integer_product_is_exact_or_that_of_float32():
    args = {"self": one(2**24 + 1, np.int32), "other": 3}
    answers = [3 * 2**24 + step for step in range(-1, 5)]
    assert accepted("Muls", args, answers, np.int32) == [3 * 2**24, 3 * 2**24 + 3]


def test_crossed_limits_give_one_of_them():
    for dtype in (F32, np.int32):
        args = {"self": one(0, dtype), "clipValueMin": 5, "clipValueMax": 2}
        assert accepted("Clamp", args, range(7), dtype) == [2, 5]


def test_clamping_keeps_nan_and_large_integers():
    assert accepted("ClampMin", {"self": one(math.nan), "clipValueMin": 1}, [0, 1]) == []
    assert result("ClampMin", {"self": one(2**62 + 1, np.int64), "clipValueMin": 1}).item() == 2**62 + 1


@pytest.mark.parametrize(
    ("dtype", "values"),
    [
        (np.int64, [-(2**63) + 1, -(2**53) - 1, -7, -1, 2, 3, 6, 2**62 + 1]),
        (F64, [-7.5, -1e-300, 0.1, 0.3, 1.0, 3.0, 6.0]),
        (F32, [-7.5, -1e-30, 0.1, 0.3, 1.0, 3.0, 6.0]),
    ],
)
def test_quotients_and_remainders_are_those_of_fractions(dtype, values):
    x, y = np.array(list(itertools.product(values, repeat=2)), dtype).T
    pairs = [(Fraction(top), Fraction(bottom)) for top, bottom in zip(x.tolist(), y.tolist(), strict=True)]
    args, ulp = {"self": x, "other": y}, 0 if dtype == np.int64 else np.finfo(dtype).eps
    for mode, rounded in ((1, math.trunc), (2, math.floor)):
        for found, (top, bottom) in zip(result("DivMod", args | {"mode": mode}).tolist(), pairs, strict=True):
            exact = rounded(top / bottom)
            assert abs(Fraction(found) - exact) <= abs(exact) * float(ulp)
    remainders = evaluate("InplaceRemainderTensorTensor", {"selfRef": x.copy(), "other": y})["selfRef"]
    exact = [top % bottom for top, bottom in pairs]
    assert remainders.tolist() == np.array(list(map(int if dtype == np.int64 else float, exact)), dtype).tolist()


def test_a_quotient_on_a_boundary_goes_either_way_and_nothing_between():
    answers = [8, 9, 9.5, 9.999999, 10, 11]
    assert accepted("FloorDivide", {"self": one(1), "other": one(0.1)}, answers) == [9, 10]
    assert accepted("FloorDivide", {"self": one(1), "other": one(0.1001)}, answers) == [9]
    assert accepted("DivMods", {"self": one(-1), "other": 0.1, "mode": 1}, [-11, -10, -9.5, -9]) == [-10, -9]


def test_a_remainder_on_a_boundary_goes_either_way_and_nothing_between():
    answers = [-0.1, 0, 0.001, 0.05, 0.099, 0.1, 0.2]
    assert accepted("RemainderTensorScalar", {"self": one(1), "other": 0.1}, answers) == [0, 0.1]
    assert accepted("RemainderTensorScalar", {"self": one(-1.05), "other": 0.1}, [-0.05, *answers]) == [0.05]


def test_a_message_lists_another_right_value_that_has_no_named_cause():
    # 100 = 143 * 0.7 - 0.1, but in float16 the scalar is 0.700195, which leaves -0.1279.
    with pytest.raises(AssertionError, match=r"accepted: -0\.1279; or -0\.1;"):
        assert_conforms("RemainderTensorScalar", {"self": one(100, F16), "other": -0.7}, {"out": one(5, F16)})


def test_integer_quotients_are_exact_unless_they_go_through_float32():
    assert accepted("DivMods", {"self": one(6, np.int32), "other": 3, "mode": 1}, range(4), np.int32) == [2]
    args = {"self": one(2**40 + 1, np.int64), "other": 1}
    assert accepts("DivMods", args | {"mode": 1}, one(2**40, np.int64))
    assert not accepts("DivMods", args | {"mode": 1}, one(2**40, np.int64), "ascend-950")
    assert not accepts("DivMods", args | {"mode": 2}, one(2**40, np.int64))


def test_the_remainder_by_zero_is_the_integer_itself():
    assert accepted("RemainderTensorScalar", {"self": one(7, np.int32), "other": 0}, [-1, 0, 7], np.int32) == [7]


def test_integer_powers_wrap_or_saturate():
    bases, exponents = np.array([3, -3, -1, -1, 1, 2, 0]), np.array([39, 41, -3, -2, -5, -1, 0])
    wrapped = ((-3) ** 41 + 2**63) % 2**64 - 2**63
    assert result("PowTensorTensor", {"self": bases, "exponent": exponents}).tolist() == [
        3**39,
        wrapped,
        -1,
        1,
        1,
        0,
        1,
    ]
    args = {"self": one(3, np.int8), "exponent": 5}
    assert accepted("PowTensorScalar", args, [-128, -13, 0, 126, 127], np.int8) == [-13, 127]


@pytest.mark.parametrize("exponent", [-1, 128])
def test_an_integer_base_refuses_an_exponent(exponent):
    with pytest.raises(AclnnError, match="exponent is"):
        result("PowTensorScalar", {"self": one(2, np.int8), "exponent": exponent})


def test_a_square_root_may_stand_for_a_power_of_a_half():
    args = {"self": one(-math.inf), "exponent": 0.5}
    assert accepts("PowTensorScalar", args, one(math.inf))
    assert accepts("PowTensorScalar", args, one(math.nan))
    assert not accepts("PowTensorScalar", args | {"exponent": 1.5}, one(math.nan))


@pytest.mark.parametrize(("base", "exponent"), [(1.5 + 2j, 0.5 - 1j), (-4 + 0j, 0.5 + 0j), (-0.25 - 3j, -2 + 0.5j)])
def test_complex_powers(base, exponent):
    args = {"self": one(base, np.complex64), "exponent": one(exponent, np.complex64)}
    exact = complex(mpmath.power(base, exponent))
    assert result("PowTensorTensor", args).item() == pytest.approx(exact, rel=2e-7)
    answers = [exact * (1 + 5e-7), exact * (1 + 5e-5), exact.conjugate()]
    assert accepted("PowTensorTensor", args, answers, np.complex64) == answers[:1]
