"""The Taylor-Neto page, in its three forms, against a separate implementation's results."""

import json
from pathlib import Path

import pytest

from replay.api.reports import reports
from replay.api.sources import transcripts
from replay.verify.match import Settings

EXPECTED = json.loads((Path(__file__).parents[2] / "fixtures/page-matches.json").read_text("utf-8"))
VERDICTS = {
    "verified": {"loopy-1", "toils-1", "toils-2"},
    "corrected": {"loopy-2", "loopy-3", "slime-mould-1", "gale-12-1"},
}
# The other implementation blames the first move that the wrong set-up diagram makes impossible.
SET_UP = {("slime-mould-1", "u9"), ("slime-mould-2", "v10")}


def verified(*sources, **settings):
    return [report.as_json() for report in reports(transcripts(sources), Settings(**settings))]


@pytest.fixture(scope="module")
def bundled():
    return {match["id"]: match for match in verified()}


@pytest.fixture(scope="module")
def as_printed():
    return {match["id"]: match for match in verified(as_printed=True)}


each_match = pytest.mark.parametrize("expected", EXPECTED, ids=lambda match: match["id"])


@each_match
def test_the_match_replays_to_the_expected_end(bundled, expected):
    match = bundled[expected["id"]]
    assert match["players"] == [name.replace("Joao", "João") for name in expected["players"]]
    for key in ("game", "turns", "winner"):
        assert match[key] == expected[key]
    for seat, cells in expected["final"].items():
        assert sorted(match["final"][seat]) == sorted(cells)
    verdict = next((v for v, ids in VERDICTS.items() if expected["id"] in ids), "disputed")
    assert (match["verdict"], match["stale_errata"]) == (verdict, [])


@each_match
def test_as_printed_shows_every_finding(as_printed, expected):
    match = as_printed[expected["id"]]
    assert match["verdict"] == ("verified" if expected["clean_as_printed"] else "faulty")
    named = " ".join(f"{f['token']} {' '.join(f['cells'])}" for f in match["findings"])
    for finding in expected["findings"]:
        if (expected["id"], finding["token"]) in SET_UP:
            assert match["findings"][0]["cells"] == ["u7", "u11", "v8", "v10"]
        else:
            assert finding["token"].split()[0] in named


@pytest.mark.parametrize("path", ["site/taylor_neto/index.html", "sources/taylor-neto-pasted.txt"])
def test_the_page_and_its_pasted_text_agree_with_the_archive(bundled, shared, path):
    def essentials(match):
        findings = [(f["kind"], f["turn"], f["token"], f["cells"]) for f in match["findings"]]
        keys = ("id", "players", "verdict", "winner", "printed", "fingerprint", "final")
        return [match[key] for key in keys], sorted(findings, key=str)

    assert list(map(essentials, verified(str(shared / path)))) == list(
        map(essentials, bundled.values())
    )


def test_a_lost_heading_is_owned_up_to(shared):
    first = verified(str(shared / "sources/taylor-neto-pasted.txt"))[0]
    assert "no heading names the game; the board and the replay say Hex Rampart" in first["remarks"]


@pytest.mark.parametrize("path", ["site/taylor_neto/index.html", "sources/taylor-neto-pasted.txt"])
def test_a_finding_points_at_its_token_in_the_file(shared, path):
    lines = (shared / path).read_bytes().decode("utf-8", "replace").splitlines()
    loopy = verified(str(shared / path), as_printed=True)[3]
    for finding in loopy["findings"]:
        if finding["kind"] == "illegal-move":
            assert lines[finding["line"] - 1][finding["column"] - 1 :].startswith(finding["token"])
