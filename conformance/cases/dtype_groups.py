"""Which dtypes share the cases of a sweep between them.

If dtypes take turns, one more of them moves most turns, and so most ids. Therefore only the dtypes that an API had
in release 0.1.0 (released_dtypes.json, which never changes) take turns. Any other dtype is a group of its own,
whose cases do not depend on what else the spec lists.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from conformance.cases.sketch import one_in, pick
from refops.interface import NUMERIC, FormulaOperator, Operator
from specs.model import Parameter, Spec

Listed = Mapping[str, Sequence[str]]  # dtypes by parameter
RELEASED_EDITION = "2026-08"
LESSER_SHARE = 4  # alone in its group, a dtype that is not a main one takes one turn in this many


@dataclass(frozen=True)
class DtypeGroup:
    dtypes: Sequence[str]  # of the first tensor
    main: Sequence[str]  # those of them that get every sweep
    listed: Listed
    released: bool

    @property
    def others(self) -> list[str]:
        return [dtype for dtype in self.dtypes if dtype not in self.main]

    def take_turn(self, pool: Sequence[str], *key: object) -> list[str]:
        """The dtype of the pool whose turn it is, if any."""
        if not pool:
            return []
        if self.released:
            return [pick(pool, *key)]
        return [dtype for dtype in pool if dtype in self.main or one_in(LESSER_SHARE, dtype, key)]


def page_dtypes(parameter: Parameter, product: str) -> list[str]:
    """Where the page leaves this product's dtypes open, those of any product."""
    listed = parameter.dtypes.get(product) or [dtype for dtypes in parameter.dtypes.values() for dtype in dtypes]
    return list(dict.fromkeys(listed))


def usable_dtypes(spec: Spec, product: str, operator: Operator) -> dict[str, list[str]]:
    """By parameter. If the page gives the first tensor no dtypes at all, it gets the operator's main ones."""
    listed = {
        parameter.name: [dtype for dtype in page_dtypes(parameter, product) if operator.takes(dtype)]
        for parameter in spec.parameters
    }
    if not first_tensor(spec).dtypes:
        listed[first_tensor(spec).name] = list(operator.main_dtypes)
    return listed


def first_tensor(spec: Spec) -> Parameter:
    """The first input tensor, or for an operator that has none its first output.

    The sweeps vary its dtype, so a condition, which only chooses between other tensors, comes last.
    """
    tensors = [parameter for parameter in (*spec.inputs, *spec.outputs) if parameter.is_tensor]
    if tensors[0].name == "condition" and sum(tensor.role != "output" for tensor in tensors) > 1:
        return tensors[1]
    return tensors[0]


@cache
def _released_table() -> dict[str, Any]:
    return json.loads(Path(__file__).with_name("released_dtypes.json").read_text(encoding="utf-8"))


def _recorded_dtypes(edition: str, api: str, product: str) -> dict[str, list[str]]:
    table = _released_table()
    for products, positions in table["specs"].get(f"{edition}/{api}", {}).items():
        if product in products.split():
            return {name: table["lists"][position].split() for name, position in positions.items()}
    return {}


def _released_dtypes(spec: Spec, product: str, operator: Operator, usable: Listed) -> Listed:
    if recorded := _recorded_dtypes(spec.edition, spec.name, product):
        return recorded
    if isinstance(operator, FormulaOperator):  # what a user's spec listed at the time is on no record
        return {name: [dtype for dtype in dtypes if dtype in NUMERIC] for name, dtypes in usable.items()}
    # Any other edition shares as many ids as it can with the release's.
    recorded = _recorded_dtypes(RELEASED_EDITION, spec.name, product)
    return {name: [dtype for dtype in dtypes if dtype in usable.get(name, ())] for name, dtypes in recorded.items()}


def dtype_groups(spec: Spec, product: str, operator: Operator) -> list[DtypeGroup]:
    """The released group, if there is one, comes first."""
    first = first_tensor(spec).name
    usable = usable_dtypes(spec, product, operator)
    released = _released_dtypes(spec, product, operator, usable)
    taking_turns = released.get(first, ())
    groups = []
    if taking_turns:
        groups.append(DtypeGroup(taking_turns, _main(taking_turns, operator), released, released=True))
    main = _main(usable[first], operator)
    for dtype in usable[first]:
        if dtype not in taking_turns:
            groups.append(DtypeGroup([dtype], [dtype] if dtype in main else [], usable, released=False))
    return groups


def _main(dtypes: Sequence[str], operator: Operator) -> Sequence[str]:
    main = [dtype for dtype in dtypes if dtype in operator.main_dtypes]
    return main if main else dtypes[:1]
