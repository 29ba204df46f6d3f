import bisect
import math
from fractions import Fraction

import numpy as np
import pytest

from conformance.targets.memory import GUARD, Image
from refops.calls.arguments import Scalar, Tensor
from refops.dtypes.packing import byte_size, pack, unpack
from refops.dtypes.rounding import all_patterns, bits, cast, round_to, round_with_ties, ulp, widen
from refops.dtypes.table import DTYPES, MINIFLOATS, can_hold, limits, name_of, numpy_dtype, promote
from specs.dtypes import DTYPE_CODES

# Exponent bits, fraction bits, bias, and what the last exponent holds.
BINARY = {
    "float16": (5, 10, 15, "ieee"),
    "bfloat16": (8, 7, 127, "ieee"),
    "float8_e5m2": (5, 2, 15, "ieee"),
    "float8_e4m3fn": (4, 3, 7, "one nan"),
    "float6_e2m3fn": (2, 3, 1, "numbers"),
    "float6_e3m2fn": (3, 2, 3, "numbers"),
    "float4_e2m1fn": (2, 1, 1, "numbers"),
    "float4_e1m2": (1, 2, 1, "numbers"),
}


@pytest.fixture(autouse=True)
def quiet():
    with np.errstate(all="ignore"):
        yield


def ladder(name):
    """The magnitudes by code, and what the last of them stands for: itself, or an overflow."""
    exponent_bits, fraction_bits, bias, top = BINARY[name]
    unit = 2**fraction_bits
    count = 2**exponent_bits * unit - (unit - 1 if top == "ieee" else 0)
    steps = [
        math.ldexp(code % unit + (unit if code >= unit else 0), max(code // unit, 1) - bias - fraction_bits)
        for code in range(count)
    ]
    return np.array(steps), {"ieee": math.inf, "one nan": math.nan, "numbers": steps[-1]}[top]


def assert_same(found, expected):
    np.testing.assert_array_equal(found, expected)
    numbers = ~np.isnan(expected)
    np.testing.assert_array_equal(np.signbit(found)[numbers], np.signbit(expected)[numbers])


def test_every_dtype_is_held_but_two():
    assert {name for name in DTYPE_CODES if not can_hold(name)} == {"string", "uint1"}
    assert all(name_of(numpy_dtype(name)) == name for name in DTYPES)


@pytest.mark.parametrize("name", BINARY)
def test_every_pattern_widens_exactly(name):
    steps, last = ladder(name)
    positive, negative = np.split(widen(all_patterns(name)), 2)
    expected = np.concatenate([steps[:-1], [last], np.full(len(positive) - len(steps), np.nan)])
    assert_same(positive, expected)
    assert_same(negative, -expected)
    finite = expected[np.isfinite(expected)]
    assert (limits(name).subnormal, limits(name).max) == (finite[1], finite[-1])
    assert_same(ulp(finite, name)[:-1], np.diff(finite))


@pytest.mark.parametrize("carrier", [np.float64, np.longdouble])
@pytest.mark.parametrize("name", BINARY)
def test_every_value_and_tie_rounds_to_nearest_even(name, carrier):
    steps, last = ladder(name)
    results = np.append(steps[:-1], last)
    ties = ((steps[:-1] + steps[1:]) / 2).astype(carrier)
    lower = np.arange(len(ties))
    for given, expected in [
        (steps.astype(carrier), results),
        (ties, results[lower + lower % 2]),
        (np.nextafter(ties, 0), results[:-1]),
        (np.nextafter(ties, np.inf), results[1:]),
        (np.array([5e-324, 1e300, np.finfo(carrier).max, np.inf], carrier), np.array([0, last, last, last])),
    ]:
        assert_same(widen(round_to(given, name)), expected)
        assert_same(widen(round_to(-given, name)), -expected)


def test_hifloat8():
    values = widen(all_patterns("hifloat8"))
    fraction_bits = {e: 3 if abs(e) <= 3 else 2 if abs(e) <= 7 else int(abs(e) <= 15) for e in range(-22, 16)}
    steps = np.array([0, *(2.0**e * (1 + k / 2**m) for e, m in fraction_bits.items() for k in range(2**m))])
    results = np.append(steps[:-1], np.inf)
    assert_same(np.sort(values[:128]), results)
    assert_same(values[128:], np.append(np.nan, -values[1:128]))
    # As the vendor's NumPy type, en_dtypes 0.0.4, decodes them.
    known = {1: 2**-22, 8: 1, 17: 2.25, 24: 0.5, 40: 8, 56: 0.125, 69: 40, 92: 2**-7, 97: 384, 111: np.inf, 126: 2**-15}
    assert {code: values[code] for code in known} == known
    ties = (steps[:-1] + steps[1:]) / 2
    assert_same(widen(round_to(-ties, "hifloat8")), -results[1:])
    assert_same(widen(round_to(np.nextafter(ties, 0), "hifloat8")), results[:-1])
    assert bits(round_to(np.array([-0.0, -1e-30, np.nan]), "hifloat8")).tolist() == [0, 0, 0x80]


def test_e8m0():
    name, powers = "float8_e8m0fnu", 2.0 ** np.arange(-127, 128)
    assert_same(widen(all_patterns(name)), np.append(powers, np.nan))
    assert bits(round_to(np.nextafter(1.5 * powers, 0), name)).tolist() == list(range(255))
    assert bits(round_to(1.5 * powers, name)).tolist() == list(range(1, 256))
    assert bits(round_to(np.array([1e-60, 0, -1, np.inf, np.nan]), name)).tolist() == [0, 255, 255, 255, 255]


@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32", *MINIFLOATS])
def test_every_nan_gets_the_same_bits(name):
    nans = np.array([0x7FF8 << 48, 0xFFF8 << 48, 2**64 - 1, 0x7FF0 << 48 | 1], np.uint64).view(np.float64)
    rounded = round_to(nans, name)
    assert len(set(bits(rounded).tolist())) == 1
    assert_same(widen(rounded)[:1], np.array([np.nan if DTYPES[name].bits >= 8 else 0.0]))


@pytest.mark.parametrize("name", DTYPES)
def test_shapes_are_kept(name):
    for given in (np.array(1.0), np.ones((0, 3)), np.ones((2, 3)).T, np.broadcast_to(1.0, (2, 2))):
        rounded = round_to(given, name)
        assert isinstance(rounded, np.ndarray) and (rounded.shape, rounded.dtype) == (given.shape, numpy_dtype(name))
        np.testing.assert_array_equal(widen(rounded), given)
    assert Scalar.of(1, name).value == 1


@pytest.mark.parametrize("source", ["int64", "uint64"])
def test_64_bit_integers_round_once(source):
    steps = [Fraction(step) for step in ladder("bfloat16")[0] if 2**54 <= step < 2**63]
    given = [int(low + high) // 2 + nudge for low, high in zip(steps, steps[1:], strict=False) for nudge in (-1, 1)]
    nearest = [min(steps[bisect.bisect(steps, x) - 1 :][:2], key=lambda step: abs(step - x)) for x in given]
    for convert in (cast, round_to):
        assert widen(convert(np.array(given, source), "bfloat16")).tolist() == nearest


def test_integers():
    given = np.array([np.nan, -np.inf, -8.9, -0.9, 6.9, 1e30])
    assert widen(round_to(given, "int4")).tolist() == [0, -8, -8, 0, 6, 7]
    assert round_to(given, "uint64").tolist() == [0, 0, 0, 0, 6, 2**64 - 1]
    assert widen(cast(np.array([7, 8, -9, 17], np.int32), "int4")).tolist() == [7, -8, 7, 1]
    assert cast(round_to(given, "int4"), "uint16").tolist() == [0, 65528, 65528, 0, 6, 7]
    assert Scalar.of(2**64 - 1, "uint64").value == 2**64 - 1


@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32"])
def test_ties_are_found(name):
    facts = limits(name)
    ties = np.array([1 + facts.eps / 2, -3 - facts.eps, facts.subnormal / 2, -5.5 * facts.subnormal])
    near, far = ((bits(ties)[:, None].view(np.int64) + steps).view(np.float64) for steps in ([-8, 0, 8], [-40, 40]))
    given = np.concatenate([near.ravel(), far.ravel(), [0, 1, facts.subnormal, np.inf]])
    rounded, places = round_with_ties(given, name)
    assert places.tolist() == list(range(near.size))
    assert rounded.tobytes() == round_to(given, name).tobytes()


def test_storage_types_promote_only_with_themselves():
    for name in (*MINIFLOATS, "int4", "uint16"):
        assert [other for other in DTYPES if promote(name, other)] == [name]


def test_packing_puts_the_first_element_lowest():
    assert pack(round_to(np.array([1, -2, 7]), "int4")).tolist() == [0xE1, 0x07]
    assert pack(all_patterns("float6_e2m3fn")[[1, 2, 3, 63]]).tolist() == [0b10_000001, 0b0011_0000, 0b111111_00]


@pytest.mark.parametrize("name", DTYPES)
def test_packing_round_trip(name):
    for count in (0, 1, 7):
        values = round_to(np.arange(count) - 2.0, name)
        assert pack(values).size == byte_size(name, count)
        assert unpack(pack(values), name, count).tobytes() == values.tobytes()


def test_guards_see_half_a_byte():
    tensor = Tensor("int4", (3,), strides=(2,))

    def damage(*storage):
        image = Image(tensor, None, 0x7B, 32)
        after = image.bytes.copy()
        after[GUARD : GUARD + 3] = storage
        assert widen(image.view(after)).tolist() == [1, 2, 3]
        return image.changes(after, writable=True)[0]

    assert damage(0x71, 0x72, 0x73) == damage(0x71, 0x72, 0xF3) == []
    assert damage(0x71, 0x02, 0x73) == ["1 bytes changed between its elements, from byte 1"]
