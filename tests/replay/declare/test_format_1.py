"""Rules files of format 1."""

import re
from random import Random

import pytest

from notation.errors import InputError
from replay.declare.files import games_at
from replay.rules.sampling import random_turns
from replay.rules.values import PLACE, SWAP, Action
from replay.verify.match import Settings, verify_transcript
from tests.finding import matches_at
from tests.replay.games.conftest import outcome_with

ROW_GAME = {"name": "Trial", "board": "square", "size": 5, "goal": "row", "length": 3}


def load_variant(path):
    (kind,) = games_at(path)
    return kind


@pytest.fixture
def declare(tmp_path):
    def load(**changes):
        keys = {**ROW_GAME, **changes}
        path = tmp_path / "rules.yaml"
        path.write_text("".join(f"{k}: {v}\n" for k, v in keys.items() if v is not None))
        return load_variant(path)

    return load


def wins(game, names):
    """Whether the first side wins with these stones."""
    cells = [game.board.index[name] for name in names.split()]
    return outcome_with(game, 0, sum(1 << cell for cell in cells)) is not None


def test_a_format_1_file_opens_and_keeps_its_meaning(fixtures):
    game = load_variant(fixtures / "variants" / "format-1.yaml")()
    assert (game.id, game.about.titles, len(game.board.cells)) == ("ring-or-row", ("Ringrow",), 37)
    assert [game.schedule.size(turn) for turn in (1, 2, 3)] == [1, 2, 2]
    assert wins(game, "e4 f3 h3 i4 h5 f5") and wins(game, "a4 c4 e4 g4 i4")
    assert not wins(game, "a4 c4 e4 g4 i4 k4")
    a4, c4, g4 = (Action(PLACE, (cell,)) for cell in game.board.named("a4 c4 g4"))
    second_turn = game.end_turn(game.play(game.start(), g4)[0])
    assert game.violation(second_turn, SWAP) is None
    assert game.violation(game.play(second_turn, a4)[0], c4).rule == "group"


@pytest.mark.parametrize(
    ("changes", "stones", "won"),
    [
        ({}, "a1 b2 c3 d4", True),
        ({"overlines": "void"}, "a1 b2 c3 d4", False),
        ({"goal": "opposite edges", "length": None}, "a1 a2 a3 a4 a5", True),
        ({"goal": "opposite edges", "length": None}, "a1 b2 a3 a4 a5", False),
        ({"goal": "opposite-edges", "length": None, "diagonals": True}, "a1 b2 a3 a4 a5", True),
        ({"goal": "Y", "length": None, "board": "triangle"}, "a5 c5 e5 g5 i5", True),
        ({"goal": "Y", "length": None, "board": "triangle"}, "a5 c5 e5 g5", False),
    ],
)
def test_goals(declare, changes, stones, won):
    assert wins(declare(**changes)(), stones) == won


@pytest.mark.parametrize("board", ["square", "hexagon", "rhombus", "triangle", "unbounded"])
@pytest.mark.parametrize("restriction", ["none", "group", "line"])
def test_random_play_ends_on_every_board(declare, board, restriction):
    size = None if board == "unbounded" else 5
    game = declare(board=board, size=size, restriction=restriction, turns="progressive")()
    *_, (_, last) = random_turns(game, Random(1))
    assert last.outcome is not None


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": None}, "name is missing"),
        ({"name": "'***'"}, "name cannot be ***"),
        ({"titles": "[1]"}, "titles cannot be 1"),
        ({"bord": "square"}, "no key bord (did you mean board?); the keys are format, name"),
        ({"board": "cube"}, "board cannot be cube; it takes square, hexagon, rhombus, triangle or"),
        ({"size": 1000}, "size cannot be 1000; it takes a whole number from 3 to 26"),
        ({"size": None}, "size is missing; it takes a whole number from 3 to 26"),
        ({"board": "unbounded"}, "size goes only with a board that has edges"),
        ({"turns": 122}, "turns cannot be 122; it takes a turn sequence such as 1*, 12*"),
        ({"restriction": "lines"}, "restriction cannot be lines; it takes none, group, line or"),
        ({"swap": "maybe"}, "swap cannot be maybe; it takes true, false, or the turn"),
        ({"goal": None}, "goal is missing; it takes row, opposite edges, y or loop"),
        ({"goal": "{row: 5}"}, "it takes row, opposite edges, y or loop"),
        ({"goal": "loop"}, "goal cannot be loop; it takes row or opposite edges when board is"),
        ({"goal": "opposite edges"}, "length goes only with goal: row"),
        ({"length": 6}, "length cannot be 6; it takes a whole number from 2 to 5"),
        ({"overlines": "no"}, "overlines cannot be False; it takes win or void"),
        ({"diagonals": 3}, "diagonals cannot be 3; it takes true or false"),
        ({"format": 3}, "format cannot be 3; it takes 1 or 2"),
        ({"turns": "[1"}, "not valid YAML"),
    ],
)
def test_a_mistake_names_the_key_and_the_choices(declare, changes, message):
    with pytest.raises(InputError, match=r"rules\.yaml.*" + re.escape(message)):
        declare(**changes)


def test_a_file_without_keys_is_refused(declare):
    with pytest.raises(InputError, match="the keys are format, name"):
        declare(**dict.fromkeys(ROW_GAME))


def test_a_real_match_of_an_undeclared_game_replays_once_it_is_declared(shared, declare):
    variant = declare(
        name="Progressive Gomoku",
        board="unbounded",
        size=None,
        turns="progressive",
        restriction="line",
        length=5,
    )
    *_, transcript = matches_at(shared / "site" / "connect6.htm")
    report = verify_transcript(transcript, Settings(variants=(variant,)))
    assert (report.game_id, report.turns) == ("progressive-gomoku", 8)
    # Two stones of turn 7 really do share a diagonal.
    assert [(found.rule, found.cells) for found in report.findings] == [("line", ("o48", "k52"))]
