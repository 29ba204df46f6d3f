"""Dropout in two calls: one draws a mask of bits, and the other applies it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import bits
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, implements
from refops.ops.activation.common import with_either_zero
from refops.ops.random.coins import Coins
from refops.ops.random.seeded import CHANCES, LARGE_SAMPLE, STREAMS, require_chance, sample_shape, torch_generator
from refops.plans.acceptance import Rule
from refops.plans.draws import RandomPlan
from refops.plans.exact import ExactPlan
from refops.plans.plan import Plan
from refops.plans.rows import RowPlan
from refops.plans.staged import PreparedPlan, Stages

BLOCK_BITS = 128  # a mask is padded to a multiple of this
BYTE_BITS = 8


def mask_bytes(elements: int) -> int:
    return -(-elements // BLOCK_BITS) * BLOCK_BITS // BYTE_BITS


def kept(mask: Array, elements: int) -> Array:
    return np.unpackbits(mask.reshape(-1), count=elements, bitorder="little").view(bool)


@dataclass(frozen=True)
class MaskBits(Coins):
    """`size` coins, eight to a byte. The padding is not judged."""

    def draw(self, rng: np.random.Generator, *_: Array) -> Array:
        return np.packbits(rng.random(mask_bytes(self.size) * BYTE_BITS) < self.chance, bitorder="little")

    def ones(self, output: Array) -> Array:
        return kept(output, self.size)

    def rules(self) -> list[Rule]:
        return self.sample_rules()


def _mask_plan(call: Call, shape: Shape, prob: float, seed: int, offset: int, prob_dtype: str) -> RandomPlan:
    require_chance(call, prob)
    call.require(min(shape, default=0) >= 0, "shape", f"has a negative extent: {list(shape)}", point="negative-extent")
    elements = math.prod(shape)
    return RandomPlan(MaskBits(elements, 1 - prob, prob_dtype), ((mask_bytes(elements),), "uint8"), seed, offset)


def _mask_sample(name: str, shape: Shape, **attributes: Any) -> Sample:
    return Sample(name, shape=shape, out=(mask_bytes(math.prod(shape)),), **attributes)


def _mask_in_torch(torch: Any, shape: Shape, prob: float, seed: int, offset: int) -> Any:
    """PyTorch's own masks have a byte for each element."""
    bits = torch.empty(mask_bytes(math.prod(shape)), BYTE_BITS, dtype=torch.uint8)
    bits.bernoulli_(1 - prob, generator=torch_generator(torch, bits.device, seed, offset))
    return (bits << torch.arange(BYTE_BITS, dtype=torch.uint8)).sum(1)


@implements("aclnnDropoutGenMask")
class DropoutGenMask(Operator):
    """A bit for each element of a shape: 0, for dropping it, with the probability prob."""

    chinese = "为给定形状的每个元素生成一个比特：以概率 prob 取 0，表示将其丢弃。"
    rules = (
        "prob lies in [0, 1].",
        "out has a bit for each element, the lowest of a byte first, padded to a multiple of 128 with any bits.",
        "The same seed and offset give the same bits, and others give other bits.",
        "Statistics are judged. The reference is one fixed draw that passes, and no device's stream.",
    )
    open_points = {"negative-extent": "The code checks only the product of the extents; the reference refuses it."}
    attributes = {**STREAMS, "prob": CHANCES}
    main_dtypes = ("uint8",)
    size_values = {"axes": range(1, 9)}

    def plan(self, call: Call, shape: Shape, prob: float, seed: int, offset: int) -> RandomPlan:
        return _mask_plan(call, shape, prob, seed, offset, "float32")

    def samples(self, n: int = 1031, axes: int = 1) -> Iterator[Sample]:
        yield _mask_sample("bits", sample_shape(axes, n))
        yield _mask_sample("rows", (*sample_shape(axes, 3)[1:], 7, n)[-8:])
        if (n, axes) == (1031, 1):
            yield _mask_sample("large", (LARGE_SAMPLE, 4))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("unpadded", shape=(3, 8), out=(3,))

    def in_torch(self, torch: Any, shape: Shape, prob: float, seed: int, offset: int) -> Any:
        return _mask_in_torch(torch, shape, prob, seed, offset)


@implements("aclnnDropoutGenMaskV2")
class DropoutGenMaskV2(DropoutGenMask):
    """A bit for each element of a shape: 0 with the probability prob, which may be rounded to probDataType."""

    chinese = "为给定形状的每个元素生成一个比特：以概率 prob 取 0，prob 可先舍入到 probDataType。"

    def plan(  # type: ignore[override]
        self, call: Call, shape: Shape, prob: float, seed: int, offset: int, prob_dtype: str
    ) -> RandomPlan:
        return _mask_plan(call, shape, prob, seed, offset, prob_dtype)

    def samples(self, n: int = 1031, axes: int = 1) -> Iterator[Sample]:
        for dtype in ("float32", "float16", "bfloat16"):
            yield _mask_sample(f"as-{dtype}", sample_shape(axes, n), probDataType=dtype)
        if (n, axes) == (1031, 1):
            yield _mask_sample("large", (LARGE_SAMPLE, 4), probDataType="float16")

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("unpadded", shape=(3, 8), out=(3,), probDataType="float32")

    def in_torch(  # type: ignore[override]
        self, torch: Any, shape: Shape, prob: float, seed: int, offset: int, prob_dtype: Any
    ) -> Any:
        return _mask_in_torch(torch, shape, torch.tensor(prob, dtype=prob_dtype).item(), seed, offset)


@implements("aclnnDropoutDoMask")
class DropoutDoMask(Operator):
    """Zero where an element's bit in the mask is 0, and elsewhere the element over 1 - prob."""

    chinese = "mask 中对应比特为 0 的元素置零，其余元素除以 1 - prob。"
    rules = (
        "prob lies in [0, 1]. At 0 the result is self, and at 1 it is zeros, whatever the mask holds.",
        "mask has a bit for each element, the lowest of a byte first, padded to a multiple of 128.",
        "A dropped element gives 0 even if it is not finite.",
    )
    open_points = {
        "long-mask": "The page wants exactly the padded size, and the code at least that; the reference takes both.",
        "empty-tensor": "The code checks nothing if self or mask is empty; the reference does.",
    }
    attributes = {"prob": CHANCES}

    def plan(self, call: Call, x: Tensor, mask: Tensor, prob: float) -> Plan:
        needed = mask_bytes(x.size)
        call.mark_unspecified("empty-tensor", (x.size == 0) != (mask.size == 0))
        require_chance(call, prob)
        call.require(mask.size >= needed, mask, f"must have {needed} elements, not {mask.size}", "shape")
        call.mark_unspecified("long-mask", mask.size > needed)
        outputs = [(x.shape, x.dtype)]
        if prob == 0:
            return ExactPlan(lambda x: x, [x], outputs)
        if prob == 1:
            return ExactPlan(np.zeros_like, [x], outputs)

        def select(x: Array, mask: Array) -> Array:
            return np.asarray(bits(x) * kept(mask, x.size).reshape(x.shape)).view(x.dtype)  # no branch to mispredict

        def scale(x: Number) -> Number:
            return with_either_zero(x / (1 - prob))  # a device may multiply by the bit

        stages = Stages()
        selected = stages.add(ExactPlan(select, [x, mask], outputs))
        stages.add(RowPlan(scale, selected, (), x.dtype, outputs))
        return PreparedPlan.of(stages)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        shape = (*sample_shape(rank - 1, rows), n) if rank else ()
        yield Sample("masked", self=shape, mask=(mask_bytes(math.prod(shape)),))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("unpadded", self=(3, 8), mask=(3,))

    def make_inputs(self, rng: np.random.Generator, x: Tensor, mask: Tensor, prob: float) -> dict[str, Array]:
        return {mask.name: rng.integers(2**BYTE_BITS, size=mask.shape, dtype=np.uint8)}

    def in_torch(self, torch: Any, x: Any, mask: Any, prob: float) -> Any:
        if prob in (0, 1):
            return torch.zeros_like(x) if prob else x
        bits = (mask.reshape(-1, 1) >> torch.arange(BYTE_BITS, device=mask.device)) & 1
        return torch.where(bits.reshape(-1)[: x.numel()].reshape(x.shape).bool(), x / (1 - prob), 0)
