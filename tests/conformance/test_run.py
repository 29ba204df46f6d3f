import os
import shlex
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

import specs
from conformance.selection import Selection
from conformance.targets import sim
from refops.registry import operators
from refops.review import review
from specs.products import PRODUCTS
from tests.helpers import ROOT, SIM, compile_c, read_results

COMMAND = [sys.executable, "-m", "conformance"]


@pytest.mark.parametrize("product", PRODUCTS)
def test_the_simulator_conforms(aclref, product):
    assert "not hardware): conforms" in aclref(f"{SIM} --product {product} --suite smoke --strict")
    assert "APIs that the simulator exports" in Path(f"reports/{product}/report.md").read_text()


def test_the_standard_suite_covers_the_specs():
    judged = 0
    for api in operators():
        spec = specs.lookup(api, "atlas-a2")
        cases = [entry.build() for entry in Selection("atlas-a2", [api]).entries()]
        verdicts = [review(spec, "atlas-a2", case.args) for case in cases]
        valid = [case for case, each in zip(cases, verdicts, strict=True) if each.expectation == "valid"]
        assert len(valid) >= 30 and len({case.id for case in cases}) == len(cases)
        first = spec.tensors[0].name
        open_to_doubt = {"bool"} if api == "aclnnInplaceSub" else set()
        open_to_doubt |= {"bool", "uint8", "int8", "int16", "int32", "int64"} if api == "aclnnInplaceDiv" else set()
        assert {case.args[first].dtype for case in valid} == set(spec.dtypes(first, "a2")) - open_to_doubt, api
        assert {"null", "dtype"} <= {each.error.rule for each in verdicts if each.expectation == "invalid"}, api
        judged += sum(each.expectation != "unspecified" for each in verdicts) * (spec.edition == "baseline")
    assert judged >= 1500


def test_a_failure_can_be_rerun_from_its_report(aclref):
    aclref(f"{SIM} --api norm --suite smoke --seed 3 --out out", status=1, ACLREF_SIM_BEHAVIOUR="Norm-drops_tail")
    failure = next(each for each in read_results("out")[1] if each["outcome"] == "fail")
    assert failure["repeats"] == "always"
    report = Path("out/report.md").read_text()
    assert failure["id"] in report and str(failure["worst"][0]["actual"]) in report
    variable, _, *words = shlex.split(next(line for line in report.splitlines() if "--case" in line).strip("-` "))
    aclref("", *words, status=1, **dict([variable.split("=")]))
    assert read_results("reports/rerun")[1][0]["worst"] == failure["worst"]


@pytest.mark.parametrize(
    ("fault", "patterns", "outcome", "repeats"),
    [
        ("MseLossOut-crash_on_empty", ["*/empty/*/0/reduction=0*", "*/broadcast/*/65x3/*"], "crash", "always"),
        ("Norm-hangs", ["*/3x4x2x5x1x2x3/axes=0,*", "*/view/float32/*self=stepped,n*"], "timeout", "always"),
        ("VarMean-core_fault_at_rank_8", ["*/3x4x2x5x1x2x3x2/axes=0,*", "*/view/*self=stepped,n*"], "fail", "always"),
        ("VarMean-stale_after_refusal", ["*self=null*", "*/view/*self=stepped,n*"], "fail", "after other cases"),
    ],
)
def test_one_bad_case_costs_one_case(aclref, fault, patterns, outcome, repeats):
    cases = [word for each in patterns for word in ("--case", each)]
    aclref(f"{SIM} --api {fault.split('-')[0]} --timeout 1 --out out", *cases, status=1, ACLREF_SIM_BEHAVIOUR=fault)
    records = read_results("out")[1]
    assert [(each["outcome"], each["repeats"]) for each in records if each["outcome"] != "pass"] == [(outcome, repeats)]
    assert len(records) > 1


def test_a_run_that_judges_nothing_is_not_a_success(aclref):
    assert "not documented for atlas-inference" in aclref(f"{SIM} --product 310p --api VarMean", status=1)
    assert "no case matches" in aclref(f"{SIM} --case nothing", status=2)
    aclref(f"{SIM} --shard 0/2", status=2)


def test_another_standard_can_gate(aclref):
    line = f"{SIM} --api rsqrt --case */length/float32/*"
    aclref(line, status=1, ACLREF_SIM_BEHAVIOUR="Rsqrt-rough_tail")
    aclref(f"{line} --standard mixed-a", ACLREF_SIM_BEHAVIOUR="Rsqrt-rough_tail")


def running(pid):
    return Path(f"/proc/{pid}/stat").exists() and Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_resumes(aclref, interrupt):
    line, results = f"{SIM} --api VarMean --out out", Path("out/results.jsonl")
    process = subprocess.Popen(
        [*COMMAND, *line.split()],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while not results.exists() or results.stat().st_size < 10000:
        assert process.poll() is None
        time.sleep(0.005)
    workers = [int(path.parent.name) for path in Path("/proc").glob("[0-9]*/stat") if _parent(path) == process.pid]
    process.send_signal(interrupt)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    time.sleep(0.5)
    assert workers and not any(map(running, workers))
    with results.open("a") as file:
        file.write('{"id": "half a li')
    assert "incomplete" in aclref("report out --out partial", status=1)
    assert "seed" in aclref(f"{line} --resume --seed 1", status=2)
    aclref(f"{line} --resume")
    aclref(f"{SIM} --api VarMean --out whole")
    assert read_results("out")[1] == read_results("whole")[1]


def _parent(stat):
    try:
        return int(stat.read_text().rpartition(")")[2].split()[1])
    except OSError:
        return None


def test_shards_and_devices_give_what_one_run_does(aclref):
    line = "run --target sim --api norm --api exp --suite smoke"
    aclref(f"{line} --device 0 --device 1 --device 2 --out whole")
    for shard in (1, 2):
        aclref(f"{line} --device 0 --shard {shard}/2 --out s{shard}")
    aclref("report s2 s1 --out merged")
    assert read_results("merged")[1] == read_results("whole")[1]
    assert "missing shard 2/2" in aclref("report s1 --out x", status=2)
    assert "duplicates" in aclref("report s1 s1 s2 --out x", status=2)
    aclref(f"{line} --device 0 --shard 2/2 --seed 1 --out s2")
    assert "differ in seed" in aclref("report s1 s2 --out x", status=2)


@pytest.mark.parametrize(
    ("fault", "pattern", "most"),
    [
        ("Norm-drops_tail", "*/length/*/2x4097/*pScalar=[123],*", 200),
        ("MseLossOut-target_offset_ignored", "*/view/bfloat16/*target=offset,n*", 12),
        ("Rsqrt-writes_past_padding", "*/length/float16/255/*", 15),
        ("Rsqrt-conjugated", "*/dtype/complex64,out=complex64/*", 1),
        ("LayerNorm-bias_needs_weight", "*/float16/*weightOptional=null*", 2),
        ("InplaceRsqrt-null_gives_inner_error", "*=null*", 0),
    ],
)
def test_repro(aclref, fault, pattern, most):
    aclref(f"{SIM} --api {fault.split('-')[0]} --out out --case {pattern}", status=1, ACLREF_SIM_BEHAVIOUR=fault)
    assert int(aclref("repro out *").splitlines()[0].split()[-1]) <= most
    compile_c("-Wall", "-Werror", "-Wno-unused", "repro/repro.cpp", sim.build(), "-o", "program", compiler="c++")
    for behaviour, status in ((fault, 1), ("", 0)):
        variables = {"ACLREF_SIM_BEHAVIOUR": behaviour, "ACLREF_SIM_SOC": "Ascend910B3"}
        assert subprocess.run(["./program"], env=os.environ | variables).returncode == status
        aclref(f"{SIM} --cases repro/case.yaml", status=status, **variables)


def test_the_pytest_plugin(tmp_path):
    def pytest_run(*words, fault=""):
        command = [sys.executable, "-m", "pytest", "-q", "--tb=no", *words]
        variables = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST")}
        done = subprocess.run(
            command, cwd=tmp_path, env=variables | {"ACLREF_SIM_BEHAVIOUR": fault}, capture_output=True, text=True
        )
        return done.stdout.splitlines()[-1]

    asked = ["--aclref", "--aclref-target=sim", "--aclref-api=rsqrt"]
    assert "no tests ran" in pytest_run()
    chosen = ["-k", "dtype/int16 or dtype/int32"]
    assert "6 failed, 6 passed" in pytest_run(*asked, *chosen, "-n", "2", fault="Rsqrt-refuses_int16")
    assert pytest_run(*asked, "--lf").startswith("6 passed")


def test_pytorch_conforms(aclref):
    pytest.importorskip("torch")
    aclref("run --target torch --suite smoke --out out --baseline", ROOT / "reports/baselines/torch-cpu.yaml")
    passed = Counter(each["api"] for each in read_results("out")[1] if each["outcome"] == "pass")
    assert len(passed) == 65 and min(passed.values()) >= 5


def test_the_listed_fault_of_pytorch_is_real():
    torch = pytest.importorskip("torch")
    x = torch.full((1, 1), 2.0**64, dtype=torch.bfloat16)
    # x less its mean is exactly 0, and so is the right answer.
    assert torch.nn.functional.layer_norm(x, [1]).isnan().all()
    assert torch.nn.functional.layer_norm(x / 2, [1]) == 0
