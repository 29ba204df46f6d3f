"""How much error each primitive of a correct device may have. None of these is calibrated on hardware."""

from pathlib import Path

from specs.documents import at, mapping, read_yaml, real, require_format
from specs.errors import InputError, unknown_name

Allowances = dict[str, float]

# In ULP of the arithmetic: float32, or float64 for double operands. docs/bound.md gives the sources.
# NAME is relative to the result; NAME-argument is per unit of the argument; NAME-absolute is relative to 1.
DEFAULT: Allowances = {
    "add": 1,
    "multiply": 1,
    "divide": 3,
    "sqrt": 2,
    "exp": 4,
    "exp-argument": 2,
    "log": 5,
    "log-absolute": 1,
    "power": 8,
    "power-argument": 6,
    "sin": 4,
    "sin-absolute": 4,
    "sin-argument": 1,
    "tan": 8,
    "tan-absolute": 4,
    "tan-argument": 0.01,
    "asin": 4,
    "asin-absolute": 16,
    "asin-argument": 568,
    "atan": 128,
    "atan-absolute": 1,
    "sinh": 8,
    "sinh-absolute": 8,
    "sinh-argument": 3,
    "tanh": 8,
    "tanh-absolute": 4,
    "asinh": 8,
    "asinh-absolute": 4,
    "acosh": 8,
    "acosh-absolute": 16,
    "erf": 8,
    "erf-absolute": 4,
    "erfinv": 8,
    "erfinv-argument": 1,
    "sum": 0.5,  # for each addition, relative to the partial sum
    "complex": 8,  # for any one step, relative to the modulus
}


def read_allowances(path: Path) -> Allowances:
    document = read_yaml(path)
    allowances = dict(DEFAULT)
    with at(path):
        require_format(document, 1)
        for key, value in mapping(document).items():
            name = key.lower()
            if name != "format" and name not in DEFAULT:
                raise unknown_name("primitive", key, DEFAULT)
            with at(key):
                if not 0 <= real(value) <= 2**20:
                    raise InputError(f"expected a number of ULP from 0 to {2**20}, found {value}")
                allowances[name] = real(value)
    del allowances["format"]
    return allowances
