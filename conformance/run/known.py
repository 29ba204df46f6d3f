"""What a run knows beforehand, and how that changes a result: vendor faults, CANN releases, undocumented APIs."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from conformance.run.baseline import read_baseline
from conformance.run.records import INVALID_CALL, NOT_IN_RELEASE, UNDOCUMENTED, Header, Result
from conformance.run.vendor_faults import vendor_baseline
from specs.catalog import in_release, release_of, releases
from specs.errors import InputError

VENDOR = "vendor"  # the name of the starter baseline


def add_baselines(header: Header, names: Sequence[str]) -> None:
    """Each is a path, or "vendor". A file of that name comes first, as it did before there was a starter baseline."""
    for name in names:
        if name.lower() != VENDOR or Path(name).is_file():
            header.baseline = (header.baseline or []) + read_baseline(Path(name), header.product, header.target)
            if name == VENDOR:
                header.notes.append("The baseline is your file named vendor. Rename it to get aclref's own.")
        elif header.target == "acl":
            header.vendor_baseline = True
        else:
            raise InputError(f"the vendor baseline is for target acl, and the run is on {header.target}")


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)[:2]))


def cann_lacks(version: str | None, api: str) -> bool:
    """A version from before the oldest release with an edition lacks whatever that one does."""
    if not version:
        return False
    release, oldest = release_of(version), releases()[0]
    if release is None and () < _numbers(version) < _numbers(oldest):
        release = oldest
    return release is not None and in_release(api, release) == "no"


def in_context(result: Result, header: Header) -> Result:
    if result.outcome == "missing" and cann_lacks(header.cann, result.api):
        reason = f"CANN {header.cann} does not have this API"
        return replace(result, outcome="skip", kind=NOT_IN_RELEASE, reason=reason, args=None)
    page = header.apis.get(result.api)
    if page and page.tried_as and result.outcome != "skip":
        return _set_apart(result)
    if header.target == "acl" and result.outcome != "pass":
        return replace(result, vendor_fault=vendor_baseline(header.product).reason(result))
    return result


def _set_apart(result: Result) -> Result:
    """Nothing was promised, so nothing can fail."""
    if result.expect == "invalid":
        shown = INVALID_CALL
    elif result.outcome == "fail":
        shown = "refused" if result.kind == "refused" else "wrong"
    else:
        shown = "right" if result.outcome == "pass" else result.outcome
    return replace(result, outcome="observed", kind=UNDOCUMENTED, undocumented=shown, args=None)
