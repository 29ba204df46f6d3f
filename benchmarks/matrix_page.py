"""How long Chromium takes to load and draw the matrix page of the whole catalogue."""

import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROUNDS = 7
MILLISECONDS_UNTIL_DRAWN = "new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"


def main() -> None:
    command = [sys.executable, "-m", "conformance", "spec", "matrix", "--format", "html"]
    with tempfile.TemporaryDirectory() as directory, sync_playwright() as playwright:
        path = Path(directory, "matrix.html")
        path.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        times = []
        for _ in range(ROUNDS):
            page.goto("about:blank")
            page.goto(path.as_uri())
            times.append(page.evaluate(MILLISECONDS_UNTIL_DRAWN))
        print(f"{page.inner_text('#count')}; {path.stat().st_size >> 10} KiB")
        print(f"drawn after {statistics.median(times):.0f} ms (median), {max(times):.0f} ms at worst")


if __name__ == "__main__":
    main()
