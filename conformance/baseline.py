"""Known non-passes, kept apart from the cases (docs/ci.md)."""

import glob
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml

from conformance.results import FAILING, Record, Run
from specs.documents import at, choice, field, read_text, read_yaml, record, require_format, sequence, text
from specs.errors import InputError
from specs.products import product_name

FORMAT = 1
KNOWABLE = (*FAILING, "lenient")
Entry = dict[str, str]


def read_baseline(path: Path, product: str, target: str) -> list[Entry]:
    document = read_yaml(path)
    with at(path):
        require_format(document, FORMAT)
        fields = record(document, ("format", "product"), ("target", "known"))
        own = field(fields, "product", product_name), field(fields, "target", text, target).lower()
        if own != (product, target):
            raise InputError(
                f"this baseline is for {own[0]} on target {own[1]}, and the run is of {product} on {target}"
            )
        return [_entry(position, item) for position, item in enumerate(field(fields, "known", sequence, []), 1)]


def _entry(position: int, item: Any) -> Entry:
    with at(f"known: entry {position}"):
        fields = record(item, ("case", "reason"), ("outcome",))
        outcome = field(fields, "outcome", lambda value: choice(value, "outcome", KNOWABLE), "fail")
        return {"case": field(fields, "case", text), "outcome": outcome, "reason": field(fields, "reason", text)}


class Matcher:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._exact: dict[str, list[Entry]] = {}
        for entry in self.entries:
            self._exact.setdefault(entry["case"], []).append(entry)
        self._patterns = [entry for entry in self.entries if re.search(r"[*?[]", entry["case"])]

    def matching(self, case_id: str) -> list[Entry]:
        return self._exact.get(case_id, []) + [each for each in self._patterns if fnmatchcase(case_id, each["case"])]

    def reason(self, result: Record) -> str | None:
        """Why this very outcome is expected, if it is."""
        return next(
            (each["reason"] for each in self.matching(result["id"]) if each["outcome"] == result["outcome"]), None
        )


def update_baseline(run: Run, path: Path) -> tuple[int, int]:
    """Add the run's new non-passes and drop the entries that it shows fixed; returns how many of each."""
    product, target = run.header["product"], run.header["target"]
    matcher = Matcher(read_baseline(path, product, target) if path.exists() else [])
    tried, needed, new = set[int](), set[int](), []
    for result in run:
        for entry in matcher.matching(result["id"]) if result["outcome"] != "skip" else ():
            (needed if entry["outcome"] == result["outcome"] else tried).add(id(entry))
        if result["outcome"] in KNOWABLE and matcher.reason(result) is None:
            earlier = [each["reason"] for each in matcher.matching(result["id"])]
            reason = earlier[0] if earlier else f"not explained yet: {result.get('reason', '')}"
            new.append({"case": glob.escape(result["id"]), "outcome": result["outcome"], "reason": reason})
    # A pattern may cover cases that this run did not try, so only a whole standard or full run retires one.
    whole = run.header.get("unfiltered") and run.header["shard"][1] == 1 and sum(1 for _ in run) == run.header["cases"]
    fixed = {id(each) for each in matcher.entries if whole or not re.search(r"[*?]", each["case"])} & tried - needed
    kept = [each for each in matcher.entries if id(each) not in fixed]
    if new or fixed or not path.exists():
        document = {"format": FORMAT, "product": product, "target": target, "known": kept + new}
        scratch = path.with_name(f".{path.name}.new")
        scratch.parent.mkdir(parents=True, exist_ok=True)
        body = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=120)
        scratch.write_text(_comments(path, matcher.entries) + body, encoding="utf-8")
        scratch.replace(path)
    return len(new), len(fixed)


def _comments(path: Path, entries: list[Entry]) -> str:
    """YAML cannot keep comments in place, so they move to the top."""
    found = re.findall(r"(?:^|[ \t])(#.*)", read_text(path), re.M) if path.exists() else []
    return "".join(f"{each}\n" for each in found if not any(each.strip("'\"") in entry["reason"] for entry in entries))
