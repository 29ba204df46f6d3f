"""The files of an audit, read as text without their comments."""

import codecs
import os
import re
import sys
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from specs.documents import MAX_BYTES
from specs.errors import InputError


class Language(Enum):
    C = "C and the languages that comment as it does"
    SCRIPT = "languages that comment with #"
    LIST = "anything else: a list of names, or the output of nm"


_C_SUFFIXES = (
    ".c", ".cc", ".cpp", ".cxx", ".cu", ".cuh", ".cce", ".asc", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp",
    ".rs", ".go",
)  # fmt: skip
_SCRIPT_SUFFIXES = (".py", ".pyx", ".yaml", ".yml")
_LANGUAGES = dict.fromkeys(_C_SUFFIXES, Language.C) | dict.fromkeys(_SCRIPT_SUFFIXES, Language.SCRIPT)

_DOUBLE_QUOTED = r'"(?:\\.|[^"\\\n])*"'
_COMMENT_OR_STRING = {
    Language.C: re.compile(
        rf"(?P<comment>//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\Z))|{_DOUBLE_QUOTED}|'(?:\\.|[^'\\\n])'", re.DOTALL
    ),
    Language.SCRIPT: re.compile(
        rf"""(?P<comment>#[^\n]*|"{{3}}.*?(?:"{{3}}|\Z)|'{{3}}.*?(?:'{{3}}|\Z))|{_DOUBLE_QUOTED}|'(?:\\.|[^'\\\n])*'""",
        re.DOTALL,
    ),
}
# A string that could be a symbol or a part of one, as dlsym takes. Any other is a message.
_SYMBOL_STRING = re.compile(r"""["'][\w{}%]*["']""")
_INCLUDE = re.compile(r'#[ \t]*include[ \t]*"([^"\n]+)"')
_CONDITIONAL = re.compile(r"\s*#\s*(if|elif|else|endif)")
_IF_ZERO = re.compile(r"\s*#\s*if\s+0\s*$")


class Source(NamedTuple):
    path: str
    language: Language
    text: str  # with the file's own line numbers
    includes: tuple[Path, ...] = ()  # the headers that it names in quotes

    def place(self, offset: int) -> str:
        line = self.text.count("\n", 0, offset) + 1
        return f"{self.path}:{line}"


def read_sources(paths: Iterable[Path]) -> list[Source]:
    """A directory gives its source files. A file that is named is read whatever it is, and - is the standard input."""
    files: dict[Path, Path] = {}
    for path in paths:
        for file in _source_files(path) if path.is_dir() else [path]:
            files.setdefault(file.resolve(), file)
    return [_read_source(file) for file in files.values()]


def included_headers(sources: list[Source]) -> list[Source]:
    """The headers that were not given, but that the sources reach by a relative path. They may define macros."""
    seen = {Path(source.path).resolve() for source in sources}
    waiting = [header for source in sources for header in source.includes]
    headers = []
    while waiting:
        path = waiting.pop()
        if os.path.isfile(path) and path.resolve() not in seen:
            seen.add(path.resolve())
            headers.append(_read_source(path))
            waiting += headers[-1].includes
    return headers


def _source_files(directory: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}")

    for parent, directories, names in os.walk(directory, onerror=refuse):
        directories[:] = sorted(name for name in directories if not name.startswith("."))
        for name in sorted(names):
            path = Path(parent, name)
            if path.suffix.lower() in _LANGUAGES and path.is_file():
                yield path


def _read_source(path: Path) -> Source:
    language = _LANGUAGES.get(path.suffix.lower(), Language.LIST)
    text = _read_text(path)
    if language is Language.LIST:
        return Source(str(path), language, re.sub(r"#.*", "", text))
    includes = tuple(path.parent / name for name in _INCLUDE.findall(text) if name.endswith(_C_SUFFIXES))
    text = _COMMENT_OR_STRING[language].sub(_blank_unless_symbol, text)
    if language is Language.C and re.search(r"#\s*if\s+0", text):
        text = "\n".join(_enabled_lines(text))
    return Source(str(path), language, text, includes)


def _read_text(path: Path) -> str:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
    # The names are ASCII, so comments in GBK or any other encoding do no harm.
    encoding = "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    text = raw.decode(encoding, errors="replace")
    if "\0" in text:
        raise InputError(f"{path}: not a text file; for a library, audit the output of `nm -D`")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _blank_unless_symbol(match: re.Match[str]) -> str:
    if match["comment"]:
        return " " + "\\\n" * match[0].count("\n")  # continued lines, as a comment does not end a #define
    if _SYMBOL_STRING.fullmatch(match[0]):
        return match[0]
    return '" "' + "\\\n" * match[0].count("\n")


def _enabled_lines(text: str) -> Iterator[str]:
    """Empties what stands under `#if 0`. Every other branch counts, as some build takes it."""
    depth = 0  # of conditionals, from the `#if 0` inwards
    for line in text.split("\n"):
        directive = _CONDITIONAL.match(line)
        if depth == 0:
            depth = 1 if _IF_ZERO.match(line) else 0
        elif directive and directive[1] == "if":
            depth += 1
        elif directive and (directive[1] == "endif" or depth == 1):
            depth -= 1
        yield "" if depth else line
