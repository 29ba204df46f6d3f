"""Whether a call is valid, invalid or unspecified."""

from typing import NamedTuple

from refops.arguments import Args, Tensor, default_format
from refops.call import AclnnError, Call, Plan
from refops.registry import make_plan
from specs.dtypes import PLAIN_FORMATS
from specs.model import Parameter, Spec

MAX_RANK = 8


class Review(NamedTuple):
    args: Args  # with any outputs that were left out inferred, if there is a plan
    plan: Plan | None  # None if the reference refuses the call
    error: AclnnError | None
    points: list[str]

    @property
    def expectation(self) -> str:
        return "unspecified" if self.points else "invalid" if self.error else "valid"

    def accepted(self) -> Plan:
        if self.error:
            raise self.error
        assert self.plan
        return self.plan


def review(spec: Spec, product: str | None, args: Args, out_dtypes: dict[str, str] | None = None) -> Review:
    """Without a product, any dtype goes that some product takes, and float64 and bfloat16 wherever float16 does."""
    call = Call(spec, product, dict(args))
    try:
        call.require(product is None or spec.support(product) != "no", "is", f"not offered on {product}", "limit")
        for parameter in spec.parameters:
            null = args.get(parameter.name, ...) is None and not parameter.optional
            call.require(not null, parameter.name, "is a null pointer", "null", f"null-{parameter.name}")
        for parameter in spec.parameters:
            _check_listed(call, parameter)
        for parameter in infer_outputs(call, out_dtypes or {}):
            _check_listed(call, parameter)
        plan = make_plan(call)
        for parameter, (shape, _) in zip(spec.outputs, plan.outputs, strict=True):
            call.require_shape(parameter.name, shape)
    except AclnnError as error:
        call.touch(error.point or "")
        return Review(call.args, None, error, sorted(call.points))
    return Review(call.args, plan, None, sorted(call.points))


def infer_outputs(call: Call, dtypes: dict[str, str]) -> list[Parameter]:
    """Add the outputs that the call leaves out, and return their parameters."""
    missing = [parameter for parameter in call.spec.outputs if parameter.name not in call.args]
    if missing:
        plan = make_plan(Call(call.spec, call.product, call.args))
        for parameter, (shape, dtype) in zip(call.spec.outputs, plan.outputs, strict=True):
            layout = default_format(parameter, len(shape), call.product)
            call.args.setdefault(parameter.name, Tensor(dtypes.get(parameter.name, dtype), shape, layout))
    return missing


def _listed_dtypes(parameter: Parameter, product: str | None) -> tuple[str, ...] | None:
    if product is not None:
        return parameter.dtypes.get(product)
    anywhere = [name for names in parameter.dtypes.values() for name in names]
    return tuple(dict.fromkeys(anywhere + ["bfloat16", "float64"] * ("float16" in anywhere))) or None


def _check_listed(call: Call, parameter: Parameter) -> None:
    name, value = parameter.name, call.args.get(parameter.name)
    if value is None or parameter.ctype not in ("aclTensor*", "aclScalar*", "aclDataType"):
        return
    dtype = getattr(value, "dtype", value)
    listed = _listed_dtypes(parameter, call.product)
    if listed is None and parameter.is_tensor:
        call.points.add("unknown-dtypes")
        listed = _listed_dtypes(parameter, None)
    if listed is not None and dtype not in listed:
        where = f" on {call.product}" if call.product else ""
        call.require(False, name, f"is {dtype}, but takes only {', '.join(listed)}{where}", "dtype")
    if twin := parameter.same_as and call.args.get(parameter.same_as):
        call.require(
            dtype == twin.dtype, name, f"is {dtype}, but must be {twin.dtype} as {parameter.same_as} is", "dtype"
        )
    if parameter.is_tensor:
        _check_layout(call, parameter, value)


def _check_layout(call: Call, parameter: Parameter, tensor: Tensor) -> None:
    name, product = parameter.name, call.product or next(iter(parameter.dtypes), "")
    ranks = parameter.ranks.get(product)
    if ranks is None:
        call.require(tensor.rank <= MAX_RANK, name, f"has more than {MAX_RANK} axes", "rank", "unlisted-rank")
    elif tensor.rank not in ranks:
        call.require(False, name, f"has rank {tensor.rank}, not one of {list(ranks)}", "rank")
    formats = parameter.formats.get(product, ("ND",))
    named = (default_format(parameter, tensor.rank, product),) if parameter.format_by_rank else formats
    if tensor.format not in named:
        plain = tensor.format in PLAIN_FORMATS and "ND" in formats
        call.require(plain, name, f"has format {tensor.format}, not {' or '.join(named)}", "format")
        call.points.add("other-plain-format")
    if not tensor.contiguous:
        strided = parameter.noncontiguous.get(product)
        call.require(strided is not False, name, "must be contiguous", "limit")
        if strided is None:
            call.points.add("noncontiguous")
        if parameter.role != "input" and tensor.overlaps:
            call.points.add("overlapping-output")
