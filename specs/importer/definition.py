"""An operator's definition, from an OpDef or msopgen's JSON, and the C signatures that CANN generates from it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from specs.errors import InputError, unknown_name

ATTRIBUTE_TYPES = {
    "bool": "bool",
    "int": "int64_t",
    "float": "double",
    "string": "char*",
    "listbool": "aclBoolArray*",
    "listint": "aclIntArray*",
    "listfloat": "aclFloatArray*",
}
PORT_KINDS = ("required", "optional", "dynamic", "virtual")


class Choices(NamedTuple):
    """The dtypes or the formats of a port, as the file spells them."""

    names: Sequence[str]
    free: bool  # whether each goes with every combination; otherwise the nth belongs to the nth combination


@dataclass
class Port:
    """An input or an output."""

    kind: str = "required"
    choices: dict[str, Choices] = field(default_factory=dict)  # under "dtypes" and "formats"
    follows: dict[str, str] = field(default_factory=dict)  # likewise: the input whose choice this one shares
    scalar_type: str | None = None  # its C type, if it is passed as a scalar or a list of them
    converted: bool = False  # whether a scalar of any dtype will do
    is_host_array: bool = False  # whether tiling reads its values, so that it is passed as an array
    auto_contiguous: bool | None = None
    version: int = 0  # the first version of the API that has it

    def state(self, fact: str, names: Sequence[str], free: bool = False) -> None:
        self.choices[fact] = Choices(names, free)


@dataclass
class Attribute:
    type: str = ""  # a key of ATTRIBUTE_TYPES, if it has a C type
    optional: bool = False
    version: int = 0


@dataclass
class Ports:
    inputs: dict[str, Port] = field(default_factory=dict)
    outputs: dict[str, Port] = field(default_factory=dict)


class Definition(Ports):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.attributes: dict[str, Attribute] = {}
        self.configs: dict[str, Ports] = {}  # by SoC family: the ports that differ there


class Argument(NamedTuple):
    """One of phase 1."""

    name: str
    ctype: str
    role: str
    optional: bool
    port: str | None = None  # its name in the definition; None for an attribute


def signatures(definition: Definition) -> dict[str, list[Argument]]:
    """By API: the operator's own, and one more for each version that adds an input or an attribute."""
    if not definition.outputs:
        raise InputError("the operator itself declares no output, so nothing says what it writes")
    for name in (definition.name, *definition.inputs, *definition.outputs, *definition.attributes):
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
            raise InputError(f"the name {name!r} is not a C identifier")
    versions = {port.version for port in definition.inputs.values()}
    versions |= {attribute.version for attribute in definition.attributes.values()}
    by_api = {}
    for version in sorted({0, *versions}):
        suffix = f"V{version}" if version else ""
        arguments = [*_inputs(definition, version), *_attributes(definition, version), *_outputs(definition)]
        by_api[f"aclnn{definition.name}{suffix}"] = arguments
    return by_api


def _camel_case(name: str) -> str:
    return name[:1].lower() + re.sub("_(.?)", lambda match: match[1].upper(), name[1:])


def _argument(c_name: str, role: str, name: str, port: Port) -> Argument:
    if port.kind not in PORT_KINDS:
        raise unknown_name(f"parameter type of {name}", port.kind, PORT_KINDS)
    if port.is_host_array:
        ctype = _array_type(name, port)
    elif port.scalar_type:
        ctype = port.scalar_type
    else:
        ctype = "aclTensorList*" if port.kind == "dynamic" else "aclTensor*"
    optional = port.kind in ("optional", "virtual")
    return Argument(f"{c_name}Optional" if optional else c_name, ctype, role, optional, name)


def _array_type(name: str, port: Port) -> str:
    dtypes = set(port.choices["dtypes"].names) if "dtypes" in port.choices else set()
    if dtypes == {"DT_FLOAT"}:
        return "aclFloatArray*"
    if dtypes == {"DT_BOOL"}:
        return "aclBoolArray*"
    if dtypes and all(re.fullmatch("DT_U?INT(8|16|32|64)", dtype) for dtype in dtypes):
        return "aclIntArray*"
    raise InputError(f"CANN generates no API for it: {name} is ValueDepend, but not all float32, bool or integers")


def _inputs(definition: Definition, version: int) -> Iterator[Argument]:
    for name, port in definition.inputs.items():
        if port.version > version:
            continue
        if name in definition.outputs:
            yield _argument(f"{_camel_case(name)}Ref", "inout", name, port)
        else:
            yield _argument(_camel_case(name), "input", name, port)


def _attributes(definition: Definition, version: int) -> Iterator[Argument]:
    for name, attribute in definition.attributes.items():
        if attribute.type not in ATTRIBUTE_TYPES:
            raise InputError(f"CANN generates no API for it: the attribute {name} is of type {attribute.type!r}")
        ctype = ATTRIBUTE_TYPES[attribute.type]
        may_be_null = attribute.optional and ctype.endswith("*")
        if attribute.version <= version:
            yield Argument(_camel_case(name) + ("Optional" if may_be_null else ""), ctype, "input", may_be_null)


def _outputs(definition: Definition) -> Iterator[Argument]:
    for name, port in definition.outputs.items():
        if name not in definition.inputs and port.version == 0:
            c_name = "out" if len(definition.outputs) == 1 else f"{_camel_case(name)}Out"
            yield _argument(c_name, "output", name, port)
