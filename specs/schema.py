"""The YAML form of a spec (docs/specs.md), validated on the way in."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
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
    record,
    require_format,
    sequence,
    text,
)
from specs.dtypes import dtype_name, format_name
from specs.errors import InputError, unknown_name
from specs.model import Parameter, Spec
from specs.products import PRODUCTS, product_name

FORMAT = 1
PARAMETER_KEYS = ("optional", "same_as", "dtypes", "ranks", "formats", "format_by_rank", "noncontiguous")


def read_spec(document: Any, edition: str) -> Spec:
    require_format(document, FORMAT)
    fields = record(
        document, ("format", "api", "source", "support", "parameters"), ("deterministic", "statuses", "unspecified")
    )
    supported = field(fields, "support", _by_product(boolean, PRODUCTS))
    products = [product for product in PRODUCTS if supported.get(product)]
    return Spec(
        name=field(fields, "api", _identifier),
        edition=edition,
        source=field(fields, "source", text),
        parameters=field(fields, "parameters", lambda value: _parameters(value, products)),
        supported=supported,
        deterministic=field(fields, "deterministic", _by_product(boolean, products), {}),
        statuses=field(fields, "statuses", _list_of(integer), ()),
        unspecified=field(fields, "unspecified", lambda value: {k: text(v) for k, v in mapping(value).items()}, {}),
    )


def _parameters(value: Any, products: list[str]) -> tuple[Parameter, ...]:
    parameters = []
    for position, item in enumerate(sequence(value), 1):
        with at(item.get("name") or position if isinstance(item, dict) else position):
            parameters.append(_parameter(record(item, ("name", "ctype", "role"), PARAMETER_KEYS), products))
    names = [each.name for each in parameters]
    for each in parameters:
        with at(each.name):
            if names.count(each.name) > 1:
                raise InputError("two parameters have this name")
            if each.same_as and each.same_as not in names:
                raise unknown_name("same_as parameter", each.same_as, names)
    return tuple(parameters)


def _parameter(fields: dict[str, Any], products: list[str]) -> Parameter:
    return Parameter(
        name=field(fields, "name", _identifier),
        ctype=field(fields, "ctype", _ctype),
        role=field(fields, "role", lambda value: choice(value, "role", ("input", "output", "inout"))),
        optional=field(fields, "optional", boolean, False),
        same_as=field(fields, "same_as", _identifier),
        dtypes=field(fields, "dtypes", _by_product(_list_of(dtype_name), products), {}),
        ranks=field(fields, "ranks", _by_product(_ranks, products), {}),
        formats=field(fields, "formats", _by_product(_list_of(format_name), products), {}),
        noncontiguous=field(fields, "noncontiguous", _by_product(boolean, products), {}),
        format_by_rank=field(
            fields, "format_by_rank", lambda value: {integer(k): format_name(v) for k, v in mapping(value).items()}, {}
        ),
    )


def _identifier(value: Any) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", text(value)):
        raise InputError(f"{value!r} is not a C identifier")
    return text(value)


CTYPES = (
    "aclTensor*", "aclTensorList*", "aclScalar*", "aclScalarList*", "aclIntArray*", "aclFloatArray*", "aclBoolArray*",
    "aclDataType", "aclFormat", "bool", "int", "int8_t", "uint8_t", "int32_t", "uint32_t", "int64_t", "uint64_t",
    "float", "double", "char*", "int*", "int64_t*", "int64_t**", "uint64_t*", "void*",
)  # fmt: skip


def _ctype(value: Any) -> str:
    return choice(text(value).removeprefix("const ").replace(" ", ""), "C type", CTYPES)


@cache
def _list_of(read: Callable[[Any], T]) -> Callable[[Any], tuple[T, ...]]:
    """A reader of a YAML list, or of one line with commas, which loads several times faster."""

    @cache
    def read_line(line: str) -> tuple[T, ...]:
        return tuple(dict.fromkeys(map(read, line.split(","))))

    return lambda value: (
        read_line(value) if isinstance(value, str) else tuple(dict.fromkeys(map(read, sequence(value))))
    )


def _ranks(value: Any) -> tuple[int, ...]:
    ranks: set[int] = set()
    for item in one_or_more(value):
        span = re.fullmatch(r"(\d\d?)(?: *- *(\d\d?))?", text(item))
        if not span or int(span[1]) > int(span[2] or span[1]):
            raise InputError(f"expected a rank or a range such as 0-8, found {item!r}")
        ranks.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(ranks))


def _by_product(read: Callable[[Any], T], products: Collection[str]) -> Callable[[Any], dict[str, T]]:
    """A reader of one value for all products, or of a mapping from product lists and `default` to values."""

    def read_or_unknown(value: Any) -> T | None:
        return None if isinstance(value, str) and value.lower() in ("unknown", "unlisted") else read(value)

    def read_all(value: Any) -> dict[str, T]:
        if not isinstance(value, dict):
            fact = read_or_unknown(value)
            return {} if fact is None else dict.fromkeys(products, fact)
        named: dict[str, T | None] = {}
        for key, each in value.items():
            with at(key):
                for product in ["default"] if key.lower() == "default" else map(product_name, key.split(",")):
                    if product in named:
                        raise InputError(f"{product} is given twice")
                    named[product] = read_or_unknown(each)
        facts = {product: named.get(product, named.get("default")) for product in products}
        return {product: fact for product, fact in facts.items() if fact is not None}

    return read_all


def rank_text(ranks: tuple[int, ...]) -> str | list[int]:
    contiguous = len(ranks) > 1 and ranks[-1] - ranks[0] == len(ranks) - 1
    return f"{ranks[0]}-{ranks[-1]}" if contiguous else list(ranks)


def group_products(facts: Mapping[str, Any], products: Iterable[str]) -> list[tuple[list[str], Any]]:
    """Products that agree, each group with its fact: None where it is unknown."""
    groups: dict[Any, list[str]] = {}
    for product in products:
        groups.setdefault(facts.get(product), []).append(product)
    return [(members, fact) for fact, members in groups.items()]
