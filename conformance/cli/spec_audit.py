"""aclref spec audit"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.exceptions import Exit

from conformance.cli import options, spec_options
from conformance.cli.references import referenced_apis
from specs.catalog import apis
from specs.display import release_in_words
from specs.errors import InputError

if TYPE_CHECKING:
    from conformance.audit.calls import Calls
    from conformance.audit.findings import Finding

_HEADS = ("api", "support", "first release", "reference", "dtypes of the first tensor")
_MOST_SHOWN = 10  # of the names and places that are only remarked on


@click.command()
@click.argument("paths", nargs=-1, required=True, type=options.PATH)
@spec_options.dtype
@click.option("--ignore", "ignored", multiple=True, metavar="GLOB", help="APIs to leave out, such as your own.")
@spec_options.shared
@options.plugin
def audit(
    paths: tuple[Path, ...],
    dtype: str | None,
    ignored: tuple[str, ...],
    product: str | None,
    edition: str | None,
    as_json: bool,
) -> None:
    """Does a product have the APIs that your code calls?

    PATHS are source trees, source files or lists of names; - is the standard input.
    Exits 0 if it has them all, 1 if it lacks one, and 4 if the pages do not settle it for one.
    """
    # Imported here, so that the other lookups do not wait for their patterns to compile.
    from conformance.audit.calls import find_calls
    from conformance.audit.findings import look_up, overall_answer
    from conformance.audit.sources import read_sources

    product = spec_options.required_product(product)
    sources = read_sources(paths)
    calls = find_calls(sources, apis())
    referenced = referenced_apis()
    findings = [
        look_up(api, places, product, dtype, edition, api in referenced)
        for api, places in calls.places.items()
        if not _is_ignored(api, ignored)
    ]
    if not findings:
        nothing = "no aclnn call that is not ignored" if calls.places else "no aclnn call"
        raise InputError(" ".join([f"found {nothing} in {len(sources)} files.", *_remarks(calls)]))
    answer = overall_answer(findings)
    if as_json:
        spec_options.echo_json(
            {
                "product": product,
                "dtype": dtype,
                "edition": edition,
                "answer": answer,
                "apis": [asdict(finding) for finding in findings],
                "other_names": sorted(calls.other_names),
                "built_at_run_time": calls.built_at_run_time,
            }
        )
    else:
        spec_options.echo_table(_HEADS, [_row(finding) for finding in findings])
        spec_options.echo_lines(["", *_explanations(findings), *_remarks(calls), _tally(findings, product)])
    raise Exit(spec_options.EXIT_STATUS[answer])


def _is_ignored(api: str, patterns: tuple[str, ...]) -> bool:
    spellings = (api.lower(), api.lower().removeprefix("aclnn"))
    return any(fnmatchcase(spelling, pattern.lower()) for pattern in patterns for spelling in spellings)


def _row(finding: Finding) -> list[str]:
    return [
        finding.api,
        f"{finding.answer} *" if finding.accepted_beyond_page else finding.answer,
        release_in_words(finding.first_release) if finding.first_release else "-",
        "yes" if finding.reference else "-",
        "unknown" if finding.dtypes is None else " ".join(finding.dtypes),
    ]


def _explanations(findings: list[Finding]) -> Iterator[str]:
    for finding in findings:
        if finding.answer != "yes":
            yield f"{finding.places[0]}: {finding.answer}: {finding.reason}"
    if any(finding.accepted_beyond_page for finding in findings):
        yield "* The vendor's argument checks accept it all the same. Whether a kernel exists is unknown."
    if corrected := [finding.api for finding in findings if finding.errata]:
        yield f"With errata, which `aclref spec show` explains: {' '.join(corrected)}"
    if limited := sum(1 for finding in findings if finding.answer == "yes" and finding.notes):
        yield f"For {limited} of the APIs with a yes, the page sets further limits: see `aclref spec show`."


def _remarks(calls: Calls) -> Iterator[str]:
    if calls.other_names:
        yield f"Not taken for operators: {_first_few(sorted(calls.other_names))}"
    if calls.built_at_run_time:
        yield f"Names may be built at run time, which is not followed: {_first_few(calls.built_at_run_time)}"


def _first_few(items: list[str]) -> str:
    shown = " ".join(items[:_MOST_SHOWN])
    if len(items) > _MOST_SHOWN:
        return f"{shown} and {len(items) - _MOST_SHOWN} more"
    return shown


def _tally(findings: list[Finding], product: str) -> str:
    counts = Counter(finding.answer for finding in findings)
    apis_counted = "1 API" if len(findings) == 1 else f"{len(findings)} APIs"
    return f"{apis_counted} on {product}: {counts['yes']} yes, {counts['no']} no, {counts['unknown']} unknown"
