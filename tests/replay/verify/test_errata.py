from pathlib import Path

import pytest

from notation.errata import Erratum
from notation.errata_file import MatchErrata, read_errata, write_errata
from notation.errors import SourceError
from notation.reading import read_text
from replay.verify.match import Settings, verify_transcript

INPUTS = Path(__file__).parents[2] / "fixtures/inputs"


def with_errata(name, *errata, quote=""):
    text = (INPUTS / f"{name}.txt").read_text("utf-8")
    fingerprint = verify_transcript(next(read_text(text, name))).script.fingerprint
    (transcript,) = read_text("".join(quote + line for line in text.splitlines(True)), name)
    return verify_transcript(transcript, Settings(errata={fingerprint: errata}))


def test_a_correction_answers_its_finding_in_a_quoted_copy_too():
    erratum = Erratum("illegal-move", 7, "c2", "forced", "why", replacement="c1")
    report = with_errata("bad-occupied-cell", erratum, quote="> > ")
    assert report.verdict == "corrected"
    assert [(f.token, f.erratum) for f in report.findings] == [("c2", erratum)]
    assert report.as_json()["printed"][6][1] == "c2"


def test_a_wrong_correction_leaves_the_match_faulty():
    erratum = Erratum("illegal-move", 7, "c2", "forced", "why", replacement="a3")
    assert with_errata("bad-occupied-cell", erratum).verdict == "faulty"


def test_an_acknowledged_finding_covers_its_consequences():
    erratum = Erratum("illegal-move", 7, "c2", "open", "why")
    assert with_errata("bad-occupied-cell", erratum).verdict == "disputed"


def test_a_missing_row_can_be_put_back():
    row = "d7 / b4 d5 g5 g3 / d8 h6 g4 c3"
    report = with_errata("bad-row-missing", Erratum("syntax", 4, "d7", "likely", "why", row))
    assert (report.verdict, report.turns, len(report.run.history)) == ("corrected", 8, 10)


@pytest.mark.parametrize(
    "erratum",
    [
        Erratum("illegal-move", 3, "b2 b7", "forced", "mends nothing", replacement="b7 b2"),
        Erratum("illegal-move", 3, "h1", "forced", "no such move", replacement="h2"),
        Erratum("diagram", None, "a1", "open", "no such finding"),
    ],
)
def test_an_erratum_that_answers_nothing_is_stale_and_is_not_applied(erratum):
    report = with_errata("plain", erratum)
    assert (report.verdict, report.stale) == ("verified", (erratum,))
    assert report.run.script.turns == report.script.turns


def test_moves_that_yaml_would_misread_survive_a_file():
    errata = (
        Erratum("syntax", 1, "r9:", "open", "é: #", "1:30"),
        Erratum("note", None, "no", "open", "x"),
    )
    matches = [MatchErrata("0123", errata, "loopy-1")]
    assert read_errata(write_errata(matches), "e.yaml") == matches


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[", "not valid YAML"),
        ("format: 2", "errata format 2"),
        ("format: 1\nmatches: [{fingerprint: a, errata: [{kind: typo}]}]", "kind must be one of"),
        ("format: 1\nmatches: [{fingerprint: a, errata: [{trun: 1}]}]", "unknown key trun"),
        ("a: &a [1]\nb: [*a, *a]", "aliases"),
        ("[" * 60 + "]" * 60, "nested"),
    ],
)
def test_a_bad_errata_file_is_explained(text, says):
    with pytest.raises(SourceError, match=says):
        read_errata(text, "e.yaml")


def test_a_second_answer_to_one_finding_is_not_stale():
    first, second = (Erratum("diagram", 9, cell, "open", "why") for cell in ("h8", "h7"))
    report = with_errata("bad-legal-typo", first, second)
    assert (report.verdict, report.stale) == ("disputed", ())
    assert [finding.erratum for finding in report.findings] == [first]
