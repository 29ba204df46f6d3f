"""The cases of each release stay in their suites, with the same arguments and data.

A few APIs and products are checked by default. ACLREF_ALL_RELEASED_IDS=1 checks them all, which takes minutes.
"""

import json
import lzma
import os
from functools import cache

import pytest

import refops
import specs
from conformance.cases.data import generate
from conformance.cases.sweeps import suite_entries
from refops.calls.review import review
from refops.operators.registry import operators
from tests.helpers import FROZEN
from tests.ordinary import some_apis
from tests.released import arguments_digest, data_digest, written_digest

RELEASED = json.loads(lzma.decompress((FROZEN / "ids" / "0.1.0.json.xz").read_bytes()))
RELEASED_CUSTOM = json.loads(lzma.decompress((FROZEN / "ids" / "0.1.0-custom.json.xz").read_bytes()))
SUITE_LETTERS = {"smoke": "m", "standard": "s", "full": "f"}
EVERYTHING = bool(os.environ.get("ACLREF_ALL_RELEASED_IDS"))
ONE_OF_EACH_FAMILY = [
    ("aclnnInplaceAdd", "ascend-950"),
    ("aclnnRsqrt", "atlas-a2"),
    ("aclnnVarMean", "atlas-a2"),
    ("aclnnSoftmax", "atlas-inference"),
    ("aclnnMseLossOut", "atlas-training"),
    ("aclnnSmoothL1Loss", "atlas-a2"),
    ("aclnnRmsNorm", "atlas-a3"),
    ("aclnnGroupNorm", "atlas-a2"),
    ("aclnnBatchNormStats", "atlas-a2"),
    ("aclnnBatchNormGatherStatsWithCounts", "atlas-a2"),
]
ALL = [(api, product) for api, record in RELEASED.items() for product in record["products"]]
SMALL, LARGE = 2**12, 2**24  # elements; the data of the two classes has a digest each


@pytest.mark.parametrize(("api", "product"), ALL if EVERYTHING else ONE_OF_EACH_FAMILY)
def test_released_cases_stay(api, product):
    record = RELEASED[api]
    pinned = record["products"][product]
    spec = specs.lookup(api, product, pinned["edition"])
    ids = [f"{api}/{rest}" for rest in record["ids"]]
    entries = {}
    for suite, letter in SUITE_LETTERS.items():
        present = {entry.id: entry for entry in suite_entries(spec, product, suite)}
        released = [case_id for case_id, letters in zip(ids, pinned["suites"], strict=True) if letter in letters]
        assert released and [case_id for case_id in released if case_id not in present] == []
        entries |= {case_id: present[case_id] for case_id in released}
    cases = [entries[case_id].build() for case_id in sorted(entries)]
    assert arguments_digest(cases) == pinned["arguments"]
    if product != "atlas-a2":
        return

    valid = {case_id for case_id, flag in zip(ids, record["valid"], strict=True) if flag == "1"}

    def inputs(fewest, most):
        for case in cases:
            if case.id in valid and fewest <= case.elements <= most:
                yield generate(case, review(spec, None, case.args).plan, 0)

    assert data_digest(inputs(0, SMALL)) == record["data"]["small"]
    if EVERYTHING:
        assert data_digest(inputs(SMALL + 1, LARGE - 1)) == record["data"]["large"]


@pytest.mark.parametrize("api", RELEASED_CUSTOM)
def test_the_cases_of_a_users_formula_stay(api, monkeypatch):
    monkeypatch.setitem(operators(), api, None)
    define = refops.define_reduction if api == "aclnnReduceLogSum" else refops.define_elementwise
    define(api, lambda x, *attributes: x.sum() if define is refops.define_reduction else x)
    present = {entry.id: entry for entry in suite_entries(specs.lookup(api, "atlas-a2"), "atlas-a2", "standard")}
    pinned = RELEASED_CUSTOM[api]
    assert {case_id: arguments_digest([present[case_id].build()]) for case_id in pinned} == pinned


@cache
def pinned_in_0_2():
    """By API: one product, the ids of its standard suite there, and a digest of their arguments."""
    return json.loads(lzma.decompress((FROZEN / "ids" / "0.2.0.json.xz").read_bytes()))


@pytest.mark.parametrize("api", sorted(operators()) if EVERYTHING else some_apis())
def test_the_cases_of_release_0_2_stay(api):
    if api not in pinned_in_0_2():
        pytest.skip("this API came later")
    pinned = pinned_in_0_2()[api]
    spec = specs.lookup(api, pinned["product"])
    present = {entry.id: entry for entry in suite_entries(spec, pinned["product"], "standard")}
    ids = [f"{api}/{rest}" for rest in pinned["ids"]]
    assert [case_id for case_id in ids if case_id not in present] == []
    assert written_digest(present[case_id].build() for case_id in ids) == pinned["arguments"]
