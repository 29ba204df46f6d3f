"""Operators that convert, move or join elements."""
