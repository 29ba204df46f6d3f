"""Maintaining the editions that ship, in specs/editions.

`python -m specs.importer.shipped` compiles their YAML into the index. Given a directory that has the pages of each
edition under its name, it first imports them all again.
"""

import sys
from pathlib import Path
from typing import NamedTuple

from specs.documents import at, read_yaml
from specs.errors import InputError
from specs.importer import import_pages
from specs.importer.differences import Documents, differences, with_differences
from specs.importer.writing import forget_overridden_dtypes, to_yaml
from specs.index import INDEX_PATH, IndexWriter, ShippedEdition
from specs.schema import read_spec

DIRECTORY = INDEX_PATH.parent
NEWEST = "2026-08"  # on which the releases are based


class Origin(NamedTuple):
    """One edition of editions.yaml, which explains the fields."""

    commits: dict[str, str]
    base: str | None
    may_have: list[str]


def origins() -> dict[str, Origin]:
    return {
        name: Origin(fields.get("commits", {}), fields.get("base"), fields.get("may_have", []))
        for name, fields in read_yaml(DIRECTORY / "editions.yaml").items()
    }


def read_editions() -> dict[str, Documents]:
    """The specs of every edition, as YAML holds them."""
    editions: dict[str, Documents] = {}
    for name, origin in reversed(origins().items()):  # a release is based on a newer edition
        if origin.base:
            editions[name] = with_differences(editions[origin.base], read_yaml(DIRECTORY / f"{name}.yaml"))
        else:
            editions[name] = {path.stem: read_yaml(path) for path in (DIRECTORY / name).rglob("*.yaml")}
    return editions


def compile_index(editions: dict[str, Documents]) -> bytes:
    writer = IndexWriter()
    header = {}
    for name, origin in origins().items():
        lines = {}
        for api, document in sorted(editions[name].items()):
            with at(f"{name}: {api}"):
                lines[api] = writer.add(read_spec(document, name))
        lacks = _lacking(name, origin, editions) if origin.base else None
        header[name] = ShippedEdition(lines, origin.commits, lacks)
    return writer.finish(header)


def _lacking(release: str, origin: Origin, editions: dict[str, Documents]) -> list[str]:
    """The APIs that other editions have from the repositories that this release was read from."""
    documented = {
        api
        for documents in editions.values()
        for api, document in documents.items()
        if document["source"].partition("/")[0] in origin.commits
    }
    return sorted(documented - set(editions[release]) - set(origin.may_have))


def imported_files(pages: dict[str, Path]) -> dict[Path, str]:
    """The YAML files of the imported editions, from the directory of each one's pages."""
    files = {}
    imported = {name: import_pages(directory) for name, directory in pages.items()}
    for name, edition in imported.items():
        if origins()[name].base:
            for api, document in edition.documents.items():
                newest = imported[NEWEST].dtypes_as_read.get(api, edition.dtypes_as_read[api])
                forget_overridden_dtypes(document, edition.dtypes_as_read[api], newest)
    editions = {name: edition.documents for name, edition in imported.items()}
    for name, documents in editions.items():
        if base := origins()[name].base:
            files[DIRECTORY / f"{name}.yaml"] = to_yaml(differences(editions[base], documents))
        else:
            files |= {DIRECTORY / name / f"{api}.yaml": to_yaml(document) for api, document in documents.items()}
    return files


def import_again(root: Path) -> None:
    pages = {name: root / name for name, origin in origins().items() if origin.commits}
    files = imported_files(pages)
    if lost := [path.stem for name in pages for path in (DIRECTORY / name).glob("*.yaml") if path not in files]:
        raise InputError(f"no longer imported: {', '.join(lost)}. Mend the override or the page, or delete the spec.")
    for path, text in files.items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        import_again(Path(sys.argv[1]))
    INDEX_PATH.write_bytes(compile_index(read_editions()))
