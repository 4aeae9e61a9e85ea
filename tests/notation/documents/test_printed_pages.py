"""A page that a browser prints must give the verdicts of its HTML."""

import shutil

import pytest

from tests.documents import summary

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def tab():
    api = pytest.importorskip("playwright.sync_api")
    if not (browser := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with api.sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=browser, args=["--no-sandbox"])
        yield chromium.new_context(offline=True).new_page()
        chromium.close()


@pytest.mark.parametrize(
    ("paper", "scale", "margin"),
    [("A4", 1, "1cm"), ("Letter", 1, "0"), ("Letter", 1.25, "1cm"), ("A5", 0.8, "2cm")],
)
def test_the_catalogue(run, read, shared, tab, paper, scale, margin):
    page = shared / "site/taylor_neto/index.html"
    tab.goto(page.as_uri())
    margins = dict.fromkeys(("top", "right", "bottom", "left"), margin)
    data = tab.pdf(format=paper, scale=scale, margin=margins, display_header_footer=margin != "0")
    expected = summary(run("scan", page, "--json").json["matches"])
    assert len(expected) == 14
    assert summary(read(data).matches) == expected
