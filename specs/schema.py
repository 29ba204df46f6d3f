"""The YAML form of a spec (docs/spec-format.md), validated on the way in."""

import itertools
import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any

from specs.documents import (
    T,
    at,
    boolean,
    choice,
    field,
    integer,
    mapping,
    one_or_more,
    real,
    record,
    require_format,
    sequence,
    text,
)
from specs.dtypes import dtype_name, format_name
from specs.errors import InputError, unknown_name
from specs.model import CONSTRAINTS_SECTION, AttributeValue, Combinations, Parameter, Spec
from specs.products import PRODUCTS, product_name

FORMAT = 1
MAX_COMBINATIONS = 10_000  # on one product
ROLES = ("input", "output", "inout")
CTYPES = (
    "aclTensor*", "aclTensorList*", "aclScalar*", "aclScalarList*", "aclIntArray*", "aclFloatArray*", "aclBoolArray*",
    "aclDataType", "aclFormat", "bool", "int", "int8_t", "uint8_t", "int32_t", "uint32_t", "int64_t", "uint64_t",
    "float", "double", "char*", "int*", "int64_t*", "int64_t**", "uint64_t*", "void*",
)  # fmt: skip
REQUIRED_KEYS = ("format", "api", "source", "support", "parameters")
OPTIONAL_KEYS = ("url", "excepted_models", "deterministic", "statuses", "limits", "combinations", "unspecified")
REQUIRED_PARAMETER_KEYS = ("name", "ctype", "role")
OPTIONAL_PARAMETER_KEYS = (
    "optional", "same_as", "dtypes", "ranks", "formats", "format_by_rank", "noncontiguous", "values",
)  # fmt: skip
_NOT_SETTLED = ("unknown", "unlisted")
_OTHER_PRODUCTS = "default"


def read_spec(document: Any, edition: str) -> Spec:
    require_format(document, FORMAT)
    fields = record(document, REQUIRED_KEYS, OPTIONAL_KEYS)
    supported = field(fields, "support", _by_product(boolean, PRODUCTS))
    products = [product for product in PRODUCTS if supported.get(product)]
    parameters = field(fields, "parameters", partial(_parameters, products=products))
    names = [parameter.name for parameter in parameters]
    return Spec(
        name=field(fields, "api", _identifier),
        edition=edition,
        source=field(fields, "source", text),
        parameters=parameters,
        supported=supported,
        deterministic=field(fields, "deterministic", _by_product(boolean, products), {}),
        statuses=field(fields, "statuses", list_of(integer), ()),
        unspecified=field(fields, "unspecified", _open_points, {}),
        url=field(fields, "url", web_address),
        limits=field(
            fields, "limits", list_of(lambda place: choice(place, "place", [*names, CONSTRAINTS_SECTION])), ()
        ),
        combinations=field(fields, "combinations", _by_product(partial(_combinations, names=names), products), {}),
        excepted_models=field(fields, "excepted_models", _by_product(list_of(text), products), {}),
    )


def _parameters(value: Any, products: list[str]) -> tuple[Parameter, ...]:
    parameters = []
    for position, item in enumerate(sequence(value), 1):
        name = item.get("name") if isinstance(item, dict) else None
        with at(name or position):
            parameters.append(_parameter(record(item, REQUIRED_PARAMETER_KEYS, OPTIONAL_PARAMETER_KEYS), products))
    names = [parameter.name for parameter in parameters]
    for parameter in parameters:
        with at(parameter.name):
            if names.count(parameter.name) > 1:
                raise InputError("two parameters have this name")
            if parameter.same_as and parameter.same_as not in names:
                raise unknown_name("same_as parameter", parameter.same_as, names)
    return tuple(parameters)


def _parameter(fields: dict[str, Any], products: list[str]) -> Parameter:
    ctype = field(fields, "ctype", _ctype)
    return Parameter(
        name=field(fields, "name", _identifier),
        ctype=ctype,
        role=field(fields, "role", lambda value: choice(value, "role", ROLES)),
        optional=field(fields, "optional", boolean, False),
        same_as=field(fields, "same_as", _identifier),
        dtypes=field(fields, "dtypes", _by_product(list_of(dtype_name), products), {}),
        ranks=field(fields, "ranks", _by_product(_ranks, products), {}),
        formats=field(fields, "formats", _by_product(list_of(format_name), products), {}),
        noncontiguous=field(fields, "noncontiguous", _by_product(boolean, products), {}),
        format_by_rank=field(fields, "format_by_rank", _format_by_rank, {}),
        values=field(fields, "values", list_of(partial(_attribute_value, ctype=ctype)), ()),
    )


def _identifier(value: Any) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", text(value)):
        raise InputError(f"{value!r} is not a C identifier")
    return text(value)


def web_address(value: Any) -> str:
    """Reports make a link of it, so no other scheme will do."""
    if not re.fullmatch(r"https?://\S+", text(value), re.IGNORECASE):
        raise InputError(f"expected an address that starts with https://, found {value!r}")
    return text(value)


def _ctype(value: Any) -> str:
    return choice(text(value).removeprefix("const ").replace(" ", ""), "C type", CTYPES)


def _open_points(value: Any) -> dict[str, str]:
    return {point: text(ruling) for point, ruling in mapping(value).items()}


def _format_by_rank(value: Any) -> dict[int, str]:
    return {integer(rank): format_name(name) for rank, name in mapping(value).items()}


def _attribute_value(value: Any, ctype: str) -> AttributeValue:
    if ctype == "char*":
        return text(value)
    if ctype == "aclDataType":
        return dtype_name(value)
    if ctype in ("float", "double"):
        return real(value)
    return integer(value)


def _combinations(value: Any, names: list[str]) -> Combinations:
    written = []
    for position, item in enumerate(sequence(value), 1):
        with at(f"row {position}"):
            written.append(_alternatives(item, names))
    if not written:
        raise InputError("an empty list would allow no call; leave the key out")
    if sum(math.prod(map(len, row.values())) for row in written) > MAX_COMBINATIONS:
        raise InputError(f"more combinations than the limit of {MAX_COMBINATIONS}")
    columns = tuple(name for name in names if any(name in row for row in written))
    rows: list[tuple[str | None, ...]] = []
    for row in written:
        rows += itertools.product(*(row.get(name, (None,)) for name in columns))
    return Combinations(columns, tuple(dict.fromkeys(rows)))


def _alternatives(row: Any, names: list[str]) -> dict[str, tuple[str, ...]]:
    """The dtypes that one row of combinations allows, by parameter."""
    alternatives = {}
    for name, dtypes in mapping(row).items():
        parameter = choice(name, "parameter", names)
        with at(name):
            alternatives[parameter] = list_of(dtype_name)(dtypes)
            if not alternatives[parameter]:
                raise InputError("expected a dtype, found an empty list")
    return alternatives


def list_of(read: Callable[[Any], T]) -> Callable[[Any], tuple[T, ...]]:
    """A reader of a YAML list, or of one line with commas. Repeats are dropped."""

    def read_list(value: Any) -> tuple[T, ...]:
        items = value.split(",") if isinstance(value, str) else sequence(value)
        return tuple(dict.fromkeys(map(read, items)))

    return read_list


def _ranks(value: Any) -> tuple[int, ...]:
    ranks: set[int] = set()
    for item in one_or_more(value):
        span = re.fullmatch(r"(?P<low>\d\d?)(?: *- *(?P<high>\d\d?))?", text(item))
        if not span or int(span["low"]) > int(span["high"] or span["low"]):
            raise InputError(f"expected a rank or a range such as 0-8, found {item!r}")
        ranks.update(range(int(span["low"]), int(span["high"] or span["low"]) + 1))
    return tuple(sorted(ranks))


def _by_product(read: Callable[[Any], T], products: Collection[str]) -> Callable[[Any], dict[str, T]]:
    """A reader of one value for all products, or of a mapping from product lists and `default` to values."""

    def read_fact(value: Any) -> T | None:
        if isinstance(value, str) and value.lower() in _NOT_SETTLED:
            return None
        return read(value)

    def read_facts(value: Any) -> dict[str, T]:
        if not isinstance(value, dict):
            fact = read_fact(value)
            return {} if fact is None else dict.fromkeys(products, fact)
        named: dict[str, T | None] = {}
        for key, written in value.items():
            with at(key):
                fact = read_fact(written)
                for product in _products_of_key(key):
                    if product in named:
                        raise InputError(f"{product} is given twice")
                    named[product] = fact
        facts = {product: named.get(product, named.get(_OTHER_PRODUCTS)) for product in products}
        return {product: fact for product, fact in facts.items() if fact is not None}

    return read_facts


def _products_of_key(key: str) -> list[str]:
    if key.lower() == _OTHER_PRODUCTS:
        return [_OTHER_PRODUCTS]
    return [product_name(name) for name in key.split(",")]


def rank_text(ranks: tuple[int, ...]) -> str | list[int]:
    is_range = len(ranks) > 1 and ranks[-1] - ranks[0] == len(ranks) - 1
    return f"{ranks[0]}-{ranks[-1]}" if is_range else list(ranks)


def group_products(facts: Mapping[str, Any], products: Iterable[str]) -> list[tuple[list[str], Any]]:
    """Products that agree, each group with its fact: None where it is unknown."""
    groups: dict[Any, list[str]] = {}
    for product in products:
        groups.setdefault(facts.get(product), []).append(product)
    return [(members, fact) for fact, members in groups.items()]
