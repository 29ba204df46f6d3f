"""The share of float elements that stay unjudged in the standard suite on atlas-a2, if every output is garbage."""

import argparse

from conformance.cases.selection import Selection, in_shard
from conformance.selftest.planted import PRODUCT
from conformance.selftest.unjudged import Count, count_unjudged, total


def show(name: str, count: Count) -> None:
    print(f"{name}: {count.unjudged} of {count.elements} ({count.unjudged / max(1, count.elements):.4%})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apis", nargs="*")
    parser.add_argument("--one-in", type=int, default=1, help="take only one case in this many")
    options = parser.parse_args()
    counts = []
    for api in Selection(PRODUCT, options.apis).api_names:
        cases = (lazy.build() for lazy in Selection(PRODUCT, [api]).entries() if in_shard(lazy.id, (1, options.one_in)))
        counts.append(total(map(count_unjudged, cases)))
        show(api, counts[-1])
    show("all", total(counts))


if __name__ == "__main__":
    main()
