"""The commands that start from results files."""

from pathlib import Path

import click
from click.exceptions import Exit
from tabulate import tabulate

from conformance.cli import case_options, options
from conformance.cli.outcome import PROBLEMS_SHOWN, say, say_problems
from conformance.judge.explanation import counted
from conformance.problems.entries import update_baseline
from conformance.problems.problem import Passes, find_problems
from conformance.reports.diff import compare_runs
from conformance.reports.pages import write_merged
from conformance.reports.summary import Summary, environment
from conformance.reports.tally import DOES_NOT_CONFORM
from conformance.run.results import Run
from conformance.run.shards import merge
from conformance.run.trial import Settings
from conformance.targets.sim import BEHAVIOUR_VARIABLE
from conformance.triage.repro import find_failure, write_repro
from refops.interface import DEFAULT
from specs.errors import InputError


@click.command()
@click.argument("results", nargs=-1, required=True, type=options.PATH)
@click.option("--out", required=True, type=options.PATH)
def report(results: tuple[Path, ...], out: Path) -> None:
    """Rebuild reports from results files or their directories: merge shards, and index several products."""
    summaries = [Summary(run) for run in merge([Run.open(path) for path in results])]
    write_merged(summaries, out)
    for summary in summaries:
        for problem in summary.problems[:PROBLEMS_SHOWN]:
            say(f"{problem.title} ({counted(len(problem.failures), 'case')})")
        say(summary.verdict_line)
    if any(summary.new_failures for summary in summaries):
        raise Exit(DOES_NOT_CONFORM)
    raise Exit(max(summary.exit_status for summary in summaries))


def _say_environments(old: Run, new: Run) -> None:
    before, after = environment(old.header), environment(new.header)
    libraries = {*old.header.libraries, *new.header.libraries}
    rows = [[name, before.get(name, "-"), after.get(name, "-")] for name in before | after if name not in libraries]
    say(f"old: {old.header.title}\nnew: {new.header.title}\n")
    say(tabulate(rows, ["", "old", "new"], disable_numparse=True))
    for side, run in (("old", old), ("new", new)):
        for path, digest in run.header.libraries.items():
            say(f"{side} library: {path}, sha256 {digest}")


@click.command()
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@click.option("--limit", type=click.IntRange(0), default=10, help="Problems and cases to list of each kind; 0 for all.")
def diff(old: Path, new: Path, limit: int) -> None:
    """What changed between two runs. Exits 1 on a regression, and 2 if the runs are not comparable."""
    old_run, new_run = Run.open(old), Run.open(new)
    found = compare_runs(old_run, new_run)
    if not found.obstacles:
        problems = find_problems(found.failures, Passes(new_run, found.failures))
        say_problems(problems, new_run.header, new, limit or None)
    _say_environments(old_run, new_run)
    if found.obstacles:
        raise InputError(f"the runs are not comparable: {'; '.join(found.obstacles)}")
    for section, changes in found.changes.items():
        lines = [f"{case_id}: {what}" for case_id, what in changes]
        if 0 < limit < len(lines):
            lines = [*lines[:limit], f"and {len(lines) - limit} more; --limit 0 lists all"]
        say("\n  ".join([f"\n{section} ({len(changes)})", *lines]))
    say("".join(f"\nnote: {caution}" for caution in found.cautions))
    if found.regressed:
        say("regression")
        raise Exit(1)
    say("no regression" if found.changes else "no change")


@click.command()
@click.argument("results", type=options.PATH)
@click.argument("file", type=options.PATH)
def baseline(results: Path, file: Path) -> None:
    """Write or update a baseline FILE from a run. Reasons already there are kept."""
    added, dropped = update_baseline(Run.open(results), file)
    advice = ". Give the new entries their reasons." if added else ""
    say(f"{file}: {added} added, {dropped} dropped as fixed{advice}")


@click.command()
@click.argument("results", type=options.PATH)
@click.argument("case")
@click.option("--device")
@case_options.lib_dir
@case_options.timeout
@options.spec_dir
@options.plugin
@click.option("--out", type=options.PATH, default="repro")
def repro(results: Path, case: str, device: str | None, lib_dir: str | None, timeout: float, out: Path) -> None:
    """Shrink a failing CASE (an id or a glob), and write it as case.yaml and as a standalone repro.cpp."""
    run = Run.open(results)
    header, failure = run.header, find_failure(run, case)
    settings = Settings(
        target="acl" if lib_dir else header.target,
        product=header.product,
        edition=header.edition,
        seed=header.seed,
        lib_dir=lib_dir,
        timeout=timeout,
        standard=header.standard,
        allowances=DEFAULT | {name: header.allowances[name] for name in header.changed_allowances},
        variables={BEHAVIOUR_VARIABLE: header.behaviour} if header.behaviour else {},
    )
    if header.target == "files":
        raise InputError(f"{results}: shrinking needs a target to run on, and these results are of {header.title}")
    with case_options.new_worker(settings, device) as worker:
        cases = write_repro(header, failure, worker, out)
    if cases is None:
        say(f"{failure.id} passes on its own here; in the run it failed: {failure.repeats or 'once'}")
        raise Exit(1)
    original, shrunk = cases
    say(f"{failure.id}: shrunk from {original.elements} elements to {shrunk.elements}")
    say(f"wrote {out / 'case.yaml'} and {out / 'repro.cpp'}")
