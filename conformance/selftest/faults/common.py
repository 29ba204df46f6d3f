"""What the faults of several families share."""

import numpy as np

from refops.interface import Array

# Further kinds of fault.
SPECIAL_VALUES = "special values"
NARROW_COUNTER = "narrow counter"
RARE_ATTRIBUTE = "rare attribute"
RANDOMNESS = "randomness"

ANY_CALL = ()  # in place of dtypes, where the tensors of a plain call differ in theirs
BLOCK_BYTES = 32  # the unit in which a kernel moves data
MAX_REPEATS = 255  # of one vector instruction
MAX_BLOCKS = 4095  # rows that one strided copy moves


def block(values: Array) -> int:
    """Elements in a block."""
    return BLOCK_BYTES // values.itemsize


def via_float32(integers: Array) -> Array:
    """After a trip through float32. Values that it could round out of their dtype stay."""
    fits = np.abs(integers.astype(np.float64)) < np.iinfo(integers.dtype).max / 2
    return np.where(fits, integers.astype(np.float32).astype(integers.dtype), integers)
