"""Shrinking, and the C++ programs of `aclref repro`, which are compiled and run against the simulator."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

import specs
from conformance.cases import huge
from conformance.cases.case import Case
from conformance.cases.data import PERIOD, generate
from conformance.cases.selection import Selection
from conformance.run import lanes
from conformance.targets import sim
from conformance.triage import shrink as shrinking
from refops.calls.arguments import named_tensors, read_args
from refops.calls.review import review
from refops.plans.reference import reference
from tests.helpers import SIM, compile_c, read_results

A2 = "atlas-a2"


@pytest.fixture(autouse=True)
def no_reruns(monkeypatch):
    monkeypatch.setattr(lanes, "RERUNS_PER_API", 0)


def tensor(*shape, dtype="float32"):
    return {"dtype": dtype, "shape": shape}


def shrunk(case, fails):
    """Also checks that every call that is tried is valid, and has indices that the reference takes."""
    spec = specs.lookup(case.api, A2)

    def fails_alike(candidate):
        reviewed = review(spec, A2, candidate.args)
        assert reviewed.expectation == "valid"
        data = generate(candidate, reviewed.plan, 0)
        reference(spec, candidate.args, reviewed.plan, data)
        return fails(candidate.args, data)

    return shrinking.shrink(spec, A2, case, 0, fails_alike)


def by_hand(api, **given):
    spec = specs.lookup(api, A2)
    args = review(spec, A2, read_args(spec, given, A2, outputs=False)).args
    return Case(f"{spec.name}/by-hand", spec.name, args, dict.fromkeys(named_tensors(args, spec.inputs), "normal"))


def shapes(case):
    return [tensor.shape for tensor in case.tensors.values()]


def test_indices_stay_in_range():
    case = by_hand("IndexSelect", self=tensor(90, 7), dim=0, index=tensor(30, dtype="int64"))
    assert shapes(shrunk(case, lambda args, data: data["index"].max() >= 10)) == [(11, 1), (1,), (1, 1)]


def test_a_list_loses_the_members_that_do_not_matter():
    members = [tensor(4, 9), tensor(4, 3, dtype="int32"), tensor(4, 20)]
    case = by_hand("Cat", tensors=members, dim=1)
    small = shrunk(case, lambda args, data: any(member.dtype == "int32" for member in args["tensors"]))
    assert (shapes(small), small.data) == ([(1, 1), (1, 1)], {"tensors[0]": {"values": [1]}})


def test_attributes_follow_the_extents():
    topk = by_hand("Topk", self=tensor(3, 50), k=40, dim=1, largest=True, sorted=True)
    small = shrunk(topk, lambda args, data: args["k"] >= 5)
    assert (shapes(small), small.args["k"], small.args["dim"]) == ([(1, 5)] * 3, 5, 1)

    affine = {"gamma": tensor(6), "beta": tensor(6)}
    norm = by_hand("GroupNorm", self=tensor(5, 6, 7, 9), **affine, N=5, C=6, HxW=63, group=2, eps=1e-5)
    small = shrunk(norm, lambda args, data: args["self"].shape[-1] >= 3)
    assert (small.args["self"].shape, small.args["HxW"]) == ((1, 1, 1, 3), 3)


def test_axes_that_go_together_are_cut_together():
    product = by_hand("Matmul", self=tensor(5, 40), mat2=tensor(40, 40), cubeMathType=0)
    assert shapes(shrunk(product, lambda args, data: args["self"].shape[1] > 8)) == [(1, 9), (9, 1), (1, 1)]
    assert shapes(shrunk(by_hand("SwiGlu", x=tensor(5, 40), dim=1), lambda args, data: True)) == [(1, 2), (1, 1)]


def test_named_sizes_shrink_first():
    (lazy,) = Selection(A2, patterns=["aclnnMatmul/data/bfloat16/17x257/matrices,*,negative"]).entries()
    small = shrunk(lazy.build(), lambda args, data: args["self"].shape[1] > 8)
    assert "m=1,n=1,k=9" in small.id and shapes(small) == [(1, 9), (9, 1), (1, 1)]


def build():
    compile_c("-Wall", "-Werror", "-Wno-unused", "repro/repro.cpp", sim.build(), "-o", "repro/program", compiler="c++")


def run_program(behaviour, product=A2):
    variables = {"ACLREF_SIM_BEHAVIOUR": behaviour, "ACLREF_SIM_SOC": sim.soc_of(product)}
    done = subprocess.run(["./program"], cwd="repro", env=os.environ | variables, capture_output=True, text=True)
    return done.returncode, done.stdout


def reproduce(aclref, fault, *selection):
    """Returns the failure's kind, and how many elements shrinking left."""
    aclref(f"{SIM} --out out", *selection, status=1, ACLREF_SIM_BEHAVIOUR=fault)
    elements = int(aclref("repro out *").splitlines()[0].split()[-1])
    build()
    return next(result["kind"] for result in read_results("out")[1] if result["outcome"] == "fail"), elements


@pytest.mark.parametrize(
    ("fault", "pattern", "most"),
    [
        ("Cast-bfloat16_through_half", "data/float32/257/to-bfloat16,*huge", 1),
        ("Cat-member_offsets_ignored", "view/float32/3x38/last,tensors=offset,*", 6),
        ("IndexSelect-index_read_as_int32", "sample/float32/3x37/last,*", 3),
        ("Topk-indices_cut_to_8_bits", "length/int8/3x257/last,*largest=true*", 257),
        ("Matmul-drops_tail", "data/bfloat16/17x257/matrices,*,negative", 65),
        ("AddRmsNorm-half_squares", "data/float16/8x19/*,huge", 1),
        ("SwiGlu-halves_swapped", "sample/bfloat16/3x64/last,*", 2),
        ("GeluBackwardV2-approximate_ignored", "dtype/bfloat16,self=float16/19/approximate=tanh,*", 1),
    ],
)
def test_the_program_shows_the_fault_and_no_other(aclref, fault, pattern, most):
    _, elements = reproduce(aclref, fault, "--case", f"aclnn{fault.split('-')[0]}/{pattern}")
    assert elements <= most
    assert run_program(fault)[0] == 1
    status, printed = run_program("")
    assert status == 0 and "no fault seen" in printed
    aclref("run --cases repro/case.yaml", faults={})


@pytest.mark.parametrize("dtype", ["int4", "hifloat8"])
def test_the_program_reads_small_dtypes(aclref, dtype):
    source = "int32" if dtype == "int4" else "float32"
    self = f"{{dtype: {source}, shape: [70], data: {{uniform: [-6, 6]}}}}"
    Path("c.yaml").write_text(f"format: 1\ncases:\n- {{api: Cast, args: {{self: {self}, dtype: {dtype}}}}}")
    fault = "Cast-stops_at_last_whole_tile"
    assert reproduce(aclref, fault, "--cases", "c.yaml", "--product", "950")[1] <= 66
    status, printed = run_program(fault, "ascend-950")
    assert status == 1 and "\nout[64] is" in printed and "\nout[63] is" not in printed
    assert run_program("", "ascend-950")[0] == 0


def test_earlier_files_are_kept(aclref):
    aclref(
        f"{SIM} --out out --case aclnnSwiGlu/sample/bfloat16/3x64/last,*",
        status=1,
        ACLREF_SIM_BEHAVIOUR="SwiGlu-halves_swapped",
    )
    Path("repro").mkdir()
    for text in ("first", "second"):
        Path("repro/case.yaml").write_text(text)
        aclref("repro out *")
    assert sorted(path.name for path in Path("repro").iterdir()) == [
        "case.yaml",
        "case.yaml.1",
        "case.yaml.2",
        "repro.cpp",
    ]
    assert [Path(f"repro/case.yaml.{number}").read_text() for number in (1, 2)] == ["first", "second"]


def test_other_bytes_that_rules_judge_are_left_to_compare(aclref):
    self = "{dtype: float32, shape: [65], data: {uniform: [0, 1]}}"
    args = f"{{self: {self}, k: 1, dim: 0, largest: false, sorted: true}}"
    Path("c.yaml").write_text(f"format: 1\ncases:\n- {{api: Topk, args: {args}}}")

    def second_smallest(args, inputs, outputs):
        if args["self"].size < 3:
            return outputs
        index = np.argsort(inputs["self"])[1:2]
        return {"valuesOut": inputs["self"][index], "indicesOut": index}

    faults = {"aclnnTopk": second_smallest}
    aclref("run --cases c.yaml --out out", status=1, faults=faults)
    aclref("repro out *", faults=faults)
    build()
    status, printed = run_program("Topk-always_largest")  # wrong in another way
    assert status == 2 and "cannot tell" in printed and "no fault seen" not in printed
    assert "break the rule" in aclref("compare repro/bundle repro/outputs", status=1)


def test_a_truncating_cast_is_known_by_its_bytes(aclref, monkeypatch):
    monkeypatch.setattr(shrinking, "MAX_TRIES", 10)
    fault = "Softmax-truncates_to_bf16"
    assert reproduce(aclref, fault, "--case", "aclnnSoftmax/rounding/bfloat16/*")[0] == "truncation"
    status, printed = run_program(fault)
    assert status == 1 and "the very bytes that aclref refused" in printed
    status, printed = run_program("")
    assert status == 0 and "the very bytes of aclref's reference" in printed


def test_a_huge_case_keeps_its_recipe_and_its_program_checks_sampled_rows(aclref, monkeypatch):
    monkeypatch.setattr(huge, "LIMITS", huge.Limits(offset=2**17, rows=2**8, row_length=67))

    def count_cut_to_16_bits(args, inputs, outputs):
        done = args["selfRef"].size % 2**16
        outputs["selfRef"].flat[done:] = inputs["selfRef"].flat[done:]
        return outputs

    faults = {"aclnnInplaceRsqrt": count_cut_to_16_bits}
    aclref("run --api InplaceRsqrt --suite huge --out out", status=1, faults=faults)
    aclref("repro out *", faults=faults)
    assert Path("repro/case.yaml").stat().st_size < 1000
    assert f"fill({PERIOD}," in Path("repro/repro.cpp").read_text()
    build()
    assert run_program("InplaceRsqrt-count_cut_to_16_bits")[0] == 1
    status, printed = run_program("")
    assert status == 0 and "sampled rows" in printed and "no fault seen" not in printed
