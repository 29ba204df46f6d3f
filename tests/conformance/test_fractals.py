"""FRACTAL_NZ, against the index formula of the layout."""

import subprocess
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

import specs
from conformance.cases.case import Case
from conformance.targets import sim
from conformance.targets.acl import AclTarget
from conformance.targets.discovery import Paths
from conformance.targets.memory import GUARD, device_image
from conformance.triage.program import checks_for, render_program
from refops.calls.fractal import storage_shape
from refops.interface import Device, Tensor, cast, read_args, unpack, widen
from refops.operators.samples import laid_out
from tests.helpers import compile_c

A2 = "atlas-a2"


@pytest.mark.parametrize(
    "tensor, stored",
    [
        (laid_out((2, 17, 35), "FRACTAL_NZ", dtype="float16"), (2, 3, 2, 16, 16)),
        (laid_out((17, 35), "FRACTAL_NZ", dtype="int8"), (2, 2, 16, 32)),
        (laid_out((17, 35), "FRACTAL_NZ", dtype="int8", transposed=True), (1, 3, 16, 32)),
        (laid_out((17, 65), "FRACTAL_NZ", dtype="int4"), (2, 2, 16, 64)),
        (laid_out((16, 33), "FRACTAL_NZ_C0_16", dtype="int8"), (3, 1, 16, 16)),
    ],
)
def test_each_element_lies_in_its_fractal_among_zeros(tensor, stored):
    values = cast(np.random.default_rng(0).integers(1, 8, tensor.shape), tensor.dtype)
    assert storage_shape(tensor) == stored
    expected = np.zeros(stored)
    for *batch, row, column in np.ndindex(*tensor.shape):
        value = values[(*batch, row, column)]
        if tensor.strides:
            row, column = column, row
        expected[(*batch, column // stored[-1], row // 16, row % 16, column % stored[-1])] = value
    image = device_image("aclnnMm", tensor, values, 0xFF, 32)
    assert np.array_equal(widen(unpack(image.storage_bytes, tensor.dtype, expected.size)), expected.reshape(-1))
    assert np.array_equal(image.view(image.bytes), values)


def test_a_kernel_owns_the_padding_of_the_fractals_that_it_writes():
    image = device_image("aclnnMm", Tensor("float16", (3, 5), "FRACTAL_NZ"), None, 0x7B, 32)
    after = image.bytes.copy()
    after[GUARD : GUARD + 512] = 0
    assert image.changes(after, writable=True) == ([], False)


@pytest.mark.parametrize("flags, right", [([], True), (["-DKEEP_LAYOUT"], False)])
def test_a_weight_is_read_from_the_fractals_that_a_kernel_leaves(tmp_path, flags, right):
    library, program = tmp_path / "libfractals.so", tmp_path / "repro"
    source = Path(__file__).with_name("probe") / "fractals.c"
    compile_c(
        "-shared", "-fPIC", "-Wno-unused-parameter", *flags, f"-I{sim.SOURCES}", source, sim.build(), "-o", library
    )
    spec = specs.lookup("TransMatmulWeight")
    data = {"mmWeightRef": np.arange(19 * 37, dtype=np.float16).reshape(19, 37)}
    case = Case("case", spec.name, read_args(spec, data, A2), {})
    with closing(AclTarget(Paths([sim.build()], [library]), "0")) as target:
        seen = target.call(spec, case.args, data, 0xFF)
    assert not seen.damage
    assert np.array_equal(seen.outputs["mmWeightRef"], data["mmWeightRef"]) == right

    checks = checks_for(spec, A2, case, data, Device(), None)
    program.with_suffix(".cpp").write_text(render_program(spec, A2, case, data, "", checks, None))
    subprocess.run(["c++", program.with_suffix(".cpp"), library, sim.build(), "-o", program], check=True)
    assert subprocess.run([program], capture_output=True).returncode == (0 if right else 1)
