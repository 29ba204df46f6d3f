"""How the commands that judge cases end."""

import os
import shlex
import sys
from pathlib import Path
from typing import Any, NoReturn

import click
from tabulate import tabulate

from conformance.markup import printable
from conformance.reports import details, write_reports
from conformance.reports.summary import Summary
from conformance.results import Run
from conformance.targets.sim import BEHAVIOUR_VARIABLE
from specs.catalog import PATH_VARIABLE, PLUGIN_VARIABLE


def say(text: object) -> None:
    click.echo(printable(text))


def rerun_command(words: list[Any], options: dict[str, Any]) -> str:
    """Everything but --case. It writes elsewhere, so that it leaves this run's results alone."""
    names = [name for name in (BEHAVIOUR_VARIABLE, PATH_VARIABLE, PLUGIN_VARIABLE) if os.environ.get(name)]
    for flag, values in (options | {"--out": "reports/rerun"}).items():
        for value in values if isinstance(values, tuple) else [values]:
            words = words + [flag, value] * (value is not None)
    return " ".join(
        [*(f"{name}={shlex.quote(os.environ[name])}" for name in names), "aclref", shlex.join(map(str, words))]
    )


def verdict_line(summary: Summary) -> str:
    return f"{summary.title}: {summary.verdict}. {summary.tally}."


def conclude(run: Run, out: Path) -> NoReturn:
    summary = Summary(run)
    write_reports(summary, out)
    heads, rows = summary.table()
    shown = heads.index("tolerance used") + 1
    say(tabulate([row[:shown] for row in rows], heads[:shown], disable_numparse=True))
    for record in summary.news[:5]:
        say("\n  ".join([f"\n{record['outcome']}: {record['id']}", *details(record), summary.rerun(record)]))
    say("")
    for reason, count in summary.skips.most_common(10):
        say(f"skipped {count}: {reason}")
    if summary.unexpected_passes:
        say(f"unexpected passes: {len(summary.unexpected_passes)}, such as {summary.unexpected_passes[0]}")
    for pattern in summary.stale_patterns[:10]:
        say(f"this baseline pattern matches nothing: {pattern}")
    for note in filter(None, [*run.header.get("warnings", []), run.header.get("default_apis")]):
        say(note)
    if "untested" in run.header:
        say(f"{summary.invalid} cases are calls that must be refused. The reports list what the files leave untested.")
    say(f"{verdict_line(summary)} Reports: {out}")
    sys.exit(0 if summary.conforms else 1)
