"""What every operator must have, and how operators are found."""

import re
import subprocess
import sys

import numpy as np
import pytest

import refops
import specs
from conformance import assert_conforms
from conformance.cases.case import Case
from conformance.cases.sweeps import suite_entries
from conformance.cli import references
from conformance.run.in_process import NumpyWorker
from conformance.run.trial import Settings
from refops.calls.arguments import read_args
from refops.calls.review import review
from refops.dtypes.rounding import all_patterns
from refops.operators.registry import operators
from refops.plans.rows import RowPlan
from specs.errors import InputError
from tests.helpers import ROOT

SHIPPED = {api: found for api, found in operators().items() if type(found).__module__.startswith("refops.ops.")}


def test_the_source_says_what_the_classes_do():
    assert references.referenced_apis() == set(SHIPPED) <= set(specs.apis())
    for api, operator in SHIPPED.items():
        description = references.description(api)
        assert description == references.imported_description(api)
        assert description.english.endswith(".") and description.rules, api
        assert re.search("[\u4e00-\u9fff].*。$", description.chinese), api
        assert operator.in_torch, api
    assert "nan-order" in references.description("aclnnNorm").open_points
    assert references.description("aclnnNothing") is None


def test_rules_are_inherited_from_another_file(tmp_path, monkeypatch):
    folder = tmp_path / "refops" / "ops"
    folder.mkdir(parents=True)
    (folder / "base.py").write_text('class Base:\n    rules: tuple = ("It holds.",)\n')
    (folder / "toy.py").write_text(
        'from refops.ops.base import Base\n@implements("aclnnToy")\nclass Toy(Base):\n    """A toy."""\n'
    )
    monkeypatch.setattr(references, "_ROOT", tmp_path)
    monkeypatch.setattr(references, "_shipped", references._shipped.__wrapped__)
    assert references.description("aclnnToy") == ("A toy.", "", ["It holds."], {})


def test_descriptions_need_no_numpy():
    code = "import sys, conformance.cli.references as r; assert r.description('aclnnAdd'); assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)


def test_a_users_class_takes_the_same_route(monkeypatch):
    monkeypatch.setitem(operators(), "aclnnNeg", None)

    @refops.implements("aclnnNeg")
    class Double(refops.Operator):
        open_points = {"one-element": "It is doubled."}

        def plan(self, call, x):
            call.require(x.rank == 1, x, "must be a vector")
            call.mark_unspecified("one-element", x.size == 1)
            call.mark_unspecified("listed-nowhere")
            return RowPlan(lambda x: x * 2, [x], (), x.dtype, [(x.shape, x.dtype)])

    def points(size):
        spec = specs.lookup("aclnnNeg")
        return review(spec, None, read_args(spec, {"self": np.ones(size)}, None, outputs=False)).points

    assert refops.evaluate("aclnnNeg", {"self": np.array([1.5, 2])})["out"].tolist() == [3, 4]
    assert (points(1), points(2)) == (["one-element"], [])
    with pytest.raises(refops.AclnnError, match="self must be a vector"):
        refops.evaluate("aclnnNeg", {"self": np.ones((2, 2))})


def test_a_class_without_a_plan_is_refused():
    with pytest.raises(InputError, match="Idle must derive from Operator and have a method called plan"):
        refops.implements("aclnnNeg")(type("Idle", (refops.Operator,), {}))


@pytest.mark.parametrize(
    ("define", "words"),
    [(refops.define_elementwise, "works along rows"), (refops.define_reduction, "needs an API of one tensor")],
)
def test_a_formula_that_does_not_fit_its_route_gets_a_message(define, words, monkeypatch):
    monkeypatch.setitem(operators(), "aclnnRmsNorm", None)
    define("aclnnRmsNorm", lambda x, gamma, eps: (x * (rstd := (x.square().mean() + eps).rsqrt()) * gamma, rstd))
    with pytest.raises(InputError, match=f"{words}.*refops.Operator"):
        refops.evaluate("aclnnRmsNorm", {"x": np.ones((2, 3)), "gamma": np.ones(3), "epsilon": 0.5})
    with pytest.raises(InputError, match=words):
        next(suite_entries(specs.lookup("aclnnRmsNorm"), "atlas-a2", "smoke")).build()


def test_a_users_formula_may_overflow_between_its_steps(monkeypatch):
    """It may be a chain of kernels, each of which stores a float16."""
    monkeypatch.setitem(operators(), "aclnnNeg", None)
    refops.define_elementwise("aclnnNeg", lambda x: x.square() / 1000)
    inputs = {"self": np.array([300], np.float16)}
    for accepted in (90, np.inf):
        assert_conforms("aclnnNeg", inputs, {"out": np.array([accepted], np.float16)})
    with pytest.raises(AssertionError):
        assert_conforms("aclnnNeg", inputs, {"out": np.array([7], np.float16)})


def test_a_feature_that_is_not_modelled_is_named(monkeypatch):
    monkeypatch.setitem(operators(), "aclnnNeg", None)

    @refops.implements("aclnnNeg")
    class Partial(refops.Operator):
        def plan(self, call, x):
            call.not_modelled("matrices", when=x.rank == 2)
            return RowPlan(lambda x: -x, [x], (), x.dtype, [(x.shape, x.dtype)])

    matrix = np.ones((2, 2), np.float32)
    with pytest.raises(InputError, match="aclnnNeg does not model matrices"):
        refops.evaluate("aclnnNeg", {"self": matrix})
    with pytest.warns(refops.NotCheckedWarning):
        refops.check("aclnnNeg", {"self": matrix, "out": matrix}, "atlas-a2")
    args = read_args(specs.lookup("aclnnNeg"), {"self": matrix, "out": matrix}, "atlas-a2")
    finding = NumpyWorker(Settings(), {}).run(Case("aclnnNeg/matrix", "aclnnNeg", args))
    assert (finding.outcome, finding.kind) == ("skip", "not modelled")
    assert "matrices" in finding.reason


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize(
    ("api", "attributes"),
    [
        ("Floor", {}),
        ("Ceil", {}),
        ("Sign", {}),
        ("NanToNum", {"nan": np.inf, "posinf": 3e38, "neginf": -0.3}),
        ("Hardtanh", {"clipValueMin": -0.3, "clipValueMax": 2}),
        ("Clamp", {"clipValueMin": 2, "clipValueMax": -0.3}),
        ("ClampMin", {"clipValueMin": 1e5}),
        ("ClampMax", {"clipValueMax": np.nan}),
    ],
)
def test_numpys_function_gives_what_the_formula_does(api, attributes, dtype, monkeypatch):
    with np.errstate(invalid="ignore"):
        inputs = {"self": all_patterns("float16").astype(dtype), **attributes}
    (direct,) = refops.evaluate(api, inputs).values()
    monkeypatch.setattr("refops.plans.rows.NUMPY_FLOATS", ())
    (by_formula,) = refops.evaluate(api, inputs).values()
    assert direct.tobytes() == by_formula.tobytes()
