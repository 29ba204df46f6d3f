"""Recording a model, and running what was recorded."""

from pathlib import Path

import numpy as np
import pytest
import yaml

import conformance
from specs import InputError
from tests.helpers import F16, read_results

torch = pytest.importorskip("torch")


class Tiny(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.embedding, self.linear = torch.nn.Embedding(50, 300), torch.nn.Linear(300, 50, bias=False)

    def forward(self, tokens):
        x = self.embedding(tokens)
        x = x * (x.square().mean(-1, keepdim=True) + 1e-5).rsqrt()
        x = torch.cat([-x[:, 150:], x[:, :150]], -1)
        return torch.nn.functional.cross_entropy(self.linear(torch.nn.functional.silu(x)), tokens)


def captured_cases():
    return yaml.safe_load(Path("model/cases.yaml").read_text())["cases"]


def test_a_model_runs_again_forward_and_backward(aclref):
    torch.manual_seed(0)
    model, tokens = Tiny().half(), torch.arange(12) * 4
    plain = model(tokens)
    with conformance.capture("model") as captured:
        loss = model(tokens)
        loss.backward()
    assert loss == plain and not captured.unmapped
    assert {"aclnnEmbeddingDenseBackward", "aclnnAdds", "aclnnMm"} <= {case["api"] for case in captured_cases()}
    assert ": conforms" in aclref("run --cases model --out out", faults={})
    assert {result["outcome"] for result in read_results("out")[1]} == {"pass"}

    def in_half(args, inputs, outputs):
        x = inputs["self"]
        return {"out": (x.cumsum(-1, dtype=F16)[..., -1:] / F16(x.shape[-1])).astype(F16)}

    aclref("run --cases model --out out", faults={"aclnnMean": in_half}, status=1)


def test_the_most_extreme_of_like_calls_is_kept(aclref):
    inputs = [torch.full((6, 4), value).t()[1:] for value in (2.0, -9.0, 5.0)]
    inputs[2][0, 0] = float("inf")
    with conformance.capture("model") as captured:
        for x in inputs:
            x.neg_()
    (case,) = captured_cases()
    tensor = case["args"]["selfRef"]
    assert (case["api"], captured.mapped) == ("aclnnInplaceNeg", {"neg_": 3})
    assert (tensor["shape"], tensor["strides"], tensor["offset"]) == ([3, 6], [1, 4], 1)
    (file,) = Path("model/tensors").iterdir()
    assert np.fromfile(file, np.float32).tolist() == [-9] * 18  # as it was before the call


def test_what_is_not_mapped_is_counted(aclref, capsys):
    x = torch.ones(3)
    with pytest.raises(ZeroDivisionError), conformance.capture("model") as captured:
        x.digamma().digamma().view(3, 1).lgamma()
        torch.zeros(3)
        raise ZeroDivisionError
    assert captured.unmapped == {"digamma": 2, "lgamma": 1}
    assert "1 of 4 calls were mapped" in capsys.readouterr().err
    assert "# not mapped: 2 x digamma" in Path("model/cases.yaml").read_text()
    assert captured_cases()[0]["args"]["selfRef"]["data"] == "normal"  # zeros would pass without a kernel
    with pytest.raises(InputError, match="model: is not an empty folder"), conformance.capture("model"):
        pass


def test_a_tensor_past_the_limit_keeps_its_range(aclref):
    x, y = torch.linspace(-1, 3, 5000), torch.linspace(0, 1, 5000)
    with conformance.capture("model", max_bytes=30_000):
        x * y
    assert captured_cases()[0]["args"]["other"]["data"] == {"uniform": [0, 1]}
    assert sum(file.stat().st_size for file in Path("model/tensors").iterdir()) == 20_000
    aclref("run --cases model", faults={})


def test_inference_mode_gives_the_calls_that_no_grad_does(aclref):
    model, x = torch.nn.Sequential(torch.nn.Linear(4, 3), torch.nn.LayerNorm(3)), torch.rand(2, 4)
    for folder, mode in (("plain", torch.no_grad), ("model", torch.inference_mode)):
        with mode(), conformance.capture(folder) as captured:
            model(x).half().t().contiguous()
        assert set(captured.mapped) == {"addmm", "native_layer_norm", "_to_copy", "clone"} and not captured.unmapped
    assert Path("plain/cases.yaml").read_text() == Path("model/cases.yaml").read_text()


def test_indices_and_masks(aclref):
    x, columns = torch.arange(12.0).reshape(3, 4), torch.tensor([0, 2])
    mask, values = x > 6, torch.ones(2, 4)
    with conformance.capture("model") as captured:
        x[mask], x[:, columns]
        x[columns] = values
    assert captured.mapped == {"index.Tensor": 2, "index_put_": 1}
    assert sorted(case["args"]["out"]["shape"] for case in captured_cases()[:2]) == [[3, 2], [5]]
    aclref("run --cases model --out out", faults={})
    assert [result["outcome"] for result in read_results("out")[1]].count("pass") == 2  # the page leaves `:` open


def test_an_enclosing_capture_sees_only_the_model(aclref):
    x = torch.ones(3)
    with conformance.capture("outer") as outer, conformance.capture("inner") as inner:
        x.neg_()
    assert outer == inner and outer.mapped == {"neg_": 1} and not outer.unmapped


@pytest.mark.filterwarnings("ignore:The PyTorch API of nested tensors")
def test_a_call_that_cannot_be_kept_does_not_stop_the_model(aclref, capsys):
    x = torch.ones(3)
    nested = torch.nested.nested_tensor([x, x[:1]])
    with conformance.capture("model") as captured:
        nested.relu()
        Path("model/tensors").rmdir()
        y = x.neg()
    assert y.tolist() == [-1] * 3 and captured.unmapped == {"relu": 1, "neg": 1} and not captured_cases()
    assert "No such file or directory" in capsys.readouterr().err


def test_a_limit_that_is_no_number_is_refused(tmp_path):
    with pytest.raises(InputError, match="max_bytes: .*1G"), conformance.capture(tmp_path / "model", max_bytes="1G"):
        pass
    assert not (tmp_path / "model").exists()
