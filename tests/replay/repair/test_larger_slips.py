"""Slips that are more than one typo, and the signs that the fault is ours."""

import pytest

from notation.reading import read_text
from replay.cli.report_text import report_lines
from replay.repair.proposals import propose
from replay.verify.archive import bundled_match
from replay.verify.match import Settings, verify_transcript

OUR_RULE = "we have the rule wrong"
# Ann's b5 takes c5 and d5, and Ben then fills c5 again.
PENTE = ["e5", "c5", "h8", "d5", "b5", "g2", "h7", "c5", "a9", "b2"]
DIAGRAM = """
a b c d e f g h i
. . . . . . . . .  1
. x . . . . x . .  2
. . . . . . . . .  3
. . . . . . . . .  4
. o x . o . . . .  5
. . . . . . . . .  6
. . . . . . . o .  7
. . . . . . . o .  8
o . . . . . . . .  9
"""


def match_of(entries, title="Pente", diagram=DIAGRAM):
    pairs = zip(entries[::2], [*entries[1::2], ""], strict=False)
    rows = "".join(f"{n}.  {left:<8} {right}\n" for n, (left, right) in enumerate(pairs, 1))
    return next(read_text(f"{title}\n\n    Ann      Ben\n{rows}{diagram}", "match.txt"))


def repaired(entries):
    """The repair, and the moves that it leaves."""
    report = verify_transcript(match_of(entries))
    assert report.verdict == "faulty"
    repair = propose(report)
    errata = {report.script.fingerprint: tuple(repair.errata())}
    after = verify_transcript(report.transcript, Settings(errata=errata))
    assert (after.verdict, after.stale) == ("corrected", ())
    return repair, [turn.moves[0].text for turn in after.run.script.turns]


def test_the_match_is_sound_before_it_is_spoilt():
    assert verify_transcript(match_of(PENTE)).verdict == "verified"


def test_an_exchanged_pair_of_turns():
    repair, moves = repaired(["e5", "c5", "b5", "d5", "h8", *PENTE[5:]])
    assert moves == PENTE
    assert "Turns 3 and 5 are exchanged" in repair.proposals[0].evidence


def test_a_stray_entry_that_puts_the_rest_in_the_wrong_column():
    repair, moves = repaired([*PENTE[:5], "f9", *PENTE[5:]])
    assert moves == PENTE
    ((turn, confidence),) = [(p.turn, p.confidence) for p in repair.proposals]
    assert (turn, confidence) == (6, "likely")


def test_two_slips_in_one_move(fixtures):
    text = (fixtures / "samples/sesqui.txt").read_text("utf-8").replace("b7-f3", "c7-f2")
    (proposal,) = propose(verify_transcript(next(read_text(text, "match.txt")))).proposals
    assert (proposal.token, proposal.replacement) == ("c7-f2", "b7-f3")
    assert "two slips" in proposal.evidence


def test_a_rule_that_both_players_keep_breaking_may_be_ours():
    repair = propose(verify_transcript(bundled_match("gale-12-2"), Settings(as_printed=True)))
    (doubt,) = repair.doubts
    assert doubt.turns == [2, 3, 4, 6, 9, 12, 13, 15]
    assert {e.rivals for e in repair.errata() if not e.corrects} == {(OUR_RULE,)}


def test_a_win_is_not_taken_away_on_our_word_against_the_marks_and_the_diagram(run):
    (match,) = run("repair", "tartan-1", "--as-printed", "--json").json["matches"]
    (result,) = [found for found in match["proposals"] if found["kind"] == "result"]
    assert (result["confidence"], result["rivals"]) == ("open", [OUR_RULE])
    assert match["rule_doubts"][0]["turns"] == [8]


def test_one_typo_casts_no_doubt_on_the_rules():
    assert repaired([*PENTE[:5], "g22", *PENTE[6:]])[0].doubts == ()


@pytest.mark.parametrize(("confidence", "is_said"), [("open", True), ("likely", False)])
def test_rivals_are_kept_and_shown_and_an_open_correction_is_in_the_summary(
    run, tmp_path, fixtures, confidence, is_said
):
    text = (fixtures / "inputs/bad-occupied-cell.txt").read_text("utf-8").split("  a b c")[0]
    source, errata = tmp_path / "match.txt", tmp_path / "errata.yaml"
    source.write_text(text, "utf-8")
    (proposal,) = run("repair", source, "--json", "-o", errata).json["matches"][0]["proposals"]
    written = errata.read_text("utf-8")
    errata.write_text(
        written.replace(f"ce: {proposal['confidence']}", f"ce: {confidence}"), "utf-8"
    )
    shown = run("verify", source, "--errata", errata, "--all").stdout
    assert f"rival: {proposal['rivals'][0]}" in shown
    assert ("rests on an open correction" in shown.splitlines()[0]) == is_said


def test_a_place_that_cannot_exist_is_a_finding_and_is_repaired(fixtures):
    text = (fixtures / "samples/ladder.txt").read_text("utf-8").replace("1.  bc7", "1.  bd7")
    report = verify_transcript(next(read_text(text, "match.txt")))
    assert report.findings[0].rule == "bridge"
    assert [(p.token, p.replacement) for p in propose(report).proposals] == [("bd7", "bc7")]


def test_a_correction_names_its_turn_when_the_slip_shows_elsewhere():
    report = verify_transcript(match_of(["e5", "c5", "b5", "d5", "h8", *PENTE[5:]]))
    errata = {report.script.fingerprint: tuple(propose(report).errata())}
    after = verify_transcript(report.transcript, Settings(errata=errata))
    lines = report_lines(after, everything=True, located=False)
    assert "): turn 3: b5 -> h8." in "\n".join(lines)


@pytest.mark.slow
def test_an_edit_that_trades_one_fault_for_another_says_so(run, shared):
    result = run("repair", shared / "site/blockdance.htm", "--as-printed", "--json")
    proposal = result.json["matches"][0]["proposals"][0]
    assert (proposal["turn"], proposal["confidence"]) == (9, "open")
    assert "trades that for another fault: 3 captures marked" in proposal["evidence"]
