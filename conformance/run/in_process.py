"""A worker without a process, for tests and for faults that are planted in NumPy."""

from collections.abc import Mapping
from dataclasses import replace

import msgspec

from conformance.cases.case import Case
from conformance.judge.verdict import Judge
from conformance.run.records import Environment, Finding
from conformance.run.trial import Settings, Trial
from conformance.run.worker import DEFAULT_PRODUCT, BaseWorker
from conformance.targets.in_numpy import Fault, NumpyTarget


class NumpyWorker(BaseWorker):
    """Runs on the NumPy target, whichever one the settings name. No timeout applies."""

    def __init__(self, settings: Settings, faults: Mapping[str, Fault]) -> None:
        self.settings = replace(settings, target="numpy")
        product = settings.product or DEFAULT_PRODUCT
        judge = Judge(False, settings.standard, settings.allowances)
        self._trial = Trial(NumpyTarget(product, faults), self.settings, product, judge)

    def environment(self) -> Environment:
        return msgspec.convert(self._trial.target.environment, Environment)

    def run(self, case: Case) -> Finding:
        return self._trial.run(case)

    def stop(self) -> None:
        """No state outlives a case."""

    def kill(self) -> None:
        """There is no process to end."""
