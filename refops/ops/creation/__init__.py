"""Fills and ranges."""
