"""Fills, ranges and copies, and the data that casts are tried on."""

import numpy as np
import pytest

import specs
from conformance import assert_conforms
from conformance.cases.data import generate
from conformance.cases.sweeps import suite_entries
from refops import AclnnError, evaluate
from refops.calls.review import review

F32 = np.float32


def result(api, **inputs):
    (output,) = evaluate(f"aclnn{api}", inputs, product="atlas-a2").values()
    return output.tolist()


def accepts(api, inputs, out, product="atlas-a2"):
    try:
        assert_conforms(f"aclnn{api}", inputs, {"out": out}, product=product)
    except AssertionError:
        return False
    return True


def test_fills_ignore_the_old_contents():
    old = np.array([np.nan, -np.inf], F32)
    assert result("InplaceZero", selfRef=old) == [0, 0]
    assert result("InplaceOne", selfRef=old) == [1, 1]
    assert result("InplaceFillScalar", selfRef=np.zeros(1, np.int64), value=2**53 + 1) == [2**53 + 1]
    assert result("InplaceFillScalar", selfRef=np.zeros(1, np.int8), value=-2.75) == [-2]


@pytest.mark.parametrize(("wrap", "places"), [(False, [[0, 0], [1, 1]]), (True, [[0, 0], [1, 1], [3, 0], [4, 1]])])
def test_a_diagonal_wraps_after_a_gap(wrap, places):
    filled = result("InplaceFillDiagonal", selfRef=np.zeros((6, 2), F32), fillValue=0.5, wrap=wrap)
    assert np.argwhere(np.equal(filled, 0.5)).tolist() == places


def test_a_diagonal_refuses_a_value_that_does_not_fit():
    with pytest.raises(AclnnError, match="does not fit int8"):
        result("InplaceFillDiagonal", selfRef=np.zeros((2, 2), np.int8), fillValue=128, wrap=False)


def test_a_copy_broadcasts_only_its_source():
    assert result("InplaceCopy", selfRef=np.zeros((2, 2), np.int32), src=np.array([1.9, -1.9], F32)) == [[1, -1]] * 2
    with pytest.raises(AclnnError, match="shape"):
        result("InplaceCopy", selfRef=np.zeros(2, F32), src=np.zeros((2, 2), F32))


def test_arange():
    assert result("Arange", start=2**53 + 1, end=2**53 + 4, step=2) == [2**53 + 1, 2**53 + 3]
    assert result("Arange", start=1, end=0, step=-0.25) == [1, 0.75, 0.5, 0.25]
    with pytest.raises(AclnnError, match="leads away"):
        result("Arange", start=1, end=0, step=1)


def test_a_range_may_round_a_few_times_but_not_drift():
    inputs, tenth = {"start": 0.0, "end": 499.95, "step": 0.1}, F32(0.1)
    assert accepts("Arange", inputs, np.arange(5000, dtype=F32) * tenth)
    assert not accepts("Arange", inputs, np.cumsum(np.full(5000, tenth)) - tenth)


def test_a_range_that_needs_no_rounding_is_exact():
    inputs, exact = {"start": 0.0, "end": 64.0, "step": 0.5}, np.arange(128, dtype=F32) / 2
    assert accepts("Arange", inputs, exact)
    exact[3] = np.nextafter(exact[3], F32(9))
    assert not accepts("Arange", inputs, exact)


def test_linspace_includes_its_end():
    assert result("Linspace", start=1, end=2, steps=5) == [1, 1.25, 1.5, 1.75, 2]
    assert result("Linspace", start=1, end=2, steps=1) == [1]
    inputs = {"start": 0, "end": 10, "steps": 4}
    assert accepts("Linspace", inputs, np.array([0, 3, 6, 10], np.int32))
    assert not accepts("Linspace", inputs, np.array([0, 3, 7, 10], np.int32))
    assert not accepts("Linspace", inputs, np.array([0, 2.5, 5, 7.5], F32))


def test_linspace_may_compute_in_float16_only_before_950():
    inputs = {"start": 0, "end": 10, "steps": 100}
    in_halves = np.arange(100, dtype=np.float16) * np.float16(10 / 99)
    assert accepts("Linspace", inputs, in_halves)
    assert not accepts("Linspace", inputs, in_halves, "ascend-950")


def test_a_cast_to_complex_saturates_only_where_the_device_does():
    inputs = {"self": np.array([1e300 - 1e300j]), "dtype": "complex64"}
    clamped = np.array([1 - 1j], np.complex64) * np.finfo(F32).max
    assert accepts("Cast", inputs, clamped, "atlas-training")
    assert not accepts("Cast", inputs, clamped)


@pytest.fixture(scope="module")
def conversion_data():
    spec = specs.lookup("aclnnCast", "atlas-a2")
    cases = [lazy.build() for lazy in suite_entries(spec, "atlas-a2", "standard") if "/conversion/" in lazy.id]
    by_pair = {(case.args["self"].dtype, case.args["dtype"]): case for case in cases}
    return lambda *pair: generate(by_pair[pair], review(spec, "atlas-a2", by_pair[pair].args).plan, 0)["self"]


@pytest.mark.parametrize("pair", [("bfloat16", "int32"), ("uint16", "float16"), ("int8", "bfloat16")])
def test_casts_meet_every_narrow_pattern(pair, conversion_data):
    values = conversion_data(*pair)
    assert len(np.unique(values.view(f"u{values.itemsize}"))) == 256**values.itemsize


def test_casts_meet_ties_overflow_and_nan(conversion_data):
    values = conversion_data("float32", "bfloat16")
    low_bits = values.view(np.uint32) & 0x1FFFF
    for tie in (0x08000, 0x18000):  # above an even result, and above an odd one
        assert all(np.count_nonzero(low_bits == tie + step) > 50 for step in (-1, 0, 1))
    values = conversion_data("float32", "float16")
    assert np.isnan(values).any()
    assert {65520, 65520 - 2**-8, 2**-25} <= set(values.tolist())
    assert 2**24 + 1 in conversion_data("int64", "float32")
