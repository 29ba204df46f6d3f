"""Each of these faults is caught only by a rule for rare settings or rare rows."""

import pytest

from conformance.selftest.planted import numpy_faults
from conformance.selftest.scores import catching_case


@pytest.mark.parametrize(
    ("name", "part_of_id"),
    [
        ("Softplus-threshold_ignores_beta", ",magnitudes"),
        ("GtScalar-compares_int32_as_float32", "other=16777219"),
        ("Topk-tile_offers_one_register_of_candidates", ",ramps"),
        ("ArgMax-index_has_sixteen_bits", ",ramps"),
        ("EmbeddingDenseBackward-frequency_counted_in_float16", "n=16385"),
        ("MaxDim-starts_from_the_lowest_finite_value", ",special-rows"),
    ],
)
def test_the_rule_catches_its_kind_of_fault(name, part_of_id):
    (fault,) = [fault for fault in numpy_faults() if fault.name == name]
    assert part_of_id in catching_case(fault)
