"""The router of a mixture of experts."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, Values, implements
from refops.ops.moe.routing import SCORES, RoutingPlan

SOFTMAX, SIGMOID = 0, 1
BY_BEST, BY_BEST_TWO = 0, 1
MAX_EXPERTS, SORTED_AT_ONCE = 2048, 32
MAX_SAMPLE = 2**18  # elements


def _softmax(x: Number) -> Number:
    powers = (x - x.max()).exp()
    return powers * (1 / powers.sum())


@implements("aclnnMoeGatingTopK")
class MoeGatingTopK(Operator):
    """Scores each token's experts, keeps the best groups of them, and gives the best k of those with their weights."""

    chinese = "为每个 token 的专家打分，保留得分最高的若干组，再从中选出前 k 个专家并给出其权重。"
    rules = (
        "The scores are the softmax of x for normType 0, and its sigmoid for 1. outOut has them if outFlag is set.",
        "Experts rank by score plus bias. A group ranks by its best for groupSelectMode 0, by its best two for 1.",
        "The kernel weighs by the scores without the bias, and divides by their sum plus eps only for the sigmoid.",
        "groupCount divides the experts, which are at most 2048 with each group padded to a multiple of 32.",
        "kGroup lies in [1, groupCount], and k between 1 and the experts of kGroup groups. renorm is 0.",
        "The kernel computes in float32. Ranks that are within their bounds of each other may go either way.",
    )
    open_points = {
        "small-groups": "The page wants more than two experts in a group. The tiling takes fewer.",
        "no-tokens": "The page does not say whether x may be empty.",
    }
    attributes = {
        "groupSelectMode": Values(BY_BEST_TWO, BY_BEST, others=(2,), rotating=2),
        "renorm": Values(0, others=(1,)),
        "normType": Values(SIGMOID, SOFTMAX, others=(2,), rotating=2),
        "outFlag": Values(True, False, rotating=2),
        "routedScalingFactor": Values(2.5, others=(1.0,)),
        "eps": Values(1e-20, 0.25, rotating=2),
    }
    only_patterns = ("normal", "offset", "close", "sparse", "wide", "periodic")
    size_values = {"members": (3, 4, 8, 31, 32, 33, 65, 256), "groups": (2, 3, 8, 33, 64), "k": (1, 2, 8, 9, 17)}
    model_sizes = [{"rows": 256, "groups": 8, "members": 32, "k": 8}]

    def plan(
        self,
        call: Call,
        x: Tensor,
        bias: Tensor | None,
        k: int,
        chosen_groups: int,
        groups: int,
        group_mode: int,
        renorm: int,
        norm: int,
        gives_scores: bool,
        scale: float,
        eps: float,
    ) -> RoutingPlan:
        rows, experts = x.shape
        call.require_shape(bias, (experts,))
        call.require(groups > 0 and experts % groups == 0, "groupCount", f"must be a positive divisor of {experts}")
        members = experts // groups
        call.require(1 <= chosen_groups <= groups, "kGroup", f"must lie in [1, {groups}]")
        call.require(1 <= k <= chosen_groups * members, "k", f"must lie in [1, {chosen_groups * members}]")
        call.require(group_mode in (BY_BEST, BY_BEST_TWO), "groupSelectMode", "must be 0 or 1")
        call.require(norm in (SOFTMAX, SIGMOID), "normType", "must be 0 or 1")
        call.require(renorm == 0, "renorm", "must be 0", "limit")
        leaders = 2 if group_mode == BY_BEST_TWO else 1
        call.require(members >= leaders, "groupSelectMode", "needs two experts in a group")
        padded = -(-members // SORTED_AT_ONCE) * SORTED_AT_ONCE * groups
        call.require(padded <= MAX_EXPERTS, x, f"has {padded} experts with padding, more than {MAX_EXPERTS}", "limit")
        call.mark_unspecified("small-groups", members <= 2)
        call.mark_unspecified("no-tokens", rows == 0)

        def weigh(scores: Number) -> Number:
            return (scores if norm == SOFTMAX else scores / (scores.sum() + eps)) * scale

        score = _softmax if norm == SOFTMAX else Number.sigmoid
        return RoutingPlan(x, bias, k, groups, chosen_groups, leaders, score, weigh, () if gives_scores else (SCORES,))

    def samples(self, rows: int = 13, groups: int = 4, members: int = 10, k: int = 4) -> Iterator[Sample]:
        experts, kept = groups * members, groups // 2
        if rows * experts > MAX_SAMPLE:
            return
        x, in_groups = (rows, experts), {"k": min(k, kept * members), "kGroup": kept, "groupCount": groups}
        yield Sample("groups", x=x, biasOptional=(experts,), **in_groups)
        yield Sample("no-groups", x=x, biasOptional=None, k=k, kGroup=1, groupCount=1)
        if (groups, members) == (4, 10) and rows <= 257:  # the vendor has a kernel for just this router
            deepseek = {"kGroup": 4, "groupCount": 8, "groupSelectMode": 1, "normType": SIGMOID, "outFlag": False}
            yield Sample("deepseek", x=(rows, 256), biasOptional=(256,), k=2 * k, **deepseek)

    def invalid_samples(self) -> Iterator[Sample]:
        tensors = {"x": (3, 16), "biasOptional": (16,)}
        yield Sample("uneven-groups", k=2, kGroup=1, groupCount=3, **tensors)
        yield Sample("too-many-groups", k=2, kGroup=5, groupCount=4, **tensors)
        yield Sample("k-too-large", k=9, kGroup=2, groupCount=4, **tensors)
        yield Sample("k-zero", k=0, kGroup=2, groupCount=4, **tensors)

    def make_inputs(self, rng: np.random.Generator, _: Tensor, bias: Tensor | None, *others: Any) -> dict[str, Array]:
        """A bias that sways the choice without making it, and often leaves every rank negative."""
        if bias is None:
            return {}
        return {bias.name: rng.uniform(-0.1, 0.1, bias.shape) - rng.choice((0, 1.25))}

    def in_torch(self, torch: Any, x: Any, bias: Any, k: int, chosen_groups: int, groups: int, *others: Any) -> Any:
        group_mode, _, norm, _, scale, eps = others
        x = x.to(torch.promote_types(x.dtype, torch.float32))
        scores = x.softmax(1) if norm == SOFTMAX else x.sigmoid()
        ranks = (scores if bias is None else scores + bias).unflatten(1, (groups, -1))
        group_ranks = ranks.topk(2 if group_mode == BY_BEST_TWO else 1).values.sum(2)
        kept = torch.zeros_like(group_ranks, dtype=torch.bool).scatter(1, group_ranks.topk(chosen_groups).indices, True)
        experts = ranks.masked_fill(~kept[..., None], -torch.inf).flatten(1).topk(k).indices
        weights = scores.gather(1, experts)
        if norm == SIGMOID:
            weights = weights / (weights.sum(1, keepdim=True) + eps)
        return weights * scale, experts, scores
