"""What the vendor's argument checks accept although the page denies it. Only a note, since a kernel may be lacking."""

from functools import cache
from pathlib import Path

from specs.catalog import BASELINE
from specs.documents import read_yaml
from specs.model import Spec


def accepted_dtypes(spec: Spec, product: str) -> tuple[str, ...]:
    """The dtypes of the first tensor that were accepted on a product, and that this spec does not list there."""
    if spec.edition == BASELINE or not spec.tensors:
        return ()
    listed = spec.tensors[0].dtypes.get(product, ())
    for products, dtypes in _recorded().get(spec.name, {}).items():
        if product in products.split(", "):
            return tuple(dtype for dtype in dtypes.split(", ") if dtype not in listed)
    return ()


@cache
def _recorded() -> dict[str, dict[str, str]]:
    return read_yaml(Path(__file__).with_name("beyond_page.yaml"))
