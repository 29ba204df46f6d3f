"""What changed between two runs, such as before and after a CANN upgrade."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from conformance.judge.explanation import tolerance_used
from conformance.reports.summary import drop_args
from conformance.run.records import FAILING, NOT_IN_RELEASE, Header, Result
from conformance.run.results import Progress, Run

DRIFT = 0.1  # of the tolerance
_FAILURES = ("new failures", "failures of another kind")
REGRESSIONS = (*_FAILURES, "no longer judged", "vanished cases")
SECTIONS = (
    *REGRESSIONS, "fixes", "changed support", "changed status codes", "changed unspecified behaviour",
    "changed output bits", "error drift",
)  # fmt: skip
# With any of these changed, a case id no longer means the same call, data and verdict.
_MUST_AGREE = ("product", "seed", "standard")
_WORTH_A_NOTE = ("target", "tool", "saturates")
Change = tuple[str, str]  # a section, and what changed


@dataclass
class Diff:
    changes: dict[str, list[tuple[str, str]]]  # by section: a case id and what changed
    obstacles: list[str]  # why the runs are not comparable
    cautions: list[str]
    failures: list[Result] = field(default_factory=list)  # those that are new, or of another kind

    @property
    def regressed(self) -> bool:
        return any(section in self.changes for section in REGRESSIONS)


def _state(result: Result) -> str:
    return f"{result.outcome} ({result.kind})" if result.kind not in (None, result.outcome) else result.outcome


def _transition(old: Result, new: Result) -> str:
    return f"{_state(old)} -> {_state(new)}: {new.reason or old.reason}"


def _outcome_changes(old: Result, new: Result) -> Iterator[Change]:
    failed, fails = old.outcome in FAILING, new.outcome in FAILING
    if fails and not failed:
        yield "new failures", _transition(old, new)
    elif fails and (old.outcome, old.kind) != (new.outcome, new.kind):
        yield "failures of another kind", _transition(old, new)
    elif failed and new.outcome in ("pass", "lenient"):
        yield "fixes", _transition(old, new)
    elif (failed or old.outcome == "pass") and new.outcome in ("skip", "observed"):
        yield "no longer judged", _transition(old, new)


def _is_absent(result: Result) -> bool:
    return result.outcome == "missing" or result.kind == NOT_IN_RELEASE


def _status_changes(old: Result, new: Result) -> Iterator[Change]:
    if _is_absent(old) != _is_absent(new):
        yield "changed support", _transition(old, new)
    elif old.status is not None and new.status is not None and old.status != new.status:
        both_refuse = old.status != 0 and new.status != 0
        yield "changed status codes" if both_refuse else "changed support", f"status {old.status} -> {new.status}"


def _value_changes(old: Result, new: Result) -> Iterator[Change]:
    if old.outcome != new.outcome or old.bits is None or new.bits is None or old.bits == new.bits:
        return
    before, after = old.share or 0, new.share or 0
    was, now = tolerance_used(before), tolerance_used(after)
    errors = f"other bits, still at {now} of the tolerance" if was == now else f"{was} -> {now} of the tolerance"
    yield "changed output bits", errors
    if new.outcome == "pass" and abs(after - before) >= DRIFT:
        yield "error drift", errors


def _behaviour(result: Result) -> str:
    if result.status:
        return f"status {result.status}"
    return result.undocumented or str(result.sample or "accepted")


def _behaviour_change(old: Result, new: Result) -> str:
    was, now = _behaviour(old), _behaviour(new)
    if was != now:
        return f"{was} -> {now}"
    return "the first values are the same, and later ones differ" if new.sample else f"still {now}, with other bits"


def _changes(old: Result, new: Result) -> Iterator[Change]:
    if old.outcome == new.outcome == "observed":
        if (old.status or 0, old.bits) != (new.status or 0, new.bits):
            yield "changed unspecified behaviour", _behaviour_change(old, new)
        return
    yield from _outcome_changes(old, new)
    yield from _status_changes(old, new)
    yield from _value_changes(old, new)


def _differing(old: Header, new: Header, names: tuple[str, ...]) -> list[str]:
    return [f"{name} differs" for name in names if getattr(old, name) != getattr(new, name)]


def _compare_headers(old: Header, new: Header) -> Diff:
    diff = Diff({}, _differing(old, new, _MUST_AGREE), _differing(old, new, _WORTH_A_NOTE))
    # The defaults move with the tool, so only what a user set has to agree.
    chosen = sorted({*old.changed_allowances, *new.changed_allowances})
    if names := [name for name in chosen if old.allowances.get(name) != new.allowances.get(name)]:
        diff.obstacles.append(f"the allowances differ in {', '.join(names)}")
    elif old.allowances != new.allowances:
        diff.cautions.append("the default allowances differ")
    if old.definitions and new.definitions and old.definitions != new.definitions:
        diff.cautions.append("the case files, specs or plugins differ, so an id may stand for another call")
    return diff


def compare_runs(old: Run, new: Run) -> Diff:
    diff = _compare_headers(old.header, new.header)
    old_progress, new_progress = Progress(old.header.cases), Progress(new.header.cases)
    unpaired = {}
    for result in old:
        old_progress.add(result)
        result.args, result.call = None, ""
        unpaired[result.id] = result

    changes: dict[str, list[tuple[str, str]]] = defaultdict(list)
    shared = added = 0
    for result in new:
        new_progress.add(result)
        drop_args(result)
        if result.id in unpaired:
            shared += 1
            for section, what in _changes(unpaired.pop(result.id), result):
                changes[section].append((result.id, what))
                if section in _FAILURES:
                    diff.failures.append(result)
        else:
            added += 1
            if result.outcome in FAILING:
                changes["new failures"].append((result.id, f"absent -> {result.outcome}: {result.reason}"))
                diff.failures.append(result)
    changes["vanished cases"] = [(result.id, f"{result.outcome} -> absent") for result in unpaired.values()]
    diff.changes = {section: changes[section] for section in SECTIONS if changes[section]}

    for name, progress in (("old", old_progress), ("new", new_progress)):
        if progress.shortfall:
            diff.obstacles.append(f"the {name} run is incomplete: {progress.shortfall}")
    if not shared:
        diff.obstacles.append("they share no case")
    if added:
        diff.cautions.append(f"{added} cases are only in the new run")
    return diff
