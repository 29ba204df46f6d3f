"""Input values, from recipes.

A recipe is the name of a pattern (patterns.py), or one of {uniform: [low, high], include: [...]},
{normal: [mean, sigma]}, {values: [...]} and {file: PATH}.
"""

import hashlib
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

import specs
from conformance.cases.case import Case
from conformance.cases.patterns import PATTERNS, PERIODIC, Canvas, wide
from conformance.golden.tensor_files import read_tensor
from refops.interface import (
    COMPLEX,
    Array,
    Plan,
    Reading,
    Tensor,
    cast,
    input_values,
    is_whole,
    join,
    limits,
    numpy_dtype,
    operator,
    plain_number,
    round_to,
    widen,
)
from specs.documents import choice, field, number, one_or_more, record, sequence, text
from specs.errors import InputError

__all__ = ["PATTERNS", "generate", "generator", "literal", "read_recipe"]

INCLUDED_SHARE = 0.25  # of a uniform recipe's elements, those that come from `include`
PERIOD = 65521  # a prime, so that an offset that wraps at any power of two lands on another value


def generator(*key: object) -> np.random.Generator:
    seed = int.from_bytes(hashlib.sha256(repr(key).encode()).digest()[:16], "big")
    return np.random.Generator(np.random.PCG64(seed))


def read_recipe(value: Any, size: int) -> Any:
    if not isinstance(value, dict):
        return choice(value, "data pattern", PATTERNS)
    fields = record(value, (), ("uniform", "include", "normal", "values", "file"))
    if "file" in fields:
        return {"file": field(record(fields, ("file",)), "file", text)}
    recipe = {key: field(fields, key, lambda items: list(map(number, one_or_more(items)))) for key in fields}
    if sorted(recipe) not in (["uniform"], ["include", "uniform"], ["normal"], ["values"]):
        raise InputError("expected exactly one of uniform, normal and values")
    for key in recipe.keys() & {"uniform", "normal"}:
        if len(sequence(recipe[key])) != 2 or any(isinstance(item, complex) for item in recipe[key]):
            raise InputError(f"{key}: expected two real numbers")
    if "values" in recipe and len(recipe["values"]) not in (1, size):
        raise InputError(f"values: expected 1 or {size}, found {len(recipe['values'])}")
    return {key: list(map(plain_number, items)) for key, items in recipe.items()}


def literal(values: Array) -> dict[str, Any]:
    """The recipe for exactly these values."""
    exact = values if values.dtype.kind in "biu" else widen(values)
    return {"values": list(map(plain_number, exact.reshape(-1).tolist()))}


def generate(case: Case, plan: Plan | None, seed: int, given: Mapping[str, Array] | None = None) -> dict[str, Array]:
    """The logical contents of each input tensor, by flat name. Those that are `given` replace their recipes."""
    tensors, domain = case.tensors, operator(case.api).domain
    made = _made_by_operator(case, seed) if plan else {}
    periodic = PERIODIC in case.data.values()
    data = {}
    for position, (name, recipe) in enumerate(case.data.items()):
        if name not in tensors:  # a null pointer
            continue
        tensor = tensors[name]
        canvas = Canvas(generator(seed, case.id, name), 1, 1, COMPLEX.get(tensor.dtype, tensor.dtype), domain, position)
        with np.errstate(all="ignore"):
            if name in made and isinstance(recipe, str):  # values or a range in a case file still count
                values = _as_tensor(made[name], tensor)
            elif periodic and isinstance(recipe, str):
                values = _periodic(tensor, recipe, canvas)
            else:
                values = _values(tensor, recipe, plan.reading(name) if plan else None, canvas)
        data[name] = _with_shared_elements(values, tensor) if tensor.overlaps else values
    data.update(given or {})
    if plan:
        plan.check_data(data)
    return data


def _made_by_operator(case: Case, seed: int) -> Mapping[str, Array]:
    make_inputs = operator(case.api).make_inputs
    if make_inputs is None:
        return {}
    return make_inputs(generator(seed, case.id), *input_values(specs.lookup(case.api), case.args))


def _as_tensor(values: Array, tensor: Tensor) -> Array:
    values = np.asarray(values)
    if values.shape != tensor.shape:
        raise InputError(f"make_inputs gave {tensor.name} the shape {list(values.shape)}, not {list(tensor.shape)}")
    return cast(values, tensor.dtype)


def _with_shared_elements(values: Array, tensor: Tensor) -> Array:
    """Elements that share memory have one value."""
    view = tensor.view(np.empty(tensor.reach, values.dtype))
    view[...] = values
    return view.copy()


def _periodic(tensor: Tensor, recipe: str, canvas: Canvas) -> Array:
    """Only one period is ever held in a wider type, and element i is always element i % PERIOD."""
    period = _values(Tensor(tensor.dtype, (min(PERIOD, tensor.size),)), recipe, None, canvas)
    values = np.empty(tensor.size, period.dtype)
    for start in range(0, tensor.size, PERIOD):
        values[start : start + PERIOD] = period[: tensor.size - start]
    return values.reshape(tensor.shape)


def _values(tensor: Tensor, recipe: Any, reading: Reading | None, canvas: Canvas) -> Array:
    if not tensor.size:
        return np.empty(tensor.shape, numpy_dtype(tensor.dtype))
    if isinstance(recipe, dict) and "file" in recipe:
        return read_tensor(Path(recipe["file"]), tensor.name, tensor.dtype, tensor.shape)
    if isinstance(recipe, dict) and "values" in recipe:
        return round_to(np.resize(_numbers(recipe["values"]), tensor.shape), tensor.dtype)
    shape, axes = reading or Reading(tensor.shape, ())
    length = math.prod(shape[axis] for axis in axes)
    canvas = canvas._replace(rows=tensor.size // length, length=length)
    if tensor.dtype in COMPLEX:
        matrix = _draw_complex(canvas, recipe)
    elif is_whole(tensor.dtype):
        matrix = _draw_whole(canvas, recipe)
    else:
        matrix = _draw(canvas, recipe)
    reduced_last = [axis for axis in range(len(shape)) if axis not in axes] + list(axes)
    values = round_to(matrix, tensor.dtype).reshape([shape[axis] for axis in reduced_last])
    return values.transpose(np.argsort(reduced_last)).reshape(tensor.shape)


def _draw_complex(canvas: Canvas, recipe: Any) -> Array:
    real = _draw(canvas, recipe)
    signed = canvas._replace(domain="real", operand=canvas.operand + 1)
    imaginary = _draw(signed, recipe) * signed.signs()
    matrix = join(np.stack([real, imaginary], -1).astype(np.float64))
    if recipe == "normal" and canvas.rows % 2:  # the left half-plane too
        return -matrix.conj()
    return matrix


def _draw_whole(canvas: Canvas, recipe: Any) -> Array:
    matrix = _draw(canvas, recipe)
    if isinstance(recipe, str) and limits(canvas.dtype).lowest == 0:
        matrix = np.abs(matrix)
    matrix = np.rint(matrix)
    if canvas.dtype == "bool" and matrix.min() != matrix.max():
        return matrix % 2
    return matrix


def _draw(canvas: Canvas, recipe: Any) -> Array:
    if isinstance(recipe, str):
        return PATTERNS[recipe](canvas)
    if "uniform" in recipe:
        return _uniform(canvas, recipe)
    mean, sigma = map(float, _numbers(recipe["normal"]))
    return mean + sigma * canvas.bell()


def _uniform(canvas: Canvas, recipe: dict[str, Any]) -> Array:
    ends = _numbers(recipe["uniform"])
    if np.isnan(ends).any():
        values = np.full(canvas.shape, np.nan)
    elif ends[0] == ends[1]:
        values = np.full(canvas.shape, ends[0])
    elif np.isinf(ends).all() and not is_whole(canvas.dtype):
        values = wide(canvas._replace(domain="real"))
    else:
        low, high = np.clip(ends, limits(canvas.dtype).lowest, limits(canvas.dtype).max).astype(np.float64)
        share = canvas.uniform()
        values = low * (1 - share) + high * share
    if "include" in recipe:
        included = np.resize(_numbers(recipe["include"]).real, values.shape)
        values = np.where(canvas.uniform() < INCLUDED_SHARE, included, values)
    return values


def _numbers(items: list[Any]) -> Array:
    parsed = list(map(number, items))
    any_complex = any(isinstance(item, complex) for item in parsed)
    return np.array(parsed, np.complex128 if any_complex else np.longdouble)
