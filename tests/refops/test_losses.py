"""The likelihood and cross-entropy losses, against values worked out by hand."""

import math

import numpy as np
import pytest

from conformance import assert_conforms
from refops import AclnnError, evaluate
from specs.errors import InputError


def floats(*values):
    return np.array(values, np.float32)


SCORES = floats([-1, -2, -3], [np.nan, np.inf, 0], [-4, -5, -6])
LABELLED = {"self": SCORES, "target": np.array([2, -100, 0]), "weight": floats(1, 2, 4), "ignoreIndex": -100}


@pytest.mark.parametrize(("reduction", "expected"), [(0, [12, 0, 4]), (1, [3.2]), (2, [16])])
def test_an_ignored_row_adds_nothing_whatever_it_holds(reduction, expected):
    outputs = evaluate("aclnnNLLLoss", LABELLED | {"reduction": reduction})
    assert outputs["out"].tolist() == floats(*expected).tolist()
    assert outputs["totalWeightOut"].tolist() == [5]


def test_the_total_weight_is_judged_only_with_a_reduction():
    assert_conforms("aclnnNLLLoss", LABELLED | {"reduction": 0}, {"out": floats(12, 0, 4), "totalWeightOut": floats(9)})
    with pytest.raises(AssertionError, match="totalWeightOut"):
        assert_conforms("aclnnNLLLoss", LABELLED | {"reduction": 2}, {"out": floats(16), "totalWeightOut": floats(9)})


def test_a_mean_over_the_batch_size_fails():
    with pytest.raises(AssertionError, match="outside the bound"):
        assert_conforms("aclnnNLLLoss", LABELLED | {"reduction": 1}, {"out": floats(8), "totalWeightOut": floats(5)})


@pytest.mark.parametrize("target", [3, -1])
def test_a_class_out_of_range_is_an_error(target):
    with pytest.raises(InputError, match=r"target\[1\] is .*outside \[0, 2\]"):
        evaluate("aclnnNLLLoss", LABELLED | {"target": np.array([0, target, 0]), "reduction": 1})


def test_the_mean_of_no_targets_is_nan():
    empty = LABELLED | {"self": SCORES[:0], "target": np.zeros(0, np.int64)}
    assert np.isnan(evaluate("aclnnNLLLoss", empty | {"reduction": 1})["out"]).all()
    assert evaluate("aclnnNLLLoss", empty | {"reduction": 2})["out"].tolist() == [0]


def test_the_gradient_lands_on_each_targets_class():
    inputs = LABELLED | {"gradOutput": floats(10), "reduction": 1, "totalWeight": floats(5)}
    assert evaluate("aclnnNLLLossBackward", inputs)["out"].tolist() == [[0, 0, -8], [0, 0, 0], [-2, 0, 0]]
    with pytest.raises(AssertionError, match=r"out\[1, 0\]"):
        assert_conforms("aclnnNLLLossBackward", inputs, {"out": floats([0, 0, -8], [1e-6, 0, 0], [-2, 0, 0])})


def test_images_have_their_classes_on_axis_1():
    scores = np.arange(4, dtype=np.float32).reshape(1, 2, 1, 2)
    inputs = {"self": scores, "target": np.array([[[1, 0]]]), "weight": floats(1, 3), "reduction": 0, "ignoreIndex": 9}
    assert evaluate("aclnnNLLLoss2d", inputs)["out"].tolist() == [[[-6, -1]]]
    backward = inputs | {"gradOutput": floats([[2, 5]]), "totalWeight": floats(0)}
    assert evaluate("aclnnNLLLoss2dBackward", backward)["out"].tolist() == [[[[0, -5]], [[-6, 0]]]]


def test_the_binary_cross_entropy_is_finite_at_the_ends():
    inputs = {"self": floats(0, 0, 1, 0.25), "target": floats(0, 1, 0, 1), "weight": floats(1, 1, 2, 1), "reduction": 0}
    np.testing.assert_allclose(evaluate("aclnnBinaryCrossEntropy", inputs)["out"], [0, 100, 200, math.log(4)], 1e-7)
    with pytest.raises(InputError, match=r"self\[0\] is 1.5"):
        evaluate("aclnnBinaryCrossEntropy", inputs | {"self": floats(1.5, 0, 0, 0)})


def test_its_gradient_has_a_least_divisor():
    inputs = {"gradOutput": floats(3), "self": floats(0, 0, 0.25), "target": floats(0, 1, 1), "reduction": 1}
    np.testing.assert_allclose(evaluate("aclnnBinaryCrossEntropyBackward", inputs)["out"], [0, -1e12, -4], 1e-7)
    with pytest.raises(AclnnError, match="gradOutput must broadcast"):
        evaluate("aclnnBinaryCrossEntropyBackward", inputs | {"gradOutput": floats([1], [2])})


def test_the_smooth_gradient_divides_by_the_size_of_self():
    inputs = {"gradOut": floats(1), "self": floats(0, 1), "target": floats([0.5], [-9]), "reduction": 1, "beta": 2.0}
    assert evaluate("aclnnSmoothL1LossBackward", inputs)["gradInput"].tolist() == [[-0.125, 0.125], [0.5, 0.5]]


def test_the_softmax_cross_entropy_survives_large_logits():
    inputs = {"features": floats([1000, 1000], [0, -200]), "labels": floats([0.25, 0.25], [0, 1])}
    outputs = evaluate("aclnnSoftmaxCrossEntropyWithLogits", inputs)
    np.testing.assert_allclose(outputs["loss"], [math.log(2) / 2, 200], 1e-7)
    assert outputs["backprop"].tolist() == [[0.25, 0.25], [1, -1]]
