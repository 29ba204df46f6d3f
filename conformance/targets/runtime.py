"""One device and one stream of the ACL runtime."""

import ctypes
import re
from collections.abc import Callable
from contextlib import ExitStack
from ctypes import POINTER, byref, c_int32, c_int64, c_uint32, c_uint64, c_void_p
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from conformance.errors import DeviceError
from conformance.targets import abi
from conformance.targets.discovery import Libraries
from refops.interface import Array

MAX_MESSAGE = 2000  # characters of the device's own error text


class StatusError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Runtime:
    def __init__(self, libraries: Libraries, device: int) -> None:
        prototypes = abi.REQUIRED | abi.OPTIONAL
        functions = {name: libraries.function(name, prototype) for name, prototype in prototypes.items()}
        lacking = [name for name in abi.REQUIRED if functions[name] is None]
        if lacking:
            raise DeviceError(f"{', '.join(map(str, libraries.loaded))}: no {', '.join(lacking)}")
        self.c = SimpleNamespace(**functions)  # an optional function that no library has is None
        self.stream = c_void_p()
        try:
            with ExitStack() as cleanup:
                self._open(device, cleanup)
                self.close = cleanup.pop_all().close
        except StatusError as error:
            raise DeviceError(f"{error}\nTo try aclref without hardware, use --target sim.") from None

    def _open(self, device: int, cleanup: ExitStack) -> None:
        status = self.c.aclInit(None)
        if status != abi.REPEAT_INITIALIZE:  # otherwise whoever initialised it will finalise it
            self.check(status, "aclInit")
            if self.c.aclFinalize:
                cleanup.callback(self.c.aclFinalize)
        count = c_uint32()
        self.check(self.c.aclrtGetDeviceCount(byref(count)), "aclrtGetDeviceCount")
        self.device_count = count.value
        if not 0 <= device < self.device_count:
            raise DeviceError(
                f"there is no device {device}: the runtime sees {self.device_count}. Check npu-smi info and "
                "ASCEND_RT_VISIBLE_DEVICES. To try aclref without hardware, use --target sim."
            )
        self.check(self.c.aclrtSetDevice(device), "aclrtSetDevice")
        if self.c.aclrtResetDevice:
            cleanup.callback(self.c.aclrtResetDevice, device)
        self.check(self.c.aclrtCreateStream(byref(self.stream)), "aclrtCreateStream")
        cleanup.callback(self.c.aclrtDestroyStream, self.stream)

    def explain(self, status: int) -> str:
        """The device's own text, which reading clears, and our advice."""
        message = _text_from(self.c.aclGetRecentErrMsg).strip()[:MAX_MESSAGE]
        return "; ".join(filter(None, [message, abi.ADVICE.get(status)]))

    def check(self, status: int, what: str) -> None:
        if status:
            raise StatusError(status, f"{what} returned {status}: {self.explain(status)}".rstrip(": "))

    def soc(self) -> str | None:
        return _text_from(self.c.aclrtGetSocName) or None

    def saturates(self) -> bool | None:
        mode = c_int32(-1)
        if self.c.aclrtGetDeviceSatMode is None or self.c.aclrtGetDeviceSatMode(byref(mode)) != 0:
            return None
        return {abi.SATURATION: True, abi.INF_NAN: False}.get(mode.value)

    def version(self, root: Path | None) -> str | None:
        text = ctypes.create_string_buffer(abi.VERSION_BYTES)
        for query, package in (self.c.aclsysGetVersionStr, b"runtime"), (self.c.aclsysGetCANNVersion, abi.CANN_PACKAGE):
            if query is not None and query(package, text) == 0 and text.value:
                return text.value.decode(errors="replace")
        return _installed_version(root) if root else None

    def allocate(self, size: int, cleanup: ExitStack) -> int:
        address = c_void_p()
        self.check(self.c.aclrtMalloc(byref(address), size, abi.HUGE_FIRST), "aclrtMalloc")
        cleanup.callback(self.c.aclrtFree, address)
        return address.value or 0

    def upload(self, address: int, image: Array) -> None:
        self.check(
            self.c.aclrtMemcpy(address, image.size, image.ctypes.data, image.size, abi.HOST_TO_DEVICE), "aclrtMemcpy"
        )

    def download(self, address: int, size: int) -> Array:
        image = np.empty(size, np.uint8)
        self.check(self.c.aclrtMemcpy(image.ctypes.data, size, address, size, abi.DEVICE_TO_HOST), "aclrtMemcpy")
        return image

    def fill(self, address: int, size: int, byte: int) -> None:
        if self.c.aclrtMemset:
            self.check(self.c.aclrtMemset(address, size, byte, size), "aclrtMemset")
        else:
            self.upload(address, np.full(size, byte, np.uint8))

    def view_shape(self, tensor: int) -> tuple[int, ...]:
        """The shape in a descriptor, which an operator may have changed."""
        if self.c.aclGetViewShape is None:
            raise StatusError(abi.NO_DESCRIPTOR, "aclGetViewShape is missing")
        extents, rank = POINTER(c_int64)(), c_uint64()
        self.check(self.c.aclGetViewShape(tensor, byref(extents), byref(rank)), "aclGetViewShape")
        shape = tuple(extents[: rank.value])
        ctypes.CDLL(None).free(extents)  # it comes from new[], which is malloc in libstdc++
        return shape

    def synchronize(self) -> int:
        # The worker's own alarm ends a hang; it also covers those that a timed wait would not.
        return self.c.aclrtSynchronizeStream(self.stream)


def _text_from(function: Callable[[], bytes | None] | None) -> str:
    """What an optional C function returns; empty if it is missing or returns NULL."""
    text = None if function is None else function()
    return text.decode(errors="replace") if text else ""


def _installed_version(root: Path) -> str | None:
    for path in [*root.glob("share/info/runtime/version.info"), *root.glob("runtime/version.info")]:
        fields = dict(re.findall(r"^(\w+)=(\S+)", path.read_text(errors="replace"), re.M))
        for key in ("version_dir", "Version"):
            if fields.get(key, "")[:1].isdigit():
                return fields[key]
    return None
