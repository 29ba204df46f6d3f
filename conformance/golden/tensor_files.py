"""One tensor in one file: raw .bin, .npy or .safetensors."""

import io
import math
from pathlib import Path

import numpy as np
import safetensors.numpy

from refops.arguments import Shape
from refops.dtypes import COMPLEX, Array, name_of, numpy_dtype
from specs.documents import at
from specs.errors import InputError

_CANNOT_HOLD = {"npy": ("bfloat16", "complex32"), "safetensors": tuple(COMPLEX)}
_SAFETENSORS_KINDS = {"F": "float", "BF": "bfloat", "I": "int", "U": "uint", "C": "complex"}


def encode(values: Array, kind: str, name: str) -> bytes:
    if name_of(values.dtype) in _CANNOT_HOLD.get(kind, ()):
        raise InputError(f"{name} is {name_of(values.dtype)}, which the {kind} format cannot hold; use --format bin")
    if kind == "bin":
        return values.tobytes()
    values = np.array(values, order="C")
    if kind == "safetensors":
        return safetensors.numpy.save({name: values})
    buffer = io.BytesIO()
    np.save(buffer, values, allow_pickle=False)
    return buffer.getvalue()


def _read_npy(path: Path) -> Array:
    mapped = np.lib.format.open_memmap(path, "r")  # never unpickles, and trusts no size in the header
    if mapped.offset + mapped.nbytes != path.stat().st_size:
        raise InputError("is longer than its header says")
    return np.array(mapped, mapped.dtype.newbyteorder("="))


def _read_raw(path: Path, dtype: str, shape: Shape) -> Array:
    wanted, found = math.prod(shape) * numpy_dtype(dtype).itemsize, path.stat().st_size
    if found != wanted:
        fault = "too short" if found < wanted else "too long"
        raise InputError(f"{fault}: {found} bytes, where {dtype} {list(shape)} takes {wanted}")
    return np.fromfile(path, numpy_dtype(dtype)).reshape(shape)


def _read_safetensors(path: Path, name: str) -> Array:
    tensors = dict(safetensors.deserialize(path.read_bytes()))
    if name not in tensors and len(tensors) != 1:
        raise InputError(f"holds {sorted(tensors)}, and none is named {name}")
    tensor = tensors.get(name) or next(iter(tensors.values()))
    letters = tensor["dtype"].rstrip("0123456789")
    dtype = tensor["dtype"].replace(letters, _SAFETENSORS_KINDS.get(letters, letters.lower()))
    return np.frombuffer(tensor["data"], numpy_dtype(dtype)).reshape(tensor["shape"])


def read_tensor(path: Path, name: str, dtype: str | None = None, shape: Shape = ()) -> Array:
    """With a dtype, the file must hold exactly that dtype and shape."""
    kind = path.suffix.lower()
    with at(path):
        try:
            if kind == ".npy":
                values = _read_npy(path)
            elif kind == ".safetensors":
                values = _read_safetensors(path, name)
            elif dtype is None:
                raise InputError("a raw file needs its dtype and shape, as in float16:2x3:FILE")
            else:
                values = _read_raw(path, dtype, shape)
        except OSError as error:
            raise InputError(error.strerror) from None
        except InputError:
            raise
        except (ValueError, EOFError, safetensors.SafetensorError) as error:
            raise InputError(f"not a whole {kind} file: {error}") from None
        if values.dtype == np.dtype("V2"):  # how np.save writes bfloat16
            if dtype != "bfloat16":
                raise InputError("holds untyped 16-bit values; if they are bfloat16, say so, as in bfloat16:2x3:FILE")
            values = values.view(numpy_dtype(dtype))
        if dtype and (name_of(values.dtype), values.shape) != (dtype, shape):
            raise InputError(f"holds {name_of(values.dtype)} {list(values.shape)}, not {dtype} {list(shape)}")
        numpy_dtype(name_of(values.dtype))
        return values
