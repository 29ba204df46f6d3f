"""The combinations of dtypes and formats that a definition has on one SoC family."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from specs.dtypes import PLAIN_FORMATS, dtype_name, format_name
from specs.errors import InputError, unknown_name
from specs.importer.definition import Argument, Choices, Definition, Port, Ports
from specs.schema import MAX_COMBINATIONS

Row = dict[str, str]  # by the arguments' C names


class Kernels(NamedTuple):
    """The lists of dtypes and of formats have a row for each combination."""

    dtypes: list[Row]
    formats: list[Row]
    auto_contiguous: set[str]  # the inputs that may have any strides
    left_out: list[str]  # combinations that aclref cannot try, by cause


def kernels_of(definition: Definition, config: Ports, arguments: Sequence[Argument]) -> Kernels:
    ports = {argument.name: _merged(definition, config, argument) for argument in arguments if argument.port}
    # Arrays and converted scalars reach the kernel in whichever dtype it needs.
    ports = {name: port for name, port in ports.items() if not port.is_host_array and not port.converted}
    c_names = {argument.port: argument.name for argument in arguments if argument.role != "output"}
    tensors = {name: port for name, port in ports.items() if not port.scalar_type}
    rows: list[tuple[Row, Row]] = []
    for position in range(_aligned_length(ports, tensors)):
        dtype_rows = _rows(ports, "dtypes", position, c_names)
        format_rows = _rows(tensors, "formats", position, c_names)
        if len(rows) + len(dtype_rows) * len(format_rows) > MAX_COMBINATIONS:
            raise InputError(f"more combinations than the limit of {MAX_COMBINATIONS}")
        rows += itertools.product(dtype_rows, format_rows)

    left_out = []
    known = []
    for dtypes, formats in rows:
        try:
            known.append((_named(dtypes, dtype_name), _named(formats, format_name)))
        except InputError as error:
            left_out.append(str(error))
    if not known:
        raise InputError(left_out[0])
    # A spec does not tie formats to dtypes, so a dtype that needs a private format would seem to take ND.
    plain = [(dtypes, formats) for dtypes, formats in known if set(formats.values()) <= PLAIN_FORMATS.keys()]
    if plain and len(plain) < len(known):
        left_out.append("a private format")
        known = plain
    contiguous = {argument.name for argument in arguments if argument.role == "input"}
    contiguous &= {name for name, port in tensors.items() if port.auto_contiguous}
    return Kernels([row[0] for row in known], [row[1] for row in known], contiguous, left_out)


def _named(row: Row, canonical: Callable[[str], str]) -> Row:
    return {name: canonical(spelling) for name, spelling in row.items()}


def _merged(definition: Definition, config: Ports, argument: Argument) -> Port:
    """What the config says of a port takes the place of what the operator says."""
    name = str(argument.port)
    if argument.role == "output":
        port, special = definition.outputs[name], config.outputs.get(name, Port())
    else:
        port, special = definition.inputs[name], config.inputs.get(name, Port())
    follows = {fact: leader for fact, leader in port.follows.items() if fact not in special.choices}
    return replace(
        port,
        choices=port.choices | special.choices,
        follows=follows | special.follows,
        auto_contiguous=port.auto_contiguous and special.auto_contiguous is not False,
    )


def _aligned_length(ports: dict[str, Port], tensors: dict[str, Port]) -> int:
    lengths: dict[int, str] = {}
    for fact, having in (("dtypes", ports), ("formats", tensors)):
        for name, port in having.items():
            if fact in port.choices and not port.choices[fact].free and fact not in port.follows:
                lengths.setdefault(len(port.choices[fact].names), f"{fact} for {name}")
    if len(lengths) > 1:
        counts = " but ".join(f"{length} {what}" for length, what in lengths.items())
        raise InputError(f"the lists must be equally long, and there are {counts}")
    return next(iter(lengths), 1)


def _rows(ports: dict[str, Port], fact: str, position: int, c_names: dict[str | None, str]) -> list[Row]:
    """The dtypes, or the formats, that go with one position of the aligned lists."""
    options = {}
    for name, port in ports.items():
        if fact not in port.follows:
            if fact == "dtypes" and fact not in port.choices:
                raise InputError(f"{name} has no dtypes")
            names, free = port.choices.get(fact, Choices(["ND"], free=True))
            options[name] = names if free else [names[position]]
    if math.prod(map(len, options.values())) > MAX_COMBINATIONS:
        raise InputError(f"more combinations than the limit of {MAX_COMBINATIONS}")
    rows = [dict(zip(options, chosen, strict=True)) for chosen in itertools.product(*options.values())]
    for (name, port), row in itertools.product(ports.items(), rows):
        if leader := port.follows.get(fact):
            if c_names.get(leader) not in row:
                raise unknown_name(f"input for {name} to follow", leader, [str(name) for name in c_names if name])
            row[name] = row[c_names[leader]]
    return rows
