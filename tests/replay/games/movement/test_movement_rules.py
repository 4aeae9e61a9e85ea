import pytest

from notation.errors import InputError


def armies(first, second):
    return {"P1": first.replace(" ", ","), "P2": second.replace(" ", ",")}


def holds(game, side):
    pieces = game.game.scene(game.position).pieces
    return {game.game.board.names[piece.cell] for piece in pieces if piece.side == side}


def test_flag_grid_moves_by_the_count_of_the_row_or_the_column(duel):
    game = duel("flag-grid", armies("c3 f3 h3", "i8"))
    assert {"c3-c6", "c3-c4", "c3-f6"} <= game.moves
    assert game.refusal("c3-c5") == "range"


def test_flag_it_counts_the_line_travelled_and_passes_friends_only(duel):
    game = duel("flag-it", armies("a1 b1 a5", "a2 m12"))
    assert {"a1-c1", "a1-b2"} <= game.moves
    assert game.refusal("a1-a4") == "blocked"


def test_the_loose_flag_counts_only_by_option(duel):
    setup = armies("f7", "a1")
    assert "f7-g7" in duel("flag-it", setup).moves
    assert "f7-h7" in duel("flag-it", setup, loose_flag="counted").moves


def test_the_flag_wins_only_when_carried_to_an_own_base(duel):
    game = duel("flag-it", armies("f6", "a13"))
    assert game.play("f6-g7 | a13-a12 | g7-h8 | a12-a11 | h8-i9 | a11-a10").winner is None
    assert game.play("i9-i10 | a10-a9 | i10-j10").winner == 0
    assert duel("flag-it", armies("j9", "a13")).play("j9-j10").winner is None


def test_capturing_the_carrier_takes_the_flag(duel):
    game = duel("flag-it", armies("f7 m1", "g5")).play("f7-g7 | g5-g7 | m1-m2 | g7-f6")
    assert game.layer("flag") == game.bits("f6")


def test_a_diabalex_soldier_hops_in_chains_and_the_king_only_exchanges(duel):
    game = duel("diabalex")
    assert game.refusal("g6-f5") == "king"
    assert game.refusal("d7-f5") == "reach"
    assert game.refusal("h7-i6 d7-c6") == "turn-size"
    assert "d7-f5" in game.play("h7-i6 | d1-c2").moves
    assert game.refusal("g6^f7 f7^d7") == "exchange"
    assert not game.may_stop_after("g6^f7")


def test_a_diabalex_king_wins_on_the_far_row_unless_an_enemy_is_between(duel):
    assert duel("diabalex", armies("g4 i2", "f1 d1")).play("i2-j1 g4^j1").winner == 0
    assert duel("diabalex", armies("g4 i2", "f1 h3")).refusal("g4^i2") == "blocked"


def test_a_phalanx_advances_as_far_as_it_is_long_and_takes_a_shorter_line(duel):
    game = duel("abanondas", armies("c3 c4 c5", "c7 c8 h9"))
    assert game.refusal("c4,c5-c7") == "strength"
    assert game.refusal("c5-e5") == "range"
    assert holds(game.play("c3,c5-c7"), 1) == {"h9"}


def test_a_diagonal_phalanx_sidesteps_only_along_rows_and_columns(duel):
    game = duel("abanondas", armies("c3 d4 h3 h4", "a9"))
    assert {"c3,d4-e4", "h3,h4-i5"} <= game.moves
    assert game.refusal("c3,d4-e3") == "sidestep"


def test_a_crossing_wins_unless_it_is_matched(duel):
    setup = armies("a14 f8", "l2 g10")
    assert duel("abanondas", setup).play("a14-a15").winner is None
    assert duel("abanondas", setup).play("a14-a15 | g10-g9").winner == 0
    assert duel("abanondas", setup).play("a14-a15 | l2-l1").winner is None


def test_a_group_slides_whole_over_empty_cells(duel):
    game = duel("accumulation", armies("c5 d4", "j4"))
    assert game.refusal("c5-k5") == "blocked"
    assert game.refusal("c5-g1") == "board"
    assert holds(game.play("c5-g5"), 0) == {"g5", "h4"}


@pytest.mark.parametrize(
    ("turns", "winner"),
    [
        ("a5-e5 | pass | pass", 0),
        ("pass | e1-k1 | a5-e5 | pass | pass", 1),
        ("a5-e5 | e1-k1 | :e5 | pass | pass", 1),
        ("pass | pass", "draw"),
    ],
)
def test_the_largest_group_wins_and_then_the_earliest(duel, turns, winner):
    assert duel("accumulation", armies("a5 g5", "e1 m1")).play(turns).winner == winner


def test_a_block_turns_clockwise_and_captures_where_it_lands(duel):
    game = duel("blockdance", armies("o8 q8 s8", "p9 q10"))
    assert game.refusal("o8=1,s8") == "connected"
    assert game.refusal("q8=3,o8") == "friend"
    assert holds(game.play("o8=1,q8,s8"), 0) == {"o8", "p9", "q10"}
    assert game.winner == 0


def test_blockdance_lists_each_connected_part_once(duel):
    # In a line of three, an end leads 2 parts and the middle 3; half turns onto a friend fail.
    assert len(duel("blockdance", armies("m8 o8 q8", "h1")).moves - {"pass"}) == 5 * 7 - 2


def three_colours(**cells):
    far = {"R": "h1", "W": "j1", "B": "l1", "r": "h15", "w": "j15", "b": "l15"}
    return far | cells


def test_whistling_takes_only_the_prey_clear_of_both_ends_and_is_compulsory(duel):
    game = duel("tricouleur", three_colours(R="e8", w="j7,n9", b="j9"))
    assert game.refusal("e8-g8") == "compulsory"
    assert holds(game.play("e8-o8"), 1) == {"n9", "j9", "h15"}


def test_any_adjacent_enemy_can_be_replaced(duel):
    game = duel("tricouleur", three_colours(R="o8", b="q8"))
    assert game.moves == {"o8-q8"}


def test_a_slide_must_come_nearer_to_an_enemy(duel):
    assert duel("tricouleur", three_colours(R="o8")).refusal("o8-p7") == "approach"


def test_a_board_with_no_published_start_needs_a_set_up(duel):
    with pytest.raises(InputError, match="no published start"):
        duel("blockdance", side=6)


def test_too_few_free_amazons_end_the_game_without_a_search(duel):
    game = duel("amazons-134", {"P1": "h8,h10,m13,a1", "P2": "o1,m1,k1,i1"})
    game.arrange(mover=1, turn=4, block=game.bits("a2 b1 b2"))
    assert game.play("o1-o2/@o3 m1-m2/@m3 k1-k2/@k3 i1-i2/@i3").winner == 1
