"""Quantisation: values that were worked out by hand, and what is accepted at a rounding boundary."""

import ml_dtypes
import numpy as np
import pytest

import refops
from conformance import assert_conforms
from conformance.judge.verdict import Judge
from refops.calls.arguments import read_args
from refops.calls.call import NotModelledError
from refops.calls.review import review
from refops.ops.quant.blocks import group_size
from specs import lookup

F16, F32, BF16 = np.float16, np.float32, ml_dtypes.bfloat16
INT8, INT32, E4M3 = 2, 3, 36


def ascend_quant(x, scale=1.0, rounding="round", dtype=INT8):
    tensors = {"x": np.array(x, F32), "scale": np.array([scale], F32), "offset": None}
    return tensors | {"sqrtMode": False, "roundMode": rounding, "dstType": dtype, "axis": -1}


def evaluate(api, **inputs):
    return refops.evaluate(api, inputs)


def conforms(api, given, product="atlas-a2", **outputs):
    try:
        assert_conforms(api, given, outputs, product)
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize(
    ("rounding", "expected"),
    [
        ("round", [2, 4, -2, 0, 127, -128, 0]),
        ("floor", [2, 3, -3, -1, 127, -128, 0]),
        ("ceil", [3, 4, -2, 0, 127, -128, 0]),
        ("trunc", [2, 3, -2, 0, 127, -128, 0]),
    ],
)
def test_rounding_modes_saturate(rounding, expected):
    given = ascend_quant([5, 7, -5, -0.5, 300, -np.inf, np.nan], 0.5, rounding)
    assert evaluate("AscendQuantV3", **given)["y"].tolist() == expected


def test_an_exact_tie_follows_the_mode():
    given = ascend_quant([10], 0.25)
    assert [conforms("AscendQuantV3", given, y=np.int8([y])) for y in (2, 3)] == [True, False]


def test_only_a_value_at_a_boundary_may_go_either_way():
    at_the_boundary, beside_it = ascend_quant([25], 0.1), ascend_quant([25.0001], 0.1)
    assert [y for y in range(5) if conforms("AscendQuantV3", at_the_boundary, y=np.int8([y]))] == [2, 3]
    assert [y for y in range(5) if conforms("AscendQuantV3", beside_it, y=np.int8([y]))] == [3]


def test_each_value_in_a_word_has_its_own_bound():
    given = ascend_quant([10, 25, -10, 900, -900, 0, 25, 60], 0.1, dtype=INT32)
    assert evaluate("AscendQuantV3", **given)["y"].tolist() == [0x63087F31]
    words = (0x63087F31, 0x62087F31, 0x63087F21, 0x62087F21, 0x63087F32, 0x63087F11, 0x63187F21)
    assert [conforms("AscendQuantV3", given, y=np.int32([word])) for word in words] == [True] * 4 + [False] * 3


def test_a_float8_may_saturate_or_overflow_and_nothing_else():
    given = ascend_quant([17, 1000], dtype=E4M3)
    answers = ([16, 448], [16, np.nan], [18, 448], [16, 416], [np.nan, 448])
    accepted = [conforms("AscendQuantV3", given, "ascend-950", y=np.array(y, ml_dtypes.float8_e4m3fn)) for y in answers]
    assert accepted == [True, True, False, False, False]


def test_quantize_adds_the_zero_point_before_it_rounds():
    given = {"x": np.array([[1, 3], [-9, 900]], F32), "scales": F32([2, 4]), "zeroPoints": np.int32([1, 0])}
    assert evaluate("Quantize", **given, dtype="uint8", axis=0)["out"].tolist() == [[2, 2], [0, 225]]


def test_dynamic_quant():
    found = evaluate("DynamicQuant", x=np.array([[127, -10, 3], [0, 0, 0]], F16), smoothScalesOptional=F16([2, 1, 0.5]))
    assert found["yOut"].tolist() == [[127, -5, 1], [0, 0, 0]]
    assert found["scaleOut"].tolist() == [2, 0]


def test_a_dynamic_output_is_judged_against_the_scale_that_came_back():
    spec, data = lookup("DynamicQuant"), {"x": F16([[127, 40, -20]])}
    call = review(spec, "atlas-a2", read_args(spec, data, "atlas-a2", outputs=False))

    def wrong(y, scale):
        outputs = {"yOut": np.int8([y]), "scaleOut": F32([scale])}
        return Judge(False).verdict(spec, call.args, call.plan, data, outputs).wrong

    assert wrong([127, 40, -20], 1) == 0
    assert wrong([32, 10, -5], 4) == 1
    assert wrong([127, 40, -20], 4) == 4


def test_blocks_at_the_edge_and_the_largest_scale():
    x = np.ones((1, 130), F16)
    x[0, 0], x[0, 129] = 127, 1016
    given = {"roundModeOptional": "rint", "dstType": INT8, "rowBlockSize": 1, "colBlockSize": 128}
    found = evaluate("DynamicBlockQuant", x=x, minScale=0.25, **given)
    assert found["scaleOut"].tolist() == [[1, 4]]
    assert found["yOut"][0, [0, 127, 128, 129]].tolist() == [127, 1, 0, 127]


def test_add_rms_norm_quant():
    rows = {"x1": F16([[1, -3]]), "x2": F16([[1, 1]]), "gamma": F16([3, 5])}
    scales = {"scales1": F32([0.25, 0.5]), "zeroPoints1Optional": np.int32([1, 2]), "scales2Optional": F32([1, 0.01])}
    found = evaluate("AddRmsNormQuant", **rows, **scales, axis=-1, epsilon=0.0, divMode=True)
    assert [found[name].tolist() for name in ("y1Out", "y2Out", "xOut")] == [[[13, -8]], [[3, -128]], [[2, -2]]]


@pytest.mark.filterwarnings("ignore:.*could not be judged")
def test_swiglu_rows_take_the_scales_of_their_group_and_later_rows_are_open():
    """The swish of 100 and more is the identity, in float32."""
    given = {
        "x": np.int32([[100, 127]] * 3),
        "weightScaleOptional": F32([[1, 1], [7, 7], [2, -3]]),
        "groupIndexOptional": np.int64([1, 0, 1]),
        "activateLeft": True,
        "quantModeOptional": "dynamic",
    }
    api, y = "DequantSwigluQuant", np.int8([[127], [-127], [5]])
    assert conforms(api, given, yOut=y, scaleOut=F32([100, 600, 1]))
    assert not conforms(api, given, yOut=y, scaleOut=F32([100, 4900, 1]))


def test_packed_scales():
    found = evaluate("TransQuantParamV2", scale=F32([1, 0.1, -2]), offset=F32([2.5, -1, 300]))["out"]
    assert found.tolist() == [0x4040_3F80_0000, 0x7FE0_3DCC_C000, 0x5FE0_C000_0000]


def test_weights_in_groups_with_a_short_last_one():
    words = np.full((33, 1), 0x7654_F218, np.int32)
    given = {"x": np.ones((1, 33), F16), "weight": words, "antiquantScale": F16([[1] * 8, [4] * 8])}
    found = evaluate("WeightQuantBatchMatmulV2", **given, biasOptional=np.ones(8, F16), antiquantGroupSize=32)
    assert found["y"].tolist() == [[36 * weight + 1 for weight in (-8, 1, 2, -1, 4, 5, 6, 7)]]


def test_a_float32_holds_eight_float4_weights():
    words = np.full((32, 1), 0x1234_F567, np.int32).view(F32)
    given = {"x": np.ones((1, 32), F16), "antiquantScale": np.full((1, 8), 0.125, ml_dtypes.float8_e8m0fnu)}
    found = evaluate("WeightQuantBatchMatmulV2", **given, weight=words, antiquantGroupSize=32)
    assert found["y"].tolist() == [[4 * weight for weight in (6, 4, 3, -6, 2, 1.5, 1, 0.5)]]


def test_weights_are_rounded_or_not_but_nothing_between_passes():
    """In bfloat16, 127 * 1.0078125 is 128, and the two products cancel."""
    given = {"x": np.array([[1, 1]], BF16), "weight": np.int8([[127], [-128]]), "antiquantGroupSize": 0}
    given["antiquantScale"] = np.array([1.0078125], BF16)
    accepted = [conforms("WeightQuantBatchMatmulV2", given, y=np.array([[y]], BF16)) for y in (-1.0078125, -1, -1.25)]
    assert accepted == [True, True, False]


def test_integer_sums_are_exact():
    x = np.full((1, 2049), 127, np.int8)
    given = {"x1": x, "x2": x, "scale": F32([3]), "bias": np.int32([2]), "transposeX1": False, "transposeX2": True}
    accepted = [conforms("QuantMatmulV4", given, out=np.int32([[127 * 127 * 2049 + more]])) for more in (1, 2, 3)]
    assert accepted == [False, True, False]


@pytest.mark.parametrize(("bias", "expected"), [(np.int32([4]), 15 * 6), (F32([4]), 11 * 6 + 4)])
def test_the_dtype_of_the_bias_says_when_it_is_added(bias, expected):
    given = {"x1": np.int8([[1, 2]]), "x2": np.int8([[3], [4]]), "scale": F32([2]), "pertokenScaleOptional": F32([3])}
    assert evaluate("QuantMatmulV4", **given, bias=bias, transposeX1=False, transposeX2=False)["out"] == expected


def test_microscales_come_in_pairs_along_k():
    x = np.ones((1, 65), ml_dtypes.float8_e4m3fn)
    scales = np.array([[[1, 2]], [[4, 8]]], ml_dtypes.float8_e8m0fnu)
    given = {"x1": x, "x2": x.T.copy(), "x1Scale": scales.reshape(1, 2, 2), "x2Scale": scales}
    found = evaluate("QuantMatmulV5", **given, transposeX1=False, transposeX2=False, groupSize=group_size(1, 1, 32))
    assert found["out"] == 32 * 1 + 32 * 4 + 16


def test_what_is_not_modelled_is_named():
    given = {"x1": np.ones((1, 8), np.int8), "x2": np.ones((8, 1), np.int32), "x2Scale": np.ones(8, np.uint64)}
    with pytest.raises(NotModelledError, match="different widths"):
        evaluate("QuantMatmulV5", **given, transposeX1=False, transposeX2=False, groupSize=0)
