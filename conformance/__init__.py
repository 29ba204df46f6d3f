"""Whether a device agrees with the specification."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conformance.assertion import assert_conforms

__all__ = ["assert_conforms"]


def __getattr__(name: str) -> Any:
    # On demand, so that `aclref spec` and the idle pytest plugin start without NumPy.
    if name not in __all__:
        raise AttributeError(f"module 'conformance' has no attribute {name!r}")
    from conformance.assertion import assert_conforms

    return assert_conforms
