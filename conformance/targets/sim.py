"""Building the simulator, and asking it what it can pretend."""

import ctypes
import hashlib
import itertools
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
    """The library, compiled into the user's cache on first use."""
    content = b"".join(path.read_bytes() for path in sorted(SOURCES.glob("*.[ch]")))
    key = hashlib.sha256(content + f"{_FLAGS}{platform.machine()}".encode()).hexdigest()[:16]
    library = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "aclref", key, "libascendcl.so")
    if library.exists():
        return library
    compiler = shlex.split(os.environ.get("CC") or "cc")
    try:
        library.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=library.parent) as scratch:  # several workers may build at once
            built = Path(scratch, library.name)
            command = [*compiler, *_FLAGS, *map(str, sorted(SOURCES.glob("*.c"))), "-o", str(built), "-lm"]
            subprocess.run(command, check=True, capture_output=True, text=True)
            built.replace(library)
    except subprocess.CalledProcessError as error:
        raise DeviceError(f"the simulator does not compile with {compiler[0]}:\n{error.stderr}") from None
    except OSError as error:
        raise DeviceError(
            f"cannot build the simulator, which needs a C compiler (cc, or $CC) and a cache: {error}"
        ) from None
    return library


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
    entry = ctypes.CDLL(str(build())).aclrefSimBehaviour
    entry.restype, entry.argtypes = ctypes.POINTER(ctypes.c_char_p), [ctypes.c_bool, ctypes.c_int]
    rows = itertools.takewhile(lambda row: row[0], (entry(faults, index) for index in itertools.count()))
    return [Behaviour(*((each or b"").decode() for each in row[:3])) for row in rows]
