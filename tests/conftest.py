import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from conformance.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def vendor():
    if not os.environ.get("ACLREF_VENDOR_DATA"):
        pytest.skip("ACLREF_VENDOR_DATA is not set")
    return Path(os.environ["ACLREF_VENDOR_DATA"])


@pytest.fixture
def aclref(tmp_path, monkeypatch):
    """Runs a command line in an empty directory, checks its exit status, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more, status=0, **variables):
        variables = {"ACLREF_SPEC_PATH": None, "ACLREF_PLUGINS": None, **variables}
        result = CliRunner().invoke(main, [*line.split(), *map(str, more)], env=variables, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run
