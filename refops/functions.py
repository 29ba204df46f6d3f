"""The references as Python functions."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

import specs
from refops.arguments import REDUCTIONS, Tensor, read_args, read_dtype
from refops.blocks import TILE, cuts
from refops.call import AclnnError
from refops.dtypes import Array
from refops.reference import reference
from refops.registry import operator
from refops.review import review
from specs.model import Spec
from specs.products import product_name

Dim = int | Sequence[int] | None


def spec_with_reference(api: str, product: str | None) -> Spec:
    spec = specs.lookup(api, product)
    operator(spec.name)
    return spec


def with_arrays(spec: Spec, values: Mapping[str, Any]) -> dict[str, Any]:
    """Tensor arguments as arrays in the host's byte order."""
    arrays = {n: np.asarray(v) for n, v in values.items() if v is not None and spec.parameter(n).is_tensor}
    native = {
        name: each.astype(each.dtype.newbyteorder("=")) for name, each in arrays.items() if not each.dtype.isnative
    }
    return {**values, **arrays, **native}


def check(api: str, args: Mapping[str, Any], product: str | None = None) -> None:
    """Raise AclnnError if phase 1 must refuse the call. A tensor is an array, or a dict with `dtype` and `shape`."""
    product = product and product_name(product)
    spec = spec_with_reference(api, product)
    review(spec, product, read_args(spec, args, product, outputs=False)).accepted()


def evaluate(
    api: str, inputs: Mapping[str, Any], *, product: str | None = None, out_dtype: Any = None
) -> dict[str, Array]:
    """The outputs of any API with a reference, by C parameter name. No input is changed.

    `out_dtype` is one dtype for all outputs, or a dict by name.
    """
    product = product and product_name(product)
    spec = spec_with_reference(api, product)
    inputs = with_arrays(spec, inputs)
    chosen = out_dtype if isinstance(out_dtype, Mapping) else {each.name: out_dtype for each in spec.outputs}
    dtypes = {spec.parameter(name).name: read_dtype(dtype) for name, dtype in chosen.items() if dtype is not None}
    verdict = review(spec, product, read_args(spec, inputs, product, outputs=False), dtypes)
    plan = verdict.accepted()
    return reference(
        spec, verdict.args, plan, {name: inputs[name] for name, shape in plan.operands.items() if shape is not None}
    )


def mse_loss_out(
    x: Any, target: Any, reduction: str | int = "mean", *, product: str | None = None, out_dtype: Any = None
) -> Array:
    """The squared difference; "mean" and "sum" reduce axis 0 only."""
    if isinstance(reduction, str) and reduction.lower() not in REDUCTIONS:
        raise AclnnError(f"aclnnMseLossOut: reduction must be none, mean or sum, not {reduction!r}")
    inputs = {"self": x, "target": target, "reduction": reduction}
    return evaluate("aclnnMseLossOut", inputs, product=product, out_dtype=out_dtype)["out"]


def norm(
    x: Any, p: float = 2.0, dim: Dim = None, keepdim: bool = False, *, product: str | None = None, out_dtype: Any = None
) -> Array:
    """The entrywise p-norm. p is rounded to float32."""
    inputs = {"self": x, "pScalar": p, "dim": () if dim is None else dim, "keepdim": keepdim}
    return evaluate("aclnnNorm", inputs, product=product, out_dtype=out_dtype)["out"]


def var_mean(
    x: Any,
    dim: Dim = None,
    correction: int = 1,
    keepdim: bool = False,
    *,
    product: str | None = None,
    out_dtype: Any = None,
) -> tuple[Array, Array]:
    """(variance, mean)."""
    inputs = {"self": x, "dim": dim, "correction": correction, "keepdim": keepdim}
    outputs = evaluate("aclnnVarMean", inputs, product=product, out_dtype=out_dtype)
    return outputs["varOut"], outputs["meanOut"]


def rsqrt(x: Any, *, product: str | None = None, out_dtype: Any = None) -> Array:
    """1 / sqrt(x). Integers and bools give float32 by default."""
    return evaluate("aclnnRsqrt", {"self": x}, product=product, out_dtype=out_dtype)["out"]


def inplace_rsqrt(x: Array, *, product: str | None = None) -> Array:
    """Overwrite x with 1 / sqrt(x), and return it."""
    if x is not None and not (isinstance(x, np.ndarray) and x.flags.writeable):
        raise AclnnError("aclnnInplaceRsqrt: selfRef must be a writable NumPy array")
    check("aclnnInplaceRsqrt", {"selfRef": x}, product)
    # A piece at a time, so that no second copy is held; elements that share memory must all be read first.
    shared = Tensor("", x.shape, strides=tuple(map(abs, x.strides))).overlaps
    for _, index in cuts(x.shape, x.size if shared else 16 * TILE):
        x[index] = evaluate("aclnnInplaceRsqrt", {"selfRef": x[index]}, product=product)["selfRef"]
    return x


def batch_norm_stats(x: Any, eps: float = 1e-5, *, product: str | None = None) -> tuple[Array, Array]:
    """(mean, invstd) of each channel on axis 1, in float32."""
    outputs = evaluate("aclnnBatchNormStats", {"input": x, "eps": eps}, product=product)
    return outputs["mean"], outputs["invstd"]
