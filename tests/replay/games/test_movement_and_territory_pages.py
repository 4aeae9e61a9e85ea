"""The real pages, against the catalogue's expected results."""

import json

import pytest

from replay.verify.match import Settings, verify_transcript
from tests.finding import matches_at

VERDICTS = {
    "flaggrid.htm": ["verified", "corrected"],
    "diaballik.htm": ["partial", "corrected"],
    "epaminondas.htm": ["corrected"],
    "blockdance.htm": ["corrected"],
    "tri_hexxagon.htm": ["corrected"],
    "ataxx.htm": ["disputed"],
    "r_g_c/post_137.html": ["verified", "corrected"],
    "sendit.htm": ["disputed", "disputed"],
    "galice.htm": ["disputed"],
}


def reports_on(shared, page, **settings):
    transcripts = matches_at(shared / "site" / page)
    return [verify_transcript(t, Settings(**settings)).as_json() for t in transcripts]


@pytest.mark.parametrize("page", VERDICTS)
def test_each_expected_match_is_found_and_replayed(shared, page):
    catalogue = json.loads((shared / "expected" / "catalogue-matches.json").read_text())
    expected = [match for match in catalogue if match["page"] == page]
    for match, report in zip(expected, reports_on(shared, page, as_printed=True), strict=True):
        assert [report[key] for key in ("game", "turns", "winner")] == [
            match[key] for key in ("game", "turns", "winner")
        ]
        if match["as_printed"] == "clean":
            assert report["verdict"] == "verified"
        if match["as_printed"] == "slips":
            named = " ".join(n for f in report["findings"] for n in (f["token"], *f["cells"]))
            assert named
            assert not match["slip"] or any(slip in named for slip in match["slip"])


@pytest.mark.parametrize("page", VERDICTS)
def test_the_errata_answer_every_finding(shared, page):
    reports = reports_on(shared, page)
    assert [report["verdict"] for report in reports] == VERDICTS[page]
    assert not any(report["stale_errata"] for report in reports)
