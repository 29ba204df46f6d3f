"""The aclref command."""

import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

from conformance.errors import DeviceError
from conformance.markup import printable
from specs.errors import InputError

# Each is imported when it is used, so that a spec lookup never waits for NumPy.
_MODULES = {
    "spec": "spec", "run": "run", "report": "results", "diff": "results", "baseline": "results", "repro": "results",
    "golden": "golden", "compare": "golden", "ttk-plugin": "golden", "doctor": "health", "selftest": "health",
}  # fmt: skip


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        module = name in _MODULES and import_module(f"conformance.cli.{_MODULES[name]}")
        return getattr(module, name.replace("-", "_")) if module else None

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(50_000)  # specs and cases are many small objects that form no cycles
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(141)
        except (InputError, DeviceError, OSError) as error:
            click.echo(f"aclref: {printable(error)}", err=True)
            ctx.exit(3 if isinstance(error, DeviceError) else 2)
        except KeyboardInterrupt:
            click.echo(
                "\naclref: interrupted" + "; --resume finishes the run" * (ctx.invoked_subcommand == "run"), err=True
            )
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="aclref")
def main() -> None:
    """The executable specification of Huawei's aclnn operator API.

    Exit status: 0 conforms; 1 does not; 2 bad usage or input; 3 no device or a broken installation.
    """
