"""Each API in PyTorch's terms: a function of the API's inputs in C order."""

from collections.abc import Callable
from typing import Any

import torch
from torch.nn import functional

from refops.arguments import REDUCTIONS


def _promoted(*tensors: Any) -> list[Any]:
    """CANN promotes 0-d tensors like any others."""
    dtype = torch.promote_types(tensors[0].dtype, tensors[-1].dtype)
    return list(torch.broadcast_tensors(*(each.to(dtype) for each in tensors)))


def _binary(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda x, y, *alpha: function(*_promoted(x, y), **({"alpha": alpha[0] + 0} if alpha else {}))


def _loss(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda x, y, reduction, **more: function(*_promoted(x, y), reduction=REDUCTIONS[reduction], **more)


def _mse_loss_out(x: Any, y: Any, reduction: int) -> Any:
    terms = _loss(functional.mse_loss)(x, y, 0)
    return terms if reduction == 0 else terms.mean(0) if reduction == 1 else terms.sum(0)


def _smooth_l1_loss(x: Any, y: Any, reduction: int, beta: float) -> Any:
    loss = _loss(functional.smooth_l1_loss)(x, y, reduction, beta=beta)
    return loss.reshape(1) if reduction else loss


def _mse_loss_backward(grad: Any, x: Any, y: Any, reduction: int) -> Any:
    # The mean divides by the size of `x` before broadcasting.
    operands = torch.broadcast_tensors(grad, x, y)
    if reduction == 1 and operands[1].numel() > x.numel():
        return torch.ops.aten.mse_loss_backward(*operands, 2) / x.numel()
    return torch.ops.aten.mse_loss_backward(*operands, reduction)


def _moments(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda x, dim, correction, keepdim: function(x, dim or None, correction=int(correction), keepdim=keepdim)


def _rms_norm(x: Any, gamma: Any, eps: float) -> Any:
    rstd = torch.rsqrt(x.float().square().mean(tuple(range(-gamma.ndim, 0)), keepdim=True) + eps)
    return functional.rms_norm(x, gamma.shape, None, eps) * gamma, rstd


def _group_norm(x: Any, gamma: Any, beta: Any, *sizes: Any) -> Any:
    return torch.native_group_norm(x.contiguous(), gamma.contiguous(), beta.contiguous(), *sizes)


# PyTorch has no CPU kernels for the next three.
def _batch_norm_stats(x: Any, eps: float) -> Any:
    variance, mean = torch.var_mean(x.float(), (0, *range(2, x.ndim)), correction=0)
    return mean, torch.rsqrt(variance + eps)


def _batch_norm_elemt(x: Any, *rest: Any) -> Any:
    weight, bias, mean, invstd = (each.float().reshape(-1, *[1] * (x.ndim - 2)) for each in rest[:4])
    return (x - mean) * invstd * weight + bias


def _gather(
    x: Any, means: Any, invstds: Any, old_mean: Any, old_var: Any, momentum: float, eps: float, counts: Any
) -> Any:
    weights = counts.float()[:, None]
    total = weights.sum()
    mean = (weights * means).sum(0) / total
    spread = (weights * (invstds.float().pow(-2) - eps + (means - mean).square())).sum(0)
    running = [
        None if old is None else old.float() * (1 - momentum) + new * momentum
        for old, new in ((old_mean, mean), (old_var, spread / (total - 1)))
    ]
    return *running, mean, torch.rsqrt(spread / total + eps)


_UNARY = "Rsqrt Sqrt Reciprocal Exp Expm1 Log Log1p Log2 Sin Cos Tanh Sigmoid Neg Relu"
_WITH_INPLACE = {name: getattr(torch, name.lower()) for name in _UNARY.split()} | {
    name: _binary(getattr(torch, name.lower())) for name in ("Add", "Sub", "Mul", "Div")
}
_OTHERS: dict[str, Callable[..., Any]] = {
    "Abs": lambda x: x if x.dtype == torch.bool else (x.to(torch.complex64) if x.is_complex() else x).abs(),
    "Silu": functional.silu,
    "Maximum": _binary(torch.maximum),
    "Minimum": _binary(torch.minimum),
    "Norm": torch.linalg.vector_norm,
    "LinalgVectorNorm": lambda x, p, dim, keepdim, dtype: torch.linalg.vector_norm(x, p, dim, keepdim, dtype=dtype),
    "VarMean": _moments(torch.var_mean),
    "Var": _moments(torch.var),
    "VarCorrection": _moments(torch.var),
    "Std": _moments(torch.std),
    "StdMeanCorrection": _moments(torch.std_mean),
    "ReduceSum": lambda x, dim, keepdim, dtype: torch.sum(x, dim, keepdim, dtype=dtype),
    "Mean": lambda x, dim, keepdim, dtype: torch.mean(x, dim, keepdim, dtype=dtype),
    "Amax": torch.amax,
    "Amin": torch.amin,
    "LogSumExp": torch.logsumexp,
    "MseLossOut": _mse_loss_out,
    "MseLoss": _loss(functional.mse_loss),
    "L1Loss": _loss(functional.l1_loss),
    "SmoothL1Loss": _smooth_l1_loss,
    "MseLossBackward": _mse_loss_backward,
    "Softmax": torch.softmax,
    "LogSoftmax": torch.log_softmax,
    "LayerNorm": torch.native_layer_norm,
    "RmsNorm": _rms_norm,
    "GroupNorm": _group_norm,
    "BatchNormStats": _batch_norm_stats,
    "BatchNormElemt": _batch_norm_elemt,
    "BatchNormGatherStatsWithCounts": _gather,
}
OPERATORS = {f"aclnn{name}": function for name, function in (_WITH_INPLACE | _OTHERS).items()}
OPERATORS |= {f"aclnnInplace{name}": function for name, function in _WITH_INPLACE.items()}
