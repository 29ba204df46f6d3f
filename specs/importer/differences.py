"""One edition as its differences from another.

The differences of two mappings are a mapping of the keys that differ, with null for one that is gone. That holds for
APIs, for a spec's keys, for its parameters by name, and for a parameter's keys. Anything else is replaced whole.
"""

from typing import Any

from specs.importer.writing import Document

Documents = dict[str, Document]  # by API


def differences(base: Documents, edition: Documents) -> dict[str, Document | None]:
    changes: dict[str, Document | None] = {}
    for api in sorted(base.keys() | edition.keys()):
        if api not in base or api not in edition:
            changes[api] = edition.get(api)
        elif base[api] != edition[api]:
            changes[api] = _spec_changes(base[api], edition[api])
    return changes


def _spec_changes(base: Document, spec: Document) -> Document:
    changes = _changed_keys(base, spec)
    theirs, own = _by_name(base["parameters"]), _by_name(spec["parameters"])
    if "parameters" in changes and list(theirs) == list(own):
        changes["parameters"] = {
            name: _changed_keys(theirs[name], own[name]) for name in own if own[name] != theirs[name]
        }
    return changes


def _changed_keys(base: Document, changed: Document) -> Document:
    return {key: changed.get(key) for key in base | changed if base.get(key) != changed.get(key)}


def with_differences(base: Documents, changes: dict[str, Document | None]) -> Documents:
    edition = dict(base)
    for api, change in changes.items():
        if change is None:
            del edition[api]
        else:
            edition[api] = _changed_spec(base.get(api, {}), change)
    return edition


def _changed_spec(base: Document, changes: Document) -> Document:
    spec = _changed(base, changes)
    by_name = changes.get("parameters")
    if isinstance(by_name, dict):
        spec["parameters"] = [
            _changed(parameter, by_name.get(parameter["name"], {})) for parameter in base["parameters"]
        ]
    return spec


def _changed(base: Document, changes: Document) -> Document:
    return {key: value for key, value in (base | changes).items() if value is not None}


def _by_name(parameters: list[dict[str, Any]]) -> dict[str, Document]:
    return {parameter["name"]: parameter for parameter in parameters}
