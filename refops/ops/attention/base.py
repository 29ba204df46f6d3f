"""What the attention operators share. Each reads its API's parameters from the spec, by their names."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

import specs
from refops.calls.arguments import Tensor
from refops.calls.call import Call
from refops.dtypes.table import Array, is_whole
from refops.operators import Operator, Sample
from refops.ops.attention.arguments import FIELDS, TRIANGLE, Arguments, problem_of
from refops.ops.attention.checks import Checks
from refops.ops.attention.data import attention_data
from refops.ops.attention.samples import PART_TILES, USUAL, Features, Fields, Sizes, calls_at, mistakes
from refops.plans.attention import AttentionPlan, Result
from refops.plans.attention_problem import Attention
from refops.plans.plan import Output
from specs.model import Parameter

# By a word in the name of a pointer that no field takes.
UNMODELLED = {
    "quant": "quantisation",
    "deqscale": "quantisation",
    "prefix": "a prefix",
    "paddingsize": "left padding",
    "paddingmask": "a padding mask",
    "dropmask": "dropout",
}
UNMODELLED_LAYOUTS = ("TND", "NTD_TND", "TND_NTD")


def _is_absent(value: Any) -> bool:
    """For an optional tensor or array, an empty one is as good as a null pointer."""
    if isinstance(value, list | tuple):
        return not value
    return value is None or 0 in value.shape


class AttentionOperator(Operator):
    api: str
    layout_names: Sequence[str]
    features: Sequence[Features]  # the calls of its samples, beyond the plain ones
    fields: Mapping[str, str] = FIELDS

    only_patterns = ("normal",)  # make_inputs gives every tensor
    main_dtypes: Sequence[str] = ("float16", "bfloat16")
    size_values: Mapping[str, Sequence[int]] = {
        "queries": (2, 16, 129, 260, TRIANGLE + 2, *PART_TILES),
        "depth": (16, 40, 80, 128, 512),
        "group": (1, 7, 64),
        "key_heads": (1, 5),
        "batch": (1, 27),  # with the key heads, more than a chip has cores
    }
    model_sizes: Sequence[Mapping[str, int]] = [
        {"keys": 256, "queries": 256, "depth": 128, "group": 4, "key_heads": 2, "batch": 1}
    ]

    def takes(self, dtype: str) -> bool:
        return dtype in ("float16", "bfloat16", "float32", "bool", "uint8", "int32")

    @cached_property
    def _inputs(self) -> list[tuple[Parameter, str | None]]:
        """Each with the field that takes it, if any does."""
        parameters = specs.lookup(self.api).inputs
        return [(parameter, self.fields.get(parameter.name.removesuffix("Optional"))) for parameter in parameters]

    @cached_property
    def _names(self) -> dict[str, str]:
        return {field: parameter.name for parameter, field in self._inputs if field}

    def arguments(self, inputs: Iterable[Any]) -> Arguments:
        given: dict[str, Any] = {}
        for (parameter, field), value in zip(self._inputs, inputs, strict=True):
            if field in ("keys", "values"):
                given[field] = list(value) if parameter.ctype == "aclTensorList*" else [value]
            elif field and not (parameter.optional and _is_absent(value)):
                given[field] = value
        arguments = Arguments(**given)
        return self.as_read(arguments._replace(key_heads=arguments.key_heads or arguments.heads))

    def as_read(self, arguments: Arguments) -> Arguments:
        """The arguments as this API's kernel reads them."""
        return arguments

    def checks(self, call: Call, inputs: Sequence[Any]) -> Checks:
        """Applies the rules that come before any shape."""
        for (parameter, field), value in zip(self._inputs, inputs, strict=True):
            if parameter.ctype.endswith("*") and value is None:
                call.require(parameter.optional, parameter.name, "is a null pointer", "null")
            elif parameter.ctype.endswith("*") and not field and not _is_absent(value):
                feature = next(feature for word, feature in UNMODELLED.items() if word in parameter.name.lower())
                call.not_modelled(f"{feature} ({parameter.name})")
        arguments = self.arguments(inputs)
        call.not_modelled("quantisation", when=is_whole(arguments.query.dtype))
        call.not_modelled(f"the layout {arguments.layout}", when=arguments.layout in UNMODELLED_LAYOUTS)
        checks = Checks(call, arguments, self._names)
        checks.require(
            arguments.layout in self.layout_names, "layout", f"must be one of {', '.join(self.layout_names)}"
        )
        return checks

    def make_inputs(self, rng: np.random.Generator, *inputs: Any) -> Mapping[str, Array]:
        arguments = self.arguments(inputs)
        data = attention_data(rng, problem_of(arguments))
        if mask := arguments.mask:
            data[mask.name] = data[mask.name].reshape(mask.shape)
        return data

    def sample(self, name: str, fields: Fields) -> Sample | None:
        """None if this API cannot say it. What the call leaves out is null, or has its default."""
        # An API that lacks one of these can make the same call without it.
        if not fields.keys() <= {*self._names, "wants_lse", "key_heads"}:
            return None
        arguments: dict[str, Any] = {}
        for parameter, field in self._inputs:
            if field is None:
                arguments[parameter.name] = None if parameter.ctype.endswith("*") else 0
                continue
            value: Any = fields.get(field, Arguments._field_defaults.get(field))
            if field in ("keys", "values") and parameter.ctype != "aclTensorList*":
                if len(value) > 1:
                    return None
                (value,) = value
            arguments[parameter.name] = value
        return Sample(name, **arguments)

    def samples(
        self, keys: int = 37, queries: int = 19, depth: int = 32, group: int = 2, key_heads: int = 2, batch: int = 2
    ) -> Iterator[Sample]:
        return self.samples_of(calls_at(Sizes(keys, queries, depth, group, key_heads, batch), USUAL, self.features))

    def samples_of(self, calls: Iterable[tuple[str, Fields]]) -> Iterator[Sample]:
        return filter(None, (self.sample(name, fields) for name, fields in calls))

    def invalid_samples(self) -> Iterator[Sample]:
        return self.samples_of(mistakes(USUAL))


def checked_plan(
    checks: Checks, attention: Attention, outputs: Sequence[Output], results: Sequence[Result | None]
) -> AttentionPlan:
    """Applies the rules for the outputs that the call has. An unused one may be any tensor."""
    planned = []
    for parameter, (shape, dtype), result in zip(checks.call.spec.outputs, outputs, results, strict=True):
        given: Tensor | None = checks.call.args.get(parameter.name)
        if given and result:
            checks.require_shape(given.named(parameter.name), shape)
            fits = given.dtype == dtype or attention.query.dtype == "float64"
            checks.require(fits, parameter.name, f"must be {dtype}")
        planned.append((given.shape if given else shape, dtype))
    return AttentionPlan(attention, planned, results)
