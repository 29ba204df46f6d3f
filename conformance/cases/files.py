"""Cases from files: ATK's JSON, TTK's CSV, and our own YAML."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from conformance.cases import atk, ttk, written
from conformance.cases.case import Case
from conformance.cases.reader import Reader
from specs.errors import InputError

_FORMATS = {".json": atk.read, ".csv": ttk.read, ".yaml": written.read, ".yml": written.read}


def read_case_files(paths: Sequence[Path], product: str, edition: str | None, seed: int) -> list[Case]:
    cases, seen = [], Counter[str]()
    for path in paths:
        if path.suffix.lower() not in _FORMATS:
            raise InputError(f"{path}: expected a .json (ATK), .csv (TTK) or .yaml file")
        found = list(_FORMATS[path.suffix.lower()](path, Reader(product, edition, seed)))
        if not found:
            raise InputError(f"{path}: holds no case")
        for case in found:
            seen[case.id] += 1
            cases.append(case if seen[case.id] == 1 else replace(case, id=f"{case.id}~{seen[case.id]}"))
    return cases
