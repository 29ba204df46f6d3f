"""The options and the output that the `aclref spec` commands share."""

import json
from collections.abc import Iterable, Sequence

import click

from conformance.cli import options
from conformance.cli.chinese_names import read_names
from conformance.cli.product_option import read_product_option
from conformance.reports.markup import printable
from specs.dtypes import dtype_name

EXIT_STATUS = {"yes": 0, "no": 1, "unknown": 4}


def _read_dtype(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    return dtype_name(typed) if typed else None


dtype = click.option("--dtype", callback=_read_dtype, help="Such as float16, bf16 or ACL_FLOAT.")
names = click.option(
    "--name",
    "names",
    multiple=True,
    callback=read_names,
    help="A part of the API's name, a glob, or a Chinese word such as 归一化. Repeats add up.",
)
shared = options.together(
    click.option("--product", callback=read_product_option, help="Such as atlas-a2, 310p, a SoC or a card."),
    options.edition,
    options.spec_dir,
    click.option("--json", "as_json", is_flag=True),
)


def required_product(product: str | None) -> str:
    if not product:
        raise click.UsageError("--product is required")
    return product


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=1))


def echo_lines(lines: Iterable[str], err: bool = False) -> None:
    click.echo(printable("\n".join(lines)), err=err)


def echo_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Not by tabulate, which takes longer over the whole catalogue than the query does."""
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    echo_lines("  ".join(map(str.ljust, row, widths)).rstrip() for row in [heads, *rows])
