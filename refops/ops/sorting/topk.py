"""The largest or smallest elements along an axis."""

from collections.abc import Iterator
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.ops.sorting.ranking import ranking_plan
from refops.plans.exact import ExactPlan


@implements("aclnnTopk")
class Topk(Operator):
    """The k largest or smallest elements along an axis, in order, and their indices."""

    chinese = "沿一个轴按序取出最大或最小的 k 个元素及其下标。"
    rules = (
        "k lies in [0, extent of dim].",
        "NaN counts as the largest value.",
        "Among equal elements, any choice and any order is right. The reference takes the earliest first.",
    )
    open_points = {"unsorted": "The page supports only sorted = true; the reference always sorts."}
    attributes = {"largest": Values(True, False), "sorted": Values(True, others=(False,))}
    reduces = True
    size_values = {"k": (2, 8, 9, 16, 17, 32, 33, 64, 65, 257, 1025, 4097)}
    model_sizes = [{"rows": 4, "n": 151936, "k": 50}, {"rows": 2048, "n": 256, "k": 8}]
    aten = as_given("topk")

    def plan(self, call: Call, x: Tensor, k: int, dim: int, largest: bool, is_sorted: bool) -> ExactPlan:
        call.require(x.rank, x, "needs an axis", "rank")
        (axis,) = call.axes(dim, x.rank)
        extent = x.shape[axis]
        call.require(0 <= k <= extent, "k", f"must lie in [0, {extent}], but is {k}")
        call.mark_unspecified("unsorted", not is_sorted)
        return ranking_plan(x, axis, largest, k)

    def samples(self, rows: int = 3, n: int = 37, k: int = 5, rank: int = 2) -> Iterator[Sample]:
        outer, length = (1, 2, 1, 2, 1, 2, rows)[8 - rank :], n + k if k > 5 else n
        yield Sample("last", self=(*outer, length), k=min(k, length), dim=-1)
        yield Sample("first", self=(length, *outer), k=min(k, length), dim=0)
        if (rows, k, rank) == (3, 5, 2):
            yield Sample("all", self=(rows, n), k=n, dim=-1)
            yield Sample("one", self=(rows, n), k=min(1, n), dim=-1)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("k-too-large", self=(3, 4), k=5, dim=1)
        yield Sample("k-negative", self=(3, 4), k=-1, dim=1)
        yield Sample("dim-too-large", self=(3, 4), k=2, dim=2)

    def in_torch(self, torch: Any, x: Any, k: int, dim: int, largest: bool, is_sorted: bool) -> Any:
        return torch.topk(x, k, dim, largest, is_sorted)
