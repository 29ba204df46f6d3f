"""The limit on unjudged elements, on small cases of the first 65 APIs. benchmarks/unjudged.py measures all."""

import json
import lzma
import os

import numpy as np

from conformance.cases.case import Case
from conformance.cases.data import literal
from conformance.cases.selection import Selection, in_shard
from conformance.selftest.unjudged import Count, count_unjudged, total
from refops.calls.arguments import read_args
from specs import lookup
from tests.helpers import FROZEN

A2 = "atlas-a2"
SMALL = 1100  # elements
# The sweeps of unusual values, where nearly all unjudged elements are.
SWEEPS = ("data", "range")


def small_cases(api):
    """A sixth of them for the norms, which try many behaviours before they refuse garbage."""
    shard = (1, 6) if "Norm" in api else (1, 1)
    for lazy in Selection(A2, [api]).entries():
        if lazy.id.split("/")[1] in SWEEPS and in_shard(lazy.id, shard) and (case := lazy.build()).elements <= SMALL:
            yield case


def test_few_elements_stay_unjudged():
    apis = json.loads(lzma.decompress((FROZEN / "ids" / "0.1.0.json.xz").read_bytes()))
    apis = apis if os.environ.get("ACLREF_ALL_APIS") else sorted(apis)[::4]
    counts = {api: total(map(count_unjudged, small_cases(api))) for api in apis}
    assert not {api: count for api, count in counts.items() if count.unjudged > 0.02 * count.elements}
    overall = total(counts.values())
    assert overall.elements > 20_000
    assert overall.unjudged <= 0.005 * overall.elements


def test_a_divisor_that_may_be_zero_is_counted():
    def tensor(*shape):
        return {"shape": list(shape), "dtype": "float32"}

    given = {"input": tensor(2, 7), "normalizedShape": [7], "eps": 0.0, "out": tensor(2, 7)}
    args = read_args(lookup("aclnnLayerNorm", A2), given, A2)
    rows = np.array([[0.1] * 7, range(7)], np.float32)
    assert count_unjudged(Case("constant-row", "aclnnLayerNorm", args, {"input": literal(rows)})) == Count(7, 14)
