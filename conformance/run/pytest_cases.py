"""What the pytest plugin (aclref_pytest.py) does, apart from talking to pytest."""

import json
import os
from argparse import Namespace
from collections.abc import Iterable
from typing import NamedTuple

from conformance.cases.case import LazyCase
from conformance.cases.selection import Selection
from conformance.cases.sweeps import SUITES
from conformance.reports.summary import details
from conformance.reports.tally import Tally
from conformance.run.known import add_baselines
from conformance.run.records import FAILING, Header, Result, typed
from conformance.run.results import line
from conformance.run.runner import plan_run, prepare
from conformance.run.trial import Settings
from conformance.run.worker import Worker
from specs.documents import choice
from specs.products import product_name


class Report(NamedTuple):
    """Plain text, so that it can cross from a process of pytest-xdist."""

    ending: str  # pass, fail, xfail or skip
    explanation: str
    result_line: str


def new_worker(option: Namespace) -> Worker:
    devices = option.aclref_device or [None]
    turn = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    product = product_name(option.aclref_product) if option.aclref_product else None
    return Worker(Settings(option.aclref_target, product, seed=option.aclref_seed), devices[turn % len(devices)])


class Cases:
    def __init__(self, option: Namespace, worker: Worker) -> None:
        self.worker = worker
        found = worker.environment()
        selection = Selection(
            found.product,
            option.aclref_api,
            suite=choice(option.aclref_suite, "suite", SUITES),
            files=option.aclref_cases,
            seed=option.aclref_seed,
            offered=found.default_apis,
        )
        self.entries: list[LazyCase] = list(selection.entries())
        self.header = plan_run(worker, selection)
        add_baselines(self.header, option.aclref_baseline)
        self.header_line = line(self.header)
        self._tally = Tally(self.header)

    def run(self, place: int) -> Report:
        result = prepare(place, self.entries[place]).result(self.worker.run, self.header)
        ending, explanation = self._ending(result)
        return Report(ending, explanation, line(result))

    def _ending(self, result: Result) -> tuple[str, str]:
        explanation = "\n".join(details(result))
        if result.outcome == "pass":
            return "pass", ""
        if result.outcome == "error":
            return "fail", f"not judged: {explanation}"
        if result.outcome not in FAILING:
            return "skip", f"{result.outcome}: {explanation}"
        if reason := self._tally.known(result):
            return "xfail", reason
        return "fail", f"{result.outcome} on target {self.header.target}, {self.header.product}: {explanation}"


def tally_of(header_line: str, result_lines: Iterable[str]) -> Tally:
    """Of the cases that ran, as pytest may have deselected others."""
    header = typed(json.loads(header_line), Header)
    results = [typed(json.loads(text), Result) for text in result_lines]
    header.cases = len(results)
    tally = Tally(header)
    for result in results:
        tally.add(result)
    return tally
