"""Comparisons, logic, bits and selection."""

import numpy as np
import pytest

from conformance import assert_conforms
from refops import AclnnError, evaluate
from refops.calls.arguments import Scalar, Tensor
from refops.operators.registry import operator

A2, A950 = "atlas-a2", "ascend-950"


def result(api, product=A2, **inputs):
    return evaluate(f"aclnn{api}", inputs, product=product)["out"].tolist()


def accepts(api, inputs, out, product=A2):
    try:
        assert_conforms(f"aclnn{api}", inputs, {"out": np.asarray(out)}, product=product)
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Eq", "0100"), ("Ne", "1011"), ("Gt", "0010"), ("Ge", "0110"), ("Lt", "1000"), ("Le", "1100")],
)
def test_below_equal_above_and_nan(name, expected):
    x, truths = np.array([1 - 2**-24, 1, 1 + 2**-23, np.nan], np.float32), [digit == "1" for digit in expected]
    assert result(f"{name}Tensor", self=x, other=np.ones(1, np.float32)) == truths
    assert result(f"{name}Scalar", self=x, other=1) == truths


@pytest.mark.parametrize(("dtype", "large"), [(np.int32, 2**24), (np.int64, 2**53)])
def test_integers_are_not_compared_as_floats(dtype, large):
    inputs = {"self": np.array([large + 1], dtype), "other": np.array([large], dtype)}
    assert accepts("GtTensor", inputs, [True])
    assert not accepts("GtTensor", inputs, [False])


def test_mixed_dtypes_are_compared_after_promotion():
    assert result("EqTensor", self=np.array([2049], np.int32), other=np.array([2048], np.float16)) == [True]


def test_each_comparison_promotes_its_scalar_as_the_vendor_does():
    x, tenth = np.array([0.1], np.float16), Scalar.of(0.1, "float32")  # the float16 is the smaller
    assert result("EqScalar", self=x, other=tenth) == [True]
    assert result("LtScalar", self=x, other=tenth) == [False]
    assert result("GeScalar", self=x, other=tenth) == [False]
    assert result("GeScalar", A950, self=x, other=tenth) == [True]
    assert accepts("GeScalar", {"self": x, "other": tenth}, [True])
    assert not accepts("GeScalar", {"self": x, "other": tenth}, [False], A950)
    assert result("GtScalar", self=np.array([0.1], np.float32), other=0.1) == [False]


def test_a_subnormal_may_count_as_zero_but_a_normal_number_may_not():
    assert accepts("GtScalar", {"self": np.array([1e-40], np.float32), "other": 0}, [False])
    assert not accepts("GtScalar", {"self": np.array([2e-38], np.float32), "other": 0}, [False])


@pytest.mark.filterwarnings("ignore")
def test_a_saturating_device_is_excused_only_at_nan():
    inputs = {"self": np.array([np.nan, 1], np.float32), "other": np.zeros(2, np.float32)}
    assert accepts("GtTensor", inputs, [True, True], "atlas-training")
    assert not accepts("GtTensor", inputs, [False, False], "atlas-training")
    assert not accepts("GtTensor", inputs, [True, True])


@pytest.mark.parametrize(("dtype", "narrower"), [("int32", np.float32), ("int64", np.float64), ("float32", np.float16)])
def test_generated_pairs_expose_a_narrower_comparison(dtype, narrower):
    tensors = Tensor(dtype, (400,), name="x"), Tensor(dtype, (400,), name="y")
    x, y = operator("aclnnEqTensor").make_inputs(np.random.default_rng(0), *tensors).values()
    assert 0.1 < np.mean(x == y) < 0.5
    with np.errstate(over="ignore"):
        assert ((x == y) != (x.astype(narrower) == y.astype(narrower))).any()


def test_truth_does_not_go_through_promotion():
    x, y = np.array([2**32, 0, 256, 0]), np.array([0.5, np.nan, -0.0, 0], np.float16)
    assert result("LogicalAnd", self=x, other=y) == [True, False, False, False]
    assert result("LogicalOr", self=x, other=y) == [True, True, True, False]
    assert result("LogicalXor", self=x, other=y) == [False, True, True, False]
    assert result("LogicalNot", self=y) == [False, False, True, True]


def test_bits():
    x, y = np.array([-1, 0b0101], np.int8), np.array([0x80, 0b0011], np.uint8)
    assert result("BitwiseAndTensor", self=x, other=y) == [0x80, 0b0001]
    assert result("BitwiseOrTensor", self=x, other=y) == [-1, 0b0111]
    assert result("BitwiseXorTensor", self=x, other=y) == [-0x81, 0b0110]
    assert result("BitwiseNot", self=y) == [0x7F, 0xFC]
    assert result("BitwiseOrScalar", self=np.array([2**60]), other=1) == [2**60 + 1]
    assert not accepts("BitwiseOrScalar", {"self": np.array([2**60]), "other": 1}, [2**60])
    with pytest.raises(AclnnError, match="cannot be cast"):
        evaluate("aclnnInplaceBitwiseAndTensor", {"selfRef": np.ones(2, bool), "other": x})


def test_equal_needs_one_shape():
    x = np.array([0.0, 2], np.float32)
    assert result("Equal", self=x, other=np.array([0, 2], np.int8)) == [True]
    assert result("Equal", self=x, other=x[None]) == [False]
    assert result("Equal", self=x, other=np.nextafter(x, np.float32(3))) == [False]
    assert result("Equal", self=x[:0], other=x[:0]) == [True]


def test_the_branch_not_taken_leaves_no_trace():
    inputs = {
        "condition": np.array([2, 0], np.uint8),
        "self": np.array([1, np.nan], np.float32),
        "other": np.array([np.inf, -0.0], np.float32),
    }
    assert accepts("SWhere", inputs, np.array([1, -0.0], np.float32))
    for blended in ([np.nan, -0.0], [1, np.nan], [1, 0.0]):
        assert not accepts("SWhere", inputs, np.array(blended, np.float32))


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int32", "uint64", "bfloat16"])
def test_equal_is_tried_on_a_difference_just_past_a_block(dtype):
    for seed in range(10):
        tensors = Tensor(dtype, (2, 17), name="x"), Tensor(dtype, (2, 17), name="y")
        x, y = operator("aclnnEqual").make_inputs(np.random.default_rng(seed), *tensors).values()
        assert np.argwhere(x != y).tolist() == [[1, 16]]
