"""Writing the report files."""

import re
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec

from conformance.judge.explanation import counted, tolerance_used
from conformance.reports import page_data
from conformance.reports.case_table import case_table
from conformance.reports.markup import template
from conformance.reports.matrix_page import matrix_page
from conformance.reports.summary import Summary, details, environment, problem_lines
from conformance.run.folder import locked
from conformance.run.records import Header
from conformance.run.results import FILE_NAME, Run, abridged, write_results
from specs import queries
from specs.errors import InputError
from specs.products import PRODUCTS

MARKDOWN_PROBLEMS = 50  # a CI job summary holds 1 MiB
_FOR_TEMPLATES = {
    "abridged": abridged,
    "as_builtins": msgspec.to_builtins,
    "cells_of": page_data.cells_of,
    "counted": counted,
    "details": details,
    "environment": environment,
    "not_checked": page_data.not_checked,
    "pictured_case": page_data.pictured_case,
    "problem_lines": problem_lines,
    "tolerance_used": tolerance_used,
    "GAP_FILTERS": page_data.GAP_FILTERS,
    "STATES": page_data.STATES,
}


def _render(path: Path, source: str, summaries: Sequence[Summary], **more: Any) -> None:
    with path.open("w", encoding="utf-8") as file:
        template(source).stream(summaries=summaries, **_FOR_TEMPLATES, **more).dump(file)


def write_reports(summary: Summary, out: Path, in_matrix: Collection[str] | None = None) -> None:
    """`in_matrix` is given if the folder above has an index: the APIs of the spec matrix there."""
    _render(out / "report.md", "report.md", [summary], summary=summary, limit=MARKDOWN_PROBLEMS)
    data = {"report": page_data.report_data(summary, in_matrix or ()), "case_table": case_table(summary)}
    _render(out / "report.html", "report.html", [summary], summary=summary, indexed=in_matrix is not None, **data)
    _render(out / "junit.xml", "junit.xml", [summary])


def _column_head(header: Header) -> str:
    return f"{header.product} ({page_data.target_and_suite(header)})"


def _write_spec_matrix(summaries: Sequence[Summary], names: list[str], out: Path) -> set[str]:
    """Of the runs' APIs. It returns those that it shows: a user's own may have no spec here."""
    apis = {api for summary in summaries for api in summary.apis}
    rows = [row for row in queries.matrix(sorted(apis), list(PRODUCTS), None) if row.api in apis]
    page = matrix_page(rows, list(PRODUCTS), None, apis, page_data.runs_data(summaries, names))
    (out / "matrix.html").write_text(page, encoding="utf-8")
    return {row.api for row in rows}


def _write_index(summaries: Sequence[Summary], names: list[str], out: Path, in_matrix: Collection[str]) -> None:
    index = page_data.index_data(summaries, names, in_matrix)
    _render(out / "index.html", "index.html", summaries, index=index, names=names)
    heads = ["API", "dtype", *(_column_head(summary.header) for summary in summaries)]
    matrix = [
        [api, dtype, *(summary.state(api, dtype) for summary in summaries)]
        for api, dtypes in page_data.notable_dtypes(summaries).items()
        for dtype in dtypes
    ]
    _render(out / "report.md", "index.md", summaries, heads=heads, matrix=matrix)
    _render(out / "junit.xml", "junit.xml", summaries)


def _folder_names(summaries: Sequence[Summary]) -> list[str]:
    """The product, with the target only where that is needed to tell runs apart."""
    names = []
    for summary in summaries:
        name = f"{summary.header.product}-{summary.header.target}".removesuffix("-acl")
        names.append(re.sub(r"[^\w-]", "_", name))
    shorter = [name.removesuffix("-sim") for name in names]
    return shorter if len(set(shorter)) == len(names) else names


def _is_read_from(run: Run, path: Path) -> bool:
    return path.exists() and any(path.samefile(source) for source in run.paths)


def _require_no_other_run(folder: Path, run: Run | None) -> None:
    """Results that are there may be replaced only by ones that hold them all."""
    path = folder / FILE_NAME
    if not path.exists():
        return
    if run is not None and (_is_read_from(run, path) or set(Run.open(path).lines()) <= set(run.lines())):
        return
    raise InputError(f"{path}: holds the results of another run; choose another --out, or remove that file")


def write_merged(summaries: Sequence[Summary], out: Path) -> None:
    """Each run's results and reports; for several runs, in a folder each, under an index."""
    names = _folder_names(summaries)
    indexed = len(summaries) > 1
    folders = [out / name for name in names] if indexed else [out]
    with ExitStack() as locks:
        if indexed:
            locks.enter_context(locked(out))
            _require_no_other_run(out, None)
        for folder, summary in zip(folders, summaries, strict=True):
            locks.enter_context(locked(folder))
            _require_no_other_run(folder, summary.run)
        in_matrix = _write_spec_matrix(summaries, names, out) if indexed else None
        for folder, summary in zip(folders, summaries, strict=True):
            write_reports(summary, folder, in_matrix)
            if not _is_read_from(summary.run, folder / FILE_NAME):
                write_results(folder / FILE_NAME, summary.run.lines())
        if in_matrix is not None:
            _write_index(summaries, names, out, in_matrix)
