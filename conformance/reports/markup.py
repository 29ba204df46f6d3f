"""Templates, and the filters that keep users' text as text in each format."""

import re
from functools import cache, lru_cache
from typing import Any

_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(value: object) -> str:
    """Without what XML cannot hold or a terminal would obey."""
    return _NOT_TEXT.sub("\ufffd", str(value))


@lru_cache(maxsize=1024, typed=True)
def markdown(value: object) -> str:
    text = " ".join(printable(value).split()).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"([\\`*\[\]|~$!#@]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//))", r"\\\1", text)


def code(value: object) -> str:
    """A Markdown code span; not for table cells."""
    text = printable(value).replace("\n", " ")
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if len(fence) > 1 else f"`{text}`"


def markdown_table(header: list[str], rows: list[list[Any]]) -> str:
    lines = [map(markdown, header), "-" * len(header), *(map(markdown, row) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def c_string(value: str | bytes) -> str:
    """A C literal that is safe whatever the bytes are."""
    raw = value if isinstance(value, bytes) else value.encode(errors="replace")
    safe = rb"[A-Za-z0-9 _.,:/=+-]" if isinstance(value, str) else rb"$."
    pieces = [chr(byte) if re.match(safe, bytes([byte])) else f"\\{byte:03o}" for byte in range(256)]
    lines = ["".join(pieces[byte] for byte in raw[start : start + 96]) for start in range(0, len(raw) or 1, 96)]
    return "\n".join(f'"{line}"' for line in lines)


@cache
def template(name: str) -> Any:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("conformance"),
        autoescape=jinja2.select_autoescape(["html", "xml"]),
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"markdown": markdown, "code": code, "c_string": c_string, "printable": printable}
    environment.globals["markdown_table"] = markdown_table
    return environment.get_template(name)
