"""Convolution and pooling, against values worked out by hand and against PyTorch's autograd."""

import numpy as np
import pytest

from conformance import assert_conforms
from refops import AclnnError, check, evaluate
from refops.interface import read_args, review
from refops.ops.conv import filtering, windows
from refops.ops.conv.layers import mixed_layer
from refops.ops.conv.planes import mixed_geometry
from specs import lookup

COUNTING = np.arange(1, 13, dtype=np.float32).reshape(1, 3, 4)
SEEDS = range(1, 25)


def draw(shape, seed=0):
    return np.random.default_rng(seed).normal(size=shape)


def averaged(x, **changes):
    usual = {"kernelSize": [2], "strides": [], "paddings": [0], "ceilMode": False, "countIncludePad": True}
    return {"self": x, **usual, "divisorOverride": 0, "cubeMathType": 0} | changes


def convolved(x, weight, **changes):
    ones, zeros = [1] * (x.ndim - 2), [0] * (x.ndim - 2)
    usual = {"bias": None, "stride": ones, "padding": zeros, "dilation": ones, "transposed": False}
    return {"input": x, "weight": weight, **usual, "outputPadding": zeros, "groups": 1, "cubeMathType": 0} | changes


def line(*values, dtype=np.float32):
    return np.array([[values]], dtype)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, [[3.5, 5.5]]),
        ({"ceilMode": True}, [[3.5, 5.5], [9.5, 11.5]]),  # what hangs over is not counted
        ({"ceilMode": True, "divisorOverride": -2}, [[-7, -11], [-9.5, -11.5]]),
        ({"paddings": [1, 0], "ceilMode": True}, [[0.75, 1.75], [7.5, 9.5]]),  # no window starts in the padding
        ({"paddings": [1, 0], "countIncludePad": False}, [[1.5, 3.5], [7.5, 9.5]]),
    ],
)
def test_divisors(changes, expected):
    assert evaluate("AvgPool2d", averaged(COUNTING, **changes))["out"].tolist() == [expected]


def test_a_mean_keeps_an_infinity_to_its_own_windows():
    out = evaluate("AdaptiveAvgPool2d", {"self": line(1, 3, 5, 7, np.inf), "outputSize": [1, 3]})["out"]
    assert out.tolist() == [[[2, 5, np.inf]]]


def test_max_pool_reads_four_pads_as_top_left_bottom_right():
    given = {"kernelShape": [2], "strides": [], "autoPad": 0, "pads": [1, 0, 0, 1], "dilations": [], "ceilMode": 0}
    out = evaluate("MaxPool", {"self": -COUNTING, **given})["out"]
    assert (-out).tolist() == [[[1, 2, 3, 4], [1, 2, 3, 4], [5, 6, 7, 8]]]


def test_a_tie_takes_any_index_of_its_own_window():
    given = {"kernelSize": [1, 3], "stride": [], "padding": [0], "dilation": [1], "ceilMode": False}
    given["self"] = line(5, 1, 5, 5, 0, 2)
    assert evaluate("MaxPool2dWithIndices", given)["indices"].tolist() == [[[0, 3]]]
    assert_conforms("MaxPool2dWithIndices", given, {"out": line(5, 5), "indices": line(2, 3, dtype=np.int32)})
    for wrong, rule in (((3, 3), "own window"), ((1, 3), "largest"), ((0, 9), "own window")):
        with pytest.raises(AssertionError, match=rule):
            assert_conforms("MaxPool2dWithIndices", given, {"out": line(5, 5), "indices": line(*wrong, dtype=np.int32)})


def test_columns_go_by_channel_and_then_by_tap():
    given = {"kernelSize": [1, 2], "dilation": [1, 2], "padding": [0, 1], "stride": [1, 2]}
    image = np.arange(1, 7, dtype=np.float32).reshape(2, 1, 3)
    assert evaluate("Im2col", {"self": image, **given})["out"].tolist() == [[0, 2], [2, 0], [0, 5], [5, 0]]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, [21, 32]),
        ({"padding": [2, 0], "dilation": [2], "bias": np.float32([0.5])}, [10.5, 20.5, 31.5]),
        ({"transposed": True, "stride": [3], "outputPadding": [1]}, [1, 10, 0, 2, 20, 0, 3, 30, 0]),
        ({"transposed": True, "stride": [2], "padding": [1], "outputPadding": [1]}, [10, 2, 20, 3, 30]),
    ],
)
def test_convolution_of_a_line(changes, expected):
    assert evaluate("Convolution", convolved(line(1, 2, 3), line(1, 10), **changes))["output"].tolist() == [[expected]]


def test_only_a_mode_that_allows_it_may_narrow_the_operands():
    x, narrowed = line(1 + 2**-12), {"output": line(1)}
    assert_conforms("Convolution", convolved(x, line(1), cubeMathType=1), narrowed)
    with pytest.raises(AssertionError, match="outside the bound"):
        assert_conforms("Convolution", convolved(x, line(1)), narrowed)


def test_only_a_masked_gradient_may_be_null():
    given = convolved(line(1, 2, 3), line(1, 10)) | {"gradOutput": line(1, 1), "biasSizes": None, "gradBias": None}
    del given["bias"]
    check("ConvolutionBackward", given | {"outputMask": [True, True, False]}, "atlas-a2")
    with pytest.raises(AclnnError) as refusal:
        check("ConvolutionBackward", given | {"outputMask": [True, True, True]}, "atlas-a2")
    assert refusal.value.status == 161001


def by_autograd(function, *arrays):
    """The result, a gradient for it, and the gradients of the arrays."""
    torch = pytest.importorskip("torch")
    leaves = [torch.tensor(array, requires_grad=True) for array in arrays]
    result = function(torch, *leaves)
    grad = draw(tuple(result.shape), 9)
    return (
        result.detach().numpy(),
        grad,
        [part.numpy() for part in torch.autograd.grad(result, leaves, torch.tensor(grad))],
    )


def assert_gives(api, given, *expected):
    for found, wanted in zip(evaluate(api, given).values(), expected, strict=False):
        np.testing.assert_allclose(found, wanted, rtol=1e-11, atol=1e-11)


@pytest.mark.parametrize("seed", SEEDS)
def test_convolution_against_autograd(seed, monkeypatch):
    if seed % 2:  # in many blocks
        monkeypatch.setattr(windows, "UNFOLDED_AT_ONCE", 1)
        monkeypatch.setattr(filtering, "LEAST_WINDOWS", 3 * seed)
    layer = mixed_layer(seed)
    x, weight, bias, attributes = draw(layer.shape), draw(layer.weight, 1), draw(layer.filters, 2), layer.attributes
    out, grad, gradients = by_autograd(lambda torch, *t: torch.convolution(*t, *attributes.values()), x, weight, bias)
    given = {"input": x, "weight": weight, **attributes, "cubeMathType": 0}
    assert_gives("Convolution", given | {"bias": bias}, out)
    assert_gives("ConvolutionBackward", given | {"gradOutput": grad, "outputMask": [True] * 3}, *gradients)


@pytest.mark.parametrize("seed", SEEDS)
def test_pooling_against_autograd(seed):
    shape, kernel, stride, padding, ceil, _ = mixed_geometry(seed, dilates=False)
    x, counts_padding, divisor = draw(shape), seed % 2 == 0, 5 * (seed % 3 == 0)
    sliding = {"kernelSize": kernel, "stride": stride, "padding": padding}

    def average(torch, x):
        return torch.nn.functional.avg_pool2d(x, kernel, stride, padding, ceil, counts_padding, divisor or None)

    out, grad, gradients = by_autograd(average, x)
    given = {"self": x, "ceilMode": ceil, "countIncludePad": counts_padding, "divisorOverride": divisor}
    assert_gives("AvgPool2d", averaged(x, kernelSize=kernel, strides=stride, paddings=padding) | given, out)
    assert_gives("AvgPool2dBackward", given | sliding | {"gradOutput": grad, "cubeMathType": 0}, *gradients)

    out, grad, gradients = by_autograd(lambda torch, x: torch.max_pool2d(x, kernel, stride, padding, 1, ceil), x)
    given = {"self": x, **sliding, "dilation": [1], "ceilMode": ceil}
    assert_gives("MaxPool2dWithIndices", given, out)
    indices = evaluate("MaxPool2dWithIndices", given)["indices"]
    assert_gives("MaxPool2dWithIndicesBackward", given | {"gradOutput": grad, "indices": indices}, *gradients)

    out, grad, gradients = by_autograd(lambda torch, x: torch.nn.functional.unfold(x, kernel, 1, padding, stride), x)
    given = sliding | {"dilation": [1, 1]}
    assert_gives("Im2col", given | {"self": x}, out)
    assert_gives("Im2colBackward", given | {"gradOutput": grad, "inputSize": shape[-2:]}, *gradients)

    size = (seed, 25 - seed)
    out, grad, gradients = by_autograd(lambda torch, x: torch.nn.functional.adaptive_avg_pool2d(x, size), x)
    assert_gives("AdaptiveAvgPool2d", {"self": x, "outputSize": size}, out)
    assert_gives("AdaptiveAvgPool2dBackward", {"gradOutput": grad, "self": x}, *gradients)


def sixteen_bit_sums(torch):
    """Calls in which PyTorch may add in 16 bits: the API, its arguments, the output's name, and PyTorch's form."""
    x, grad, weight = (draw(shape).astype(np.float16) for shape in ((2, 16, 9, 9), (2, 16, 7, 7), (16, 16, 3, 3)))
    aten, ones, zeros = torch.ops.aten, [1, 1], [0, 0]
    backward = convolved(x, weight) | {"gradOutput": grad, "outputMask": [True, False, False]}
    pooled = {"kernelSize": [3], "stride": [1], "padding": [0], "ceilMode": False, "countIncludePad": True}
    del backward["bias"]
    yield "Convolution", convolved(grad, weight, transposed=True), "output", torch.conv_transpose2d, (grad, weight)
    yield (
        "ConvolutionBackward",
        backward,
        "gradInput",
        lambda *t: aten.convolution_backward(*t, None, ones, zeros, ones, False, zeros, 1, [True, False, False])[0],
        (grad, x, weight),
    )
    yield (
        "AvgPool2dBackward",
        {"gradOutput": grad, "self": x, **pooled, "divisorOverride": 0, "cubeMathType": 0},
        "gradInput",
        lambda *t: aten.avg_pool2d_backward(*t, [3], [1], [0], False, True, None),
        (grad, x),
    )
    adaptive = aten._adaptive_avg_pool2d_backward
    yield "AdaptiveAvgPool2dBackward", {"gradOutput": grad, "self": x}, "out", adaptive, (grad, x)


def test_pytorch_conforms_where_it_is_made_to_add_in_float32():
    torch = pytest.importorskip("torch")
    for api, given, name, in_torch, arrays in sixteen_bit_sums(torch):
        result = in_torch(*(torch.tensor(array).float() for array in arrays)).half().numpy()
        assert_conforms(api, given, evaluate(api, given) | {name: result})


@pytest.mark.parametrize(
    ("product", "transposed", "points"),
    [("ascend-950", False, []), ("ascend-950", True, ["large-window"]), ("atlas-a2", False, ["large-window"])],
)
def test_only_the_950_is_held_to_a_window_that_reaches_past_255(product, transposed, points):
    x, weight = np.ones((1, 1, 400), np.float32), np.ones((1, 1, 4), np.float32)
    spec, given = lookup("aclnnConvolution"), convolved(x, weight, dilation=[128], transposed=transposed)
    assert review(spec, product, read_args(spec, given, product, outputs=False)).points == points
