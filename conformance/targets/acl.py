"""Calling an aclnn operator, as its spec describes it."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from ctypes import byref, c_int, c_int64, c_uint64, c_void_p
from typing import Any

import numpy as np

from conformance.errors import DeviceError
from conformance.targets import abi
from conformance.targets.discovery import Libraries, Paths
from conformance.targets.memory import GUARD, OUTPUT_POISON, Image, aligned
from conformance.targets.runtime import Runtime, StatusError
from conformance.targets.target import Observation
from refops.arguments import Args, Scalar, Tensor
from refops.dtypes import Array
from refops.registry import operators
from refops.rounding import cast
from specs.dtypes import DTYPE_CODES, FORMAT_CODES
from specs.errors import InputError
from specs.model import Parameter, Spec
from specs.products import PRODUCTS, product_of_soc


def _int64s(values: Sequence[int]) -> Any:
    return (c_int64 * len(values))(*values) if values else None


def scalar_bytes(scalar: Scalar) -> bytes:
    with np.errstate(all="ignore"):
        return cast(np.array([scalar.value]), scalar.dtype).tobytes()


class AclTarget:
    checks_arguments = True

    def __init__(self, paths: Paths, device: str) -> None:
        if not device.isdecimal():
            raise InputError(f"--device takes a device number for this target, not {device!r}")
        self.libraries = Libraries(paths)
        self.runtime = runtime = Runtime(self.libraries, int(device))
        self.close = runtime.close
        self._phases: dict[str, Any] = {}
        self.version = runtime.version(paths.root)
        self.product = product_of_soc(runtime.soc() or "")
        self.padding = PRODUCTS[self.product].padding if self.product else 32
        # Before CANN 9, destroying an executor that never ran is not known to be safe.
        major = re.match(r"\d+", self.version or "")
        self._discard = runtime.c.aclDestroyAclOpExecutor if major and int(major[0]) >= 9 else None
        self.environment = self._describe()

    def _describe(self) -> dict[str, Any]:
        simulated = self.libraries.function("aclrefSimLeaks", (c_int, [])) is not None
        return {
            "target": "sim" if simulated else "acl",  # whichever way the simulator was loaded
            "product": self.product,
            "soc": self.runtime.soc(),
            "cann": self.version,
            "device_count": self.runtime.device_count,
            "saturates": self.runtime.saturates(),
            "libraries": list(map(str, self.libraries.loaded)),
            "warnings": self.libraries.problems,
            "apis": [api for api in sorted(operators()) if self.libraries.operator(api, (abi.PHASE_2, abi.PHASE_2))],
        }

    def call(self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int) -> Observation:
        if spec.name not in self._phases:
            self._phases[spec.name] = self.libraries.operator(spec.name, (abi.phase_1(spec), abi.PHASE_2))
        if self._phases[spec.name] is None:
            return Observation(stage="missing", message=f"no library exports {spec.name}")
        seen = Observation(stage="setup")
        with ExitStack() as cleanup:
            try:
                self._attempt(spec, args, data, poison, seen, cleanup)
            except StatusError as error:
                seen.status, seen.message = error.status, str(error)
            refused = seen.stage == "phase 1" and seen.status != abi.RUNTIME_ERROR and seen.status // 1000 != 507
            seen.spoiled = bool(seen.status) and not refused and seen.status != abi.OUT_OF_MEMORY
            if seen.spoiled:  # work may still be pending, so free nothing
                cleanup.pop_all()
        if seen.status in abi.DEVICE_LOST:
            raise DeviceError(f"the device is lost: {seen.message}")
        return seen

    def _attempt(
        self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int, seen: Observation, cleanup: ExitStack
    ) -> None:
        runtime, (phase_1, phase_2) = self.runtime, self._phases[spec.name]
        buffers: list[tuple[Parameter, Image, int]] = []
        arguments = []
        for parameter in spec.parameters:
            value, address = args[parameter.name], 0
            if isinstance(value, Tensor):
                fill = OUTPUT_POISON if parameter.role == "output" else poison
                image = Image(value, (data or {}).get(parameter.name), fill, self.padding)
                address = runtime.allocate(image.bytes.size, cleanup)
                runtime.upload(address, image.bytes)
                buffers.append((parameter, image, address))
            arguments.append(self._marshal(parameter, value, address + GUARD, cleanup))

        seen.stage, size, executor = "phase 1", c_uint64(), c_void_p()
        runtime.check(phase_1(*arguments, byref(size), byref(executor)), f"{spec.name}GetWorkspaceSize")
        with ExitStack() as unless_launched:
            if self._discard:
                unless_launched.callback(self._discard, executor)
            if data is None:
                seen.stage = "done"
                return
            seen.stage, span = "setup", aligned(size.value) + self.padding
            workspace = runtime.allocate(span + 2 * GUARD, cleanup) + GUARD if size.value else None
            if workspace:
                runtime.fill(workspace - GUARD, span + 2 * GUARD, poison)
            unless_launched.pop_all()  # phase 2 frees the executor, even if it fails
        seen.stage = "phase 2"
        runtime.check(phase_2(workspace, size, executor, runtime.stream), spec.name)
        seen.stage = "sync"
        runtime.check(runtime.synchronize(), "aclrtSynchronizeStream")

        for place, address in (("before", workspace - GUARD), ("past", workspace + span)) if workspace else ():
            if (runtime.download(address, GUARD) != poison).any():
                seen.damage.append(f"workspace: bytes changed {place} the {size.value} that phase 1 asked for")
        for parameter, image, address in buffers:
            after = runtime.download(address, image.bytes.size)
            if parameter.role != "input":
                seen.outputs[parameter.name] = image.view(after).copy()
            damage, padded = image.changes(after, writable=parameter.role != "input")
            seen.damage += [f"{parameter.name}: {each}" for each in damage]
            seen.notes += [f"{parameter.name}: its padding was written"] * padded
        seen.stage = "done"

    def _marshal(self, parameter: Parameter, value: Any, address: int, cleanup: ExitStack) -> Any:
        arguments: tuple[Any, ...]
        if isinstance(value, Tensor):
            kind = "Tensor"
            view = _int64s(value.shape), value.rank, DTYPE_CODES[value.dtype], _int64s(value.steps), value.offset
            arguments = (*view, FORMAT_CODES[value.format], _int64s([value.storage_size]), 1, address)
        elif isinstance(value, Scalar):
            kind, arguments = "Scalar", (scalar_bytes(value), DTYPE_CODES[value.dtype])
        elif isinstance(value, tuple):
            kind, arguments = "IntArray", (_int64s(value), len(value))
        else:
            return DTYPE_CODES[value] if parameter.ctype == "aclDataType" else value
        create, destroy = (getattr(self.runtime.c, f"acl{verb}{kind}") for verb in ("Create", "Destroy"))
        handle = create and create(*arguments)
        if not handle:
            raise StatusError(
                abi.NO_DESCRIPTOR, f"aclCreate{kind} {'failed' if create else 'is missing'} for {parameter.name}"
            )
        if destroy:
            cleanup.callback(destroy, handle)
        return handle
