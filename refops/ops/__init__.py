"""The operators, a module for each family. Importing this package defines them all."""

from refops.ops import batch_norm, binary, losses, normalisation, reductions, unary

__all__ = ["batch_norm", "binary", "losses", "normalisation", "reductions", "unary"]
