import json
import subprocess
from pathlib import Path

import ml_dtypes
import mpmath
import numpy as np

from conformance import assert_conforms

ROOT = Path(__file__).parent.parent
FROZEN = ROOT / "tests" / "frozen"
F16, BF16, F32 = NARROW = np.float16, ml_dtypes.bfloat16, np.float32
SIM = "run --target sim --device 0"
mpmath.mp.prec = 1200


def read_results(directory):
    header, *records = map(json.loads, Path(directory, "results.jsonl").read_text().splitlines())
    return header, records


def compile_c(*arguments, compiler="cc"):
    subprocess.run([compiler, *map(str, arguments), "-lm"], check=True)


def spacing(exact, dtype):
    info = ml_dtypes.finfo(dtype)
    exponent = mpmath.frexp(exact)[1] - 1 if exact else info.minexp
    return mpmath.ldexp(1, max(exponent, info.minexp) - info.nmant)


def nearest(exact, dtype):
    """An mpmath number rounded to nearest-even, by arithmetic alone."""
    if not mpmath.isfinite(exact):
        return float(exact)
    step = spacing(exact, dtype)
    with mpmath.workprec(1000):  # hides the error of a division that should have been exact
        steps = +(exact / step)
    rounded = mpmath.nint(steps) * step
    if abs(rounded) > float(ml_dtypes.finfo(dtype).max):
        return float(mpmath.sign(exact) * mpmath.inf)
    return float(rounded)


def exactly(values):
    return np.frompyfunc(lambda value: mpmath.mpf(float(value)), 1, 1)(np.asarray(values).astype(np.float64))


def assert_ulps(actual, exact, limit):
    for got, wanted in zip(actual.reshape(-1), np.ravel(exact), strict=True):
        if float(got) != nearest(wanted, actual.dtype):
            assert abs(mpmath.mpf(float(got)) - wanted) <= limit * spacing(wanted, actual.dtype), (got, float(wanted))


def assert_same(actual, expected):
    """Shape, values, NaNs and the signs of zeros."""
    actual, expected = (np.asarray(values).astype(np.float64) for values in (actual, expected))
    assert repr(actual.tolist()) == repr(expected.tolist())


def passes(api, inputs, outputs, **options):
    try:
        assert_conforms(api, inputs, outputs, **options)
    except AssertionError:
        return False
    return True


def normal(shape, dtype, seed=0):
    return np.random.default_rng(seed).standard_normal(shape).astype(dtype)
