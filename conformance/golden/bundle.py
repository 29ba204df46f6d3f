"""Writing a bundle (docs/golden.md)."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from conformance.cases.case import Case
from conformance.cases.completed_spec import completed_spec
from conformance.cases.data import generate
from conformance.cases.selection import Selection, skip_heading
from conformance.cases.sweeps import sampled_rows
from conformance.errors import explain
from conformance.golden.manifest import MANIFEST, Manifest, StoredCase, StoredFile, read_manifest, write_manifest
from conformance.golden.replay import replay_files
from conformance.golden.tensor_files import encode
from conformance.targets.marshalling import cpp_identifier
from refops.interface import (
    Array,
    MeaninglessDataError,
    Tensor,
    TensorList,
    Value,
    fractal_shape,
    is_fractal,
    reference,
    review,
    write_argument,
)
from specs.documents import at
from specs.errors import InputError

Arrays = dict[str, Array]
REPLAY = "ttk"  # the format that is a layout of its own
LONGEST_NAME, KEPT_OF_NAME, HASH_DIGITS = 120, 96, 12


def directory_name(name: str) -> str:
    """The name if it is safe and short, else a safe part of it and a hash. This is TTK's rule too."""
    safe = re.sub(r"[^A-Za-z0-9_.-]+", "_", name).strip("._") or "case"
    if safe == name and len(safe) <= LONGEST_NAME:
        return name
    return f"{safe[:KEPT_OF_NAME]}-{hashlib.sha256(name.encode()).hexdigest()[:HASH_DIGITS]}"


def _write_case(root: Path, case: Case, given: Arrays, selection: Selection, kind: str) -> StoredCase | str:
    """The case's entry in the manifest, or why it has none."""
    if case.skip:
        return skip_heading(case.skip_kind, case.skip)
    spec = completed_spec(case.api, selection.product, selection.edition).spec
    reviewed = review(spec, selection.product, case.args)
    if reviewed.not_modelled:
        return str(reviewed.not_modelled)
    if not reviewed.plan:
        return "a call that must be refused has no golden values"
    if sampled_rows(spec, selection.product, case, selection.seed):
        return "a case of the huge suite is too large to write; `aclref run` judges sampled rows of it"
    try:
        data = generate(case, reviewed.plan, selection.seed, given)
        outputs = reference(spec, case.args, reviewed.plan, data)
    except MeaninglessDataError as error:
        return str(error)

    name_without_api = case.id.partition("/")[2]
    directory = directory_name(name_without_api if kind == REPLAY and name_without_api else case.id)
    if (root / directory).exists():
        raise InputError(f"two cases are named {directory}")
    (root / directory).mkdir()

    def store(name: str, content: bytes) -> StoredFile:
        (root / directory / name).write_bytes(content)
        return StoredFile(f"{directory}/{name}", hashlib.sha256(content).hexdigest())

    def store_tensors(prefix: str, arrays: Arrays) -> dict[str, StoredFile]:
        return {
            name: store(f"{prefix}_{cpp_identifier(name)}.{kind}", encode(values, kind, name))
            for name, values in arrays.items()
        }

    args = {name: _with_strides(value) for name, value in case.args.items()}
    stored = StoredCase(id=case.id, api=case.api, edition=spec.edition, expect=reviewed.expectation, args=args)
    if kind == REPLAY:
        stored.replay = [store(name, content) for name, content in replay_files(spec, case, data, outputs)]
    else:
        stored.inputs, stored.outputs = store_tensors("input", data), store_tensors("output", outputs)
    return stored


def _with_strides(value: Value) -> Any:
    """As a case file has it. A dense tensor's strides are stated too, so that no harness has to work them out."""
    if isinstance(value, TensorList):
        return list(map(_with_strides, value))
    if isinstance(value, Tensor):
        fractals = {"storage_shape": list(fractal_shape(value))} if is_fractal(value) else {}
        return write_argument(value) | {"strides": list(value.steps)} | fractals
    return write_argument(value)


def _require_replaceable(out: Path, force: bool) -> None:
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    if not force:
        raise InputError(f"{out}: exists already; choose another --out, or pass --force to replace a bundle")
    own = set()
    if (out / MANIFEST).is_file():
        with at(f"{out}: --force replaces a bundle only"):
            cases = read_manifest(out / MANIFEST).cases
        own = {MANIFEST, *(stored.file for case in cases for stored in case.files)}
    for path in [out, *out.rglob("*")]:
        if not path.is_dir() and path.relative_to(out).as_posix() not in own:
            raise InputError(f"{out}: --force replaces a bundle only, and {path} is no part of one")


def _write_cases(root: Path, cases: Iterable[tuple[Case, Arrays]], selection: Selection, kind: str) -> Manifest:
    manifest = Manifest(tool=version("aclref"), product=selection.product, seed=selection.seed, cases=[])
    for case, given in cases:
        try:
            stored = _write_case(root, case, given, selection, kind)
        except OSError:
            raise
        except Exception as error:
            raise InputError(f"{case.id}: {explain(error)}") from None
        if isinstance(stored, str):
            manifest.left_out[case.id] = stored
        else:
            manifest.cases.append(stored)
    if not manifest.cases:
        reasons = dict.fromkeys(manifest.left_out.values())
        raise InputError(f"no selected case has golden values: {'; '.join(reasons)}")
    write_manifest(root / MANIFEST, manifest)
    return manifest


def write_bundle(
    cases: Iterable[tuple[Case, Arrays]], selection: Selection, out: Path, kind: str, force: bool
) -> Manifest:
    """All or nothing. Each case comes with any inputs that stand in place of generated ones."""
    _require_replaceable(out, force)
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=f".{out.name}.", dir=out.parent))
    try:
        root = scratch / "new"
        root.mkdir()
        manifest = _write_cases(root, cases, selection, kind)
        if out.exists():
            out.rename(scratch / "old")
        root.rename(out)
    finally:
        shutil.rmtree(scratch)
    return manifest
