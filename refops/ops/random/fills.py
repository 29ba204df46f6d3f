"""Tensors filled with independent draws."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.table import COMPLEX, Array, is_whole, limits
from refops.operators import Operator, Sample, implements
from refops.operators.aten import OFFSET, SEED
from refops.ops.random.coins import Coins, UnlikeCoins
from refops.ops.random.distributions import Constant, Normal, Uniform, UniformIntegers
from refops.ops.random.seeded import (
    CHANCES,
    LARGE_SAMPLE,
    STREAMS,
    check_offset,
    require_chance,
    sample_shape,
    torch_generator,
)
from refops.plans.draws import Distribution, RandomPlan

NORMAL_REACH = 10  # standard deviations, beyond which no draw is to be expected
CERTAIN_SHARE = 0.1  # of the chances in generated data, those that are 0 or 1

# The first sample of each operator lies away from the usual data, so that an element that is not written shows.


def _range(name: str, shape: Any, low: float, high: float) -> Sample:
    return Sample(name, **{"self": shape, "from": low, "to": high})


def _holds(dtype: str, *values: float) -> bool:
    held = limits(COMPLEX.get(dtype, dtype))
    return all(held.lowest <= value <= held.max for value in values)


def _integers(x: Tensor, low: int, high: int) -> Distribution:
    return UniformIntegers(x.size, x.dtype, low, max(high, low + 1))


@implements("aclnnInplaceUniform")
class InplaceUniform(Operator):
    """Fills a tensor with draws from the uniform distribution on [from, to)."""

    chinese = "用 [from, to) 上均匀分布的随机数填充张量。"
    rules = (
        "from is at most to. A draw that rounds up to `to` is accepted. An integer tensor gets integers below it.",
        "The same seed and offset give the same bits, and others give other bits.",
        "Range and statistics are judged. The reference is one fixed draw that passes, and no device's stream.",
    )
    open_points = {
        "beyond-the-dtype": "The page wants from, to and their distance in the dtype's range; the reference refuses.",
        "truncated-range": "The code cuts reals towards 0 for an integer tensor, which is not uniform if from is "
        "negative or an end is a fraction; the reference draws the integers of the range evenly.",
        "unaligned-offset": "On ascend-950 an offset may have to be a multiple of 4; the reference takes any.",
    }
    attributes = STREAMS
    aten = {"uniform_": lambda x, low, high: (x, low, high, SEED, OFFSET)}

    def plan(self, call: Call, x: Tensor, low: float, high: float, seed: int, offset: int) -> RandomPlan:
        call.require(not low > high, "from", f"must be at most to, but {low} > {high}")
        fits = _holds(x.dtype, low, high, high - low) and _holds("float32", low, high, high - low)
        call.require(fits, "from and to", f"must lie in the range of {x.dtype}", point="beyond-the-dtype")
        check_offset(call, offset)
        distribution: Distribution
        if is_whole(x.dtype):
            call.mark_unspecified("truncated-range", low < 0 or low % 1 != 0 or high % 1 != 0)
            distribution = _integers(x, math.ceil(low), math.ceil(high))
        elif low == high:
            distribution = Constant(x.size, x.dtype, low)
        else:
            distribution = Uniform(x.size, x.dtype, low, high)
        return RandomPlan(distribution, (x.shape, x.dtype), seed, offset)

    def samples(self, n: int = 1031, rank: int = 1) -> Iterator[Sample]:
        shape = sample_shape(rank, n)
        yield _range("shifted", shape, 8.0, 40.0)
        yield _range("unit", shape, 0.0, 1.0)
        if rank == 1:
            yield _range("signed", shape, -0.3, 2.7)
        if (n, rank) == (1031, 1):
            yield _range("large", (LARGE_SAMPLE,), 0.0, 100.0)
            yield _range("one-value", shape, 9.0, 9.0)

    def invalid_samples(self) -> Iterator[Sample]:
        yield _range("reversed", (3, 4), 2.0, 1.0)

    def in_torch(self, torch: Any, x: Any, low: float, high: float, seed: int, offset: int) -> Any:
        stream = torch_generator(torch, x.device, seed, offset)
        if x.is_floating_point():
            return x.uniform_(low, high, generator=stream)
        return x.random_(int(low), max(int(high), int(low) + 1), generator=stream)


@implements("aclnnInplaceRandom")
class InplaceRandom(Operator):
    """Fills a tensor with integers drawn evenly from [from, to)."""

    chinese = "用从 [from, to) 中均匀抽取的整数填充张量。"
    rules = (
        "from is less than to.",
        "The same seed and offset give the same bits, and others give other bits.",
        "Range and statistics are judged. The reference is one fixed draw that passes, and no device's stream.",
    )
    open_points = {
        "beyond-the-dtype": "The page wants from and to - 1 in the dtype's range; the reference refuses others.",
        "rounded-integers": "The dtype does not hold every integer of the range; the reference rounds its draws.",
        "unaligned-offset": "On ascend-950 an offset may have to be a multiple of 4; the reference takes any.",
    }
    attributes = STREAMS
    main_dtypes = ("int64", "int32", "float32", "float16")

    def plan(self, call: Call, x: Tensor, low: int, high: int, seed: int, offset: int) -> RandomPlan:
        call.require(low < high, "from", f"must be less than to, but {low} >= {high}")
        fits = _holds(x.dtype, low, high - 1)
        call.require(fits, "from and to", f"must lie in the range of {x.dtype}", point="beyond-the-dtype")
        if not is_whole(x.dtype):
            countable = 2 / limits(COMPLEX.get(x.dtype, x.dtype)).eps
            call.mark_unspecified("rounded-integers", max(-low, high - 1) > countable)
        check_offset(call, offset)
        return RandomPlan(_integers(x, low, high), (x.shape, x.dtype), seed, offset)

    def samples(self, n: int = 1031, rank: int = 1) -> Iterator[Sample]:
        shape = sample_shape(rank, n)
        yield _range("shifted", shape, 10, 100)
        yield _range("bits", shape, 0, 2)
        if (n, rank) == (1031, 1):
            yield _range("signed", (LARGE_SAMPLE,), -3, 4)
            yield _range("past-24-bits", shape, 0, 2**31 - 1)
            yield _range("past-32-bits", shape, -(2**40), 2**62)
            yield _range("one-value", shape, 9, 10)

    def invalid_samples(self) -> Iterator[Sample]:
        yield _range("reversed", (3, 4), 1, 0)
        yield _range("no-value", (3, 4), 1, 1)

    def in_torch(self, torch: Any, x: Any, low: int, high: int, seed: int, offset: int) -> Any:
        drawn = x.real if x.is_complex() else x  # PyTorch draws no complex integers
        return drawn.random_(low, high, generator=torch_generator(torch, x.device, seed, offset))


class NormalFill(Operator):
    open_points = {
        "beyond-the-dtype": "A draw may leave the dtype's range; the reference casts it all the same.",
        "negative-std": "The page and the code do not refuse it; the reference does.",
        "unaligned-offset": "On ascend-950 an offset may have to be a multiple of 4; the reference takes any.",
    }
    attributes = STREAMS
    filled = "self"

    def plan_for(self, call: Call, x: Tensor, mean: float, std: float, seed: int, offset: int) -> RandomPlan:
        reach = NORMAL_REACH * std
        call.mark_unspecified("beyond-the-dtype", not _holds(x.dtype, mean - reach, mean + reach))
        call.mark_unspecified("fraction-as-integer", is_whole(x.dtype) and std == 0 and mean % 1 != 0)
        check_offset(call, offset)
        distribution = Constant(x.size, x.dtype, mean) if std == 0 else Normal(x.size, x.dtype, mean, std)
        return RandomPlan(distribution, (x.shape, x.dtype), seed, offset)

    def samples(self, n: int = 1031, rank: int = 1) -> Iterator[Sample]:
        shape = {self.filled: sample_shape(rank, n)}
        yield Sample("shifted", mean=12.0, std=0.75, **shape)
        yield Sample("standard", mean=0.0, std=1.0, **shape)
        if (n, rank) == (1031, 1):
            yield Sample("weights", mean=0.0, std=0.02, **{self.filled: (LARGE_SAMPLE,)})
            yield Sample("wide", mean=-3.0, std=50.0, **shape)
            yield Sample("one-value", mean=9.0, std=0.0, **shape)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("negative-std", mean=0.0, std=-1.0, **{self.filled: (3, 4)})


@implements("aclnnInplaceNormal")
class InplaceNormal(NormalFill):
    """Fills a tensor with draws from a normal distribution."""

    chinese = "用正态分布的随机数填充张量。"
    rules = (
        "std is not negative. An integer tensor gets each draw rounded in either direction.",
        "The same seed and offset give the same bits, and others give other bits.",
        "Range and statistics are judged. The reference is one fixed draw that passes, and no device's stream.",
    )
    open_points = {
        "beyond-the-dtype": "A draw may leave the dtype's range; the reference casts it all the same.",
        "fraction-as-integer": "With a std of 0, the page does not say how mean becomes an integer; it is rounded.",
        "unaligned-offset": "On ascend-950 an offset must be a multiple of 4; the reference takes any.",
    }
    aten = {"normal_": lambda x, mean, std: (x, mean, std, SEED, OFFSET)}

    def plan(self, call: Call, x: Tensor, mean: float, std: float, seed: int, offset: int) -> RandomPlan:
        call.require(not std < 0, "std", f"must not be negative, but is {std}")
        return self.plan_for(call, x, mean, std, seed, offset)

    def in_torch(self, torch: Any, x: Any, mean: float, std: float, seed: int, offset: int) -> Any:
        return x.normal_(mean, std, generator=torch_generator(torch, x.device, seed, offset))


@implements("aclnnNormalFloatFloat")
class NormalFloatFloat(NormalFill):
    """Draws from a normal distribution, as many as the output holds."""

    chinese = "从正态分布中抽取随机数，个数由输出的形状决定。"
    rules = (
        "Only out says what shape and dtype to draw, so it must be given among the inputs.",
        "The same seed and offset give the same bits, and others give other bits.",
        "Range and statistics are judged. The reference is one fixed draw that passes, and no device's stream.",
    )
    filled = "out"

    def plan(self, call: Call, mean: float, std: float, seed: int, offset: int) -> RandomPlan:
        out = call.args.get("out")
        call.require(out is not None, "out", "must be given, for its shape", "null")
        call.require(not std < 0, "std", f"must not be negative, but is {std}", point="negative-std")
        return self.plan_for(call, call.args["out"], mean, std, seed, offset)

    def in_torch(self, torch: Any, mean: float, std: float, seed: int, offset: int, *, out: Tensor) -> Any:
        drawn = torch.empty(out.shape, dtype=getattr(torch, out.dtype))
        return drawn.normal_(mean, std, generator=torch_generator(torch, drawn.device, seed, offset))


@implements("aclnnBernoulli", "aclnnInplaceBernoulli")
class Bernoulli(Operator):
    """Ones with the probability prob, and otherwise zeros, in self's shape and dtype."""

    chinese = "按 self 的形状和数据类型，以概率 prob 生成 1，否则生成 0。"
    rules = (
        "prob lies in [0, 1].",
        "The same seed and offset give the same bits, and others give other bits.",
        "Range and statistics are judged. The reference is one fixed draw that passes, and no device's stream.",
    )
    open_points = {"unaligned-offset": "The page wants a multiple of 4, but names no status; the reference takes any."}
    attributes = {**STREAMS, "prob": CHANCES}
    aten = {"bernoulli_.float": lambda x, chance: (x, chance, SEED, OFFSET)}

    def plan(self, call: Call, x: Tensor, prob: Scalar, seed: int, offset: int) -> RandomPlan:
        call.require(prob.dtype not in COMPLEX, "prob", "must be real", "dtype")
        require_chance(call, prob.value)
        check_offset(call, offset, on_every_product=True)
        return RandomPlan(Coins(x.size, prob.value, prob.dtype), (x.shape, x.dtype), seed, offset)

    def samples(self, n: int = 1031, rank: int = 1) -> Iterator[Sample]:
        yield Sample("coins", self=sample_shape(rank, n))
        if (n, rank) == (1031, 1):
            yield Sample("large", self=(LARGE_SAMPLE,))

    def in_torch(self, torch: Any, x: Any, prob: float, seed: int, offset: int) -> Any:
        return x.new_empty(x.shape).bernoulli_(prob, generator=torch_generator(torch, x.device, seed, offset))


@implements("aclnnBernoulliTensor", "aclnnInplaceBernoulliTensor")
class BernoulliTensor(Operator):
    """Ones, each with the probability that prob has in its place, and otherwise zeros."""

    chinese = "每个元素以 prob 中对应位置的概率取 1，否则取 0。"
    rules = (
        "The elements of prob lie in [0, 1]. They pair with self's in row-major order, and do not broadcast.",
        "The same seed and offset give the same bits, and others give other bits.",
        "Range and statistics are judged. The reference is one fixed draw that passes, and no device's stream.",
    )
    open_points = {
        "short-prob": "The page leaves the elements past the end of prob undefined; the reference repeats prob.",
        "unaligned-offset": "The page wants a multiple of 4, but names no status; the reference takes any.",
    }
    attributes = STREAMS
    aten = {"bernoulli_.Tensor": lambda x, chances: (x, chances, SEED, OFFSET)}

    def plan(self, call: Call, x: Tensor, prob: Tensor, seed: int, offset: int) -> RandomPlan:
        call.mark_unspecified("short-prob", prob.size < x.size)
        check_offset(call, offset, on_every_product=True)
        return RandomPlan(UnlikeCoins(x.size, prob.dtype), (x.shape, x.dtype), seed, offset, [prob])

    def samples(self, n: int = 1031, rank: int = 1) -> Iterator[Sample]:
        yield Sample("coins", self=sample_shape(rank, n))
        if (n, rank) == (1031, 1):
            yield Sample("large", self=(LARGE_SAMPLE,))
            yield Sample("longer-prob", self=(4, n), prob=(4, n, 2))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, prob: Tensor, *_: int) -> dict[str, Array]:
        chances = rng.random(prob.shape)
        return {prob.name: np.where(rng.random(prob.shape) < CERTAIN_SHARE, np.rint(chances), chances)}

    def in_torch(self, torch: Any, x: Any, prob: Any, seed: int, offset: int) -> Any:
        chances = prob.reshape(-1)[: x.numel()].reshape(x.shape)  # PyTorch would broadcast
        return x.new_empty(x.shape).bernoulli_(chances, generator=torch_generator(torch, x.device, seed, offset))
