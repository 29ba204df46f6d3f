"""One fault is one problem, with its trigger and likely cause; a baseline states it in one entry."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest
import yaml

import specs
from conformance import assert_conforms
from conformance.judge.assertion import judge_outputs
from conformance.judge.explanation import number, tolerance_used
from conformance.judge.verdict import Judge
from conformance.problems.problem import Passes, find_problems
from conformance.run.baseline import read_baseline
from conformance.run.conditions import all_hold, read_conditions, write_conditions
from conformance.run.features import features_of
from conformance.run.records import Result
from conformance.run.results import Run
from conformance.selftest import grouping
from conformance.selftest.planted import NumpyBehaviour
from specs.errors import InputError
from tests.helpers import BF16, F16, F32, FROZEN, normal, read_results

LENGTHS = (1, 2, 7, 8, 31, 33, 63, 64, 65, 96, 127, 128, 129, 192, 256, 257, 1000, 1024, 4097)
RUN = "run --api ReduceSum --suite smoke --max-elements 5000"


def suite(fails, api="aclnnReduceSum"):
    """`fails` gives a failure's symptoms, or None."""
    results = []
    for dtype in ("float16", "bfloat16", "float32", "int32"):
        for length in LENGTHS:
            for keep in ("true", "false"):
                symptoms = fails(dtype=dtype, length=length, keep=keep)
                results.append(
                    Result(
                        *(("pass",) if symptoms is None else ("fail", "value")),
                        expect="valid",
                        symptoms=symptoms or [],
                        length=length,
                        id=f"{api}/length/{dtype}/3x{length}/axes=1,keepDims={keep},normal",
                        api=api,
                        dtype=dtype,
                        index=len(results),
                        call=f"self={dtype}:3x{length}:normal keepDims={keep} out={dtype}:3",
                    )
                )
    return results


def problems_of(results):
    failures = [result for result in results if result.outcome == "fail"]
    return find_problems(failures, Passes(results, failures))


def tail(length, **_):
    return [] if length > 64 and length % 64 else None


def keeps(keep, **_):
    return ["zeros"] if keep == "true" else None


def long_halves(dtype, length, **_):
    return [] if dtype in ("float16", "bfloat16") and length > 128 else None


@pytest.mark.parametrize(
    ("fails", "when"),
    [
        (tail, "length > 64 and length % 64 != 0"),
        (keeps, "keepDims = true"),
        (long_halves, "(dtype = bfloat16 or float16) and length > 128"),
    ],
)
def test_the_trigger_is_the_planted_one_even_from_ids_alone(fails, when):
    results = suite(fails)
    (problem,) = problems_of(results)
    assert problem.when == when and problem.trigger[1:] == (0, len(results) - len(problem.failures))
    for result in results:
        result.call = ""
    assert [problem.when for problem in problems_of(results)] == [when]


@pytest.mark.parametrize("seed", range(5))
def test_failures_at_random_have_no_trigger_and_no_cause(seed):
    random = np.random.default_rng(seed)
    (problem,) = problems_of(suite(lambda **_: [] if random.random() < 0.2 else None))
    assert problem.when is None and problem.cause is None and "no simple trigger" in problem.evidence


def test_two_faults_are_two_problems_and_one_in_two_apis_is_one():
    def int32(dtype, **_):
        return ["zeros"] if dtype == "int32" else None

    both = problems_of(suite(lambda **case: int32(**case) or long_halves(**case)))
    assert {problem.when for problem in both} == {"dtype = int32", "(dtype = bfloat16 or float16) and length > 128"}
    (shared,) = problems_of(suite(tail) + suite(tail, "aclnnMean"))
    assert shared.apis == ["aclnnMean", "aclnnReduceSum"] and "/3x65/" in shared.smallest.id
    assert len(problems_of(suite(tail) + suite(keeps, "aclnnMean"))) == 2


def test_one_trigger_is_split_where_each_side_has_a_look_of_its_own():
    def parts(of_int32):
        def fails(dtype, length, **_):
            if length > 256 and dtype in ("float16", "int32"):
                return of_int32 if dtype == "int32" else ["nan"]
            return None

        return [{result.dtype for result in problem.failures} for problem in problems_of(suite(fails))]

    assert sorted(parts(["zeros"]), key=min) == [{"float16"}, {"int32"}]
    assert parts(["nan"]) == parts([]) == [{"float16", "int32"}]


def test_faults_whose_triggers_overlap_are_told_by_their_looks():
    def fails(dtype, length, keep):
        if dtype != "float32":
            return None
        return ["zeros"] if keep == "true" and length != 33 else ["nan"]

    found = [(len(problem.failures), problem.symptoms) for problem in problems_of(suite(fails))]
    assert found == [(20, {"nan": 20}), (18, {"zeros": 18})]


@pytest.mark.parametrize("seed", range(5))
def test_looks_that_follow_no_trigger_do_not_split_a_problem(seed):
    random = np.random.default_rng(seed)
    looks = (["nan"], ["zeros"], ["tail"], [])
    (problem,) = problems_of(suite(lambda keep, **_: looks[random.integers(4)] if keep == "true" else None))
    assert problem.when == "keepDims = true"


def test_the_scores_tell_good_from_bad():
    def tried(api, fails):
        return grouping.Tried(NumpyBehaviour(fails.__name__, api, "", None), suite(fails, api))

    trials = [tried("aclnnMean", tail), tried("aclnnStd", tail), tried("aclnnVar", keeps)]
    one, _, two_apis, *_ = grouping.score(trials)
    assert (one.good, two_apis.good, two_apis.bad) == (3, 1, ["tail with tail"])


def test_selftest_lists_the_faults(aclref):
    assert "Norm-drops_tail" in aclref("selftest --list --api Norm")


X = np.abs(normal((6, 100), F32)) + 1
RIGHT = np.sqrt(X)


def judged(out):
    return judge_outputs(specs.lookup("aclnnSqrt"), "atlas-a2", Judge(False), {"self": X}, {"out": out}, False).finding


def changed(index, value):
    values = RIGHT.copy()
    values[index] = value
    return values


@pytest.mark.parametrize(
    ("out", "symptoms"),
    [
        (changed(np.s_[:, 64:], np.frombuffer(b"\x7b" * 4, F32)[0]), ["unwritten", "row tails"]),
        (changed(np.s_[5, 90:], 0), ["zeros", "tail"]),
        (changed(np.s_[1:4:2], np.nan), ["nan", "some rows"]),
        (RIGHT * 2, ["factor"]),
        (RIGHT[::-1], ["misplaced"]),
        (RIGHT.astype(F16).astype(F32), ["through float16"]),
        (RIGHT + normal(X.shape, F32, 1), []),
        (changed((2, 3), 7), []),
    ],
)
def test_symptoms(out, symptoms):
    assert judged(out).symptoms == symptoms


def test_a_cast_that_would_change_nothing_is_no_likely_cause():
    x = np.arange(5_000_000, 5_001_000, dtype=np.int32)
    with pytest.raises(AssertionError) as off_by_one:
        assert_conforms("aclnnAbs", {"self": x}, {"out": x + 1})
    assert "float32" not in str(off_by_one.value)
    with pytest.raises(AssertionError, match="float32's precision"):
        assert_conforms("aclnnAbs", {"self": x * 9}, {"out": (x * 9).astype(F32).astype(np.int32)})


def test_the_passes_nearest_their_bound_leave_out_a_single_step(aclref):
    def margins(steps):
        def off(args, inputs, outputs):
            return {"out": (outputs["out"].view(np.int32) + np.int32(steps)).view(F32)}

        aclref("run --api Exp --case aclnnExp/rank/float32/* --out out", faults={"aclnnExp": off})
        share = max(result.share or 0 for result in Run.open(Path("out")))
        return share, re.findall(r"- (\d+)% of the tolerance", Path("out/report.md").read_text())

    share, listed = margins(1)
    assert share > 0 and not listed
    share, listed = margins(2)
    assert listed == [f"{100 * share:.0f}"]


def test_the_map_shows_where_the_errors_lie():
    where = judged(changed(np.s_[4, 50:], 0)).where
    assert (where.rows, where.columns) == X.shape
    assert where.cells == ["0" * 32] * 4 + ["0" * 16 + "9" * 16, "0" * 32]


def test_the_assertion_leads_with_the_likely_cause():
    inputs = {"self": X, "dim": [1], "correction": 0, "keepdim": False}
    with pytest.raises(AssertionError, match=r"outside the bound\n  likely cause: two outputs are swapped"):
        assert_conforms("VarMean", inputs, {"varOut": X.mean(1), "meanOut": X.var(1)})
    with pytest.raises(AssertionError, match=r"constant factor of 0\.5\n"):
        assert_conforms("Sqrt", {"self": X}, {"out": RIGHT / 2})


def test_an_assertion_plans_with_the_shape_of_an_output():
    inputs = {"mean": 0.0, "std": 1.0, "seed": 1, "offset": 0}
    assert_conforms("NormalFloatFloat", inputs, {"out": normal(4000, F32)}, "950")
    with pytest.raises(AssertionError):
        assert_conforms("NormalFloatFloat", inputs, {"out": normal(4000, F32) + 3}, "950")


def test_numbers_have_their_dtypes_digits():
    shown = [number(float(dtype(0.1)), np.dtype(dtype).name) for dtype in (F16, BF16, F32, np.float64)]
    assert shown == ["0.1"] * 4
    assert [number(65504.0, "float16"), number(51.61100387573242, "float32")] == ["65504.0", "51.611004"]
    assert [tolerance_used(share) for share in (0.25, 316.0, 1e30)] == ["25%", "316 times", "over a million times"]


def test_conditions_as_people_write_them():
    conditions = read_conditions("dtype==Float16 OR bfloat16  AND\nlength>64 and length%64 != 0 and keepDims = True")
    assert write_conditions(conditions[1:3]) == "length > 64 and length % 64 != 0"
    chosen = [result for result in suite(tail) if all_hold(conditions, features_of(result))]
    assert len(chosen) == 2 * 7 and all(result.outcome == "fail" for result in chosen)
    assert not all_hold(read_conditions(f"value = {2**53 + 1}"), {"value": 2**53})
    assert not all_hold(read_conditions("absent != 1"), {})


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("p != -inf or inf", "p != -inf and p != inf"),
        ("p = 1 or inf", "p = 1 or inf"),
        ("p = 1 or inf and n > 4", "(p = 1 or inf) and n > 4"),
        ("( n > 4 ) and (p = (1+2j) or (1-2j))", "n > 4 and (p = (1+2j) or (1-2j))"),
    ],
)
def test_a_printed_trigger_has_one_reading_and_means_the_same_in_a_baseline(typed, printed):
    assert write_conditions(read_conditions(typed)) == printed
    for features in ({"p": p, "n": n} for p in (1, 2, "inf", "-inf", "(1-2j)") for n in (4, 5)):
        assert all_hold(read_conditions(printed), features) == all_hold(read_conditions(typed), features)


@pytest.mark.parametrize(
    "text",
    ["length", "length > long", "length % 0 = 1", "a = 1 or b = 2", "a > 1 or 2", "a = 1 and", "(a = 1 and b = 2)"],
)
def test_bad_conditions(text):
    with pytest.raises(InputError):
        read_conditions(text)


def test_a_condition_takes_any_name_of_a_dtype():
    conditions = read_conditions("dtype != fp16 and out.dtype = BF16")
    assert write_conditions(conditions) == "dtype != float16 and out.dtype = bfloat16"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("when:", "when: is empty"),
        ("kind:", "kind: is empty"),
        ("when: dtype != flaot16", "did you mean float16"),
        ("when: layout != contiguous", "unknown layout"),
    ],
)
def test_a_slip_does_not_widen_a_baseline(tmp_path, line, message):
    path = tmp_path / "known.yaml"
    path.write_text(f"format: 1\nproduct: a2\nknown:\n- case: '*'\n  reason: old\n  {line}\n")
    with pytest.raises(InputError, match=message):
        read_baseline(path, "atlas-a2", "acl")


def test_kinds_on_one_line(tmp_path):
    path = tmp_path / "known.yaml"
    path.write_text("format: 1\nproduct: a2\nknown:\n- case: '*'\n  reason: old\n  kind: value, not finite\n")
    assert read_baseline(path, "atlas-a2", "acl")[0].kind == ("value", "not finite")


def spoils(condition):
    def fault(args, inputs, outputs):
        out = outputs["out"]
        return (
            {"out": np.frombuffer(b"\x7b" * out.nbytes, out.dtype).reshape(out.shape)} if condition(args) else outputs
        )

    return {"faults": {"aclnnReduceSum": fault}}


def test_from_a_fault_to_a_short_report_and_a_narrow_baseline(aclref):
    first = spoils(lambda args: args["keepDims"])
    title = "aclnnReduceSum: wrong values when keepDims = true"
    said = aclref(f"{RUN} --out bad", status=1, **first)
    assert f"Problem 1 of 1. {title}\n" in said and "likely cause: the wrong elements were never written" in said
    report = Path("bad/report.md").read_text()
    assert len(report.splitlines()) <= 120 and "`keepDims = true`" in report.splitlines()[4]
    assert "1 API in the smoke suite" in report and "APIs not selected: aclnnAbs" in report
    rerun = next(line for line in said.splitlines() if "rerun: " in line)
    assert "1 fail" in aclref("", *shlex.split(rerun.replace("--target numpy", ""))[2:], status=1, **first)

    assert "1 added" in aclref("baseline bad known.yaml")
    assert yaml.safe_load(Path("known.yaml").read_text())["known"][0]["when"] == "keepDims = true"
    said = aclref(f"{RUN} --baseline known.yaml --out known", **first)
    assert not any("repeats" in record for record in read_results("known")[1])
    assert "no new failures" in said and "unexpected passes" not in said
    both = spoils(lambda args: args["keepDims"] or args["self"].dtype == "float32")
    assert "Problem 1 of 1" in aclref(f"{RUN} --baseline known.yaml", status=1, **both)
    assert "unexpected passes" in aclref(f"{RUN} --baseline known.yaml --out good", faults={})
    assert aclref("diff good bad", status=1).startswith(f"Problem 1 of 1. {title}")


def test_a_misspelt_feature_is_named(aclref):
    entry = "format: 1\nproduct: a2\nknown:\n- {case: 'aclnnRsqrt/*', when: '%s', reason: ours}\n"
    line = "run --api Rsqrt --case */dtype/int16,* --baseline known.yaml"
    Path("known.yaml").write_text(entry % "lenght > 4")
    assert "no case has lenght" in aclref(line, faults={})
    Path("known.yaml").write_text(entry % "length over 4")
    assert "known.yaml: known: entry 1: when: cannot read" in aclref(line, status=2, faults={})


def test_released_results_give_problems():
    (problem,) = problems_of(list(Run.open(FROZEN / "run")))
    assert problem.title == "aclnnRsqrt: valid calls are refused when dtype = int16"


def test_the_frozen_samples_with_conditions(aclref):
    assert "when dtype = float64" in aclref("report --out out", FROZEN / "run-with-calls", status=1)
    assert read_results("out")[1] == read_results(FROZEN / "run-with-calls")[1]
    Path("known.yaml").write_bytes((FROZEN / "baseline-with-conditions.yaml").read_bytes())
    assert "0 added, 0 dropped" in aclref("baseline out known.yaml")
