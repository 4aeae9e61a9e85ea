"""Each of several moves with one spelling keeps its own limits, and its own place in the turn."""

import pytest

from notation.action import STANDARD
from replay.declare.files import games_at

DROPS = """
columns: 7
rows: 6
moves: [place: {name: floor}, place: {name: stack}]
limits:
  - zone: {moves: floor, within: south}
  - near: {moves: stack, piece: any, directions: s}
"""
BALL_FIRST = """
size: 5
setup: {first: south, second: north, neutral: centre}
turn: ball soldier
moves: [slide: {name: ball, piece: neutral}, slide: {name: soldier}]
"""
NORTH_FIRST = """
size: 5
turn: up down
moves: [place: {name: up}, place: {name: down}]
limits: [zone: {moves: up, within: north}, zone: {moves: down, within: south}]
"""
CAPTURE_OR_CORNER = """
size: 4
setup: {first: a2, second: b2}
moves: [place: {name: take}, place: {name: rest}]
effects: custody
limits: [must capture: {moves: take}, zone: {moves: rest, within: corners}, whole turn]
"""
LINK_OR_STEP = """
size: 4
setup: {first: b2 c3, second: d1}
moves: [link, step]
"""


def first_refused(tmp_path, rules, written):
    (path := tmp_path / "game.yaml").write_text(f"name: Alike{rules}")
    (kind,) = games_at(path)
    game = kind()
    position = game.start()
    for word in written.split():
        (standard,) = STANDARD.attempt(word if "-" in word else f"@{word}")
        action, _ = game.read_standard(standard)
        if game.violation(position, action):
            return word
        position, _ = game.carry_out(position, action)
        position = game.end_turn(position) if game.is_complete(position) else position
    return None


@pytest.mark.parametrize(
    ("rules", "written", "refused"),
    [
        (DROPS, "d6 d5 d4 e6", None),
        (DROPS, "d6 d4", "d4"),
        (BALL_FIRST, "c3-b3 a5-a4", None),
        (BALL_FIRST, "a5-a4 b5-b4", "a5-a4"),
        (BALL_FIRST, "c3-b3 b3-a3", "b3-a3"),
        (NORTH_FIRST, "a1 a5 b1 b5", None),
        (NORTH_FIRST, "a1 b1", "b1"),
        (NORTH_FIRST, "a5", "a5"),
        (CAPTURE_OR_CORNER, "c2 a1 d4", None),
        (CAPTURE_OR_CORNER, "c3", "c3"),
        (LINK_OR_STEP, "b2-a2 d1-c1 c3-b3", None),
        (LINK_OR_STEP, "b2-c3", None),
    ],
)
def test_the_first_action_that_no_move_allows(tmp_path, rules, written, refused):
    assert first_refused(tmp_path, rules, written) == refused
