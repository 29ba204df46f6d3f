"""For plain_numpy.py: a large call of each operator, with the NumPy that a user would write for it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import special

SIDE = 4096
IMAGES = (64, 64, 64, 64)  # as many elements as SIDE x SIDE
NO_REDUCTION, MEAN = 0, 1
FLOOR_MODE = 2
NO_CLASS = -100
KEEP_DTYPE = 0  # cubeMathType
INT8 = 2  # as an aclDataType
GELU_CUBIC = 0.044715


class Call(NamedTuple):
    api: str
    inputs: tuple  # in C order
    peer: Callable  # takes the same, and gives the first outputs
    computes: bool
    out_dtype: str | None
    is_random: bool = False  # then the two sides give different values


def computing(api, inputs, peer, out_dtype=None):
    return Call(api, inputs, peer, True, out_dtype)


def exact(api, inputs, peer, out_dtype=None):
    return Call(api, inputs, peer, False, out_dtype)


def drawing(api, inputs, peer):
    return Call(api, inputs, peer, False, None, is_random=True)


class Data:
    def __init__(self, dtype):
        rng, shape = np.random.default_rng(0), (SIDE, SIDE)
        self.dtype = dtype
        self.x, self.y, self.z = rng.standard_normal((3, *shape)).astype(dtype)
        self.positive = rng.uniform(1, 4, shape).astype(dtype)
        self.fraction, self.other_fraction = rng.uniform(0.01, 0.99, (2, *shape)).astype(dtype)
        self.mask, self.other_mask = rng.random((2, *shape)) < 0.5
        self.whole, self.other_whole = rng.integers(0, SIDE, (2, *shape), np.int32)
        self.order = rng.permutation(SIDE)
        self.orders = rng.permuted(np.tile(self.order, (SIDE, 1)), axis=1)
        self.images = self.x.reshape(IMAGES)


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def gelu_tanh(x):
    return np.tanh(np.sqrt(2 / np.pi) * (x + GELU_CUBIC * x * x * x))


def gelu_slope(x):
    tanh = gelu_tanh(x)
    return (1 + tanh + x * (1 - tanh * tanh) * np.sqrt(2 / np.pi) * (1 + 3 * GELU_CUBIC * x * x)) / 2


def silu_slope(x):
    gate = sigmoid(x)
    return gate * (1 + x * (1 - gate))


def changed(x, change):
    copy = x.copy()
    change(copy)
    return copy


def assigned(x, index, values):
    copy = x.copy()
    copy[index] = values
    return copy


def sums(x, axis=-1):
    return x.sum(axis, keepdims=True)


def means(x, axis=-1):
    return x.mean(axis, keepdims=True)


def unary(data):
    for api, x, function in (
        ("Sinh", data.x, np.sinh),
        ("Cosh", data.x, np.cosh),
        ("Tan", data.x, np.tan),
        ("Atan", data.x, np.arctan),
        ("Asinh", data.x, np.arcsinh),
        ("Erf", data.x, special.erf),
        ("Acos", data.fraction, np.arccos),
        ("Asin", data.fraction, np.arcsin),
        ("Atanh", data.fraction, np.arctanh),
        ("Erfinv", data.fraction, special.erfinv),
        ("Acosh", data.positive, np.arccosh),
        ("Log10", data.positive, np.log10),
    ):
        yield computing(api, (x,), function)
    yield exact("Ceil", (data.x,), np.ceil)
    yield exact("Floor", (data.x,), np.floor)
    yield exact("Sign", (data.x,), np.sign)
    yield exact("NanToNum", (data.x, 0.0, 9.0, -9.0), lambda x, *fills: np.nan_to_num(x, True, *fills))
    yield computing("RoundDecimals", (data.x, 1), np.round)


def arithmetic(data):
    x, y, z, positive = data.x, data.y, data.z, data.positive
    yield computing("Adds", (x, 1.5, 2.0), lambda x, other, alpha: x + alpha * other)
    yield computing("Subs", (x, 1.5, 2.0), lambda x, other, alpha: x - alpha * other)
    yield computing("Muls", (x, 1.5), np.multiply)
    yield computing("Divs", (x, 1.5), np.divide)
    yield computing("DivMod", (x, positive, FLOOR_MODE), lambda x, y, _: x // y)
    yield computing("DivMods", (x, 1.5, FLOOR_MODE), lambda x, y, _: x // y)
    yield computing("FloorDivide", (x, positive), np.floor_divide)
    yield computing("RemainderTensorTensor", (x, positive), np.remainder)
    yield computing("RemainderTensorScalar", (x, 1.5), np.remainder)
    yield computing("RemainderScalarTensor", (7.5, positive), np.remainder)
    yield computing("PowTensorTensor", (positive, x), np.power)
    yield computing("PowTensorScalar", (positive, 1.5), np.power)
    yield computing("PowScalarTensor", (1.5, x), np.power)
    yield computing("Addcmul", (x, y, z, 0.5), lambda x, y, z, value: x + value * y * z)
    yield computing("Addcdiv", (x, y, positive, 0.5), lambda x, y, z, value: x + value * y / z)
    yield computing("Lerp", (x, y, data.fraction), lambda x, end, weight: x + weight * (end - x))
    yield computing("Lerps", (x, y, 0.25), lambda x, end, weight: x + weight * (end - x))
    yield exact("Clamp", (x, -0.5, 0.5), np.clip)
    yield exact("ClampTensor", (x, y, positive), np.clip)
    yield exact("ClampMin", (x, 0.5), np.maximum)
    yield exact("InplaceClampMax", (x, 0.5), np.minimum)


def activations(data):
    x, grad, out, slopes = data.x, data.y, data.fraction, data.z[0]
    yield computing("Gelu", (x,), lambda x: x * (1 + gelu_tanh(x)) / 2)
    yield computing("GeluV2", (x, 0), lambda x, _: x * special.ndtr(x))
    yield computing("Hardsigmoid", (x,), lambda x: np.clip(x / 6 + 0.5, 0, 1))
    yield computing("Hardswish", (x,), lambda x: x * np.clip(x / 6 + 0.5, 0, 1))
    yield exact("Hardtanh", (x, -1.0, 1.0), np.clip)
    yield exact("InplaceThreshold", (x, 0.5, 2.0), lambda x, limit, value: np.where(x <= limit, value, x))
    yield computing("Prelu", (x, slopes), lambda x, slope: np.where(x > 0, x, slope * x))
    yield computing("LeakyRelu", (x, 0.125), lambda x, slope: np.where(x > 0, x, slope * x))
    yield computing("Elu", (x, 1.0, 1.0, 1.0), lambda x, *_: np.where(x > 0, x, np.expm1(x)))
    yield computing("Softplus", (x, 1.0, 20.0), lambda x, _, limit: np.where(x > limit, x, np.log1p(np.exp(x))))
    yield computing("SwiGlu", (x, -1), lambda x, _: (gate := x[:, : SIDE // 2]) * sigmoid(gate) * x[:, SIDE // 2 :])

    yield computing("GeluBackward", (grad, x), lambda grad, x: grad * gelu_slope(x))
    yield computing("SiluBackward", (grad, x), lambda grad, x: grad * silu_slope(x))
    yield computing("SigmoidBackward", (grad, out), lambda grad, out: grad * out * (1 - out))
    yield computing("TanhBackward", (grad, out), lambda grad, out: grad * (1 - out * out))
    yield computing("LogSigmoidBackward", (grad, x, out), lambda grad, x, _: grad * sigmoid(-x))
    yield computing(
        "HardswishBackward",
        (grad, out),
        lambda grad, x: np.where(x < -3, 0, np.where(x > 3, grad, grad * (x / 3 + 0.5))),
    )
    yield exact(
        "HardtanhBackward", (grad, x, -9.0, 0.0), lambda grad, x, low, high: np.where((low < x) & (x < high), grad, 0)
    )
    yield exact("ThresholdBackward", (grad, x, 0.0), lambda grad, x, limit: np.where(x > limit, grad, 0))
    yield computing(
        "LeakyReluBackward", (grad, x, 0.125, False), lambda grad, x, slope, _: np.where(x > 0, grad, slope * grad)
    )
    yield computing(
        "EluBackward", (grad, 1.0, 1.0, 1.0, False, x), lambda grad, *rest: grad * np.exp(np.minimum(rest[-1], 0))
    )
    yield computing(
        "PreluBackward",
        (grad, x, slopes),
        lambda grad, x, slope: (np.where(x > 0, grad, slope * grad), np.where(x > 0, 0, x * grad).sum(0)),
    )
    shares, logs = special.softmax(x, 1), special.log_softmax(x, 1)
    yield computing("SoftmaxBackward", (grad, shares, -1), lambda grad, out, _: out * (grad - sums(grad * out)))
    yield computing("LogSoftmaxBackward", (grad, logs, -1), lambda grad, out, _: grad - np.exp(out) * sums(grad))


def fills(data):
    yield exact("InplaceFillScalar", (data.x, 1.5), np.full_like)
    yield exact("InplaceOne", (data.x,), np.ones_like)
    yield exact("InplaceZero", (data.x,), np.zeros_like)
    yield exact(
        "InplaceFillDiagonal", (data.x, 1.5, False), lambda x, value, _: assigned(x, np.diag_indices(SIDE), value)
    )
    yield computing("Arange", (0.0, float(SIDE), 1 / SIDE), np.arange, data.dtype)
    yield computing("Linspace", (0.0, 1.0, SIDE**2), np.linspace, data.dtype)


def layout(data):
    x, y = data.x, data.y
    other_float = {"float32": "float16", "float16": "float32"}[data.dtype]
    yield exact("Cast", (x, other_float), np.ndarray.astype)
    yield exact("InplaceCopy", (x, y), lambda _, source: source.copy())
    yield exact("Cat", ([x, y], 1), np.concatenate)
    yield exact("Stack", ([x, y], 1), np.stack)
    yield exact("ConstantPadNd", (x, [2, 3], 0.0), lambda x, pad, _: np.pad(x, [(0, 0), pad]))
    yield exact("ReflectionPad1d", (x, [2, 3]), lambda x, pad: np.pad(x, [(0, 0), pad], "reflect"))
    yield exact("Slice", (x, 1, 1, SIDE, 2), lambda x, _, *bounds: x[:, slice(*bounds)].copy())
    yield exact("SplitTensor", (x, SIDE // 2, 1), lambda x, *_: [part.copy() for part in np.split(x, 2, 1)])
    yield exact("SplitWithSize", (x, [48, SIDE - 48], 1), lambda x, *_: [part.copy() for part in np.split(x, [48], 1)])
    yield exact("Flip", (x, [1]), lambda x, axes: np.flip(x, axes).copy())
    yield exact("Permute", (x, [1, 0]), lambda x, axes: x.transpose(axes).copy())
    yield exact("Roll", (x, [5], [1]), np.roll)
    yield exact("Expand", (x[:1], [SIDE, SIDE]), lambda x, shape: np.broadcast_to(x, shape).copy())
    yield exact("Repeat", (x, [1, 2]), np.tile)
    yield exact("RepeatInterleaveIntWithDim", (x, 2, 1, 2 * SIDE), lambda x, count, axis, _: x.repeat(count, axis))
    yield exact("Tril", (x, 0), np.tril)
    yield exact("Triu", (x, 0), np.triu)


def logic(data):
    comparisons = {"Eq": np.equal, "Ne": np.not_equal, "Lt": np.less, "Gt": np.greater, "Ge": np.greater_equal}
    for name, compare in comparisons.items():
        yield exact(f"{name}Tensor", (data.x, data.y), compare)
        yield exact(f"{name}Scalar", (data.x, 0.5), compare)
    yield exact("LeTensor", (data.x, data.y), np.less_equal)
    yield exact("Equal", (data.x, data.y), np.array_equal)
    for name, combine in {"And": np.bitwise_and, "Or": np.bitwise_or}.items():
        yield exact(f"Bitwise{name}Tensor", (data.whole, data.other_whole), combine)
        yield exact(f"Bitwise{name}Scalar", (data.whole, 85), combine)
    yield exact("BitwiseXorTensor", (data.whole, data.other_whole), np.bitwise_xor)
    yield exact("BitwiseNot", (data.whole,), np.invert)
    for name, combine in {"And": np.logical_and, "Or": np.logical_or, "Xor": np.logical_xor}.items():
        yield exact(f"Logical{name}", (data.x, data.y), combine)
    yield exact("LogicalNot", (data.x,), np.logical_not)
    yield exact("SWhere", (data.mask, data.x, data.y), np.where)


def indexing(data):
    x, y, order, orders, mask = data.x, data.y, data.order, data.orders, data.mask
    rows = np.arange(SIDE)[:, np.newaxis]
    yield exact("Index", (x, [order]), lambda x, indices: x[tuple(indices)])
    yield exact("Embedding", (x, order), lambda x, index: x[index])
    yield exact("IndexSelect", (x, 1, order), lambda x, axis, index: x.take(index, axis))
    yield exact("GatherV2", (x, 1, order), lambda x, axis, index: x.take(index, axis))
    yield exact("Gather", (x, 1, orders), lambda x, axis, index: np.take_along_axis(x, index, axis))
    one, zero = np.ones(1, data.dtype), np.zeros(1, data.dtype)
    yield exact("OneHot", (order, SIDE, one, zero, -1), lambda index, *_: np.where(index[:, None] == rows.T, one, zero))
    yield exact("InplaceMaskedFillScalar", (x, mask, 1.5), lambda x, mask, value: np.where(mask, value, x))
    yield exact("InplaceMaskedFillTensor", (x, mask, one.reshape(())), lambda x, mask, value: np.where(mask, value, x))
    yield exact("InplaceMaskedScatter", (x, mask, y), lambda x, mask, y: assigned(x, mask, y.ravel()[: mask.sum()]))
    yield exact("IndexPutImpl", (x, [order], y, False, False), lambda x, index, y, *_: assigned(x, tuple(index), y))
    yield exact("InplaceIndexCopy", (x, 0, order, y), lambda x, _, index, y: assigned(x, index, y))
    yield exact("InplaceIndexFillTensor", (x, 0, [3, 700], 1.5), lambda x, _, index, value: assigned(x, index, value))
    yield exact("ScatterNdUpdate", (x, order[:, np.newaxis], y), lambda x, index, y: assigned(x, index[:, 0], y))
    yield exact("Scatter", (x, 1, orders, y, 0), lambda x, _, index, y, __: assigned(x, (rows, index), y))
    yield exact("ScatterValue", (x, 1, orders, 1.5, 0), lambda x, _, index, y, __: assigned(x, (rows, index), y))

    def added(x, index, values):
        return changed(x, lambda copy: np.add.at(copy, index, values))

    yield computing("ScatterAdd", (x, 1, orders // 2, y), lambda x, _, index, y: added(x, (rows, index), y))
    yield computing("IndexAdd", (x, 0, order // 2, y, 1.0), lambda x, _, index, y, __: added(x, index, y))
    yield computing(
        "EmbeddingDenseBackward",
        (y, order // 2, SIDE, SIDE - 1, False),
        lambda grad, index, *_: added(np.zeros((SIDE, SIDE)), index, grad),
    )


def ordering(data):
    x = data.x
    distinct = (data.orders - SIDE // 2).astype(data.dtype)  # so that there is one right order

    def with_indices(x, index):
        return np.take_along_axis(x, index, 1), index

    def topk(x, k, *_):
        candidates, index = with_indices(x, np.argpartition(-x, k, 1)[:, :k])
        return with_indices(x, np.take_along_axis(index, np.argsort(-candidates, 1), 1))

    yield exact("ArgMax", (x, 1, False), lambda x, axis, _: x.argmax(axis))
    yield exact("MaxDim", (x, 1, True), lambda x, axis, _: with_indices(x, x.argmax(axis, keepdims=True)))
    yield exact("MinDim", (x, 1, True), lambda x, axis, _: with_indices(x, x.argmin(axis, keepdims=True)))
    yield exact("Max", (x,), np.max)
    yield exact("Min", (x,), np.min)
    yield exact("Argsort", (distinct, 1, False), lambda x, axis, _: np.argsort(x, axis, "stable"))
    yield exact("Sort", (x, True, 1, False), lambda x, *_: with_indices(x, np.argsort(x, 1, "stable")))
    yield exact("Topk", (distinct, 32, 1, True, True), topk)
    yield exact("Unique2", (distinct, True, True, True), lambda x, *_: np.unique(x, False, True, True))
    yield exact("MaskedSelect", (x, data.mask), lambda x, mask: x[mask])
    yield exact("Nonzero", (data.mask,), np.argwhere)
    yield exact("Bincount", (data.whole.ravel(), None, 0), np.bincount)


def reductions(data):
    near_one = 1 + data.x / SIDE
    yield computing("Cumsum", (data.x, 1, data.dtype), lambda x, axis, _: x.cumsum(axis))
    yield computing("Prod", (near_one, data.dtype), lambda x, _: x.prod())
    yield computing("ProdDim", (near_one, 1, False, data.dtype), lambda x, axis, *_: x.prod(axis))
    yield exact("All", (data.x, [1], False), lambda x, *_: x.all(1))
    yield exact("Any", (data.x, [1], False), lambda x, *_: x.any(1))


def losses(data):
    x, y, p, target, classes = data.x, data.y, data.fraction, data.other_fraction, data.order
    weight, rows, one = data.positive[0], np.arange(SIDE), np.ones(1, data.dtype)

    def softmax_cross_entropy(x, labels):
        shifted = x - x.max(1, keepdims=True)
        logs = shifted - np.log(sums(np.exp(shifted)))
        return -(labels * logs).sum(1), np.exp(logs) - labels

    def likelihood(x, classes, weight, *_):
        return -np.average(x[rows, classes], weights=weight[classes]), weight[classes].sum()

    def likelihood_gradient(grad, x, classes, weight, _, __, total):
        return assigned(np.zeros(x.shape), (rows, classes), -grad * weight[classes] / total)

    yield computing(
        "BinaryCrossEntropy",
        (p, target, None, MEAN),
        lambda p, target, *_: -(target * np.log(p) + (1 - target) * np.log1p(-p)).mean(),
    )
    yield computing(
        "BinaryCrossEntropyBackward",
        (y, p, target, None, NO_REDUCTION),
        lambda grad, p, target, *_: grad * (p - target) / (p * (1 - p)),
    )
    yield computing(
        "SmoothL1LossBackward", (p, x, y, NO_REDUCTION, 1.0), lambda grad, x, y, *_: grad * np.clip(x - y, -1, 1)
    )
    yield computing("SoftmaxCrossEntropyWithLogits", (x, p / SIDE), softmax_cross_entropy)
    yield computing("NLLLoss", (x, classes, weight, MEAN, NO_CLASS), likelihood)
    yield computing("NLLLossBackward", (one, x, classes, weight, MEAN, NO_CLASS, one), likelihood_gradient)
    yield computing(
        "DropoutDoMask",
        (x, np.packbits(data.mask, bitorder="little"), 0.5),
        lambda x, mask, p: x * np.unpackbits(mask, bitorder="little").reshape(x.shape) / (1 - p),
    )


def random_numbers(data):
    x, seed_and_offset, rng = data.x, (7, 0), np.random.default_rng(0)
    yield drawing("InplaceUniform", (x, 0.0, 1.0, *seed_and_offset), lambda x, *_: rng.uniform(0, 1, x.shape))
    yield drawing("InplaceNormal", (x, 0.0, 1.0, *seed_and_offset), lambda x, *_: rng.normal(0, 1, x.shape))
    yield drawing("InplaceRandom", (x, 0, 100, *seed_and_offset), lambda x, *_: rng.integers(0, 100, x.shape))
    yield drawing("InplaceBernoulli", (x, 0.3, *seed_and_offset), lambda x, p, *_: rng.random(x.shape) < p)
    yield drawing(
        "InplaceBernoulliTensor", (x, data.fraction, *seed_and_offset), lambda x, p, *_: rng.random(x.shape) < p
    )
    yield drawing(
        "DropoutGenMask", (x.shape, 0.3, *seed_and_offset), lambda shape, p, *_: np.packbits(rng.random(shape) >= p)
    )
    yield drawing(
        "Multinomial",
        (data.fraction, 8, True, *seed_and_offset),
        lambda weights, count, *_: np.stack(
            [rng.choice(SIDE, count, p=row / row.sum()) for row in weights.astype(float)]
        ),
    )


def fused(data):
    x, grad, half = data.x, data.y, SIDE // 2
    heads = x.reshape(1, SIDE, -1, 128)
    cos, sin = (function(data.z[:, :128]).reshape(1, SIDE, 1, 128) for function in (np.cos, np.sin))

    def swi_glu_gradient(grad, x, _):
        gate, value = np.split(x, 2, -1)
        return np.concatenate([grad * value * silu_slope(gate), grad * gate * sigmoid(gate)], -1)

    def rotated(x, cos, sin, _):
        first, second = np.split(x, 2, -1)
        return x * cos + np.concatenate([-second, first], -1) * sin

    def adam_w(weights, m, v, _, grad, steps_before, lr, beta1, beta2, decay, eps, *__):
        m, v, step = beta1 * m + (1 - beta1) * grad, beta2 * v + (1 - beta2) * grad * grad, steps_before + 1
        return weights * (1 - lr * decay) - lr * m / (1 - beta1**step) / (np.sqrt(v / (1 - beta2**step)) + eps), m, v

    yield computing("SwiGluGrad", (grad[:, :half].copy(), x, -1), swi_glu_gradient)
    yield computing("RotaryPositionEmbedding", (heads, cos, sin, 0), rotated)
    settings = (2.0**-10, 0.875, 0.96875, 0.125, 2.0**-20, False, False)
    yield computing("ApplyAdamWV2", (x, data.z, data.positive, None, grad, np.full(1, 3, "float32"), *settings), adam_w)


def channel_norms(data):
    x, grad, gamma = data.images, data.y.reshape(IMAGES), data.z[0, : IMAGES[1]]
    axes, per_channel = (0, 2, 3), (slice(None), np.newaxis, np.newaxis)
    mean, variance = x.astype(np.float32).mean(axes), x.astype(np.float32).var(axes)

    def batch_norm(x, weight, bias, *_):
        centred = x - means(x, axes)
        return centred / np.sqrt(means(centred * centred, axes) + 1e-5) * weight[per_channel] + bias[per_channel]

    def batch_norm_gradients(grad, x, weight, _, __, mean, variance, *___):
        invstd = 1 / np.sqrt(variance + 1e-5)
        normal = (x - mean[per_channel]) * invstd[per_channel]
        of_x = (grad - means(grad, axes) - normal * means(grad * normal, axes)) * (weight * invstd)[per_channel]
        return of_x, (grad * normal).sum(axes), grad.sum(axes)

    yield computing("BatchNorm", (x, gamma, gamma, None, None, True, 0.1, 1e-5), batch_norm)
    yield computing(
        "BatchNormBackward", (grad, x, gamma, None, None, mean, variance, True, 1e-5, [True] * 3), batch_norm_gradients
    )


def norms(data):
    x, grad, gamma = data.x, data.y, data.z[0]
    mean = means(x.astype(np.float32))
    rstd = 1 / x.astype(np.float32).std(1, keepdims=True)

    def add_rms_norm(x, y, gamma, eps):
        total = x + y
        rstd = 1 / np.sqrt(means(total * total) + eps)
        return total * rstd * gamma, rstd, total

    def layer_norm_gradients(grad, x, _, mean, rstd, gamma, *__):
        normal, scaled = (x - mean) * rstd, grad * gamma
        return rstd * (scaled - means(scaled) - normal * means(scaled * normal)), (grad * normal).sum(0), grad.sum(0)

    def rms_norm_gradients(grad, x, rstd, gamma):
        normal, scaled = x * rstd, grad * gamma
        return rstd * (scaled - normal * means(scaled * normal)), (grad * normal).sum(0)

    yield computing("AddRmsNorm", (x, grad, gamma, 1e-6), add_rms_norm)
    yield computing("LayerNormBackward", (grad, x, [SIDE], mean, rstd, gamma, gamma, [True] * 3), layer_norm_gradients)
    yield computing("RmsNormGrad", (grad, x, rstd, gamma), rms_norm_gradients)


def added_product(z, x, y, beta, alpha, _):
    return beta * z + alpha * (x @ y)


def products(data):
    x, y, z = data.x[:1024, :1024].copy(), data.y[:1024, :1024].copy(), data.z[:1024, :1024].copy()
    batches = [matrix.reshape(-1, 512, 512) for matrix in (data.x, data.y, data.z)]
    yield computing("Matmul", (x, y, KEEP_DTYPE), lambda x, y, _: x @ y)
    yield computing("Mm", (x, y, KEEP_DTYPE), lambda x, y, _: x @ y)
    yield computing("BatchMatMul", (*batches[:2], KEEP_DTYPE), lambda x, y, _: x @ y)
    yield computing("Mv", (data.x, data.y[0], KEEP_DTYPE), lambda x, y, _: x @ y)
    yield computing("Dot", (data.x.ravel(), data.y.ravel()), np.dot)
    yield computing("Addmm", (z, x, y, 0.5, 2.0, KEEP_DTYPE), added_product)
    yield computing("Baddbmm", (*batches, 0.5, 2.0, KEEP_DTYPE), added_product)


def quantisation(data):
    def dynamic(x, _):
        scale = np.abs(x).max(1, keepdims=True) / 127
        return np.rint(x / scale), scale

    scale = np.full(1, 32, data.dtype)
    yield computing(
        "AscendQuant",
        (data.x, scale, None, False, "round", INT8),
        lambda x, scale, *_: np.clip(np.rint(x * scale), -128, 127),
    )
    yield computing(
        "Quantize",
        (data.x, 1 / scale, None, "int8", 1),
        lambda x, scale, *_: np.clip(np.rint(x / scale), -128, 127),
    )
    if data.dtype == "float16":
        yield computing("DynamicQuant", (data.x, None), dynamic)


def images(data):
    x, two, none, one = data.images, [2, 2], [0, 0], [1, 1]
    pooled = x[:, :, ::2, ::2].copy()

    def windows(x):
        return sliding_window_view(x, two, (2, 3))[:, :, ::2, ::2]

    def doubled(x):
        return x.repeat(2, 2).repeat(2, 3)

    yield computing("AdaptiveAvgPool2d", (x, one), lambda x, _: x.mean((2, 3)))
    yield computing("AdaptiveAvgPool2dBackward", (pooled, x), lambda grad, _: doubled(grad / 4))
    yield computing("AvgPool2d", (x, two, two, none, False, True, 0, KEEP_DTYPE), lambda x, *_: windows(x).mean((4, 5)))
    yield computing(
        "AvgPool2dBackward", (pooled, x, two, two, none, False, True, 0, KEEP_DTYPE), lambda grad, *_: doubled(grad / 4)
    )
    yield exact("MaxPool", (x, two, two, 0, none, one, 0), lambda x, *_: windows(x).max((4, 5)))
    yield exact("Im2col", (x, two, one, none, two), lambda x, *_: windows(x).transpose(0, 1, 4, 5, 2, 3).copy())
    yield exact("UpsampleNearest2d", (pooled, IMAGES[2:]), lambda x, _: doubled(x))
    yield computing(
        "UpsampleNearest2dBackward", (x, IMAGES[2:], pooled.shape, 0.0, 0.0), lambda grad, *_: windows(grad).sum((4, 5))
    )


def all_calls(dtype):
    data = Data(dtype)
    elementwise = (unary, arithmetic, activations, fills, layout, logic)
    general = (*elementwise, indexing, ordering, reductions, losses, random_numbers)
    for family in (*general, fused, norms, channel_norms, products, quantisation, images):
        yield from family(data)
