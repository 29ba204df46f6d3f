"""The reference and the judge on the large calls of real models, against PyTorch in float64.

Usage: python benchmarks/models.py [NAME ...]
Both sides have 2 threads. The peer widens the inputs, computes, and rounds the results. The outputs that are judged
are PyTorch's own, computed in float32 and rounded to the inputs' dtype.
"""

import os
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

THREADS = int(os.environ.setdefault("OMP_NUM_THREADS", "2"))  # NumPy's BLAS reads it on import

import torch  # noqa: E402
from judge import extra_megabytes, seconds  # noqa: E402
from tabulate import tabulate  # noqa: E402

import conformance  # noqa: E402
import refops  # noqa: E402
from refops.numerics import tiling  # noqa: E402


class Call(NamedTuple):
    api: str
    dtype: Any
    shapes: dict[str, tuple[int, ...]]  # of the inputs, which are normal
    attributes: dict[str, Any]
    in_torch: Callable[..., dict[str, Any]]


SQUARES = {"self": (2048, 2048), "mat2": (2048, 2048)}
CALLS = {
    "matmul": Call("Matmul", torch.float16, SQUARES, {"cubeMathType": 0}, lambda x, y: {"out": x @ y}),
    "matmul-float32": Call("Matmul", torch.float32, SQUARES, {"cubeMathType": 0}, lambda x, y: {"out": x @ y}),
    "convolution": Call(
        "Convolution",
        torch.float16,
        {"input": (32, 64, 56, 56), "weight": (64, 64, 3, 3), "bias": (64,)},
        {"stride": [1, 1], "padding": [1, 1], "dilation": [1, 1], "outputPadding": [0, 0], "groups": 1}
        | {"transposed": False, "cubeMathType": 0},
        lambda x, weight, bias: {"output": torch.conv2d(x, weight, bias, padding=1)},
    ),
    "attention": Call(
        "PromptFlashAttentionV3",
        torch.float16,
        dict.fromkeys(("query", "key", "value"), (1, 32, 2048, 128)),
        {"numHeads": 32, "numKeyValueHeads": 0, "scaleValue": 128**-0.5, "inputLayout": "BNSD"}
        | {"preTokens": 2**31 - 1, "nextTokens": 0, "sparseMode": 0, "innerPrecise": 0},
        lambda *tensors: {"attentionOut": torch.nn.functional.scaled_dot_product_attention(*tensors)},
    ),
}


def measure(call):
    generator = torch.Generator().manual_seed(0)
    tensors = {name: torch.randn(shape, generator=generator).to(call.dtype) for name, shape in call.shapes.items()}
    inputs = {name: tensor.numpy() for name, tensor in tensors.items()} | call.attributes

    def in_torch(dtype):
        results = call.in_torch(*(tensor.to(dtype) for tensor in tensors.values()))
        return {name: result.to(call.dtype).numpy() for name, result in results.items()}

    outputs = in_torch(torch.float32)

    def reference():
        return refops.evaluate(call.api, inputs)

    def judge():
        conformance.assert_conforms(call.api, inputs, outputs)

    peer = seconds(lambda: in_torch(torch.float64))
    ratios = seconds(reference) / peer, seconds(judge) / peer
    return [peer * 1e3, *ratios, extra_megabytes(reference), extra_megabytes(judge)]


if __name__ == "__main__":
    torch.set_num_threads(THREADS)
    tiling.THREADS = THREADS
    rows = [[name, *measure(CALLS[name])] for name in sys.argv[1:] or CALLS]
    headers = ["call", "peer, ms", "reference, x", "judge, x", "reference, extra MB", "judge, extra MB"]
    print(tabulate(rows, headers, floatfmt=("", ".0f", ".2f", ".2f", ".0f", ".0f")))
