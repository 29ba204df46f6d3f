"""Importing the vendor's Markdown pages as an edition."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from specs.documents import parse_yaml, read_text
from specs.errors import InputError
from specs.importer.page import Page
from specs.importer.writing import Document, DtypesAsRead, to_document, to_yaml
from specs.schema import read_spec


@dataclass
class Edition:
    documents: dict[str, Document] = field(default_factory=dict)  # by API
    unsettled: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # APIs by cause
    ignored: list[str] = field(default_factory=list)  # pages, or APIs on them, each with the reason
    dtypes_as_read: dict[str, DtypesAsRead] = field(default_factory=dict)  # by API, before any override

    @property
    def files(self) -> dict[str, str]:
        """YAML by API."""
        return {api: to_yaml(document) for api, document in self.documents.items()}


def import_pages(directory: Path) -> Edition:
    edition = Edition()
    pages: dict[Path, Page] = {}
    for source in sorted(path.relative_to(directory) for path in directory.rglob("aclnn*.md")):
        with _ignored_on_error(edition, source.as_posix()):
            pages[source] = Page(read_text(directory / source))
            if not pages[source].apis:
                raise InputError("no two-phase prototype")
    documented = [(api, source) for source, page in pages.items() for api in page.apis]
    for api, source in sorted(documented, key=_precedence):
        with _ignored_on_error(edition, f"{source.as_posix()}: {api}"):
            _add(edition, api, pages[source], source)
    if not edition.documents:
        reasons = "".join(f"\n{reason}" for reason in edition.ignored)
        raise InputError(f"{directory}: found no aclnn*.md page with a two-phase prototype{reasons}")
    return edition


def _precedence(documented: tuple[str, Path]) -> tuple[str, bool, bool, str]:
    """Where two pages document one API, the main tree's wins over a contributed one's; then one named after it."""
    api, source = documented
    return api, "experimental" in source.parts, api not in source.stem.split("&"), source.as_posix()


def _add(edition: Edition, api: str, page: Page, source: Path) -> None:
    if api in edition.documents:
        raise InputError("is on another page too")
    reading = page.read(api)
    document = to_document(reading, source.as_posix())
    read_spec(parse_yaml(to_yaml(document)), "")  # what is written must load
    edition.documents[api] = document
    edition.dtypes_as_read[api] = {draft.name: draft.settled("dtypes") for draft in reading.parameters}
    if cause := reading.unsettled():
        edition.unsettled[cause.value].append(api)


@contextmanager
def _ignored_on_error(edition: Edition, place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        edition.ignored.append(f"{place}: {error}")
    except Exception as error:  # pages are free text, and the one that nobody foresaw must not cost all the others
        edition.ignored.append(f"{place}: the importer could not read it ({error!r})")
