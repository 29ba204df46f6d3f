"""A convolution's three bilinear maps, as matrix products on blocks of unfolded windows."""

from typing import NamedTuple

import numpy as np

from refops.dtypes.table import Array
from refops.ops.conv.windows import Windows

LEAST_WINDOWS = 256  # in a block, or the products would wait for the weights


class Filtering(NamedTuple):
    """From an image [N, C, *extents] and filters [O, C / groups, *kernel], to responses [N, O, *steps].

    A transposed convolution goes the other way.
    """

    windows: Windows
    groups: int

    def _by_group(self, block: Array) -> Array:
        """[images, groups, the rest, windows]."""
        count = int(np.prod(block.shape[-self.windows.rank :]))
        return block.reshape(len(block), self.groups, -1, count)

    def _matrices(self, filters: Array) -> Array:
        return filters.reshape(self.groups, len(filters) // self.groups, -1)

    def responses(self, image: Array, filters: Array) -> Array:
        result = np.empty((len(image), len(filters), *self.windows.steps), image.dtype)
        taps, matrices = self.windows.unfolded(image), self._matrices(filters)
        for unfolded, pooled in self.windows.blocks(image.shape[0], image.shape[1], LEAST_WINDOWS):
            result[pooled] = (matrices @ self._by_group(taps[unfolded])).reshape(result[pooled].shape)
        return result

    def image(self, responses: Array, filters: Array) -> Array:
        leading = (len(responses), filters.shape[1] * self.groups)
        canvas = self.windows.canvas(leading, responses.dtype)
        taps, matrices = self.windows.view(canvas), self._matrices(filters).swapaxes(1, 2)
        for unfolded, pooled in self.windows.blocks(leading[0], leading[1], LEAST_WINDOWS):
            terms = matrices @ self._by_group(responses[pooled])
            self.windows.add_to(taps[unfolded], terms.reshape(taps[unfolded].shape))
        return self.windows.inside(canvas)

    def filters(self, responses: Array, image: Array) -> Array:
        result = np.zeros((responses.shape[1], image.shape[1] // self.groups, *self.windows.kernel), image.dtype)
        taps, matrices = self.windows.unfolded(image), self._matrices(result)
        for unfolded, pooled in self.windows.blocks(image.shape[0], image.shape[1], LEAST_WINDOWS):
            left, right = (np.concatenate(self._by_group(part), -1) for part in (responses[pooled], taps[unfolded]))
            matrices += left @ right.swapaxes(1, 2)
        return result
