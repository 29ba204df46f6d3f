import ast
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from conformance.golden import bundle
from refops.operators.registry import operators
from tests.helpers import BF16, F32, FROZEN, ROOT, SIM

CALL = "golden --api rsqrt --out b --arg"


def files(root):
    return {path.relative_to(root): path.read_bytes() for path in Path(root).rglob("*") if path.is_file()}


def test_the_example(tmp_path):
    variables = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    assert "conforms. 1 pass" in subprocess.check_output(
        [ROOT / "examples/golden/run.sh"], cwd=tmp_path, env=variables, text=True
    )


@pytest.mark.parametrize(
    ("kind", "cases"), [("bin", "*/view/*"), ("npy", "*/dtype/complex*=complex*"), ("safetensors", "*/rank/bfloat16/*")]
)
def test_a_bundle_repeats_and_passes_its_own_comparison(aclref, kind, cases):
    line = f"golden --api rsqrt --api LayerNorm --format {kind} --case {cases}"
    aclref(f"{line} --out a", CC="false")
    aclref(f"{line} --out b")
    assert files("a") == files("b")
    assert "conforms" in aclref("compare a b")


def test_the_users_own_inputs(aclref):
    np.save("x.npy", np.array([[4, 16], [64, 1]], F32).T)
    np.array([4, 16], BF16).tofile("x.bin")
    aclref(CALL, "self=x.npy", "--arg", "out=float64")
    assert np.fromfile("b/aclnnRsqrt/output_out.bin").tolist() == [0.5, 0.125, 0.25, 1]
    aclref(CALL, "self=bf16:2:x.bin", "--force", "--format", "safetensors")
    aclref("golden --api rsqrt --out c --arg self=b/aclnnRsqrt/input_self.safetensors")
    assert np.fromfile("c/aclnnRsqrt/output_out.bin", BF16).tolist() == [0.5, 0.25]
    assert "too short" in aclref(CALL, "self=bf16:3:x.bin", "--force", status=2)
    assert "bfloat16, which the npy format" in aclref(CALL, "self=bf16:2", "--force", "--format", "npy", status=2)
    np.save("pickled.npy", np.array([{}]))
    assert "pickled.npy" in aclref(CALL, "self=pickled.npy", "--force", status=2)


def test_nothing_is_lost(aclref, monkeypatch):
    aclref(CALL, "self=fp32:4")
    before = files(".")
    assert "exists already" in aclref(CALL, "self=fp32:5", status=2)

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(bundle, "encode", interrupt)
    aclref(CALL, "self=fp32:5", "--force", status=130)
    assert files(".") == before and os.listdir() == ["b"]
    Path("b/notes.txt").touch()
    assert "notes.txt" in aclref(CALL, "self=fp32:5", "--force", status=2)


@pytest.mark.parametrize(
    ("path", "change", "status", "words"),
    [
        ("o/aclnnRsqrt/output_out.bin", lambda old: old[::-1], 1, "outside the bound"),
        ("o/aclnnRsqrt/output_out.bin", lambda old: old[1:], 2, "too short"),
        ("o/aclnnRsqrt/output_out.bin", lambda old: old * 2, 2, "too long"),
        ("o/aclnnRsqrt/output_out.bin", None, 2, "No such file"),
        ("b/aclnnRsqrt/input_self.bin", lambda old: old[::-1], 2, "hash differs"),
        ("b/manifest.json", lambda old: old.replace(b'"aclnnRsqrt/', b'"../o/aclnnRsqrt/'), 2, "leaves the bundle"),
        ("b/manifest.json", lambda old: old.replace(b'"format": 1', b'"format": 9'), 2, "upgrade aclref"),
        ("b/manifest.json", lambda old: old.replace(b'"seed": 0', b'"seed": []'), 2, "manifest.json: Expected `int`"),
        ("b/manifest.json", lambda old: old[:40], 2, "line 4"),
    ],
)
def test_compare_notices(aclref, path, change, status, words):
    aclref(CALL, "self=fp32:4")
    shutil.copytree("b", "o")
    if change:
        Path(path).write_bytes(change(Path(path).read_bytes()))
    else:
        Path(path).unlink()
    assert words in aclref("compare b o", status=status)


def test_compare_refuses_the_bundles_own_files(aclref):
    aclref(CALL, "self=fp32:4")
    Path("link").symlink_to("b")
    shutil.copytree("b", "linked", copy_function=os.link)
    for outputs in ("b", "./b/../b", "link", "linked"):
        assert "the bundle's own golden file" in aclref(f"compare b {outputs}", status=2)


def test_every_pattern_of_compare_must_match(aclref):
    aclref(CALL, "self=fp32:4")
    shutil.copytree("b", "o")
    assert "no case matches typo" in aclref("compare b o --case * --case typo", status=2)


@pytest.mark.parametrize("view", [f"shape: [0, {2**62}, 8]", f"shape: [1, 2], strides: [{2**62}, 1]"])
@pytest.mark.parametrize("kind", ["bin", "ttk"])
def test_a_view_that_no_host_can_address_gets_a_message(aclref, view, kind):
    Path("c.yaml").write_text(f"format: 1\ncases:\n- {{api: rsqrt, args: {{self: {{dtype: fp32, {view}}}}}}}")
    assert "c.yaml: case 1: self" in aclref(f"golden --cases c.yaml --format {kind} --out b", status=2)


def test_ttks_replay_layout(aclref):
    Path("c.csv").write_text(
        "testcase_name,api_name,tensor_view_shapes,tensor_dtypes,tensor_view_strides,attributes,input_data_ranges\n"
        """n1,aclnnNorm,"((4,),())","('fp16',)","((2,),None)","{'pScalar':2,'dim':[0],'keepdim':False}","((3,3),)"\n"""
    )
    aclref("golden --cases c.csv --format ttk --out b")
    assert {str(path): content for path, content in files("b/n1").items()} == {
        "input_0_float16.bin": np.array([3, 0, 3, 0, 3, 0, 3], np.float16).tobytes(),
        "input_1_float16.bin": bytes(2),
        "scalar_0_float32.bin": F32(2).tobytes(),
        "golden_0_float16__shape_scalar.bin": np.float16(6).tobytes(),
    }


@pytest.mark.parametrize("library", ["numpy", "torch"])
def test_the_ttk_plugin(aclref, library):
    tensor = np.asarray if library == "numpy" else pytest.importorskip("torch").from_numpy
    aclref("ttk-plugin goldens.py")
    assignment = next(node for node in ast.parse(Path("goldens.py").read_text()).body if isinstance(node, ast.Assign))
    names, module = ast.literal_eval(assignment.value), runpy.run_path("goldens.py")
    assert assignment.targets[0].id == "__spec__" and set(names) == set(operators())
    x, out = tensor(np.array([[1, 2, 4]], np.float16)), tensor(np.ones(1, np.float16))
    variance, mean = module[names["aclnnVarMean"]].golden(x, [1], 1, False, out, out, testcase_name="t", use_torch=True)
    assert (variance.tolist(), mean.tolist()) == ([7 / 3], [7 / 3])
    assert module[names["aclnnNorm"]].golden(x, tensor(np.array(1, F32)), [1], False, out)[0].tolist() == [7]
    assert module[names["aclnnMean"]].golden(x, [1], False, 1, out)[0].tolist() == [7 / 3]
    assert module[names["aclnnInplaceNeg"]].golden(x)[0].tolist() == [[-1, -2, -4]] and x[0, 0] == 1


def test_the_frozen_samples_still_open(aclref):
    assert "no news" in aclref("report --out out", FROZEN / "run")
    shutil.copytree(FROZEN / "bundle", "outputs")
    assert "conforms" in aclref("compare", FROZEN / "bundle", "outputs")
    assert "yes" in aclref("spec supports aclnnScaledSquare --product a2 --spec-dir", FROZEN / "specs")
    stored = [
        "--cases",
        FROZEN / "cases.yaml",
        "--baseline",
        FROZEN / "baseline.yaml",
        "--allowances",
        FROZEN / "allowances.yaml",
    ]
    assert "3 pass" in aclref(SIM, *stored)
    assert runpy.run_path(FROZEN / "ttk_plugin.txt")["AclnnNeg"].golden(np.ones(1), np.ones(1))[0] == -1


def test_the_frozen_capture_still_opens(aclref):
    assert "conforms. 4 pass" in aclref("run --cases", FROZEN / "cases-with-files", faults={})
    aclref("golden --api Rsqrt --out bundle --cases", FROZEN / "cases-with-files")
    (golden,) = Path("bundle").rglob("output_out.bin")
    assert np.fromfile(golden, BF16).tolist() == [0.5, 2, 0.25, 1]


def test_a_seed_gives_the_frozen_bytes(aclref):
    ids = [case["id"] for case in json.loads((FROZEN / "bundle/manifest.json").read_text())["cases"]]
    aclref("golden --out b", *(word for case_id in ids for word in ("--case", case_id)))
    frozen = files(FROZEN / "bundle")
    assert all(frozen[path] == content for path, content in files("b").items() if path.suffix == ".bin")
