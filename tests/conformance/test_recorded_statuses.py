"""The statuses that the vendor's own argument checks returned, put through the logic that names a run's outcomes.

By default a seeded sample of the first APIs' rows, and all of the later APIs'. ACLREF_REPLAY=all takes every row.
For one API, `ACLREF_REPLAY=aclnnStack,aclnnTopk` takes all of its rows; a failure lists those that disagree.
"""

import json
import lzma
import os
import random
import re
from collections import defaultdict

import pytest

import specs
from conformance.cases.sketch import shape_word
from conformance.run.records import FAILING, Finding, Result
from conformance.run.statuses import assess_status
from conformance.run.vendor_faults import vendor_baseline
from conformance.targets.target import Observation
from refops.calls.arguments import named_tensors, read_args
from refops.calls.errata import refusal_by_code
from refops.calls.review import review_by_page
from refops.operators.registry import operators
from specs.catalog import api_name
from specs.errors import InputError

SAMPLE = 4000
ROWS_SHOWN = 3  # for each API and cause
API_OF_ROW = re.compile(rb'"api": "(\w+)"')


def chosen_rows(path, sample):
    wanted = os.environ.get("ACLREF_REPLAY", "")
    apis = operators() if wanted in ("", "all") else {api_name(typed) for typed in wanted.split(",")}
    lines = [line for line in lzma.decompress(path.read_bytes()).splitlines() if API_OF_ROW.search(line)[1].decode() in apis]  # fmt: skip
    if sample and not wanted:
        rare = [line for line in lines if b'"status": null' in line or b'"status": 561' in line]
        lines = rare + random.Random(0).sample(lines, sample)
    return map(json.loads, lines)


def case_id(row, args):
    """The later rows have no case, so they get the id that a case with their change would have."""
    if "case" in row:
        return row["case"]
    first = next(iter(named_tensors(args).values()), None)
    described = f"{first.dtype}/{shape_word(first.shape)}" if first else "-/-"
    return f"{row['api']}/change/{described}/{row['change']},normal"


def finding_of(row, spec, reviewed):
    if row["status"] is None:
        outcome = "timeout" if row.get("crash") == "hang" else "crash"
        return Finding(outcome, outcome, "the argument checks did not return")
    if reviewed.points:
        return None
    return assess_status(spec, reviewed, Observation(row["status"], "phase 1" if row["status"] else "done"))


def disagreement(row):
    """The id and the cause, if a run would fail on this row or an erratum denies it."""
    product = row["product"]
    spec = specs.lookup(row["api"], product)
    if not spec.supported.get(product):
        return None  # no run has this case
    try:
        args = read_args(spec, row["args"], product)
        reviewed = review_by_page(spec, product, args)
    except InputError as error:
        return row.get("case", row.get("change")), f"cannot be read: {error}"
    except Exception as error:
        return row.get("case", row.get("change")), f"the reference raised {error!r}"
    name = case_id(row, args)
    if row["status"] == 0 and reviewed.plan and refusal_by_code(spec, product, reviewed.errata, None):
        return name, f"accepted, although an erratum says that {reviewed.erratum}"
    finding = finding_of(row, spec, reviewed)
    if finding is None or finding.outcome not in FAILING:
        return None
    result = Result(finding.outcome, finding.kind, id=name, api=spec.name, dtype="-", index=0)
    if vendor_baseline(product).reason(result):
        return None
    rule = f" [rule {reviewed.error.rule}, parameter {reviewed.error.parameter}]" if reviewed.error else ""
    return name, f"{finding.outcome} ({finding.kind}): {finding.reason}{rule}"


def disagreements(rows):
    by_cause = defaultdict(list)
    for row in rows:
        if found := disagreement(row):
            name, cause = found
            trust = " (went through stand-ins)" if row.get("stand_ins") else ""
            by_cause[row["api"], cause].append(f"    {row['product']} {name}{trust}\n      {json.dumps(row['args'])}")
    return [
        "\n".join([f"{api}, {len(lines)} rows: {cause}", *lines[:ROWS_SHOWN]])
        for (api, cause), lines in by_cause.items()
    ]


@pytest.mark.parametrize(("name", "sample"), [("first-65", SAMPLE), ("next", None)], ids=["first", "next"])
def test_no_recorded_status_is_a_failure_but_for_the_listed_vendor_faults(vendor, name, sample):
    rows = list(chosen_rows(vendor / f"vendor-cases/statuses-{name}.jsonl.xz", sample))
    if not rows:
        pytest.skip("no row is about these APIs")
    if found := disagreements(rows):
        pytest.fail("\n".join(found), pytrace=False)


@pytest.mark.parametrize(
    ("dtype", "status", "cause"),
    [
        ("float32", 161002, "refused"),
        ("float32", None, "crash"),
        ("uint16", 561103, "status"),
        ("complex32", 0, "erratum"),
    ],
)
def test_the_replay_notices_a_wrong_status(dtype, status, cause):
    args = {
        "self": {"dtype": dtype, "shape": [3]},
        "out": {"dtype": dtype.replace("complex32", "float16"), "shape": [3]},
    }
    row = {"api": "aclnnAbs", "product": "atlas-a2", "change": "base", "args": args, "status": status}
    assert cause in disagreement(row)[1]
