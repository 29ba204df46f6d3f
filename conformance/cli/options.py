"""Options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from specs.catalog import PATH_VARIABLE, PLUGIN_VARIABLE
from specs.products import product_name

PATH = click.Path(path_type=Path)


def together(*options: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def decorate(command: Any) -> Any:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _search_path(flag: str, variable: str, help: str) -> Any:
    """Goes by the environment, so that workers see it too."""

    def extend(_context: click.Context, _option: Any, paths: tuple[Path, ...]) -> None:
        if paths:
            os.environ[variable] = os.pathsep.join(
                filter(None, [os.environ.get(variable), *map(os.path.abspath, paths)])
            )

    return click.option(
        flag, multiple=True, type=PATH, callback=extend, expose_value=False, help=f"{help} Also ${variable}."
    )


product = click.option(
    "--product",
    callback=lambda _c, _o, typed: typed and product_name(typed),
    help="Such as atlas-a2, 310p or a SoC name.",
)
spec_dir = _search_path("--spec-dir", PATH_VARIABLE, "A directory of your own specs or editions.")
plugin = _search_path("--plugin", PLUGIN_VARIABLE, "A Python file that defines references; it is run.")
edition = click.option("--edition", help="By default the baseline where it answers, else the newest.")
patterns = click.option("--case", "patterns", multiple=True, metavar="GLOB", help="Only the cases whose id matches.")
lib_dir = click.option("--lib-dir", help="Where the CANN libraries are, if not under $ASCEND_HOME_PATH.")
target = click.option("--target", type=click.Choice(["acl", "sim", "torch"], case_sensitive=False), default="acl")
selection = together(
    product,
    click.option("--api", "apis", multiple=True, help="Only this API."),
    patterns,
    click.option("--suite", type=click.Choice(["smoke", "standard", "full"], case_sensitive=False), default="standard"),
    click.option("--cases", "files", multiple=True, type=PATH, help="An ATK .json, TTK .csv or aclref .yaml file."),
    click.option("--max-elements", type=click.IntRange(0), default=2**24, help="Skip cases with a larger tensor."),
    edition,
    click.option("--seed", type=int, default=0),
    spec_dir,
    plugin,
)
judging = together(
    click.option(
        "--standard",
        type=click.Choice(["bound", "mere-mare", "mixed-a", "mixed-b", "torch"], case_sensitive=False),
        default="bound",
        help="Which judge of values gates.",
    ),
    click.option("--allowances", type=PATH, help="A YAML file of ULP allowances for the bound."),
    click.option("--baseline", type=PATH, help="Known non-passes: only news fails the run."),
)
