"""The real pages, against the catalogue's expected results."""

import json

import pytest

from replay.verify.match import Settings, verify_transcript
from tests.finding import matches_at

GAMES_ON = {
    "moku.htm": ["hex-motu", "neumoku", "chicken-gomoku", "pentello"],
    "pente.htm": ["super-pente"],
    "connect6.htm": ["restricted-connect5"],
    "hexgomoku.htm": ["scoring-hex-moku"],
    "sesqui.htm": ["sesqui-5-moku", "sesqui-go", "sesquy"],
}


def reports_on(shared, page, games, **settings):
    transcripts = matches_at(shared / "site" / page)
    reports = (verify_transcript(found, Settings(**settings)).as_json() for found in transcripts)
    return [report for report in reports if report["game"] in games]


def squeezed(text):
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize("page", GAMES_ON)
def test_each_expected_match_is_found_and_replayed(shared, page):
    catalogue = json.loads((shared / "expected" / "catalogue-matches.json").read_text())
    expected = [match for match in catalogue if match["page"] == page]
    reports = reports_on(shared, page, GAMES_ON[page], as_printed=True)
    assert expected
    for match in expected:
        opening = squeezed(match["opening"])
        (report,) = (r for r in reports if squeezed(str(r["printed"])).startswith(opening))
        assert report["game"].startswith(match["game"].replace("sesqui", "sesqu"))
        assert (report["turns"], report["winner"]) == (match["turns"], match["winner"])
        if match["as_printed"] == "clean":
            assert report["verdict"] == "verified"
        if match["as_printed"] == "slips":
            named = {name for f in report["findings"] for name in (f["token"], *f["cells"])}
            assert named & set(match["slip"])


@pytest.mark.parametrize("page", GAMES_ON)
def test_the_errata_answer_every_finding(shared, page):
    reports = reports_on(shared, page, [*GAMES_ON[page], "connect6"])
    assert {report["game"] for report in reports} >= set(GAMES_ON[page])
    assert [r["game"] for r in reports if r["verdict"] == "faulty" or r["stale_errata"]] == []


def test_connect6_matches_in_offsets_agree_with_their_diagrams(shared):
    reports = reports_on(shared, "connect6.htm", ["connect6"])
    assert [(r["turns"], r["winner"], r["verdict"]) for r in reports] == [
        (27, "first", "verified"),
        (15, "first", "corrected"),
    ]
