import os
import subprocess
import sys

import pytest

ASKED = ["--aclref", "--aclref-target=sim", "--aclref-api=rsqrt"]
OWN_TEST = """
import sys

def test_own():
    import conformance, specs
    assert conformance.OWN and specs.OWN and "refops" not in sys.modules
"""


@pytest.fixture
def project(tmp_path):
    """Runs pytest in a project that has packages with the names of ours. The plugin comes by its entry point."""
    for name in ("conformance", "specs"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "__init__.py").write_text("OWN = True")
    (tmp_path / "conftest.py").write_text("import conformance")
    (tmp_path / "test_own.py").write_text(OWN_TEST)

    def run(*words, status=0, fault=""):
        variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
        command = [sys.executable, "-m", "pytest", "-q", "--tb=line", "-p", "no:hypothesispytest", *words]
        variables["ACLREF_SIM_BEHAVIOUR"] = fault
        done = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_stays_out_of_the_way(project):
    output = project()
    assert "1 passed" in output and "aclref" not in output


def test_cases_run_beside_the_projects_own_tests(project):
    chosen = ["-k", "dtype/int16 or dtype/int32 or test_own"]
    output = project(*ASKED, *chosen, "-n", "1", status=1, fault="Rsqrt-refuses_int16")
    assert "6 failed, 7 passed" in output
    assert "not hardware): does not conform. 6 pass, 6 fail; 1 API in the standard suite" in output
    assert "152 elements judged, 0 unjudged." in output
    assert "6 passed" in project(*ASKED, "--lf")


@pytest.mark.parametrize("words", [["-k", "test_own"], ["--aclref-product=310p", "--aclref-api=VarMean", "-k", "Var"]])
def test_a_selection_in_which_nothing_was_judged_fails(project, words):
    assert "no case was judged" in project(*ASKED, *words, status=1)
