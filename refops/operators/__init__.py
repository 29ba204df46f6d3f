"""What an operator is, and how operators are found."""

from refops.operators.base import Operator
from refops.operators.registry import implements
from refops.operators.samples import Sample, Values

__all__ = ["Operator", "Sample", "Values", "implements"]
