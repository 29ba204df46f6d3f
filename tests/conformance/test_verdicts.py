"""A run is green only if it checked what the user meant it to."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

from conformance.cli import results as results_commands
from conformance.judge.verdict import Judge
from conformance.run.folder import REPORT_FILES, locked
from conformance.targets import abi
from conformance.targets.target import Observation
from refops.numerics.allowances import DEFAULT
from tests.helpers import FROZEN, read_results

RUN = "run --cases cases.yaml --out out"
CSV_HEAD = "testcase_name,api_name,tensor_view_shapes,tensor_dtypes,attributes\n"
REFUSES = {"aclnnRsqrt": lambda *_: Observation(161002, "phase 1")}
DAMAGES = {"aclnnRsqrt": lambda args, inputs, outputs: Observation(outputs=outputs, damage=["out: 4 bytes changed"])}
NEGATES = {"aclnnRsqrt": lambda args, inputs, outputs: {"out": -outputs["out"]}}


def case(name="one", api="aclnnRsqrt", length=4, **more):
    return {"api": api, "name": name, "args": {"self": {"dtype": "float32", "shape": [length], "data": [4]}, **more}}


def write_cases(*cases):
    Path("cases.yaml").write_text(yaml.safe_dump({"format": 1, "cases": list(cases)}), encoding="utf-8")


def write_baseline(**entry):
    known = [{"case": "aclnnRsqrt/one", **entry}]
    Path("known.yaml").write_text(yaml.safe_dump({"format": 1, "product": "a2", "known": known}))


def known():
    return yaml.safe_load(Path("known.yaml").read_text())["known"]


def raising(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize(
    ("fault", "kind", "words"),
    [
        (raising(MemoryError()), "host", "the host is out of memory"),
        (lambda *_: Observation(abi.OUT_OF_MEMORY, "setup"), "host", "the host is out of memory"),
        (raising(KeyError("x")), "reference", "a fault of aclref or a plugin, not of the device: KeyError"),
    ],
)
def test_a_lost_case_costs_that_case_and_leaves_the_run_incomplete(aclref, fault, kind, words):
    write_cases(case(api="aclnnNeg"), case(), case(api="aclnnExp"))
    output = aclref(RUN, status=2, faults={"aclnnRsqrt": fault})
    assert words in output and "incomplete: 1 of 3 cases were lost" in output
    records = read_results("out")[1]
    assert [record["outcome"] for record in records] == ["pass", "error", "pass"] and records[1]["kind"] == kind
    suite = ElementTree.parse("out/junit.xml").find("testsuite")
    assert int(suite.get("errors")) == len(suite.findall("testcase/error")) == 2 and suite.get("skipped") == "0"
    assert words in Path("out/report.md").read_text()
    aclref("report out --out out", status=2)
    assert "incomplete" in aclref("diff out out", status=2)
    assert "0 added" in aclref("baseline out known.yaml")
    assert "conforms. 3 pass" in aclref(f"{RUN} --resume", faults={})


def test_a_real_failure_outweighs_a_lost_case(aclref):
    write_cases(case(api="aclnnNeg"), case())
    faults = NEGATES | {"aclnnNeg": raising(MemoryError())}
    assert "does not conform (incomplete" in aclref(RUN, status=1, faults=faults)


def test_compare_loses_a_case_as_run_does(aclref, monkeypatch):
    aclref("golden --api rsqrt --arg self=fp32:4 --out bundle")
    shutil.copytree("bundle", "outputs")
    monkeypatch.setattr(Judge, "verdict", raising(MemoryError()))
    assert "1 of 1 cases were lost" in aclref("compare bundle outputs", status=2)


@pytest.mark.parametrize(("error", "words"), [(MemoryError(), "out of memory"), (KeyError("x"), "a fault of aclref")])
def test_no_error_ends_in_a_traceback_or_a_verdict(aclref, monkeypatch, error, words):
    monkeypatch.setattr(results_commands, "merge", raising(error))
    assert words in aclref("report --out out", FROZEN / "run", status=2)


def test_a_name_that_the_terminal_cannot_encode(aclref):
    write_cases(case("用例"))
    aclref(RUN, faults={})
    shutil.move("out", "old")
    aclref(RUN, status=1, faults=NEGATES)
    command = [sys.executable, "-m", "conformance", "diff", "out", "old"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "latin-1"}, capture_output=True)
    assert done.returncode == 0 and rb"\u7528\u4f8b" in done.stdout


@pytest.mark.parametrize(
    "entry",
    [
        {"kind": "Refused", "reason": "ticket 7"},
        {"outcome": "fail", "reason": "not explained yet: a valid call got status 161002 in phase 1"},
    ],
)
def test_an_entry_for_a_refusal_covers_no_other_failure(aclref, entry):
    write_cases(case())
    write_baseline(**entry)
    assert "no new failures" in aclref(f"{RUN} --baseline known.yaml", faults=REFUSES)
    for faults in (NEGATES, DAMAGES):
        assert "does not conform" in aclref(f"{RUN} --baseline known.yaml", status=1, faults=faults)
    assert "1 added, 1 dropped" in aclref("baseline out known.yaml")
    assert known()[0]["kind"] == "memory" and entry["reason"] in known()[0]["reason"]


def test_an_entry_without_a_kind_works_until_it_is_given_one(aclref):
    write_cases(case())
    write_baseline(reason="ticket 7")
    aclref(f"{RUN} --baseline known.yaml", faults=DAMAGES)
    assert "0 added, 0 dropped" in aclref("baseline out known.yaml")
    assert known() == [{"case": "aclnnRsqrt/one", "outcome": "fail", "kind": "memory", "reason": "ticket 7"}]
    aclref(f"{RUN} --baseline known.yaml", status=1, faults=REFUSES)


def test_the_frozen_baseline_with_kinds(aclref):
    write_cases(case())
    aclref(f"{RUN} --baseline", FROZEN / "baseline-with-kinds.yaml", faults=REFUSES)
    aclref(f"{RUN} --baseline", FROZEN / "baseline-with-kinds.yaml", status=1, faults=DAMAGES)


def test_refusals_alone_pass_only_if_they_were_meant(aclref):
    wrong_shape = {"dtype": "float32", "shape": [3]}
    write_cases(case(out=wrong_shape))
    output = aclref(RUN, status=1, faults={})
    assert "no value was checked" in output and "aclnnRsqrt/one must be refused: out" in output
    write_cases(case("invalid/shape", out=wrong_shape))
    aclref(RUN, faults={})
    aclref("run --api rsqrt --case *=null*", faults={})
    line = "run --api rsqrt --case *=null* --case */length/*/4097/* --max-elements 4000"
    output = aclref(line, status=1, faults={})
    assert "no value was checked" in output and output.count("above --max-elements") == 1


def test_resume_refuses_edited_cases_and_plugins(aclref):
    write_cases(case())
    Path("plugin.py").touch()
    line = f"{RUN} --plugin plugin.py --resume"
    aclref(line, faults={})
    aclref(line, faults={})
    write_cases(case(length=5))
    assert "contents of the case files" in aclref(line, status=2, faults={})
    write_cases(case())
    Path("plugin.py").write_text("edited = True")
    assert "plugins" in aclref(line, status=2, faults={})


def test_only_allowances_that_differ_count_as_changed(aclref):
    write_cases(case())
    Path("a.yaml").write_text(f"format: 1\nsqrt: 1000\nadd: {DEFAULT['add']}\n")
    assert "allowances changed: sqrt." in aclref(f"{RUN} --allowances a.yaml", faults={})
    assert "allowances" not in aclref(RUN, faults={})


@pytest.mark.parametrize("typed", ["aclnnSofmax", "aclnnSotfmax", "aclnnSoftmaxx", "softnax"])
def test_a_misspelt_api_is_an_error(aclref, typed):
    Path("c.csv").write_text(CSV_HEAD + f"""a,{typed},"((2,),(2,))","('float32',)",\n""")
    assert "did you mean aclnnSoftmax" in aclref("run --cases c.csv", status=2, faults={})


@pytest.mark.parametrize("typed", ["aclnnOurOwnKernel", "aclnnSoftmaxV7", "aclnnAddV9", "aclnnSoftmax"])
def test_an_api_that_is_merely_unknown_here_is_a_skip(aclref, typed):
    rows = [f"""a,{api},"((2,),(2,))","('float32',)",\n""" for api in (typed, "aclnnRsqrt")]
    Path("c.csv").write_text(CSV_HEAD + "".join(rows))
    assert "1 pass, 1 skip" in aclref("run --cases c.csv --edition baseline", faults={})


@pytest.mark.parametrize("command", ["run", "golden"])
def test_every_pattern_must_match(aclref, command):
    line = f"{command} --api rsqrt --case */dtype/int32,* --case */dtpye/* --out out"
    assert "no case matches */dtpye/*" in aclref(line, status=2, faults={})


def test_a_folder_has_one_writer(aclref):
    write_cases(case())
    aclref(RUN, faults={})
    with locked(Path("out")):
        for line in (RUN, "report out --out out", "compare bundle outputs --out out"):
            assert "another aclref is writing here" in aclref(line, status=2, faults={})
    assert Path("out/junit.xml").exists()


def test_old_reports_go_when_a_run_starts(aclref):
    write_cases(case())
    aclref(RUN, faults={})
    assert set(os.listdir("out")) == {"results.jsonl", *REPORT_FILES}
    aclref(f"{RUN} --lib-dir nowhere", status=3)
    assert os.listdir("out") == ["results.jsonl"]
