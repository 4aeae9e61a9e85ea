"""The real pages, against the catalogue's expected results."""

import json

import pytest

from replay.verify.match import Settings, verify_transcript
from tests.finding import matches_at

VERDICTS = {
    "site/slimetrail.htm": {
        "slimetrail": ["corrected", "verified"],
        "medusa": ["corrected"],
        "hydra": ["verified"],
        "penguins": ["verified"],
        "orouborus": ["verified"],
        "caduceus": ["corrected", "disputed"],
    },
    "site/quadraphages.htm": {"quadraphages": ["disputed"], "hexaphages": ["disputed"]},
    "site/iqishiqi.htm": {
        "weituweiqi": ["verified"],
        "hex-pushpin": ["verified"],
        "push-and-pull": ["disputed", "disputed"],
    },
    "site/amazons.htm": {"tromazons": ["verified"]},
    "sources/blog-games.md": {"four-way-walls": ["partial"], "progressive-fences": ["corrected"]},
}


def reports_on(shared, page, **settings):
    reports = (
        verify_transcript(t, Settings(**settings)).as_json() for t in matches_at(shared / page)
    )
    return [report for report in reports if report["game"] in VERDICTS[page]]


def squeezed(text):
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize("page", VERDICTS)
def test_each_expected_match_is_found_and_replayed(shared, page):
    catalogue = json.loads((shared / "expected" / "catalogue-matches.json").read_text())
    expected = [match for match in catalogue if match["game"] in VERDICTS[page]]
    reports = reports_on(shared, page, as_printed=True)
    assert expected
    for match in expected:
        opening = squeezed(match["opening"])
        (report,) = (r for r in reports if squeezed(str(r["printed"])).startswith(opening))
        for key in ("game", "turns", "winner"):
            assert report[key] == match[key]
        if match["as_printed"] == "clean":
            assert report["verdict"] == "verified"
        if match["as_printed"] == "slips":
            named = {name for f in report["findings"] for name in (f["token"], *f["cells"])}
            assert named
            assert named >= set(match["slip"])


@pytest.mark.parametrize("page", VERDICTS)
def test_the_errata_answer_every_finding(shared, page):
    reports = reports_on(shared, page)
    for game, verdicts in VERDICTS[page].items():
        assert [report["verdict"] for report in reports if report["game"] == game] == verdicts
    assert not any(report["stale_errata"] for report in reports)
