import json

import numpy as np
import pytest

import refops
from refops.dtypes.table import promote
from tests.helpers import BF16, F16, F32, assert_same

X = np.arange(6, dtype=F32).reshape(2, 3)
NAN, INF = np.nan, np.inf


@pytest.mark.parametrize(
    ("compute", "right"),
    [
        (lambda: refops.mse_loss_out(X, X[0], "sum"), [9, 9, 9]),
        (lambda: refops.mse_loss_out(X[:1], X), [4.5, 4.5, 4.5]),
        (lambda: refops.mse_loss_out(F32(3), F32(1)), 4),
        (lambda: refops.mse_loss_out(X[:0], X[:0]), [NAN] * 3),
        (lambda: refops.mse_loss_out(X[:0], X[:0], 2), [0] * 3),
        (lambda: refops.norm(X, 0, -1, True), [[2], [3]]),
        (lambda: refops.norm(X, -1, 0), [0, F32(0.8), F32(10 / 7)]),
        (lambda: refops.norm(X[:0], -INF, 0), [0] * 3),
        (lambda: refops.norm(X, 2.0**31), 5),
        (lambda: refops.norm(np.array([1, NAN], F32), INF), NAN),
        (lambda: refops.var_mean(X, 0, 2)[0], [INF] * 3),
        (lambda: refops.var_mean(X * 0, 0, 5)[0], [NAN] * 3),
        (lambda: refops.var_mean(X[:0]), [NAN, NAN]),
        (lambda: refops.batch_norm_stats(X[:0]), [[0] * 3, [NAN] * 3]),
        (lambda: refops.batch_norm_stats(X, 1.75), [[1.5, 2.5, 3.5], [0.5] * 3]),
        (lambda: refops.norm(X, 1, range(2)), 15),
        (lambda: refops.rsqrt(np.array([True, False])), [1, INF]),
        (lambda: refops.rsqrt(np.array([-4]), out_dtype="complex64").imag, [-0.5]),
        (lambda: refops.rsqrt(np.array([4], ">f4")), [0.5]),
    ],
)
def test_rulings(compute, right):
    assert_same(compute(), right)


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        ("int64", "float16", "float16"),
        ("float16", "bfloat16", "float32"),
        ("uint8", "int8", "int16"),
        ("bool", "int8", "int8"),
        ("uint16", "float32", None),
        ("complex64", "float64", "complex128"),
        ("complex32", "float32", "complex64"),
    ],
)
def test_promotion(first, second, result):
    assert promote(first, second) == promote(second, first) == result


def test_default_dtypes():
    assert refops.mse_loss_out(X.astype(F16), X.astype(BF16)).dtype == F32
    assert refops.rsqrt(X.astype(np.int8)).dtype == F32
    assert refops.batch_norm_stats(X.astype(F16))[0].dtype == F32


def test_only_the_in_place_form_writes():
    x = np.full((4, 6), 4, F32)
    refops.rsqrt(x), refops.mse_loss_out(x, x[0]), refops.norm(x), refops.var_mean(x)
    assert (x == 4).all()
    view = x[:, ::2]
    assert refops.inplace_rsqrt(view) is view
    assert x[0].tolist() == [0.5, 4] * 3
    assert refops.inplace_rsqrt(np.array(4, F16)) == 0.5
    assert refops.inplace_rsqrt(x[:0]).shape == (0, 6)


@pytest.mark.parametrize(
    ("call", "status", "words"),
    [
        (lambda: refops.norm(None), 161001, "self is a null pointer"),
        (lambda: refops.norm(X, dim=2), 161002, "dim holds 2"),
        (lambda: refops.norm(X, dim=[1, -1]), 161002, "dim names an axis twice"),
        (lambda: refops.norm(X.astype(BF16), product="310p"), 161002, "self is bfloat16"),
        (lambda: refops.norm(X.astype(int)), 161002, "self is int64"),
        (lambda: refops.norm(np.ones((1,) * 9, F32)), 161002, "rank 9"),
        (lambda: refops.var_mean(X, product="310p"), 161002, "not offered"),
        (lambda: refops.mse_loss_out(X, X.T), 161002, "do not broadcast"),
        (lambda: refops.mse_loss_out(X, X, 3), 161002, "reduction"),
        (lambda: refops.mse_loss_out(X, X, "avg"), 161002, "reduction"),
        (lambda: refops.batch_norm_stats(X[:, :0]), 161002, "no channels"),
        (lambda: refops.rsqrt(X, out_dtype="int8"), 161002, "out is int8"),
        (lambda: refops.inplace_rsqrt(X.astype(int)), 161002, "selfRef is int64"),
    ],
)
def test_refusals(call, status, words):
    with pytest.raises(refops.AclnnError, match=words) as caught:
        call()
    assert caught.value.status == status


def test_check_agrees_with_the_vendors_unit_tests(vendor):
    rows = [json.loads(line) for line in (vendor / "vendor-cases/calls.jsonl").read_text().splitlines()]
    rows = [row for row in rows if row["documented"]]
    assert len(rows) > 50
    for row in rows:
        try:
            status = refops.check(row["api"], row["args"], product=row["product"]) or 0
        except refops.AclnnError as error:
            status = error.status
        assert status == row["status"], row
