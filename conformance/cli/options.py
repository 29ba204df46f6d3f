"""Options that several commands share. `aclref spec` uses these, so nothing here may import NumPy."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from conformance.cli.product_option import read_product_option
from specs.catalog import PATH_VARIABLE, PLUGIN_VARIABLE

PATH = click.Path(path_type=Path)
Decorator = Callable[[Any], Any]


def together(*options: Decorator) -> Decorator:
    def decorate(command: Any) -> Any:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _search_path(flag: str, variable: str, help: str) -> Decorator:
    """Goes by the environment, so that workers see it too."""

    def extend(_context: click.Context, _option: click.Parameter, paths: tuple[Path, ...]) -> None:
        if paths:
            known = [os.environ[variable]] if os.environ.get(variable) else []
            os.environ[variable] = os.pathsep.join([*known, *map(os.path.abspath, paths)])

    return click.option(
        flag, multiple=True, type=PATH, callback=extend, expose_value=False, help=f"{help} Also ${variable}."
    )


product = click.option("--product", callback=read_product_option, help="Such as atlas-a2, 310p or a SoC name.")
spec_dir = _search_path("--spec-dir", PATH_VARIABLE, "A directory of your own specs or editions.")
plugin = _search_path("--plugin", PLUGIN_VARIABLE, "A Python file that defines references; it is run.")
edition = click.option("--edition", help="By default the baseline where it answers, else the newest.")
