import pytest

from notation.moves import Cell, Point
from notation.shorthand.rings import RINGS, Arc, Burst
from replay.boards import cells_of
from replay.games import find_game
from tests.replay.games.connection.test_link_games import faults, verify
from tests.replay.games.test_page_games import broken_rule, play

BOARD = find_game("ringworm")().board
# The first player lacks only p10 of the ring round q9.
NEARLY = "@o9|@u9 @k1 @m1|@p8 @r8 @s9 @r10|pass"


def stones(position):
    return [BOARD.spell(cells_of(own)) for own in position.state.stones]


def test_a_burst_turns_the_ring_into_a_line_and_captures():
    position = play("ringworm", f"{NEARLY}|@p10 ring*q9/s9-C9")
    assert stones(position) == ["s9, u9, w9, y9, A9, C9", "k1, m1"]


def test_a_spare_drop_may_be_listed_after_the_ring():
    assert play("ringworm", f"{NEARLY}|@p10 @a9 ring*q9/s9-C9").turn == 6


@pytest.mark.parametrize(
    ("turn", "rule"),
    [
        ("ring*q9/s9-C9", "ring"),
        ("@p10 ring*q9/s9-A9", "line"),
        ("@p10 ring*q9/u9-E9", "ring"),
        ("@p10 ring*q9/s9-C9 @a9", "turn-size"),
        ("@p10 @a9 @c9 @e9 @g9", "turn-size"),
    ],
)
def test_illegal_turns(turn, rule):
    assert broken_rule("ringworm", f"{NEARLY}|{turn}") == rule


def test_drops_cannot_make_two_rings_apart():
    two = f"{NEARLY}|@e9 @f8 @h8 @i9|pass|@h10 @a9 @i1 @G9|pass"
    assert broken_rule("ringworm", f"{two}|@p10 @f10") == "ring"


def test_a_ring_must_be_burst_and_so_must_one_that_a_burst_makes():
    game = find_game("ringworm")()
    position = play("ringworm", f"{NEARLY}|@v8 @z8 @w7 @y7|pass")
    for spelt, may_end in (("@p10", False), ("ring*q9/s9-C9", False), ("ring*x8/w7-m7", True)):
        (action,) = (a for a in game.actions(position) if game.spell(a) == spelt)
        position, _ = game.play(position, action)
        assert game.may_end_turn(position) == may_end


@pytest.mark.parametrize(("turns", "winner"), [("@q9|pass|pass", 0), ("pass|pass", None)])
def test_two_passes_end_the_game_on_a_count(turns, winner):
    assert play("ringworm", turns).outcome.winner == winner


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("c1113eg9##", tuple(Point(Cell(*c)) for c in (("c", 11), ("c", 13), ("e", 9), ("g", 9)))),
        ("c9..e9", (Arc(Cell("c", 9), Cell("e", 9)),)),
        ("c9->m9", (Burst(Cell("c", 9), Cell("m", 9)),)),
        ("c9>m9", (Burst(Cell("c", 9), Cell("m", 9)),)),
    ],
)
def test_shorthand(text, written):
    assert RINGS.parse(text) == written


def test_an_arc_completes_the_ring_that_is_then_burst():
    text = "1. -- -- -- o9   -- ik1 m1\n2. p8 r8 a9 c9   o1 q1 s1 u1\n3. s9..p10 s9>C9   resign\n"
    report = verify("ringworm", text)
    assert (faults(report), report.turns) == ([], 5)
    assert report.as_json()["final"]["first"] == ["a9", "c9", "s9", "u9", "w9", "y9", "A9", "C9"]
