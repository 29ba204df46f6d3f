"""Measuring the tester: the standard suite against planted faults, and against other ways to be right."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from conformance.cases import huge
from conformance.cases.case import Case
from conformance.cases.selection import Selection, in_shard
from conformance.judge import standards
from conformance.run.in_process import NumpyWorker
from conformance.run.records import FAILING, Finding, Result
from conformance.run.results import result_of
from conformance.run.runner import length_of
from conformance.run.trial import DEFAULT_TIMEOUT, Settings
from conformance.run.worker import BaseWorker, Worker
from conformance.selftest.planted import (
    FLOATS,
    HUGE,
    PRODUCT,
    SCALED_DOWN,
    NumpyBehaviour,
    numpy_faults,
    numpy_variants,
)
from conformance.targets.sim import BEHAVIOUR_VARIABLE, Behaviour, behaviours
from refops.interface import HALVES, operator
from specs.errors import InputError

FAULT_TIMEOUT = 3  # one of the faults is a hang
SMALL = 2**12  # elements; larger cases are tried last
SHARDS = 8  # the simulator's variants apply to most APIs, so each seed takes one of this many parts of the suite
ALL_CASES = (1, 1)
# How the field tests: dense tensors of every dtype, rank, length and attribute, uniform in [-5, 5], no guards.
_FIELD_SWEEPS = ("dtype", "rank", "length", "attribute")
_FIELD_DATA = {"uniform": [-5, 5]}
_SEEN_BY_ANY_HARNESS = ("crash", "timeout", "refused", "device error")
# What the kinds of the simulator's variants can change. The other kinds can change anything.
_DTYPES_CHANGED = {"order of summation": FLOATS, "variance": FLOATS, "rounding": HALVES, "subnormals": FLOATS}
_ONLY_REDUCTIONS = ("order of summation", "variance")

Planted = Behaviour | NumpyBehaviour
Shard = tuple[int, int]


class Catch(NamedTuple):
    fault: Planted
    case_id: str | None  # the first case that catches it
    standards: set[str]  # the fixed standards that catch it on random data


class Alarms(NamedTuple):
    cases: int  # that were judged by value
    failures: list[str]
    by_standard: dict[str, int]


class VariantTrial(NamedTuple):
    variant: Planted
    seed: int
    apis: Sequence[str]
    shard: Shard

    def run(self) -> Alarms:
        return false_alarms(self.variant, self.seed, self.apis, self.shard)


def planted_faults(apis: Sequence[str] = ()) -> list[Planted]:
    """Of these APIs, or of all."""
    faults: list[Planted] = [*behaviours(faults=True), *numpy_faults()]
    return [fault for fault in faults if not apis or fault.api in apis]


def variant_trials(apis: Sequence[str], seeds: int) -> list[VariantTrial]:
    trials = []
    for seed in range(seeds):
        for turn, simulated in enumerate(behaviours(faults=False)):
            shard = ALL_CASES if apis else ((seed + turn) % SHARDS + 1, SHARDS)
            trials.append(VariantTrial(simulated, seed, apis, shard))
        for variant in numpy_variants():
            if not apis or variant.api in apis:
                trials.append(VariantTrial(variant, seed, apis, ALL_CASES))
    return trials


def _worker(behaviour: Planted, seed: int, timeout: float) -> BaseWorker:
    if isinstance(behaviour, NumpyBehaviour):
        return NumpyWorker(Settings(product=PRODUCT, seed=seed), {behaviour.api: behaviour.compute})
    return Worker(Settings("sim", PRODUCT, seed=seed, timeout=timeout, variables={BEHAVIOUR_VARIABLE: behaviour.name}))


def _can_change(behaviour: Planted, case: Case) -> bool:
    if isinstance(behaviour, NumpyBehaviour):
        return behaviour.applies_to(case)
    if behaviour.kind in _ONLY_REDUCTIONS and not operator(case.api).reduces:
        return False
    if behaviour.kind in _DTYPES_CHANGED:
        return any(tensor.dtype in _DTYPES_CHANGED[behaviour.kind] for tensor in case.tensors.values())
    return True


def _cases(behaviour: Planted, selection: Selection, shard: Shard = ALL_CASES) -> Iterator[Case]:
    """Those that it can change: the small ones in the suite's order, then the others by size."""
    large = []
    for lazy in selection.entries():
        if not in_shard(lazy.id, shard):
            continue
        case = lazy.build()
        if case.skip or not _can_change(behaviour, case):
            continue
        if case.elements <= SMALL:
            yield case
        else:
            large.append(case)
    yield from sorted(large, key=lambda case: case.elements)


def _run(worker: BaseWorker, case: Case) -> Finding:
    """A score that left out lost cases would mean nothing."""
    finding = worker.run(case)
    if finding.outcome == "error":
        raise InputError(f"{case.id}: {finding.reason}")
    return finding


@contextmanager
def _huge_suite_scaled_down() -> Iterator[None]:
    """For the whole process, so faults are not hunted in threads."""
    real, huge.LIMITS = huge.LIMITS, SCALED_DOWN
    try:
        yield
    finally:
        huge.LIMITS = real


def _first_failure(worker: BaseWorker, fault: Planted, suite: str = "standard") -> str | None:
    for case in _cases(fault, Selection(PRODUCT, [fault.api], suite=suite)):
        if _run(worker, case).outcome in FAILING:
            return case.id
    return None


def _standards_catching(worker: BaseWorker, fault: Planted) -> set[str]:
    caught: set[str] = set()
    for case in _cases(fault, Selection(PRODUCT, [fault.api])):
        if case.id.split("/")[1] not in _FIELD_SWEEPS:
            continue
        finding = _run(worker, replace(case, data=dict.fromkeys(case.data, _FIELD_DATA)))
        if finding.kind in _SEEN_BY_ANY_HARNESS:
            caught.update(standards.NAMES)
        # A standard that a result within the bound fails too has raised a false alarm, not found the fault.
        elif finding.wrong:
            caught.update(name for name in standards.NAMES if not finding.standards[name])
        if len(caught) == len(standards.NAMES):
            break
    return caught


def catching_case(fault: Planted) -> str | None:
    with _worker(fault, 0, FAULT_TIMEOUT) as worker:
        if fault.kind == HUGE:
            with _huge_suite_scaled_down():
                return _first_failure(worker, fault, "huge")
        return _first_failure(worker, fault)


def hunt(fault: Planted) -> Catch:
    if fault.kind == HUGE:  # the standards' cases would reach the scaled-down limits, but never the real ones
        return Catch(fault, catching_case(fault), set())
    with _worker(fault, 0, FAULT_TIMEOUT) as worker:
        case_id = _first_failure(worker, fault)
        if fault.kind == "state":  # only then is a second process worth its start
            worker.stop()
        return Catch(fault, case_id, _standards_catching(worker, fault))


def whole_suites(faults: Sequence[Planted]) -> list[list[Result]]:
    """For faults of one API, the result of every case under each."""
    clean = NumpyWorker(Settings(product=PRODUCT), {})
    unchanged: dict[str, Finding] = {}

    def results(fault: Planted, suite: str) -> Iterator[Result]:
        cases = (lazy.build() for lazy in Selection(PRODUCT, [fault.api], suite=suite).entries())
        with _worker(fault, 0, FAULT_TIMEOUT) as worker:
            for place, case in enumerate(case for case in cases if not case.skip):
                if _can_change(fault, case):
                    finding = _run(worker, case)
                else:
                    finding = unchanged[case.id] = unchanged.get(case.id) or _run(clean, case)
                if finding.outcome in ("crash", "timeout"):
                    finding.length = length_of(case, PRODUCT)
                yield result_of(case, finding, place)

    suites = []
    for fault in faults:
        if fault.kind == HUGE:
            with _huge_suite_scaled_down():
                suites.append(list(results(fault, "huge")))
        else:
            suites.append(list(results(fault, "standard")))
    return suites


def false_alarms(variant: Planted, seed: int, apis: Sequence[str], shard: Shard = ALL_CASES) -> Alarms:
    """On those of these APIs that the variant applies to; with none given, on all."""
    judged = 0
    failures: list[str] = []
    by_standard = dict.fromkeys(standards.NAMES, 0)
    with _worker(variant, seed, DEFAULT_TIMEOUT) as worker:
        offered = [variant.api] if variant.api else worker.environment().apis
        chosen = [api for api in offered if not apis or api in apis]
        if not chosen:
            return Alarms(judged, failures, by_standard)
        for case in _cases(variant, Selection(PRODUCT, chosen), shard):
            finding = _run(worker, case)
            if finding.outcome in FAILING:
                failures.append(case.id)
            if finding.judged:
                judged += 1
            for name in standards.NAMES:
                if not finding.standards.get(name, True):
                    by_standard[name] += 1
    return Alarms(judged, failures, by_standard)
