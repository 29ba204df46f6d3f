"""What a results file holds (docs/ci.md)."""

import sys
from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec
from msgspec import Meta, Struct

from specs.errors import InputError

FORMAT = 1
Outcome = Literal["pass", "fail", "crash", "timeout", "missing", "lenient", "observed", "skip", "error"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
FAILING: tuple[Outcome, ...] = ("fail", "crash", "timeout", "missing")
VALUE_KINDS = ("value", "sign", "not finite", "truncation", "rule")  # of a failure whose outputs are wrong
CASE_FILES = "case files"  # the suite of a run whose cases came from the user's files
NOT_IN_RELEASE = "not in release"  # the kind of skip for an API that the detected CANN release lacks
UNDOCUMENTED = "undocumented"  # the kind of every case that only --undocumented tries
UNSPECIFIED = "unspecified: "  # starts the reason of a case that touches open points, which follow
INVALID_CALL = "invalid call"  # of those, one whose refusal says nothing of whether the API works

Count = Annotated[int, Meta(ge=0)]
Ordinal = Annotated[int, Meta(ge=1)]
Magnitude = Annotated[float, Meta(ge=0, le=sys.float_info.max)]
Number = int | float | str  # text for inf and NaN, which JSON lacks
T = TypeVar("T")


class Element(Struct, omit_defaults=True):
    """One wrong element of an output."""

    output: str
    index: list[int]
    kind: str
    expected: Number
    actual: Number
    accepted: tuple[Number, Number]
    also: list[str] = []  # accepted values outside that interval
    dtype: str | None = None  # of these numbers


class ErrorMap(Struct):
    """Where the wrong elements of one output lie. It is seen as a matrix, with the last axis longer than 1 across."""

    output: str
    shape: list[Count]
    rows: Count
    columns: Count
    cells: list[Annotated[str, Meta(pattern="^[0-9]+$")]]  # each band of rows; a digit is the ninths wrong, rounded up


class Finding(Struct, omit_defaults=True):
    """What trying one case showed."""

    outcome: Outcome
    kind: str | None = None
    reason: str = ""
    expect: Literal["valid", "invalid", "unspecified"] | None = None
    status: int | None = None
    message: str = ""
    notes: list[str] = []
    bits: str | None = None
    sample: dict[str, list[Any]] = {}
    judged: Count | None = None
    unjudged: Count | None = None
    wrong: Count | None = None
    ulp: Magnitude | None = None
    share: Magnitude | None = None
    share_past_one_step: Magnitude | None = None  # without the elements that are next to the right value
    standards: dict[str, bool] = {}
    standard: str | None = None  # the one that judged, if the operator has no bound
    worst: list[Element] = []
    symptoms: list[str] = []  # what the wrong values look like: keys of judge.explanation.SYMPTOMS
    factor: float | None = None  # by which they are off, if that is a symptom
    where: ErrorMap | None = None
    length: Count | None = None  # how many elements are combined into one result
    repeats: str | None = None
    erratum: str | None = None  # what the vendor's code does with this call, against its page


class Result(Finding, kw_only=True):
    """A finding with its case: one line of a results file."""

    id: str
    api: str
    dtype: str  # of the first tensor
    index: Count  # the case's place in the selection
    call: str = ""  # the arguments in one line (features.py)
    args: dict[str, Any] | None = None  # as a case file has them; kept for the cases that did not pass
    vendor_fault: str | None = None  # the cause, if a starter baseline lists this failure
    undocumented: str | None = None  # how the case went, if the page does not offer the API on the product


class KnownFailure(Struct, kw_only=True, omit_defaults=True, frozen=True):
    """One entry of a baseline."""

    case: str  # an id or a glob
    when: str | None = None  # conditions that the case must meet too (conditions.py)
    outcome: Outcome
    kind: str | tuple[str, ...] | None = None
    reason: str


class Documented(Struct, omit_defaults=True):
    """What an API's page says of the product."""

    edition: str
    support: str
    dtypes: list[str] | None
    borrowed: list[str] = []  # the facts that the page leaves open, each with the edition that gave it
    tried_as: str | None = None  # the product whose facts stood in, under --undocumented


class Platform(Struct, kw_only=True):
    """What the cases run on."""

    target: str
    product: str
    saturates: bool = False
    soc: str | None = None
    cann: str | None = None
    torch: str | None = None
    device_count: int | None = None
    libraries: dict[str, str] = {}  # the SHA-256 of each path
    warnings: list[str] = []

    @property
    def title(self) -> str:
        """Never lets a result that is not from hardware look like one."""
        titles = {
            "acl": f"{self.product} (target acl)",
            "sim": f"simulator acting as {self.product} (target sim, not hardware)",
            "numpy": f"NumPy on the cases of {self.product} (target numpy, not hardware)",
            "torch": f"PyTorch {self.torch} on the cases of {self.product} (target torch)",
        }
        return titles.get(self.target, f"output files judged for {self.product} (target {self.target})")


class Environment(Platform, kw_only=True):
    """What a worker finds when it starts."""

    apis: list[str]  # those with a reference that the target offers

    @property
    def default_apis(self) -> list[str] | None:
        """What to run if the user names no API. None is all: a real installation that lacks one must fail."""
        return None if self.target == "acl" else self.apis


class Header(Platform, kw_only=True):
    """The first line of a results file."""

    format: int = FORMAT
    tool: str
    started: str = ""
    cases: Count
    shard: tuple[Ordinal, Ordinal]
    selection: str  # a hash of the ids
    definitions: str | None = None  # a hash of the user's own cases, specs and plugins
    suite: str | None = None
    edition: str | None = None
    unfiltered: bool = False
    max_elements: int | None = None
    seed: int = 0
    standard: str = "bound"
    allowances: dict[str, Magnitude] = {}
    changed_allowances: list[str] = []  # those that differ from the defaults of the tool that made the run
    strict: bool = False
    baseline: list[KnownFailure] | None = None
    vendor_baseline: bool = False  # whether a result's `vendor_fault` excuses it
    apis: dict[str, Documented]
    notes: list[str] = []
    behaviour: str | None = None  # the simulator's planted fault or variant
    default_apis: str | None = None  # a note on which APIs were chosen
    untested: dict[str, dict[str, list[str]]] | None = None
    rerun: str = "aclref run"
    not_selected: list[str] = []  # the APIs that have a reference, and are not in `apis`
    without_reference: Count = 0  # how many APIs of the edition have none

    @property
    def is_whole(self) -> bool:
        """Whether the run was to try every case that a baseline can be expected to name."""
        return self.unfiltered and self.shard == (1, 1)


def typed(document: Any, record_type: type[T]) -> T:
    """Parsed JSON as a record. The error names the field."""
    try:
        return msgspec.convert(document, record_type)
    except msgspec.ValidationError as error:
        raise InputError(str(error)) from None
