"""A match of an unknown game is shown and stored as it is written."""

import json
from pathlib import Path

import pytest

from tests.replay.draft.matches import printed_match

NO_RULES = "No rules were applied"
STEPS = (
    "size: 6\nnumbering: up\nsetup: {first: a1-f1, second: a6-f6}\nmoves: {step: {captures: may}}"
)
SHOTS = "size: 7\nsetup: {first: a1 g7, second: a7 g1}\nmoves: [{slide: {}, then: shoot}]"
CRYPTIC = "NOVELTY\n=======\n\n" + "".join(f"{n}. nw.e  se.w\n" for n in range(1, 7))
BOARD = "\na b c d\n. x o .  1\n. x o .  2\n. . x .  3\n. o . .  4\n"


@pytest.mark.parametrize(
    "rules",
    [
        STEPS,
        SHOTS,
        "size: 9\nskip_i: true\nnumbering: up\nturns: 12*",
        "columns: 8\nrows: 5\nfirst_column: k\nfirst_row: 20",
        "board: hexagon\nsize: 5",
        "board: hexagon\nsize: 5\nlettering: rising",
        "board: triangle\nsize: 9\napex: down",
        "board: rhombus\nsize: 7\nlettering: falling",
    ],
)
def test_the_result_is_the_printed_diagram(run, saved, rules):
    result = run("show", saved(printed_match(rules, turns=20)))
    assert result.exit_code == 0
    assert NO_RULES in result.stdout
    assert "result agrees with the diagram" in result.stdout


def test_captures_are_differences_and_no_faults(run, saved):
    saved(printed_match("size: 6\neffects: custody"))
    result = run("show", "match.txt")
    assert (result.exit_code, "result differs from the diagram" in result.stdout) == (0, True)


def test_without_a_diagram_the_board_holds_the_cells(run, saved):
    shown = run("show", saved(printed_match("board: hexagon\nsize: 4", diagram=False))).stdout
    assert "abcdefghijklm\n" in shown
    assert "the smallest that holds the moves" in shown


@pytest.mark.parametrize("to", ["agn", "json", "text"])
def test_a_record_reads_back_unchecked_and_as_it_was(run, saved, to):
    saved(printed_match(STEPS))
    assert "no rules were applied" in run("convert", "match.txt", "--to", to, "-o", "r").stderr
    assert NO_RULES in Path("r").read_text()
    assert json.loads(run("verify", "r", "--json").stdout)["matches"][0]["verdict"] == "unchecked"
    boards = [
        run("show", name, "--turn", "7").stdout.split("\n\n")[1] for name in ("match.txt", "r")
    ]
    assert boards[0] == boards[1]
    assert run("convert", "r", "--to", to).stdout.count(NO_RULES) == 1


def test_such_a_record_is_verified_once_its_game_is_declared(run, saved):
    run("convert", saved(printed_match(STEPS, turns=60)), "--to", "agn", "-o", "r.agn")
    result = run("verify", "r.agn", "--rules", saved(f"name: Novelty\n{STEPS}", "rules.yaml"))
    assert result.stdout.split()[1] == "legal"


def test_a_figure_and_a_page_say_that_no_rules_were_applied(run, saved):
    saved(printed_match(SHOTS, turns=12))
    assert run("diagram", "match.txt", "--turn", "5", "-o", "f.txt").exit_code == 0
    assert NO_RULES in Path("f.txt").read_text()
    assert run("convert", "match.txt", "--to", "sgf").stdout.count(NO_RULES)
    assert run("site", "match.txt", "-o", "site").exit_code == 0
    (page,) = Path("site/matches").glob("*.html")
    assert NO_RULES in page.read_text("utf-8") and "viewer.js" in page.read_text("utf-8")


def test_moves_that_say_nothing_leave_the_printed_diagram(run, saved):
    saved(CRYPTIC + BOARD)
    assert ". . x .   3" in run("show", "match.txt").stdout
    drawn = run("diagram", "match.txt", "-o", "f.svg")
    assert (drawn.exit_code, "the diagram as printed" in drawn.stderr) == (0, True)
    assert "the diagram as printed" in Path("f.svg").read_text("utf-8")
    assert "not converted" in run("convert", "match.txt", "--to", "agn").stderr
