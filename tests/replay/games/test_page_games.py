"""The rules of the page's eight games that no published match reaches."""

import pytest

from notation.action import STANDARD
from replay.boards import bits, hexagon
from replay.games import find_game
from replay.games.shapes import _four_colouring as four_colouring
from replay.rules.values import IllegalAction
from tests.replay.games.conftest import outcome_with


def play(game_id, turns, options=None, setup=None):
    game = find_game(game_id)(options, setup)
    position = game.start()
    for turn in turns.split("|"):
        for word in turn.split():
            position, _ = game.play(position, game.read_standard(*STANDARD.parse(word))[0])
        assert game.may_end_turn(position)
        position = game.end_turn(position)
    return position


def broken_rule(*arguments):
    with pytest.raises(IllegalAction) as refusal:
        play(*arguments)
    return refusal.value.violation.rule


@pytest.mark.parametrize(
    ("cells", "wins"),
    [
        ("f3 h3 i4 h5 f5 e4", True),
        ("f3 h3 i4 h5 f5 e4 g4", True),
        ("f3 h3 i4 h5 f5 g4", False),
        ("f3 h3 g4", False),
        ("d1 c2 d3 f3 h3 i2 h1", False),
    ],
)
def test_a_loop_encloses_a_cell_without_help_from_the_rim(cells, wins):
    game = find_game("loopy")({"side": 4})
    assert (outcome_with(game, 0, bits(game.board.named(cells))) is not None) == wins


def bars(*rows):
    """Turns in which both sides build a bar on their own row, a stone a turn."""
    return "|".join(f"@{column}{row}" for column in "abcd" for row in rows)


def test_in_toils_equal_counts_go_to_whoever_got_there_first():
    outcome = play("toils", bars(1, 8) + "|pass|pass").outcome
    assert outcome.winner == 0
    assert play("toils", "pass|" + bars(1, 8) + "|pass|pass").outcome.winner == 1


def test_in_toils_a_spoilt_shape_no_longer_counts():
    assert play("toils", bars(1, 8) + "|@e1|pass|pass").outcome.winner == 1
    assert play("toils", "pass|pass").outcome.winner is None


def test_in_coy_lips_equal_counts_go_to_whoever_was_last_ahead():
    turns = "|".join(f"@{column}{row}" for column in "gikm" for row in (1, 13))
    assert play("coy-lips", turns + "|pass|pass").outcome.winner == 0
    # The first side then falls behind by spoiling its bar, until the second spoils its own.
    assert play("coy-lips", turns + "|@o1|@o13|pass|pass").outcome.winner == 1


def test_the_group_restriction_sees_indirect_links():
    assert broken_rule("toils", "@b1|@h8|@a1 @c1") == "group"


def test_gale_is_won_by_joining_the_home_edges():
    options = {"size": 2, "turns": "1*"}
    assert play("gale-12", "@b2|@d2|@b4", options).outcome.winner == 0
    assert play("gale-12", "@b4|@b2|@d4|@d2", options).outcome.winner == 1


def test_hex_rampart_is_won_by_removing_the_last_group():
    small, cornered = {"side": 4}, {"P1": "d1", "P2": "c2,f1"}
    assert play("hex-rampart", "@e2|:d1", small, cornered).outcome.winner == 1
    assert broken_rule("hex-rampart", ":c2", small, cornered) == "dead"
    assert broken_rule("hex-rampart", "@g6", small, cornered) == "support"
    assert broken_rule("hex-rampart", "pass", small, cornered) == "pass"
    assert broken_rule("hex-rampart", "@d1|@f1", small) == "spacing"


def test_slime_mould_is_won_by_killing_every_stone():
    small, setup = {"side": 4}, {"P1": "e4,g4,d1", "P2": "k4"}
    assert play("slime-mould", "g4-c4,k4", small, setup).outcome.winner == 0
    assert broken_rule("slime-mould", "d1-f1 f1-h1", small, setup) == "once"
    assert broken_rule("slime-mould", "g4-i4", small, setup) == "isolation"


def test_sow_and_reap_is_won_by_killing_every_pile():
    small, setup = {"side": 3}, {"P1": "A3:1,C3:1", "P2": "G3:4"}
    assert play("sow-and-reap", "A3-C3=reap|pass|C3-G3=sow", small, setup).outcome.winner == 0
    assert broken_rule("sow-and-reap", "C3-G3=sow", small, setup) == "sowing"


def test_two_cells_that_need_the_same_colour_give_the_mover_a_choice():
    board = hexagon(4)
    colouring = (bits(board.named("h3")), bits(board.named("h5")), bits(board.named("e4 k4")), 0)
    ends = four_colouring.cascades(board, colouring)
    assert {board.names[order[0]] for order in ends} == {"g4", "i4"}


def test_tartan_refuses_touching_colours():
    assert broken_rule("tartan", "J@d1/N@f1|pass|J@c2/N@b3") == "same-colour"
    assert play("tartan", "J@d1/N@f1|pass|pass").outcome.winner is None
