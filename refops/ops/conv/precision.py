"""What cubeMathType means to convolution and pooling. The matrix products refuse other modes than these do."""

from typing import NamedTuple

from refops.calls.call import Call

KEEP_DTYPE, ALLOW_LOWER_PRECISION, USE_FLOAT16, USE_HF32, USE_FLOAT32_ADD = range(5)
WITHOUT_FLOAT32_UNITS = ("atlas-training", "atlas-inference")


class Precision(NamedTuple):
    dtype: str  # of the kernel's result
    operands: str | None = None  # to which a device may narrow them


def require_listed_mode(call: Call, is_listed: bool, dtype: str, mode: int) -> None:
    call.require(is_listed, "cubeMathType", f"cannot be {mode} for {dtype} here", "limit", "unlisted-mode")


def cube_precision(call: Call, dtype: str, mode: int) -> Precision:
    call.require(KEEP_DTYPE <= mode <= USE_FLOAT32_ADD, "cubeMathType", f"must be 0 to 3, not {mode}", "limit")
    is_old = call.product in WITHOUT_FLOAT32_UNITS
    unlisted = {USE_FLOAT16: dtype == "bfloat16", USE_HF32: is_old, USE_FLOAT32_ADD: True}
    require_listed_mode(call, not unlisted.get(mode), dtype, mode)
    if dtype != "float32":
        return Precision(dtype)
    if mode == KEEP_DTYPE:
        call.require(not is_old, "cubeMathType", "cannot be 0 for float32 here", "limit")
        return Precision(dtype)
    if mode == USE_FLOAT16 or is_old:
        return Precision("float16")
    return Precision(dtype, "hf32")
