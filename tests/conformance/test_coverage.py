"""What the standard suite holds for each API."""

import pytest

import specs
from conformance.cases.selection import Selection
from refops.calls.arguments import tensors_in
from refops.calls.review import review
from tests.ordinary import product_for, some_apis

UNSPECIFIED_DTYPES = {
    **dict.fromkeys(("aclnnInplaceSub", "aclnnInplaceSubs"), {"bool"}),
    **dict.fromkeys(("aclnnInplaceDiv", "aclnnInplaceDivs"), {"bool", "uint8", "int8", "int16", "int32", "int64"}),
    "aclnnInplaceAddcdiv": {"int64"},
    "aclnnLog10": {"float64"},  # the page lists it for self, but not for out, which must match
    "aclnnUpsampleLinear1dBackward": {"bfloat16"},  # on atlas-a2, the page rules it out where the length changes
}
NOT_MODELLED_DTYPES = {
    "aclnnFusedInferAttentionScoreV2": {"int8"},
    "aclnnPromptFlashAttentionV3": {"int8"},
    "aclnnGroupedMatmulV4": {"int4"},
}
TAKES_EVERY_DTYPE = {"aclnnInplaceCopy", "aclnnInplaceZero", "aclnnSplitTensor", "aclnnSplitWithSize"}


@pytest.mark.parametrize("api", some_apis())
def test_the_standard_suite_covers_the_spec(api):
    product = product_for(api)
    spec = specs.lookup(api, product)
    cases = [case for lazy in Selection(product, [api]).entries() if not (case := lazy.build()).skip]
    reviews = [review(spec, product, case.args) for case in cases]
    valid = [case for case, reviewed in zip(cases, reviews, strict=True) if reviewed.expectation == "valid"]
    assert len(valid) >= 100 and len({case.id for case in cases}) == len(cases)

    first = spec.tensors[0]
    tried = {tensor.dtype for case in valid for tensor in tensors_in(first.name, case.args[first.name])}
    # The page's own list may hold a dtype that an erratum takes away.
    excused = UNSPECIFIED_DTYPES.get(api, set()) | NOT_MODELLED_DTYPES.get(api, set())
    assert set(spec.dtypes(first.name, product)) - excused <= tried
    assert tried <= set(first.dtypes[product])

    broken_rules = {reviewed.error.rule for reviewed in reviews if reviewed.expectation == "invalid"}
    assert "null" in broken_rules
    assert "dtype" in broken_rules or api in TAKES_EVERY_DTYPE
