from random import Random

from replay.games import find_game
from replay.rules.sampling import random_turns
from tests.replay.games.test_page_games import play

GAME = find_game("hexagonal-election")()


def test_lines_run_across_holes_and_two_directions_win():
    turns = "@c1|@g1 @h2|@e1|@i3|@b2 @f2|@b4|@a3|@h4 @c5|@c3|@e5|@f4 @g5"
    position = play("hexagonal-election", turns)
    assert [tally.value for tally in GAME.scene(position).tallies] == [*"322332"]
    assert (GAME.score(position), position.outcome.winner) == ((2, 1), 0)


def test_a_full_board_gives_every_direction_to_someone():
    for seed in range(20):
        *_, (_, last) = random_turns(GAME, Random(seed))
        winner = last.outcome.winner
        while actions := list(GAME.actions(last)):
            last, _ = GAME.play(last, actions[0])
            last = GAME.end_turn(last) if GAME.may_end_turn(last) else last
        assert sum(GAME.score(last)) == 3
        assert GAME.score(last)[winner] >= 2
        assert last.outcome.winner == winner
