"""aclref judge"""

from collections.abc import Iterator
from pathlib import Path

import click
from click.exceptions import Exit

from conformance.cases.completed_spec import completed_spec
from conformance.cli import case_options, options
from conformance.cli.outcome import say
from conformance.golden.dumped import read_dumped
from conformance.judge import standards
from conformance.judge.assertion import Judged, judge_outputs
from conformance.judge.explanation import explain_finding, tolerance_used
from conformance.judge.verdict import Judge
from conformance.run.records import ErrorMap
from conformance.run.worker import DEFAULT_PRODUCT
from refops.interface import AclnnError, operator
from specs.errors import InputError
from specs.products import PRODUCTS

VERDICTS = {"pass": "conforms", "fail": "does not conform", "observed": "nothing could be judged"}


def _picture(where: ErrorMap) -> Iterator[str]:
    yield (
        f"where, in {where.output} {where.shape} seen as {where.rows} x {where.columns} "
        "(. none wrong, 1 up to a ninth, 9 nearly all):"
    )
    for row in where.cells:
        yield f"  {row.replace('0', '.')}"


def _lines(judged: Judged) -> Iterator[str]:
    finding = judged.finding
    if finding.outcome == "fail":
        yield from explain_finding(finding)
    elif finding.reason:
        yield finding.reason
    elif finding.share:
        yield f"the worst element uses {tolerance_used(finding.share)} of its tolerance"
    if finding.where:
        yield from _picture(finding.where)
    if finding.standards:
        verdicts = [f"{name} {'passes' if finding.standards[name] else 'fails'}" for name in standards.NAMES]
        yield f"fixed tolerances, the vendor's three and PyTorch's: {', '.join(verdicts)}"
    if judged.unchecked:
        yield f"not checked, since no file was given: {', '.join(judged.unchecked)}"
    if judged.open_points:
        yield f"the page leaves this call open ({', '.join(judged.open_points)}), so it was held to our reading"


@click.command()
@click.option("--api", required=True)
@click.option("--arg", "arguments", multiple=True, metavar="NAME=VALUE", help="An input or an attribute.")
@click.option("--output", "outputs", multiple=True, required=True, metavar="NAME=FILE", help="What came back.")
@options.product
@options.edition
@case_options.bound
@options.spec_dir
@options.plugin
def judge(
    api: str,
    arguments: tuple[str, ...],
    outputs: tuple[str, ...],
    product: str | None,
    edition: str | None,
    standard: str,
    allowances: Path | None,
) -> None:
    """Judge one call whose tensors were dumped to files.

    \b
    A tensor is FILE.npy, FILE.safetensors, FILE.pt or DTYPE:SHAPE:FILE.bin; an output may be just FILE.bin.
      aclref judge --api aclnnSoftmax --arg self=x.npy --arg dim=-1 --output out=y.npy
    """
    product = product or DEFAULT_PRODUCT
    spec = completed_spec(api, product, edition).spec
    operator(spec.name)  # refuses an API without a reference
    judge = Judge(PRODUCTS[product].saturates, standard, case_options.allowances_in(allowances))
    try:
        given, actual = read_dumped(spec, product, arguments, outputs)
        judged = judge_outputs(spec, product, judge, given, actual, allow_missing=True)
    except (AclnnError, AssertionError) as error:  # no valid call has these tensors, which is no verdict on a device
        raise InputError(str(error)) from None
    finding = judged.finding
    verdict = VERDICTS[finding.outcome] + ("" if standard == "bound" else f", by the {standard} standard")
    say(
        f"{spec.name} on {product}: {verdict}. {finding.judged or 0} elements judged, {finding.unjudged or 0} unjudged."
    )
    for line in _lines(judged):
        say(f"  {line}")
    raise Exit(0 if finding.outcome == "pass" else 1)
