"""The commands for harnesses other than ours."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
from tqdm import tqdm

from conformance import results
from conformance.baseline import read_baseline
from conformance.cli import options
from conformance.cli.outcome import conclude, rerun_command, say
from conformance.golden.bundle import write_bundle
from conformance.golden.call import read_call
from conformance.golden.compare import Bundle
from conformance.judge import Judge
from conformance.markup import template
from conformance.runner import documented
from conformance.selection import Selection
from refops.allowances import DEFAULT, read_allowances
from refops.registry import operators
from specs.errors import InputError
from specs.products import PRODUCTS


@click.command()
@options.selection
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
    FILE.npy or FILE.safetensors; an output takes a dtype:
      aclref golden --api aclnnNorm --arg self=float16:64x300 --arg pScalar=2 \\
          --arg dim=1 --arg keepdim=false --arg out=float32 --out bundle
    """
    selection = Selection(product or "atlas-a2", **chosen)
    cases: Iterable[Any] = ((entry.build(), {}) for entry in selection.entries())
    if words:
        if len(selection.apis) != 1 or selection.files or selection.patterns:
            raise click.UsageError("--arg goes with exactly one --api, and without --case or --cases")
        cases = [read_call(selection.apis[0], words, selection.product, selection.edition)]
        if cases[0][0].elements > selection.max_elements:
            raise InputError(f"{cases[0][0].elements} elements are above --max-elements {selection.max_elements}")
    count, left_out = write_bundle(tqdm(cases, unit="case", disable=None, leave=False), selection, out, kind, force)
    for reason, number in left_out.items():
        say(f"left out {number}: {reason}")
    say(f"{out}: golden values of {count} case{'s' * (count != 1)} for {selection.product}")


@click.command()
@click.argument("bundle", type=options.PATH)
@click.argument("outputs", type=options.PATH)
@options.patterns
@options.judging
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
    opened, table = Bundle(bundle), read_allowances(allowances) if allowances else DEFAULT
    judge = Judge(PRODUCTS[opened.product].saturates, standard, table)
    records = opened.judge(outputs, patterns, judge)
    header = results.new_header(
        (each["id"] for each in records),
        target="files",
        product=opened.product,
        seed=opened.seed,
        saturates=judge.saturates,
        standard=standard,
        allowances=table,
        apis=documented(Selection(opened.product, [each["api"] for each in records])),
        baseline=baseline and read_baseline(baseline, opened.product, "files"),
        rerun=rerun_command(["compare", bundle, outputs], {"--standard": standard, "--allowances": allowances}),
    )
    out.mkdir(parents=True, exist_ok=True)
    (out / results.FILE_NAME).write_text("".join(map(results.line, [header, *records])), encoding="utf-8")
    conclude(results.Run.open(out), out)


@click.command("ttk-plugin")
@click.argument("file", type=options.PATH)
def ttk_plugin(file: Path) -> None:
    """Write a TTK golden plugin FILE that serves every reference."""
    if file.suffix != ".py" or file.name.startswith("_"):
        raise InputError(f"{file}: TTK loads only .py files whose name does not start with _")
    if file.exists():
        raise InputError(f"{file}: exists already")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(template("ttk_plugin.txt").render(apis=sorted(operators())), encoding="utf-8")
    say(f"{file}: goldens for {len(operators())} APIs. Pass it to TTK as --plugin {file}")
