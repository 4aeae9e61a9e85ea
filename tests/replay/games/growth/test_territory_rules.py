import pytest

from replay.boards import bits, square
from replay.games import find_game
from replay.parts.endings.counts import amount
from replay.parts.geometry.go import captures
from replay.rules.state import State

SQUARE = {"board": "square", "turns": "4*"}


def armies(first, second):
    return {"P1": first.replace(" ", ","), "P2": second.replace(" ", ",")}


def symbols(game):
    shown = game.game.scene(game.position).symbols()
    return {game.game.board.names[cell]: symbol for cell, symbol in shown.items()}


def test_a_capture_saves_a_stone_that_has_no_liberty():
    board = square(4)

    def cells(names):
        return bits(board.named(names))

    assert captures(board, cells("a1"), cells("b1 a2"), cells("a1")) == (0, cells("a1"))
    assert captures(board, cells("a1 c1 b2"), cells("b1 a2"), cells("a1")) == (cells("b1"), 0)
    rules = find_game("dispatch")({"size": 6}).rules
    state = State((bits(rules.board.named("b1 a2")), bits(rules.board.named("d4"))))
    assert [amount(rules, "area", state, side) for side in (0, 1)] == [3, 1]


def test_a_landing_removes_its_own_type_and_converts_its_prey(duel):
    setup = {"A": "e5", "B": "i1", "C": "k1", "a": "i5", "b": "h4", "c": "h6"}
    game = duel("tricouleur-hexxagon", setup)
    assert game.refusal("B@g5") == "parent"
    assert game.refusal("e5-k5") == "distance"
    shown = symbols(game.play("A@g5"))
    assert (shown.get("i5"), shown["h4"], shown["h6"]) == (None, "A", "c")
    assert game.play("pass | pass").winner == 0


def test_four_couleur_needs_two_pieces_and_ends_when_a_colour_is_gone(duel):
    game = duel("four-couleur", {"B": "a7", "T": "y7", "J": "g7", "N": "m1"}, turns="2*")
    assert game.refusal("B@c7 B@e7") == "once"
    assert game.refusal("B@c7 a7-c5") == "once"
    assert game.refusal("J@i7") == "form"
    assert game.play("a7-e7 T@w7").winner == 0


def test_the_quota_counts_groups_of_two_and_is_fixed_for_the_turn(duel):
    game = duel("sabotage-malthus")
    assert not game.may_stop_after("@h2")
    assert game.refusal("@h2 @m7 @o7") == "turn-size"
    assert symbols(game.play("enemy@m7 enemy@o7"))["m7"] == "o"
    assert game.game.turn_size(game.position) == 4


@pytest.mark.parametrize(
    ("second", "winner"), [("g13 i13 k13", 1), ("g13 i13", 0), ("g13 i13 s13", "draw")]
)
def test_equal_groups_give_way_to_the_next_largest(duel, second, winner):
    game = duel("sabotage-malthus", armies("g1 i1 s1", second))
    assert game.play("pass | pass").winner == winner


def test_drops_need_sight_in_order_and_separate_groups(duel):
    game = duel("send-it", armies("c3", "c6"), **SQUARE)
    assert game.refusal("@c8") == game.refusal("@d4") == "sight"
    assert game.refusal("@c2 @c4") == "group"
    assert game.may_stop_after("@h3 @h8")


def test_a_push_needs_a_lone_stone_with_one_liberty_on_the_square(duel):
    game = duel("send-it", armies("b3 c2 d3", "c3 k11"), **SQUARE)
    assert game.refusal("k11-k12+k11") == "push"
    shown = symbols(game.play("c3-c4+c3"))
    assert (shown["c3"], shown["c4"]) == ("x", "o")


def test_send_it_captures_bars_suicide_and_scores_by_area(duel):
    assert duel("send-it", armies("a3", "b1 a2 c5"), **SQUARE).refusal("@a1") == "sight"
    assert duel("send-it", armies("a1", "b1 b2 a3"), **SQUARE).refusal("@a2") == "suicide"
    game = duel("send-it", armies("b1 a5", "a1 m13"), **SQUARE).play("@a2 | pass | pass")
    assert (game.game.score(game.position), game.winner) == ((4, 1), 0)


def test_a_dispatched_shape_is_connected_seen_and_opens_with_three(duel):
    game = duel("dispatch")
    assert game.refusal("@c5,c6") == "opening"
    assert game.refusal("@c5,c6,e6") == "shape"
    assert game.refusal("@f6,f7,g7") == "sight"
    assert "@c9,d9,e9,f9,g9" in game.play("@c5,d5,e5").moves


def test_a_dispatched_shape_captures_and_may_not_smother_itself(duel):
    game = duel("dispatch", armies("a3", "a1 m13")).play("@a2,b1,b2 | pass | pass")
    assert (game.game.score(game.position), game.winner) == ((5, 1), 0)
    assert duel("dispatch", armies("a1", "b1 b2 b3 b4 a5")).refusal("@a2,a3,a4") == "suicide"


def pie(white, black):
    return {"white": white.replace(" ", ","), "black": black.replace(" ", ",")}


def test_a_galice_turn_swaps_a_friend_and_then_may_drop(duel):
    game = duel("galice", pie("c3 d4", "f6 F2 D4"))
    assert game.refusal("@a1") == "order"
    assert game.refusal("f6-F6") == "own-piece"
    assert game.refusal("d4-D4") == "occupied"
    assert game.refusal("c3-C4") == "twin"
    assert game.may_stop_after("c3-C3")


def test_an_enemy_stone_is_swapped_for_want_of_a_friend_but_not_straight_back(duel):
    game = duel("galice", pie("c3", "C3 f6 a1")).play("f6-F6")
    assert symbols(game)["F6"] == "x"
    assert game.refusal("F6-f6") == "ko"


def test_a_drop_may_save_the_swapped_stone_which_otherwise_dies(duel):
    setup = pie("a1 B2", "B1 A2")
    assert "A1" not in symbols(duel("galice", setup).play("a1-A1"))
    shown = symbols(duel("galice", setup).play("a1-A1 @C1"))
    assert (shown["A1"], shown.get("B1")) == ("o", None)


def test_some_swap_must_stay_possible(duel):
    assert duel("galice", pie("a1 c3", "C3")).refusal("a1-A1 @a1") == "no-swaps"


def test_galice_scores_both_boards(duel):
    game = duel("galice", pie("c3 d4", "A1 F2 D4")).play("c3-C3 | pass | pass")
    assert (game.game.score(game.position), game.winner) == ((50, 3), 0)
