import csv
import json
import os
import subprocess
import sys
import tarfile
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from conformance.cases import ttk_kernel
from conformance.cases.atk_interpolate import FUNCTION
from conformance.cases.atk_scripts import SCRIPTS
from conformance.cases.case import MEANINGLESS, UNREADABLE
from conformance.cases.data import generate
from conformance.cases.files import read_case_files
from conformance.cases.reader import spelling
from refops.calls.arguments import Scalar, Tensor
from refops.interface import operators
from specs import InputError, lookup
from tests.helpers import ROOT, SIM, read_results

HEADER = "testcase_name,api_name,tensor_view_shapes,tensor_dtypes,attributes,input_data_ranges,is_enabled,soc_series\n"
ROW = """n,aclnnNorm,"((9,8),(9,))","('fp16',)","{'pScalar':float('inf'),'dim':[-1],'keepdim':False}","((-0,3,nan),)",,\n"""
KERNELS = "testcase_name,op_name,input_shapes,input_dtypes,output_shapes,output_dtypes,attributes\n"


@pytest.fixture
def read_all(tmp_path):
    def read_all(name, content):
        (tmp_path / name).write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        return read_case_files([tmp_path / name], "atlas-a2", None, 0)

    return read_all


@pytest.fixture
def read(read_all):
    return lambda name, content: read_all(name, content).cases


def table(header, *rows):
    return header + "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in rows)


def test_a_ttk_row(read_all):
    (case,), notes = read_all("a.csv", HEADER + ROW)
    assert not notes and case.args == {
        "self": Tensor("float16", (9, 8)),
        "pScalar": Scalar(np.inf, "float32"),
        "dim": (-1,),
        "keepdim": False,
        "out": Tensor("float16", (9,)),
    }
    values = generate(case, None, 0)["self"]
    assert np.isnan(values).any() and np.nanmax(values) == 3 and np.signbit(values[values == 0]).all()


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + (HEADER + ROW).replace("\n", "\r\n"),
        "Our cases, by api_name and size\n\n" + HEADER.upper() + ",,,\n# norms, mostly\n" + ROW,
        HEADER.replace(",", ";")
        + ROW.replace('",', '";').replace("n,aclnnNorm,", "n;aclnnNorm;").replace(";,", ";TRUE;"),
        HEADER + ROW.replace("((9,8),", "\uff08(9\uff0c8),").replace("'dim':", "\u2018dim\u2019\uff1a"),
        HEADER + ROW.replace("pScalar", "P_SCALAR").replace("aclnnNorm", "ACLNNNORM").replace("fp16", "FP16"),
        HEADER + ROW.replace("(9,))", "(9))"),
    ],
    ids=range(6),
)
def test_csv_as_it_is_really_saved(read, saved):
    assert repr(read("b.csv", saved)) == repr(read("a.csv", HEADER + ROW))


def test_another_encoding(aclref):
    Path("a.csv").write_bytes((HEADER + "用例" + ROW).encode("gbk"))
    assert "--encoding gbk" in aclref("golden --cases a.csv --out b", status=2)
    assert "'rot13' is not a text encoding" in aclref("golden --cases a.csv --encoding rot13 --out b", status=2)
    aclref("run --cases a.csv --encoding gbk --out out", faults={})
    header, (record,) = read_results("out")
    assert record["id"] == "aclnnNorm/用例n" and "--encoding gbk" in header["rerun"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (",,\n", ",false,\n", "is_enabled"),
        (",,\n", ",,\"('Ascend950',)\"\n", "soc_series"),
        (",,\n", ",,\"('-Ascend910B',)\"\n", "soc_series"),
        ("aclnnNorm", "aclnnCtcLoss", "no reference yet"),
        ("aclnnNorm", "torch.norm", "a framework's function"),
    ],
)
def test_rows_that_do_not_run_say_why(read, old, new, reason):
    (case,) = read("a.csv", HEADER + ROW.replace(old, new))
    assert reason in case.skip and case.skip_kind is None


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("float('inf')", "__import__('os').getpid()", "column attributes: not a literal"),
        ("(9,8)", "(9,8" + ",[" * 500, "column tensor_view_shapes"),
        ("fp16", "fp17", "unknown dtype"),
        ("(9,))", "(9,),(1,))", "column tensor_view_shapes: 3 entries"),
        (",'keepdim':False", "", "column attributes: aclnnNorm needs keepdim"),
        ("pScalar", "pScaler", "'pScaler'; did you mean pScalar?"),
        ("aclnnNorm", "aclnnNorm.", "not the name of an API"),
        ("aclnnNorm", "aclnnNomr", "did you mean aclnnNorm?"),
        (",,\n", ',,"\n', "not CSV"),
        (",,\n", ",,,1\n", "more cells than columns"),
    ],
    ids=range(10),
)
def test_a_malformed_row_is_named_and_the_next_is_read(read, old, new, words):
    bad, good = read("a.csv", HEADER + ROW.replace(old, new) + "#1 " + ROW)
    assert bad.skip_kind == UNREADABLE and "a.csv: row 2: " in bad.skip and words in bad.skip
    assert (good.id, good.skip) == ("aclnnNorm/#1 n", None)


def test_an_unreadable_case_leaves_a_run_or_a_bundle_incomplete(aclref):
    Path("a.csv").write_text(HEADER.replace("ranges", "range") + ROW.replace("fp16", "fp17") + ROW)
    ran = aclref("run --cases a.csv --out out", status=2, faults={})
    assert [record["outcome"] for record in read_results("out")[1]] == ["error", "pass"]
    wrote = aclref("golden --cases a.csv --out b", status=2)
    assert "golden values of 1 case" in wrote
    for said in ran, wrote:
        assert "a.csv: row 2: " in said and "incomplete" in said and "unknown column 'input_data_range'" in said


def test_what_is_ignored_is_named(read_all):
    header = HEADER.replace("input_data_ranges", "input_data_range")
    column, attribute = read_all("a.csv", header + ROW.replace("'dim'", "'hf32':1,'dim'")).notes
    assert "unknown column 'input_data_range'; did you mean input_data_ranges" in column and "'hf32'" in attribute
    (key,) = read_all("a.json", [atk("Abs", tensor([2], formate="NCL"))]).notes
    assert "unknown key 'formate'; did you mean format?" in key
    with pytest.raises(InputError, match="lacks the column tensor_dtypes, but has tensor_dtype"):
        read_all("a.csv", HEADER.replace("tensor_dtypes", "tensor_dtype") + ROW)


def test_ttk_lists_and_empty_tuples(read):
    header = (
        "testcase_name,api_name,tensor_view_shapes,tensor_dtypes,tensor_view_strides,input_data_ranges,attributes\n"
    )
    cat = ["a", "aclnnCat", "(((1,3),(2,3)),(3,3))", "(('fp16',),'fp16')", "", "(((0,1),(0,2)),None)", "{'dim':0}"]
    mul = ["b", "aclnnMul", "((2,3),)", "('fp32',)", "((0,1),(),())"]
    cat, mul = read("a.csv", table(header, cat, mul))
    assert list(cat.args["tensors"]) == [Tensor("float16", (1, 3)), Tensor("float16", (2, 3))]
    assert [recipe["uniform"] for recipe in cat.data.values()] == [[0, 1], [0, 2]]
    assert (mul.args["self"].strides, mul.args["self"].storage, mul.args["other"].strides) == ((0, 1), 6, None)


def test_kernel_rows_become_calls(read):
    rows = [
        ["a", "abs", "((2,),)", "('float32',)"],
        ["b", "add", "((2,3),(3,))", "('int32',)", "((2,3),)", "('int32',)", "{}"],
        ["c", "reduce_sum", "((2,3),(1,))", "('fp16','int32')", "((2,),)", "('fp16',)", "{'axes':[1],'keep_dims':0}"],
        ["d", "mse_loss", "((4,),(4,))", "('fp32',)", "((1,),)", "('fp32',)", "{'reduction':'sum'}"],
    ]
    plain, add, total, loss = read("a.csv", table(KERNELS, *rows))
    assert (plain.id, plain.args["out"]) == ("aclnnAbs/a", Tensor("float32", (2,)))
    assert (add.args["other"], add.args["alpha"].value) == (Tensor("int32", (3,)), 1)
    assert [total.args[name] for name in ("dims", "keepDims", "dtype")] == [(1,), False, "float16"]
    assert (loss.args["reduction"], loss.args["out"].shape) == (2, ())


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (["square_sum_all", "((2,),)", "('fp32',)"], "knows no aclnn API"),
        (["inplace_add", "((2,),(2,))", "('fp32',)"], "knows no aclnn API"),
        (["exp", "((2,),)", "('fp32',)", "", "", "{'base':2.0}"], "its attribute base is not -1"),
        (["abs", "((2,),)", "('fp32',)", "", "", "{'mode':1}"], "it has the attribute mode"),
        (["abs", "((2,),(2,))", "('fp32',)"], "it has more inputs"),
        (["abs", "((2,),)", "('fp32',)", "((3,),)"], "another shape than out"),
        (["sin", "((2,),)", "('uint16',)"], "the API refuses what this kernel is given"),
    ],
    ids=range(7),
)
def test_a_kernel_that_is_not_its_api_is_skipped(read, row, reason):
    (case,) = read("a.csv", table(KERNELS, ["a", *row]))
    assert reason in case.skip and case.skip_kind != UNREADABLE


def test_a_kernel_row_of_a_custom_operator(aclref):
    example = ROOT / "examples" / "custom_operator"
    aclref("spec import --edition mine --out editions", example / "op_host")
    shapes = ["((2,8),(2,8),(8,))", "('fp32',)", "((2,8),(2,1),(2,8))", "('fp32',)"]
    Path("a.csv").write_text(table(KERNELS, ["a", "fused_add_norm", *shapes, "{'epsilon':0.5}"]))
    words = ["golden", "--cases", "a.csv", "--spec-dir", "editions", "--plugin", example / "fused_add_norm.py"]
    subprocess.run(
        [sys.executable, "-m", "conformance", *words, "--out", "b"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        check=True,
    )
    (case,) = json.loads(Path("b/manifest.json").read_text())["cases"]
    assert (case["id"], case["args"]["epsilon"]) == ("aclnnFusedAddNorm/a", 0.5)


def test_the_tables_name_what_exists():
    for kernel in ttk_kernel._listed().values():
        if kernel.api:
            names = {spelling(parameter.name) for parameter in lookup(kernel.api).inputs}
            assert set(map(spelling, [*kernel.renamed.values(), *kernel.defaults])) <= names, kernel
    assert all(lookup(api) for api, _ in SCRIPTS)


def tensor(shape, dtype="fp16", values=(1, 2), **more):
    return {"type": "tensor", "dtype": dtype, "shape": shape, "range_values": values, **more}


def attr(value, dtype="int", name=""):
    return {"name": name, "type": "attr", "dtype": dtype, "range_values": value}


def atk(api, *inputs, **more):
    return {"aclnn_name": api, "inputs": inputs, **more}


def test_atk_outputs_are_inferred_and_every_case_is_accounted_for(aclref):
    cases = [atk("BatchNormStats", tensor(shape), attr("1e-6", "float")) for shape in ([4, 3], [10**6, 10**6])]
    Path("a.json").write_text(json.dumps([*cases, atk("CtcLoss")]))
    aclref(f"{SIM} --cases a.json --out out")
    header, records = read_results("out")
    assert [item["outcome"] for item in records] == ["pass", "skip", "skip"]
    assert header["untested"]["aclnnBatchNormStats"]["input dtypes"] == ["float32"]
    assert "input ranks 3, 4" in Path("out/report.md").read_text()


def test_atk_lists_strings_and_formats(read):
    members = [tensor([n, 3], values=[0, n], type="tensors") for n in (1, 2)]
    cat, gelu, relu, mul, own = read(
        "a.json",
        [
            atk("Cat", members, attr(0)),
            atk("GeluBackwardV2", tensor([2]), tensor([2]), attr(["tanh"], "string")),
            atk("Relu", tensor([1, 2, 2, 2]), attr("NCHW", "non_param", "format")),
            atk("Mul", tensor([2, 2, 2]), tensor([2, 2, 2]), attr("ND_NCL", "non_param", "format")),
            atk("Abs", tensor([2, 2, 2], format=["NCL"])),
        ],
    )
    assert list(cat.args["tensors"]) == [Tensor("float16", (1, 3)), Tensor("float16", (2, 3))]
    assert [recipe["uniform"] for recipe in cat.data.values()] == [[0, 1], [0, 2]]
    assert gelu.args["approximate"] == "tanh"
    formats = [[item.format for item in case.tensors.values()] for case in (relu, mul, own)]
    assert formats == [["NCHW", "NCHW"], ["ND", "NCL", "ND"], ["NCL", "NCL"]]


def test_atk_inputs_that_are_not_the_signature(read_all):
    shape, eps = [attr(2)], attr(0.5, "float")
    (matmul, named, unnamed, short), (note,) = read_all(
        "a.json",
        [
            atk("Matmul", tensor([2, 3]), tensor([3, 4]), tensor([], "fp32", name="OUT"), attr(1)),
            atk("LayerNorm", tensor([3, 2]), shape, eps, attr(True, "bool", "affine")),
            atk("LayerNorm", tensor([3, 2]), shape, eps, attr(True, "bool")),
            atk("LayerNorm", tensor([3, 2]), eps),
        ],
    )
    assert (matmul.args["out"], matmul.args["cubeMathType"]) == (Tensor("float32", (2, 4)), 1)
    assert [named.args[name] for name in ("normalizedShape", "weightOptional", "eps")] == [(2,), None, 0.5]
    assert "'affine'" in note and "no place for the bool" in unnamed.skip and "normalizedShape" in short.skip


def test_atk_cases_are_read_as_the_vendors_scripts_mean_them(read):
    std = atk("Std", tensor([2, 3]), [attr(1), attr(0), attr(1)], attr(0), attr(False, "bool"))
    plain, scripted = read("a.json", [std, std | {"api_type": "function_aclnnStd"}])
    assert (plain.args["dim"], scripted.args["dim"]) == ((1, 0, 1), (0, 1))


def test_atk_cases_that_describe_interpolate(read):
    placeholders = [[attr(9)] * 2, [attr(9)] * 4, attr(7, "float"), attr(7, "float")]
    sized, scaled = read(
        "a.json",
        [
            atk("UpsampleNearest2dBackward", tensor([1, 2, 3, 4]), *placeholders, keyword, name=FUNCTION)
            for keyword in ([attr(6, name="size"), attr(5, name="size")], attr(2.5, "float", "scale_factor"))
        ],
    )
    for case, size, scale in (sized, (6, 5), 0), (scaled, (7, 10), 2.5):
        grad, *attributes, out = case.args.values()
        assert (grad.shape, out.shape) == ((1, 2, *size), (1, 2, 3, 4))
        assert attributes == [size, (1, 2, 3, 4), scale, scale]


def test_ranges_that_mean_nothing_say_so(aclref):
    indices = tensor([4], "int64", [5, 9])
    cases = [atk("Abs", tensor([2], "int8", values)) for values in (["nan"], [300, 400], [100, 400])]
    Path("a.json").write_text(json.dumps([*cases, atk("IndexSelect", tensor([3]), attr(0), indices)]))
    aclref("run --cases a.json --out out", faults={})
    records = read_results("out")[1]
    assert [record.get("kind") for record in records] == [MEANINGLESS, MEANINGLESS, None, MEANINGLESS]
    assert "no value in the range [300, 400]" in records[1]["reason"] and "outside [" in records[3]["reason"]


def own(*tensors):
    return "format: 1\ncases:\n" + "".join(f"- {{api: rsqrt, args: {{self: {item}}}}}\n" for item in tensors)


def test_our_own_format(read):
    (case,) = read("a.yaml", own("{dtype: INT64, shape: [2], data: [9007199254740993, 4]}"))
    assert case.args["out"] == Tensor("float32", (2,))
    assert generate(case, None, 0)["self"].tolist() == [2**53 + 1, 4]


@pytest.mark.parametrize(
    ("dtype", "data", "words"),
    [
        ("fp32", "[1, 2, 3]", "values: expected 1 or 2"),
        *(("int8", f"[1, {value}]", f"{value} is not a value of int8") for value in (300, 1.5, "nan")),
        ("fp16", "[70000]", "70000 is not a value of float16"),
        ("fp32", "{file: absent.bin}", "absent.bin: no such file"),
    ],
)
def test_data_that_a_tensor_cannot_hold(read, dtype, data, words):
    bad, good = read("a.yaml", own(f"{{dtype: {dtype}, shape: [2], data: {data}}}", "{dtype: fp32, shape: [2]}"))
    assert bad.skip_kind == UNREADABLE and "a.yaml: case 1: self: data: " in bad.skip and words in bad.skip
    assert not good.skip


def test_a_directory_of_cases_with_data_files(aclref):
    Path("cases/tensors").mkdir(parents=True)
    assert "holds no .json" in aclref("golden --cases cases --out b", status=2)
    for name, values in ("a", [4, 16]), ("b", [1, 2, 3]):
        Path(f"cases/{name}.yaml").write_text(own(f"{{dtype: fp32, shape: [2], data: {{file: tensors/{name}.bin}}}}"))
        np.array(values, np.float32).tofile(f"cases/tensors/{name}.bin")
    assert "b.bin: too long" in aclref("run --cases cases --out out", status=2, faults={})
    assert [record["outcome"] for record in read_results("out")[1]] == ["pass", "error"]
    aclref("golden --cases cases/a.yaml --out b")
    assert np.fromfile(next(Path("b").glob("*/output_out.bin")), np.float32).tolist() == [0.5, 0.25]


def test_the_vendors_files_on_the_simulator(aclref, vendor):
    paths = sorted((vendor / "vendor-cases").glob("*/*.*"))
    baseline = [path for path in paths if path.stem[9:] in ("Rsqrt", "Norm", "MseLossOut", "BatchNormStats")]
    aclref(f"{SIM} --max-elements 50000 --out out", *(word for path in baseline for word in ("--cases", path)))
    records = read_results("out")[1]
    assert len(records) == 625 and sum(item["outcome"] == "pass" for item in records) > 200


def cases_in(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return len(json.load(file)) if path.suffix == ".json" else sum(map(any, csv.reader(file))) - 1


def test_every_case_of_the_vendors_is_accounted_for(vendor, tmp_path):
    paths = sorted((vendor / "vendor-cases").glob("*/*.*"))[::2]
    if os.environ.get("ACLREF_ALL_CASE_FILES"):
        with tarfile.open(vendor / "vendor-cases" / "all.tar.xz") as archive:
            for position, member in enumerate(item for item in archive if item.name.endswith((".json", ".csv"))):
                (tmp_path / str(position)).mkdir()
                (tmp_path / str(position) / Path(member.name).name).write_bytes(archive.extractfile(member).read())
        paths = sorted(tmp_path.glob("*/*"))
        assert len(paths) == 924
    binds, unreadable = Counter(), []
    for path in paths:
        cases = read_case_files([path], "atlas-a2", None, 0).cases
        assert len({case.id for case in cases}) == len(cases) == cases_in(path), path
        assert all(bool(case.args) != bool(case.skip) for case in cases), path
        binds.update(not case.skip for case in cases if path.suffix == ".json" and case.api in operators())
        unreadable += [case.skip for case in cases if case.skip_kind == UNREADABLE]
    assert binds[True] >= 0.9 * binds.total() > 0
    assert all("more cells than columns" in reason for reason in unreadable), unreadable
