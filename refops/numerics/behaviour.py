"""The ways in which correct devices differ by more than a rounding error.

An overflow does not widen an interval: it leads to another one. So a formula is run once for a device to which
nothing happens, and notes which events could happen to this data. For an element that this does not explain, it is run
again with those events, fewest first.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from refops.numerics.allowances import DEFAULT, Allowances

MAX_BEHAVIOURS = 300


@dataclass(frozen=True)
class Device:
    """What is known of the device that is judged."""

    saturates: bool = False
    allowances: Allowances = field(default_factory=lambda: DEFAULT)


class Event(NamedTuple):
    name: str
    place: object = None  # for one that may happen at one step and not at another


FLUSHED_INPUT = Event("a flushed input")
FLUSH = Event("a flush")
UNDERFLOW = Event("underflow")
OVERFLOW = Event("overflow")
SUM_OVERFLOW_UP = Event("overflow", "a sum, upwards")
SUM_OVERFLOW_DOWN = Event("overflow", "a sum, downwards")
SATURATION = Event("saturation")
DISCLAIMED = Event("an input for which the page promises nothing")
ANOTHER_WAY = "another order of the steps"


class Behaviour:
    def __init__(self, device: Device, events: frozenset[Event] = frozenset()) -> None:
        self.device, self.events = device, events
        self.possible: dict[Event, None] = {}

    def has(self, event: Event) -> bool:
        """Whether this behaviour has the event. Ask only where the event would change a result."""
        if event == SATURATION and not self.device.saturates:
            return False
        self.possible[event] = None
        return event in self.events

    @property
    def cause(self) -> str:
        return " and ".join(sorted({event.name for event in self.events}))


class Behaviours:
    """All behaviours, as far as running the earlier ones shows that they differ."""

    def __init__(self, device: Device) -> None:
        self._found = [Behaviour(device)]
        self._seen = {frozenset[Event]()}

    def __iter__(self) -> Iterator[Behaviour]:
        for behaviour in self._found:  # which grows meanwhile
            yield behaviour
            for event in behaviour.possible:
                events = behaviour.events | {event}
                if events not in self._seen and len(self._found) < MAX_BEHAVIOURS:
                    self._seen.add(events)
                    self._found.append(Behaviour(behaviour.device, events))
