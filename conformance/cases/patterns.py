"""Named patterns of input values. A sound bound is loose on random data, so it is these that expose faults.

Nothing here calls libm, so a seed gives the same bits on every host. The data of released cases depends on the
order in which a pattern draws its random numbers: add a pattern rather than change one.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from refops.interface import Array, all_patterns, is_whole, limits, round_to, ulp, widen

BLOCK_LENGTHS = (8, 64, 1024)  # in elements; kernels tend to lose what follows their last whole block
OUTLIER = 20_000  # the activations of language models reach this
# A mean that is large beside a spread of 1, though the dtype still resolves the spread.
OFFSETS = {"float16": 200, "bfloat16": 64, "float32": 1e4, "float64": 1e9, "int32": 2**24, "int64": 2**40}
PERIODIC = "periodic"  # "normal" data that repeats, for tensors too large to draw


class Canvas(NamedTuple):
    """A matrix to fill, each of whose rows is reduced to one result."""

    rng: np.random.Generator
    rows: int
    length: int
    dtype: str  # a real one
    domain: str
    operand: int  # the tensor's position among the inputs

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.length

    def uniform(self, low: float = 0, high: float = 1) -> Array:
        values = self.rng.random(self.shape)
        if (low, high) != (0, 1):
            values *= high - low
            values += low
        return values

    def bell(self) -> Array:
        """Close to the standard normal distribution."""
        total, term = self.uniform(), np.empty(self.shape)
        total += self.rng.random(out=term)
        total += self.rng.random(out=term)
        total -= 1.5
        total *= 2
        return total

    def signs(self) -> Array:
        negative_share = 0 if self.domain == "positive" else 0.5
        return np.where(self.uniform() < negative_share, -1.0, 1.0)

    def powers(self, lowest: int, highest: int) -> Array:
        """From 2^lowest up to 2^highest, with every exponent as likely."""
        return np.ldexp(self.uniform(1, 2), np.floor(self.uniform(lowest, highest)).astype(np.int32))

    def cycle(self, values: list[Any]) -> Array:
        """The values in turn. Operands after the first go through them more slowly, so that all pairs meet."""
        pace = len(values) if self.operand else 1
        places = np.arange(self.rows * self.length) // pace % len(values)
        return np.array(values, np.longdouble)[places].reshape(self.shape)

    def edges(self) -> list[int]:
        """The last and the first place of a row, the edges of its last whole blocks, and one place by chance."""
        last = self.length - 1
        places = [last, 0]
        for block in BLOCK_LENGTHS:
            start = last // block * block
            places += [start, max(0, start - 1)]
        places.append(int(self.rng.random() * self.length))
        return list(dict.fromkeys(places))


def _normal(canvas: Canvas) -> Array:
    if canvas.domain == "unit":
        return canvas.uniform(-1, 1)
    if canvas.domain == "above-one":
        return canvas.powers(0, 4)
    if canvas.domain == "extended" and not is_whole(canvas.dtype):
        kinds = np.floor(canvas.uniform(0, 8))
        return np.select([kinds == 0, kinds == 1, kinds == 2], [np.nan, np.inf, -np.inf], canvas.bell() * 2)
    if canvas.domain == "positive":
        return canvas.powers(0 if is_whole(canvas.dtype) else -6, 6)
    values = canvas.bell()
    values *= 2
    return values


def _faint(canvas: Canvas) -> Array:
    return canvas.uniform(1 / 32, 1 / 16)


def _in_turn(places: list[int], count: int, start: int = 0) -> Array:
    """The places over and over, from the one at `start`. np.resize is slow for so many repeats."""
    return np.array(places)[np.arange(start, start + count) % len(places)]


def _marked(canvas: Canvas, values: Array, edge_values: Array, peak: float) -> Array:
    """Every edge stands out, and a different one in each row stands out most."""
    edges = canvas.edges()
    values[:, edges] = edge_values[:, edges]
    values[np.arange(canvas.rows), _in_turn(edges, canvas.rows)] = peak
    return values


def _spikes(canvas: Canvas) -> Array:
    scale = 1 / 6 if limits(canvas.dtype).max < 256 else 1  # so that a row's spikes sum to an 8-bit integer
    return _marked(canvas, _faint(canvas), canvas.uniform(32, 48) * scale, 64 * scale)


def _dips(canvas: Canvas) -> Array:
    return _marked(canvas, canvas.uniform(32, 64), canvas.uniform(1 / 48, 1 / 32), 1 / 64)


def _constant_rows(values: Array) -> Array:
    return values[:, :1].repeat(values.shape[1], axis=1)


def _ripple(canvas: Canvas) -> Array:
    """A constant, with every 16th element one ULP up."""
    values = widen(round_to(_constant_rows(canvas.uniform(130, 250)), canvas.dtype))
    values[:, ::16] += ulp(values[:, ::16], canvas.dtype)
    return values


def _close(canvas: Canvas) -> Array:
    """A variance near the usual eps."""
    return canvas.bell() * (2**-5 if canvas.dtype == "float16" else 2**-12)


def _large(canvas: Canvas) -> Array:
    """As large as leaves a row's sum of squares finite."""
    return canvas.bell() * math.sqrt(limits(canvas.dtype).max / canvas.length) / 4


def _tiny(canvas: Canvas) -> Array:
    """As small as leaves the squares normal numbers; for integers, from 1 to 5."""
    smallest_square = 0.1 if is_whole(canvas.dtype) else limits(canvas.dtype).tiny
    return canvas.signs() * canvas.uniform(4, 16) * math.sqrt(smallest_square)


def wide(canvas: Canvas) -> Array:
    """Every exponent that the dtype has."""
    facts, whole = limits(canvas.dtype), is_whole(canvas.dtype)
    lowest = 0 if whole else math.frexp(facts.subnormal)[1] - 1
    highest = 63 if canvas.dtype == "int64" else math.frexp(facts.max)[1]  # its maximum rounds up as a float
    values = canvas.signs() * canvas.powers(lowest, highest)
    if whole:  # half of them odd, which no float64 above 2^53 is
        return values.astype(np.longdouble) + (canvas.uniform() < 0.5)
    return values


def _special(canvas: Canvas) -> Array:
    eps, tiny, subnormal, lowest, most = limits(canvas.dtype)
    if is_whole(canvas.dtype):
        # From 127 on, the limits of narrower types and the first integers that each float lacks.
        return canvas.cycle([0, 1, -1, 2, 3, most, lowest, 127, 256, 2049, 65504, 2**24 + 1, 2**31 - 1, 2**53 + 1])
    return canvas.cycle(
        [np.nan, np.inf, -np.inf, 0.0, -0.0, 1, -1, tiny, -tiny, subnormal, most, lowest, 1 + eps, 1 - eps / 2]
    )


def _holding(*specials: float) -> Callable[[Canvas], Array]:
    """Ordinary rows, every other one with these values at its edges."""

    def pattern(canvas: Canvas) -> Array:
        values, rows, edges = _normal(canvas), np.arange(0, canvas.rows, 2), canvas.edges()
        for shift, special in enumerate(specials):
            values[rows, _in_turn(edges, len(rows), shift)] = special
        return values

    return pattern


def _every_pattern(canvas: Canvas) -> Array:
    """Every value of a type of up to 16 bits."""
    if is_whole(canvas.dtype) or limits(canvas.dtype).eps <= limits("float32").eps:
        values = np.arange(-(2**15), 2**15)
    else:
        values = widen(all_patterns(canvas.dtype))
    return np.resize(canvas.rng.permutation(values) if canvas.operand else values, canvas.shape)


def _masked(canvas: Canvas) -> Array:
    """Attention scores: -inf but for a row's start, its end, a stretch in its middle, or one place in eight."""
    values, length = _normal(canvas), canvas.length
    kept = max(1, length // 5)
    values[0::4, kept:] = -np.inf
    values[1::4, : length - kept] = -np.inf
    values[2::4, : length // 2] = -np.inf
    values[2::4, length // 2 + kept :] = -np.inf
    values[3::4, np.arange(length) % 8 != 0] = -np.inf
    return values


def _outliers(canvas: Canvas) -> Array:
    """Ordinary activations with a few enormous ones. Of several rows, the last has none."""
    values = _normal(canvas)
    flat = values[: max(1, canvas.rows - 1)].reshape(-1)
    count = max(min(flat.size, 4), flat.size // 256)
    places = (canvas.rng.random(count) * flat.size).astype(np.int64)
    few = canvas._replace(rows=1, length=count)
    flat[places] = (few.signs() * few.uniform(300, OUTLIER))[0]
    flat[places[0]] = OUTLIER
    return values


def _near_zero(canvas: Canvas) -> Array:
    """Of either sign, down to where 1 + x is 1 in every dtype."""
    lowest = max(-70, math.frexp(limits(canvas.dtype).subnormal)[1] - 1)
    return canvas._replace(domain="real").signs() * canvas.powers(lowest, -2)


def _scales(canvas: Canvas) -> Array:
    """Each row at a scale of its own, so that the rounding errors of the results are independent."""
    if canvas.domain in ("unit", "above-one"):
        return _normal(canvas)
    values = canvas.bell() * canvas._replace(length=1).powers(-3, 1)
    return np.abs(values) if canvas.domain == "positive" else values


def _extremes(canvas: Canvas) -> Array:
    """The ends of the dtype's range: rows at the bottom, rows at the top, and rows of both with small values."""
    facts = limits(canvas.dtype)
    lowest, most = np.longdouble(facts.lowest), np.longdouble(facts.max)
    step = 1 if is_whole(canvas.dtype) else most * facts.eps
    ends = np.array([lowest, lowest + step, most, most - step, 0, 1, -1, 2], np.longdouble)
    places = (canvas.uniform() * len(ends)).astype(np.int64)
    if canvas.length > 1:
        places[0::4] %= 2
        places[1::4] = places[1::4] % 2 + 2
    return ends[places]


def _small_integers(canvas: Canvas) -> Array:
    """Never zero, and exactly summable in float32 in any order, so that one lost term shows at any length."""
    return canvas.signs() * np.floor(canvas.uniform(1, 3))


def _few_big_squares(canvas: Canvas) -> Array:
    """Squares past float16's range, so few that their mean is within it."""
    values = _normal(canvas)
    values[:, ::16] = (canvas.signs() * canvas.uniform(260, 400))[:, ::16]
    return values


def _first_and_last(canvas: Canvas) -> Array:
    """The two ends of a row outweigh the rest."""
    values = _faint(canvas)
    values[:, [0, -1]] = canvas.uniform(32, 33)[:, [0, -1]]
    return values


def _long_sums(canvas: Canvas) -> Array:
    """Positive integers whose sum nearly fills the dtype, and so has more bits than a float of its size."""
    share = min(limits(canvas.dtype).max, 2**63) / canvas.length
    return np.floor(canvas.uniform(0.5, 1) * share).astype(np.longdouble) + (canvas.uniform() < 0.5) * (share > 4)


def _special_rows(canvas: Canvas) -> Array:
    """For each special value, a row that has it once, away from the edges, and a row that has nothing else."""
    values, specials = _normal(canvas), (np.inf, -np.inf, np.nan)
    for turn, special in enumerate(specials):
        values[turn::8, canvas.length * 3 // 7] = special
        values[turn + len(specials) :: 8] = special
    return values


def _ramps(canvas: Canvas) -> Array:
    """Rows that rise and fall in turn, so that the largest elements crowd together. The last is the most extreme."""
    values = np.sort(_normal(canvas), axis=1)
    values[:, -1] += 1
    values[1::2] *= -1
    return values


PATTERNS: dict[str, Callable[[Canvas], Array]] = {
    "normal": _normal,
    "faint": _faint,
    "positive": lambda canvas: canvas.powers(-2, 2),
    "counts": lambda canvas: np.floor(canvas.uniform(2, 100)),
    "spikes": _spikes,
    "pits": lambda canvas: -_spikes(canvas),
    "dips": _dips,
    "negative": lambda canvas: -canvas.uniform(1, 4),
    "constant": lambda canvas: _constant_rows(canvas.uniform(0.5, 1)),
    "offset": lambda canvas: OFFSETS.get(canvas.dtype, 0) + canvas.bell(),
    "ripple": _ripple,
    "close": _close,
    "large": _large,
    "huge": lambda canvas: canvas.bell() * (limits(canvas.dtype).max / 4),
    "tiny": _tiny,
    "sparse": lambda canvas: np.where(canvas.uniform() < 0.6, 0, _normal(canvas)),
    "zeros": lambda canvas: np.zeros(canvas.shape),
    "wide": wide,
    "special": _special,
    "nan": _holding(np.nan),
    "inf": _holding(np.inf),
    "minus-inf": _holding(-np.inf),
    "both-infs": _holding(np.inf, -np.inf),
    "patterns": _every_pattern,
    "masked": _masked,
    "far-negative": lambda canvas: -canvas.uniform(120, 128),  # exp underflows, unless the true maximum is subtracted
    "outliers": _outliers,
    "near-zero": _near_zero,
    "scales": _scales,
    "extremes": _extremes,
    "small-integers": _small_integers,
    "first-and-last": _first_and_last,
    "long-sums": _long_sums,
    "special-rows": _special_rows,
    "ramps": _ramps,
    "magnitudes": lambda canvas: canvas.signs() * canvas.powers(-10, 10),
    # These leave float16's range on the way to a result that may well be inside it.
    "big-squares": lambda canvas: canvas.signs() * canvas.uniform(260, 320),
    "few-big-squares": _few_big_squares,
    "big-sums": lambda canvas: canvas.uniform(33_000, 60_000),
    "small-squares": lambda canvas: canvas.signs() * canvas.uniform(2**-14, 2**-13),
    "subnormal": lambda canvas: canvas.signs() * canvas.uniform(1 / 8, 7 / 8) * limits(canvas.dtype).tiny,
    PERIODIC: _normal,
}
