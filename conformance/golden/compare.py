"""Judging another harness's output files against a bundle."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from conformance.cases.case import Case
from conformance.cases.completed_spec import completed_spec
from conformance.cases.selection import matches
from conformance.golden.manifest import MANIFEST, StoredCase, StoredFile, read_manifest
from conformance.golden.tensor_files import read_tensor
from conformance.judge.verdict import Judge
from conformance.run.records import Finding, Result
from conformance.run.results import result_of
from conformance.run.trial import Arrays, judged, lost, observed, reduced_length
from refops.interface import named_tensors, read_args, resized_names, review_by_page
from specs.documents import at
from specs.errors import InputError
from specs.model import Spec
from specs.products import product_name


class Bundle:
    def __init__(self, root: Path) -> None:
        self.root, self.manifest_path = root, root / MANIFEST
        manifest = read_manifest(self.manifest_path)
        self.seed, self.cases = manifest.seed, manifest.cases
        with at(self.manifest_path):
            self.product = product_name(manifest.product)
            if any(stored.replay is not None for stored in self.cases):
                raise InputError("this bundle is in TTK's replay layout, for TTK to compare")

    def judge(self, outputs: Path, patterns: Sequence[str], judge: Judge) -> list[Result]:
        results = []
        for index, stored in enumerate(self._chosen(patterns or ["*"])):
            with at(f"{self.manifest_path}: {stored.id}"):
                spec = completed_spec(stored.api, self.product, stored.edition).spec
                case = Case(stored.id, spec.name, read_args(spec, stored.args, self.product))
            try:
                finding = self._judge(spec, case, stored, outputs, judge)
            except (InputError, OSError):
                raise
            except Exception as error:
                finding = lost(error)
            results.append(result_of(case, finding, index))
        return results

    def _chosen(self, patterns: Sequence[str]) -> list[StoredCase]:
        for pattern in patterns:
            if not any(matches(stored.id, pattern) for stored in self.cases):
                raise InputError(f"{self.manifest_path}: no case matches {pattern}")
        return [stored for stored in self.cases if any(matches(stored.id, pattern) for pattern in patterns)]

    def _judge(self, spec: Spec, case: Case, stored: StoredCase, outputs: Path, judge: Judge) -> Finding:
        input_files, output_files = stored.inputs or {}, stored.outputs or {}
        with at(f"{self.manifest_path}: {stored.id}"):
            reviewed = review_by_page(spec, self.product, case.args)
            if reviewed.error:
                raise InputError(str(reviewed.error))
            for key, files, parameters in (
                ("inputs", input_files, spec.inputs),
                ("outputs", output_files, spec.outputs),
            ):
                wanted = named_tensors(case.args, parameters)
                if set(files) != set(wanted):
                    raise InputError(f"{key} must list {sorted(wanted)}")
        data = self._load(self.root, input_files, case)
        actual = self._load(outputs, output_files, case, resized_names(spec, reviewed.accepted()))
        for golden in output_files.values():
            if (outputs / golden.file).samefile(self.root / golden.file):
                raise InputError(
                    f"{outputs / golden.file}: is the bundle's own golden file, which would pass whatever the device "
                    "does; write your outputs to another directory"
                )
        if reviewed.points:
            finding = observed(reviewed, actual)
        else:
            finding = judged(judge, spec, case, reviewed, data, actual)
        return replace(finding, expect=reviewed.expectation, length=reduced_length(reviewed))

    def _load(self, root: Path, files: dict[str, StoredFile], case: Case, resized: Sequence[str] = ()) -> Arrays:
        """The tensors that lie under `root` at the paths of these files of the bundle."""
        arrays = {}
        for name, stored in files.items():
            self._require_intact(stored)
            tensor = case.tensors[name]
            arrays[name] = read_tensor(root / stored.file, name, tensor.dtype, tensor.shape, name in resized)
        return arrays

    def _require_intact(self, stored: StoredFile) -> None:
        relative, path = Path(stored.file), self.root / stored.file
        if (
            "\0" in stored.file
            or relative.is_absolute()
            or ".." in relative.parts
            or not path.resolve().is_relative_to(self.root.resolve())
        ):
            raise InputError(f"{self.manifest_path}: the path {stored.file!r} leaves the bundle")
        if not path.is_file():
            raise InputError(f"{path}: missing from the bundle")
        if hashlib.sha256(path.read_bytes()).hexdigest() != stored.sha256:
            raise InputError(f"{path}: changed since the bundle was written: its SHA-256 hash differs")
