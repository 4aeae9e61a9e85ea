"""Each ending and rare rule, on a position built for it."""

import pytest


@pytest.mark.parametrize("four", ["a3 b3 d3 e3", "c1 c2 c4 c5", "a1 b2 d4 e5", "a5 b4 d2 e1"])
def test_five_win_in_every_direction(table, four):
    played = table("gomoku").set_up(four).play("@c3")
    (highlight,) = played.position.outcome.highlights
    assert played.winner == 0
    assert {played.game.board.names[cell] for cell in highlight.cells} == {*four.split(), "c3"}


def test_a_row_does_not_wrap_round_the_edge(table):
    assert table("gomoku").set_up("a17 a18 a19 b2").play("@b1").winner is None


def test_an_overline_wins_gomoku_only_by_option(table):
    assert table("gomoku").set_up("a3 b3 d3 e3 f3").play("@c3").winner is None
    assert table("gomoku", overlines="win").set_up("a3 b3 d3 e3 f3").play("@c3").winner == 0


def test_a_full_board_is_a_draw(table):
    black, white = "a1 b1 e1 c2 d2 a3 b3 e3 c4 d4 a5 b5", "c1 d1 a2 b2 e2 c3 d3 a4 b4 e4 c5 d5"
    assert table("gomoku", size=5).set_up(black, white).play("@e5").winner == "draw"


def test_connect6_opens_on_the_centre_and_needs_six(table):
    assert table("connect6").refusal("@a1") == "opening"
    assert table("connect6").set_up("a1 b1 c1").play("@d1 @e1").winner is None
    assert table("connect6").set_up("a1 b1 c1 f1 g1").play("@d1 @e1").winner == 0


@pytest.mark.parametrize("game_id", ["restricted-connect5", "super-pente"])
@pytest.mark.parametrize("second", ["a13", "m1", "m13"])
def test_two_stones_may_not_share_a_line(table, game_id, second):
    assert table(game_id).play("@g6").refusal(f"@a1 @{second}") == "line"


def test_pente_restricts_blacks_first_two_stones(table):
    assert table("pente").refusal("@a1") == "opening"
    assert table("pente").play("@j10|@a1").refusal("@l12") == "opening"
    assert table("pente").play("@j10|@a1|@m10").stones(0) == {"j10", "m10"}


def test_pente_captures_pairs_only_and_in_every_direction(table):
    played = table("pente").set_up("d1 a4 e5", "b1 c1 a2 a3 b2 c3 d4").play("@a1")
    assert played.stones(1) == {"b2", "c3", "d4"}
    assert played.game.score(played.position) == (2, 0)


def test_moving_in_between_two_enemies_is_safe(table):
    assert table("pente").set_up("b1", "a1 d1").play("@c1").stones(0) == {"b1", "c1"}


def test_five_captured_pairs_win_pente(table):
    played = table("pente").set_up("g4 a4 d1 d7 m1", "e4 f4 b4 c4 d2 d3 d5 d6 n1 o1").play("@d4")
    assert played.winner is None
    assert played.play("@s19|@p1").winner == 0


def test_super_pente_captures_two_or_more_and_needs_four(table):
    played = table("super-pente").set_up("e1 a3", "b1 c1 d1 a2").play("@a1 @k5")
    assert played.stones(1) == {"a2"}
    assert table("super-pente").set_up("a1 b1 c1").play("@d1 @k5").winner == 0


def test_pentello_flips_pairs_without_a_chain_reaction(table):
    played = table("pentello").set_up("d1 b4 e5", "b1 c1 b2 b3 c3 d4").play("@a1")
    assert played.stones(1) == {"b2", "b3", "c3", "d4"}
    assert {"b1", "c1"} <= played.stones(0)


def test_a_flipped_stone_can_complete_pentellos_six(table):
    assert table("pentello").set_up("d1 c2 c3 c4 c5 c6", "b1 c1").play("@a1").winner == 0


@pytest.mark.parametrize("game_id", ["pentello", "quad-motu", "sesqui"])
def test_sides_may_be_swapped_after_three_stones(table, game_id):
    played = table(game_id).play("@a1|@c3")
    assert played.refusal("swap") == "swap"
    played.play("@e5|swap")
    assert (played.position.mover, played.position.seat(1)) == (1, 0)


def test_neumoku_exchanges_two_neutrals_for_another_stone(table):
    played = table("neumoku").play("@a1 N@b1")
    assert played.refusal("^b1") == "exchange"
    played.play("@a2 N@b2")
    assert played.refusal("^b1 ^b2 N^b1") == "exchange"
    assert played.refusal("^b1 ^b2 N^a2") == "own-piece"
    assert played.refusal("^a2") == "neutral"
    assert played.refusal("@c1 @c2") == "turn-parts"
    assert played.refusal("@b1") == "occupied"
    played.play("^b1 ^b2 N^a1")
    assert (played.stones(0), played.stones(None)) == ({"b1", "b2"}, {"a1"})
    assert played.play("swap").position.swapped


@pytest.mark.parametrize(("given_up", "winner"), [("k9", 0), ("b1", None)])
def test_neumoku_judges_the_row_when_the_turn_is_over(table, given_up, winner):
    played = table("neumoku").play("@s1 N@d1|@s3 N@e1").set_up("a1 b1 c1 k9")
    assert played.play(f"^d1 ^e1 N^{given_up}").winner == winner


def test_cutting_an_overline_down_to_five_wins_neumoku(table):
    played = table("neumoku").play("@s1 N@k5|@s3 N@k7").set_up("a1 b1 c1 d1 e1 f1")
    assert played.play("^k5 ^k7 N^a1").winner == 0


@pytest.mark.parametrize(("bids", "adopter"), [("@a1|@c1|@e1", 1), ("@a1|@c1", 0)])
def test_whoever_ends_the_auction_is_black_and_white_moves_next(table, bids, adopter):
    played = table("chicken-gomoku").play(f"{bids}|adopt|@i9")
    assert played.position.seat(0) == adopter
    assert played.stones(1) == {"i9"}
    assert played.refusal("adopt") == "auction"


def test_a_five_made_in_the_auction_wins_for_the_adopter(table):
    played = table("chicken-gomoku").play("@a1|@b1|@c1|@d1|@e1")
    assert played.winner is None
    assert played.position.seat(played.play("adopt").winner) == 1


def test_white_wins_chicken_gomoku_only_by_filling_the_board(table):
    played = table("chicken-gomoku", size=5).play("adopt")
    played.set_up("c2 d2 a3 b3 e3 c4 d4 a5 b5 e5 a2", "a1 b1 c1 d1 b2 e2 c3 d3 a4 b4 e4 c5", 1)
    assert played.play("@e1").winner is None
    assert played.play("@d5").winner == 1


def test_each_four_scores_and_enough_points_or_a_five_win(table):
    black = "i8 k8 m8 n7 m6 l5"
    played = table("scoring-hex-moku").set_up(black).play("@o8")
    assert (played.game.score(played.position), played.winner) == ((2, 0), None)
    assert played.play("@a8|@q8").winner == 0
    assert table("scoring-hex-moku", points=2).set_up(black).play("@o8").winner == 0


def test_a_motu_turn_must_drop_and_may_step_once(table):
    assert table("quad-motu").play("@a1|@c3").refusal("a1-a2") == "opening"
    played = table("quad-motu").set_up("a1", "c3")
    assert played.may_stop_after("@e5")
    assert not played.may_stop_after("a1-b2")
    assert played.refusal("a1-a3") == "step"
    assert played.refusal("c3-c4") == "own-piece"
    assert played.refusal("a1-a2 a2-a3") == "turn-parts"
    assert played.refusal("@e5 @e6") == "turn-parts"


def test_a_step_can_make_or_unmake_the_five(table):
    assert table("quad-motu").set_up("a1 b1 c1 d1 f2").play("@k9 f2-e1").winner == 0
    assert table("quad-motu").set_up("a1 b1 c1 d1").play("@e1 a1-a2").winner is None
    assert table("hex-motu").set_up("a8 c8 e8 h7").play("h7-g8 @i8").winner == 0
