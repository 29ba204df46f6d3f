"""Operators that order elements, or select by order."""
