"""What changed between two runs, such as before and after a CANN upgrade."""

from collections import defaultdict
from dataclasses import dataclass

from conformance.results import FAILING, Record, Run

DRIFT = 0.1  # of the tolerance
REGRESSIONS = ("new failures", "failures of another kind", "no longer judged")
SECTIONS = (
    *REGRESSIONS, "fixes", "changed support", "changed status codes", "changed unspecified behaviour",
    "changed output bits", "error drift",
)  # fmt: skip
# With any of these changed, a case id no longer means the same call, data and verdict.
_COMPARED = ("product", "seed", "standard", "allowances")


@dataclass
class Diff:
    changes: dict[str, list[tuple[str, str]]]  # by section: a case id and what changed
    obstacles: list[str]  # why the runs are not comparable
    cautions: list[str]

    @property
    def regressed(self) -> bool:
        return any(self.changes.get(section) for section in REGRESSIONS)


def _classify(old: Record, new: Record) -> list[tuple[str, str]]:
    was, now = old["outcome"], new["outcome"]
    move, found = f"{was} -> {now}: {new.get('reason') or old.get('reason', '')}", []
    if now in FAILING and (was not in FAILING or (was, old.get("kind")) != (now, new.get("kind"))):
        found.append(("failures of another kind" if was in FAILING else "new failures", move))
    elif was in FAILING and now in ("pass", "lenient"):
        found.append(("fixes", move))
    elif was in ("pass", *FAILING) and now in ("skip", "observed"):
        found.append(("no longer judged", move))
    statuses = old.get("status"), new.get("status")
    if was == now == "observed" and (statuses[0], old.get("bits")) != (statuses[1], new.get("bits")):
        before, after = (
            f"status {each['status']}" if each.get("status") else each.get("sample", "other bits")
            for each in (old, new)
        )
        return [("changed unspecified behaviour", f"{before} -> {after}")]
    if "missing" in (was, now) and was != now:
        found.append(("changed support", move))
    elif None not in statuses and statuses[0] != statuses[1]:
        found.append(
            ("changed status codes" if all(statuses) else "changed support", f"status {statuses[0]} -> {statuses[1]}")
        )
    if was == now and "bits" in old and "bits" in new and old["bits"] != new["bits"]:
        errors = f"{old.get('ulp')} -> {new.get('ulp')} ULP"
        found.append(("changed output bits", errors))
        if now == "pass" and abs(new["share"] - old["share"]) >= DRIFT:
            found.append(("error drift", f"{old['share']:.0%} -> {new['share']:.0%} of the tolerance, {errors}"))
    return found


def compare_runs(old: Run, new: Run) -> Diff:
    obstacles = [f"{key} differs" for key in _COMPARED if old.header.get(key) != new.header.get(key)]
    cautions = [
        f"{key} differs" for key in ("target", "tool", "saturates") if old.header.get(key) != new.header.get(key)
    ]
    before = {record["id"]: record for record in old}
    changes: dict[str, list[tuple[str, str]]] = defaultdict(list)
    total, shared, added = len(before), 0, 0
    for record in new:
        earlier = before.pop(record["id"], None)
        shared, added = shared + bool(earlier), added + (not earlier)
        for section, what in _classify(earlier or {"outcome": "absent"}, record):
            changes[section].append((record["id"], what))
    for name, run, count in (("old", old, total), ("new", new, shared + added)):
        if count < run.header["cases"]:
            obstacles.append(f"the {name} run is incomplete")
    obstacles += ["they share no case"] * (not shared)
    cautions += [
        f"{count} cases are only in the {name} run" for name, count in (("old", len(before)), ("new", added)) if count
    ]
    return Diff({section: changes[section] for section in SECTIONS if changes[section]}, obstacles, cautions)
