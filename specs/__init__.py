"""What the vendor promises: which product takes which dtype in which aclnn operator."""

from specs.catalog import apis, lookup
from specs.errors import InputError, UnknownFactError

__all__ = ["InputError", "UnknownFactError", "apis", "lookup"]
