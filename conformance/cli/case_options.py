"""Options of the commands that select, run or judge cases."""

from pathlib import Path

import click

from conformance.cases.selection import DEFAULT_MAX_ELEMENTS
from conformance.cases.sweeps import SUITES
from conformance.cli.options import PATH, edition, plugin, product, spec_dir, together
from conformance.judge import standards
from conformance.run.trial import DEFAULT_TIMEOUT, Settings
from conformance.run.worker import BaseWorker, Worker, WorkerFactory
from conformance.targets.target import TARGETS
from refops.interface import DEFAULT, Allowances, read_allowances

_LONGEST_TIMEOUT = 1e6

patterns = click.option("--case", "patterns", multiple=True, metavar="GLOB", help="Only the cases whose id matches.")
lib_dir = click.option("--lib-dir", help="Where the CANN libraries are, if not under $ASCEND_HOME_PATH.")
target = click.option("--target", type=click.Choice(TARGETS, case_sensitive=False), default="acl")
timeout = click.option(
    "--timeout",
    type=click.FloatRange(0, _LONGEST_TIMEOUT, min_open=True),
    default=DEFAULT_TIMEOUT,
    help="Seconds for one call.",
)
selection = together(
    product,
    click.option("--api", "apis", multiple=True, help="Only this API."),
    patterns,
    click.option("--suite", type=click.Choice(SUITES, case_sensitive=False), default="standard"),
    click.option(
        "--cases",
        "files",
        multiple=True,
        type=PATH,
        help="An ATK .json, TTK .csv or aclref .yaml file, or a directory of them.",
    ),
    click.option("--encoding", default="utf-8", help="Of the --cases files, such as gbk."),
    click.option(
        "--max-elements", type=click.IntRange(0), default=DEFAULT_MAX_ELEMENTS, help="Skip cases with a larger tensor."
    ),
    edition,
    click.option("--seed", type=int, default=0),
    spec_dir,
    plugin,
)
bound = together(
    click.option(
        "--standard",
        type=click.Choice(["bound", *standards.NAMES], case_sensitive=False),
        default="bound",
        help="Which judge of values gates.",
    ),
    click.option("--allowances", type=PATH, help="A YAML file of ULP allowances for the bound."),
)
judging = together(
    bound, click.option("--baseline", type=PATH, help="Known non-passes: only other failures fail the run.")
)


def allowances_in(path: Path | None) -> Allowances:
    return read_allowances(path) if path else DEFAULT


def new_worker(settings: Settings, device: str | None) -> BaseWorker:
    """A caller in Python may pass another kind of worker as click's `obj`, as the tests do."""
    factory: WorkerFactory = click.get_current_context().obj or Worker
    return factory(settings, device)
