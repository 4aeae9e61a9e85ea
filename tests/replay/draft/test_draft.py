"""Drafts of games that the catalogue does not have."""

import json
import re
from pathlib import Path

import pytest
import yaml

from tests.replay.draft.matches import printed_match

ARMIES = "size: 6\nnumbering: up\nsetup: {first: a1-f1, second: a6-f6}\n"
GO_MOKU = "size: 6\neffects: liberty\n"


def drafted(run, *sources):
    result = run("draft", *sources, "-o", "draft.yaml")
    assert result.exit_code == 0, result.output
    return Path("draft.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("rules", "turns", "found"),
    [
        (GO_MOKU, 34, {"effects": ["liberty"]}),
        ("board: hexagon\nsize: 5\nturns: 13*", 14, {"board": "hexagon", "turns": "13*"}),
        ("size: 7\nend: {when: row, length: 4}", 49, {"end": [{"when": "row", "length": 4}]}),
        (
            ARMIES + "moves: {step: {directions: knight}}",
            30,
            {"moves": [{"step": {"directions": "knight"}}]},
        ),
        (
            ARMIES + "moves: {slide: {directions: orthogonal}}",
            30,
            {"moves": [{"slide": {"directions": "orthogonal"}}]},
        ),
        ("size: 9\nturns: 3*\nrestriction: line", 10, {"restriction": "line"}),
        (
            "size: 6\nsetup: {first: c3 d4, second: c4 d3}\n"
            "effects: {custody: {flips: true}}\nlimits: must capture",
            20,
            {"effects": [{"custody": {"flips": True}}], "limits": ["must capture"]},
        ),
    ],
)
def test_the_rules_are_found_and_claim_nothing(run, saved, rules, turns, found):
    text = drafted(run, saved(printed_match(rules, turns=turns)))
    data = yaml.safe_load(text)
    assert {key: data.get(key) for key in found} == found
    lines = [line for line in text.splitlines() if not line.startswith("#")]
    assert all(re.search(r" # (shown|consistent|unknown): ", line) for line in lines)
    verdicts = []
    for rules_text in (text, text.replace("draft: true", "")):
        report = run("verify", "match.txt", "--json", "--rules", saved(rules_text, "r.yaml"))
        verdicts.append(json.loads(report.stdout)["matches"][0]["verdict"])
    assert verdicts == ["partial", "verified"]


def test_a_slip_is_listed_and_changes_no_rule(run, saved):
    match = printed_match(ARMIES + "moves: step", turns=50)
    slipped = re.sub(r"(25\. +\S+ +\w\d-)\w\d", r"\1z9", match)
    text = drafted(run, saved(slipped))
    assert yaml.safe_load(text)["moves"] == ["step"]
    assert "z9 is not a cell" in text


def test_matches_of_one_title_are_used_together(run, saved):
    quiet = saved(printed_match(GO_MOKU, turns=8), "quiet.txt")
    assert "effects" not in yaml.safe_load(run("draft", quiet).stdout)
    other = saved(printed_match("size: 5", title="Other", turns=8), "other.txt")
    result = run("draft", quiet, saved(printed_match(GO_MOKU, turns=34)), other)
    assert "from 2 matches" in result.stdout and "liberty" in result.stdout
    assert "--match 3 (OTHER)" in result.stderr


def test_the_nearest_game_is_named(run, saved):
    match = printed_match(
        "board: triangle\nsize: 6\neffects: contact\nend: {when: connect, edges: y}"
    )
    assert "nearest known game: Y with contact captures" in drafted(run, saved(match))


def test_an_edited_file_is_not_written_over(run, saved):
    saved("name: Mine\n", "draft.yaml")
    assert run("draft", saved(printed_match("size: 5")), "-o", "draft.yaml").exit_code == 2
    assert Path("draft.yaml").read_text() == "name: Mine\n"


def test_moves_that_nothing_explains_are_an_error(run, saved):
    rows = "".join(f"{n}. Q{n}k{n}=7  R{n}m{n}=2\n" for n in range(1, 9))
    result = run("draft", saved(f"NOVELTY\n=======\n\n{rows}"))
    assert (result.exit_code, "no rules that parts can say" in result.stderr) == (2, True)


@pytest.mark.parametrize("seconds", [0, 600])
def test_a_search_that_is_cut_short_says_so(run, saved, monkeypatch, seconds):
    monkeypatch.setattr("replay.draft.trials._SECONDS_A_STAGE", seconds)
    result = run("draft", saved(printed_match(GO_MOKU, turns=34)))
    assert bool(re.search("ran out of time|time to try", result.output)) == (not seconds)
