"""Finding specs: which editions exist, and which one answers."""

import os
from functools import cache
from pathlib import Path

from specs.documents import at, read_yaml
from specs.errors import InputError, unknown_name
from specs.model import Spec
from specs.schema import read_spec

BASELINE = "baseline"
PATH_VARIABLE = "ACLREF_SPEC_PATH"
PLUGIN_VARIABLE = "ACLREF_PLUGINS"  # the references of those specs, which refops loads


def _spec_files(directory: Path) -> dict[str, Path]:
    names = sorted(name for name in os.listdir(directory) if name.lower().endswith((".yaml", ".yml")))
    return {name.rpartition(".")[0]: directory / name for name in names if not name.startswith(".")}


@cache
def _scan(search_path: str) -> dict[str, dict[str, Path]]:
    shipped = Path(__file__).parent
    editions = {each.name: _spec_files(each) for each in [shipped / BASELINE, *sorted(shipped.glob("[0-9]*"))]}
    for root in map(Path, filter(None, search_path.split(os.pathsep))):
        if not root.is_dir():
            raise InputError(f"{root}: no such directory of specs")
        for directory in [root.resolve(), *sorted(each for each in root.iterdir() if each.is_dir())]:
            if files := _spec_files(directory):
                editions.setdefault(directory.name, {}).update(files)
    return editions


def editions() -> dict[str, dict[str, Path]]:
    """Spec files by edition and API. Oldest first; the user's editions count as newer than the shipped ones."""
    return _scan(os.environ.get(PATH_VARIABLE, ""))


def _editions_named(edition: str | None) -> dict[str, dict[str, Path]]:
    known = editions()
    if edition is not None and edition not in known:
        raise unknown_name("edition", edition, known)
    return known if edition is None else {edition: known[edition]}


def apis(edition: str | None = None) -> list[str]:
    """The names of the APIs in one edition, or in any."""
    return sorted({name for files in _editions_named(edition).values() for name in files})


def api_name(typed: str, edition: str | None = None) -> str:
    """The API that a user means: letter case and the aclnn prefix are optional."""
    if any(typed in files for files in _editions_named(edition).values()):
        return typed
    wanted = "aclnn" + typed.strip().lower().removeprefix("aclnn").removesuffix("getworkspacesize")
    names = apis(edition)
    for name in names:
        if name.lower() == wanted:
            return name
    prefixed = typed if typed.lower().startswith("aclnn") else f"aclnn{typed}"
    raise unknown_name(f"API in edition {edition}" if edition else "API", prefixed, names)


def lookup(api: str, product: str | None = None, edition: str | None = None) -> Spec:
    """The spec of an API. By default the baseline answers, unless it leaves the product unlisted; else the newest."""
    paths = {name: files[api] for name, files in _editions_named(edition).items() if api in files}
    if not paths:
        return lookup(api_name(api, edition), product, edition)
    if BASELINE in paths:
        spec = _load(paths[BASELINE], BASELINE)
        if product is None or spec.support(product) != "unlisted":
            return spec
    newest = list(paths)[-1]
    spec = _load(paths[newest], newest)
    if product is not None:
        spec.support(product)  # a mistyped product is an error here too
    return spec


@cache
def _load(path: Path, edition: str) -> Spec:
    document = read_yaml(path)
    with at(path):
        spec = read_spec(document, edition)
        if spec.name != path.stem:
            raise InputError(f"api: the spec of {spec.name} belongs in a file named {spec.name}.yaml")
    return spec
