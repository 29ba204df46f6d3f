"""What the readers of case files share."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import specs
from conformance.cases.case import UNREADABLE, CannotRunError, Case
from conformance.cases.completed_spec import completed_spec
from conformance.cases.held_values import check_recipe
from refops.interface import (
    NUMERIC,
    Args,
    Call,
    Scalar,
    Tensor,
    TensorList,
    infer_outputs,
    named_tensors,
    operators,
    output_for,
    read_args,
    why_not_passable,
)
from specs.catalog import api_name
from specs.documents import read_text
from specs.errors import InputError
from specs.model import Parameter, Spec

NO_API = "unknown"  # stands for the API of a case that names none
_SHORTEST_GUESSABLE = 4  # shorter names, such as Abs and Add, are all close to one another


@dataclass
class Parts:
    """What a file says of one case."""

    args: Args = field(default_factory=dict)  # as read_args takes them; outputs may be left out
    data: dict[str, Any] = field(default_factory=dict)  # recipes, by flat name
    out_dtypes: dict[str, str] = field(default_factory=dict)  # of outputs that are left out
    out_format: str | None = None  # of those among them that have the first tensor's rank
    compared: tuple[str, ...] = ()


def spelling(name: str) -> str:
    """What is left of a parameter's name when letter case, underscores and C's suffix Optional do not count."""
    return name.strip().lower().replace("_", "").removesuffix("optional")


def obstacle(spec: Spec, product: str) -> str | None:
    """Why no case of this API can run, if none can."""
    if spec.support(product) != "yes":
        return f"not documented for {product} in edition {spec.edition}"
    if spec.name not in operators():
        return "no reference yet"
    return why_not_passable(spec)


def _bare(api: str) -> str:
    return api.lower().removeprefix("aclnn")


@cache
def _less_a_letter(name: str) -> frozenset[str]:
    """Two names share one of these if they are a slip of the finger apart. Digits tell versions apart, and stay."""
    shortened = {name[:place] + name[place + 1 :] for place, letter in enumerate(name) if not letter.isdigit()}
    return frozenset({name, *shortened})


@cache
def _near_misses(typed: str, apis: tuple[str, ...]) -> list[str]:
    """The APIs that this name is a misspelling of. Any other unknown name may be an API that we lack."""
    name = _bare(typed)
    if len(name) < _SHORTEST_GUESSABLE or any(name == _bare(api) for api in apis):
        return []
    return [api for api in apis if _less_a_letter(name) & _less_a_letter(_bare(api))]


def _why_unknown(api: str, edition: str | None) -> str:
    return f"no reference yet: {f'edition {edition}' if edition else 'aclref'} has no spec of {api}"


def _computes_in(api: str, dtype: str) -> bool:
    """A usual dtype that the API does not list makes a call to refuse, which is worth running."""
    return dtype in NUMERIC or operators()[api].takes(dtype)


def _nothing_to_check(_spec: Spec, _args: Args) -> None:
    pass


@dataclass(frozen=True)
class Reader:
    """For one file."""

    path: Path
    product: str
    edition: str | None
    seed: int
    encoding: str
    notes: dict[str, None] = field(default_factory=dict)  # an ordered set

    def text(self) -> str:
        return read_text(self.path, self.encoding)

    def note(self, remark: object) -> None:
        """Of something in the file that has no effect."""
        self.notes[f"{self.path}: {remark}"] = None

    def unreadable(self, place: str, cause: object) -> Case:
        """For a case of which not even the API is known."""
        case_id = f"{NO_API}/{self.path.stem}/{place.replace(' ', '-')}"
        return Case(case_id, NO_API, skip=f"{self.path}: {place}: {cause}", skip_kind=UNREADABLE)

    def case(
        self,
        place: str,
        typed_api: str,
        name: str,
        parts: Callable[[Spec], Parts],
        check: Callable[[Spec, Args], None] = _nothing_to_check,
    ) -> Case:
        """The case's id is API/name. `parts` is asked only if the API can run here, and `check` sees the whole call."""
        if not re.fullmatch(r"[A-Za-z0-9_]+", typed_api):
            return self.unreadable(place, f"{typed_api!r:.80} is not the name of an API")
        try:
            api = api_name(typed_api, self.edition)
        except InputError:
            if meant := _near_misses(typed_api, tuple(specs.apis())):
                return self.unreadable(place, f"unknown API {typed_api!r}; did you mean {' or '.join(meant)}?")
            return Case(f"{typed_api}/{name}", typed_api, skip=_why_unknown(typed_api, self.edition))
        spec, case_id = completed_spec(api, self.product, self.edition).spec, f"{api}/{name}"
        if reason := obstacle(spec, self.product):
            return Case(case_id, api, skip=reason)
        try:
            case = self._bound(case_id, spec, parts(spec))
            check(spec, case.args)
        except CannotRunError as error:
            return Case(case_id, api, skip=str(error), skip_kind=error.kind)
        except InputError as error:
            return Case(case_id, api, skip=f"{self.path}: {place}: {error}", skip_kind=UNREADABLE)
        return case

    def _bound(self, case_id: str, spec: Spec, parts: Parts) -> Case:
        args = read_args(spec, parts.args, self.product, outputs=False)
        for parameter, value in (args | named_tensors(args)).items():
            if isinstance(value, Tensor | Scalar) and not _computes_in(spec.name, value.dtype):
                raise CannotRunError(f"no reference yet for {parameter} of dtype {value.dtype}")
        recipes = {}
        for name, tensor in named_tensors(args, spec.inputs).items():
            recipes[name] = parts.data.get(name, "normal")
            if remark := check_recipe(tensor, recipes[name]):
                self.note(remark)
        self._add_outputs(spec, args, parts)
        in_order = {parameter.name: args[parameter.name] for parameter in spec.parameters}
        return Case(case_id, spec.name, in_order, recipes, compared=parts.compared)

    def _add_outputs(self, spec: Spec, args: Args, parts: Parts) -> None:
        left_out = [output for output in spec.outputs if output.name not in args]
        if all(value is not None or spec.parameter(name).optional for name, value in args.items()):
            # An invalid call has no right outputs, so any will do. A reference that fails here fails again when the
            # case is tried, where it costs that case and not the file.
            with suppress(Exception):
                infer_outputs(Call(spec, self.product, args), parts.out_dtypes)
        like = next(iter(named_tensors(args).values()), Tensor("float32", ()))
        for output in left_out:
            if output.name not in args:
                args[output.name] = self._any_output(output, like, parts.out_dtypes.get(output.name))
            tensor = args[output.name]
            if parts.out_format and isinstance(tensor, Tensor) and tensor.rank == like.rank:
                args[output.name] = replace(tensor, format=parts.out_format)

    def _any_output(self, output: Parameter, like: Tensor, dtype: str | None) -> Tensor | TensorList:
        """Of a listed rank and dtype, so that it is not what the call is refused for."""
        ranks, dtypes = output.ranks.get(self.product) or [like.rank], output.dtypes.get(self.product) or [like.dtype]
        shape = like.shape if like.rank in ranks else (1,) * ranks[0]
        planned = (shape, like.dtype if like.dtype in dtypes else dtypes[0])
        return output_for(output, [planned] if output.ctype == "aclTensorList*" else planned, self.product, dtype)
