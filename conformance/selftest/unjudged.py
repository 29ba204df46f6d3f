"""How much of a suite the bound cannot judge.

An element is unjudged only if nothing else explains the output, so a good device hides most of them. Garbage shows all.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

import specs
from conformance.cases.case import Case
from conformance.cases.data import generate
from conformance.judge.verdict import Judge
from conformance.selftest.planted import FLOATS, PRODUCT
from conformance.targets.in_numpy import Arrays
from refops.interface import numpy_dtype, review, targets_of, widen

GARBAGE = -7.3
LARGEST_ANGLE = 65504
_TRIGONOMETRIC = ("aclnnSin", "aclnnCos", "aclnnInplaceSin", "aclnnInplaceCos")


class Count(NamedTuple):
    unjudged: int
    elements: int


def _is_disclaimed(api: str, data: Arrays) -> bool:
    """Stated apart from the bound, which could otherwise excuse itself."""
    if api in _TRIGONOMETRIC:
        return any((np.abs(widen(values)) > LARGEST_ANGLE).any() for values in data.values())
    if api == "aclnnRmsNorm":
        return not np.isfinite(widen(data["x"])).all()
    if api == "aclnnMaxPool2dWithIndices":
        return not (widen(data["self"]) > -np.inf).all()
    return False


def count_unjudged(case: Case) -> Count:
    """Nothing counts unless the case is valid, has a real float output, and has no input that the page disclaims."""
    if case.skip:
        return Count(0, 0)
    spec = specs.lookup(case.api, PRODUCT)
    reviewed = review(spec, PRODUCT, case.args)
    if reviewed.expectation != "valid":
        return Count(0, 0)
    targets = [target for target in targets_of(spec, case.args) if target]
    floats = [target for target in targets if target.dtype in (*FLOATS, "float64")]
    data = generate(case, reviewed.plan, 0)
    with np.errstate(all="ignore"):
        if not floats or _is_disclaimed(case.api, data):
            return Count(0, 0)
    outputs = {target.name: np.zeros(target.shape, numpy_dtype(target.dtype)) for target in targets}
    for target in floats:
        outputs[target.name][...] = GARBAGE
    verdict = Judge(saturates=False).verdict(spec, case.args, reviewed.accepted(), data, outputs)
    return Count(verdict.unjudged or 0, sum(target.size for target in floats))


def total(counts: Iterable[Count]) -> Count:
    unjudged = elements = 0
    for count in counts:
        unjudged += count.unjudged
        elements += count.elements
    return Count(unjudged, elements)
