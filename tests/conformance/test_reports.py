import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.helpers import FROZEN, SIM, read_results

HOSTILE = "</script><img src=x onerror=alert(1)>|`*[a](b)\x1b\x00]]>"
RSQRT = f"{SIM} --api rsqrt --case */dtype/*"


def rewrite(directory, change, times=1, **header_fields):
    """The frozen results, with each record changed."""
    header, records = read_results(FROZEN / "run")
    records = [each | {"id": f"{each['id']}/{n}"} | change(each) for n in range(times) for each in records]
    Path(directory).mkdir()
    lines = [header | {"cases": len(records)} | header_fields, *records]
    Path(directory, "results.jsonl").write_text("".join(json.dumps(each) + "\n" for each in lines))


def hostile(record):
    return {"id": HOSTILE + record["id"], "outcome": "fail", "kind": "refused", "reason": HOSTILE, "message": HOSTILE}


def test_text_stays_text(aclref):
    rewrite("in", hostile, cann=HOSTILE)
    aclref("report in --out out", status=1)
    suite = ElementTree.parse("out/junit.xml").find("testsuite")
    assert int(suite.get("failures")) == int(suite.get("tests")) == len(suite.findall("testcase/failure"))
    assert suite.find("testcase").get("name").startswith(HOSTILE[:40])
    assert "<img" not in Path("out/report.html").read_text()
    prose = [line for line in Path("out/report.md").read_text().splitlines() if "``" not in line]
    assert not any("<img" in line or "[a](b)" in line for line in prose)


def test_the_page_in_a_browser_at_50000_cases(aclref):
    api = pytest.importorskip("playwright.sync_api")
    if not shutil.which("chromium"):
        pytest.skip("no chromium")
    count = len(read_results(FROZEN / "run")[1])
    rewrite("in", hostile, times=50000 // count + 1)
    aclref("report in --out out", status=1)
    assert Path("out/report.md").stat().st_size < 2**20
    Path("matrix.html").write_text(aclref("spec matrix --edition baseline --format html"))
    with api.sync_playwright() as playwright:
        page, events = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(), []
        page.on("pageerror", lambda error: events.append(error))
        page.on("request", lambda request: request.url.startswith("file:") or events.append(request))
        page.goto(Path("out/report.html").absolute().as_uri())
        assert "Does not conform" in page.inner_text("#verdict")
        assert page.locator(".case").count() == 25 and not page.locator("img").count()
        page.fill("#filter", "no-such-case")
        assert page.inner_text("#count").startswith("0 of 500")
        page.goto(Path("matrix.html").absolute().as_uri())
        page.fill("#filter", "varmean")
        assert page.locator("tbody tr:visible").count() == 3
    assert not events


def test_the_index_keeps_states_apart(aclref):
    rewrite("a", lambda each: {"outcome": "lenient"} if each["dtype"] == "int16" else {})
    rewrite("b", lambda each: {"outcome": "observed" if each["dtype"] == "int16" else "skip"}, product="atlas-a3")
    assert "no case was judged" in aclref("report a b --out out", status=1)
    rows = [[cell.strip() for cell in line.split("|")[2:-1]] for line in Path("out/report.md").read_text().splitlines()]
    assert ["int16", "lenient", "observed"] in rows and ["int32", "pass", "not run"] in rows
    assert "atlas-a3/report.html" in Path("out/index.html").read_text()


def test_with_a_baseline_only_news_fails(aclref):
    fault = {"ACLREF_SIM_BEHAVIOUR": "Rsqrt-refuses_int16"}
    aclref(f"{RSQRT} --out out", status=1, **fault)
    assert "Documented but refused (6)" in Path("out/report.md").read_text()
    Path("known.yaml").write_text(
        "# ours\nformat: 1\nproduct: a2\nknown:\n- {case: '*/int16,out=float*', reason: ticket 7}\n- {case: gone, reason: old}\n"
    )
    assert "matches nothing: gone" in aclref(f"{RSQRT} --baseline known.yaml", status=1, **fault)
    assert "3 added" in aclref("baseline out known.yaml")
    assert all(each in Path("known.yaml").read_text() for each in ("# ours", "ticket 7", "gone"))
    assert "no news" in aclref(f"{RSQRT} --baseline known.yaml --out out", **fault)
    aclref("report out --out rebuilt")
    assert Path("rebuilt/report.html").read_text() == Path("out/report.html").read_text()
    assert "unexpected passes: 6" in aclref(f"{RSQRT} --baseline known.yaml --out out")
    assert "3 dropped" in aclref("baseline out known.yaml")
    assert "is for atlas-a2" in aclref(f"{RSQRT} --baseline known.yaml --product a3", status=2)


@pytest.mark.parametrize(
    ("change", "status", "section"),
    [
        ({}, 0, "no change"),
        ({"outcome": "crash"}, 1, "new failures"),
        ({"outcome": "fail", "status": 161002}, 1, "changed support"),
        ({"outcome": "skip"}, 1, "no longer judged"),
        ({"bits": "0"}, 0, "changed output bits"),
        ({"bits": "0", "share": 0.9}, 0, "error drift"),
    ],
)
def test_diff(aclref, change, status, section):
    rewrite("old", lambda each: {"share": 0})
    rewrite("new", lambda each: {"share": 0} | (change if each["dtype"] == "int32" else {}), cann="9.2")
    output = aclref("diff old new", status=status)
    assert section in output and "9.2" in output


def test_diff_of_fixes_statuses_and_unspecified_behaviour(aclref):
    rewrite(
        "old", lambda each: {"outcome": "observed", "bits": "1"} if each["dtype"] == "int32" else {"status": 161001}
    )
    rewrite(
        "new",
        lambda each: {"outcome": "observed"} if each["dtype"] == "int32" else {"outcome": "pass", "status": 161002},
    )
    assert all(
        each in aclref("diff old new") for each in ("fixes", "changed status codes", "changed unspecified behaviour")
    )
    rewrite("other", lambda each: {}, seed=5)
    assert "not comparable: seed differs" in aclref("diff old other", status=2)


@pytest.mark.parametrize("content", ["", "[]", '{"format": 2}', '{"format": 1}', "not json\n"])
def test_a_bad_results_file(aclref, content):
    Path("results.jsonl").write_text(content)
    assert "results.jsonl" in aclref("report results.jsonl --out out", status=2)
