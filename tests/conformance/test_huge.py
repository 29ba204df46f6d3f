"""The huge suite, with its limits scaled down from 2^31 elements and 2^23 rows."""

import numpy as np
import pytest

import specs
from conformance.cases import huge
from conformance.cases.data import PERIOD, generate
from conformance.cases.selection import Selection
from conformance.cases.sweeps import sampled_rows, suite_entries
from conformance.targets import memory
from refops.calls.arguments import Tensor
from refops.calls.review import review
from refops.operators.registry import operators
from tests.helpers import read_results

A2 = "atlas-a2"
OFFSET, ROWS, LENGTH = SCALED_DOWN = huge.Limits(offset=2**16, rows=2**11, row_length=67)


@pytest.fixture
def scaled_down(monkeypatch):
    monkeypatch.setattr(huge, "LIMITS", SCALED_DOWN)


def huge_cases(api):
    return [entry.build() for entry in suite_entries(specs.lookup(api, A2), A2, "huge")]


@pytest.mark.parametrize("api", ["aclnnInplaceAdd", "aclnnSoftmax", "aclnnGroupNorm", "aclnnBatchNormStats"])
def test_the_cases_pass_each_limit(api):
    many_rows, signed, unsigned = cases = huge_cases(api)
    assert all(review(specs.lookup(api, A2), A2, case.args).expectation == "valid" for case in cases)
    assert max(next(iter(many_rows.tensors.values())).shape) > 2**23
    assert 2**31 < signed.elements < 1.001 * 2**31 and 2**32 < unsigned.elements < 1.001 * 2**32


@pytest.mark.parametrize("api", ["aclnnMseLoss", "aclnnMseLossBackward"])
def test_a_mean_over_everything_has_no_rows_to_sample(api, monkeypatch):
    assert all(case.args["reduction"] != 1 for case in huge_cases(api))
    only_the_mean = type(operators()[api].attributes["reduction"])(1)
    monkeypatch.setattr(operators()[api], "attributes", {"reduction": only_the_mean})
    (skipped,) = huge_cases(api)
    assert "judged on their own" in skipped.skip


def test_the_sampled_rows_lie_around_the_limits(scaled_down):
    spec = specs.lookup("aclnnLayerNorm", A2)
    many_rows, _, case = huge_cases(spec.name)
    assert {ROWS - 1, ROWS, ROWS + 1} <= set(sampled_rows(spec, A2, many_rows, 0).rows)
    sampled, last = sampled_rows(spec, A2, case, 0), case.args["input"].shape[0] - 1
    at_limits = {offset // LENGTH + step for offset in (OFFSET // 2, OFFSET, 2 * OFFSET) for step in (-1, 0, 1)}
    assert {0, last} | at_limits < set(sampled.rows)
    assert sampled.rows != sampled_rows(spec, A2, case, 1).rows

    data = generate(case, review(spec, A2, case.args).plan, 0)
    part = sampled.of(data)
    assert {name: values.shape for name, values in part.items()} == {
        name: sampled.case.args[name].shape for name in data
    }
    # A row can be made again from the first period alone.
    places = np.array(sampled.rows)[:, None] * LENGTH + np.arange(LENGTH)
    assert np.array_equal(part["input"], data["input"].reshape(-1)[:PERIOD][places % PERIOD])


RUN = "run --product a2 --suite huge --out run"


def test_a_correct_device_passes(aclref, scaled_down):
    apis = ["InplaceAdd", "VarMean", "MseLossOut", "GroupNorm", "BatchNormGatherStatsWithCounts"]
    aclref(RUN, *(f"--api={api}" for api in apis), faults={})
    results = read_results("run")[1]
    assert [result["outcome"] for result in results] == ["pass"] * 15
    assert all(result["judged"] > 30 and "sampled rows" in result["notes"][0] for result in results)


def wrapping_at(limit):
    def fault(args, inputs, outputs):
        right = outputs["out"].reshape(-1)
        return {"out": right[np.arange(right.size) % limit].reshape(outputs["out"].shape)}

    return fault


def stopping_at_the_row_limit(args, inputs, outputs):
    out = outputs["out"].copy()
    out[ROWS:] = 0
    return {"out": out}


@pytest.mark.parametrize(
    ("fault", "outcomes", "first_wrong_row"),
    [
        (wrapping_at(OFFSET), ["pass", "fail", "fail"], OFFSET // LENGTH),
        (wrapping_at(2 * OFFSET), ["pass", "pass", "fail"], 2 * OFFSET // LENGTH),
        (stopping_at_the_row_limit, ["fail", "pass", "pass"], ROWS),
    ],
)
def test_an_offset_or_a_count_that_wraps_is_caught(aclref, scaled_down, fault, outcomes, first_wrong_row):
    aclref(RUN, "--api=Softmax", faults={"aclnnSoftmax": fault}, status=1)
    results = read_results("run")[1]
    assert [result["outcome"] for result in results] == outcomes
    rows = [element["index"][0] for result in results for element in result.get("worst", [])]
    assert min(rows) >= first_wrong_row


def test_only_a_limit_that_the_user_sets_skips_huge_cases():
    def skipped(**limit):
        return [bool(entry.build().skip) for entry in Selection(A2, ["Neg"], suite="huge", **limit).entries()]

    assert skipped() == [False, False, False]
    assert skipped(max_elements=2**32) == [False, False, True]


def test_a_host_that_is_too_small_leaves_the_run_incomplete(aclref, monkeypatch):
    monkeypatch.setattr(huge, "LIMITS", huge.Limits(offset=2**48, rows=2**45))
    aclref(RUN, "--api=Neg", faults={}, status=2)
    for result in read_results("run")[1]:
        assert (result["outcome"], result["kind"]) == ("error", "host") and "GiB" in result["reason"]


def test_damage_is_found_in_any_piece_of_a_large_image(monkeypatch):
    monkeypatch.setattr(memory, "COMPARED_AT_ONCE", 64)
    image = memory.Image(Tensor("uint8", (1000,)), np.zeros(1000, np.uint8), 0xFF, 32)
    after = image.bytes.copy()
    after[[memory.GUARD + 130, memory.GUARD + 999]] = 1
    damage = "2 bytes changed in its storage, though it is an input, from byte 130"
    assert image.changes(after, writable=False) == ([damage], False)
