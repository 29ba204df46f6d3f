import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

import specs
from specs.documents import parse_yaml
from specs.dtypes import dtype_name
from specs.products import PRODUCTS, product_name
from tests.helpers import FROZEN


def test_the_baseline_says_what_its_pages_do():
    norm = specs.lookup("aclnnNorm")
    assert [(each.name, each.ctype) for each in norm.parameters][:2] == [
        ("self", "aclTensor*"),
        ("pScalar", "aclScalar*"),
    ]
    assert [norm.support(each) for each in PRODUCTS] == ["yes", "yes", "no", "yes", "unlisted", "unlisted"]
    assert norm.dtypes("self", "310p") == ("float32", "float16")
    assert "bfloat16" not in specs.lookup("aclnnBatchNormStats").dtypes("input", "a2")
    with pytest.raises(specs.UnknownFactError, match="selfRef"):
        specs.lookup("aclnnInplaceRsqrt", "950").dtypes("selfRef", "950")


def test_which_edition_answers():
    assert [specs.lookup("norm", each).edition for each in (None, "a2", "310b", "a3")] == ["baseline"] * 3 + ["2026-08"]
    assert specs.lookup("aclnnAdd").edition == "2026-08"
    assert (len(specs.apis()), len(specs.apis("baseline"))) == (885, 6)


@pytest.mark.parametrize(
    ("typed", "product"),
    [
        ("A2", "atlas-a2"),
        ("ascend910b3", "atlas-a2"),
        ("Ascend910B", "atlas-training"),
        ("Ascend910_9391", "atlas-a3"),
        ("Ascend950PR_9599", "ascend-950"),
        ("Atlas 推理系列产品", "atlas-inference"),
        ("Atlas A2 训练系列产品/Atlas A2 推理系列产品", "atlas-a2"),
        ("Atlas 200I/500 A2 推理产品", "atlas-200i-500-a2"),
    ],
)
def test_product_names(typed, product):
    assert product_name(typed) == product


def test_dtype_names():
    assert [dtype_name(each) for each in ("FLOAT16", "BF16", "ACL_FLOAT", "fp16")] == [
        "float16",
        "bfloat16",
        "float32",
        "float16",
    ]


def test_supports_answers_by_exit_status(aclref):
    assert "edition baseline" in aclref("spec supports aclnnNorm --product a2 --dtype bf16")
    aclref("spec supports aclnnNorm --product 310p --dtype bf16", status=1)
    assert "page Rsqrt" in aclref("spec supports aclnnInplaceRsqrt --product 950 --dtype fp16", status=4)
    assert "did you mean aclnnNorm" in aclref("spec show aclnnNrom", status=2)
    message = aclref("spec supports aclnnNorm --product 910b", status=2)
    assert "atlas-a2" in message and "atlas-training" in message


def test_queries(aclref):
    assert json.loads(aclref("spec show aclnnAdd --json"))["reference"] is True
    assert "reference: none yet" in aclref("spec show aclnnMatmul")
    listed = json.loads(aclref("spec list --edition baseline --product a2 --dtype bf16 --json"))
    assert [each["api"] for each in listed] == ["aclnnInplaceRsqrt", "aclnnMseLossOut", "aclnnNorm", "aclnnRsqrt"]
    row = next(csv.DictReader(aclref("spec matrix --name aclnnVarMean --dtype bf16 --format csv").splitlines()))
    assert (row["atlas-a2"], row["ascend-950"]) == ("no", "yes")
    assert "| aclnnNorm |" in aclref("spec matrix --edition baseline --format markdown")
    assert "aclnnVarMean: self dtypes on atlas-a2, atlas-a3: gains bfloat16" in aclref("spec diff baseline 2026-08")
    assert "aclnnNorm: self dtypes: loses bfloat16" in aclref("spec diff a2 310p --name aclnnNorm")


def test_a_lookup_does_not_import_numpy():
    code = "import sys, conformance.cli as c; c.main(['spec', 'show', 'add'], standalone_mode=False); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[float32]", "[flaot32]", "parameters: x: dtypes: unknown dtype 'flaot32'; did you mean float32"),
        ("role: output", "rol: output", "parameters: out: unknown key 'rol'"),
        ("0-8", "8-0", "ranks: expected a rank"),
        ("format: 1", "format: 2", "upgrade aclref"),
        ("atlas-a2", "atlas-a9", "support: atlas-a9: unknown product"),
        ("name: scale", "name: x", "two parameters"),
        ("  default", "\tdefault", "not tabs"),
        ("api: aclnnScaledSquare", "api: aclnnOther", "belongs in a file named"),
    ],
)
def test_a_bad_spec_is_named_by_file_and_key(aclref, old, new, words):
    Path("mine").mkdir()
    Path("mine/aclnnScaledSquare.yaml").write_text(
        (FROZEN / "specs/aclnnScaledSquare.yaml").read_text().replace(old, new)
    )
    message = aclref("spec show aclnnScaledSquare --spec-dir mine", status=2)
    assert "aclnnScaledSquare.yaml" in message and words in message


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("[" * 100000, "nest"),
        ("a0: &a0 [1, 1]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40)), "more values"),
        ("a: 1\na: 2", "twice"),
        ("", "empty"),
    ],
    ids=["depth", "aliases", "duplicate", "empty"],
)
def test_yaml_limits(source, words):
    with pytest.raises(specs.InputError, match=words):
        parse_yaml(source)
