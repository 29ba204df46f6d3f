"""PyTorch's tensors as arrays, without importing PyTorch."""

import sys
from typing import Any

import numpy as np

from refops.dtypes.table import Array, numpy_dtype
from specs.dtypes import dtype_name
from specs.errors import InputError


def is_torch_tensor(value: Any) -> bool:
    torch = sys.modules.get("torch")  # whoever holds a tensor has imported it
    return torch is not None and isinstance(value, torch.Tensor)


def is_torch_dtype(value: Any) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.dtype)


def torch_dtype_name(dtype: Any) -> str:
    return dtype_name(str(dtype).removeprefix("torch."))


def to_array(tensor: Any) -> Array:
    """From any device, in any dtype that CANN has. It may share the tensor's memory."""
    torch = sys.modules["torch"]
    if tensor.is_meta or tensor.is_quantized or tensor.is_nested or tensor.layout != torch.strided:
        raise InputError("expected a plain tensor with values: not a meta, sparse, nested or quantized one")
    dtype = numpy_dtype(torch_dtype_name(tensor.dtype))
    if tensor.numel() == 0:
        return np.empty(tuple(tensor.shape), dtype)
    flat = tensor.detach().cpu().resolve_conj().resolve_neg().contiguous().reshape(-1)
    dense = flat.as_strided(flat.shape, (1,))  # one element counts as contiguous with any stride
    return dense.view(torch.uint8).numpy().view(dtype).reshape(tuple(tensor.shape))


def overwrite(tensor: Any, values: Array) -> None:
    """`values` has the tensor's shape and dtype. Autograd does not see the change."""
    if values.size:
        raw = sys.modules["torch"].from_numpy(np.ascontiguousarray(values).reshape(-1).view(np.uint8))
        tensor.detach().copy_(raw.view(tensor.dtype).reshape(tensor.shape))
