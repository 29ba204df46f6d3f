import json
from pathlib import Path

import numpy as np
import pytest

from conformance.cases.data import generate
from conformance.cases.files import read_case_files
from refops.arguments import Scalar, Tensor
from specs import InputError
from tests.helpers import SIM, read_results

HEADER = "testcase_name,api_name,tensor_view_shapes,tensor_dtypes,attributes,input_data_ranges,is_enabled,soc_series\n"
ROW = """n,aclnnNorm,"((9,8),(9,))","('fp16',)","{'pScalar':float('inf'),'dim':[-1],'keepdim':False}","((-0,3,nan),)",,\n"""


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode())
        return read_case_files([tmp_path / name], "atlas-a2", None, 0)

    return read


def test_a_ttk_row(read):
    (case,) = read("a.csv", HEADER + ROW)
    assert case.args == {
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
        "Our cases\n\n" + HEADER.upper() + ",,,\n" + ROW,
        HEADER.replace(",", ";")
        + ROW.replace('",', '";').replace("n,aclnnNorm,", "n;aclnnNorm;").replace(";,", ";TRUE;"),
    ],
)
def test_csv_as_it_is_really_saved(read, saved):
    assert repr(read("b.csv", saved)) == repr(read("a.csv", HEADER + ROW))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (",,\n", ",false,\n", "is_enabled"),
        (",,\n", ",,\"('Ascend950',)\"\n", "soc_series"),
        (",,\n", ",,\"('-Ascend910B',)\"\n", "soc_series"),
        ("aclnnNorm", "aclnnMatmul", "no reference yet"),
    ],
)
def test_rows_that_do_not_run_say_why(read, old, new, reason):
    assert reason in read("a.csv", HEADER + ROW.replace(old, new))[0].skip


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("float('inf')", "__import__('os').getpid()", "column attributes: not a literal"),
        ("(9,8)", "(9,8" + ",[" * 500, "column tensor_view_shapes"),
        ("fp16", "fp17", "unknown dtype"),
        ("(9,))", "(9,),(1,))", "column tensor_view_shapes: 3 entries"),
        (",'keepdim':False", "", "column attributes: aclnnNorm needs keepdim"),
        ("aclnnNorm", "aclnnNorm.", "not the name of an API"),
    ],
    ids=range(6),
)
def test_a_malformed_row_is_named(read, old, new, words):
    with pytest.raises(InputError, match=f"a.csv: row 2: .*{words}"):
        read("a.csv", HEADER + ROW.replace(old, new))


def atk(shape):
    inputs = [{"type": "tensor", "dtype": "fp16", "shape": shape, "range_values": [1, 2]}]
    inputs.append({"type": "attr", "dtype": "float", "range_values": "1e-6"})
    return {"aclnn_name": "BatchNormStats", "inputs": inputs}


def test_atk_outputs_are_inferred_and_every_case_is_accounted_for(aclref):
    Path("a.json").write_text(json.dumps([atk([4, 3]), atk([10**6, 10**6]), {"aclnn_name": "Matmul", "inputs": []}]))
    aclref(f"{SIM} --cases a.json --out out")
    header, records = read_results("out")
    assert [each["outcome"] for each in records] == ["pass", "skip", "skip"]
    assert header["untested"]["aclnnBatchNormStats"]["input dtypes"] == ["float32"]
    assert "input ranks 3, 4" in Path("out/report.md").read_text()


def test_our_own_format(read):
    (case,) = read(
        "a.yaml",
        "format: 1\ncases:\n- {api: rsqrt, args: {self: {dtype: INT64, shape: [2], data: [9007199254740993, 4]}}}",
    )
    assert case.args["out"] == Tensor("float32", (2,))
    assert generate(case, None, 0)["self"].tolist() == [2**53 + 1, 4]
    with pytest.raises(InputError, match="a.yaml: case 1: self: data: values: expected 1 or 2"):
        read("a.yaml", "format: 1\ncases:\n- {api: rsqrt, args: {self: {dtype: fp32, shape: [2], data: [1, 2, 3]}}}")


def test_the_vendors_files(aclref, vendor):
    paths = sorted((vendor / "vendor-cases").glob("*/*.*"))
    baseline = [path for path in paths if path.stem[9:] in ("Rsqrt", "Norm", "MseLossOut", "BatchNormStats")]
    assert len(paths) == 24 and len(read_case_files(paths, "atlas-a2", None, 0)) > 3000
    aclref(f"{SIM} --max-elements 50000 --out out", *(word for path in baseline for word in ("--cases", path)))
    records = read_results("out")[1]
    assert len(records) == 625 and sum(each["outcome"] == "pass" for each in records) > 200
