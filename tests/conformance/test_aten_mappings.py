"""Each mapping from ATen gives a call of which PyTorch's own result is a right answer."""

from functools import partial

import pytest

torch = pytest.importorskip("torch")

from conformance.capturing.mapping import PRODUCT, all_arguments, forms, map_call  # noqa: E402
from conformance.judge.verdict import Judge  # noqa: E402
from refops.calls.review import review  # noqa: E402
from refops.calls.torch_tensors import to_array  # noqa: E402

aten = torch.ops.aten


def x(*shape):
    return torch.rand(shape or (3, 4)) * 0.8 + 0.1


def whole(*shape, below=3):
    return torch.randint(below, shape or (3, 4))


def mask():
    return x() > 0.5


def image(axes=2):
    return x(1, 2, *[5] * axes)


def upsampling(axes, backward=False):
    sizes = [[5] * axes, [1, 2, *[3] * axes]] if backward else [[7] * axes]
    return image(axes), *sizes


ATTENTION = "_scaled_dot_product_flash_attention_for_cpu"
CONVOLVING = [2, 2], [1, 1], [1, 1], False, [0, 0], 1
RESIZINGS = ("nearest1d", "nearest2d", "nearest3d", "linear1d", "bilinear2d", "trilinear3d", "bicubic2d")
BY_TYPE = {"Tensor": x, "number": lambda: 0.5, "int": lambda: 1, "float": lambda: 0.25, "bool": lambda: False}
BY_TYPE |= {"List[int]": lambda: [1], "List[Tensor]": lambda: [x(), x()], "Optional[List[int]]": lambda: [1]}
# By the operator's name, without the underscore of an in-place form: the first arguments, if the types' will not do.
ARGUMENTS = {
    "_prelu_kernel": lambda: (x() - 0.5, x(1, 4)),
    "_prelu_kernel_backward": lambda: (x(), x() - 0.5, x(1, 4)),
    "_index_put_impl": lambda: (x(), [torch.tensor([2, 0])], x(2, 4)),
    "_log_softmax_backward_data": lambda: (x(), x().log_softmax(1), 1, torch.float32),
    "_softmax_backward_data": lambda: (x(), x().softmax(1), 1, torch.float32),
    ATTENTION: lambda: (x(1, 4, 5, 16) * 4, x(1, 2, 7, 16), x(1, 2, 7, 16), 0.0, True),
    "acosh": lambda: (x() + 1,),
    "arange": lambda: (5,),
    "arange.start": lambda: (2, 5),
    "arange.start_step": lambda: (2, 11, 3),
    "bincount": lambda: (whole(9),),
    "bitwise_not": lambda: (whole(),),
    **{f"bitwise_{kind}.Tensor": lambda: (whole(), whole()) for kind in ("and", "or", "xor")},
    **{f"bitwise_{kind}.Scalar": lambda: (whole(), 2) for kind in ("and", "or", "xor")},
    "clamp": lambda: (x(), 0.3, 0.6),
    "clamp.Tensor": lambda: (x(), x() / 2, x() + 0.5),
    "constant_pad_nd": lambda: (x(), [1, 2], 7),
    "embedding": lambda: (x(), whole()),
    "embedding_dense_backward": lambda: (x(), whole(3), 5, -1, False),
    "gather": lambda: (x(), 1, whole()),
    "index.Tensor": lambda: (x(), [whole(5)]),
    "index_add": lambda: (x(), 0, torch.tensor([2, 2]), x(2, 4)),
    "index_copy": lambda: (x(), 0, torch.tensor([2, 0]), x(2, 4)),
    "index_put": lambda: (x(), [torch.tensor([2, 0])], x(2, 4)),
    "index_select": lambda: (x(), 1, whole(5)),
    "linspace": lambda: (0, 1, 5),
    "log_sigmoid_backward": lambda: (x(), given := x(), aten.log_sigmoid_forward(given)[1]),
    "masked_fill.Scalar": lambda: (x(), mask()),
    "masked_fill.Tensor": lambda: (x(), mask(), torch.tensor(2.0)),
    "masked_scatter": lambda: (x(), mask()),
    "masked_select": lambda: (x(), mask()),
    "native_group_norm": lambda: (x(2, 4, 3), x(4), x(4), 2, 4, 3, 2, 1e-5),
    "native_layer_norm": lambda: (x(), [4], x(4), x(4), 1e-5),
    "nll_loss_forward": lambda: (x(), whole(3), None, 1, -100),
    "nll_loss_backward": lambda: (torch.tensor(2.0), x(), whole(3), None, 1, -100, torch.tensor(3.0)),
    "nll_loss2d_forward": lambda: (x(2, 3, 3, 4), whole(2, 3, 4), None, 1, -100),
    "nll_loss2d_backward": lambda: (torch.tensor(2.0), x(2, 3, 3, 4), whole(2, 3, 4), None, 1, -100, torch.tensor(24.0)),
    **dict.fromkeys(("binary_cross_entropy_backward", "mse_loss_backward", "smooth_l1_loss_backward"), lambda: (torch.tensor(2.0),)),
    "reflection_pad1d": lambda: (x(), [1, 2]),
    "repeat": lambda: (x(), [2, 3]),
    "roll": lambda: (x(), [1], [1]),
    "scatter.src": lambda: (x(), 1, whole(3, 1)),
    "scatter.value": lambda: (x(), 1, whole(3, 1)),
    "scatter_add": lambda: (x(), 1, whole()),
    "select_backward": lambda: (x(3), [3, 4], 1, 2),
    "slice_backward": lambda: (x(3, 2), [3, 7], -1, 1, 5, 2),
    "mm": lambda: (x(), x(4, 5)),
    "bmm": lambda: (x(2, 3, 4), x(2, 4, 5)),
    "mv": lambda: (x(), x(4)),
    "dot": lambda: (x(4), x(4)),
    "addmm": lambda: (x(3, 5), x(), x(4, 5)),
    "baddbmm": lambda: (x(2, 3, 5), x(2, 3, 4), x(2, 4, 5)),
    "triangular_solve": lambda: (x(), x(3, 3) + torch.eye(3)),
    "convolution": lambda: (image(), x(4, 2, 3, 3), x(4), *CONVOLVING),
    "convolution_backward": lambda: (x(1, 4, 3, 3), image(), x(4, 2, 3, 3), [4], *CONVOLVING, [True] * 3),
    "im2col": lambda: (image(), [2, 3], [1, 1], [0, 1], [2, 1]),
    "col2im": lambda: (x(1, 12, 10), [5, 5], [2, 3], [1, 1], [0, 1], [2, 1]),
    "avg_pool2d": lambda: (image(), [2, 2]),
    "avg_pool2d_backward": lambda: (x(1, 2, 2, 2), image(), [2, 2], [], [0, 0], False, True, None),
    "_adaptive_avg_pool2d": lambda: (image(), [2, 3]),
    "_adaptive_avg_pool2d_backward": lambda: (x(1, 2, 2, 3), image()),
    "max_pool2d_with_indices": lambda: (image(), [2, 2]),
    "max_pool2d_with_indices_backward": lambda: (x(1, 2, 2, 2), given := image(), [2, 2], [], [0, 0], [1, 1], False, aten.max_pool2d_with_indices(given, [2, 2])[1]),
    "grid_sampler_2d": lambda: (image(), x(1, 3, 3, 2), 0, 1),
    "grid_sampler_3d": lambda: (image(3), x(1, 3, 3, 3, 3), 0, 1),
    "grid_sampler_2d_backward": lambda: (x(1, 2, 3, 3), image(), x(1, 3, 3, 2), 0, 1, False, [True, True]),
    **{f"upsample_{kind}": partial(upsampling, int(kind[-2])) for kind in RESIZINGS},
    **{f"upsample_{kind}_backward": partial(upsampling, int(kind[-2]), backward=True) for kind in RESIZINGS},
    "native_batch_norm": lambda: (image(), x(2), x(2), x(2), x(2), True),
    "native_batch_norm_backward": lambda: (image(), image(), x(2), x(2), x(2), x(2), x(2), True, 1e-5, [True] * 3),
    "native_group_norm_backward": lambda: (x(2, 4, 3), x(2, 4, 3), x(2, 2), x(2, 2), x(4), 2, 4, 3, 2, [True] * 3),
    "native_layer_norm_backward": lambda: (x(), x(), [4], x(3, 1), x(3, 1), x(4), x(4), [True] * 3),
    "threshold_backward": lambda: (x(), x() - 0.5, 0),
    "where.self": lambda: (mask(),),
}  # fmt: skip
KEYWORDS = {"_to_copy": {"dtype": torch.float16}, "div.Tensor_mode": {"rounding_mode": "floor"}, "sort.stable": {"stable": True}}  # fmt: skip
ON_A_COPY = ("masked_fill.Scalar", "masked_fill.Tensor", "masked_scatter")
ONLY_ON_ACCELERATORS = (
    "batch_norm_backward_reduce",
    "batch_norm_elemt",
    "batch_norm_stats",
    "batch_norm_gather_stats_with_counts",
)


def aten_operator(name):
    base, _, overload = name.partition(".")
    return getattr(getattr(aten, base), overload or "default", None) if hasattr(aten, base) else None


def sample(name):
    key = name.replace("_.", ".").removesuffix("_")
    args, kwargs = list(ARGUMENTS.get(key, tuple)()), dict(KEYWORDS.get(key, {}))
    for declared in aten_operator(name)._schema.arguments[len(args) :]:
        if declared.has_default_value() or declared.name in kwargs:
            continue
        value = BY_TYPE.get(str(declared.type), lambda: None)()
        if declared.kwarg_only:
            kwargs[declared.name] = value
        else:
            args.append(value)
    return args, kwargs


def test_every_name_is_one_of_pytorchs():
    """But for in-place twins, which only some have."""
    assert not [name for name in forms() if not aten_operator(name) and not name.partition(".")[0].endswith("_")]


@pytest.mark.parametrize("name", [name for name in forms() if aten_operator(name) and name not in ONLY_ON_ACCELERATORS])
def test_a_mapped_call_gives_what_pytorch_gives(name):
    torch.manual_seed(0)
    operator, (args, kwargs) = aten_operator(name), sample(name)
    before = {id(value): value.clone() for value in args if isinstance(value, torch.Tensor)}
    results = operator(*args, **kwargs)
    results = results if isinstance(results, tuple) else [torch.as_tensor(results)]
    call = map_call(name, all_arguments(operator, args, kwargs), [result for result in results if result is not None])
    data = {flat: to_array(before.get(id(tensor), tensor)) for flat, tensor in call.tensors.items()}
    outputs = {output.name: call.tensors[output.name] for output in call.spec.outputs if output.name in call.tensors}
    fresh = [output.name for output in call.spec.outputs if output.role == "output"]
    if name == ATTENTION:
        fresh = fresh[-1:]
    if name in ON_A_COPY:
        outputs = dict.fromkeys(outputs, results[0])
    for output, result in zip(fresh, results, strict=False):
        if result is not None and call.args[output].size == result.numel():
            outputs[output] = result.reshape(call.args[output].shape).to(getattr(torch, call.args[output].dtype))
        elif output == fresh[0]:  # its size depends on the data
            outputs[output] = result
    outputs.pop("saveInvstd", None)  # it holds the variance, and PyTorch's does not
    plan = review(call.spec, PRODUCT, call.args).accepted()
    finding = Judge(False).verdict(
        call.spec, call.args, plan, data, {name: to_array(value) for name, value in outputs.items()}
    )
    assert (finding.outcome, finding.unjudged) == ("pass", 0), finding.reason
