"""The matrix as a page. It carries the catalogue as JSON, which the script in matrix.html filters and draws."""

from collections.abc import Collection, Sequence
from typing import Any

from conformance.reports.markup import template
from specs import display, queries
from specs.catalog import first_release
from specs.dtypes import DTYPE_ALIASES, DTYPE_CODES
from specs.products import PRODUCTS
from specs.queries import Cell, MatrixRow

Line = tuple[Cell, ...]  # one tensor on each product


def matrix_page(
    rows: list[MatrixRow],
    products: list[str],
    dtype: str | None,
    referenced: Collection[str],
    runs: Sequence[dict[str, str]] = (),
) -> str:
    """With `runs`, the page lies beside their index, and links to their reports."""
    line_numbers: dict[Line, int] = {}  # many tensors have the same line, so the page holds each once
    apis = [_api(row, products, row.api in referenced, line_numbers) for row in rows]
    cells = dict.fromkeys(cell for line in line_numbers for cell in line)
    cell_numbers = {cell: number for number, cell in enumerate(cells)}
    catalogue = {
        "products": products,
        "dtypeNames": {name: name for name in DTYPE_CODES} | DTYPE_ALIASES,
        "firstDtype": dtype or "",
        "cells": [cell._asdict() for cell in cell_numbers],
        "lines": [[cell_numbers[cell] for cell in line] for line in line_numbers],
        "apis": apis,
        "runs": runs,
    }
    return template("matrix.html").render(
        catalogue=catalogue, products={name: PRODUCTS[name] for name in products}, dtypes=DTYPE_CODES
    )


def _api(row: MatrixRow, products: list[str], has_reference: bool, line_numbers: dict[Line, int]) -> dict[str, Any]:
    specs = {spec.edition: spec for spec in row.specs}.values()
    answering = list(zip(row.specs, products, strict=True))
    release = first_release(row.api)
    notes = [queries.limits_note(spec) for spec in specs]
    notes += [queries.excepted_models_note(spec, product) for spec, product in answering]
    return {
        "name": row.api,
        "signature": display.signature(row.specs[0]),
        "reference": has_reference,
        "release": display.release_in_words(release) if release else None,
        "pages": [{"edition": spec.edition, "source": spec.source, "url": spec.url} for spec in specs],
        "support": [spec.support(product) for spec, product in answering],
        "tensors": [[name, line_numbers.setdefault(line, len(line_numbers))] for name, line in row.tensors.items()],
        "errata": [
            display.erratum_in_words(erratum)
            for spec in specs
            for erratum in display.errata_on(spec, [product for other, product in answering if other is spec])
        ],
        "notes": [note for note in notes if note],
    }
