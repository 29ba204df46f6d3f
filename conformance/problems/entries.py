"""Writing a baseline from a run: an entry for each problem, and not for each failure."""

import glob
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from conformance.problems.problem import Passes, Problem, find_problems
from conformance.run.baseline import (
    KNOWABLE,
    UNEXPLAINED,
    Baseline,
    covers,
    is_broad,
    read_baseline,
    write_baseline,
    written_entries,
)
from conformance.run.records import KnownFailure, Result
from conformance.run.results import Progress, Run


def _kind(results: Sequence[Result]) -> str | tuple[str, ...] | None:
    kinds = sorted({result.kind for result in results if result.kind})
    return tuple(kinds) if len(kinds) > 1 else next(iter(kinds), None)


def _reason(problem: Problem, baseline: Baseline) -> str:
    example = problem.smallest
    reason = example.vendor_fault or f"{UNEXPLAINED}{problem.cause or problem.trouble}, as in {example.id}"
    if earlier := next((entry for result in problem.failures for entry in baseline.naming(result)), None):
        reason += f" (it was listed for another failure: {earlier.reason})"
    return reason


def entries_for(problem: Problem, reason: str) -> Iterator[KnownFailure]:
    """By its trigger if it has one, and else by the ids: either way, other failures of its APIs are still new."""
    # The features that an id tells are not quite those of its call.
    when = problem.when if all(result.call for result in problem.failures) else None
    for outcome in KNOWABLE:
        own = [result for result in problem.failures if result.outcome == outcome]
        if when or outcome == "missing":
            patterns = [f"{glob.escape(api)}/*" for api in sorted({result.api for result in own})]
        else:
            patterns = [glob.escape(result.id) for result in own]
        kind = _kind(own)
        for pattern in patterns:
            yield KnownFailure(case=pattern, when=when, outcome=outcome, kind=kind, reason=reason)


def _new_entries(run: Run, new_failures: Sequence[Result], baseline: Baseline) -> list[KnownFailure]:
    passes = Passes(run, new_failures)
    by_cause: dict[str | None, list[Result]] = defaultdict(list)
    for result in new_failures:
        by_cause[result.vendor_fault].append(result)
    problems = [problem for failures in by_cause.values() for problem in find_problems(failures, passes)]
    return [entry for problem in problems for entry in entries_for(problem, _reason(problem, baseline))]


def update_baseline(run: Run, path: Path) -> tuple[int, int]:
    """Add the run's new problems and drop the entries that it shows fixed; returns how many entries of each."""
    header = run.header
    baseline = Baseline(read_baseline(path, header.product, header.target) if path.exists() else [])
    progress = Progress(header.cases)
    tried: set[KnownFailure] = set()
    covered: dict[KnownFailure, list[Result]] = defaultdict(list)
    new_failures = []
    for result in run:
        progress.add(result)
        if result.outcome in ("skip", "error"):
            continue
        result.args = None
        entries = baseline.naming(result)
        tried.update(entry for entry in entries if result.call or not entry.when)
        covering = [entry for entry in entries if covers(entry, result)]
        for entry in covering:
            covered[entry].append(result)
        excused = header.vendor_baseline and result.vendor_fault
        if result.outcome in KNOWABLE and not covering and not excused:
            new_failures.append(result)

    # A glob may cover cases that this run did not try, so only a whole standard or full run retires one.
    whole = header.is_whole and not progress.shortfall
    kept, dropped = [], []
    for entry in baseline.entries:
        if entry in covered:
            kept.append(replace(entry, kind=entry.kind or _kind(covered[entry])))
        elif entry in tried and (whole or not is_broad(entry)):
            dropped.append(entry)
        else:
            kept.append(entry)
    added = _new_entries(run, new_failures, baseline)
    if kept + added != baseline.entries or not path.exists():
        write_baseline(path, header, kept + added, baseline.entries)
    return len(written_entries(added)), len(written_entries(dropped))
