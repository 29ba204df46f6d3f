"""Formulas, and the arithmetics that they run on."""
