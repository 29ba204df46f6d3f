"""Operators that rescale each element by statistics of its row."""
