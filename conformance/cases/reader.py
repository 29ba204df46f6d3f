"""What the readers of case files share."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import specs
from conformance.cases.case import Case
from refops.arguments import Args, Tensor, default_format, read_args
from refops.call import AclnnError, Call
from refops.dtypes import NUMERIC
from refops.registry import operators
from refops.review import infer_outputs
from specs.catalog import api_name
from specs.errors import InputError
from specs.model import Spec

Parts = tuple[Args, dict[str, Any]]  # arguments as read_args takes them, and data recipes


@dataclass(frozen=True)
class Reader:
    product: str
    edition: str | None
    seed: int

    def case(self, typed_api: str, name: str, parts: Callable[[Spec], Parts], skip: str | None = None) -> Case:
        """The case's id is API/name. `parts` is asked only if the case can run here."""
        if not re.fullmatch(r"[A-Za-z0-9_]+", typed_api):
            raise InputError(f"{typed_api!r} is not the name of an API")
        try:
            api = api_name(typed_api, self.edition)
        except InputError as error:
            return Case(f"{typed_api}/{name}", typed_api, skip=f"no reference yet: {error}")
        spec, case_id = specs.lookup(api, self.product, self.edition), f"{api}/{name}"
        if api not in operators():
            skip = skip or "no reference yet"
        elif spec.support(self.product) != "yes":
            skip = skip or f"not documented for {self.product} in edition {spec.edition}"
        if skip:
            return Case(case_id, api, skip=skip)
        given, data = parts(spec)
        args = read_args(spec, given, self.product, outputs=False)
        for parameter, value in args.items():
            dtype = getattr(value, "dtype", "bool")
            if dtype not in NUMERIC:
                return Case(case_id, api, skip=f"no reference yet for {parameter} of dtype {dtype}")
        self._add_outputs(spec, args)
        recipes = {each.name: data.get(each.name, "normal") for each in spec.inputs if each.is_tensor}
        return Case(case_id, api, {each.name: args[each.name] for each in spec.parameters}, recipes)

    def _add_outputs(self, spec: Spec, args: Args) -> None:
        try:
            if all(value is not None or spec.parameter(name).optional for name, value in args.items()):
                infer_outputs(Call(spec, self.product, args), {})
        except AclnnError:
            pass  # an invalid call has no right outputs, so any will do
        like = next((each for each in args.values() if isinstance(each, Tensor)), Tensor("float32", ()))
        for each in spec.outputs:
            args.setdefault(each.name, Tensor(like.dtype, like.shape, default_format(each, like.rank, self.product)))
