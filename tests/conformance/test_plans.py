"""Acceptance by bits, candidates and rules, and the bounds of bilinear and staged plans."""

import numpy as np
import pytest

import refops
import specs
from conformance import assert_conforms
from tests.helpers import BF16, F16, F32, assert_same, assert_ulps, exactly, normal, passes

INF, NAN = np.inf, np.nan
pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore::RuntimeWarning")


def test_an_exact_operator_is_judged_by_its_bits():
    x = np.array([-0.0, NAN, 1e-45, 1], F32)
    inputs = {"self": x, "dim": 0, "index": np.array([0, 1, 2, 3])}
    other_nan = np.array([0xFFC00123], np.uint32).view(F32)[0]
    assert passes("IndexSelect", inputs, {"out": np.array([-0.0, other_nan, 1e-45, 1], F32)})
    for place, wrong in ((0, 0.0), (1, INF), (2, 0.0), (3, np.nextafter(F32(1), F32(0)))):
        assert not passes("IndexSelect", inputs, {"out": np.where(np.arange(4) == place, F32(wrong), x)})


def test_an_index_out_of_range_has_no_golden():
    for index in (-1, 4):
        with pytest.raises(specs.InputError, match="index"):
            refops.evaluate("IndexSelect", {"self": np.ones(4, F32), "dim": 0, "index": np.array([index])})


@pytest.mark.parametrize(
    ("x", "source", "target", "right"),
    [
        (1 + 2**-11 + 2**-40, np.float64, F16, 1 + 2**-10),
        (1 + 2**-11, F32, F16, 1),
        (2**24 + 2**16 + 1, np.int32, BF16, 2**24 + 2**17),
        (65520, F32, F16, INF),
        (-2.9, F32, np.int32, -2),
        (NAN, F32, np.int32, 0),
        (300, np.int32, np.int8, 44),
        (2j, np.complex64, np.bool_, 1),
    ],
)
def test_cast(x, source, target, right):
    assert_same(refops.evaluate("Cast", {"self": np.array([x], source), "dtype": target})["out"], [right])


def test_a_candidate_counts_only_where_its_cause_applies():
    inputs = {"self": np.array([1e5], F32), "dtype": F16}
    saturated = {"out": np.array([65504], F16)}
    assert [passes("Cast", inputs, saturated, product=product) for product in ("training", "a2")] == [True, False]


def test_cat_promotes():
    joined = refops.evaluate("Cat", {"tensors": [np.array([2049], np.int32), np.array([0.5], F16)], "dim": 0})["out"]
    assert (joined.dtype, joined.tolist()) == (F16, [2048, 0.5])


@pytest.mark.parametrize(
    ("values", "indices", "right"),
    [
        ([7, 5], [1, 0], True),
        ([7, 5], [1, 2], True),
        ([7, 5], [1, 3], False),
        ([5, 7], [0, 1], False),
        ([7, 5], [1, 4], False),
        ([7, 5], [1, -2], False),
    ],
)
def test_topk_accepts_every_choice_among_ties_and_nothing_else(values, indices, right):
    inputs = {"self": np.array([5, 7, 5, 1], F32), "k": 2, "dim": 0, "largest": True, "sorted": True}
    assert passes("Topk", inputs, {"valuesOut": np.array(values, F32), "indicesOut": np.array(indices)}) == right
    assert refops.evaluate("Topk", inputs)["indicesOut"].tolist() == [1, 0]


def test_topk_refuses_an_index_given_twice():
    inputs = {"self": np.array([5, 5, 1], F32), "k": 2, "dim": 0, "largest": True, "sorted": True}
    with pytest.raises(AssertionError, match="distinct"):
        assert_conforms("Topk", inputs, {"valuesOut": np.array([5, 5], F32), "indicesOut": np.array([1, 1])})


def matmul_passes(x, y, out, mode=0):
    return passes("Matmul", {"self": x, "mat2": y, "cubeMathType": mode}, {"out": out.astype(x.dtype)})


def cut_to(values, fraction_bits):
    mask = np.uint32(0xFFFFFFFF << (23 - fraction_bits) & 0xFFFFFFFF)
    return (values.astype(F32).view(np.uint32) & mask).view(F32)


def test_the_matmul_reference_is_the_rounded_sum():
    x, y = normal((3, 20), F32), normal((20, 4), F32, 1)
    assert_ulps(refops.evaluate("Matmul", {"self": x, "mat2": y, "cubeMathType": 0})["out"], exactly(x) @ exactly(y), 1)


@pytest.mark.parametrize("dtype", [BF16, F16, F32])
def test_a_matmul_may_sum_in_any_order_but_loses_no_term(dtype):
    x, y = normal((8, 4096), dtype), normal((4096, 8), dtype, 1)
    terms = x.astype(F32)[:, :, np.newaxis] * y.astype(F32)
    assert matmul_passes(x, y, terms.cumsum(1, dtype=F32)[:, -1])
    assert matmul_passes(x, y, terms.reshape(8, 16, -1, 8).sum(2, dtype=F32).sum(1, dtype=F32))
    assert not matmul_passes(x, y, terms[:, :-1].sum(1, dtype=F32))


def test_a_matmul_accumulator_may_truncate():
    x = y = np.full((1, 512), 0.7, F32)
    total = np.zeros(1)
    for term in (x * y)[0].astype(np.float64):
        rounded = (total + term).astype(F32)
        total = np.where(rounded > total + term, np.nextafter(rounded, F32(0)), rounded).astype(np.float64)
    assert matmul_passes(x, y.T, total.reshape(1, 1))


def test_a_matmul_of_small_integers_is_exact():
    x, y = np.ones((1, 2**16), F32), np.full((2**16, 1), 3, F32)
    assert [matmul_passes(x, y, np.array([[3 * 2.0**16 + error]])) for error in (0, 2**-6)] == [True, False]


def test_only_the_modes_that_allow_it_may_narrow_the_operands():
    x, y = normal((8, 64), F32), normal((64, 8), F32, 1)
    in_hf32 = cut_to(x, 10) @ cut_to(y, 10)
    assert [matmul_passes(x, y, in_hf32, mode) for mode in (0, 1, 3, 4)] == [False, True, True, False]
    assert not matmul_passes(x, y, cut_to(x, 7) @ cut_to(y, 7), mode=1)


@pytest.mark.parametrize("rounds_the_sum", [True, False])
def test_a_later_stage_takes_the_interval_of_an_earlier_one(rounds_the_sum):
    x1, x2, gamma = normal((4, 300), F16), normal((4, 300), F16, 1), normal(300, F16, 2)
    x1[0, 0] = 20000
    total = (x1 + x2).astype(F32) if rounds_the_sum else x1.astype(F32) + x2
    rstd = 1 / np.sqrt(np.square(total).mean(1, keepdims=True) + F32(1e-6))
    inputs = {"x1": x1, "x2": x2, "gamma": gamma, "epsilon": 1e-6}
    outputs = {"yOut": (total * rstd).astype(F16) * gamma, "rstdOut": rstd, "xOut": x1 + x2}
    assert passes("AddRmsNorm", inputs, outputs)
    assert not passes("AddRmsNorm", inputs, outputs | {"rstdOut": rstd * F32(1.01)})
    assert not passes(
        "AddRmsNorm", inputs, outputs | {"yOut": outputs["yOut"] * (np.arange(4) > 0)[:, None].astype(F16)}
    )


def test_swi_glu_gates_the_second_half_by_the_first():
    x = np.array([[0, 1], [np.log(3), -INF], [5, 7], [8, 9]], np.float64)
    out = refops.evaluate("SwiGlu", {"x": x, "dim": 0})["out"]
    np.testing.assert_allclose(out, [[0, 7 / (1 + np.exp(-1))], [6 * np.log(3), NAN]], rtol=1e-15)
