"""Spreading cases over devices, and finding out whether a failure repeats."""

import queue
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from conformance.cases.case import Case
from conformance.run.records import FAILING, Finding
from conformance.run.worker import BaseWorker

RERUNS_PER_API = 5  # a fresh worker takes seconds on hardware
TRIES = 3
HISTORY = 50  # how many earlier cases are replayed for a failure that does not show alone
QUEUED_PER_LANE = 64
Job = TypeVar("Job")
T = TypeVar("T")


class Lane:
    """One device's worker, and what it ran last."""

    def __init__(self, worker: BaseWorker, reruns: Counter[str]) -> None:
        self.worker, self.reruns = worker, reruns
        self.history: deque[Case] = deque(maxlen=HISTORY + 1)

    def run(self, case: Case) -> Finding:
        finding = self.worker.run(case)
        self.history.append(case)
        return finding

    def repeats(self, finding: Finding) -> str | None:
        """Whether the last case, which gave this finding, fails in a fresh worker. None if that is not tried."""
        if finding.outcome not in ("fail", "crash", "timeout") or self.reruns[self.history[-1].api] >= RERUNS_PER_API:
            return None
        case = self.history.pop()
        self.reruns[case.api] += 1
        answer = self._investigate(case, tries=1 if finding.outcome == "timeout" else TRIES)
        self.history.clear()
        self.history.append(case)
        return answer

    def _fails(self, case: Case) -> bool:
        return self.worker.run(case).outcome in FAILING

    def _investigate(self, case: Case, tries: int) -> str:
        self.worker.stop()
        fails_alone = [self._fails(case) for _ in range(tries)]
        if all(fails_alone):
            return "always"
        if any(fails_alone):
            return "flaky"
        self.worker.stop()
        for earlier in self.history:
            self.worker.run(earlier)
        return "after other cases" if self._fails(case) else "flaky"


def map_over_lanes(
    workers: Sequence[BaseWorker], work: Callable[[Lane, Job], T], jobs: Iterable[Job]
) -> Generator[T, None, None]:
    """Each job is done on a lane that is free. Yields in order, and holds only a few jobs at a time."""
    idle: queue.SimpleQueue[Lane] = queue.SimpleQueue()
    reruns: Counter[str] = Counter()
    for worker in workers:
        idle.put(Lane(worker, reruns))

    def on_a_free_lane(job: Job) -> T:
        lane = idle.get()
        try:
            return work(lane, job)
        finally:
            idle.put(lane)

    pending: deque[Future[T]] = deque()
    with ThreadPoolExecutor(len(workers)) as pool:
        try:
            for job in jobs:
                pending.append(pool.submit(on_a_free_lane, job))
                if len(pending) > QUEUED_PER_LANE * len(workers):
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:
                worker.kill()
            raise
