"""The shipped editions, compiled from their YAML into one file that loads many times faster.

The file has a line of JSON for each distinct value. The last is the header, which gives the line of every spec. A spec
or a parameter is the list of its fields' lines, so what many of them share is stored and parsed once.
"""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from specs.model import Combinations, Parameter, Spec

INDEX_PATH = Path(__file__).with_name("editions") / "index.jsonl"
_PAGE_ADDRESS = "https://gitcode.com/cann/{repository}/blob/{commit}/{path}"
_DECODER = json.JSONDecoder()  # for lines this short, json.loads spends longer on its checks than on parsing
_PARAMETER_FIELDS = [field.name for field in fields(Parameter)]
_SPEC_FIELDS = [field.name for field in fields(Spec) if field.name not in ("edition", "errata")]


class ShippedEdition(NamedTuple):
    lines: dict[str, int]  # by API
    commits: dict[str, str]  # by repository
    lacks: list[str] | None  # of a CANN release: the APIs that it is known not to have. None for other editions.


class Index:
    def __init__(self, content: bytes) -> None:
        self._lines = content.splitlines()
        self._value = cache(self._read_value)
        self._parameter = cache(self._read_parameter)
        self.editions = {name: ShippedEdition(*edition) for name, edition in self._parse(-1).items()}

    def spec(self, api: str, edition: str) -> Spec:
        shipped = self.editions[edition]
        facts = dict(zip(_SPEC_FIELDS, map(self._value, self._parse(shipped.lines[api])), strict=True))
        facts["parameters"] = tuple(map(self._parameter, facts["parameters"]))
        facts["combinations"] = {product: Combinations(*table) for product, table in facts["combinations"].items()}
        facts["url"] = facts["url"] or _page_address(facts["source"], shipped.commits)
        return Spec(edition=edition, **facts)

    def _read_parameter(self, line: int) -> Parameter:
        parameter = Parameter(*map(self._value, self._parse(line)))
        if parameter.format_by_rank:  # JSON has only text for keys
            by_rank = {int(rank): name for rank, name in parameter.format_by_rank.items()}
            return replace(parameter, format_by_rank=by_rank)
        return parameter

    def _read_value(self, line: int) -> Any:
        return _with_tuples(self._parse(line))

    def _parse(self, line: int) -> Any:
        return _DECODER.raw_decode(self._lines[line].decode())[0]


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_tuples(item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    is_nested = bool(value) and isinstance(value[0], list)
    return tuple(map(_with_tuples, value)) if is_nested else tuple(value)


def _page_address(source: str, commits: Mapping[str, str]) -> str | None:
    repository, _, path = source.partition("/")
    if repository not in commits:
        return None
    return _PAGE_ADDRESS.format(repository=repository, commit=commits[repository], path=path.replace("&", "%26"))


class IndexWriter:
    def __init__(self) -> None:
        self._lines: dict[str, int] = {}  # the number of each line

    def add(self, spec: Spec) -> int:
        """Returns the spec's line."""
        facts = {name: getattr(spec, name) for name in _SPEC_FIELDS}
        facts["parameters"] = [self._add_parameter(parameter) for parameter in spec.parameters]
        facts["combinations"] = {
            product: [table.parameters, table.rows] for product, table in spec.combinations.items()
        }
        return self._add_line([self._add_line(value) for value in facts.values()])

    def finish(self, editions: Mapping[str, ShippedEdition]) -> bytes:
        return "".join(f"{line}\n" for line in [*self._lines, _compact_json(editions)]).encode()

    def _add_parameter(self, parameter: Parameter) -> int:
        return self._add_line([self._add_line(getattr(parameter, name)) for name in _PARAMETER_FIELDS])

    def _add_line(self, value: Any) -> int:
        return self._lines.setdefault(_compact_json(value), len(self._lines))


def _compact_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
