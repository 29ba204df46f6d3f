"""Input values. A sound bound is loose on random data, so it is these patterns that expose faults.

A recipe is the name of a pattern, or one of {uniform: [low, high], include: [...]}, {normal: [mean, sigma]} and
{values: [...]}. Nothing here calls libm, so a seed gives the same bits on every host.
"""

import hashlib
import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from conformance.cases.case import Case
from refops.arguments import Shape, Tensor, plain_number
from refops.call import Plan
from refops.dtypes import COMPLEX, HALVES, Array, is_whole, limits, numpy_dtype
from refops.registry import operator
from refops.rounding import all_patterns, join, round_to, ulp, widen
from specs.documents import choice, field, number, one_or_more, record, sequence
from specs.errors import InputError


def generator(*key: object) -> np.random.Generator:
    return np.random.Generator(np.random.PCG64(int.from_bytes(hashlib.sha256(repr(key).encode()).digest()[:16], "big")))


class Canvas(NamedTuple):
    """A matrix to fill, each of whose rows is reduced to one result."""

    rng: np.random.Generator
    rows: int
    length: int
    dtype: str  # a real one
    domain: str
    operand: int

    def uniform(self, low: float = 0, high: float = 1) -> Array:
        return low + (high - low) * self.rng.random((self.rows, self.length))

    def bell(self) -> Array:
        """Close to the standard normal distribution."""
        return (self.uniform() + self.uniform() + self.uniform() - 1.5) * 2

    def signs(self) -> Array:
        return np.where(self.uniform() < (0 if self.domain == "positive" else 0.5), -1.0, 1.0)

    def powers(self, lowest: int, highest: int) -> Array:
        return np.ldexp(self.uniform(1, 2), np.floor(self.uniform(lowest, highest)).astype(np.int32))

    def cycle(self, values: list[Any]) -> Array:
        """The values in turn; each operand goes through them at its own pace, so that all pairs meet."""
        places = np.arange(self.rows * self.length) // len(values) ** min(self.operand, 1)
        return np.array(values, np.longdouble)[places % len(values)].reshape(self.rows, self.length)


def _normal(c: Canvas) -> Array:
    return c.powers(0 if is_whole(c.dtype) else -6, 6) if c.domain == "positive" else c.bell() * 2


def _faint(c: Canvas) -> Array:
    return c.uniform(1 / 32, 1 / 16)


def _edges(c: Canvas) -> list[int]:
    """The last and the first place, the edges of the last whole blocks, and one place by chance."""
    n = c.length
    places = [n - 1, 0, *((n - 1) // block * block - side for block in (8, 64, 1024) for side in (0, 1))]
    return list(dict.fromkeys(max(0, each) for each in [*places, int(c.rng.random() * n)]))


def _marked(c: Canvas, values: Array, edge: Array, peak: float) -> Array:
    """Every edge stands out, and a different one in each row stands out most."""
    edges = _edges(c)
    values[:, edges] = edge[:, edges]
    values[np.arange(c.rows), np.resize(edges, c.rows)] = peak
    return values


def _spikes(c: Canvas) -> Array:
    scale = 1 / 6 if limits(c.dtype).max < 256 else 1
    return _marked(c, _faint(c), c.uniform(32, 48) * scale, 64 * scale)


def _offset(c: Canvas) -> Array:
    centre = {"float16": 200, "bfloat16": 64, "float32": 1e4, "float64": 1e9, "int32": 2**24, "int64": 2**40}
    return centre.get(c.dtype, 0) + c.bell()


def _ripple(c: Canvas) -> Array:
    """A constant, with every 16th element one ULP up."""
    values = widen(round_to(c.uniform(130, 250)[:, :1], c.dtype)).repeat(c.length, axis=1)
    values[:, ::16] += ulp(values[:, ::16], c.dtype)
    return values


def _wide(c: Canvas) -> Array:
    _, _, subnormal, _, most = limits(c.dtype)
    values = c.signs() * c.powers(math.frexp(subnormal or 1)[1] - 1, math.frexp(most)[1] - (c.dtype == "int64"))
    return values.astype(np.longdouble) + (c.uniform() < 0.5) if is_whole(c.dtype) else values


def _special(c: Canvas) -> Array:
    eps, tiny, subnormal, lowest, most = limits(c.dtype)
    if not eps:
        return c.cycle([0, 1, -1, 2, 3, most, lowest, 127, 256, 2049, 65504, 2**24 + 1, 2**31 - 1, 2**53 + 1])
    return c.cycle(
        [np.nan, np.inf, -np.inf, 0.0, -0.0, 1, -1, tiny, -tiny, subnormal, most, lowest, 1 + eps, 1 - eps / 2]
    )


def _holding(*specials: float) -> Callable[[Canvas], Array]:
    """Ordinary rows, every other one with these values at its edges."""

    def pattern(c: Canvas) -> Array:
        values, rows, edges = _normal(c), np.arange(0, c.rows, 2), _edges(c)
        for shift, special in enumerate(specials):
            values[rows, np.resize(np.roll(edges, -shift), len(rows))] = special
        return values

    return pattern


def _patterns(c: Canvas) -> Array:
    every = widen(all_patterns(c.dtype)) if c.dtype in HALVES else np.arange(-(2**15), 2**15)
    return np.resize(c.rng.permutation(every) if c.operand else every, (c.rows, c.length))


PATTERNS: dict[str, Callable[[Canvas], Array]] = {
    "normal": _normal,
    "faint": _faint,
    "positive": lambda c: c.powers(-2, 2),
    "counts": lambda c: np.floor(c.uniform(2, 100)),
    "spikes": _spikes,
    "pits": lambda c: -_spikes(c),
    "dips": lambda c: _marked(c, c.uniform(32, 64), c.uniform(1 / 48, 1 / 32), 1 / 64),
    "negative": lambda c: -c.uniform(1, 4),
    "constant": lambda c: c.uniform(0.5, 1)[:, :1].repeat(c.length, axis=1),
    "offset": _offset,
    "ripple": _ripple,
    "close": lambda c: c.bell() * (2**-5 if c.dtype == "float16" else 2**-12),
    "large": lambda c: c.bell() * math.sqrt(limits(c.dtype).max / c.length) / 4,
    "huge": lambda c: c.bell() * (limits(c.dtype).max / 4),
    "tiny": lambda c: c.signs() * c.uniform(4, 16) * math.sqrt(limits(c.dtype).tiny or 0.1),
    "sparse": lambda c: np.where(c.uniform() < 0.6, 0, _normal(c)),
    "zeros": lambda c: np.zeros((c.rows, c.length)),
    "wide": _wide,
    "special": _special,
    "nan": _holding(np.nan),
    "inf": _holding(np.inf),
    "minus-inf": _holding(-np.inf),
    "both-infs": _holding(np.inf, -np.inf),
    "patterns": _patterns,
}


def read_recipe(value: Any, size: int) -> Any:
    if not isinstance(value, dict):
        return choice(value, "data pattern", PATTERNS)
    fields = record(value, (), ("uniform", "include", "normal", "values"))
    recipe = {key: field(fields, key, lambda items: [number(each) for each in one_or_more(items)]) for key in fields}
    if sorted(recipe) not in (["uniform"], ["include", "uniform"], ["normal"], ["values"]):
        raise InputError("expected exactly one of uniform, normal and values")
    for key in recipe.keys() & {"uniform", "normal"}:
        if len(sequence(recipe[key])) != 2 or any(isinstance(each, complex) for each in recipe[key]):
            raise InputError(f"{key}: expected two real numbers")
    if "values" in recipe and len(recipe["values"]) not in (1, size):
        raise InputError(f"values: expected 1 or {size}, found {len(recipe['values'])}")
    return {key: list(map(plain_number, items)) for key, items in recipe.items()}


def literal(values: Array) -> dict[str, Any]:
    """The recipe for exactly these values."""
    exact = values if values.dtype.kind in "biu" else widen(values)
    return {"values": list(map(plain_number, exact.reshape(-1).tolist()))}


def _numbers(items: list[Any]) -> Array:
    parsed = [number(each) for each in items]
    return np.array(parsed, np.complex128 if any(isinstance(each, complex) for each in parsed) else np.longdouble)


def _uniform(c: Canvas, recipe: dict[str, Any]) -> Array:
    low, high = _numbers(recipe["uniform"])
    if low == high or np.isnan([low, high]).any():
        values = np.full((c.rows, c.length), low if low == high else np.nan)
    elif np.isinf([low, high]).all() and not is_whole(c.dtype):
        values = _wide(c._replace(domain="real"))
    else:
        low, high = np.clip([low, high], *limits(c.dtype)[-2:]).astype(np.float64)
        share = c.uniform()
        values = low * (1 - share) + high * share
    if "include" in recipe:
        chosen = c.uniform() < 0.25
        values = np.where(chosen, np.resize(_numbers(recipe["include"]).real, values.shape), values)
    return values


def _draw(c: Canvas, recipe: Any) -> Array:
    if isinstance(recipe, str):
        return PATTERNS[recipe](c)
    if "uniform" in recipe:
        return _uniform(c, recipe)
    mean, sigma = map(float, _numbers(recipe["normal"]))
    return mean + sigma * c.bell()


def _values(tensor: Tensor, recipe: Any, shape: Shape, axes: Shape, c: Canvas) -> Array:
    """`shape` is the one that the operator reads the tensor in, and `axes` are those of it that it reduces."""
    if not tensor.size:
        return np.empty(tensor.shape, numpy_dtype(tensor.dtype))
    if isinstance(recipe, dict) and "values" in recipe:
        return round_to(np.resize(_numbers(recipe["values"]), tensor.shape), tensor.dtype)
    matrix = _draw(c, recipe)
    if tensor.dtype in COMPLEX:
        imaginary = _draw(c._replace(domain="real", operand=c.operand + 1), recipe)
        matrix = join(np.stack([matrix, imaginary * c._replace(domain="real").signs()], -1).astype(np.float64))
        matrix = -matrix.conj() if recipe == "normal" and c.rows % 2 else matrix  # the left half-plane too
    elif is_whole(tensor.dtype):
        matrix = np.rint(np.abs(matrix) if isinstance(recipe, str) and not limits(c.dtype).lowest else matrix)
        matrix = matrix % 2 if tensor.dtype == "bool" and matrix.min() != matrix.max() else matrix
    order = [axis for axis in range(len(shape)) if axis not in axes] + list(axes)
    values = round_to(matrix, tensor.dtype).reshape([shape[axis] for axis in order]).transpose(np.argsort(order))
    return values.reshape(tensor.shape)


def _reading(plan: Plan | None, name: str, tensor: Tensor) -> tuple[Shape, Shape]:
    shape = plan.operands.get(name) if plan else None
    if plan is None or shape is None:
        return tensor.shape, ()
    missing = len(plan.shape) - len(shape)
    return shape, tuple(axis - missing for axis in plan.axes if axis >= missing)


def generate(case: Case, plan: Plan | None, seed: int) -> dict[str, Array]:
    """The logical contents of each input tensor."""
    data, domain = {}, operator(case.api).domain
    for position, (name, recipe) in enumerate(case.data.items()):
        if not (tensor := case.args[name]):
            continue
        shape, axes = _reading(plan, name, tensor)
        length, dtype = max(1, math.prod(shape[axis] for axis in axes)), COMPLEX.get(tensor.dtype, tensor.dtype)
        canvas = Canvas(generator(seed, case.id, name), tensor.size // length, length, dtype, domain, position)
        with np.errstate(all="ignore"):
            data[name] = _values(tensor, recipe, shape, axes, canvas)
        if tensor.overlaps:  # elements that share memory have one value
            view = tensor.view(np.empty(tensor.reach, data[name].dtype))
            view[...] = data[name]
            data[name] = view.copy()
    return data
