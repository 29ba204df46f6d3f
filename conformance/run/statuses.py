"""Naming an outcome from the status of a call, before any value is looked at."""

from conformance.run.records import Finding
from conformance.targets.target import Observation
from refops.interface import AclnnError, Review, parameter_name
from specs.error_lists import names_rule
from specs.model import Spec

_MEANINGLESS = ("null", "shape", "value")  # the rules without which a call has no right answer


def assess_status(spec: Spec, reviewed: Review, seen: Observation) -> Finding | None:
    """For a specified call, as its page has it. None if it is valid and was accepted, so that the values decide."""
    if reviewed.error:
        return _assess_refusal(spec, reviewed, reviewed.error, seen)
    if not seen.status:
        return None
    if reviewed.errata and seen.stage == "phase 1":
        return Finding("pass", reason=f"refused, as an erratum says: {reviewed.erratum}", expect="invalid")
    if reviewed.errata and seen.stage == "phase 2":
        return Finding("observed", reason=f"status {seen.status} only in phase 2; {reviewed.erratum}")
    kind = "refused" if seen.stage == "phase 1" else "device error"
    return Finding("fail", kind, f"a valid call got status {seen.status} in {seen.stage}")


def _assess_refusal(spec: Spec, reviewed: Review, error: AclnnError, seen: Observation) -> Finding:
    rule = str(error).removeprefix(f"{spec.name}: ")
    if not seen.status:
        if error.rule in _MEANINGLESS:
            return Finding("fail", "accepted", f"accepted, although {rule}")
        return Finding("lenient", error.rule, f"accepted, although {rule}")
    if seen.stage != "phase 1":
        return Finding("skip", "setup", f"the call could not be set up: {seen.message}")
    if seen.status != error.status and not reviewed.errata and _page_gives_status(spec, error):
        return Finding("fail", "status", f"status {seen.status} where the page gives {error.status}: {rule}")
    return Finding("pass", reason=rule)


def _page_gives_status(spec: Spec, error: AclnnError) -> bool:
    """Only for a rule in its error list. A limit comes from the page's prose."""
    if error.status not in spec.statuses or error.rule == "limit":
        return False
    at_fault = [parameter_name(word) for word in error.parameter.replace(",", " ").split()]
    return names_rule(spec, error.rule, at_fault)
