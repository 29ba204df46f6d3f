"""PyTorch as a target: an implementation that nobody here wrote."""

import warnings
from importlib import import_module
from typing import Any

import numpy as np
import torch

from conformance.errors import DeviceError
from conformance.targets.memory import Image
from conformance.targets.pytorch_ops import OPERATORS
from conformance.targets.target import Observation
from refops.arguments import Args, Scalar, Tensor
from refops.dtypes import Array, numpy_dtype
from specs.model import Spec


class TorchTarget:
    checks_arguments = False

    def __init__(self, device: str) -> None:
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
            "apis": sorted(OPERATORS),
        }

    def close(self) -> None:
        """PyTorch frees its own memory."""

    def call(self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int) -> Observation:
        if spec.name not in OPERATORS:
            return Observation(stage="unsupported", message="the torch target has no mapping for this API")
        inputs = [
            self._convert(each.ctype, args[each.name], (data or {}).get(each.name), poison) for each in spec.inputs
        ]
        try:
            results = OPERATORS[spec.name](*inputs)
        except RuntimeError as error:
            lacking = isinstance(error, NotImplementedError) or "not implemented for" in str(error)
            return Observation(1, "unsupported" if lacking else "phase 2", f"PyTorch: {error}"[:500])
        outputs = {}
        for parameter, result in zip(spec.outputs, results if isinstance(results, tuple) else [results], strict=True):
            if tensor := args[parameter.name]:
                flat = result.to(getattr(torch, tensor.dtype)).cpu().resolve_conj().reshape(-1)
                raw = torch.empty(flat.shape, dtype=flat.dtype).copy_(flat).view(torch.uint8).numpy()
                outputs[parameter.name] = raw.view(numpy_dtype(tensor.dtype)).reshape(result.shape)
        return Observation(outputs=outputs)

    def _convert(self, ctype: str, value: Any, values: Array | None, poison: int) -> Any:
        if isinstance(value, Tensor):
            image = Image(value, values, poison, 0)
            raw = np.concatenate(
                [image.storage(image.bytes).view(np.uint8), np.zeros(16, np.uint8)[: image.dtype.itemsize]]
            )
            storage = torch.from_numpy(raw).view(getattr(torch, value.dtype)).to(self.device)
            return storage.as_strided(value.shape, value.steps, value.offset)
        if isinstance(value, Scalar):
            return value.value
        return getattr(torch, value) if ctype == "aclDataType" else value
