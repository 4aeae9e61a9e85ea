import pytest

from notation.errors import InputError


@pytest.mark.parametrize(("turns", "winner"), [("c2-b3|b3-a4", 0), ("c2-d1", 1)])
def test_slimetrail_is_won_by_the_goals_owner_whoever_moves(duel, turns, winner):
    assert duel("slimetrail", grid="square", size=4).play(turns).winner == winner


def test_slimetrail_forbids_a_dead_end(duel):
    game = duel("slimetrail", {"head": "b1"}, grid="square", size=5).play("b1-a2|a2-b2")
    assert game.refusal("b2-a1") == "dead-end"
    assert game.refusal("b2-b1") == "occupied"


def test_heads_bud_until_there_are_enough(duel):
    game = duel("medusa", heads=2).play("e5-e2")
    assert game.layer("head") == game.bits("e5 e2")
    game.play("e5-b5")
    assert game.layer("head") == game.bits("b5 e2")
    assert game.refusal("b5-g5") == "blocked"
    assert game.refusal("e5-e6") == "head"


def test_the_last_slide_wins(duel):
    game = duel("hydra", side=2, heads=1).play("@c2|c2-a2|a2-b1|b1-d1|d1-e2|e2-d3")
    assert game.winner is None
    assert game.play("d3-b3").winner == 0


def test_penguins_are_placed_on_single_fish_before_any_moves(duel):
    game = duel("penguins")
    assert game.refusal("@l3") == "placing"
    assert game.play("@f1").refusal("@h1 h1-j1") == "placing"


@pytest.mark.parametrize(("rich", "winner"), [("", "draw"), ("e1", 0), ("e5", 1)])
def test_the_larger_catch_wins(duel, rich, winner):
    game = duel("penguins", {"three": rich}, side=3, penguins=1)
    gone = game.game.board.everything & ~game.bits("e1 e5")
    game.arrange(stones=(game.bits("c1"), game.bits("c5")), eaten=gone & ~game.bits("c1 c5"))
    assert game.play("c1-e1|c5-e5").winner == winner


def test_a_stuck_penguin_passes_while_the_other_fishes_on(duel):
    game = duel("penguins", {"two": ""}, side=3, penguins=1)
    gone = game.game.board.everything & ~game.bits("e5")
    game.arrange(stones=(game.bits("c1"), game.bits("c5")), eaten=gone & ~game.bits("c1 c5"))
    assert game.moves == {"pass"}
    assert game.play("pass|c5-e5").winner == 1


def test_penguins_need_a_layout_on_another_board(duel):
    with pytest.raises(InputError, match="no published start"):
        duel("penguins", side=5)


def worm(duel, free, own=""):
    """A full board but for `free`, with ends on a3 and i3, and no row for the first side."""
    game = duel("orouborus", side=3)
    others = game.game.board.everything & ~game.bits(f"{free} {own}")
    return game.arrange(
        stones=(game.bits(own), others), memory=(((game.cell("a3"), game.cell("i3")), ()),)
    )


def test_a_blocked_end_makes_the_other_split(duel):
    assert worm(duel, "h2 h4").moves == {"i3-h2/i3-h4", "i3-h4/i3-h2"}


def test_a_lone_step_is_allowed_only_when_it_is_all_there_is(duel):
    assert worm(duel, "h2 g1").moves == {"i3-h2"}
    assert worm(duel, "h2 b2").refusal("i3-h2") == "ends"


def test_blocking_both_ends_loses_unless_it_makes_a_row(duel):
    assert worm(duel, "b2 h2").play("a3-b2/i3-h2").winner == 1
    assert worm(duel, "b2 h2", own="d2 f2").play("a3-b2/i3-h2").winner == 0


def test_each_snake_moves_once_and_keeps_its_head_from_its_tail(duel):
    opening = "h1-h2>h3|a1-a2>a3 h8-g8>f8|h3-g3>f3 a8-b8>c8|a3-a4>a5 f8-f7>f6"
    game = duel("caduceus").play(opening)
    assert game.refusal("f3-f2>g2") == "extremes"
    assert game.refusal("f3-e3>d3 d3-d2>d1") == "group"
    assert "f3-f2>g2" in duel("caduceus", extremes="free").play(opening).moves


def test_a_snake_that_cannot_move_loses(duel):
    game = duel("caduceus", size=4)
    cells = game.game.board.named
    snakes = (cells("d1"), cells("a4 a3 a2")), (cells("a1"), cells("d4"))
    game.position = game.position._replace(state=snakes)
    assert game.play("d1-c1>b1").winner == 0


def test_phages_move_by_both_numbers(duel):
    game = duel("quadraphages")
    assert game.refusal("c1-b1") == "distance"
    assert game.refusal("=9") == "form"
    assert not game.may_stop_after("=1 c1-b1")
    assert game.refusal("=1 c1-b1 b1-a1") == "once"
    game.play("=1 c1-b1 g9-h9")
    assert game.refusal("a7-b7 =3") == "must-move"
    assert game.refusal("a7-b8") == "line"


def test_only_opposing_stones_block_a_leap(duel):
    game = duel("quadraphages", {"P1": "a1,a2", "P2": "b1"})
    assert game.refusal("=2 a1-c1") == "blocked"
    assert game.may_stop_after("=2 a1-a3 a2-a4")


def test_a_number_must_let_a_stone_move(duel):
    assert duel("quadraphages", {"P1": "e5", "P2": "a1"}).refusal("=5") == "number"


def test_two_of_three_hexaphages_move(duel):
    game = duel("hexaphages")
    game.play("=1 e5-g5 k7-l8")
    assert game.refusal("g7-h8 m5-n6 g3-f2") == "once"


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [("c1 a2 b2", "c2 a3 b3", 0), ("c1 a2", "b2 c2 a3 b3", 1)],
)
def test_more_marks_win_once_no_stone_can_move(duel, first, second, winner):
    game = duel("quadraphages", {"P1": "a1", "P2": "c3"}, size=3)
    game.arrange(stones=(game.bits("a1"), game.bits("c3"), game.bits(first), game.bits(second)))
    assert game.play("=1 a1-b1").winner == winner


def test_equal_marks_draw(duel):
    game = duel("quadraphages", {"P1": "a1,c1", "P2": "c3"}, size=3)
    game.arrange(stones=(*map(game.bits, ("a1 c1", "c3", "a2 b2", "c2 a3 b3")),))
    assert game.play("=1 a1-b1").winner == "draw"


def test_a_published_rule_is_never_lifted_to_make_a_record_fit(run, shared):
    matches = run("verify", shared / "site/slimetrail.htm", "--json").json["matches"]
    (match,) = [match for match in matches if match["id"] == "caduceus-2"]
    assert (match["verdict"], match["options"]["extremes"]) == ("disputed", "apart")
    assert [f["turn"] for f in match["findings"] if f["rule"] == "extremes"] == [7, 11, 14, 19]
