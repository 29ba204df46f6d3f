"""Names and ACL codes of dtypes and formats."""

from functools import cache

from specs.documents import text
from specs.errors import unknown_name

DTYPE_CODES = {
    "float32": 0, "float16": 1, "bfloat16": 27, "float64": 11,
    "int8": 2, "int16": 6, "int32": 3, "int64": 9, "uint8": 4, "uint16": 7, "uint32": 8, "uint64": 10, "bool": 12,
    "complex32": 33, "complex64": 16, "complex128": 17, "string": 13, "int4": 29, "uint1": 30, "hifloat8": 34,
    "float8_e5m2": 35, "float8_e4m3fn": 36, "float8_e8m0fnu": 37,
    "float6_e3m2fn": 38, "float6_e2m3fn": 39, "float4_e2m1fn": 40, "float4_e1m2": 41,
}  # fmt: skip
DTYPE_ALIASES = {
    "float": "float32", "fp32": "float32", "f32": "float32", "half": "float16", "fp16": "float16", "f16": "float16",
    "bf16": "bfloat16", "double": "float64", "fp64": "float64", "f64": "float64",
    "c32": "complex32", "c64": "complex64", "c128": "complex128", "hif8": "hifloat8",
    "float8_e8m0": "float8_e8m0fnu", "float6_e3m2": "float6_e3m2fn", "float6_e2m3": "float6_e2m3fn",
    "float4_e2m1": "float4_e2m1fn",
}  # fmt: skip

PLAIN_FORMATS = {"ND": 2, "NC": 35, "NCL": 47, "NCHW": 0, "NHWC": 1, "HWCN": 16, "NCDHW": 30, "NDHWC": 27}
FORMAT_CODES = PLAIN_FORMATS | {
    "UNDEFINED": -1, "NC1HWC0": 3, "FRACTAL_Z": 4, "NC1HWC0_C04": 12, "FRACTAL_NZ": 29, "NDC1HWC0": 32,
    "FRACTAL_Z_3D": 33, "FRACTAL_NZ_C0_16": 50, "FRACTAL_NZ_C0_32": 51, "FRACTAL_NZ_C0_2": 52,
    "FRACTAL_NZ_C0_4": 53, "FRACTAL_NZ_C0_8": 54,
}  # fmt: skip


def dtype_name(typed: object) -> str:
    """The NumPy name of a dtype given by NumPy's, CANN's or a short name."""
    return _resolve_dtype(text(typed))


@cache
def _resolve_dtype(typed: str) -> str:
    name = typed.lower().removeprefix("acl_").removeprefix("dt_")
    name = DTYPE_ALIASES.get(name, name)
    if name not in DTYPE_CODES:
        raise unknown_name("dtype", typed, DTYPE_CODES)
    return name


def format_name(typed: object) -> str:
    """The name of a format, given with or without ACL_FORMAT_."""
    name = text(typed).upper().removeprefix("ACL_").removeprefix("FORMAT_")
    if name == "NZ":
        return "FRACTAL_NZ"
    if name not in FORMAT_CODES:
        raise unknown_name("format", typed, FORMAT_CODES)
    return name
