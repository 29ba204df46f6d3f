"""Attention with an online softmax in float32, as a device computes it. Variants and faults override its steps."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

import specs
from conformance.selftest.arithmetic import stored
from conformance.selftest.launch import Launch
from conformance.selftest.planted import Kernel
from conformance.targets.in_numpy import Arrays
from refops.interface import BY_HEAD, LOG_SUM_EXP, MAXIMUM, OUTPUT, TOTAL, Array, AttentionPlan, Call, make_plan

FUSED = "aclnnFusedInferAttentionScoreV2"
PROMPT = "aclnnPromptFlashAttentionV3"
INCREMENTAL = "aclnnIncreFlashAttentionV4"
TRAINING = "aclnnFlashAttentionScore"
LOWEST = np.finfo(np.float32).min


class Running(NamedTuple):
    """The softmax of some keys, not yet normalised. The axes are key heads, group, queries, and 1 or depth."""

    top: Array
    total: Array
    out: Array


class FlashKernel:
    tile = 128  # keys
    first_top = LOWEST

    def __init__(self, api: str, launch: Launch) -> None:
        plan = make_plan(Call(specs.lookup(api), None, launch.args))
        assert isinstance(plan, AttentionPlan)
        self.launch, self.attention, self.dtype = launch, plan.attention, plan.dtype
        self.results = dict(zip((output.name for output in specs.lookup(api).outputs), plan.results, strict=True))

    def cached(self, sequence: int) -> tuple[Array, Array]:
        """Keys and values, with an axis for the group."""
        keys, values = (
            self.attention.cached(self.launch.inputs, tensors, sequence, slice(None))[:, None].astype(np.float32)
            for tensors in (self.attention.keys, self.attention.values)
        )
        return keys, values

    def windows(self, sequence: int) -> tuple[Array, Array]:
        return self.attention.windows(sequence)

    def products(self, queries: Array, keys: Array) -> Array:
        return queries @ keys.swapaxes(-1, -2) * np.float32(self.attention.scale)

    def shift(self, sequence: int) -> Array:
        assert self.attention.shift
        shift = self.attention.per_score(self.launch.inputs, self.attention.shift, sequence).astype(np.float32)
        return shift * np.float32(self.attention.shift_scale)

    def scores(self, sequence: int, queries: Array, keys: Array) -> Array:
        starts, stops = self.windows(sequence)
        places = np.arange(stops.max(initial=0))
        scores = self.products(queries, keys[:, :, : len(places)])
        hidden = (places < starts[:, None]) | (places >= stops[:, None])
        if self.attention.shift:
            scores += self.shift(sequence)[..., : len(places)]
        if self.attention.mask:
            mask = self.attention.per_score(self.launch.inputs, self.attention.mask, sequence)
            hidden = hidden | (mask[..., : len(places)] != 0)
        return np.where(hidden, np.float32(-np.inf), scores)

    def exp(self, gaps: Array) -> Array:
        return np.exp(gaps)

    def weighted(self, weights: Array, values: Array) -> tuple[Array, Array]:
        """The sum of one tile's weights, and of its weighted values."""
        return weights.sum(-1, keepdims=True), stored(weights, self.dtype) @ values

    def step(self, running: Running, scores: Array, values: Array) -> Running:
        top = np.maximum(running.top, scores.max(-1, keepdims=True))
        total, out = self.weighted(self.exp(scores - top), values)
        factor = self.exp(running.top - top)
        return Running(top, running.total * factor + total, running.out * factor + out)

    def softmax(self, scores: Array, values: Array) -> Running:
        zeros = np.zeros((*scores.shape[:-1], 1), np.float32)
        running = Running(zeros + self.first_top, zeros, zeros.repeat(values.shape[-1], -1))
        for start in range(0, scores.shape[-1], self.tile):
            tile = slice(start, start + self.tile)
            running = self.step(running, scores[..., tile], values[:, :, tile])
        return running

    def normalised(self, running: Running, values: Array) -> Array:
        return np.where(running.total == 0, 0, running.out / running.total)

    def log_sum_exp(self, running: Running) -> Array:
        return running.top + np.log(running.total)

    def outputs(self) -> Arrays:
        attention = self.attention
        outputs = {name: np.array(right, order="C") for name, right in self.launch.outputs.items()}
        for sequence in range(len(attention.key_lengths)):
            queries = attention.grouped(self.launch.inputs[attention.query.name], attention.layout, sequence)
            keys, values = self.cached(sequence)
            scores = self.scores(sequence, queries.astype(np.float32), keys)
            values = values[:, :, : scores.shape[-1]]
            running = self.softmax(scores, values)
            found = {
                OUTPUT: self.normalised(running, values),
                MAXIMUM: running.top,
                TOTAL: running.total,
                LOG_SUM_EXP: self.log_sum_exp(running),
            }
            for name, output in outputs.items():
                if result := self.results[name]:
                    layout = attention.out_layout if result is OUTPUT else BY_HEAD
                    attention.grouped(output, layout, sequence)[...] = found[result]
        return outputs


class SplitKernel(FlashKernel):
    """Each core takes a share of the keys, and their results are merged."""

    share = 512

    def factors(self, tops: Array) -> Array:
        return self.exp(tops - tops.max(0))

    def softmax(self, scores: Array, values: Array) -> Running:
        shares = [slice(start, start + self.share) for start in range(0, max(1, scores.shape[-1]), self.share)]
        parts = [FlashKernel.softmax(self, scores[..., share], values[:, :, share]) for share in shares]
        tops, totals, outs = map(np.stack, zip(*parts, strict=True))
        factors = self.factors(tops)
        return Running(tops.max(0), (totals * factors).sum(0), (outs * factors).sum(0))


class _Launcher:
    """A class of kernel as a function, under its name in snake case. Unlike a closure it can go to another process."""

    def __init__(self, cls: type[FlashKernel], api: str) -> None:
        self.cls, self.api = cls, api
        self.__name__ = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def __call__(self, launch: Launch) -> Arrays:
        return self.cls(self.api, launch).outputs()


def planted(register: Callable[[str], Callable[[Kernel], Kernel]], *apis: str) -> Callable[[type], type]:
    """Registers a class of kernel as a fault or a variant of each API."""

    def decorate(cls: type) -> type:
        for api in apis:
            register(api)(_Launcher(cls, api))
        return cls

    return decorate
