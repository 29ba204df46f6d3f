"""The commands that test the installation and the tester."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import click
from tabulate import tabulate
from tqdm import tqdm

from conformance import standards
from conformance.cli import options
from conformance.cli.outcome import say
from conformance.errors import DeviceError
from conformance.reports import details
from conformance.results import FAILING
from conformance.selection import Selection
from conformance.selftest import catching_case, false_alarms, standards_catching
from conformance.targets.sim import behaviours
from conformance.trial import Settings
from conformance.worker import Worker
from specs.catalog import api_name
from specs.errors import InputError

_LABELS = {"cann": "CANN version", "torch": "PyTorch", "device_count": "devices", "soc": "SoC", "product": "product"}


def _findings(found: dict[str, Any], wanted: list[str], present: list[str]) -> list[list[str]]:
    rows = [["target", found["target"] + " (not hardware)" * (found["target"] == "sim")]]
    rows += [["library", path] for path in found.get("libraries", {})]
    rows += [[label, str(found[key] or "unknown")] for key, label in _LABELS.items() if key in found]
    rows += [["overflow mode", "saturation" if found["saturates"] else "inf and NaN"]]
    rows += [["APIs that resolve", f"{len(present)} of {len(wanted)}: {' '.join(present)}"]]
    warnings = [f"{each}. Source set_env.sh before Python starts." for each in found.get("warnings", [])]
    if found["target"] == "acl":
        if absent := [api for api in wanted if api not in present]:
            warnings.append(f"not found: {' '.join(absent)}. Install the operator packages for this SoC.")
        if not os.environ.get("ASCEND_OPP_PATH"):
            warnings.append("ASCEND_OPP_PATH is not set, so kernels may not be found. Source set_env.sh.")
    return rows + [["warning", each] for each in warnings]


@click.command()
@options.target
@options.product
@click.option("--device")
@options.lib_dir
@options.spec_dir
@options.plugin
def doctor(target: str, product: str | None, device: str | None, lib_dir: str | None) -> None:
    """Show what a first run needs, and try one tiny call."""
    with Worker(Settings(target, product, lib_dir=lib_dir), device) as worker:
        found = worker.environment()
        selection = Selection(found["product"])
        wanted = [api for api in selection.api_names if not selection.obstacle(api)]
        present = [api for api in wanted if api in found["apis"]]
        rows = _findings(found, wanted, present)
        say(tabulate(rows, tablefmt="plain", maxcolwidths=[None, 100], break_long_words=False, disable_numparse=True))
        if not present:
            raise DeviceError("no operator resolves; install CANN's operator packages, or check --lib-dir")
        api = "aclnnRsqrt" if "aclnnRsqrt" in present else present[0]
        case = next(Selection(found["product"], [api], ["*/dtype/*"]).entries()).build()
        result = worker.run(case)
    if result["outcome"] in FAILING or result.get("status") != 0:
        remedy = "Check npu-smi info, the kernel package for this SoC, and the logs under ~/ascend/log."
        raise DeviceError(f"the tiny call {case.id} did not work: {'; '.join(details(result))}\n{remedy}")
    say(f"the tiny call works: {case.id}")


@click.command()
@click.option("--api", "apis", multiple=True, help="Only this API.")
@click.option("--seeds", type=click.IntRange(1), default=1, help="How many seeds to try each correct variant with.")
def selftest(apis: tuple[str, ...], seeds: int) -> None:
    """Measure the standard suite on the simulator: it must catch each planted fault, and pass each variant."""
    names = [api_name(each) for each in apis]
    faults = [each for each in behaviours(faults=True) if each.api in names or not names]
    variants = behaviours(faults=False)
    if not faults:
        raise InputError(f"the simulator has no {' or '.join(names)}")
    trials = [(variant, seed) for variant in variants for seed in range(seeds)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        hunts = pool.map(lambda fault: (catching_case(fault), standards_catching(fault)), faults)
        caught = list(tqdm(hunts, "faults", len(faults), disable=None))
        alarms = list(
            tqdm(
                pool.map(lambda each: false_alarms(each[0], each[1], names), trials),
                "variants",
                len(trials),
                disable=None,
            )
        )
    rows = [
        [fault.name, fault.kind, len(by), case or "MISSED"] for fault, (case, by) in zip(faults, caught, strict=True)
    ]
    say(tabulate(rows, ["fault (simulator, not hardware)", "kind", "standards", "first case that catches it"]))
    for (variant, seed), alarm in zip(trials, alarms, strict=True):
        for case_id in alarm.failures[:5]:
            say(f"FALSE ALARM: {variant.name}, seed {seed}: {case_id}")
    found, accused = sum(bool(case) for case, _ in caught), sum(len(each.failures) for each in alarms)
    scores = [["aclref's suite and bound", found, accused]] + [
        [f"{name}, random data", sum(name in by for _, by in caught), sum(each.by_standard[name] for each in alarms)]
        for name in standards.NAMES
    ]
    judged = sum(each.cases for each in alarms)
    say(f"\ncorrect variants, over {seeds} seed{'s' * (seeds > 1)}: {', '.join(each.name for each in variants)}\n")
    say(tabulate(scores, ["", f"faults caught of {len(faults)}", f"false alarms in {judged} cases"]))
    sys.exit(0 if found == len(faults) and not accused else 1)
