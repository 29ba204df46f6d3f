"""Whole-process CPU time of spec queries, against importing NumPy and PyYAML."""

import resource
import statistics
import subprocess
import sys

from tabulate import tabulate

ROUNDS = 7
PEER = "import numpy, yaml"
QUERIES = [
    "show aclnnAdd",
    "supports aclnnAdd --product a2 --dtype bf16",
    "list --product 310p --dtype bf16",
    "matrix --format csv",
    "matrix --format markdown",
    "matrix --format html",
    "diff a2 310p",
    "diff 8.5.0 9.1.0",
]


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(arguments: list[str]) -> float:
    start = children_cpu_seconds()
    subprocess.run([sys.executable, *arguments], capture_output=True, check=True)
    return children_cpu_seconds() - start


def main() -> None:
    commands = {PEER: ["-c", PEER]} | {query: ["-m", "conformance", "spec", *query.split()] for query in QUERIES}
    samples: dict[str, list[float]] = {label: [] for label in commands}
    for _ in range(ROUNDS):  # interleaved, so that a busy spell slows all alike
        for label, arguments in commands.items():
            samples[label].append(cpu_seconds(arguments))
    medians = {label: statistics.median(times) for label, times in samples.items()}
    rows = [[label, seconds * 1e3, seconds / medians[PEER]] for label, seconds in medians.items()]
    print(tabulate(rows, ["", "CPU ms", "x peer"], floatfmt=("", ".0f", ".2f")))


if __name__ == "__main__":
    main()
