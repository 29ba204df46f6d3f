"""Preparing a weight for the matrix unit."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.operators import Operator, Sample, implements
from refops.plans.exact import ExactPlan


@implements("aclnnTransMatmulWeight")
class TransMatmulWeight(Operator):
    """Lays a weight out in FRACTAL_NZ, in place; its elements stay the same."""

    chinese = "把 weight 原地转换为 FRACTAL_NZ 排布，元素不变。"
    rules = (
        "Its storage must have room for whole fractals. A run allocates that, and reads the result from them.",
        "Except on atlas-a2 and atlas-a3, the vendor's code takes batches only of int8.",
    )
    open_points = {
        "empty-input": "The page refuses an empty weight, and the vendor's code does nothing.",
        "offset": "The page does not say where the fractals of a view with an offset begin.",
        "float-batches": "The page allows up to 6 axes on every product, and the vendor's code does not.",
    }
    main_dtypes = ("float16", "int8")
    leaves_fractals = True
    shares = {"length": 2}
    model_sizes = [{"rows": 1024, "n": 1536}]

    def plan(self, call: Call, weight: Tensor) -> ExactPlan:
        call.mark_unspecified("empty-input", not weight.size)
        call.mark_unspecified("offset", weight.offset > 0)
        takes_batches = weight.dtype == "int8" or call.product in (None, "atlas-a2", "atlas-a3")
        call.mark_unspecified("float-batches", weight.rank > 2 and not takes_batches)
        return ExactPlan(np.asarray, [weight], [(weight.shape, weight.dtype)])

    def samples(self, rows: int = 19, n: int = 37) -> Iterator[Sample]:
        yield Sample("matrix", mmWeightRef=(rows, n))
        yield Sample("batches", mmWeightRef=(3, rows, n))
        yield Sample("six-axes", mmWeightRef=(2, 1, 1, 2, rows, n))

    def in_torch(self, torch: Any, weight: Any) -> Any:
        return weight.clone()
