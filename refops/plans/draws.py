"""Plans for random outputs, which have no golden values: rules judge them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from refops.calls.arguments import Tensor
from refops.dtypes.rounding import cast
from refops.dtypes.table import Array
from refops.numerics.behaviour import Device
from refops.plans.acceptance import Piece, Rule
from refops.plans.plan import Data, Output, Plan, Targets

# One check accuses a correct device at most this often. A case gets at most five rules and two comparisons with
# other streams, so its false-alarm rate is under 1e-9.
FALSE_ALARM = 1e-10
OFFSET_STEP = 4  # some generators take only offsets that are multiples of this


def generator(seed: int, offset: int) -> np.random.Generator:
    """The reference's own stream, which is no device's."""
    return np.random.Generator(np.random.PCG64([seed % 2**64, offset % 2**64]))


class Distribution:
    """What one output is drawn from. Each method takes the contents of the plan's operands last."""

    def draw(self, rng: np.random.Generator, *operands: Array) -> Array:
        raise NotImplementedError

    def rules(self) -> list[Rule]:
        raise NotImplementedError

    def log_chance_of_a_repeat(self, *operands: Array) -> float:
        """An upper bound, for two streams of a correct device that give the same output."""
        raise NotImplementedError

    def check(self, *operands: Array) -> None:
        """Raises MeaninglessDataError if the operands describe no distribution."""


@dataclass(frozen=True)
class RandomPlan(Plan):
    distribution: Distribution
    output: Output
    seed: int
    offset: int
    operands: Sequence[Tensor] = ()
    dtype: str = "bool"  # there is no bound to round within

    @property
    def outputs(self) -> Sequence[Output]:  # type: ignore[override]
        return [self.output]

    @property
    def rules(self) -> Sequence[Rule]:  # type: ignore[override]
        return self.distribution.rules()

    def check_data(self, data: Data) -> None:
        self.distribution.check(*self.arrays(data))

    def draws_must_differ(self, data: Data) -> bool:
        """Whether the same bits from another seed or offset prove a fault."""
        return self.distribution.log_chance_of_a_repeat(*self.arrays(data)) < math.log(FALSE_ALARM)

    def reference(self, data: Data, targets: Targets) -> dict[str, Array]:
        values = np.asarray(self.distribution.draw(generator(self.seed, self.offset), *self.arrays(data)))
        return {target.name: cast(values, target.dtype).reshape(target.shape) for target in targets if target}

    def each_piece(self, data: Data, targets: Targets, device: Device, visit: Callable[[Piece], None]) -> None:
        """No element has a value to compare with."""
