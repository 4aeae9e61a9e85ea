"""These files were written by format 1 and must open in every later version. Never edit them."""

import pytest

from notation.errata_file import read_errata
from replay.api.reports import reports
from replay.verify.archive import bundled_match
from replay.verify.match import Settings
from tests.finding import matches_at


@pytest.mark.parametrize("name", ["format-1.agn", "format-1.json", "format-1.txt"])
def test_a_stored_record_opens(fixtures, name):
    short, disputed = reports(matches_at(fixtures / "stored" / name), Settings())
    assert short.players == ('Ann "the Loop" O\\Neil', "棋士")
    assert short.transcript.tags["Event"] == "Club night"
    assert short.script.comments == {0: ("Played by mail.",), 2: ("A {brace},\nand a break.",)}
    assert (short.turns, short.result.winner, short.findings) == (3, "first", ())
    assert short.run.game.settings["side"] == 4
    assert short.as_json()["final"]["second"] == ["c4", "d5", "e6", "f7"]
    assert (disputed.verdict, disputed.findings[0].rule) == ("disputed", "turn-size")


def test_a_stored_errata_file_opens(fixtures):
    path = fixtures / "stored" / "format-1.errata.yaml"
    errata = {entry.fingerprint: entry.errata for entry in read_errata(path.read_text("utf-8"), "")}
    (report,) = reports([bundled_match("loopy-2")], Settings(as_printed=True, errata=errata))
    assert (report.verdict, report.stale) == ("corrected", ())
