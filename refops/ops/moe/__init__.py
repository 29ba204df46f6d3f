"""Routing tokens to experts."""
