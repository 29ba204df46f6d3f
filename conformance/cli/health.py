"""The commands that test the installation and the tester."""

import os
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from multiprocessing import get_context
from textwrap import fill

import click
from click.exceptions import Exit
from tabulate import tabulate
from tqdm import tqdm

from conformance.cases.selection import Selection
from conformance.cli import case_options, options
from conformance.cli.outcome import CASES_SHOWN, say
from conformance.errors import DeviceError
from conformance.judge import standards
from conformance.reports.summary import details
from conformance.run.records import FAILING, Environment
from conformance.run.trial import Settings
from conformance.selftest import grouping
from conformance.selftest.planted import HUGE, SCALED_DOWN
from conformance.selftest.scores import (
    ALL_CASES,
    SHARDS,
    Alarms,
    Catch,
    Planted,
    VariantTrial,
    hunt,
    planted_faults,
    variant_trials,
    whole_suites,
)
from conformance.targets.sim import BEHAVIOUR_VARIABLE, Behaviour
from specs.catalog import api_name
from specs.errors import InputError

_TINY_API = "aclnnRsqrt"
_TEXT_WIDTH = 100


def _facts(found: Environment) -> list[tuple[str, object]]:
    rows: list[tuple[str, object]] = [("target", "sim (not hardware)" if found.target == "sim" else found.target)]
    rows += [("library", path) for path in found.libraries]
    if found.torch:
        rows.append(("PyTorch", found.torch))
    else:
        rows += [("CANN version", found.cann), ("devices", found.device_count), ("SoC", found.soc)]
    rows += [("product", found.product), ("overflow mode", "saturation" if found.saturates else "inf and NaN")]
    return [(label, value or "unknown") for label, value in rows]


def _warnings(found: Environment, wanted: list[str]) -> list[str]:
    warnings = [f"{problem}. Source set_env.sh before Python starts." for problem in found.warnings]
    if found.target == "acl":
        if absent := [api for api in wanted if api not in found.apis]:
            warnings.append(f"not found: {' '.join(absent)}. Install the operator packages for this SoC.")
        if not os.environ.get("ASCEND_OPP_PATH"):
            warnings.append("ASCEND_OPP_PATH is not set, so kernels may not be found. Source set_env.sh.")
    return warnings


@click.command()
@case_options.target
@options.product
@click.option("--device")
@case_options.lib_dir
@options.spec_dir
@options.plugin
def doctor(target: str, product: str | None, device: str | None, lib_dir: str | None) -> None:
    """Show what a first run needs, and try one tiny call."""
    with case_options.new_worker(Settings(target, product, lib_dir=lib_dir), device) as worker:
        found = worker.environment()
        selection = Selection(found.product)
        wanted = [api for api in selection.api_names if not selection.obstacle(api)]
        present = [api for api in wanted if api in found.apis]
        rows = _facts(found)
        rows.append(("APIs that resolve", f"{len(present)} of {len(wanted)}: {' '.join(present)}"))
        rows += [("warning", warning) for warning in _warnings(found, wanted)]
        widths = [None, _TEXT_WIDTH]
        say(tabulate(rows, tablefmt="plain", maxcolwidths=widths, break_long_words=False, disable_numparse=True))
        if not present:
            raise DeviceError("no operator resolves; install CANN's operator packages, or check --lib-dir")
        api = _TINY_API if _TINY_API in present else present[0]
        case = next(Selection(found.product, [api], ["*/dtype/*"]).entries()).build()
        finding = worker.run(case)
    if finding.outcome == "error":
        raise InputError(f"{case.id}: {finding.reason}")
    if finding.outcome in FAILING or finding.status != 0:
        remedy = "Check npu-smi info, the kernel package for this SoC, and the logs under ~/ascend/log."
        raise DeviceError(f"the tiny call {case.id} did not work: {'; '.join(details(finding))}\n{remedy}")
    say(f"the tiny call works: {case.id}")


def _score_table(catches: list[Catch], alarms: list[Alarms]) -> str:
    caught = sum(catch.case_id is not None for catch in catches)
    rows = [("aclref's suite and bound", caught, sum(len(alarm.failures) for alarm in alarms))]
    for name in standards.NAMES:
        caught = sum(name in catch.standards for catch in catches)
        rows.append((f"{name}, random data", caught, sum(alarm.by_standard[name] for alarm in alarms)))
    judged = sum(alarm.cases for alarm in alarms)
    return tabulate(rows, ["", f"faults caught of {len(catches)}", f"false alarms in {judged} cases"])


def _show_catches(catches: list[Catch]) -> None:
    rows = [(catch.fault.name, catch.fault.kind, len(catch.standards), catch.case_id or "MISSED") for catch in catches]
    say(tabulate(rows, ["fault (simulator or NumPy, not hardware)", "kind", "standards", "first case that catches it"]))
    if any(catch.fault.kind == HUGE for catch in catches):
        say(
            f"\nNo huge tensor was made: the huge suite and its faults ran with {SCALED_DOWN.offset} elements "
            f"in place of 2^31, and {SCALED_DOWN.rows} rows in place of 2^23."
        )


def _show_alarms(trials: list[VariantTrial], alarms: list[Alarms], seeds: int) -> None:
    for trial, alarm in zip(trials, alarms, strict=True):
        for case_id in alarm.failures[:CASES_SHOWN]:
            say(f"FALSE ALARM: {trial.variant.name}, seed {trial.seed}: {case_id}")
    noun = "seed" if seeds == 1 else "seeds"
    names = dict.fromkeys(trial.variant.name for trial in trials)
    say(fill(f"correct variants, over {seeds} {noun}: {', '.join(names)}", _TEXT_WIDTH, break_on_hyphens=False))
    if any(trial.shard != ALL_CASES for trial in trials):
        say(f"Each seed gives a simulator's variant one case in {SHARDS}. --seeds {SHARDS} or --api gives it all.")


@click.command()
@click.option("--api", "apis", multiple=True, help="Only this API.")
@click.option("--seeds", type=click.IntRange(1), default=1, help="How many seeds to try each correct variant with.")
@click.option("--list", "only_list", is_flag=True, help="Name the planted faults, and try none.")
@click.option("--problems", is_flag=True, help="Score the reports instead: is one fault one problem, and are two two?")
def selftest(apis: tuple[str, ...], seeds: int, only_list: bool, problems: bool) -> None:
    """Measure the suite and the bound, without hardware: they must catch each planted fault, and pass each variant."""
    names = [api_name(typed) for typed in apis]
    faults, trials = planted_faults(names), variant_trials(names, seeds)
    if not faults:
        raise InputError(f"no fault is planted in {' or '.join(names)}")
    if only_list:
        _list_faults(faults)
    elif problems:
        _score_problems(faults)
    else:
        _score_catches(faults, trials, seeds)


def _list_faults(faults: list[Planted]) -> None:
    rows = [(fault.name, fault.kind, "simulator" if isinstance(fault, Behaviour) else "NumPy") for fault in faults]
    say(tabulate(rows, ["fault", "kind", "planted in"]))
    say(f"\nTo see one of the simulator's in a report: {BEHAVIOUR_VARIABLE}=FAULT aclref run --target sim")


def _score_problems(faults: list[Planted]) -> None:
    groups = list(grouping.by_api(faults))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        suites = chain.from_iterable(pool.map(whole_suites, groups))
        trials = map(grouping.Tried, chain.from_iterable(groups), suites)
        scores = grouping.score(tqdm(trials, "faults", len(faults), disable=None))
    for score in scores:
        if score.bad:
            say("\n  ".join([f"Not so, that {score.question}:", *score.bad]))
    rows = [(score.question, f"{score.good} of {score.total}") for score in scores if score.total]
    say(tabulate(rows, ["with faults in the simulator or NumPy, not hardware", ""]))
    if scores[0].good < grouping.WANTED_SHARE * scores[0].total:
        raise Exit(1)


def _score_catches(faults: list[Planted], trials: list[VariantTrial], seeds: int) -> None:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        catches = list(tqdm(pool.map(hunt, faults), "faults", len(faults), disable=None))
        alarms = list(tqdm(pool.map(VariantTrial.run, trials), "variants", len(trials), disable=None))
    _show_catches(catches)
    say("")
    _show_alarms(trials, alarms, seeds)
    say("")
    say(_score_table(catches, alarms))
    if any(catch.case_id is None for catch in catches) or any(alarm.failures for alarm in alarms):
        raise Exit(1)
