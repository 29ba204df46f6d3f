"""Device calls happen in a process of their own, so that a crash or a hang costs one case."""

import hashlib
import os
import signal
import socket
import subprocess
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import msgspec

from conformance.cases.case import Case
from conformance.errors import DeviceError, explain
from conformance.judge.verdict import Judge
from conformance.run.records import Environment, Finding
from conformance.run.trial import Settings, Trial
from conformance.targets.target import open_target
from specs.errors import InputError
from specs.products import PRODUCTS

START_SECONDS = 300  # loading CANN from a cold disk is slow, and is no part of any case's timeout
EXIT_SECONDS = 10
DEFAULT_PRODUCT = "atlas-a2"  # for a target that is no product itself
_CHUNK_BYTES = 2**20
_ROOT = str(Path(__file__).parents[2])
# Our packages come from where the parent has them, even if its path leads to a project's own `conformance` first.
_BOOT = """
import importlib.machinery, importlib.util, sys
descriptor, root, *sys.path = sys.argv[1:]
for name in ("specs", "refops", "conformance"):
    spec = importlib.machinery.PathFinder.find_spec(name, [root])
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
from conformance.run.worker import serve
serve(int(descriptor))
"""


class BaseWorker(ABC):
    """Tries cases on one device."""

    settings: Settings

    def __enter__(self) -> "BaseWorker":
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type:
            self.kill()
        else:
            self.stop()

    @abstractmethod
    def environment(self) -> Environment: ...

    @abstractmethod
    def run(self, case: Case) -> Finding: ...

    @abstractmethod
    def stop(self) -> None:
        """The next case starts afresh."""

    @abstractmethod
    def kill(self) -> None:
        """For good. Safe while another thread waits in `run`."""


WorkerFactory = Callable[[Settings, str | None], BaseWorker]


class Worker(BaseWorker):
    """A process that is started when needed, and again after it dies."""

    def __init__(self, settings: Settings, device: str | None = None) -> None:
        self.settings, self.device = settings, device
        self._process: subprocess.Popen[bytes] | None = None
        self._killed = False
        self._found: dict[str, Any] | None = None  # as the target reports it
        self._environment: Environment | None = None

    def environment(self) -> Environment:
        if self._environment is None:
            found = self._found or self._start()
            hashes = {path: _sha256(path) for path in found.get("libraries", ())}
            self._environment = msgspec.convert(found | {"libraries": hashes}, Environment)
        return self._environment

    def run(self, case: Case) -> Finding:
        if self._killed:
            raise KeyboardInterrupt
        if not self._process:
            self._start()
        reply = self._ask(case)
        if reply is None:
            return self._reap()
        finding, spoiled = reply
        if spoiled:
            self._reap()
        return finding

    def stop(self) -> None:
        if self._process:
            self._reap()

    def kill(self) -> None:
        self._killed = True
        if process := self._process:
            process.kill()
            process.wait()

    def _start(self) -> dict[str, Any]:
        ours, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _BOOT, str(theirs.fileno()), _ROOT, *sys.path],
                stdin=subprocess.PIPE,
                stdout=2,  # CANN may log there, and our standard output is for results
                pass_fds=[theirs.fileno()],
                env={"OPENBLAS_NUM_THREADS": "1", **os.environ, **self.settings.variables},
            )
        self._channel = Connection(ours.detach())
        self._found = self._ask((self.settings, self.device), START_SECONDS)
        if self._found is None:
            raise DeviceError(f"the {self.settings.target} target did not start: {self._reap().reason}")
        return self._found

    def _ask(self, request: object, patience: float | None = None) -> Any:
        """The reply, or None if the process died or did not answer in time."""
        try:
            self._channel.send(request)
            if patience is not None and not self._channel.poll(patience):
                return None
            reply = self._channel.recv()
        except (EOFError, OSError):
            return None
        if isinstance(reply, Exception):
            self._reap()
            raise reply
        return reply

    def _reap(self) -> Finding:
        """End the process. Returns what its end means for a case that it was running."""
        process, self._process = self._process, None
        assert process and process.stdin
        self._channel.close()
        try:
            return self._cause_of_death(process.wait(EXIT_SECONDS))
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
            return Finding("crash", "crash", "the worker stopped answering")
        finally:
            process.stdin.close()

    def _cause_of_death(self, code: int) -> Finding:
        if code == -signal.SIGALRM:
            return Finding("timeout", "timeout", f"no answer within {self.settings.timeout:g} s")
        if code == -signal.SIGKILL:
            return Finding("error", "host", "the host killed the worker, as it does when it is out of memory")
        cause = signal.strsignal(-code) if code < 0 else f"exit status {code}"
        return Finding("crash", "crash", f"the worker died: {cause}")


def _sha256(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(_CHUNK_BYTES):
            digest.update(chunk)
    return digest.hexdigest()


# The rest runs in the worker's process.


def _exit_with_parent() -> None:
    os.read(0, 1)  # returns when the parent's end of the pipe closes, however the parent ended
    os._exit(1)


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    signal.setitimer(signal.ITIMER_REAL, seconds)  # unhandled, so it ends this process
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


def _product(settings: Settings, detected: str | None, soc: str | None) -> str:
    if detected:
        if settings.product not in (None, detected):
            raise InputError(f"--product is {settings.product}, but the device is {soc}, which is {detected}")
        return detected
    if settings.product:
        return settings.product
    if settings.target == "torch":
        return DEFAULT_PRODUCT
    raise InputError(f"cannot tell the product from the SoC name ({soc or 'none reported'}); pass --product")


def _open(settings: Settings, device: str | None) -> tuple[Trial, dict[str, Any]]:
    target = open_target(settings.target, settings.product, device, settings.lib_dir)
    found = dict(target.environment)
    product = found["product"] = _product(settings, found["product"], found.get("soc"))
    if found["saturates"] is None:
        found["saturates"] = PRODUCTS[product].saturates
    judge = Judge(found["saturates"], settings.standard, settings.allowances)
    return Trial(target, settings, product, judge, partial(_alarm, settings.timeout)), found


def serve(descriptor: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    channel = Connection(descriptor)
    try:
        trial, found = _open(*channel.recv())
        channel.send(found)
        with suppress(EOFError, ConnectionError):
            while not trial.spoiled:
                finding = trial.run(channel.recv())
                channel.send((finding, trial.spoiled))
        if not trial.spoiled:
            trial.target.close()
            return
    except DeviceError as error:
        channel.send(error)
    except Exception as error:
        channel.send(InputError(explain(error)))
    os._exit(0)  # without the libraries' destructors, which may wait for the device
