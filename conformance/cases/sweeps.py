"""The generated suites: which sweeps each one has."""

import itertools
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from conformance.cases import huge
from conformance.cases.builder import Builder, sample_arguments
from conformance.cases.case import Case, LazyCase
from conformance.cases.crossed import CrossedSweeps
from conformance.cases.dtype_groups import dtype_groups, page_dtypes, usable_dtypes
from conformance.cases.family_sweeps import FamilySweeper
from conformance.cases.sample_sweeps import SampleSweeper, shapes_of
from conformance.cases.sketch import Sketch, one_in
from conformance.cases.sweeper import UNLISTED_PROBES, NoCasesError, Sketches, Sweeper
from refops.interface import Family, can_hold, is_shipped, operator, review, why_not_passable, why_plan_does_not_fit
from specs.errors import InputError
from specs.model import Spec

SUITES = ("smoke", "standard", "full", "huge")
SMOKE_SHARE = 16  # the smoke suite has one case in this many
LATER_MODE_SHARE = 3  # a mode that does not rotate repeats one case in this many
SWEEPS_WITHOUT_LATER_MODES = ("attribute", "change", "unlisted", "invalid")
LARGE_SWEEPS = ("crossed", "model", "tile")  # later modes repeat these in the full suite only


def suite_entries(spec: Spec, product: str, suite: str) -> Iterator[LazyCase]:
    try:
        sweepers = sweepers_for(spec, product, suite)
    except NoCasesError as error:
        yield LazyCase.of(Case(spec.name, spec.name, skip=str(error)))
        return
    if suite == "huge":
        yield from _huge_entries(spec, sweepers)
        return
    seen, kinds_seen = set(), set()
    for sweeper in sweepers:
        for sketch in _sketches(sweeper):
            case_id = sketch.id(spec.name)
            # The smoke suite also has each dtype's first valid call and first mistake.
            first_of_kind = sketch.sweep in ("dtype", "change") and (sketch.sweep, sketch.dtype) not in kinds_seen
            kinds_seen.add((sketch.sweep, sketch.dtype))
            wanted = suite != "smoke" or first_of_kind or zlib.crc32(case_id.encode()) % SMOKE_SHARE == 0
            if wanted and case_id not in seen:
                seen.add(case_id)
                yield LazyCase(case_id, spec.name, partial(sweeper.builder.build, sketch))
    yield from map(LazyCase.of, _not_run(spec, product))


def _huge_entries(spec: Spec, sweepers: list[Sweeper]) -> Iterator[LazyCase]:
    cases = [case.with_rows(case.rows) for case in huge.huge_cases(sweepers)]
    if not cases:
        cases = [Case(f"{spec.name}/huge", spec.name, skip="no valid call has rows that can be judged on their own")]
    return map(LazyCase.of, cases)


def sampled_rows(spec: Spec, product: str, case: Case, seed: int) -> huge.SampledRows | None:
    """For a case of the huge suite, the smaller call to judge in its place."""
    if case.id.startswith(f"{spec.name}/{huge.SWEEP}/"):
        for candidate in huge.huge_cases(sweepers_for(spec, product, "huge")):
            if candidate.with_rows(candidate.rows) == case:
                return huge.sample_rows(candidate, case, seed)
    return None


def with_smallest_sizes(spec: Spec, product: str, case: Case, fails_alike: Callable[[Case], bool]) -> Case:
    """A case of an operator's own samples, with its named sizes reduced for as long as it fails in the same way.

    Any other case comes back as it is.
    """
    if operator(spec.name).samples is None:
        return case
    for sweeper in sweepers_for(spec, product, "full"):
        if not isinstance(sweeper, SampleSweeper):
            continue
        sketch = next((sketch for sketch in _sketches(sweeper) if sketch.id(spec.name) == case.id), None)
        while sketch:
            case = sweeper.builder.build(sketch)
            sketch = next((step for step in sweeper.smaller(sketch) if fails_alike(sweeper.builder.build(step))), None)
            if sketch is None:
                return case
    return case


def sweepers_for(spec: Spec, product: str, suite: str) -> list[Sweeper]:
    """One for each group of dtypes, and for each of the operator's sources of samples."""
    for reason in (why_not_passable(spec), why_plan_does_not_fit(spec)):
        if reason:
            raise NoCasesError(reason)
    definition = operator(spec.name)
    if not isinstance(definition, Family) and definition.samples is None:
        raise NoCasesError("the operator has no samples")
    sweepers: list[Sweeper] = []
    for group in dtype_groups(spec, product, definition):
        builder = Builder(spec, product, group)
        if isinstance(definition, Family):
            sweepers.append(FamilySweeper(builder, suite, definition))
        if definition.samples is not None:
            sweeper = SampleSweeper(builder, suite)
            for sample in sweeper.usual:
                sweeper.open_attributes(sample)  # raises now, rather than in the middle of a run
            sweepers.append(sweeper)
    if not is_shipped(definition):
        _try_plain_calls(sweepers)
    return sweepers


def _try_plain_calls(sweepers: list[Sweeper]) -> None:
    """So that a mistake in a user's operator is reported once, before a run starts."""
    refusals = [
        review(sweeper.spec, sweeper.product, sweeper.builder.build(sweeper.plain("dtype", dtype)).args).error
        for sweeper in sweepers
        for dtype in sweeper.group.dtypes
    ]
    if refusals and all(refusals) and sweepers[0].operator.samples:
        raise InputError(f"{refusals[0]}; that is the first sample, which must be a valid call")


def _sketches(sweeper: Sweeper) -> Sketches:
    sweeps = [*sweeper.sweeps(), _by_invalid_sample(sweeper), _by_dtype_pair(sweeper)]
    if sweeper.suite != "smoke":
        sweeps += CrossedSweeps(sweeper).sweeps()
    for sketch in itertools.chain.from_iterable(sweeps):
        if sweeper.operator.only_patterns and sketch.data not in sweeper.operator.only_patterns:
            continue
        if not _has_turn(sweeper, sketch):
            continue
        sketch = sweeper.builder.with_first_dtype_named(sketch)
        yield sketch
        too_costly = sketch.sweep in LARGE_SWEEPS and sweeper.suite != "full"
        if sketch.sweep not in SWEEPS_WITHOUT_LATER_MODES and not too_costly:
            yield from _in_later_modes(sweeper, sketch)


def _has_turn(sweeper: Sweeper, sketch: Sketch) -> bool:
    share = sweeper.operator.shares.get(sketch.sweep, 1)
    is_plain = sketch.sweep == "dtype" and not sketch.dtypes
    return share == 1 or is_plain or sweeper.suite == "full" or one_in(share, sketch.id(""))


def _in_later_modes(sweeper: Sweeper, sketch: Sketch) -> Sketches:
    for name in sketch.attributes:
        values = sweeper.operator.values_of(sweeper.spec.parameter(name))
        assert values
        for mode in values.later_modes:
            if one_in(LATER_MODE_SHARE, sketch.id(""), name, mode):
                yield replace(sketch, attributes={**sketch.attributes, name: mode})


def _by_invalid_sample(sweeper: Sweeper) -> Sketches:
    for dtype, sample in itertools.product(sweeper.group.main, sweeper.operator.invalid_samples()):
        shapes = shapes_of(sample_arguments(sweeper.spec, sample).get(sweeper.builder.first.name))
        valid = sweeper.plain("invalid", dtype).sample
        yield Sketch("invalid", dtype, shapes[0] if shapes else (), sample, resembles=valid)


def _by_dtype_pair(sweeper: Sweeper) -> Sketches:
    """The first tensor's dtype with each dtype of each other parameter, where the release did not have both;
    and in each combination that the spec's table has.

    A dtype that the spec does not list gets the id that it will have once it is listed.
    """
    group, first = sweeper.group, sweeper.builder.first
    usable = usable_dtypes(sweeper.spec, sweeper.product, sweeper.operator)
    for dtype in group.dtypes:
        probes = UNLISTED_PROBES if dtype in group.main and not group.released else ()
        if not group.released:
            yield sweeper.plain("dtype", dtype)
        for row in sweeper.builder.combinations(dtype):
            yield from sweeper.in_combination(dtype, row)
        for parameter in sweeper.free_dtype_parameters():
            for other in dict.fromkeys([*usable[parameter.name], *probes]):
                if other == dtype or (group.released and other in sweeper.builder.listed(parameter)):
                    continue
                if parameter is not first:
                    yield from sweeper.with_dtype(dtype, parameter.name, other)
                elif other not in usable[first.name]:
                    yield sweeper.plain("dtype", other)


def _not_run(spec: Spec, product: str) -> Iterator[Case]:
    """A case for each listed dtype that no case can have."""
    listed = [dtype for parameter in spec.parameters for dtype in page_dtypes(parameter, product)]
    for dtype in dict.fromkeys(listed):
        if not operator(spec.name).takes(dtype):
            lacking = "the reference does not compute in" if can_hold(dtype) else "aclref cannot hold values of"
            reason = f"{lacking} {dtype}, which the page lists"
            yield Case(f"{spec.name}/dtype/{dtype}", spec.name, skip=reason)
