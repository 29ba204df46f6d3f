"""Facts of the transformer edition that a page's parameter table gets wrong, or leaves to the rest of the page."""

import pytest

import specs

VARIABLE_LENGTH = [f"FlashAttentionVarLenScore{version}" for version in ("", "V2", "V3", "V4")]
UNPADDED_GRADIENTS = [f"FlashAttentionUnpaddingScoreGrad{version}" for version in ("", "V2", "V3", "V4")]
FINALIZE_ROUTING = [f"GroupedMatmulFinalizeRouting{version}" for version in ("", "V2", "V3")]
ADD_RMS_NORMS = [
    f"{form}{kind}MatmulAllReduceAddRmsNorm" for form in ("", "Inplace") for kind in ("", "Quant", "WeightQuant")
]
PREFILL = ["PromptFlashAttentionV2", "PromptFlashAttentionV3"]


def parameters(apis, names):
    return [specs.lookup(api, edition="transformer").parameter(name) for api in apis for name in names.split()]


@pytest.mark.parametrize(
    ("apis", "names", "ranks"),
    [
        (ADD_RMS_NORMS, "normOut", (3,)),
        (ADD_RMS_NORMS[:3], "y", (3,)),
        (["MatmulAllReduceV2", "QuantMatmulAllReduce"], "x3", (2, 3)),
        (["QuantMatmulAllReduce", "QuantMatmulAllReduceV2"], "dequantScale", (1, 2)),
        (["QuantMatmulAllReduceV2"], "pertokenScaleOptional", (1,)),
        (VARIABLE_LENGTH, "softmaxMaxOut softmaxSumOut", (0, 3)),
        (UNPADDED_GRADIENTS, "softmaxMaxOptional softmaxSumOptional", (0, 3)),
        ([*PREFILL, "IncreFlashAttentionV3", "IncreFlashAttentionV4"], "quantScale2 quantOffset2", (1, 2, 3, 4)),
        (["FusedInferAttentionScoreV3"], "key value", (3, 4, 5)),
        (["FusedInferAttentionScoreV4"], "keySharedPrefixOptional valueSharedPrefixOptional", (3, 4)),
    ],
)
def test_ranks(apis, names, ranks):
    assert {parameter.ranks["atlas-a2"] for parameter in parameters(apis, names)} == {ranks}


@pytest.mark.parametrize(
    ("apis", "names", "product", "dtypes"),
    [
        (PREFILL, "quantScale2 quantOffset2", "atlas-a2", ("float32", "bfloat16")),
        (PREFILL, "quantScale2 quantOffset2", "atlas-a3", ("float32", "bfloat16")),
        (["FlashAttentionVarLenScoreV3"], "realShiftOptional dropMaskOptional", "atlas-a2", ()),
        (FINALIZE_ROUTING[:1], "w", "atlas-a2", ("int4", "int32")),
        (FINALIZE_ROUTING[1:], "x2", "atlas-a2", ("int4", "int32")),
        (FINALIZE_ROUTING[1:], "antiquantScaleOptional antiquantOffsetOptional", "atlas-a2", ()),
        (["GroupedMatmulFinalizeRoutingWeightNzV2"], "x2", "atlas-a2", ("int4", "int8", "int32")),
        (["MlaProlog"], "tokenX weightDq weightDkvKr queryOut", "atlas-a2", ("bfloat16",)),
        (["MlaProlog"], "dequantScaleXOptional dequantScaleWDqOptional", "atlas-a2", ()),
        (["MlaPrologV3WeightNz"], "dequantScaleXOptional dequantScaleWDqOptional", "atlas-a2", ("float32",)),
        (["MoeDistributeCombineV2"], "expandScalesOptional", "atlas-a2", ("float32",)),
        (["MoeDistributeCombineV2"], "expandScalesOptional", "atlas-a3", ()),
    ],
)
def test_dtypes(apis, names, product, dtypes):
    assert {parameter.dtypes[product] for parameter in parameters(apis, names)} == {dtypes}


@pytest.mark.parametrize(
    ("apis", "names", "optional"),
    [
        (["FlashAttentionVarLenScoreV3", "FlashAttentionUnpaddingScoreGradV3"], "attenMaskOptional", False),
        (["NsaCompress"], "actSeqLenOptional", False),
        (["NsaCompressAttention"], "actualSeqQLenOptional actualCmpSeqKvLenOptional actualSelSeqKvLenOptional", False),
        (["NsaSelectedAttention"], "actualSeqQLenOptional actualSeqKvLenOptional", False),
        (FINALIZE_ROUTING, "scaleOptional biasOptional", False),
        (["MoeDistributeDispatchV3"], "commAlg", True),
    ],
)
def test_null_pointers(apis, names, optional):
    assert {parameter.optional for parameter in parameters(apis, names)} == {optional}


@pytest.mark.parametrize(
    ("apis", "name", "values"),
    [
        (["MoeInitRoutingV3"], "dropPadMode", (0,)),
        (["MoeInitRoutingV3"], "expertTokensNumType", (1, 2)),
        (["MoeInitRoutingV3"], "quantMode", (-1, 1)),
        (["NsaCompressWithCache"], "actSeqLenType", (1,)),
        (VARIABLE_LENGTH, "sparseMode", tuple(range(9))),
    ],
)
def test_values(apis, name, values):
    assert {parameter.values for parameter in parameters(apis, name)} == {values}
