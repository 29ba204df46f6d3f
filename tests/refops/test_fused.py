"""The fused operators and the gradients of the norms, against values worked out by hand and against autograd."""

import numpy as np
import pytest

from conformance import assert_conforms
from refops import evaluate

F32 = np.float32
INF = np.inf
ALL = (True, True, True)


def floats(*values):
    return np.array(values, F32)


def normal(*shapes):
    rng = np.random.default_rng(0)
    return [rng.standard_normal(shape) for shape in shapes]


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


def autograd(torch, function, grad, *inputs):
    leaves = [torch.tensor(values, requires_grad=True) for values in inputs]
    return [gradient.numpy() for gradient in torch.autograd.grad(function(*leaves), leaves, torch.tensor(grad))]


def assert_all_close(actual, expected):
    for ours, theirs in zip(actual, expected, strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-11, atol=1e-12)


@pytest.mark.parametrize(
    ("mode", "kept", "turned"),
    [
        (0, [1, 2, 3, 4, 5, 6, 7, 8], [-5, -6, -7, -8, 1, 2, 3, 4]),
        (1, [1, 2, 3, 4, 5, 6, 7, 8], [-2, 1, -4, 3, -6, 5, -8, 7]),
        (2, [1, 2, 3, 4, 5, 6, 7, 8], [-3, -4, 1, 2, -7, -8, 5, 6]),
        (3, [1, 3, 5, 7, 2, 4, 6, 8], [-2, -4, -6, -8, 1, 3, 5, 7]),
    ],
)
def test_each_rotary_mode_pairs_its_own_elements(mode, kept, turned):
    x = np.arange(1, 9, dtype=F32).reshape(1, 1, 1, 8)
    inputs = {"x": x, "cos": np.full_like(x, 100), "sin": np.ones_like(x), "mode": mode}
    out = evaluate("aclnnRotaryPositionEmbedding", inputs)["out"]
    assert out.ravel().tolist() == (100 * np.array(kept) + turned).tolist()


def test_the_gradient_of_swi_glu(torch):
    grad, x = normal((2, 3, 8), (2, 6, 8))
    expected = autograd(torch, lambda x: torch.nn.functional.silu(x[:, :3]) * x[:, 3:], grad, x)
    assert_all_close(evaluate("aclnnSwiGluGrad", {"yGrad": grad, "x": x, "dim": 1}).values(), expected)


def test_the_gradients_of_rms_norm(torch):
    grad, x, gamma = normal((3, 2, 5), (3, 2, 5), (2, 5))
    expected = autograd(torch, lambda x, gamma: torch.nn.functional.rms_norm(x, (2, 5), gamma, 0.25), grad, x, gamma)
    rstd = (np.square(x).mean((1, 2)) + 0.25) ** -0.5
    inputs = {"dy": grad, "x": x, "rstd": rstd.astype(F32), "gamma": gamma}  # the API takes no wider rstd
    for ours, theirs in zip(evaluate("aclnnRmsNormGrad", inputs).values(), expected, strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-6, atol=1e-6)


def test_the_gradients_of_layer_norm(torch):
    grad, x, weight, bias = normal((3, 2, 5), (3, 2, 5), (2, 5), (2, 5))
    norm = torch.nn.functional.layer_norm
    expected = autograd(torch, lambda x, *affine: norm(x, (2, 5), *affine, 0.25), grad, x, weight, bias)
    inputs = {"gradOut": grad, "input": x, "normalizedShape": (2, 5), "weightOptional": weight, "biasOptional": bias}
    inputs |= {"mean": x.mean((1, 2), keepdims=True), "rstd": (x.var((1, 2), keepdims=True) + 0.25) ** -0.5}
    assert_all_close(evaluate("aclnnLayerNormBackward", inputs | {"outputMask": ALL}).values(), expected)


def test_the_gradients_of_group_norm(torch):
    grad, x, gamma, beta = normal((2, 6, 5), (2, 6, 5), (6,), (6,))
    norm = torch.nn.functional.group_norm
    expected = autograd(torch, lambda x, *affine: norm(x, 3, *affine, 0.25), grad, x, gamma, beta)
    groups = x.reshape(2, 3, -1)
    inputs = {"gradOut": grad, "input": x, "mean": groups.mean(2), "rstd": (groups.var(2) + 0.25) ** -0.5}
    inputs |= {"gamma": gamma, "N": 2, "C": 6, "HxW": 5, "group": 3, "outputMask": ALL}
    assert_all_close(evaluate("aclnnGroupNormBackward", inputs).values(), expected)


@pytest.mark.parametrize("training", [True, False])
def test_the_gradients_of_batch_norm(torch, training):
    grad, x, weight, bias, mean, root = normal((2, 3, 5), (2, 3, 5), *[(3,)] * 4)

    def norm(x, *affine):
        return torch.nn.functional.batch_norm(x, torch.tensor(mean), torch.tensor(root**2), *affine, training, 0, 0.25)

    inputs = {"gradOut": grad, "input": x, "weight": weight, "runningMean": mean, "runningVar": root**2, "eps": 0.25}
    inputs |= {"saveMean": x.mean((0, 2)), "saveInvstd": x.var((0, 2)), "training": training, "outputMask": ALL}
    assert_all_close(evaluate("aclnnBatchNormBackward", inputs).values(), autograd(torch, norm, grad, x, weight, bias))


def test_the_sums_of_a_synchronised_batch_norm(torch):
    grad, x, weight, bias = normal((2, 3, 5), (2, 3, 5), (3,), (3,))
    norm = torch.nn.functional.batch_norm
    _, of_weight, of_bias = autograd(
        torch, lambda x, *affine: norm(x, None, None, *affine, True), grad, x, weight, bias
    )
    invstd = (x.var((0, 2)) + 1e-5) ** -0.5
    inputs = {"gradOut": grad, "input": x, "mean": x.mean((0, 2)), "invstd": invstd, "weight": weight}
    outputs = evaluate("aclnnBatchNormReduceBackward", inputs | {"inputG": True, "weightG": True, "biasG": True})
    assert_all_close(outputs.values(), [of_bias, of_weight / invstd, of_weight, of_bias])


@pytest.mark.parametrize(("product", "saved"), [("atlas-a2", 9), ("ascend-950", 0.25)])
def test_batch_norm_saves_what_its_gradient_reads_on_each_product(product, saved):
    x = floats([1], [7])
    shared = {"input": x, "runningMean": floats(2), "runningVar": floats(4), "training": True, "eps": 7.0}
    outputs = evaluate("aclnnBatchNorm", shared | {"momentum": 0.5}, product=product)
    assert [values.ravel().tolist() for values in outputs.values()] == [[3], [11], [-0.75, 0.75], [4], [saved]]
    inputs = shared | {name: outputs[name] for name in ("saveMean", "saveInvstd")}
    gradients = evaluate("aclnnBatchNormBackward", inputs | {"gradOut": x, "outputMask": ALL}, product=product)
    assert gradients["gradWeight"].tolist() == [4.5]


def test_adam_counts_the_step_that_it_takes():
    """In the first step the corrected moments are the gradient and its square, so the change is lr times its sign."""
    inputs = {"varRef": floats(8, 8), "mRef": floats(0, 0), "vRef": floats(0, 0), "grad": floats(4, -2)}
    inputs |= {"step": np.array([0]), "lr": 0.5, "beta1": 0.5, "beta2": 0.75, "weightDecay": 0.25, "eps": 0.0}
    outputs = evaluate("aclnnApplyAdamWV2", inputs | {"amsgrad": False, "maximize": False})
    assert [outputs[name].tolist() for name in ("varRef", "mRef", "vRef")] == [[6.5, 7.5], [2, -1], [4, 1]]


def test_top_k_keeps_ties():
    inputs = {"logits": floats([3, 1, 2, 2], [3, 1, 2, 2]), "k": np.array([2, 0], np.int32)}
    assert evaluate("aclnnApplyTopKTopP", inputs)["out"].tolist() == [[3, -INF, 2, 2], [3, 1, 2, 2]]


@pytest.mark.parametrize(("p", "right"), [(0.5, (1, 2)), (0.5001, (1,)), (0.4999, (2,)), (0.0, (3,))])
def test_top_p_may_go_either_way_only_at_the_threshold(p, right):
    for dropped in range(5):
        outputs = {"out": floats([-INF] * dropped + [1] * (4 - dropped))}
        arguments = "aclnnApplyTopKTopP", {"logits": floats([1, 1, 1, 1]), "p": floats(p)}, outputs
        if dropped in right:
            assert_conforms(*arguments)
        else:
            with pytest.raises(AssertionError):
                assert_conforms(*arguments)


def routing(x, **others):
    attributes = {"k": 1, "kGroup": 1, "groupCount": 2, "groupSelectMode": 0, "renorm": 0, "normType": 1}
    return {"x": floats(x), **attributes, "outFlag": False, "routedScalingFactor": 2.0, "eps": 0.0, **others}


def test_the_bias_sways_the_choice_of_experts_but_not_their_weights():
    inputs = routing([0] * 6, biasOptional=floats(3, 0, 0, 0, 2, 1.5), k=2, groupSelectMode=1)
    outputs = evaluate("aclnnMoeGatingTopK", inputs)
    assert (outputs["expertIdxOut"].tolist(), outputs["yOut"].tolist()) == ([[4, 5]], [[1, 1]])


@pytest.mark.parametrize(
    ("x", "group_mode", "right"),
    [
        ([1, 0, 0, 0, 1 + 2**-23, 0], 0, {0, 4}),
        ([1, 0, 0, 0, 1 + 2**-14, 0], 0, {4}),
        ([3, -3, -3, 0, 1, 1], 1, {4, 5}),
        ([2, 1, -3, 1, -1, 2], 1, {0, 5}),
    ],
)
def test_only_near_ties_between_experts_may_go_either_way(x, group_mode, right):
    for expert in range(-1, 7):
        outputs = {"yOut": floats([2]), "expertIdxOut": np.array([[expert]], np.int32), "outOut": floats([0] * 6)}
        if expert in right:
            assert_conforms("aclnnMoeGatingTopK", routing(x, groupSelectMode=group_mode), outputs)
        else:
            with pytest.raises(AssertionError, match="break the rule"):
                assert_conforms("aclnnMoeGatingTopK", routing(x, groupSelectMode=group_mode), outputs)


def test_allowances_widen_the_choice_of_experts_and_tokens(tmp_path):
    allowances = tmp_path / "allowances.yaml"
    allowances.write_text("format: 1\nexp: 4096\n")
    expert = {"yOut": floats([2]), "expertIdxOut": np.array([[0]], np.int32), "outOut": floats([0] * 6)}
    tokens = {"logits": floats([1, 1, 1, 0.999]), "p": floats(0.7501)}
    for arguments in (
        ("aclnnMoeGatingTopK", routing([1, 0, 0, 0, 1 + 2**-14, 0]), expert),
        ("aclnnApplyTopKTopP", tokens, {"out": floats([1, 1, 1, 0.999])}),
    ):
        with pytest.raises(AssertionError):
            assert_conforms(*arguments)
        assert_conforms(*arguments, allowances=allowances)
