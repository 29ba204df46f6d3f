"""Matrix products with an addend: beta * self + alpha * (x @ y)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from refops.calls.arguments import Scalar, Tensor
from refops.calls.call import Call
from refops.dtypes.table import HALVES, Array
from refops.operators import Sample, Values, implements
from refops.operators.samples import laid_out
from refops.ops.linalg.cube import (
    A2_AND_A3,
    KEEP_DTYPE,
    USE_FLOAT32_ADD,
    WITHOUT_FLOAT32_UNITS,
    CubeOperator,
    around_tile,
    cube_precision,
    is_affordable,
    product_shape,
    summed_axes,
    widens,
)
from refops.plans.bilinear import BilinearPlan


def _zeros(x: Array, y: Array) -> Array:
    return np.zeros((len(x), y.shape[1]))


class ScaledProduct(CubeOperator):
    attributes = {
        # Both at 1 is a linear layer, whose bias goes into the matrix unit.
        "beta": Values(1, 0.5, 1, others=(0, -3, 0.3), rotating=3),
        "alpha": Values(1, 2, 1, others=(0, -1, 0.3), rotating=3),
        **CubeOperator.attributes,
    }
    shares = {**CubeOperator.shares, "attribute": 4, "dtype": 3}
    ignores_other_modes = False

    def in_float32(self, call: Call, addend: Tensor, x: Tensor, y: Tensor, mode: int) -> bool:
        """Whether the page promises that no step of a call on 16 bits is rounded."""
        return mode == USE_FLOAT32_ADD and call.product in A2_AND_A3 and addend.dtype == x.dtype == y.dtype

    def scaled_product(
        self, call: Call, addend: Tensor, x: Tensor, y: Tensor, beta: Scalar, alpha: Scalar, mode: int
    ) -> BilinearPlan:
        shape = product_shape(call, x, y)
        fits = addend.rank <= len(shape) and call.broadcast(addend, x.reshaped(shape)) == shape
        call.require(fits, addend, f"must broadcast to the product's shape {list(shape)}", "shape")
        old = call.product in WITHOUT_FLOAT32_UNITS
        call.require(not (old and mode == USE_FLOAT32_ADD), "cubeMathType", "cannot be 4 here", "limit")
        dtype, precision = cube_precision(call, call.promoted(x, y), mode, lenient=self.ignores_other_modes)
        promoted = call.promoted(addend, x, y)
        if precision == "float16" and call.out_dtype(promoted) != "float32":
            dtype, precision = "float16", None
        in_one_kernel = x.dtype in HALVES and alpha.value != 0 and self.in_float32(call, addend, x, y, mode)
        return BilinearPlan(
            np.matmul,
            [x, y],
            x.shape[-1],
            "float32" if in_one_kernel and x.size else dtype,
            [(shape, promoted)],
            precision,
            summed_axes(x, y),
            addend=addend if beta.value else None,
            alpha=float(alpha.value.real),
            beta=float(beta.value.real),
            stores_steps=not (in_one_kernel and x.size),
        )

    def promoted_in_torch(self, torch: Any, tensors: list[Any], out: Tensor) -> list[Any]:
        dtype = getattr(torch, out.dtype)
        for tensor in tensors:
            dtype = torch.promote_types(dtype, tensor.dtype)
        return [tensor.to(dtype) for tensor in tensors]


@implements("aclnnAddmm", "aclnnInplaceAddmm")
class Addmm(ScaledProduct):
    """beta * self + alpha * (mat1 @ mat2)."""

    chinese = "计算 beta * self + alpha * (mat1 @ mat2)。"
    rules = (
        "self broadcasts to the product's shape. With beta 0 it is ignored, and with alpha 0 the product is.",
        "out has the dtype to which self and mat2 promote, unless the page has the call computed in float32.",
        "cubeMathType lets a device narrow float32 operands; 4 keeps the steps of a call on 16 bits in float32.",
    )
    patterned = ("mat1",)
    aten = {"addmm": lambda *arguments: (*arguments, KEEP_DTYPE)}

    def in_float32(self, call: Call, addend: Tensor, x: Tensor, y: Tensor, mode: int) -> bool:
        if call.product not in (None, "ascend-950"):
            return super().in_float32(call, addend, x, y, mode)
        is_whole_matrix = addend.shape == product_shape(call, x, y)
        return widens(call, x, y) or (mode == USE_FLOAT32_ADD and x.dtype == y.dtype and is_whole_matrix)

    def plan(
        self, call: Call, addend: Tensor, x: Tensor, y: Tensor, beta: Scalar, alpha: Scalar, mode: int
    ) -> BilinearPlan:
        plan = self.scaled_product(call, addend, x, y, beta, alpha, mode)
        if call.spec.outputs[0].role == "output":
            dtype = call.promoted(addend, y)
            if not (x.dtype in HALVES and self.in_float32(call, addend, x, y, mode)):
                call.require_out_dtype(dtype, f", to which {addend.name} and {y.name} promote")
            plan = replace(plan, outputs=[(plan.outputs[0][0], dtype)])
        return plan if alpha.value else replace(plan, function=_zeros)

    def samples(self, m: int = 17, n: int = 9, k: int = 37, tile: int = 0) -> Iterator[Sample]:
        if tile:
            for name, x, y in around_tile(tile):
                yield Sample(name, self=(x.shape[0], y.shape[1]), mat1=x, mat2=y)
        elif is_affordable(m, n, k):
            yield Sample("matrices", self=(m, n), mat1=(m, k), mat2=(k, n))
            yield Sample("linear", self=(n,), mat1=(m, k), mat2=laid_out((k, n), transposed=True))
            yield Sample("row", self=(1, n), mat1=(m, k), mat2=(k, n))
            yield Sample("column", self=(m, 1), mat1=laid_out((m, k), transposed=True), mat2=(k, n))
            yield Sample("no-addend", self=(m, n), mat1=(m, k), mat2=(k, n), beta=0)
            yield Sample("float32-add", self=(m, n), mat1=(m, k), mat2=(k, n), cubeMathType=USE_FLOAT32_ADD)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-depth", self=(3, 2), mat1=(3, 4), mat2=(5, 2))
        yield Sample("other-addend", self=(2, 3), mat1=(3, 4), mat2=(4, 2))

    def in_torch(self, torch: Any, addend: Any, x: Any, y: Any, beta: Any, alpha: Any, _: int, *, out: Tensor) -> Any:
        return torch.addmm(*self.promoted_in_torch(torch, [addend, x, y], out), beta=beta, alpha=alpha)


@implements("aclnnBaddbmm", "aclnnInplaceBaddbmm")
class Baddbmm(ScaledProduct):
    """beta * self + alpha * (batch1 @ batch2), for batches of matrices."""

    chinese = "对成批的矩阵计算 beta * self + alpha * (batch1 @ batch2)。"
    rules = (
        "self broadcasts to the product's shape, and is empty only if that is. With beta 0 it is ignored.",
        "A batch of one is repeated, but not in place.",
        "On atlas-a2 and atlas-a3, bfloat16 is multiplied only with itself.",
        "cubeMathType lets a device narrow float32 operands; 4 keeps the steps of a call on 16 bits in float32.",
    )
    patterned = ("batch1",)
    ignores_other_modes = True
    aten = {"baddbmm": lambda *arguments: (*arguments, KEEP_DTYPE)}

    def plan(
        self, call: Call, addend: Tensor, x: Tensor, y: Tensor, beta: Scalar, alpha: Scalar, mode: int
    ) -> BilinearPlan:
        plan = self.scaled_product(call, addend, x, y, beta, alpha, mode)
        is_empty = 0 in plan.outputs[0][0]
        call.require(is_empty == (not addend.size), addend, "must be empty just if the product is", "limit")
        if call.spec.outputs[0].role == "inout":
            call.require(x.shape[0] == y.shape[0], y, f"must hold as many matrices as {x.name}", "limit")
        if call.product in A2_AND_A3 and "bfloat16" in (x.dtype, y.dtype):
            call.require(x.dtype == y.dtype, y, f"cannot be {y.dtype} if {x.name} is {x.dtype}", "limit")
        return replace(plan, outputs=[(plan.outputs[0][0], addend.dtype)])

    def samples(self, m: int = 17, n: int = 9, k: int = 37, batch: int = 2, tile: int = 0) -> Iterator[Sample]:
        if tile:
            for name, x, y in around_tile(tile, (2,) if tile < 256 else (1,)):
                yield Sample(name, self=(*x.shape[:2], y.shape[2]), batch1=x, batch2=y)
        elif is_affordable(m, batch * n, k):
            left, right = (batch, m, k), (batch, k, n)
            yield Sample("batches", self=(batch, m, n), batch1=left, batch2=right)
            yield Sample("scores", self=(batch, 1, n), batch1=left, batch2=laid_out(right, transposed=True))
            yield Sample("shared-addend", self=(m, n), batch1=left, batch2=right)
            yield Sample("shared-right", self=(batch, m, n), batch1=left, batch2=(1, k, n))
            yield Sample("no-addend", self=(batch, m, n), batch1=left, batch2=right, beta=0)
            yield Sample("float32-add", self=(batch, m, n), batch1=left, batch2=right, cubeMathType=USE_FLOAT32_ADD)

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("other-depth", self=(2, 3, 2), batch1=(2, 3, 4), batch2=(2, 5, 2))
        yield Sample("other-batch", self=(2, 3, 2), batch1=(2, 3, 4), batch2=(3, 4, 2))
        yield Sample("larger-addend", self=(2, 3, 5), batch1=(1, 1, 4), batch2=(1, 4, 1))

    def in_torch(self, torch: Any, addend: Any, x: Any, y: Any, beta: Any, alpha: Any, _: int, *, out: Tensor) -> Any:
        addend, x, y = self.promoted_in_torch(torch, [addend, x, y], out)
        x, y = x.expand(out.shape[0], -1, -1), y.expand(out.shape[0], -1, -1)
        return torch.baddbmm(addend, x, y, beta=beta, alpha=alpha)
