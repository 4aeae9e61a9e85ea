"""The editor's jobs, by keyboard in headless Chromium, against the real command."""

import re
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from benchmarks.edition import write_matches
from tests.correspondence import conflicting_mail, mail, table

playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")


def shows(page, selector, text):
    playwright.expect(page.locator(selector)).to_contain_text(text, timeout=60_000)


def marks(page, cell):
    page.locator(f".board .flagged[data-cell={cell}]").wait_for(state="attached")


def fill(page, label, text):
    page.get_by_label(label, exact=True).fill(text)


def verdicts(run):
    return {m["id"]: m["verdict"] for m in run("verify", "e", "--json").json["matches"]}


def published(run):
    run("site", "e", "-o", "site")
    return "".join(file.read_text("utf-8") for file in Path("site").rglob("*.html"))


POINT = ".points [aria-current=true]"


def test_decisions_show_at_once_and_outlast_a_kill(found, start, page, run):
    found("two-slips.txt")
    server, press, see = start(), page.keyboard.press, partial(shows, page)
    page.goto(server.address)
    see(POINT, "z4 → d4")
    see("mark.chosen", "z4")
    marks(page, "d4")
    see(".moment", "Turn 2 of 7")
    press("Space")
    see("#banner", "As it stands: faulty, 2 faults")
    press("a")
    see(POINT, "f55 → f5")
    press("r")
    see("#decided", "rejected")

    server.kill()
    server.wait()
    press("u")
    see("#message", "That was not done")
    again = start("--port", str(urlsplit(server.address).port))
    press("u")
    see("#message", "each run has its own")
    page.goto(again.address)
    see("#decided", "z4 → d4")
    page.locator("#searching").wait_for(state="detached")
    assert not re.search(r"→ f5\b", page.inner_text("#points"))
    press("u")
    see(POINT, "f55 → f5")
    press("a")
    see("#verdict", "corrected")
    see("#tally", "Nothing needs you: 1 done")
    (match,) = run("verify", "e", "--json").json["matches"]
    assert {f["erratum"]["by"] for f in match["findings"] if f["erratum"]} == {"Ann Lee"}


def test_his_own_corrections_and_a_page_that_he_mends_meanwhile(found, start, page, fixtures):
    printed = (fixtures / "edition/two-slips.txt").read_text()
    found(slips=printed)
    page.goto(start().address)
    press, see = page.keyboard.press, partial(shows, page)
    see(POINT, "z4 → d4")
    marks(page, "d4")
    page.locator("mark", has_text="f55").click()
    see(".moment", "Turn 5 of 7")
    press("c")
    page.locator("[name=right]:focus").wait_for()
    page.keyboard.type("f5")
    see("#banner", "With your correction: faulty, 1 fault")
    marks(page, "f5")
    assert not Path("e/decisions").exists()
    fill(page, "Printed", "q9")
    press("Enter")
    see("#message", "turn 5 prints f55, not q9")
    fill(page, "Printed", "f55")
    press("Enter")
    see("#decided", "f55 → f5")
    Path("slips").write_text(printed.replace("z4", "d4"))
    page.get_by_text("Read the sources again").click()
    see("h2", "gomoku-1 corrected")


def test_rules_are_tried_as_he_types_and_then_serve_every_match(found, start, page, run):
    one, two = table("a1 b2 c3 d4 e5 f7", "SNARLS"), table("g7 a3 b5 c1 d2 e6", "SNARLS")
    found(snarls=one + two)
    page.goto(start().address)
    press, see = page.keyboard.press, partial(shows, page)
    see("#board", "no game called SNARLS")
    press("g")
    see("#banner", "With these rules")
    rules = "# Mine.\nname: Snarls\nboard: square\nsize: 9\ngoal: row\nlength: 4\n"
    write = partial(fill, page, "The rules, in YAML")
    write(rules.replace("square", "squire"))
    see("#banner", "squire")
    press("Control+Enter")
    see("#message", "squire")
    assert not Path("e/rules").exists()
    write(rules)
    see("#banner", "With these rules: legal")
    for key in ("Escape", "n", "b", "g"):  # what he typed waits for him
        press(key)
    playwright.expect(page.locator("textarea:focus")).to_have_value(rules)
    press("Control+Enter")
    see("h2", "unknown-1 legal")
    see("#tally", "Nothing needs you")
    assert Path("e/rules/snarls.yaml").read_text() == rules
    press("g")
    playwright.expect(page.locator("textarea:focus")).to_have_value(rules)
    write(rules.replace("length: 4", "length: 5"))
    press("Control+Enter")
    page.locator("#rules").wait_for(state="hidden")
    assert "length: 5" in Path("e/rules/snarls.yaml").read_text()
    assert verdicts(run) == {"unknown-1": "legal", "unknown-2": "legal"}
    press("u")
    press("u")
    see("h2", "unknown-1 unchecked")


@pytest.mark.slow
def test_a_conflicting_copy_is_previewed_and_preferred_or_parted(found, start, page, run):
    found(mail=conflicting_mail())
    page.goto(start().address)
    press, see = page.keyboard.press, partial(shows, page)
    see(POINT, "conflicting copy")
    press("ArrowDown")
    see(POINT, "c3 → c9")
    marks(page, "c9")
    press("a")
    see("#verdict", "corrected")
    press("u")
    see(POINT, "conflicting copy")
    press("r")
    see("#filter", "Everything (2)")
    assert list(verdicts(run)) == ["gomoku-1", "gomoku-2"]


@pytest.mark.slow
def test_a_rival_is_previewed_and_chosen(found, start, page, run):
    found(slip=table("e5 d4 e4 e3 f5 d5 g5 e5 a1 b1"))
    page.goto(start().address)
    press, see = page.keyboard.press, partial(shows, page)
    see(POINT, "proposal, open")
    press("ArrowDown")
    see(POINT, "rival")
    change = page.inner_text(f"{POINT} b")
    see("#banner", f"With {change}")
    marks(page, change.split()[-1])
    press("a")
    see("#decided", change)
    assert verdicts(run) == {"gomoku-1": "corrected"}


@pytest.mark.slow
def test_what_was_set_aside_is_typed_out_and_described(found, start, page, run):
    found(odd="GOMOKU\n\nSuppose that they had played\n\n11. a1  b2\n12. c3  d4\n")
    page.goto(start().address)
    press, see = page.keyboard.press, partial(shows, page)
    see("h2", "Set aside")
    press("t")
    fill(page, "The match", "nothing")
    press("Control+Enter")
    see("#message", "no match is found")
    fill(page, "The match", table("a1 b2 c3 d4"))
    press("Control+Enter")
    see("h2", "gomoku-1 legal")
    press("e")
    fill(page, "First player", "<b>Ann</b>")
    fill(page, "Date", "2011.03")
    press("Enter")
    see("main > header", "<b>Ann</b> v Ben, 2011.03")
    assert run("verify", "e", "--json").json["matches"][0]["date"] == "2011.03.??"


@pytest.mark.slow
def test_text_from_mail_is_published_only_by_its_own_key(found, start, page, run):
    hostile = mail(9, "<img src=x onerror=alert(1)>\n" + table("a1 b2 c3 d4 e5 f6"))
    found("private.mbox", hostile=hostile)
    page.goto(start().address + "#gomoku-1")
    press, see = page.keyboard.press, partial(shows, page)
    see("#source", "<img src=x")
    page.select_option("#filter", "held")
    page.fill("#search", "zanzibar")
    press("Enter")
    see("main > header", "Zanzibar")
    see(POINT, "not published")
    press("a")
    see("#message", "y: publish it")
    assert "Zanzibar" not in published(run)
    press("y")
    see("#decided", "publish")
    site = published(run)
    assert "Zanzibar" in site and "555-01" not in site and "Locker" not in site


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 1280), ("light", 700)])
def test_the_page_fits_and_axe_finds_no_fault(found, start, browser, scheme, width):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="needs axe").Axe()
    found("two-slips.txt")
    size = {"width": width, "height": 720}
    page = browser.new_page(color_scheme=scheme, viewport=size, bypass_csp=True)
    page.goto(start().address)
    marks(page, "d4")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate("stage.scrollHeight - stage.clientHeight") <= 1
    for key in ("Escape", "e"):
        page.keyboard.press(key)
        result = axe.run(page)
        assert not result.violations_count, result.generate_report()
    page.close()


@pytest.mark.slow
def test_two_thousand_matches_are_filtered_searched_and_scrolled(found, start, page, tmp_path):
    write_matches(tmp_path / "many", 2000)
    found("many")
    page.goto(start().address)
    see = partial(shows, page)
    see("#filter", "Everything (2000)")
    page.select_option("#filter", "all")
    page.locator("#scroller").evaluate("box => box.scrollTop = box.scrollHeight")
    see("#queue li:last-child", "toils-2000")
    assert page.locator("#queue li").count() < 40
    page.fill("#search", "toils-1234")
    see("h2", "toils-1234")
