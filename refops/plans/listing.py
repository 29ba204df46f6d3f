"""All that is accepted for a small call, element by element: for a program that judges without us."""

from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Args
from refops.dtypes.rounding import round_to, widen
from refops.numerics.behaviour import Device
from refops.plans.acceptance import Accepted, Piece
from refops.plans.plan import Data, Plan
from refops.plans.reference import targets_of
from specs.model import Spec


class Range(NamedTuple):
    low: Any  # NaN: a NaN is accepted
    high: Any
    signed: bool = False  # whether a zero must have the sign of `low`


class ElementBound(NamedTuple):
    index: int  # type: ignore[assignment]  # flat; the two components of a complex number count as two elements
    expected: Any
    ranges: list[Range]  # the usual one first; one from -inf to inf means that the element is not judged


def _ranges(accepted: Accepted, count: int) -> list[list[Range]]:
    low, high, nan, signed = (
        np.broadcast_to(part, (count,)) for part in (accepted.low, accepted.high, accepted.nan, accepted.signed)
    )
    ranges: list[list[Range]] = [[] for _ in range(count)]
    for position in np.flatnonzero(low <= high):
        ranges[position].append(Range(low[position], high[position], bool(signed[position])))
    for position in np.flatnonzero(nan):
        ranges[position].append(Range(np.nan, np.nan))
    return ranges


def _covers(known: Range, new: Range) -> bool:
    if np.isnan(new.low):
        return bool(np.isnan(known.low))
    if known.signed and known.low == 0:
        return new.signed and new.low == new.high == 0 and np.signbit(known.low) == np.signbit(new.low)
    return bool(known.low <= new.low and new.high <= known.high)


def _piece_bounds(piece: Piece) -> list[ElementBound]:
    positions = np.arange(piece.exact.size)
    nearest = widen(round_to(piece.exact, piece.real_dtype), piece.exact.dtype)
    pairs = zip(piece.locate(positions).tolist(), nearest, strict=True)
    elements = [ElementBound(index, expected, []) for index, expected in pairs]

    def add(accepted: Accepted) -> None:
        for element, ranges in zip(elements, _ranges(accepted, len(elements)), strict=True):
            for new in ranges:
                if not any(_covers(known, new) for known in element.ranges):
                    element.ranges.append(new)

    for behaviour in piece.behaviours:
        for accepted in piece.accepted(behaviour, positions):
            add(accepted)
    add(Accepted.exactly(nearest))
    return elements


def list_bounds(spec: Spec, args: Args, plan: Plan, data: Data, device: Device) -> dict[str, list[ElementBound]]:
    """By output. One that the plan's rules judge, or that is unused, is left out."""
    left_out = {*plan.unused, *(rule.output for rule in plan.rules)}
    with np.errstate(all="ignore"):
        plan, targets = plan.with_real_shapes(data, targets_of(spec, args))
        targets = [None if position in left_out else target for position, target in enumerate(targets)]
        bounds: dict[str, list[ElementBound]] = {target.name: [] for target in targets if target}
        plan.each_piece(data, targets, device, lambda piece: bounds[piece.output.name].extend(_piece_bounds(piece)))
    return {name: sorted(elements, key=lambda element: element.index) for name, elements in bounds.items()}
