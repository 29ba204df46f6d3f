"""What the operators on the matrix unit share: cubeMathType, and the shapes at which its tiles end."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import HALVES
from refops.operators import Operator, Values
from refops.operators.samples import laid_out

KEEP_DTYPE, ALLOW_LOWER_PRECISION, USE_FLOAT16, USE_HF32, USE_FLOAT32_ADD = range(5)
WITHOUT_FLOAT32_UNITS = ("atlas-training", "atlas-inference")
A2_AND_A3 = ("atlas-a2", "atlas-a3")
TILES = (16, 128, 256)  # a fractal, and the sides of the blocks that a core takes at once
MAX_PRODUCTS, MAX_WEIGHTS = 2**26, 2**21  # of one sample
_SIDES = ("below", "at", "past")


def cube_precision(call: Call, promoted: str, mode: int, *, lenient: bool = False) -> tuple[str, str | None]:
    """What cubeMathType makes of a dtype: the dtype of the kernel's result, and the precision of its operands.

    `lenient`: whether the page has a mode for float32 ignored for 16 bits, rather than refused.
    """
    old = call.product in WITHOUT_FLOAT32_UNITS
    call.require(KEEP_DTYPE <= mode <= USE_FLOAT32_ADD, "cubeMathType", f"must be 0 to 4, not {mode}", "limit")
    refused = {
        KEEP_DTYPE: old and promoted == "float32",
        USE_FLOAT16: promoted == "bfloat16" and not lenient,
        USE_HF32: old or (promoted != "float32" and not lenient),
        USE_FLOAT32_ADD: old and promoted == "float32",
    }
    call.require(not refused.get(mode), "cubeMathType", f"cannot be {mode} for {promoted} here", "limit")
    if promoted != "float32" or mode in (KEEP_DTYPE, USE_FLOAT32_ADD):
        return promoted, None
    if mode == USE_FLOAT16:
        return "float16", None
    return "float32", "float16" if old else "hf32"


def widens(call: Call, x: Tensor, y: Tensor) -> bool:
    """Whether operands of one 16-bit dtype have a float32 output."""
    return x.dtype == y.dtype and x.dtype in HALVES and call.out_dtype(x.dtype) == "float32"


def product_shape(call: Call, x: Tensor, y: Tensor) -> Shape:
    """A vector counts as one row on the left and one column on the right, and the product lacks that axis."""
    for tensor in (x, y):
        call.require(tensor.rank, tensor, "needs an axis", "rank")
    summed_axis, depth = max(0, y.rank - 2), x.shape[-1]
    call.require(y.shape[summed_axis] == depth, y, f"must have {depth} rows, as {x.name} has columns", "shape")
    batch = call.broadcast(x.reshaped(x.shape[:-2]), y.reshaped(y.shape[:-2]))
    return batch + x.shape[-2:-1] + y.shape[summed_axis + 1 :]


def summed_axes(x: Tensor, y: Tensor) -> dict[str, Shape]:
    return {x.name: (x.rank - 1,), y.name: (max(0, y.rank - 2),)}


def promoted_in_torch(torch: Any, x: Any, y: Any, out: Tensor) -> tuple[Any, Any]:
    """In the dtype that PyTorch must compute in, to write its float32 sums if the output has room for them."""
    dtype = torch.promote_types(x.dtype, y.dtype)
    if out.dtype == "float32":
        dtype = torch.promote_types(dtype, torch.float32)
    return x.to(dtype), y.to(dtype)


class Operands(NamedTuple):
    name: str
    x: Tensor
    y: Tensor


def around_tile(tile: int, batch: Shape = ()) -> Iterator[Operands]:
    """M, N and K one below, at and one past a tile's end: each pair of those once, with the transpositions in turn."""
    for turn, (row, column) in enumerate(itertools.product(range(3), repeat=2)):
        depth = (row + column) % 3
        m, n, k = tile - 1 + row, 2 * tile - 1 + column, tile - 1 + depth
        yield Operands(
            "-".join(_SIDES[side] for side in (row, column, depth)),
            laid_out((*batch, m, k), transposed=turn % 4 >= 2),
            laid_out((*batch, k, n), transposed=turn % 2 == 1),
        )


def is_affordable(m: int, n: int, k: int) -> bool:
    return m * n * k <= MAX_PRODUCTS and k * n <= MAX_WEIGHTS


class CubeOperator(Operator):
    """Its samples have the sizes m, n and k; and `tile`, which if not 0 asks for `around_tile` instead."""

    attributes = {"cubeMathType": Values(0, 1, others=(2, 3, 4, 5))}
    reduces = True
    takes_masks = False
    shares = {"length": 8, "attribute": 3, "data": 3, "view": 4, "empty": 3, "dtype": 2}
    size_values: Mapping[str, Sequence[int]] = {"tile": TILES}
    model_sizes = [
        {"m": 1, "k": 4096, "n": 512},  # a step of decoding
        {"m": 16, "k": 4096, "n": 130},  # a few of them at once
        {"m": 515, "k": 384, "n": 258},  # a prefill
        {"m": 65539, "k": 3, "n": 2},  # a cloud of points, with more rows than 16 bits count
    ]
