"""Records that were written by hand, damaged or mailed."""

import json
import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from notation.errors import SourceError
from notation.reading import read_text
from notation.record.agn import read_agn
from replay.api.reports import reports
from replay.export.formats import export
from replay.verify.archive import bundled_match
from replay.verify.match import Settings

SOUND = '[Game "loopy"]\n1. @s11 @u11\n'


def verified(text):
    return list(reports(read_text(text, "r"), Settings()))


def turns(report):
    return [[move.text for move in turn.moves] for turn in report.script.turns]


def bundled(match_id, to):
    (report,) = reports([bundled_match(match_id)], Settings())
    return export(report, to)


@pytest.mark.parametrize(
    "text",
    [
        '[Game "loopy"] 1. @s11 @u11 2. @t10 @v10',
        '\n[ Game  "loopy" ]\r\n\r\n1.@s11\r\n  @u11{a\r\nb}2.@t10 @v10 *\r\n',
        '{A note.}\n[Event "x"]\n[Game "loopy"]\n1. @s11 @u11\n2. @t10 @v10\n',
    ],
)
def test_a_hand_written_record(text):
    (report,) = verified(text)
    assert turns(report) == [["@s11", "@u11"], ["@t10", "@v10"]]
    assert report.verdict == "legal"


def test_a_result_may_close_the_moves():
    assert verified(SOUND + "0-1")[0].result.winner == "second"


def test_records_without_moves_stay_apart():
    found = verified('[Game "loopy"]\n[First "A"]\n\n[Game "toils"]\n')
    assert [(report.game_id, report.turns) for report in found] == [("loopy", 0), ("toils", 0)]


def test_a_garbled_word_is_a_finding_where_it_stands():
    (report,) = verified('[Game "loopy"]\n1. @s11\n   @u1#\n')
    (finding,) = report.findings
    assert (finding.kind, finding.token, finding.line, finding.column) == ("syntax", "@u1#", 3, 4)
    assert finding.excerpt[finding.x :] == "@u1#"


def test_a_garbled_word_in_json_is_a_finding_where_it_stands():
    text = bundled("loopy-1", "json").replace('"@u11"', '"@u1#"')
    finding = verified(text)[0].findings[0]
    assert text.split("\n")[finding.line - 1][finding.column - 1 :].startswith("@u1#")


def test_a_comment_left_open_hides_no_moves_and_no_record():
    first, second = verified('[Game "loopy"]\n1. @s11 {oops\n2. @t10\n\n' + SOUND + "{fine}")
    assert (first.verdict, first.turns, second.verdict) == ("faulty", 2, "legal")


def test_a_skipped_number_is_a_finding():
    (report,) = verified(SOUND + "3. @t10 @v10 @p12 @r12")
    assert report.findings[0].rule == "missing-row"


@pytest.mark.parametrize(
    ("tags", "message"),
    [
        ("[Result 1-0]", "r:5: cannot read [Result 1-0]"),
        ('[Result "2-0"]', "r:5: the result is '2-0'"),
        ('[Format "3"]', "r:5: the record is in format 3, which is newer"),
        ('[Format "one"]', "r:5: the record's format is 'one'"),
        ('[First "A"] [First "B"]', "r:5: First is given twice"),
    ],
)
def test_a_malformed_record_is_refused_after_the_others_are_read(tags, message):
    found = read_text(f'{SOUND}\n[Game "loopy"]\n{tags}\n1. @s11\n\n{SOUND}', "r")
    assert [next(found).line, next(found).line] == [1, 8]
    with pytest.raises(SourceError, match=re.escape(message)):
        next(found)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 3, "matches": []}', "newer"),
        ('{"format": 1, "matches": [', "not valid JSON"),
        ('{"format": 1, "matches": [3]}', "match 1: it must be an object"),
        ('{"format": 1, "matches": [{"tags": {"Game": 3}}]}', "the tag Game must be text"),
        ('{"format": 1, "matches": [{"tags": {}, "turns": [{}]}]}', "actions must be a list"),
        ('{"format": 1, "matches": ' + "[" * 100_000, "too deep"),
    ],
    ids=lambda value: value[:50],
)
def test_bad_json_is_refused(text, message):
    with pytest.raises(SourceError, match=message):
        verified(text)


def test_json_may_be_laid_out_and_ordered_in_any_way():
    text = bundled("slime-mould-2", "json")
    (report,) = verified(json.dumps(json.loads(text), sort_keys=True))
    assert export(report, "json") == text


PIECES = [*'[]{}"\\\n 1.@', "Game", '[A "b"]', '{[%fault result "a" open] ', "{[%fault ", "1-0"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_text_is_read_or_refused_cleanly(text):
    try:
        assert all(found.standard for found in read_agn(text, "r"))
    except SourceError as error:
        assert str(error).startswith("r:")


def wrapped(text):
    wrapper = textwrap.TextWrapper(56, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, text.split("\n")))


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: textwrap.indent(text, ">> ", lambda _: True),
        lambda text: textwrap.indent(text, "| "),
        lambda text: f"[Re: our game]\n\n{text}",
        lambda text: re.sub(" +", " ", text),
        lambda text: text.replace(" ", "\xa0").replace("\n", "\r\n\r\n"),
        lambda text: f"<html><body><pre>{text}</pre></body></html>",
        lambda text: text + textwrap.indent(text, "> "),
        lambda text: text.replace("  |  ", "     ").replace("Bill  ", "Bill |", 1),
        wrapped,
    ],
)
def test_the_text_form_survives_the_mail(damage):
    (report,) = verified(damage(bundled("loopy-2", "text")))
    assert (report.verdict, report.findings) == ("corrected", ())
    assert [compared.differences for compared in report.run.comparisons] == [()]
    assert export(report, "agn") == bundled("loopy-2", "agn")


def test_the_text_form_looks_like_the_archive():
    lines = [line.split() for line in bundled("toils-1", "text").split("\n")]
    assert lines[0][0] == "Toils"
    assert lines[2] == ["Bill", "|", "João"]
    assert lines[4][0] == "1."
    assert not any("@" in word for line in lines for word in line)


def test_the_text_form_has_its_diagram_checked():
    (report,) = verified(bundled("loopy-2", "text").replace("w11 u11", "y11 u11", 1))
    assert report.verdict == "faulty"
    assert {finding.kind for finding in report.findings} == {"diagram"}


def test_other_matches_beside_a_text_record_are_found(fixtures):
    table = (fixtures / "inputs" / "plain.txt").read_text("utf-8")
    found = verified(f"{table}\n{bundled('loopy-1', 'text')}")
    assert [report.game_id for report in found] == ["toils", "loopy"]


def test_a_newer_text_record_is_refused():
    with pytest.raises(SourceError, match="newer"):
        verified(bundled("loopy-1", "text").replace("format 1", "format 3"))
