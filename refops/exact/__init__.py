"""Correctly rounded kernels for inputs and outputs of at most 32 bits: float64 first, exact arithmetic if need be."""
