"""Comparisons of a tensor with a tensor or with a scalar."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import cast, widen
from refops.dtypes.scalars import promote_scalar, promote_scalar_by_category, promote_scalar_by_dtype
from refops.dtypes.table import FLOATS, Array, is_whole, limits, promote
from refops.numerics.behaviour import FLUSH
from refops.operators import Values, implements
from refops.operators.aten import as_given
from refops.operators.families import Elementwise, promoted_in_torch
from refops.ops.elementwise.scalar_operands import is_out_of_range
from refops.ops.layout.conversion import scalar_array
from refops.ops.logic.close_values import close_tensors, close_to_number, held_by
from refops.ops.logic.predicates import PredicatePlan, flushed, predicate_plan

Relation = Callable[[Any, Any], Any]  # of arrays, or of PyTorch's tensors


def _converted(values: Array, dtype: str) -> Array:
    values = cast(values, dtype)
    return widen(values) if dtype == "complex32" else values  # NumPy cannot compare in that type


def _compared_in(dtype: str, relation: Relation, x: Array, y: Array) -> Array:
    return relation(_converted(x, dtype), _converted(y, dtype))


def _compared_after_flush(dtype: str, relation: Relation, x: Array, y: Array) -> Array:
    return relation(flushed(_converted(x, dtype)), flushed(_converted(y, dtype)))


def _compared_after_saturation(dtype: str, relation: Relation, x: Array, y: Array) -> Array:
    most = limits(dtype).max
    return _compared_in(dtype, relation, widen(x).clip(-most, most), widen(y).clip(-most, most))


def _ways_to_compare(relation: Relation, dtype: str, other_dtypes: list[str | None]) -> dict[str, Relation]:
    ways: dict[str, Relation] = {FLUSH.name: partial(_compared_after_flush, dtype, relation)}
    for other in other_dtypes:
        if other and other != dtype:
            ways[f"promotion to {other}"] = partial(_compared_in, other, relation)
    return ways


class TensorComparison(Elementwise):
    rules = (
        "The inputs broadcast, and are compared in the dtype that they promote to. NaN is unequal to everything.",
        "On ascend-950 a 0-d input may instead promote as a scalar does.",
        "The output has the broadcast shape, and holds 1 or 0 in any listed dtype.",
    )
    relation: Relation

    def plan(self, call: Call, x: Tensor, y: Tensor) -> PredicatePlan:
        dtype, shape = call.promoted(x, y), call.broadcast(x, y)
        other_dtypes = []
        low, high = sorted((x, y), key=lambda tensor: tensor.rank)
        if call.product == "ascend-950" and low.rank == 0 < high.rank:
            other_dtypes.append(promote_scalar_by_dtype(high.dtype, low.dtype))
        ways = _ways_to_compare(self.relation, dtype, other_dtypes)
        if dtype == "float16" and x.dtype != y.dtype:  # an integer may lie past its range
            ways["saturation"] = partial(_compared_after_saturation, dtype, self.relation)
        return predicate_plan(partial(_compared_in, dtype, self.relation), [x, y], shape, ways)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, y: Tensor) -> dict[str, Array]:
        return close_tensors(rng, x, y)

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        return self.relation(*promoted_in_torch(torch, x, y))


class ScalarComparison(Elementwise):
    rules = (
        "Tensor and scalar are compared in one dtype. NaN is unequal to everything.",
        "On ascend-950 that is the tensor's dtype, unless the scalar is of a higher category.",
        "Before it, the vendor's code picks that dtype differently for each comparison. The reference follows the "
        "code, and the results of both documented rules of promotion are accepted too.",
        "The output has the input's shape, and holds 1 or 0 in any listed dtype.",
    )
    open_points = {"scalar-overflow": "A scalar past the range of the float in which it is compared is infinite."}
    attributes = {
        "other": Values(2, others=(0, -1, 2.5, 0.1, Scalar(0.3, "float64"), 2**24 + 1, 2**53 + 1, np.inf, np.nan))
    }
    relation: Relation

    def dtype_before_950(self, tensor: str, scalar: Scalar) -> str | None:
        raise NotImplementedError

    def plan(self, call: Call, x: Tensor, scalar: Scalar) -> PredicatePlan:
        if call.product == "ascend-950":
            dtype, documented = promote_scalar(x.dtype, scalar.dtype, call.product), []
        else:
            dtype = self.dtype_before_950(x.dtype, scalar)
            documented = [promote(x.dtype, scalar.dtype), promote_scalar_by_category(x.dtype, scalar.dtype)]
        call.require(dtype, x, f"is {x.dtype}, which does not promote with a scalar of {scalar.dtype}", "dtype")
        assert dtype
        call.mark_unspecified("scalar-overflow", not is_whole(dtype) and is_out_of_range(scalar, dtype))
        if is_whole(dtype) and not is_out_of_range(scalar, x.dtype):
            dtype = x.dtype  # a wider integer gives the same answers, only more slowly

        def with_scalar(compare: Relation) -> Callable[[Array], Array]:
            return lambda values: compare(values, scalar_array(scalar))

        ways = {cause: with_scalar(way) for cause, way in _ways_to_compare(self.relation, dtype, documented).items()}
        return predicate_plan(with_scalar(partial(_compared_in, dtype, self.relation)), [x], x.shape, ways)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, scalar: Scalar) -> dict[str, Array]:
        return close_to_number(rng, x, scalar_array(scalar))

    def in_torch(self, torch: Any, x: Any, scalar: Any) -> Any:
        return self.relation(x.reshape(-1), scalar).reshape(x.shape)  # PyTorch promotes a 0-d tensor as a scalar


class ScalarEquality(ScalarComparison):
    def dtype_before_950(self, tensor: str, scalar: Scalar) -> str | None:
        return promote_scalar_by_dtype(tensor, scalar.dtype)


class ScalarLowerBound(ScalarComparison):
    def dtype_before_950(self, tensor: str, scalar: Scalar) -> str | None:
        """As two tensors promote, but a float tensor keeps its dtype if that nearly holds a float64 scalar."""
        if tensor in FLOATS and scalar.dtype == "float64":
            rounded = float(held_by(tensor, scalar_array(scalar))[0])
            if abs(rounded - scalar.value) <= limits("float32").eps:
                return tensor
        return promote(tensor, scalar.dtype)


class ScalarUpperBound(ScalarComparison):
    def dtype_before_950(self, tensor: str, scalar: Scalar) -> str | None:
        if tensor in FLOATS:
            return tensor
        return promote(tensor, "float32" if scalar.dtype == "float64" else scalar.dtype)


@implements("aclnnEqTensor", "aclnnInplaceEqTensor")
class EqTensor(TensorComparison):
    """Whether each element equals that of another tensor."""

    chinese = "逐元素判断是否等于另一个张量的对应元素。"
    relation = staticmethod(operator.eq)
    aten = as_given("eq.Tensor")


@implements("aclnnEqScalar", "aclnnInplaceEqScalar")
class EqScalar(ScalarEquality):
    """Whether each element equals a scalar."""

    chinese = "逐元素判断是否等于一个标量。"
    relation = staticmethod(operator.eq)
    aten = as_given("eq.Scalar", "eq.Tensor")


@implements("aclnnNeTensor", "aclnnInplaceNeTensor")
class NeTensor(TensorComparison):
    """Whether each element differs from that of another tensor."""

    chinese = "逐元素判断是否不等于另一个张量的对应元素。"
    relation = staticmethod(operator.ne)
    aten = as_given("ne.Tensor")


@implements("aclnnNeScalar", "aclnnInplaceNeScalar")
class NeScalar(ScalarEquality):
    """Whether each element differs from a scalar."""

    chinese = "逐元素判断是否不等于一个标量。"
    relation = staticmethod(operator.ne)
    aten = as_given("ne.Scalar", "ne.Tensor")


@implements("aclnnGtTensor", "aclnnInplaceGtTensor")
class GtTensor(TensorComparison):
    """Whether each element is greater than that of another tensor."""

    chinese = "逐元素判断是否大于另一个张量的对应元素。"
    relation = staticmethod(operator.gt)
    aten = as_given("gt.Tensor")


@implements("aclnnGtScalar", "aclnnInplaceGtScalar")
class GtScalar(ScalarLowerBound):
    """Whether each element is greater than a scalar."""

    chinese = "逐元素判断是否大于一个标量。"
    relation = staticmethod(operator.gt)
    aten = as_given("gt.Scalar", "gt.Tensor")


@implements("aclnnGeTensor", "aclnnInplaceGeTensor")
class GeTensor(TensorComparison):
    """Whether each element is at least that of another tensor."""

    chinese = "逐元素判断是否大于或等于另一个张量的对应元素。"
    relation = staticmethod(operator.ge)
    aten = as_given("ge.Tensor")


@implements("aclnnGeScalar", "aclnnInplaceGeScalar")
class GeScalar(ScalarLowerBound):
    """Whether each element is at least a scalar."""

    chinese = "逐元素判断是否大于或等于一个标量。"
    relation = staticmethod(operator.ge)
    aten = as_given("ge.Scalar", "ge.Tensor")


@implements("aclnnLtTensor", "aclnnInplaceLtTensor")
class LtTensor(TensorComparison):
    """Whether each element is less than that of another tensor."""

    chinese = "逐元素判断是否小于另一个张量的对应元素。"
    relation = staticmethod(operator.lt)
    aten = as_given("lt.Tensor")


@implements("aclnnLtScalar", "aclnnInplaceLtScalar")
class LtScalar(ScalarUpperBound):
    """Whether each element is less than a scalar."""

    chinese = "逐元素判断是否小于一个标量。"
    relation = staticmethod(operator.lt)
    aten = as_given("lt.Scalar", "lt.Tensor")


@implements("aclnnLeTensor", "aclnnInplaceLeTensor")
class LeTensor(TensorComparison):
    """Whether each element is at most that of another tensor."""

    chinese = "逐元素判断是否小于或等于另一个张量的对应元素。"
    relation = staticmethod(operator.le)
    aten = as_given("le.Tensor")


@implements("aclnnLeScalar", "aclnnInplaceLeScalar")
class LeScalar(ScalarUpperBound):
    """Whether each element is at most a scalar."""

    chinese = "逐元素判断是否小于或等于一个标量。"
    relation = staticmethod(operator.le)
    aten = as_given("le.Scalar", "le.Tensor")
