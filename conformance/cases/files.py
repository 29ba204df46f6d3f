"""Cases from files: ATK's JSON, TTK's CSV, and our own YAML."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from conformance.cases import atk, ttk, written
from conformance.cases.case import Case
from conformance.cases.reader import Reader
from specs.errors import InputError

_FORMATS = {".json": atk.read, ".csv": ttk.read, ".yaml": written.read, ".yml": written.read}


class CaseFiles(NamedTuple):
    cases: list[Case]  # one for each of the files', whether it can run or not
    notes: list[str]  # on what the files hold that has no effect


def _files_of(path: Path) -> list[Path]:
    """A directory stands for the case files directly in it."""
    if not path.is_dir():
        return [path]
    found = [file for file in path.iterdir() if file.suffix.lower() in _FORMATS and not file.name.startswith(".")]
    if not found:
        raise InputError(f"{path}: this directory holds no .json, .csv or .yaml file")
    return sorted(found)


def read_case_files(
    paths: Sequence[Path], product: str, edition: str | None, seed: int, encoding: str = "utf-8"
) -> CaseFiles:
    """A repeated id gets a suffix: ~2, ~3 and so on."""
    files = CaseFiles([], [])
    occurrences = Counter[str]()
    for path in (file for given in paths for file in _files_of(given)):
        read = _FORMATS.get(path.suffix.lower())
        if read is None:
            raise InputError(f"{path}: expected a .json (ATK), .csv (TTK) or .yaml file")
        reader = Reader(path, product, edition, seed, encoding)
        found = list(read(reader))
        if not found:
            reader.note("holds no case")
        files.notes.extend(reader.notes)
        for case in found:
            occurrences[case.id] += 1
            if occurrences[case.id] > 1:
                case = replace(case, id=f"{case.id}~{occurrences[case.id]}")
            files.cases.append(case)
    return files
