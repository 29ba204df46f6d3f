"""aclref run"""

import os
import re
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from conformance.baseline import read_baseline
from conformance.cases.coverage import untested
from conformance.cli import options
from conformance.cli.outcome import conclude, rerun_command
from conformance.results import FILE_NAME
from conformance.runner import run_selection
from conformance.selection import Selection
from conformance.targets.sim import BEHAVIOUR_VARIABLE
from conformance.trial import Settings
from conformance.worker import Worker
from refops.allowances import DEFAULT, read_allowances


def _shard(_context: click.Context, _option: Any, typed: str) -> tuple[int, int]:
    parts = re.fullmatch(r"(\d+)/(\d+)", typed)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise click.BadParameter("expected I/N, with I from 1 to N")
    return int(parts[1]), int(parts[2])


@click.command()
@options.target
@options.selection
@click.option(
    "--device", "devices", multiple=True, help="A number, or for torch cpu, cuda or npu. One worker for each."
)
@options.lib_dir
@options.judging
@click.option("--strict", is_flag=True, help="Let lenient outcomes fail the run.")
@click.option("--timeout", type=click.FloatRange(0, 1e6, min_open=True), default=60, help="Seconds for one call.")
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
    baseline: Path | None,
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
    table = read_allowances(allowances) if allowances else DEFAULT
    settings = Settings(target, product, chosen["edition"], chosen["seed"], lib_dir, timeout, standard, table)
    # The simulator's devices are this machine's cores.
    default_devices = ["0", "1"][: os.cpu_count()] if target == "sim" else [None]
    with ExitStack() as stack:
        workers = [stack.enter_context(Worker(settings, device)) for device in devices or default_devices]
        fields = workers[0].environment()
        product, offered = fields["product"], fields.pop("apis")
        selection = Selection(product, **chosen, offered=None if fields["target"] == "acl" else offered)
        if fields["target"] == "sim":
            fields["behaviour"] = os.environ.get(BEHAVIOUR_VARIABLE) or None
            if not selection.apis and not selection.files:
                fields["default_apis"] = f"The selection is the {len(offered)} APIs that the simulator exports."
        if selection.files:
            fields["untested"] = untested((each.build() for each in selection.entries()), product, selection.edition)
        repeated = {"--target": target, "--product": product, "--device": devices[:1], "--lib-dir": lib_dir}
        repeated |= {"--cases": selection.files} if selection.files else {"--suite": selection.suite}
        unusual = {"--seed": (selection.seed, 0), "--standard": (standard, "bound"), "--timeout": (timeout, 60)}
        unusual |= {"--max-elements": (selection.max_elements, 2**24)}
        repeated |= {flag: value for flag, (value, default) in unusual.items() if value != default}
        repeated |= {"--edition": selection.edition, "--allowances": allowances}
        fields |= {
            "suite": "case files" if selection.files else selection.suite,
            "edition": selection.edition,
            "unfiltered": not (selection.apis or selection.patterns or selection.files) and selection.suite != "smoke",
            "max_elements": selection.max_elements,
            "strict": strict,
            "baseline": baseline and read_baseline(baseline, product, fields["target"]),
            "rerun": rerun_command(["run", *["--strict"] * strict], repeated),
        }
        out = out or Path("reports", product)
        finished = run_selection(workers, selection, fields, shard, out / FILE_NAME, resume)
    conclude(finished, out)
