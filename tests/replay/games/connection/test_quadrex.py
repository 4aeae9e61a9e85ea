"""Fourth-point filling, in both Quadrex games."""

import pytest

from replay.boards import bits, square
from replay.parts.effects.filling import Filler
from tests.replay.games.connection.test_link_games import faults, verify
from tests.replay.games.test_page_games import broken_rule, play

BOARD = square(5)


@pytest.mark.parametrize(
    ("first", "second", "placed", "filled"),
    [
        ("a1 b2", "b1", "b2", "a2"),
        ("a1 b2", "b1", "b1", "a2"),
        ("a1 b1", "b2", "b2", ""),
        ("a1 b2 b1", "", "b1", ""),
        ("a1 b2 b4", "b1 b3", "b1", "a2"),
        ("b1 c2 a3", "c1 a2", "c1", "b2, b3"),
    ],
)
def test_fills(first, second, placed, filled):
    stones = bits(BOARD.named(first)), bits(BOARD.named(second))
    assert BOARD.spell(Filler(BOARD).fill(stones, BOARD.named(placed))[1]) == filled


def test_a_filled_point_counts_as_a_stone_of_its_turn():
    report = verify("quadrex", "1. a1  b1\n2. b2+ e5\n3. g7  h9\n")
    (played,) = report.run.history[2].plays
    assert report.run.game.board.spell(played.effects.placed) == "b2, a2"


@pytest.mark.parametrize(("last", "wrong"), [("h8", []), ("h8+", [("capture-mark", "b2")])])
def test_a_missing_sign_is_a_slip_only_in_a_record_with_signs(last, wrong):
    assert faults(verify("quadrex", f"1. a1  b1\n2. b2  h7\n3. g7  p9\n4. {last} p1\n")) == wrong


def test_a_fill_can_win_for_the_player_who_did_not_move():
    position = play("quadrex", "@a1|@a3|@b2|@b3|@c2|@b1", {"size": 3})
    assert position.outcome.winner == 0


@pytest.mark.parametrize(("signs", "wrong"), [("-", False), ("+", True), ("--", True)])
def test_signs_are_checked(signs, wrong):
    report = verify("quadrex", f"1. a1 k9\n2. b2 b1{signs}\n3. m3 m9\n")
    assert faults(report) == [("capture-mark", f"b1{signs}")] * wrong


@pytest.mark.parametrize(
    ("labels", "opener"), [("Ax-V  Bo-H", "north-south"), ("Ax-H  Bo-V", "east-west")]
)
def test_column_labels_give_the_directions(labels, opener):
    report = verify("quadrex", f"   {labels}\n1. a1    k9\n2. b2    c9\n3. m3    m9\n")
    assert report.run.game.settings["opener"] == opener


def test_a_tile_is_an_enemy_stone_and_two_steps():
    final = verify("triangle-quadrex", "1. c3 es   h8 nw\n2. a9 ne   m2 ws\n3. resign\n").as_json()
    assert final["final"] == {
        "first": ["a8", "b8", "d3", "d4", "h8", "m2"],
        "second": ["a9", "c3", "g7", "h7", "l2", "l3"],
    }


CORNER_SHUT_IN = "foe@a2/@b2,b1"


@pytest.mark.parametrize(
    ("tile", "rule"),
    [
        ("foe@e5/@e6,e7", "tile"),
        ("foe@e5/@e6,f5", "tile"),
        ("foe@b2/@c2,c3", "overlap"),
        ("foe@a1/@b1,b2", "overlap"),
    ],
)
def test_illegal_tiles(tile, rule):
    assert broken_rule("triangle-quadrex", f"{CORNER_SHUT_IN}|{tile}") == rule


def test_a_lone_stone_stands_for_an_overlapping_tile():
    report = verify("triangle-quadrex", "1. a2 en   a1 ..\n2. h8 es   m3 ..\n3. k12 es  resign\n")
    assert faults(report) == [("illegal-move", "m3 ..")]
    assert report.as_json()["final"]["second"] == ["a1", "a2", "h8", "k12"]


def test_a_tile_stays_on_the_board():
    report = verify("triangle-quadrex", "1. a1 ne   h8 es\n2. c3 es   m3 es\n3. resign\n")
    assert faults(report) == [("illegal-move", "a1 ne")]


def test_a_tile_may_not_complete_a_cross_cut():
    assert broken_rule("triangle-quadrex", "foe@e5/@f5,f4|foe@e6/@f6,f7") == "deadlock"
