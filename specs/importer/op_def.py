"""Reading an OpDef by following its constructor. What cannot be followed is an error, never a guess."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar

from specs.errors import InputError
from specs.importer.cpp import CONDITIONAL, Token, Tokens, Unit, declared, error_at, split, statements, texts
from specs.importer.definition import ATTRIBUTE_TYPES, Attribute, Definition, Port, Ports
from specs.schema import MAX_COMBINATIONS

T = TypeVar("T")
Scope = dict[str, Any]
MAX_NESTING = 30  # of calls, loops and names that stand for other names
MAX_STEPS = 200_000
_LISTS = {"DataType": "dtypes", "DataTypeList": "dtypes", "Format": "formats", "FormatList": "formats"}
_ENUMERATORS = ("REQUIRED", "OPTIONAL", "DYNAMIC", "VIRTUAL", "ALL", "DTYPE", "FORMAT", "SHAPE")
_CONTROL = ("if", "else", "for", "while", "do", "switch", "try")
_UNUSED_DECLARATIONS = {"using", "float", "double", "bool"}  # such values can only be defaults and flags
_OTHER_SETTINGS = object()  # what MC2() and AICPU() give, none of which reaches the C signature


def read_op_defs(source: str) -> list[Definition]:
    unit = Unit(source)
    names = [name for name, bases in unit.classes if "OpDef" in bases]
    if not names:
        raise InputError("no class derives from OpDef")
    if "AICore" not in source:
        raise InputError("it has no AICore() configuration, so CANN generates no aclnn API for it")
    return [_Constructor(unit, name).run() for name in names]


class _Constructor:
    def __init__(self, unit: Unit, name: Token) -> None:
        self.unit, self.name = unit, name
        self.definition = Definition(name.text)
        self.nesting = self.steps = 0

    def run(self) -> Definition:
        self._call(self.name, [self.name.text])
        return self.definition

    def _only(self, meanings: list[T], name: Token) -> T:
        if len(meanings) > 1:
            raise error_at(name, f"{name.text} is defined more than once")
        if not meanings:
            raise error_at(name, f"{name.text} is not defined in this file in a form that aclref can follow")
        return meanings[0]

    def _nested(self, place: Token, action: Callable[..., Any], *arguments: Any) -> Any:
        self.nesting += 1
        self.steps += 1
        if self.nesting > MAX_NESTING or self.steps > MAX_STEPS:
            raise error_at(place, f"past the limit of {MAX_NESTING} nested calls and names, or of {MAX_STEPS} steps")
        result = action(*arguments)
        self.nesting -= 1
        return result

    def _call(self, name: Token, arguments: list[Any]) -> Any:
        function = self._only(self.unit.functions[name.text], name)
        return self._execute(function.body, dict(zip(function.parameters, arguments, strict=False)))

    def _execute(self, body: Tokens, scope: Scope) -> Any:
        """Gives what the body returns."""
        for statement in statements(body):
            first, words = statement[0], texts(statement)
            if CONDITIONAL in words:
                raise error_at(first, "the definition depends on conditional compilation")
            if first.text == "return":
                return self._value(statement[1:], scope) if statement[1:] else None
            if words == ["{"]:
                self._execute(first.inside, dict(scope))
            elif words == ["for", "(", "{"] and len(split(statement[1].inside, ":")) == 2:
                variable, items = split(statement[1].inside, ":")
                for item in self._typed(list, items, scope):
                    self._nested(first, self._execute, statement[2].inside, scope | {variable[-1].text: item})
            elif first.text in _CONTROL:
                raise error_at(first, f"aclref cannot follow this `{first.text}`; write the declarations out")
            elif declaration := declared(statement):
                name, initialiser = declaration
                if "OpAICoreConfig" in words and "=" not in words:
                    scope[name] = Ports()
                elif not set(words) & _UNUSED_DECLARATIONS:
                    value = self._initial_value(initialiser, scope)
                    scope[name] = value if "&" in words else deepcopy(value)
            else:
                self._value(statement, scope)
        return None

    def _initial_value(self, initialiser: Tokens, scope: Scope) -> Any:
        if not initialiser:
            return []
        if texts(initialiser) != ["("]:
            return self._value(initialiser, scope)
        arguments = split(initialiser[0].inside, ",")
        if len(arguments) != 2:
            return self._value(initialiser[0].inside or initialiser, scope)
        count = self._typed(int, arguments[0], scope)  # a vector of that many copies
        if count > MAX_COMBINATIONS:
            raise error_at(initialiser[0], f"more combinations than the limit of {MAX_COMBINATIONS}")
        return [self._typed(str, arguments[1], scope)] * count

    def _typed(self, kind: type[T], tokens: Tokens, scope: Scope) -> T:
        value = self._value(tokens, scope)
        if not isinstance(value, kind):
            wanted = {list: "a list", str: "a name", int: "a whole number", Ports: "an OpAICoreConfig"}[kind]
            raise error_at(tokens[0], f"expected {wanted}")
        return value

    def _value(self, tokens: Tokens, scope: Scope) -> Any:
        """Of a first term, and the chain of methods that is called on it."""
        if texts(tokens[:2]) == ["*", "this"]:
            tokens = tokens[1:]
        while len(tokens) > 2 and tokens[1].text == "::":
            if tokens[0].text == "ge" and len(tokens) == 3:
                return tokens[2].text  # CANN's own, even if the file has a variable of that name
            tokens = tokens[2:]
        first, rest = tokens[0], tokens[1:]
        if first.text.isidentifier() and texts(rest[:1]) == ["("]:
            value, rest = self._method(self.definition, first, rest[0], scope), rest[1:]
        elif first.text == "vector" and texts(tokens[-2:-1]) == [">"]:
            return self._initial_value(tokens[-1:], scope)
        else:
            value = self._nested(first, self._term, first, scope)
        while rest:
            if texts(rest[:3:2]) not in ([".", "("], ["->", "("]):
                raise error_at(rest[0], f"aclref cannot follow the expression at `{rest[0].text}`")
            value, rest = self._method(value, rest[1], rest[2], scope), rest[3:]
        return value

    def _term(self, token: Token, scope: Scope) -> Any:
        word = token.text
        if word == "{":
            items = [self._value(item, scope) for item in split(token.inside, ",")]
            return items[0] if len(items) == 1 and isinstance(items[0], list) else items  # spare braces
        if word.startswith('"'):
            return word[1:-1]
        if word.rstrip("uUlL").isdecimal():
            return int(word.rstrip("uUlL"))
        if word == "this":
            return self.definition
        if word in scope:
            return scope[word]
        if not self.unit.variables[word] and (word in _ENUMERATORS or word.startswith(("DT_", "FORMAT_"))):
            return word
        if word == CONDITIONAL:
            raise error_at(token, "the definition depends on conditional compilation")
        if not word.isidentifier():
            raise error_at(token, f"aclref cannot follow the expression at `{word}`")
        return self._initial_value(self._only(self.unit.variables[word], token), {})

    def _method(self, target: Any, name: Token, parentheses: Token, scope: Scope) -> Any:
        arguments = split(parentheses.inside, ",")

        def argument(kind: type[T], position: int = 0) -> T:
            if position >= len(arguments):
                raise error_at(name, f"{name.text} lacks an argument")
            return self._typed(kind, arguments[position], scope)

        if target is self.definition and self.unit.functions[name.text]:
            return self._nested(name, self._call, name, [self._value(tokens, scope) for tokens in arguments])
        if isinstance(target, Ports) and name.text in ("Input", "Output"):
            ports = target.inputs if name.text == "Input" else target.outputs
            return ports.setdefault(argument(str), Port())
        if target is self.definition:
            return self._operator_method(name, argument, len(arguments))
        if isinstance(target, list) and name.text == "size":
            return len(target)
        if isinstance(target, Port):
            _set_port(target, name, argument, len(arguments))
        elif isinstance(target, Attribute):
            _set_attribute(target, name.text, argument)
        elif not isinstance(target, Ports) and target is not _OTHER_SETTINGS and name.text != "c_str":
            raise error_at(name, f"aclref cannot follow {name.text}(); write the list out")
        return target

    def _operator_method(self, name: Token, argument: Callable[..., Any], count: int) -> Any:
        if name.text == "Attr":
            return self.definition.attributes.setdefault(argument(str), Attribute())
        if name.text in ("AICPU", "HostCPU", "MC2"):
            return _OTHER_SETTINGS
        if name.text == "AddConfig":
            self.definition.configs[argument(str)] = deepcopy(argument(Ports, 1)) if count > 1 else Ports()
        elif not name.text.startswith(("Set", "AICore", "Comment", "FormatMatchMode", "EnableFallBack", "Launch")):
            raise error_at(name, f"{name.text} is not defined in this file")
        return self.definition


def _set_port(port: Port, name: Token, argument: Callable[..., Any], count: int) -> None:
    method = name.text
    if method in _LISTS:
        choices = argument(list)
        if not choices or not all(isinstance(choice, str) for choice in choices):
            raise error_at(name, f"{method} needs a list of names that is written out in this file")
        port.state(_LISTS[method], choices, free=method.endswith("List"))
    elif method == "ParamType":
        port.kind = argument(str).lower()
    elif method == "Follow":
        what = argument(str, 1) if count > 1 else "ALL"
        for fact in {"ALL": ("dtypes", "formats"), "DTYPE": ("dtypes",), "FORMAT": ("formats",)}.get(what, ()):
            port.follows[fact] = argument(str)
    elif method in ("Scalar", "ScalarList"):
        port.scalar_type = f"acl{method}*"
    elif method == "To":
        port.converted = True
    elif method == "ValueDepend":
        port.is_host_array = True
    elif method in ("AutoContiguous", "IgnoreContiguous"):
        port.auto_contiguous = method == "AutoContiguous"
    elif method == "Version":
        port.version = argument(int)


def _set_attribute(attribute: Attribute, method: str, argument: Callable[..., Any]) -> None:
    if method == "AttrType":
        attribute.optional = argument(str) == "OPTIONAL"
    elif method == "Version":
        attribute.version = argument(int)
    elif method.lower() in ATTRIBUTE_TYPES or method.startswith("List"):
        attribute.type = method.lower()
