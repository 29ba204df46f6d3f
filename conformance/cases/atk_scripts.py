"""What the scripts beside the vendor's ATK files change in a case's arguments, by the `api_type` that names each.

Only changes without which a call is invalid or meaningless are here.
"""

from collections.abc import Callable

from conformance.cases.reader import Parts
from refops.interface import Scalar
from specs.documents import integer, one_or_more
from specs.errors import InputError

INT4_IN_INT32 = 8
Script = Callable[[Parts], None]


def _suited(*names: str) -> Script:
    """These tensors get values that suit the call, whatever their ranges."""

    def script(parts: Parts) -> None:
        for name in names:
            parts.data.pop(name, None)

    return script


def _null(*names: str) -> Script:
    return lambda parts: parts.args.update(dict.fromkeys(names))


def _distinct_dims(parts: Parts) -> None:
    parts.args["dim"] = sorted(set(one_or_more(parts.args["dim"])))


def _step_towards_end(parts: Parts) -> None:
    start, end, step = (parts.args[name] for name in ("start", "end", "step"))
    if step.value == 0:
        parts.args["step"] = step = Scalar.of(1, step.dtype)
    if (end.value >= start.value) != (step.value > 0):
        parts.args |= {"start": end, "end": start}


def _output_size_of_repeats(parts: Parts) -> None:
    args = parts.args
    args["outputSize"] = integer(args["self"]["shape"][args["dim"]]) * args["repeats"]


def _indices_of_forward_pass(parts: Parts) -> None:
    if parts.args["indices"] is not None:
        parts.args["indices"]["shape"] = parts.args["gradOutput"]["shape"]
        del parts.data["indices"]


def _statistics_of_forward_pass(parts: Parts) -> None:
    for name in ("mean", "rstd"):
        parts.args[name]["shape"] = [parts.args["N"], parts.args["group"]]
        del parts.data[name]


def _packed_int4(parts: Parts) -> None:
    """The file gives the shape of the int4 values that an int32 tensor holds."""
    for name in ("x1", "x2"):
        if parts.args[name]["dtype"] == "int32":
            *leading, last = parts.args[name]["shape"]
            parts.args[name]["shape"] = [*leading, integer(last) // INT4_IN_INT32]
            del parts.data[name]


def _negative_for_no_scale(parts: Parts) -> None:
    parts.args["scales"] = parts.args["scales"] or -1


SCRIPTS: dict[tuple[str, str], Script] = {
    ("aclnnStd", "function_aclnnStd"): _distinct_dims,
    ("aclnnArange", "function_aclnnArange"): _step_towards_end,
    ("aclnnRepeatInterleaveIntWithDim", "ascend_function_repeat_interleave_int_with_dim"): _output_size_of_repeats,
    ("aclnnEmbeddingDenseBackward", "ascend_function_embedding_dense_backward"): _suited("indices"),
    ("aclnnScatterNdUpdate", "ascend_scatter_nd_update"): _suited("indices"),
    (
        "aclnnMaxPool2dWithIndicesBackward",
        "ascend_method_torch_nn_MaxPool2dWithIndicesBackward",
    ): _indices_of_forward_pass,
    ("aclnnGroupNormBackward", "ascend_function_group_norm_backward"): _statistics_of_forward_pass,
    ("aclnnAddRmsNormQuant", "aclnn_add_rms_norm_quant"): _null("scales2Optional", "zeroPoints2Optional"),
    ("aclnnQuantMatmulV4", "execute_quant_matmul_v4"): _packed_int4,
    ("aclnnQuantMatmulWeightNz", "executor_quant_matmul_weight_nz"): _null(
        "x1Scale", "yScale", "x1Offset", "x2Offset", "yOffset"
    ),
    ("aclnnWeightQuantBatchMatmulV2", "execute_weight_quant_batch_matmul_v2"): _null(
        "quantScaleOptional", "quantOffsetOptional"
    ),
    ("aclnnUpsampleLinear1d", "upsample_linear1d"): _negative_for_no_scale,
}


def run_script(api: str, api_type: str, parts: Parts) -> None:
    if script := SCRIPTS.get((api, api_type)):
        try:
            script(parts)
        except (LookupError, TypeError, ValueError, AttributeError):  # as the vendor's own fails, on a null or no axis
            raise InputError(f"api_type: the script {api_type} cannot work on these inputs") from None
