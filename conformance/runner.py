"""Running a selection on one or more devices, into a results file."""

import queue
import sys
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from tqdm import tqdm

import specs
from conformance import results
from conformance.cases.case import Case
from conformance.results import FAILING, Record, Run
from conformance.selection import Selection, in_shard
from conformance.trial import Result, Settings
from conformance.worker import Worker
from specs.errors import InputError, UnknownFactError

RERUNS_PER_API = 5  # a fresh worker takes seconds on hardware
HISTORY = 50


def record_of(case: Case, result: Result) -> Record:
    first = next(iter(case.tensors.values()), None)
    record = {"id": case.id, "api": case.api, "dtype": first.dtype if first else "-", **result}
    return record | {"args": case.written()} if result["outcome"] in (*FAILING, "lenient") else record


def documented(selection: Selection) -> dict[str, Any]:
    """For each API, what its page says of the product: the reports set this against what was observed."""
    facts = {}
    for api in sorted(set(selection.api_names) & set(specs.apis(selection.edition))):
        spec = specs.lookup(api, selection.product, selection.edition)
        try:
            dtypes = list(spec.dtypes(spec.tensors[0].name, selection.product))
        except (UnknownFactError, IndexError):
            dtypes = None
        facts[api] = {"edition": spec.edition, "support": spec.support(selection.product), "dtypes": dtypes}
    return facts


class Lane:
    """One device's worker, and what it ran last."""

    def __init__(self, worker: Worker, reruns: Counter[str]) -> None:
        self.worker, self.reruns = worker, reruns
        self.history: deque[Case] = deque(maxlen=HISTORY)

    def run(self, case: Case) -> Record:
        if case.skip:
            return record_of(case, {"outcome": "skip", "reason": case.skip})
        result = self.worker.run(case)
        if result["outcome"] in ("fail", "crash", "timeout") and self.reruns[case.api] < RERUNS_PER_API:
            self.reruns[case.api] += 1
            result["repeats"] = self._investigate(case, tries=1 if result["outcome"] == "timeout" else 3)
            self.history.clear()
        self.history.append(case)
        return record_of(case, result)

    def _fails_after(self, earlier: Iterable[Case], case: Case, tries: int) -> list[bool]:
        self.worker.stop()
        for each in earlier:
            self.worker.run(each)
        return [self.worker.run(case)["outcome"] in FAILING for _ in range(tries)]

    def _investigate(self, case: Case, tries: int) -> str:
        alone = self._fails_after((), case, tries)
        if any(alone):
            return "always" if all(alone) else "flaky"
        return "after other cases" if all(self._fails_after(self.history, case, 1)) else "flaky"


def run_cases(workers: Sequence[Worker], cases: Iterable[Case]) -> Generator[Record, None, None]:
    """A record for each case, in order, holding only a few cases at a time."""
    idle: queue.SimpleQueue[Lane] = queue.SimpleQueue()
    reruns: Counter[str] = Counter()
    for worker in workers:
        idle.put(Lane(worker, reruns))

    def run(case: Case) -> Record:
        lane = idle.get()
        try:
            return lane.run(case)
        finally:
            idle.put(lane)

    pending: deque[Future[Record]] = deque()
    with ThreadPoolExecutor(len(workers)) as pool:
        try:
            for case in cases:
                pending.append(pool.submit(run, case))
                if len(pending) > 64 * len(workers):
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BaseException:
            for worker in workers:
                worker.kill()
            raise


def _finished(path: Path, header: Record) -> int:
    """How many cases an earlier start got through. Drops a line that it left half written."""
    earlier = Run.open(path)
    differing = results.differences(earlier.header, header) + ["shard"] * (earlier.header["shard"] != header["shard"])
    if differing:
        raise InputError(f"{path}: cannot resume a run that differs from this one in {', '.join(differing)}")
    with path.open("r+b") as file:
        file.truncate(sum(len(text) for text in file if text.endswith(b"\n")))
    return sum(1 for _ in earlier)


def run_selection(
    workers: Sequence[Worker], selection: Selection, fields: Record, shard: Sequence[int], path: Path, resume: bool
) -> Run:
    settings: Settings = workers[0].settings
    count = 0

    def ids() -> Iterator[str]:
        nonlocal count
        for entry in selection.entries():
            count += in_shard(entry.id, shard)
            yield entry.id

    header = results.new_header(ids(), **fields, seed=settings.seed, standard=settings.standard)
    header |= {"allowances": settings.allowances, "apis": documented(selection), "shard": list(shard), "cases": count}
    resume = resume and path.exists() and path.stat().st_size > 0
    done = _finished(path, header) if resume else 0
    numbers: deque[int] = deque()

    def cases() -> Iterator[Case]:
        own = ((index, entry) for index, entry in enumerate(selection.entries()) if in_shard(entry.id, shard))
        for position, (index, entry) in enumerate(own):
            if position >= done:
                numbers.append(index)
                yield entry.build()

    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        file = stack.enter_context(path.open("a" if resume else "w", encoding="utf-8", buffering=1))
        if not resume:
            file.write(results.line(header))
        title = f"{header['target']} {header['product']}"
        interval = 0.1 if sys.stderr.isatty() else 10
        progress = stack.enter_context(tqdm(desc=title, total=count, initial=done, unit="case", mininterval=interval))
        for record in stack.enter_context(closing(run_cases(workers, cases()))):
            file.write(results.line(record | {"index": numbers.popleft()}))
            progress.update()
    return Run.open(path)
