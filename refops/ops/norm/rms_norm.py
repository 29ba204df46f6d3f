"""Root mean square normalisation."""

from collections.abc import Iterator
from typing import Any

from refops.calls.arguments import Tensor
from refops.calls.call import Call, reduced_shape
from refops.dtypes.table import limits, numpy_dtype
from refops.numerics.formula import Number
from refops.operators import Sample, implements
from refops.operators.families import TrailingNorm
from refops.operators.samples import EPSILONS
from refops.ops.norm.affine import require_weight_dtype, scaled_by_gamma
from refops.plans.rows import RowPlan

BLOCK_BYTES = 32


@implements("aclnnRmsNorm")
class RmsNorm(TrailingNorm):
    """Divides the last axes by their root mean square and scales them by gamma; also gives each row's rstd."""

    chinese = "将末尾若干轴除以其均方根，再乘以 gamma，并给出每行均方根的倒数。"
    rules = (
        "gamma is not empty, and its shape equals the input's last extents.",
        "gamma has the input's dtype, or float32 except on atlas-inference.",
        "yOut has the input's shape and dtype.",
        "rstdOut is float32. It keeps the normalised axes with extent 1, or lacks them, as in ggml.",
        "On atlas-inference the last axis takes at least 32 bytes.",
    )
    attributes = {"epsilon": EPSILONS}

    def plan(self, call: Call, x: Tensor, gamma: Tensor, eps: float) -> RowPlan:
        axes = self.trailing_axes(call, x, gamma.shape, gamma.name)
        inference = call.product == "atlas-inference"
        require_weight_dtype(call, x, gamma, float32_too=not inference)
        call.require(call.out_dtype(x.dtype) == x.dtype, "yOut", f"must have the dtype of {x.name}", "dtype")
        call.require(gamma.size > 0, gamma, "must not be empty", "limit")
        if inference:
            long_enough = x.shape[-1] * numpy_dtype(x.dtype).itemsize >= BLOCK_BYTES
            call.require(long_enough, x, "needs a last axis of at least 32 bytes on atlas-inference", "limit")
        finite = limits(x.dtype).lowest, limits(x.dtype).max

        def formula(x: Number, gamma: Number) -> tuple[Number, Number]:
            rstd = (x.within(*finite).square().mean() + eps).rsqrt()
            return scaled_by_gamma(x * rstd, gamma), rstd

        given = call.args.get("rstdOut")
        lacks_axes = given is not None and 0 < given.rank == x.rank - gamma.rank
        outputs = [(x.shape, x.dtype), (reduced_shape(x.shape, axes, keepdim=not lacks_axes), "float32")]
        return RowPlan(formula, [x, gamma], axes, x.dtype, outputs)

    def samples(self) -> Iterator[Sample]:
        yield Sample("flat-rstd", x=(1, 2, 7, 64), gamma=(64,), rstdOut=Tensor("float32", (1, 2, 7)))

    def in_torch(self, torch: Any, x: Any, gamma: Any, eps: float) -> Any:
        rstd = torch.rsqrt(x.float().square().mean(tuple(range(-gamma.ndim, 0)), keepdim=True) + eps)
        return torch.nn.functional.rms_norm(x, gamma.shape, None, eps) * gamma, rstd
