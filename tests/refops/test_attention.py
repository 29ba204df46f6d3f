"""Attention, on calls whose results can be worked out by hand."""

import math
import tracemalloc

import numpy as np
import pytest

import refops
from conformance import assert_conforms
from refops.plans import attention_blocks
from specs.errors import InputError

FUSED, TRAINING = "aclnnFusedInferAttentionScoreV2", "aclnnFlashAttentionScore"
F16 = np.float16
TRIANGLE = ~np.tri(2048, dtype=bool)
UNLIMITED = 2**31 - 1
DEFAULTS = {
    "numHeads": 1,
    "scaleValue": 1.0,
    "preTokens": UNLIMITED,
    "nextTokens": UNLIMITED,
    "inputLayout": "BSH",
    "softmaxLseFlag": False,
} | dict.fromkeys(("numKeyValueHeads", "sparseMode", "innerPrecise", "blockSize", "antiquantMode"), 0)
DEFAULTS |= {"keyAntiquantMode": 0, "valueAntiquantMode": 0}


def fused(query, key, value, **others):
    return DEFAULTS | {"query": query, "key": [key], "value": [value]} | others


def counting(queries, keys, **others):
    """All scores are 0 and value j is j, so each output is the mean position of the keys that its query sees."""
    values = np.arange(keys, dtype=F16).reshape(1, keys, 1).repeat(16, -1)
    return fused(np.zeros((1, queries, 16), F16), np.zeros_like(values), values, **others)


def first_column(inputs):
    return refops.evaluate(FUSED, inputs)["attentionOut"][0, :, 0].tolist()


@pytest.mark.parametrize(
    ("queries", "others", "means"),
    [
        (3, {"sparseMode": 2}, [0, 0.5, 1]),
        (3, {"sparseMode": 3}, [1, 1.5, 2]),
        (3, {"sparseMode": 4, "preTokens": 1, "nextTokens": 1}, [2, 3, 3.5]),
        (3, {"sparseMode": 3, "actualSeqLengthsOptional": [2], "actualSeqLengthsKvOptional": [4]}, [1, 1.5, 0]),
        (7, {"sparseMode": 3}, [0, 0, 0, 0.5, 1, 1.5, 2]),
    ],
)
def test_sparse_modes(queries, others, means):
    assert first_column(counting(queries, 5, attenMaskOptional=TRIANGLE, **others)) == means


def test_the_band_needs_a_mask():
    assert first_column(counting(2, 5, preTokens=0, nextTokens=0)) == [2, 2]


def test_a_shift_of_minus_infinity_masks_as_in_ggml():
    shift = np.broadcast_to(np.array([[0, -np.inf, -np.inf], [0, 0, -np.inf]], F16), (1, 1, 2, 3))
    assert first_column(counting(2, 3, pseShiftOptional=shift, innerPrecise=2)) == [0, 0.5]


def test_paged_keys_with_grouped_queries():
    cache = np.full((3, 16, 2), np.nan, F16)  # what lies past the length is never read
    cache[2], cache[0, :4] = (1, 10), (6, 60)
    paging = {"blockTableOptional": np.array([[2, 0, -1]], np.int32), "blockSize": 16}
    inputs = fused(np.zeros((1, 1, 4), F16), cache, cache, numHeads=4, numKeyValueHeads=2, softmaxLseFlag=True)
    inputs |= paging | {"actualSeqLengthsKvOptional": [20]}
    outputs = refops.evaluate(FUSED, inputs)
    assert outputs["attentionOut"].ravel().tolist() == [2, 2, 20, 20]
    assert outputs["softmaxLse"].ravel() == pytest.approx([math.log(20)] * 4)
    with pytest.raises(InputError, match=r"blockTableOptional\[0, 2\] is -1"):
        refops.evaluate(FUSED, inputs | {"actualSeqLengthsKvOptional": [33]})


def test_training_scales_the_shift_too():
    column = np.array([1, 3], np.float32).reshape(2, 1, 1)
    inputs = {"query": column[:1], "key": column, "value": column, "headNum": 1, "inputLayout": "SBH"}
    inputs |= {"realShiftOptional": np.array([[[[0, 2]]]], np.float32), "scaleValue": math.log(3) / 4, "keepProb": 1.0}
    outputs = refops.evaluate(TRAINING, inputs | {"preTokens": 9, "nextTokens": 9, "innerPrecise": 0, "sparseMode": 0})
    assert outputs["attentionOutOut"].item() == 2.5  # the weights are 1/4 and 3/4
    assert outputs["softmaxMaxOut"].ravel() == pytest.approx([1.25 * math.log(3)] * 8)
    assert outputs["softmaxSumOut"].ravel() == pytest.approx([4 / 3] * 8)


def test_a_masked_row_is_judged_only_with_its_correction():
    inputs = counting(2, 3, attenMaskOptional=np.array([[1, 1, 1], [0, 0, 1]], bool))
    means = {"attentionOut": np.array([1, 0.5], F16).reshape(1, 2, 1).repeat(16, -1)}
    with pytest.warns(Warning, match="16"):
        assert_conforms(FUSED, inputs, means)
    with pytest.raises(AssertionError, match=r"attentionOut\[0, 0, 0\] is 1.0, expected 0.0"):
        assert_conforms(FUSED, inputs | {"innerPrecise": 2}, means)


def test_scores_in_float16_pass_only_in_high_performance():
    key = np.zeros((1, 2, 16), F16)
    key[0, :, 0], key[0, 1, 1] = 64, 1 / 32  # the second score, 64 + 1/32, rounds to the first
    value = np.array([-1, 1], F16).reshape(1, 2, 1).repeat(16, -1)
    inputs, zeros = fused(np.ones_like(key), key, value), {"attentionOut": np.zeros_like(key)}
    assert_conforms(FUSED, inputs | {"innerPrecise": 1}, zeros)
    with pytest.raises(AssertionError, match="32 of 32"):
        assert_conforms(FUSED, inputs, zeros)


def test_a_wrong_element_is_named_by_its_place():
    query, key, value = np.random.default_rng(0).normal(size=(3, 2, 4, 5, 16)).astype(F16)
    inputs = fused(query, key[:, :2], value[:, :2], numHeads=4, numKeyValueHeads=2, inputLayout="BNSD_BSND")
    out = refops.evaluate(FUSED, inputs)["attentionOut"]
    out[1, 4, 2, 7] += 0.05
    with pytest.raises(AssertionError, match=r"(?s)1 of 640 .*attentionOut\[1, 4, 2, 7\]"):
        assert_conforms(FUSED, inputs, {"attentionOut": out})


@pytest.mark.parametrize(
    ("others", "words"),
    [
        ({"quantScale2Optional": np.ones(1, np.float32)}, r"does not model quantisation \(quantScale2Optional\)"),
        ({"kvPaddingSizeOptional": np.ones(1, np.int64)}, "does not model left padding"),
        ({"actualSharedPrefixLenOptional": [1]}, "does not model a prefix"),
        ({"inputLayout": "TND"}, "does not model the layout TND"),
        ({"attenMaskOptional": TRIANGLE.T, "sparseMode": 2}, "must be 1 above its diagonal"),
        ({"sparseMode": 3}, "attenMaskOptional must be given in sparse mode 3"),
        ({"actualSeqLengthsKvOptional": [6]}, r"holds 6, outside \[0, 5\]"),
    ],
)
def test_what_has_no_answer_is_named(others, words):
    with pytest.raises(ValueError, match=words):
        refops.evaluate(FUSED, counting(2, 5, **others))


def test_memory_does_not_grow_with_the_scores(monkeypatch):
    monkeypatch.setattr(attention_blocks, "BLOCK_SCORES", 2**14)
    tokens = 1024
    inputs = counting(tokens, tokens)
    first_column(counting(2, 2))  # loads the spec
    tracemalloc.start()
    means = first_column(inputs)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert means == [511.5] * tokens
    assert peak < tokens**2 * 8 / 4
