import json
from pathlib import Path

import pytest

from notation.reading import read_text
from replay.repair.proposals import propose
from replay.verify.archive import bundled_match
from replay.verify.match import Settings, verify_transcript

FIXTURES = Path(__file__).parents[2] / "fixtures"
EXPECTED = json.loads((FIXTURES / "page-matches.json").read_text("utf-8"))
PLAIN = (FIXTURES / "inputs/plain.txt").read_text("utf-8")


def repair_of(text, **arguments):
    return propose(verify_transcript(next(read_text(text, "match.txt"))), **arguments)


def edits(repair):
    return [(p.turn, p.token, p.replacement, p.confidence) for p in repair.proposals]


@pytest.mark.parametrize(
    "expected",
    [
        pytest.param(
            match, id=match["id"], marks=[pytest.mark.slow] * (match["id"] == "slime-mould-2")
        )
        for match in EXPECTED
    ],
)
def test_every_forced_typo_of_the_page_is_found(expected):
    repair = propose(verify_transcript(bundled_match(expected["id"]), Settings(as_printed=True)))
    proposed = {(p.turn, p.token): p.replacement for p in repair.proposals if p.is_move}
    for finding in expected["findings"]:
        if (
            finding["kind"] in ("illegal-move", "capture-mark")
            and finding["confidence"] == "forced"
        ):
            own = [
                new
                for (turn, old), new in proposed.items()
                if turn == finding["turn"] and old.endswith(finding["token"])
            ]
            if finding["correction"] is None:
                assert not own
                assert finding["turn"] in {played.turn for played in repair.played}
            else:
                assert own[0].endswith(finding["correction"])
    assert bool(repair.proposals) != expected["clean_as_printed"]
    assert not repair.ran_out


@pytest.mark.parametrize(
    ("right", "printed", "expected"),
    [
        ("d6 c1", "d6 c2", [(7, "c2", "c1", "forced")]),
        ("b4 d5", "b4 d%5", [(5, "d%5", "d5", "forced")]),
        ("b4 d5", "b4 D5", [(5, "D5", "d5", "forced")]),
        ("e7 h7", "e7 h8", [(9, "h8", "h7", "likely")]),
        ("b4 d5 g5 g3 ", "b4 d5 g5    ", [(5, "g5", "g5 g3", "likely")]),
        (
            "\n4.",
            "\n3.   b4 d5 g5 g3     d8 h6 g4 c3\n4.",
            [(7, "b4 d5 g5 g3", "", "forced"), (8, "d8 h6 g4 c3", "", "forced")],
        ),
        (". o o . o . x .  1", ". o o . x . x .  1", [(None, "e1", "o at e1", "likely")]),
    ],
)
def test_each_kind_of_slip(right, printed, expected):
    assert edits(repair_of(PLAIN.replace(right, printed))) == expected


def test_without_a_diagram_nothing_is_forced():
    (proposal,) = repair_of(PLAIN.replace("d6 c1", "d6 c2").split("  a b c")[0]).proposals
    assert proposal.confidence != "forced"
    assert proposal.rivals


def test_a_search_that_runs_out_says_so_and_forces_nothing():
    repair = repair_of(PLAIN.replace("d6 c1", "d6 c2"), budget=40)
    assert repair.ran_out
    assert all(proposal.confidence != "forced" for proposal in repair.proposals)


@pytest.mark.parametrize("name", ["garbled-move", "occupied-cell", "legal-typo", "row-missing"])
def test_written_proposals_settle_the_match_and_keep_the_files_own_text(run, tmp_path, name):
    source, errata = FIXTURES / f"inputs/bad-{name}.txt", tmp_path / "errata.yaml"
    mine = "# mine\nformat: 1\nmatches:\n  - fingerprint: abc  # keep\n    errata: []\n"
    errata.write_text(mine)
    assert run("repair", source, "-o", errata).exit_code == 1
    written = errata.read_text()
    assert written.startswith(mine)
    assert (
        run("verify", source, "--errata", errata, "--json").json["matches"][0]["verdict"]
        == "corrected"
    )
    run("repair", source, "-o", errata)
    assert errata.read_text() == written


def test_the_json_follows_the_contract(run):
    (match,) = run("repair", FIXTURES / "inputs/bad-occupied-cell.txt", "--json").json["matches"]
    assert set(match["proposals"][0]) >= {
        "turn",
        "token",
        "replacement",
        "confidence",
        "evidence",
        "rivals",
    }


def test_verify_suggests_the_one_edit_that_settles_a_finding(run):
    assert "did you mean c1?" in run("verify", FIXTURES / "inputs/bad-occupied-cell.txt").stdout
    assert "did you mean h7?" in run("verify", FIXTURES / "inputs/bad-legal-typo.txt").stdout


def test_nothing_is_likely_while_a_row_is_missing_that_cannot_be_put_back():
    lines = PLAIN.replace("d6 c1", "d6 c2").split("  a b c")[0].splitlines(True)
    repair = repair_of("".join(line for line in lines if not line.startswith("3.")))
    assert {proposal.confidence for proposal in repair.proposals} == {"open"}
    assert [finding.rule for finding in repair.unexplained] == ["missing-row"]
