"""An output folder has one writer at a time, and never shows an earlier run's reports."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from specs.errors import InputError

REPORT_FILES = ("report.md", "report.html", "junit.xml")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock goes with the process, however that ends."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"{folder}: another aclref is writing here; wait, or choose another --out") from None
        yield
    finally:
        os.close(descriptor)


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """For a run that starts. If it dies, a CI server must not find the last run's verdict here."""
    with locked(folder):
        for name in REPORT_FILES:
            (folder / name).unlink(missing_ok=True)
        yield
