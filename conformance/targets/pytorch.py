"""PyTorch as a target: an implementation that nobody here wrote. Each operator has its own PyTorch form."""

import inspect
import warnings
from collections.abc import Mapping
from importlib import import_module
from typing import Any

import numpy as np
import torch

from conformance.errors import DeviceError
from conformance.targets.memory import Image
from conformance.targets.target import Observation
from refops.interface import (
    Args,
    Array,
    Tensor,
    TensorList,
    codec_for,
    input_values,
    is_packed,
    named_tensors,
    operators,
    tensors_in,
    to_array,
)
from specs.model import Spec

MAX_MESSAGE = 500
MAX_COPIED = 2**26  # elements; PyTorch reads a larger dense input where it lies, to save memory


class TorchTarget:
    checks_arguments = False

    def __init__(self, device: str, product: str | None = None) -> None:
        self.product = product
        try:
            if device.startswith("npu"):
                import_module("torch_npu")
            self.device = torch.zeros(1, device=device).device
        except (ImportError, RuntimeError, AssertionError) as error:
            raise DeviceError(f"PyTorch cannot use the device {device!r}: {error}") from None
        warnings.simplefilter("ignore")
        torch.set_num_threads(1)
        self.environment = {
            "target": "torch",
            "product": None,
            "saturates": None if self.device.type == "npu" else False,
            "torch": f"{torch.__version__} on {self.device.type}",
            "apis": sorted(api for api, operator in operators().items() if operator.in_torch),
        }

    def close(self) -> None:
        """PyTorch frees its own memory."""

    def call(self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int) -> Observation:
        in_torch = operators()[spec.name].in_torch if spec.name in operators() else None
        if in_torch is None:
            return Observation(stage="unsupported", message="the torch target has no mapping for this API")
        for tensor in named_tensors(args).values():
            if is_packed(tensor.dtype) or not hasattr(torch, tensor.dtype):
                return Observation(stage="unsupported", message=f"PyTorch has no tensors of {tensor.dtype}")
        inputs = self._inputs(spec, args, data or {}, poison)
        offered = {"out": args[spec.outputs[0].name], "product": self.product}
        keywords = {name: offered[name] for name in inspect.signature(in_torch).parameters if name in offered}
        try:
            return Observation(outputs=_outputs(spec, args, in_torch(torch, *inputs, **keywords)))
        except NotImplementedError as error:  # what PyTorch raises where it has no kernel for a dtype
            return Observation(1, "unsupported", f"PyTorch: {error}"[:MAX_MESSAGE])
        except RuntimeError as error:
            return Observation(1, "phase 2", f"PyTorch: {error}"[:MAX_MESSAGE])

    def _inputs(self, spec: Spec, args: Args, data: Mapping[str, Array], poison: int) -> list[Any]:
        def to_torch(tensor: Tensor) -> Any:
            return self._tensor(tensor, data.get(tensor.name), poison)

        values = input_values(spec, args)
        return [
            None if value is None else codec_for(parameter).to_torch(value, torch, to_torch)
            for parameter, value in zip(spec.inputs, values, strict=True)
        ]

    def _tensor(self, tensor: Tensor, values: Array | None, poison: int) -> Any:
        dtype = getattr(torch, tensor.dtype)
        if tensor.storage_size == 0:
            return torch.empty(tensor.shape, dtype=dtype, device=self.device)
        if values is not None and tensor.size > MAX_COPIED and tensor.contiguous and tensor.storage_size == tensor.size:
            raw = np.ascontiguousarray(values).reshape(-1).view(np.uint8)
        else:
            raw = Image(tensor, values, poison, 0).storage_bytes
        storage = torch.frombuffer(raw, dtype=dtype).to(self.device)
        return storage.as_strided(tensor.shape, tensor.steps, tensor.offset)


def _outputs(spec: Spec, args: Args, results: Any) -> dict[str, Array]:
    if len(spec.outputs) == 1:
        results = [results]
    outputs = {}
    for parameter, result in zip(spec.outputs, results, strict=True):
        value = args[parameter.name]
        if value is None:
            continue
        members = result if isinstance(value, TensorList) else [result]
        for tensor, member in zip(tensors_in(parameter.name, value), members, strict=True):
            if tensor.shape == (1,) and member.dim() == 0:  # some APIs take either shape for a single number
                member = member.reshape(1)
            elif member.shape[: tensor.rank] == tensor.shape and member.numel() == tensor.size:  # or axes that it kept
                member = member.reshape(tensor.shape)
            outputs[tensor.name] = to_array(member.to(getattr(torch, tensor.dtype)))
    return outputs
