"""aclref spec"""

from collections.abc import Iterator
from dataclasses import replace

import click
from click.exceptions import Exit

import specs
from conformance.cli import options, spec_options
from conformance.cli.product_option import announce_product
from conformance.cli.references import Description, description, referenced_apis
from conformance.cli.spec_audit import audit
from conformance.cli.spec_import import import_edition
from conformance.cli.spec_matrix import matrix
from conformance.cli.spec_options import EXIT_STATUS, echo_json, echo_lines
from specs import changes, display, queries
from specs.catalog import api_name, editions, releases
from specs.documents import at


@click.group(commands=[audit, import_edition, matrix])
def spec() -> None:
    """Look up what the vendor's pages promise, and where its code overrules them."""


@spec.command()
@click.argument("api")
@spec_options.shared
@options.plugin
def show(api: str, product: str | None, edition: str | None, as_json: bool) -> None:
    """Everything that is known of one API."""
    found = specs.lookup(api, product, edition)
    has_reference = found.name in referenced_apis()
    described = description(found.name)
    if described:
        found = replace(found, unspecified={**described.open_points, **found.unspecified})
    if as_json:
        ours = {"reference": has_reference, "description": _description_as_json(described) if described else None}
        echo_json(display.as_json(found, product) | ours)
        return
    lines = [display.heading(found)]
    if described:
        lines += _description_lines(described)
    lines += display.outline(found, product)
    lines.append(f"reference: {'yes' if has_reference else 'none yet'}")
    echo_lines(lines)


def _description_as_json(described: Description) -> dict[str, object]:
    return {"english": described.english, "chinese": described.chinese, "rules": described.rules}


def _description_lines(described: Description) -> Iterator[str]:
    yield described.english
    if described.chinese:
        yield described.chinese
    for rule in described.rules:
        yield f"rule: {rule}"


@spec.command()
@click.argument("api")
@spec_options.dtype
@click.option("--parameter", help="The one that --dtype is about.  [default: the first tensor]")
@spec_options.shared
def supports(
    api: str, dtype: str | None, parameter: str | None, product: str | None, edition: str | None, as_json: bool
) -> None:
    """Does a product have this API, for this dtype? Exits 0 for yes, 1 for no, 4 if the page does not settle it."""
    product = spec_options.required_product(product)
    # That a CANN release lacks an API is an answer, not a mistake in the name.
    api = api_name(api, None if edition in releases() else edition)
    found = None
    notes = []
    answer = queries.absence(api, edition)
    if answer is None:
        found = specs.lookup(api, product, edition)
        answer = queries.supports(found, product, dtype, parameter)
        notes = queries.caveats(found, product, dtype, parameter)
        edition = found.edition
    if as_json:
        echo_json(
            {
                "api": api,
                "product": product,
                "dtype": dtype,
                "answer": answer.answer,
                "reason": answer.reason,
                "edition": edition,
                "source": found.source if found else None,
                "url": found.url if found else None,
                "erratum": display.erratum_as_json(answer.erratum) if answer.erratum else None,
                "notes": notes,
            }
        )
    else:
        lines = [f"{answer.answer}: {answer.reason} (edition {edition})"]
        if answer.erratum:
            lines.append(f"erratum: the page lists {dtype}, but {display.erratum_in_words(answer.erratum)}")
        echo_lines([*lines, *(f"note: {note}" for note in notes)])
    raise Exit(EXIT_STATUS[answer.answer])


@spec.command("list")
@spec_options.names
@spec_options.dtype
@spec_options.shared
def list_apis(
    names: tuple[str, ...], dtype: str | None, product: str | None, edition: str | None, as_json: bool
) -> None:
    """The APIs that a product has, or whose first tensor takes a dtype."""
    matches = queries.search(names, product, dtype, edition)
    if as_json:
        echo_json([{"api": found.name, "edition": found.edition} for found in matches.found])
    else:
        echo_lines(f"{found.name:<48} {found.edition}" for found in matches.found)
    if matches.overruled:
        click.echo(f"Left out by errata, as the vendor's code refuses {dtype}: {' '.join(matches.overruled)}", err=True)
    if matches.unsettled:
        click.echo(f"The pages do not settle it for: {' '.join(matches.unsettled)}", err=True)


@spec.command()
@click.argument("old")
@click.argument("new")
@spec_options.names
@spec_options.shared
def diff(old: str, new: str, names: tuple[str, ...], product: str | None, edition: str | None, as_json: bool) -> None:
    """What changes from one edition to another, or from one product to another."""
    if old in editions() or new in editions():
        found = changes.between_editions(old, new, names, queries.chosen_products(product))
    else:
        with at(f"not an edition ({', '.join(editions())})"):
            old, new = announce_product(old), announce_product(new)
        found = changes.between_products(old, new, names, edition)
    if as_json:
        echo_json([change._asdict() for change in found])
    else:
        echo_lines([f"from {old} to {new}: {len(found)} changes", *map(_change_line, found)])


def _change_line(change: changes.Change) -> str:
    where = f" on {', '.join(change.products)}" if change.products else ""
    cause = " (erratum)" if change.erratum else ""
    return f"{change.api}: {change.fact}{where}: {change.change}{cause}"
