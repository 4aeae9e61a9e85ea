from functools import cache

from replay.verify.match import verify_transcript
from tests.finding import matches_at
from tests.replay.games.test_page_games import broken_rule, play


def test_the_player_who_shuts_the_stone_in_wins():
    turns = "@d1|d1-e2|e2-c2|c2-a2"
    assert play("un", turns, {"side": 2}).outcome is None
    assert play("un", f"{turns}|a2-b1", {"side": 2}).outcome.winner == 0


def test_the_second_player_chooses_who_slides_first():
    position = play("un", "@i5|swap")
    assert position.seat(position.mover) == 0
    assert broken_rule("un", "i5-k5|swap", {"first_head": "centre"}) == "swap"


def test_the_stone_does_not_cross_its_trail():
    assert broken_rule("un", "@i5|i5-k5|k5-g5") == "blocked"


def test_the_puzzle_of_the_page_has_the_published_answer_alone(shared):
    (transcript,) = matches_at(shared / "site" / "un.htm")
    run = verify_transcript(transcript).run
    game = run.game

    @cache
    def winning_slides(position):
        return [
            action
            for action in game.actions(position)
            if not winning_slides(game.end_turn(game.play(position, action)[0]))
        ]

    assert [game.spell(action) for action in winning_slides(run.position)] == ["d2-j8"]
