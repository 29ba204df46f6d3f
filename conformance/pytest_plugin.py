"""The cases as pytest items. Without --aclref this adds options and nothing else."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("aclref").addoption
    add("--aclref", action="store_true", help="collect aclref's conformance cases")
    add("--aclref-target", choices=["acl", "sim", "torch"], default="acl")
    add("--aclref-product", help="default: the detected one, else atlas-a2")
    add("--aclref-api", action="append", default=[])
    add("--aclref-suite", choices=["smoke", "standard", "full"], default="standard")
    add("--aclref-cases", action="append", default=[], type=Path, help="a case file, in place of the suite")
    add("--aclref-device", action="append", default=[], help="pytest-xdist's workers take these in turn")
    add("--aclref-baseline", type=Path, help="its known failures become expected ones")
    add("--aclref-seed", type=int, default=0)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(session: pytest.Session, items: list[pytest.Item]) -> None:
    if session.config.getoption("aclref"):
        items.extend(session.genitems(Cases.from_parent(session, name="aclref", nodeid="aclref")))


class Cases(pytest.Collector):
    def collect(self) -> Iterator["CaseItem"]:
        from conformance.baseline import Matcher, read_baseline
        from conformance.errors import DeviceError
        from conformance.selection import Selection
        from conformance.trial import Settings
        from conformance.worker import Worker
        from specs.errors import InputError
        from specs.products import product_name

        option = self.config.option
        devices, turn = option.aclref_device or [None], int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
        try:
            product = option.aclref_product and product_name(option.aclref_product)
            self.worker = Worker(
                Settings(option.aclref_target, product, seed=option.aclref_seed), devices[turn % len(devices)]
            )
            self.config.add_cleanup(self.worker.stop)
            found = self.worker.environment()
            self.where = f"target {found['target']}, {found['product']}"
            baseline = option.aclref_baseline
            self.known = Matcher(read_baseline(baseline, found["product"], found["target"]) if baseline else [])
            selection = Selection(
                found["product"],
                option.aclref_api,
                suite=option.aclref_suite,
                files=option.aclref_cases,
                seed=option.aclref_seed,
                offered=None if found["target"] == "acl" else found["apis"],
            )
            yield from (CaseItem.from_parent(self, name=entry.id, build=entry.build) for entry in selection.entries())
        except (DeviceError, InputError) as error:
            raise self.CollectError(str(error)) from None


class CaseItem(pytest.Item):
    parent: Cases

    def __init__(self, *, build: Any, **node: Any) -> None:
        super().__init__(**node)
        self.build = build

    def runtest(self) -> None:
        from conformance.reports import details
        from conformance.results import FAILING

        case = self.build()
        result = {"outcome": "skip", "reason": case.skip} if case.skip else self.parent.worker.run(case)
        outcome, explanation = result["outcome"], "\n".join(details(result))
        if outcome in FAILING and (reason := self.parent.known.reason({"id": case.id, **result})):
            pytest.xfail(reason)
        if outcome in FAILING:
            pytest.fail(f"{outcome} on {self.parent.where}: {explanation}", pytrace=False)
        if outcome != "pass":
            pytest.skip(f"{outcome}: {explanation}")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
