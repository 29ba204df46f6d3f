"""report.html and index.html, in a browser."""

import json
import re
import shlex
import shutil

import pytest

from conformance.reports import case_table
from conformance.reports.pages import write_merged
from conformance.reports.summary import Summary
from conformance.run.results import Run

sync_api = pytest.importorskip("playwright.sync_api")
expect = sync_api.expect
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="no chromium")

MARKUP = "</script><img src=x onerror=alert(1)>'\"&amp; #a=b"
DTYPES = ["float32", "float16", "bfloat16"]
PAGE = {"edition": "baseline", "support": "yes", "dtypes": DTYPES}
WRONG_TAIL = {
    "outcome": "fail",
    "kind": "value",
    "reason": "2 elements are outside the bound",
    "wrong": 2,
    "worst": [{"output": "out", "index": [1, 63], "kind": "value", "dtype": "float16", "expected": 0.0999755859375, "actual": 0.0, "accepted": [0.0999755859375] * 2}],
    "where": {"output": "out", "shape": [2, 64], "rows": 2, "columns": 64, "cells": ["00000009", "00000009"]},
}  # fmt: skip


def passes(api):
    for dtype in DTYPES:
        for length in range(60, 70):
            case_id = f"{api}/{'length' if length % 2 else 'rank'}/{dtype}/{length}/normal"
            call = f"self={dtype}:{length}:normal"
            yield {"id": case_id, "api": api, "dtype": dtype, "call": call, "outcome": "pass", "expect": "valid", "judged": length, "share": 0.2}  # fmt: skip


def summary_of(folder, records, **fields):
    header = {"format": 1, "tool": "0", "target": "sim", "product": "atlas-a2", "suite": "standard", "selection": ""}
    header |= {"shard": [1, 1], "cases": len(records), "apis": {record["api"]: PAGE for record in records}} | fields
    folder.mkdir()
    lines = [header, *(record | {"index": index} for index, record in enumerate(records))]
    (folder / "results.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    return Summary(Run.open(folder))


def troubled():
    changes = {
        ("aclnnNorm", "float16"): WRONG_TAIL,
        ("aclnnRsqrt", "bfloat16"): {"outcome": "crash", "reason": "SIGSEGV"},
        ("aclnnRsqrt", "float32"): {"outcome": "observed", "reason": "unspecified: empty-input"},
        ("aclnnVarMean", "float16"): {"outcome": "fail", "kind": "refused", "reason": "status 161002"},
        ("aclnnVarMean", "bfloat16"): {"outcome": "lenient", "expect": "invalid"},
    }
    records = [record for api in ("aclnnNorm", "aclnnRsqrt", "aclnnVarMean") for record in passes(api)]
    return [record | changes.get((record["api"], record["dtype"]), {}) for record in records]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """An index over a troubled run, a clean one and an incomplete one."""
    root = tmp_path_factory.mktemp("pages")
    known = [{"case": "aclnnVarMean/*", "outcome": "fail", "reason": "ticket 7 & 8"}]
    norm = list(passes("aclnnNorm"))
    unsupported = {"aclnnNorm": PAGE, "aclnnRsqrt": PAGE | {"support": "no", "dtypes": None}}
    lost = norm[0] | {"outcome": "error", "reason": "the host ran out of memory"}
    summaries = [
        summary_of(root / "a", troubled(), baseline=known),
        summary_of(root / "b", norm, product="atlas-a3", suite="smoke", apis=unsupported, not_selected=["aclnnAbs"]),
        summary_of(root / "c", [lost, *norm[1:5]], product="ascend-950", cases=30),
    ]
    write_merged(summaries, root / "out")
    return root / "out"


@pytest.fixture(scope="module")
def tab():
    with sync_api.sync_playwright() as playwright:
        options = {"executable_path": shutil.which("chromium"), "args": ["--disable-background-networking"]}
        yield playwright.chromium.launch(**options).new_page(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def visit(tab, site):
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda request: request.url.startswith("file:") or faults.append(request),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def open_page(path, filters=""):
        tab.goto(f"{(site / path).as_uri()}#{filters}")
        return tab

    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults


def report_of(tmp_path, records, **fields):
    write_merged([summary_of(tmp_path / "run", records, **fields)], tmp_path / "run")
    return tmp_path / "run/report.html"


def expect_cases(page, count):
    expect(page.locator("#case-count")).to_have_text(re.compile(f"^{count} of "))


def test_problems_come_first_with_a_picture_and_commands_to_copy(visit):
    page = visit("atlas-a2/report.html")
    titles = page.locator(".problem:visible > summary b").all_inner_texts()
    assert titles == ["1. aclnnNorm: wrong values", "2. aclnnRsqrt: crashes"]
    card = page.locator(".problem").first
    assert "is 0.0, expected 0.1 (accepted: 0.1)" in card.inner_text()
    expect(card.locator("svg title")).to_have_count(16)
    wrong = [title for title in card.locator("svg title").all_text_contents() if "none" not in title]
    assert wrong == [f"row {row}, column 56 to 63: up to 100% wrong" for row in (0, 1)]
    card.locator(".copy").first.click()
    expect(card.locator(".copy").first).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == "aclref run --case aclnnNorm/rank/float16/60/normal"


def test_a_failing_cell_leads_to_its_problem_and_that_to_its_cases(visit):
    page = visit("atlas-a2/report.html", "view=apis")
    states = [["pass", "fail", "pass"], ["observed", "pass", "fail"], ["pass", "known", "lenient"]]
    assert page.locator("#matrix .badge").all_inner_texts() == sum(states, [])
    page.click("#matrix tr:has-text('Rsqrt') .fail")
    assert page.locator(".problem:visible > summary b").all_inner_texts() == ["2. aclnnRsqrt: crashes"]
    page.click(".problem:visible >> text=all 10")
    expect_cases(page, 10)
    assert set(page.locator(".case .badge").all_inner_texts()) == {"crash"}
    page.go_back()
    page.go_back()
    expect(page.locator("#matrix")).to_be_visible()


def test_filters_match_whole_values_and_survive_back_and_reload(visit):
    page = visit("atlas-a2/report.html", "view=cases")
    expect_cases(page, 90)
    assert page.locator(".case").count() == 50
    page.click("#more")
    assert page.locator(".case").count() == 90 and page.is_hidden("#more")
    page.fill("[name=q]", "float16")
    expect_cases(page, 30)
    page.select_option("[name=sweep]", "length")
    page.select_option("[name=outcome]", label="known (5)")
    page.reload()
    expect_cases(page, 5)
    page.go_back()
    expect_cases(page, 15)
    assert [page.input_value(f"[name={name}]") for name in ("q", "sweep", "outcome")] == ["float16", "length", ""]
    for filters, count in {"dtype=float16": 30, "api=aclnnVar": 0, "q=BF16+sigsegv": 10, "q=.*": 0}.items():
        expect_cases(visit("atlas-a2/report.html", f"view=cases&{filters}"), count)


@pytest.mark.parametrize(
    ("view", "item", "outcome"),
    [("problems", "li:has-text('ticket 7 & 8')", "known"), ("problems", "li:has-text('such as')", "lenient")],
)
def test_known_and_lenient_cases_are_listed_apart_from_problems(visit, view, item, outcome):
    page = visit("atlas-a2/report.html", f"view={view}")
    page.click(f"#{view} {item} a")
    expect_cases(page, 10)
    assert set(page.locator(".case .badge").all_inner_texts()) == {outcome}


def test_the_plots_count_each_judged_case_and_the_standards_are_explained(visit):
    page = visit("atlas-a2/report.html", "view=tolerance&api=aclnnNorm")
    assert page.get_attribute("#plots svg", "aria-label") == "0: 0, ≤1: 0, ≤10: 0, ≤25: 20, ≤50: 0, ≤75: 0, ≤100: 0, over: 10"  # fmt: skip
    assert "% of the tolerance used" in page.text_content("#plots svg")
    assert "torch.testing.assert_close" in page.inner_text("#standards")


def test_a_clean_run_opens_at_what_was_not_checked(visit):
    page = visit("atlas-a3/report.html")
    assert page.get_attribute("#verdict", "class") == "verdict pass"
    assert page.inner_text("#tabs [aria-current=true]") == "Not checked (2 APIs)"
    assert page.locator(".gap:visible").all_text_contents() == ["1 API not selectedaclnnAbs", "1 API not supported on atlas-a3aclnnRsqrt"]  # fmt: skip
    page = visit("atlas-a2/report.html", "view=unchecked")
    page.click("text=10 cases only observed")
    page.click(".gap a")
    expect_cases(page, 10)


def test_an_incomplete_run_does_not_look_like_a_pass(visit):
    page = visit("ascend-950/report.html")
    assert page.get_attribute("#verdict", "class") == "verdict fail"
    assert "5 of 30 cases have results" in page.inner_text("#verdict")
    assert "the host ran out of memory" in page.inner_text("#problems")


def test_the_index_the_reports_and_the_spec_matrix_lead_to_each_other(visit):
    page = visit("index.html", "api=aclnnRsqrt&dtype=bfloat16")
    assert page.locator("#products thead .note").all_inner_texts() == ["sim, standard", "sim, smoke", "sim, standard"]
    assert page.locator("#products .badge").all_inner_texts() == ["fail", "not supported", "not run"]
    page.click("#products .fail")
    expect(page.locator(".problem:visible > summary b")).to_have_text(["2. aclnnRsqrt: crashes"])
    page.click("text=All runs")
    page.select_option("[name=state]", "lenient")
    page.click("#products tbody th a")
    page.click(".detail >> text=atlas-a2 (sim, standard)")
    expect(page.locator("#matrix tbody th")).to_have_text(["aclnnVarMean"])


def test_no_page_is_wider_than_a_phone(visit, tab):
    usual = tab.viewport_size
    tab.set_viewport_size({"width": 360, "height": 700})
    views = [("atlas-a2/report.html", f"view={view}") for view in ("problems", "apis", "cases", "tolerance")]
    widths = [visit(*place).evaluate("document.documentElement.scrollWidth") for place in (*views, ["index.html"], ["matrix.html"])]  # fmt: skip
    tab.set_viewport_size(usual)
    assert set(widths) == {360}


def test_text_stays_text_and_a_command_keeps_its_case_id_whole(visit, tmp_path):
    marked = {"api": MARKUP, "dtype": MARKUP, "reason": MARKUP + "\ud800", "message": MARKUP}
    records = [record | WRONG_TAIL | marked | {"id": MARKUP + record["id"]} for record in passes("aclnnNorm")]
    known = [{"case": "*/rank/*", "outcome": "fail", "reason": MARKUP + "\ud800"}]
    path = report_of(tmp_path, records, cann=MARKUP, baseline=known)
    page = visit(path, "view=apis")
    page.click("#matrix .fail")
    assert MARKUP in page.inner_text(".problem")
    page.click("#problems li a")
    expect_cases(page, 15)
    page.click(".case summary")
    assert shlex.split(page.text_content(".case .command code")) == ["aclref", "run", "--case", records[0]["id"]]
    assert not page.locator("img").count()


def test_past_the_limit_every_failure_is_listed_but_not_in_full(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(case_table, "MOST_IN_FULL", 6)
    page = visit(report_of(tmp_path, [record | WRONG_TAIL for record in passes("aclnnNorm")]), "view=cases")
    expect_cases(page, 30)
    page.fill("[name=q]", "expected bfloat16")
    expect_cases(page, 2)


def test_a_run_without_results_has_a_page(visit, tmp_path):
    path = report_of(tmp_path, [], cases=3)
    for view in ("apis", "tolerance", "cases"):
        page = visit(path, f"view={view}")
    expect_cases(page, 0)
    assert "0 of 3 cases have results" in page.inner_text("#verdict")
