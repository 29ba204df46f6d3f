"""Operators that draw random numbers, and the dropout that uses them."""
