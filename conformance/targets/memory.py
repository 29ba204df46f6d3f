"""Host images of device buffers: a tensor's storage between guard bands, with poison wherever no element lies."""

import numpy as np

from refops.arguments import Tensor
from refops.dtypes import Array, numpy_dtype

GUARD = 512
OUTPUT_POISON = 0x7B  # large and finite in every dtype, so it cannot pass for an expected NaN
POISONS = (0xFF, OUTPUT_POISON)  # 0xFF is NaN in every float


def aligned(size: int) -> int:
    return -(-size // 32) * 32


class Image:
    def __init__(self, tensor: Tensor, values: Array | None, poison: int, padding: int) -> None:
        self.tensor, self.dtype = tensor, numpy_dtype(tensor.dtype)
        self.end = GUARD + tensor.storage_size * self.dtype.itemsize
        self.owned_end = aligned(self.end) + padding
        self.bytes = np.full(self.owned_end + GUARD, poison, np.uint8)
        if values is not None:
            self.view(self.bytes)[...] = values

    def storage(self, image: Array) -> Array:
        return image[GUARD : self.end].view(self.dtype)

    def view(self, image: Array) -> Array:
        return self.tensor.view(self.storage(image))

    def changes(self, after: Array, writable: bool) -> tuple[list[str], bool]:
        """What changed that should not have; and whether the padding did, which a kernel may own."""
        if writable:
            self.view(self.bytes)[...] = self.view(after)
        changed = np.flatnonzero(after != self.bytes)
        if not changed.size:
            return [], False
        regions = {
            "before its storage": (0, GUARD),
            "between its elements" if writable else "in its storage, though it is an input": (GUARD, self.end),
            "past its storage and padding": (self.owned_end, len(after)),
        }
        found = {place: changed[(changed >= start) & (changed < stop)] for place, (start, stop) in regions.items()}
        damage = [
            f"{len(at)} bytes changed {place}, from byte {at[0] - GUARD}" for place, at in found.items() if len(at)
        ]
        return damage, sum(map(len, found.values())) < changed.size
