"""The commands for harnesses other than ours."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from conformance.cases.case import Case
from conformance.cases.selection import Selection
from conformance.cli import case_options, options
from conformance.cli.outcome import conclude, rerun_command, say
from conformance.golden.bundle import write_bundle
from conformance.golden.call import read_call
from conformance.golden.compare import Bundle
from conformance.judge.verdict import Judge
from conformance.reports.markup import template
from conformance.run.baseline import read_baseline
from conformance.run.folder import claimed
from conformance.run.records import Platform
from conformance.run.results import FILE_NAME, Run, line, new_header, write_results
from conformance.run.runner import documented
from conformance.run.worker import DEFAULT_PRODUCT
from refops.interface import Array, operators
from specs.errors import InputError
from specs.products import PRODUCTS


def _one_call(selection: Selection, words: tuple[str, ...]) -> tuple[Case, dict[str, Array]]:
    if len(selection.apis) != 1 or selection.files or selection.patterns:
        raise click.UsageError("--arg goes with exactly one --api, and without --case or --cases")
    case, given = read_call(selection.apis[0], words, selection.product, selection.edition)
    if case.elements > selection.max_elements:
        raise InputError(f"{case.elements} elements are above --max-elements {selection.max_elements}")
    return case, given


@click.command()
@case_options.selection
@click.option("--arg", "words", multiple=True, metavar="NAME=VALUE", help="An argument of one call of --api.")
@click.option(
    "--format", "kind", type=click.Choice(["bin", "npy", "safetensors", "ttk"], case_sensitive=False), default="bin"
)
@click.option("--force", is_flag=True, help="Replace the bundle in --out.")
@click.option("--out", required=True, type=options.PATH)
def golden(product: str | None, words: tuple[str, ...], kind: str, force: bool, out: Path, **chosen: Any) -> None:
    """Write inputs and right answers for a suite, a selection or one call.

    \b
    A tensor is DTYPE:SHAPE, DTYPE:SHAPE:PATTERN, DTYPE:SHAPE:LOW..HIGH, DTYPE:SHAPE:FILE.bin,
    FILE.npy or FILE.safetensors. A tensor list repeats its name, and an output takes a dtype:
      aclref golden --api aclnnNorm --arg self=float16:64x300 --arg pScalar=2 \\
          --arg dim=1 --arg keepdim=false --arg out=float32 --out bundle
    """
    selection = Selection(product or DEFAULT_PRODUCT, **chosen)
    if selection.suite == "huge":
        raise InputError("the cases of --suite huge are too large to write; `aclref run` judges sampled rows of them")
    cases: Iterable[tuple[Case, dict[str, Array]]]
    if words:
        cases = [_one_call(selection, words)]
    else:
        cases = ((lazy.build(), {}) for lazy in selection.entries())
    manifest = write_bundle(tqdm(cases, unit="case", disable=None, leave=False), selection, out, kind, force)
    for note in selection.notes:
        say(note)
    for reason, number in Counter(manifest.left_out.values()).items():
        say(f"left out {number}: {reason}")
    count = len(manifest.cases)
    noun = "case" if count == 1 else "cases"
    say(f"{out}: golden values of {count} {noun} for {selection.product}")
    if unreadable := selection.unreadable():
        raise InputError(f"{out} is incomplete: the files hold {len(unreadable)} cases that could not be read")


@click.command()
@click.argument("bundle", type=options.PATH)
@click.argument("outputs", type=options.PATH)
@case_options.patterns
@case_options.judging
@options.spec_dir
@options.plugin
@click.option("--out", type=options.PATH, default="reports/compare")
def compare(
    bundle: Path,
    outputs: Path,
    patterns: tuple[str, ...],
    standard: str,
    allowances: Path | None,
    baseline: Path | None,
    out: Path,
) -> None:
    """Judge the files in OUTPUTS, which have the paths of BUNDLE's own output files."""
    with claimed(out):
        opened, table = Bundle(bundle), case_options.allowances_in(allowances)
        platform = Platform(target="files", product=opened.product, saturates=PRODUCTS[opened.product].saturates)
        results = opened.judge(outputs, patterns, Judge(platform.saturates, standard, table))
        apis = documented(Selection(opened.product, [result.api for result in results]))
        header = new_header(platform, [result.id for result in results], apis, opened.seed, standard, table)
        header.rerun = rerun_command(
            ["compare", bundle, outputs], [("--standard", standard), ("--allowances", allowances)]
        )
        if baseline:
            header.baseline = read_baseline(baseline, platform.product, platform.target)
        write_results(out / FILE_NAME, [line(header), *map(line, results)])
        conclude(Run.open(out), out)


@click.command("ttk-plugin")
@click.argument("file", type=options.PATH)
@click.option("--rounded", is_flag=True, help="Round the goldens to the outputs' dtypes, for TTK's --compare bin.")
def ttk_plugin(file: Path, rounded: bool) -> None:
    """Write a TTK golden plugin FILE that serves every reference."""
    if file.suffix != ".py" or file.name.startswith("_"):
        raise InputError(f"{file}: TTK loads only .py files whose name does not start with _")
    if file.exists():
        raise InputError(f"{file}: exists already")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(template("ttk_plugin.txt").render(apis=sorted(operators()), rounded=rounded), encoding="utf-8")
    say(f"{file}: goldens for {len(operators())} APIs. Pass it to TTK as --plugin {file}")
