"""Triangular systems of equations, judged by their residual."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.rounding import widen
from refops.dtypes.table import COMPLEX, Array, limits
from refops.numerics.allowances import DEFAULT
from refops.numerics.behaviour import Device
from refops.operators import Operator, Sample, Values, implements
from refops.operators.aten import as_given
from refops.plans.acceptance import Rule
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data

SAFE_SHARE = 1 / 4  # of the largest number: sums that stay below it overflow in no order


def _forward_substitution(lower: Array, b: Array) -> Array:
    """By halves, so that most of the work is a matrix product."""
    half = lower.shape[-1] // 2
    if not half:
        return b / lower if lower.size else b
    first = _forward_substitution(lower[..., :half, :half], b[..., :half, :])
    rest = b[..., half:, :] - lower[..., half:, :half] @ first
    return np.concatenate([first, _forward_substitution(lower[..., half:, half:], rest)], -2)


class System(NamedTuple):
    """How A is read."""

    dtype: str
    upper: bool
    transpose: bool
    unit_diagonal: bool

    def triangle(self, a: Array) -> Array:
        return np.triu(a) if self.upper else np.tril(a)

    def matrix(self, a: Array) -> Array:
        matrix = self.triangle(widen(a))
        if self.unit_diagonal:
            matrix = np.where(np.eye(a.shape[-1], dtype=bool), 1, matrix)
        return matrix.swapaxes(-1, -2) if self.transpose else matrix

    def solution(self, b: Array, a: Array) -> Array:
        matrix = self.matrix(a)
        b = np.broadcast_to(widen(b), np.broadcast_shapes(b.shape[:-2], a.shape[:-2]) + b.shape[-2:])
        if self.upper == self.transpose:
            return _forward_substitution(matrix, b)
        return _forward_substitution(matrix[..., ::-1, ::-1].copy(), b[..., ::-1, :])[..., ::-1, :]

    def solves(self, operands: Sequence[Array], outputs: Sequence[Array]) -> Array:
        """Substitution in any order gives the exact solution of a system whose every term has moved by no more than
        the roundings of its row (Higham, Accuracy and Stability of Numerical Algorithms, theorem 8.5).
        """
        b, matrix, x = widen(operands[0]), self.matrix(operands[1]), widen(outputs[0])
        facts, sizes = limits(COMPLEX.get(self.dtype, self.dtype)), np.abs(matrix)
        terms = np.count_nonzero(matrix, axis=-1, keepdims=True)
        # A matrix unit may truncate each addition, and a division may be a multiplication by the reciprocal.
        steps = 2 * DEFAULT["sum"] * terms + 2 * DEFAULT["multiply"] + DEFAULT["divide"]
        if self.dtype in COMPLEX:
            steps = 2 * steps + 2 * DEFAULT["complex"]
        eps = facts.eps + limits("float64").eps  # the residual is rounded too
        flushed = facts.tiny * (2 * terms + 1 + sizes.sum(-1, keepdims=True) + np.abs(x).sum(-2, keepdims=True))
        allowed = steps * eps * (sizes @ np.abs(x) + np.abs(b)) + flushed
        return np.isfinite(x) & (np.abs(matrix @ x - b) <= allowed)

    def stays_in_range(self, b: Array, a: Array) -> Array:
        """For each right-hand side."""
        x = np.abs(self.solution(b, a))
        largest = np.maximum(x, np.abs(self.matrix(a)) @ x + np.abs(widen(b)))
        return (largest < SAFE_SHARE * limits(COMPLEX.get(self.dtype, self.dtype)).max).all(-2, keepdims=True)


@dataclass(frozen=True)
class SolvePlan(ExactPlan):
    system: System = System("float32", True, False, False)

    def promises_nothing(self, data: Data, device: Device) -> bool:
        """A singular system, or one whose solution overflows."""
        return not self.system.stays_in_range(*self.arrays(data)).all()


@implements("aclnnTriangularSolve")
class TriangularSolve(Operator):
    """Solves A X = self for a triangular A, or its transpose; also gives A, broadcast."""

    chinese = "求解三角方程组 A X = self（或其转置），并给出广播后的 A。"
    rules = (
        "A is square, with as many rows as self. Their other axes broadcast.",
        "unitriangular takes A's diagonal for ones, and needs float32.",
        "xOut is judged by its residual. It is unjudged if A is singular or the solution overflows.",
        "mOut's other triangle may be A's, as the vendor's code has it, or zeros, as the page says.",
    )
    open_points = {"no-right-hand-side": "With an empty self the vendor's code leaves mOut unwritten."}
    attributes = dict.fromkeys(("upper", "transpose", "unitriangular"), Values(False, True, rotating=2))
    main_dtypes = ("float32",)
    shares = {"length": 2}
    only_patterns = ("normal", "close", "large", "offset", "sparse", "tiny", "scales", "outliers")
    model_sizes = [{"n": 64, "columns": 64, "batch": 32}]  # the chunks of a gated delta rule
    aten = as_given("triangular_solve")

    def plan(self, call: Call, b: Tensor, a: Tensor, upper: bool, transpose: bool, unit: bool) -> SolvePlan:
        for tensor in (b, a):
            call.require(tensor.rank >= 2, tensor, "needs two axes", "rank")
        n = b.shape[-2]
        call.require(a.shape[-2:] == (n, n), a, f"must hold matrices of {n} x {n}", "shape")
        if unit and call.product:
            call.require(b.dtype == "float32", "unitriangular", "needs float32", "limit")
        batch = call.broadcast(b.reshaped(b.shape[:-2]), a.reshaped(a.shape[:-2]))
        call.mark_unspecified("no-right-hand-side", not b.size and a.size > 0)
        system, square = System(b.dtype, upper, transpose, unit), (*batch, n, n)

        def results(copy: Any, b: Array, a: Array) -> tuple[Array, Array]:
            return system.solution(b, a), np.broadcast_to(copy(a), square)

        return SolvePlan(
            partial(results, np.asarray),
            [b, a],
            [((*batch, *b.shape[-2:]), b.dtype), (square, b.dtype)],
            candidates={"a copy of one triangle": partial(results, system.triangle)},
            rules=[Rule(0, "the residual is within the rounding errors of substitution", system.solves)],
            system=system,
        )

    def make_inputs(self, rng: np.random.Generator, b: Tensor, a: Tensor, *_: bool) -> dict[str, Array]:
        """Well conditioned in either triangle, with or without its diagonal."""
        n = a.shape[-1]
        values: Array = rng.uniform(-1, 1, a.shape)
        if a.dtype in COMPLEX:
            values = values + 1j * rng.uniform(-1, 1, a.shape)
        diagonal = np.where(values.real < 0, values - 1.5, values + 1.5)
        return {a.name: np.where(np.eye(n, dtype=bool), diagonal, values / max(1, n) ** 0.5)}

    def samples(self, n: int = 19, columns: int = 5, batch: int = 2) -> Iterator[Sample]:
        if batch * n * n <= 2**17:
            yield Sample("matrix", self=(n, columns), A=(n, n))
            yield Sample("batches", self=(batch, n, columns), A=(batch, n, n))
            yield Sample("broadcast", self=(batch, 1, n, columns), A=(3, n, n))
            yield Sample("vector", self=(batch, n, 1), A=(n, n))

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("not-square", self=(3, 2), A=(3, 4))
        yield Sample("other-rows", self=(4, 2), A=(3, 3))
        yield Sample("other-batch", self=(2, 3, 2), A=(3, 3, 3))

    def in_torch(self, torch: Any, b: Any, a: Any, upper: bool, transpose: bool, unit: bool) -> Any:
        x = torch.linalg.solve_triangular(a.mT if transpose else a, b, upper=upper != transpose, unitriangular=unit)
        return x, a.expand(*x.shape[:-1], -1)
