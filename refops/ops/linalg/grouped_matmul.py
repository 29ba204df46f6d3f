"""A matrix product for each group, such as the tokens of each expert."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.calls.fractal import NZ
from refops.dtypes.table import Array, is_whole
from refops.operators import Operator, Sample, Values, implements
from refops.operators.samples import laid_out
from refops.ops.linalg import group_plans
from refops.ops.linalg.cube import A2_AND_A3, is_affordable
from refops.ops.linalg.group_checks import (
    DTYPES,
    WHOLE_FRACTALS,
    Inputs,
    check_attributes,
    check_by_column,
    check_layouts,
    checked_out_dtype,
    unpacked,
)
from refops.ops.linalg.grouping import BY_DEPTH, BY_ROWS, ENDS, INDEXED_SIZES, MAX_MEMBERS, SIZES, UNGROUPED
from refops.ops.quant.common import torch_quantised
from refops.ops.quant.matrices import made_matrix, torch_unpacked
from refops.ops.quant.packed_scales import made_scales, torch_offsets, torch_scales
from refops.plans.grouped import Group, GroupedPlan
from refops.plans.plan import Data, Reading
from refops.plans.quantisers import PER_WORD, Quantiser

DIGITS_TILE, MAX_ROWS_IN_DIGITS = 128, 64  # the rows are an expert's, on average
_ABSENT = dict.fromkeys(
    (
        *("biasOptional", "scaleOptional", "offsetOptional", "antiquantScaleOptional", "antiquantOffsetOptional"),
        *("perTokenScaleOptional", "groupListOptional", "activationInputOptional", "activationQuantScaleOptional"),
        *("activationQuantOffsetOptional", "activationFeatureOutOptional", "dynQuantScaleOutOptional"),
    )
)


def _of_expert(members: Sequence[Any] | None, expert: int) -> Any:
    """A bias or a scale: a member of its list, or a row of the only one."""
    if not members:
        return None
    return members[0][expert] if members[0].ndim > 1 else members[expert]


def _may_use_digits(call: Call, x: Tensor, weight: Tensor) -> bool:
    """Whether the vendor's kernel may split the activations into integers, for a weight that is quantised alone."""
    if call.product not in (None, *A2_AND_A3) or weight.shape[-2] % DIGITS_TILE or weight.shape[-1] % DIGITS_TILE:
        return False
    return x.size > 0 and x.shape[0] <= MAX_ROWS_IN_DIGITS * weight.shape[0]


def _torch_weights(torch: Any, weight: Any, scale: Any, offset: Any) -> Any:
    weight = torch_unpacked(torch, weight).to(scale.dtype)
    by_group = weight.unflatten(0, (len(scale) if scale.ndim == 2 else 1, -1))
    if offset is not None:
        by_group = by_group + offset.unsqueeze(-2)
    return (by_group * scale.unsqueeze(-2)).flatten(0, 1)


@implements("aclnnGroupedMatmulV4")
class GroupedMatmulV4(Operator):
    """A matrix product with a bias for each group: of members of lists, of rows of x, or of its columns."""

    chinese = "分组矩阵乘并加 bias：按列表成员、按 x 的行或按 x 的列分组。"
    rules = (
        "groupType -1 pairs the members of x and weight, 0 cuts the rows of x, and 2 the columns of a transposed x.",
        "groupListType 0 lists the groups' ends, 1 their sizes, and 2 each one's expert and size.",
        "splitItem is 0 or 1 for an output with a member for each group, and 2 or 3 for a single one.",
        "Rows past the last group are 0 in the reference, and unjudged.",
        "int8 is summed exactly with an int32 bias, then scaled by column and by row in float32; a float bias is last.",
        "A 64-bit scale is one from aclnnTransQuantParamV2, and holds the offset of an int8 output.",
        "A weight that is quantised alone stands for (weight + offset) * scale, as in aclnnWeightQuantBatchMatmulV2.",
        "Its scales are [experts, n], or for int4 [experts, groups, n]. An int32 holds eight int4 along the last axis.",
        "Not modelled: activations, integers times int4, floats of 8 or 4 bits, and quantised weights in lists.",
    )
    open_points = {
        "other-strides": "The page speaks only of dense and transposed matrices.",
        "empty-operand": "The vendor's code may write nothing for an empty operand; an empty sum is 0.",
        "part-fractals": "The page does not say whether the extents of a weight must fill its fractals.",
        "many-groups": "How many groups there may be beyond 128 members or 1024 entries depends on the release.",
        "no-offset": "Whether a weight that is quantised alone needs an offset depends on the release.",
        "unaligned-width": "On atlas-inference the vendor's code has wanted a multiple of 16 columns.",
    }
    attributes = {
        "splitItem": Values(2, 3, others=(0, 4), rotating=2),
        "groupType": Values(BY_ROWS, others=(1, 3)),
        "groupListType": Values(ENDS),
        "actType": Values(0, others=(1, 3)),
    }
    main_dtypes = ("float16", "bfloat16", "float32", "int8")
    reduces = True
    takes_masks = False
    size_values = {"groups": (1, 2, 64, 257)}
    shares = {"length": 8, "attribute": 6, "data": 4, "view": 6, "empty": 3, "dtype": 3, "size": 2, "range": 3}
    shares |= {"change": 2, "combination": 3}
    model_sizes = [{"m": 8, "k": 2048, "n": 96, "groups": 8}, {"m": 700, "k": 256, "n": 258, "groups": 8}]

    def takes(self, dtype: str) -> bool:
        return dtype in DTYPES

    def plan(self, call: Call, *values: Any) -> GroupedPlan:
        given = Inputs(*values)
        check_attributes(call, given)
        xs, weights, listed, grouping = given.xs, list(map(unpacked, given.weights)), given.listed, given.grouping
        shapes = grouping.output_shapes(call, xs, weights, listed)
        has_members = given.group_type == UNGROUPED or len(shapes) > 1
        wanted = (0, 1) if has_members else (2, 3)
        call.require(given.split_item in wanted, "splitItem", f"must be {wanted[0]} or {wanted[1]} here", "limit")
        check_layouts(call, given)
        dtype = checked_out_dtype(call, given)
        call.require(not given.biases or given.group_type != BY_DEPTH, "biasOptional", "must be null here", "limit")
        check_by_column(call, "biasOptional", given.biases, weights)
        check_by_column(call, "scaleOptional", given.scales, weights)
        if given.row_scales:
            call.require(len(given.row_scales) == 1, "perTokenScaleOptional", "must have one member", "shape")
            call.require_shape(given.row_scales[0], xs[0].shape[:1])

        def groups(data: Data) -> Iterator[Group]:
            def arrays(members: Sequence[Tensor] | None) -> list[Array]:
                return [data[member.name] for member in members or ()]

            for product in grouping.products(arrays(xs), arrays(weights), listed and data[listed.name]):
                bias, scale = (_of_expert(arrays(members), product.expert) for members in (given.biases, given.scales))
                if is_whole(xs[0].dtype):
                    row_scales = next(iter(arrays(given.row_scales)), None)
                    plan, own_data = group_plans.of_integers(product, bias, scale, row_scales, dtype)
                elif given.antiquant_scales:
                    terms = (given.antiquant_scales, given.antiquant_offsets)
                    scale, offset = (_of_expert(arrays(members), product.expert) for members in terms)
                    in_digits = _may_use_digits(call, xs[0], weights[0])
                    plan, own_data = group_plans.of_quantised_weights(product, bias, scale, offset, in_digits)
                else:
                    plan, own_data = group_plans.of_floats(product, bias, dtype)
                shape, _ = plan.outputs[0]
                if 0 not in shape:
                    yield Group(plan, own_data, product.member, product.first_row * shape[-1])

        def check(data: Data) -> None:
            if listed:
                grouping.check(listed.name, data[listed.name], xs)

        readings = {x.name: Reading(x.shape, (x.rank - 1,)) for x in xs}
        return GroupedPlan(groups, [[(shape, dtype) for shape in shapes], [], []], dtype, readings, check)

    def make_inputs(self, rng: np.random.Generator, *values: Any) -> dict[str, Array]:
        """Uneven groups that fill x. Of several groups of rows, about one in four is empty."""
        given, made = Inputs(*values), {}
        if given.listed:
            count, x = given.listed.shape[0], given.xs[0]
            shares = rng.uniform(0.2, 1, count)
            if given.group_type == BY_DEPTH:
                sizes = 1 + rng.multinomial(max(0, x.shape[1] - count), shares / shares.sum())
            elif len(given.xs) > 1:
                sizes = np.array([member.shape[0] for member in given.xs])
            else:
                shares[rng.permutation(count)[: (count + 1) // 4]] = 0
                sizes = rng.multinomial(x.shape[0], shares / shares.sum())
            made[given.listed.name] = given.grouping.group_list(sizes)
        for tensor in (*given.weights, *(given.biases or ())):
            if is_whole(tensor.dtype):
                made[tensor.name] = rng.integers(-128, 128, tensor.shape)
        for tensor in given.weights:
            if tensor.dtype in ("int4", "int32"):
                made |= made_matrix(rng, tensor)
        for tensor in (*(given.scales or ()), *(given.row_scales or ()), *(given.antiquant_scales or ())):
            scales = rng.uniform(1 / 256, 1 / 16, tensor.shape)
            if is_whole(tensor.dtype):  # so that an int8 output seldom saturates
                scales /= math.sqrt(given.xs[0].shape[-1] or 1)
            made |= made_scales(rng, tensor, scales, None)
        for tensor in given.antiquant_offsets or ():
            made[tensor.name] = rng.integers(-64, 64, tensor.shape) / 16
        return made

    def samples(self, m: int = 23, n: int = 9, k: int = 37, groups: int = 4) -> Iterator[Sample]:
        if not is_affordable(m, n, k) or groups * k * n > 2**21:
            return
        x, stacked, columns, listed = [(m, k)], (groups, k, n), [(groups, n)], (groups,)
        plain = {"x": x, "groupListOptional": listed, "groupListType": SIZES}

        def sample(name: str, **arguments: Any) -> Sample:
            return Sample(name, **_ABSENT | arguments)

        yield sample("experts", **plain, weight=[stacked])
        yield sample("ends", **plain | {"groupListType": ENDS}, weight=[stacked], biasOptional=columns)
        yield sample("transposed", **plain, weight=[laid_out(stacked, transposed=True)])
        indexed = {"groupListOptional": (groups, 2), "groupListType": INDEXED_SIZES}
        yield sample("indexed", **plain | indexed, weight=[stacked], biasOptional=columns)
        depth, width = (-(-extent // WHOLE_FRACTALS) * WHOLE_FRACTALS for extent in (k, n))
        yield sample("fractals", **plain | {"x": [(m, depth)]}, weight=[laid_out((groups, depth, width), NZ)])
        scaled = plain | {"x": [Tensor("int8", (m, k))], "weight": [Tensor("int8", stacked)]}
        sums, brain, single = ([Tensor(dtype, (groups, n))] for dtype in ("int32", "bfloat16", "float32"))
        yield sample("by-column", **scaled, scaleOptional=brain, biasOptional=sums)
        yield sample("by-token", **scaled, scaleOptional=single, biasOptional=sums, perTokenScaleOptional=[(m,)])
        yield sample("by-token-unbiased", **scaled, scaleOptional=brain, perTokenScaleOptional=[(m,)])
        packed = {"scaleOptional": [Tensor("uint64", (groups, n))], "out": [Tensor("int8", (m, n))]}
        yield sample("to-int8", **scaled, **packed, biasOptional=sums)
        by_column = dict.fromkeys(("antiquantScaleOptional", "antiquantOffsetOptional"), columns)
        yield sample("int8-weights", **plain, **by_column, weight=[Tensor("int8", stacked)], biasOptional=columns)
        by_group = dict.fromkeys(by_column, [(groups, depth // WHOLE_FRACTALS, width)])
        words = [Tensor("int32", (groups, depth, width // PER_WORD))]
        yield sample("int4-weights", **plain | {"x": [(m, depth)]}, **by_group, weight=words)
        transposed = [laid_out((m, k), transposed=True)]
        if k >= groups:
            yield sample("gradient", **plain | {"x": transposed}, weight=[(k, n)], groupType=BY_DEPTH)
        if not 1 < groups <= MAX_MEMBERS:
            return
        members = [(m + member, k) for member in range(groups)]
        weights, biases = [(k, n)] * groups, [(n,)] * groups
        yield sample("weight-list", **plain, weight=weights, biasOptional=biases)
        yield sample("lists", x=members, weight=weights, groupListType=ENDS)
        apart = {"splitItem": 0, "groupListType": ENDS}
        uneven = [(k, n + member) for member in range(groups)]
        yield sample("ungrouped", **apart, x=members, weight=uneven, groupType=UNGROUPED)
        if k >= groups:
            yield sample("gradient-list", **apart, x=transposed, weight=[(k // groups, n)] * groups, groupType=BY_DEPTH)

    def invalid_samples(self) -> Iterator[Sample]:
        usual = _ABSENT | {"x": [(5, 4)], "weight": [(2, 4, 3)], "groupListOptional": (2,)}
        yield Sample("other-depth", **usual | {"weight": [(2, 6, 3)]})
        yield Sample("other-groups", **usual | {"groupListOptional": (3,)})
        yield Sample("other-list-type", **usual, groupListType=3)
        yield Sample("other-bias", **usual | {"biasOptional": [(2, 4)]})

    def in_torch(self, torch: Any, *values: Any, out: Any) -> Any:
        given, members = Inputs(*values), []
        listed = None if given.listed is None else given.listed.cpu().numpy()
        for product in given.grouping.products(given.xs, given.weights, listed):
            bias, scale = _of_expert(given.biases, product.expert), _of_expert(given.scales, product.expert)
            x, weight = product.x, product.weight
            if not x.is_floating_point():
                x, weight = x.int(), weight.int()
            elif given.antiquant_scales:
                terms = (given.antiquant_scales, given.antiquant_offsets)
                weight = _torch_weights(torch, weight, *(_of_expert(term, product.expert) for term in terms))
            y = x @ weight
            if bias is not None and (scale is None or not bias.is_floating_point()):
                y, bias = y + bias, None
            if scale is not None:
                y = y.float() * torch_scales(torch, scale)
            if out[0].dtype == "int8":
                y = torch_quantised(torch, y + torch_offsets(torch, scale, None), Quantiser("int8"))
            if given.row_scales:
                y = y * given.row_scales[0][product.first_row :][: len(y), None]
            members.append(y if bias is None else y + bias)
        if given.group_type == BY_ROWS:
            rows, filled = sum(len(x) for x in given.xs), torch.cat(members)
            members = [torch.nn.functional.pad(filled, (0, 0, 0, rows - len(filled)))]
        elif given.group_type == BY_DEPTH and listed is not None:
            members = [torch.stack(members)]
        return members, [], []
