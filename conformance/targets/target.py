"""What every target offers."""

from dataclasses import dataclass, field
from typing import Any, Protocol

from conformance.errors import DeviceError
from refops.arguments import Args
from refops.dtypes import Array
from specs.model import Spec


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
    # For the results header: at least target, product (None if unknown), saturates, and apis (those it offers).
    environment: dict[str, Any]
    checks_arguments: bool

    def call(self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int) -> Observation:
        """Without data, phase 1 only. `poison` is the byte for memory that the call must not depend on."""

    def close(self) -> None: ...


def open_target(name: str, product: str | None, device: str | None, lib_dir: str | None) -> Target:
    if name == "torch":
        try:
            from conformance.targets.pytorch import TorchTarget
        except ImportError as error:
            raise DeviceError(f"the torch target needs PyTorch ({error}); install aclref's torch extra") from None
        return TorchTarget(device or "cpu")
    from conformance.targets import acl, discovery, sim

    libraries = sim.libraries(product or "atlas-a2") if name == "sim" else discovery.find_libraries(lib_dir)
    return acl.AclTarget(libraries, device or "0")
