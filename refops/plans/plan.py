"""What every kind of plan offers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np

from refops.calls.arguments import Shape, Tensor
from refops.dtypes.rounding import round_to, widen
from refops.dtypes.table import COMPLEX, Array
from refops.numerics.behaviour import Behaviour, Behaviours, Device
from refops.numerics.device import DeviceIntervals
from refops.numerics.interval import Interval
from refops.numerics.tiling import BATCH
from refops.plans.acceptance import Accepted, Piece, Rule, components
from refops.plans.results import real_results
from specs.errors import InputError

Output = tuple[Shape, str]  # a shape, and the dtype that it has unless the caller chooses
Data = Mapping[str, Array]  # by the tensors' names
Enclosed = Mapping[str, Array | Interval]  # an earlier stage's result is an interval
Targets = Sequence[Tensor | None]  # the call's output tensors, one for each of the plan's outputs
_WIDE = {"float64", "complex128", "int64", "uint64"}


class Reading(NamedTuple):
    """How a plan sees an input tensor, which data patterns follow."""

    shape: Shape
    axes: Shape  # of that shape: those along which elements are combined


class ValueRange(NamedTuple):
    """What the elements of an input such as an index must be. No other value ever reaches a device."""

    tensor: Tensor
    lowest: Any  # a number, or an array that broadcasts to the tensor
    highest: Any
    also: float | None = None  # one value outside the range that is allowed too, such as an index to ignore


class MeaninglessDataError(InputError):
    """The arguments are valid, but an input holds a value for which the call has no meaning."""


def carrier_for(dtypes: set[str]) -> Any:
    """A float type that holds these exactly, with bits to spare."""
    return np.longdouble if dtypes & _WIDE else np.float64


def flat_part(part: slice, output: Array) -> Array:
    return output.reshape(-1)[part] if output.flags.c_contiguous else output.flat[part]


def flat_parts(size: int) -> list[slice]:
    return [slice(start, start + BATCH) for start in range(0, size, BATCH)]


def flat_piece(target: Tensor, part: slice, exact: Array, behaviours: Behaviours, accepted: Any) -> Piece:
    first = part.start * (2 if target.dtype in COMPLEX else 1)
    return Piece(target, exact, partial(flat_part, part), partial(np.add, first), behaviours, accepted)


def _only_the_nearest(exact: Array, out: str, _: Behaviour, places: Array) -> Iterator[Accepted]:
    yield Accepted.exactly(widen(round_to(exact[places], COMPLEX.get(out, out)), exact.dtype))


class Plan:
    """How to compute one accepted call, and what a correct device may give for it.

    A kind of plan defines `exact` and `enclose`, on whole tensors. The rest follows from those, and a kind overrides
    it where it knows a better way. Callers silence NumPy's floating-point warnings.
    """

    operands: Sequence[Any]
    outputs: Sequence[Output]  # one for each output parameter
    dtype: str  # the promoted one, to whose precision a device may round between steps
    rules: Sequence[Rule] = ()
    value_ranges: Sequence[ValueRange] = ()
    # The positions of the outputs whose number of rows depends on the data. `outputs` has their largest shapes, which
    # the caller passes. The API then reports the first one's real shape, and the others have as many rows.
    resized: Sequence[int] = ()
    sized_by_caller: bool = False  # whether the caller must work out an output's shape from the data, before the call
    unused: Sequence[int] = ()  # the positions of outputs that must be passed, but have no meaning in this call
    standard: str | None = None  # the fixed standard that judges a plan without a bound; it needs only `exact`

    def reading(self, name: str) -> Reading | None:
        """None if each element of this input stands alone."""
        return None

    @property
    def reduced_length(self) -> int:
        """How many elements are combined into one result."""
        return 1

    @property
    def judges_outputs_together(self) -> bool:
        """Whether none can be judged unless all are given."""
        return bool(self.rules)

    def check_data(self, data: Data) -> None:
        for tensor, lowest, highest, also in self.value_ranges:
            values = data[tensor.name].reshape(tensor.shape)
            wrong = ~((lowest <= values) & (values <= highest))
            if also is not None:
                wrong &= values != also
            if wrong.any():
                place = tuple(np.argwhere(wrong)[0].tolist())
                low, high = (np.broadcast_to(end, tensor.shape)[place] for end in (lowest, highest))
                raise MeaninglessDataError(f"{tensor.name}{list(place)} is {values[place]}, outside [{low}, {high}]")

    def promises_nothing(self, data: Data, device: Device) -> bool:
        """Whether an output that breaks a rule is only unjudged."""
        return False

    def with_real_shapes(self, data: Data, targets: Targets, rows: int | None = None) -> tuple["Plan", Targets]:
        """The plan and the outputs at the shapes that the data leads to; with `rows` rows, if that is right too."""
        return self, targets

    def given_device(self, device: Device) -> "Plan":
        """The plan to judge this device by, where a rule or a candidate depends on its allowances."""
        return self

    def given_outputs(self, outputs: Sequence[Array | None]) -> "Plan":
        """The plan to judge these outputs by, where what is right for one depends on what came back for another."""
        return self

    def exact(self, data: Data) -> list[Array]:
        """Each output in a wide float, not rounded."""
        raise NotImplementedError

    def enclose(self, data: Enclosed, behaviour: Behaviour) -> list[Interval]:
        """Each output as a device with this behaviour holds it, before it is written."""
        raise NotImplementedError

    def arrays(self, data: Enclosed) -> list[Any]:
        """The operands' contents, in order."""
        return [None if operand is None else data[operand.name] for operand in self.operands]

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        pairs = zip(targets, self.exact(data), strict=True)
        return {target.name: round_to(values, target.dtype) for target, values in pairs if target}

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        """Cover the outputs with pieces. `visit` may be called from several threads."""
        behaviours = Behaviours(device)
        enclosures = cache(partial(self.enclose, data))

        def accepted(position: int, out: str, start: int, behaviour: Behaviour, places: Array) -> Iterator[Accepted]:
            result = enclosures(behaviour)[position].rearranged(lambda whole: np.take(whole, start + places))
            arithmetic = DeviceIntervals(result.low.dtype, self.dtype, behaviour, elementwise=False)
            return real_results(result, out, arithmetic)

        for position, (target, exact) in enumerate(zip(targets, self.exact(data), strict=True)):
            if target is None:
                continue
            for part in flat_parts(target.size):
                values = components(flat_part(part, exact))
                acceptance = partial(accepted, position, target.dtype, part.start)
                if self.standard:
                    acceptance = partial(_only_the_nearest, values, target.dtype)
                visit(flat_piece(target, part, values, behaviours, acceptance))

    def truncation(self, data: Data, position: int, output: Array, device: Device) -> float | None:
        """The mean signed error of an output in ULP, if no permitted rounding explains it."""
        return None
