"""One device and one stream of the ACL runtime."""

import ctypes
import re
from contextlib import ExitStack
from ctypes import byref, c_int32, c_uint32, c_void_p
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from conformance.errors import DeviceError
from conformance.targets import abi
from conformance.targets.discovery import Libraries
from refops.dtypes import Array


class StatusError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Runtime:
    def __init__(self, libraries: Libraries, device: int) -> None:
        bound = {name: libraries.function(name, prototype) for name, prototype in (abi.REQUIRED | abi.OPTIONAL).items()}
        if lacking := [name for name in abi.REQUIRED if bound[name] is None]:
            raise DeviceError(f"{', '.join(map(str, libraries.loaded))}: no {', '.join(lacking)}")
        self.c = c = SimpleNamespace(**bound)
        self.stream, count = c_void_p(), c_uint32()
        try:
            with ExitStack() as cleanup:
                status = c.aclInit(None)
                self.check(0 if status == abi.REPEAT_INITIALIZE else status, "aclInit")
                if c.aclFinalize and not status:
                    cleanup.callback(c.aclFinalize)
                self.check(c.aclrtGetDeviceCount(byref(count)), "aclrtGetDeviceCount")
                if not 0 <= device < count.value:
                    raise DeviceError(
                        f"there is no device {device}: the runtime sees {count.value}. Check npu-smi info and "
                        "ASCEND_RT_VISIBLE_DEVICES. To try aclref without hardware, use --target sim."
                    )
                self.check(c.aclrtSetDevice(device), "aclrtSetDevice")
                if c.aclrtResetDevice:
                    cleanup.callback(c.aclrtResetDevice, device)
                self.check(c.aclrtCreateStream(byref(self.stream)), "aclrtCreateStream")
                cleanup.callback(c.aclrtDestroyStream, self.stream)
                self.close = cleanup.pop_all().close
        except StatusError as error:
            raise DeviceError(f"{error}\nTo try aclref without hardware, use --target sim.") from None
        self.device_count = count.value

    def explain(self, status: int) -> str:
        """The device's own text, which reading clears, and our advice."""
        text = (self.c.aclGetRecentErrMsg and self.c.aclGetRecentErrMsg()) or b""
        return "; ".join(filter(None, [text.decode(errors="replace").strip()[:2000], abi.ADVICE.get(status)]))

    def check(self, status: int, what: str) -> None:
        if status:
            raise StatusError(status, f"{what} returned {status}: {self.explain(status)}".rstrip(": "))

    def soc(self) -> str | None:
        name = self.c.aclrtGetSocName and self.c.aclrtGetSocName()
        return name.decode(errors="replace") if name else None

    def saturates(self) -> bool | None:
        mode = c_int32(-1)
        known = self.c.aclrtGetDeviceSatMode and not self.c.aclrtGetDeviceSatMode(byref(mode)) and mode.value in (0, 1)
        return mode.value == abi.SATURATION if known else None

    def version(self, root: Path | None) -> str | None:
        text = ctypes.create_string_buffer(512)
        if self.c.aclsysGetVersionStr and not self.c.aclsysGetVersionStr(b"runtime", text) and text.value:
            return text.value.decode(errors="replace")
        if self.c.aclsysGetCANNVersion and not self.c.aclsysGetCANNVersion(0, text) and text.value:
            return text.value.decode(errors="replace")
        for path in [*root.glob("share/info/runtime/version.info"), *root.glob("runtime/version.info")] if root else ():
            fields = dict(re.findall(r"^(\w+)=(\S+)", path.read_text(errors="replace"), re.M))
            return next((fields[key] for key in ("version_dir", "Version") if fields.get(key, "")[:1].isdigit()), None)
        return None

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

    def synchronize(self) -> int:
        # The worker's own alarm ends a hang; it also covers those that a timed wait would not.
        return self.c.aclrtSynchronizeStream(self.stream)
