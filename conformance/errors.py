"""The error behind exit status 3."""


class DeviceError(RuntimeError):
    """There is no device, or the installation is broken."""
