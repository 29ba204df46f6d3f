"""Every case of a run, packed for report.html, where templates/cases.js filters it."""

import base64
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Hashable

import msgspec

from conformance.judge.explanation import counted, tolerance_used
from conformance.reports.markup import printable
from conformance.reports.page_data import blocks_in_picture
from conformance.reports.summary import Summary, details, drop_args
from conformance.run.features import features_of
from conformance.run.records import FAILING, Result

MOST_IN_FULL = 5000  # failures with their worst elements and their picture, which are most of a page's size
_OUTCOME_ORDER = (*FAILING, "error", "known", "lenient", "observed", "pass", "skip")
_FEATURES = ("layout", "data", "rank")
_FIELDS = ("api", "dtype", "outcome", "kind", "problem", "known", "sweep", *_FEATURES)
_ANY_ID = "@case-id@"  # needs no quotes in a shell


class _Column:
    """Holds each value once."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._codes: list[int] = []

    def append(self, value: Hashable) -> None:
        self._codes.append(self._numbers.setdefault(value, len(self._numbers)))

    def written(self) -> dict[str, object]:
        return {"values": list(self._numbers), "codes": self._codes}


def _lines_of_a_pass(result: Result) -> list[str]:
    if result.expect == "invalid":
        return ["refused, as it must be"]
    if not result.judged:
        return ["no element to judge"]
    return [f"used {tolerance_used(result.share or 0)} of the tolerance"]


def _lines(result: Result, known: str | None) -> list[str]:
    lines = _lines_of_a_pass(result) if result.outcome == "pass" else details(result)
    if result.unjudged:
        lines.append(f"{counted(result.unjudged, 'element')} unjudged")
    if known and known != result.vendor_fault:  # which the details have
        lines.append(f"known: {known}")
    return [printable(line) for line in lines if line]


def _around_the_id(command: str | None) -> list[str] | None:
    return printable(command).rsplit(_ANY_ID, 1) if command else None


def _most_in_full_for_a_cell(summary: Summary) -> int:
    """Past the limit, each failing API and dtype gets an equal share of it."""
    failures = summary.new_failures + summary.known_failures
    if len(failures) <= MOST_IN_FULL:
        return MOST_IN_FULL
    return max(1, MOST_IN_FULL // len({(result.api, result.dtype) for result in failures}))


def case_table(summary: Summary) -> str:
    """Columns as JSON, deflated, in base 64."""
    problems = {result.id: str(number) for number, own in enumerate(summary.problems, 1) for result in own.failures}
    most_in_full = _most_in_full_for_a_cell(summary)
    in_full: Counter[tuple[str, str]] = Counter()
    ids = []
    columns: dict[str, _Column] = defaultdict(_Column)
    for result in summary.run:
        if result.undocumented:
            continue
        drop_args(result)
        if result.worst:
            in_full[result.api, result.dtype] += 1
            if in_full[result.api, result.dtype] > most_in_full:
                result.worst, result.where = [], None
                result.reason += " (results.jsonl has the worst elements)"
        known, features = summary.known(result), features_of(result)
        row = {
            "api": result.api,
            "dtype": result.dtype,
            "outcome": "known" if known else result.outcome,
            "kind": result.kind or "",
            "problem": problems.get(result.id, ""),
            "known": printable(known or ""),
            "sweep": result.id.split("/")[1] if result.id.count("/") > 1 else "",
            **{name: str(features.get(name, "")) for name in _FEATURES},
            "lines": tuple(_lines(result, known)),
            "maps": json.dumps(msgspec.to_builtins(result.where)) if blocks_in_picture(result) > 1 else "",
        }
        ids.append(printable(result.id))
        for name, value in row.items():
            columns[name].append(value)
    any_case = Result("fail", id=_ANY_ID, api="", dtype="", index=0)
    table = {
        "ids": ids,
        "fields": {name: columns[name].written() for name in _FIELDS},
        "lines": columns["lines"].written(),
        "maps": columns["maps"].written(),
        "outcomes": _OUTCOME_ORDER,
        "rerun": _around_the_id(summary.rerun(any_case)),
        "repro": _around_the_id(summary.repro(any_case)),
    }
    return base64.b64encode(zlib.compress(json.dumps(table, separators=(",", ":")).encode())).decode()
