import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

import specs
from specs.catalog import in_release
from specs.documents import parse_yaml
from specs.products import PRODUCTS
from tests.helpers import FROZEN


def test_the_baseline_says_what_its_pages_do():
    norm = specs.lookup("aclnnNorm")
    signature = [(parameter.name, parameter.ctype) for parameter in norm.parameters]
    assert signature[:2] == [("self", "aclTensor*"), ("pScalar", "aclScalar*")]
    assert [norm.support(product) for product in PRODUCTS] == ["yes", "yes", "no", "yes", "unlisted", "unlisted"]
    assert norm.dtypes("self", "310p") == ("float32", "float16")
    assert "bfloat16" not in specs.lookup("aclnnBatchNormStats").dtypes("input", "a2")
    with pytest.raises(specs.UnknownFactError, match="selfRef"):
        specs.lookup("aclnnInplaceRsqrt", "950").dtypes("selfRef", "950")


def test_which_edition_answers():
    editions = [specs.lookup("norm", product).edition for product in (None, "a2", "310b", "a3")]
    assert editions == ["baseline", "baseline", "baseline", "2026-08"]
    assert specs.lookup("aclnnAdd").edition == "2026-08"
    assert (len(specs.apis("2026-08")), len(specs.apis("baseline"))) == (885, 6)


def test_supports_answers_by_exit_status(aclref):
    assert "edition baseline" in aclref("spec supports aclnnNorm --product a2 --dtype bf16")
    aclref("spec supports aclnnNorm --product 310p --dtype bf16", status=1)
    assert "page Rsqrt" in aclref("spec supports aclnnInplaceRsqrt --product 950 --dtype fp16", status=4)
    assert "did you mean aclnnNorm" in aclref("spec show aclnnNrom", status=2)
    message = aclref("spec supports aclnnNorm --product 910b", status=2)
    assert "atlas-a2" in message and "atlas-training" in message


def test_queries(aclref):
    assert json.loads(aclref("spec show aclnnAdd --json"))["reference"] is True
    assert "reference: none yet" in aclref("spec show aclnnCtcLossBackward")
    listed = json.loads(aclref("spec list --edition baseline --product a2 --dtype bf16 --json"))
    assert [found["api"] for found in listed] == ["aclnnInplaceRsqrt", "aclnnMseLossOut", "aclnnNorm", "aclnnRsqrt"]
    row = next(csv.DictReader(aclref("spec matrix --name aclnnVarMean --dtype bf16 --format csv").splitlines()))
    assert (row["atlas-a2"], row["ascend-950"]) == ("no", "yes")
    assert "| aclnnNorm |" in aclref("spec matrix --edition baseline --format markdown")
    assert "aclnnVarMean: self dtypes on atlas-a2, atlas-a3: gains bfloat16" in aclref("spec diff baseline 2026-08")
    assert "aclnnNorm: self dtypes: loses bfloat16" in aclref("spec diff a2 310p --name aclnnNorm")


def test_the_reading_of_910b_is_announced(aclref):
    assert "as the first-generation SoC" in aclref("spec supports Norm --dtype bf16 --product Ascend910B", status=1)
    assert "family, atlas-a2" in aclref("spec supports Norm --dtype bf16 --product ascend910b")
    assert "family, atlas-a2" in aclref("spec diff ascend910b 310p --name aclnnNorm")


def test_a_chinese_word_finds_a_family_or_a_description(aclref):
    def found(word):
        return set(aclref(f"spec list --name {word}").split())

    assert {"aclnnLayerNorm", "aclnnRmsNormGrad", "aclnnInstanceNorm"} <= found("归一化")
    assert not {"aclnnInplaceNormal", "aclnnAdd"} & found("归一化")
    assert "aclnnRsqrt" in found("平方根") and "aclnnExp" not in found("平方根")
    assert not found("没有这个词")


def test_repeated_names_add_up(aclref):
    listed = aclref("spec list --edition baseline --name varmean --name *sqrt")
    assert listed.split()[::2] == ["aclnnInplaceRsqrt", "aclnnRsqrt", "aclnnVarMean"]
    rows = json.loads(aclref("spec matrix --edition baseline --name varmean --name mse --json"))
    assert {row["api"] for row in rows} == {"aclnnVarMean", "aclnnMseLossOut"}


def test_what_the_code_accepts_beyond_the_page_is_only_a_note(aclref):
    assert "whether a kernel exists is unknown" in aclref("spec supports Permute --product 310p", status=1)
    assert "note" not in aclref("spec supports Permute --product 310p --dtype string", status=1)


def test_a_release_that_lacks_an_api_is_a_no(aclref):
    api = next(api for api in specs.apis("9.1.0") if in_release(api, "8.5.0") == "no")
    Path("list.txt").write_text(api)
    assert f"CANN 8.5.0 has no page for {api}" in aclref(f"spec supports {api} --product a2 --edition 8.5.0", status=1)
    assert "its first release is 9." in aclref("spec audit list.txt --product a2 --edition 8.5.0", status=1)
    assert "first CANN release: 8.5.0 or earlier" in aclref("spec show aclnnAdd")


LIMITED_SPEC = """
format: 1
api: aclnnLimited
source: a page
url: https://example.org/page
support: yes
excepted_models: {atlas-a2: Atlas 800I A2}
limits: [x, constraints]
combinations: [{x: float16, out: float32}, {x: int8, out: int32}]
parameters:
- {name: x, ctype: aclTensor*, role: input, dtypes: [float16, int8]}
- {name: mode, ctype: char*, role: input, values: [floor, trunc]}
- {name: out, ctype: aclTensor*, role: output, dtypes: [float32, int32]}
"""


def test_show_and_supports_say_what_else_the_page_holds(aclref):
    Path("mine").mkdir()
    Path("mine/aclnnLimited.yaml").write_text(LIMITED_SPEC)
    limits = "limits that this spec does not hold, for x and in its constraints section; read https://example.org/page"
    shown = aclref("spec show Limited --spec-dir mine")
    assert limits in shown and "values: 'floor', 'trunc'" in shown and "    int8     int32" in shown
    answer = aclref("spec supports Limited --product a2 --dtype int8 --spec-dir mine")
    assert limits in answer and "excepts Atlas 800I A2" in answer and "some combinations" in answer
    assert "note" not in aclref("spec supports Limited --product a2 --dtype bool --spec-dir mine", status=1)
    described = json.loads(aclref("spec show Limited --product a3 --json --spec-dir mine"))
    assert described["combinations"]["atlas-a3"][1] == {"x": "int8", "out": "int32"}
    assert (described["limits"], described["excepted_models"]) == (["x", "constraints"], {})


def test_show_says_what_an_api_with_a_reference_does(aclref):
    assert "\nrule: " in aclref("spec show aclnnStd")
    assert "standard deviation" in json.loads(aclref("spec show aclnnStd --json"))["description"]["english"]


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
