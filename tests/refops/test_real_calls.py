"""The calls that real programs make are valid and modelled.

The tables follow ggml's CANN backend (ggml-org/ggml d99724f2) and torch_npu's op-plugin, with small extents.
Arguments are in C order, outputs included. Optional ones that a row leaves out are null.
"""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pytest

import specs
from refops.calls.arguments import Scalar, Tensor, read_args
from refops.calls.fractal import NZ, transposed_strides
from refops.calls.review import review

A2, INFERENCE = ("atlas-a2",), ("atlas-inference",)
BOTH = A2 + INFERENCE
NOT_ND = ["other-plain-format"]


class Row(NamedTuple):
    api: str
    args: dict
    products: tuple
    points: list  # on which the program goes beyond what the vendor promises


def call(api, *in_order, on=BOTH, beyond=(), **named):
    names = [parameter.name for parameter in specs.lookup(api).parameters]
    return Row(api, dict(zip(names, in_order, strict=False)) | named, on, beyond)


def tensor(dtype, *shape, format="ND", strides=None, offset=0, transposed=False):
    return Tensor(dtype, shape, format, transposed_strides(shape) if transposed else strides, offset)


f32, f16, bf16, i4, i8, i32, i64, boolean = (
    partial(tensor, dtype) for dtype in ("float32", "float16", "bfloat16", "int4", "int8", "int32", "int64", "bool")
)


def ggml_calls():
    """Activations are float32 with four axes, scalars are float32, and weights are transposed views."""
    x, row, line, wide = f32(1, 2, 7, 64), f32(1, 2, 7, 1), f32(32), f32(1, 2, 7, 128)
    half_of_wide = f32(1, 2, 7, 64, strides=wide.steps, offset=64)
    zero, one, half = (Scalar(value, "float32") for value in (0.0, 1.0, 0.5))

    yield call("TransMatmulWeight", f16(48, 64))
    yield call("Mm", f32(7, 64), f16(64, 48, transposed=True, format=NZ), f32(7, 48), 2)
    batches, results = f32(1, 1, 3, 7, 64), f32(1, 1, 3, 7, 48)
    yield call("Matmul", batches, f16(1, 1, 1, 64, 48, transposed=True, format=NZ), results, 1, beyond=["fractals"])
    for weight in (f16, f32):
        yield call("Mm", f32(7, 64), weight(64, 48, transposed=True), f32(7, 48), 2)
        yield call("Matmul", batches, weight(1, 1, 1, 64, 48, transposed=True), results, 1)
        yield call("BatchMatMul", f32(1, 1, 64), weight(2, 64, 48, transposed=True), f32(2, 1, 48, offset=96), 2)
        yield call("Matmul", f32(7, 64, transposed=True), weight(64, 48), f32(7, 48), 1)
    yield call("Mm", f32(7, 64), bf16(64, 48, transposed=True), f32(7, 48), 2, on=A2)
    yield call("Matmul", batches, bf16(1, 1, 1, 64, 48, transposed=True), results, 1, on=A2)
    queries = f32(1, 2, 4, 7, 64, strides=(3584, 256, 64, 512, 1))  # four heads share each head of the cache
    keys = f16(1, 2, 1, 64, 256, strides=(32768, 64, 64, 1, 128))
    yield call("Matmul", queries, keys, f32(1, 2, 4, 7, 256), 1)
    yield call("Mv", f32(16, 16, transposed=True, offset=512), f32(16, offset=16), f32(16, offset=16), 1)
    for weight in (i8, i4):
        for depth, group in ((256, 32), (32, 0)):
            operands = f16(7, depth), weight(depth, 48, transposed=True), f16(depth // 32, 48, transposed=True)
            yield call("WeightQuantBatchMatmulV2", *operands, antiquantGroupSize=group, y=f16(7, 48), on=A2)
        expert = f16(1, 256, offset=256), weight(256, 48, transposed=True, offset=12288)
        scales = f16(8, 48, transposed=True, offset=384)
        yield call("WeightQuantBatchMatmulV2", *expert, scales, antiquantGroupSize=32, y=f16(1, 48, offset=48), on=A2)
    last_part = f16(7, 48, strides=(65583, 1), offset=65535 * 7)  # of a vocabulary of more than 65,535 words
    operands = f16(7, 256), i8(256, 48, transposed=True), f16(8, 48, transposed=True)
    yield call("WeightQuantBatchMatmulV2", *operands, antiquantGroupSize=32, y=last_part, on=A2)
    square, sides = f32(2, 3, 16, 16), f32(2, 3, 16, 4)
    yield call("TriangularSolve", sides, square, False, False, False, sides, square)

    for tokens, precise in ((1, 0), (7, 2)):
        query, cache = f16(1, tokens, 8, 64), [f16(1, 256, 2, 64)]
        unused = dict.fromkeys(
            ("sparseMode", "blockSize", "antiquantMode", "keyAntiquantMode", "valueAntiquantMode"), 0
        )
        heads = {"numHeads": 8, "numKeyValueHeads": 2, "scaleValue": 0.125, "inputLayout": "BSND"}
        rest = {"preTokens": 65535, "nextTokens": 65535, "innerPrecise": precise, "softmaxLseFlag": False, **unused}
        for mask in (None, f16(1, 8, tokens, 256), f16(1, 8, tokens, 256, strides=(256 * tokens, 0, 256, 1))):
            yield call(
                "FusedInferAttentionScoreV2", query, cache, cache, mask, attentionOut=query, on=A2, **heads, **rest
            )
    for mode in (0, 1):
        for rotated in (x, half_of_wide):
            yield call("RotaryPositionEmbedding", rotated, f32(1, 2, 1, 64), f32(1, 2, 1, 64), mode, x, on=A2)

    yield call("RmsNorm", x, f32(64), 1e-6, x, f32(1, 2, 7))
    yield call("RmsNorm", half_of_wide, f32(64), 1e-6, x, f32(1, 2, 7))
    yield call("AddRmsNorm", x, x, f32(64), 1e-6, x, row, x)
    yield call("LayerNorm", x, [64], None, None, 1e-5, x)
    yield call("GroupNorm", x, None, None, 1, 2, 448, 2, 1e-6, x, f32(1, 2), f32(1, 2))
    yield call("SwiGlu", f32(2, 7, 128), 2, f32(2, 7, 64))
    yield call("SwiGlu", f32(2, 7, 128, strides=(2688, 384, 1)), 2, f32(2, 7, 64))
    for approximate in (0, 1):
        yield call("GeGluV3", wide, 3, approximate, True, x, x)

    ncl, nchw = partial(f32, format="NCL"), partial(f32, format="NCHW")
    for product, mode in ((A2, 0), (INFERENCE, 1)):
        by_token = ncl(2, 16, 7, strides=(112, 1, 16))
        depthwise = ncl(2, 16, 10), ncl(16, 1, 4), None, [1], [0], [1], False, [0], 16, by_token
        yield call("Convolution", *depthwise, mode, on=product)
        for kernel in (ncl(3, 5, 4), f16(3, 5, 4, format="NCL")):
            widening = ncl(1, 3, 10), kernel, None, [2], [0], [1], True, [0], 1, ncl(1, 5, 22)
            yield call("Convolution", *widening, mode, on=product)
        window = [3, 3], [2, 2], [1, 1], False, True, 0
        yield call("AvgPool2d", nchw(1, 3, 10, 10), *window, mode, nchw(1, 3, 5, 5), on=product)
    window = [3, 3], [2, 2], 0, [0, 0, 0, 0], [1, 1], 0
    yield call("MaxPool", nchw(1, 3, 12, 12), *window, nchw(1, 3, 5, 5), on=A2, beyond=NOT_ND)
    yield call("Im2col", f32(2, 3, 10, 10), [3, 3], [1, 1], [1, 1], [1, 1], f32(2, 27, 100))
    yield call("Im2col", f32(1, 1, 1, 10), [1, 3], [1, 1], [1, 0], [1, 1], f32(1, 3, 24))
    yield call("UpsampleNearest2d", nchw(1, 3, 5, 7), [10, 14], nchw(1, 3, 10, 14), on=A2)

    unary = "Abs Cos Exp Gelu Hardsigmoid Hardswish Log Neg Relu Sigmoid Sign Silu Sin Sqrt Tanh"
    for api in unary.split():
        yield call(api, half_of_wide, x)
    for api in ("InplaceCos", "InplaceExp", "InplaceSin", "InplaceZero"):
        yield call(api, line)
    yield call("GeluV2", x, 0, x)
    yield call("Elu", x, one, one, one, x)
    yield call("LeakyRelu", x, half, x)
    yield call("Softplus", x, one, Scalar(20.0, "float32"), x)
    yield call("GtScalar", x, zero, x)
    yield call("Clamp", x, zero, one, x)
    yield call("ClampMin", row, half, row)
    yield call("InplaceClampMax", line, one)
    yield call("InplaceThreshold", line, zero, zero)

    repeated, once = f32(2, 3, 2, 2, 2, 7, 2, 8), f32(1, 3, 1, 2, 1, 7, 1, 8)
    for left, right in ((x, f32(1, 1, 1, 64)), (f16(*x.shape), x), (repeated, once)):
        for api in ("Add", "Sub"):
            yield call(api, left, right, one, left)
            yield call(f"Inplace{api}", left, right, one)
        for api in ("Mul", "Div"):
            yield call(api, left, right, left)
            yield call(f"Inplace{api}", left, right)
    yield call("InplaceAdd", f32(1, 1, 2, 1, 7, 64), f16(1, 1, 1, 1, 7, 64), one)
    yield call("Mul", i8(1, 1, 7, 2, 32), f16(1, 1, 7, 2, 1, offset=224), f32(1, 1, 7, 2, 32))
    yield call("Mul", i32(1, 7, 1, 1), line, f32(1, 7, 1, 32))
    yield call("Muls", x, half, x)
    yield call("InplaceMuls", line, half)
    yield call("InplaceDivs", line, half)
    yield call("InplaceAdds", line, half, one)
    yield call("InplaceSubs", line, half, one)
    yield call("InplacePowTensorTensor", line, line)
    for slopes in (f32(8), f16(8)):
        yield call("Arange", one, Scalar(9.0, "float32"), one, slopes)
        yield call("PowScalarTensor", half, slopes, slopes)
    yield call("EqTensor", i32(1, 1, 7, 64), i32(1, 1, 7, 64), i32(1, 1, 7, 64))

    yield call("ReduceSum", i32(1, 1, 7, 64), [0, 1, 2, 3], True, "int64", i64(1, 1, 1, 1))
    yield call("ReduceSum", x, [3], True, "float32", row)
    yield call("ReduceSum", line, [0], False, "float32", f32(1))
    yield call("Mean", x, [3], True, "float32", row)
    yield call("Norm", x, Scalar(2.0, "float32"), [3], True, row)
    yield call("Cumsum", x, 3, "float32", x)
    yield call("Softmax", x, 3, x)
    yield call("SoftmaxCrossEntropyWithLogits", f32(7, 64), f32(7, 64), f32(7), f32(7, 64))
    yield call("Argsort", x, -1, True, i64(*x.shape))
    yield call("ArgMax", f32(1, 1, 7, 64), 3, False, i32(1, 1, 7))

    yield call("Cast", half_of_wide, "float16", f16(*x.shape))
    yield call("Cast", i64(*x.shape), "int32", i32(*x.shape))
    yield call("InplaceCopy", f32(2, 8, strides=(64, 9)), f32(2, 8))
    yield call("InplaceFillScalar", x, Scalar(float("-inf"), "float32"))
    yield call("Cat", [x, half_of_wide], 3, wide)
    yield call("Repeat", x, [1, 1, 1, 2], wide)
    yield call("RepeatInterleaveIntWithDim", x, 2, 3, 128, wide)
    yield call("Permute", f16(2, 27, 100), [0, 2, 1], f16(2, 100, 27))
    yield call("Roll", x, [32], [3], x)
    yield call("Slice", ncl(3, 5, 4), -1, 0, 4, 1, ncl(3, 5, 4), beyond=NOT_ND)
    yield call("Slice", f16(1, 7, 8, 48), -1, 0, 40, 1, f16(1, 7, 8, 40))
    yield call("ConstantPadNd", x, [0, 64, 0, 0, 0, 0, 0, 0], zero, wide)
    yield call("ConstantPadNd", nchw(1, 3, 10, 10), [1, 1, 1, 1, 0, 0, 0, 0], zero, nchw(1, 3, 12, 12), beyond=NOT_ND)
    yield call("ReflectionPad1d", f32(2, 7, 64), [3, 1], f32(2, 7, 68))
    yield call("Tril", x, 1, x)
    yield call("Triu", f32(2, 8, 8), 1, f32(2, 8, 8))
    yield call("InplaceTriu", x, 1)
    yield call("GatherV2", f32(100, 64), 0, i32(7), f32(7, 64))
    yield call("IndexSelect", i8(8, 48, 64), 0, i32(2, offset=2), i8(2, 48, 64))
    yield call("IndexSelect", i32(4, 7), 0, i32(32), i32(32, 7))
    for index in (i64(7), i32(7)):
        yield call("InplaceIndexCopy", f16(256, 64), 0, index, f16(7, 64))
    yield call("InplaceIndexFillTensor", f32(1, 1, 1, 4), 3, [0, 0, 2, 2], Scalar(-1.0, "float32"), on=INFERENCE)


def torch_npu_calls():
    """With PyTorch's defaults, which allow HF32 in convolutions, and in float16 as under autocast."""
    for real in (f32, f16, bf16):
        yield from (row._replace(products=A2) for row in _training_calls(real))
    yield from _serving_calls()


def _training_calls(real):
    x, weight, y = real(7, 64), real(64, 48, transposed=True), real(7, 48)
    yield call("Mm", x, weight, y, 0)
    yield call("Addmm", real(48), x, weight, 1, 1, y, 0)
    yield call("Matmul", real(2, 7, 64), weight, real(2, 7, 48), 0)
    batches = real(2, 7, 64), real(2, 64, 48, strides=(0, 1, 64))
    yield call("BatchMatMul", *batches, real(2, 7, 48), 0)
    yield call("Baddbmm", real(2, 1, 48), *batches, 1.0, 0.125, real(2, 7, 48), 0)
    yield call("Mv", x, real(64), real(7), 0)
    yield call("Dot", real(64), real(64), real())
    square = f32(16, 16, transposed=True)
    yield call("TriangularSolve", f32(16, 4), square, True, False, False, f32(16, 4), square)

    image, pooled, kernel = real(2, 4, 8, 8), real(2, 4, 4, 4), real(4, 4, 3, 3)
    geometry = [2, 2], [1, 1], [1, 1], False, [0, 0], 1
    yield call("Convolution", image, kernel, real(4), *geometry, pooled, 3)
    yield call("Convolution", real(2, 4, 8, 8, strides=(256, 1, 32, 4)), kernel, None, *geometry, pooled, 3)
    operands = pooled, image, kernel
    yield call("ConvolutionBackward", *operands, [4], *geometry, [True] * 3, 3, image, kernel, real(4))
    yield call("ConvolutionBackward", *operands, [0], *geometry, [False, True, False], 3, None, kernel, None)
    yield call("ConvolutionBackward", *operands, None, *geometry, [False, True, False], 3, image, kernel, real(4))
    for window in (([2, 2], [], [0, 0]), ([3], [2], [1])):
        yield call("AvgPool2d", image, *window, False, True, 0, 0, pooled)
        yield call("AvgPool2dBackward", pooled, image, *window, False, True, 0, 0, image)
        yield call("MaxPool2dWithIndices", image, *window, [1, 1], False, pooled, i32(*pooled.shape))
        if real is f32:  # for 16 bits it calls aclnnMaxPool2dWithMaskBackward
            yield call("MaxPool2dWithIndicesBackward", pooled, image, i32(*pooled.shape), *window, [1, 1], False, image)
    yield call("AdaptiveAvgPool2d", image, [4, 4], pooled)
    yield call("AdaptiveAvgPool2dBackward", pooled, image, image)
    patches = [2, 2], [1, 1], [0, 0], [2, 2]
    yield call("Im2col", image, *patches, real(2, 16, 16))
    yield call("Im2colBackward", real(2, 16, 16), [8, 8], *patches, image)

    signal, longer = real(2, 4, 4), real(2, 4, 8)
    volume, larger = real(2, 4, 4, 4, 4), real(2, 4, 8, 8, 8)
    yield call("UpsampleNearest1d", signal, [8], longer)
    yield call("UpsampleNearest2d", pooled, [8, 8], image)
    for scale, other in ((2.0, 2.0), (0.0, -1.0)):  # with no scale, some calls pass 0 and others -1
        yield call("UpsampleNearest1dBackward", longer, [8], signal.shape, other, signal)
        yield call("UpsampleNearest2dBackward", image, [8, 8], pooled.shape, other, other, pooled)
        yield call("UpsampleNearest3d", volume, [8] * 3, *[scale] * 3, larger)
        yield call("UpsampleNearest3dBackward", larger, [8] * 3, volume.shape, *[scale] * 3, volume)
        yield call("UpsampleLinear1d", signal, [8], False, other, longer)
        yield call("UpsampleBilinear2d", pooled, [8, 8], False, scale, scale, image)
        yield call("UpsampleBicubic2d", pooled, [8, 8], False, scale, scale, image)
        yield call("UpsampleBicubic2dBackward", image, [8, 8], pooled.shape, False, scale, scale, pooled)
        yield call("UpsampleTrilinear3d", volume, [8] * 3, False, *[scale] * 3, larger)
        yield call("UpsampleTrilinear3dBackward", larger, [8] * 3, volume.shape, False, *[scale] * 3, volume)
        limits = ["beyond-limits"] if real is bf16 else []
        yield call("UpsampleLinear1dBackward", longer, [8], signal.shape, False, scale, signal, beyond=limits)
        if real is not bf16:  # which needs the V2
            yield call("UpsampleBilinear2dBackward", image, [8, 8], pooled.shape, False, scale, scale, pooled)
    grid = real(2, 4, 4, 2)
    yield call("GridSampler2D", image, grid, 0, 0, False, pooled)
    yield call("GridSampler2DBackward", pooled, image, grid, 0, 0, False, [True, False], image, grid)
    yield call("GridSampler3D", real(2, 4, 3, 8, 8), real(2, 3, 4, 4, 3), 0, 0, False, real(2, 4, 3, 4, 4))

    saved = f32(4), f32(4)
    for each in (f32(4), real(4)):
        yield call("BatchNorm", image, *[each] * 4, True, 0.1, 1e-5, image, *saved)
        yield call("BatchNorm", image, *[each] * 4, False, 0.1, 1e-5, image, real(4), real(4))
        yield call("BatchNormBackward", image, image, *[each] * 3, *saved, True, 1e-5, [True] * 3, image, *saved)
        unsaved = real(4), real(4), False, 1e-5, [True, False, False]
        yield call("BatchNormBackward", image, image, *[each] * 3, *unsaved, image)
        yield call("BatchNormReduceBackward", image, image, *saved, each, True, True, True, *saved, *saved)
    yield call("BatchNorm", image, None, None, None, None, True, 0.1, 1e-5, image, *saved)
    statistics, sizes = (real(2, 2), real(2, 2)), (2, 4, 64, 2)
    yield call("GroupNormBackward", image, image, *statistics, real(4), *sizes, [True] * 3, image, real(4), real(4))
    yield call("GroupNormBackward", image, image, *statistics, None, *sizes, [True, False, False], image)
    rstd, gamma = f32(7, 1), real(64)
    yield call("LayerNormBackward", x, x, [64], rstd, rstd, gamma, gamma, [True] * 3, x, f32(64), f32(64))
    yield call("AddRmsNorm", x, x, gamma, 1e-6, x, rstd, x)
    for scaling in (gamma, f32(64)):
        yield call("RmsNormGrad", x, x, rstd, scaling, x, f32(64))
    yield call("SwiGlu", real(7, 128), -1, x)
    yield call("SwiGluGrad", x, real(7, 128), -1, real(7, 128))
    yield call("GeGluV3", real(7, 128), -1, 1, False, x, x)
    yield call("ApplyAdamWV2", x, x, x, None, x, f32(), 1e-3, 0.9, 0.999, 0.01, 1e-8, False, False)

    heads, angles = real(2, 7, 8, 128), real(1, 7, 1, 128)
    yield call("RotaryPositionEmbedding", heads, angles, angles, 0, heads)
    yield call("ApplyRotaryPosEmb", heads, real(2, 7, 2, 128), real(2, 7, 1, 128), real(2, 7, 1, 128), 1)
    causal = {"scaleValue": 0.125, "keepProb": 1.0, "preTokens": 2**31 - 1, "nextTokens": 2**31 - 1, "sparseMode": 2}
    layout = {"headNum": 8, "inputLayout": "BSND", "innerPrecise": 0, "attenMaskOptional": boolean(2048, 2048)}
    outputs = {"softmaxMaxOut": f32(2, 8, 7, 8), "softmaxSumOut": f32(2, 8, 7, 8), "softmaxOutOut": real(0)}
    yield call("FlashAttentionScore", heads, heads, heads, attentionOutOut=heads, **causal, **layout, **outputs)
    yield call("ApplyTopKTopP", real(7, 1024), real(7), i32(7), real(7, 1024))
    gates = real(7, 8), i32(7, 8), f32(7, 256)
    yield call("MoeGatingTopK", real(7, 256), real(256), 8, 4, 8, 1, 0, 1, False, 2.5, 1e-20, *gates)
    yield call("MoeGatingTopK", real(7, 256), None, 8, 1, 1, 0, 0, 0, False, 1.0, 1e-20, *gates)


def _serving_calls():
    """An absent list is an empty one, and some absent tensors have the shape [0]."""
    heads = {"numHeads": 8, "numKeyValueHeads": 2, "scaleValue": 0.125, "inputLayout": "BNSD"}
    prompt, token, cache = f16(2, 8, 16, 128), f16(2, 8, 1, 128), f16(2, 2, 16, 128)
    band = {"preTokens": 2**31 - 1, "nextTokens": 0, "sparseMode": 0, "innerPrecise": 1}
    yield call("PromptFlashAttentionV3", prompt, cache, cache, attentionOut=prompt, on=A2, **heads, **band)
    decoding = {"blockSize": 0, "innerPrecise": 1, "attentionOut": token}
    yield call("IncreFlashAttentionV4", token, [cache], [cache], on=A2, **heads, **decoding)
    pool, query = [f16(5, 128, 256)], f16(2, 1, 1024)
    paged = {"blockTableOptional": i32(2, 2), "actualSeqLengthsKvOptional": [130, 7], "blockSize": 128}
    modes = dict.fromkeys(("antiquantMode", "keyAntiquantMode", "valueAntiquantMode"), 0)
    outputs = {"softmaxLseFlag": False, "attentionOut": query, "softmaxLse": f32(0)}
    rest = heads | band | paged | modes | outputs | {"inputLayout": "BSH"}
    yield call("FusedInferAttentionScoreV2", query, pool, pool, on=A2, **rest)

    x, y, quantised, weight = f16(7, 256), f16(7, 64), i8(7, 256), i8(256, 64, transposed=True)
    yield call("Quantize", f32(7, 256), f32(1), i32(1), "int8", 1, quantised, on=A2)
    yield call("AscendQuant", x, f16(256), f16(256), False, "round", 2, quantised)
    yield call("AscendQuantV3", x, f16(256), f16(256), False, "round", 2, -1, quantised)
    yield call("DynamicQuant", x, None, quantised, f32(7))
    yield call("DynamicBlockQuant", x, 0.0, "rint", 2, 1, 128, quantised, f32(7, 2), on=A2)
    yield call(
        "AddRmsNormQuant", x, x, f16(256), f32(256), None, i32(256), None, -1, 1e-6, True, quantised, quantised, x
    )
    scales = f32(512), f32(7), None, None, None, None
    yield call("DequantSwigluQuant", i32(7, 512), *scales, True, "dynamic", quantised, f32(7), on=A2)
    yield call("TransQuantParamV2", f32(64), None, i64(64))
    yield call("QuantMatmulV4", quantised, weight, i64(64), None, None, i32(64), False, False, y)
    for out, tokens, scale in ((y, None, i64(64)), (y, f32(7), f32(64)), (bf16(7, 64), f32(7), bf16(64))):
        rest = tokens, scale, None, tensor(out.dtype, 0), None, tensor(out.dtype, 0), None, False, False, 0, out
        yield call("QuantMatmulV5", quantised, weight, *rest, on=A2)
        yield call("QuantMatmulWeightNz", quantised, i8(256, 64, format=NZ), *rest, on=A2)
    yield call("WeightQuantBatchMatmulV2", x, weight, f16(64), f16(64), antiquantGroupSize=0, y=y)
    yield call("WeightQuantBatchMatmulV2", x, i32(256, 8), f16(2, 64), f16(2, 64), antiquantGroupSize=128, y=y, on=A2)
    fast = {"antiquantGroupSize": 128, "innerPrecise": 1, "y": y}
    yield call("WeightQuantBatchMatmulV3", x, i32(256, 8), f16(2, 64), on=A2, beyond=["fast-mode"], **fast)
    fractals = i8(256, 64, format=NZ)
    yield call("WeightQuantBatchMatmulNz", x, fractals, f16(64), antiquantGroupSize=0, y=y, on=("ascend-950",))

    def experts(x, weight, bias=(), scale=(), antiquant=((), ()), tokens=(), out=y, on=A2):
        lists = [x], [weight], bias, scale, [], *antiquant, tokens
        return call("GroupedMatmulV4", *lists, i64(4), [], [], [], 2, 0, 0, 0, [out], [], [], on=on)

    yield experts(x, f16(4, 256, 64, transposed=True))
    yield experts(x, f16(4, 256, 64, transposed=True, format=NZ), on=INFERENCE)
    yield experts(quantised, i8(4, 256, 64), scale=[bf16(4, 64)], tokens=[f32(7)], out=bf16(7, 64))
    yield experts(quantised, i8(4, 256, 64), out=i32(7, 64))
    yield experts(quantised, i8(4, 256, 64), [i32(4, 64)], [i64(4, 64)], out=i8(7, 64))
    yield experts(x, i8(4, 256, 64), antiquant=([f16(4, 64)], [f16(4, 64)]))
    yield experts(x, i32(4, 256, 8), antiquant=([f16(4, 2, 64)], [f16(4, 2, 64)]))


def with_format_by_rank(value):
    """As torch_npu describes a tensor."""
    if isinstance(value, Tensor) and value.format == "ND":
        return replace(value, format={3: "NCL", 4: "NCHW", 5: "NCDHW"}.get(value.rank, "ND"))
    return value


def open_points(row, product):
    spec = specs.lookup(row.api)
    reviewed = review(spec, product, read_args(spec, row.args, product))
    reviewed.accepted()
    return set(reviewed.points)


@pytest.mark.parametrize("row", list(ggml_calls()), ids=lambda row: row.api)
def test_ggml(row):
    for product in row.products:
        # ggml runs on atlas-inference, for which the pages disown even aclnnAdd.
        if product in A2 or specs.lookup(row.api).support(product) != "no":
            assert open_points(row, product) == set(row.points)


@pytest.mark.parametrize("row", list(torch_npu_calls()), ids=lambda row: row.api)
def test_torch_npu(row):
    row = row._replace(args={name: with_format_by_rank(value) for name, value in row.args.items()})
    for product in row.products:
        assert open_points(row, product) - set(NOT_ND) == set(row.points)
