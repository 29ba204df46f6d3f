"""The references as Python functions."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

import specs
from refops.calls.arguments import REDUCTIONS, Tensor, flatten_lists, gather_lists, read_args, read_dtype
from refops.calls.call import AclnnError
from refops.calls.review import review
from refops.calls.spec_only import NotCheckedWarning, check_by_spec, open_questions
from refops.calls.torch_tensors import is_torch_tensor, overwrite, to_array
from refops.dtypes.table import Array, can_hold, name_of, numpy_dtype
from refops.numerics.tiling import cuts
from refops.operators.registry import operator, operators
from refops.plans.reference import reference
from specs.documents import at, sequence
from specs.errors import InputError
from specs.model import Spec
from specs.products import product_name

Dim = int | Sequence[int] | None
IN_PLACE_PIECE = 2**21  # elements


def spec_with_reference(api: str, product: str | None) -> Spec:
    spec = specs.lookup(api, product)
    operator(spec.name)  # refuses an API without one
    return spec


def with_arrays(spec: Spec, values: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments, with each tensor as an array, and each tensor list as a list of arrays."""
    if not isinstance(values, Mapping):
        raise InputError(f"{spec.name}: expected a dict by parameter name, found {type(values).__name__}")
    converted = dict(values)
    for name, value in values.items():
        parameter = spec.parameter(name)
        if value is None or not parameter.is_tensor:
            continue
        with at(name):
            if parameter.ctype == "aclTensorList*":
                converted[name] = [_as_held(member) for member in sequence(value)]
            else:
                converted[name] = _as_held(value)
    return converted


def _as_held(value: Any) -> Array:
    """In the host's byte order, and in our own form of a dtype that another package defines, such as hifloat8."""
    array = to_array(value) if is_torch_tensor(value) else np.asarray(value)
    if not array.dtype.isnative:
        array = array.astype(array.dtype.newbyteorder("="))
    name = name_of(array.dtype)
    return array.view(numpy_dtype(name)) if can_hold(name) else array


def check(api: str, args: Mapping[str, Any], product: str | None = None) -> None:
    """Raise AclnnError if phase 1 must refuse the call, by the page or by an erratum.

    A tensor is an array, or a dict with `dtype` and `shape`. A tensor list is a list of those.
    An API without a reference is checked against its spec alone. A NotCheckedWarning says what could not be checked.
    """
    product = product_name(product) if product else None
    spec = specs.lookup(api, product)
    reviewed = None
    if spec.name in operators():
        reviewed = review(spec, product, read_args(spec, args, product, outputs=False))
    if reviewed and not reviewed.not_modelled:
        reviewed.accepted()
        unchecked = list(open_questions(spec, product, reviewed.args))
    else:
        unchecked = check_by_spec(spec, product, args)
    if unchecked:
        warnings.warn(NotCheckedWarning(spec.name, unchecked), stacklevel=2)


def evaluate(
    api: str, inputs: Mapping[str, Any], *, product: str | None = None, out_dtype: Any = None
) -> dict[str, Any]:
    """The outputs of any API with a reference, by C parameter name. No input is changed.

    A tensor is an array, and a tensor list a list of arrays.
    `out_dtype` is one dtype for all outputs, or a dict by name.
    """
    product = product_name(product) if product else None
    spec = spec_with_reference(api, product)
    inputs = with_arrays(spec, inputs)
    if not isinstance(out_dtype, Mapping):
        out_dtype = {parameter.name: out_dtype for parameter in spec.outputs}
    dtypes = {spec.parameter(name).name: read_dtype(dtype) for name, dtype in out_dtype.items() if dtype is not None}
    verdict = review(spec, product, read_args(spec, inputs, product, outputs=False), dtypes)
    outputs = reference(spec, verdict.args, verdict.accepted(), flatten_lists(spec, inputs))
    return gather_lists(verdict.args, spec.outputs, outputs)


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


def inplace_rsqrt(x: Any, *, product: str | None = None) -> Any:
    """Overwrite x with 1 / sqrt(x), and return it."""
    if is_torch_tensor(x):
        overwrite(x, inplace_rsqrt(to_array(x).copy(), product=product))
        return x
    if x is None:
        raise AclnnError("aclnnInplaceRsqrt: selfRef is a null pointer", "null", parameter="selfRef")
    if not (isinstance(x, np.ndarray) and x.flags.writeable):
        raise AclnnError("aclnnInplaceRsqrt: selfRef must be a writable NumPy array or a torch tensor")
    check("aclnnInplaceRsqrt", {"selfRef": x}, product)
    # A piece at a time, so that no second copy is held; elements that share memory must all be read first.
    shared = Tensor("", x.shape, strides=tuple(map(abs, x.strides))).overlaps
    for _, index in cuts(x.shape, x.size if shared else IN_PLACE_PIECE):
        x[index] = evaluate("aclnnInplaceRsqrt", {"selfRef": x[index]}, product=product)["selfRef"]
    return x


def batch_norm_stats(x: Any, eps: float = 1e-5, *, product: str | None = None) -> tuple[Array, Array]:
    """(mean, invstd) of each channel on axis 1, in float32."""
    outputs = evaluate("aclnnBatchNormStats", {"input": x, "eps": eps}, product=product)
    return outputs["mean"], outputs["invstd"]
