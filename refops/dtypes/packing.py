"""Values as the bytes of device memory and of .bin files.

Elements narrower than a byte follow one another with no gaps, the first in the lowest bits.
"""

import numpy as np

from refops.dtypes.table import Array, describe, name_of


def is_packed(name: str) -> bool:
    return describe(name).bits < 8


def byte_size(name: str, count: int) -> int:
    return (count * describe(name).bits + 7) // 8


def pack(values: Array) -> Array:
    """The bytes of the values in C order. Spare bits of the last byte are 0."""
    dtype = describe(name_of(values.dtype))
    raw = np.ascontiguousarray(values).reshape(-1).view(np.uint8)
    if not is_packed(dtype.name):
        return raw
    return np.packbits(np.unpackbits(raw[:, None], axis=1, count=dtype.bits, bitorder="little"), bitorder="little")


def unpack(raw: Array, name: str, count: int) -> Array:
    """The first `count` values in an array of bytes. It is a view, unless the dtype is packed."""
    dtype = describe(name)
    raw = raw[: byte_size(name, count)]
    if is_packed(name):
        digits = np.unpackbits(raw, count=count * dtype.bits, bitorder="little").reshape(count, dtype.bits)
        raw = np.packbits(digits, axis=1, bitorder="little").reshape(count)
    return raw.view(dtype.numpy)
