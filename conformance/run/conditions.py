"""Conditions on a case's features, as reports print them and baselines have them (docs/ci.md)."""

import operator
import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from conformance.run.features import LAYOUTS, Feature, Features, value_of
from specs.documents import choice
from specs.dtypes import dtype_name
from specs.errors import InputError

NO_DTYPE = "-"  # of a result whose case has no tensor
_ORDERINGS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_CONDITION = re.compile(
    r"(?P<bracket>\( ?)?(?P<feature>[\w.]+) ?(?:% ?(?P<modulus>[1-9]\d{0,17}) ?)?(?P<relation>[!<>=]=|[<>=]) ?"
    r"(?P<values>[^\s<>=!,]+(?: or [^\s<>=!,]+)*)(?(bracket) ?\))(?: and (?=\S)|$)",
    re.IGNORECASE,
)
_EXAMPLE = "(dtype = float16 or bfloat16) and length > 64 and length % 64 != 0"


def _folded(value: Feature) -> Feature:
    return value.lower() if isinstance(value, str) else value


class Condition(NamedTuple):
    feature: str
    relation: str  # = (one of the values), != (none of them), or an ordering
    values: tuple[Feature, ...]
    modulus: int | None = None  # if it is about a remainder

    def __str__(self) -> str:
        subject = f"{self.feature} % {self.modulus}" if self.modulus else self.feature
        if self.relation == "=":
            return f"{subject} = {' or '.join(map(str, self.values))}"
        return " and ".join(f"{subject} {self.relation} {value}" for value in self.values)

    @property
    def has_alternatives(self) -> bool:
        return self.relation == "=" and len(self.values) > 1

    def admits(self, value: Feature | None) -> bool:
        """No condition holds of a feature that a case lacks."""
        if value is None:
            return False
        if isinstance(value, str):
            if self.modulus or self.relation in _ORDERINGS:
                return False
        elif self.modulus:
            value %= self.modulus
        if self.relation in _ORDERINGS:
            return bool(_ORDERINGS[self.relation](value, self.values[0]))
        return (_folded(value) in map(_folded, self.values)) == (self.relation == "=")


def all_hold(conditions: Iterable[Condition], features: Features) -> bool:
    return all(condition.admits(features.get(condition.feature)) for condition in conditions)


def write_conditions(conditions: Sequence[Condition]) -> str:
    """An `or` beside an `and` gets brackets, as it binds the tighter here and the looser in most languages."""
    if len(conditions) == 1:
        return str(conditions[0])
    return " and ".join(f"({condition})" if condition.has_alternatives else str(condition) for condition in conditions)


def _value(feature: str, word: str) -> Feature:
    """A value that no case can have is refused, as `!=` with it would hold of every case."""
    aspect = feature.rpartition(".")[2]
    if aspect == "dtype" and word != NO_DTYPE:
        return dtype_name(word)
    if aspect == "layout":
        return choice(word, "layout", LAYOUTS)
    return value_of(word)


@cache
def read_conditions(text: str) -> tuple[Condition, ...]:
    text = " ".join(text.split())
    conditions, position = [], 0
    while position < len(text):
        found = _CONDITION.match(text, position)
        if not found:
            raise InputError(f"cannot read {text[position:][:60]!r}; conditions look like: {_EXAMPLE}")
        values = tuple(_value(found["feature"], word) for word in found["values"].split()[::2])
        relation = found["relation"].replace("==", "=")
        modulus = int(found["modulus"]) if found["modulus"] else None
        if relation in _ORDERINGS and len(values) > 1:
            raise InputError(f"{found['feature']} {relation} takes one number")
        if (modulus or relation in _ORDERINGS) and any(isinstance(value, str) for value in values):
            raise InputError(f"{found['feature']} is compared with {found['values'][:60]!r}, which is not a number")
        conditions.append(Condition(found["feature"], relation, values, modulus))
        position = found.end()
    return tuple(conditions)
