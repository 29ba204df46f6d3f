"""A few plain calls of any operator, for the tests that every operator must pass."""

import os
import zlib
from functools import cache
from typing import NamedTuple

from conformance.cases.data import generate
from conformance.cases.sweeps import suite_entries
from refops.calls.arguments import named_tensors
from refops.calls.review import review
from refops.operators.registry import operators
from specs import lookup

PRODUCTS = ("atlas-a2", "ascend-950", "atlas-inference", "atlas-training")
SHARE = 16
DTYPES = ("float32", "float16", "bfloat16")


class OrdinaryCall(NamedTuple):
    spec: object
    args: dict
    plan: object
    data: dict


def some_apis():
    """For tests that take a second for each API: one in SHARE, or all with ACLREF_ALL_APIS."""
    apis = sorted(operators())
    if os.environ.get("ACLREF_ALL_APIS"):
        return apis
    return [api for api in apis if zlib.crc32(api.encode()) % SHARE == 0]


def product_for(api):
    return next(product for product in PRODUCTS if lookup(api, product).support(product) == "yes")


def _valid(spec, product, lazy_cases):
    for lazy in lazy_cases:
        case = lazy.build()
        reviewed = None if case.skip else review(spec, product, case.args)
        if reviewed and reviewed.expectation == "valid":
            return [OrdinaryCall(spec, case.args, reviewed.plan, generate(case, reviewed.plan, 0))]
    return []


@cache
def ordinary_calls(api):
    """A valid call on normal data for each usual float, or else one of any dtype."""
    product = product_for(api)
    spec = lookup(api, product)
    cases = [lazy for lazy in suite_entries(spec, product, "smoke") if "/dtype/" in lazy.id]
    calls = []
    for dtype in DTYPES:
        calls += _valid(spec, product, [lazy for lazy in cases if lazy.id.split("/")[2].split(",")[0] == dtype])
    return calls or _valid(spec, product, cases)


def floats_of(call):
    return [name for name, tensor in named_tensors(call.args).items() if tensor.dtype in DTYPES]
