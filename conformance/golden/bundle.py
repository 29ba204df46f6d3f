"""Writing a bundle (docs/golden.md)."""

import hashlib
import json
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

import specs
from conformance.cases.case import Case
from conformance.cases.data import generate
from conformance.golden.tensor_files import encode
from conformance.selection import Selection
from conformance.targets.acl import scalar_bytes
from conformance.targets.memory import Image
from refops.arguments import Scalar, Tensor, write_argument
from refops.dtypes import Array
from refops.reference import reference
from refops.review import review
from specs.documents import at
from specs.errors import InputError
from specs.model import Spec

FORMAT = 1
MANIFEST = "manifest.json"
Files = dict[str, bytes]


def directory_name(name: str) -> str:
    """The name if it is safe and short, else a safe part of it and a hash. This is TTK's rule too."""
    safe = re.sub(r"[^A-Za-z0-9_.-]+", "_", name).strip("._") or "case"
    return (
        safe if safe == name and len(safe) <= 120 else f"{safe[:96]}-{hashlib.sha256(name.encode()).hexdigest()[:12]}"
    )


def _replay_files(spec: Spec, case: Case, data: dict[str, Array], outputs: dict[str, Array]) -> Files:
    """TTK's layout: whole buffers by position, outputs included, then scalars, then goldens."""
    files = {}
    for position, parameter in enumerate(spec.tensors):
        tensor = case.args[parameter.name]
        image = tensor and Image(tensor, data.get(parameter.name), 0, 0)
        files[f"input_{position}_{_replay_dtype(tensor)}.bin"] = image.storage(image.bytes).tobytes() if tensor else b""
    for position, scalar in enumerate(value for value in case.args.values() if isinstance(value, Scalar)):
        files[f"scalar_{position}_{scalar.dtype}.bin"] = scalar_bytes(scalar)
    for position, parameter in enumerate(spec.outputs):
        tensor = case.args[parameter.name]
        shape = f"__shape_{'x'.join(map(str, tensor.shape)) or 'scalar'}" if tensor else ""
        files[f"golden_{position}_{_replay_dtype(tensor)}{shape}.bin"] = (
            outputs[parameter.name].tobytes() if tensor else b""
        )
    return files


def _replay_dtype(tensor: Tensor | None) -> str:
    return tensor.dtype.replace("complex32", "float16") if tensor else "none"


def _write_case(
    root: Path, case: Case, given: dict[str, Array], selection: Selection, kind: str
) -> dict[str, Any] | str:
    """The case's entry in the manifest, or why it has none."""
    if case.skip:
        return "above --max-elements" if "--max-elements" in case.skip else case.skip
    spec = specs.lookup(case.api, selection.product, selection.edition)
    verdict = review(spec, selection.product, case.args)
    if not verdict.plan:
        return "a call that must be refused has no golden values"
    data = generate(case, verdict.plan, selection.seed) | given
    outputs = reference(spec, case.args, verdict.plan, data)
    directory = directory_name(case.id.partition("/")[2] or case.id if kind == "ttk" else case.id)
    if (root / directory).exists():
        raise InputError(f"two cases are named {directory}")
    (root / directory).mkdir()

    def store(name: str, content: bytes) -> dict[str, str]:
        (root / directory / name).write_bytes(content)
        return {"file": f"{directory}/{name}", "sha256": hashlib.sha256(content).hexdigest()}

    args = {name: write_argument(value) for name, value in case.args.items()}
    for name, tensor in case.tensors.items():
        args[name]["strides"] = list(tensor.steps)
    entry = {"id": case.id, "api": case.api, "edition": spec.edition, "expect": verdict.expectation, "args": args}
    if kind == "ttk":
        return entry | {"replay": [store(*each) for each in _replay_files(spec, case, data, outputs).items()]}
    for role, arrays in (("input", data), ("output", outputs)):
        entry[f"{role}s"] = {
            name: store(f"{role}_{name}.{kind}", encode(each, kind, name)) for name, each in arrays.items()
        }
    return entry


def _require_replaceable(out: Path, force: bool) -> None:
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    if not force:
        raise InputError(f"{out}: exists already; choose another --out, or pass --force to replace a bundle")
    listed = (out / MANIFEST).read_text(errors="replace") if (out / MANIFEST).is_file() else ""
    own = {MANIFEST, *re.findall(r'"file": "([^"]*)"', listed)} if '"sha256"' in listed else set()
    foreign = [
        each for each in [out, *out.rglob("*")] if not each.is_dir() and each.relative_to(out).as_posix() not in own
    ]
    if foreign:
        raise InputError(f"{out}: --force replaces a bundle only, and {foreign[0]} is no part of one")


def write_bundle(
    cases: Iterable[tuple[Case, dict[str, Array]]], selection: Selection, out: Path, kind: str, force: bool
) -> tuple[int, Counter[str]]:
    """All or nothing. Returns the number of cases written, and the reasons for those left out."""
    _require_replaceable(out, force)
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=f".{out.name}.", dir=out.parent))
    try:
        root = scratch / "new"
        root.mkdir()
        entries, left_out = [], {}
        for case, given in cases:
            with at(case.id):
                entry = _write_case(root, case, given, selection, kind)
            if isinstance(entry, str):
                left_out[case.id] = entry
            else:
                entries.append(entry)
        if not entries:
            raise InputError(f"no selected case has golden values: {'; '.join(dict.fromkeys(left_out.values()))}")
        manifest = {"format": FORMAT, "tool": version("aclref"), "product": selection.product, "seed": selection.seed}
        manifest |= {"cases": entries, "left_out": left_out}
        (root / MANIFEST).write_text(json.dumps(manifest, indent=1) + "\n", encoding="utf-8")
        if out.exists():
            out.rename(scratch / "old")
        root.rename(out)
    finally:
        shutil.rmtree(scratch)
    return len(entries), Counter(left_out.values())
