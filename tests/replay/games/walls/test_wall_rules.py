import pytest

from notation.errors import InputError
from replay.games import find_game, playable


def test_tromazons_steps_and_walls(duel):
    game = duel("tromazons")
    assert game.refusal("c8-c6+W") == "step"
    assert game.refusal("c8-b8+N") == "overlap"
    game.play("c8-c7+W")
    assert game.refusal("a6-b6+N b6-b5+N") == "once"
    assert game.play("a6-b6+E f8-f7+E").refusal("c7-b7+N") == "wall"


def test_tromazons_is_lost_without_two_stones_to_move(duel):
    assert duel("tromazons", {"P1": "a1,h8", "P2": "d4"}).play("a1-a2+E").winner == 0


def test_walls_neither_overlap_nor_cross_nor_line_the_rim(duel):
    game = duel("endless-fences").play("@EWc3")
    assert game.refusal("@EWd3") == "overlap"
    assert game.refusal("@NSc3") == "crossing"
    assert game.refusal("@EWc1") == "rim"
    assert game.refusal("@c3") == "wall"
    assert {"@NSd3", "@EWe3"} <= game.moves


def test_quoridors_opening_has_131_moves(duel):
    assert len(duel("endless-fences").moves) == 131


def test_a_wall_may_not_shut_a_pawn_in(duel):
    assert duel("endless-fences").play("@NSe2|@NSg2").refusal("@EWf3") == "way"


def test_a_jump_turns_aside_only_at_a_wall(duel):
    game = duel("endless-fences", size=5).play("c1-c2|c5-c4|c2-c3")
    assert {m for m in game.moves if "-" in m} == {"c4-c2", "c4-b4", "c4-d4", "c4-c5"}
    game.play("@EWc3|@NSe2")
    assert {m for m in game.moves if "-" in m} == {"c4-b3", "c4-d3", "c4-b4", "c4-d4", "c4-c5"}


def test_the_far_row_wins_endless_fences(duel):
    assert duel("endless-fences", size=3).play("b1-b2|b3-b1").winner == 1


def test_progressive_turns_spend_their_points(duel):
    game = duel("progressive-fences")
    assert game.refusal("@EWc3") == "points"
    game.play("f1-f2|@NEc3|f2-f3 f3-f4")
    assert not game.may_stop_after("@EWc1")
    assert game.may_stop_after("@EWc1 f11-f10")


def test_a_pawn_passes_the_other_but_does_not_stop_on_it(duel):
    game = duel("progressive-fences", size=3).play("b1-b2")
    assert game.may_stop_after("b3-b2 b2-b1")
    assert game.play("b3-a3 a3-a2").refusal("b2-b3 b3=off b3-b2") == "own-piece"
    assert duel("progressive-fences", size=5).play("c1-c2").refusal("c5-c4 c4-c2") == "step"
    assert duel("progressive-fences", size=4).play("c1-c2").refusal("c4-c3 c3-c2") == "occupied"


def test_stepping_off_wins_unless_the_rim_is_walled(duel):
    game = duel("progressive-fences", size=3)
    assert game.play("b1-b2|b3-a3 a3-a2|b2-b3 b3=off").winner == 0
    assert duel("progressive-fences", size=3).play("b1-b2|@EWb4").refusal("b2-b3 b3=off") == "edge"


def test_the_opponent_keeps_a_gap_in_the_far_edge(duel):
    game = duel("progressive-fences", size=3).play("b1-b2|@EWb4|b2-b1 b1-a1")
    assert game.refusal("@NWd4") == "way"


SETUP = {"P1": "b1,j2,b10,a5", "P2": "e5,e6,e7,e8"}


def test_four_way_turns_step_each_stone_and_then_build(duel):
    game = duel("four-way-walls", SETUP)
    assert game.refusal("@EWc3") == "steps"
    assert game.refusal("a5=off b1=off") == "turn-size"
    assert game.refusal("b1-b1") == "step"
    game.play("a5=off @EWc3")
    assert game.refusal("e5-d5 d5-c5") == "once"
    assert "e5-e9" in game.moves


def test_three_stones_off_win(duel):
    game = duel("four-way-walls", SETUP).play("a5=off @EWc3|e5-d5 e6-d6 e7-d7 @EWh3")
    assert game.play("b1=off j2=off").winner == 0


def test_without_a_start_only_the_walls_are_checked(replayed):
    table = (
        "FOUR-WAY WALLS\n======\n\n"
        "1. - N - - BDc   e - s w Ggi\n2. N E S W {}   n e w w Cfh\n3. N N N N Iac\n"
    )
    report = replayed(table.format("EGc"))
    assert (report["verdict"], report["turns"]) == ("partial", 5)
    assert "starting cells" in report["not_checked"][0]
    for wall, rule in [("CEc", "overlap"), ("Cbd", "crossing"), ("Adf", "rim"), ("BEe", "wall")]:
        assert replayed(table.format(wall))["findings"][0]["rule"] == rule


def test_the_points_column_is_checked(replayed):
    table = (
        "PROGRESSIVE FENCES\n======\n\n"
        "1. S   1\n2. Cc1   2\n3. SE   2\n4. N Fi|   {}\n5. Bottom resigns\n"
    )
    assert replayed(table.format(3))["verdict"] == "legal"
    out_of_turn = replayed(table.format(3).replace("Bottom", "Top"))
    assert (out_of_turn["verdict"], out_of_turn["findings"]) == ("partial", [])
    assert "not to move" in " ".join(out_of_turn["not_checked"])
    assert [finding["kind"] for finding in replayed(table.format(4))["findings"]] == ["score"]


MAZE = """TROMAZONS
======

    a   b   c   d
  +---------------+
4 | J           B |
  |   +   +   +   |
3 |               |
  |   +   +   +   |
2 |               |
  |   +   +   +   |
1 | B           J |
  +---------------+

     Ann         Bob
1  ---  a3E     b1N  d3S
2  a2E  c1N     a1N  c3W
3  resigns

    a   b   c   d
  +---------------+
4 |               |
  |   +   +   +   |
3 |   |   | B     |
  |   +   +{}+---|
2 | J |           |
  |---+---+---+   |
1 | B       J     |
  +---------------+
"""


def test_tromazons_reads_its_start_and_its_walls_from_diagrams(replayed):
    report = replayed(MAZE.format("   "))
    assert (report["verdict"], report["setup"]) == ("verified", {"P1": "a4,d1", "P2": "a1,d4"})
    assert [finding["token"] for finding in replayed(MAZE.format("---"))["findings"]] == ["c3S"]


@pytest.mark.parametrize(
    "game_id", ["endless-barriers", "assassin", "sas-walls", "sas-fences", "rambo-walls"]
)
def test_games_without_rules_say_why(game_id):
    with pytest.raises(InputError, match=r"not playable: .*no copy"):
        playable(find_game(game_id))
