"""The aclref command."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from conformance.errors import DeviceError, explain
from conformance.reports.markup import printable

# Exit statuses. 0 and 1 are verdicts, so no error may end in those.
ERROR, NO_DEVICE, INTERRUPTED, BROKEN_PIPE = 2, 3, 130, 141
_GC_THRESHOLD = 50_000  # specs and cases are many small objects that form no cycles
# Each is imported when it is used, so that a spec lookup never waits for NumPy.
_MODULES = {
    "spec": "spec",
    "run": "run",
    "report": "results",
    "diff": "results",
    "baseline": "results",
    "repro": "results",
    "judge": "judge",
    "golden": "golden",
    "compare": "golden",
    "ttk-plugin": "golden",
    "doctor": "health",
    "selftest": "health",
}


def _give_up(message: object, status: int) -> NoReturn:
    click.echo(f"aclref: {printable(message)}", err=True)
    sys.exit(status)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in _MODULES:
            return None
        module = import_module(f"conformance.cli.{_MODULES[name]}")
        return getattr(module, name.replace("-", "_"))

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(_GC_THRESHOLD)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # a case may have a name that the terminal lacks
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit):
            raise
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(BROKEN_PIPE)
        except DeviceError as error:
            _give_up(error, NO_DEVICE)
        except OSError as error:
            _give_up(error, ERROR)
        except (Exception, SystemExit) as error:  # our commands raise Exit, so this one is a plugin's
            _give_up(explain(error), ERROR)
        except KeyboardInterrupt:
            click.echo(err=True)
            if ctx.invoked_subcommand == "run":
                _give_up("interrupted; --resume finishes the run", INTERRUPTED)
            _give_up("interrupted", INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="aclref")
def main() -> None:
    """The executable specification of Huawei's aclnn operator API.

    Exit status: 0 conforms; 1 does not; 2 bad usage or input, or an error of aclref or the host; 3 no device or a
    broken installation.
    """
