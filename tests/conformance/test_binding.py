import ctypes
import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import specs
from conformance.targets import abi, discovery, marshalling, sim
from conformance.targets.acl import AclTarget
from refops.calls.arguments import read_args
from refops.operators import registry
from specs.dtypes import DTYPE_CODES, FORMAT_CODES, dtype_name, format_name
from specs.products import product_of_soc
from tests.helpers import ROOT, compile_c, read_results

QUICK = "run --api rsqrt --suite smoke --out out"


@pytest.fixture(scope="module")
def facts(vendor):
    return json.loads((vendor / "facts/acl-abi.json").read_text())


@pytest.fixture(scope="module")
def simulator_object(tmp_path_factory):
    """With every symbol visible, for tests to link as they need."""
    path = tmp_path_factory.mktemp("simulator") / "simulator.o"
    subprocess.run(["cc", "-r", "-fPIC", *sim.SOURCES.glob("*.c"), "-o", path], check=True)
    return path


def test_prototypes(facts):
    def ctype(name):
        return ctypes.POINTER(ctype(name[8:-1])) if name.startswith("POINTER") else getattr(ctypes, name)

    ours = abi.REQUIRED | abi.OPTIONAL
    # The fact sheet lacks this one, which is in opbase's acl_meta.h.
    shape_arguments = [
        ("c_void_p", "tensor"),
        ("POINTER(POINTER(c_int64))", "viewDims"),
        ("POINTER(c_uint64)", "viewDimsNum"),
    ]
    functions = facts["functions"] | {"aclGetViewShape": {"returns": "c_int32", "args": shape_arguments}}
    for api in specs.apis("baseline"):
        ours |= {f"{api}GetWorkspaceSize": marshalling.phase_1(specs.lookup(api)), api: abi.PHASE_2}
    for name, prototype in ours.items():
        theirs = functions[name]
        assert prototype == (ctype(theirs["returns"]), [ctype(argument) for argument, _ in theirs["args"]]), name


def test_constants(facts):
    enums, status = facts["enums"], facts["status"]
    assert {dtype_name(name): code for name, code in enums["aclDataType"].items() if code >= 0} == DTYPE_CODES
    assert {format_name(name): code for name, code in enums["aclFormat"].items() if code != 33} | {
        "FRACTAL_Z_3D": 33
    } == FORMAT_CODES
    assert enums["aclrtMemcpyKind"]["ACL_MEMCPY_HOST_TO_DEVICE"] == abi.HOST_TO_DEVICE
    assert enums["aclrtMemcpyKind"]["ACL_MEMCPY_DEVICE_TO_HOST"] == abi.DEVICE_TO_HOST
    assert enums["aclrtMemMallocPolicy"]["ACL_MEM_MALLOC_HUGE_FIRST"] == abi.HUGE_FIRST
    assert enums["aclrtFloatOverflowMode"]["ACL_RT_OVERFLOW_MODE_SATURATION"] == abi.SATURATION
    assert {*abi.KERNEL_TIMEOUTS, *abi.DEVICE_LOST, *abi.ADVICE, abi.OUT_OF_MEMORY, abi.RUNTIME_ERROR} <= set(
        status.values()
    )
    assert {soc: product_of_soc(soc) for soc in facts["soc"]} == facts["soc"]


def install(directory, name="libascendcl.so"):
    Path(directory).mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(sim.build(), Path(directory, name))).absolute()


def test_without_cann(aclref, monkeypatch):
    monkeypatch.setattr(discovery, "DEFAULT_ROOTS", ())
    message = aclref("run --lib-dir nowhere", status=3)
    assert "nowhere" in message and "--target sim" in message


def test_stubs_are_refused(aclref):
    install("cann/devlib")
    Path("cann/lib64").symlink_to("devlib")
    assert "stub libraries" in aclref("run --lib-dir cann/lib64", status=3)


def test_the_order_of_search(tmp_path, monkeypatch):
    custom = [
        install(tmp_path / name / "op_api/lib", "libcust_opapi.so")
        for name in ("own", "opp/vendors/b", "opp/vendors/a")
    ]
    shipped = [
        install(tmp_path / "lib64", f"lib{name}.so") for name in ("opapi_math", "opapi_nn", "opapi", "aclnn_math")
    ]
    base = [install(tmp_path / "lib64", f"lib{name}.so") for name in ("acl_rt", "nnopbase")]
    (tmp_path / "opp/vendors/config.ini").write_text("load_priority=b,a\n")
    monkeypatch.setenv("ASCEND_HOME_PATH", str(tmp_path))
    monkeypatch.setenv("ASCEND_CUSTOM_OPP_PATH", f"{tmp_path}/own:")
    monkeypatch.delenv("ASCEND_OPP_PATH", raising=False)
    assert discovery.find_libraries(None) == discovery.Paths(base, custom + shipped, tmp_path)


def test_the_product_comes_from_the_soc(aclref):
    install("lib")
    aclref(f"{QUICK} --lib-dir lib", ACLREF_SIM_SOC="Ascend310P3")
    header, _ = read_results("out")
    assert (header["product"], header["target"]) == ("atlas-inference", "sim")
    assert "Ascend310P3" in aclref(f"{QUICK} --lib-dir lib --product a2", status=2, ACLREF_SIM_SOC="Ascend310P3")
    assert "no device 9" in aclref(f"{QUICK} --lib-dir lib --device 9", status=3)


def test_a_library_with_only_the_required_calls(aclref, simulator_object):
    exports = "; ".join([*abi.REQUIRED, "aclnnRsqrt*"])
    Path("exports").write_text(f"{{ global: {exports}; local: *; }};")
    compile_c("-shared", simulator_object, "-Wl,--version-script=exports", "-o", "libascendcl.so")
    assert "pass --product" in aclref(f"{QUICK} --lib-dir .", status=2)
    aclref(f"{QUICK} --lib-dir . --product a2")
    aclref(f"{QUICK} --lib-dir . --product a2 --api norm", status=1)
    assert {record["outcome"] for record in read_results("out")[1] if record["api"] == "aclnnNorm"} == {"missing"}


def test_every_resource_is_released(monkeypatch):
    monkeypatch.delenv("ACLREF_SIM_SOC", raising=False)
    library, spec, x = ctypes.CDLL(str(sim.build())), specs.lookup("aclnnNorm"), np.ones(3, np.float32)
    leaks, misuses = library.aclrefSimLeaks(), library.aclrefSimMisuses()
    target = AclTarget(discovery.Paths([sim.build()], []), "0")
    for dim, data, stage in (0, {"self": x}, "done"), (0, None, "done"), (1, {"self": x}, "phase 1"):
        args = read_args(spec, {"self": x, "pScalar": 2, "dim": dim, "keepdim": True, "out": x[:1]}, None)
        assert target.call(spec, args, data, 0xFF).stage == stage
    assert library.aclrefSimLeaks() == leaks + 2  # the device and its stream
    target.close()
    assert (library.aclrefSimLeaks(), library.aclrefSimMisuses()) == (leaks, misuses)


def test_doctor(aclref):
    report = aclref("doctor --target sim --product 310p")
    assert all(
        name in report for name in ("not hardware", "Ascend310P1", "saturation", "aclnnRsqrt", "the tiny call works")
    )
    assert "--target sim" in aclref("doctor --lib-dir nowhere", status=3)


CUSTOM = """
#include "checks.h"
static void kernel(Job *job) {
    for (int64_t i = 0; i < job->rows; i++) {
        float x = load(job, 0, i, 0);
        store(job, 0, i, x * x * (float)job->scalar * FACTOR);
    }
}
static int checks(Job *job, T x, double scale, T out) {
    PRESENT(x && out);
    job->scalar = scale;
    return elementwise(job, x, NULL, out, BIT(F32), BIT(F32));
}
OPERATOR(ScaledSquare, kernel, ELEMENTWISE, checks, (T x, double scale, T out), (x, scale, out))
"""


@pytest.mark.parametrize(("factor", "status"), [("1", 0), ("1.00001f", 1)])
def test_the_custom_operator_example(aclref, tmp_path, monkeypatch, simulator_object, factor, status):
    monkeypatch.setattr(registry, "_OPERATORS", dict(registry.operators()))  # forget the plugin afterwards
    registry._load_plugins.cache_clear()
    Path("package/op_api/lib").mkdir(parents=True)
    Path("custom.c").write_text(CUSTOM)
    compile_c("-shared", simulator_object, "-o", "libascendcl.so")
    compile_c(
        "-shared",
        "-fPIC",
        f"-I{sim.SOURCES}",
        f"-DFACTOR={factor}",
        "custom.c",
        "-o",
        "package/op_api/lib/libcust_opapi.so",
    )
    example = ROOT / "examples/custom_operator"
    own = ["--spec-dir", example / "specs", "--plugin", example / "reference.py"]
    aclref(
        "run --api aclnnScaledSquare --lib-dir . --out out",
        *own,
        status=status,
        ASCEND_CUSTOM_OPP_PATH=str(tmp_path / "package"),
    )
    assert sum(bool(record.get("judged")) for record in read_results("out")[1]) > 30
