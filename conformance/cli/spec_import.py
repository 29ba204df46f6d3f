"""aclref spec import"""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from conformance.cli import options
from conformance.reports.markup import printable
from specs.errors import InputError

if TYPE_CHECKING:  # the commands import it when they run, so that lookups do not wait for it
    from specs.importer import Edition


@click.command("import")
@click.argument("sources", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--edition", required=True, help="The new edition's name.")
@click.option("--out", type=options.PATH, default="editions", help="The edition becomes a directory in this one.")
@click.option("--force", is_flag=True, help="Replace the specs of an edition that is there.")
@click.option("--definitions", is_flag=True, help="Read a directory's OpDefs and JSON even if it holds pages too.")
def import_edition(sources: tuple[Path, ...], edition: str, out: Path, force: bool, definitions: bool) -> None:
    """Make specs from SOURCES: a directory of the vendor's Markdown pages, or your operators' definitions.

    A definition is an OpDef (such as add_custom_def.cpp) or msopgen's JSON. Name the files, or a directory of them.
    """
    if not re.fullmatch(r"\w[\w.-]*", edition):
        raise InputError(f"the edition name {edition!r} may hold only letters, digits, dots and hyphens")
    with_pages = [source for source in sources if source.is_dir() and any(source.rglob("aclnn*.md"))]
    if definitions or not with_pages:
        _import_definitions(sources, out / edition, force)
    elif len(sources) == 1:
        _import_pages(sources[0], out / edition, force)
    else:
        raise InputError(f"{with_pages[0]}: holds pages, which are imported alone; or pass --definitions")


def _import_pages(directory: Path, target: Path, force: bool) -> None:
    from specs.importer import import_pages

    existing = list(target.glob("aclnn*.yaml"))
    if existing and not force:
        raise InputError(f"{target}: holds specs already; pass --force to replace them")
    imported = import_pages(directory)
    for path in existing:
        path.unlink()
    _write(target, imported.files, list(_summary(imported)))


def _summary(imported: "Edition") -> Iterator[str]:
    for page in imported.ignored:
        yield f"ignored {page}"
    for cause, apis in imported.unsettled.items():
        yield f"unsettled by {cause} ({len(apis)}): {' '.join(apis)}"
    total = len(imported.documents)
    settled = total - sum(map(len, imported.unsettled.values()))
    yield f"{total} APIs; the dtypes of every tensor are settled for {settled} ({settled / total:.1%})"


def _import_definitions(sources: Sequence[Path], target: Path, force: bool) -> None:
    """The edition's other specs stay, so that operators can join it one at a time."""
    from specs.importer.custom import definition_files, import_definitions

    paths = [path for source in sources for path in (definition_files(source) if source.is_dir() else [source])]
    if not paths:
        raise InputError(f"{sources[0]}: found no aclnn*.md page, no *_def.cpp and no JSON of msopgen's")
    imported = import_definitions(list(dict.fromkeys(paths)))
    if not imported.files:
        raise InputError("\n".join(imported.unread))
    for api in imported.files:
        if (target / f"{api}.yaml").exists() and not force:
            raise InputError(f"{target / api}.yaml: is there already; pass --force to replace it")
    # A directory may hold anything, but a file that is named must be read.
    errors = [] if any(source.is_dir() for source in sources) else imported.unread
    lines = [f"ignored {cause}" for cause in (*imported.unread, *imported.repeated) if cause not in errors]
    total = imported.operators + len(imported.unread) + len(imported.repeated)
    _write(target, imported.files, [*lines, *imported.notes, f"read {imported.operators} of {total} operators"])
    if errors:
        raise InputError("\n".join(errors))


def _write(target: Path, files: Mapping[str, str], summary: Sequence[str]) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for api, text in files.items():
        (target / f"{api}.yaml").write_text(text, encoding="utf-8")
    click.echo(printable("\n".join(summary)))
    click.echo(printable(f"wrote {target}; use it with --spec-dir {target.parent}"))
