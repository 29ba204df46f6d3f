"""The simulator's own arithmetic, against NumPy and exact values."""

import ctypes
import math
from contextlib import ExitStack, closing
from dataclasses import replace

import numpy as np
import pytest

import specs
from conformance.targets import sim
from conformance.targets.acl import AclTarget
from conformance.targets.discovery import Paths
from refops.calls.arguments import Tensor, flatten_lists, named_tensors, read_args
from refops.dtypes.rounding import all_patterns, cast, round_to, widen
from refops.dtypes.table import DTYPES, MINIFLOATS, NUMERIC

EDITION = "2026-08"
PRODUCTS = ("atlas-training", "atlas-inference", "atlas-a2", "atlas-a3", "ascend-950")
F16, F32 = np.float16, np.float32
NULL_POINTER, INVALID = 161001, 161002


@pytest.fixture
def device(monkeypatch):
    """device(product, behaviour) gives call(api, *arguments), which returns the outputs or the refusal's status."""
    simulator = ctypes.CDLL(str(sim.build()))
    leaks = simulator.aclrefSimLeaks()

    def open_device(product="ascend-950", behaviour=""):
        opened.close()
        monkeypatch.setenv("ACLREF_SIM_SOC", sim.soc_of(product))
        monkeypatch.setenv(sim.BEHAVIOUR_VARIABLE, behaviour)
        target = opened.enter_context(closing(AclTarget(Paths([sim.build()], []), "0")))

        def call(api, *values, transposed=()):
            spec = specs.lookup(f"aclnn{api}", product, EDITION)
            given = {parameter.name: value for parameter, value in zip(spec.parameters, values, strict=True)}
            args = read_args(spec, given, product)
            for name in transposed:
                strides = Tensor("bool", args[name].shape[::-1]).steps[::-1]
                args[name] = replace(args[name], strides=strides, offset=3)
            arrays = flatten_lists(spec, given)
            seen = target.call(spec, args, {name: arrays[name] for name in named_tensors(args, spec.inputs)}, 0xFF)
            assert not seen.damage
            return seen.status or list(seen.outputs.values())

        return call

    with ExitStack() as opened, np.errstate(all="ignore"):
        yield open_device
    assert simulator.aclrefSimLeaks() == leaks


def out(dtype, *shape):
    return Tensor(dtype, shape)


def random(dtype, *shape):
    return round_to(np.random.default_rng(shape).normal(size=shape) * 3, dtype)


def listed(api, parameter, product):
    return specs.lookup(f"aclnn{api}", product, EDITION).parameter(parameter).dtypes[product]


def assert_equal(found, expected):
    assert found.dtype == expected.dtype
    found, expected = widen(found, np.longdouble), widen(expected, np.longdouble)
    np.testing.assert_array_equal(found, expected, strict=True)
    assert (np.signbit(found.real) == np.signbit(expected.real))[found == 0].all()


def assert_close(found, expected, dtype):
    tolerance = 4 * DTYPES[dtype].limits.eps
    assert found.shape == expected.shape
    np.testing.assert_allclose(widen(found), expected, rtol=tolerance, atol=tolerance)


@pytest.mark.parametrize("name", [name for name in ("float16", "bfloat16", *MINIFLOATS) if "6_" not in name])
def test_every_pattern_of_a_small_float(device, name):
    call, patterns = device(), all_patterns(name)
    if name == "float8_e8m0fnu":  # Cast does not take it
        assert call("Cat", [patterns], 0, out(name, 256))[0].tobytes() == patterns.tobytes()
        assert_equal(call("Cat", [patterns], 0, out("float32", 256))[0], cast(patterns, "float32"))
        return
    values = cast(patterns, "float32")
    assert_equal(call("Cast", patterns, "float32", out("float32", values.size))[0], values)
    steps = np.unique(widen(patterns[np.isfinite(values)]))
    ties = ((steps[1:] + steps[:-1]) / 2).astype(F32)
    beyond = (steps[-1] * np.linspace(-2, 2, 129)).astype(F32)
    given = np.concatenate([values, ties, np.nextafter(ties, F32(0)), np.nextafter(ties, 2 * ties), beyond])
    given = np.resize(given, given.size + given.size % 2)  # 4-bit values come in pairs
    assert_equal(call("Cast", given, name, out(name, given.size))[0], cast(given, name))


def test_casts_between_all_numeric_dtypes(device):
    call = device("atlas-a2")
    numbers = np.array([0, -0.0, 1, -1.5, 2.5, 127.9, -200, 300, 1 + 2**-11 + 2**-40, 7e4, 3e9, 1e19, -np.inf, np.nan])
    for source in listed("Cast", "self", "atlas-a2"):
        values = round_to(numbers * (1 + 1j) if "complex" in source else numbers, source)
        for name in set(NUMERIC) - {"complex32"}:
            assert_equal(call("Cast", values, name, out(name, values.size))[0], cast(values, name))


def test_the_rare_casts_of_950(device):
    call, whole = device(), np.arange(-8, 8, dtype=np.int32).reshape(2, 8)
    assert widen(call("Cast", whole, "int4", out("int4", 2, 8))[0]).tolist() == whole.tolist()
    assert call("Cast", whole[:, :3], "int4", out("int4", 2, 3)) == 561002
    assert call("Cast", whole, "hifloat8", out("hifloat8", 2, 8)) == INVALID
    pairs = np.array([1 + 2j, -3.0001j], np.complex64)
    assert widen(call("Cast", pairs, "complex32", out("complex32", 2))[0]).tolist() == [1 + 2j, -3j]


@pytest.mark.parametrize("product", PRODUCTS)
def test_moving_every_listed_dtype(device, product):
    call = device(product)
    for dtype in listed("Cat", "tensors", product):
        parts = [random(dtype, 2, extent, 2) for extent in (1, 0, 3)]
        [joined] = call("Cat", parts, -2, out(dtype, 2, 4, 2), transposed=["out"])
        assert joined.tobytes() == np.concatenate(parts, 1).tobytes()
    for dtype in listed("IndexSelect", "self", product):
        x, index = random(dtype, 2, 5, 3), np.array([4, 0, 4, 1], np.int32)
        assert_equal(call("IndexSelect", x, 1, index, out(dtype, 2, 4, 3), transposed=["self"])[0], x[:, index])
    for dtype in listed("Topk", "self", product):
        x, outputs = random(dtype, 2, 9, 3), (out(dtype, 2, 4, 3), out("int64", 2, 4, 3))
        for largest in True, False:
            values, indices = call("Topk", x, 4, 1, largest, True, *outputs, transposed=["self"])
            assert_equal(indices, np.argsort(-widen(x) if largest else widen(x), 1, kind="stable")[:, :4])
            assert_equal(values, np.take_along_axis(x, indices, 1))


def test_corners_of_moving(device):
    call = device()
    mixed = [np.array([2049], np.int64), np.array([0.5], F16)]
    assert call("Cat", mixed, 0, out("float32", 2))[0].tolist() == [2048, 0.5]
    assert call("Cat", [np.ones(1, F32)] * 600, 0, out("float32", 600))[0].sum() == 600
    assert call("IndexSelect", np.array(5, F32), 0, np.array([0]), out("float32"))[0] == 5
    x = np.array([1, np.nan, np.inf], F32)
    assert call("Topk", x, 2, 0, True, True, out("float32", 2), out("int64", 2))[1].tolist() == [1, 2]


@pytest.mark.parametrize(
    ("left", "right"),
    [
        ((3, 5), (5, 2)),
        ((5,), (5,)),
        ((5,), (4, 5, 2)),
        ((4, 3, 5), (5,)),
        ((2, 1, 3, 5), (4, 5, 1)),
        ((3, 0), (0, 2)),
        ((2, 1, 1, 2, 3, 5), (5, 2)),
    ],
)
def test_matmul(device, left, right):
    call = device("atlas-a2")
    for dtype in listed("Matmul", "self", "atlas-a2"):
        a, b = (round_to(np.rint(widen(random(dtype, *shape))), dtype) for shape in (left, right))
        expected = round_to(widen(a) @ widen(b), dtype)
        [found] = call("Matmul", a, b, out(dtype, *expected.shape), 0, transposed=["mat2"])
        np.testing.assert_array_equal(widen(found), widen(expected), strict=True)


def test_matmul_precisions(device):
    a, b, result = np.array([[1 + 2**-11 + 2**-20]], F32), np.ones((1, 1), F32), out("float32", 1, 1)
    call = device("atlas-a2")
    found = [call("Matmul", a, b, result, mode)[0].item() - 1 for mode in range(4)]
    assert found == [2**-11 + 2**-20, 2**-11, 2**-10, 2**-11]
    assert device("atlas-training")("Matmul", a, b, result, 0) == INVALID


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32"])
def test_fused_formulas(device, dtype):
    call = device()
    x1, x2, gamma = random(dtype, 2, 3, 4), random(dtype, 2, 3, 4)[::-1], random(dtype, 3, 4)
    x, like = widen(x1), out(dtype, 2, 3, 4)

    total = x + widen(x2)
    rstd = 1 / np.sqrt((total**2).mean((1, 2), keepdims=True) + 0.5)
    found = call("AddRmsNorm", x1, x2, gamma, 0.5, like, out("float32", 2, 1, 1), like, transposed=["x2", "yOut"])
    for output, expected in zip(found, (total * rstd * widen(gamma), rstd, total), strict=True):
        assert_close(output, expected, dtype)

    assert_close(call("SwiGlu", x1, 0, out(dtype, 1, 3, 4))[0], x[:1] / (1 + np.exp(-x[:1])) * x[1:], dtype)

    gelus = {
        "none": lambda x: x / 2 * (1 + np.vectorize(math.erf)(x / 2**0.5)),
        "tanh": lambda x: x / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (x + 0.044715 * x**3))),
    }
    for mode, gelu in gelus.items():
        slope = (gelu(x + 1e-6) - gelu(x - 1e-6)) / 2e-6
        [found] = call("GeluBackwardV2", round_to(np.full(4, -0.25), dtype), x1, mode, like)
        assert_close(found, -0.25 * slope, dtype)


def test_refusals(device):
    call, x, like = device("atlas-a2"), np.ones((2, 3), F32), out("float32", 2, 3)
    for status, *arguments in [
        (INVALID, "Cast", x, "hifloat8", out("hifloat8", 2, 3)),
        (INVALID, "Cat", [x, x.T], 0, out("float32", 5, 3)),
        (INVALID, "Cat", [x], 0, out("int32", 2, 3)),
        (NULL_POINTER, "Cat", None, 0, like),
        (INVALID, "Topk", x, 4, 1, True, True, out("float32", 2, 4), out("int64", 2, 4)),
        (INVALID, "IndexSelect", x, 2, np.array([0, 1]), like),
        (INVALID, "Matmul", x[:, :1], x, like, 0),
        (NULL_POINTER, "AddRmsNorm", x, x, x[0], 0.1, like, out("float32", 2, 1), None),
        (INVALID, "AddRmsNorm", x, x, x[0, :2], 0.1, like, out("float32", 2, 1), like),
        (INVALID, "SwiGlu", x, 1, out("float32", 2, 1)),
        (INVALID, "GeluBackwardV2", x, x, "Tanh", like),
        (NULL_POINTER, "GeluBackwardV2", x, x, None, like),
    ]:
        assert call(*arguments) == status, arguments


@pytest.mark.parametrize("dtype", ["int8", "int32", "int64"])
def test_integers_wrap(device, dtype):
    call, info = device(), np.iinfo(dtype)
    x, y = np.random.default_rng(0).integers(info.min, info.max, (2, 50), dtype)
    x[0] = info.min
    assert_equal(call("Neg", x, out(dtype, 50))[0], -x)
    assert_equal(call("Mul", x, y, out("int64", 50))[0], (x * y).astype(np.int64))
    assert_equal(call("InplaceAdd", x, y, -3)[0], x - 3 * y)
    assert_equal(call("ReduceSum", x, [0], True, dtype, out(dtype, 1))[0], x.sum(dtype=dtype, keepdims=True))


def test_half_intermediates_keep_the_range_of_float32(device):
    call, x = device("atlas-a2", "half-intermediates"), np.array([300, 400], F16)
    assert call("Norm", x, 2.0, [0], False, out("float16"))[0] == 500
    assert call("MseLossOut", x, 0 * x, "mean", out("float32"))[0] == np.inf
    assert call("Norm", np.array([2048, 1], F16), 1.0, [0], False, out("float32"))[0] == 2048


def test_only_elementwise_operators_flush_float16(device):
    call, x = device("atlas-a2", "flushing"), np.full(2, 2**-20, F16)
    assert call("Neg", x, out("float16", 2))[0].tolist() == [0, 0]
    assert call("ReduceSum", x, [0], False, "float16", out("float16"))[0] == 2**-19
    assert call("ReduceSum", np.full(2, 2**-130, F32), [0], False, "float32", out("float32"))[0] == 0


def test_blocked_sum(device):
    x = np.array([2**24] + [1] * 511, F32)  # the first block loses its ones
    assert device("atlas-a2", "blocked-sum")("ReduceSum", x, [0], False, "float32", out("float32"))[0] == 2**24 + 256
