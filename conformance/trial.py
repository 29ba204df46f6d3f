"""Trying one case on a target, and naming the outcome."""

import signal
from dataclasses import dataclass, field
from typing import Any

import numpy as np

import specs
from conformance.cases.case import Case
from conformance.cases.data import generate, literal
from conformance.cases.sketch import pick
from conformance.judge import Judge, digest, failure
from conformance.targets import abi
from conformance.targets.memory import POISONS
from conformance.targets.target import Observation, Target
from refops.allowances import DEFAULT, Allowances
from refops.arguments import Args
from refops.call import AclnnError
from refops.dtypes import Array
from refops.review import Review, review
from specs.model import Spec

Result = dict[str, Any]


@dataclass(frozen=True)
class Settings:
    target: str = "acl"
    product: str | None = None
    edition: str | None = None
    seed: int = 0
    lib_dir: str | None = None
    timeout: float = 60
    standard: str = "bound"
    allowances: Allowances = field(default_factory=lambda: DEFAULT)
    variables: dict[str, str] = field(default_factory=dict)  # for the worker's environment


@dataclass
class Trial:
    target: Target
    settings: Settings
    product: str
    judge: Judge
    spoiled: bool = False

    def run(self, case: Case) -> Result:
        spec = specs.lookup(case.api, self.product, self.settings.edition)
        verdict = review(spec, self.product, case.args)
        result: Result = {"expect": verdict.expectation}
        if verdict.expectation != "valid" and not self.target.checks_arguments:
            return result | {"outcome": "skip", "reason": "this target runs valid cases only"}
        # A call that the reference refuses never reaches phase 2: it could harm the device.
        data = generate(case, verdict.plan, self.settings.seed) if verdict.plan else None
        poison = pick(POISONS, case.id)
        seen = self._call(spec, case.args, data, poison)
        result |= {"status": seen.status} | {
            key: value for key, value in [("message", seen.message), ("notes", seen.notes)] if value
        }
        if trouble := _trouble(seen):
            return result | trouble
        if verdict.points:
            return result | observed(verdict, seen.outputs)
        if verdict.error:
            return result | _refusal(spec, verdict.error, seen)
        if seen.status:
            kind = "refused" if seen.stage == "phase 1" else "device error"
            return result | failure(kind, f"a valid call got status {seen.status} in {seen.stage}")
        assert verdict.plan and data is not None
        result |= self.judge.verdict(spec, case.args, verdict.plan, data, seen.outputs)
        if result["outcome"] == "pass" and self.target.checks_arguments and spec.deterministic.get(self.product):
            again = self._call(spec, case.args, data, sum(POISONS) - poison)
            if again.status or digest(again.outputs) != result["bits"]:
                differs = f"got status {again.status}" if again.status else "gave other bits"
                result |= failure("not deterministic", f"a second call, with other poison, {differs}")
            result |= _trouble(again) or {}
        return result

    def _call(self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int) -> Observation:
        signal.setitimer(signal.ITIMER_REAL, self.settings.timeout)  # unhandled, so it ends this process
        try:
            seen = self.target.call(spec, args, data, poison)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
        self.spoiled |= seen.spoiled
        return seen


def _trouble(seen: Observation) -> Result | None:
    """What decides the outcome whatever the case expects."""
    if seen.stage == "missing":
        return {"outcome": "missing", "kind": "missing", "reason": seen.message}
    if seen.stage == "unsupported" or seen.status == abi.OUT_OF_MEMORY:
        return {"outcome": "skip", "reason": seen.message}
    if seen.status in abi.KERNEL_TIMEOUTS:
        return {"outcome": "timeout", "kind": "timeout", "reason": f"the device gave up with status {seen.status}"}
    return failure("memory", "; ".join(seen.damage)) if seen.damage else None


def observed(verdict: Review, outputs: dict[str, Array]) -> Result:
    result: Result = {"outcome": "observed", "reason": f"unspecified: {', '.join(verdict.points)}"}
    if outputs:
        with np.errstate(all="ignore"):
            sample = {name: literal(values.reshape(-1)[:4])["values"] for name, values in outputs.items()}
        result |= {"bits": digest(outputs), "sample": sample}
    return result


def _refusal(spec: Spec, error: AclnnError, seen: Observation) -> Result:
    rule = str(error).removeprefix(f"{spec.name}: ")
    if not seen.status:
        if error.rule in ("null", "shape", "value"):
            return failure("accepted", f"accepted, although {rule}")
        return {"outcome": "lenient", "kind": error.rule, "reason": f"accepted, although {rule}"}
    if seen.stage != "phase 1":
        return {"outcome": "skip", "reason": f"the call could not be set up: {seen.message}"}
    # A limit comes from a page's prose, and has no code in its error list.
    if error.status in spec.statuses and error.rule != "limit" and seen.status != error.status:
        return failure("status", f"status {seen.status} where the page gives {error.status}: {rule}")
    return {"outcome": "pass", "reason": rule}
