"""An overflow, a flush or saturation excuses its own result and no other; sums and casts are judged sharply."""

import tracemalloc

import numpy as np
import pytest

import refops
from conformance import assert_conforms
from tests.helpers import BF16, F16, F32, normal, passes

INF, NAN = np.inf, np.nan
pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore::RuntimeWarning")


def unary(api, x, dtype=F32):
    return api, {"self": np.array([x], dtype)}, lambda y: {"out": np.array([y], dtype)}


def binary(api, x, y, dtype, out=None):
    inputs = {"self": np.array([x], dtype), "other": np.array([y], dtype)} | ({"alpha": 1} if api == "Add" else {})
    return api, inputs, lambda y: {"out": np.array([y], out or dtype)}


def reduction(api, x, dtype, **attributes):
    return api, {"self": np.array(x, dtype), **attributes}, lambda y: {"out": np.array(y, dtype)}


def norm(x, dtype):
    return reduction("Norm", x, dtype, pScalar=2, dim=[0], keepdim=False)


def sum_of(x):
    inputs = {"self": x, "dims": [x.ndim - 1], "keepDims": False, "dtype": x.dtype}
    return "ReduceSum", inputs, lambda y: {"out": np.array(y, x.dtype)}


def mean_of(x):
    return "Mean", {"self": x, "dim": [0], "keepDim": False, "dtype": x.dtype}, lambda y: {"out": np.array(y, x.dtype)}


def squared_error(api):
    inputs = {"self": np.array([300, 0, 0, 0], F16), "target": np.zeros(4, F16), "reduction": 1}
    return api, inputs, lambda y: {"out": F16(y)}


@pytest.mark.parametrize(
    ("call", "accepted", "refused"),
    [
        (unary("Sigmoid", -12, F16), [6.14e-6, 0], [NAN, 3e-6, 1e-5]),
        (unary("Sigmoid", -20, F16), [0], [63264, 7, 1e-6]),
        (unary("Sigmoid", -100, F16), [0], [-5, NAN]),
        (unary("Sigmoid", -100), [3.72e-44, 0], [1e-40, NAN]),
        (unary("Silu", -12, F16), [-7.373e-5], [0]),
        (unary("Sqrt", 2**-20, F16), [2**-10, 0], [2**-11]),
        (unary("Rsqrt", 2.0**-140), [2.0**70, INF], [2.0**100, NAN]),
        (unary("Exp", 12, F16), [INF], [65504, NAN, 7]),
        (unary("Log1p", 1e-15), [1e-15], [0]),
        (unary("Expm1", 1e-15), [1e-15], [0]),
        (binary("Mul", 300, 300, F16, F32), [90000, INF], [65504, 1e10, NAN]),
        (binary("Add", 100, 100, np.int8), [-56, 127], [0, 126]),
        (binary("Add", 100, 100, np.int8, np.int32), [-56, 127, 200], [0, 199]),
        (binary("Add", 2**53, 1, np.int64), [2**53 + 1], [2**53, 2**53 + 2]),
        (binary("Mul", 2**40 + 1, 2**40, np.int64), [2**40, 2**63 - 1], [0]),
        (binary("Mul", 1e30, 1e30j, np.complex64), [complex(0, INF), complex(NAN, NAN)], [7j]),
        (norm([300, 400], F16), [500], [INF, 0]),
        (norm([3e-4, 4e-4], F16), [5e-4], [0]),
        (norm([3e20, 4e20], F32), [5e20, INF], [1e30, 0, NAN]),
        (norm([3e-30, 4e-30], F32), [5e-30, 0], [2e-30, 1e-23]),
        (reduction("Amax", [3e-5, 0], F16, dim=[0], keepDim=False), [3e-5], [0]),
        (mean_of(np.full(3, 40000, F16)), [40000], [INF]),
        (sum_of(np.array([3e38, 3e38, -3e38, 1e38, -3e38], F32)), [1e38, INF, -INF, NAN], [0, 3e38]),
        (squared_error("MseLoss"), [22496], [INF]),
        (squared_error("MseLossOut"), [22496, INF], [16376, NAN]),  # the vendor stores its squares
    ],
)
def test_an_event_excuses_only_its_own_result(call, accepted, refused):
    api, inputs, outputs = call
    assert [y for y in accepted + refused if passes(api, inputs, outputs(y))] == accepted


def test_saturation_excuses_only_its_own_result():
    api, inputs, outputs = binary("Mul", 300, 300, F16)
    assert [passes(api, inputs, outputs(y), product="training") for y in (65504, INF, 7, NAN)] == [
        True,
        True,
        False,
        False,
    ]


def test_the_message_names_the_other_accepted_values():
    api, inputs, outputs = norm([3e20, 4e20], F32)
    with pytest.raises(AssertionError, match="or inf after overflow"):
        assert_conforms(api, inputs, outputs(7))


def test_elements_that_cannot_be_judged_are_counted_in_a_warning():
    x = np.array([1, 1e10], F32)
    with pytest.warns(UserWarning, match="1 of 2 elements could not be judged"):
        assert_conforms("Sin", {"self": x}, {"out": np.array([np.sin(1), 0.5], F32)})
    with pytest.warns(UserWarning, match="nothing was checked"):
        assert_conforms("Sin", {"self": x[1:]}, {"out": np.array([0.5], F32)})


@pytest.mark.parametrize("outlier", [300, 20000])
@pytest.mark.parametrize("garbage", [NAN, 0])
def test_a_float16_rms_norm_must_survive_an_outlier(outlier, garbage):
    inputs = {"x": normal((2, 576), F16), "gamma": np.ones(576, F16), "epsilon": 1e-5}
    inputs["x"][1, 7] = outlier
    outputs = refops.evaluate("RmsNorm", inputs)
    assert passes("RmsNorm", inputs, outputs)
    outputs["yOut"][1] = garbage
    assert not passes("RmsNorm", inputs, outputs)


@pytest.mark.parametrize(("dtype", "spoiled"), [(F32, 1.1), (F16, 0.5), (BF16, 0)])
def test_a_norm_may_fold_its_statistics_but_that_excuses_only_roundings(dtype, spoiled):
    x = (normal((2, 4096), F32) + 100).astype(dtype)
    inputs = {"input": x, "normalizedShape": [4096], "weightOptional": None, "biasOptional": None, "eps": 1e-5}
    mean, scale = x.astype(F32).mean(1, keepdims=True), nearest(1 / x.astype(F32).std(1, keepdims=True), dtype)
    out = nearest(x.astype(F32) * scale, dtype) + nearest(-nearest(mean, dtype) * scale, dtype)
    assert passes("LayerNorm", inputs, {"out": out.astype(dtype)})
    assert not passes("LayerNorm", inputs, {"out": (out * spoiled).astype(dtype)})


def test_a_float16_softmax_over_a_vocabulary_is_not_all_zeros():
    x = normal((1, 32000), F16) / F16(8)
    assert not passes("Softmax", {"self": x, "dim": -1}, {"out": np.zeros_like(x)})


def test_a_long_sum_keeps_its_sign_and_a_variance_is_positive():
    x = normal(2**18, F32)
    api, inputs, outputs = sum_of(x)
    assert not passes(api, inputs, outputs(-x.sum()))
    for x in (normal(2**18, F32), normal(2**18, F32) + F32(1e4), normal(64, F16) * F16(300)):
        given = {"self": x, "dim": [0], "correction": 1, "keepdim": False}
        assert not passes("VarMean", given, {"varOut": x.dtype.type(-1e9), "meanOut": refops.var_mean(x)[1]})


def test_the_variance_of_a_long_row_does_not_cancel_to_zero():
    given = {"self": normal(12289, F32) + F32(1e4), "dim": [0], "correction": 1, "keepdim": False}
    assert not passes("VarCorrection", given, {"out": F32(0)})


def test_a_mean_may_be_rounded_before_it_is_cast_to_a_subnormal():
    x = (np.array([[625] * 5 + [626] * 4]) * 2.0**-24).astype(
        F16
    )  # the mean is 625.44 steps: 625.5 at 11 bits, and then 626
    given = {"input": x, "normalizedShape": [9], "eps": 0.25}
    outputs = refops.evaluate("LayerNorm", given)
    accepted = [
        passes("LayerNorm", given, outputs | {"meanOutOptional": np.array([[steps * 2.0**-24]], F16)})
        for steps in range(624, 628)
    ]
    assert accepted == [False, True, True, False]


def in_lanes(x, lanes):
    padded = np.pad(x, ((0, 0), (0, -x.shape[1] % lanes))).reshape(len(x), -1, lanes)
    return sequential(padded.cumsum(1, dtype=F32)[:, -1])


def in_blocks(x, size):
    padded = np.pad(x, ((0, 0), (0, -x.shape[1] % size))).reshape(len(x), -1, size)
    return sequential(padded.cumsum(2, dtype=F32)[..., -1])


def sequential(x):
    return x.cumsum(1, dtype=F32)[:, -1]


ORDERS = [
    sequential,
    lambda x: sequential(x[:, ::-1]),
    lambda x: x.sum(1, dtype=F32),
    *(lambda x, lanes=lanes: in_lanes(x, lanes) for lanes in (2, 3, 4, 8, 64, 2048)),
    *(lambda x, size=size: in_blocks(x, size) for size in (32, 1000)),
]


@pytest.mark.parametrize("dtype", [F32, F16])
@pytest.mark.parametrize(("length", "error"), [(2**14, 0.01), (2**17, 0.05)])
def test_a_sum_of_normal_data_is_judged_sharply(length, error, dtype):
    x = normal((12, length), dtype)
    exact = x.astype(np.float64).sum(1)
    typical = np.abs(exact) > np.sqrt(length) / 4  # a sum that cancels to nothing has no relative error
    assert typical.sum() >= 6
    for row, right in zip(x[typical], exact[typical], strict=True):
        api, inputs, outputs = sum_of(row)
        assert not passes(api, inputs, outputs(right * (1 + error)))


@pytest.mark.parametrize("length", [33, 1000, 2**14 + 1, 2**17])
def test_any_order_of_a_float32_sum_passes(length):
    noise, place = normal(length, np.float64), np.arange(length)
    size = np.abs(noise)
    rows = [noise, noise.astype(F16), noise.astype(BF16), np.sort(noise), noise**2, noise**5, np.exp(4 * noise)]
    rows += [noise + offset for offset in (3, 200, 1e4, 12345.678, 1e6)]
    rows += [size * (-1) ** (place // run) for run in (1, 2, 16)] + [size * (place % 3 - 1)]
    rows += [np.full(length, value) for value in (0.1, 0.7, 1 / 3)] + [np.where(place % 2, 0.1, 77.7), place * 0.1]
    rows += [np.where(place == 0, 1e4, size * 1e-4)]
    x = np.array([row.astype(F32) for row in rows])
    api, inputs, outputs = sum_of(x)
    for order in ORDERS:
        assert_conforms(api, inputs, outputs(order(x)))


def test_exactly_summable_data_is_judged_exactly():
    x = np.random.default_rng(0).integers(-8, 9, 2**18).astype(F32) / 4
    api, inputs, outputs = sum_of(x)
    assert not passes(api, inputs, outputs(np.nextafter(x.sum(), F32(INF))))
    given = {"self": x[: 2**16], "target": x[: 2**16] * 0 + 1, "reduction": 2}
    right = np.square(x[: 2**16] - 1).sum()
    assert [passes("MseLoss", given, {"out": y}) for y in (right, np.nextafter(right, F32(0)))] == [True, False]


def nearest(values, dtype):
    return np.asarray(values, F32).astype(dtype).astype(F32)


def truncated(values, dtype):
    lost_bits = 16 if dtype is BF16 else 13
    return (values.astype(F32).view(np.uint32) >> lost_bits << lost_bits).view(F32)


def silu(x, step):
    return "Silu", {"self": x}, {"out": x.astype(F32) * step(1 / step(1 + step(np.exp(-x.astype(F32)))))}


def softmax(x, step):
    powers = step(np.exp(step(x.astype(F32) - x.max(1, keepdims=True).astype(F32))))
    return "Softmax", {"self": x, "dim": 1}, {"out": powers * step(1 / step(powers.sum(1, keepdims=True)))}


def rms_norm(x, step):
    gamma = normal(x.shape[1], x.dtype, 1)
    rstd = step(1 / step(np.sqrt(step(step(np.square(x.astype(F32))).mean(1, keepdims=True)) + F32(1e-5))))
    outputs = {"yOut": step(x.astype(F32) * rstd) * gamma.astype(F32), "rstdOut": rstd}
    return "RmsNorm", {"x": x, "gamma": gamma, "epsilon": 1e-5}, outputs


def swi_glu(x, step):
    x = x.reshape(4, -1)
    gate, value = np.split(x.astype(F32), 2, axis=1)
    return "SwiGlu", {"x": x, "dim": 1}, {"out": step(gate / step(1 + step(np.exp(-gate)))) * value}


def add(x, step, alpha=1.3):
    other = np.abs(x[::-1]) * x.dtype.type(8)
    return (
        "Add",
        {"self": x, "other": other, "alpha": alpha},
        {"out": x.astype(F32) + step(step(alpha) * other.astype(F32))},
    )


def finished(kernel, x, halves, cast):
    api, inputs, outputs = kernel(x, lambda values: nearest(values, x.dtype) if halves else F32(values))
    name = next(iter(outputs))
    return api, inputs, outputs | {name: cast(outputs[name], x.dtype.type).astype(x.dtype)}


@pytest.mark.parametrize("dtype", [BF16, F16])
@pytest.mark.parametrize("kernel", [silu, swi_glu, softmax, rms_norm])
def test_a_truncating_cast_is_caught_inside_the_intervals(kernel, dtype):
    with pytest.raises(AssertionError, match="cast that truncates"):
        assert_conforms(*finished(kernel, normal((512, 64), dtype), False, truncated))


@pytest.mark.parametrize("dtype", [BF16, F16])
@pytest.mark.parametrize("kernel", [silu, swi_glu, softmax, rms_norm, add])
def test_a_shared_rounding_is_not_taken_for_truncation(kernel, dtype):
    noise = normal((256, 48), F32)
    for seed in range(3):
        one_row = normal(48, F32, seed)
        shuffled = np.random.default_rng(seed).permuted(np.tile(one_row, (256, 1)), axis=1)
        for x in (noise, shuffled, shuffled + noise / 300, noise / 8 + 5 + seed, noise / 100 + 1.1 + seed / 7):
            assert_conforms(*finished(kernel, x.astype(dtype), True, nearest))


def test_flushed_inputs_are_not_taken_for_truncation():
    rng = np.random.default_rng(0)
    x, y = rng.uniform(1e-6, 6e-5, 4096).astype(F16), rng.uniform(0.001, 0.06, 4096).astype(F16)
    assert passes("Add", {"self": x, "other": y, "alpha": 1}, {"out": y})


@pytest.mark.parametrize("length", [4097, 12289, 24577])
def test_a_mean_may_scale_its_terms_first(length):
    x = normal((4, length), F32) + F32(1e4)
    given = {"self": x, "dim": [1], "keepDim": False, "dtype": "float32"}
    assert passes("Mean", given, {"out": (x * F32(1 / length)).cumsum(1, dtype=F32)[:, -1]})


def test_the_rounding_of_a_broadcast_operand_is_not_taken_for_truncation():
    for seed in range(6):
        x, y = normal((17, 4099), BF16, seed), normal((17, 1), BF16, seed + 10)
        out = (x.astype(F32) + nearest(3 * y.astype(F32), BF16)).astype(BF16)
        assert_conforms("Add", {"self": x, "other": y, "alpha": 3}, {"out": out})


def test_log_softmax_may_cast_its_input_first_or_last():
    x = np.array([100.01, 100.04], F32)
    given = {"self": x, "dim": 0}
    for values in (x.astype(F16).astype(np.float64), x.astype(np.float64)):
        out = (values - np.logaddexp(*values)).astype(F16)
        assert passes("LogSoftmax", given, {"out": out})
    first = x.astype(F16).astype(np.float64)
    assert (
        refops.evaluate("LogSoftmax", given, out_dtype=F16)["out"] == (first - np.logaddexp(*first)).astype(F16)
    ).all()
    assert not passes("LogSoftmax", given, {"out": np.full(2, -0.8, F16)})


def test_a_0d_operand_of_maximum_does_not_widen_on_950():
    given = {"self": np.array([1, 100], np.int8), "other": np.array(300, np.int64)}
    results = [refops.evaluate("Maximum", given, product=product)["out"] for product in ("950", "a2")]
    assert [(out.dtype, out.tolist()) for out in results] == [(np.int8, [44, 100]), (np.int64, [300, 300])]
    narrowed = {"out": np.array([44, 100], np.int64)}
    assert [passes("Maximum", given, narrowed, product=product) for product in ("950", "a2")] == [True, False]


@pytest.mark.parametrize("shape", [(1, 2**21), (512, 4096)])
def test_memory_does_not_grow_with_the_tensors(shape):
    x = normal(shape, F32)
    powers = np.exp(x)
    out = powers / powers.sum(1, keepdims=True)
    tracemalloc.start()
    assert_conforms("Softmax", {"self": x, "dim": 1}, {"out": out})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100e6  # whole intervals would take over 300 MB
