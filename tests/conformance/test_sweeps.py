"""The generated suites: over operators' own samples, when specs and operators grow, and at real sizes."""

import math
from dataclasses import replace

import numpy as np
import pytest

import refops
import specs
from conformance.cases.coverage import untested
from conformance.cases.data import generate
from conformance.cases.sweeps import suite_entries, with_smallest_sizes
from refops.calls.arguments import Tensor
from refops.calls.review import review
from refops.dtypes.rounding import widen
from refops.dtypes.table import limits
from refops.operators import Operator, Sample, Values
from refops.operators.families import Elementwise
from refops.operators.registry import operators
from refops.plans.plan import Plan
from specs.errors import InputError
from specs.model import Combinations

A2 = "atlas-a2"


class Shapes(Plan):
    """The generator needs no more of a plan than this."""

    def __init__(self, *outputs):
        self.outputs = outputs


class Cat(Operator):
    def plan(self, call, tensors, dim):
        call.require(len(tensors) > 0, "tensors", "is empty", "shape")
        (axis,) = call.axes(dim, tensors[0].rank)
        shape = list(tensors[0].shape)
        shape[axis] = sum(tensor.shape[axis] for tensor in tensors)
        return Shapes((tuple(shape), tensors[0].dtype))

    def samples(self, rows=3, n=37, rank=2):
        leading = (rows, *[2] * rank)[: rank - 1]
        yield Sample("last", tensors=[(*leading, n), (*leading, 5)], dim=-1)

    def invalid_samples(self):
        yield Sample("no-tensors", tensors=[], dim=0)
        yield Sample("dim-too-large", tensors=[(2, 3)], dim=2)


class IndexSelect(Operator):
    def plan(self, call, x, dim, index):
        call.require(x.shape[dim] > 0 or index.size == 0, x, "has nothing to select")
        return Shapes(((*x.shape[:-1], index.size), x.dtype))

    def samples(self, rows=3, n=37, picks=5):
        yield Sample("last", self=(rows, n), dim=-1, index=(picks,))

    def make_inputs(self, rng, x, dim, index):
        return {index.name: rng.integers(0, max(1, x.shape[dim]), index.shape)}


class Matmul(Operator):
    reduces = True
    attributes = {"cubeMathType": Values(0, 1)}
    model_sizes = [{"m": 16, "k": 4096, "n": 512}]
    size_values = {"batches": (1, 2, 9)}

    def plan(self, call, x, y, math_type):
        return Shapes(((*x.shape[:-1], y.shape[-1]), x.dtype))

    def samples(self, m=3, k=37, n=5, batches=2):
        yield Sample("plain", self=(m, k), mat2=(k, n))
        yield Sample("batched", self=(batches, m, k), mat2=(batches, k, n))
        yield Sample("seven-axes", self=(1, 1, 1, 1, 1, m, k), mat2=(k, n))


class GeluBackward(Elementwise):
    attributes = {"approximate": Values("none", "tanh", others=("Fast",))}

    def plan(self, call, grad, x, approximate):
        call.require(approximate in ("none", "tanh"), "approximate", "is unknown")
        return Shapes((call.broadcast(grad, x), x.dtype))


TOYS = {"aclnnCat": Cat, "aclnnIndexSelect": IndexSelect, "aclnnMatmul": Matmul, "aclnnGeluBackwardV2": GeluBackward}


@pytest.fixture(autouse=True)
def toys(monkeypatch):
    for api, toy in TOYS.items():
        monkeypatch.setitem(operators(), api, toy())


def cases_of(spec, product=A2, suite="standard"):
    spec = specs.lookup(spec, product) if isinstance(spec, str) else spec
    return {entry.id: entry.build() for entry in suite_entries(spec, product, suite)}


def ids_of(spec, product=A2, suite="standard"):
    return {entry.id for entry in suite_entries(spec, product, suite)}


def reviewed(case, product=A2):
    return review(specs.lookup(case.api, product), product, case.args)


def valid(cases, product=A2):
    return [case for case in cases.values() if not case.skip and reviewed(case, product).expectation == "valid"]


def data_of(case, product=A2):
    return generate(case, reviewed(case, product).plan, 0)


def with_parameters(spec, change):
    return replace(spec, parameters=tuple(map(change, spec.parameters)))


def with_dtypes(spec, edit):
    def change(parameter):
        if not parameter.is_tensor:
            return parameter
        return replace(parameter, dtypes={product: edit(listed) for product, listed in parameter.dtypes.items()})

    return with_parameters(spec, change)


def test_a_tensor_list_gets_every_dtype_rank_and_layout():
    cases = cases_of("aclnnCat", "ascend-950")
    good = valid(cases, "ascend-950")
    gaps = untested(good, "ascend-950", None)["aclnnCat"]
    assert gaps == {}
    for case in good:
        if case.elements < 200:
            assert list(data_of(case, "ascend-950")) == ["tensors[0]", "tensors[1]"]
    for name in ("scalar/no-tensors", "2x3/dim-too-large"):
        assert reviewed(cases[f"aclnnCat/invalid/float16/{name},normal"], "ascend-950").expectation == "invalid"


def test_an_operator_makes_its_own_indices():
    cases = [case for case in valid(cases_of("aclnnIndexSelect")) if case.elements < 5000]
    assert {case.args["index"].dtype for case in cases} == {"int32", "int64"}
    largest = 0
    for case in cases:
        index = data_of(case)["index"]
        assert index.dtype.name == case.args["index"].dtype
        assert ((index >= 0) & (index < case.args["self"].shape[-1])).all()
        largest = max(largest, index.max(initial=0))
    assert largest > 1000
    written = replace(cases[0], data=cases[0].data | {"index": {"values": [1]}})
    assert set(data_of(written)["index"]) == {1}


def test_named_sizes_vary_alone_and_together():
    cases = cases_of("aclnnMatmul")
    shapes = {(case.args["self"].shape, case.args["mat2"].shape) for case in valid(cases)}
    assert {
        ((257, 37), (37, 5)),
        ((3, 257), (257, 5)),
        ((3, 37), (37, 257)),
        ((3, 0), (0, 5)),
        ((9, 3, 37), (9, 37, 5)),
        ((65, 24576), (24576, 5)),
        ((16, 4096), (4096, 512)),
    } <= shapes
    assert "aclnnMatmul/sample/float16/2x3x37/batched,cubeMathType=0,normal" in cases
    assert not any("seven-axes" in case_id for case_id in cases)  # the page allows six


def test_shrinking_varies_the_named_sizes():
    spec, cases = specs.lookup("aclnnMatmul"), cases_of("aclnnMatmul")
    large = next(case for case in cases.values() if "/crossed/" in case.id and case.args["self"].shape == (65, 12289))

    def fails(case):
        rows, length = case.args["self"].shape
        return rows > 40 and length > 1000

    small = with_smallest_sizes(spec, A2, large, fails)
    assert (small.args["self"].shape, small.args["mat2"].shape) == ((41, 1001), (1001, 1))


def test_a_string_goes_through_its_values():
    outcomes = {
        (case.args["approximate"], reviewed(case).expectation) for case in cases_of("aclnnGeluBackwardV2").values()
    }
    assert {("none", "valid"), ("tanh", "valid"), ("Fast", "invalid"), (None, "invalid")} <= outcomes


@pytest.mark.parametrize("gained", ["bfloat16", "uint16"])
@pytest.mark.parametrize("api", ["aclnnAdd", "aclnnNorm", "aclnnLayerNorm", "aclnnMatmul", "aclnnGeluBackwardV2"])
def test_a_new_dtype_moves_no_id(api, gained):
    product = "atlas-training"
    spec = specs.lookup(api, product)
    assert gained not in spec.tensors[0].dtypes[product]
    grown = with_dtypes(spec, lambda listed: (gained, *listed))
    before, after = ids_of(spec, product), ids_of(grown, product)
    assert before < after
    assert sum(f"/length/{gained}/" in case_id for case_id in after - before) >= 5


def test_a_later_edition_with_a_new_dtype_keeps_the_ids():
    spec = specs.lookup("aclnnAmax")
    later = replace(with_dtypes(spec, lambda listed: ("uint16", *reversed(listed))), edition="2027-01")
    assert ids_of(spec) < ids_of(later)


@pytest.mark.parametrize(
    ("api", "name", "values"),
    [
        ("aclnnAdd", "alpha", Values(2, 1, 3, 7, others=(0, -3, 0.3, 11), rotating=3)),
        ("aclnnRmsNorm", "epsilon", Values(1e-5, 0.25, 7.0, others=(11.0, 1e-12, 0.0, 3.0), rotating=2)),
        ("aclnnMatmul", "cubeMathType", Values(0, 1, 7, others=(11,))),
    ],
)
def test_a_new_mode_or_value_moves_no_id(api, name, values, monkeypatch):
    spec = specs.lookup(api, A2)
    before = ids_of(spec)
    monkeypatch.setattr(operators()[api], "attributes", {name: values}, raising=False)
    after = ids_of(spec)
    assert before < after

    def sweeps_with(value):
        return {case_id.split("/")[1] for case_id in after - before if f"{name}={value}," in case_id}

    assert {"length", "data", "view", "attribute"} <= sweeps_with(7)
    assert sweeps_with(11) == {"attribute"}


def test_a_new_sample_moves_no_id(monkeypatch):
    class Grown(Matmul):
        def samples(self, m=3, k=37, n=5, batches=2):
            yield from super().samples(m, k, n, batches)
            yield Sample("vector", self=(k,), mat2=(k, n))

    spec = specs.lookup("aclnnMatmul")
    before = ids_of(spec)
    monkeypatch.setitem(operators(), spec.name, Grown())
    assert before < ids_of(spec)


def test_what_cannot_be_generated_shows_with_its_reason(monkeypatch):
    grown = with_dtypes(specs.lookup("aclnnNeg"), lambda listed: (*listed, "string", "float8_e5m2"))
    assert {case.id: case.skip for case in cases_of(grown, suite="smoke").values() if case.skip} == {
        "aclnnNeg/dtype/string": "aclref cannot hold values of string, which the page lists",
        "aclnnNeg/dtype/float8_e5m2": "the reference does not compute in float8_e5m2, which the page lists",
    }
    odd = with_parameters(specs.lookup("aclnnSoftmax"), lambda p: p if p.is_tensor else replace(p, ctype="void*"))
    (skipped,) = cases_of(odd).values()
    assert "dim, of type void*" in skipped.skip

    monkeypatch.setattr(GeluBackward, "attributes", {})
    silent = with_parameters(specs.lookup("aclnnGeluBackwardV2"), lambda parameter: replace(parameter, values=()))
    (skipped,) = cases_of(silent).values()
    assert "no values for approximate" in skipped.skip


def test_an_edition_with_other_inputs_is_skipped():
    spec = specs.lookup("aclnnSoftmax")
    old = replace(spec, edition="old", parameters=(spec.parameter("self"), spec.parameter("out")))
    (skipped,) = cases_of(old).values()
    assert skipped.skip == "the reference does not take the inputs of edition old: self"
    with pytest.raises(InputError, match=skipped.skip):
        review(old, A2, {"self": Tensor("float32", (2,))})


def test_a_mistyped_name_in_a_sample_is_an_error(monkeypatch):
    monkeypatch.setattr(Matmul, "samples", lambda self, k=3: [Sample("plain", self=(2, k), mat=(k, 2))])
    with pytest.raises(InputError, match="mat2"):
        cases_of("aclnnMatmul")


@pytest.mark.parametrize("api", ["aclnnAdd", "aclnnReduceSum", "aclnnMatmul"])
def test_a_page_without_dtypes_gives_unspecified_cases(api):
    spec = with_parameters(replace(specs.lookup(api), edition="old"), lambda parameter: replace(parameter, dtypes={}))
    cases = cases_of(spec, suite="smoke").values()
    assert len(cases) > 10
    assert all(review(spec, A2, case.args).expectation != "valid" for case in cases)


@pytest.mark.parametrize("rank", [1, 4])
@pytest.mark.parametrize(
    ("api", "define", "formula"),
    [
        ("aclnnMul", refops.define_elementwise, lambda x, y: x * y),
        ("aclnnAmax", refops.define_reduction, lambda x: x.max()),
    ],
)
def test_sweeps_keep_to_the_only_rank_allowed(api, define, formula, rank, monkeypatch):
    monkeypatch.setitem(operators(), api, None)
    define(api, formula)
    usual = replace(specs.lookup(api), edition="mine")
    spec = with_parameters(usual, lambda p: replace(p, ranks={A2: (rank,)}) if p.role == "input" else p)
    swept = [case for case in cases_of(spec).values() if case.id.split("/")[1] in ("length", "data", "tile")]
    accepted = [case for case in swept if review(spec, A2, case.args).expectation == "valid"]
    assert {case.args["self"].rank for case in accepted} == {rank}
    assert max(case.elements for case in accepted) > 2**16
    assert len(accepted) == len(swept) > 200


def rows_and_length(case):
    plan = reviewed(case).plan
    return case.args[next(iter(case.data))].size // plan.reduced_length, plan.reduced_length


@pytest.mark.parametrize("api", ["aclnnSoftmax", "aclnnRmsNorm", "aclnnReduceSum", "aclnnGroupNorm"])
def test_the_standard_suite_crosses_rows_lengths_and_dtypes(api):
    cases = [case for case in valid(cases_of(api)) if case.elements > 4096]
    found = {(case.id.split("/")[2], *rows_and_length(case)) for case in cases}
    for dtype in ("float32", "float16", "bfloat16"):
        lengths = {length for own, _, length in found if own == dtype}
        assert {4096, 5120, 8192, 8193, 16384, 32000} <= lengths
        assert any(own == dtype and rows > 64 and length > 7000 for own, rows, length in found)
    assert {own for own, rows, length in found if rows >= 512 and length > 8} >= {"float16", "bfloat16"}
    assert sum(case.elements for case in cases) < 10_000_000
    assert max(case.elements for case in cases_of(api, suite="smoke").values()) < 300_000


def test_the_patterns_reach_their_triggers():
    def rows(api, pattern, dtype="float16"):
        entries = suite_entries(specs.lookup(api), A2, "standard")
        cases = [entry.build() for entry in entries if entry.id.endswith(pattern) and f"/{dtype}/" in entry.id]
        return next(iter(data_of(max(cases, key=lambda case: case.elements)).values()))

    masked = widen(rows("aclnnSoftmax", "masked"))
    assert np.isfinite(masked).any(axis=1).all()
    assert np.isneginf(masked[0, -8192:]).all() and np.isneginf(masked[1, :8192]).all()
    assert not np.exp(rows("aclnnSoftmax", "far-negative").astype(np.float32)).any()
    assert rows("aclnnRmsNorm", "outliers").max() == 20_000
    assert (widen(rows("aclnnRmsNorm", "big-squares")) ** 2).min() > limits("float16").max
    assert 0 < (widen(rows("aclnnRmsNorm", "small-squares")) ** 2).max() < limits("float16").subnormal / 2
    assert 2 * widen(rows("aclnnMean", "big-sums")).min() > limits("float16").max
    assert set(rows("aclnnReduceSum", "small-integers").reshape(-1).tolist()) == {-2, -1, 1, 2}
    near_zero = rows("aclnnLog1p", "near-zero", "float32")
    assert near_zero.all() and (1 + near_zero == 1).mean() > 0.5 and near_zero.min() < 0
    extremes = rows("aclnnAmax", "extremes", "int64")
    assert extremes[0].max() == -(2**63) + 1 and extremes[1].min() == 2**63 - 2
    assert math.isfinite(rows("aclnnAmax", "extremes", "float64").max())
    assert len(np.unique(widen(rows("aclnnExp", "scales")))) > 4096


def test_cases_follow_a_table_of_dtype_combinations():
    rows = (("float16", "float16", "float32"), ("float32", "float16", "float16"))
    spec = replace(specs.lookup("aclnnMatmul"), combinations={A2: Combinations(("self", "mat2", "out"), rows)})
    found = {"valid": set(), "invalid": set(), "unspecified": set()}
    for case in cases_of(spec).values():
        if "/dtype/" in case.id or "/length/float32/" in case.id:
            dtypes = tuple(tensor.dtype for tensor in case.tensors.values())
            found[review(spec, A2, case.args).expectation].add(dtypes)
            assert "/dtype/" in case.id or dtypes == rows[1]
    assert found["valid"] == set(rows)
    assert ("bfloat16",) * 3 in found["invalid"]
