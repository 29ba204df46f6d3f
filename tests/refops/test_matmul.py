"""Matrix products and triangular systems, against values worked out by hand."""

import numpy as np
import pytest

import refops
from conformance import assert_conforms
from refops.dtypes.table import numpy_dtype
from specs.errors import InputError
from tests.refops.test_sorting import conforms

F16, F32 = np.float16, np.float32
X, Y = F32([[1, 2], [3, 4]]), F32([[5, 6], [7, 8]])  # their product is [[19, 22], [43, 50]]


def value(api, **inputs):
    return next(iter(refops.evaluate(api, inputs).values())).tolist()


def test_each_form_of_product():
    assert value("Mm", self=X, mat2=Y, cubeMathType=0) == [[19, 22], [43, 50]]
    assert value("Mv", self=X, vec=Y[0], cubeMathType=0) == [17, 39]
    assert value("BatchMatMul", self=X[None, :1], mat2=np.stack([X, Y]), cubeMathType=0) == [[[7, 10]], [[19, 22]]]
    assert value("Mm", self=X[:, :0], mat2=Y[:0], cubeMathType=0) == [[0, 0], [0, 0]]
    assert value("Dot", self=np.int8([100, 3]), tensor=np.int8([2, 1])) == 203 - 256


def test_a_factor_of_zero_leaves_its_term_out():
    given = {"self": F32([1, np.nan]), "mat1": X, "mat2": Y, "cubeMathType": 0}
    assert value("Addmm", **given, beta=0, alpha=2) == [[38, 44], [86, 100]]
    assert value("Addmm", **given | {"self": F32([1, -1]), "mat1": X * np.inf}, beta=3, alpha=0) == [[3, -3]] * 2
    assert value("Addmm", **given | {"self": F32([[1], [2]])}, beta=0.5, alpha=-1) == [[-18.5, -21.5], [-42, -49]]


@pytest.mark.parametrize("mode, narrows", [(0, False), (1, True), (3, True), (4, False)])
def test_hf32_only_where_the_mode_allows_it(mode, narrows):
    given = {"self": F32([[1 + 2**-12]]), "mat2": F32([[1]]), "cubeMathType": mode}
    assert conforms("Mm", given, out=F32([[1]])) == narrows
    assert not conforms("Mm", given, out=F32([[1 - 2**-8]]))


def test_float32_add_does_not_round_the_product():
    given = {"self": F16([[-2048]]), "mat1": F16([[2048, 1]]), "mat2": F16([[1], [1]]), "beta": 1, "alpha": 1}
    assert_conforms("Addmm", given | {"cubeMathType": 0}, {"out": F16([[0]])}, product="atlas-a2")
    with pytest.raises(AssertionError, match="outside the bound"):
        assert_conforms("Addmm", given | {"cubeMathType": 4}, {"out": F16([[0]])}, product="atlas-a2")


def solving(a, b, **flags):
    return {"self": b, "A": a, "upper": True, "transpose": False, "unitriangular": False} | flags


def test_a_system_reads_only_its_triangle():
    a, b = F32([[2, 4], [6, 8]]), F32([[10], [16]])
    assert value("TriangularSolve", **solving(a, b)) == [[1], [2]]
    assert value("TriangularSolve", **solving(a, b, upper=False)) == [[5], [-1.75]]
    assert value("TriangularSolve", **solving(a, b, transpose=True)) == [[5], [-0.5]]
    assert value("TriangularSolve", **solving(a, b, unitriangular=True)) == [[-54], [16]]


def test_a_solution_is_judged_by_its_residual():
    a, b = F32([[2, 4], [6, 8]]), F32([[10], [16]])
    for copy in a, np.triu(a):
        assert conforms("TriangularSolve", solving(a, b), xOut=F32([[1 + 2**-22], [2]]), mOut=copy)
    for wrong in [[1.0001], [2]], [[np.inf], [2]], [[np.nan], [2]]:
        assert not conforms("TriangularSolve", solving(a, b), xOut=F32(wrong), mOut=a)
    assert not conforms("TriangularSolve", solving(a, b), xOut=F32([[1], [2]]), mOut=np.tril(a))


def grouped(listed, list_type):
    tensors = {"x": [F32([[1], [2], [3], [4]])], "weight": [F32([[[10]], [[20]], [[30]]])]}
    tensors |= {"biasOptional": [F32([[1], [2], [3]])], "groupListOptional": np.int64(listed)}
    return tensors | {"splitItem": 2, "groupType": 0, "groupListType": list_type, "actType": 0}


@pytest.mark.parametrize("listed, list_type", [([1, 1, 3], 0), ([1, 0, 2], 1), ([[0, 1], [2, 2], [1, 0]], 2)])
def test_each_kind_of_group_list(listed, list_type):
    given = grouped(listed, list_type)
    assert refops.evaluate("GroupedMatmulV4", given)["out"][0].tolist() == [[11], [63], [93], [0]]
    with pytest.warns(UserWarning, match="1 of 4 elements could not be judged"):  # the last row is in no group
        assert conforms("GroupedMatmulV4", given, out=[F32([[11], [63], [93], [777]])])
    with pytest.raises(AssertionError, match=r"out\[0\]\[2, 0\] is 62"):
        assert_conforms("GroupedMatmulV4", given, {"out": [F32([[11], [63], [62], [0]])]})


@pytest.mark.parametrize("listed, list_type", [([2, 1, 3], 0), ([1, 2, 2], 1), ([[0, 1], [3, 2], [1, 0]], 2)])
def test_groups_must_fit(listed, list_type):
    with pytest.raises(InputError, match="groupListOptional"):
        refops.evaluate("GroupedMatmulV4", grouped(listed, list_type))


def of_two_experts(**tensors):
    return tensors | {
        "groupListOptional": np.int64([1, 1]),
        "splitItem": 2,
        "groupType": 0,
        "groupListType": 1,
        "actType": 0,
    }


def test_experts_with_int4_weights_in_words():
    words = np.int32([[[0x7654321F], [0x11111111]], [[0], [0x22222222]]])  # the lowest four bits come first
    scales, offsets = F16([[[1] * 8, [10] * 8], [[1] * 8, [0.5] * 8]]), F16([[[0] * 8] * 2, [[3] * 8] * 2])
    given = of_two_experts(x=[F16([[1, 2], [1, 2]])], weight=[words])
    given |= {"antiquantScaleOptional": [scales], "antiquantOffsetOptional": [offsets]}
    right = F16([[19, 21, 22, 23, 24, 25, 26, 27], [8] * 8])
    assert refops.evaluate("GroupedMatmulV4", given)["out"][0].tolist() == right.tolist()
    assert conforms("GroupedMatmulV4", given, out=[right])
    assert not conforms("GroupedMatmulV4", given, out=[right[:, ::-1]])


def test_experts_with_packed_scales():
    half, four_less_three = 0x3F000000, 0x40800000 | (512 - 3) << 37
    scales = np.uint64([[half], [four_less_three]]) | np.uint64(1 << 46)
    given = of_two_experts(x=[np.int8([[10], [5]])], weight=[np.int8([[[100]], [[2]]])], scaleOptional=[scales])
    assert refops.evaluate("GroupedMatmulV4", given)["out"][0].tolist() == [[127], [37]]
    assert conforms("GroupedMatmulV4", given, out=[np.int8([[127], [37]])])
    assert not conforms("GroupedMatmulV4", given, out=[np.int8([[127], [40]])])


def test_the_bound_is_sharp_at_a_depth_of_4096():
    rng, bfloat16 = np.random.default_rng(0), numpy_dtype("bfloat16")
    x, y = (rng.standard_normal(shape).astype(bfloat16).astype(F32) for shape in [(16, 4096), (4096, 16)])
    given = {"self": x.astype(bfloat16), "mat2": y.astype(bfloat16), "cubeMathType": 0}
    assert conforms("Mm", given, out=(x @ y).astype(bfloat16))
    assert not conforms("Mm", given, out=(x @ y - np.outer(x[:, 2741], y[2741])).astype(bfloat16))

    x, y = np.abs(x).astype(F16), np.abs(y).astype(F16)
    total = np.zeros((16, 16), F16)
    for start in range(0, 4096, 256):
        total = (total + F32(x[:, start : start + 256]) @ F32(y[start : start + 256])).astype(F16)
    assert not conforms("Mm", {"self": x, "mat2": y, "cubeMathType": 0}, out=total)
