"""Operators that reduce one tensor over a list of axes."""
