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
from conformance.cases.selection import Selection, in_shard
from conformance.cases.sweeps import suite_entries
from conformance.run import lanes
from conformance.run.trial import Settings
from conformance.run.worker import Worker
from conformance.selftest.scores import NumpyBehaviour, catching_case, false_alarms
from conformance.targets import sim
from tests.helpers import F32, SIM, compile_c, read_results

COMMAND = [sys.executable, "-m", "conformance"]


@pytest.fixture
def one_rerun(monkeypatch):
    """Each rerun of a failure starts a worker."""
    monkeypatch.setattr(lanes, "RERUNS_PER_API", 1)


@pytest.fixture
def no_reruns(monkeypatch):
    monkeypatch.setattr(lanes, "RERUNS_PER_API", 0)


@pytest.mark.parametrize("product", ["atlas-a2", "atlas-inference"])
def test_the_simulator_conforms(aclref, product):
    """On a product that saturates and on one that does not. `make report` runs them all."""
    assert "not hardware): conforms" in aclref(f"{SIM} --product {product} --suite smoke --strict")
    assert "APIs that the simulator exports" in Path(f"reports/{product}/report.md").read_text()


def test_a_failure_can_be_rerun_from_its_report(aclref, one_rerun):
    aclref(f"{SIM} --api norm --suite smoke --seed 3 --out out", status=1, ACLREF_SIM_BEHAVIOUR="Norm-drops_tail")
    failures = [record for record in read_results("out")[1] if record["outcome"] == "fail"]
    assert failures[0]["repeats"] == "always"
    command = next(line for line in Path("out/report.md").read_text().splitlines() if "--case" in line).split("`")[1]
    variable, _, *words = shlex.split(command)
    (failure,) = [record for record in failures if record["id"] == words[-1]]
    lanes.RERUNS_PER_API = 0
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
    cases = [word for pattern in patterns for word in ("--case", pattern)]
    aclref(f"{SIM} --api {fault.split('-')[0]} --timeout 1 --out out", *cases, status=1, ACLREF_SIM_BEHAVIOUR=fault)
    records = read_results("out")[1]
    assert [(record["outcome"], record["repeats"]) for record in records if record["outcome"] != "pass"] == [
        (outcome, repeats)
    ]
    assert len(records) > 1


def test_a_run_that_judges_nothing_is_not_a_success(aclref):
    assert "not documented for atlas-inference" in aclref("run --product 310p --api VarMean", status=1, faults={})
    aclref("run --shard 0/2", status=2, faults={})


def test_another_standard_can_gate(aclref):
    line = "run --api rsqrt --case */rank/float32/*"
    rough = {"aclnnRsqrt": lambda args, inputs, outputs: {"out": outputs["out"] * F32(1.0001)}}
    aclref(line, status=1, faults=rough)
    assert "judged by the mixed-a standard" in aclref(f"{line} --standard mixed-a", faults=rough)


def test_the_numpy_target_answers_every_kind_of_call_and_is_no_hardware(aclref):
    assert "(target numpy, not hardware): conforms" in aclref("run --api norm --strict --out out", faults={})
    header, records = read_results("out")
    assert header["target"] == "numpy"
    assert {record["status"] for record in records if record["expect"] == "invalid"} == {161001, 161002}


def test_faults_can_be_planted_in_numpy():
    def last_is_zero(args, inputs, outputs):
        outputs["out"].reshape(-1)[-1:] = 0
        return outputs

    assert catching_case(NumpyBehaviour("Rsqrt-last_is_zero", "aclnnRsqrt", "tail", last_is_zero))
    alarms = false_alarms(NumpyBehaviour("same", "aclnnNeg", "", lambda args, inputs, outputs: outputs), 0, [])
    assert alarms.cases > 30 and not alarms.failures


def test_a_worker_that_the_host_kills_is_not_the_devices_crash():
    case = next(Selection("atlas-a2", ["rsqrt"], ["*/dtype/*"]).entries()).build()
    with Worker(Settings("sim", "atlas-a2")) as worker:
        worker.environment()
        worker._process.kill()
        finding = worker.run(case)
    assert (finding.outcome, finding.kind) == ("error", "host")


def test_a_damaged_simulator_is_rebuilt(tmp_path, monkeypatch):
    good = sim.build()
    compiler = tmp_path / "cc"  # copies to the path after -o, as compiling takes seconds
    compiler.write_text(f'#!/bin/sh\nwhile [ "$1" != -o ]; do shift; done\ncp "{good}" "$2"\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CC", str(compiler))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for damage in (b"", good.read_bytes()[:5000]):
        sim.build().write_bytes(damage)
        assert sim.build().read_bytes() == good.read_bytes()
    monkeypatch.setenv("CC", "false")
    assert sim.build().is_relative_to(tmp_path)


def running(pid):
    return Path(f"/proc/{pid}/stat").exists() and Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_resumes(aclref, interrupt):
    line, results = f"{SIM} --api VarMean --case */length/* --out out", Path("out/results.jsonl")
    process = subprocess.Popen(
        [*COMMAND, *line.split()],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while not results.exists() or results.stat().st_size < 10000:
        assert process.poll() is None
        time.sleep(0.005)
    workers = [int(path.parent.name) for path in Path("/proc").glob("[0-9]*/stat") if _parent(path) == process.pid]
    process.send_signal(signal.SIGSTOP)
    assert "another aclref is writing here" in aclref(line, status=2, faults={})
    process.send_signal(interrupt)
    process.send_signal(signal.SIGCONT)
    assert b"Traceback" not in process.communicate(timeout=60)[1]
    time.sleep(0.5)
    assert workers and not any(map(running, workers))
    with results.open("a") as file:
        file.write('{"id": "half a li')
    assert "incomplete" in aclref("report out --out partial", status=1)
    aclref(f"{line} --resume")
    aclref(f"{SIM} --api VarMean --case */length/* --out whole")
    assert read_results("out")[1] == read_results("whole")[1]


def _parent(stat):
    try:
        return int(stat.read_text().rpartition(")")[2].split()[1])
    except OSError:
        return None


def test_shards_of_the_smoke_suite_are_even():
    ids = [entry.id for entry in suite_entries(specs.lookup("aclnnNorm"), "atlas-a2", "smoke")]
    assert len(ids) / 3 < sum(in_shard(case_id, (1, 2)) for case_id in ids) < 2 * len(ids) / 3


def test_shards_and_devices_give_what_one_run_does(aclref):
    line = "run --api norm --api exp --suite smoke"
    aclref(f"{line} --device 0 --device 1 --device 2 --out whole", faults={})
    for shard in (1, 2):
        aclref(f"{line} --shard {shard}/2 --out s{shard}", faults={})
    aclref("report s2 s1 --out merged")
    assert read_results("merged")[1] == read_results("whole")[1]
    assert "missing shard 2/2" in aclref("report s1 --out x", status=2)
    assert "duplicates" in aclref("report s1 s1 s2 --out x", status=2)
    assert "in seed" in aclref(f"{line} --shard 2/2 --seed 1 --out s2 --resume", status=2, faults={})
    aclref(f"{line} --shard 2/2 --seed 1 --out s2", faults={})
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
def test_repro(aclref, no_reruns, fault, pattern, most):
    aclref(f"{SIM} --api {fault.split('-')[0]} --out out --case {pattern}", status=1, ACLREF_SIM_BEHAVIOUR=fault)
    assert int(aclref("repro out *").splitlines()[0].split()[-1]) <= most
    compile_c("-Wall", "-Werror", "-Wno-unused", "repro/repro.cpp", sim.build(), "-o", "program", compiler="c++")
    for behaviour, status in ((fault, 1), ("", 0)):
        variables = {"ACLREF_SIM_BEHAVIOUR": behaviour, "ACLREF_SIM_SOC": "Ascend910B3"}
        assert subprocess.run(["./program"], env=os.environ | variables).returncode == status
    aclref(f"{SIM} --cases repro/case.yaml", status=1, ACLREF_SIM_BEHAVIOUR=fault)
    aclref("run --cases repro/case.yaml", faults={})


def test_pytorch_conforms(aclref):
    pytest.importorskip("torch")
    apis = [f"--api={api}" for api in specs.apis("baseline")]  # .ci/run tries them all
    aclref("run --target torch --device cpu --suite smoke --out out", *apis)
    passed = Counter(record["api"] for record in read_results("out")[1] if record["outcome"] == "pass")
    assert len(passed) == 6 and min(passed.values()) >= 5


def test_the_listed_fault_of_pytorch_is_real():
    torch = pytest.importorskip("torch")
    x = torch.full((1, 1), 2.0**64, dtype=torch.bfloat16)
    # x less its mean is exactly 0, and so is the right answer.
    assert torch.nn.functional.layer_norm(x, [1]).isnan().all()
    assert torch.nn.functional.layer_norm(x / 2, [1]) == 0
