"""One tensor in one file: raw .bin, .npy or .safetensors; and to read, PyTorch's .pt."""

import io
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy

from refops.interface import (
    COMPLEX,
    MINIFLOATS,
    Array,
    Shape,
    byte_size,
    is_packed,
    name_of,
    numpy_dtype,
    pack,
    to_array,
    unpack,
)
from specs.documents import at
from specs.errors import InputError

_CANNOT_HOLD = {
    "npy": ("bfloat16", "complex32", "int4", *MINIFLOATS),
    "safetensors": (*COMPLEX, "int4", *MINIFLOATS),
}
_SAFETENSORS_DTYPES = {
    "BOOL": "bool",
    "BF16": "bfloat16",
    "C64": "complex64",
    "F8_E4M3": "float8_e4m3fn",
    "F8_E5M2": "float8_e5m2",
    "F8_E8M0": "float8_e8m0fnu",
    **{f"F{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"I{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"U{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
}


def encode(values: Array, kind: str, name: str) -> bytes:
    if name_of(values.dtype) in _CANNOT_HOLD.get(kind, ()):
        raise InputError(f"{name} is {name_of(values.dtype)}, which the {kind} format cannot hold; use --format bin")
    if kind == "bin":
        return pack(values).tobytes()
    values = np.array(values, order="C")
    if kind == "safetensors":
        return safetensors.numpy.save({name: values})
    buffer = io.BytesIO()
    np.save(buffer, values, allow_pickle=False)
    return buffer.getvalue()


def _with_rows(largest: Shape, rows: int) -> Shape:
    return (min(rows, largest[0]), *largest[1:])


def _read_npy(path: Path) -> Array:
    mapped = np.lib.format.open_memmap(path, "r")  # never unpickles, and trusts no size in the header
    if mapped.offset + mapped.nbytes != path.stat().st_size:
        raise InputError("is longer than its header says")
    return np.array(mapped, mapped.dtype.newbyteorder("="))


def _read_raw(path: Path, dtype: str, shape: Shape, fewer_rows: bool) -> Array:
    if fewer_rows and 0 not in shape:
        rows = math.ceil(path.stat().st_size / byte_size(dtype, math.prod(shape[1:])))
        shape = _with_rows(shape, rows)
    wanted, found = byte_size(dtype, math.prod(shape)), path.stat().st_size
    if found != wanted:
        fault = "too short" if found < wanted else "too long"
        raise InputError(f"{fault}: {found} bytes, where {dtype} {list(shape)} takes {wanted}")
    return unpack(np.fromfile(path, np.uint8), dtype, math.prod(shape)).reshape(shape)


def _named_or_only(tensors: Mapping[Any, Any], name: str) -> Any:
    if name not in tensors and len(tensors) != 1:
        raise InputError(f"holds {sorted(map(str, tensors))}, and none is named {name}")
    return tensors[name] if name in tensors else next(iter(tensors.values()))


def _read_torch(path: Path, name: str) -> Array:
    try:
        import torch
    except ImportError:
        raise InputError("reading this kind of file needs PyTorch") from None
    try:
        saved = torch.load(path, map_location="cpu", weights_only=True)
    except OSError:
        raise
    except Exception:  # whichever the damage leads to; and its text advises loading unsafely
        raise InputError("is damaged, or holds more than tensors, which would not be safe to load") from None
    tensor = _named_or_only(saved, name) if isinstance(saved, Mapping) else saved
    if not isinstance(tensor, torch.Tensor):
        raise InputError(f"holds a {type(tensor).__name__}, not a tensor or a dict of tensors")
    return to_array(tensor)


def _read_safetensors(path: Path, name: str) -> Array:
    tensor = _named_or_only(dict(safetensors.deserialize(path.read_bytes())), name)
    if tensor["dtype"] not in _SAFETENSORS_DTYPES:
        raise InputError(f"holds {tensor['dtype']} values, which aclref reads only from a raw file")
    return np.frombuffer(tensor["data"], numpy_dtype(_SAFETENSORS_DTYPES[tensor["dtype"]])).reshape(tensor["shape"])


def _read(path: Path, name: str, dtype: str | None, shape: Shape, fewer_rows: bool) -> Array:
    kind = path.suffix.lower()
    try:
        if kind == ".npy":
            return _read_npy(path)
        if kind == ".safetensors":
            return _read_safetensors(path, name)
        if kind in (".pt", ".pth"):
            return _read_torch(path, name)
        if dtype is None:
            raise InputError("a raw file needs its dtype and shape, as in float16:2x3:FILE")
        return _read_raw(path, dtype, shape, fewer_rows)
    except OSError as error:
        raise InputError(error.strerror) from None
    except InputError:
        raise
    except (ValueError, EOFError, safetensors.SafetensorError) as error:
        raise InputError(f"not a whole {kind} file: {error}") from None


def _with_type(values: Array, dtype: str | None) -> Array:
    """np.save writes the dtypes that NumPy lacks as untyped bytes."""
    if dtype is None or dtype not in _CANNOT_HOLD["npy"] or numpy_dtype(dtype).itemsize != values.itemsize:
        example = "float8_e4m3fn" if values.itemsize == 1 else "bfloat16"
        raise InputError(f"holds untyped {8 * values.itemsize}-bit values; say their dtype, as in {example}:2x3:FILE")
    typed = values.view(numpy_dtype(dtype))
    if is_packed(dtype):  # through the packed form, which drops the unused bits of each byte
        return unpack(pack(typed), dtype, typed.size).reshape(typed.shape)
    return typed


def read_tensor(path: Path, name: str, dtype: str | None = None, shape: Shape = (), fewer_rows: bool = False) -> Array:
    """With a dtype, the file must hold exactly that dtype and shape, or if so allowed fewer rows of it."""
    with at(path):
        values = _read(path, name, dtype, shape, fewer_rows)
        if fewer_rows and values.ndim:
            shape = _with_rows(shape, len(values))
        if values.dtype == np.dtype(f"V{values.itemsize}"):
            values = _with_type(values, dtype)
        found = name_of(values.dtype)
        if dtype and (found, values.shape) != (dtype, shape):
            raise InputError(f"holds {found} {list(values.shape)}, not {dtype} {list(shape)}")
        numpy_dtype(found)  # refuses a dtype that CANN lacks
        return values
