"""Which aclnn operators some sources call, and where.

Not every name that starts with aclnn is an operator: aclnnStatus, aclnnInit and many variables are not. A name counts
if the catalogue has it, if it has a GetWorkspaceSize, or if it is passed where operators are passed.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from conformance.audit import macros
from conformance.audit.macros import Templates
from conformance.audit.sources import Language, Source, included_headers

_PREFIX = "aclnn"
_NAME = re.compile(r"aclnn[A-Z][A-Za-z0-9]*")
_PHASE_1 = re.compile(r"Get(Max)?WorkspaceSize$")
_MENTION = re.compile(rf"(?P<return_type>\baclnnStatus\s+)?\b(?P<name>{_NAME.pattern})\b(?!\s*##)(?P<call>\s*\()?")
_VALUE_OF_KEY = re.compile(rf"""\b(\w+)["']?:[ \t]+["']?({_NAME.pattern})\b""")
_BUILT_AT_RUN_TIME = re.compile(r"""["']aclnn(?:["']|\{|%s)""")
_WORD_IN_LIST = re.compile(r"\baclnn[A-Za-z0-9]+\b", re.IGNORECASE)
_NOT_OPERATORS = ("aclnnStatus", "aclnnInit", "aclnnFinalize")


@dataclass
class Calls:
    places: dict[str, list[str]] = field(default_factory=dict)  # file:line, by API
    other_names: set[str] = field(default_factory=set)  # they start with aclnn, but nothing shows them to be operators
    built_at_run_time: list[str] = field(default_factory=list)  # places where a name is put together from strings


class _Mention(NamedTuple):
    symbol: str
    place: str
    is_operator: bool = False  # whatever the catalogue says

    @property
    def api(self) -> str:
        return _PHASE_1.sub("", self.symbol)


def find_calls(sources: list[Source], known_apis: Iterable[str]) -> Calls:
    known = set(known_apis)
    code = [source for source in sources if source.language is not Language.LIST]
    c_sources = [source for source in code if source.language is Language.C]
    templates = macros.find_templates(source.text for source in c_sources + included_headers(c_sources))
    calls = Calls()
    mentions: list[_Mention] = []
    for source in sources:
        if source.language is Language.LIST:
            mentions += _listed(source, known)
            continue
        mentions += _spelled_out(source)
        outside_macros = source._replace(text=macros.DEFINITION.sub(_only_newlines, source.text))
        mentions += _built_by_macros(outside_macros, templates, known)
        mentions += _built_in_definitions(source, templates)
        for match in _BUILT_AT_RUN_TIME.finditer(outside_macros.text):
            calls.built_at_run_time.append(outside_macros.place(match.start()))
    operators = known | _passed_like_operators(code, known)
    operators |= {mention.api for mention in mentions if mention.is_operator or mention.api != mention.symbol}
    for mention in mentions:
        if mention.api in _NOT_OPERATORS or mention.api == _PREFIX:
            continue
        if mention.api in operators:
            calls.places.setdefault(mention.api, []).append(mention.place)
        else:
            calls.other_names.add(mention.api)
    calls.places = {api: list(dict.fromkeys(places)) for api, places in sorted(calls.places.items())}
    return calls


def _only_newlines(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def _listed(source: Source, known: set[str]) -> Iterator[_Mention]:
    """In a list, letter case is free, and so is the prefix of a name that has its line to itself."""
    spellings = {api.lower(): api for api in known}
    for number, line in enumerate(source.text.split("\n"), 1):
        words = _WORD_IN_LIST.findall(line)
        if not words and re.fullmatch(r"[A-Za-z][A-Za-z0-9]*", line.strip()):
            words = [_PREFIX + line.strip()]
        for word in words:
            api = _PHASE_1.sub("", word)
            yield _Mention(spellings.get(api.lower(), api), f"{source.path}:{number}", is_operator=True)


def _spelled_out(source: Source) -> Iterator[_Mention]:
    for match in _MENTION.finditer(source.text):
        is_declaration = match["return_type"] and match["call"]
        if not is_declaration:
            yield _Mention(match["name"], source.place(match.start("name")))


def _built_by_macros(source: Source, templates: Templates, known: set[str]) -> Iterator[_Mention]:
    # A macro such as CALL_ACLNN(Add, ...) may be defined in a header that was not given.
    undefined = set(re.findall(r"\b[A-Z_]*ACLNN[A-Z0-9_]*\b", source.text)) - set(templates)
    for call in macros.invocations(source.text, undefined | set(templates)):
        if call.callee in undefined:
            symbols = [_PREFIX + argument for argument in call.arguments if _PREFIX + argument in known]
        else:
            symbols = [macros.fill(template, call.arguments) or "" for template in templates[call.callee]]
        yield from (_Mention(symbol, source.place(call.offset)) for symbol in symbols if _NAME.fullmatch(symbol))


def _built_in_definitions(source: Source, templates: Templates) -> Iterator[_Mention]:
    """Names that a macro builds without its arguments, by passing a fixed word to another."""
    for definition in macros.DEFINITION.finditer(source.text):
        parameters = set(re.findall(r"\w+", definition[2]))
        for call in macros.invocations(definition[3], templates):
            arguments = [None if argument in parameters else argument for argument in call.arguments]
            for template in templates[call.callee]:
                symbol = macros.fill(template, arguments)
                if symbol and _NAME.fullmatch(symbol):
                    yield _Mention(symbol, source.place(definition.start(3) + call.offset))


def _passed_like_operators(sources: list[Source], known: set[str]) -> set[str]:
    """The names that go where a known operator goes too: the same argument of a macro, or the same key of a table."""
    passed: dict[tuple[str, int], set[str]] = {}
    for source in sources:
        if not _NAME.search(source.text):
            continue
        for key, name in _VALUE_OF_KEY.findall(source.text):
            passed.setdefault((key, 0), set()).add(name)
        for call in macros.invocations(source.text):
            for position, argument in enumerate(call.arguments):
                name = argument.strip("\"'&")
                if _NAME.fullmatch(name):
                    passed.setdefault((call.callee, position), set()).add(name)
    return {name for names in passed.values() if names & known for name in names}
