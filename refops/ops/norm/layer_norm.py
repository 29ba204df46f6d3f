"""Layer normalisation."""

from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call, reduced_shape
from refops.operators import implements
from refops.operators.aten import as_given
from refops.operators.families import TrailingNorm
from refops.operators.samples import EPSILONS
from refops.ops.norm.affine import EMPTY_ROW, require_weight_dtype, standardise
from refops.plans.rows import RowPlan


@implements("aclnnLayerNorm")
class LayerNorm(TrailingNorm):
    """Standardises the last axes, then scales and shifts them; also gives each row's mean and rstd."""

    chinese = "对末尾若干轴做标准化，再缩放和平移，并给出每行的均值和标准差的倒数。"
    rules = (
        "normalizedShape equals the input's last extents, and the weight and the bias have that shape.",
        "The weight and the bias share a dtype: the input's, or float32.",
        "The variance is the biased one, and eps is added inside the root.",
        "The mean and rstd keep the normalised axes, with extent 1.",
    )
    attributes = {"eps": EPSILONS}
    aten = as_given("native_layer_norm")

    def plan(
        self, call: Call, x: Tensor, extents: Shape, weight: Tensor | None, bias: Tensor | None, eps: float
    ) -> RowPlan:
        axes = self.trailing_axes(call, x, extents, "normalizedShape")
        for tensor in (weight, bias):
            if tensor is not None:
                call.require_shape(tensor, extents)
                require_weight_dtype(call, x, tensor)
        if weight is not None and bias is not None:
            call.require(bias.dtype == weight.dtype, bias, f"must have the dtype of {weight.name}", "dtype")
        call.mark_unspecified("empty-reduction", x.size == 0)
        statistic = reduced_shape(x.shape, axes, keepdim=True), x.dtype
        outputs = [(x.shape, x.dtype), statistic, statistic]
        return RowPlan(standardise(eps), [x, weight, bias], axes, x.dtype, outputs, empty=EMPTY_ROW)

    def in_torch(self, torch: Any, x: Any, extents: Shape, weight: Any, bias: Any, eps: float) -> Any:
        return torch.native_layer_norm(x, extents, weight, bias, eps)
