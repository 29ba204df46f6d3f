"""Whether a device agrees with the specification."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.capturing.recorder import capture as capture
    from conformance.judge.assertion import assert_conforms

__all__ = ["assert_conforms"]  # `capture` is public too, but `import *` must work without PyTorch
_MODULES = {"assert_conforms": "conformance.judge.assertion", "capture": "conformance.capturing.recorder"}


def __getattr__(name: str) -> Any:
    # On demand, so that `aclref spec` and the idle pytest plugin start without NumPy.
    if name not in _MODULES:
        raise AttributeError(f"module 'conformance' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
