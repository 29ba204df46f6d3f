"""Host images of device buffers: a tensor's storage between guard bands, with poison wherever no element lies."""

import math

import numpy as np

from refops.interface import (
    Array,
    Tensor,
    as_fractals,
    byte_size,
    describe,
    fractal_shape,
    from_fractals,
    is_fractal,
    is_packed,
    numpy_dtype,
    operators,
    pack,
    to_fractals,
    unpack,
    with_room_for_fractals,
)

GUARD = 512
BLOCK = 32  # a kernel owns the rest of the block in which a buffer ends
COMPARED_AT_ONCE = 2**22  # bytes, so that checking a huge tensor needs no further copy of it
OUTPUT_POISON = 0x7B  # large and finite in every float of 16 bits or more, so it cannot pass for an expected NaN
POISONS = (0xFF, OUTPUT_POISON)  # 0xFF is NaN in those floats


def aligned(size: int) -> int:
    return (size + BLOCK - 1) // BLOCK * BLOCK


class Image:
    """Laid out by the tensor's strides."""

    def __init__(self, tensor: Tensor, values: Array | None, poison: int, padding: int) -> None:
        self.tensor, self.dtype = tensor, numpy_dtype(tensor.dtype)
        self.end = GUARD + byte_size(tensor.dtype, tensor.storage_size)
        self.owned_end = aligned(self.end) + padding
        self.bytes = np.full(self.owned_end + GUARD, poison, np.uint8)
        if values is not None:
            self._write(values)

    @property
    def storage_bytes(self) -> Array:
        """As the device gets them, without guards or padding."""
        return self.bytes[GUARD : self.end]

    def storage(self, image: Array) -> Array:
        return unpack(image[GUARD:], self.tensor.dtype, self.tensor.storage_size)

    def view(self, image: Array) -> Array:
        return self.tensor.view(self.storage(image))

    def _write(self, values: Array) -> None:
        storage = self.storage(self.bytes)
        self.tensor.view(storage)[...] = values
        if is_packed(self.tensor.dtype):
            self.storage_bytes[:] = pack(storage)

    def changes(self, after: Array, writable: bool) -> tuple[list[str], bool]:
        """What changed that should not have; and whether the padding did, which a kernel may own."""
        if writable:
            self._excuse_written(after)
        inside = "between its elements" if writable else "in its storage, though it is an input"
        regions = {
            "before its storage": (0, GUARD),
            inside: (GUARD, self.end),
            "past its storage and padding": (self.owned_end, len(after)),
        }
        damage = []
        for place, (start, stop) in regions.items():
            count, first = self._changed(after, start, stop)
            if count:
                damage.append(f"{count} bytes changed {place}, from byte {first - GUARD}")
        return damage, self._changed(after, self.end, self.owned_end)[0] > 0

    def _changed(self, after: Array, start: int, stop: int) -> tuple[int, int]:
        """How many bytes of a range differ, and where the first is."""
        count, first = 0, stop
        for begin in range(start, stop, COMPARED_AT_ONCE):
            end = min(stop, begin + COMPARED_AT_ONCE)
            differs = after[begin:end] != self.bytes[begin:end]
            if found := int(np.count_nonzero(differs)):
                count += found
                first = min(first, begin + int(differs.argmax()))
        return count, first

    def _excuse_written(self, after: Array) -> None:
        """Its elements. A packed storage may also end inside a byte, which a device can only write whole."""
        self._write(self.tensor.view(self.storage(after)))
        used = self.tensor.storage_size * describe(self.tensor.dtype).bits % 8
        if used:
            self.bytes[self.end - 1] |= after[self.end - 1] >> used << used


class FractalImage(Image):
    """The fractals are a dense tensor of their own, so a kernel that writes them owns their padding too."""

    def __init__(self, tensor: Tensor, values: Array | None, poison: int, padding: int) -> None:
        self.matrices = tensor
        fractals = None if values is None else to_fractals(tensor, values).reshape(-1)
        super().__init__(Tensor(tensor.dtype, (math.prod(fractal_shape(tensor)),)), fractals, poison, padding)

    def view(self, image: Array) -> Array:
        return from_fractals(self.matrices, super().view(image))


class RelaidImage(Image):
    """A plain tensor, which a kernel leaves in fractals."""

    def __init__(self, tensor: Tensor, values: Array | None, poison: int, padding: int) -> None:
        super().__init__(with_room_for_fractals(tensor), values, poison, padding)
        self.fractals = slice(tensor.offset, tensor.offset + math.prod(fractal_shape(as_fractals(tensor))))

    def view(self, image: Array) -> Array:
        return from_fractals(as_fractals(self.tensor), self.storage(image)[self.fractals])

    def _excuse_written(self, after: Array) -> None:
        self.storage(self.bytes)[self.fractals] = self.storage(after)[self.fractals]


def is_relaid(api: str, tensor: Tensor) -> bool:
    return api in operators() and operators()[api].leaves_fractals and tensor.rank >= 2 and not is_fractal(tensor)


def device_image(api: str, tensor: Tensor, values: Array | None, poison: int, padding: int) -> Image:
    """Laid out as an Ascend device expects it."""
    if is_relaid(api, tensor):
        return RelaidImage(tensor, values, poison, padding)
    return (FractalImage if is_fractal(tensor) else Image)(tensor, values, poison, padding)
