import shutil
from pathlib import Path

import pytest

from tests.helpers import FROZEN


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    if not shutil.which("chromium"):
        pytest.skip("no chromium")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def open_matrix(browser, aclref):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request))

    def open_page(arguments):
        Path("matrix.html").write_text(aclref(f"spec matrix --format html {arguments}"), encoding="utf-8")
        page.goto(Path("matrix.html").absolute().as_uri())
        return page

    yield open_page
    page.close()
    assert not faults


def shown(page):
    return page.locator("tr.api button").all_text_contents()


def test_filters_match_whole_dtypes_and_stay_in_the_url(open_matrix):
    page = open_matrix("--edition baseline")
    assert page.inner_text("#count") == "6 of 6 APIs match"
    page.select_option("#product", "atlas-a2")
    page.fill("#filter", "BF16")
    with_bfloat16 = ["aclnnInplaceRsqrt", "aclnnMseLossOut", "aclnnNorm", "aclnnRsqrt"]
    assert shown(page) == with_bfloat16
    page.reload()
    assert (shown(page), page.inner_text("#count")) == (with_bfloat16, "4 of 6 APIs match")
    page.fill("#filter", "norm")
    page.select_option("#dtype", "bfloat16")
    assert shown(page) == ["aclnnNorm"]
    page.goto(page.url.partition("#")[0] + "#q=var&product=nonsense")
    page.wait_for_function("document.getElementById('count').textContent.startsWith('1 of')")


def test_a_row_opens_to_its_detail(open_matrix):
    page = open_matrix("--name aclnnSigmoid --dtype bf16")
    row = page.locator("tr.api").first
    assert row.locator("td").all_text_contents() == ["refused", "refused", "no", "yes", "yes", "yes"]
    row.locator("button").click()
    assert page.locator(".detail a").get_attribute("href").startswith("https://")
    assert page.locator(".detail del").first.text_content() == "bfloat16"
    assert "Erratum: on atlas-training" in page.text_content(".detail")
    row.locator("button").click()
    assert not page.locator(".detail").count()


def test_float16_is_not_bfloat16_and_a_users_text_stays_text(open_matrix):
    markup = "</script><img src=x>"
    spec = (FROZEN / "specs/aclnnScaledSquare.yaml").read_text()
    lines = [f"source: {markup}" if line.startswith("source:") else line for line in spec.splitlines()]
    Path("mine").mkdir()
    Path("mine/aclnnScaledSquare.yaml").write_text("\n".join(lines).replace("float32", "bfloat16"))
    page = open_matrix("--spec-dir mine --edition mine")
    page.click("tr.api button")
    assert markup in page.text_content(".detail") and not page.locator("img").count()
    page.fill("#filter", "float16")
    assert shown(page) == []
    page.fill("#filter", "bfloat16")
    assert shown(page) == ["aclnnScaledSquare"]
