"""Finding and loading the CANN libraries."""

import ctypes
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.errors import DeviceError
from conformance.targets.abi import Prototype

DEFAULT_ROOTS = ("/usr/local/Ascend/cann", "/usr/local/Ascend/ascend-toolkit/latest")
_RUNTIMES = ("libascendcl.so", "libacl_rt.so")
_SHIPPED = ("libopapi_*.so", "libopapi.so", "libaclnn_*.so")  # in the order of search
_CUSTOM = "op_api/lib/libcust_opapi.so"


@dataclass
class Paths:
    base: list[Path]  # the runtime and the descriptor library
    operators: list[Path]  # in the order of search
    root: Path | None = None


def _is_stub(path: Path) -> bool:
    return bool({"devlib", "stub"} & set(path.resolve().parts))


def _path_list(variable: str) -> list[Path]:
    return [Path(item) for item in os.environ.get(variable, "").split(":") if item]


def _directories(lib_dir: str | None) -> list[Path]:
    if lib_dir:
        return [Path(lib_dir), Path(lib_dir, "lib64")]
    roots = [os.environ.get("ASCEND_HOME_PATH"), os.environ.get("ASCEND_TOOLKIT_HOME"), *DEFAULT_ROOTS]
    return [Path(root, "lib64") for root in roots if root] + _path_list("LD_LIBRARY_PATH")


def find_libraries(lib_dir: str | None) -> Paths:
    looked = []
    for directory in dict.fromkeys(path.absolute() for path in _directories(lib_dir)):
        runtimes = [directory / name for name in _RUNTIMES if os.path.isfile(directory / name)]
        real = [path for path in runtimes if not _is_stub(path)]
        if real:
            shipped = [path for pattern in _SHIPPED for path in sorted(directory.glob(pattern)) if not _is_stub(path)]
            base = real + list(directory.glob("libnnopbase.so"))
            return Paths(base, _custom_packages(directory.parent) + shipped, directory.parent)
        note = " (stub libraries, which cannot run anything)" if runtimes else ""
        looked.append(f"  {directory}{note}")
    raise DeviceError(
        f"no CANN installation: {' or '.join(_RUNTIMES)} is in none of\n" + "\n".join(looked) + "\n"
        "Source CANN's set_env.sh, or pass --lib-dir. To try aclref without hardware, use --target sim."
    )


def _custom_packages(root: Path) -> list[Path]:
    packages = _path_list("ASCEND_CUSTOM_OPP_PATH")
    vendors = Path(os.environ.get("ASCEND_OPP_PATH") or root / "opp", "vendors")
    if os.access(vendors / "config.ini", os.R_OK):
        priority = re.search(r"^load_priority *=(.*)", (vendors / "config.ini").read_text(errors="replace"), re.M)
        if priority:
            packages += [vendors / name.strip() for name in priority[1].split(",")]
    found = [package.absolute() / _CUSTOM for package in packages if os.path.isfile(package / _CUSTOM)]
    # As torch_npu does, pass over a library that another user could have planted.
    return [path for path in found if path.stat().st_uid in (0, os.getuid())]


class Libraries:
    """The loaded libraries. For each symbol, the first that has it wins."""

    def __init__(self, paths: Paths) -> None:
        self.loaded: dict[Path, ctypes.CDLL] = {}
        self.problems: list[str] = []
        shared = paths.base + [path for path in paths.operators if path.name == "libopapi_math.so"]
        for path in dict.fromkeys(shared + paths.operators):
            mode = os.RTLD_LAZY | (os.RTLD_GLOBAL if path in shared else os.RTLD_LOCAL)
            try:
                self.loaded[path] = _open(path, mode)
            except OSError as error:
                # Going on without a custom package would test the built-in operator in its place.
                if path in paths.base or path.name == Path(_CUSTOM).name:
                    raise DeviceError(
                        f"cannot load {path}: {error}\nSource CANN's set_env.sh before Python starts, and check "
                        "that the driver is installed. To try aclref without hardware, use --target sim."
                    ) from None
                self.problems.append(f"cannot load {path}: {error}")
        self._base = [self.loaded[path] for path in paths.base]
        self._operators = [self.loaded[path] for path in paths.operators if path in self.loaded]

    def function(self, name: str, prototype: Prototype) -> Any:
        for library in self._base + self._operators:
            if hasattr(library, name):
                return _bind(library, name, prototype)
        return None

    def operator(self, api: str, phases: tuple[Prototype, Prototype]) -> tuple[Any, Any] | None:
        """Both phases, from one library."""
        names = (f"{api}GetWorkspaceSize", api)
        for library in self._operators + self._base:
            if all(hasattr(library, name) for name in names):
                return _bind(library, names[0], phases[0]), _bind(library, names[1], phases[1])
        return None


def _open(path: Path, mode: int) -> ctypes.CDLL:
    # ctypes.CDLL always adds RTLD_NOW, which fails on a symbol that only an unused operator needs.
    libc = ctypes.CDLL(None)
    libc.dlopen.restype, libc.dlopen.argtypes = ctypes.c_void_p, [ctypes.c_char_p, ctypes.c_int]
    libc.dlerror.restype = ctypes.c_char_p
    dlerror = libc.dlerror  # looking it up later would clear the error
    handle = libc.dlopen(os.fsencode(path), mode)
    if not handle:
        raise OSError(os.fsdecode(dlerror()))
    return ctypes.CDLL(str(path), handle=handle)


def _bind(library: ctypes.CDLL, name: str, prototype: Prototype) -> Any:
    function = library[name]
    function.restype, function.argtypes = prototype
    return function
