"""The judge, for users' own tests."""

import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from conformance.judge import Judge, describe
from refops.allowances import DEFAULT, read_allowances
from refops.arguments import read_args
from refops.call import AclnnError
from refops.functions import spec_with_reference, with_arrays
from refops.review import review
from specs.products import PRODUCTS, product_name


def assert_conforms(
    api: str,
    inputs: Mapping[str, Any],
    outputs: Mapping[str, Any],
    product: str = "atlas-a2",
    *,
    allowances: str | Path | None = None,
) -> None:
    """Raise AssertionError unless a correct device could have given these outputs.

    Both dicts go by C parameter name; a tensor that is changed in place stands in both. Inputs that the API refuses
    raise refops.AclnnError. An unspecified call is held to the reference's reading of it.
    """
    __tracebackhide__ = True
    product = product_name(product)
    spec = spec_with_reference(api, product)
    inputs, outputs = with_arrays(spec, inputs), with_arrays(spec, outputs)
    outputs = {name: values for name, values in outputs.items() if values is not None}
    given = read_args(spec, inputs, product, outputs=False)
    review(spec, product, given).accepted()
    needed = {each.name for each in spec.outputs if given.get(each.name, not each.optional)}
    if not needed <= outputs.keys() <= {each.name for each in spec.outputs}:
        raise AssertionError(f"{spec.name}: expected the outputs {sorted(needed)}, found {sorted(outputs)}")
    fresh = {each.name: outputs.get(each.name) for each in spec.outputs if each.role == "output"}
    verdict = review(spec, product, read_args(spec, {**inputs, **fresh}, product))
    try:
        plan = verdict.accepted()
    except AclnnError as error:
        raise AssertionError(str(error)) from None
    judge = Judge(PRODUCTS[product].saturates, allowances=read_allowances(Path(allowances)) if allowances else DEFAULT)
    result = judge.verdict(spec, verdict.args, plan, inputs, outputs)
    if result["outcome"] == "fail":
        raise AssertionError("\n  ".join([f"{spec.name}: {result['reason']}", *map(describe, result.get("worst", []))]))
    if result["outcome"] == "observed":
        warnings.warn(f"{spec.name}: {result['reason']}, so nothing was checked", stacklevel=2)
