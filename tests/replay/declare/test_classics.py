"""Well-known games, declared as a user would, against the counts that are published for them."""

import re
from pathlib import Path

import pytest

from replay.declare.files import declared_in, games_at

FOLDER = Path(__file__).parents[2] / "fixtures/games"


def declared(name, **setup):
    (kind,) = games_at(FOLDER / f"{name}.yaml")
    return kind({}, setup)


def count_lines(game, position, turns):
    """The ways to play so many whole turns."""
    if not turns:
        return 1
    count = 0
    for action in game.actions(position):
        after, _ = game.carry_out(position, action)
        if game.may_end_turn(after):
            count += count_lines(game, game.end_turn(after), turns - 1)
        count += count_lines(game, after, turns)
    return count


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("draughts", [7, 49, 302, 1469, 7361]),
        ("breakthrough", [22, 484, 11132]),
        ("lines-of-action", [36, 1244]),
        ("ataxx", [16, 256, 6460]),
    ],
)
def test_the_number_of_ways_to_open(name, counts):
    game = declared(name)
    assert [count_lines(game, game.start(), n + 1) for n in range(len(counts))] == counts


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
def test_each_takes_under_30_lines(path):
    assert len(path.read_text().splitlines()) < 30


def whole_turns(game, position):
    if game.may_end_turn(position):
        yield " ".join(map(game.spell, position.made))
    for action in game.actions(position):
        yield from whole_turns(game, game.carry_out(position, action)[0])


@pytest.mark.parametrize(
    ("setup", "turns"),
    [
        ("{first king: c5, first: a1, second: d4 f4}", ["c5-e3 e3-g5"]),  # back, and then forward
        ("{first: b6, second: c7 e7}", ["b6-d8"]),  # a man that is crowned stops
    ],
)
def test_a_capture_in_draughts_goes_on_by_the_hop_that_began_it(setup, turns):
    text = re.sub("setup: .*", f"setup: {setup}", (FOLDER / "draughts.yaml").read_text())
    game = declared_in(f"{text}forward: north\n", "draughts.yaml")()
    assert list(whole_turns(game, game.start())) == turns


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (
            "limits: {near: {directions: backward}}\nsetup: {first: a5, second: a1}",
            [["@a4", "@b4"], ["@a2", "@b2"]],
        ),
        (
            "effects: {custody: {directions: forward}}\nlimits: must capture\n"
            "setup: {first: a2 e3, second: a3 e4}",
            [["@a4", "@e5"], ["@a1", "@e2"]],
        ),
    ],
)
def test_forward_is_each_players_own(rules, expected):
    game = declared_in(f"name: Ahead\nsize: 5\nforward: north\n{rules}", "ahead.yaml")()
    moves = [game.actions(game.start()._replace(mover=side)) for side in (0, 1)]
    assert [list(map(game.spell, own)) for own in moves] == expected
