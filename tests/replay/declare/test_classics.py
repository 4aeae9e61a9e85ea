"""Well-known games, declared as a user would, against the counts that are published for them."""

from pathlib import Path

import pytest

from replay.declare.files import games_at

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
