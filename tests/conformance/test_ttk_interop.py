import runpy
from pathlib import Path

import numpy as np
import pytest

import specs
from conformance.golden.ttk_outputs import picked_by_name
from conformance.ttk_golden import golden_for

HEADER = "testcase_name,api_name,tensor_view_shapes,tensor_dtypes,attributes,tensor_view_strides,output_tensor_indexes"
X = np.array([[1, 0], [5, 1]], np.float32)  # means of 3 and 0.5; deviations of 2 and 0.5


@pytest.mark.parametrize(
    ("api", "names"),
    [
        ("aclnnBatchNormStats", ["invstd"]),
        ("aclnnLayerNorm", ["meanOutOptional", "rstdOutOptional"]),
        ("aclnnInplaceAdd", ["selfRef"]),
        ("aclnnSoftmaxBackward", ["out"]),
    ],
)
def test_the_outputs_that_ttk_picks(api, names):
    assert [parameter.name for parameter in picked_by_name(specs.lookup(api))] == names


def test_the_plugin_returns_the_goldens_that_ttk_will_pair():
    golden, ones = golden_for("aclnnBatchNormStats"), np.ones(2, np.float32)
    assert np.array(golden(X, 0.0, X[0], ones)).tolist() == [[0.5, 2]]
    assert np.array(golden(X, 0.0, ones, ones)).tolist() == [[3, 0.5], [0.5, 2]]


def test_a_golden_that_overflows_its_output_is_infinite(aclref):
    x, out = np.array([12, 1], np.float16), np.ones(2, np.float16)
    assert golden_for("aclnnExp")(x, out)[0].tolist() == [np.inf, np.e]
    assert golden_for("aclnnExp")(x, out.astype(np.float32))[0][0] == pytest.approx(162754.79)
    aclref("ttk-plugin goldens.py --rounded")
    (rounded,) = runpy.run_path("goldens.py")["AclnnExp"].golden(x, out)
    assert rounded.tobytes() == np.array([np.inf, np.e], np.float16).tobytes()


def test_replay_has_ttks_goldens_and_buffers(aclref):
    stats = '''aclnnBatchNormStats,"((3,2),(2,),(2,))","('fp32',)","{'eps':0}"'''
    rows = [f"a,{stats}", f'b,{stats},,"(-1,1)"', """c,aclnnAbs,"((2,3),)","('fp32',)",,"((0,1),())" """.strip()]
    Path("c.csv").write_text("\n".join([HEADER, *rows]))
    aclref("golden --cases c.csv --format ttk --out b")
    for name, count in ("a", 1), ("b", 2):
        x = np.fromfile(f"b/{name}/input_0_float32.bin", np.float32).reshape(3, 2)
        goldens = [np.fromfile(path, np.float32) for path in sorted(Path("b", name).glob("golden_*"))]
        np.testing.assert_allclose(goldens, [1 / x.std(0), x.mean(0)][:count], rtol=1e-5)
    assert Path("b/c/input_0_float32.bin").stat().st_size == 24
