"""Converting never improves a verdict, and every view of a match tells the same story."""

import re

import pytest

import replay

READABLE = ("agn", "json", "text")
ELIDED = """ABANONDAS
=========

 1. c1.c2 - c4   h14.h15 - h12
 2. a2 - a3      l14 - k13
 3. ...(some moves are left out)
 9. d5 - d6      e9 - e8
10. d6 - d7      resigns
"""


def one(text, **settings):
    (match,) = replay.read_text(text, **settings)
    return match


def converted(match_id, to, **settings):
    return replay.read(match_id, **settings)[0].convert(to)


@pytest.fixture
def cases(fixtures):
    return fixtures / "evidence"


@pytest.mark.parametrize("to", READABLE)
@pytest.mark.parametrize(
    ("match_id", "verdict", "why"),
    [
        ("coy-lips-1", "disputed", "is disputed: 2 findings acknowledged (diagram)"),
        ("slime-mould-1", "corrected", "is corrected: 1 finding corrected (diagram)"),
        ("toils-1", "legal", "is verified: a diagram confirms the moves"),
        ("toils-2", "verified", "is verified"),
    ],
)
def test_a_record_says_what_its_source_was(to, match_id, verdict, why):
    back = one(converted(match_id, to))
    assert back.verdict == verdict
    assert any(why in remark for remark in back.as_json()["remarks"])


@pytest.mark.parametrize("to", READABLE)
def test_a_match_that_only_its_diagram_faults_stays_faulty(run, fixtures, to):
    record = run("convert", fixtures / "inputs/bad-legal-typo.txt", "--to", to).stdout
    result = run("verify", "-", stdin=record)
    assert result.exit_code == 1
    assert (
        "source of this record is faulty: 1 finding without an erratum (diagram)" in result.stdout
    )
    assert run("convert", "-", "--to", to, stdin=record).stdout == record


@pytest.mark.parametrize(
    ("match_id", "as_printed", "verdict"),
    [
        ("loopy-2", False, "corrected"),
        ("coy-lips-1", False, "disputed"),
        ("coy-lips-2", True, "faulty"),
    ],
)
def test_a_record_without_the_tag_is_held_to_its_comments(match_id, as_printed, verdict):
    record = converted(match_id, "agn", as_printed=as_printed)
    untagged = re.sub(r"\[(Verdict|Grounds) .*\n", "", record)
    assert one(untagged).verdict == verdict
    assert one(untagged).convert("agn") == untagged


def test_the_tag_cannot_better_a_record_and_gives_way_to_a_worse_verdict():
    record = converted("toils-1", "agn").replace("@b2", "@c6")
    assert one(record).verdict == "faulty"
    assert '[Verdict "faulty"]' in one(record).convert("agn")


def test_a_tag_of_that_name_with_another_meaning_is_only_kept():
    match = one('[Game "loopy"]\n[Verdict "a fine game"]\n1. @s11 @u11\n')
    assert match.verdict == "legal"
    assert '[Verdict "a fine game"]' in match.convert("agn")


@pytest.mark.parametrize("lost", ["[end of record]", "[record format 1]"])
def test_our_diagram_confirms_nothing_in_a_part_of_a_record(lost):
    text = converted("toils-1", "text").replace("|", " ").replace(lost, "")
    assert one(text, game="toils").verdict == "legal"


def test_our_diagram_still_shows_damage():
    match = one(converted("toils-1", "text").replace("e7 h7", "e7 h8"))
    assert [finding.kind for finding in match.findings] == ["diagram"]


def test_a_replay_that_stops_short_says_so_where_it_stops(run, tmp_path):
    for text in (ELIDED, *(one(ELIDED).convert(to) for to in READABLE)):
        assert "4 turns replayed (7 printed)" in run("verify", "-", stdin=text).stdout
        assert "The replay stops here" in run("show", "-", stdin=text).stdout
        assert "The replay stops here" not in run("show", "-", "--turn", 3, stdin=text).stdout
        run("diagram", "-", "-o", tmp_path / "end.txt", stdin=text)
        assert "The replay stops here" in (tmp_path / "end.txt").read_text("utf-8")
    table, rest = one(ELIDED).convert("text").split("Final position:")
    assert "resign" not in table and "The replay stops here" in rest


def test_the_printed_count_lapses_when_the_record_goes_on():
    record = '[Game "loopy"]\n[Turns "1 replayed, 3 printed"]\n1. @s11 @u11\n'
    assert (one(record).turns, one(record + "2. @t10 @v10 @p12 @r12").turns) == (3, 2)


def test_a_result_that_the_rules_deny_is_given_both_ways_everywhere(run):
    assert "Bill wins (by the rules, drawn)" in run("verify", "tartan-1").stdout
    both = "As recorded, Bill wins. By the rules, drawn"
    assert both in run("show", "tartan-1").stdout
    assert both in replay.read("tartan-1")[0].positions[-1].svg()


@pytest.mark.parametrize(
    "line",
    ["0-1 (Bill wins by resignation)", "0-1 (Joao resigns)", "0-1 (a draw)", "* (Bill wins)"],
)
def test_a_result_line_at_odds_with_itself_is_refused(run, cases, line):
    text = (cases / "text-record-contradicts.txt").read_text("utf-8")
    result = run("verify", "-", stdin=text.replace("0-1 (Bill wins by resignation)", line))
    assert result.exit_code == 2
    assert "but its words mean" in result.stderr


def test_a_result_line_at_odds_with_the_table_is_refused(run, cases):
    text = (cases / "text-record-contradicts.txt").read_text("utf-8")
    assert run("verify", "-", stdin=text.replace("0-1", "1-0")).exit_code == 2
    assert one(text.replace("Bill wins", "João wins")).winner == "second"


def test_show_follows_the_symbols_tag(run, cases):
    shown = run("show", cases / "symbols.agn").stdout
    assert "Ann: o\nBen: x" in shown and ". x o o o ." in shown


def test_no_finding_describes_a_stand_ins_position(cases):
    (match,) = replay.read(cases / "ghost.txt", rules=cases / "ghost.yaml")
    assert match.verdict == "faulty"
    assert not any("occupied" in finding.message for finding in match.findings)


def test_a_copy_without_the_diagram_that_errata_rest_on_says_so(run, cases):
    note = "this copy lacks the diagram on which errata rest"
    assert note in run("verify", cases / "errata-without-diagram.txt").stdout
    assert note not in run("verify").stdout
