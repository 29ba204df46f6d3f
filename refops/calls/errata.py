"""Which errata a call touches, and how the vendor's code answers it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any, NamedTuple

from refops.calls.arguments import Args, named_tensors, parameter_name, tensors_in
from refops.calls.call import AclnnError
from refops.dtypes.table import promote
from specs.errata import Erratum, OtherStatus, RefusedDtypes, overruling_status, refusing_dtype, requiring_same_dtype
from specs.model import Parameter, Spec


class Touched(NamedTuple):
    erratum: Erratum
    parameter: str
    certain: bool = True  # false if the erratum has an exception that only its words describe


def touched_errata(spec: Spec, product: str | None, args: Args, error: AclnnError | None) -> list[Touched]:
    """`error` is the page's refusal of the call, if it has one."""
    if product is None or not spec.errata:
        return []
    touched = []
    if error:
        nulls = [name for name, value in args.items() if value is None]
        name = parameter_name(error.parameter)
        if erratum := overruling_status(spec, product, error.rule, name, nulls):
            touched.append(Touched(erratum, name))
    return touched + list(_about_dtypes(spec, product, args))


def dtypes_in(parameter: Parameter, value: Any) -> list[str]:
    """Of an argument's tensors or scalars, or an aclDataType itself."""
    if value is None:
        return []
    if parameter.is_tensor:
        return [tensor.dtype for tensor in tensors_in(parameter.name, value)]
    if parameter.ctype == "aclScalar*":
        return [value.dtype]
    if parameter.ctype == "aclScalarList*":
        return [scalar.dtype for scalar in value]
    return [value] if parameter.ctype == "aclDataType" else []


def _about_dtypes(spec: Spec, product: str, args: Args) -> Iterator[Touched]:
    for parameter in spec.parameters:
        dtypes = dtypes_in(parameter, args.get(parameter.name))
        for dtype in dtypes:
            refused = refusing_dtype(spec, product, parameter.name, dtype)
            if refused and not _escapes_by_promotion(refused, spec, args):
                yield Touched(refused, parameter.name, certain=refused.when_promoted or not refused.unless)
        if same := requiring_same_dtype(spec, product, parameter.name):
            wanted = dtypes_in(spec.parameter(same.same_as), args.get(same.same_as))
            if dtypes and wanted and dtypes != wanted:
                yield Touched(same, parameter.name)


def _escapes_by_promotion(erratum: RefusedDtypes, spec: Spec, args: Args) -> bool:
    dtypes = [tensor.dtype for tensor in named_tensors(args, spec.inputs).values()]
    if not erratum.when_promoted or not dtypes:
        return False
    return reduce(lambda left, right: promote(left, right) or left, dtypes) not in erratum.dtypes


def refusal_by_code(
    spec: Spec, product: str | None, touched: Sequence[Touched], error: AclnnError | None
) -> AclnnError | None:
    """The page's refusal with the status that the code gives, or a refusal that the page lacks."""
    for erratum, parameter, certain in touched:
        words = f"on {product}, {erratum.statement} (an erratum of the page; evidence: {erratum.evidence})"
        if error and isinstance(erratum, OtherStatus):
            refusal = AclnnError(f"{error}; {words}", error.rule, error.point, error.parameter)
            refusal.status = erratum.status
        elif certain and not error:
            refusal = AclnnError(f"{spec.name}: {words}", "dtype", parameter=parameter)
        else:
            continue
        refusal.erratum = erratum
        return refusal
    return error
