"""How the commands that judge cases end."""

import os
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

import click
from click.exceptions import Exit
from tabulate import tabulate

from conformance.judge.explanation import counted
from conformance.problems.problem import Problem
from conformance.reports.commands import repro_case, rerun_case
from conformance.reports.markup import printable
from conformance.reports.pages import write_reports
from conformance.reports.summary import Summary, details, problem_lines
from conformance.reports.tally import MEANT_INVALID
from conformance.run.records import Header
from conformance.run.results import Run
from conformance.targets.sim import BEHAVIOUR_VARIABLE
from specs.catalog import PATH_VARIABLE, PLUGIN_VARIABLE

CASES_SHOWN = 5
NOTES_SHOWN = 6
PROBLEMS_SHOWN, TITLES_SHOWN = 5, 20  # in full, and then by a line each
APIS_SHOWN = 20


def say(text: object) -> None:
    click.echo(printable(text))


def rerun_command(words: list[object], options: list[tuple[str, object]]) -> str:
    """Everything but --case and the options that are None. It writes elsewhere, to leave this run's results alone."""
    variables = [
        f"{name}={shlex.quote(os.environ[name])}"
        for name in (BEHAVIOUR_VARIABLE, PATH_VARIABLE, PLUGIN_VARIABLE)
        if os.environ.get(name)
    ]
    command = ["aclref", *words]
    for flag, value in [*options, ("--out", "reports/rerun")]:
        if value is not None:
            command += [flag, value]
    return " ".join([*variables, shlex.join(map(str, command))])


def say_problems(problems: Sequence[Problem], header: Header, results: Path, most: int | None = PROBLEMS_SHOWN) -> None:
    for number, problem in enumerate(problems[:most], 1):
        example = problem.smallest
        lines = [f"Problem {number} of {len(problems)}. {problem.title}", *problem_lines(problem)]
        lines.append(f"smallest case ({example.outcome}): {example.id}")
        lines += [f"  {line}" for line in details(example, with_cause=False)]
        lines.append(f"rerun: {rerun_case(header, example)}")
        if repro := repro_case(header, example, str(results)):
            lines.append(f"repro: {repro}")
        say("\n  ".join(lines) + "\n")
    if most is not None and len(problems) > most:
        for number, problem in enumerate(problems[most:][:TITLES_SHOWN], most + 1):
            say(f"Problem {number}. {problem.title} ({counted(len(problem.failures), 'case')})")
        say("")


def _notes(summary: Summary) -> Iterator[str]:
    header = summary.header
    if lines := list(summary.unchecked.lines(summary.tried_apis, NOTES_SHOWN)):
        yield "\n  ".join(["Not checked:", *lines])
    if passes := summary.baseline_use.unexpected_passes:
        yield f"unexpected passes: {len(passes)}, such as {passes[0]}"
    for pattern in summary.baseline_use.stale[:NOTES_SHOWN]:
        yield f"this baseline pattern matches nothing: {pattern}"
    yield from header.warnings
    yield from summary.notes()
    if header.untested is not None:
        for result in summary.refused_by_surprise[:CASES_SHOWN]:
            yield f"{result.id} must be refused: {result.reason}. If you meant that, name it {MEANT_INVALID}..."
        yield f"{summary.invalid} cases are calls that must be refused. The reports list what the files leave untested."


def conclude(run: Run, out: Path) -> NoReturn:
    summary = Summary(run)
    write_reports(summary, out)
    say_problems(summary.problems, summary.header, out)
    heads, rows = summary.table(APIS_SHOWN)
    if rows:
        say(tabulate(rows, heads, disable_numparse=True))
    if summary.undocumented:
        heads, rows = summary.undocumented_table()
        say("\n" + tabulate(rows, heads, disable_numparse=True))
    for result in summary.lost[:CASES_SHOWN]:
        say("\n  ".join([f"\n{result.outcome}: {result.id}", *details(result), summary.rerun(result)]))
    say("")
    for note in _notes(summary):
        say(note)
    say(f"{summary.verdict_line} Reports: {out}")
    raise Exit(summary.exit_status)
