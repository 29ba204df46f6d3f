"""Judging another harness's output files against a bundle."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import specs
from conformance.cases.case import Case
from conformance.golden.bundle import FORMAT, MANIFEST
from conformance.golden.tensor_files import read_tensor
from conformance.judge import Judge
from conformance.results import Record
from conformance.runner import record_of
from conformance.selection import matches
from conformance.trial import observed
from refops.arguments import read_args
from refops.dtypes import Array
from refops.review import review
from specs.documents import at, field, mapping, read_text, record, require_format, sequence, text
from specs.errors import InputError
from specs.products import product_name


class Bundle:
    def __init__(self, root: Path) -> None:
        self.root, self.manifest = root, root / MANIFEST
        source = read_text(self.manifest)
        with at(self.manifest):
            try:
                document = json.loads(source)
            except (ValueError, RecursionError) as error:
                raise InputError(f"not JSON: {error}") from None
            require_format(document, FORMAT)
            fields = record(document, ("format", "product", "seed", "cases"), ("tool", "left_out"))
            self.product, self.seed = field(fields, "product", product_name), fields["seed"]
            self.entries = field(fields, "cases", lambda cases: [self._entry(each) for each in sequence(cases)])

    @staticmethod
    def _entry(item: Any) -> dict[str, Any]:
        if "replay" in mapping(item):
            raise InputError("this bundle is in TTK's replay layout, for TTK to compare")
        entry = record(item, ("id", "api", "edition", "args", "inputs", "outputs"), ("expect",))
        for key in entry:
            field(entry, key, mapping if key in ("args", "inputs", "outputs") else text)
        return entry

    def _checked(self, described: Any) -> str:
        """A file's path within the bundle, once it is known to be there and unchanged."""
        with at(self.manifest):
            fields = record(described, ("file", "sha256"))
            name = field(fields, "file", text)
            if (
                "\0" in name
                or ".." in Path(name).parts
                or not (self.root / name).resolve().is_relative_to(self.root.resolve())
                or Path(name).is_absolute()
            ):
                raise InputError(f"the path {name!r} leaves the bundle")
        if not (self.root / name).is_file():
            raise InputError(f"{self.root / name}: missing from the bundle")
        if hashlib.sha256((self.root / name).read_bytes()).hexdigest() != fields["sha256"]:
            raise InputError(f"{self.root / name}: changed since the bundle was written: its SHA-256 hash differs")
        return name

    def _judge(self, entry: dict[str, Any], outputs: Path, judge: Judge) -> Record:
        with at(f"{self.manifest}: {entry['id']}"):
            spec = specs.lookup(entry["api"], self.product, entry["edition"])
            case = Case(entry["id"], spec.name, read_args(spec, entry["args"], self.product))
            verdict = review(spec, self.product, case.args)
            if verdict.error:
                raise InputError(str(verdict.error))
            for key, parameters in (("inputs", spec.inputs), ("outputs", spec.outputs)):
                if set(entry[key]) != (wanted := {each.name for each in parameters} & set(case.tensors)):
                    raise InputError(f"{key} must list {sorted(wanted)}")

        def load(root: Path, key: str) -> dict[str, Array]:
            paths = {name: root / self._checked(described) for name, described in entry[key].items()}
            return {
                name: read_tensor(path, name, case.args[name].dtype, case.args[name].shape)
                for name, path in paths.items()
            }

        data, actual = load(self.root, "inputs"), load(outputs, "outputs")
        result = (
            observed(verdict, actual)
            if verdict.points
            else judge.verdict(spec, case.args, verdict.accepted(), data, actual)
        )
        return record_of(case, {"expect": verdict.expectation} | result)

    def judge(self, outputs: Path, patterns: Sequence[str], judge: Judge) -> list[Record]:
        chosen = [each for each in self.entries if any(matches(each["id"], pattern) for pattern in patterns or "*")]
        if not chosen:
            raise InputError(f"{self.manifest}: no case matches {' or '.join(patterns or '*')}")
        return [self._judge(entry, outputs, judge) | {"index": index} for index, entry in enumerate(chosen)]
