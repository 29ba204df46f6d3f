"""Calling an aclnn operator, as its spec describes it."""

import re
from contextlib import ExitStack
from ctypes import byref, c_int, c_uint64, c_void_p
from typing import Any, NamedTuple

from conformance.errors import DeviceError
from conformance.targets import abi, marshalling
from conformance.targets.discovery import Libraries, Paths
from conformance.targets.marshalling import Descriptors, marshal
from conformance.targets.memory import BLOCK, GUARD, OUTPUT_POISON, Image, aligned, device_image
from conformance.targets.runtime import Runtime, StatusError
from conformance.targets.target import Observation
from refops.interface import Args, Array, Shape, operators, resized_names, review_by_page, tensors_in, why_not_passable
from specs.errors import InputError
from specs.model import Spec
from specs.products import PRODUCTS, product_of_soc


class Buffer(NamedTuple):
    """One tensor's memory on the device, guards included."""

    name: str
    image: Image
    address: int
    writable: bool


class AclTarget:
    checks_arguments = True

    def __init__(self, paths: Paths, device: str) -> None:
        if not device.isdecimal():
            raise InputError(f"--device takes a device number for this target, not {device!r}")
        self.libraries = Libraries(paths)
        self.runtime = runtime = Runtime(self.libraries, int(device))
        self.close = runtime.close
        self._phases: dict[str, Any] = {}
        self._never_resized: set[str] = set()  # APIs
        self.version = runtime.version(paths.root)
        self.product = product_of_soc(runtime.soc() or "")
        self.padding = PRODUCTS[self.product].padding if self.product else BLOCK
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
            reason = why_not_passable(spec)
            if reason:
                return Observation(stage="unsupported", message=reason)
            self._phases[spec.name] = self.libraries.operator(spec.name, (marshalling.phase_1(spec), abi.PHASE_2))
        if self._phases[spec.name] is None:
            return Observation(stage="missing", message=f"no library exports {spec.name}")
        seen = Observation(stage="setup")
        with ExitStack() as cleanup:
            try:
                self._attempt(spec, args, data, poison, seen, cleanup)
            except StatusError as error:
                seen.status, seen.message = error.status, str(error)
            seen.spoiled = _spoils_process(seen)
            if seen.spoiled:  # work may still be pending, so free nothing
                cleanup.pop_all()
        if seen.status in abi.DEVICE_LOST:
            raise DeviceError(f"the device is lost: {seen.message}")
        return seen

    def _attempt(
        self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int, seen: Observation, cleanup: ExitStack
    ) -> None:
        runtime, (phase_1, phase_2) = self.runtime, self._phases[spec.name]
        buffers = self._upload(spec, args, data or {}, poison, cleanup)
        descriptors = Descriptors(runtime, {buffer.name: buffer.address + GUARD for buffer in buffers}, cleanup)
        arguments = [marshal(parameter, args[parameter.name], descriptors) for parameter in spec.parameters]

        seen.stage, size, executor = "phase 1", c_uint64(), c_void_p()
        runtime.check(phase_1(*arguments, byref(size), byref(executor)), f"{spec.name}GetWorkspaceSize")
        with ExitStack() as unless_launched:
            if self._discard:
                unless_launched.callback(self._discard, executor)
            if data is None:
                seen.stage = "done"
                return
            seen.stage, span = "setup", aligned(size.value) + self.padding
            workspace = None
            if size.value:
                workspace = runtime.allocate(span + 2 * GUARD, cleanup) + GUARD
                runtime.fill(workspace - GUARD, span + 2 * GUARD, poison)
            unless_launched.pop_all()  # phase 2 frees the executor, even if it fails
        seen.stage = "phase 2"
        runtime.check(phase_2(workspace, size, executor, runtime.stream), spec.name)
        seen.stage = "sync"
        runtime.check(runtime.synchronize(), "aclrtSynchronizeStream")

        if workspace:
            for place, address in ("before", workspace - GUARD), ("past", workspace + span):
                if (runtime.download(address, GUARD) != poison).any():
                    seen.damage.append(f"workspace: bytes changed {place} the {size.value} that phase 1 asked for")
        for buffer in buffers:
            self._inspect(buffer, seen)
        if resized := self._resized_outputs(spec, args):
            handles = dict(zip((parameter.name for parameter in spec.parameters), arguments, strict=True))
            _keep_reported_rows(seen, resized, runtime.view_shape(handles[resized[0]]))
        seen.stage = "done"

    def _upload(self, spec: Spec, args: Args, data: dict[str, Array], poison: int, cleanup: ExitStack) -> list[Buffer]:
        buffers = []
        for parameter in spec.tensors:
            fill = OUTPUT_POISON if parameter.role == "output" else poison
            for tensor in tensors_in(parameter.name, args[parameter.name]):
                image = device_image(spec.name, tensor, data.get(tensor.name), fill, self.padding)
                address = self.runtime.allocate(image.bytes.size, cleanup)
                self.runtime.upload(address, image.bytes)
                buffers.append(Buffer(tensor.name, image, address, writable=parameter.role != "input"))
        return buffers

    def _inspect(self, buffer: Buffer, seen: Observation) -> None:
        after = self.runtime.download(buffer.address, buffer.image.bytes.size)
        if buffer.writable:
            seen.outputs[buffer.name] = buffer.image.view(after).copy()
        damage, padding_changed = buffer.image.changes(after, buffer.writable)
        seen.damage += [f"{buffer.name}: {description}" for description in damage]
        if padding_changed:
            seen.notes.append(f"{buffer.name}: its padding was written")

    def _resized_outputs(self, spec: Spec, args: Args) -> list[str]:
        if spec.name in self._never_resized or spec.name not in operators():
            return []
        plan = review_by_page(spec, None, args).plan
        if plan and not plan.resized:
            self._never_resized.add(spec.name)
        return resized_names(spec, plan) if plan else []


def _keep_reported_rows(seen: Observation, names: list[str], reported: Shape) -> None:
    """What lies in a buffer beyond them has no meaning."""
    largest = seen.outputs[names[0]].shape
    if len(reported) != len(largest) or reported[1:] != largest[1:] or not 0 <= reported[0] <= largest[0]:
        seen.damage.append(f"{names[0]}: its reported shape {list(reported)} is not some rows of {list(largest)}")
        return
    for name in names:
        seen.outputs[name] = seen.outputs[name][: reported[0]]


def _spoils_process(seen: Observation) -> bool:
    """Only a refusal in phase 1, or the lack of memory or of a descriptor, leaves the runtime as it was."""
    if seen.status in (0, abi.OUT_OF_MEMORY, abi.NO_DESCRIPTOR):
        return False
    return seen.stage != "phase 1" or seen.status == abi.RUNTIME_ERROR or seen.status in abi.DEVICE_ERRORS
