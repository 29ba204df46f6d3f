"""What every target offers."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from conformance.errors import DeviceError
from refops.interface import Args, Array
from specs.errors import unknown_name
from specs.model import Spec

TARGETS = ("acl", "sim", "torch")


@dataclass
class Observation:
    status: int = 0
    stage: str = "done"  # or where the call stopped: missing, unsupported, setup, phase 1, phase 2, sync
    message: str = ""
    outputs: dict[str, Array] = field(default_factory=dict)
    damage: list[str] = field(default_factory=list)  # memory that the call had no right to change
    notes: list[str] = field(default_factory=list)
    spoiled: bool = False  # this process cannot be trusted with another call


class Target(Protocol):
    # Fields of run.records.Environment: at least target, product and saturates (None if unknown), and apis.
    environment: dict[str, Any]
    checks_arguments: bool

    def call(self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int) -> Observation:
        """Without data, phase 1 only. `poison` is the byte for memory that the call must not depend on."""

    def close(self) -> None: ...


def open_target(name: str, product: str | None, device: str | None, lib_dir: str | None) -> Target:
    if name not in TARGETS:
        raise unknown_name("target", name, TARGETS)
    if name == "torch":
        try:
            from conformance.targets.pytorch import TorchTarget
        except ImportError as error:
            raise DeviceError(f"the torch target needs PyTorch ({error}); install aclref's torch extra") from None
        return TorchTarget(device or "cpu", product)
    from conformance.targets import acl, discovery, sim

    if name == "sim":
        libraries = sim.libraries(product or "atlas-a2")
    else:
        libraries = discovery.find_libraries(lib_dir)
    return acl.AclTarget(libraries, device or "0")
