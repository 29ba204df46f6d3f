"""As much of C++'s syntax as an OpDef needs: tokens nested by their brackets, statements, and definitions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from specs.errors import InputError

MAX_DEPTH = 50  # of brackets, and of macros within macros
MAX_TOKENS = 1_000_000  # after macros are expanded
CONDITIONAL = "#if"  # stands for any directive of conditional compilation

_CLOSING = {"(": ")", "[": "]", "{": "}"}
_TOKEN = re.compile(
    r"""(?P<blank> \s+ | \\\n | //[^\n]* | /\*.*?(?:\*/|\Z) )
      | (?P<directive> \#(?:\\\n|/\*.*?(?:\*/|\Z)|[^\n])* )
      | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])' | \w+ | :: | -> | .""",
    re.VERBOSE | re.DOTALL,
)
_CONSTANT_MACRO = re.compile(r"#\s*define\s+(\w+)\s(.*)", re.DOTALL)


class Token(NamedTuple):
    """A word, a literal or a sign; or an opening bracket, with what it encloses."""

    text: str
    line: int
    inside: Sequence["Token"] = ()


Tokens = Sequence[Token]


class Function(NamedTuple):
    parameters: Sequence[str]
    body: Tokens


def error_at(token: Token, message: str) -> InputError:
    return InputError(f"line {token.line}: {message}")


def _words(source: str, macros: dict[str, str], line: int = 1, expanding: tuple[str, ...] = ()) -> Iterator[Token]:
    for match in _TOKEN.finditer(source):
        token = Token(match[0], line)
        if not expanding:
            line += token.text.count("\n")
        if match["directive"]:
            if macro := _CONSTANT_MACRO.match(token.text):
                # A macro with two meanings depends on a condition.
                macros[macro[1]] = macro[2] if macros.get(macro[1], macro[2]) == macro[2] else CONDITIONAL
            elif re.match(r"#\s*(if|el|endif)", token.text):
                yield token._replace(text=CONDITIONAL)
        elif token.text in macros and token.text not in expanding:
            if len(expanding) == MAX_DEPTH:
                raise error_at(token, f"macros are nested deeper than the limit of {MAX_DEPTH}")
            yield token._replace(text="")  # so that a macro of nothing counts towards the limit too
            yield from _words(macros[token.text], macros, line, (*expanding, token.text))
        elif not match["blank"]:
            yield token


def parse(source: str) -> Tokens:
    """Without comments, and with the macros that take no arguments expanded."""
    current: list[Token] = []
    opened: list[tuple[Token, list[Token]]] = []
    for count, token in enumerate(_words(source, {})):
        if count == MAX_TOKENS:
            raise error_at(token, f"more tokens than the limit of {MAX_TOKENS}")
        if token.text in _CLOSING:
            if len(opened) == MAX_DEPTH:
                raise error_at(token, f"brackets are nested deeper than the limit of {MAX_DEPTH}")
            opened.append((token, current))
            current = []
        elif token.text in _CLOSING.values():
            if not opened or _CLOSING[opened[-1][0].text] != token.text:
                raise error_at(token, f"this {token.text} closes nothing")
            bracket, outer = opened.pop()
            outer.append(bracket._replace(inside=current))
            current = outer
        elif token.text:
            current.append(token)
    if opened:
        raise error_at(opened[-1][0], f"this {opened[-1][0].text} is never closed")
    return current


def texts(tokens: Tokens) -> list[str]:
    return [token.text for token in tokens]


def split(tokens: Tokens, separator: str) -> list[Tokens]:
    """The parts that are not empty."""
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text == separator:
            parts.append([])
        else:
            parts[-1].append(token)
    return [part for part in parts if part]


def statements(tokens: Tokens) -> Iterator[Tokens]:
    """Each ends at a semicolon, or with the braces of a block."""
    current: list[Token] = []
    for token in tokens:
        if token.text != ";":
            current.append(token)
        if current and (token.text == ";" or (token.text == "{" and _opens_block(texts(current)))):
            yield current
            current = []
    if current:
        yield current


def _opens_block(words: list[str]) -> bool:
    """As opposed to a list of values."""
    if "=" in words:
        return False
    return words == ["{"] or any(word in ("(", "namespace", "class", "struct", "extern", "else") for word in words)


def declared(statement: Tokens) -> tuple[str, Tokens] | None:
    """The name and the initialiser of `type name`, `type name = value`, `type name{...}` or `type name[] = value`."""
    words = texts(statement)
    end = next((position for position, word in enumerate(words) if word in ("=", "{", "(", "[")), len(words))
    if end < 2 or not words[end - 1].isidentifier() or words[end - 2] in (".", "->", "::"):
        return None
    return words[end - 1], statement[words.index("=") + 1 :] if "=" in words else statement[end:]


class Unit:
    """What one file defines outside its functions, whatever the namespace or class."""

    def __init__(self, source: str) -> None:
        self.variables: dict[str, list[Tokens]] = defaultdict(list)  # each name's initialisers
        self.functions: dict[str, list[Function]] = defaultdict(list)
        self.classes: list[tuple[Token, list[str]]] = []  # each one's name, and the words that name its bases
        self._collect(parse(source))

    def _collect(self, tokens: Tokens) -> None:
        for statement in statements([token for token in tokens if token.text != CONDITIONAL]):
            words = texts(statement)
            if words[-1] != "{" or not _opens_block(words):
                if declaration := declared(statement):
                    self.variables[declaration[0]].append(declaration[1])
            elif "class" in words[:-2] or "struct" in words[:-2]:
                position = words.index("class" if "class" in words else "struct") + 1
                self.classes.append((statement[position], words[position + 1 :]))
                self._collect(statement[-1].inside)
            elif "namespace" in words or "(" not in words:
                self._collect(statement[-1].inside)
            else:
                position = words.index("(")
                parameters = [parameter[-1].text for parameter in split(statement[position].inside, ",")]
                self.functions[words[position - 1]].append(Function(parameters, statement[-1].inside))
