"""Errata stay with their match while its source is mended, and none is dropped in silence."""

from dataclasses import replace
from pathlib import Path

import pytest

import replay
from notation.decisions import Decision, Decisions
from notation.errata import Erratum
from notation.reading import read_text
from replay.repair.proposals import propose
from replay.verify.match import Settings, verify_transcript

FIXTURES = Path(__file__).parents[2] / "fixtures"
ERRATA = FIXTURES / "errata/two-slips.yaml"
TWO_SLIPS = (FIXTURES / "errata/two-slips.txt").read_text("utf-8")
PLAIN = (FIXTURES / "inputs/plain.txt").read_text("utf-8")
ROW_3 = "3.   b4 d5 g5 g3     d8 h6 g4 c3\n"


@pytest.fixture
def verify(run, tmp_path):
    def after(*changes, errata=ERRATA):
        text = TWO_SLIPS
        for old, new in changes:
            text = text.replace(old, new)
        (tmp_path / "match.txt").write_text(text)
        result = run("verify", tmp_path / "match.txt", "--errata", errata, "--json")
        return result.json["matches"][0], result.stderr

    return after


def tokens(errata):
    return [erratum["token"] for erratum in errata]


def verified(text, errata=(), written_for=None, decisions=None):
    def transcript(text):
        return replace(next(read_text(text, "match.txt")), decisions=decisions)

    fingerprint = verify_transcript(transcript(written_for or text)).script.fingerprint
    return verify_transcript(transcript(text), Settings(errata={fingerprint: tuple(errata)}))


def test_the_other_erratum_still_applies_and_the_first_is_done(run):
    result = run("verify", FIXTURES / "errata/one-fixed.txt", "--errata", ERRATA)
    assert result.stdout.split()[1] == "corrected"
    assert "erratum done in the source: turn 2: z4 -> d4" in result.stdout
    assert (result.exit_code, result.stderr) == (0, "")


def test_with_every_slip_mended_the_match_is_verified(verify):
    match, warnings = verify(("z4", "d4"), ("f55", "f5 "))
    assert (match["verdict"], warnings) == ("verified", "")
    assert (tokens(match["done_errata"]), match["stale_errata"]) == (["z4", "f55"], [])


def test_a_slip_that_is_mended_another_way_leaves_its_erratum_stale(verify):
    match, _ = verify(("z4", "a9"))
    assert (tokens(match["stale_errata"]), match["done_errata"]) == (["z4"], [])
    assert [f["token"] for f in match["findings"] if f["erratum"]] == ["f55"]


@pytest.mark.parametrize("change", [("g5 ", "h5 "), ("resign", "a1")], ids=["retyped", "grown"])
def test_a_small_change_elsewhere_keeps_the_errata_and_is_noted(verify, change):
    match, warnings = verify(change)
    assert [f["token"] for f in match["findings"] if f["erratum"]] == ["z4", "f55"]
    assert any("changed a little" in remark for remark in match["remarks"])
    assert not warnings


def test_another_match_with_the_same_slips_gets_none_and_both_are_said(verify):
    match, warnings = verify(("e4   e3", "a1   b2"))
    assert not any(finding["erratum"] for finding in match["findings"])
    assert any("no longer reach it" in remark for remark in match["remarks"])
    assert "two-slips.yaml matches nothing" in warnings


@pytest.mark.parametrize("command", ["verify", "repair", "show", "scan"])
def test_a_file_that_matches_nothing_is_reported(run, command):
    assert "matches nothing" in run(command, "loopy-1", "--errata", ERRATA).stderr


def test_the_python_api_warns_of_it_too():
    with pytest.warns(UserWarning, match="matches nothing"):
        replay.read("loopy-1", errata=ERRATA)


def test_an_entry_that_matches_nothing_is_named(verify, tmp_path):
    text = ERRATA.read_text()
    entry = text.partition("matches:\n")[2].replace("gomoku-1", "lost-7").replace("6759", "0000")
    (tmp_path / "more.yaml").write_text(text + entry)
    assert "for lost-7 match nothing" in verify(errata=tmp_path / "more.yaml")[1]


def test_repair_does_not_write_an_erratum_again_after_a_partial_fix(run, tmp_path):
    (tmp_path / "e.yaml").write_text(ERRATA.read_text())
    run("repair", FIXTURES / "errata/one-fixed.txt", "-o", tmp_path / "e.yaml")
    assert (tmp_path / "e.yaml").read_text() == ERRATA.read_text()


@pytest.mark.parametrize("row", [ROW_3 * 2, ""], ids=["printed twice", "left out"])
def test_later_errata_move_with_their_turns_when_a_row_is_mended(row):
    mended = PLAIN.replace("e7 h7", "e7 h77")
    printed = mended.replace(ROW_3, row)
    if row:
        of_row = [
            Erratum("illegal-move", turn, token, "likely", "twice", "")
            for turn, token in ((7, "b4 d5 g5 g3"), (8, "d8 h6 g4 c3"))
        ]
    else:
        of_row = [Erratum("syntax", 4, "d7", "likely", "lost", "d7 / b4 d5 g5 g3 / d8 h6 g4 c3")]
    typo = Erratum("illegal-move", 11 if row else 7, "h77", "forced", "why", "h7")
    report = verified(mended, [*of_row, typo], written_for=printed)
    assert (report.verdict, report.done, report.stale) == ("corrected", tuple(of_row), ())
    assert [finding.erratum.turn for finding in report.findings] == [9]


def test_a_mended_diagram_is_done_and_not_stale():
    erratum = Erratum("diagram", None, "e1", "likely", "why", should_read="o")
    report = verified(PLAIN, [erratum])
    assert (report.done, report.stale) == ((erratum,), ())
    assert verified(PLAIN.split("  a b c")[0], [erratum]).done == ()


def test_bundled_errata_follow_a_mended_copy(run, tmp_path):
    text = (Path(__file__).parents[3] / "archive/matches/loopy-2.yaml").read_text("utf-8")
    (tmp_path / "copy.yaml").write_text(text.replace("x11", "w11"), "utf-8")
    (match,) = run("verify", tmp_path / "copy.yaml", "--json").json["matches"]
    assert (match["verdict"], tokens(match["done_errata"])) == ("corrected", ["x11"])


def editors(subject, *arguments):
    erratum = Erratum("illegal-move", *arguments, by="Ann")
    return Decisions((Decision(subject, erratum, "Ann"),))


def test_the_editors_correction_stands_though_it_mends_nothing():
    text = "Gomoku\n\n    Ann  Ben\n1.  e5   d4\n2.  e4   e3\n3.  f5   d5\n4.  g5   resign\n"
    report = verified(text, decisions=editors("correct", 4, "e3", "likely", "", "a8"))
    assert (report.verdict, report.stale) == ("corrected", ())
    assert report.run.script.turns[3].moves[-1].text == "a8"


def test_the_editors_correction_is_done_once_the_source_has_it():
    report = verified(PLAIN, decisions=editors("accept", 7, "c2", "forced", "", "c1"))
    assert (report.verdict, len(report.done), report.stale) == ("verified", 1, ())


def test_what_the_editor_rejected_is_not_proposed_again():
    text = PLAIN.replace("d6 c1", "d6 c2").split("  a b c")[0]
    (first,) = propose(verified(text)).proposals
    refusal = editors("reject", first.turn, first.token, "open", "", first.replacement)
    (second,) = propose(verified(text, decisions=refusal)).proposals
    (rival,) = first.rival_errata[0]
    assert second.as_erratum().reading == rival.reading != first.as_erratum().reading
