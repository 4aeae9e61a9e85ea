import pytest

from replay.boards import bits
from replay.games import find_game
from replay.rules.values import MOVE, Action, Position


def position_of(*rows):
    """Rows from the top, in the game's symbols, with x to start a turn of two moves."""
    game = find_game("linchen")({"size": len(rows)})
    shown = dict(zip(sum(game.board.rows, ()), "".join(rows), strict=True))

    def having(symbols):
        return bits(cell for cell, symbol in shown.items() if symbol in symbols)

    return game, Position(game.start().state._replace(stones=(*map(having, "xoXO"),)), turn=3)


def move(game, cells):
    return Action(MOVE, game.board.named(cells))


@pytest.mark.parametrize(
    ("rows", "cells", "rule"),
    [
        (("X..", "...", "..."), "a1 c3", None),
        (("X..", ".o.", "..."), "a1 c3", "blocked"),
        (("X..", "...", "..."), "a1 b3", "beside-group"),
        (("xx.", "...", "..."), "a1 c1", "needs-mover"),
        (("xX.", "...", "..."), "a1 a2", "beside-group"),
        (("xxX", "...", "..."), "b1 a2", None),  # splits its group
        (("xXo", "..O", "..."), "a1 c1", None),  # equal sizes, before lifting
        (("xXo", "..o", "..."), "a1 c1", "bigger-group"),
        (("Xxo", "...", "..."), "a1 c1", "feeder"),
        (("xXx", "...", "..."), "a1 c1", "occupied"),
    ],
)
def test_slides_and_ayu_moves(rows, cells, rule):
    game, position = position_of(*rows)
    broken = game.violation(position, move(game, cells))
    assert (broken and broken.rule) == rule
    assert (move(game, cells) in game.actions(position)) == (rule is None)


def test_a_captured_mover_is_replaced_by_the_feeder():
    game, position = position_of("xXO", "...", "...")
    after, effects = game.play(position, move(game, "a1 c1"))
    assert after.state.stones == position_of(".Xx", "...", "...")[1].state.stones
    assert game.spell(after.made[0], effects) == "a1-c1:c1"


def test_a_slide_may_not_be_taken_back():
    game, position = position_of("X..", "...", "...")
    position, _ = game.play(position, move(game, "a1 c1"))
    assert game.violation(position, move(game, "c1 a1")).rule == "repetition"
    assert game.violation(position, move(game, "c1 c3")) is None


@pytest.mark.parametrize(
    ("rows", "drop", "winner"),
    [
        ((".XXX", "XXXX", "Xooo", "oooo"), "M@{}", 0),
        ((".xxx", "xxxx", "oooo", "oooo"), "M@{}", 1),
        ((".xxx", "xxxx", "oooo", "oooo"), "F@{}", None),
    ],
)
def test_a_full_board_ends_the_game_in_mid_turn(rows, drop, winner):
    game, position = position_of(*rows)
    position, _ = game.play(position, Action(drop, game.board.named("a1")))
    assert game.is_complete(position)
    assert game.end_turn(position).outcome.winner == winner


TABLE = """\
Linchen

   __Ann_______   __Ben_______
1. ...  Fa1       Fc1  Fh8
2. Mb1  {}     M@g8 g8-g2
3. fd4  Md5       g2-g7 Fa8
"""


@pytest.mark.parametrize(
    ("written", "faults"),
    [
        ("a1>c1", []),
        ("a1>c1:", []),
        ("a1>b2:", ["marks"]),
        ("a1-b2", ["slide"]),
        ("b1>b5", ["beside-group"]),
    ],
)
def test_shorthand(run, written, faults):
    table = TABLE.format(written)
    (match,) = run("verify", "-", "--game", "linchen", "--json", stdin=table).json["matches"]
    assert (match["turns"], [finding["rule"] for finding in match["findings"]]) == (6, faults)
