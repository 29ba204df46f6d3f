import warnings
from dataclasses import replace

import numpy as np
import pytest

import refops
import specs
from conformance.judge.assertion import assert_conforms
from refops.calls.spec_only import check_by_spec
from tests.helpers import BF16

pytestmark = pytest.mark.filterwarnings("error::refops.NotCheckedWarning")


def tensor(dtype, *shape, **more):
    return {"dtype": dtype, "shape": list(shape), **more}


def refusal(api, args, product):
    with pytest.raises(refops.AclnnError) as caught:
        refops.check(api, args, product)
    return caught.value


def test_a_dtype_that_an_erratum_takes_away_is_refused_with_the_evidence():
    x = np.ones(3, BF16)
    assert refops.check("aclnnSigmoid", {"self": x}, "a2") is None
    error = refusal("aclnnSigmoid", {"self": x}, "310p")
    assert error.status == 161002 and error.erratum.evidence in str(error)
    with pytest.raises(refops.AclnnError, match="erratum"):
        refops.evaluate("aclnnSigmoid", {"self": x}, product="310p")
    with pytest.raises(refops.AclnnError, match="erratum"):
        assert_conforms("aclnnSigmoid", {"self": x}, {"out": x}, "310p")


def test_an_erratum_with_an_exception():
    args = {"self": tensor("bfloat16", 3), "reduction": 1}
    refops.check("aclnnL1Loss", args | {"target": tensor("float32", 3)}, "310p")
    assert refusal("aclnnL1Loss", args | {"target": tensor("bfloat16", 3)}, "310p").erratum


def test_the_status_is_the_one_that_the_code_gives():
    args = {"self": tensor("float32", 3, 4), "correction": 1, "keepdim": False, "out": tensor("float32", 7)}
    assert refusal("aclnnStd", args | {"dim": None}, "a2").status == 561103
    assert refusal("aclnnStd", args | {"dim": [0]}, "a2").status == 161002


def one_hot(dtype="int32", **changes):
    args = {name: tensor(dtype, 1) for name in ("self", "onValue", "offValue")}
    return args | {"numClasses": 3, "axis": -1, "out": tensor(dtype, 1, 3)} | changes


@pytest.fixture
def without_references(monkeypatch):
    monkeypatch.setattr("refops.functions.operators", dict)


def test_the_spec_alone_refuses_what_it_can(without_references):
    assert refusal("aclnnOneHot", one_hot("float64"), "a2").rule == "dtype"
    assert refusal("aclnnOneHot", one_hot("float64"), None).rule == "dtype"
    assert refusal("aclnnOneHot", one_hot(out=None), "a2").status == 161001
    assert refusal("aclnnOneHot", one_hot("uint8"), "310p").erratum


def test_the_spec_alone_says_what_it_left(without_references):
    args = one_hot()
    del args["out"]
    with pytest.warns(refops.NotCheckedWarning, match="rules between arguments") as caught:
        assert refops.check("aclnnOneHot", args, "a2") is None
    assert "out, which was left out" in caught[0].message.unchecked


def test_what_a_spec_leaves_open_is_not_refused():
    spec = specs.lookup("aclnnAbs")
    silent = [replace(parameter, dtypes={}, ranks={}, formats={}) for parameter in spec.parameters]
    args = {"self": tensor("uint16", *[1] * 9, format="FRACTAL_NZ")}
    unchecked = "; ".join(check_by_spec(replace(spec, parameters=tuple(silent)), "atlas-a2", args))
    assert "rank and format of self" in unchecked and "dtype of self" in unchecked


def plausible(parameter, product):
    dtype = next(iter(parameter.dtypes.get(product, ())), "float16")
    one = tensor(dtype, *[2] * parameter.ranks.get(product, [2])[0])
    scalar = {"value": 1, "dtype": dtype}
    by_type = {"aclTensor*": one, "aclTensorList*": [one], "aclScalar*": scalar, "aclScalarList*": [scalar]}
    return (by_type | {"char*": "none", "aclDataType": dtype}).get(parameter.ctype, 1)


def test_every_api_can_be_checked(without_references):
    accepted = 0
    for api in specs.apis():
        args = {parameter.name: plausible(parameter, "atlas-a2") for parameter in specs.lookup(api, "a2").parameters}
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                refops.check(api, args, "a2")
            except refops.AclnnError:
                continue
        assert caught, api
        accepted += 1
    assert accepted > len(specs.apis()) / 2
