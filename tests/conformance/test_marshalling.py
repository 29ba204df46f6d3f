import ctypes
import json
import subprocess
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import refops
from conformance.cases import written
from conformance.cases.case import Case
from conformance.targets import sim
from conformance.targets.acl import AclTarget
from conformance.targets.discovery import Paths
from conformance.targets.marshalling import C_TYPES, CPP_CONSTRUCTORS, cpp_argument
from refops.calls.arguments import (
    Scalar,
    ScalarList,
    Tensor,
    argument_word,
    codec_for,
    flatten_lists,
    gather_lists,
    named_tensors,
    read_args,
    read_argument,
    why_not_passable,
)
from refops.calls.codecs import CODECS
from specs.documents import parse_yaml, read_yaml
from specs.errors import InputError
from specs.schema import read_spec
from tests.helpers import compile_c

PROBE = Path(__file__).with_name("probe")
SPEC = read_spec(read_yaml(PROBE / "aclnnProbe.yaml"), "test")
ROWS = [np.array([1.5, 2.5], np.float32), np.array([7, 8, 9], np.int32)]
GIVEN = {
    "tensor": np.zeros(2, np.float16),
    "tensors": ROWS,
    "scalar": 1 - 2j,
    "scalars": [True, 0.5, {"value": 2**64 - 1, "dtype": "uint64"}],
    "ints": [-(2**63), 3],
    "floats": [0.1, -np.inf],
    "bools": [True, False, True],
    "text": 'Tanh "é"\\0??/',
    "dtype": "bf16",
    "layout": "nchw",
    "flag": True,
    "f32": 0.1,
    "f64": 0.1,
    "plain": -1,
    "s8": -128,
    "s32": -(2**31),
    "s64": 2**63 - 1,
    "u8": 255,
    "u32": 2**32 - 1,
    "u64": 2**64 - 1,
    "outs": ROWS,
}
ARGS = read_args(SPEC, GIVEN, None)
REPORT = """tensor 1
tensors 0 3
scalar 1-2j
scalars 12:1 11:0.5 10:18446744073709551615
ints -9223372036854775808 3
floats 0.100000001 -inf
bools 1 0 1
text Tanh "é"\\0??/
27 0 1 0.100000001 0.10000000000000001
-1 -128 -2147483648 9223372036854775807 255 4294967295 18446744073709551615
"""


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    library = tmp_path_factory.mktemp("probe") / "libprobe.so"
    compile_c("-shared", "-fPIC", f"-I{sim.SOURCES}", PROBE / "probe.c", sim.build(), "-o", library)
    return library


@pytest.fixture
def target(probe):
    """Also checks that every descriptor is destroyed, and none twice."""
    simulator = ctypes.CDLL(str(sim.build()))
    before = simulator.aclrefSimLeaks(), simulator.aclrefSimMisuses()
    with closing(AclTarget(Paths([sim.build()], [probe]), "0")) as opened:
        yield opened
    assert (simulator.aclrefSimLeaks(), simulator.aclrefSimMisuses()) == before


def report(target):
    return target.libraries.function("probeReport", (ctypes.c_char_p, []))().decode()


def test_both_tables_and_the_probe_cover_the_same_types():
    assert set(CODECS) == set(C_TYPES) == {parameter.ctype for parameter in SPEC.parameters}


def test_every_type_crosses_the_abi(target):
    seen = target.call(SPEC, ARGS, flatten_lists(SPEC, GIVEN | {"outs": None}), 0xFF)
    assert (seen.stage, seen.damage, report(target)) == ("done", [], REPORT)
    assert list(seen.outputs) == ["outs[0]", "outs[1]"]
    outs = gather_lists(ARGS, SPEC.outputs, seen.outputs)["outs"]
    assert [row.tolist() for row in outs] == [[1.5, 2.5], [7, 8, 9]]


@pytest.mark.parametrize(("value", "suffix"), [([], ""), (None, " null")])
def test_empty_is_not_null(target, value, suffix):
    names = ("tensors", "scalars", "ints", "floats", "bools")
    args = read_args(SPEC, GIVEN | dict.fromkeys(names, value) | {"outs": []}, None)
    assert target.call(SPEC, args, {}, 0xFF).stage == "done"
    assert {name + suffix for name in names} <= set(report(target).splitlines())


def test_members_are_destroyed_when_their_list_cannot_be_made(target):
    target.runtime.c.aclCreateTensorList = None
    seen = target.call(SPEC, ARGS, {}, 0xFF)
    assert (seen.stage, seen.message) == ("setup", "aclCreateTensorList is missing for tensors")


def test_an_unknown_type_never_reaches_the_device(target):
    spec = replace(SPEC, parameters=(replace(SPEC.parameters[0], ctype="void*"),))
    seen = target.call(spec, {"tensor": None}, {}, 0xFF)
    assert (seen.stage, seen.message) == ("unsupported", why_not_passable(spec))
    assert "void*" in seen.message and why_not_passable(SPEC) is None
    with pytest.raises(InputError, match=r"void\*"):
        read_args(spec, {"tensor": None}, None)


def test_every_type_as_cpp(probe, tmp_path):
    types = ", ".join(C_TYPES[parameter.ctype].cpp_type for parameter in SPEC.parameters)
    arguments = ", ".join(cpp_argument(parameter, ARGS[parameter.name]) for parameter in SPEC.parameters)
    (tmp_path / "main.cpp").write_text(f"""
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <initializer_list>
extern "C" {{
{CPP_CONSTRUCTORS}
void *aclCreateTensor(void *, uint64_t, int, void *, int64_t, int, void *, uint64_t, void *);
int aclnnProbeGetWorkspaceSize({types}, uint64_t *, void **);
const char *probeReport();
}}
void *of(int dtype) {{ return aclCreateTensor(nullptr, 0, dtype, nullptr, 0, 2, nullptr, 0, nullptr); }}
int main() {{
    void *tensor_tensor = of(1), *tensors_0_tensor = of(0), *tensors_1_tensor = of(3);
    void *outs_0_tensor = of(0), *outs_1_tensor = of(3), *executor;
    uint64_t size;
    aclnnProbeGetWorkspaceSize({arguments}, &size, &executor);
    fputs(probeReport(), stdout);
}}""")
    compile_c("-Werror", tmp_path / "main.cpp", probe, sim.build(), "-o", tmp_path / "main", compiler="c++")
    assert subprocess.check_output([tmp_path / "main"]).decode() == REPORT


def test_every_type_survives_yaml_and_json():
    case = Case("aclnnProbe/all", SPEC.name, ARGS, {"tensor": "normal", "tensors[1]": {"values": [1, 2, 3]}})
    from_yaml = parse_yaml(written.render(case))["cases"][0]["args"]
    for stored in from_yaml, json.loads(json.dumps(case.written(), allow_nan=False)):
        given, recipes = written.split_args(stored, SPEC)
        assert (read_args(SPEC, given, None), recipes) == (ARGS, case.data)


def test_flat_names():
    assert list(named_tensors(ARGS)) == ["tensor", "tensors[0]", "tensors[1]", "outs[0]", "outs[1]"]
    assert [tensor.name for tensor in ARGS["tensors"]] == ["tensors[0]", "tensors[1]"]
    assert list(named_tensors(ARGS | {"tensor": None}, SPEC.inputs)) == ["tensors[0]", "tensors[1]"]


def test_words_of_ids():
    names = ("tensors", "scalars", "floats", "bools", "dtype", "f64")
    words = ["2_3", "true_0.5_18446744073709551615", "0.1_-inf", "true_false_true", "bfloat16", "0.1"]
    assert [argument_word(ARGS[name]) for name in names] == words
    assert [argument_word(value) for value in (None, (), "", "a/B,c")] == ["null", "none", "empty", "a%2fB%2cc"]


def test_command_line_words():
    def read(name, *words):
        parameter = SPEC.parameter(name)
        given = codec_for(parameter).from_words(name, words, lambda _, word: {"dtype": word, "shape": [1]})
        return read_argument(parameter, given, None)

    assert list(read("tensors", "fp16", "int8")) == [Tensor("float16", (1,)), Tensor("int8", (1,))]
    assert read("scalars", "1,0.5") == ScalarList([Scalar(1, "int64"), Scalar(0.5, "float64")])
    assert (read("bools", "[true, 0]"), read("ints", ""), read("text", "a, b")) == ((True, False), (), "a, b")
    with pytest.raises(InputError, match="once"):
        read("tensor", "fp16", "fp16")


def test_arguments_of_goldens_and_of_torch():
    given = {"tensors": [[1.0], [2.0, 3.0]], "scalars": [1, 2.5], "ints": [1], "dtype": 1, "text": "tanh"}
    converted = {}
    for name, value in given.items():
        parameter = SPEC.parameter(name)
        codec = codec_for(parameter)
        argument = read_argument(parameter, codec.from_golden(value, np.asarray), None)
        converted[name] = codec.to_torch(argument, SimpleNamespace(float16="half"), lambda tensor: tensor.name)
    tensors = ("tensors[0]", "tensors[1]")
    assert converted == {"tensors": tensors, "scalars": (1, 2.5), "ints": (1,), "dtype": "half", "text": "tanh"}


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("text", 1, "expected text"),
        ("text", "a\0b", "C string"),
        ("tensors", ROWS[0], "expected a list"),
        ("tensors", [ROWS[0], None], "member 1"),
        ("bools", [2], "true or false"),
        ("floats", ["1j"], "real number"),
        ("s8", 128, "not a value of int8"),
        ("u64", -1, "not a value of uint64"),
        ("u64", "nan", "not a value of uint64"),
    ],
)
def test_bad_arguments(name, given, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read_args(SPEC, GIVEN | {name: given}, None)


@pytest.mark.parametrize(
    "layout",
    [
        {"shape": [0, 2**62, 8]},
        {"shape": [2**40, 2**40], "strides": [0, 0]},
        {"shape": [1, 2], "strides": [2**62, 1]},
        {"shape": [0], "offset": 2**62},
        {"shape": [1], "storage_shape": [2**40, 2**40]},
    ],
)
def test_a_tensor_that_cannot_be_held(layout):
    with pytest.raises(InputError, match=r"self: .* 2\^56"):
        refops.check("aclnnRsqrt", {"self": {"dtype": "float32", **layout}})


def test_an_output_that_cannot_be_held():
    shapes = {"self": [0, 2**40, 1], "other": [0, 1, 2**40]}
    with pytest.raises(InputError, match=r"2\^56"):
        refops.check("aclnnMul", {name: {"dtype": "float32", "shape": shape} for name, shape in shapes.items()})
