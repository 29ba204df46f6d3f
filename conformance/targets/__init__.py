"""Targets take a call and return what happened. They judge nothing."""
