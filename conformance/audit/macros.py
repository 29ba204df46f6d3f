"""The names that C macros build from their arguments, as `aclnn##NAME` and `"aclnn" #NAME` do.

A macro is reduced to its templates: the names that it builds, with `{0}` for its first argument, and so on.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

Templates = dict[str, set[str]]  # by macro

_MAX_NESTING = 8  # of macros that pass a name on; it also ends a macro that calls itself
_MAX_TEMPLATES = 64  # of one macro
_MAX_TEMPLATE_LENGTH = 200
_MAX_FORWARDED = 8  # arguments that are followed through __VA_ARGS__
_MAX_ARGUMENTS_LENGTH = 4000  # characters
DEFINITION = re.compile(r"^[ \t]*#[ \t]*define[ \t]+(\w+)\(([^()]*)\)((?:\\\n|.)*)", re.MULTILINE)
_CALLEE = re.compile(r"\b([A-Za-z_]\w*)!?\s*\(")
_PUNCTUATION = re.compile(r"[(){}\[\],]")
_PASTED = re.compile(r"\b\w+(?:\s*##\s*\w+)+")
_JOINED_STRINGS = re.compile(r'(?:(?:"\w*"|(?<!#)#\s*\w+)\s*){2,}')
_FIELD = re.compile(r"\{(\d+)\}")


class Invocation(NamedTuple):
    callee: str
    arguments: list[str]
    offset: int


class _Macro(NamedTuple):
    name: str
    parameters: list[str]
    body: str

    def template(self, pasted: str) -> str | None:
        """The template of words joined by ##. None for any other expression."""
        words = [word.strip() for word in pasted.split("##")]
        if not all(re.fullmatch(r"\w+", word) for word in words):
            return None
        return "".join(map(self._field, words))

    def string_template(self, joined: str) -> str:
        pieces = re.findall(r'"(\w*)"|#\s*(\w+)', joined)
        return "".join(self._field(parameter) if parameter else literal for literal, parameter in pieces)

    def _field(self, word: str) -> str:
        return f"{{{self.parameters.index(word)}}}" if word in self.parameters else word


def invocations(text: str, callees: Container[str] | None = None) -> Iterator[Invocation]:
    """The calls of these functions or macros, or of any."""
    for match in _CALLEE.finditer(text):
        if callees is None or match[1] in callees:
            yield Invocation(match[1], _arguments(text, match.end()), match.start())


def _arguments(text: str, start: int) -> list[str]:
    arguments, depth = [], 0
    for mark in _PUNCTUATION.finditer(text, start, start + _MAX_ARGUMENTS_LENGTH):
        if depth == 0 and mark[0] in ",)":
            arguments.append(text[start : mark.start()].strip(" \t\n\\"))
            start = mark.end()
            if mark[0] == ")":
                break
        elif mark[0] in "({[":
            depth += 1
        elif mark[0] in ")}]":
            depth -= 1
    return arguments


def find_templates(texts: Iterable[str]) -> Templates:
    """The templates of every macro that builds a name, itself or through other macros."""
    macros = [
        _Macro(name, re.findall(r"[\w.]+", parameters), body.replace("\\\n", " "))
        for text in texts
        for name, parameters, body in DEFINITION.findall(text)
    ]
    templates: Templates = {}
    for macro in macros:
        built = [macro.template(pasted) for pasted in _PASTED.findall(macro.body)]
        built += [macro.string_template(joined) for joined in _JOINED_STRINGS.findall(macro.body)]
        _add(templates, macro.name, built)
    for _ in range(_MAX_NESTING):
        added = [_add(templates, macro.name, list(_inherited(macro, templates))) for macro in macros]
        if not any(added):
            break
    return templates


def _inherited(macro: _Macro, templates: Templates) -> Iterator[str | None]:
    """The templates that a macro has from those that it calls."""
    for call in invocations(macro.body, templates):
        arguments = [macro.template(argument) for argument in call.arguments]
        if call.arguments[-1:] == ["__VA_ARGS__"] and macro.parameters[-1:] == ["..."]:
            first = len(macro.parameters) - 1
            arguments[-1:] = [f"{{{first + position}}}" for position in range(_MAX_FORWARDED)]
        if call.callee != macro.name:
            yield from (fill(template, arguments) for template in sorted(templates[call.callee]))


def _add(templates: Templates, macro: str, built: list[str | None]) -> bool:
    """Keeps the templates that could give an aclnn name, and says whether any was new."""
    known = templates.get(macro, set())
    plausible = (template for template in built if template and len(template) <= _MAX_TEMPLATE_LENGTH)
    new = {template for template in plausible if template.startswith(("aclnn", "{"))} - known
    if not new or len(known) >= _MAX_TEMPLATES:
        return False
    templates[macro] = known | set(sorted(new, key=lambda template: (len(template), template))[:_MAX_TEMPLATES])
    return True


def fill(template: str, arguments: Sequence[str | None]) -> str | None:
    """None if the template needs an argument that is lacking."""
    positions = [int(position) for position in _FIELD.findall(template)]
    if any(position >= len(arguments) or arguments[position] is None for position in positions):
        return None
    return template.format(*arguments)
