"""Resizing and sampling on a grid: known values, autograd, and what the bound admits at a pixel's boundary."""

import itertools

import numpy as np
import pytest

import refops
from conformance import assert_conforms
from refops.calls.arguments import read_args
from refops.calls.call import Call
from refops.operators.registry import make_plan
from specs import lookup

F32 = np.float32
SCALES = {1: ("scales",), 2: ("scalesH", "scalesW"), 3: ("scalesD", "scalesH", "scalesW")}


def row(*values, dtype=F32):
    return np.array([[values]], dtype)


def evaluate(api, /, **inputs):
    return refops.evaluate(api, inputs, product="atlas-a2")


def exact(api, /, **inputs):
    """In float64, which few of these APIs list."""
    spec = lookup(api)
    plan = make_plan(Call(spec, None, read_args(spec, inputs, None, outputs=False)))
    return plan.exact(inputs)[0]


def conforms(api, inputs, outputs, product="atlas-a2"):
    try:
        assert_conforms(api, inputs, outputs, product=product)
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize(
    ("aligned", "scale", "expected"),
    [(False, -1, [0, 1, 3, 4]), (True, -1, [0, 4 / 3, 8 / 3, 4]), (False, 2.4, [0, 0.5, 13 / 6, 23 / 6])],
)
def test_linear(aligned, scale, expected):
    out = evaluate("UpsampleLinear1d", self=row(0, 4), outputSize=[4], alignCorners=aligned, scales=scale)["out"]
    np.testing.assert_array_equal(out, row(*expected))


def test_cubic_weights_halfway_between_pixels():
    impulse = row(0, 0, 32, 0, 0)[None]
    out = evaluate("UpsampleBicubic2d", self=impulse, outputSize=[1, 9], alignCorners=True, scalesH=0, scalesW=0)
    assert out["out"].ravel().tolist() == [0, -3, 0, 19, 32, 19, 0, -3, 0]


def test_a_scale_must_lead_to_the_size_where_the_page_says_so():
    inputs = {"self": row(0, 4), "outputSize": [4], "alignCorners": False, "scales": 3}
    with pytest.raises(refops.AclnnError, match="scales turns a length of 2 into 6, not 4"):
        refops.check("UpsampleLinear1d", inputs, product="atlas-a2")


@pytest.mark.parametrize(
    ("length", "out", "right"),
    [
        (6, [1, 1, 1, 2, 2, 2], True),
        (6, [1, 1, 1, 1, 2, 2], True),  # 3 * (1 / 3) may fall short of 1
        (6, [1, 1, 2, 2, 2, 2], False),
        (6, [1, 1, 1, 1.5, 2, 2], False),
        (4, [1, 1, 1, 2], False),  # but 2 * (1 / 2) cannot
    ],
)
def test_only_a_coordinate_on_a_boundary_may_pick_either_pixel(length, out, right):
    assert conforms("UpsampleNearest1d", {"self": row(1, 2), "outputSize": [length]}, {"out": row(*out)}) == right


@pytest.mark.parametrize(
    ("out", "right"),
    [
        ([7, 56, 448], True),
        ([15, 48, 448], True),
        ([15, 112, 384], True),
        ([11, 52, 448], False),
        ([3, 60, 448], False),
    ],
)
def test_a_gradient_on_a_boundary_goes_whole_to_either_pixel(out, right):
    inputs = {"gradOut": row(*2 ** np.arange(9)), "outputSize": [9], "inputSize": [1, 1, 3], "scales": 0}
    assert conforms("UpsampleNearest1dBackward", inputs, {"out": row(*out)}) == right


def test_only_the_950_may_add_gradients_in_16_bits():
    inputs = {
        "gradOut": row(2048, 1, 1, 1, 1, dtype=np.float16),
        "outputSize": [5],
        "inputSize": [1, 1, 1],
        "scales": 0,
    }
    stalled = {"out": row(2048, dtype=np.float16)}
    assert conforms("UpsampleNearest1dBackward", inputs, stalled, product="ascend-950")
    assert not conforms("UpsampleNearest1dBackward", inputs, stalled, product="atlas-a2")


@pytest.mark.parametrize(
    ("out", "right"),
    [
        ([1, 1.5, 2, np.inf, np.inf], True),
        ([1, 1.5, np.nan, np.nan, np.nan], True),  # a weight of zero, and inf - inf
        ([np.nan, 1.5, 2, np.inf, np.inf], False),
        ([1, 1.5, 2, 1, np.inf], False),
        ([1, 1.5, 2, -np.inf, np.inf], False),
    ],
)
def test_an_infinity_excuses_only_its_neighbours(out, right):
    inputs = {"self": row(1, 2, np.inf), "outputSize": [5], "alignCorners": True, "scales": -1}
    assert conforms("UpsampleLinear1d", inputs, {"out": row(*out)}) == right


@pytest.mark.parametrize("scale", [None, 1.7, 0.6])
@pytest.mark.parametrize(
    ("name", "mode", "aligned"),
    [(f"Nearest{rank}d", "nearest", None) for rank in (1, 2, 3)]
    + [
        (name, name[:-2].lower(), aligned)
        for name in ("Linear1d", "Bilinear2d", "Trilinear3d", "Bicubic2d")
        for aligned in (False, True)
    ],
)
def test_resizing_against_autograd(name, mode, aligned, scale):
    torch = pytest.importorskip("torch")
    rank, rng = int(name[-2]), np.random.default_rng(0)
    x = torch.tensor(rng.normal(size=(2, 3, *(4, 6, 7)[-rank:])), requires_grad=True)
    size = None if scale else (7, 5, 17)[-rank:]
    y = torch.nn.functional.interpolate(x, size, scale, mode, aligned)
    grad = rng.normal(size=y.shape)
    y.backward(torch.tensor(grad))
    options = {"outputSize": list(y.shape[2:]), **dict.fromkeys(SCALES[rank], scale or 0)}
    if aligned is not None:
        options["alignCorners"] = aligned
    result = exact(f"Upsample{name}Backward", gradOut=grad, inputSize=list(x.shape), **options)
    np.testing.assert_allclose(result, x.grad, atol=1e-12)
    if name not in ("Nearest1d", "Nearest2d"):  # which take no scales
        out = exact(f"Upsample{name}", self=x.detach().numpy(), **options)
        np.testing.assert_allclose(out, y.detach(), atol=1e-12)


@pytest.mark.parametrize(("mode", "padding", "aligned"), list(itertools.product(range(3), range(3), (False, True))))
def test_sampling_against_autograd(mode, padding, aligned):
    torch = pytest.importorskip("torch")
    rng = np.random.default_rng(0)
    x, grid, grad = rng.normal(size=(2, 3, 4, 5)), rng.normal(size=(2, 6, 7, 2)) * 2, rng.normal(size=(2, 3, 6, 7))
    leaves = [torch.tensor(values, requires_grad=True) for values in (x, grid)]
    y = torch.grid_sampler(*leaves, mode, padding, aligned)
    y.backward(torch.tensor(grad))
    inputs = {"input": x, "grid": grid, "interpolationMode": mode, "paddingMode": padding, "alignCorners": aligned}
    np.testing.assert_allclose(exact("GridSampler2D", **inputs), y.detach(), atol=1e-12)
    results = evaluate("GridSampler2DBackward", gradOutput=grad, outputMask=[True, True], **inputs)
    for result, leaf in zip(results.values(), leaves, strict=True):
        np.testing.assert_allclose(result, leaf.grad, atol=1e-12)


def on_a_row(*xs, mode=0, padding=0):
    grid = np.array([[[(x, 0) for x in xs]]], F32)
    options = {"interpolationMode": mode, "paddingMode": padding, "alignCorners": True}
    return {"input": row(1, 2, 5)[None], "grid": grid, **options}


@pytest.mark.parametrize(("padding", "expected"), [(0, [3.5, 2.5, 0, 0]), (1, [3.5, 5, 1, 5]), (2, [3.5, 3.5, 5, 1.5])])
def test_paddings(padding, expected):
    out = evaluate("GridSampler2D", **on_a_row(0.5, 1.5, -3, 6.5, padding=padding))["out"]
    assert out.ravel().tolist() == expected


@pytest.mark.parametrize(("x", "slope", "right"), [(0, 3, True), (0, 1, True), (0, 2, False), (0.001, 1, False)])
def test_the_slope_at_a_pixel_is_that_of_either_side(x, slope, right):
    inputs = on_a_row(x) | {"gradOutput": row(1)[None], "outputMask": [True, True]}
    outputs = evaluate("GridSampler2DBackward", **inputs) | {"gridGrad": row(slope, 0)[None]}
    assert conforms("GridSampler2DBackward", inputs, outputs) == right


@pytest.mark.parametrize("mode", range(3))
def test_a_point_that_is_not_finite_excuses_no_other(mode):
    inputs = on_a_row(np.nan, 1e30, 1, mode=mode)
    with pytest.warns(UserWarning, match="1 of 3 elements could not be judged"):
        assert conforms("GridSampler2D", inputs, {"out": row(7, 0, 5)[None]})
    assert not conforms("GridSampler2D", inputs, {"out": row(7, 1, 5)[None]})
    assert not conforms("GridSampler2D", inputs, {"out": row(7, 0, 4)[None]})
