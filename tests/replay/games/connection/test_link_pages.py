"""The published matches of the link and filling games, Un, Ringworm and Hexagonal Election."""

import json

import pytest

from replay.games import find_game
from replay.verify.match import Settings, verify_transcript
from tests.finding import matches_at

PAGES = {
    "quax": ("site/quax.htm", ["verified", "legal"]),
    "torax": ("site/quax.htm", ["verified", "verified"]),
    "quikquax": ("site/quax.htm", ["verified"]),
    "quadrex": ("site/quadrex.htm", ["verified"]),
    "triangle-quadrex": ("site/quadrex.htm", ["corrected"]),
    "un": ("site/un.htm", ["verified"]),
    "ringworm": ("site/ringworm.htm", ["corrected"]),
    "hixt": ("sources/blog-games.md", ["verified"]),
    "hexagonal-election": ("sources/blog-games.md", ["verified"]),
}


def reports(shared, game_id, **settings):
    found = (
        verify_transcript(t, Settings(**settings)) for t in matches_at(shared / PAGES[game_id][0])
    )
    return [report for report in found if report.game_id == game_id]


@pytest.mark.parametrize("game_id", PAGES)
def test_published_matches(shared, game_id):
    listed = json.loads((shared / "expected" / "catalogue-matches.json").read_text())
    expected = [match for match in listed if match["game"] == game_id]
    found = reports(shared, game_id)
    assert [report.verdict for report in found] == PAGES[game_id][1]
    for report, match in zip(found, expected, strict=True):
        assert (report.turns, report.result.winner) == (match["turns"], match["winner"])
        assert not report.stale
        assert not report.not_checked
        assert not any(comparison.differences for comparison in report.run.comparisons)


@pytest.mark.parametrize(
    ("game_id", "token"), [("triangle-quadrex", "h12 ne+"), ("ringworm", "s7->n3")]
)
def test_slips_show_as_printed(shared, game_id, token):
    (report,) = reports(shared, game_id, as_printed=True)
    assert (report.verdict, report.findings[0].token) == ("faulty", token)


def test_quikquax_under_its_written_rules_lacks_the_filled_stones(shared):
    (report,) = reports(shared, "quikquax", options={"diagonals": "linked"})
    board, (comparison,) = report.run.game.board, report.run.comparisons
    assert board.spell(comparison.differences) == "d5, f4, i4, j6, k4, l6"


@pytest.mark.parametrize("crossing", ["own", "none", "any"])
def test_the_hixt_match_is_won_however_bridges_cross(shared, crossing):
    (report,) = reports(shared, "hixt", options={"crossing": crossing})
    assert (report.verdict, report.run.position.outcome.winner) == ("verified", 0)


@pytest.mark.parametrize("game_id", ["two-twixt", "progressive-poker"])
def test_games_without_rules_say_so(game_id):
    assert "no rules" in find_game(game_id).about.unplayable
