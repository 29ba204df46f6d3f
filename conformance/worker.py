"""Device calls happen in a process of their own, so that a crash or a hang costs one case."""

import hashlib
import os
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from conformance.cases.case import Case
from conformance.errors import DeviceError
from conformance.judge import Judge
from conformance.targets.target import open_target
from conformance.trial import Result, Settings, Trial
from specs.errors import InputError
from specs.products import PRODUCTS

START_SECONDS = 300  # loading CANN from a cold disk is slow, and is no part of any case's timeout
_BOOT = "import sys; sys.path[:] = sys.argv[2:]; from conformance.worker import serve; serve(int(sys.argv[1]))"


class Worker:
    """A process that is started when needed, and again after it dies."""

    def __init__(self, settings: Settings, device: str | None = None) -> None:
        self.settings, self.device = settings, device
        self._process: subprocess.Popen[bytes] | None = None
        self._killed = False

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        self.kill() if error_type else self.stop()

    def _start(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _BOOT, str(theirs.fileno()), *sys.path],
                stdin=subprocess.PIPE,
                stdout=2,  # CANN may log there, and our standard output is for results
                pass_fds=[theirs.fileno()],
                env={"OPENBLAS_NUM_THREADS": "1", **os.environ, **self.settings.variables},
            )
        self._channel = Connection(ours.detach())
        self._channel.send((self.settings, self.device))
        self._environment = self._ask() if self._channel.poll(START_SECONDS) else {}
        if not self._environment:
            raise DeviceError(f"the {self.settings.target} target did not start: {self._reap()[1]}")

    def _ask(self, *request: Any) -> Any:
        """The reply, or None if the process died."""
        try:
            for each in request:
                self._channel.send(each)
            reply = self._channel.recv()
        except (EOFError, OSError):
            return None
        if isinstance(reply, Exception):
            self._reap()
            raise reply
        return reply

    def environment(self) -> dict[str, Any]:
        if not self._process:
            self._start()
        hashes = {path: _sha256(path) for path in self._environment.get("libraries", ())}
        return self._environment | {"libraries": hashes}

    def run(self, case: Case) -> Result:
        if self._killed:
            raise KeyboardInterrupt
        if not self._process:
            self._start()
        if (reply := self._ask(case)) is None:
            outcome, reason = self._reap()
            return {"outcome": outcome, "kind": outcome, "reason": reason}
        result, spoiled = reply
        if spoiled:
            self._reap()
        return result

    def _reap(self) -> tuple[str, str]:
        process, self._process = self._process, None
        assert process and process.stdin
        self._channel.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        process.kill()
        code = process.wait()
        process.stdin.close()
        if code == -signal.SIGALRM:
            return "timeout", f"no answer within {self.settings.timeout:g} s"
        return "crash", f"the worker died: {signal.strsignal(-code) if code < 0 else f'exit status {code}'}"

    def stop(self) -> None:
        if self._process:
            self._reap()

    def kill(self) -> None:
        """Safe while another thread waits in `run`."""
        self._killed = True
        if process := self._process:
            process.kill()
            process.wait()


def _sha256(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(2**20):
            digest.update(chunk)
    return digest.hexdigest()


def _exit_with_parent() -> None:
    os.read(0, 1)  # returns when the parent's end of the pipe closes, however the parent ended
    os._exit(1)


def _open(settings: Settings, device: str | None) -> tuple[Trial, dict[str, Any]]:
    target = open_target(settings.target, settings.product, device, settings.lib_dir)
    environment = target.environment
    detected, soc = environment["product"], environment.get("soc")
    if detected and settings.product not in (None, detected):
        raise InputError(f"--product is {settings.product}, but the device is {soc}, which is {detected}")
    if not (detected or settings.product or settings.target == "torch"):
        raise InputError(f"cannot tell the product from the SoC name ({soc or 'none reported'}); pass --product")
    product = environment["product"] = detected or settings.product or "atlas-a2"
    if environment["saturates"] is None:
        environment["saturates"] = PRODUCTS[product].saturates
    judge = Judge(environment["saturates"], settings.standard, settings.allowances)
    return Trial(target, settings, product, judge), environment


def _try(trial: Trial, case: Case) -> Result:
    """Trouble on the host must never be reported as the device's."""
    try:
        return trial.run(case)
    except MemoryError:
        return {"outcome": "skip", "reason": "the host is out of memory"}
    except DeviceError:
        raise
    except Exception as error:
        raise InputError(f"{case.id}: aclref or a plugin failed on this case: {error!r}") from None


def serve(descriptor: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    channel = Connection(descriptor)
    try:
        trial, environment = _open(*channel.recv())
        channel.send(environment)
        with suppress(EOFError, ConnectionError):
            while not trial.spoiled:
                channel.send((_try(trial, channel.recv()), trial.spoiled))
        if not trial.spoiled:
            trial.target.close()
            return
    except (DeviceError, InputError) as error:
        channel.send(error)
    os._exit(0)  # without the libraries' destructors, which may wait for the device
