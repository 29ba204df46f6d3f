"""A sample of what `aclref selftest` tries."""

import pytest

from conformance.cases import huge
from conformance.selftest.planted import HUGE, NumpyBehaviour, numpy_faults, numpy_variants
from conformance.selftest.scores import SHARDS, catching_case, false_alarms, hunt, planted_faults, variant_trials
from conformance.targets.sim import behaviours
from specs.errors import InputError

FIRST_OF_EACH_KIND = {fault.kind: fault for fault in reversed(numpy_faults())}


def name_of(behaviour):
    return behaviour.name


@pytest.mark.parametrize("fault", FIRST_OF_EACH_KIND.values(), ids=name_of)
def test_a_fault_of_each_kind_in_numpy_is_caught(fault):
    assert catching_case(fault)


@pytest.mark.parametrize("kind", ["views", "padding", "workspace", "state", "aliasing"])
def test_faults_of_memory_and_state_are_caught(kind):
    """These need the simulator, and so a process each."""
    assert catching_case(next(fault for fault in behaviours(faults=True) if fault.kind == kind))


@pytest.mark.parametrize("name", ["welford", "half-intermediates"])
def test_the_simulators_variants_pass(name):
    variant = next(variant for variant in behaviours(faults=False) if variant.name == name)
    alarms = false_alarms(variant, 11, ["aclnnVarMean"], shard=(1, 16))
    assert alarms.cases > 10 and not alarms.failures


@pytest.mark.parametrize("variant", numpy_variants(), ids=name_of)
def test_the_variants_in_numpy_pass(variant):
    alarms = false_alarms(variant, 11, [], shard=(1, 32))
    assert alarms.cases and not alarms.failures


def test_a_fault_that_changes_nothing_is_missed():
    harmless = NumpyBehaviour("Neg-harmless", "aclnnNeg", "", lambda args, inputs, outputs: outputs, ["int8"])
    assert hunt(harmless) == (harmless, None, set())


def test_a_wrong_variant_raises_alarms():
    wrong = next(fault for fault in numpy_faults() if fault.name == "Log1p-tiny_gives_zero")
    assert false_alarms(wrong, 0, []).failures


def test_a_fault_that_raises_is_not_counted_as_caught():
    broken = NumpyBehaviour("Neg-broken", "aclnnNeg", "", lambda args, inputs, outputs: 1 / 0)
    with pytest.raises(InputError, match="ZeroDivisionError"):
        catching_case(broken)


def test_huge_faults_are_caught_past_the_limits_only():
    for fault in numpy_faults():
        if fault.kind == HUGE:
            caught = hunt(fault)
            assert "/huge/" in caught.case_id and not caught.standards
    assert huge.LIMITS.offset == 2**31


def test_enough_seeds_give_each_variant_every_case():
    shards = {trial.shard for trial in variant_trials([], SHARDS) if trial.variant.name == "welford"}
    assert shards == {(number, SHARDS) for number in range(1, SHARDS + 1)}


def test_names_are_distinct():
    names = [behaviour.name for behaviour in [*planted_faults(), *numpy_variants()]]
    assert len(names) == len(set(names))


def test_an_api_without_faults_is_refused(aclref):
    assert "no fault is planted in aclnnInplaceCos" in aclref("selftest --api InplaceCos", status=2)
