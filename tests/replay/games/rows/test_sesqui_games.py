def test_sesqui_drops_next_to_a_friend_and_then_slides(table):
    played = table("sesqui").play("@a1|@e5|@e7")
    assert played.refusal("@h1") == "adjacent"
    assert played.refusal("e5-e1") == "turn-parts"
    assert played.refusal("@f4 e5-e8") == "slide"
    assert played.refusal("@f4 e5-f7") == "slide"
    assert not played.may_stop_after("@f4")
    assert played.play("@f4 e5-i9").stones(1) == {"f4", "i9"}


def test_sesqui_bars_a_crossing_but_not_a_stone_that_leaves_it(table):
    played = table("sesqui").set_up("a1 b8", "a2 b1")
    assert played.refusal("@b2") == "crossing"
    assert played.refusal("@c9 b8-b2") == "crossing"
    assert "b2" in played.play("@c9 a1-b2").stones(0)


def test_sesqui_chains_join_diagonally_and_each_side_has_its_edges(table):
    assert table("sesqui", size=4).set_up("a1 b2 d1").play("@a3 d1-d4").winner is None
    assert table("sesqui", size=4).set_up("a1 b2 d1").play("@c3 d1-d4").winner == 0
    assert table("sesqui", size=4).set_up("", "a1 a2 d4", 1).play("@a3 d4-a4").winner is None
    assert table("sesqui", size=4).set_up("", "a1 b1 d4", 1).play("@c1 d4-d1").winner == 1


def test_a_sesqui_player_who_cannot_drop_or_move_passes(table):
    assert table("sesqui").set_up("a1", "c3").refusal("pass") == "pass"
    assert table("sesqui").set_up("a1", "a2 b1 b2").play("pass").position.mover == 1


def test_the_mutator_lets_either_part_or_both_be_left_out(table):
    played = table("sesqui-5-moku").play("@a1|swap|@e5 e5-e6|a1-b2|pass")
    assert (played.stones(0), played.stones(1), played.winner) == ({"b2"}, {"e6"}, None)
    assert played.play("pass").winner == "draw"


def test_sesquy_is_judged_after_the_step(table):
    assert table("sesquy", side=3).set_up("a3 b2").play("@e3 b2-c3").winner == 0
    assert table("sesquy", side=3).set_up("a3 c3").play("@e3 c3-d2").winner is None


def test_a_step_captures_in_sesqui_go_and_suicide_is_barred(table):
    assert table("sesqui-go").set_up("a2 c2", "a1").play("c2-b1").stones(1) == set()
    played = table("sesqui-go").set_up("b2", "a2 b1")
    assert played.refusal("@a1") == played.refusal("b2-a1") == "suicide"


def test_sesqui_go_counts_area_after_two_passes(table):
    played = table("sesqui-go", size=4).set_up("a1 a2 a3 a4", "b1 b2 b3 b4").play("pass|pass")
    assert (played.game.score(played.position), played.winner) == ((4, 12), 1)
