"""Whether outputs are ones that a correct device may give."""

import hashlib
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from conformance.judge import standards
from conformance.judge.symptoms import Wrong, error_map, place_symptoms, value_symptom
from conformance.judge.tally import Tally, tally_piece, worst_of
from conformance.run.records import Element, Finding
from refops.interface import (
    COMPLEX,
    DEFAULT,
    HALVES,
    TILE,
    Allowances,
    Args,
    Array,
    Data,
    Device,
    Piece,
    Plan,
    Targets,
    Tensor,
    cuts,
    limits,
    name_of,
    resized_names,
    targets_of,
)
from specs.model import Spec

LARGEST_FIGURE = 1e30  # JSON has no infinity
SUSPICIOUS_BIAS = -0.05  # ULP: a mean signed error from which it is worth looking for a truncating cast
MOST_DIAGNOSED = 2**20  # elements of a tensor: looking for symptoms computes the call again
FEWEST_SUMMED = 3  # terms, for an accumulator to matter


class Failure(NamedTuple):
    kind: str
    reason: str
    worst: list[Element]


@dataclass(frozen=True)
class Judge:
    saturates: bool
    standard: str = "bound"
    allowances: Allowances = field(default_factory=lambda: DEFAULT)

    @property
    def device(self) -> Device:
        return Device(self.saturates, self.allowances)

    def verdict(self, spec: Spec, args: Args, plan: Plan, data: Data, outputs: Data) -> Finding:
        """The outcome, the errors and the standards' verdicts; for a failure, also its kind, reason and symptoms."""
        with np.errstate(all="ignore"):
            plan.check_data(data)
            plan, targets = plan.with_real_shapes(data, targets_of(spec, args), _reported_rows(spec, plan, outputs))
            targets = [
                target if target and target.name in outputs and position not in plan.unused else None
                for position, target in enumerate(targets)
            ]
            for target in filter(None, targets):
                if mismatch := _mismatch(target, outputs[target.name]):
                    return Finding("fail", "shape", mismatch, bits=digest(outputs))
            plan = plan.given_outputs([outputs[target.name] if target else None for target in targets])
            return self._judge_values(plan, data, targets, outputs)

    def _judge_values(self, plan: Plan, data: Data, targets: Targets, outputs: Data) -> Finding:
        plan = plan.given_device(self.device)
        tallies = self._tallies(plan, data, targets, outputs)
        broken_rule = self._apply_rules(plan, data, targets, outputs, tallies)
        finding = _figures(list(tallies.values()))
        finding.bits = digest(outputs)
        if plan.standard:  # there is no bound
            standard = plan.standard if self.standard == "bound" else self.standard
            finding.wrong, finding.share, finding.share_past_one_step, finding.standard = 0, 0, 0, standard
            finding.reason = f"judged by the {standard} standard, not by a bound"
            found = _against_the_standard(standard, tallies)
        else:
            found = (
                broken_rule or _outside_the_bound(tallies) or self._truncation(plan, data, targets, outputs, tallies)
            )
            finding.standards["bound"] = not found
            if self.standard != "bound":
                found = _against_the_standard(self.standard, tallies)
        if failure := broken_rule or found:
            finding.outcome = "fail"
            finding.kind, finding.reason, finding.worst = failure
            if failure.kind == "truncation":
                finding.symptoms = ["truncated"]
            elif finding.wrong:
                self._add_symptoms(finding, plan, data, targets, outputs, tallies)
        elif finding.unjudged and not finding.judged:
            finding.outcome, finding.reason = "observed", "no element can be judged"
        return finding

    def _add_symptoms(
        self, finding: Finding, plan: Plan, data: Data, targets: Targets, outputs: Data, tallies: Mapping[str, Tally]
    ) -> None:
        blamed = [target for target in targets if target and tallies[target.name].wrong]
        target = next((target for target in blamed if finding.worst and target.name == finding.worst[0].output), None)
        target = target or blamed[0]
        mask = tallies[target.name].mask(target)
        finding.where = error_map(target.name, mask)
        symptom = None
        # Under a rule, the reference is only one of the right answers.
        if finding.kind != "rule" and max(values.size for values in (mask, *data.values())) <= MOST_DIAGNOSED:
            wrong = Wrong(target.name, mask, outputs, data, partial(plan.reference, data, targets))
            symptom, finding.factor = value_symptom(wrong)
            if not symptom and self._passes_with_half_sums(plan, data, targets, outputs):
                symptom = "16-bit sums"
        finding.symptoms = [*([symptom] if symptom else []), *place_symptoms(mask)]

    def _passes_with_half_sums(self, plan: Plan, data: Data, targets: Targets, outputs: Data) -> bool:
        half = next((dtype for dtype in (plan.dtype, *_dtypes(data)[:1]) if dtype in HALVES), None)
        if half is None or plan.reduced_length < FEWEST_SUMMED:
            return False
        coarser = self.allowances["sum"] * limits(half).eps / limits("float32").eps
        lenient = replace(self, allowances={**self.allowances, "sum": coarser})
        return not any(tally.wrong for tally in lenient._tallies(plan, data, targets, outputs).values())

    def _tallies(self, plan: Plan, data: Data, targets: Targets, outputs: Data) -> dict[str, Tally]:
        tallies = {
            target.name: Tally(standards.Errors(COMPLEX.get(target.dtype, target.dtype)))
            for target in targets
            if target
        }
        ruled = {rule.output for rule in plan.rules}
        compared = [None if position in ruled else target for position, target in enumerate(targets)]
        lock = threading.Lock()

        def visit(piece: Piece) -> None:
            name = piece.output.name
            tally = tally_piece(piece, outputs[name], plan.dtype, show_passing=self.standard != "bound")
            with lock:
                tallies[name].add(tally)

        plan.each_piece(data, compared, self.device, visit)
        return tallies

    def _apply_rules(
        self, plan: Plan, data: Data, targets: Targets, outputs: Data, tallies: Mapping[str, Tally]
    ) -> Failure | None:
        """Counts the elements of the outputs that rules judge, and returns the failure of the first that is broken."""
        actual: list[Any] = [outputs[target.name] if target else None for target in targets]
        for rule in plan.rules:
            target = targets[rule.output]
            if target is None:
                continue
            tally = tallies[target.name]
            tally.judged = target.size - tally.unjudged
            holds = np.broadcast_to(rule.holds(plan.arrays(data), actual), target.shape)
            if holds.all():
                continue
            if plan.promises_nothing(data, self.device):
                tally.judged, tally.unjudged = 0, target.size
                continue
            wrong = np.argwhere(~holds)
            tally.wrong, tally.errors.mismatch = len(wrong), True
            tally.wrong_at = [np.flatnonzero(~holds)]
            culprits = f"{len(wrong)} of {target.size} elements, first {target.name}{wrong[0].tolist()},"
            return Failure("rule", f"{culprits} break the rule that {rule.statement}", [])
        return None

    def _truncation(
        self, plan: Plan, data: Data, targets: Targets, outputs: Data, tallies: Mapping[str, Tally]
    ) -> Failure | None:
        for position, target in enumerate(targets):
            if target and tallies[target.name].signed_error < SUSPICIOUS_BIAS * target.size:
                bias = plan.truncation(data, position, outputs[target.name], self.device)
                if bias is not None:
                    reason = f"{target.name} is {-bias:.2f} ULP too small on average, as after a cast that truncates"
                    return Failure("truncation", reason, [])
        return None


def _dtypes(data: Data) -> list[str]:
    return [name_of(values.dtype) for values in data.values()]


def _mismatch(target: Tensor, actual: Array) -> str | None:
    dtype = name_of(actual.dtype)
    if (dtype, actual.shape) == (target.dtype, target.shape):
        return None
    return f"{target.name} must be {target.dtype} {list(target.shape)}, but is {dtype} {list(actual.shape)}"


def _reported_rows(spec: Spec, plan: Plan, outputs: Data) -> int | None:
    for name in resized_names(spec, plan):
        if name in outputs and outputs[name].ndim:
            return len(outputs[name])
    return None


def _figures(tallies: list[Tally]) -> Finding:
    """A pass, so far."""

    def rounded(figure: float) -> float:
        return float(f"{min(figure, LARGEST_FIGURE):.3g}")

    verdicts = [tally.errors.verdicts() for tally in tallies]
    return Finding(
        "pass",
        judged=sum(tally.judged for tally in tallies),
        unjudged=sum(tally.unjudged for tally in tallies),
        wrong=sum(tally.wrong for tally in tallies),
        ulp=rounded(max((tally.ulp for tally in tallies), default=0)),
        share=rounded(max((tally.share for tally in tallies), default=0)),
        share_past_one_step=rounded(max((tally.share_past_one_step for tally in tallies), default=0)),
        standards={name: all(verdict[name] for verdict in verdicts) for name in standards.NAMES},
    )


def _outside_the_bound(tallies: Mapping[str, Tally]) -> Failure | None:
    blamed = [tally for tally in tallies.values() if tally.wrong]
    if not blamed:
        return None
    worst = _worst_in(blamed)
    wrong, judged = sum(tally.wrong for tally in blamed), sum(tally.judged for tally in tallies.values())
    return Failure(worst[0].kind, f"{wrong} of {judged} elements are outside the bound", worst)


def _against_the_standard(name: str, tallies: Mapping[str, Tally]) -> Failure | None:
    blamed = [tally for tally in tallies.values() if not tally.errors.verdicts()[name]]
    if not blamed:
        return None
    worst = _worst_in(blamed)
    return Failure(worst[0].kind if worst else "value", f"fails the {name} standard", worst)


def _worst_in(tallies: list[Tally]) -> list[Element]:
    return [wrong.element for wrong in worst_of([wrong for tally in tallies for wrong in tally.worst])]


def digest(outputs: Data) -> str:
    sha256 = hashlib.sha256()
    for values in outputs.values():
        for _, index in cuts(values.shape, TILE):
            sha256.update(values[(*index, ...)].tobytes())
    return sha256.hexdigest()[:16]
