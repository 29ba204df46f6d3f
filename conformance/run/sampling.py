"""Running a case of the huge suite: the target gets the whole call, and the judge some of its rows."""

import os
import signal
from dataclasses import dataclass

from msgspec.structs import replace

from conformance.cases.case import Case
from conformance.cases.huge import SampledRows
from conformance.judge.symptoms import PLACES
from conformance.run.records import Finding
from conformance.targets.target import Observation, Target
from refops.interface import Args, Array, byte_size
from specs.model import Spec

GIB = 2**30
TIMEOUT_FACTOR = 20  # copying and checking gigabytes on the host counts towards a call's time
# How many times over the host holds a call's tensors: PyTorch has temporaries, and a C library's tensors are
# also kept with their guards, from before the call and from after it.
TORCH_COPIES, LIBRARY_COPIES = 2, 4


def memory_shortfall(case: Case, target: Target) -> str | None:
    """Linux grants more memory than it has and then kills the process, which would read as a crash of the device."""
    copies = TORCH_COPIES if target.environment["target"] == "torch" else LIBRARY_COPIES
    needed = copies * sum(byte_size(tensor.dtype, tensor.storage_size) for tensor in case.tensors.values())
    present = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    if needed <= present:
        return None
    return (
        f"this case needs about {needed / GIB:.0f} GiB of memory, and the host has {present / GIB:.0f}; "
        f"--max-elements {case.elements - 1} leaves it out"
    )


def _extend_timeout() -> None:
    """A worker's timeout is an alarm, which is set by now. Where there is none, this sets none."""
    remaining, _ = signal.getitimer(signal.ITIMER_REAL)
    signal.setitimer(signal.ITIMER_REAL, remaining * TIMEOUT_FACTOR)


@dataclass
class SamplingTarget:
    """Answers the small call of the sampled rows by making the whole call."""

    target: Target
    case: Case
    data: dict[str, Array]
    sampled: SampledRows

    def __post_init__(self) -> None:
        self.environment = self.target.environment
        self.checks_arguments = self.target.checks_arguments

    def call(self, spec: Spec, args: Args, data: dict[str, Array] | None, poison: int) -> Observation:
        _extend_timeout()
        seen = self.target.call(spec, self.case.args, self.data, poison)
        # An output of the wrong shape stays whole, for the judge to refuse.
        shaped = {
            name: values for name, values in seen.outputs.items() if values.shape == self.case.tensors[name].shape
        }
        seen.outputs |= self.sampled.of(shaped)
        seen.notes.append(f"{len(self.sampled.rows)} sampled rows were judged")
        return seen

    def close(self) -> None:
        """The target outlives this case."""

    def in_whole_call(self, finding: Finding) -> Finding:
        """With the wrong elements' indices in the whole outputs, and no word on where in the sample they lie."""
        worst = [
            replace(element, index=self.sampled.index_in_large_call(element.output, element.index))
            for element in finding.worst
        ]
        symptoms = [symptom for symptom in finding.symptoms if symptom not in PLACES]
        return replace(finding, worst=worst, symptoms=symptoms, where=None)
