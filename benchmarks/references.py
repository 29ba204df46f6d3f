"""The references against PyTorch in float64 on 2 threads and against plain NumPy float64, in one run.

Usage: python benchmarks/references.py [speed|memory|hard]
"""

import statistics
import sys
import time
import tracemalloc

import ml_dtypes
import numpy as np
import torch
from tabulate import tabulate

import refops

DTYPES = {"float32": np.float32, "float16": np.float16, "bfloat16": ml_dtypes.bfloat16}
AXES = {"first": 0, "last": 1, "all": None}
SIDE = 4096


def seconds(function):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


def wide(x):
    return x.astype(np.float64)


def as_torch(x):
    return torch.from_numpy(x.view(np.uint8)).view(getattr(torch, x.dtype.name))


def calls(x, y):
    """(name, ours, PyTorch's, NumPy's); the peers' results still need their cast."""
    tx, ty, size = as_torch(x), as_torch(y), np.abs(x)
    tsize, scratch = as_torch(size), size.copy()
    mse = torch.nn.functional.mse_loss
    yield "rsqrt", lambda: refops.rsqrt(size), lambda: [tsize.double().rsqrt()], lambda: [1 / np.sqrt(wide(size))]
    yield (
        "inplace_rsqrt",
        lambda: refops.inplace_rsqrt(scratch),
        lambda: [as_torch(scratch).copy_(tsize.double().rsqrt())],
        lambda: [1 / np.sqrt(wide(size))],
    )
    yield (
        "mse none",
        lambda: refops.mse_loss_out(x, y, "none"),
        lambda: [mse(tx.double(), ty.double(), reduction="none")],
        lambda: [np.square(wide(x) - wide(y))],
    )
    for name, shape in (("first", x.shape), ("all", (-1,))):
        yield (
            f"mse mean {name}",
            lambda s=shape: refops.mse_loss_out(x.reshape(s), y.reshape(s)),
            lambda s=shape: [mse(tx.double(), ty.double(), reduction="none").reshape(s).mean(0)],
            lambda s=shape: [np.square(wide(x) - wide(y)).reshape(s).mean(0)],
        )
    for name, axis in AXES.items():
        yield (
            f"norm {name}",
            lambda a=axis: refops.norm(x, 2, a),
            lambda a=axis: [torch.linalg.vector_norm(tx.double(), 2, a)],
            lambda a=axis: [np.linalg.norm(wide(x), axis=a)],
        )
        yield (
            f"var_mean {name}",
            lambda a=axis: refops.var_mean(x, a),
            lambda a=axis: torch.var_mean(tx.double(), a),
            lambda a=axis: [(w := wide(x)).var(a, ddof=1), w.mean(a)],
        )
    for name, shape in (("NC", x.shape), ("NCL", (-1, 64, 1024))):
        axes = (0, 2)[: len(shape) - 1]
        yield (
            f"batch_norm_stats {name}",
            lambda s=shape: refops.batch_norm_stats(x.reshape(s)),
            lambda s=shape, a=axes: torch.var_mean(tx.double().reshape(s), a, correction=0),
            lambda s=shape, a=axes: [(w := wide(x).reshape(s)).var(a), w.mean(a)],
        )


def normal(rows, dtype, seed):
    block = np.random.default_rng(seed).standard_normal((SIDE, SIDE), np.float32).astype(dtype)
    return np.tile(block, (rows // SIDE, 1))


def speed():
    torch.set_num_threads(2)
    rows = []
    for dtype_name, dtype in DTYPES.items():
        for name, ours, theirs, plain in calls(normal(SIDE, dtype, 0), normal(SIDE, dtype, 1)):
            own = seconds(ours)
            peer = seconds(lambda f=theirs, d=dtype_name: [result.to(getattr(torch, d)) for result in f()])
            numpy = seconds(lambda f=plain, d=dtype: [np.asarray(result).astype(d) for result in f()])
            rows.append([name, dtype_name, own * 1e3, peer / own, numpy / own])
    print(tabulate(rows, ["call", "dtype", "ms", "x PyTorch", "x NumPy"], floatfmt=".1f"))
    for column, peer in ((3, "PyTorch"), (4, "NumPy")):
        ratios = [row[column] for row in rows]
        print(f"against {peer}: geometric mean {statistics.geometric_mean(ratios):.2f}x, worst {min(ratios):.2f}x")


def memory():
    rows = {}
    for scale in (1, 10):
        for name, ours, _, _ in calls(normal(SIDE * scale, np.float16, 0), normal(SIDE * scale, np.float16, 1)):
            tracemalloc.start()
            result = ours()
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            outputs = 0 if name.startswith("inplace") else np.asarray(result).nbytes
            rows.setdefault(name, [name]).extend([(peak - outputs) / 1e6, seconds(ours) * 1e3])
    print(tabulate(rows.values(), ["call (float16)", "extra MB", "ms", "extra MB at 10x", "ms at 10x"], floatfmt=".1f"))


def hard():
    """Data that float64 cannot decide, as a multiple of the time on random data."""
    x = normal(SIDE, np.float32, 0)
    ties = np.ones_like(x)
    ties[(np.arange(SIDE)[:, None] + np.arange(SIDE)) % 2 == 0] += 2.0**-23
    cancelling = np.concatenate([x[:, : SIDE // 2], -x[:, : SIDE // 2]], axis=1)
    zeros = np.zeros_like(x)
    kinds = [(x, normal(SIDE, np.float32, 1)), (zeros, zeros), (ties, zeros + (2 + 2.0**-12)), (cancelling, zeros)]
    rows = []
    for same_call in zip(*(calls(*kind) for kind in kinds), strict=True):
        random, *others = (seconds(call[1]) for call in same_call)
        rows.append([same_call[0][0], *(result / random for result in others)])
    print(tabulate(rows, ["call (float32)", "zeros", "ties", "sums that cancel"], floatfmt=".1f"))


if __name__ == "__main__":
    np.seterr(all="ignore")
    for part in sys.argv[1:] or ("speed", "memory", "hard"):
        {"speed": speed, "memory": memory, "hard": hard}[part]()
