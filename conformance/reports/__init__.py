"""Reports, which are functions of results files alone."""

import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from conformance.judge import describe
from conformance.markup import template
from conformance.reports.summary import SHARE_LABELS, Summary, environment
from conformance.results import FILE_NAME, Record, line
from specs.dtypes import DTYPE_CODES

MARKDOWN_FAILURES = 300  # a CI job summary holds 1 MiB
STATES = {
    "pass": "documented, and valid cases gave the right answers",
    "fail": "a case failed, crashed or hung, or the API is missing",
    "known": "failures that the baseline lists",
    "lenient": "accepted a call that the page does not offer",
    "observed": "ran, but nothing could be judged",
    "not run": "no valid case ran",
    "not documented": "the page does not list this dtype",
}


def details(record: Record) -> list[str]:
    """The lines that explain a non-pass."""
    lines = [record.get("reason", ""), *map(describe, record.get("worst", []))]
    lines += [
        f"{label}: {record[key]}"
        for key, label in (
            ("message", "the target says"),
            ("repeats", "in a fresh worker it fails"),
            ("known", "known"),
        )
        if record.get(key)
    ]
    return lines


def _columns(summaries: Sequence[Summary]) -> list[str]:
    order = list(DTYPE_CODES)
    return sorted(
        set().union(*(each.dtypes() for each in summaries)), key=lambda name: ((order + [name]).index(name), name)
    )


def _matrix(summaries: Sequence[Summary]) -> list[list[str]]:
    """API by dtype by product, without the rows that no product documents or tried."""
    rows = []
    for api, dtype in itertools.product(sorted({api for each in summaries for api in each.apis}), _columns(summaries)):
        states = [each.state(api, dtype) for each in summaries]
        if set(states) - {"not documented", "not run"} or any(dtype in each.documented(api) for each in summaries):
            rows.append([api, dtype, *states])
    return rows


def _write(out: Path, name: str, source: str, summaries: Sequence[Summary], **more: Any) -> None:
    shared = {"details": details, "environment": environment, "STATES": STATES, "columns": _columns(summaries)}
    out.mkdir(parents=True, exist_ok=True)
    with (out / name).open("w", encoding="utf-8") as file:
        template(source).stream(summaries=summaries, **shared, **more).dump(file)


def write_reports(summary: Summary, out: Path) -> None:
    listed = summary.news + summary.known + [each for each in summary.lenient if not summary.fails(each)]
    rows = [
        [
            each["id"],
            "known" if each.get("known") else each["outcome"],
            each.get("kind", ""),
            details(each),
            summary.rerun(each),
        ]
        for each in listed
    ]
    _write(out, "report.md", "report.md", [summary], s=summary, limit=MARKDOWN_FAILURES)
    _write(out, "report.html", "report.html", [summary], s=summary, rows=rows, labels=SHARE_LABELS)
    _write(out, "junit.xml", "junit.xml", [summary])


def write_merged(summaries: Sequence[Summary], out: Path) -> None:
    """Each run's results and reports; for several runs, in a directory each, under an index."""
    names = [
        re.sub(r"[^\w-]", "_", "{product}-{target}".format(**each.header)).removesuffix("-acl") for each in summaries
    ]
    products = [name.removesuffix("-sim") for name in names]
    names = products if len(set(products)) == len(names) else names
    for name, summary in zip(names, summaries, strict=True):
        directory = out / name if len(summaries) > 1 else out
        write_reports(summary, directory)
        if (directory / FILE_NAME).resolve() not in [path.resolve() for path in summary.run.paths]:
            with (directory / FILE_NAME).open("w", encoding="utf-8") as file:
                file.write(line(summary.header))
                file.writelines(map(line, summary.run))
    if len(summaries) > 1:
        heads = ["API", "dtype", *("{product} ({target})".format(**each.header) for each in summaries)]
        _write(out, "index.html", "index.html", summaries, heads=heads, matrix=_matrix(summaries), names=names)
        _write(out, "report.md", "index.md", summaries, heads=heads, matrix=_matrix(summaries))
        _write(out, "junit.xml", "junit.xml", summaries)
