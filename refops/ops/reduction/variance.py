"""Variances and standard deviations."""

from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.numerics import kernels
from refops.numerics.formula import Number
from refops.operators import implements
from refops.operators.aten import axes_or_all
from refops.operators.families import Reduction
from refops.operators.samples import CORRECTIONS
from refops.plans.rows import RowPlan


def _with_correction(x: Any, dims: Any, correction: float | None, keepdim: bool) -> tuple[Any, ...]:
    return x, axes_or_all(x, dims), 1 if correction is None else correction, keepdim


class Dispersion(Reduction):
    rules = (
        "Each axis is in range and named once; an empty or null list names all.",
        "The squared deviations of N elements are divided by max(0, N - correction).",
    )
    attributes = {"correction": CORRECTIONS}
    has_tuned_kernel = False

    def outputs(self, mean: Number, variance: Number) -> Any:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor, dims: Shape | None, correction: int, keepdim: bool) -> RowPlan:
        correction = int(correction)  # aclnnVar has a bool in its place
        kernel = kernels.VarianceAndMean(correction) if self.has_tuned_kernel else None

        def formula(x: Number) -> Any:
            # The vendor's mean is a kernel of its own.
            return self.outputs(*x.moments(correction, stored_mean=True))

        return self.reduce(call, x, dims, keepdim, formula, kernel=kernel)


@implements("aclnnVarMean")
class VarMean(Dispersion):
    """The variance and the mean over some axes, in that order."""

    chinese = "沿指定的轴求方差和均值，方差在前。"
    has_tuned_kernel = True
    aten = {"var_mean.correction": _with_correction}

    def outputs(self, mean: Number, variance: Number) -> Any:
        return variance, mean

    def in_torch(self, torch: Any, x: Any, dims: Shape | None, correction: int, keepdim: bool) -> Any:
        return torch.var_mean(x, dims or None, correction=int(correction), keepdim=keepdim)


@implements("aclnnVar")
class Var(Dispersion):
    """The variance over some axes; unbiased means a correction of 1."""

    chinese = "沿指定的轴求方差，unbiased 表示修正值为 1。"

    def outputs(self, mean: Number, variance: Number) -> Any:
        return variance

    def in_torch(self, torch: Any, x: Any, dims: Shape | None, correction: int, keepdim: bool) -> Any:
        return torch.var(x, dims or None, correction=int(correction), keepdim=keepdim)


@implements("aclnnVarCorrection")
class VarCorrection(Dispersion):
    """The variance over some axes, with any correction."""

    chinese = "沿指定的轴求方差，修正值可任选。"
    aten = {"var.correction": _with_correction}

    def outputs(self, mean: Number, variance: Number) -> Any:
        return variance

    def in_torch(self, torch: Any, x: Any, dims: Shape | None, correction: int, keepdim: bool) -> Any:
        return torch.var(x, dims or None, correction=int(correction), keepdim=keepdim)


@implements("aclnnStd")
class Std(Dispersion):
    """The standard deviation over some axes."""

    chinese = "沿指定的轴求标准差。"
    aten = {"std.correction": _with_correction}

    def outputs(self, mean: Number, variance: Number) -> Any:
        return variance.sqrt()

    def in_torch(self, torch: Any, x: Any, dims: Shape | None, correction: int, keepdim: bool) -> Any:
        return torch.std(x, dims or None, correction=int(correction), keepdim=keepdim)


@implements("aclnnStdMeanCorrection")
class StdMeanCorrection(Dispersion):
    """The standard deviation and the mean over some axes, in that order."""

    chinese = "沿指定的轴求标准差和均值，标准差在前。"
    aten = {"std_mean.correction": _with_correction}

    def outputs(self, mean: Number, variance: Number) -> Any:
        return variance.sqrt(), mean

    def in_torch(self, torch: Any, x: Any, dims: Shape | None, correction: int, keepdim: bool) -> Any:
        return torch.std_mean(x, dims or None, correction=int(correction), keepdim=keepdim)
