"""The references as a target, for testing the tester. It says nothing about any device."""

from collections.abc import Callable, Mapping

import numpy as np

from conformance.targets.target import Observation
from refops.interface import Args, Array, operators, reference, review
from specs.model import Spec

Arrays = dict[str, Array]
# From a call's arguments, inputs and right outputs: the outputs to give instead, or an Observation for anything else.
Fault = Callable[[Args, Arrays, Arrays], Arrays | Observation]


class NumpyTarget:
    checks_arguments = True

    def __init__(self, product: str, faults: Mapping[str, Fault]) -> None:
        """`faults` goes by API."""
        self.product, self.faults = product, faults
        self.environment = {"target": "numpy", "product": product, "saturates": False, "apis": sorted(operators())}

    def call(self, spec: Spec, args: Args, data: Arrays | None, poison: int) -> Observation:
        reviewed = review(spec, self.product, args)
        if reviewed.error:
            return Observation(reviewed.error.status, "phase 1", str(reviewed.error))
        if data is None:
            return Observation()
        outputs = reference(spec, args, reviewed.accepted(), data)
        if spec.name not in self.faults:
            return Observation(outputs=outputs)
        inputs = {name: values.copy() for name, values in data.items()}  # the judge needs the originals
        with np.errstate(all="ignore"):
            answer = self.faults[spec.name](args, inputs, outputs)
        if isinstance(answer, Observation):
            return answer
        return Observation(outputs={name: np.asarray(values) for name, values in answer.items()})

    def close(self) -> None:
        """It holds nothing."""
