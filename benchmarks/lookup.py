"""Whole-process time of spec queries, against importing NumPy and PyYAML."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from tabulate import tabulate

ACLREF = str(Path(sys.executable).with_name("aclref"))
QUERIES = [
    "show aclnnAdd",
    "supports aclnnAdd --product 310p --dtype bf16",
    "list --product 310p --dtype bf16",
    "matrix --format csv",
    "matrix --format markdown",
    "matrix --format html",
    "diff a2 310p",
]


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    commands = [[sys.executable, "-c", "import numpy, yaml"], *([ACLREF, "spec", *each.split()] for each in QUERIES)]
    rounds = [[seconds(command) for command in commands] for _ in range(7)]
    peer, *times = map(statistics.median, zip(*rounds, strict=True))
    rows = [[query, each * 1e3, each / peer] for query, each in zip(QUERIES, times, strict=True)]
    print(tabulate([["import numpy, yaml", peer * 1e3, 1], *rows], ["", "ms", "x peer"], floatfmt=("", ".0f", ".2f")))
