"""aclref run"""

import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from conformance.cases.coverage import untested
from conformance.cases.selection import DEFAULT_MAX_ELEMENTS, Selection
from conformance.cli import case_options, options
from conformance.cli.outcome import conclude, rerun_command
from conformance.run.folder import claimed
from conformance.run.known import add_baselines
from conformance.run.results import FILE_NAME
from conformance.run.runner import plan_run, run_selection
from conformance.run.trial import DEFAULT_TIMEOUT, Settings
from conformance.targets.sim import BEHAVIOUR_VARIABLE

REPORTS = Path("reports")
_SIMULATED_DEVICES, _TORCH_DEVICES = ("0", "1"), ("cpu", "cpu")


def _shard(_context: click.Context, _option: click.Parameter, typed: str) -> tuple[int, int]:
    parts = re.fullmatch(r"(\d+)/(\d+)", typed)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise click.BadParameter("expected I/N, with I from 1 to N")
    return int(parts[1]), int(parts[2])


def _default_devices(target: str) -> Sequence[str | None]:
    if target == "sim":
        return _SIMULATED_DEVICES[: os.cpu_count()]  # each takes one of this machine's cores
    if target == "torch":
        return _TORCH_DEVICES[: os.cpu_count()]
    return [None]


def _rerun(
    settings: Settings, selection: Selection, devices: Sequence[str], allowances: Path | None, strict: bool
) -> str:
    repeated: list[tuple[str, object]] = [("--target", settings.target), ("--product", selection.product)]
    if devices:
        repeated.append(("--device", devices[0]))
    repeated.append(("--lib-dir", settings.lib_dir))
    if selection.files:
        repeated += [("--cases", path) for path in selection.files]
    else:
        repeated.append(("--suite", selection.suite))
    for flag, value, default in (
        ("--encoding", selection.encoding, "utf-8"),
        ("--seed", settings.seed, 0),
        ("--standard", settings.standard, "bound"),
        ("--timeout", settings.timeout, DEFAULT_TIMEOUT),
        ("--max-elements", selection.max_elements, DEFAULT_MAX_ELEMENTS),
    ):
        if value != default:
            repeated.append((flag, value))
    repeated += [("--edition", selection.edition), ("--allowances", allowances)]
    flags = {"--strict": strict, "--undocumented": settings.undocumented}
    return rerun_command(["run", *(flag for flag, given in flags.items() if given)], repeated)


@click.command()
@case_options.target
@case_options.selection
@click.option(
    "--device", "devices", multiple=True, help="A number, or for torch cpu, cuda or npu. One worker for each."
)
@case_options.lib_dir
@case_options.bound
@click.option(
    "--baseline",
    "baselines",
    multiple=True,
    metavar="FILE|vendor",
    help="Known non-passes: only other failures fail the run. `vendor` is aclref's list of the vendor's faults.",
)
@click.option("--undocumented", is_flag=True, help="Also try the APIs that the pages do not offer on the product.")
@click.option("--strict", is_flag=True, help="Let lenient outcomes fail the run.")
@case_options.timeout
@click.option("--shard", default="1/1", metavar="I/N", callback=_shard, help="Run this part of the cases.")
@click.option("--resume", is_flag=True, help="Finish the interrupted run in --out.")
@click.option("--out", type=options.PATH, help="[default: reports/PRODUCT]")
def run(
    target: str,
    product: str | None,
    devices: tuple[str, ...],
    lib_dir: str | None,
    standard: str,
    allowances: Path | None,
    baselines: tuple[str, ...],
    undocumented: bool,
    strict: bool,
    timeout: float,
    shard: tuple[int, int],
    resume: bool,
    out: Path | None,
    **chosen: Any,
) -> None:
    """Run cases on a target, judge them, and write results and reports."""
    if lib_dir and target != "acl":
        raise click.UsageError("--lib-dir goes with --target acl")
    if undocumented and chosen["files"]:
        raise click.UsageError("--undocumented goes with a suite, not with --cases")
    table = case_options.allowances_in(allowances)
    settings = Settings(
        target, product, chosen["edition"], chosen["seed"], lib_dir, timeout, standard, table, undocumented=undocumented
    )
    with ExitStack() as folder, ExitStack() as running:
        workers = [
            running.enter_context(case_options.new_worker(settings, device))
            for device in devices or _default_devices(target)
        ]
        # If the folder is known it is claimed before the target starts, which may fail.
        if out is None:
            out = REPORTS / (product or workers[0].environment().product)
        folder.enter_context(claimed(out))

        found = workers[0].environment()
        selection = Selection(found.product, **chosen, offered=found.default_apis, undocumented=undocumented)
        header = plan_run(workers[0], selection, shard)
        header.strict = strict
        header.rerun = _rerun(workers[0].settings, selection, devices, allowances, strict)
        add_baselines(header, baselines)
        if selection.files:
            header.untested = untested(
                (entry.build() for entry in selection.entries()), found.product, selection.edition
            )
        if found.target == "sim":
            header.behaviour = os.environ.get(BEHAVIOUR_VARIABLE) or None
            if not selection.apis and not selection.files:
                header.default_apis = f"The selection is the {len(found.apis)} APIs that the simulator exports."

        finished = run_selection(workers, selection, header, out / FILE_NAME, resume)
        running.close()  # what a library logs as it closes comes before the verdict
        conclude(finished, out)
