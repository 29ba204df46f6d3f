"""aclref's cases as pytest items. Without --aclref this adds options and nothing else.

pytest loads this module in every project that shares an environment with aclref, and such a project may have its
own `conformance` or `specs`. So it has a name of its own, and touches our packages only inside `_our_packages`.
"""

import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

_PACKAGES = ("conformance", "refops", "specs")
_ROOT = str(Path(__file__).parent)
_our_modules: dict[str, ModuleType] = {}


class _OurFinder:
    @staticmethod
    def find_spec(name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [_ROOT]) if name in _PACKAGES else None


def _take_modules() -> dict[str, ModuleType]:
    names = [name for name in list(sys.modules) if name.partition(".")[0] in _PACKAGES]
    return {name: sys.modules.pop(name) for name in names}


@contextmanager
def _our_packages() -> Iterator[None]:
    """Inside, the names of our packages mean ours. Outside, they mean what they meant to the project."""
    theirs = _take_modules()
    sys.modules.update(_our_modules)
    sys.meta_path.insert(0, _OurFinder)
    try:
        yield
    finally:
        sys.meta_path.remove(_OurFinder)
        _our_modules.update(_take_modules())
        sys.modules.update(theirs)


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("aclref").addoption
    add("--aclref", action="store_true", help="collect aclref's conformance cases")
    add("--aclref-target", choices=["acl", "sim", "torch"], default="acl")
    add("--aclref-product", help="default: the detected one, else atlas-a2")
    add("--aclref-api", action="append", default=[])
    add("--aclref-suite", default="standard", help="as for aclref run --suite")
    add("--aclref-cases", action="append", default=[], type=Path, help="a case file, in place of the suite")
    add("--aclref-device", action="append", default=[], help="pytest-xdist's workers take these in turn")
    add("--aclref-baseline", action="append", default=[], help="a file, or vendor: its failures become expected ones")
    add("--aclref-seed", type=int, default=0)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("aclref"):
        config.pluginmanager.register(_Session(), "aclref-session")


class _Session:
    """Adds the cases, and gives the verdict. Results travel on pytest's reports, which pytest-xdist gathers."""

    def __init__(self) -> None:
        self.header_line: str | None = None
        self.result_lines: dict[str, str] = {}  # by item; if one is run again, the last counts
        self.verdict_line: str | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        items.extend(session.genitems(_Collector.from_parent(session, name="aclref", nodeid="aclref")))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        report = (yield).get_result()
        if isinstance(item, _Item) and call.when == "call" and item.result_line:
            report.aclref_lines = [item.parent.cases.header_line, item.result_line]

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if lines := getattr(report, "aclref_lines", None):
            self.header_line, self.result_lines[report.nodeid] = lines

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.config.option.collectonly or hasattr(session.config, "workerinput"):
            return
        if self.header_line is None:
            self.verdict_line = "no case was judged."
            sound = bool(session.config.getoption("lf", False))  # the last failures may all be the project's own
        else:
            with _our_packages():
                from conformance.run.pytest_cases import tally_of

                tally = tally_of(self.header_line, self.result_lines.values())
            self.verdict_line = tally.verdict_line
            sound = tally.defect is None
        if not sound and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if self.verdict_line:
            terminalreporter.write_line(f"aclref: {self.verdict_line}")


class _Collector(pytest.Collector):
    def collect(self) -> list["_Item"]:
        with _our_packages():
            from conformance.errors import DeviceError
            from conformance.run.pytest_cases import Cases, new_worker
            from specs.errors import InputError

            try:
                worker = new_worker(self.config.option)
                self.config.add_cleanup(worker.stop)
                self.cases = Cases(self.config.option, worker)
            except (DeviceError, InputError) as error:
                raise self.CollectError(str(error)) from None
        return [_Item.from_parent(self, name=entry.id, place=place) for place, entry in enumerate(self.cases.entries)]


class _Item(pytest.Item):
    parent: _Collector

    def __init__(self, *, place: int, **node: Any) -> None:
        super().__init__(**node)
        self.place = place
        self.result_line: str | None = None

    def runtest(self) -> None:
        with _our_packages():
            ending, explanation, self.result_line = self.parent.cases.run(self.place)
        if ending == "fail":
            pytest.fail(explanation, pytrace=False)
        if ending == "xfail":
            pytest.xfail(explanation)
        if ending == "skip":
            pytest.skip(explanation)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
