"""What a grouped matmul refuses, leaves open or does not model."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from refops.calls.arguments import Shape, Tensor
from refops.calls.call import Call
from refops.calls.fractal import is_fractal, is_transposed, stored_matrix
from refops.dtypes.table import is_whole
from refops.ops.linalg.grouping import BY_DEPTH, BY_ROWS, ENDS, INDEXED_SIZES, MAX_MEMBERS, SIZES, UNGROUPED, Grouping
from refops.ops.quant.matrices import FOUR_BITS
from refops.ops.quant.packed_scales import PACKED
from refops.plans.quantisers import PER_WORD

DTYPES = ("float16", "bfloat16", "float32", "float64", "int8", "int4", "int32", *PACKED)
ALIGNED_WIDTH = 16  # on atlas-inference
MAX_STORED_ROW = 65535
WHOLE_FRACTALS = 32  # an extent that fills the fractals of every dtype


class Inputs(NamedTuple):
    """Tensors for a plan, or PyTorch's. torch_npu passes an empty list in place of a null pointer."""

    xs: Any
    weights: Any
    biases: Any
    scales: Any
    offsets: Any
    antiquant_scales: Any
    antiquant_offsets: Any
    row_scales: Any
    listed: Any
    activation_inputs: Any
    activation_scales: Any
    activation_offsets: Any
    split_item: int
    group_type: int
    list_type: int
    activation: int

    @property
    def grouping(self) -> Grouping:
        return Grouping(self.group_type, self.list_type)


def unpacked(weight: Tensor) -> Tensor:
    """An int32 holds eight neighbours along the last axis."""
    if weight.dtype != "int32" or not weight.rank:
        return weight
    return weight.reshaped((*weight.shape[:-1], weight.shape[-1] * PER_WORD))


def check_attributes(call: Call, given: Inputs) -> None:
    call.require(given.group_type in (UNGROUPED, BY_ROWS, BY_DEPTH), "groupType", "must be -1, 0 or 2")
    call.require(given.list_type in (ENDS, SIZES, INDEXED_SIZES), "groupListType", "must be 0, 1 or 2")
    call.require(
        given.list_type != INDEXED_SIZES or given.group_type == BY_ROWS, "groupListType", "needs rows", "limit"
    )
    call.require(given.xs and given.weights, "x and weight", "must each have a member", "shape")
    call.mark_unspecified("many-groups", len(given.weights) > MAX_MEMBERS)
    for name, value in call.args.items():
        call.require(not (value and name.startswith(("activation", "dynQuant"))), name, "must be null", "limit")
    if call.product == "atlas-inference":
        call.require(given.group_type == BY_ROWS and len(given.weights) == 1, "weight", "must be stacked here", "limit")
        call.mark_unspecified("unaligned-width", any(extent % ALIGNED_WIDTH for extent in given.weights[0].shape[-1:]))


def check_layouts(call: Call, given: Inputs) -> None:
    for tensor in (*given.xs, *given.weights):
        call.mark_unspecified("other-strides", tensor.offset or not (tensor.contiguous or is_transposed(tensor)))
        call.require(stored_matrix(tensor)[1] <= MAX_STORED_ROW, tensor, "has too long a row", "limit")
        call.mark_unspecified("empty-operand", not tensor.size and given.xs[0].shape[0] > 0)
        if is_fractal(tensor):
            call.require(tensor.dtype != "float32", tensor, "cannot be float32 in fractals", "limit")
            call.mark_unspecified("part-fractals", any(extent % WHOLE_FRACTALS for extent in tensor.shape[-2:]))
    by_depth = given.group_type == BY_DEPTH
    for x in given.xs:
        call.require(is_transposed(x) == by_depth, x, "must be transposed just for groups along k", "limit")
    transposed = set(map(is_transposed, given.weights))
    call.require(len(transposed) == 1, "weight", "must have all its members transposed, or none", "limit")
    call.require(not by_depth or transposed == {False}, "weight", "cannot be transposed for groups along k", "limit")


def check_by_column(call: Call, name: str, members: Sequence[Tensor] | None, weights: Sequence[Tensor]) -> None:
    if members:
        call.require(len(members) == len(weights), name, "must have as many members as weight", "shape")
        for member, weight in zip(members, weights, strict=True):
            call.require_shape(member, (*weight.shape[:-2], weight.shape[-1]))


def _check_antiquantisation(call: Call, given: Inputs) -> None:
    x, weight = given.xs[0], unpacked(given.weights[0])
    four_bits = weight.dtype in FOUR_BITS
    call.require(given.group_type != BY_DEPTH, "groupType", "cannot be 2 for quantised weights", "limit")
    call.not_modelled("quantised weights that are not stacked", when=weight.rank != 3)
    call.not_modelled("quantised weights in fractals", when=is_fractal(given.weights[0]))
    call.not_modelled("transposed words of int4", when=weight.dtype == "int32" and is_transposed(given.weights[0]))
    call.not_modelled("int4 weights on ascend-950", when=four_bits and call.product == "ascend-950")
    call.require(weight.dtype != "int4" or stored_matrix(weight)[1] % 2 == 0, weight, "needs whole bytes", "limit")
    call.require(given.antiquant_scales, "antiquantScaleOptional", "is needed for quantised weights")
    call.mark_unspecified("no-offset", not given.antiquant_offsets and call.product not in (None, "ascend-950"))
    (experts, k, n), scale = weight.shape, given.antiquant_scales[0]
    shape: Shape = (experts, n)
    if four_bits and scale.rank == 3:
        count = scale.shape[1]
        call.require(count and k % count == 0, scale, f"must cut {k} rows into equal groups", "shape")
        call.require(not is_transposed(weight) or k // count % 2 == 0, scale, "needs groups of whole bytes", "limit")
        shape = (experts, count, n)
    for members in filter(None, (given.antiquant_scales, given.antiquant_offsets)):
        call.require(len(members) == 1, members[0], "must be the only member, as weight has one", "shape")
        call.require(members[0].dtype == x.dtype, members[0], f"must be {x.dtype}, as x is", "dtype")
        call.require_shape(members[0], shape)


def checked_out_dtype(call: Call, given: Inputs) -> str:
    """Refuses what does not go with the operands' dtypes."""
    x, weight = given.xs[0], given.weights[0]
    call.not_modelled("integers times int4", when=is_whole(x.dtype) and weight.dtype in ("int4", "int32"))
    call.not_modelled("floats of 8 or 4 bits", when=weight.dtype not in DTYPES)
    only_weights = is_whole(weight.dtype) and not is_whole(x.dtype)
    for name, members in (("x", given.xs), ("weight", given.weights)):
        dtype = members[0].dtype if only_weights else x.dtype
        call.require(all(member.dtype == dtype for member in members), name, f"must be all {dtype}", "dtype")
    if only_weights:
        _check_antiquantisation(call, given)
    elif given.antiquant_scales or given.antiquant_offsets:
        call.require(False, "weight", "takes no antiquantisation", "limit")
    call.require(not given.offsets, "offsetOptional", "must be null here", "limit")
    if not is_whole(x.dtype):
        call.require(not (given.scales or given.row_scales), "x", "takes no scale, as it is not quantised", "limit")
        call.require(given.activation == 0, "actType", "must be 0 without quantisation", "limit")
        call.require_out_dtype(x.dtype, ", as x is")
        return x.dtype
    call.require(given.group_type == BY_ROWS and weight.rank == 3, weight, "must be stacked if quantised", "limit")
    call.require(given.activation in (0, 1, 2, 4, 5), "actType", "must be 0, 1, 2, 4 or 5", "limit")
    call.not_modelled("an activation", when=given.activation != 0)
    if not given.scales:
        call.require_out_dtype("int32", " without a scale")
        call.require(not given.row_scales, "perTokenScaleOptional", "needs a scale for the columns", "limit")
        return "int32"
    one_each = given.scales[0].size == weight.shape[0] and weight.shape[2] > 1
    call.not_modelled("one scale for each matrix", when=one_each and call.product == "ascend-950")
    if given.biases and not is_whole(given.biases[0].dtype) and call.product in ("atlas-a2", "atlas-a3"):
        call.require(is_fractal(weight), weight, "must be in fractals for a bias that is no integer", "limit")
    if given.scales[0].dtype in PACKED:
        call.require(not given.row_scales, "perTokenScaleOptional", "does not go with a packed scale", "limit")
        return call.out_dtype("int8")
    out = call.out_dtype("bfloat16" if given.scales[0].dtype == "bfloat16" else "float16")
    call.require(not is_whole(out), "out", "must be of a float for a scale that is one", "limit")
    return out
