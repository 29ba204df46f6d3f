"""Planted faults, in a file for each family of operators. ../planted.py shows how to write one."""
