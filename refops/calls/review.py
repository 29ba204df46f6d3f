"""Whether a call is valid, invalid or unspecified."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from refops.calls.arguments import Args, Tensor, TensorList, default_format, tensors_in
from refops.calls.call import AclnnError, Call, NotModelledError
from refops.calls.errata import Touched, dtypes_in, refusal_by_code, touched_errata
from refops.calls.fractal import NZ, is_fractal
from refops.operators.registry import make_plan, operator, operators
from refops.plans.plan import Plan
from specs.dtypes import PLAIN_FORMATS
from specs.model import Parameter, Spec

MAX_RANK = 8
_CHANNELS_LAST = ("NHWC", "NDHWC")
_RANK_OF_FORMAT = {"NC": 2, "NCL": 3, "NCHW": 4, "NHWC": 4, "HWCN": 4, "NCDHW": 5, "NDHWC": 5}


class Review(NamedTuple):
    args: Args  # with any outputs that were left out inferred, if there is a plan
    plan: Plan | None  # None if the reference refuses the call
    error: AclnnError | None
    points: list[str]  # the open points that make it unspecified
    errata: Sequence[Touched] = ()
    not_modelled: NotModelledError | None = None  # why there is neither a plan nor a refusal

    @property
    def erratum(self) -> str | None:
        """In words, the first that the call touches."""
        return self.errata[0].erratum.statement if self.errata else None

    @property
    def expectation(self) -> Literal["valid", "invalid", "unspecified"]:
        if self.points:
            return "unspecified"
        return "invalid" if self.error else "valid"

    def accepted(self) -> Plan:
        if self.error:
            raise self.error
        if self.not_modelled:
            raise self.not_modelled
        assert self.plan
        return self.plan


def review(spec: Spec, product: str | None, args: Args, out_dtypes: dict[str, str] | None = None) -> Review:
    """By the page and its errata.

    Without a product, any dtype goes that some product takes, and float64 and bfloat16 wherever float16 does.
    """
    reviewed = review_by_page(spec, product, args, out_dtypes)
    if error := refusal_by_code(spec, product, reviewed.errata, reviewed.error):
        return reviewed._replace(plan=None, error=error)
    return reviewed


def review_by_page(spec: Spec, product: str | None, args: Args, out_dtypes: dict[str, str] | None = None) -> Review:
    """The errata that the call touches are listed, but not followed."""
    names = operators()[spec.name].null_if_empty if spec.name in operators() else ()
    stand_ins = {name: args[name] for name in names if args.get(name) and not args[name].size}
    reviewed = _review(Call(spec, product, args | dict.fromkeys(stand_ins)), out_dtypes or {})
    return reviewed._replace(args=reviewed.args | stand_ins)


def _review(call: Call, out_dtypes: Mapping[str, str]) -> Review:
    spec, product = call.spec, call.product
    try:
        plan = _checked_plan(call, out_dtypes)
    except NotModelledError as error:
        return Review(call.args, None, None, ["not-modelled"], not_modelled=error)
    except AclnnError as error:
        if error.point:
            call.mark_unspecified(error.point)
        return Review(call.args, None, error, sorted(call.points), touched_errata(spec, product, call.args, error))
    return Review(call.args, plan, None, sorted(call.points), touched_errata(spec, product, call.args, None))


def check_arguments(call: Call) -> None:
    """Each against its own part of the spec."""
    spec = call.spec
    if call.product is not None:
        call.require(spec.support(call.product) != "no", "is", f"not offered on {call.product}", "limit")
    for parameter in spec.parameters:
        if parameter.name in call.args and call.args[parameter.name] is None:
            call.require(parameter.optional, parameter.name, "is a null pointer", "null", f"null-{parameter.name}")
    for parameter in spec.parameters:
        _check_against_spec(call, parameter)


def _checked_plan(call: Call, out_dtypes: Mapping[str, str]) -> Plan:
    check_arguments(call)
    for parameter in infer_outputs(call, out_dtypes):
        _check_against_spec(call, parameter)
    plan = make_plan(call)
    for parameter, planned in zip(call.spec.outputs, plan.outputs, strict=True):
        _check_output_shape(call, parameter, planned)
    check_combination(call)
    return plan


def check_combination(call: Call) -> None:
    table = call.spec.combinations.get(call.product or "")
    if table is None:
        return
    dtypes = {name: dtype for name in table.parameters if (dtype := dtype_of(call.args.get(name)))}
    message = f"are {', '.join(dtypes.values())}, which is not among the listed combinations"
    call.require(table.allows(dtypes), ", ".join(dtypes), message, "dtype")


def _check_output_shape(call: Call, parameter: Parameter, planned: Any) -> None:
    given = call.args[parameter.name]
    if given is None:
        return
    members = planned if isinstance(given, TensorList) else [planned]
    tensors = tensors_in(parameter.name, given)
    call.require(len(tensors) == len(members), parameter.name, f"must hold {len(members)} tensors", "shape")
    for tensor, (shape, _) in zip(tensors, members, strict=True):
        call.require_shape(tensor, shape)


def infer_outputs(call: Call, dtypes: Mapping[str, str]) -> list[Parameter]:
    """Add the outputs that the call leaves out, and return their parameters."""
    missing = [parameter for parameter in call.spec.outputs if parameter.name not in call.args]
    if missing:
        call.own_open_points = operator(call.spec.name).open_points  # in case the plan refuses
        plan = make_plan(Call(call.spec, call.product, call.args))
        for parameter, planned in zip(call.spec.outputs, plan.outputs, strict=True):
            if parameter in missing:
                output = output_for(parameter, planned, call.product, dtypes.get(parameter.name))
                call.args[parameter.name] = _with_channels_as_in_input(call, parameter, output)
    return missing


def _with_channels_as_in_input(call: Call, parameter: Parameter, output: Any) -> Any:
    """Where the first input has its channels last, so has an output of its rank that can."""
    first = next((value for value in call.args.values() if isinstance(value, Tensor)), None)
    if not (first and first.format in _CHANNELS_LAST and isinstance(output, Tensor) and output.rank == first.rank):
        return output
    can = any(first.format in formats for formats in parameter.formats.values())
    return replace(output, format=first.format) if can else output


def output_for(parameter: Parameter, planned: Any, product: str | None, dtype: str | None) -> Tensor | TensorList:
    """The argument that a plan's output needs. For a tensor list, a plan gives a list of shapes with dtypes."""

    def tensor(output: Any) -> Tensor:
        shape, planned_dtype = output
        return Tensor(dtype or planned_dtype, shape, default_format(parameter, len(shape), product))

    if parameter.ctype == "aclTensorList*":
        return TensorList(tuple(map(tensor, planned)))
    return tensor(planned)


def _check_against_spec(call: Call, parameter: Parameter) -> None:
    value = call.args.get(parameter.name)
    if value is None:
        return
    if parameter.is_tensor:
        for tensor in tensors_in(parameter.name, value):
            _check_dtype(call, parameter, tensor.name, tensor.dtype)
            _check_layout(call, parameter, tensor)
    else:
        for dtype in dtypes_in(parameter, value):
            _check_dtype(call, parameter, parameter.name, dtype)


def _listed_dtypes(parameter: Parameter, product: str | None) -> tuple[str, ...] | None:
    if product is not None:
        return parameter.dtypes.get(product)
    anywhere = [dtype for listed in parameter.dtypes.values() for dtype in listed]
    if "float16" in anywhere:
        anywhere += ["bfloat16", "float64"]
    return tuple(dict.fromkeys(anywhere)) or None


def _check_dtype(call: Call, parameter: Parameter, name: str, dtype: str) -> None:
    listed = _listed_dtypes(parameter, call.product)
    if listed is None and parameter.is_tensor:
        call.points.add("unknown-dtypes")
        listed = _listed_dtypes(parameter, None)
    if listed is not None and dtype not in listed:
        where = f" on {call.product}" if call.product else ""
        call.require(False, name, f"is {dtype}, but takes only {', '.join(listed)}{where}", "dtype")
    if parameter.same_as is not None:
        wanted = dtype_of(call.args.get(parameter.same_as)) or dtype
        call.require(dtype == wanted, name, f"is {dtype}, but must be {wanted} as {parameter.same_as} is", "dtype")


def dtype_of(value: Any) -> str | None:
    """Of a tensor or a scalar, of a list's first tensor, or an aclDataType itself."""
    if isinstance(value, TensorList):
        return value[0].dtype if len(value) else None
    if value is None or isinstance(value, str):
        return value
    return value.dtype


def _check_layout(call: Call, parameter: Parameter, tensor: Tensor) -> None:
    product = call.product or next(iter(parameter.dtypes), "")
    ranks = parameter.ranks.get(product)
    if ranks is None:
        call.require(tensor.rank <= MAX_RANK, tensor, f"has more than {MAX_RANK} axes", "rank", "unlisted-rank")
    elif tensor.rank not in ranks:
        call.require(False, tensor, f"has rank {tensor.rank}, not one of {list(ranks)}", "rank")

    formats = parameter.formats.get(product, ("ND",))
    named = (default_format(parameter, tensor.rank, product),) if parameter.format_by_rank else formats
    if tensor.format not in named:
        plain = tensor.format in PLAIN_FORMATS and "ND" in formats
        call.require(plain, tensor, f"has format {tensor.format}, not {' or '.join(named)}", "format")
        call.points.add("other-plain-format")
    elif _RANK_OF_FORMAT.get(tensor.format, tensor.rank) != tensor.rank and "ND" in formats:
        call.points.add("format-of-another-rank")  # a page that lists NCL beside ND means it for three axes

    if tensor.format.startswith(NZ):
        message = f"must be dense matrices or their transposes, to have the format {tensor.format}"
        call.require(is_fractal(tensor), tensor, message, "shape")
    elif not tensor.contiguous:
        takes_strides = parameter.noncontiguous.get(product)
        call.require(takes_strides is not False, tensor, "must be contiguous", "limit")
        if takes_strides is None:
            call.points.add("noncontiguous")
        if parameter.role != "input" and tensor.overlaps:
            call.points.add("overlapping-output")
