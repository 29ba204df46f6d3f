"""From a failure to a bug report: a small case, and a C++ program that shows it."""

from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath

from conformance.cases import written
from conformance.cases.case import Case
from conformance.cases.completed_spec import completed_spec
from conformance.cases.data import generate
from conformance.cases.selection import Selection, matches
from conformance.cases.sweeps import sampled_rows
from conformance.golden.bundle import write_bundle
from conformance.judge.verdict import digest
from conformance.reports.summary import details
from conformance.reports.tally import MEANT_INVALID
from conformance.run.records import Finding, Header, Result
from conformance.run.results import Run
from conformance.run.trial import Arrays, Settings
from conformance.run.worker import BaseWorker
from conformance.triage.program import Handover, checks_for, render_program
from conformance.triage.shrink import shrink
from refops.interface import Device, named_tensors, read_args, reference, review_by_page
from specs.errors import InputError
from specs.model import Spec

ATTEMPTS = 3  # a race does not show on every call
BUNDLE, OUTPUTS = "bundle", "outputs"  # the directories for `aclref compare`


def find_failure(run: Run, pattern: str) -> Result:
    for result in run:
        if result.args is not None and matches(result.id, pattern):
            return result
    raise InputError(f"{run.paths[0]}: no failing case matches {pattern}")


def write_repro(header: Header, failure: Result, worker: BaseWorker, out: Path) -> tuple[Case, Case] | None:
    """The original case and the shrunk one; None if it does not fail again."""
    product, settings = header.product, worker.settings
    spec = completed_spec(failure.api, product, settings.edition).spec
    given, recipes = written.split_args(failure.args or {}, spec)
    original = Case(failure.id, spec.name, read_args(spec, given, product), recipes)
    failures: list[Finding] = []

    def fails_alike(case: Case) -> bool:
        finding = worker.run(case)
        if finding.outcome == "error" and case is original:
            raise InputError(f"{case.id}: {finding.reason}")
        if (finding.outcome, finding.kind) != (failure.outcome, failure.kind):
            return False
        failures.append(finding)
        return True

    if not any(fails_alike(original) for _ in range(ATTEMPTS)):
        return None
    case = shrink(spec, product, original, settings.seed, fails_alike)
    name = case.id.partition("/")[2]
    if failure.expect == "invalid" and not name.startswith(MEANT_INVALID):
        case = replace(case, id=f"{case.api}/{MEANT_INVALID}{name}")
    program = _program(spec, header, settings, case, failures[-1], out)
    out.mkdir(parents=True, exist_ok=True)
    _write_keeping_earlier(out / "case.yaml", written.render(case))
    _write_keeping_earlier(out / "repro.cpp", program)
    return original, case


def _write_keeping_earlier(path: Path, text: str) -> None:
    """A file with other contents, which the user may have edited, gets the first free number after its name."""
    contents = text.encode()
    if path.exists() and path.read_bytes() != contents:
        numbered = (path.with_name(f"{path.name}.{number}") for number in count(1))
        path.rename(next(name for name in numbered if not name.exists()))
    path.write_bytes(contents)


def _program(spec: Spec, header: Header, settings: Settings, case: Case, finding: Finding, out: Path) -> str:
    """Also writes a bundle, if the program needs one."""
    plan = review_by_page(spec, header.product, case.args).plan
    data = generate(case, plan, settings.seed) if plan else {}
    sampled = sampled_rows(spec, header.product, case, settings.seed)
    checks = checks_for(spec, header.product, case, data, Device(header.saturates, settings.allowances), sampled)
    if finding.kind == "truncation":
        checks.left_out.append("the mean of the errors, which shows a cast that truncates")
    if header.standard != "bound" and finding.standards:
        checks.left_out.append(f"the {header.standard} standard")
    handover = None
    if checks.left_out and not sampled:
        handover = _hand_over(spec, header, case, data, finding, out)
    seen = f"{'; '.join(details(finding))}, on {header.title}, CANN {header.cann}"
    return render_program(spec, header.product, case, data, seen, checks, handover)


def _hand_over(spec: Spec, header: Header, case: Case, data: Arrays, finding: Finding, out: Path) -> Handover:
    selection = Selection(header.product, edition=header.edition, seed=header.seed)
    (stored,) = write_bundle([(case, data)], selection, out / BUNDLE, "bin", force=True).cases
    files = {name: f"{OUTPUTS}/{golden.file}" for name, golden in (stored.outputs or {}).items()}
    plan = review_by_page(spec, header.product, case.args).accepted()
    goldens = reference(spec, case.args, plan, data)
    command = f"aclref compare {BUNDLE} {OUTPUTS}"
    if header.standard != "bound":
        command += f" --standard {header.standard}"
    if header.changed_allowances:
        command += " --allowances FILE"
    # A finding has the bits of outputs that were accepted too, as when only a second call gave others.
    values_refused = finding.kind in ("rule", "shape") or not finding.standards.get(
        finding.standard or header.standard, True
    )
    return Handover(
        refused=finding.bits if values_refused else None,
        golden=digest({name: goldens[name] for name in named_tensors(case.args, spec.outputs)}),
        directories=[OUTPUTS, *{str(PurePosixPath(file).parent) for file in files.values()}],
        files=files,
        command=command,
    )
