"""Cases per second on the simulator with one worker, and peak memory at ten times as many cases."""

import itertools
import multiprocessing
import resource
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

from conformance.reports import write_reports
from conformance.reports.summary import Summary
from conformance.runner import run_selection
from conformance.selection import Selection
from conformance.trial import Settings
from conformance.worker import Worker

APIS = ["aclnnMseLossOut", "aclnnNorm", "aclnnVarMean", "aclnnRsqrt", "aclnnInplaceRsqrt", "aclnnBatchNormStats"]
SMALL = ["*/dtype/*", "*/rank/*", "*/attribute/*", "*/view/*"]


def measure(times):
    class Repeated(Selection):
        def entries(self):
            return itertools.chain.from_iterable(Selection.entries(self) for _ in range(times))

    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as out, Worker(Settings("sim", "atlas-a2")) as worker:
        selection = Repeated("atlas-a2", APIS, SMALL)
        environment, started = worker.environment(), time.perf_counter()
        run = run_selection([worker], selection, environment, (1, 1), Path(out, "results.jsonl"), False)
        running = time.perf_counter() - started
        write_reports(Summary(run), Path(out))
    peaks = [resource.getrusage(who).ru_maxrss / 1e3 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    cases = run.header["cases"]
    return [cases, cases / running, cases / (time.perf_counter() - start), *peaks]


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        rows = pool.map(measure, [1, 10], chunksize=1)
    print(tabulate(rows, ["cases", "cases/s", "with start-up and reports", "parent MB", "worker MB"], floatfmt=".0f"))
