"""Finding specs: which editions exist, and which one answers."""

import os
import re
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

from specs import errata
from specs.documents import at, read_yaml
from specs.errors import InputError, unknown_name
from specs.index import INDEX_PATH, Index
from specs.model import Spec
from specs.schema import read_spec

BASELINE = "baseline"
PATH_VARIABLE = "ACLREF_SPEC_PATH"
PLUGIN_VARIABLE = "ACLREF_PLUGINS"  # the references of those specs, which refops loads

_Files = dict[str, Path | None]  # by API: a user's file, or None for a spec that ships


@cache
def _index() -> Index:
    return Index(INDEX_PATH.read_bytes())


class _Catalog:
    """The shipped editions, and those in the user's directories."""

    def __init__(self, search_path: str) -> None:
        self.editions: dict[str, _Files] = {
            name: dict.fromkeys(shipped.lines) for name, shipped in _index().editions.items()
        }
        for root in map(Path, filter(None, search_path.split(os.pathsep))):
            if not root.is_dir():
                raise InputError(f"{root}: no such directory of specs")
            for directory in [root.resolve(), *sorted(path for path in root.iterdir() if path.is_dir())]:
                if files := _spec_files(directory):
                    self.editions.setdefault(directory.name, {}).update(files)
        self.newest = self._newest_by_api()

    def _newest_by_api(self) -> dict[str, str]:
        """A user's spec is newer than any that ships, even in an edition named like an old release."""
        shipped: dict[str, str] = {}
        users: dict[str, str] = {}
        for edition, files in self.editions.items():
            shipped.update(dict.fromkeys(files, edition))
            if edition != BASELINE:
                users.update({api: edition for api, path in files.items() if path})
        return shipped | users

    def apis(self, edition: str | None) -> Collection[str]:
        if edition is None:
            return self.newest
        if edition not in self.editions:
            raise unknown_name("edition", edition, self.editions)
        return self.editions[edition]

    def spec(self, api: str, edition: str) -> Spec:
        path = self.editions[edition][api]
        return _load_file(path, edition) if path else shipped_spec(api, edition)


def _spec_files(directory: Path) -> dict[str, Path]:
    names = sorted(name for name in os.listdir(directory) if name.lower().endswith((".yaml", ".yml")))
    return {name.rpartition(".")[0]: directory / name for name in names if not name.startswith(".")}


@cache
def _catalog_of(search_path: str) -> _Catalog:
    return _Catalog(search_path)


def _catalog() -> _Catalog:
    return _catalog_of(os.environ.get(PATH_VARIABLE, ""))


@cache
def shipped_spec(api: str, edition: str) -> Spec:
    return errata.apply(_index().spec(api, edition))


def shipped_editions(api: str) -> list[str]:
    """Those that have the API, oldest first."""
    return [name for name, shipped in _index().editions.items() if api in shipped.lines]


@cache
def _load_file(path: Path, edition: str) -> Spec:
    document = read_yaml(path)
    with at(path):
        spec = read_spec(document, edition)
        if spec.name != path.stem:
            raise InputError(f"api: the spec of {spec.name} belongs in a file named {spec.name}.yaml")
    return spec


def editions() -> Mapping[str, Collection[str]]:
    """The APIs of each edition. Oldest first; the user's editions count as newer than the shipped ones."""
    return _catalog().editions


def apis(edition: str | None = None) -> list[str]:
    """The names of the APIs in one edition, or in any."""
    return sorted(_catalog().apis(edition))


def api_name(typed: str, edition: str | None = None) -> str:
    """The API that a user means: letter case and the aclnn prefix are optional."""
    known = _catalog().apis(edition)
    for name in (typed, f"aclnn{typed}"):
        if name in known:
            return name
    wanted = "aclnn" + typed.strip().lower().removeprefix("aclnn").removesuffix("getworkspacesize")
    for name in sorted(known):
        if name.lower() == wanted:
            return name
    for name in apis():
        if name.lower() == wanted:
            having = [other for other, names in editions().items() if name in names]
            raise InputError(f"unknown API in edition {edition} {name!r}; it is in {', '.join(having)}")
    prefixed = typed if typed.lower().startswith("aclnn") else f"aclnn{typed}"
    raise unknown_name(f"API in edition {edition}" if edition else "API", prefixed, sorted(known))


def lookup(api: str, product: str | None = None, edition: str | None = None) -> Spec:
    """The spec of an API. By default the baseline answers, unless it leaves the product unlisted; else the newest."""
    catalog = _catalog()
    if api not in catalog.apis(edition):
        api = api_name(api, edition)
    if edition is None and api in catalog.editions[BASELINE]:
        baseline = catalog.spec(api, BASELINE)
        if product is None or baseline.support(product) != "unlisted":
            return baseline
    spec = catalog.spec(api, edition or catalog.newest[api])
    if product is not None and product not in spec.supported:
        spec.support(product)  # a mistyped product is an error here too
    return spec


def releases() -> list[str]:
    """The CANN releases that have an edition, oldest first."""
    return [name for name, shipped in _index().editions.items() if shipped.lacks is not None]


def release_of(version: str) -> str | None:
    """The release that a CANN version is, or is a patch or a beta of: 9.0.0 for "9.0.0.beta1". None if it has none."""
    numbers = re.search(r"(?<![\d.])(\d+)\.(\d+)\.\d", version)  # 8.5.RC1 would be another release than 8.5.0
    if not numbers:
        return None
    release = f"{numbers[1]}.{numbers[2]}.0"
    return release if release in releases() else None


def in_release(api: str, release: str) -> str:
    """One of "yes", "no" and "unknown". No release has pages for the transformer APIs, or for a user's own."""
    if release not in releases():
        raise unknown_name("release", release, releases())
    shipped = _index().editions[release]
    if api in shipped.lines:
        return "yes"
    return "no" if api in (shipped.lacks or ()) else "unknown"


def first_release(api: str) -> str | None:
    """The oldest of `releases()` that has a page for the API."""
    return next((release for release in releases() if in_release(api, release) == "yes"), None)
