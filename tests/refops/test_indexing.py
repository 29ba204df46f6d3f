"""Gathering and scattering: values by hand, every right answer for colliding indices, and no wrong one."""

import itertools

import numpy as np
import pytest

import refops
import specs
from conformance import assert_conforms
from conformance.cases.data import generate
from conformance.cases.selection import Selection
from conformance.judge.verdict import Judge
from refops.calls.arguments import read_args
from refops.calls.review import review
from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import limits
from specs.errors import InputError

NAN, INF = np.nan, np.inf
GRID = np.arange(1, 10, dtype=np.float32).reshape(3, 3)
NO_PADDING = 2**64 - 1


def floats(values, dtype="float32"):
    with np.errstate(all="ignore"):
        return round_to(np.array(values, np.float64), dtype)


def call(api, *values):
    """The inputs by name, from their C order."""
    return dict(zip((parameter.name for parameter in specs.lookup(api).inputs), values, strict=True))


def result(api, *values):
    (output,) = refops.evaluate(api, call(api, *values)).values()
    return output


def passes(api, values, output, product="atlas-a2"):
    try:
        assert_conforms(api, call(api, *values), {specs.lookup(api).outputs[0].name: output}, product)
    except AssertionError:
        return False
    return True


a = np.array


@pytest.mark.parametrize(
    ("api", "values", "expected"),
    [
        ("Embedding", (GRID, a([[2], [0]])), [[[7, 8, 9]], [[1, 2, 3]]]),
        ("Gather", (GRID, 0, a([[0, 2], [1, 0]])), [[1, 8], [4, 2]]),
        ("Gather", (GRID, -1, a([[-1, -3]])), [[3, 1]]),
        ("GatherV2", (GRID[:1], 1, a([[1], [0]])), [[[2], [1]]]),
        ("Index", (GRID, [a([[0], [-1]]), a([2, 0])]), [[3, 1], [9, 7]]),
        ("Index", (GRID, [a([True, False, True])]), [[1, 2, 3], [7, 8, 9]]),
        ("Index", (GRID, [a([True, False, True]), a([2, 0])]), [3, 7]),
        ("Index", (GRID, [GRID > 9]), []),
        ("Index", (GRID, [a([], np.int64), a([2])]), [[3], [6], [9]]),
        ("Index", (GRID.reshape(1, 3, 3), [a([0, 0]), a([], np.int64), a([2, 0])]), [[3, 6, 9], [1, 4, 7]]),
        ("IndexPutImpl", (GRID[0], [a([2, -1, 0])], floats([10, 20, 30]), True, False), [31, 2, 33]),
        ("IndexPutImpl", (GRID[0], [a([True, False, True])], floats([7, 8]), False, False), [7, 2, 8]),
        ("InplaceIndexCopy", (GRID[:2], 1, a([2]), floats([[0], [-1]])), [[1, 2, 0], [4, 5, -1]]),
        ("IndexAdd", (GRID[0], 0, a([1, 1]), floats([10, 20]), -2), [1, -58, 3]),
        (
            "InplaceIndexFillTensor",
            (floats([[NAN, 1, INF]]), 1, [0, -1], 5.0),
            [[5, 1, 5]],
        ),
        ("InplaceMaskedFillScalar", (floats([[NAN, 1], [INF, 2]]), a([True, False]), 0.5), [[0.5, 1], [0.5, 2]]),
        ("InplaceMaskedFillScalar", (a([1, 2]), a([True, False]), 2**53 + 1), [2**53 + 1, 2]),
        ("InplaceMaskedFillTensor", (floats([1], "float16"), a([True]), a(2049, np.int32)), [2048]),
        ("InplaceMaskedScatter", (GRID[:2], a([True, False, True]), -GRID), [[-1, 2, -2], [-3, 5, -4]]),
        ("Scatter", (GRID[:2], 0, a([[1, 0]]), -GRID, 0), [[1, -2, 3], [-1, 5, 6]]),
        ("Scatter", (GRID[0], 0, a([2, 2]), floats([2, -5]), 2), [1, 2, -30]),
        ("ScatterAdd", (a([2**53, 0]), 0, a([0, 0]), a([1, 2])), [2**53 + 3, 0]),
        ("ScatterAdd", (a([True, False]), 0, a([0]), a([True])), [True, False]),
        ("ScatterValue", (floats([-2048], "float16"), 0, a([0]), 2049.0, 1), [0]),  # the value is rounded first
        ("ScatterNdUpdate", (GRID[:2], a([[1, 2], [0, 0]]), floats([0, -1])), [[-1, 2, 3], [4, 5, 0]]),
        ("OneHot", (a([1, 5, 0]), 2, floats([7, 8]), floats([3]), 0), [[3, 3, 7], [7, 3, 3]]),
        ("EmbeddingDenseBackward", (GRID, a([1, 0, 1]), 2, 0, False), [[0, 0, 0], [8, 10, 12]]),
        ("EmbeddingDenseBackward", (GRID, a([1, 0, 1]), 2, NO_PADDING, True), [[4, 5, 6], [4, 5, 6]]),
    ],
)
def test_values_by_hand(api, values, expected):
    assert result(api, *values).tolist() == expected


@pytest.mark.parametrize(
    ("api", "values"),
    [
        ("Embedding", (GRID, a([-1]))),
        ("IndexSelect", (GRID, 0, a([3]))),
        ("Gather", (GRID, 0, a([[-4]]))),
        ("Index", (GRID, [a([0]), a([3])])),
        ("IndexPutImpl", (GRID[0], [a([True, False, True])], GRID[0], False, False)),
        ("IndexAdd", (GRID[0], 0, a([-1]), floats([1]), 1)),
        ("Scatter", (GRID, 0, a([[3]]), GRID, 0)),
        ("ScatterNdUpdate", (GRID[:2], a([[2, 0]]), floats([1]))),
        ("InplaceMaskedScatter", (GRID, a([True, False, True]), floats([1] * 5))),
        ("EmbeddingDenseBackward", (GRID, a([0, 1, 2]), 2, 0, False)),
    ],
)
def test_data_that_points_outside_is_refused(api, values):
    with pytest.raises(InputError, match="outside|mask"):
        result(api, *values)


def test_a_mask_must_select_the_shape_of_out():
    values = (GRID, [GRID > 7])
    assert passes("Index", values, floats([8, 9]))
    assert not passes("Index", values, floats([9, 8]))
    with pytest.raises(InputError, match="select"):
        passes("Index", values, floats([8, 9, 0]))


def test_any_colliding_update_may_stay_and_nothing_else():
    values = (floats([1, 2, -0.0]), 0, a([0, 1, 0]), floats([5, 6, NAN]), 0)
    choices = [1, 2, 5, 6, NAN, 0.0, -0.0]
    outputs = [(first, second, -0.0) for first, second in itertools.product(choices, repeat=2)] + [(5, 6, 0.0)]
    accepted = [output for output in outputs if passes("Scatter", values, floats(output))]
    assert repr(accepted) == repr([(5, 6, -0.0), (NAN, 6, -0.0)])


@pytest.mark.parametrize("saturates", [False, True])
@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize(("reduce", "operation"), [(1, np.add), (2, np.multiply)])
def test_any_order_in_the_outputs_dtype_passes(saturates, dtype, reduce, operation):
    rng, facts, shape = np.random.default_rng(0), limits(dtype), (2000, 4)
    scales = rng.choice([1, 1, 1, facts.max / 2, facts.max**0.5, facts.tiny, 0], shape)
    terms = floats(rng.uniform(-2, 2, shape) * scales, dtype)
    values = (terms[:, :1], 1, np.zeros((len(terms), 3), np.int64), terms[:, 1:], reduce)
    spec, inputs = specs.lookup("Scatter"), call("Scatter", *values)
    reviewed = review(spec, None, read_args(spec, inputs, None, outputs=False))

    def step(x, y):
        with np.errstate(all="ignore"):
            wide = operation(widen(x), widen(y))
        return floats(wide.clip(-facts.max, facts.max) if saturates else wide, dtype)

    w, x, y, z = rng.permuted(terms, axis=1).T
    for output in (step(step(step(w, x), y), z), step(step(w, x), step(y, z))):
        verdict = Judge(saturates).verdict(spec, reviewed.args, reviewed.plan, inputs, {"out": output[:, None]})
        assert verdict.outcome == "pass", verdict
        assert verdict.unjudged < len(terms) / 10


@pytest.mark.parametrize(
    ("dtype", "base", "updates", "right", "wrong"),
    [
        ("bfloat16", 1, [2, -1] * 60, [61], [60, 62, 61.25]),  # exactly summable
        ("bfloat16", 256, [1, 1], [256, 258], [252, 262]),
        ("float16", 2048, [1.5], [2050], [2048]),  # one addition rounds to nearest
        ("float16", 60000, [60000, -60000], [60000, INF], [0, -INF, NAN]),
        ("float32", 1, [INF, 2], [INF], [NAN, 3]),
        ("float32", 0.1, [], [0.1], [0.10000001]),
    ],
)
def test_what_a_sum_may_be(dtype, base, updates, right, wrong):
    values = (floats([base], dtype), 0, np.zeros(len(updates), np.int64), floats(updates, dtype))
    assert [out for out in right + wrong if passes("ScatterAdd", values, floats([out], dtype))] == right


def test_an_integer_sum_wraps_or_saturates():
    values = (a([100], np.int8), 0, a([0, 0]), a([20, 30], np.int8))
    assert [out for out in (-128, -106, 0, 120, 126, 127) if passes("ScatterAdd", values, a([out], np.int8))] == [
        -106,
        127,
    ]


def test_a_product_that_loses_a_factor_fails():
    values = (floats([1.1]), 0, a([0, 0]), floats([1.3, 1.0001]), 2)
    assert passes("Scatter", values, floats([1.1 * 1.3 * 1.0001]))
    assert not passes("Scatter", values, floats([1.1 * 1.3]))


def test_an_embeddings_gradient_is_summed_in_float32_where_the_vendor_casts_up():
    values = (floats([[2048], [1], [1]], "float16"), a([0, 0, 0]), 1, NO_PADDING, False)
    in_float16 = floats([[2048]], "float16")
    assert not passes("EmbeddingDenseBackward", values, in_float16)
    assert passes("EmbeddingDenseBackward", values, in_float16, "ascend-950")


@pytest.mark.parametrize("averages", [False, True])
def test_pytorchs_embedding_gradient_passes_once_it_is_cast_up(averages):
    torch = pytest.importorskip("torch")
    rng = np.random.default_rng(0)
    grad, indices = floats(rng.normal(size=(60, 50)), "float16"), rng.integers(0, 9, 60)
    wide = torch.ops.aten.embedding_dense_backward(torch.tensor(grad).float(), torch.tensor(indices), 9, 2, averages)
    assert passes("EmbeddingDenseBackward", (grad, indices, 9, 2, averages), wide.half().numpy())


@pytest.mark.parametrize("api", ["Embedding", "Index", "IndexAdd", "ScatterNdUpdate", "OneHot"])
def test_generated_indices_pass_16_bits(api):
    spec, largest = specs.lookup(api), 0
    for lazy in Selection("atlas-a2", [spec.name], ["*=70001*"]).entries():
        case = lazy.build()
        data = generate(case, review(spec, "atlas-a2", case.args).plan, 0)
        largest = max(largest, *(values.max() for values in data.values() if values.dtype.kind == "i"))
    assert largest >= 70000
