"""Errors that are neither a verdict nor the user's mistake."""

import traceback

from specs.errors import InputError


class DeviceError(RuntimeError):
    """There is no device, or the installation is broken."""


def explain(error: BaseException) -> str:
    """One line for an exception that nothing expected, which says whose fault it is."""
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, MemoryError):
        return "the host is out of memory"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    cause = f"{type(error).__name__}: {error}"
    return f"a fault of aclref or a plugin, not of the device: {cause} ({frame.filename}, line {frame.lineno})"
