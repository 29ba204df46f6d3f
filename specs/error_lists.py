"""Which rules a page's error list names. For any other rule, the page promises no particular status."""

import json
from functools import cache
from pathlib import Path

from specs.catalog import releases
from specs.model import Spec

EDITION = "2026-08"  # whose pages were read; they stand in for the releases' too
PATH = Path(__file__).with_name("error_lists.json")  # written by specs/importer/error_lists.py


def names_rule(spec: Spec, rule: str, parameters: list[str]) -> bool:
    """Whether the list has this rule for one of these parameters. A list that was not read counts as complete."""
    if spec.edition != EDITION and spec.edition not in releases():
        return True
    covered = _lists().get(spec.name, {}).get(rule)
    return covered is None or not set(parameters).isdisjoint(covered.split())


@cache
def _lists() -> dict[str, dict[str, str]]:
    return json.loads(PATH.read_text(encoding="utf-8"))
