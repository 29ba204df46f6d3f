"""Reading a product's name from the command line."""

import click

from specs.products import read_product


def announce_product(typed: str) -> str:
    """The product that a name stands for. If the name has two readings, says on stderr which was taken."""
    reading = read_product(typed.strip())
    if reading.note:
        click.echo(f"aclref: {reading.note}", err=True)
    return reading.product


def read_product_option(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    return announce_product(typed) if typed else None
