"""The commands that start from results files."""

import sys
from pathlib import Path

import click
from tabulate import tabulate

from conformance.baseline import update_baseline
from conformance.cli import options
from conformance.cli.outcome import say, verdict_line
from conformance.reports import write_merged
from conformance.reports.diff import compare_runs
from conformance.reports.summary import Summary, environment
from conformance.repro import find_failure, write_repro
from conformance.results import Run, merge
from conformance.targets.sim import BEHAVIOUR_VARIABLE
from conformance.trial import Settings
from conformance.worker import Worker
from specs.errors import InputError


@click.command()
@click.argument("results", nargs=-1, required=True, type=options.PATH)
@click.option("--out", required=True, type=options.PATH)
def report(results: tuple[Path, ...], out: Path) -> None:
    """Rebuild reports from results files or their directories: merge shards, and index several products."""
    summaries = [Summary(run) for run in merge([Run.open(path) for path in results])]
    write_merged(summaries, out)
    for summary in summaries:
        say(verdict_line(summary))
    sys.exit(0 if all(each.conforms for each in summaries) else 1)


@click.command()
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@click.option("--limit", type=click.IntRange(0), default=50, help="Cases to list in each section; 0 for all.")
def diff(old: Path, new: Path, limit: int) -> None:
    """What changed between two runs. Exits 1 on a regression, and 2 if the runs are not comparable."""
    runs = Run.open(old), Run.open(new)
    before, after = (environment(each.header) for each in runs)
    say(f"old: {runs[0].title}\nnew: {runs[1].title}\n")
    rows = [[key[-48:], before.get(key, "-")[:32], after.get(key, "-")[:32]] for key in before | after]
    say(tabulate(rows, ["", "old", "new"], disable_numparse=True))
    found = compare_runs(*runs)
    if found.obstacles:
        raise InputError(f"the runs are not comparable: {'; '.join(found.obstacles)}")
    for section, changes in found.changes.items():
        shown = [f"{case_id}: {what}" for case_id, what in changes[: limit or None]]
        say("\n  ".join([f"\n{section} ({len(changes)})", *shown, *["..."] * (len(shown) < len(changes))]))
    say("".join(f"\nnote: {each}" for each in found.cautions))
    say("regression" if found.regressed else "no regression" if found.changes else "no change")
    sys.exit(found.regressed)


@click.command()
@click.argument("results", type=options.PATH)
@click.argument("file", type=options.PATH)
def baseline(results: Path, file: Path) -> None:
    """Write or update a baseline FILE from a run. Reasons already there are kept."""
    added, dropped = update_baseline(Run.open(results), file)
    say(f"{file}: {added} added, {dropped} dropped as fixed" + ". Give the new entries their reasons." * bool(added))


@click.command()
@click.argument("results", type=options.PATH)
@click.argument("case")
@click.option("--device")
@options.lib_dir
@click.option("--timeout", type=click.FloatRange(0, 1e6, min_open=True), default=60, help="Seconds for one call.")
@options.spec_dir
@options.plugin
@click.option("--out", type=options.PATH, default="repro")
def repro(results: Path, case: str, device: str | None, lib_dir: str | None, timeout: float, out: Path) -> None:
    """Shrink a failing CASE (an id or a glob), and write it as case.yaml and as a standalone repro.cpp."""
    run = Run.open(results)
    header, record = run.header, find_failure(run, case)
    if header["target"] not in ("acl", "sim", "torch"):
        raise InputError(f"{results}: shrinking needs a target to run on, and these results are of {run.title}")
    settings = Settings(
        "acl" if lib_dir else header["target"],
        header["product"],
        header.get("edition"),
        header["seed"],
        lib_dir,
        timeout,
        header["standard"],
        header["allowances"],
        {BEHAVIOUR_VARIABLE: header["behaviour"]} if header.get("behaviour") else {},
    )
    with Worker(settings, device) as worker:
        cases = write_repro(run, record, worker, out)
    if not cases:
        say(f"{record['id']} passes on its own here; in the run it failed: {record.get('repeats', 'once')}")
        sys.exit(1)
    say(f"{record['id']}: shrunk from {cases[0].elements} elements to {cases[1].elements}")
    say(f"wrote {out / 'case.yaml'} and {out / 'repro.cpp'}")
