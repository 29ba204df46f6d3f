"""A plain NumPy or PyTorch function as an operator's reference."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from importlib import import_module
from typing import Any

import numpy as np

import specs
from refops.calls.arguments import Scalar, ScalarList, Shape, Tensor, TensorList, named_tensors, tensors_in
from refops.calls.call import AclnnError, Call
from refops.dtypes.rounding import cast, widen
from refops.dtypes.table import Array, is_whole, name_of
from refops.operators.base import Operator
from refops.operators.custom import FormulaOperator
from refops.operators.mistakes import described
from refops.operators.registry import register
from refops.operators.samples import Sample, Values
from refops.plans.golden import STANDARDS, GoldenPlan
from refops.plans.plan import Data
from specs.documents import at, choice
from specs.errors import InputError
from specs.model import Parameter

MAX_ELEMENTS = 2**26  # of one input, which the function gets whole and in 64 bits
# How NumPy, PyTorch and people refuse arguments. Any other exception is a mistake in the function.
_REFUSALS = (ValueError, IndexError, RuntimeError, AssertionError)
_OUTER_EXTENTS = (1, 2, 1, 2, 1, 2)


def define_golden(
    api: str,
    function: Callable[..., Any],
    standard: str,
    *,
    torch: bool = False,
    samples: Callable[..., Iterable[Sample]] | None = None,
    attributes: Mapping[str, Values] | None = None,
    make_inputs: Callable[..., Mapping[str, Array]] | None = None,
) -> None:
    """Give an API a reference that has no bound, and is judged by a fixed standard such as "mixed-a".

    The function takes the inputs in C order, its tensors in 64 bits (PyTorch's if `torch`), and returns the outputs.
    The last three arguments are as in `Operator`. By default all input tensors have one shape.
    """
    api = "aclnn" + api.removeprefix("aclnn")
    with at(api):
        definition = Golden(api, function, choice(standard, "standard", STANDARDS), torch)
    definition.samples = samples or partial(_one_shape, api)
    definition.attributes = {**FormulaOperator.attributes, **(attributes or {})}
    definition.make_inputs = make_inputs
    register(api, definition)


def _one_shape(api: str, rows: int = 3, n: int = 37, rank: int = 2) -> Iterator[Sample]:
    spec = specs.lookup(api)
    shape = (*_OUTER_EXTENTS, rows, n)[-rank:]
    shapes = {
        tensor.name: [shape, shape] if tensor.ctype == "aclTensorList*" else shape
        for tensor in spec.inputs
        if tensor.is_tensor
    }
    if rank:
        yield Sample("same-shape", **shapes)


class Golden(Operator):
    open_points = {"too-large": f"A golden function is not run on more than {MAX_ELEMENTS} elements."}
    # A fixed tolerance allows nothing for cancellation, overflow or flushing, which the other patterns provoke.
    only_patterns = ("normal", "sparse", "scales")

    def __init__(self, api: str, function: Callable[..., Any], standard: str, in_torch: bool) -> None:
        self.api, self.function, self.standard, self.takes_torch = api, function, standard, in_torch
        self._result_shapes = lru_cache(maxsize=16)(self._try_out)  # a call is planned several times

    def plan(self, call: Call, *inputs: Any) -> GoldenPlan:
        tensors = named_tensors(call.args, call.spec.inputs)
        for tensor in tensors.values():
            call.require(tensor.size <= MAX_ELEMENTS, tensor, "is too large for a golden", "limit", "too-large")
        are_lists = tuple(parameter.ctype == "aclTensorList*" for parameter in call.spec.outputs)
        outputs: list[Any] = []
        for parameter, is_list, shapes in zip(
            call.spec.outputs, are_lists, self._result_shapes(inputs, are_lists), strict=True
        ):
            members = [(shape, _output_dtype(call, parameter)) for shape in shapes]
            outputs.append(members if is_list else members[0])

        def function(data: Data) -> list[Array]:
            try:
                return [array for arrays in self._results(inputs, are_lists, data) for array in arrays]
            except AclnnError as error:
                raise InputError(str(error)) from None  # the call has been accepted

        dtype = _output_dtype(call, call.spec.outputs[0])
        return GoldenPlan(self.api, function, list(tensors.values()), outputs, dtype, self.standard)

    def _try_out(self, inputs: Sequence[Any], are_lists: Sequence[bool]) -> list[list[Shape]]:
        """The shapes of each output's tensors, from a run on stand-ins: zeros as indices, and ones as numbers."""
        made = self.make_inputs(np.random.default_rng(0), *inputs) if self.make_inputs else {}
        data = {}
        for tensor in _tensors_of(inputs):
            if tensor.name in made:
                data[tensor.name] = cast(np.asarray(made[tensor.name]), tensor.dtype)
            elif tensor.dtype == "bool":
                data[tensor.name] = np.ones(tensor.shape, bool)
            else:
                stand_in = cast(np.array([0 if is_whole(tensor.dtype) else 1]), tensor.dtype)
                data[tensor.name] = np.broadcast_to(stand_in[0], tensor.shape)
        return [[array.shape for array in arrays] for arrays in self._results(inputs, are_lists, data)]

    def _results(self, inputs: Sequence[Any], are_lists: Sequence[bool], data: Data) -> list[list[Array]]:
        """The tensors of each output."""
        try:
            with np.errstate(all="ignore"):
                returned = self.function(*(self._argument(value, data) for value in inputs))
        except _REFUSALS as error:
            raise AclnnError(f"{self.api}: the golden function raises {described(error)}", "limit") from None
        except MemoryError:
            raise
        except (Exception, SystemExit) as error:
            raise InputError(f"{self.api}: the golden function raises {described(error)}") from None
        if not isinstance(returned, tuple | list) or list(are_lists) == [True]:
            returned = [returned]
        if len(returned) != len(are_lists):
            raise InputError(
                f"{self.api}: the golden function returns {len(returned)} results, for {len(are_lists)} outputs"
            )
        pairs = zip(returned, are_lists, strict=True)
        return [list(map(self._array, result if is_list else [result])) for result, is_list in pairs]

    def _argument(self, value: Any, data: Data) -> Any:
        if isinstance(value, TensorList | ScalarList):
            return [self._argument(member, data) for member in value]
        if isinstance(value, Scalar):
            return value.value
        if not isinstance(value, Tensor):
            return value
        array = _in_64_bits(data[value.name])
        return import_module("torch").from_numpy(array) if self.takes_torch else array

    def _array(self, result: Any) -> Array:
        if hasattr(result, "detach"):  # PyTorch's, perhaps of a dtype that NumPy lacks
            result = (result.double() if result.is_floating_point() else result).numpy(force=True)
        if not isinstance(result, np.ndarray | np.generic | int | float | complex):
            raise InputError(f"{self.api}: the golden function returns {type(result).__name__}, not an array")
        return np.asarray(result)


def _tensors_of(inputs: Sequence[Any]) -> Iterator[Tensor]:
    for value in inputs:
        if isinstance(value, Tensor):
            yield value
        elif isinstance(value, TensorList):
            yield from value


def _in_64_bits(array: Array) -> Array:
    """A copy, which the function may overwrite."""
    dtype = name_of(array.dtype)
    if dtype in ("bool", "uint64"):
        return np.array(array, order="C")
    if is_whole(dtype):
        return np.array(cast(array, "int64"), order="C")
    return np.asarray(widen(array, order="C"))


def _output_dtype(call: Call, output: Parameter) -> str:
    """The caller's choice, or else what the spec allows beside the inputs: the first input's dtype if it can."""
    given = {name: tensors[0].dtype for name, value in call.args.items() if (tensors := tensors_in(name, value))}
    if output.name in given:
        return given[output.name]
    if output.same_as in given:
        return given[output.same_as]
    if output.same_as and call.spec.parameter(output.same_as).role == "output":
        output = call.spec.parameter(output.same_as)
    allowed = []
    for product, listed in output.dtypes.items():
        table = call.spec.combinations.get(product)
        if call.product in (None, product):
            allowed += [dtype for dtype in listed if table is None or table.allows(given | {output.name: dtype})]
    first = next(iter(given.values()), "float32")
    return first if first in allowed or not allowed else allowed[0]
