"""What lookups say of the references.

Importing NumPy takes longer than a whole lookup, so this reads the operators' source and runs none of it.
"""

import ast
import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from specs.catalog import PLUGIN_VARIABLE

_ROOT = Path(__file__).parents[2]
_OPERATOR_PACKAGE = "refops.ops."
_DECORATED_CLASS = re.compile(r"^@implements\(([^)]*)\)\s*class (\w+)", re.MULTILINE)


class Description(NamedTuple):
    english: str  # one sentence
    chinese: str
    rules: list[str]
    open_points: Mapping[str, str] = {}  # the operator's own, beside the spec's `unspecified`


class _Place(NamedTuple):
    path: Path
    class_name: str


@cache
def _shipped() -> dict[str, _Place]:
    """By API. Only the files that a lookup needs are parsed."""
    places = {}
    for path in (_ROOT / "refops" / "ops").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for apis, class_name in _DECORATED_CLASS.findall(source):
            for api in re.findall(r"\w+", apis):
                places[api] = _Place(path, class_name)
    return places


def referenced_apis() -> set[str]:
    if os.environ.get(PLUGIN_VARIABLE):
        from refops.interface import operators

        return set(operators())
    return set(_shipped())


def description(api: str) -> Description | None:
    """In our own words; None for an API whose operator has none."""
    if os.environ.get(PLUGIN_VARIABLE):
        return imported_description(api)
    if api not in _shipped():
        return None
    found = _find_class(*_shipped()[api])
    assert found
    path, definition = found
    assigned = _assignments(path, definition)

    def literal(name: str, default: Any) -> Any:
        return ast.literal_eval(assigned[name]) if name in assigned else default

    english = _first_sentence(ast.get_docstring(definition))
    return Description(english, literal("chinese", ""), list(literal("rules", ())), literal("open_points", {}))


def imported_description(api: str) -> Description | None:
    from refops.interface import operators

    found = operators().get(api)
    if found is None or not (found.__doc__ or found.rules or found.open_points):
        return None
    return Description(_first_sentence(found.__doc__), found.chinese, list(found.rules), dict(found.open_points))


def _first_sentence(docstring: str | None) -> str:
    """A docstring's first paragraph, on one line."""
    return " ".join((docstring or "").partition("\n\n")[0].split())


@cache
def _parse(path: Path) -> ast.Module:
    return ast.parse(path.read_text(encoding="utf-8"))


def _find_class(path: Path, name: str) -> tuple[Path, ast.ClassDef] | None:
    """The class that a file defines under this name, or imports from another file of operators."""
    for node in _parse(path).body:
        if isinstance(node, ast.ClassDef) and node.name == name:
            return path, node
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(_OPERATOR_PACKAGE):
            for alias in node.names:
                if name == (alias.asname or alias.name):
                    return _find_class(_ROOT.joinpath(*node.module.split(".")).with_suffix(".py"), alias.name)
    return None


def _assignments(path: Path, definition: ast.ClassDef) -> dict[str, ast.expr]:
    """A class's attributes, with those of its bases among the operators."""
    assigned: dict[str, ast.expr] = {}
    for base in reversed(definition.bases):
        if isinstance(base, ast.Name) and (found := _find_class(path, base.id)):
            assigned |= _assignments(*found)
    for statement in definition.body:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            assigned[statement.targets[0].id] = statement.value
        elif isinstance(statement, ast.AnnAssign) and isinstance(statement.target, ast.Name) and statement.value:
            assigned[statement.target.id] = statement.value
    return assigned
