"""Hex, Y, Gale, Gem and Lisbon, on positions that are built for each rule."""

from random import Random

import pytest

from replay.boards import bits, cells_of
from replay.declare.files import declared_in
from replay.games import find_game
from replay.parts.geometry.edges import around_the_rim, sides_of
from tests.replay.games.conftest import outcome_with
from tests.replay.games.connection.edge_table import Table, verify

# Edges


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("hex", {"size": 5}),
        ("hex", {"size": 5, "lean": "right"}),
        ("y", {"side": 6}),
        ("y", {"side": 6, "apex": "down"}),
    ],
)
def test_a_full_board_has_exactly_one_winner(game_id, options):
    random, game = Random(1), find_game(game_id)(options)
    for _ in range(100):
        black = random.getrandbits(len(game.board.cells))
        stones = enumerate((black, game.board.everything & ~black))
        assert sum(bool(outcome_with(game, side, own)) for side, own in stones) == 1


@pytest.mark.parametrize(("opener", "wins"), [("north-south", True), ("east-west", False)])
def test_opposite_edges_of_a_square(opener, wins):
    game = declared_in("{name: Cross, size: 3, end: connect}", "cross.yaml")({"opener": opener})
    assert bool(outcome_with(game, 0, bits(game.board.named("b1 b2 b3")))) == wins


@pytest.mark.parametrize(
    ("game", "lengths"), [("gem", [8, 8, 15, 15, 8]), ("lisbon", [9, 8] * 3), ("quintun", [7] * 6)]
)
def test_the_sides_of_a_board(game, lengths):
    board = Table(game).game.board
    assert [side.bit_count() for side in sides_of(board)] == lengths
    assert sorted(around_the_rim(board)) == list(cells_of(board.rim))


def test_a_swap_hands_over_the_opening_stone():
    table = Table("hex", size=3).play("@c1;swap;@a1;@d2;@b2;@e3")
    assert table.position.seat(table.winner) == 1
    assert Table("y").refuses("@j1;@i2;@k2;swap") == "swap"


def test_gale_is_won_by_a_line_of_bridges():
    assert Table("gale", size=2).play("@b2;@d2;@b4").winner == 0


def test_hex_finds_slanted_coordinates_and_the_size(run):
    slanted = verify(run, "hex", "a3   swap", "f6   e7", "d6   k11", "a11  b2")
    assert (slanted["verdict"], slanted["options"]["columns"]) == ("legal", "slanted")
    larger = verify(run, "hex", "a13  m12", "m6   l13", "d6   e8", "c9   b4", "f7   g6")
    assert (larger["verdict"], larger["options"]["size"]) == ("legal", 13)
    assert verify(run, "hex", "p6   q7", "r6   o7")["options"]["columns"] == "doubled"


def test_slanted_cells_touch_as_in_the_literature():
    board = Table("hex", columns="slanted").game.board
    assert board.neighbour_masks[board.index["b2"]] == bits(board.named("a2 c2 b1 c1 a3 b3"))


def test_wide_hex_reads_its_last_columns_and_keeps_groups_apart(run):
    match = verify(run, "hex-12", "---  -17     =18  a1", "ac19 z10     c1   z14")
    assert match["final"]["first"] == ["z10", "aa17", "ac19"]
    assert Table("hex-12").refuses("@z10;@a1 @c1") == "group"


# Gem and Lisbon


def reason(game_id, names, **options):
    game = Table(game_id, **options).game
    cells = game.board.named(names)
    won = outcome_with(game, 0, bits(cells))
    return won and won.reason


@pytest.mark.parametrize(
    ("stones", "as_y", "as_ee"),
    [
        ("a3 c3 e3 g3 i3", "four sides", "four sides"),
        ("e1 d2 e3 d4 e5 d6 e7", "two opposite", None),
        ("c1 e1 g1", None, None),
        ("c1 e1 g1 a3 b4 c5 d6 e7", None, "two chains"),
    ],
)
def test_gem_goals(stones, as_y, as_ee):
    for goal, expected in (("y", as_y), ("ee", as_ee)):
        found = reason("gem", stones, side=3, goal=goal)
        assert expected in found if expected else found is None


ROW_8 = " ".join(f"{column}8" for column in "cegikmoqsuwyAC")


@pytest.mark.parametrize(
    ("ends", "expected"),
    [
        ("a8 E8", "near-opposite"),
        ("b9 E8", "near-opposite"),
        ("b7 E8", None),
        ("a8 D7", None),
        ("b7 D7 d9 c10", "three edge cells"),
    ],
)
def test_lisbon_spans(ends, expected):
    found = reason("lisbon", f"{ROW_8} {ends}")
    assert expected in found if expected else found is None


def test_a_lisbon_ring_must_hold_something_not_its_own():
    ring = "n7 p7 q8 p9 n9 m8"
    assert reason("lisbon", ring) == "a loop round o8"
    assert reason("lisbon", f"{ring} o8") is None


def test_lisbon_is_drawn_by_two_passes():
    assert Table("lisbon").play("@o8;pass;pass").winner is None
