"""Making a failing case small while it fails in the same way."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from conformance.cases.case import Case
from conformance.cases.data import literal
from refops.arguments import Args, Tensor
from refops.dtypes import Array
from refops.review import review
from specs.model import Spec

MAX_TRIES = 400
Data = dict[str, Array]


def _cut(
    spec: Spec, args: Args, data: Data, chosen: Callable[[Tensor, int], bool], old: int, part: slice
) -> tuple[Args, Data]:
    """Slice the chosen axes of every input, and any attribute that states their extent."""
    args, data, new = dict(args), dict(data), len(range(old)[part])
    for name, values in data.items():
        tensor = args[name]
        index = tuple(part if chosen(tensor, axis) else slice(None) for axis in range(tensor.rank))
        data[name] = np.asarray(values[index])
        strides = None if tensor.contiguous else tensor.strides
        args[name] = replace(tensor, shape=data[name].shape, strides=strides, storage=None)
    for parameter in spec.inputs:
        if parameter.name.lower().endswith("shape") and args[parameter.name]:
            args[parameter.name] = tuple(new if each == old else each for each in args[parameter.name])
        elif parameter.name in ("N", "C", "HxW") and args[parameter.name] == old:
            args[parameter.name] = new
    return args, data


def _candidates(spec: Spec, args: Args, data: Data) -> Iterator[tuple[Args, Data]]:
    tensors = {name: value for name, value in args.items() if isinstance(value, Tensor)}
    for name, tensor in tensors.items():
        if tensor.storage_size != tensor.size or not tensor.contiguous:
            yield args | {name: Tensor(tensor.dtype, tensor.shape, tensor.format)}, data
    main = max((tensors[name] for name in data), key=lambda each: each.size)
    for back, old in sorted(enumerate(main.shape[::-1], 1), key=lambda each: -each[1]):
        for kept in dict.fromkeys([1, old // 2, old - old // 4, old - 64, old - 8, old - 1]):
            for part in (slice(kept), slice(old - kept, None)) if 0 < kept < old else ():
                yield _cut(spec, args, data, lambda t, a, b=back, n=old: t.shape[a] == n and t.rank - a == b, old, part)  # type: ignore[misc]
                if len(data) > 1:  # per-channel operands do not align on the right
                    yield _cut(spec, args, data, lambda t, a, n=old: t.shape[a] == n, old, part)  # type: ignore[misc]
    for name, values in data.items():
        if np.ones_like(values).tobytes() != values.tobytes():
            yield args, data | {name: np.ones_like(values)}


def shrink(spec: Spec, product: str, case: Case, data: Data, fails_alike: Callable[[Case], bool]) -> tuple[Case, Data]:
    def assemble(args: Args, data: Data) -> Case | None:
        fresh = [each.name for each in spec.outputs if each.role == "output" and args[each.name]]
        dtypes = {name: args[name].dtype for name in fresh}
        verdict = review(spec, product, {name: value for name, value in args.items() if name not in fresh}, dtypes)
        if verdict.expectation != "valid":
            return None
        args = args | {name: replace(args[name], shape=verdict.args[name].shape) for name in fresh}
        return replace(
            case, args=args, data={name: literal(data[name]) if name in data else "normal" for name in case.data}
        )

    best, tries = assemble(case.args, data) or case, 0
    while data and tries < MAX_TRIES:
        for args, smaller in _candidates(spec, best.args, data):
            candidate = assemble(args, smaller)
            tries += candidate is not None
            if candidate and fails_alike(candidate):
                best, data = candidate, smaller
                break
        else:
            break
    return best, data
