"""What the scripts of report.html and index.html draw their tables and pictures from."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any
from urllib.parse import urlencode

from conformance.judge.explanation import counted, tolerance_used
from conformance.problems.problem import Problem
from conformance.reports.summary import SHARE_LABELS, UNTRIED_STATES, Summary
from conformance.run.records import Header, Result
from specs.dtypes import DTYPE_ALIASES, DTYPE_CODES

STATES = {
    "fail": "a case failed, crashed or hung, or the API is missing",
    "known": "failures that the baseline lists",
    "lenient": "accepted a call that the page does not offer",
    "pass": "documented, and valid cases gave the right answers",
    "observed": "ran, but nothing could be judged",
    "not run": "no valid case ran",
    "not supported": "the page does not offer the API on this product",
    "not documented": "the page does not list this dtype",
}
DTYPE_NAMES = {name: name for name in DTYPE_CODES} | DTYPE_ALIASES
# What lists the cases of each kind of gap.
GAP_FILTERS = {
    "skipped": {"outcome": "skip"},
    "only observed": {"outcome": "observed"},
    "with unjudged elements": {"q": "unjudged"},
}
_SHOWN_STATES = [state for state in STATES if state != "not documented"]
_ENOUGH_BLOCKS = 8  # for a picture to show a pattern


def dtype_columns(summaries: Sequence[Summary]) -> list[str]:
    dtypes = {dtype for summary in summaries for dtype in summary.dtypes()}
    return [dtype for dtype in DTYPE_CODES if dtype in dtypes] + sorted(dtypes - set(DTYPE_CODES))


def cells_of(problem: Problem) -> list[tuple[str, str]]:
    return sorted({(result.api, result.dtype) for result in problem.failures})


def blocks_in_picture(result: Result) -> int:
    return sum(map(len, result.where.cells)) if result.where else 0


def pictured_case(problem: Problem) -> Result | None:
    """The smallest case, unless its output is too small to show where the errors lie."""
    if blocks_in_picture(problem.smallest) >= _ENOUGH_BLOCKS:
        return problem.smallest

    def merit(result: Result) -> tuple[int, int]:
        return len(problem.symptoms.keys() & result.symptoms), blocks_in_picture(result)

    return max((result for result in problem.failures if blocks_in_picture(result) > 1), key=merit, default=None)


def not_checked(summary: Summary) -> str:
    """In a few words, for the tab."""
    apis = sum(len(apis) for _, apis in summary.unchecked.apis_left_out(summary.tried_apis))
    cases = sum(gap.cases.total() for gap in summary.unchecked.gaps)
    return ", ".join(counted(count, noun) for count, noun in ((apis, "API"), (cases, "case")) if count)


def _in_words(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common() if count)


def _spec_link(matrix: str, api: str) -> str:
    return f"{matrix}#{urlencode({'q': api})}"


def _api_row(summary: Summary, api: str, dtypes: list[str], in_matrix: Collection[str]) -> dict[str, Any]:
    states = {dtype: state for dtype in dtypes if (state := summary.state(api, dtype)) != "not documented"}
    tried = [dtype for dtype, state in states.items() if state not in UNTRIED_STATES]
    margin = summary.unchecked.margins.get(api)
    return {
        "name": api,
        "edition": summary.header.apis[api].edition if api in summary.header.apis else "",
        "spec": _spec_link("../matrix.html", api) if api in in_matrix else None,
        "states": states,
        "counts": {dtype: _in_words(summary.cells[api, dtype].counts) for dtype in tried},
        "undocumented": [dtype for dtype in tried if dtype not in summary.documented(api)],
        "total": _in_words(summary.counts_by_api.get(api, Counter())),
        "margin": tolerance_used(margin.share) if margin else "",
        "shares": summary.shares.get(api),
    }


def report_data(summary: Summary, in_matrix: Collection[str]) -> dict[str, Any]:
    dtypes = dtype_columns([summary])
    exact, *within, beyond = SHARE_LABELS
    return {
        "apis": [_api_row(summary, api, dtypes, in_matrix) for api in summary.apis],
        "dtypes": dtypes,
        "dtypeNames": DTYPE_NAMES,
        "states": _SHOWN_STATES,
        "bins": [exact, *(f"≤{edge}" for edge in within), beyond],
    }


def _dtypes_by_state(summary: Summary, api: str, dtypes: list[str]) -> list[tuple[str, list[str]]]:
    if not dtypes:  # no product offers the API, or its page does not settle the dtypes
        return [("not supported" if summary.state(api, "") == "not supported" else "not run", [])]
    grouped = defaultdict(list)
    for dtype in dtypes:
        grouped[summary.state(api, dtype)].append(dtype)
    return [(state, grouped[state]) for state in _SHOWN_STATES if state in grouped]


def notable_dtypes(summaries: Sequence[Summary]) -> dict[str, list[str]]:
    """For each API, those that some product documents or tried."""

    def is_notable(api: str, dtype: str) -> bool:
        return any(dtype in own.documented(api) or own.state(api, dtype) not in UNTRIED_STATES for own in summaries)

    columns = dtype_columns(summaries)
    apis = sorted({api for summary in summaries for api in summary.apis})
    return {api: [dtype for dtype in columns if is_notable(api, dtype)] for api in apis}


def target_and_suite(header: Header) -> str:
    return ", ".join(filter(None, (header.target, header.suite)))


def runs_data(summaries: Sequence[Summary], folders: list[str]) -> list[dict[str, str]]:
    return [
        {
            "page": f"{folder}/report.html",
            "product": summary.header.product,
            "scope": target_and_suite(summary.header),
        }
        for summary, folder in zip(summaries, folders, strict=True)
    ]


def index_data(summaries: Sequence[Summary], folders: list[str], in_matrix: Collection[str]) -> dict[str, Any]:
    apis = [
        {
            "name": api,
            "spec": _spec_link("matrix.html", api) if api in in_matrix else None,
            "runs": [_dtypes_by_state(summary, api, dtypes) for summary in summaries],
        }
        for api, dtypes in notable_dtypes(summaries).items()
    ]
    return {
        "apis": apis,
        "runs": runs_data(summaries, folders),
        "dtypes": dtype_columns(summaries),
        "dtypeNames": DTYPE_NAMES,
        "states": _SHOWN_STATES,
    }
