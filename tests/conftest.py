import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from conformance.cli import main
from conformance.run.in_process import NumpyWorker

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def vendor():
    if not os.environ.get("ACLREF_VENDOR_DATA"):
        pytest.skip("ACLREF_VENDOR_DATA is not set")
    return Path(os.environ["ACLREF_VENDOR_DATA"])


@pytest.fixture
def aclref(tmp_path, monkeypatch):
    """Runs a command line in an empty directory, checks its exit status, and returns what it printed.

    With `faults`, by API and possibly empty, cases run on the NumPy target and no worker starts.
    """
    monkeypatch.chdir(tmp_path)

    def run(line, *more, status=0, faults=None, **variables):
        def numpy_worker(settings, _device):
            return NumpyWorker(settings, faults)

        result = CliRunner().invoke(
            main,
            [*line.split(), *map(str, more)],
            env={"ACLREF_SPEC_PATH": None, "ACLREF_PLUGINS": None, **variables},
            obj=None if faults is None else numpy_worker,
            catch_exceptions=False,
        )
        assert result.exit_code == status, result.output
        return result.output

    return run
