"""Importing the vendor's Markdown pages as an edition."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from specs.documents import at, parse_yaml, read_text
from specs.errors import InputError
from specs.importer.page import read_page
from specs.schema import read_spec


@dataclass
class Edition:
    files: dict[str, str] = field(default_factory=dict)  # YAML by API
    unsettled: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # APIs by cause
    ignored: list[str] = field(default_factory=list)  # pages, each with the reason


def import_pages(directory: Path) -> Edition:
    # Shipped with the importer, so it can be read with YAML's own types.
    overrides = yaml.safe_load(read_text(Path(__file__).with_name("overrides.yaml")))
    edition = Edition()
    pages = [path.relative_to(directory) for path in directory.rglob("aclnn*.md")]
    # Where two pages document one API, the main tree's wins over a contributed one's.
    for page in sorted(pages, key=lambda path: ("experimental" in path.parts, path.as_posix())):
        try:
            imported = list(read_page(read_text(directory / page), page.as_posix()))
            if not imported:
                raise InputError("no two-phase prototype")
            for document, unsettled in imported:
                if document["api"] in edition.files:
                    raise InputError(f"{document['api']} is on another page too")
                edition.files[document["api"]] = _render(_corrected(document, overrides))
                if unsettled:
                    edition.unsettled[unsettled].append(document["api"])
        except InputError as error:
            edition.ignored.append(f"{page}: {error}")
    if not edition.files:
        raise InputError(f"{directory}: found no aclnn*.md page with a two-phase prototype")
    return edition


def _corrected(document: dict[str, Any], overrides: list[dict[str, Any]]) -> dict[str, Any]:
    for override in overrides:
        if document["api"].removeprefix("aclnn") in override["apis"]:
            for parameter in document["parameters"]:
                parameter.update(override.get("parameters", {}).get(parameter["name"], {}))
            document.setdefault("unspecified", {}).update(override.get("unspecified", {}))
    return {key: value for key, value in document.items() if value not in ([], {})}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    bool, lambda dumper, value: dumper.represent_scalar("tag:yaml.org,2002:bool", "yes" if value else "no")
)
_Dumper.add_representer(
    list,
    lambda dumper, items: dumper.represent_sequence(
        "tag:yaml.org,2002:seq", items, flow_style=not any(isinstance(each, dict) for each in items)
    ),
)


def _render(document: dict[str, Any]) -> str:
    text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=200, allow_unicode=True)
    with at(document["api"]):
        read_spec(parse_yaml(text), "")
    return text
