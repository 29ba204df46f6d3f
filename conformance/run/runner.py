"""Running a selection on one or more devices, into a results file."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

import specs
from conformance.cases.case import UNREADABLE, Case, LazyCase
from conformance.cases.completed_spec import completed_spec
from conformance.cases.selection import Selection, in_shard
from conformance.reports.tally import Tally
from conformance.run.known import in_context
from conformance.run.lanes import Lane, map_over_lanes
from conformance.run.records import CASE_FILES, Documented, Finding, Header, Result
from conformance.run.results import Run, abridged, line, new_header, result_of, short_hash, write_results
from conformance.run.shards import differences
from conformance.run.trial import lost, reduced_length
from conformance.run.worker import BaseWorker
from refops.interface import operators, review_by_page
from specs.catalog import releases
from specs.errors import InputError, UnknownFactError

# Seconds between updates of the progress bar.
_TERMINAL_INTERVAL = 0.1
_LOG_INTERVAL = 10


class Job(NamedTuple):
    place: int  # in the selection
    case: Case
    settled: Finding | None  # if the case is not to reach the target

    def result(self, run: Callable[[Case], Finding], header: Header) -> Result:
        finding = run(self.case) if self.settled is None else self.settled
        if finding.outcome in ("crash", "timeout"):  # a worker that dies reports nothing
            finding.length = length_of(self.case, header.product, header.edition)
        return in_context(result_of(self.case, finding, self.place), header)


def length_of(case: Case, product: str, edition: str | None = None) -> int | None:
    spec = completed_spec(case.api, product, edition).spec
    return reduced_length(review_by_page(spec, product, case.args))


def prepare(place: int, entry: LazyCase) -> Job:
    try:
        case = entry.build()
    except Exception as error:  # building a case runs its operator's rules, which may be a plugin's
        return Job(place, Case(entry.id, entry.api), lost(error))
    if case.skip and case.skip_kind == UNREADABLE:
        return Job(place, case, Finding("error", UNREADABLE, case.skip))
    if case.skip:
        return Job(place, case, Finding("skip", case.skip_kind or "unavailable", case.skip))
    return Job(place, case, None)


def documented(selection: Selection) -> dict[str, Documented]:
    """For each API, what its page says of the product: the reports set this against what was observed."""
    facts = {}
    for api in sorted(set(selection.api_names) & set(specs.apis(selection.edition))):
        spec = specs.lookup(api, selection.product, selection.edition)
        try:
            dtypes = list(spec.dtypes(spec.tensors[0].name, selection.product))
        except (UnknownFactError, IndexError):
            dtypes = None
        _, borrowed, tried_as = selection.completed(api)
        sources = [f"{fact} of {parameter or api} from {edition}" for parameter, fact, edition in borrowed]
        facts[api] = Documented(spec.edition, spec.support(selection.product), dtypes, sources, tried_as)
    return facts


def _edition_notes(selection: Selection, apis: dict[str, Documented]) -> Iterator[str]:
    if selection.edition not in releases():
        return
    if absent := selection.absent_from_edition:
        yield f"Edition {selection.edition} has no page for these APIs, which are left out: {abridged(absent)}."
    if borrowing := [api for api, page in apis.items() if page.borrowed]:
        yield (
            f"Where edition {selection.edition} leaves a fact open, the cases follow the next edition that has it: "
            f"{abridged(borrowing)}. The header of the results lists those facts."
        )


def plan_run(worker: BaseWorker, selection: Selection, shard: tuple[int, int] = (1, 1)) -> Header:
    settings = worker.settings
    ids = [entry.id for entry in selection.entries()]
    header = new_header(
        worker.environment(), ids, documented(selection), settings.seed, settings.standard, settings.allowances
    )
    header.shard = shard
    header.cases = sum(in_shard(case_id, shard) for case_id in ids)
    header.suite = CASE_FILES if selection.files else selection.suite
    header.edition = selection.edition
    header.notes = [*_edition_notes(selection, header.apis), *selection.notes]
    header.not_selected = sorted(operators().keys() - set(selection.api_names))
    header.without_reference = len(set(specs.apis(selection.edition)) - operators().keys())
    header.unfiltered = selection.is_unfiltered
    header.max_elements = selection.max_elements
    if definitions := list(selection.user_definitions()):
        header.definitions = short_hash(definitions)
    return header


def _resume(path: Path, header: Header) -> int:
    """Keep what an earlier start got through before it lost a case or was stopped; returns how many cases."""
    earlier = Run.open(path)
    differing = differences(earlier.header, header)
    if earlier.header.shard != header.shard:
        differing.append("shard")
    if differing:
        raise InputError(f"{path}: cannot resume a run that differs from this one in {', '.join(differing)}")
    kept = takewhile(lambda result: result.outcome != "error", earlier)
    write_results(path, chain([line(earlier.header)], map(line, kept)))
    return sum(1 for _ in earlier)


def _jobs(selection: Selection, shard: tuple[int, int], done: int) -> Iterator[Job]:
    own = ((place, entry) for place, entry in enumerate(selection.entries()) if in_shard(entry.id, shard))
    for place, entry in islice(own, done, None):
        yield prepare(place, entry)


def _work(tally: Tally, lane: Lane, job: Job) -> Result:
    result = job.result(lane.run, tally.header)
    if not tally.known(result):  # a fresh worker takes seconds
        result.repeats = lane.repeats(result)
    return result


def run_selection(
    workers: Sequence[BaseWorker], selection: Selection, header: Header, path: Path, resume: bool = False
) -> Run:
    if resume and path.exists() and path.stat().st_size > 0:
        done = _resume(path, header)
    else:
        write_results(path, [line(header)])
        done = 0
    interval = _TERMINAL_INTERVAL if sys.stderr.isatty() else _LOG_INTERVAL
    title = f"{header.target} {header.product}"
    with (
        path.open("a", encoding="utf-8", buffering=1) as file,
        tqdm(desc=title, total=header.cases, initial=done, unit="case", mininterval=interval) as progress,
        closing(
            map_over_lanes(workers, partial(_work, Tally(header)), _jobs(selection, header.shard, done))
        ) as results,
    ):
        for result in results:
            file.write(line(result))
            progress.update()
    return Run.open(path)
