"""Reading the files that users write, with errors that name the file and the place.

YAML scalars stay text until a schema asks for a type, so `no`, `1e-5` and `2026-08` mean what they look like.
"""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import yaml

from specs.errors import InputError, unknown_name

_MIB = 2**20
MAX_BYTES = 64 * _MIB
MAX_DEPTH = 20
MAX_NODES = 2_000_000
T = TypeVar("T")

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # some builds of PyYAML lack the C parser
_NULL_WORDS = ("", "~", "null")
_TRUE_WORDS = ("true", "yes", "on", "1", "1.0")
_FALSE_WORDS = ("false", "no", "off", "0", "0.0")
_INT64_LIMIT = 2**63
_LONGEST_QUOTE = 60  # characters of a wrong value in a message


@contextmanager
def at(place: object) -> Iterator[None]:
    """Prefix any InputError raised inside with the place that it concerns."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def read_text(path: Path, encoding: str | None = None) -> str:
    """An encoding is given for the files that have the option --encoding. All others are UTF-8."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES // _MIB} MiB")
        return path.read_text(encoding=encoding or "utf-8").removeprefix("\ufeff")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except LookupError:
        raise InputError(f"--encoding: {encoding!r} is not a text encoding") from None
    except UnicodeDecodeError as error:
        if encoding:
            remedy = "name the file's encoding, as in --encoding gbk"
            raise InputError(f"{path}: byte {error.start} is not {encoding.upper()}; {remedy}") from None
        raise InputError(f"{path}: byte {error.start} is not UTF-8; save the file as UTF-8") from None


def read_yaml(path: Path) -> Any:
    source = read_text(path)
    with at(path):
        return parse_yaml(source)


def parse_yaml(source: str) -> Any:
    """Lists, dicts, text and None."""
    try:
        return _Builder().build(iter(_Loader(source).get_event, None))
    except yaml.YAMLError as error:
        raise InputError(_syntax_message(error, source)) from None


def _syntax_message(error: yaml.YAMLError, source: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"not YAML: {' '.join(str(error).split())}"
    index = error.problem_mark.line
    has_tabs = "\t" in "".join(source.splitlines()[index : index + 1])
    cause = "indent with spaces, not tabs" if has_tabs else error.problem
    return f"line {index + 1}: not YAML: {cause}"


class _OpenCollection(NamedTuple):
    start: Any  # its opening event
    siblings: list[Any]  # what its parent holds so far
    nodes_before: int


class _Builder:
    """Assembles a parser's events without recursion. An alias counts against the limit at its expanded size."""

    def __init__(self) -> None:
        self._items: list[Any] = []  # of the innermost open collection, or the documents
        self._open: list[_OpenCollection] = []
        self._anchors: dict[str, tuple[Any, int]] = {}  # each with its number of nodes
        self._nodes = 0

    def build(self, events: Iterator[Any]) -> Any:
        for event in events:
            kind = type(event)
            if kind is yaml.ScalarEvent:
                self._add_scalar(event)
            elif kind in (yaml.MappingStartEvent, yaml.SequenceStartEvent):
                self._start_collection(event)
            elif kind in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
                self._end_collection()
            elif kind is yaml.AliasEvent:
                self._add_alias(event)
            if self._nodes > MAX_NODES:
                raise InputError(f"{_line(event)}: more values than the limit of {MAX_NODES}")
        documents = [document for document in self._items if document is not None]
        if not documents:
            raise InputError("is empty")
        if len(documents) > 1:
            raise InputError("holds more than one YAML document")
        return documents[0]

    def _add_scalar(self, event: Any) -> None:
        is_null = not event.style and event.value.lower() in _NULL_WORDS
        value = None if is_null else event.value
        self._nodes += 1
        self._items.append(value)
        if event.anchor:
            self._anchors[event.anchor] = (value, 1)

    def _start_collection(self, event: Any) -> None:
        self._open.append(_OpenCollection(event, self._items, self._nodes))
        self._items = []
        self._nodes += 1
        if len(self._open) > MAX_DEPTH:
            raise InputError(f"{_line(event)}: nested deeper than the limit of {MAX_DEPTH}")

    def _end_collection(self) -> None:
        start, siblings, nodes_before = self._open.pop()
        value = _pair_up(self._items, start) if type(start) is yaml.MappingStartEvent else self._items
        self._items = siblings
        self._items.append(value)
        if start.anchor:
            self._anchors[start.anchor] = (value, self._nodes - nodes_before)

    def _add_alias(self, event: Any) -> None:
        if event.anchor not in self._anchors:
            raise InputError(f"{_line(event)}: no anchor named {event.anchor!r}; quote text that starts with *")
        value, size = self._anchors[event.anchor]
        self._nodes += size
        self._items.append(value)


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
    kinds = {dict: "a mapping", list: "a list", type(None): "nothing"}
    found = kinds.get(type(value))
    if found is None:
        found = repr(value)[:_LONGEST_QUOTE]
    return InputError(f"expected {what}, found {found}")


def mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _expected("a mapping of keys to values", value)
    return value


def record(value: Any, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Any]:
    """A mapping with known keys, in any letter case. An empty value counts as absent."""
    fields = {key.strip().lower(): item for key, item in mapping(value).items()}
    if len(fields) != len(value):
        raise InputError("two keys differ only in letter case")
    for key in fields:
        if key not in required and key not in optional:
            raise unknown_name("key", key, [*required, *optional])
    for key in required:
        if fields.get(key) is None:
            raise InputError(f"the key {key!r} is missing or empty")
    return {key: item for key, item in fields.items() if item is not None}


def field(fields: dict[str, Any], key: str, read: Callable[[Any], T], default: Any = None) -> T:
    if key not in fields:
        return default
    try:  # as `at` does, at a fraction of its cost: a large case file comes here for every key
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
    if word not in _TRUE_WORDS and word not in _FALSE_WORDS:
        raise _expected("true or false", value)
    return word in _TRUE_WORDS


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
    if isinstance(parsed, complex) or (isinstance(parsed, int) and abs(parsed) > sys.float_info.max):
        raise _expected("a real number", value)
    return float(parsed)


def integer(value: Any) -> int:
    parsed = number(value)
    if isinstance(parsed, complex) or parsed % 1 != 0 or not -_INT64_LIMIT <= parsed < _INT64_LIMIT:
        raise _expected("a 64-bit whole number", value)
    return int(parsed)


def require_format(document: Any, supported: int) -> None:
    """Checked before any other key, which a newer format may have changed."""
    found = {key.lower(): item for key, item in mapping(document).items()}.get("format")
    with at("format"):
        if integer(found) != supported:
            raise InputError(f"version {found} is not one that this aclref reads ({supported}); upgrade aclref")
