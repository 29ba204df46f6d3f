"""The dtype in which CANN combines a tensor with an aclScalar.

There are two rules. The documented one is what the vendor's code follows on ascend-950. On earlier products most
APIs keep a scalar's own width, so that an int32 tensor and a float64 scalar meet in float64, not in float32.
"""

from refops.dtypes.table import NUMERIC, Category, category, promote

_USUAL_WIDTH = {Category.FLOAT: "float32", Category.COMPLEX: "complex64"}


def promote_scalar_by_category(tensor: str, scalar: str) -> str | None:
    """The documented rule: any float counts as float32 and any complex number as complex64."""
    return promote_scalar_by_dtype(tensor, _USUAL_WIDTH.get(category(scalar), scalar))


def promote_scalar_by_dtype(tensor: str, scalar: str) -> str | None:
    """The tensor's dtype, unless the scalar is of a higher category: then they promote as two tensors do."""
    if tensor in NUMERIC and category(scalar) <= category(tensor):
        return tensor
    return promote(tensor, scalar)


def promote_scalar(tensor: str, scalar: str, product: str | None) -> str | None:
    """What most APIs do on that product, or None if they refuse."""
    if product != "ascend-950":
        return promote_scalar_by_dtype(tensor, scalar)
    dtype = promote_scalar_by_category(tensor, scalar)
    return "complex64" if dtype == "complex32" else dtype
