"""Making a failing case small while it fails in the same way. Every call that is tried is a valid one."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from conformance.cases.case import Case
from conformance.cases.data import generate, generator, literal
from conformance.cases.sweeps import sampled_rows, with_smallest_sizes
from refops.interface import (
    Args,
    Array,
    MeaninglessDataError,
    Tensor,
    TensorList,
    cast,
    dtype_of,
    input_values,
    member_name,
    name_of,
    named_tensors,
    operator,
    parameter_name,
    review_by_page,
    round_to,
    tensors_in,
)
from specs.model import Spec

MAX_TRIES = 400  # calls of the target, once the named sizes are at their smallest
TILE, BLOCK = 64, 8  # elements: a fault in a tail often survives a cut of this many
Data = dict[str, Array]
Axes = frozenset[tuple[str, int]]  # each a flat name, and an axis counted from the right


class Step(NamedTuple):
    """A call that is simpler than the last. Its outputs may not have their new shapes yet."""

    args: Args
    data: Data


def shrink(spec: Spec, product: str, case: Case, seed: int, fails_alike: Callable[[Case], bool]) -> Case:
    """`case` fails. What comes back is the last case of which `fails_alike` was true, or else `case` itself."""
    return _Shrinker(spec, product, seed, fails_alike, case).run()


@dataclass
class _Shrinker:
    spec: Spec
    product: str
    seed: int
    fails_alike: Callable[[Case], bool]
    best: Case

    def run(self) -> Case:
        if not self._is_valid(self.best.args):
            return self.best
        if sampled := sampled_rows(self.spec, self.product, self.best, self.seed):
            if not self._try(sampled.case):  # the fault needs the size, and so much data cannot be written out
                return self.best
        elif all(isinstance(recipe, str) for recipe in self.best.data.values()):
            with_smallest_sizes(self.spec, self.product, self.best, self._try_unless_larger)
        self._shrink_data()
        return self.best

    def _is_valid(self, args: Args) -> bool:
        return review_by_page(self.spec, self.product, args).expectation == "valid"

    def _data_of(self, case: Case) -> Data:
        return generate(case, review_by_page(self.spec, self.product, case.args).plan, self.seed)

    def _has_meaning(self, case: Case) -> bool:
        try:
            self._data_of(case)
        except MeaninglessDataError:
            return False
        return True

    def _try(self, case: Case) -> bool:
        if not self._is_valid(case.args) or not self._has_meaning(case) or not self.fails_alike(case):
            return False
        self.best = case
        return True

    def _try_unless_larger(self, case: Case) -> bool:
        """A case from a file may have the id of a generated one, and other sizes."""
        return case.elements <= self.best.elements and self._try(case)

    def _shrink_data(self) -> None:
        tries, data, improved = 0, self._data_of(self.best), True
        while improved:
            improved = False
            for step in itertools.islice(self._valid_steps(Step(self.best.args, data)), MAX_TRIES - tries):
                tries += 1
                if self._try(self._written_out(step)):
                    data, improved = step.data, True
                    break
        if any(isinstance(recipe, str) or "values" not in recipe for recipe in self.best.data.values()):
            self._try(self._written_out(Step(self.best.args, data)))  # so that the case needs no seed

    def _written_out(self, step: Step) -> Case:
        return replace(self.best, args=step.args, data={name: literal(values) for name, values in step.data.items()})

    def _valid_steps(self, current: Step) -> Iterator[Step]:
        for dense in _with_a_dense_tensor(current.args):
            if self._is_valid(dense):
                yield Step(dense, current.data)
        for alternatives in itertools.chain(_without_a_member(self.spec, current), _cuts(self.spec, current)):
            for step in alternatives:
                if args := self._with_outputs(step.args):
                    yield Step(args, step.data | self._made_by_operator(args))
                    break
        made = self._made_by_operator(current.args)
        for name, values in current.data.items():
            ones = round_to(np.ones(values.shape), name_of(values.dtype))
            if name not in made and ones.tobytes() != values.tobytes():
                yield Step(current.args, current.data | {name: ones})

    def _made_by_operator(self, args: Args) -> Data:
        """Inputs such as indices are right only for the shapes that they were made for, so they are made anew."""
        make_inputs = operator(self.spec.name).make_inputs
        if make_inputs is None:
            return {}
        made, tensors = make_inputs(generator(self.seed), *input_values(self.spec, args)), named_tensors(args)
        return {name: cast(np.asarray(values), tensors[name].dtype) for name, values in made.items()}

    def _with_outputs(self, args: Args) -> Args | None:
        """With outputs of the shapes that these inputs need; None if no such call is valid."""
        fresh = [output.name for output in self.spec.outputs if output.role == "output" and args[output.name]]
        inputs = {name: value for name, value in args.items() if name not in fresh}
        inferred = review_by_page(self.spec, self.product, inputs, {name: str(dtype_of(args[name])) for name in fresh})
        if inferred.plan is None:
            return None
        old, new = named_tensors(args), named_tensors({name: inferred.args[name] for name in fresh})
        resized = {name: _resized(old.get(name, tensor), tensor.shape) for name, tensor in new.items()}
        args = _with_tensors(args | {name: inferred.args[name] for name in fresh}, resized)
        return args if self._is_valid(args) else None


def _with_tensors(args: Args, tensors: Mapping[str, Tensor]) -> Args:
    """`tensors` goes by flat name."""
    changed = dict(args)
    for name in set(map(parameter_name, tensors)):
        members = [tensors.get(tensor.name, tensor) for tensor in tensors_in(name, args[name])]
        changed[name] = TensorList(tuple(members)) if isinstance(args[name], TensorList) else members[0]
    return changed


def _resized(tensor: Tensor, shape: tuple[int, ...]) -> Tensor:
    """A view keeps its strides and its offset."""
    keeps_strides = not tensor.contiguous and len(shape) == tensor.rank
    return replace(tensor, shape=shape, strides=tensor.strides if keeps_strides else None, storage=None)


def _with_a_dense_tensor(args: Args) -> Iterator[Args]:
    for name, tensor in named_tensors(args).items():
        if tensor.storage_size != tensor.size or not tensor.contiguous:
            yield _with_tensors(args, {name: Tensor(tensor.dtype, tensor.shape, tensor.format, name=name)})


def _without_a_member(spec: Spec, current: Step) -> Iterator[list[Step]]:
    """Lists of one length go together, so they all lose the same member."""
    lists = {
        parameter.name: current.args[parameter.name]
        for parameter in spec.inputs
        if isinstance(current.args[parameter.name], TensorList)
    }
    for length in sorted({len(members) for members in lists.values()} - {1}):
        for dropped in range(length):
            kept = [index for index in range(length) if index != dropped]
            args, data = dict(current.args), dict(current.data)
            for name, members in lists.items():
                if len(members) == length:
                    args[name] = TensorList(tuple(members[index] for index in kept)).named(name)
                    del data[member_name(name, length - 1)]
                    for new, old in enumerate(kept):
                        data[member_name(name, new)] = current.data[member_name(name, old)]
            yield [Step(args, data)]


def _cuts(spec: Spec, current: Step) -> Iterator[Iterator[Step]]:
    """The longest axes first. Each cut comes with every way to adjust the attributes to it."""
    for old, axes in _axis_groups(current.data):
        lengths = (1, 2, old // 2, old - old // 4, old - TILE, old - BLOCK, old - 2, old - 1)
        for new in dict.fromkeys(length for length in lengths if 0 < length < old):
            for part in (slice(new), slice(old - new, None)):
                yield _with_adjusted_attributes(spec, _cut(current, axes, part), old, new)


def _axis_groups(data: Data) -> Iterator[tuple[int, Axes]]:
    """An extent, and axes that have it and may have to be cut together."""
    extents = {(name, axis): values.shape[axis] for name, values in data.items() for axis in range(-values.ndim, 0)}
    for extent in sorted(set(extents.values()), reverse=True):
        equal = {place for place in extents if extents[place] == extent}
        axes = sorted({axis for _, axis in equal})
        groups = [frozenset(place for place in equal if place[1] == axis) for axis in axes]  # as they broadcast
        groups.append(frozenset(equal))  # per-channel operands and matrices do not align on the right
        groups += [frozenset({place}) for place in sorted(equal)]
        for group in dict.fromkeys(groups):
            yield extent, group


def _cut(current: Step, axes: Axes, part: slice) -> Step:
    tensors, data = named_tensors(current.args), {}
    for name, values in current.data.items():
        index = tuple(part if (name, axis) in axes else slice(None) for axis in range(-values.ndim, 0))
        data[name] = np.asarray(values[index])
    resized = {name: _resized(tensors[name], values.shape) for name, values in data.items()}
    return Step(_with_tensors(current.args, resized), data)


def _with_adjusted_attributes(spec: Spec, step: Step, old: int, new: int) -> Iterator[Step]:
    """The spec does not say which integers follow an extent, so each choice of them is offered, the fewest first."""
    adjusted = {}
    for parameter in spec.inputs:
        value = step.args[parameter.name]
        if _adjusted(value, old, new) != value:
            adjusted[parameter.name] = _adjusted(value, old, new)
    for count in range(len(adjusted) + 1):
        for chosen in itertools.combinations(adjusted.items(), count):
            yield Step(step.args | dict(chosen), step.data)


def _adjusted(value: Any, old: int, new: int) -> Any:
    """An integer may be the extent, a product of extents, or a count that the extent limits."""
    if isinstance(value, tuple):
        return tuple(_adjusted(item, old, new) if item == old else item for item in value)
    if type(value) is not int or value <= new:
        return value
    if value % old == 0:
        return value // old * new
    return new if value < old else value
