"""What every report says, gathered in one pass over a run."""

import shlex
from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from conformance.baseline import Matcher
from conformance.results import FAILING, OUTCOMES, Record, Run

# Upper edges of the bins for the share of the tolerance used. The last bin is beyond the bound.
SHARE_EDGES = (0, 0.01, 0.1, 0.25, 0.5, 0.75, 1)
SHARE_LABELS = ("0", "1", "10", "25", "50", "75", "100", "over")
_ENVIRONMENT = (
    "target",
    "product",
    "soc",
    "cann",
    "torch",
    "behaviour",
    "saturates",
    "suite",
    "standard",
    "seed",
    "tool",
    "started",
)


@dataclass
class Cell:
    """One API and one dtype of its first tensor."""

    counts: Counter[str] = field(default_factory=Counter)
    right: int = 0  # valid cases that passed
    known: int = 0
    news: int = 0
    ulp: float | None = None
    share: float | None = None
    rejected: Counter[str] = field(default_factory=Counter)  # by each standard


def environment(header: Record) -> dict[str, str]:
    rows = {key: str(header[key]) for key in _ENVIRONMENT if header.get(key) is not None}
    return rows | {path: f"sha256 {digest}" for path, digest in header.get("libraries", {}).items()}


class Summary:
    def __init__(self, run: Run) -> None:
        self.run, self.header, self.title = run, run.header, run.title
        self.matcher = Matcher(run.header.get("baseline") or [])
        self.counts: Counter[str] = Counter()
        self.cells: dict[tuple[str, str], Cell] = defaultdict(Cell)
        self.shares: dict[str, list[int]] = defaultdict(lambda: [0] * len(SHARE_LABELS))
        self.skips: Counter[str] = Counter()
        self.elements: Counter[str] = Counter()
        self.invalid = 0
        self.news: list[Record] = []
        self.known: list[Record] = []
        self.lenient: list[Record] = []
        self.unexpected_passes: list[str] = []
        self._matched: set[str] = set()
        for record in run:
            self._add(record)

    def fails(self, record: Record) -> bool:
        return record["outcome"] in FAILING or (record["outcome"] == "lenient" and bool(self.header.get("strict")))

    def _add(self, record: Record) -> None:
        outcome, cell = record["outcome"], self.cells[record["api"], record.get("dtype", "-")]
        record.pop("args", None)
        self.counts[outcome] += 1
        self.invalid += record.get("expect") == "invalid"
        cell.counts[outcome] += 1
        cell.right += outcome == "pass" and record.get("expect") == "valid"
        for key in ("judged", "unjudged"):
            self.elements[key] += record.get(key, 0)
        if record.get("judged"):
            cell.ulp, cell.share = max(cell.ulp or 0, record["ulp"]), max(cell.share or 0, record["share"])
            cell.rejected.update(name for name, passed in record["standards"].items() if not passed)
            self.shares[record["api"]][
                -1 if record["wrong"] else bisect_left(SHARE_EDGES, min(1, record["share"]))
            ] += 1
        if entries := self.matcher.matching(record["id"]):
            self._matched.update(each["case"] for each in entries)
            self.unexpected_passes += [record["id"]] * (outcome == "pass")
        if outcome == "skip":
            reason = record.get("reason", "")
            self.skips["above --max-elements" if "--max-elements" in reason else reason] += 1
        if outcome == "lenient":
            self.lenient.append(record)
        if self.fails(record):
            record["known"] = self.matcher.reason(record)
            (self.known if record["known"] else self.news).append(record)
            cell.known += bool(record["known"])
            cell.news += not record["known"]

    @property
    def stale_patterns(self) -> list[str]:
        return [each["case"] for each in self.matcher.entries if each["case"] not in self._matched]

    @property
    def refused(self) -> list[Record]:
        return [each for each in self.news + self.known if each.get("kind") in ("refused", "missing")]

    @property
    def defect(self) -> str | None:
        """Why the run cannot count as a pass, whatever its cases say."""
        if self.counts.total() < self.header["cases"]:
            return f"incomplete: {self.counts.total()} of {self.header['cases']} cases have results"
        return None if any(self.counts[each] for each in ("pass", "lenient", *FAILING)) else "no case was judged"

    @property
    def conforms(self) -> bool:
        return not self.news and not self.defect

    @property
    def verdict(self) -> str:
        words = "does not conform" if self.news else self.defect or ("no news" if self.known else "conforms")
        return words + f" ({self.defect})" * bool(self.news and self.defect)

    @property
    def tally(self) -> str:
        known = f"; {len(self.known)} known from the baseline" * bool(self.known)
        return ", ".join(f"{self.counts[each]} {each}" for each in OUTCOMES if self.counts[each]) + known

    @property
    def apis(self) -> list[str]:
        return sorted({api for api, _ in self.cells} | set(self.header["apis"]))

    def documented(self, api: str) -> list[str]:
        return self.header["apis"].get(api, {}).get("dtypes") or []

    def dtypes(self) -> set[str]:
        """Those that are documented or did anything but get refused as they should."""
        notable = {dtype for (api, dtype) in self.cells if self.state(api, dtype) not in ("not documented", "not run")}
        return (notable | {dtype for api in self.apis for dtype in self.documented(api)}) - {"-"}

    def state(self, api: str, dtype: str) -> str:
        """Documented against observed. Only a valid case that gave the right answer makes a pass."""
        cell = self.cells.get((api, dtype), Cell())
        evidence = {"fail": cell.news, "known": cell.known, "lenient": cell.counts["lenient"], "pass": cell.right}
        for state, count in (evidence | {"observed": cell.counts["observed"]}).items():
            if count:
                return state
        return "not run" if dtype in self.documented(api) or api not in self.header["apis"] else "not documented"

    def rerun(self, record: Record) -> str:
        return f"{self.header.get('rerun', 'aclref run')} --case {shlex.quote(record['id'])}"

    def table(self) -> tuple[list[str], list[list[object]]]:
        """A row for each API and dtype; dtypes that were only refused, as they should be, share one."""
        outcomes = [each for each in OUTCOMES if self.counts[each] or each in ("pass", "fail")]
        standards = ("mere-mare", "mixed-a", "mixed-b", "torch")
        rows: list[list[object]] = []
        for api in self.apis:
            rest = Cell()
            cells = {dtype: cell for (own, dtype), cell in sorted(self.cells.items()) if own == api}
            for dtype in [each for each in cells if each == "-" or self.state(api, each) == "not documented"]:
                rest.counts += cells.pop(dtype).counts
            for dtype, cell in (cells | ({"other": rest} if rest.counts else {})).items():
                errors = ["-", "-"] if cell.share is None else [f"{cell.ulp:.3g}", f"{cell.share * 100:.3g}%"]
                rows.append(
                    [api, dtype, *(cell.counts[e] for e in outcomes), *errors, *(cell.rejected[e] for e in standards)]
                )
        return [
            "API",
            "dtype",
            *outcomes,
            "max ULP",
            "tolerance used",
            *(f"{each} rejects" for each in standards),
        ], rows
