"""Faults and correct variants in NumPy. Every file in faults/ and variants/ is found without a list.

    @fault("aclnnMean", HALF_RANGE, dtypes=["float16"])
    def sum_overflows(launch: Launch) -> Arrays:
        return launch.giving(launch.rows().sum(1).astype(np.float16) / launch.length)

A fault must give the right outputs wherever its trigger is absent, or catching it proves nothing.
"""

import pkgutil
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple

from conformance.cases.case import Case
from conformance.cases.huge import Limits
from conformance.selftest.launch import Launch
from conformance.targets.in_numpy import Arrays, Fault
from refops.interface import HALVES, Args

PRODUCT = "atlas-a2"

# The kinds of fault.
HALF_RANGE = "16-bit range"
SMALL_ERROR = "small error"
TRUNCATION = "truncating cast"
TWO_TRIGGERS = "two triggers"
WIDE_TYPES = "integers, float64"
HUGE = "huge, scaled down"  # tried on the huge suite, with SCALED_DOWN in place of its limits
SCALED_DOWN = Limits(offset=2**16, rows=2**11, row_length=67)

FLOATS = (*HALVES, "float32")
Kernel = Callable[[Launch], Arrays]


class NumpyBehaviour(NamedTuple):
    """A fault, or a correct variant, of one API. It needs neither C nor a process."""

    name: str
    api: str
    kind: str
    compute: Fault
    dtypes: Sequence[str] = ()  # of the first tensor; none stands for any call at all

    def applies_to(self, case: Case) -> bool:
        """With dtypes, only to calls that have data, and that convert neither their first tensor nor their result."""
        if not self.dtypes:
            return True
        tensors = list(case.tensors.values())
        if not tensors or any(tensor.size == 0 for tensor in tensors):
            return False
        dtype = tensors[0].dtype
        if dtype not in self.dtypes or case.args.get("dtype", dtype) != dtype:
            return False
        return all(tensor.dtype == dtype for tensor in tensors if tensor.name not in _MAY_DIFFER)


# Tensors that have a dtype of their own even in the plainest call.
_MAY_DIFFER = ("rstdOut", "mean", "invstd", "index", "indices", "indicesOut", "mask", "condition")
_FAULTS: list[NumpyBehaviour] = []
_VARIANTS: list[NumpyBehaviour] = []


def _launch(kernel: Kernel, args: Args, inputs: Arrays, outputs: Arrays) -> Arrays:
    return kernel(Launch(args, inputs, outputs))


def _behaviour(api: str, name: str, kind: str, kernel: Kernel, dtypes: Sequence[str]) -> NumpyBehaviour:
    return NumpyBehaviour(f"{api.removeprefix('aclnn')}-{name}", api, kind, partial(_launch, kernel), dtypes)


def fault(api: str, kind: str, dtypes: Sequence[str] = FLOATS) -> Callable[[Kernel], Kernel]:
    def register(kernel: Kernel) -> Kernel:
        _FAULTS.append(_behaviour(api, kernel.__name__, kind, kernel, dtypes))
        return kernel

    return register


def variant(*apis: str, dtypes: Sequence[str] = FLOATS) -> Callable[[Kernel], Kernel]:
    def register(kernel: Kernel) -> Kernel:
        _VARIANTS.extend(_behaviour(api, kernel.__name__, "", kernel, dtypes) for api in apis)
        return kernel

    return register


def _import_all(package: str) -> None:
    for module in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
        import_module(module.name)


def numpy_faults() -> list[NumpyBehaviour]:
    _import_all("conformance.selftest.faults")
    return sorted(_FAULTS, key=lambda planted: (planted.kind, planted.name))


def numpy_variants() -> list[NumpyBehaviour]:
    _import_all("conformance.selftest.variants")
    return sorted(_VARIANTS, key=lambda planted: planted.name)
