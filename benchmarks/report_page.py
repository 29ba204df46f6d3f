"""The size of report.html for a large synthetic run, and how long Chromium takes to open and filter it.

python benchmarks/report_page.py [CASES [SHARE_THAT_FAILS]]
"""

import random
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from conformance.reports.pages import write_reports
from conformance.reports.summary import Summary
from conformance.run.records import Documented, Element, ErrorMap, Header, Result
from conformance.run.results import FILE_NAME, Run, line, write_results

APIS = [f"aclnnOperator{number}" for number in range(366)]
DTYPES = ["float32", "float16", "bfloat16", "float64", "int8", "int32", "int64", "bool"]
SWEEPS = ["dtype", "length", "rank", "view", "data", "crossed"]
PATTERNS = ["normal", "spikes", "tiny", "wide", "special"]
STEPS = {
    "APIs": "view=apis",
    "plots": "view=tolerance",
    "cases, first time": "view=cases",
    "two fields": "view=cases&dtype=float16&outcome=pass",
    "search": "view=cases&q=float16+spikes",
}
MILLISECONDS_UNTIL_DRAWN = """async hash => {
  const start = hash ? performance.now() : 0;
  if (hash) await new Promise(done => (onhashchange = done, location.hash = hash));
  await unpacking;
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def results(count: int, failing_share: float) -> Iterator[Result]:
    """The first APIs fail on their longer rows."""
    chance = random.Random(0)
    for index in range(count):
        api, dtype, data = APIS[index * len(APIS) // count], chance.choice(DTYPES), chance.choice(PATTERNS)
        rows, length = chance.randint(1, 64), chance.randint(1, 4096)
        shape = f"{rows}x{length}"
        case_id = f"{api}/{chance.choice(SWEEPS)}/{dtype}/{shape}/alpha={index % 1000},{data}"
        result = Result("pass", id=case_id, api=api, dtype=dtype, index=index, expect="valid", length=length)
        result.call = f"self={dtype}:{shape}:{data} out={dtype}:{shape}"
        result.judged, result.share = rows * length, chance.random()
        if index < 2 * failing_share * count and length > 2048:
            result.outcome, result.kind, result.wrong = "fail", "value", rows
            result.reason = f"{rows} of {rows * length} elements are outside the bound"
            right = chance.random()
            result.worst = [Element("out", [0, length - 1], "value", right, 2 * right, (right, right))]
            result.where = ErrorMap("out", [rows, length], rows, length, ["0" * 31 + "1"] * min(rows, 8))
        yield result


def main(cases: str = "300000", failing_share: str = "0.01") -> None:
    apis = dict.fromkeys(APIS, Documented("2026-08", "yes", DTYPES))
    header = Header(
        target="numpy", product="atlas-a2", tool="", cases=int(cases), shard=(1, 1), selection="", apis=apis
    )
    with tempfile.TemporaryDirectory() as directory, sync_playwright() as playwright:
        out = Path(directory)
        write_results(out / FILE_NAME, map(line, [header, *results(int(cases), float(failing_share))]))
        start = time.process_time()
        summary = Summary(Run.open(out))
        write_reports(summary, out)
        print(f"{summary.figures}\nall reports written in {time.process_time() - start:.1f} CPU seconds")
        print(f"report.html: {(out / 'report.html').stat().st_size / 2**20:.1f} MiB")
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page()
        page.goto((out / "report.html").as_uri())
        for name, address in {"open": "", **STEPS}.items():
            print(f"{name}: {page.evaluate(MILLISECONDS_UNTIL_DRAWN, address):.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
