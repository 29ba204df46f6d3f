"""A plain NumPy function as the golden, judged by a fixed standard: the mean of each row's k largest elements."""

import numpy as np

import refops


def top_mean(x, k):
    if not 0 < k <= x.shape[-1]:
        raise ValueError("k is out of range")
    return np.sort(x)[..., -k:].mean(-1)


refops.define_golden("aclnnTopMean", top_mean, "mixed-a", attributes={"k": refops.Values(4, others=(1, 0))})
