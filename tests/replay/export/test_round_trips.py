"""Converting and reading back loses nothing, and converting again changes nothing."""

import json
from dataclasses import replace
from importlib.resources import files

import jsonschema
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sgfmill import sgf_grammar

from notation.errata import Erratum
from notation.reading import read_text
from notation.record.agn import write_agn
from replay.api.reports import reports
from replay.export.formats import convert, export
from replay.export.records import record_of
from replay.export.samples import sample_record
from replay.games import all_games, find_game
from replay.verify.archive import bundled_match, match_ids
from replay.verify.evidence import rests_on_open_correction
from replay.verify.match import Settings
from replay.verify.wording import ending_in_full, length
from tests.finding import matches_at

READABLE = ("agn", "json", "text")
PLAYABLE = [kind.id for kind in all_games() if not kind.about.unplayable]
SCHEMA = json.loads((files("notation.record") / "record.schema.json").read_text("utf-8"))


def read_one(text):
    (report,) = reports(read_text(text, "record"), Settings())
    return report


def essence(report):
    run = report.run
    game = (report.game_id, run.game.settings, run.game.setup)
    words = length(report), ending_in_full(report), rests_on_open_correction(report)
    return game, report.players, report.turns, words, report.result.winner, run.position


def check_round_trips(report):
    standard = export(report, "agn")
    for to in READABLE:
        text = export(report, to)
        back = read_one(text)
        assert essence(back) == essence(report), to
        assert export(back, to) == text
        assert export(back, "agn") == standard
        assert not back.stale, to
        # Only a diagram's confirmation is lost, since a record does not copy the diagram.
        assert back.verdict in (report.verdict, report.verdict.replace("verified", "legal")), to
        assert back.verdict != "verified" or back.run.position.outcome, to
        compared = [(found.differences, found.unread) for found in back.run.comparisons]
        assert compared == ([((), 0)] if to == "text" else [])
    assert len(sgf_grammar.parse_sgf_collection(export(report, "sgf").encode())) == 1


def quoted(text, margin="> "):
    body = "".join(f"{margin}{line}".rstrip() + "\n" for line in text.split("\n"))
    return f"Ann wrote:\n{body}\nWell played.\n"


@pytest.mark.parametrize("as_printed", [False, True])
@pytest.mark.parametrize("match_id", match_ids())
def test_bundled_matches(match_id, as_printed):
    (report,) = reports([bundled_match(match_id)], Settings(as_printed=as_printed))
    check_round_trips(report)


def test_the_json_follows_its_schema():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    found = reports(map(bundled_match, match_ids()), Settings())
    data = json.loads(convert(found, "json").text)
    jsonschema.validate(data, SCHEMA)
    data["matches"][0]["turns"][0]["actions"][0] = "@c3"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(data, SCHEMA)


def check_sample(game_id, seed, most_turns):
    written = write_agn(sample_record(find_game(game_id), seed, most_turns=most_turns))
    report = read_one(written)
    assert not report.findings
    assert export(report, "agn") == written
    check_round_trips(report)
    back = read_one(quoted(export(report, "text")))
    assert export(back, "agn") == written


@pytest.mark.parametrize("game_id", PLAYABLE)
def test_short_samples_of_every_game(game_id):
    check_sample(game_id, seed=1, most_turns=12)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", PLAYABLE)
@settings(max_examples=2)
@given(seed=st.integers(0, 10**6))
def test_whole_samples_of_every_game(game_id, seed):
    check_sample(game_id, seed, most_turns=300)


@settings(max_examples=12)
@given(st.sampled_from(PLAYABLE), st.integers(0, 5), st.integers(0, 11))
def test_samples_with_a_turn_out_of_place(game_id, target, source):
    sample = sample_record(find_game(game_id), 1, most_turns=12)
    entries = list(sample.entries)
    entries[target % len(entries)] = entries[source % len(entries)]
    check_round_trips(read_one(write_agn(replace(sample, entries=tuple(entries)))))


AWKWARD = [
    *'"[]{}\\\n\r\t|>?#&;=:_ ',
    *(
        "João",
        "棋士",
        "Ж",
        "שח",
        "…",
        "—",
        "\xa0",
        "\u200b",
        "\u2028",
        "\x00",
        "😀",
        "\\n",
        "\\u0041",
    ),
    *("=20", "=3D", "&amp;", "<pre>", "<html>", "resignsBill", "xabcdefg", "1. ", "Result: 1-0"),
    *("[%fault ", '[Game "hex"]', "[end of record]", "[record format 1]", "Turn 2: ", "====="),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=25).map("".join)


@settings(max_examples=40)
@given(first=texts, second=texts, tag=texts, comment=texts, game_id=st.sampled_from(PLAYABLE))
@example("?", "===", "", "", "loopy")
@example("=====", "Result: x", " a  b ", '[%fault note "a" open] b', "loopy")
@example("> a", "[end of record]", "x" * 200, "word " * 60, "loopy")
def test_awkward_names_and_comments(first, second, tag, comment, game_id):
    sample = sample_record(find_game(game_id), 1, most_turns=2)
    names = {name: value for name, value in (("First", first), ("Second", second)) if value}
    entries = (replace(sample.entries[0], comments=(comment, "x")), *sample.entries[1:])
    tags = {**sample.tags, **names, "Unheard_of": tag}
    record = replace(sample, tags=tags, entries=entries, comments=(comment,))
    report = read_one(write_agn(record))
    assert report.players == (first, second)
    assert record_of(report) == replace(record, tags={**tags, "Format": "1"})
    check_round_trips(report)
    assert record_of(read_one(quoted(export(report, "text"), "> > "))) == record_of(report)


def test_an_illegal_move_that_was_played_is_marked_and_replays():
    (report,) = reports([bundled_match("slime-mould-2")], Settings())
    for to in READABLE:
        back = read_one(export(report, to))
        assert back.verdict == "disputed"
        assert {finding.erratum.kind for finding in back.findings} == {"illegal-move"}


def test_each_fault_of_a_set_up_keeps_its_own_reason_once():
    (report,) = reports([bundled_match("hex-rampart-1")], Settings())
    record = record_of(report)
    expected = [(f.token, f.erratum.reason) for f in report.findings if f.turn == 0]
    assert [(fault.token, fault.reason) for fault in record.faults] == expected
    assert (len(expected), record.comments) == (2, ())


def test_a_correction_keeps_what_was_printed_and_why():
    (report,) = reports([bundled_match("loopy-2")], Settings())
    first_turn = record_of(report).entries[0]
    assert [step.text for step in first_turn.steps] == ["@w11", "@u11"]
    assert 'printed "x11"' in first_turn.comments[0]
    assert report.findings[0].erratum.reason in first_turn.comments[0]


def test_a_faulty_match_stays_faulty_and_names_its_findings():
    (report,) = reports([bundled_match("loopy-2")], Settings(as_printed=True))
    text = export(report, "agn")
    assert "1. ?x11 @u11 {Finding (illegal-move)" in text
    assert read_one(text).verdict == "faulty"


def test_an_acknowledged_move_that_cannot_be_played_stays_acknowledged():
    (printed,) = read_text('[Game "loopy"]\n1. @s11 @s11 2. @t10 @v10 @p12 @r12', "record")
    fault = Erratum("illegal-move", 1, "@s11", "open", "Nobody knows.")
    (report,) = reports([replace(printed, errata=(fault,))], Settings())
    assert report.verdict == read_one(export(report, "agn")).verdict == "disputed"
    check_round_trips(report)


def test_nothing_from_outside_the_match_is_kept(tmp_path, fixtures):
    table = (fixtures / "inputs" / "plain.txt").read_text("utf-8")
    path = tmp_path / "letter.txt"
    row = next(line for line in table.split("\n") if line.lstrip().startswith("2."))
    path.write_text(f"A private remark.\n\n{table.replace(row, f'{row} (ask ann@example.org)')}")
    (report,) = reports(matches_at(path), Settings())
    for to in (*READABLE, "sgf"):
        text = export(report, to)
        assert f"letter.txt:{report.transcript.line}" in text
        assert not any(word in text for word in (tmp_path.name, "private", "ask", "example.org"))


@pytest.mark.parametrize("as_printed", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_every_match_on_the_real_pages(shared, as_printed):
    pages = [*sorted((shared / "site").rglob("*.htm*")), shared / "sources/blog-games.md"]
    settings = Settings(as_printed=as_printed)
    found = [report for page in pages for report in reports(matches_at(page), settings)]
    replayed = [report for report in found if report.run]
    assert len(replayed) >= 14
    for report in replayed:
        check_round_trips(report)


ELIDED = """ABANONDAS
=========

 1. c1.c2 - c4   h14.h15 - h12
 2. a2 - a3      l14 - k13
 3. ...(some moves are left out)
 9. d5 - d6      e9 - e8
10. d6 - d7      resigns
"""


@pytest.mark.parametrize("to", READABLE)
def test_a_record_keeps_the_fact_that_moves_are_missing(to):
    written = export(read_one(ELIDED), to)
    again = read_one(written)
    assert (again.verdict, again.result.winner) == ("partial", "first")
    assert "rows 3 to 8" in again.not_checked[0]
    assert "d5 - d6; e9 - e8; d6 - d7" in " ".join(written.split())
    assert export(again, to) == written


def test_a_sample_whose_turns_grow_stops_once_it_has_2000_moves():
    record = sample_record(find_game("progressive-fences"), 1)
    sizes = [len(entry.steps) for entry in record.entries]
    assert sum(sizes[:-1]) < 2000 <= sum(sizes)
    assert record.tags["Result"] == "*"
