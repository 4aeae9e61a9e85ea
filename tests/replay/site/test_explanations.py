"""What the pages say to a reader who has never seen the game or the record."""

import html
import re

import pytest

from replay.explain.introduction import introduce, rule_sheet
from replay.explain.primer import primer
from replay.games import all_games, find_game, game_ids

PLAYABLE = [kind for kind in all_games() if not kind.about.unplayable]


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


def turn_of(page, turn):
    text = page.read_text("utf-8")
    return words(text[text.index(f'id="turn-{turn}"') : text.index(f'id="turn-{turn + 1}"')])


def test_every_playable_game_says_how_to_win_without_jargon():
    for kind in PLAYABLE:
        sheet = rule_sheet(kind)
        assert sheet.goal, kind.id
        said = " ".join((*sheet.goal, *sheet.rules))
        assert not re.search(r"\boption\b|\w=\w|\bP[12]\b|\. the ", said), kind.id


def test_the_primer_names_only_games_that_exist():
    assert set(primer().games) <= set(game_ids())


def test_a_term_is_explained_only_where_it_is_used():
    terms = {name: {t.term for t in rule_sheet(find_game(name)).terms} for name in ("galice", "y")}
    assert {"Liberty", "Ko", "Group", "Territory"} <= terms["galice"]
    assert terms["y"] == {"Chain", "Swap sides"}


@pytest.mark.slow
def test_every_playable_game_has_a_start_an_opener_and_a_worked_turn():
    for kind in PLAYABLE:
        intro = introduce(kind)
        assert intro.start and intro.opener and intro.example.moves, kind.id


def test_a_games_page_works_a_turn_of_a_real_match(archive_site):
    page = words((archive_site / "games" / "slime-mould.html").read_text("utf-8"))
    assert "The goal A player wins by killing every enemy stone." in page
    assert "White opens, and Black replies." in page
    assert "p10: moves the white stone on o11 to p10 and takes the black stone on r10." in page


def test_an_erratum_stands_at_the_turn_that_it_changes(archive_site):
    page = archive_site / "matches" / "slime-mould-2.html"
    assert "The printed move z4y3 is left out." in turn_of(page, 22)
    assert "The cause is corrected at turn 22" in turn_of(page, 24)


def test_a_diagrams_fault_is_told_in_colours(archive_site):
    page = words((archive_site / "matches" / "hex-rampart-1.html").read_text("utf-8"))
    assert "The diagram has a black stone at h11, where the replay has nothing." in page


def test_a_printed_wall_that_differs_is_drawn_and_named(build, tmp_path, shared):
    printed = (shared / "site" / "amazons.htm").read_bytes()
    row = re.search(rb"\n\s*1(?: |&nbsp;)\|(?: |&nbsp;)+(\|)", printed[printed.index(b"d8W") :])
    at = printed.index(b"d8W") + row.start(1)
    (tmp_path / "page.htm").write_bytes(printed[:at] + b"&nbsp;" + printed[at + 1 :])
    build(tmp_path / "site", tmp_path / "page.htm", status=1)
    page = (tmp_path / "site" / "matches" / "tromazons-1.html").read_text("utf-8")
    last = page[page.rindex('class="comparison"') :]
    assert "differs from the replay" in last and "No cell differs" not in last
    assert "wall" in words(last[: last.index("<figure")])
