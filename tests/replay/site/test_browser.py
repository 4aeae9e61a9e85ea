"""A reader's jobs, from file:// in headless Chromium."""

import pytest

from replay.api.reports import reports
from replay.api.sources import transcripts
from replay.draw.board import board_layers
from replay.draw.story import Story
from replay.draw.svg import element
from replay.site.templating import STATIC
from replay.site.viewer import viewer_html
from replay.verify.match import Settings

playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
expect = playwright.expect

PHONE, DESKTOP = {"width": 390, "height": 720}, {"width": 1280, "height": 800}
NARROW = {"width": 340, "height": 700}
KINDS_OF_PAGE = ("matches/gomoku-1", "matches/toils-1", "matches/unknown-1", "index", "games/toils")
SIZES = pytest.mark.parametrize(
    "size", [PHONE, pytest.param(DESKTOP, marks=pytest.mark.slow)], ids=["phone", "desktop"]
)


def story_of(source):
    return Story(next(reports(transcripts([source]), Settings())))


def marked(page):
    return set(page.locator(".board .flagged").evaluate_all("all => all.map(e => e.dataset.cell)"))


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


@pytest.mark.slow
def test_every_way_of_stepping_agrees_and_back_leaves_the_match(visit):
    page = visit("index.html")
    page.get_by_role("link", name="Loopy, match 1").click()

    def is_at(turn):
        expect(page.locator(".moment")).to_contain_text(f"Turn {turn} of 10")
        expect(page.locator(".board circle[r='17']")).to_have_count(4 * turn - 2)
        expect(page.locator("[aria-current] > a")).to_have_attribute("href", f"#turn-{turn}")

    page.keyboard.press("ArrowRight")
    is_at(10)
    page.get_by_label("Start", exact=True).click()
    page.get_by_label("Next turn").click()
    is_at(1)
    page.keyboard.press("ArrowRight")
    is_at(2)
    page.locator(".slider").fill("7")
    page.keyboard.press("ArrowLeft")
    is_at(6)
    page.locator("a.move[href='#turn-4']").click()
    page.get_by_label("Previous turn").click()
    page.reload()
    is_at(3)
    page.go_back()
    assert page.url.endswith("index.html")


@pytest.mark.slow
def test_after_back_the_turn_the_numbers_box_and_the_board_are_as_they_were(visit):
    page = visit("matches/loopy-1.html#turn-5")
    page.get_by_label("Numbers").uncheck()
    expect(page.locator("[rel=next]")).to_contain_text("Loopy, match 2 Bill v João · 7 turns")
    page.locator("[rel=next]").click()
    page.go_back()
    expect(page.locator(".moment")).to_contain_text("Turn 5 of 10")
    expect(page.get_by_label("Numbers")).not_to_be_checked()
    expect(page.locator(".board text[font-weight]")).to_have_count(0)


@pytest.mark.slow
def test_home_is_the_pages_own_key_once_the_board_is_out_of_view(visit):
    page = visit("matches/loopy-1.html", viewport=PHONE)
    page.locator("footer").scroll_into_view_if_needed()
    page.keyboard.press("Home")
    page.wait_for_function("scrollY === 0")
    expect(page.locator(".moment")).to_contain_text("Turn 10")
    page.keyboard.press("Home")
    expect(page.locator(".moment")).to_have_text("The start")


@pytest.mark.slow
def test_each_frame_is_the_renderers_picture(visit):
    story = story_of("slime-mould-1")
    page = visit("matches/slime-mould-1.html#turn-1")
    page.get_by_label("Numbers").check()
    same = """svg => {
        const board = document.querySelector(".board"), wanted = board.cloneNode();
        wanted.innerHTML = svg;
        return wanted.innerHTML === board.innerHTML.replace(/ style="[^"]*"/g, "");
    }"""
    for turn in range(1, story.last + 1):
        items = board_layers(story.scene(turn), story.marks(turn, range(1, turn + 1))).items
        assert page.evaluate(same, "".join(map(element, items))), turn
        page.keyboard.press("ArrowRight")


@SIZES
def test_an_open_point_by_the_verdict_leads_to_its_turn_and_cells(visit, size):
    page = visit("matches/slime-mould-2.html", viewport=size)
    expect(page.locator(".judgement")).to_contain_text("4 moves break the rules")
    page.locator(".still-open").get_by_role("link", name="Turn 33").click()
    expect(page.locator(".moment")).to_contain_text("Turn 33")
    assert "k15" in marked(page)
    expect(page.locator(".board")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[aria-current] .finding")).to_be_in_viewport()
    page.get_by_label("Next turn").click()
    assert marked(page) == set()


@pytest.mark.slow
@SIZES
def test_every_turn_of_a_long_match_is_in_view_with_the_board(visit, size, unseen_turns):
    page = visit("matches/slime-mould-2.html#turn-0", viewport=size)
    assert page.evaluate(f"() => {{{unseen_turns}}}") == []


@pytest.mark.slow
def test_on_a_phone_the_board_enlarges_and_follows_the_move(visit):
    page = visit("matches/loopy-1.html#turn-0", viewport=PHONE, has_touch=True)
    size = """() => {
        const label = document.querySelector(".board .ruler");
        return parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
    }"""
    assert page.evaluate(size) > 8.5
    page.get_by_role("button", name="Enlarge").tap()
    assert page.evaluate(size) > 14
    page.get_by_label("Next turn").tap()
    stone = page.locator(".board circle[r='17']").first
    expect(stone).to_be_in_viewport(ratio=0.99)
    stone.tap(force=True)
    expect(page.locator(".pointed")).to_have_text("s11")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_variations_are_played_and_left(visit, annotated_site):
    page = visit("matches/gomoku-1.html#turn-3", annotated_site)
    moment, stones = page.locator(".moment"), page.locator(".board circle[r='17']")
    expect(page.locator(".played")).to_have_text("@c3!")
    expect(page.locator(".comment em")).to_have_text("only")
    expect(page.locator(".asked svg")).to_be_visible()
    page.get_by_role("link", name="@d4?").click()
    page.keyboard.press("End")
    expect(moment).to_contain_text("Variation 1, turn 5")
    expect(stones).to_have_count(5)
    page.get_by_role("link", name="@e4").click()
    page.reload()
    for said in ("Variation 1.1, turn 4", "Variation 1, turn 3", "Turn 2 of 4"):
        expect(moment).to_contain_text(said)
        page.keyboard.press("ArrowLeft")
    page.get_by_role("link", name="@e4").click()
    page.get_by_role("button", name="Back to the match").click()
    expect(moment).to_contain_text("Turn 3 of 4")


@pytest.mark.slow
def test_a_fault_in_a_variation_leads_to_its_own_move(visit, annotated_site):
    page = visit("matches/hex-1.html", annotated_site, viewport=PHONE)
    page.locator(".still-open a").click()
    expect(page.locator(".moment")).to_contain_text("Variation 1, turn 3")
    expect(page.locator(".played")).to_have_text("@e1")
    expect(page.locator("[aria-current] > .finding")).to_be_in_viewport()
    assert marked(page) == {"e1"}


@pytest.mark.slow
def test_two_viewers_stand_on_a_page_of_anothers_making(visit, tmp_path):
    viewers = viewer_html(story_of("toils-1")) + viewer_html(story_of("toils-2"), moves=False)
    script = f'<script src="{(STATIC / "viewer.js").as_uri()}"></script>'
    (tmp_path / "page.html").write_text(f'<meta charset="utf-8">{viewers!s}{script}', "utf-8")
    page = visit("page.html", tmp_path)
    turns = page.evaluate("""() => {
        const viewers = [...document.querySelectorAll(".viewer")].map(e => ReplayViewer.mount(e));
        viewers[0].step(-2);
        viewers[1].show(3, ["c3", "nowhere"]);
        return viewers.map(viewer => viewer.turn);
    }""")
    assert turns == [8, 3] and marked(page) == {"c3"} and "#" not in page.url


@pytest.mark.slow
def test_without_scripts_the_final_position_shows(visit):
    page = visit("matches/loopy-1.html", java_script_enabled=False)
    assert page.locator(".board circle[r='17']").count() == 38
    assert page.locator(".board").is_visible() and not page.locator(".controls").is_visible()


def test_filters_are_in_the_address_and_their_counts_follow(visit):
    page = visit("index.html")
    cards, search = page.locator(".cards > li:visible"), page.get_by_label("Search")
    search.fill("joao LOOPY")
    expect(cards).to_have_count(3)
    expect(page.locator("[name=verdict]")).to_contain_text("corrected (2)")
    expect(page.locator("[name=verdict]")).to_contain_text("disputed (0)")
    page.locator("[name=verdict]").select_option("corrected")
    expect(page.locator("[name=game]")).to_contain_text("Loopy (2)")
    assert page.url.endswith("?q=joao+LOOPY&verdict=corrected")
    cards.first.click()
    page.go_back()
    expect(cards).to_have_count(2)
    page.get_by_role("button", name="Clear").click()
    search.fill("2009")
    expect(cards).to_contain_text(["Slime Mould, match 1", "Slime Mould, match 2"])


@pytest.mark.slow
def test_a_name_finds_players_and_not_designers_and_a_year_finds_when_they_played(
    visit, annotated_site
):
    page = visit("index.html?q=bill", annotated_site)
    cards = page.locator(".cards > li:visible")
    expect(cards).to_have_count(0)
    for typed, count in (("2004", 1), ("2012", 0), ("ann", 3)):
        page.get_by_label("Search").fill(typed)
        expect(cards).to_have_count(count)


@pytest.mark.parametrize(
    ("size", "scheme", "paths"),
    [
        (NARROW, "dark", KINDS_OF_PAGE[:1]),
        pytest.param(NARROW, "dark", KINDS_OF_PAGE[1:], marks=pytest.mark.slow),
        pytest.param(DESKTOP, "light", KINDS_OF_PAGE, marks=pytest.mark.slow),
    ],
)
def test_pages_fit_and_axe_finds_no_fault(visit, annotated_site, size, scheme, paths):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="needs axe").Axe()
    for path in paths:
        page = visit(f"{path}.html", annotated_site, viewport=size, color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        found = axe.run(page)
        assert not found.violations_count, found.generate_report()


def test_names_and_comments_stay_text(visit, awkward_site):
    (match,) = awkward_site.glob("matches/*.html")
    page = visit(f"matches/{match.name}", awkward_site)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".moment")).to_contain_text("Turn 1 of 2, </script><img src=x")
    expect(page.locator(".comment")).to_contain_text("<b>bold</b>")
    assert page.locator("img").count() == 0
    figure = visit(f"downloads/{match.stem}.svg", awkward_site)
    assert figure.locator("img, script, parsererror").count() == 0
    index = visit("index.html", awkward_site)
    expect(index.locator("[name=player]")).to_contain_text("</script><img src=x")
