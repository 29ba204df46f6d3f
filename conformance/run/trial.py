"""Trying one case on a target, and naming the outcome."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from msgspec.structs import replace

from conformance.cases.case import Case
from conformance.cases.completed_spec import completed_spec
from conformance.cases.data import generate, literal
from conformance.cases.huge import SampledRows
from conformance.cases.sketch import pick
from conformance.cases.sweeps import sampled_rows
from conformance.errors import DeviceError, explain
from conformance.judge.verdict import Judge, digest
from conformance.run.records import UNSPECIFIED, Finding
from conformance.run.sampling import SamplingTarget, memory_shortfall
from conformance.run.statuses import assess_status
from conformance.targets import abi
from conformance.targets.memory import POISONS
from conformance.targets.target import Observation, Target
from refops.interface import (
    DEFAULT,
    OFFSET_STEP,
    Allowances,
    Args,
    Array,
    MeaninglessDataError,
    RandomPlan,
    Review,
    review_by_page,
)
from specs.model import Spec

DEFAULT_TIMEOUT = 60
SAMPLE_LENGTH = 4  # how many values of an unspecified call's output are recorded
OTHER_STREAMS = {"seed": 1, "offset": OFFSET_STEP}  # the bit to flip: unlike adding, that cannot overflow
Arrays = dict[str, Array]


@dataclass(frozen=True)
class Settings:
    target: str = "acl"
    product: str | None = None
    edition: str | None = None
    seed: int = 0
    lib_dir: str | None = None
    timeout: float = DEFAULT_TIMEOUT
    standard: str = "bound"
    allowances: Allowances = field(default_factory=lambda: DEFAULT)
    variables: dict[str, str] = field(default_factory=dict)  # for the worker's environment
    undocumented: bool = False  # also try APIs that the pages do not offer on the product


@dataclass
class Trial:
    target: Target
    settings: Settings
    product: str
    judge: Judge
    watchdog: Callable[[], AbstractContextManager[Any]] = nullcontext  # entered for each call of the target
    spoiled: bool = False  # this process cannot be trusted with another call

    def run(self, case: Case) -> Finding:
        try:
            return self._run(case)
        except DeviceError:
            raise
        except MeaninglessDataError as error:
            return Finding("skip", "meaningless data", str(error))
        except (Exception, SystemExit) as error:
            return lost(error)

    def _run(self, case: Case) -> Finding:
        spec = completed_spec(case.api, self.product, self.settings.edition, self.settings.undocumented).spec
        reviewed = review_by_page(spec, self.product, case.args)  # a device may follow the page or the errata
        if reviewed.not_modelled:
            return Finding("skip", "not modelled", str(reviewed.not_modelled))
        if reviewed.expectation != "valid" and not self.target.checks_arguments:
            finding = Finding("skip", "unsupported", "this target runs valid cases only")
            return replace(finding, expect=reviewed.expectation)
        sampled = sampled_rows(spec, self.product, case, self.settings.seed)
        if sampled and reviewed.points:
            return Finding("skip", "unspecified", UNSPECIFIED + ", ".join(reviewed.points), expect="unspecified")
        if sampled:
            finding = self._try_sampled(spec, case, reviewed, sampled)
        else:
            # A call that the reference refuses never reaches phase 2: it could harm the device.
            data = generate(case, reviewed.plan, self.settings.seed) if reviewed.plan else None
            finding = self._try(spec, case, reviewed, data)
        finding.length = reduced_length(reviewed)
        return finding

    def _try_sampled(self, spec: Spec, case: Case, reviewed: Review, sampled: SampledRows) -> Finding:
        if shortfall := memory_shortfall(case, self.target):
            return Finding("error", "host", shortfall, expect="valid")
        target = SamplingTarget(self.target, case, generate(case, reviewed.plan, self.settings.seed), sampled)
        trial = Trial(target, self.settings, self.product, self.judge, self.watchdog)
        small = sampled.case
        try:
            finding = trial._try(spec, small, review_by_page(spec, self.product, small.args), sampled.of(target.data))
        finally:
            self.spoiled |= trial.spoiled
        return target.in_whole_call(finding)

    def _try(self, spec: Spec, case: Case, reviewed: Review, data: Arrays | None) -> Finding:
        seen = self._call(spec, case.args, data, pick(POISONS, case.id))
        finding = self._assess(spec, case, reviewed, data, seen)
        if finding.expect is None:
            finding.expect = reviewed.expectation
        if self.target.checks_arguments:
            finding.erratum = reviewed.erratum
        return replace(finding, status=seen.status, message=seen.message, notes=seen.notes)

    def _call(self, spec: Spec, args: Args, data: Arrays | None, poison: int) -> Observation:
        with self.watchdog():
            seen = self.target.call(spec, args, data, poison)
        if seen.spoiled:
            self.spoiled = True
        return seen

    def _assess(self, spec: Spec, case: Case, reviewed: Review, data: Arrays | None, seen: Observation) -> Finding:
        if trouble := self._trouble(seen):
            return trouble
        if reviewed.points:
            return observed(reviewed, seen.outputs)
        if by_status := assess_status(spec, reviewed, seen):
            return by_status
        assert data is not None
        finding = judged(self.judge, spec, case, reviewed, data, seen.outputs)
        if finding.outcome != "pass":
            return finding
        difference = None
        if isinstance(reviewed.plan, RandomPlan):
            difference = self._repeat(spec, case, data, finding)
            if not difference and reviewed.plan.draws_must_differ(data):
                difference = self._draw_others(spec, case, data, finding)
        elif self.target.checks_arguments and spec.deterministic.get(self.product):
            difference = self._repeat(spec, case, data, finding)
        if difference:
            return replace(finding, outcome=difference.outcome, kind=difference.kind, reason=difference.reason)
        return finding

    def _repeat(self, spec: Spec, case: Case, data: Arrays, first: Finding) -> Finding | None:
        """What is wrong with a second call, which must give the same bits."""
        other_poison = next(poison for poison in POISONS if poison != pick(POISONS, case.id))
        again = self._call(spec, case.args, data, other_poison)
        if trouble := self._trouble(again):
            return trouble
        if again.status:
            return Finding("fail", "not deterministic", f"a second call, with other poison, got status {again.status}")
        if digest(again.outputs) != first.bits:
            return Finding("fail", "not deterministic", "a second call, with other poison, gave other bits")
        return None

    def _draw_others(self, spec: Spec, case: Case, data: Arrays, first: Finding) -> Finding | None:
        """What is wrong with calls that have another seed or another offset, which must give other bits."""
        for name, flipped_bit in OTHER_STREAMS.items():
            value = case.args[name] ^ flipped_bit
            other = self._call(spec, case.args | {name: value}, data, pick(POISONS, case.id))
            if trouble := self._trouble(other):
                return trouble
            if other.status:
                return Finding("fail", "not random", f"a call with {name} {value} got status {other.status}")
            if digest(other.outputs) == first.bits:
                return Finding("fail", "not random", f"{name} {value} gave the same bits as {case.args[name]}")
        return None

    def _trouble(self, seen: Observation) -> Finding | None:
        """What decides the outcome whatever the case expects."""
        if seen.stage == "missing":
            return Finding("missing", "missing", seen.message)
        if seen.stage == "unsupported":
            return Finding("skip", "unsupported", seen.message)
        if seen.status == abi.OUT_OF_MEMORY:
            if self.target.environment["target"] == "acl":
                return Finding("skip", "device memory", seen.message)
            return Finding("error", "host", f"the host is out of memory: {seen.message}")
        if seen.status in abi.KERNEL_TIMEOUTS:
            return Finding("timeout", "timeout", f"the device gave up with status {seen.status}")
        if seen.damage:
            return Finding("fail", "memory", "; ".join(seen.damage))
        return None


def lost(error: BaseException) -> Finding:
    """Trouble on the host or in a reference costs its case, and is never reported as the device's."""
    kind = "host" if isinstance(error, MemoryError) else "reference"
    return Finding("error", kind, explain(error))


def reduced_length(reviewed: Review) -> int | None:
    return int(reviewed.plan.reduced_length) if reviewed.plan else None


def judged(judge: Judge, spec: Spec, case: Case, reviewed: Review, data: Arrays, outputs: Arrays) -> Finding:
    return judge.verdict(spec, case.args, reviewed.accepted(), data, outputs)


def observed(reviewed: Review, outputs: Arrays) -> Finding:
    finding = Finding("observed", reason=UNSPECIFIED + ", ".join(reviewed.points))
    if outputs:
        finding.bits = digest(outputs)
        with np.errstate(all="ignore"):
            for name, values in outputs.items():
                finding.sample[name] = literal(values.reshape(-1)[:SAMPLE_LENGTH])["values"]
    return finding
