"""The plan of every attention API: its output, and the statistics of its softmax."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import round_to
from refops.dtypes.table import Array, numpy_dtype
from refops.numerics.behaviour import Behaviour, Behaviours, Device
from refops.numerics.device import DeviceIntervals
from refops.numerics.interval import Interval
from refops.plans.acceptance import Accepted, Piece
from refops.plans.attention_blocks import Block, blocks
from refops.plans.attention_bound import BlockBound
from refops.plans.attention_problem import BY_HEAD, Attention
from refops.plans.plan import Data, MeaninglessDataError, Output, Plan, Targets, ValueRange
from refops.plans.results import real_results


class Result(NamedTuple):
    """Something that an output can hold. A statistic has one value for each query, repeated along the last axis."""

    exact: Callable[[Block], Array]
    enclose: Callable[[BlockBound], Interval]


def _log_sum_exp(block: Block) -> Array:
    """The vendor marks a row that sees no key with +inf."""
    return np.where(block.blind, np.inf, block.top + np.log(block.total))


OUTPUT = Result(lambda block: block.out, BlockBound.output)
MAXIMUM = Result(lambda block: block.top, BlockBound.maximum)
TOTAL = Result(lambda block: block.total, BlockBound.total)
LOG_SUM_EXP = Result(_log_sum_exp, BlockBound.log_sum_exp)


@cache
def upper_triangle(size: int) -> Array:
    """The causal mask."""
    triangle = ~np.tri(size, dtype=bool)
    triangle.flags.writeable = False
    return triangle


class AttentionPlan(Plan):
    def __init__(self, attention: Attention, outputs: Sequence[Output], results: Sequence[Result | None]) -> None:
        """`results` says what each output holds; None if it is unused."""
        self.attention, self.outputs, self.results = attention, outputs, results
        optional = [attention.shift, attention.mask, attention.triangle, attention.block_table]
        self.operands = [attention.query, *attention.keys, *attention.values, *filter(None, optional)]
        self.dtype = attention.query.dtype
        self.unused = [position for position, result in enumerate(results) if result is None]
        self.value_ranges = list(_value_ranges(attention))

    def check_data(self, data: Data) -> None:
        super().check_data(data)
        if triangle := self.attention.triangle:
            size = triangle.shape[-1]
            if not np.array_equal(data[triangle.name].reshape(size, size), upper_triangle(size)):
                raise MeaninglessDataError(f"{triangle.name} must be 1 above its diagonal and 0 elsewhere in this mode")

    def _layout(self, result: Result) -> str:
        return self.attention.out_layout if result is OUTPUT else BY_HEAD

    def _wanted(self, targets: Targets) -> list[tuple[Tensor, Result]]:
        pairs = zip(targets, self.results, strict=True)
        return [(target, result) for target, result in pairs if target and target.size and result]

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        outputs = {target.name: np.zeros(target.shape, numpy_dtype(target.dtype)) for target in targets if target}
        wanted = self._wanted(targets)
        for block in blocks(self.attention, data):
            for target, result in wanted:
                part = block.part_of(outputs[target.name], self._layout(result))
                part[...] = round_to(result.exact(block), target.dtype)
        return outputs

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        wanted = self._wanted(targets)
        for block in blocks(self.attention, data):
            bound = BlockBound(block, device)
            for target, result in wanted:
                visit(self._piece(bound, target, result))

    def _piece(self, bound: BlockBound, target: Tensor, result: Result) -> Piece:
        select = partial(bound.block.part_of, layout=self._layout(result))
        shape = select(np.broadcast_to(False, target.shape)).shape
        enclosure = cache(partial(result.enclose, bound))

        def flat(values: Array) -> Array:
            return np.broadcast_to(values, shape).reshape(-1)

        def locate(places: Array) -> Array:
            within = np.unravel_index(places, shape)
            axes = np.indices(target.shape, sparse=True)
            index = tuple(select(np.broadcast_to(axis, target.shape))[within] for axis in axes)
            return np.asarray(np.ravel_multi_index(index, target.shape))

        def accepted(behaviour: Behaviour, places: Array) -> Iterator[Accepted]:
            interval = enclosure().rearranged(lambda end: flat(end)[places])
            arithmetic = DeviceIntervals(np.float64, target.dtype, behaviour, elementwise=False)
            return real_results(interval, target.dtype, arithmetic)

        return Piece(target, flat(result.exact(bound.block)), select, locate, Behaviours(bound.device), accepted)


def _value_ranges(attention: Attention) -> Iterator[ValueRange]:
    if attention.mask and attention.mask.dtype != "bool":
        yield ValueRange(attention.mask, 0, 1)
    if table := attention.block_table:
        used = np.arange(table.shape[1]) < np.reshape(attention.blocks_used, (-1, 1))
        last_block = attention.keys[0].shape[0] - 1
        yield ValueRange(table, np.where(used, 0, -np.inf), np.where(used, last_block, np.inf))
