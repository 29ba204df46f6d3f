"""Building the simulator, and asking it what it can pretend."""

import ctypes
import hashlib
import os
import platform
import shlex
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from conformance.errors import DeviceError
from conformance.targets.discovery import Paths
from specs.products import PRODUCTS

SOURCES = Path(__file__).with_name("simulator")
BEHAVIOUR_VARIABLE = "ACLREF_SIM_BEHAVIOUR"
# No fused multiply-add, so that results agree between hosts.
_FLAGS = ["-std=gnu11", "-O2", "-ffp-contract=off", "-shared", "-fPIC", "-fvisibility=hidden"]


def build() -> Path:
    """The library, compiled into the user's cache on first use, and again if it is damaged there."""
    content = b"".join(path.read_bytes() for path in sorted(SOURCES.glob("*.[ch]")))
    key = hashlib.sha256(content + f"{_FLAGS}{platform.machine()}".encode()).hexdigest()[:16]
    library = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "aclref", key, "libascendcl.so")
    checksum = library.with_suffix(".sha256")
    try:
        if not (library.is_file() and checksum.is_file() and checksum.read_bytes() == _checksum(library)):
            _compile(library, checksum)
    except OSError as error:
        raise DeviceError(
            f"cannot build the simulator, which needs a C compiler (cc, or $CC) and a cache: {error}"
        ) from None
    return library


def _checksum(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).hexdigest().encode()


def _compile(library: Path, checksum: Path) -> None:
    compiler = shlex.split(os.environ.get("CC") or "cc")
    library.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=library.parent) as scratch:  # several workers may build at once
        built = Path(scratch, library.name)
        command = [*compiler, *_FLAGS, *map(str, sorted(SOURCES.glob("*.c"))), "-o", str(built), "-lm"]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise DeviceError(f"the simulator does not compile with {compiler[0]}:\n{done.stderr}")
        checksum.write_bytes(_checksum(built))
        built.replace(library)


def soc_of(product: str) -> str:
    return "Ascend" + PRODUCTS[product].socs[0].replace("*", "9599")


def libraries(product: str) -> Paths:
    os.environ["ACLREF_SIM_SOC"] = soc_of(product)
    return Paths([build()], [])


class Behaviour(NamedTuple):
    name: str
    api: str  # empty for a correct variant, which applies to all
    kind: str


def behaviours(faults: bool) -> list[Behaviour]:
    """The planted faults, or the correct variants."""
    describe = ctypes.CDLL(str(build())).aclrefSimBehaviour
    describe.restype = ctypes.POINTER(ctypes.c_char_p)
    describe.argtypes = [ctypes.c_bool, ctypes.c_int]
    found: list[Behaviour] = []
    while True:
        name, api, kind = describe(faults, len(found))[:3]
        if not name:
            return found
        found.append(Behaviour(name.decode(), (api or b"").decode(), (kind or b"").decode()))
