"""Every lookup follows the errata, and says so."""

import csv
import json

import specs


def test_python():
    spec = specs.lookup("aclnnSigmoid")
    assert "bfloat16" in spec.parameter("self").dtypes["atlas-inference"]
    assert "bfloat16" not in spec.dtypes("self", "310p")
    assert "bfloat16" in spec.dtypes("self", "a2")


def test_supports(aclref):
    printed = aclref("spec supports Abs --product a2 --dtype complex32", status=1)
    assert "erratum: the page lists complex32" in printed and "aclnn_abs.cpp:94" in printed
    answer = json.loads(aclref("spec supports Abs --product a2 --dtype complex32 --json", status=1))
    assert (answer["erratum"]["kind"], answer["erratum"]["dtypes"]) == ("refused dtypes", ["complex32"])
    assert "erratum" not in aclref("spec supports Abs --product a2 --dtype complex128", status=1)


def test_show(aclref):
    assert "returns 161002 for a null input" in aclref("spec show BatchNormElemt")
    assert "erratum" not in aclref("spec show Abs --product 950")
    shown = json.loads(aclref("spec show Abs --product a2 --json"))
    assert "complex32" not in shown["parameters"][0]["dtypes"]["atlas-a2"]
    assert [erratum["parameters"] for erratum in shown["errata"]] == [["self"]]


def test_list(aclref):
    printed = aclref("spec list --product 310p --dtype bf16 --name aclnnSigmoid")
    assert printed.strip() == "Left out by errata, as the vendor's code refuses bfloat16: aclnnSigmoid"


def test_matrix(aclref):
    row = next(csv.DictReader(aclref("spec matrix --name aclnnSigmoid --dtype bf16 --format csv").splitlines()))
    assert (row["atlas-inference"], row["atlas-a2"]) == ("no", "yes")
    assert row["errata"] == "bfloat16 is refused on atlas-training atlas-inference"


def test_diff(aclref):
    assert "aclnnAbs: self dtypes: gains complex32 (erratum)" in aclref("spec diff a2 950 --name aclnnAbs")
    printed = aclref("spec diff baseline 2026-08 --name VarMean")
    assert "self dtypes on atlas-a2, atlas-a3: gains bfloat16 on the page only (erratum)" in printed
