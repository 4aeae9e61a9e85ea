"""The jobs that depend most on the browser, in headless Firefox."""

import shutil

import pytest

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    driver = pytest.importorskip("marionette_driver.marionette", reason="needs Marionette")
    program = next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)
    if program is None:
        pytest.skip("needs firefox on the PATH")
    folder = str(tmp_path_factory.mktemp("firefox"))
    browser = driver.Marionette(
        bin=program, headless=True, port=0, workspace=folder, gecko_log=folder
    )
    browser.start_session()
    yield browser
    browser.quit()
    browser.cleanup()


@pytest.fixture(params=[(390, 720), (1280, 800)], ids=["phone", "desktop"])
def find(request, firefox):
    """Sizes the window, and gives a function that finds an element."""
    width, height = request.param
    frame = firefox.execute_script("return outerHeight - innerHeight")
    firefox.set_window_rect(width=width, height=height + frame)
    firefox.navigate("about:blank")
    return lambda selector: firefox.find_element("css selector", selector)


def test_a_reader_follows_an_open_point_and_comes_back(firefox, find, archive_site, unseen_turns):
    firefox.navigate(f"{archive_site.as_uri()}/matches/slime-mould-2.html#turn-0")
    assert firefox.execute_script(unseen_turns) == []
    find(".still-open [href='#turn-33']").click()
    assert find(".board [data-cell=k15]").is_displayed()
    width = find(".board").rect["width"]
    find(".enlarge").click()
    assert find(".board").rect["width"] > 1.2 * width
    find(".numbers").click()
    find("[rel=next]").click()
    firefox.go_back()
    assert find(".moment").text.startswith("Turn 33")
    assert find(".numbers").is_selected() and find(".board text[font-weight]").is_displayed()


def test_a_search_survives_back(firefox, find, archive_site):
    firefox.navigate(f"{archive_site.as_uri()}/index.html")
    find("[name=q]").send_keys("loopy")
    find(".cards > li:not([hidden]) a").click()
    find("[data-step=back]").click()
    firefox.go_back()
    assert firefox.get_url().endswith("?q=loopy")
    assert find("#shown").text == "Showing 3 of 14"
