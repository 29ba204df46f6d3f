"""Comparisons, logic, bits and selection."""
