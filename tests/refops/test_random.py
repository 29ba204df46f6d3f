"""Random outputs: right generators pass, wrong ones fail, and the thresholds keep their promise."""

import numpy as np
import pytest
from scipy import stats

from conformance import assert_conforms
from conformance.cases.sweeps import suite_entries
from conformance.judge.verdict import Judge
from conformance.run.trial import Settings, Trial
from conformance.targets.target import Observation
from refops import Tensor, evaluate
from refops.calls.review import review
from refops.operators.registry import operator
from refops.ops.random.concentration import plausible
from refops.plans.draws import FALSE_ALARM
from refops.plans.reference import reference
from specs import lookup
from specs.errors import InputError

N = 2**14
STREAM = {"seed": 1, "offset": 4}
BLANK = np.zeros(N, np.float32)
WEIGHTS = np.array([1, 0, 6, 3], np.float32)
CHANCES = np.linspace(0, 1, N, dtype=np.float32)
CALLS = {
    "InplaceUniform": {"selfRef": BLANK, "from": 2.0, "to": 6.0},
    "InplaceNormal": {"selfRef": BLANK, "mean": 1.0, "std": 2.0},
    "InplaceRandom": {"selfRef": BLANK, "from": -3, "to": 4},
    "InplaceBernoulli": {"selfRef": BLANK, "prob": 0.3},
    "InplaceBernoulliTensor": {"selfRef": BLANK, "prob": CHANCES},
    "Multinomial": {"self": WEIGHTS, "numsamples": N, "replacement": True},
    "DropoutGenMask": {"shape": [N], "prob": 0.2},
}


def judge(api, values, **changes):
    (output,) = lookup(api).outputs
    dtype = {"Multinomial": np.int64, "DropoutGenMask": np.uint8}.get(api, np.float32)
    assert_conforms(api, CALLS[api] | STREAM | changes, {output.name: np.asarray(values).astype(dtype)})


def other_generator():
    return np.random.RandomState(7)


@pytest.mark.parametrize(
    ("api", "draw"),
    [
        ("InplaceUniform", lambda rng: rng.uniform(2, 6, N)),
        ("InplaceNormal", lambda rng: rng.normal(1, 2, N)),
        ("InplaceRandom", lambda rng: np.floor(rng.uniform(-3, 4, N))),
        ("InplaceBernoulli", lambda rng: rng.rand(N) < 0.3),
        ("InplaceBernoulliTensor", lambda rng: rng.rand(N) < CHANCES),
        ("Multinomial", lambda rng: rng.choice(4, N, p=[0.1, 0, 0.6, 0.3])),
        ("DropoutGenMask", lambda rng: np.packbits(rng.rand(N) < 0.8)),
    ],
)
def test_another_generator_passes_and_so_does_the_reference(api, draw):
    judge(api, draw(other_generator()))
    (fixed,) = evaluate(api, CALLS[api] | STREAM).values()
    judge(api, fixed)
    np.testing.assert_array_equal(fixed, *evaluate(api, CALLS[api] | STREAM).values())
    assert not np.array_equal(fixed, *evaluate(api, CALLS[api] | STREAM | {"offset": 8}).values())


@pytest.mark.parametrize(
    ("api", "draw", "words"),
    [
        ("InplaceUniform", lambda rng: np.append(rng.uniform(2, 6, N - 1), 0), "lies in"),
        ("InplaceUniform", lambda rng: rng.uniform(2, 5.7, N), "mean and the variance"),
        ("InplaceUniform", lambda rng: rng.triangular(2, 4, 6, N), "mean and the variance"),
        ("InplaceUniform", lambda rng: np.floor(rng.uniform(2, 6, N)) + 0.5, "its share"),
        ("InplaceUniform", lambda rng: np.resize(rng.uniform(2, 6, 12289), N), "repeats"),
        ("InplaceNormal", lambda rng: rng.normal(1, 2.15, N), "standard deviation"),
        ("InplaceNormal", lambda rng: rng.normal(1.2, 2, N), "the mean is"),
        ("InplaceNormal", lambda rng: 1 + 12**0.5 * rng.uniform(-1, 1, N), "bell curve"),
        ("InplaceNormal", lambda rng: np.append(rng.normal(1, 2, N - 1), np.inf), "further from"),
        ("InplaceNormal", lambda rng: rng.normal(1, 2, N // 2).repeat(2), "repeats"),
        ("InplaceRandom", lambda rng: rng.randint(-3, 5, N), "lies in"),
        ("InplaceRandom", lambda rng: rng.uniform(-3, 3, N), "lies in"),
        ("InplaceRandom", lambda rng: np.trunc(rng.uniform(-3, 4, N)), "mean and the variance"),
        ("InplaceBernoulli", lambda rng: rng.rand(N) < 0.34, "share of ones"),
        ("InplaceBernoulli", lambda rng: (rng.rand(N) < 0.3) / 0.3, "0 or 1"),
        ("InplaceBernoulliTensor", lambda rng: rng.rand(N) < CHANCES**1.3, "like prob"),
        ("InplaceBernoulliTensor", lambda rng: np.append(1, rng.rand(N - 1) < CHANCES[1:]), "certain"),
        ("Multinomial", lambda rng: rng.choice(4, N, p=[0.099, 0.001, 0.6, 0.3]), "above 0"),
        ("Multinomial", lambda rng: np.full(N, 4), "above 0"),
        ("Multinomial", lambda rng: rng.choice(4, N, p=[0.1, 0, 0.55, 0.35]), "in proportion"),
        ("DropoutGenMask", lambda rng: np.packbits(rng.rand(N) < 0.2), "share of ones"),
        ("DropoutGenMask", lambda rng: np.resize(np.packbits(rng.rand(4096) < 0.8), N // 8), "repeats"),
    ],
)
def test_a_wrong_generator_fails(api, draw, words):
    with pytest.raises(AssertionError, match=words):
        judge(api, draw(other_generator()))


def test_draws_without_replacement_are_new_and_follow_the_weights():
    inputs = {"self": np.tile(WEIGHTS, (500, 1)), "numsamples": 2, "replacement": False}
    rng = other_generator()
    judge("Multinomial", [rng.choice(4, 2, False, [0.1, 0, 0.6, 0.3]) for _ in range(500)], **inputs)
    for row, words in (([2, 3], "in proportion"), ([2, 2], "twice")):
        drawn = evaluate("Multinomial", inputs | STREAM)["out"]
        drawn[: 500 if words == "in proportion" else 1] = row
        with pytest.raises(AssertionError, match=words):
            judge("Multinomial", drawn, **inputs)
    with pytest.raises(InputError, match="fewer than 4 weights above 0"):
        evaluate("Multinomial", inputs | STREAM | {"numsamples": 4})


@pytest.mark.parametrize(("count", "chance"), [(1, 0.5), (40, 0.5), (300, 0.01), (1000, 0.3)])
def test_the_exact_false_alarm_rate_of_a_count(count, chance):
    refused = [hits for hits in range(count + 1) if not plausible(hits / count, count, chance, chance)]
    rate = stats.binom.pmf(refused, count, chance).sum()
    assert rate <= FALSE_ALARM
    assert count == 1 or rate > FALSE_ALARM / 1000


def test_a_mask_is_read_from_the_lowest_bit():
    mask = np.array([0b101] + [0] * 15, np.uint8)
    inputs = {"self": np.array([1, np.nan, 3], np.float32), "mask": mask}
    assert evaluate("DropoutDoMask", inputs | {"prob": 0.75})["out"].tolist() == [4, 0, 12]
    assert evaluate("DropoutDoMask", inputs | {"prob": 1.0})["out"].tolist() == [0, 0, 0]
    assert np.isnan(evaluate("DropoutDoMask", inputs | {"prob": 0.0})["out"][1])


def test_the_output_gives_the_shape_of_a_normal_draw():
    inputs = {"mean": 1.0, "std": 2.0, **STREAM}
    assert evaluate("NormalFloatFloat", inputs | {"out": BLANK})["out"].shape == (N,)
    torch = pytest.importorskip("torch")
    drawn = operator("aclnnNormalFloatFloat").in_torch(torch, *inputs.values(), out=Tensor("float32", (N,)))
    assert_conforms("NormalFloatFloat", inputs | {"out": BLANK}, {"out": drawn.numpy()}, product="ascend-950")


class Streams:
    """A target whose draws are the reference's, for arguments that a fault has changed."""

    checks_arguments = False

    def __init__(self, fault):
        self.fault, self.calls = fault, 0

    def call(self, spec, args, data, poison):
        self.calls += 1
        args = args | self.fault(self.calls)
        return Observation(outputs=reference(spec, args, review(spec, "atlas-a2", args).plan, data))


def try_uniform(fault, size):
    cases = (lazy.build() for lazy in suite_entries(lookup("InplaceUniform", "atlas-a2"), "atlas-a2", "standard"))
    case = next(case for case in cases if f"/float32/{size}/shifted" in case.id and "/change/" not in case.id)
    return Trial(Streams(fault), Settings(), "atlas-a2", Judge(False)).run(case)


@pytest.mark.parametrize(
    ("fault", "size", "outcome", "kind"),
    [
        (lambda calls: {}, 1031, "pass", None),
        (lambda calls: {"seed": calls}, 1031, "fail", "not deterministic"),
        (lambda calls: {"seed": 0}, 1031, "fail", "not random"),
        (lambda calls: {"offset": 0}, 1031, "fail", "not random"),
        (lambda calls: {"offset": 0}, 1, "pass", None),  # one float32 may come twice by chance
    ],
)
def test_the_bits_follow_from_the_seed_and_the_offset(fault, size, outcome, kind):
    finding = try_uniform(fault, size)
    assert (finding.outcome, finding.kind or None) == (outcome, kind)


@pytest.mark.parametrize("rounding", [np.trunc, np.rint])
def test_normal_integers_may_be_rounded_either_way(rounding):
    inputs = {"selfRef": BLANK.astype(np.int32), "mean": 3.0, "std": 50.0, **STREAM}
    drawn = rounding(other_generator().normal(3, 50, N)).astype(np.int32)
    assert_conforms("InplaceNormal", inputs, {"selfRef": drawn}, product="ascend-950")
    with pytest.raises(AssertionError, match="standard deviation"):
        assert_conforms("InplaceNormal", inputs, {"selfRef": drawn // 2}, product="ascend-950")
