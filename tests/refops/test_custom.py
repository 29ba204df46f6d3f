"""Custom operators, written as a kernel author would. PyTorch supplies the expected values."""

import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import refops
from conformance import assert_conforms
from refops.operators import registry
from specs.catalog import PATH_VARIABLE
from specs.errors import InputError
from specs.importer.custom import import_definitions
from tests.helpers import BF16, F32, ROOT, read_results

torch = pytest.importorskip("torch")
F = torch.nn.functional
EXAMPLES = ROOT / "examples/custom_operator"
FLOATS = "float32, float16"


@pytest.fixture(autouse=True)
def own_specs(tmp_path, monkeypatch):
    """The examples' specs are known, and whatever a test defines is forgotten afterwards."""
    monkeypatch.setattr(registry, "_OPERATORS", dict(registry.operators()))
    directory = tmp_path / "specs"
    directory.mkdir()
    for api, text in import_definitions([EXAMPLES / "operators.json", *EXAMPLES.glob("op_host/*")]).files.items():
        (directory / f"{api}.yaml").write_text(text)
    monkeypatch.setenv(PATH_VARIABLE, str(directory))
    return directory


@pytest.fixture
def declare(own_specs):
    """Writes the spec of aclnnMine. Each parameter is a C type or a line of dtypes; outputs' names start with out."""

    def write(**parameters):
        lines = ["format: 1", "api: aclnnMine", "source: a test", "support: yes", "parameters:"]
        for name, kind in parameters.items():
            ctype, _, dtypes = kind.partition(" of ") if kind[0] in "ad" else ("aclTensor*", "", kind)
            role = "output" if name.startswith("out") else "input"
            lines.append(f"- {{name: {name}, ctype: {ctype}, role: {role}, dtypes: {repr(dtypes) if dtypes else ''}}}")
        (own_specs / "aclnnMine.yaml").write_text("\n".join(lines))

    return write


def normal(*shape, dtype=np.float16):
    return np.random.default_rng(len(shape) + sum(shape)).standard_normal(shape).astype(dtype)


def assert_like_torch(api, inputs, in_torch):
    """The golden is PyTorch's float64 result, rounded. Its float32 result passes, and one that is 1% off fails."""

    def results(dtype):
        values = [torch.tensor(x).to(dtype) if isinstance(x, np.ndarray) else x for x in inputs.values()]
        pairs = zip(golden.items(), in_torch(*values), strict=True)
        return {name: result.numpy().astype(array.dtype) for (name, array), result in pairs}

    golden = refops.evaluate(api, inputs)
    for name, expected in results(torch.float64).items():
        np.testing.assert_array_equal(golden[name], expected, strict=True)
    right = results(torch.float32)
    assert_conforms(api, inputs, right)
    for name, values in right.items():
        with pytest.raises(AssertionError):
            assert_conforms(api, inputs, right | {name: values * values.dtype.type(1.01)})
    return golden


def test_the_examples_are_short():
    assert max(len(path.read_text().splitlines()) for path in EXAMPLES.glob("*.py")) <= 25


def test_a_fused_add_and_norm():
    def in_torch(x, residual, gamma, epsilon):
        total = x + residual
        rstd = (total.square().mean(-1, keepdim=True) + epsilon).rsqrt()
        return F.rms_norm(total, gamma.shape, gamma, epsilon), rstd, total

    runpy.run_path(EXAMPLES / "fused_add_norm.py")
    x, gamma = normal(2, 3, 40, dtype=F32), normal(40, dtype=F32)
    inputs = {"x": x, "residual": x[::-1].copy(), "gamma": gamma, "epsilon": 0.25}
    assert_like_torch("aclnnFusedAddNorm", inputs, in_torch)
    halves = {name: inputs[name].astype(BF16) for name in ("x", "residual", "gamma")}
    golden = refops.evaluate("aclnnFusedAddNorm", inputs | halves)
    assert [(array.dtype, array.shape[-1]) for array in golden.values()] == [(BF16, 40), (F32, 1), (BF16, 40)]


def test_a_gated_gelu():
    runpy.run_path(EXAMPLES / "gated_gelu.py")
    assert_like_torch("aclnnGatedGelu", {"x": normal(5, 74)}, lambda x: [F.gelu(x[:, :37]) * x[:, 37:]])
    with pytest.raises(refops.AclnnError, match="even length"):
        refops.evaluate("aclnnGatedGelu", {"x": normal(5, 73)})


@pytest.mark.parametrize("bias", [None, normal(9, dtype=np.float32)])
def test_a_matmul_with_an_activation(bias):
    runpy.run_path(EXAMPLES / "matmul_silu.py")
    inputs = {"x": normal(17, 37), "weight": normal(37, 9), "biasOptional": bias}
    assert_like_torch("aclnnMatmulSilu", inputs, lambda x, weight, bias: [F.silu(F.linear(x, weight.T, bias))])


def define_by_plan(plan):
    members = {"plan": lambda _self, *arguments: plan(*arguments), "samples": lambda _: [refops.Sample("a", x=(3, 4))]}
    refops.implements("aclnnMine")(type("Mine", (refops.Operator,), members))


def test_swiglu_along_the_first_axis(declare):
    def formula(x):
        gate, value = x.split(2)
        return gate * gate.sigmoid() * value

    declare(x=FLOATS, out=FLOATS)
    define_by_plan(lambda call, x: refops.RowPlan(formula, [x], (0,), x.dtype, [((3, 11), x.dtype)]))
    assert_like_torch("aclnnMine", {"x": normal(6, 11)}, lambda x: [F.silu(x[:3]) * x[3:]])


def rotate_halves(x):
    first, second = x.split(2)
    return (-second).concatenate(first)


def rotate_pairs(x):
    rotated = (-x[1::2]).concatenate(x[::2])
    return rotated[np.arange(x.length).reshape(2, -1).T.reshape(-1)]


@pytest.mark.parametrize(
    ("rotate", "in_torch"),
    [
        (rotate_halves, lambda x: torch.cat([-x[..., 8:], x[..., :8]], -1)),
        (rotate_pairs, lambda x: torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)),
    ],
)
def test_a_rotary_embedding(declare, rotate, in_torch):
    def plan(call, x, cos, sin):
        outputs = [(x.shape, x.dtype)]
        return refops.RowPlan(lambda x, c, s: x * c + rotate(x) * s, [x, cos, sin], (3,), x.dtype, outputs)

    declare(x=FLOATS, cos=FLOATS, sin=FLOATS, out=FLOATS)
    define_by_plan(plan)
    angles = normal(1, 5, 1, 16)
    inputs = {"x": normal(2, 5, 3, 16), "cos": np.cos(angles), "sin": np.sin(angles)}
    assert_like_torch("aclnnMine", inputs, lambda x, cos, sin: [x * cos + in_torch(x) * sin])


@pytest.mark.parametrize(("flags", "status"), [("", 0), ("-DSKIP_TAIL", 1)])
def test_the_c_library_of_the_example(tmp_path, flags, status):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"CFLAGS": flags, "PATH": path, PATH_VARIABLE: ""}
    command = [EXAMPLES / "run.sh", "--case", "*/sample/bfloat16/*", "--case", "*/change/*null*", "--out", "out"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == status, done.stdout + done.stderr
    judged = [record["outcome"] for record in read_results(tmp_path / "out")[1] if "/sample/" in record["id"]]
    assert judged == ["fail" if status else "pass"]


@pytest.mark.parametrize(
    ("dtype", "formula", "cause"),
    [
        ("int32", lambda x: x * 1.5, "the number 1.5, which has no meaning in int32"),
        ("complex64", lambda x: x.maximum(0), "maximum, which has no meaning in complex64"),
        ("float32", lambda x: (x, x), "returns 2 results, for 1 outputs"),
        ("float32", lambda x: None, "returns None"),
        ("float32", lambda x: x if x > 0 else -x, "cannot branch"),
        ("float32", lambda x: max(x, 0), "cannot branch"),
        ("float32", lambda x: x - x.mean(), "works along rows.*refops.Operator"),
        ("float32", lambda x: x[0], "works along rows"),
        ("float32", lambda x: np.exp(x), r"raises TypeError.*test_custom.py, line \d+.*x\.exp\(\)"),
        ("float32", lambda x: x.gelu(), "have no 'gelu'"),
        ("float32", lambda x: x.exp(x), r"x.exp\(\) takes no argument, but gets 1"),
        ("float32", lambda x: x.round(2), r"x.round\(\) takes no argument, but gets 1"),
        ("float32", lambda x: x.maximum(), r"x.maximum\(\) takes one argument, but gets 0"),
        ("float32", lambda x, y: x, "missing 1 required positional argument"),
    ],
)
def test_a_formula_that_does_not_fit(declare, dtype, formula, cause):
    declare(x=dtype, out=dtype)
    refops.define_elementwise("aclnnMine", formula)
    with pytest.raises(InputError, match=f"aclnnMine: .*{cause}"):
        refops.evaluate("aclnnMine", {"x": np.ones((2, 3), dtype)})


def test_complex_numbers_have_no_largest(declare):
    declare(x="complex64", dim="aclIntArray*", out="complex64")
    define_by_plan(lambda call, x, dim: refops.RowPlan(lambda x: x.max(), [x], dim, x.dtype, [((), x.dtype)]))
    with pytest.raises(InputError, match="aclnnMine: the formula uses max, which has no meaning in complex64"):
        refops.evaluate("aclnnMine", {"x": np.ones(3, np.complex64), "dim": [0]})


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (lambda x, w: None, r"plan\(\) returns NoneType"),
        (lambda x, w: x.size(), r"the plan raises TypeError.*test_custom.py"),
        (lambda x, w: refops.RowPlan(abs, [x], (-1,), x.dtype, [(x.shape, x.dtype)]), "call.axes gives them"),
        (lambda x, w: refops.RowPlan(abs, [x], (), x.dtype, []), "has 0 outputs, but the API has out"),
        (lambda x, w: refops.BilinearPlan(np.matmul, [x, w], 4, x.dtype, [((5, 3), x.dtype)]), r"shape \[3, 5\]"),
        (lambda x, w: refops.BilinearPlan(lambda x, w: abs(x @ w), [x, w], 4, x.dtype, [((3, 5), x.dtype)]), "linear"),
    ],
)
def test_a_plan_that_does_not_fit(declare, plan, cause):
    declare(x=FLOATS, w=FLOATS, out=FLOATS)
    define_by_plan(lambda _call, x, w: plan(x, w))
    with pytest.raises(InputError, match=f"aclnnMine: .*{cause}"):
        refops.evaluate("aclnnMine", {"x": normal(3, 4), "w": normal(4, 5)})


def test_integers_into_a_float_output_are_computed_as_floats(declare):
    declare(x="int32", out="float32")
    refops.define_elementwise("aclnnMine", lambda x: x * 1.5)
    assert refops.evaluate("aclnnMine", {"x": np.array([1, -3], np.int32)})["out"].tolist() == [1.5, -4.5]


def test_a_fraction_among_the_attributes_costs_only_its_cases(declare, aclref, own_specs):
    declare(x="int32", scale="double", out="int32")
    refops.define_elementwise("aclnnMine", lambda x, scale: x * scale)
    aclref("run --api aclnnMine --case */attribute/* --out out --spec-dir", own_specs, faults={})
    outcomes = {(record["outcome"], "scale=0.5" in record["id"]) for record in read_results("out")[1]}
    assert outcomes == {("pass", False), ("observed", True)}


@pytest.mark.parametrize(
    ("define", "cause"),
    [
        (lambda: refops.define_elementwise("aclnnMine", lambda x: x * 1.5), "no meaning in int32"),
        (lambda: refops.define_reduction("aclnnMine", abs), "needs an API of one tensor"),
        (lambda: refops.define_golden("aclnnMine", lambda x: x.reshape(5), "torch"), "cannot reshape"),
    ],
)
def test_a_run_says_it_once(declare, aclref, own_specs, define, cause):
    declare(x="float32, int32", out="float32, int32")
    define()
    output = aclref("run --api aclnnMine --out out --spec-dir", own_specs, faults={}, status=2)
    assert output.count(cause) == 1
    assert not Path("out/results.jsonl").exists()


def test_a_golden_function_is_judged_by_its_standard(aclref, own_specs):
    def in_float32(args, inputs, _outputs, skipped=0):
        x = torch.tensor(inputs["x"]).float()
        return {"out": x[..., skipped:].topk(min(args["k"], x[..., skipped:].shape[-1])).values.mean(-1).numpy()}

    runpy.run_path(EXAMPLES / "top_mean.py")
    line = "run --api aclnnTopMean --suite smoke --out out --spec-dir"
    aclref(line, own_specs, faults={"aclnnTopMean": in_float32})
    judged = [record for record in read_results("out")[1] if record.get("judged")]
    assert len(judged) > 5
    assert all("mixed-a standard, not by a bound" in record["reason"] for record in judged)
    output = aclref(line, own_specs, faults={"aclnnTopMean": lambda *call: in_float32(*call, skipped=1)}, status=1)
    assert "fails the mixed-a standard" in output


def test_the_standard_that_is_asked_for_judges_a_golden_function(declare, aclref, own_specs):
    declare(x="float32", out="float32")
    refops.define_golden("aclnnMine", lambda x: x, "mixed-a")
    np.save("x.npy", np.full(8, 3, F32))
    np.save("y.npy", np.full(8, 3.0003, F32))
    line = "judge --api aclnnMine --arg x=x.npy --output out=y.npy --spec-dir"
    aclref(line, own_specs)
    assert "fails the torch standard" in aclref(line, own_specs, "--standard", "torch", status=1)


@pytest.mark.parametrize(
    "code",
    [
        "sys.exit(0)",
        "refops.define_golden('aclnnMine', lambda x: sys.exit(0), 'torch')",
        "refops.define_elementwise('aclnnMine', lambda x: sys.exit(0))",
    ],
)
def test_a_plugin_that_exits_gives_no_verdict(declare, aclref, own_specs, tmp_path, code):
    declare(x="float32", out="float32")
    plugin = tmp_path / "exits.py"
    plugin.write_text(f"import sys, refops\n{code}\n")
    np.save("x.npy", np.ones(8, F32))
    line = "judge --api aclnnMine --arg x=x.npy --output out=x.npy --spec-dir"
    assert "SystemExit" in aclref(line, own_specs, "--plugin", plugin, status=2)


def test_the_verdict_counts_the_cases_without_a_bound(aclref):
    aclref("run --api rsqrt --case */rank/* --out out", faults={})
    header, records = read_results("out")
    for record in records[:2]:
        record["standard"] = "mixed-a"
    Path("out/results.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in (header, *records)))
    assert "2 cases judged by the mixed-a standard, not by a bound" in aclref("report out --out again")


def test_a_golden_function_in_torch_gives_shapes_and_the_spec_dtypes(declare):
    def top_two(x, weights):
        values, indices = (x * weights[0] + weights[1]).topk(2)
        return values, indices, list(values.unbind(-1))

    lists = "aclTensorList* of float16"
    declare(x=FLOATS, weights=lists, outValues=FLOATS, outIndices="int32", outParts=lists)
    refops.define_golden("aclnnMine", top_two, "mere-mare", torch=True)
    x = np.array([[1, 5, 3], [9, 2, 4]], np.float16)
    outputs = refops.evaluate("aclnnMine", {"x": x, "weights": [np.full(3, 2, np.float16), np.ones(3, np.float16)]})
    np.testing.assert_array_equal(outputs["outValues"], np.array([[11, 7], [19, 9]], np.float16), strict=True)
    np.testing.assert_array_equal(outputs["outIndices"], np.array([[1, 2], [0, 2]], np.int32), strict=True)
    assert [part.tolist() for part in outputs["outParts"]] == [[11, 19], [7, 9]]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda x: x * 1.5, "fractions for an output of int32"),
        (lambda x: x * 1j, "complex numbers for an output of int32"),
        (lambda x: x[x > 0], "depend on its inputs' values"),
        (lambda x: (x, x), "2 results, for 1 outputs"),
        (lambda x: None, "returns NoneType"),
        (lambda x: sys.exit(0), "raises SystemExit"),
        (lambda x: x.relu(), r"raises AttributeError.*test_custom.py, line \d+"),
    ],
)
def test_a_golden_function_that_does_not_fit(declare, function, cause):
    declare(x="int32", out="int32")
    refops.define_golden("aclnnMine", function, "torch")
    with pytest.raises(InputError, match=f"aclnnMine: .*{cause}"):
        refops.evaluate("aclnnMine", {"x": np.array([1, -2], np.int32)})


def test_a_golden_function_names_one_of_the_judges_standards():
    with pytest.raises(InputError, match="aclnnMine: unknown standard 'bound'"):
        refops.define_golden("aclnnMine", abs, "bound")
