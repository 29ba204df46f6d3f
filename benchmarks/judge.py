"""The judge against PyTorch's float64 golden plus allclose, and the untuned references against that golden alone.

Usage: python benchmarks/judge.py [speed|memory]
Both sides have 2 threads. The outputs that are judged are PyTorch's own, in float16.
"""

import statistics
import sys
import time
import tracemalloc

import numpy as np
import torch
from tabulate import tabulate
from torch.nn import functional

import conformance
import refops
from refops.numerics import tiling

SIDE, EPS, THREADS = 4096, 1e-5, 2


def seconds(function):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return min(times)


def rms_norm(x, gamma):
    rstd = torch.rsqrt(x.to(torch.promote_types(x.dtype, torch.float32)).square().mean(-1, keepdim=True) + EPS)
    return {"yOut": functional.rms_norm(x, gamma.shape, gamma, EPS), "rstdOut": rstd}


def layer_norm(x, weight, bias):
    results = torch.native_layer_norm(x, weight.shape, weight, bias, EPS)
    return dict(zip(("out", "meanOutOptional", "rstdOutOptional"), results, strict=True))


def calls(rows, length):
    """For each API: its tensors, its attributes, and its outputs in PyTorch."""
    generator = torch.Generator().manual_seed(0)

    def normal(*shape):
        return torch.randn(shape, generator=generator, dtype=torch.float16)

    x = normal(rows, length)
    yield "Add", {"self": x, "other": normal(rows, length)}, {"alpha": 1}, lambda x, y: {"out": x + y}
    yield "Silu", {"self": x}, {}, lambda x: {"out": functional.silu(x)}
    yield "Softmax", {"self": x}, {"dim": -1}, lambda x: {"out": x.softmax(-1)}
    yield "RmsNorm", {"x": x, "gamma": normal(length)}, {"epsilon": EPS}, rms_norm
    tensors = {"input": x, "weightOptional": normal(length), "biasOptional": normal(length)}
    yield "LayerNorm", tensors, {"normalizedShape": [length], "eps": EPS}, layer_norm


class Call:
    def __init__(self, api, tensors, attributes, in_torch):
        self.api, self.tensors, self.in_torch = api, tensors, in_torch
        self.outputs = in_torch(*tensors.values())
        self.inputs = {name: tensor.numpy() for name, tensor in tensors.items()} | attributes

    def judge(self):
        conformance.assert_conforms(self.api, self.inputs, {name: y.numpy() for name, y in self.outputs.items()})

    def reference(self):
        return refops.evaluate(self.api, self.inputs)

    def golden(self):
        return self.in_torch(*(tensor.double() for tensor in self.tensors.values()))

    def rounded_golden(self):
        return [golden.to(self.outputs[name].dtype) for name, golden in self.golden().items()]

    def allclose(self):
        return [
            torch.allclose(self.outputs[name].double(), golden, 1e-3, 1e-5) for name, golden in self.golden().items()
        ]


def speed():
    rows = []
    for parts in calls(SIDE, SIDE):
        call = Call(*parts)
        judge, reference = seconds(call.judge), seconds(call.reference)
        ratios = judge / seconds(call.allclose), reference / seconds(call.rounded_golden)
        rows.append([call.api, judge * 1e3, ratios[0], reference * 1e3, ratios[1]])
    means = [statistics.geometric_mean(row[column] for row in rows) for column in (2, 4)]
    rows.append(["geometric mean", None, means[0], None, means[1]])
    print(
        tabulate(rows, ["API", "judge, ms", "x the peer's time", "reference, ms", "x the peer's time"], floatfmt=".2f")
    )


def extra_megabytes(function):
    tracemalloc.start()
    outputs = function() or {}
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return (peak - sum(np.asarray(output).nbytes for output in outputs.values())) / 1e6


def memory():
    rows = []
    for shape in ((SIDE, SIDE), (10 * SIDE, SIDE), (1, SIDE * SIDE)):
        for parts in calls(*shape):
            call = Call(*parts)
            rows.append([call.api, shape, extra_megabytes(call.judge), extra_megabytes(call.reference)])
    print(tabulate(rows, ["API", "shape", "judge, extra MB", "reference, extra MB"], floatfmt=".0f"))


if __name__ == "__main__":
    torch.set_num_threads(THREADS)
    tiling.THREADS = THREADS
    for part in sys.argv[1:] or ("speed", "memory"):
        {"speed": speed, "memory": memory}[part]()
