"""Imports point down only (docs/architecture.md)."""

import ast

import pytest

from tests.helpers import ROOT


def imported_by(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield path.name, node.module
            elif isinstance(node, ast.Import):
                yield from ((path.name, alias.name) for alias in node.names)


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [("specs", {"refops", "conformance", "numpy", "torch"}), ("refops", {"conformance"}), ("conformance", {"refops"})],
)
def test_imports(package, forbidden):
    imports = [(file, module) for file, module in imported_by(package) if module.partition(".")[0] in forbidden]
    if package == "conformance":
        imports = [(file, module) for file, module in imports if module != "refops.interface"]
    assert imports == []
