"""golden, compare, assert_conforms, TTK and case files, with lists, strings, small dtypes and rules."""

import json
import shutil
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import specs
from conformance import assert_conforms
from conformance.cases import huge, written
from conformance.cases.selection import Selection
from conformance.ttk_golden import golden_for
from refops import AclnnError
from tests.helpers import F16, F32, FROZEN, read_results

E4M3 = ml_dtypes.float8_e4m3fn
CALLS = {
    "Cast": "self=float32:3x40 dtype=float16",
    "Cat": "tensors=float16:2x3 tensors=float16:2x5:spikes tensors=int32:2x1:-9..9 dim=1",
    "Topk": "self=float16:3x40 k=4 dim=-1 largest=true sorted=true",
    "IndexSelect": "self=int32:3x40 dim=1 index=int64:6",
    "Matmul": "self=float16:3x40 mat2=float16:40x2 cubeMathType=0",
    "AddRmsNorm": "x1=float16:3x40 x2=float16:3x40 gamma=float16:40 epsilon=1e-6",
    "SwiGlu": "x=float16:3x40 dim=-1",
    "GeluBackwardV2": "gradOutput=float32:40 self=float32:40 approximate=tanh",
}


def golden(api, words, more=""):
    return f"golden --api {api} --out b {more} --arg " + " --arg ".join(words.split())


def stored_case(bundle="b"):
    (case,) = json.loads(Path(bundle, "manifest.json").read_text())["cases"]
    return case


@pytest.mark.parametrize("kind", ["bin", "npy", "safetensors"])
@pytest.mark.parametrize("api", CALLS)
def test_compare_passes_the_goldens_and_fails_each_spoiled_output(aclref, api, kind):
    aclref(golden(api, CALLS[api], f"--format {kind}"))
    shutil.copytree("b", "o")
    assert "conforms. 1 pass" in aclref("compare b o")
    for stored in stored_case()["outputs"].values():
        path = Path("o", stored["file"])
        right = path.read_bytes()
        path.write_bytes(right[:-1] + bytes([right[-1] ^ 0x40]))
        assert "1 fail" in aclref("compare b o", status=1)
        path.write_bytes(right)


def test_a_list_repeats_its_name(aclref):
    np.save("a.npy", np.array([[1], [2]], F16))
    np.array([3, 4, 5, 6], F16).tofile("b.bin")
    aclref(golden("Cat", "tensors=a.npy dim=1 tensors=float16:2x2:b.bin tensors=float16:2x1:7..7"))
    case = stored_case()
    assert [member["strides"] for member in case["args"]["tensors"]] == [[1, 1], [2, 1], [1, 1]]
    assert np.fromfile(Path("b", case["inputs"]["tensors[1]"]["file"]), F16).tolist() == [3, 4, 5, 6]
    assert np.fromfile("b/aclnnCat/output_out.bin", F16).tolist() == [1, 3, 4, 7, 2, 5, 6, 7]


@pytest.mark.parametrize(
    ("api", "words", "message"),
    [
        ("Cat", "tensors=float16:2 dim=0 dim=1", "--arg dim: expected NAME=VALUE once"),
        ("Cat", "tensors=float16:2 dim=0 out=float16 out=float32", "--arg out: expected NAME=DTYPE once"),
        ("Cat", "tensors=float16:2x2 tensors=float16:3x3 dim=0", "tensors[1] must match tensors[0]"),
        ("IndexSelect", "self=float16:3 dim=0 index=int64:2:3..3", "index"),
        ("GeluBackwardV2", "gradOutput=float32:4 self=float32:4 approximate=Tanh", "approximate"),
    ],
)
def test_a_wrong_call_gets_a_message(aclref, api, words, message):
    assert message in aclref(golden(api, words), status=2)


def test_int4_is_packed(aclref):
    np.array([1, -2, 7, -8], np.int32).tofile("x.bin")
    line = golden("Cast", "self=int32:4:x.bin dtype=int4", "--product 950 --force")
    aclref(line)
    assert Path("b/aclnnCast/output_out.bin").read_bytes() == b"\xe1\x87"
    shutil.copytree("b", "o")
    aclref("compare b o")
    Path("o/aclnnCast/output_out.bin").write_bytes(b"\x1e\x87")
    assert "out[0] is -2" in aclref("compare b o", status=1)
    for kind in ("npy", "safetensors"):
        assert f"int4, which the {kind} format cannot hold" in aclref(line, "--format", kind, status=2)
    aclref(line, "--format", "ttk")
    assert Path("b/aclnnCast/golden_0_int4__shape_4.bin").read_bytes() == b"\xe1\x87"
    assert Path("b/aclnnCast/input_1_int4.bin").read_bytes() == bytes(2)


@pytest.mark.parametrize(
    ("word", "values"),
    [
        ("float8_e4m3fn:2:x.bin", [1, -448]),
        ("float8_e4m3fn:2:x.npy", [1, -448]),
        ("x.safetensors", [1, -448]),
        ("float4_e2m1fn:4:x.bin", [-0.0, 1.5, -4, -6]),
    ],
)
def test_small_floats_come_from_users_files(aclref, word, values):
    raw = b"\x38\xfe"
    Path("x.bin").write_bytes(raw)
    np.save("x.npy", np.frombuffer(raw, E4M3))
    header = json.dumps({"x": {"dtype": "F8_E4M3", "shape": [2], "data_offsets": [0, 2]}}).encode()
    Path("x.safetensors").write_bytes(len(header).to_bytes(8, "little") + header + raw)
    aclref(golden("Cast", f"self={word} dtype=float32", "--product 950"))
    assert np.fromfile("b/aclnnCast/output_out.bin", F32).tolist() == values


def test_ttks_replay_counts_a_lists_members(aclref):
    aclref(golden("Cat", "tensors=float16:1:1..1 tensors=float32:2:2..2 dim=0", "--format ttk"))
    assert {path.name: path.read_bytes() for path in Path("b/aclnnCat").iterdir()} == {
        "input_0_float16.bin": F16([1]).tobytes(),
        "input_1_float32.bin": F32([2, 2]).tobytes(),
        "input_2_float32.bin": bytes(12),
        "golden_0_float32__shape_3.bin": F32([1, 2, 2]).tobytes(),
    }


@pytest.mark.parametrize("api", CALLS)
def test_ttks_replay_has_the_same_goldens(aclref, api):
    aclref(golden(api, CALLS[api]))
    goldens = [Path("b", stored["file"]).read_bytes() for stored in stored_case()["outputs"].values()]
    aclref(golden(api, CALLS[api], "--format ttk --force"))
    assert [path.read_bytes() for path in sorted(Path("b").glob("*/golden_*"))] == goldens


def test_a_huge_case_is_not_written(aclref, monkeypatch):
    monkeypatch.setattr(huge, "LIMITS", huge.Limits(offset=2**12, rows=2**8, row_length=67))
    assert "too large to write" in aclref("golden --api Softmax --suite huge --out b", status=2)
    case = next(Selection("atlas-a2", ["Softmax"], suite="huge").entries()).build()
    Path("case.yaml").write_text(written.render(case))
    assert "too large to write" in aclref("golden --cases case.yaml --out b", status=2)


def test_indices_come_from_a_users_file(aclref):
    np.save("x.npy", F32([5, 6, 7]))
    line = golden("IndexSelect", "self=x.npy dim=0 index=i.npy", "--force")
    np.save("i.npy", np.int64([2, 0]))
    aclref(line)
    assert np.fromfile("b/aclnnIndexSelect/output_out.bin", F32).tolist() == [7, 5]
    np.save("i.npy", np.int64([2, -1]))
    assert "index" in aclref(line, status=2)


def test_the_frozen_bundle_with_lists_still_opens(aclref):
    shutil.copytree(FROZEN / "bundle-with-lists", "outputs")
    assert "conforms. 3 pass" in aclref("compare", FROZEN / "bundle-with-lists", "outputs")


def test_a_case_file_gives_each_member_its_data(aclref):
    aclref("golden --product 950 --out b --case *Cat* --cases", FROZEN / "cases-with-lists.yaml")
    assert np.fromfile(Path("b", stored_case()["outputs"]["out"]["file"]), F16).tolist() == [1, 2, 5, 3, 4, 6]
    aclref("run --product 950 --out r --cases", FROZEN / "cases-with-lists.yaml", faults={})
    assert [(result["expect"], result["outcome"]) for result in read_results("r")[1]] == [("valid", "pass")] * 3


def test_assert_conforms_takes_lists():
    inputs = {"tensors": [F16([1, 2]), F16([3])], "dim": 0}
    assert_conforms("aclnnCat", inputs, {"out": F16([1, 2, 3])})
    with pytest.raises(AssertionError, match=r"out\[2\] is 4"):
        assert_conforms("aclnnCat", inputs, {"out": F16([1, 2, 4])})
    with pytest.raises(AssertionError, match="must have shape"):
        assert_conforms("aclnnCat", inputs, {"out": F16([1, 2])})
    with pytest.raises(AclnnError, match="dim"):
        assert_conforms("aclnnCat", inputs | {"dim": 1}, {"out": F16([1, 2, 3])})


def test_assert_conforms_takes_any_choice_among_ties():
    inputs = {"self": F32([5, 1, 5, 5]), "k": 2, "dim": 0, "largest": True, "sorted": True}
    assert_conforms("aclnnTopk", inputs, {"valuesOut": F32([5, 5]), "indicesOut": np.int64([3, 0])})
    for indices, rule in ([3, 3], "distinct"), ([3, 1], "largest elements come first"):
        with pytest.raises(AssertionError, match=rule):
            assert_conforms("aclnnTopk", inputs, {"valuesOut": F32([5, 5]), "indicesOut": np.int64(indices)})


def torch_calls(torch):
    """For each API its inputs, in C order, and its outputs in float64."""
    torch.manual_seed(0)
    x, y, gamma = torch.randn(3, 8), torch.randn(3, 8), torch.randn(8)
    wide, other, index = x.double(), y.double(), torch.tensor([7, 0, 7])
    rstd = ((wide + other).square().mean(-1, keepdim=True) + 0.25).rsqrt()
    slope = torch.ops.aten.gelu_backward(other, wide, approximate="tanh")
    return {
        "Cast": ({"self": x, "dtype": 1}, [x.half()]),
        "Cat": ({"tensors": [x, y], "dim": 1}, [torch.cat([wide, other], 1)]),
        "Topk": ({"self": x, "k": 2, "dim": 1, "largest": False, "sorted": True}, wide.topk(2, 1, False)),
        "IndexSelect": ({"self": x, "dim": 1, "index": index}, [wide[:, index]]),
        "Matmul": ({"self": x, "mat2": y.T, "cubeMathType": 3}, [wide @ other.T]),
        "AddRmsNorm": (
            {"x1": x, "x2": y, "gamma": gamma, "epsilon": 0.25},
            [(wide + other) * rstd * gamma, rstd, wide + other],
        ),
        "SwiGlu": ({"x": x, "dim": -1}, [torch.nn.functional.silu(wide[:, :4]) * wide[:, 4:]]),
        "GeluBackwardV2": ({"gradOutput": y, "self": x, "approximate": "tanh"}, [slope]),
    }


@pytest.mark.parametrize("api", CALLS)
def test_the_ttk_golden_and_assert_conforms_agree_with_pytorch(api):
    torch = pytest.importorskip("torch")
    inputs, expected = torch_calls(torch)[api]
    spec = specs.lookup(api)
    narrow = [values.float() if values.dtype == torch.float64 else values for values in expected]
    outputs = {parameter.name: values for parameter, values in zip(spec.outputs, narrow, strict=True)}
    given = inputs | {name: torch.ones_like(values) for name, values in outputs.items()}
    goldens = golden_for(spec.name)(*(given[parameter.name] for parameter in spec.parameters))
    for actual, wanted in zip(goldens, expected, strict=True):
        np.testing.assert_allclose(actual, wanted.double().numpy(), rtol=1e-12)

    assert_conforms(api, inputs, outputs)
    for name, values in outputs.items():
        with pytest.raises(AssertionError):
            assert_conforms(api, inputs, outputs | {name: values + 1})


def test_the_ttk_golden_of_a_cast_to_a_small_dtype_is_rounded():
    cast = golden_for("aclnnCast")
    assert cast(F32([1.06, 1.07]), "float8_e4m3fn", np.ones(2, E4M3))[0].tolist() == [1, 1.125]
    assert cast(np.int32([7, 9]), "int4", np.ones(2, ml_dtypes.int4))[0].tolist() == [7, -7]
