import json
import lzma

import pytest

import specs
from specs import beyond_page, errata
from specs.catalog import editions
from specs.products import PRODUCTS


def corrected(api, edition="2026-08"):
    return errata.apply(specs.lookup(api, edition=edition))


def test_a_refused_dtype_is_found_by_product_and_parameter():
    spec = corrected("aclnnAbs")
    assert "aclnn_abs.cpp:94" in errata.refusing_dtype(spec, "atlas-a2", "self", "complex32").evidence
    assert errata.refusing_dtype(spec, "ascend-950", "self", "complex32") is None
    assert errata.refusing_dtype(spec, "atlas-a2", "self", "complex64") is None
    assert "complex32" in spec.parameter("self").dtypes["atlas-a2"]


def test_the_bfloat16_rule_is_general_but_has_exceptions():
    assert errata.refusing_dtype(corrected("aclnnTrace"), "atlas-training", "self", "bfloat16")
    assert not errata.refusing_dtype(corrected("aclnnTrace"), "atlas-a2", "self", "bfloat16")
    assert not corrected("aclnnSort").errata


def test_the_baseline_has_no_errata():
    assert corrected("aclnnVarMean").errata
    assert not any(corrected(api, "baseline").errata for api in specs.apis("baseline"))


def test_a_rule_that_the_page_lacks():
    spec = corrected("aclnnStdMeanCorrection")
    assert errata.requiring_same_dtype(spec, "atlas-a2", "meanOut").same_as == "self"
    assert errata.requiring_same_dtype(spec, "ascend-950", "meanOut") is None


def test_a_status_goes_by_rule_parameter_and_condition():
    elemt, std = corrected("aclnnBatchNormElemt"), corrected("aclnnStd")
    assert errata.overruling_status(elemt, "atlas-a2", "null", "mean").status == 161002
    assert errata.overruling_status(elemt, "atlas-a2", "dtype", "output").status == 561103
    assert errata.overruling_status(elemt, "atlas-a2", "dtype", "input") is None
    assert errata.overruling_status(std, "atlas-a2", "shape", "out", ["dim"]).status == 561103
    assert errata.overruling_status(std, "atlas-a2", "shape", "out") is None


def test_every_erratum_bears_on_the_apis_and_parameters_that_it_names():
    for listing in errata.listings():
        narrowed = [listing.erratum.narrowed_to(specs.lookup(api, edition="2026-08")) for api in listing.apis]
        assert all(narrowed), listing
        assert {name for erratum in narrowed for name in erratum.parameters} >= set(listing.erratum.parameters)
        assert listing.excepted_apis <= set(specs.apis())


@pytest.fixture(scope="module")
def recorded(vendor):
    """The vendor's recorded statuses, for one valid call of each of 229 APIs and one change to it at a time."""
    with lzma.open(vendor / "vendor-cases/statuses-next.jsonl.xz") as lines:
        return [json.loads(line) for line in lines]


def tensor_dtypes(spec, row):
    for parameter in spec.tensors:
        value = row["args"].get(parameter.name) or []
        for tensor in value if isinstance(value, list) else [value]:
            yield parameter.name, tensor["dtype"]


def with_specs(rows, edition):
    known = set(specs.apis(edition)) & {row["api"] for row in rows}
    by_api = {api: corrected(api, edition) for api in known}
    return [(by_api[row["api"]], row) for row in rows if row["api"] in known]


@pytest.mark.parametrize("edition", editions())
def test_no_erratum_refuses_what_the_code_accepted(recorded, edition):
    for spec, row in with_specs([row for row in recorded if row["status"] == 0], edition):
        for name, dtype in tensor_dtypes(spec, row):
            assert not errata.refusing_dtype(spec, row["product"], name, dtype), row


def test_every_listed_dtype_that_the_code_refused_has_an_erratum(recorded):
    # These were refused for a rule between their arguments, not for one dtype.
    other_rules = ("aclnnDivMod", "aclnnInplaceDivMod", "aclnnPowTensor", "aclnnUpsampleBilinear2d", "aclnnQuantMatmul")
    pairs = with_specs([row for row in recorded if row["change"].startswith("dtype=")], "2026-08")
    accepted = {(row["api"], row["product"], row["change"]) for _, row in pairs if row["status"] == 0}
    covered = 0
    for spec, row in pairs:
        product, dtypes = row["product"], list(tensor_dtypes(spec, row))
        if row["status"] != 161002 or (spec.name, product, row["change"]) in accepted:
            continue
        listed = all(dtype in spec.parameter(name).dtypes.get(product, ()) for name, dtype in dtypes)
        if listed and not spec.name.startswith(other_rules):
            assert any(errata.refusing_dtype(spec, product, name, dtype) for name, dtype in dtypes), row
            covered += 1
    assert covered >= 30


def test_the_statuses_of_null_pointers_and_wrong_shapes_are_as_recorded(recorded):
    usual = {"=null": ("null", 161001), ".shape=wrong": ("shape", 161002)}
    for spec, row in with_specs([row for row in recorded if row["status"] and not row.get("stand_ins")], "2026-08"):
        for ending, (rule, status) in usual.items():
            if not row["change"].endswith(ending) or not spec.supported.get(row["product"]):
                continue
            parameter = spec.parameter(row["change"].removesuffix(ending))
            if rule != "null" or not parameter.optional:
                erratum = errata.overruling_status(spec, row["product"], rule, parameter.name)
                assert row["status"] == (erratum.status if erratum else status), row


def test_every_note_on_what_the_code_accepts_was_recorded(recorded, vendor):
    with lzma.open(vendor / "vendor-cases/statuses-first-65.jsonl.xz", "rt") as lines:
        unlisted = [json.loads(line) for line in lines if '"status": 0' in line and "/unlisted/" in line]
    accepted = set()
    for spec, row in with_specs([row for row in recorded + unlisted if row["status"] == 0], "2026-08"):
        accepted |= {(spec.name, row["product"], *tensor) for tensor in tensor_dtypes(spec, row)}
    noted = {
        (spec.name, product, spec.tensors[0].name, dtype)
        for spec, _ in with_specs([{"api": api} for api, *_ in accepted], "2026-08")
        for product in PRODUCTS
        for dtype in beyond_page.accepted_dtypes(spec, product)
    }
    assert len(noted) > 1000 and noted <= accepted
