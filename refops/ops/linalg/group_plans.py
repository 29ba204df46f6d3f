"""The plan for one product of a grouped matmul, with the data that it takes."""

from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import widen
from refops.dtypes.table import Array, name_of
from refops.numerics.formula import Number
from refops.ops.linalg.grouping import Product
from refops.ops.quant.antiquantisation import INT4_REMAINDER, INT8_REMAINDER, Digits, Weights
from refops.ops.quant.matrices import FOUR_BITS
from refops.ops.quant.packed_scales import PACKED, add_requantisation, add_scales
from refops.plans.bilinear import BilinearPlan
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, Plan
from refops.plans.quantised import QuantisedPlan
from refops.plans.quantisers import Quantiser
from refops.plans.rows import RowPlan
from refops.plans.staged import Stages


def _described(**arrays: Array | None) -> tuple[list[Any], Data]:
    """A tensor or None for each, and the contents of the tensors."""
    data = {name: array for name, array in arrays.items() if array is not None}
    tensors = {name: Tensor(name_of(array.dtype), array.shape, name=name) for name, array in data.items()}
    return list(map(tensors.get, arrays)), data


def of_floats(product: Product, bias: Array | None, dtype: str) -> tuple[Plan, Data]:
    (x, weight, addend), data = _described(x=product.x, weight=product.weight, bias=bias)
    outputs = [((*x.shape[:-1], weight.shape[1]), dtype)]
    return BilinearPlan(np.matmul, [x, weight], x.shape[-1], dtype, outputs, addend=addend), data


def of_quantised_weights(product: Product, bias: Any, scales: Any, offsets: Any, in_digits: bool) -> tuple[Plan, Data]:
    """As in aclnnWeightQuantBatchMatmulV2. The scales have one axis, or a row for each group along k."""
    tensors, data = _described(x=product.x, weight=product.weight, scale=scales, offset=offsets, bias=bias)
    x, weight, scale, offset, addend = tensors
    (m, k), n, stages = x.shape, scale.shape[-1], Stages()
    group = k // scale.shape[0] if scale.rank == 2 else 0
    (weights,) = stages.add(Weights([weight, scale, offset], group, x.dtype, [((k, n), x.dtype)]))
    if in_digits:
        remainder = INT4_REMAINDER if weight.dtype in FOUR_BITS else INT8_REMAINDER
        (x,) = stages.add(Digits([x], remainder, x.dtype, [(x.shape, x.dtype)]))
    terms = k + 1  # the scale may follow the sum
    (y,) = stages.add(BilinearPlan(np.matmul, [x, weights], terms, x.dtype, [((m, n), x.dtype)], addend=addend))
    return QuantisedPlan(stages.stages, [y]), data


def _scaled(sums: Number, scale: Number, row_scale: Number | None, bias: Number | None) -> Number:
    scaled = sums * scale if row_scale is None else sums * scale * row_scale
    return scaled if bias is None else scaled + bias


def of_integers(product: Product, bias: Any, scales: Any, row_scales: Any, dtype: str) -> tuple[Plan, Data]:
    exact = widen(product.x) @ widen(product.weight)
    if bias is not None and bias.dtype.kind == "i":
        exact, bias = exact + bias, None
    if row_scales is not None:
        row_scales = row_scales[product.first_row :][: len(exact), np.newaxis]
    tensors, data = _described(sums=exact.astype(np.int64).astype(np.int32), scale=scales, rows=row_scales, bias=bias)
    sums, scale, row_scale, addend = tensors
    outputs, stages = [(sums.shape, dtype)], Stages()
    if dtype == "int32":
        return ExactPlan(np.asarray, [sums], outputs), data
    if scale.dtype not in PACKED:
        return RowPlan(_scaled, tensors, (), "float32", outputs), data
    if dtype == "int8":
        y = add_requantisation(stages, sums, scale, None)
        return QuantisedPlan(stages.stages, [y], quantisers={0: Quantiser(dtype)}), data
    (y,) = stages.add(RowPlan(_scaled, [sums, add_scales(stages, scale), row_scale, addend], (), "float32", outputs))
    return QuantisedPlan(stages.stages, [y]), data
