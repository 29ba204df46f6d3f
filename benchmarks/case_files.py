"""What becomes of the cases in a directory of case files: the counts of docs/case-files.md.

python benchmarks/case_files.py DIRECTORY [--product atlas-a2] [--reasons]
"""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path

from tabulate import tabulate

from conformance.cases.case import MEANINGLESS, UNREADABLE, Case
from conformance.cases.completed_spec import completed_spec
from conformance.cases.files import read_case_files
from conformance.cases.reader import obstacle
from conformance.cases.selection import skip_heading
from refops.interface import operators, review

CALLS = ("valid", "invalid", "unspecified")
FATES = (*CALLS, "meaningless", "other skip", "unreadable", "not on the product", "no reference")


def format_of(path: Path) -> str:
    if path.suffix == ".json":
        return "ATK"
    return "TTK aclnn" if "api_name" in path.read_text(encoding="utf-8").partition("\n")[0] else "TTK kernel"


def fate(case: Case, product: str) -> tuple[str, str]:
    """With its reason."""
    if case.skip_kind == UNREADABLE:
        return "unreadable", str(case.skip).partition(": ")[2].partition(": ")[2]
    if case.api not in operators():
        return "no reference", ""
    spec = completed_spec(case.api, product, None).spec
    if obstacle(spec, product):
        return "not on the product", ""
    if case.skip:
        return "meaningless" if case.skip_kind == MEANINGLESS else "other skip", skip_heading(None, case.skip)
    reviewed = review(spec, product, case.args)
    if reviewed.not_modelled:
        return "other skip", str(reviewed.not_modelled)
    return reviewed.expectation, ", ".join(reviewed.points) or str(reviewed.error or "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--product", default="atlas-a2")
    parser.add_argument("--reasons", action="store_true", help="list the cases that are no valid calls, by API")
    options = parser.parse_args()

    counts: dict[str, Counter[str]] = defaultdict(Counter)
    reasons: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    seconds = 0.0
    for path in sorted([*options.directory.rglob("*.json"), *options.directory.rglob("*.csv")]):
        start = time.process_time()
        cases = read_case_files([path], options.product, None, 0).cases
        seconds += time.process_time() - start
        count = counts[format_of(path)]
        count.update(files=1, cases=len(cases))
        for case in cases:
            kind, reason = fate(case, options.product)
            count[kind] += 1
            if reason:
                reasons[kind, case.api].append((case.id, reason))

    formats = sorted(counts)
    print(tabulate([[row, *(counts[name][row] for name in formats)] for row in ("files", "cases", *FATES)], formats))
    for name in formats:
        bound = sum(counts[name][kind] for kind in CALLS)
        wanted = counts[name]["cases"] - counts[name]["no reference"]
        print(
            f"{name}: {bound} of the {wanted} cases whose API has a reference are calls ({bound / (wanted or 1):.1%})"
        )
    print(f"{len(operators())} APIs have a reference. Reading took {seconds:.0f} CPU seconds.")
    if options.reasons:
        for (kind, _), found in sorted(reasons.items()):
            print(f"{kind}: {len(found)}, such as {found[0][0]}: {found[0][1]}")


if __name__ == "__main__":
    main()
