"""Reading the files that users write, with errors that name the file and the place.

YAML scalars stay text until a schema asks for a type, so `no`, `1e-5` and `2026-08` mean what they look like.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import yaml

from specs.errors import InputError, unknown_name

MAX_BYTES = 64 * 2**20
MAX_DEPTH = 20
MAX_NODES = 2_000_000
T = TypeVar("T")


@contextmanager
def at(place: object) -> Iterator[None]:
    """Prefix any InputError raised inside with the place that it concerns."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: byte {error.start} is not UTF-8; save the file as UTF-8") from None


def read_yaml(path: Path) -> Any:
    source = read_text(path)
    with at(path):
        return parse_yaml(source)


def parse_yaml(source: str) -> Any:
    try:
        return _build(iter(getattr(yaml, "CBaseLoader", yaml.BaseLoader)(source).get_event, None))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        if mark is None:
            raise InputError(f"not YAML: {' '.join(str(error).split())}") from None
        tabs = "\t" in "".join(source.splitlines()[mark.line : mark.line + 1])
        cause = "indent with spaces, not tabs" if tabs else getattr(error, "problem", "")
        raise InputError(f"line {mark.line + 1}: not YAML: {cause}") from None


def _build(events: Iterator[Any]) -> Any:
    """Assemble lists, dicts, text and None without recursion, counting aliases at their expanded size."""
    items: list[Any] = []
    parents: list[tuple[list[Any], Any, int]] = []
    anchors: dict[str, tuple[Any, int]] = {}
    nodes = 0
    for event in events:
        kind, before = type(event), nodes
        nodes += 1
        value: Any
        if kind is yaml.ScalarEvent:
            value = None if not event.style and event.value.lower() in ("", "~", "null") else event.value
        elif kind in (yaml.MappingStartEvent, yaml.SequenceStartEvent):
            parents.append((items, event, before))
            items = []
            if len(parents) > MAX_DEPTH:
                raise InputError(f"{_line(event)}: nested deeper than the limit of {MAX_DEPTH}")
            continue
        elif kind in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
            value = items
            items, event, before = parents.pop()
            if kind is yaml.MappingEndEvent:
                value = _pair_up(value, event)
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise InputError(f"{_line(event)}: no anchor named {event.anchor!r}; quote text that starts with *")
            value, size = anchors[event.anchor]
            nodes += size
        else:
            continue
        if nodes > MAX_NODES:
            raise InputError(f"{_line(event)}: more values than the limit of {MAX_NODES}")
        if event.anchor and kind is not yaml.AliasEvent:
            anchors[event.anchor] = (value, nodes - before)
        items.append(value)
    documents = [each for each in items if each is not None]
    if len(documents) != 1:
        raise InputError("holds more than one YAML document" if documents else "is empty")
    return documents[0]


def _line(event: Any) -> str:
    return f"line {event.start_mark.line + 1}"


def _pair_up(items: list[Any], start: Any) -> dict[str, Any]:
    pairs: dict[str, Any] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise InputError(f"{_line(start)}: a key of this mapping is not text")
        if key in pairs:
            raise InputError(f"{_line(start)}: this mapping has the key {key!r} twice")
        pairs[key] = value
    merged = pairs.pop("<<", None)
    return {**mapping(merged), **pairs} if merged else pairs


def _expected(what: str, value: Any) -> InputError:
    found = {dict: "a mapping", list: "a list", type(None): "nothing"}.get(type(value)) or repr(value)[:60]
    return InputError(f"expected {what}, found {found}")


def mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _expected("a mapping of keys to values", value)
    return value


def record(value: Any, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Any]:
    """A mapping with known keys, in any letter case. An empty value counts as absent."""
    fields = {key.strip().lower(): each for key, each in mapping(value).items()}
    if len(fields) != len(value):
        raise InputError("two keys differ only in letter case")
    for key in fields:
        if key not in required and key not in optional:
            raise unknown_name("key", key, [*required, *optional])
    for key in required:
        if fields.get(key) is None:
            raise InputError(f"the key {key!r} is missing or empty")
    return {key: each for key, each in fields.items() if each is not None}


def field(fields: dict[str, Any], key: str, read: Callable[[Any], T], default: Any = None) -> T:
    if key not in fields:
        return default
    try:  # as `at` does, at a fraction of its cost: a query over the catalogue comes here 50,000 times
        return read(fields[key])
    except InputError as error:
        raise InputError(f"{key}: {error}") from None


def sequence(value: Any) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _expected("a list", value)
    return list(value)


def one_or_more(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def text(value: Any) -> str:
    if not isinstance(value, str):
        raise _expected("text", value)
    return value.strip()


def choice(value: Any, kind: str, options: Collection[str]) -> str:
    if text(value) in options:
        return text(value)
    wanted = text(value).lower()
    for option in options:
        if option.lower() == wanted:
            return option
    raise unknown_name(kind, value, options)


def boolean(value: Any) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "1", "1.0", "false", "no", "off", "0", "0.0"):
        raise _expected("true or false", value)
    return word in ("true", "yes", "on", "1", "1.0")


def number(value: Any) -> bool | int | float | complex:
    """The narrowest Python number that the value spells."""
    word = str(value).strip().lower().replace(".inf", "inf").replace(".nan", "nan")
    if word in ("true", "false"):
        return word == "true"
    for kind in (int, float, complex):
        try:
            return kind(word)
        except ValueError:
            continue
    raise _expected("a number", value)


def real(value: Any) -> float:
    parsed = number(value)
    if isinstance(parsed, complex) or (isinstance(parsed, int) and abs(parsed) > 2**1023):
        raise _expected("a real number", value)
    return float(parsed)


def integer(value: Any) -> int:
    parsed = number(value)
    if isinstance(parsed, complex) or parsed % 1 != 0 or not -(2**63) <= parsed < 2**63:
        raise _expected("a 64-bit whole number", value)
    return int(parsed)


def require_format(document: Any, supported: int) -> None:
    """Checked before any other key, which a newer format may have changed."""
    found = {key.lower(): each for key, each in mapping(document).items()}.get("format")
    with at("format"):
        if integer(found) != supported:
            raise InputError(f"version {found} is not one that this aclref reads ({supported}); upgrade aclref")
