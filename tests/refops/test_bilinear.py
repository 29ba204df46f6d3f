"""What a BilinearPlan accepts, against sums worked out by hand or step by step."""

import numpy as np
import pytest

from refops import BilinearPlan, Tensor
from refops.dtypes.table import name_of
from refops.numerics.behaviour import Device
from refops.plans.acceptance import Comparison

INF, NAN = np.inf, np.nan


def described(name, array):
    return Tensor(name_of(array.dtype), array.shape, name=name)


def plan_of(function, data, shape, terms, **options):
    tensors = {name: described(name, array) for name, array in data.items()}
    addend = tensors.pop("c", None)
    dtype = tensors["x"].dtype
    return BilinearPlan(function, list(tensors.values()), terms, dtype, [(shape, dtype)], addend=addend, **options)


def wrong(plan, data, output):
    counts = []
    with np.errstate(all="ignore"):
        target = described("out", output)
        plan.each_piece(data, [target], Device(), lambda piece: counts.append(Comparison(piece, output).wrong.sum()))
    return sum(counts)


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
@pytest.mark.parametrize("alpha, beta", [(1, 1), (0.3, -2.5)])
def test_an_addend_may_be_fused_or_a_step_of_its_own(dtype, alpha, beta):
    rng = np.random.default_rng(0)
    x, w, c = (rng.standard_normal(shape).astype(dtype) for shape in [(9, 40), (40, 7), (7,)])
    data = {"x": x, "w": w, "c": c * dtype(100)}
    plan = plan_of(np.matmul, data, (9, 7), 40, alpha=alpha, beta=beta)
    fused = np.float32(beta) * data["c"].astype(np.float32)
    for k in range(40):
        fused = fused + np.float32(alpha) * np.outer(x[:, k].astype(np.float32), w[k])
    stepwise = dtype(alpha) * (x.astype(float) @ w).astype(dtype) + dtype(beta) * data["c"]
    assert wrong(plan, data, fused.astype(dtype)) == wrong(plan, data, stepwise) == 0
    assert wrong(plan, data, stepwise * dtype(1.01)) > 50


def test_whole_numbers_with_an_addend_are_exact():
    data = {"x": np.ones((1, 4096), np.float32), "w": np.ones((4096, 1), np.float32), "c": np.float32([3])}
    plan = plan_of(np.matmul, data, (1, 1), 4096)
    assert plan.exact(data)[0] == 4099
    assert wrong(plan, data, np.float32([[4099.001]])) == 1


def test_an_infinity_reaches_only_the_results_that_weigh_it():
    weights = np.array(
        [[1, 0, 0, 0], [-0.5, 0.5, 0, 0], [0, 1, 0, 0], [0.5, 0, 0.5, 0], [0.5, 0, -0.5, 0], [0, 0, 0, 1]]
    )
    data = {"x": np.float32([INF, 3, INF, NAN])}
    plan = plan_of(lambda x: weights @ x, data, (6,), 2, with_positive_weights=lambda x: abs(weights) @ x)
    with np.errstate(all="ignore"):
        np.testing.assert_array_equal(plan.exact(data)[0], [INF, -INF, 3, INF, NAN, NAN])
    assert wrong(plan, data, np.full(6, NAN, np.float32)) == 4


def test_padding_may_be_multiplied_or_skipped():
    data = {"x": np.float32([2, 3]), "w": np.float32([INF, 1])}
    plan = plan_of(lambda x, w: np.array([0, x[0]]) * w[0] + x * w[1], data, (2,), 2)
    assert wrong(plan, data, np.float32([2, INF])) == wrong(plan, data, np.float32([NAN, INF])) == 0
    assert wrong(plan, data, np.float32([5, NAN])) == 2


@pytest.mark.parametrize("weight_error", [1e-3, lambda x: 1e-3 * x.mean()])
def test_weights_may_be_off_by_their_own_error(weight_error):
    data = {"x": np.float32([1, 2, 3])}
    plan = plan_of(np.mean, data, (), 3, weight_error=weight_error)
    assert [wrong(plan, data, np.array(mean, np.float32)) for mean in (2.0019, 2.0021)] == [0, 1]


def test_finite_terms_may_overflow_beside_an_infinite_one():
    data = {"x": np.float32([-INF, 3e38]), "w": np.float32([1, 1.5])}
    plan = plan_of(np.dot, data, (), 2)
    assert [wrong(plan, data, np.array(total, np.float32)) for total in (-INF, NAN, 0)] == [0, 0, 1]
