"""One dumped call, and torch's tensors in the Python functions."""

import pickle
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy
from scipy.special import softmax

import refops
from conformance import assert_conforms
from specs import InputError
from tests.helpers import BF16, F16, F32, normal

SOFTMAX = "judge --api softmax --arg dim=-1"
X = normal((40, 300), F16)
Y = softmax(X.astype(np.float64), -1).astype(F16)


@pytest.fixture
def dumped(aclref):
    np.save("x.npy", X)
    np.save("y.npy", Y)
    X.tofile("x.bin")
    Y.tofile("y.bin")
    safetensors.numpy.save_file({"self": X, "out": Y}, "both.safetensors")
    return aclref


@pytest.mark.parametrize(
    ("x", "y"),
    [
        ("x.npy", "y.npy"),
        ("float16:40x300:x.bin", "y.bin"),
        ("x.npy", "float16:40x300:y.bin"),
        ("both.safetensors",) * 2,
    ],
)
def test_a_right_output_conforms(dumped, x, y):
    said = dumped(f"{SOFTMAX} --arg self={x} --output out={y}")
    assert "aclnnSoftmax on atlas-a2: conforms. 12000 elements judged, 0 unjudged." in said
    assert "mixed-a passes" in said


def test_a_wrong_output_gets_its_place_and_cause(dumped):
    np.save("wrong.npy", np.where(np.arange(300) < 288, Y, 0).astype(F16))
    said = dumped(f"{SOFTMAX} --arg self=x.npy --output out=wrong.npy", status=1)
    assert "does not conform" in said and "480 of 12000 elements" in said
    assert "zeros" in said and "tail of each row" in said and "mere-mare fails" in said
    picture = [line.strip() for line in said.splitlines() if set(line.strip()) <= set(".123456789")]
    assert picture and all(row.startswith("....") and row.endswith("9") for row in picture)


def test_outputs_without_a_file_are_named(dumped):
    np.save("var.npy", X.astype(np.float64).var(1).astype(F16))
    line = "judge --api VarMean --arg self=x.npy --arg dim=1 --arg correction=0 --arg keepdim=false"
    assert "not checked, since no file was given: meanOut" in dumped(f"{line} --output varOut=var.npy")
    dumped(f"{line} --output meanOut=var.npy", status=1)


def test_assert_conforms_may_leave_outputs_out():
    inputs = {"self": F32([1, 3]), "dim": [0], "correction": 0, "keepdim": False}
    with pytest.raises(AssertionError, match="expected the outputs"):
        assert_conforms("VarMean", inputs, {"varOut": F32(1)})
    with pytest.warns(UserWarning, match="not checked: meanOut"):
        assert_conforms("VarMean", inputs, {"varOut": F32(1)}, allow_missing=True)
    for outputs in ({"varOut": F32(2)}, {}):
        with pytest.raises(AssertionError):
            assert_conforms("VarMean", inputs, outputs, allow_missing=True)
    top = {"self": F32([1, 3]), "k": 1, "dim": 0, "largest": True, "sorted": True}
    with pytest.raises(AssertionError, match="judged together, so valuesOut must be given"):
        assert_conforms("Topk", top, {"indicesOut": np.int64([1])}, allow_missing=True)


def test_in_place_tensors_lists_and_resized_outputs(aclref):
    for name, values in {"a": F32([4, 0.25]), "b": F32([0.5, 2]), "ab": F32([4, 0.25, 0.5, 2]), "m": np.array([True, False])}.items():  # fmt: skip
        np.save(f"{name}.npy", values)
    F32([4]).tofile("picked.bin")
    aclref("judge --api InplaceRsqrt --arg selfRef=a.npy --output selfRef=b.npy")
    aclref("judge --api Cat --arg tensors=a.npy --arg tensors=b.npy --arg dim=0 --output out=ab.npy")
    aclref("judge --api Cat --arg tensors=b.npy --arg tensors=a.npy --arg dim=0 --output out=ab.npy", status=1)
    aclref("judge --api MaskedSelect --arg self=a.npy --arg mask=m.npy --output out=picked.bin")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--arg self=float16:40x300 --output out=y.npy", "--arg self needs the file that holds it"),
        ("--arg self=x.bin --output out=y.npy", "a raw file needs its dtype and shape"),
        ("--arg self=x.npy --output self=y.npy", "is an input; the outputs are out"),
        ("--arg self=x.npy --output oot=y.npy", "out"),
        ("--arg self=x.npy --output out=absent.npy", "absent.npy: No such file"),
        ("--arg self=x.npy --arg out=float32 --output out=y.bin", "y.bin: too short"),
        ("--arg self=x.npy --output out=float16:300x40:y.bin", "must have shape [40, 300]"),
        ("--output out=y.npy", "self: aclnnSoftmax needs this argument"),
    ],
)
def test_files_that_do_not_fit_are_no_verdict(dumped, words, cause):
    assert cause in dumped(f"{SOFTMAX} {words}", status=2)


class Hostile:
    def __reduce__(self):
        return Path.touch, (Path("unpickled"),)


@pytest.mark.parametrize("word", ["int8:6:200..300", "uint8:6:-5..-1", "float16:6:1e9..2e9", "int8:6:nan..1"])
def test_a_range_that_the_dtype_cannot_hold_is_refused(aclref, word):
    assert "has no value in the range" in aclref(f"golden --api Abs --arg self={word} --out b", status=2)


def test_pt_files_are_read_as_weights_only(aclref):
    torch = pytest.importorskip("torch")
    x = torch.tensor([4, 0.25], dtype=torch.bfloat16, requires_grad=True)
    torch.save(x, "x.pt")
    torch.save({"out": torch.tensor([0.5, 2], dtype=torch.bfloat16), "step": torch.tensor(3)}, "y.pt")
    line = "judge --api Rsqrt --arg self=x.pt --output out="
    assert "conforms" in aclref(f"{line}y.pt")
    torch.save(Hostile(), "hostile.pt")
    Path("pickled.pt").write_bytes(pickle.dumps(Hostile(), 2))
    Path("cut.pt").write_bytes(Path("x.pt").read_bytes()[:100])
    for name in ("hostile", "pickled", "cut"):
        assert f"{name}.pt: " in aclref(f"{line}{name}.pt", status=2)
    assert not Path("unpickled").exists()


def test_the_functions_take_torchs_tensors():
    torch = pytest.importorskip("torch")
    x = torch.tensor([[4, 16], [0.25, 1]], dtype=torch.bfloat16, requires_grad=True).t()
    expected = np.array([[0.5, 2], [0.25, 1]], BF16)
    assert refops.rsqrt(x).tobytes() == expected.tobytes()
    assert refops.norm(x, torch.tensor(1.0), dim=torch.Size([0]), out_dtype=torch.float32).tolist() == [20, 1.25]
    assert refops.evaluate("Cat", {"tensors": [x, x], "dim": 0})["out"].shape == (4, 2)
    assert_conforms("Rsqrt", {"self": x}, {"out": x.rsqrt()})
    refops.check("Rsqrt", {"self": x, "out": x}, "atlas-a2")
    with pytest.raises(AssertionError):
        assert_conforms("Rsqrt", {"self": x}, {"out": x.sqrt()})
    with pytest.raises(InputError, match="self: expected a plain tensor"):
        refops.rsqrt(x.to("meta"))
    assert refops.inplace_rsqrt(y := x.detach().clone()) is y and y.tolist() == expected.tolist()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("softmax --arg self=x.npy --arg dim=5 --output out=y.npy", "aclref: aclnnSoftmax: dim holds 5"),
        ("softmax --arg self=x.npy --arg dim=5 --output out=y.bin", "aclref: aclnnSoftmax: dim holds 5"),
        ("softmax --arg self=x.npy --arg dim=1 --output y.npy", "expected NAME=VALUE"),
        ("softmax --arg self=x.npy --arg dim=1 --arg out=y.npy --output out=y.npy", "takes its dtype and not a file"),
        (
            "softmax --arg self=x.npy --arg dim=1 --arg out=float32 --output out=y.npy",
            "float16, but --arg says float32",
        ),
        ("InplaceNeg --arg selfRef=x.npy --output selfRef=float16:12000:y.bin", "must be float16 [40, 300]"),
    ],
)
def test_a_mistake_in_the_call_is_no_verdict(dumped, words, message):
    assert message in dumped(f"judge --api {words}", status=2)


@pytest.mark.parametrize("shape", ["40X300", "40*300", "[40,300]"])
def test_a_raw_file_of_any_name(dumped, shape):
    X.tofile("Softmax.input.0")
    assert ": conforms" in dumped(f"{SOFTMAX} --arg self=float16:{shape}:Softmax.input.0 --output out=y.bin")


def test_a_raw_output_whose_size_follows_from_the_inputs(dumped):
    np.save("mask.npy", X > 0)
    X[X > 0].tofile("selected.bin")
    call = "--api Index --arg self=x.npy --arg indices=mask.npy"
    assert f"conforms. {(X > 0).sum()} elements" in dumped(f"judge {call} --output out=selected.bin")
    dumped(f"golden {call} --out bundle")
    assert Path("bundle/aclnnIndex/output_out.bin").read_bytes() == Path("selected.bin").read_bytes()


def test_arguments_of_the_wrong_kind_are_named(aclref):
    x = np.ones(3, np.float32)
    with pytest.raises(InputError, match="aclnnAbs: expected a dict by parameter name, found ndarray"):
        assert_conforms("aclnnAbs", {"self": x}, x)
    with pytest.raises(InputError, match=r"other: expected a number, found a tensor of shape \[3\]"):
        assert_conforms("aclnnAdds", {"self": x, "other": x, "alpha": 1}, {"out": x})
    assert "nope" in aclref("spec supports aclnnNorm --product a2 --parameter nope", status=2)
