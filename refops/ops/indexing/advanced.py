"""Indexing by a list of tensors, as in NumPy's `x[indices]`."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from refops.calls.arguments import Shape, Tensor, TensorList
from refops.calls.call import Call
from refops.calls.review import MAX_RANK
from refops.dtypes.table import Array
from refops.operators import Operator, Sample, Values, implements
from refops.ops.indexing.indices import (
    PAST_16_BITS,
    broadcasts,
    draw_indices,
    outer_axes,
    require_broadcast_to,
    require_something_to_index,
    summable_if_crowded,
)
from refops.ops.indexing.writes import AccumulatingPlan, Writes, overwriting
from refops.plans.exact import ExactPlan
from refops.plans.plan import Data, MeaninglessDataError, Plan, Targets, ValueRange

UNCOUNTED = 2**31 - 1  # stands for how many elements the masks mark, where the caller has given no output


def _is_mask(index: Tensor) -> bool:
    return index.dtype == "bool"


def _longs(*shape: int) -> Tensor:
    return Tensor("int64", shape)


def _with_empty_for_none(indices: list[Any]) -> list[Any]:
    """How torch_npu passes the `:` of `x[:, i]`."""
    given = next(index for index in indices if index is not None)
    return [given.new_empty(0).long() if index is None else index for index in indices]


def _from_index_put(x: Any, indices: list[Any], values: Any, accumulate: bool, unsafe: bool = False) -> tuple[Any, ...]:
    return x, _with_empty_for_none(indices), values, accumulate, unsafe


def _marked_in_samples(shape: Shape) -> int:
    """Half of each row, so that rows may share memory. All of a vector, so that it may stand in for indices."""
    if len(shape) == 1:
        return shape[0]
    return math.prod(shape[:-1]) * ((shape[-1] + 1) // 2)


@dataclass(frozen=True)
class Selection:
    """Which axes of a tensor each index stands for. Masks count as vectors of as many indices as they mark."""

    x: Tensor
    indices: TensorList

    def is_skipped(self, index: Tensor) -> bool:
        return not index.size and any(other.size for other in self.indices)

    def axes(self) -> Iterator[tuple[Tensor, range]]:
        """Of each index that is not skipped."""
        axis = 0
        for index in self.indices:
            span = index.rank if _is_mask(index) and not self.is_skipped(index) else 1
            if not self.is_skipped(index):
                yield index, range(axis, axis + span)
            axis += span

    @property
    def masks(self) -> list[Tensor]:
        return [index for index, _ in self.axes() if _is_mask(index)]

    @property
    def first_axis(self) -> int:
        """Where the indices' axes go in the result: in front, unless the axes that they replace are neighbours."""
        indexed = [axis for _, axes in self.axes() for axis in axes]
        return indexed[0] if indexed[-1] - indexed[0] < len(indexed) else 0

    def check(self, call: Call) -> None:
        call.require(len(self.indices), "indices", "must not be empty", point="empty-list")
        call.require(len(self.indices) <= self.x.rank, "indices", f"are more than {self.x.name} has axes", "shape")
        call.mark_unspecified("skipped-axis", any(map(self.is_skipped, self.indices)))
        for index, axes in self.axes():
            call.require(axes and axes.stop <= self.x.rank, index, f"names no axis of {self.x.name}", "shape")
            if _is_mask(index):
                call.require_shape(index, self.x.shape[axes.start : axes.stop])
            else:
                require_something_to_index(call, index, self.x.shape[axes.start])

    def index_shape(self, call: Call, marked: int) -> Shape:
        return call.broadcast(*(index.reshaped((marked,)) if _is_mask(index) else index for index, _ in self.axes()))

    def shape(self, index_shape: Shape) -> Shape:
        indexed = {axis for _, axes in self.axes() for axis in axes}
        kept = [extent for axis, extent in enumerate(self.x.shape) if axis not in indexed]
        return (*kept[: self.first_axis], *index_shape, *kept[self.first_axis :])

    def value_ranges(self) -> list[ValueRange]:
        extents = [(index, self.x.shape[axes.start]) for index, axes in self.axes() if not _is_mask(index)]
        return [ValueRange(index, -extent, extent - 1) for index, extent in extents]

    def key(self, arrays: list[Array]) -> tuple[Any, ...]:
        pairs = zip(self.indices, arrays, strict=True)
        return tuple(slice(None) if self.is_skipped(index) else array for index, array in pairs)

    def shape_for(self, data: Data) -> Shape:
        """The shape of what these masks select."""
        shapes = [(np.count_nonzero(data[index.name]),) if _is_mask(index) else index.shape for index, _ in self.axes()]
        try:
            return self.shape(np.broadcast_shapes(*shapes))
        except ValueError:
            raise MeaninglessDataError(f"the indices stand for shapes that do not broadcast: {shapes}") from None

    def draw(self, rng: np.random.Generator) -> dict[str, Array]:
        made = {}
        for index, axes in self.axes():
            if _is_mask(index):
                ranks = rng.permuted(np.broadcast_to(np.arange(index.shape[-1]), index.shape), axis=-1)
                made[index.name] = ranks * math.prod(index.shape[:-1]) < _marked_in_samples(index.shape)
            else:
                made[index.name] = draw_indices(rng, index.shape, self.x.shape[axes.start], negative=True)
        return made


class ByIndices(Operator):
    open_points = {
        "empty-axis": "An index into an empty axis is refused.",
        "empty-list": "An empty list of indices is refused.",
        "skipped-axis": "Beside other indices, an empty one takes its whole axis, as PyTorch's None does.",
    }
    model_sizes = [{"rows": PAST_16_BITS, "n": 4}]

    def forms(self, rows: int, n: int, rank: int) -> Iterator[tuple[str, Shape, list[Any], Shape]]:
        """A name, the input's shape, the indices, and the shape of what they select."""
        if rank == 2:
            yield "rows", (rows, n), [(rows,)], (rows, n)
        shape, count = (n, *outer_axes(rank, rows)), n if rows else 0
        yield "elements", shape, [_longs(count)] * rank, (count,)
        if rank == 2 and rows and n:
            yield "broadcast", (rows, n, 3), [_longs(2, 1), _longs(n // 2 + 1)], (2, n // 2 + 1, 3)
            yield "crowded", (3, rows), [_longs(n)], (n, rows)
            yield "mask", (rows, n, 2), [Tensor("bool", (rows, n))], (_marked_in_samples((rows, n)), 2)
        if rank == 2 and 0 < rows * n <= 2**7:
            yield "skipped-axis", (rows, n), [_longs(0), _longs(5)], (rows, 5)

    def torch_key(self, indices: Any) -> list[Any]:
        if not any(index.numel() for index in indices):
            return list(indices)
        return [index if index.numel() else None for index in indices]


@dataclass(frozen=True, kw_only=True)
class _IndexPlan(ExactPlan):
    selection: Selection
    sized_by_caller: bool

    def check_data(self, data: Data) -> None:
        super().check_data(data)
        selected, (shape, _) = self.selection.shape_for(data), self.outputs[0]
        if selected != shape and UNCOUNTED not in shape:
            raise MeaninglessDataError(f"the masks select {list(selected)}, but out has shape {list(shape)}")

    def with_real_shapes(self, data: Data, targets: Targets, rows: int | None = None) -> tuple[Plan, Targets]:
        return self, [target.reshaped(self.selection.shape_for(data)) if target else None for target in targets]


@implements("aclnnIndex")
class Index(ByIndices):
    """The elements or slices that a list of indices selects, one index or mask for each leading axis."""

    chinese = "按一组下标或掩码，依次沿前几个轴取出元素或切片。"
    rules = (
        "The indices broadcast, and name no more axes than the input has.",
        "Each index lies in [-extent, extent); a negative one counts from the end.",
        "A mask has the shape of the axes that it stands for. The caller counts what it marks, to size out.",
    )
    open_points = {
        "empty-axis": "An index into an empty axis is refused.",
        "empty-list": "An empty list of indices is refused.",
        "out-shape": "An output of another shape is refused. The page names no such check, and the code has none.",
        "skipped-axis": "Beside other indices, an empty one takes its whole axis, as PyTorch's None does.",
    }
    aten = {"index.Tensor": lambda x, indices: (x, _with_empty_for_none(indices))}

    def plan(self, call: Call, x: Tensor, indices: TensorList) -> Plan:
        selection = Selection(x, indices)
        selection.check(call)
        shape = selection.shape(selection.index_shape(call, self._marked(call, selection)))
        call.require(len(shape) <= MAX_RANK, "indices", f"give the output more than {MAX_RANK} axes", "rank")
        if (out := call.args.get("out")) is not None:
            call.require(out.shape == shape, "out", f"must have shape {list(shape)}", "shape", "out-shape")

        def select(values: Array, places: list[Array]) -> Array:
            return values[selection.key(places)]

        return _IndexPlan(
            select,
            [x, indices],
            [(shape, x.dtype)],
            value_ranges=selection.value_ranges(),
            selection=selection,
            sized_by_caller=UNCOUNTED in shape,
        )

    def _marked(self, call: Call, selection: Selection) -> int:
        """How many elements the masks must mark, which only other indices or the output's shape can tell."""
        out, index_shape = call.args.get("out"), selection.index_shape(call, 1)
        if not selection.masks or index_shape[-1] != 1:
            return 1  # it broadcasts
        axis = selection.first_axis + len(index_shape) - 1
        return out.shape[axis] if out is not None and axis < out.rank else UNCOUNTED

    def samples(self, rows: int = 5, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        for name, shape, indices, selected in self.forms(rows, n, rank):
            yield Sample(name, self=shape, indices=indices, out=selected)

    def make_inputs(self, rng: np.random.Generator, x: Tensor, indices: TensorList) -> dict[str, Array]:
        return Selection(x, indices).draw(rng)

    def in_torch(self, torch: Any, x: Any, indices: Any) -> Any:
        return torch.ops.aten.index(x, self.torch_key(indices))


@implements("aclnnIndexPutImpl")
class IndexPut(ByIndices):
    """Replaces or adds to the elements or slices that a list of indices selects."""

    chinese = "替换或累加一组下标或掩码所选中的元素或切片。"
    rules = (
        "The indices broadcast, and name no more axes than the input has.",
        "Each index lies in [-extent, extent); a negative one counts from the end.",
        "A mask has the shape of the axes that it stands for.",
        "values broadcasts to the shape that is selected.",
        "Of several replacements for one element any may stay. The reference keeps the last.",
        "Sums may be formed in any order, in the output's dtype.",
    )
    attributes = {"accumulate": Values(False, others=(True,)), "unsafe": Values(False, others=(True,))}
    aten = dict.fromkeys(("index_put_", "_index_put_impl_"), _from_index_put)

    def plan(self, call: Call, x: Tensor, indices: TensorList, values: Tensor, accumulate: bool, _: bool) -> Plan:
        selection = Selection(x, indices)
        selection.check(call)
        shape = selection.shape(selection.index_shape(call, 1))
        if not selection.masks:
            require_broadcast_to(call, values, shape)

        def writes(base: Array, places: list[Array], updates: Array) -> Writes:
            return Writes(base, selection.key(places), updates)

        def check_masks(data: Data) -> None:
            selected = selection.shape_for(data)
            if not broadcasts(values.shape, selected):
                raise MeaninglessDataError(f"the masks select {list(selected)}, to which values does not broadcast")

        operands: list[Any] = [x, indices, values]
        ranges = selection.value_ranges()
        if not accumulate:
            return replace(overwriting(writes, operands, x, ranges), check=check_masks)
        return AccumulatingPlan(
            writes, operands, [(x.shape, x.dtype)], value_ranges=ranges, dtype=x.dtype, check=check_masks
        )

    def samples(self, rows: int = 5, n: int = 37, rank: int = 2) -> Iterator[Sample]:
        for name, shape, indices, selected in self.forms(rows, n, rank):
            mode = {"accumulate": True} if name in ("crowded", "broadcast") else {}
            yield Sample(name, self=shape, indices=indices, values=selected, **mode)
        if rank == 2 and rows:
            yield Sample("one-row", self=(rows, n), indices=[_longs(2, 2)], values=(n,), accumulate=True)
            yield Sample("one-value", self=(n, rows), indices=[Tensor("bool", (n,))], values=())

    def invalid_samples(self) -> Iterator[Sample]:
        yield Sample("too-many-indices", self=(3, 4), indices=[_longs(2)] * 3, values=(2,))
        yield Sample("other-mask", self=(3, 4), indices=[Tensor("bool", (4,))], values=(4,))

    def make_inputs(
        self, rng: np.random.Generator, x: Tensor, indices: TensorList, values: Tensor, accumulate: bool, _: bool
    ) -> dict[str, Array]:
        selection = Selection(x, indices)
        made = selection.draw(rng)
        if values.size == 1 and len(selection.masks) == len(indices) == 1:  # any number of elements may be marked
            made[indices[0].name] = rng.random(indices[0].shape) < 0.5
        if accumulate:
            made |= summable_if_crowded(rng, x, values, values.size / max(x.size, 1))
        return made

    def in_torch(self, torch: Any, x: Any, indices: Any, values: Any, accumulate: bool, _: bool) -> Any:
        return torch.ops.aten.index_put(x, self.torch_key(indices), values, accumulate)
