"""What the quantising operators share."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array
from refops.numerics.formula import Number
from refops.plans.quantised import ReturnedScale, ScalingPlan
from refops.plans.quantisers import PER_WORD, Quantiser
from refops.plans.rows import RowPlan
from refops.plans.staged import Stages
from specs.dtypes import DTYPE_CODES

FLOAT8 = ("hifloat8", "float8_e5m2", "float8_e4m3fn")
LARGEST_SAMPLE = 2**20  # elements
# Samples of the dtypes that only ascend-950 has come at these lengths and at their default one.
FEW_LENGTHS = (1, 33, 257, 4097)


def destination(call: Call, code: int, offered: Sequence[str]) -> str:
    """The dtype that dstType names, which the first output must have."""
    by_code = {DTYPE_CODES[dtype]: dtype for dtype in offered}
    call.require(code in by_code, "dstType", f"must be one of {sorted(by_code)}, not {code}")
    call.require_out_dtype(by_code[code], ", as dstType says")
    return by_code[code]


def require_whole_bytes(call: Call, x: Tensor, quantiser: Quantiser) -> None:
    if quantiser.element == "int4":
        multiple = PER_WORD if quantiser.packed else 2
        call.require(x.shape[-1] % multiple == 0, x, f"needs rows of a multiple of {multiple} for int4", "shape")


def along(tensor: Tensor | None, axis: int, rank: int) -> Tensor | None:
    """One value, or one for each place on an axis, in a shape that broadcasts."""
    return tensor and tensor.reshaped((tensor.size, *[1] * (rank - axis - 1)))


def add_scaling(stages: Stages, formula: Callable[..., Number], x: Tensor, *others: Tensor | None) -> Tensor:
    """An elementwise stage. The vendor's kernels quantise in float32, whatever their inputs are."""
    return stages.add(ScalingPlan(formula, [x, *others], (), "float32", [(x.shape, "float32")]))[0]


def shifted(value: Number, offset: Number | None) -> Number:
    return value if offset is None else value + offset


def divided(x: Number, scale: Number, offset: Number | None) -> Number:
    return shifted((x / scale).admitting(lambda: x * (1 / scale)), offset)


def in_its_dtype(value: Number) -> Number:
    """For the result of a 16-bit stage. A further step lets a device round it before float32 takes over."""
    return value.stored() + 0


def add_dynamic_scaling(
    stages: Stages, x: Tensor, axes: Shape, scale_of: Callable[[Number], Number], shape: Shape, dtype: str = "float32"
) -> tuple[Tensor, Tensor]:
    """x over the scale of its row, and those scales in the given shape."""
    (scale,) = stages.add(RowPlan(scale_of, [x], axes, dtype, [(shape, "float32")]))
    (divisor,) = stages.add(ReturnedScale([scale]))
    divisor = divisor.reshaped(tuple(1 if axis in axes else extent for axis, extent in enumerate(x.shape)))

    def formula(x: Number, scale: Number) -> Number:
        scaled = divided(x, scale, None)
        return scaled if dtype == "float32" else in_its_dtype(scaled)

    return stages.add(RowPlan(formula, [x, divisor], (), dtype, [(x.shape, "float32")]))[0], scale


def draw_scales(rng: np.random.Generator, shape: Shape, lowest: int, highest: int) -> Array:
    """From 2^lowest up to 2^highest. Half are powers of two, which lead to exact ties."""
    fractions = np.where(rng.random(shape) < 0.5, 1, 1 + rng.random(shape))
    return np.ldexp(fractions, rng.integers(lowest, highest, shape, np.int32))


def draw_integers(rng: np.random.Generator, shape: Shape, bits: int) -> Array:
    """Signed ones."""
    return rng.integers(-(2 ** (bits - 1)), 2 ** (bits - 1), shape)


def is_small(shape: Shape) -> bool:
    return math.prod(shape) <= LARGEST_SAMPLE


def torch_wide(torch: Any, x: Any) -> Any:
    return x.to(torch.promote_types(x.dtype, torch.float32))


def torch_quantised(torch: Any, real: Any, quantiser: Quantiser) -> Any:
    if quantiser.element in FLOAT8:
        return real
    most = 7 if quantiser.element == "int4" else torch.iinfo(getattr(torch, quantiser.element)).max
    lowest = 0 if quantiser.element == "uint8" else -most - 1
    whole = getattr(torch, quantiser.rounding)(real).nan_to_num(0).double().clamp(lowest, most).long()
    if not quantiser.packed:
        return whole
    nibbles = (whole & 0xF).unflatten(-1, (whole.shape[-1] // PER_WORD, PER_WORD))
    return (nibbles << 4 * torch.arange(PER_WORD, device=real.device)).sum(-1).int()
