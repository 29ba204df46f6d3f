"""Known non-passes, kept apart from the cases (docs/ci.md)."""

import re
from collections import defaultdict
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, cast

import msgspec
import yaml

from conformance.run.conditions import all_hold, read_conditions
from conformance.run.features import features_of
from conformance.run.records import FAILING, Header, KnownFailure, Outcome, Result
from specs.documents import at, choice, field, one_or_more, read_text, read_yaml, record, require_format, sequence, text
from specs.errors import InputError
from specs.products import product_name

FORMAT = 1
KNOWABLE = (*FAILING, "lenient")
UNEXPLAINED = "not explained yet: "
_WILDCARD = re.compile(r"[*?[]")
# The entries of aclref 0.1.0 have no kind, but it wrote each with one of these reasons, which tell the kind.
# They describe those stored files, and do not follow today's messages.
_FIRST_REASONS = {
    r"a valid call got status -?\d+ in phase 1": ("refused",),
    r"a valid call got status": ("device error",),
    r"accepted, although": ("accepted",),
    r"status -?\d+ where the page gives": ("status",),
    r"a second call, with other poison": ("not deterministic",),
    r"\w+: (\d+ )?bytes changed": ("memory",),
    r"\w+ must be \w+ \[": ("shape",),
    r"\d+ of \d+ elements are outside|fails the \S+ standard": ("value", "sign", "not finite", "truncation", "rule"),
}


def read_baseline(path: Path, product: str, target: str) -> list[KnownFailure]:
    document = read_yaml(path)
    with at(path):
        require_format(document, FORMAT)
        fields = record(document, ("format", "product"), ("target", "known"))
        own_product = field(fields, "product", product_name)
        own_target = field(fields, "target", text, target).lower()
        if (own_product, own_target) != (product, target):
            raise InputError(
                f"this baseline is for {own_product} on target {own_target}, and the run is of {product} on {target}"
            )
        items = field(fields, "known", sequence, [])
        return [entry for position, item in enumerate(items, 1) for entry in _read_entries(position, item)]


def _read_when(value: Any) -> str:
    when = " and ".join(map(text, one_or_more(value)))
    if not read_conditions(when):
        raise InputError("expected a condition")
    return when


def _read_words(value: Any) -> tuple[str, ...]:
    if not one_or_more(value):
        raise InputError("the list is empty")
    return tuple(map(text, one_or_more(value)))


def _read_kind(value: Any) -> str | tuple[str, ...]:
    kinds = tuple(kind.strip().lower() for word in _read_words(value) for kind in word.split(","))
    return kinds if len(kinds) > 1 else kinds[0]


def _read_entries(position: int, item: Any) -> list[KnownFailure]:
    """One for each of its patterns."""
    with at(f"known: entry {position}"):
        fields = record(item, ("case", "reason"), ("when", "outcome", "kind"))
        for key, value in item.items():
            if value is None and key.strip().lower() in ("when", "kind"):
                raise InputError(f"{key}: is empty; to excuse every failure of these cases, remove the key")
        outcome = cast(Outcome, field(fields, "outcome", lambda value: choice(value, "outcome", KNOWABLE), "fail"))
        when, kind = field(fields, "when", _read_when), field(fields, "kind", _read_kind)
        reason = field(fields, "reason", text)
        return [
            KnownFailure(case=pattern, when=when, outcome=outcome, kind=kind, reason=reason)
            for pattern in field(fields, "case", _read_words)
        ]


def is_broad(entry: KnownFailure) -> bool:
    """Whether it can name more than one case."""
    return bool(re.search(r"[*?]", entry.case))


def label(entry: KnownFailure) -> str:
    return f"{entry.case} when {entry.when}" if entry.when else entry.case


def covers(entry: KnownFailure, result: Result) -> bool:
    """Whether a case that the entry names went wrong in the way that the entry says."""
    if entry.outcome != result.outcome:
        return False
    if entry.kind is not None:
        return result.kind in one_or_more(entry.kind)
    if entry.outcome == "fail":
        for reason, kinds in _FIRST_REASONS.items():
            if re.match(f"{UNEXPLAINED}({reason})", entry.reason):
                return result.kind in kinds
    return True


class Baseline:
    def __init__(self, entries: Iterable[KnownFailure]) -> None:
        self.entries = list(entries)
        self._by_id: dict[str, list[KnownFailure]] = {}
        for entry in self.entries:
            self._by_id.setdefault(entry.case, []).append(entry)
        self._globs = [entry for entry in self.entries if _WILDCARD.search(entry.case)]
        self._globs_by_head: dict[str, list[KnownFailure]] = {}

    def _globs_for(self, case_id: str) -> list[KnownFailure]:
        """Less those that start with the name of another API, so that a long baseline costs a case little."""
        head = case_id.partition("/")[0]
        if head not in self._globs_by_head:
            starts = [(entry, _WILDCARD.split(entry.case)[0].partition("/")[0]) for entry in self._globs]
            self._globs_by_head[head] = [entry for entry, start in starts if head.startswith(start)]
        return self._globs_by_head[head]

    def matching(self, case_id: str) -> list[KnownFailure]:
        """The entries whose pattern fits, whatever their conditions."""
        globs = [entry for entry in self._globs_for(case_id) if fnmatchcase(case_id, entry.case)]
        return self._by_id.get(case_id, []) + globs

    def naming(self, result: Result) -> list[KnownFailure]:
        entries = self.matching(result.id)
        if not any(entry.when for entry in entries):
            return entries
        features = features_of(result)
        return [entry for entry in entries if all_hold(read_conditions(entry.when or ""), features)]

    def reason(self, result: Result) -> str | None:
        """Why this very outcome is expected, if it is."""
        for entry in self.naming(result):
            if covers(entry, result):
                return entry.reason
        return None


def written_entries(entries: Iterable[KnownFailure]) -> list[dict[str, Any]]:
    """As a file has them: those that differ only in their pattern are one."""
    patterns: dict[KnownFailure, list[str]] = defaultdict(list)
    for entry in entries:
        patterns[msgspec.structs.replace(entry, case="")].append(entry.case)
    return [msgspec.to_builtins(entry) | {"case": own if len(own) > 1 else own[0]} for entry, own in patterns.items()]


def write_baseline(path: Path, header: Header, entries: list[KnownFailure], before: list[KnownFailure]) -> None:
    """`before` are the entries that the file has now."""
    comments = _comments(path, before)
    document = {"format": FORMAT, "product": header.product, "target": header.target, "known": written_entries(entries)}
    body = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=120)
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.new")
    scratch.write_text(comments + body, encoding="utf-8")
    scratch.replace(path)


def _comments(path: Path, entries: list[KnownFailure]) -> str:
    """YAML cannot keep comments in place, so they move to the top."""
    if not path.exists():
        return ""
    comments = ""
    for found in re.findall(r"(?:^|[ \t])(#.*)", read_text(path), re.M):
        inside_a_reason = any(found.strip("'\"") in entry.reason for entry in entries)
        if not inside_a_reason:
            comments += f"{found}\n"
    return comments
