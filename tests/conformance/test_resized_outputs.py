"""Outputs whose size depends on the data, from the reference to the ABI and to bundles."""

import json
import math
import shutil
from pathlib import Path

import numpy as np
import pytest

import refops
import specs
from conformance.targets.target import open_target
from refops.calls.arguments import read_args
from tests.conformance.test_triage import build, run_program
from tests.helpers import F32
from tests.refops.test_sorting import conforms

NAN = math.nan
X = np.array([[0, NAN, -0.0], [2, 0, 1e-40]], F32)
UNIQUE = {"self": np.array([3, 0, NAN, -0.0, 3, NAN], F32), "sorted": True, "returnInverse": True, "returnCounts": True}


def test_nonzero_has_a_row_for_each_element_that_is_not_zero():
    right = np.array([[0, 1], [1, 0], [1, 2]])
    assert np.array_equal(refops.evaluate("Nonzero", {"self": X})["out"], right)
    assert conforms("Nonzero", {"self": X}, out=right)
    assert conforms("Nonzero", {"self": X}, out=right[:2])  # the subnormal is flushed
    for wrong in right[:0], right[:1], right[1:], right[::-1], right.T, right[[0, 1, 2, 2]], np.resize(right, (7, 2)):
        assert not conforms("Nonzero", {"self": X}, out=wrong)


def test_masked_select_broadcasts_both_ways():
    inputs = {"self": np.array([1, 2], F32), "mask": np.array([[1], [0], [1]], np.uint8)}
    assert refops.evaluate("MaskedSelect", inputs)["out"].tolist() == [1, 2, 1, 2]
    assert conforms("MaskedSelect", inputs | {"mask": np.array(False)}, out=np.empty(0, F32))
    assert not conforms("MaskedSelect", inputs | {"mask": np.array(False)}, out=inputs["self"])


def unique_conforms(values, inverse, counts, **changes):
    outputs = {"valueOut": np.array(values, F32), "inverseOut": np.array(inverse), "countsOut": np.array(counts)}
    return conforms("Unique2", UNIQUE | changes, **outputs)


def test_unique_accepts_every_right_answer():
    golden = refops.evaluate("Unique2", UNIQUE)
    np.testing.assert_array_equal(golden["valueOut"], [0, 3, NAN, NAN])
    assert (golden["inverseOut"].tolist(), golden["countsOut"].tolist()) == ([1, 0, 2, 0, 1, 3], [2, 2, 1, 1])
    assert conforms("Unique2", UNIQUE, **golden)
    assert unique_conforms([-0.0, 0, 3, NAN], [2, 1, 3, 0, 2, 3], [1, 1, 2, 2])
    assert unique_conforms([3, 0, NAN], [0, 1, 2, 1, 0, 2], [2, 2, 2], sorted=False)
    assert unique_conforms([0, 3, NAN], [9, 9], [9], returnInverse=False, returnCounts=False)


@pytest.mark.parametrize(
    ("values", "inverse", "counts"),
    [
        ([3, 0, NAN], [0, 1, 2, 1, 0, 2], [2, 2, 2]),
        ([0, 3, 3, NAN], [1, 0, 3, 0, 2, 3], [2, 1, 1, 2]),
        ([0, 1, 3, NAN], [2, 0, 3, 0, 2, 3], [2, 0, 2, 2]),
        ([0, 3], [1, 0, 1, 0, 1, 1], [2, 2]),
        ([0, 3, NAN], [1, 0, 2, 0, 1, 3], [2, 2, 2]),
        ([0, 3, NAN], [1, 0, 2, 0, 0, 2], [2, 2, 2]),
        ([0, 3, NAN], [1, 0, 2, 0, 1, 2], [2, 3, 1]),
        ([0, 3, NAN], [1, 0, 2, 0, 1, 2], [2, 2]),
    ],
    ids=["unsorted", "twice", "invented", "lost", "past the end", "wrong index", "wrong count", "few counts"],
)
def test_unique_refuses_wrong_answers(values, inverse, counts):
    assert not unique_conforms(values, inverse, counts)


def test_the_length_crosses_the_abi(monkeypatch):
    monkeypatch.setenv("ACLREF_SIM_SOC", "")  # opening the target sets it
    spec, data = specs.lookup("aclnnMaskedSelect"), {"self": X, "mask": np.array([True, False, False])}
    args = read_args(spec, data | {"out": np.empty(6, F32)}, "atlas-a2")
    target = open_target("sim", "atlas-a2", None, None)
    try:
        seen = target.call(spec, args, data, 0xFF)
        assert (seen.outputs["out"].tolist(), seen.damage) == ([0, 2], [])
        monkeypatch.setattr(target.runtime, "view_shape", lambda _: (7,))
        assert "reported shape [7]" in target.call(spec, args, data, 0xFF).damage[0]
    finally:
        target.close()


@pytest.mark.parametrize("kind", ["bin", "npy"])
def test_a_bundle_holds_the_real_rows(aclref, kind):
    np.save("x.npy", np.array([[0, 5], [7, 0]], F32))
    aclref(f"golden --api Nonzero --arg self=x.npy --format {kind} --out bundle")
    assert json.loads(Path("bundle/manifest.json").read_text())["cases"][0]["args"]["out"]["shape"] == [4, 2]
    shutil.copytree("bundle", "outputs")
    assert "conforms" in aclref("compare bundle outputs")
    path, too_few = f"outputs/aclnnNonzero/output_out.{kind}", np.array([[0, 1]])
    if kind == "bin":
        too_few.tofile(path)
    else:
        np.save(path, too_few)
    assert "must be int64 [2, 2], but is int64 [1, 2]" in aclref("compare bundle outputs --out second", status=1)


def test_a_bundle_says_how_long_to_make_a_bincount(aclref):
    np.save("x.npy", np.array([4, 0, 4]))
    aclref("golden --api Bincount --arg self=x.npy --arg minlength=0 --out bundle")
    assert json.loads(Path("bundle/manifest.json").read_text())["cases"][0]["args"]["out"]["shape"] == [5]
    shutil.copytree("bundle", "outputs")
    assert "conforms" in aclref("compare bundle outputs")


def test_a_repro_reads_the_reported_length(aclref):
    args = "{self: {dtype: float32, shape: [9]}, mask: {dtype: bool, shape: [9], data: {values: [0, 1, 1, 0, 1, 0, 0, 1, 0]}}}"
    Path("c.yaml").write_text(f"format: 1\ncases:\n- {{api: MaskedSelect, args: {args}}}")

    def loses_the_last(args, inputs, outputs):
        return {"out": outputs["out"][:-1]} if args["self"].size == 9 else outputs

    faults = {"aclnnMaskedSelect": loses_the_last}
    aclref("run --cases c.yaml --out out", status=1, faults=faults)
    aclref("repro out *", faults=faults)
    build()
    status, printed = run_program("")
    assert status == 0 and "the very bytes of aclref's reference" in printed
