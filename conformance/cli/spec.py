"""aclref spec"""

import json
import os
import re
import sys
from pathlib import Path
from typing import Any

import click

import specs
from conformance.cli import options
from conformance.markup import markdown_table, printable, template
from specs import queries
from specs.catalog import PLUGIN_VARIABLE, editions
from specs.documents import at
from specs.dtypes import dtype_name
from specs.errors import InputError
from specs.products import PRODUCTS, product_name

UNKNOWN = 4
_json = click.option("--json", "as_json", is_flag=True)
_dtype = click.option("--dtype", callback=lambda _c, _o, typed: typed and dtype_name(typed))
_parameter = click.option("--parameter", help="The one that --dtype is about.  [default: the first tensor]")
_name = click.option("--name", help="A part of the API's name, or a glob.")
_shared = options.together(options.product, options.edition, options.spec_dir, _json)


def _emit(as_json: bool, data: Any, lines: list[str]) -> None:
    click.echo(json.dumps(data, indent=1) if as_json else printable("\n".join(lines)))


@click.group()
def spec() -> None:
    """Look up what the vendor's pages promise."""


def _has_reference(api: str) -> bool:
    """Asking refops means importing NumPy, which takes longer than the whole lookup; so only plugins make us ask."""
    if os.environ.get(PLUGIN_VARIABLE):
        from refops.registry import operators

        return api in operators()
    return api in Path(__file__).with_name("references.txt").read_text().split()


@spec.command()
@click.argument("api")
@_shared
@options.plugin
def show(api: str, product: str | None, edition: str | None, as_json: bool) -> None:
    """Everything that is known of one API."""
    found = specs.lookup(api, product, edition)
    data = queries.describe(found, product) | {"reference": _has_reference(found.name)}
    _emit(as_json, data, [*queries.outline(found, product), f"reference: {'yes' if data['reference'] else 'none yet'}"])


@spec.command()
@click.argument("api")
@_dtype
@_parameter
@_shared
def supports(
    api: str, dtype: str | None, parameter: str | None, product: str | None, edition: str | None, as_json: bool
) -> None:
    """Does a product have this API, for this dtype? Exits 0 for yes, 1 for no, 4 if the page does not settle it."""
    if not product:
        raise click.UsageError("--product is required")
    found = specs.lookup(api, product, edition)
    answer, reason = queries.supports(found, product, dtype, parameter)
    data = {"api": found.name, "product": product, "dtype": dtype, "answer": answer, "reason": reason}
    _emit(
        as_json,
        data | {"edition": found.edition, "source": found.source},
        [f"{answer}: {reason} (edition {found.edition})"],
    )
    sys.exit({"yes": 0, "no": 1}.get(answer, UNKNOWN))


@spec.command("list")
@_name
@_dtype
@_shared
def list_apis(name: str | None, dtype: str | None, product: str | None, edition: str | None, as_json: bool) -> None:
    """The APIs that a product has, or whose first tensor takes a dtype."""
    found, unsettled = queries.search(name, product, dtype, edition)
    _emit(
        as_json,
        [{"api": each.name, "edition": each.edition} for each in found],
        [f"{each.name:<48} {each.edition}" for each in found],
    )
    if unsettled:
        click.echo(f"The pages do not settle it for: {' '.join(unsettled)}", err=True)


@spec.command()
@_name
@_dtype
@click.option(
    "--format",
    "kind",
    type=click.Choice(["table", "markdown", "csv", "json", "html"], case_sensitive=False),
    default="table",
)
@_shared
def matrix(
    name: str | None, dtype: str | None, kind: str, product: str | None, edition: str | None, as_json: bool
) -> None:
    """The dtypes of every tensor on every product; with --dtype, yes or no."""
    products = [product] if product else list(PRODUCTS)
    heads, rows = ["api", "parameter", "edition", *products], queries.matrix(name, products, dtype, edition)
    if as_json or kind == "json":
        click.echo(json.dumps([dict(zip(heads, row, strict=True)) for row in rows], indent=1))
        return
    cells = [[" ".join(cell) if isinstance(cell, tuple) else cell for cell in row] for row in rows]
    if kind == "csv":
        import csv

        # An edition is named by its directory, and a spreadsheet would run one that starts like a formula.
        csv.writer(sys.stdout).writerows(
            [heads, *([f"'{each}" if each[:1] in tuple("=+-@") else each for each in row] for row in cells)]
        )
    elif kind == "table":
        widths = [max(map(len, column)) for column in zip(heads, *cells, strict=True)]
        click.echo(printable("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in [heads, *cells])))
    else:
        click.echo(
            template("matrix.html").render(heads=heads, rows=cells) if kind == "html" else markdown_table(heads, cells)
        )


@spec.command()
@click.argument("old")
@click.argument("new")
@_name
@_shared
def diff(old: str, new: str, name: str | None, product: str | None, edition: str | None, as_json: bool) -> None:
    """What changes from one edition to another, or from one product to another."""
    if old in editions() or new in editions():
        changes = queries.edition_changes(old, new, name, [product] if product else list(PRODUCTS))
    else:
        with at(f"not an edition ({', '.join(editions())})"):
            old, new = product_name(old), product_name(new)
        changes = queries.product_changes(old, new, name, edition)
    lines = [
        f"{each.api}: {each.fact}{' on ' + ', '.join(each.products) if each.products else ''}: {each.change}"
        for each in changes
    ]
    _emit(as_json, [each._asdict() for each in changes], [f"from {old} to {new}: {len(changes)} changes", *lines])


@spec.command("import")
@click.argument("directory", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--edition", required=True, help="The new edition's name.")
@click.option("--out", type=options.PATH, default="editions", help="The edition becomes a directory in this one.")
@click.option("--force", is_flag=True, help="Replace the specs of an edition that is there.")
def import_edition(directory: Path, edition: str, out: Path, force: bool) -> None:
    """Read the vendor's Markdown pages under DIRECTORY into an edition."""
    from specs.importer import import_pages

    if not re.fullmatch(r"\w[\w.-]*", edition):
        raise InputError(f"the edition name {edition!r} may hold only letters, digits, dots and hyphens")
    existing = list((out / edition).glob("aclnn*.yaml"))
    if existing and not force:
        raise InputError(f"{out / edition}: holds specs already; pass --force to replace them")
    imported = import_pages(directory)
    (out / edition).mkdir(parents=True, exist_ok=True)
    for path in existing:
        path.unlink()
    for api, text in imported.files.items():
        (out / edition / f"{api}.yaml").write_text(text, encoding="utf-8")
    total, unsettled = len(imported.files), sum(map(len, imported.unsettled.values()))
    lines = [f"ignored {each}" for each in imported.ignored]
    lines += [f"unsettled by {cause} ({len(apis)}): {' '.join(apis)}" for cause, apis in imported.unsettled.items()]
    lines += [
        f"{total} APIs; the dtypes of every tensor are settled for {total - unsettled} ({1 - unsettled / total:.1%})"
    ]
    _emit(False, None, [*lines, f"wrote {out / edition}; use it with --spec-dir {out}"])
