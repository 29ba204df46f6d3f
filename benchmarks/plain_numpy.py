"""Each reference against the plain NumPy that it amounts to, in one run.

A peer that computes does so in float64 and casts, as a golden must. One that only moves, compares or selects elements
works in their own dtype. Both sides must give the same values.

Usage: python benchmarks/plain_numpy.py [API...]
"""

import statistics
import sys
import time

import numpy as np
from plain_calls import all_calls
from tabulate import tabulate

import refops
import specs

DTYPES = ("float32", "float16")
ROUNDS = 3
TARGET = 2  # times the peer's time
AGREEMENT = 4  # in units of the dtype's epsilon


def as_list(results):
    if isinstance(results, tuple | list):
        return [array for result in results for array in as_list(result)]
    return [np.asarray(results)]


def is_float_array(value):
    return isinstance(value, np.ndarray) and value.dtype.kind == "f"


def run_peer(call, dtypes):
    inputs = call.inputs
    if call.computes:
        inputs = [value.astype(np.float64) if is_float_array(value) else value for value in inputs]
    results = as_list(call.peer(*inputs))
    return [result.astype(dtype, copy=False) for result, dtype in zip(results, dtypes, strict=False)]


def run_ours(call):
    names = [parameter.name for parameter in specs.lookup(call.api).inputs]
    inputs = dict(zip(names, call.inputs, strict=True))
    return as_list(list(refops.evaluate(call.api, inputs, out_dtype=call.out_dtype).values()))


def agrees(ours, theirs):
    if ours.size != theirs.size:
        return False
    theirs = theirs.reshape(ours.shape)
    if not is_float_array(ours):
        return np.array_equal(ours, theirs)
    tolerance = AGREEMENT * np.finfo(ours.dtype).eps
    return np.allclose(ours, theirs, tolerance, tolerance, equal_nan=True)


def seconds(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def measure(call):
    """The best times of both sides, which take turns."""
    results = run_ours(call)
    dtypes = [result.dtype for result in results]
    if not call.is_random and not all(map(agrees, results, run_peer(call, dtypes))):
        sys.exit(f"{call.api}: the peer computes something else")
    rounds = [(seconds(run_ours, call), seconds(run_peer, call, dtypes)) for _ in range(ROUNDS)]
    return map(min, zip(*rounds, strict=True))


def main(apis):
    rows = []
    for dtype in DTYPES:
        for call in all_calls(dtype):
            if not apis or call.api in apis:
                ours, theirs = measure(call)
                rows.append([call.api, dtype, ours * 1e3, theirs * 1e3, ours / theirs])
    rows.sort(key=lambda row: row[-1])
    print(tabulate(rows, ["API", "dtype", "ms", "NumPy, ms", "times that"], floatfmt=".2f"))
    ratios = [row[-1] for row in rows]
    slow = sum(ratio > TARGET for ratio in ratios)
    print(f"{len({row[0] for row in rows})} APIs, {len(rows)} rows, of which {slow} take more than {TARGET} times")
    print(f"geometric mean {statistics.geometric_mean(ratios):.2f}, worst {max(ratios):.2f}")


if __name__ == "__main__":
    np.seterr(all="ignore")
    main(sys.argv[1:])
