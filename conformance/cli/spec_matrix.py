"""aclref spec matrix"""

import csv
import sys
from functools import cache

import click

from conformance.cli import spec_options
from conformance.reports.markup import markdown_table
from specs import queries
from specs.queries import Cell, Dtypes, MatrixRow

_FORMATS = click.Choice(["table", "markdown", "csv", "json", "html"], case_sensitive=False)
_FORMULA_STARTS = ("=", "+", "-", "@")

Line = list[str | Dtypes]


@click.command()
@spec_options.names
@spec_options.dtype
@click.option("--format", "output_format", type=_FORMATS, default="table")
@spec_options.shared
def matrix(
    names: tuple[str, ...],
    dtype: str | None,
    output_format: str,
    product: str | None,
    edition: str | None,
    as_json: bool,
) -> None:
    """The dtypes of every tensor on every product; with --dtype, yes or no."""
    if as_json:
        output_format = "json"
    products = queries.chosen_products(product)
    rows = queries.matrix(names, products, edition)
    if output_format == "html":
        from conformance.cli.references import referenced_apis
        from conformance.reports.matrix_page import matrix_page

        click.echo(matrix_page(rows, products, dtype, referenced_apis()))
        return
    heads = ["api", "parameter", "edition", *products, "errata"]
    lines = [line for row in rows for line in _lines(row, products, dtype)]
    if output_format == "json":
        spec_options.echo_json([dict(zip(heads, line, strict=True)) for line in lines])
        return
    texts = [[" ".join(value) if isinstance(value, tuple) else value for value in line] for line in lines]
    if output_format == "csv":
        csv.writer(sys.stdout).writerows([heads, *(map(_inert, line) for line in texts)])
    elif output_format == "markdown":
        click.echo(markdown_table(heads, texts))
    else:
        spec_options.echo_table(heads, texts)


def _lines(row: MatrixRow, products: list[str], dtype: str | None) -> list[Line]:
    """One for each tensor."""
    editions = ", ".join(dict.fromkeys(spec.edition for spec in row.specs))
    return [[row.api, name, editions, *_values(cells, tuple(products), dtype)] for name, cells in row.tensors.items()]


@cache
def _values(cells: tuple[Cell, ...], products: tuple[str, ...], dtype: str | None) -> Line:
    """Many tensors have the same cells."""
    return [*(_value(cell, dtype) for cell in cells), _errata(cells, products, dtype)]


def _value(cell: Cell, dtype: str | None) -> str | Dtypes:
    if cell.support != "yes":
        return cell.support
    if cell.dtypes is None:
        return "unknown"
    if dtype is None:
        return cell.dtypes
    return "yes" if dtype in cell.dtypes else "no"


def _errata(cells: tuple[Cell, ...], products: tuple[str, ...], dtype: str | None) -> str:
    """Where the line departs from the page."""
    refusing: dict[str, list[str]] = {}
    for product, cell in zip(products, cells, strict=True):
        for refused in cell.refused:
            if dtype in (None, refused):
                refusing.setdefault(refused, []).append(product)
    return "; ".join(f"{refused} is refused on {' '.join(members)}" for refused, members in refusing.items())


def _inert(text: str) -> str:
    """An edition is named by its directory, and a spreadsheet would run a name that starts like a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
