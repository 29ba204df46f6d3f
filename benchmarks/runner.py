"""Cases per second on the simulator with one worker, and peak memory at ten times as many cases."""

import multiprocessing
import resource
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from tabulate import tabulate

from conformance.cases.selection import Selection
from conformance.reports.pages import write_reports
from conformance.reports.summary import Summary
from conformance.run.runner import plan_run, run_selection
from conformance.run.trial import Settings
from conformance.run.worker import Worker

APIS = ["aclnnMseLossOut", "aclnnNorm", "aclnnVarMean", "aclnnRsqrt", "aclnnInplaceRsqrt", "aclnnBatchNormStats"]
SMALL = ["*/dtype/*", "*/rank/*", "*/attribute/*", "*/view/*"]


def renamed(entry, round_number):
    return replace(entry.build(), id=f"{entry.id}/{round_number}")


def measure(times):
    class Repeated(Selection):
        def entries(self):
            for round_number in range(times):
                for entry in super().entries():
                    yield entry._replace(build=partial(renamed, entry, round_number))

    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as out, Worker(Settings("sim", "atlas-a2")) as worker:
        selection = Repeated("atlas-a2", APIS, SMALL)
        worker.environment()
        started = time.perf_counter()
        run = run_selection([worker], selection, plan_run(worker, selection), Path(out, "results.jsonl"))
        running = time.perf_counter() - started
        write_reports(Summary(run), Path(out))
    peaks = [resource.getrusage(who).ru_maxrss / 1e3 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    cases = run.header.cases
    return [cases, cases / running, cases / (time.perf_counter() - start), *peaks]


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        rows = pool.map(measure, [1, 10], chunksize=1)
    print(tabulate(rows, ["cases", "cases/s", "with start-up and reports", "parent MB", "worker MB"], floatfmt=".0f"))
