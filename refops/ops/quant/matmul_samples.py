"""The calls of the quantised matrix products that are worth trying, by the names that aclnnQuantMatmulV5 has."""

from collections.abc import Iterator
from typing import Any

from refops.calls.arguments import Shape, Tensor
from refops.calls.fractal import NZ
from refops.operators import Sample
from refops.operators.samples import laid_out
from refops.ops.quant.blocks import BLOCK, E8M0, MICROSCALED_BLOCK, group_size
from refops.ops.quant.common import FEW_LENGTHS
from refops.ops.quant.matrices import FLOAT4, fits_a_sample
from refops.plans.quantisers import PER_WORD

USUAL_DEPTH = 70


def _sample(name: str, x1: Any, x2: Any, scale: Any, **given: Any) -> Sample:
    usual = {"x1Scale": None, "x2Offset": None, "bias": None, "transposeX1": False, "transposeX2": False}
    return Sample(name, x1=x1, x2=x2, x2Scale=scale, **{**usual, **given})


def _floats(*shape: int) -> Tensor:
    return Tensor("float32", shape)


def _is_rare_size(m: int, n: int, k: int) -> bool:
    return (m, n) == (5, 24) and k in (USUAL_DEPTH, *FEW_LENGTHS)


def by_row_and_column(m: int, n: int, k: int, format: str) -> Iterator[Sample]:
    def out(dtype: str, batch: Shape = ()) -> Tensor:
        return Tensor(dtype, (*batch, m, n))

    if not fits_a_sample(m, n, k):
        return
    plain, transposed, packed = laid_out((k, n), format), laid_out((n, k), format), Tensor("uint64", (n,))
    yield _sample("columns", (m, k), transposed, (n,), bias=(n,), transposeX2=True)
    by_row = {"x1Scale": _floats(m), "transposeX2": True}
    yield _sample("rows", (m, k), transposed, _floats(n), **by_row, bias=_floats(n), out=out("bfloat16"))
    yield _sample("to-int8", (m, k), plain, packed, x2Offset=_floats(n), bias=(n,), out=out("int8"))
    yield _sample("to-int32", (k, m), plain, _floats(1), transposeX1=True, out=out("int32"))
    biases = Tensor("int32", (2, 1, n))
    yield _sample("batch", (2, m, k), plain, _floats(1), x1Scale=_floats(m), bias=biases, out=out("float16", (2,)))
    if not _is_rare_size(m, n, k):
        return
    yield _sample("one-scale", (m, k), plain, _floats(1), out=out("bfloat16"))
    yield _sample("view", (m, k), laid_out((k, n), format, transposed=True), packed, out=out("float16"))
    yield _sample("broadcast", (2, 1, m, k), laid_out((3, k, n), format), packed, out=out("float16", (2, 3)))
    if format != NZ:
        words = -(-k // PER_WORD)
        x1, x2 = Tensor("int32", (m, words)), Tensor("int32", (words * PER_WORD, n // PER_WORD))
        yield _sample("packed", x1, x2, _floats(n), x1Scale=_floats(m), out=out("float16"))
    yield _sample("fractals", (m, k), laid_out((n, k), NZ), _floats(n), **by_row, out=out("float16"))


def as_in_torch_npu(m: int, n: int, k: int, format: str) -> Iterator[Sample]:
    if _is_rare_size(m, n, k):
        empty = dict.fromkeys(("x1Offset", "yOffset"), Tensor("float16", (0,)))
        operands = (m, k), laid_out((k, n), format), _floats(n)
        yield _sample("empty-offsets", *operands, x1Scale=_floats(m), out=Tensor("float16", (m, n)), **empty)


def by_block(m: int, n: int, k: int, format: str) -> Iterator[Sample]:
    if not _is_rare_size(m, n, k):
        return
    m, n = BLOCK + 3, 2 * BLOCK
    deep, pairs, out = -(-k // BLOCK), -(-k // (2 * MICROSCALED_BLOCK)), Tensor("float32", (m, n))
    plain, transposed = laid_out((k, n), format), laid_out((n, k), format)
    squares = {"x1Scale": _floats(2, deep), "groupSize": group_size(BLOCK, BLOCK, BLOCK)}
    yield _sample("squares", (m, k), plain, _floats(deep, 2), **squares, out=out)
    micro = {"x1Scale": Tensor(E8M0, (m, pairs, 2)), "groupSize": group_size(1, 1, MICROSCALED_BLOCK), "out": out}
    yield _sample("microscaled", (m, k), plain, Tensor(E8M0, (pairs, n, 2)), **micro, bias=_floats(n))
    yield _sample("microscaled-rows", (m, k), transposed, Tensor(E8M0, (n, pairs, 2)), **micro, transposeX2=True)
    if k == USUAL_DEPTH:
        groups = {"x1Scale": _floats(m, 4), "groupSize": group_size(1, BLOCK, BLOCK), "transposeX2": True}
        x1, x2, out = (m, 4 * BLOCK), laid_out((n, 4 * BLOCK), format), Tensor("bfloat16", (m, n))
        yield _sample("groups", x1, x2, _floats(2, 4), **groups, out=out)
        if format != NZ:
            yield _sample("groups-and-bias", x1, x2, _floats(2, 4), **groups, bias=_floats(n), out=out)
            micro |= {"x1Scale": Tensor(E8M0, (m, 2, 2)), "transposeX2": True, "out": out}
            yield _sample("by-float4", (m, 72), Tensor(FLOAT4, (n, 72)), Tensor(E8M0, (n, 2, 2)), **micro)


def invalid(format: str) -> Iterator[Sample]:
    weight = laid_out((64, 32), format)
    yield _sample("other-depth", (3, 32), weight, (32,))
    yield _sample("scale-of-rows", (3, 64), weight, (3,))
    yield _sample("other-batch", (2, 3, 64), laid_out((3, 64, 32), format), (32,))
