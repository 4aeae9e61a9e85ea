"""Hex and Y with moving lines, triangles or several boards."""

from random import Random

import pytest

from replay.rules.sampling import random_turns
from tests.replay.games.connection.edge_table import Table, verify

# Moving lines


@pytest.mark.parametrize(
    ("black", "white", "move", "after"),
    [
        ("a1 c1 e1", "g1", "a1-i1", ("e1 g1 i1", "k1")),
        ("a1 c1 e1", "g1 k1", "a1-g1", ("c1 e1 g1", "i1 k1")),
        ("a1 c1 e1 k1", "g1", "a1-g1", ("c1 e1 g1 k1", "i1")),
        ("k1 m1 o1 q1", "s1", "k1-s1", ("m1 o1 q1 s1", "")),
        ("a1 c1", "", "a1-g1", ("e1 g1", "")),
        ("a1 c1", "g1", "a1-e1", ("c1 e1", "g1")),
        ("a1 c1", "", "c1-e1", ("a1 e1", "")),
    ],
)
def test_dozer_moves(black, white, move, after):
    assert Table("dozer-hex", black, white).play(move).stones == after


@pytest.mark.parametrize(
    ("black", "white", "move", "rule"),
    [
        ("a1 c1", "e1 g1", "a1-e1", "outnumbered"),
        ("a1 c1 e1", "g1", "a1-g1", "distance"),
        ("a1 c1 g1", "e1", "a1-e1", "distance"),
        ("a1 c1", "", "a1-e1", "distance"),
        ("a1 c1", "", "a1-i1", "reach"),
        ("a1 c1 g1", "", "a1-g1", "blocked"),
        ("a1 c1", "", "a1-d2", "straight"),
        ("a1 c1", "", "a1-c1", "advance"),
        ("a1", "c1", "c1-e1", "own-piece"),
    ],
)
def test_dozer_refusals(black, white, move, rule):
    assert Table("dozer-hex", black, white).refuses(move) == rule


def test_dozer_may_slide_short_by_option():
    assert Table("dozer-hex", "a1 c1", slide="any").play("a1-e1").stones[0] == "c1 e1"


def test_a_push_can_complete_the_opponents_chain():
    assert Table("dozer-hex", "c1 d2", "e3 d4 h4 j4", size=4).play("c1-e3").winner == 1


def test_dozer_shorthand_names_any_filled_cell_and_marks_captures(run):
    opening = ("m1     q1", "o1     b2")
    for push in ("m1q1", "m1s1"):
        match = verify(run, "dozer-hex", *opening, f"{push}   c3", "o1s1:  d4")
        assert (match["verdict"], match["final"]["first"]) == ("legal", ["q1", "s1"])
    unmarked = verify(run, "dozer-hex", *opening, "m1s1   c3", "o1s1   d4")
    assert [finding["kind"] for finding in unmarked["findings"]] == ["capture-mark"]


@pytest.mark.parametrize(
    ("white", "move", "left"),
    [
        ("i1 k1", "a1-k1", ""),
        ("i1 k1 m1", "a1-i1", "k1 m1"),
        ("i1 m1", "a1-i1", "m1"),
        ("o1 q1", "a1-o1", "q1"),
        ("o1", "a1-k1", "o1"),
    ],
)
def test_crunching_captures(white, move, left):
    assert Table("crunching-y", "a1 c1 e1 g1", white).play(f"{move} @p16").stones[1] == left


@pytest.mark.parametrize(
    ("white", "turn", "rule"),
    [
        ("i1 k1", "a1-i1", "distance"),
        ("i1", "a1-k1", "distance"),
        ("i1 k1 m1 o1", "a1-i1", "outnumbered"),
        ("", "@p16 a1-i1", "line-first"),
        ("", "a1-i1 @p16 @o3", "turn-size"),
        ("", "@p16 @o15", "line"),
    ],
)
def test_crunching_refusals(white, turn, rule):
    assert Table("crunching-y", "a1 c1 e1 g1", white).refuses(turn) == rule


def test_crunching_shorthand(run):
    rows = ["---  a1  d2     e1  j4  m3", "c1   h2  k3     n2  o5  t4"]
    match = verify(run, "crunching-y", *rows, "a1:e1  p16      n2-p2  a1")
    assert (match["verdict"], match["turns"]) == ("legal", 6)
    miscounted = verify(run, "crunching-y", *rows, "a1::e1  p16")
    assert [finding["kind"] for finding in miscounted["findings"]] == ["capture-mark"]


# Triangular Y


def test_triangles_overlap_only_where_no_empty_one_fits():
    table = Table("triangular-y", "l2 n2", "")
    assert table.refuses("@l2,k3/enemy@m3") == "overlap"
    assert table.refuses("@m1,l2/enemy@n2") == "colour"
    assert table.refuses("@a13,c13/enemy@e13") == "triangle"
    assert table.play("@n2,l2/enemy@m1").stones == ("l2 n2", "m1")


def test_a_triangle_can_win_for_the_opponent():
    assert Table("triangular-y", "", "a5 c5 e5 g5", side=5).play("@e3,g3/enemy@f4").winner != 1
    assert Table("triangular-y", "", "a5 c5 e5 g5", side=5).play("@f4,g3/enemy@h4").winner == 1


def test_only_a_player_with_no_triangle_passes():
    assert Table("triangular-y").refuses("pass") == "pass"
    assert Table("triangular-y", "a3 c3 e3", "b2 d2", side=3).play("pass").position.mover == 1


def test_triangle_shorthand(run):
    match = verify(run, "triangular-y", "g11 ne   r10 nw", "m1  s    y13 s")
    assert match["final"]["first"] == ["h10", "i11", "l2", "n2", "r10"]
    assert [finding["rule"] for finding in match["findings"]] == ["board"]


@pytest.mark.parametrize("seed", range(20))
def test_triangular_y_always_ends_in_a_win(seed):
    *_, (_, last) = random_turns(Table("triangular-y", side=6).game, Random(seed))
    assert last.outcome.winner in (0, 1)


# Several boards


def test_tri_y_limits_the_boards_of_a_turn():
    table = Table("tri-y")
    assert table.refuses("@Ag5") == "centre"
    assert table.refuses("@Ag1;@Ba7 @Bc7") == "different-boards"
    table.play("@Ag1;@Ag5 @Bg1;@Aa7 @Ba7")
    assert table.refuses("@Bc7 @Ac7") == "same-pair"
    assert table.play("@Bc7 @Cc7").winner == "nobody yet"


def test_tri_y_is_won_on_two_boards():
    table = Table("tri-y", "Aa3 Ac3 Ba3 Bc3", "Ca3 Cc3", side=3).play("@Ae3 @Cc1")
    assert table.game.score(table.position) == (1, 0)
    assert table.refuses("@Ac1") == "board-won"
    table.play("@Bc1 @Ce3")
    assert table.game.score(table.position) == (1, 1)
    assert table.play("@Bb2;@Bd2;@Be3").winner == 0


def test_a_won_game_frees_the_pair():
    table = Table("three-connection").play("@Ga2;@Yf1 @He2;@Ga4 @Ya6;@Gc2 @Hg2")
    assert table.refuses("@Gc4 @Yc6") == "same-pair"
    assert table.refuses("@Gb2") == "slot"
    table.play("@Ga6 @Ha6;@Ye2 @Hi2;@Yc6 @Hc6")
    assert table.game.score(table.position) == (1, 0)


def test_quickwin_goes_round_the_boards_and_ends_at_the_first_win():
    table = Table("quickwin-hex")
    assert table.refuses("@Rj4") == "board-order"
    left, right = "d4 f4 h4 j4 l4 n4 p4", "b2 d2 f2 h2 j2 l2 n2"
    rounds = [f"@L{a};@L{b};@R{a};@R{b}" for a, b in zip(left.split(), right.split(), strict=True)]
    table.play(";".join(rounds[:-1]))
    assert table.winner == "nobody yet"
    assert table.play("@Lp4").winner == 0


def test_quickwin_takes_its_head_start_from_a_diagram(run):
    rows = [". . . x . . .", *[". . . . . . ."] * 6]
    picture = "".join(f"{' ' * n}{row}          {row}\n" for n, row in enumerate(rows))
    ruler = "abcdefghijklmnopqrs    abcdefghijklmnopqrs\n"
    match = verify(run, "quickwin-hex", "d2   e3   |   f2   g3", before=ruler + picture)
    assert match["setup"] == {"black": "g1"}
    assert match["final"] == {"first": ["Ld2", "Rg1", "Rg3"], "second": ["Le3", "Lg1", "Rf2"]}
