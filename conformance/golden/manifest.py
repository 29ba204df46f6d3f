"""A bundle's list of its cases and files (docs/golden.md)."""

import json
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from conformance.run.records import typed
from specs.documents import at, read_text, require_format
from specs.errors import InputError

FORMAT = 1
MANIFEST = "manifest.json"


class StoredFile(Struct, forbid_unknown_fields=True):
    file: str  # its path within the bundle
    sha256: str


class StoredCase(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    id: str
    api: str
    edition: str
    expect: str | None = None
    args: dict[str, Any]  # as a case file has them
    inputs: dict[str, StoredFile] | None = None
    outputs: dict[str, StoredFile] | None = None
    replay: list[StoredFile] | None = None  # in TTK's layout, in place of inputs and outputs

    @property
    def files(self) -> list[StoredFile]:
        return [*(self.inputs or {}).values(), *(self.outputs or {}).values(), *(self.replay or [])]


class Manifest(Struct, kw_only=True, forbid_unknown_fields=True):
    format: int = FORMAT
    tool: str | None = None
    product: str
    seed: int
    cases: list[StoredCase]
    left_out: dict[str, str] = {}  # why, by case id


def read_manifest(path: Path) -> Manifest:
    source = read_text(path)
    with at(path):
        try:
            document = json.loads(source)
        except (ValueError, RecursionError) as error:
            raise InputError(f"not JSON: {error}") from None
        require_format(document, FORMAT)
        return typed(document, Manifest)


def write_manifest(path: Path, manifest: Manifest) -> None:
    path.write_text(json.dumps(msgspec.to_builtins(manifest), indent=1) + "\n", encoding="utf-8")
