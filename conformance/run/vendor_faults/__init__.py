"""The starter baselines: faults of the vendor's code, with their causes. Every YAML file in this folder is read.

An item has `cases` (globs over ids), `reason`, and optionally `products` (else all), `outcome` (else fail) and
`kinds` (else any). Keep each as narrow as its fault: whatever else it covers, `--baseline vendor` hides.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, cast

from conformance.run.baseline import KNOWABLE, Baseline
from conformance.run.records import KnownFailure, Outcome
from specs.documents import at, choice, field, one_or_more, read_yaml, record, sequence, text
from specs.products import PRODUCTS, product_name


@cache
def vendor_baseline(product: str) -> Baseline:
    entries: list[KnownFailure] = []
    for path in sorted(Path(__file__).parent.glob("*.yaml")):
        for position, item in enumerate(sequence(read_yaml(path)), 1):
            with at(f"{path}: fault {position}"):
                entries += _known_failures(item, product)
    return Baseline(entries)


def _known_failures(item: Any, product: str) -> Iterator[KnownFailure]:
    fields = record(item, ("cases", "reason"), ("products", "outcome", "kinds"))
    if product not in map(product_name, field(fields, "products", one_or_more, PRODUCTS)):
        return
    outcome = cast(Outcome, choice(fields.get("outcome", "fail"), "outcome", KNOWABLE))
    for case in one_or_more(fields["cases"]):
        for kind in field(fields, "kinds", one_or_more, [None]):
            yield KnownFailure(case=text(case), outcome=outcome, kind=kind, reason=text(fields["reason"]))
