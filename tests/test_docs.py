"""The manual's examples work, and its links lead somewhere."""

import re
import runpy

import numpy as np
import pytest

import refops
from conformance.cases.sweeps import suite_entries
from refops.operators.registry import operators
from specs import lookup
from tests.helpers import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_the_operator_in_contributing_needs_no_other_file(tmp_path, monkeypatch):
    monkeypatch.setitem(operators(), "aclnnSoftshrink", None)
    source = re.search(r"```python\n(.*?)```", (ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8"), re.S)[1]
    (tmp_path / "softshrink.py").write_text(source, encoding="utf-8")
    runpy.run_path(str(tmp_path / "softshrink.py"))
    out = refops.evaluate("aclnnSoftshrink", {"self": np.array([-2, 0.25, 3], np.float32), "lambd": 0.5})["out"]
    assert out.tolist() == [-1.5, 0, 2.5]
    assert len(list(suite_entries(lookup("aclnnSoftshrink"), "atlas-a2", "standard"))) > 200


def test_the_list_of_operators_has_no_wrong_row():
    """It may lack the newest, so that adding an operator changes one file."""
    current = runpy.run_path(str(ROOT / "docs/list_operators.py"))["page"]().splitlines()
    listed = [line for line in (ROOT / "docs/operators.md").read_text(encoding="utf-8").splitlines() if "| " in line]
    assert len(listed) > 100 and set(listed) <= set(current)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
