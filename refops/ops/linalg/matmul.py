"""Products of matrices and vectors."""

import itertools
from collections.abc import Iterator
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.calls.fractal import NZ, is_fractal, is_transposed
from refops.dtypes.table import HALVES, Array, is_whole, limits
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.operators.samples import laid_out
from refops.ops.linalg.cube import (
    ALLOW_LOWER_PRECISION,
    KEEP_DTYPE,
    TILES,
    USE_FLOAT16,
    USE_HF32,
    CubeOperator,
    around_tile,
    cube_precision,
    is_affordable,
    product_shape,
    promoted_in_torch,
    summed_axes,
    widens,
)
from refops.plans.bilinear import BilinearPlan
from refops.plans.exact import ExactPlan
from refops.plans.plan import Plan
from refops.plans.rows import RowPlan

PICKED = 8  # terms, on average


def _product(call: Call, x: Tensor, y: Tensor, dtype: str, precision: str | None) -> BilinearPlan:
    outputs = [(product_shape(call, x, y), call.promoted(x, y))]
    return BilinearPlan(np.matmul, [x, y], x.shape[-1], dtype, outputs, precision, summed_axes(x, y))


def _broadcast_batches(axes: int) -> Iterator[tuple[str, Shape, Shape]]:
    """Every way to give each batch axis to both operands, to the left one alone or to the right one alone."""
    for owners in itertools.product(("both", "left", "right"), repeat=axes):
        left = tuple(1 if owner == "right" else extent for extent, owner in enumerate(owners, 2))
        right = tuple(1 if owner == "left" else extent for extent, owner in enumerate(owners, 2))
        yield "-".join(owners), left, right


@implements("aclnnMatmul")
class Matmul(CubeOperator):
    """The matrix product over the last two axes; the others broadcast."""

    chinese = "对最后两个轴做矩阵乘，其余轴广播。"
    rules = (
        "A vector counts as one row on the left and one column on the right, and the output lacks that axis.",
        "The dtypes promote; before ascend-950, bfloat16 does not go with float16.",
        "cubeMathType lets a device narrow float32 operands to HF32 or float16. The reference never does.",
    )
    size_values = {"tile": TILES, "batch_axes": (2,)}
    open_points = {"fractals": "The page has only ND. The code takes a weight in fractals, but may cast it as it lies."}

    def plan(self, call: Call, x: Tensor, y: Tensor, mode: int) -> BilinearPlan:
        product_shape(call, x, y)
        promoted = call.promoted(x, y)
        if call.product not in (None, "ascend-950"):
            # The page rules out bfloat16 with float32 too, but the code casts it up, and ggml relies on that.
            call.require({x.dtype, y.dtype} != set(HALVES), y, f"cannot be {y.dtype} if {x.name} is {x.dtype}", "limit")
        call.mark_unspecified("fractals", is_fractal(y))
        if x.rank == y.rank == 1:
            return _product(call, x, y, promoted, None)
        return _product(call, x, y, *cube_precision(call, promoted, mode))

    def samples(self, m: int = 17, n: int = 9, k: int = 37, tile: int = 0, batch_axes: int = 0) -> Iterator[Sample]:
        if tile:
            yield from (Sample(name, self=x, mat2=y) for name, x, y in around_tile(tile))
        elif batch_axes:
            for name, left, right in _broadcast_batches(batch_axes):
                yield Sample(name, self=(*left, m, k), mat2=(*right, k, n))
        elif is_affordable(m, n, k):
            yield Sample("matrices", self=(m, k), mat2=(k, n))
            yield Sample("batches", self=(2, m, k), mat2=(2, k, n))
            yield Sample("shared-weight", self=(3, m, k), mat2=laid_out((k, n), transposed=True))
            yield Sample("broadcast", self=(2, 1, 1, 2, m, k), mat2=(3, 1, 1, k, n))
            yield Sample("row", self=(k,), mat2=(k, n))
            yield Sample("column", self=(m, k), mat2=(k,))
            yield Sample("vectors", self=(k,), mat2=(k,))
            # As ggml scores float32 queries, of which three heads share each one of a float16 cache.
            queries = Tensor("float32", (1, 2, 3, m, k), strides=(6 * m * k, 3 * k, k, 6 * k, 1))
            keys = Tensor("float16", (1, 2, 1, k, n), strides=(2 * n * k, k, k, 1, 2 * k))
            yield Sample("shared-heads", self=queries, mat2=keys, cubeMathType=ALLOW_LOWER_PRECISION)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-depth", self=(3, 4), mat2=(5, 2))
        yield Sample("other-batch", self=(2, 3, 4), mat2=(3, 4, 2))

    def in_torch(self, torch: Any, x: Any, y: Any, mode: int, *, out: Tensor) -> Any:
        return torch.matmul(*promoted_in_torch(torch, x, y, out))


@implements("aclnnMm")
class Mm(CubeOperator):
    """The product of two matrices."""

    chinese = "两个矩阵相乘。"
    rules = (
        "The dtypes promote to that of out. On ascend-950, operands of one 16-bit dtype may give float32 sums instead.",
        "cubeMathType lets a device narrow float32 operands to HF32 or float16. The reference never does.",
        "mat2 may be a transposed float16 matrix in FRACTAL_NZ, as in ggml, if the product is one of float16.",
    )
    open_points = {
        "other-fractals": "The page has only ND. The code takes any fractals, but may cast them as they lie."
    }
    aten = {"mm": lambda *arguments: (*arguments, KEEP_DTYPE)}

    def plan(self, call: Call, x: Tensor, y: Tensor, mode: int) -> BilinearPlan:
        product_shape(call, x, y)
        promoted = call.promoted(x, y)
        dtype, precision = cube_precision(call, promoted, mode)
        if is_fractal(y):
            as_in_ggml = y.dtype == dtype == "float16" and is_transposed(y) and min(y.shape) > 1
            call.mark_unspecified("other-fractals", not as_in_ggml or x.dtype == "bfloat16")
        if widens(call, x, y) and call.product in (None, "ascend-950"):
            return _product(call, x, y, "float32", None)
        call.require_out_dtype(promoted, ", to which the operands promote")
        return _product(call, x, y, dtype, precision)

    def samples(self, m: int = 17, n: int = 9, k: int = 37, tile: int = 0) -> Iterator[Sample]:
        if tile:
            yield from (Sample(name, self=x, mat2=y) for name, x, y in around_tile(tile))
        elif is_affordable(m, n, k):
            yield Sample("matrices", self=(m, k), mat2=(k, n))
            yield Sample("linear", self=(m, k), mat2=laid_out((k, n), transposed=True))
            yield Sample("gradient", self=laid_out((m, k), transposed=True), mat2=(k, n))
            # As ggml calls it: float32 activations, and the weights as they are stored.
            yield Sample("half-weight", self=(m, k), mat2=laid_out((k, n), transposed=True, dtype="float16"))
            fractals = laid_out((k, n), NZ, transposed=True, dtype="float16")
            yield Sample("fractal-weight", self=Tensor("float32", (m, k)), mat2=fractals, cubeMathType=USE_FLOAT16)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-depth", self=(3, 4), mat2=(5, 2))

    def in_torch(self, torch: Any, x: Any, y: Any, mode: int, *, out: Tensor) -> Any:
        return torch.mm(*promoted_in_torch(torch, x, y, out))


@implements("aclnnBatchMatMul")
class BatchMatMul(CubeOperator):
    """The products of two batches of matrices; a batch of one is repeated."""

    chinese = "两批矩阵逐个相乘，batch 为 1 的一方广播。"
    rules = (
        "The dtypes promote. On ascend-950, operands of one 16-bit dtype give float32 sums in a float32 output.",
        "cubeMathType is 0 to 3, and lets a device narrow float32 operands to HF32 or float16.",
    )
    aten = {"bmm": lambda *arguments: (*arguments, KEEP_DTYPE)}

    def plan(self, call: Call, x: Tensor, y: Tensor, mode: int) -> BilinearPlan:
        product_shape(call, x, y)
        call.require(mode <= USE_HF32, "cubeMathType", f"must be 0 to 3, not {mode}", "limit")
        dtype, precision = cube_precision(call, call.promoted(x, y), mode, lenient=True)
        if widens(call, x, y) and call.product == "ascend-950":
            dtype = "float32"
        return _product(call, x, y, dtype, precision)

    def samples(self, m: int = 17, n: int = 9, k: int = 37, batch: int = 2, tile: int = 0) -> Iterator[Sample]:
        if tile:
            yield from (Sample(name, self=x, mat2=y) for name, x, y in around_tile(tile, (2,) if tile < 256 else (1,)))
        elif is_affordable(m, batch * n, k):
            yield Sample("batches", self=(batch, m, k), mat2=(batch, k, n))
            yield Sample("scores", self=(batch, m, k), mat2=laid_out((batch, k, n), transposed=True))
            yield Sample("shared-left", self=(1, m, k), mat2=(batch, k, n))
            yield Sample("shared-right", self=(batch, m, k), mat2=(1, k, n))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-depth", self=(2, 3, 4), mat2=(2, 5, 2))
        yield Sample("other-batch", self=(2, 3, 4), mat2=(3, 4, 2))

    def in_torch(self, torch: Any, x: Any, y: Any, mode: int, *, out: Tensor) -> Any:
        x, y = promoted_in_torch(torch, x, y, out)
        return torch.bmm(x.expand(out.shape[0], -1, -1), y.expand(out.shape[0], -1, -1))


@implements("aclnnMv")
class Mv(Operator):
    """The product of a matrix and a vector."""

    chinese = "矩阵与向量相乘。"
    rules = (
        "All three tensors have one dtype.",
        "cubeMathType is 0 to 3, and lets a device narrow float32 operands to HF32 or float16.",
    )
    attributes = {"cubeMathType": Values(0, 1, others=(2, 3, 4))}
    shares = {"length": 2}
    reduces = True
    takes_masks = False
    model_sizes = [{"m": 512, "k": 4096}]
    aten = {"mv": lambda *arguments: (*arguments, KEEP_DTYPE)}

    def plan(self, call: Call, x: Tensor, vector: Tensor, mode: int) -> BilinearPlan:
        product_shape(call, x, vector)
        call.require_out_dtype(vector.dtype, f", as {vector.name} is")
        call.require(mode <= USE_HF32, "cubeMathType", f"must be 0 to 3, not {mode}", "limit")
        return _product(call, x, vector, *cube_precision(call, x.dtype, mode))

    def samples(self, m: int = 17, k: int = 37) -> Iterator[Sample]:
        yield Sample("matrix", self=(m, k), vec=(k,))
        yield Sample("transposed", self=laid_out((m, k), transposed=True), vec=(k,))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-depth", self=(3, 4), vec=(3,))

    def in_torch(self, torch: Any, x: Any, vector: Any, mode: int) -> Any:
        return torch.mv(x, vector)


def _wrapping_dot(x: Array, y: Array) -> Array:
    return np.dot(x.astype(np.int64), y.astype(np.int64))


def _wide_dot(x: Array, y: Array) -> Array:
    """A float, which the cast to the output clamps."""
    return np.asarray(np.dot(x.astype(object), y.astype(object)), np.float64)


@implements("aclnnDot")
class Dot(Operator):
    """The inner product of two vectors."""

    chinese = "两个向量的点积。"
    rules = ("The vectors have one length.", "A sum of integers that leaves its dtype wraps, or may be clamped.")
    reduces = True
    takes_masks = False
    aten = as_given("dot")

    def plan(self, call: Call, x: Tensor, y: Tensor) -> Plan:
        call.require_shape(y, x.shape)
        axes, outputs = tuple(range(x.rank)), [((), x.dtype)]
        if is_whole(x.dtype):
            return ExactPlan(_wrapping_dot, [x, y], outputs, {"clamping": _wide_dot}, axes=axes)
        return RowPlan(lambda x, y: (x * y).sum(), [x, y], axes, x.dtype, outputs, empty=[0])

    def make_inputs(self, rng: np.random.Generator, x: Tensor, y: Tensor) -> dict[str, Array]:
        """Large integers show in a sum that does not overflow only if the other vector picks a few of them."""
        if not is_whole(y.dtype) or rng.random() < 0.5:
            return {}
        picks = rng.random(y.shape) * y.size < PICKED
        return {y.name: picks * rng.choice([1, -1 if limits(y.dtype).lowest else 2], y.shape)}

    def samples(self, n: int = 37) -> Iterator[Sample]:
        yield Sample("vectors", self=(n,), tensor=(n,))

    def in_torch(self, torch: Any, x: Any, y: Any) -> Any:
        return torch.dot(x, y)
