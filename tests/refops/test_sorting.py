"""Ties accept every right answer and no wrong one."""

import itertools
import math

import numpy as np
import pytest

import refops
from conformance import assert_conforms
from refops.dtypes.rounding import all_patterns, widen
from refops.ops.sorting.order import keys_of
from tests.helpers import F32

NAN, INF = math.nan, math.inf
TIED = np.array([2, NAN, -1, 2], F32)


def conforms(api, inputs, product="atlas-a2", **outputs):
    try:
        assert_conforms(api, inputs, outputs, product)
    except AssertionError:
        return False
    return True


def accepted_indices(count, accepts):
    """Of every list of that many indices into TIED, with one out of range at each end."""
    choices = itertools.product(range(-1, 5), repeat=count) if count < 4 else itertools.permutations(range(4))
    return [list(indices) for indices in choices if accepts(np.array(indices))]


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_keys_order_every_value_as_floats_do(dtype):
    values = all_patterns(dtype)
    with np.errstate(invalid="ignore"):
        wide = widen(values)
    expected = np.unique(np.nan_to_num(wide, nan=1e300, posinf=1e299, neginf=-1e299), return_inverse=True)[1]
    assert np.array_equal(np.unique(keys_of(values), return_inverse=True)[1], expected)


def test_argsort_takes_ties_in_any_order():
    inputs = {"self": TIED, "dim": 0, "descending": True}
    assert refops.evaluate("Argsort", inputs)["out"].tolist() == [1, 0, 3, 2]
    assert accepted_indices(4, lambda order: conforms("Argsort", inputs, out=order)) == [[1, 0, 3, 2], [1, 3, 0, 2]]
    assert not conforms("Argsort", inputs, out=np.array([1, 0, 0, 2]))


@pytest.mark.parametrize(("stable", "right"), [(True, [[2, 0, 3, 1]]), (False, [[2, 0, 3, 1], [2, 3, 0, 1]])])
def test_a_stable_sort_keeps_ties_in_order(stable, right):
    inputs = {"self": TIED, "stable": stable, "dim": -1, "descending": False}
    assert accepted_indices(4, lambda order: conforms("Sort", inputs, valuesOut=TIED[order], indicesOut=order)) == right
    assert not conforms("Sort", inputs, valuesOut=np.array([-1, 2, 2, INF], F32), indicesOut=np.array(right[0]))


@pytest.mark.parametrize("largest", [True, False])
@pytest.mark.parametrize("k", [0, 1, 7, 40])
def test_the_golden_topk_takes_the_earliest_of_equal_elements(k, largest):
    x = np.random.default_rng(0).integers(0, 6, (40, 5)).astype(F32)
    expected = [sorted(range(40), key=column.__getitem__, reverse=largest)[:k] for column in x.T]
    found = refops.evaluate("Topk", {"self": x, "k": k, "dim": 0, "largest": largest, "sorted": True})
    assert found["indicesOut"].T.tolist() == expected


def test_topk_may_choose_among_ties():
    inputs = {"self": TIED, "k": 2, "dim": 0, "largest": False, "sorted": True}
    values = np.array([-1, 2], F32)
    found = accepted_indices(2, lambda order: conforms("Topk", inputs, valuesOut=values, indicesOut=order))
    assert found == [[2, 0], [2, 3]]


def test_zeros_and_subnormals_may_be_ordered_as_a_device_reads_them():
    def right(x, order):
        x, order = np.array(x, F32), np.array(order)
        inputs = {"self": x, "stable": True, "dim": 0, "descending": False}
        return conforms("Sort", inputs, valuesOut=x[order], indicesOut=order)

    assert right([0.0, -0.0], [0, 1]) and right([0.0, -0.0], [1, 0]) and not right([-0.0, 0.0], [1, 0])
    assert right([1e-40, 0], [1, 0]) and right([1e-40, 0], [0, 1]) and not right([1e-37, 0], [0, 1])


def test_large_integers_are_told_apart():
    x = np.array([2**62, 2**62 + 1, -(2**63)])
    inputs = {"self": x, "dim": 0, "keepdim": False}
    assert refops.evaluate("ArgMax", inputs)["out"] == 1
    assert not conforms("ArgMax", inputs, out=np.array(0))
    assert conforms("Max", {"self": x}, out=x[1:2]) and not conforms("Max", {"self": x}, out=x[:1])


@pytest.mark.parametrize(
    ("api", "x", "right"),
    [
        ("MaxDim", [3, 1, 3, 2], [0, 2]),
        ("MinDim", [1, 1, 3, 1], [0, 1, 3]),
        ("MaxDim", [INF, NAN, 0, NAN], [1, 3]),
        ("MinDim", [-INF, 0, NAN, 1], [2]),
    ],
)
def test_an_extreme_may_be_at_any_of_its_places(api, x, right):
    x = np.array(x, F32)
    inputs = {"self": x, "dim": 0, "keepdim": True}
    assert refops.evaluate(api, inputs)["indices"].tolist() == right[:1]
    found = accepted_indices(1, lambda at: conforms(api, inputs, out=x[at % 4], indices=at.astype(np.int32)))
    assert found == [[place] for place in right]
    assert not conforms(api, inputs, out=np.array([7], F32), indices=np.array(right[:1], np.int32))


def test_a_device_that_saturates_is_not_held_to_nan():
    inputs = {"self": TIED, "dim": 0, "keepdim": False}
    assert not conforms("ArgMax", inputs, out=np.array(0))
    with pytest.warns(UserWarning, match="nothing was checked"):
        assert conforms("ArgMax", inputs, "atlas-training", out=np.array(0))
    assert not conforms("ArgMax", inputs | {"self": TIED[2:]}, "atlas-training", out=np.array(0))


def test_a_single_bfloat16_is_refused_before_950():
    args = {"self": {"dtype": "bfloat16", "shape": [1, 5]}, "dim": 0, "descending": False}
    refops.check("Argsort", args, "ascend-950")
    refops.check("Argsort", args | {"dim": 1}, "atlas-a2")
    with pytest.raises(refops.AclnnError, match="cannot be 1 long"):
        refops.check("Argsort", args, "atlas-a2")


def test_all_and_any():
    x = np.array([[NAN, -0.25], [-0.0, 256], [0, -0.0]], F32)
    for api, by_row, when_empty in ("All", [1, 0, 0], True), ("Any", [1, 1, 0], False):
        assert refops.evaluate(api, {"self": x, "dim": [-1], "keepdim": False})["out"].tolist() == by_row
        assert refops.evaluate(api, {"self": x[:0], "dim": [], "keepdim": True})["out"].tolist() == [[when_empty]]


def test_bincount_finds_its_own_length():
    inputs = {"self": np.array([3, 0, 3], np.int8), "weights": None, "minlength": 2}
    assert refops.evaluate("Bincount", inputs)["out"].tolist() == [1, 0, 0, 2]
    assert refops.evaluate("Bincount", inputs | {"minlength": 5})["out"].tolist() == [1, 0, 0, 2, 0]
    assert not conforms("Bincount", inputs, out=np.array([1, 0, 0, 3]))
    with pytest.raises(ValueError, match=r"self\[1\] is -1"):
        refops.evaluate("Bincount", inputs | {"self": np.array([3, -1])})


def test_bincount_adds_weights_in_any_order():
    inputs = {"self": np.array([1, 1, 1]), "weights": np.array([2**24, 1, 1], F32), "minlength": 0}
    assert refops.evaluate("Bincount", inputs)["out"].tolist() == [0, 2**24 + 2]
    assert conforms("Bincount", inputs, out=np.array([0, 2**24], F32))
    assert not conforms("Bincount", inputs, out=np.array([0, 2**24 + 8], F32))
    assert not conforms("Bincount", inputs, out=np.array([1e-30, 2**24], F32))
