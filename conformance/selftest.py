"""Measuring the tester: the standard suite against planted faults, and against other ways to be right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from conformance import standards
from conformance.cases.case import Case
from conformance.results import FAILING
from conformance.selection import Selection
from conformance.targets.sim import BEHAVIOUR_VARIABLE, Behaviour
from conformance.trial import Settings
from conformance.worker import Worker

PRODUCT = "atlas-a2"


def _worker(behaviour: Behaviour, seed: int, timeout: float) -> Worker:
    return Worker(Settings("sim", PRODUCT, seed=seed, timeout=timeout, variables={BEHAVIOUR_VARIABLE: behaviour.name}))


def _cases(apis: Sequence[str]) -> Iterator[Case]:
    return (entry.build() for entry in Selection(PRODUCT, apis).entries())


def catching_case(fault: Behaviour) -> str | None:
    with _worker(fault, 0, timeout=3) as worker:
        return next((case.id for case in _cases([fault.api]) if worker.run(case)["outcome"] in FAILING), None)


def standards_catching(fault: Behaviour) -> set[str]:
    """As the field tests: dense tensors of every dtype, rank, length and attribute, uniform in [-5, 5], no guards."""
    caught: set[str] = set()
    with _worker(fault, 0, timeout=3) as worker:
        for case in _cases([fault.api]):
            if case.id.split("/")[1] in ("dtype", "rank", "length", "attribute") and len(caught) < len(standards.NAMES):
                result = worker.run(replace(case, data=dict.fromkeys(case.data, {"uniform": [-5, 5]})))
                if result.get("kind") in ("crash", "timeout", "refused", "device error"):
                    caught.update(standards.NAMES)
                # A standard that a result within the bound fails too has raised a false alarm, not found the fault.
                elif result.get("wrong"):
                    caught.update(name for name in standards.NAMES if not result["standards"][name])
    return caught


class Alarms(NamedTuple):
    cases: int  # that were judged by value
    failures: list[str]
    by_standard: dict[str, int]


def false_alarms(variant: Behaviour, seed: int, apis: Sequence[str]) -> Alarms:
    count, failures, by_standard = 0, [], dict.fromkeys(standards.NAMES, 0)
    with _worker(variant, seed, timeout=60) as worker:
        offered = [api for api in worker.environment()["apis"] if api in apis or not apis]
        for case in _cases(offered):
            result = worker.run(case)
            failures += [case.id] * (result["outcome"] in FAILING)
            count += bool(result.get("judged"))
            for name in standards.NAMES:
                by_standard[name] += not result.get("standards", {}).get(name, True)
    return Alarms(count, failures, by_standard)
