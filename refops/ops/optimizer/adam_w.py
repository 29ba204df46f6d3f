"""Adam with decoupled weight decay."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.operators import Operator, Sample, Values, implements
from refops.operators.samples import leading_axes
from refops.plans.rows import RowPlan

STEPS = (0, 0, 1, 2, 9, 99, 999, 70_000)
MAX_SAMPLE = 2**19  # elements


def _as_c_floats(*values: float) -> list[float]:
    """1 - beta magnifies their rounding a thousandfold."""
    return np.array(values, np.float32).tolist()


@implements("aclnnApplyAdamWV2")
class ApplyAdamWV2(Operator):
    """One step of AdamW, which updates the weights and both moments in place."""

    chinese = "执行一步 AdamW，原地更新权重及一阶、二阶矩。"
    rules = (
        "The tensors have one shape, but for step, which has one element. v is not negative.",
        "They have one dtype, except that float32 weights and moments take a gradient and a maximum of 16 bits.",
        "step counts the steps before this one: the kernel corrects the bias with step + 1, as torch_npu expects.",
        "With amsgrad, maxGradNormOptionalRef takes the maximum of itself and the new v, and stands in for v.",
        "maximize negates the gradient.",
        "The kernel computes in float32.",
    )
    open_points = {"mixed-dtypes": "The page wants one dtype. The code casts a mix that no kernel has to float32."}
    attributes = {
        "lr": Values(0.01, 0.5, others=(0.0,), rotating=2),
        "beta1": Values(0.9, others=(0.0, 0.25)),
        "beta2": Values(0.999, 0.95, others=(0.0,), rotating=2),
        "weightDecay": Values(0.1, others=(0.0,)),
        "eps": Values(1e-8, 0.25, rotating=2),
    }
    patterns = {"vRef": "positive", "maxGradNormOptionalRef": "positive"}
    only_patterns = ("normal", "wide", "offset", "close", "large", "tiny", "sparse", "big-squares", "periodic")
    size_values = {"rows": (1, 49, 257)}
    model_sizes = [{"rows": 256, "n": 768}]

    def plan(
        self,
        call: Call,
        weights: Tensor,
        m: Tensor,
        v: Tensor,
        peak: Tensor | None,
        grad: Tensor,
        step: Tensor,
        lr: float,
        beta1: float,
        beta2: float,
        decay: float,
        eps: float,
        amsgrad: bool,
        maximize: bool,
    ) -> RowPlan:
        call.require(peak or not amsgrad, "maxGradNormOptionalRef", "is a null pointer, though amsgrad is set", "null")
        for tensor in (m, v, peak, grad):
            call.require_shape(tensor, weights.shape)
        call.require(step.size == 1, step, "must have one element", "shape")
        state = {weights.dtype, m.dtype, v.dtype}
        has_kernel = state in ({grad.dtype}, {"float32"}) and (peak or grad).dtype == grad.dtype
        call.mark_unspecified("mixed-dtypes", not has_kernel)
        lr, beta1, beta2, decay, eps = _as_c_floats(lr, beta1, beta2, decay, eps)

        def formula(weights: Number, m: Number, v: Number, peak: Any, grad: Number, step: Number) -> Any:
            if maximize:
                grad = -grad
            new_m = (beta1 * m + (1 - beta1) * grad).admitting(lambda: m + (grad - m) * (1 - beta1))
            squares = (grad.square() * (1 - beta2)).admitting(lambda: grad * (grad * (1 - beta2)))
            new_v = beta2 * v.within(0, math.inf) + squares
            if amsgrad:
                peak = peak.maximum(new_v)
            count = step.within(0, math.inf) + 1
            deviation = (peak if amsgrad else new_v).sqrt() * (1 - beta2**count).rsqrt()
            change = new_m / (deviation + eps) * (lr / (1 - beta1**count))
            decayed = (weights * (1 - lr * decay)).admitting(lambda: weights - lr * decay * weights)
            return decayed - change, new_m, new_v, peak

        operands = [weights, m, v, peak, grad, step.reshaped(())]
        outputs = [(weights.shape, (tensor or weights).dtype) for tensor in (weights, m, v, peak)]
        return RowPlan(formula, operands, (), "float32", outputs)

    def samples(self, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        if rows * n > MAX_SAMPLE:
            return
        shape = (*leading_axes(rank, rows), n)
        yield Sample("float-step", varRef=shape, step=Tensor("float32", ()))
        if n <= 1025:
            yield Sample("plain", varRef=shape, step=Tensor("int64", (1,)), maxGradNormOptionalRef=None, amsgrad=False)
            state = dict.fromkeys(("varRef", "mRef", "vRef"), Tensor("float32", shape))
            halves = dict.fromkeys(("grad", "maxGradNormOptionalRef"), Tensor("bfloat16", shape))
            yield Sample("master-weights", step=Tensor("float32", ()), **state, **halves)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("two-steps", varRef=(3, 8), step=Tensor("int64", (2,)))
        yield Sample("no-maximum", varRef=(3, 8), step=Tensor("int64", (1,)), maxGradNormOptionalRef=None, amsgrad=True)

    def make_inputs(self, rng: np.random.Generator, *inputs: Any) -> dict[str, Array]:
        step = inputs[5]
        return {step.name: rng.choice(STEPS, step.shape)}

    def in_torch(self, torch: Any, weights: Any, m: Any, v: Any, peak: Any, grad: Any, step: Any, *others: Any) -> Any:
        *reals, amsgrad, maximize = others
        options = dict(zip(("lr", "beta1", "beta2", "weight_decay", "eps"), _as_c_floats(*reals), strict=True))
        tensors = weights, m, v, peak, grad
        dtypes = {tensor.dtype for tensor in tensors if tensor is not None}
        dtype = weights.dtype if len(dtypes) == 1 else torch.float32  # PyTorch's kernel takes no mix
        weights, m, v, peak, grad = (
            None if tensor is None else tensor.to(dtype).contiguous().clone() for tensor in tensors
        )
        peaks = [peak] if amsgrad else []
        counts = [step.float().reshape(()) + 1]
        torch._fused_adamw_([weights], [grad], [m], [v], peaks, counts, amsgrad=amsgrad, maximize=maximize, **options)
        return weights, m, v, peak
