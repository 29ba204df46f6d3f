"""Correct kernels of the matrix products."""

from collections.abc import Iterator

import numpy as np

from conformance.selftest.arithmetic import stored
from conformance.selftest.launch import Launch
from conformance.selftest.planted import variant
from conformance.targets.in_numpy import Arrays
from refops.interface import HALVES, Array, bits

PRODUCTS = ("aclnnMatmul", "aclnnMm", "aclnnMv", "aclnnBatchMatMul")
WITH_ADDEND = ("aclnnAddmm", "aclnnBaddbmm")
FRACTAL, K_TILE, SPLITS = 16, 256, 24
ALLOWS_HF32, USE_FLOAT16, USE_FLOAT32_ADD = (1, 3), 2, 4
HF32_BITS = np.uint32(0xFFFFE000)


def operands(launch: Launch) -> tuple[Array, Array]:
    """The last two inputs, in float32, as matrices."""
    x, y = (launch.single(name) for name in list(launch.inputs)[-2:])
    return np.atleast_2d(x), y[:, np.newaxis] if y.ndim == 1 else y


def partial_sums(x: Array, y: Array, depth: int) -> Iterator[Array]:
    for start in range(0, x.shape[-1], depth):
        yield x[..., start : start + depth] @ y[..., start : start + depth, :]


def factors(launch: Launch) -> tuple[np.float32, np.float32]:
    """alpha and beta."""
    return np.float32(launch.args["alpha"].value), np.float32(launch.args["beta"].value)


def scaled_addend(launch: Launch) -> Array:
    beta = factors(launch)[1]
    return beta * launch.x.astype(np.float32) if beta else np.zeros(launch.x.shape, np.float32)


@variant(*PRODUCTS)
def tiled_backwards(launch: Launch) -> Arrays:
    x, y = operands(launch)
    return launch.giving(np.asarray(sum(partial_sums(x[..., ::-1], y[..., ::-1, :], K_TILE))))


@variant(*PRODUCTS)
def split_k(launch: Launch) -> Arrays:
    """Each core takes every 24th term, and they add their sums to the result in turn."""
    x, y = operands(launch)
    return launch.giving(np.asarray(sum(x[..., core::SPLITS] @ y[..., core::SPLITS, :] for core in range(SPLITS))))


@variant(*PRODUCTS)
def truncating_accumulator(launch: Launch) -> Arrays:
    x, y = (operand.astype(np.float64) for operand in operands(launch))
    total = np.zeros(1, np.float32)
    for partial in partial_sums(x, y, 1 if x.shape[-1] <= 4 * FRACTAL else FRACTAL):
        wide = total + partial
        total = wide.astype(np.float32)
        bits(total)[np.isfinite(total) & (np.abs(total) > np.abs(wide))] -= 1
    return launch.giving(total)


@variant(*PRODUCTS, dtypes=["float32"])
def narrowed_operands(launch: Launch) -> Arrays:
    x, y = operands(launch)
    mode = launch.args["cubeMathType"]
    if all(values.ndim == 1 for values in launch.inputs.values()):
        return launch.giving(x @ y)
    if mode == USE_FLOAT16:
        return launch.giving(stored(stored(x, "float16") @ stored(y, "float16"), "float16"))
    if mode in ALLOWS_HF32:
        x, y = ((bits(operand) & HF32_BITS).view(np.float32) for operand in (x, y))
    return launch.giving(x @ y)


@variant(*WITH_ADDEND)
def accumulator_starts_from_addend(launch: Launch) -> Arrays:
    x, y = operands(launch)
    return launch.giving(np.asarray(sum(partial_sums(x, factors(launch)[0] * y, K_TILE), scaled_addend(launch))))


@variant(*WITH_ADDEND, dtypes=HALVES)
def kernel_for_each_step(launch: Launch) -> Arrays:
    """The vendor's chain, unless the call asks for float32."""
    dtype = "float32" if launch.args["cubeMathType"] == USE_FLOAT32_ADD else launch.dtype
    product = stored(np.matmul(*operands(launch)), dtype)
    return launch.giving(stored(factors(launch)[0] * product, dtype) + stored(scaled_addend(launch), dtype))


@variant("aclnnTriangularSolve", dtypes=["float32"])
def by_columns_with_reciprocals(launch: Launch) -> Arrays:
    a, x = launch.inputs["A"], np.array(np.broadcast_to(launch.x, launch.out.shape))
    a = np.triu(a) if launch.args["upper"] else np.tril(a)
    a = a.swapaxes(-1, -2) if launch.args["transpose"] else a
    off_diagonal = a * ~np.eye(a.shape[-1], dtype=bool)
    for row in range(a.shape[-1])[:: 1 if launch.args["upper"] == launch.args["transpose"] else -1]:
        if not launch.args["unitriangular"]:
            x[..., row, :] *= 1 / a[..., row, row, np.newaxis]
        x -= off_diagonal[..., row, np.newaxis] * x[..., np.newaxis, row, :]
    return launch.giving(x)
