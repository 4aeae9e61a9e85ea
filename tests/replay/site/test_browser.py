"""The site from file:// in headless Chromium."""

import shutil

import pytest

from replay.api.reports import reports
from replay.api.sources import transcripts
from replay.draw.board import board_layers
from replay.draw.story import Story
from replay.draw.svg import element
from replay.verify.match import Settings

playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
expect = playwright.expect


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if program is None:
        pytest.skip("needs chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, archive_site):
    """Opens a page. A script error, or a request that fails or leaves the disk, fails the test."""
    troubles, pages = [], []

    def open_page(path, site=archive_site, **options):
        page = browser.new_page(**options)
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("request", lambda r: r.url.startswith("file:") or troubles.append(r.url))
        page.goto(f"{site.as_uri()}/{path}")
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert troubles == []


def test_buttons_keys_slider_and_move_list_all_step(visit):
    page = visit("matches/loopy-1.html")

    def is_at(turn):
        expect(page.locator("#moment")).to_have_text(f"Turn {turn} of 10")
        expect(page.locator("#board circle[r='17']")).to_have_count(4 * turn - 2)
        expect(page.locator("[aria-current] > a")).to_have_attribute("href", f"#turn-{turn}")

    is_at(10)
    page.keyboard.press("ArrowRight")
    is_at(10)
    page.get_by_label("Start", exact=True).click()
    page.get_by_label("Next turn").click()
    is_at(1)
    page.keyboard.press("ArrowRight")
    is_at(2)
    page.locator("#slider").fill("7")
    is_at(7)
    page.keyboard.press("ArrowLeft")
    is_at(6)
    page.locator("a[href='#turn-4']").click()
    is_at(4)
    page.get_by_label("Previous turn").click()
    page.reload()
    is_at(3)


def test_each_frame_is_the_renderers_picture(visit):
    story = Story(next(reports(transcripts(["slime-mould-2"]), Settings())))
    page = visit("matches/slime-mould-2.html#turn-0")
    page.get_by_label("Numbers").check()
    same = """svg => {
        const board = document.getElementById("board"), wanted = board.cloneNode();
        wanted.innerHTML = svg;
        return wanted.innerHTML === board.innerHTML;
    }"""
    for turn in range(story.last + 1):
        items = board_layers(story.scene(turn), story.marks(turn, range(1, turn + 1))).items
        assert page.evaluate(same, "".join(map(element, items))), turn
        page.keyboard.press("ArrowRight")


def test_without_scripts_the_final_position_shows(visit):
    page = visit("matches/loopy-1.html", java_script_enabled=False)
    assert page.locator("#board circle[r='17']").count() == 38
    assert page.locator("#board").is_visible() and not page.locator("#controls").is_visible()


def test_the_index_searches_and_filters(visit):
    page = visit("index.html")
    cards = page.locator(".cards > li:visible")
    page.get_by_label("Search").fill("joao LOOPY")
    expect(cards).to_have_count(3)
    page.get_by_label("Search").fill("")
    page.locator("[name=game]").select_option("Toils")
    expect(cards).to_have_count(2)
    page.locator("[name=game]").select_option("")
    page.locator("[name=verdict]").select_option("corrected")
    assert set(cards.locator(".verdict").all_inner_texts()) == {"corrected"}
    page.wait_for_function("document.querySelector('li:not([hidden]) img').naturalWidth > 0")


@pytest.mark.parametrize(
    "path", ["index.html", "games.html", "games/loopy.html", "matches/slime-mould-2.html"]
)
def test_pages_fit_a_phone_and_go_dark(visit, path):
    page = visit(path, viewport={"width": 340, "height": 700}, color_scheme="dark")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    expect(page.locator("body")).to_have_css("background-color", "rgb(25, 23, 21)")


def test_names_and_comments_stay_text(visit, awkward_site):
    (match,) = awkward_site.glob("matches/*.html")
    page = visit(f"matches/{match.name}", awkward_site)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#moment")).to_have_text("Turn 1 of 2")
    expect(page.locator(".player").first).to_contain_text("</script><img src=x")
    expect(page.locator(".comment")).to_contain_text("<b>bold</b>")
    assert page.locator("img").count() == 0
    figure = visit(f"downloads/{match.stem}.svg", awkward_site)
    assert figure.locator("img, script, parsererror").count() == 0
