import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from conformance.targets.target import Observation
from tests.helpers import FROZEN, read_results

HOSTILE = "</script><img src=x onerror=alert(1)>|`*[a](b)\x1b\x00]]>"
RSQRT = "run --api rsqrt --case */dtype/*"


def rewrite(directory, change, times=1, **header_fields):
    """The frozen results, with each record changed."""
    header, records = read_results(FROZEN / "run")
    records = [record | {"id": f"{record['id']}/{n}"} | change(record) for n in range(times) for record in records]
    Path(directory).mkdir()
    lines = [header | {"cases": len(records)} | header_fields, *records]
    Path(directory, "results.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))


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


def test_the_index_keeps_states_apart(aclref):
    rewrite("a", lambda record: {"outcome": "lenient"} if record["dtype"] == "int16" else {})
    rewrite("b", lambda record: {"outcome": "observed" if record["dtype"] == "int16" else "skip"}, product="atlas-a3")
    assert "no case was judged" in aclref("report a b --out out", status=1)
    rows = [[cell.strip() for cell in line.split("|")[2:-1]] for line in Path("out/report.md").read_text().splitlines()]
    assert ["int16", "lenient", "observed"] in rows and ["int32", "pass", "not run"] in rows
    assert "atlas-a3/report.html" in Path("out/index.html").read_text()


def test_with_a_baseline_only_other_failures_count(aclref):
    def refuses_int16(args, inputs, outputs):
        return Observation(161002, "phase 1") if args["self"].dtype == "int16" else outputs

    fault = {"faults": {"aclnnRsqrt": refuses_int16}}
    aclref(f"{RSQRT} --out out", status=1, **fault)
    assert "Documented but refused (6)" in Path("out/report.md").read_text()
    Path("known.yaml").write_text(
        "# ours\nformat: 1\nproduct: a2\nknown:\n- {case: '*/int16,out=float*', reason: ticket 7}\n- {case: gone, reason: old}\n"
    )
    assert "matches nothing" not in aclref(f"{RSQRT} --baseline known.yaml", status=1, **fault)  # a part cannot tell
    assert "1 added" in aclref("baseline out known.yaml")
    assert all(words in Path("known.yaml").read_text() for words in ("# ours", "ticket 7", "gone"))
    assert "no new failures" in aclref(f"{RSQRT} --baseline known.yaml --out out", **fault)
    aclref("report out --out rebuilt")
    assert Path("rebuilt/report.html").read_text() == Path("out/report.html").read_text()
    assert "unexpected passes: 6" in aclref(f"{RSQRT} --baseline known.yaml --out out", faults={})
    assert "0 dropped" in aclref("baseline out known.yaml")  # the patterns name cases that did not run
    assert "is for atlas-a2" in aclref(f"{RSQRT} --baseline known.yaml --product a3", status=2, faults={})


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
    rewrite("old", lambda record: {"share": 0})
    rewrite("new", lambda record: {"share": 0} | (change if record["dtype"] == "int32" else {}), cann="9.2")
    output = aclref("diff old new", status=status)
    assert section in output and "9.2" in output


def test_diff_of_fixes_statuses_and_unspecified_behaviour(aclref):
    rewrite(
        "old", lambda record: {"outcome": "observed", "bits": "1"} if record["dtype"] == "int32" else {"status": 161001}
    )
    rewrite(
        "new",
        lambda record: {"outcome": "observed"} if record["dtype"] == "int32" else {"outcome": "pass", "status": 161002},
    )
    assert all(
        section in aclref("diff old new")
        for section in ("fixes", "changed status codes", "changed unspecified behaviour")
    )
    rewrite("other", lambda record: {}, seed=5)
    assert "not comparable: seed differs" in aclref("diff old other", status=2)


@pytest.mark.parametrize("content", ["", "[]", '{"format": 2}', '{"format": 1}', "not json\n"])
def test_a_bad_results_file(aclref, content):
    Path("results.jsonl").write_text(content)
    assert "results.jsonl" in aclref("report results.jsonl --out out", status=2)


@pytest.mark.parametrize(
    ("number", "change", "cause"),
    [
        (1, {"shard": [1]}, "shard"),
        (1, {"baseline": [{"case": 3}]}, "baseline[0].case"),
        (1, {"apis": {"aclnnRsqrt": []}}, "apis"),
        (9, {"judged": "many"}, "judged"),
        (9, {"share": float("nan")}, "share"),
        (9, {"outcome": "fine"}, "outcome"),
        (2, {"worst": [{}]}, "worst[0]"),
    ],
)
def test_a_damaged_results_file_gives_file_line_and_cause(aclref, number, change, cause):
    header, records = read_results(FROZEN / "run")
    lines = [header, *records]
    lines[number - 1] |= change
    Path("results.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    message = aclref("report results.jsonl --out out", status=2)
    assert f"results.jsonl: line {number}: " in message and cause in message


@pytest.mark.parametrize(("sample", "status"), [("run", 0), ("run-with-kinds", 1)])
def test_frozen_results_open_whole(aclref, sample, status):
    aclref("report --out out", FROZEN / sample, status=status)
    (header, records), (frozen_header, frozen_records) = read_results("out"), read_results(FROZEN / sample)
    assert records == frozen_records and frozen_header.items() <= header.items()


def test_duplicate_results_are_not_a_complete_run(aclref):
    rewrite("whole", lambda record: {"outcome": "pass"})
    rewrite("twice", lambda record: {"outcome": "pass"} | ({"id": "same"} if record["index"] < 2 else {}))
    assert "incomplete: 1 results are duplicates" in aclref("report twice --out out", status=1)
    assert "duplicates" in aclref("diff whole twice", status=2)


def test_report_never_overwrites_another_run(aclref):
    rewrite("a", lambda record: {"outcome": "pass"})
    rewrite("b", lambda record: {"outcome": "pass"}, product="atlas-a3")
    before = Path("b/results.jsonl").read_bytes()
    assert "another run" in aclref("report a --out b", status=2)
    assert "another run" in aclref("report a b --out b", status=2)
    assert Path("b/results.jsonl").read_bytes() == before and not Path("b/report.md").exists()
    for line in ("report a --out a", "report a b --out both", "report a b --out both"):
        aclref(line)


def test_a_case_that_vanished_is_a_regression(aclref):
    rewrite("more", lambda record: {"outcome": "pass"}, times=2)
    rewrite("fewer", lambda record: {"outcome": "pass"})
    assert "vanished cases (12)" in aclref("diff more fewer", status=1)
    assert "12 cases are only in the new run" in aclref("diff fewer more")


def test_released_results_stay_comparable_when_the_defaults_change(aclref):
    released = read_results(FROZEN / "run")[0]["allowances"]
    later = released | {"sum": 0.25, "erf": 4}
    rewrite("released", lambda record: {})
    rewrite("released-loose", lambda record: {}, allowances=released | {"sqrt": 9})
    rewrite("later", lambda record: {}, allowances=later, changed_allowances=[])
    rewrite("later-loose", lambda record: {}, allowances=later | {"sqrt": 9}, changed_allowances=["sqrt"])
    assert "the default allowances differ" in aclref("diff released later")
    aclref("diff released-loose later-loose")
    assert "the allowances differ in sqrt" in aclref("diff released later-loose", status=2)
    assert "the allowances differ in sqrt" in aclref("diff released-loose later", status=2)
    assert "allowances changed: sqrt." in aclref("report released-loose --out a", status=0)
    assert "allowances changed" not in aclref("report released --out b")


def test_every_verdict_line_tells_of_unjudged_elements_and_changed_allowances(aclref):
    for name, product in (("a", "atlas-a2"), ("b", "atlas-a3")):
        rewrite(name, lambda record: {"unjudged": 2}, product=product, changed_allowances=["sum"])
    words = "24 unjudged; allowances changed: sum"
    assert aclref("report a b --out out").count(words) == 2
    for name in ("report.md", "index.html", "junit.xml"):
        assert Path("out", name).read_text().count(words) == 2
    for name in ("report.md", "report.html", "junit.xml"):
        assert words in Path("out/atlas-a2", name).read_text()


def test_a_failure_needs_no_worst_element_and_one_may_have_other_accepted_values(aclref):
    element = {"output": "out", "index": [0], "kind": "value", "expected": 1.0, "actual": "nan", "accepted": [1, 2]}
    worst = [element | {"also": ["0 (flushed)"]}]
    rewrite(
        "in", lambda record: {"outcome": "fail", "kind": "truncation"} | ({"worst": worst} if record["index"] else {})
    )
    aclref("report in --out out", status=1)
    assert read_results("out")[1][1]["worst"] == worst


@pytest.mark.parametrize("unfiltered", [True, False])
def test_only_a_whole_run_calls_an_entry_stale(aclref, unfiltered):
    known = [{"case": "aclnnRsqrt/gone/*", "outcome": "fail", "reason": "old"}]
    rewrite("in", lambda record: {"outcome": "pass"}, baseline=known, unfiltered=unfiltered)
    aclref("report in --out out")
    assert ("aclnnRsqrt/gone" in Path("out/report.md").read_text()) == unfiltered


def test_a_clean_report_of_many_apis_is_short_and_names_what_was_not_checked(aclref):
    numbers = iter(range(1000))

    def varied(record):
        shown = {"api": f"aclnnOp{next(numbers)}", "outcome": "pass", "share": record["index"] / 20}
        return shown | ({} if record["index"] else {"outcome": "observed", "reason": "unspecified: empty-input"})

    rewrite("in", varied, times=25, not_selected=["aclnnAbs"])
    aclref("report in --out out")
    report = Path("out/report.md").read_text()
    assert len(report.splitlines()) < 60 and "| 300 APIs | 275 | 0 | 25 | 55% |" in report
    assert "1 API not selected: aclnnAbs" in report and "25 cases only observed" in report and "empty input" in report
    assert "55% of the tolerance" in report


def test_the_index_tells_not_supported_from_not_run(aclref):
    page = read_results(FROZEN / "run")[0]["apis"]["aclnnRsqrt"]
    rewrite("a", lambda record: {"outcome": "pass"})
    unsupported = {"aclnnRsqrt": page | {"support": "no", "dtypes": None}}
    rewrite("b", lambda record: {"outcome": "skip"}, product="atlas-a3", apis=unsupported, suite="smoke")
    aclref("report a b --out out", status=1)
    index = Path("out/report.md").read_text()
    assert "| float32 | not run | not supported |" in index and "atlas-a3 (sim, smoke)" in index


def test_each_change_in_a_diff_shows_a_difference(aclref):
    for name in ("old", "new"):
        rewrite(name, lambda record, bits=name: {"outcome": "observed" if record["index"] else "pass", "bits": bits})
    output = aclref("diff old new")
    assert not any(before.endswith(after) for before, after in re.findall(r"(.*) -> (.*)", output))
    assert "changed unspecified behaviour (11)" in output
    assert next(iter(read_results("old")[0]["libraries"])) in output
