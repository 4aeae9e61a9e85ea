"""Endings, tie-breaks and rare rules of the ten rule sets, on positions built for them."""

from notation.action import STANDARD
from replay.boards import bits, cells_of
from replay.games import find_game
from replay.games.rulesets.falling_neutrals import Field
from replay.games.rulesets.floe import Ice
from replay.games.rulesets.ladder import Lanes
from replay.games.rulesets.neutral_tops import Piles
from replay.games.rulesets.pawn_slide import Stacks
from replay.games.rulesets.shooter import Range
from replay.games.rulesets.spiders import Web
from replay.rules.state import State
from replay.rules.values import Position

LATE = 100  # a turn after every placement


class Table:
    """A game in progress, spoken to in its notation."""

    def __init__(self, game_id, setup=None, **options):
        self.game = find_game(game_id)(options, setup)
        self.position = None if game_id in ("shooter", "falling-neutrals") else self.game.start()

    def cells(self, names):
        return bits(self.game.board.named(names))

    def names(self, cells):
        return " ".join(self.game.board.names[cell] for cell in cells_of(cells))

    def by_cell(self, values, default):
        return tuple(values.get(self.game.board.names[c], default) for c in self.game.board.cells)

    def put(self, state, mover=0, turn=LATE):
        self.position = Position(state, mover, turn)
        return self

    def read(self, text):
        return self.game.read_standard(STANDARD.parse(text)[0])[0]

    def play(self, moves):
        for text in moves.split():
            self.position = self.game.end_turn(self.game.play(self.position, self.read(text))[0])
        return self

    def rule(self, text):
        broken = self.game.violation(self.position, self.read(text))
        return broken and broken.rule

    @property
    def moves(self):
        return {self.game.spell(action) for action in self.game.actions(self.position)}

    @property
    def winner(self):
        return self.position.outcome.winner

    @property
    def score(self):
        return self.game.score(self.position)


def pawn_slide(pawns, **heights):
    table = Table("pawn-slide")
    return table.put(Stacks(table.by_cell(heights, 0), table.game.board.named(pawns)))


def test_pawn_slide_height_rules():
    assert pawn_slide("c2 e5", c3=1, b3=1).rule("c2-c3/b3-d3") == "height"
    assert pawn_slide("c2 e5", c3=1, b2=2).rule("c2-c3/b2-d4") == "support"
    assert pawn_slide("c2 e5", c3=1, b3=2).rule("c2-c3/b3-d3") is None  # held by the pawn's stack
    assert pawn_slide("c2 e5", b3=2, d3=2).rule("c2-c3/b3-d3") == "no-slide"


def test_pawn_slide_wins_even_on_the_other_pawns_square():
    assert pawn_slide("c2 d3", c3=1, b3=3, d3=2).play("c2-c3/b3-d3").winner == 0


def test_pawn_slide_is_drawn_when_every_turn_would_repeat():
    table = pawn_slide("c2 e5")
    state, named = table.position.state, table.game.board.named
    seen = frozenset((state.heights, named(f"c3 {cell}"), 0) for cell in ("d4", "d5", "e4"))
    assert table.put(state._replace(seen=seen)).play("c2-c3").winner is None


def neutral_tops(first, second, **heights):
    table = Table("neutral-tops")
    tops = table.cells(first), table.cells(second)
    return table.put(Piles(table.by_cell(heights, 0), tops))


def test_neutral_tops_tie_breaks():
    lower = neutral_tops("a1 c1", "e1 e3", a1=4, a2=1, c1=2, e1=5, e3=3)
    assert lower.play("a1-a2 pass pass").winner == 1
    complete = neutral_tops("a1 c1", "e1 e3", a1=4, a2=1, c1=3, e1=5, e3=3)
    assert complete.play("a1-a2 pass pass").winner == 0


def test_neutral_tops_coin_counts_only_after_the_placements():
    table = Table("neutral-tops", {"first": "P2"})
    assert table.position.mover == 0
    assert table.play("@a1 @a2 @a3 @a4 @a5 @a6 @b1 @b2").position.mover == 1


def test_lumberjack_complete_tie_goes_to_the_last_mover():
    for mover in (0, 1):
        table = Table("lumberjack", size=3)
        trees = [0, 0]
        trees[1 - mover] = table.cells("c1 c2")
        table.put(State((*trees, table.cells("a3 b1 b2 b3"), 0)), mover).play("@a1,a2")
        assert (table.score, table.winner) == (((2,), (2,)), mover)


def test_lumberjack_frees_his_space_only_by_leaving():
    table = Table("lumberjack").play("@d4 @f6/e5:d4")
    assert table.rule("@e5/f5:f6") == "lumberjack"
    assert table.play("@g5/g6:f6").rule("@e5,e6") is None
    assert table.rule("@d4,d5") == "occupied"


def ring(*corners):
    """The lines round a polygon whose corners are single steps apart."""
    return " ".join(f"{a}-{b}" for a, b in zip(corners, (*corners[1:], corners[0]), strict=True))


INNER = ring("b2", "c2", "c3", "b3")
OUTER = ring("a1", "b1", "c1", "d1", "d2", "d3", "d4", "c4", "b4", "a4", "a3", "a2")


def test_three_lines_claim_goes_again_and_keeps_its_owner_when_enclosed():
    table = Table("three-lines").play(INNER)
    assert (table.score, table.position.mover) == ((0, 2), 1)
    assert table.play(OUTER).score == (9, 2)


def test_islets_count_an_enclosed_rim_but_no_loose_line():
    assert Table("islets", komi=0).play(INNER).play(OUTER).score == (12 + 4 - 3, 1)
    assert Table("islets").play("a2-b2").play(OUTER).score == (12 - 3, 7)


def test_islets_may_hold_half_cells():
    table = Table("islets", komi=0).play(ring("a1", "b1", "c2", "b2"))
    assert (table.score, table.rule("b1-b2"), table.rule("a1-a2")) == ((0, 1), "claimed", None)


def falling(first, second, neutrals, pool=0):
    table = Table("falling-neutrals")
    pawns = table.cells(first), table.cells(second)
    return table.put(Field(pawns, table.cells(neutrals), pool))


def test_falling_neutrals_may_land_where_the_pawn_move_captured():
    table = falling("c1", "a1 h1", "a2 b2").play("c1-b1/a2-a1")
    assert table.score == (1, 1)


def test_falling_neutrals_refill_closes_the_trap_while_the_pool_lasts():
    for pool, survivors in ((1, 1), (0, 2)):
        table = falling("e1", "a8 h1", "a7 b8 e5", pool).play("e1-e2/b8-b7")
        assert (table.score[1], table.position.state.pool) == (survivors, 0)


def test_falling_neutrals_self_capture_loses_unless_it_takes_the_last_enemy():
    assert falling("a2", "h1", "b1 b2 a3 h5").play("a2-a1/a3-a2").winner == 1
    assert falling("a2", "b1", "b2 c1 c2 a3").play("a2-a1/a3-a2").winner == 0


def test_falling_neutrals_player_with_nothing_to_send_loses():
    assert falling("e5", "h5", "a2").play("e5-e6/a2-a1").winner == 0


def spiders(first, second, reserves=(5, 5)):
    table = Table("spiders")
    return table.put(Web((table.cells(first), table.cells(second)), reserves))


def test_spiders_reserves_follow_the_coin():
    start = Table("spiders", {"first": "P2"}).position
    assert (start.mover, start.state.reserves) == (1, (13, 12))


def test_spiders_capture_may_return_to_its_start():
    assert spiders("a1", "b1 c2 b3 a2").moves == {"a1:c1:c3:a3:a1", "a1:a3:c3:c1:a1"}


def test_spiders_capture_takes_over_from_a_hop():
    table = spiders("a1 b1 c2", "d1")
    assert {move for move in table.moves if move.startswith("a1")} == {"a1-c1:e1"}
    assert table.rule("a1-c1+d2") == "spawn"
    assert table.rule("a1-c1-c3+c4") == "must-capture"
    assert table.rule("a1-c1:e1+e2") == "after-capture"


def test_spiders_without_a_reserve_can_only_capture():
    assert spiders("a1 b1", "d1", (0, 5)).rule("a1-c1:e1") == "reserve"
    assert spiders("a1 b1", "g7 g6", (1, 0)).play("a1-c1+d1").winner == 0
    assert spiders("a1 b1 f1", "f2").rule("a1-c1+d1") == "must-capture"


def shooter(movers, spent, named, stage, **options):
    """`stage` is 1 to name, 2 to move and 3 to fire."""
    table = Table("shooter", **options)
    state = Range(table.cells(movers), table.cells(spent), *table.game.board.named(named))
    return table.put(state, int(stage != 2), stage)


def test_shooter_bends_once_onto_any_diagonal():
    table = shooter("a1 e5 e1 c6", "c3", "a1", 3)
    assert {move for move in table.moves if ":" in move} == {"a1:e1", "a1>c3:e5", "a1>c3:e1"}
    assert (table.rule("a1>c3:c6"), table.rule("a1>c3:a1")) == ("bend", "rebound")
    assert shooter("a1 e5 e2 c6", "c3 d4", "a1", 3).rule("a1>c3:e5") == "clear-line"


def test_shooter_rebound_stops_at_the_mover_that_it_left():
    assert shooter("a1 c3 g2 f1", "e5", "c3", 3).rule("c3>e5:a1") == "clear-line"


def test_shooter_may_name_the_only_free_mover_again():
    table = shooter("a1 g7", "a2 b1 b2", "g7", 1)
    assert (table.moves, table.rule("*a1")) == ({"*g7"}, "boxed-in")


def test_shooter_without_tokens_must_capture_or_lose():
    assert shooter("a1 c2 e3 g4", "", "a1", 2, tokens=0).play("a1-a2").moves == {"a2:c2"}
    assert shooter("a1 c2 e3 g4", "", "a1", 2, tokens=0).play("a1-a5").winner == 0


def test_shooter_loses_by_boxing_everyone_in():
    assert shooter("a1 g7", "a2 b1 b2 f7 g6", "g7", 3).play("@f6").winner == 0


def ladder(bridges, **stacks):
    table = Table("ladder")
    return table.put(Lanes(table.by_cell(stacks, ()), table.cells(bridges)))


def test_ladder_crosses_on_every_step_but_not_at_the_start():
    table = ladder("ab2 ab3 bc4 cd5", a2=(1, 1, 0))
    assert {move for move in table.moves if move.startswith("a2")} == {"a2-d5"}


def test_ladder_exit_may_overshoot_and_uncovers():
    table = ladder("", a8=(1, 1, 0), b8=(0,))
    assert table.moves == {"a8-off", "b8-b9"}
    assert (table.play("a8-off").score, table.moves) == ((1, 0), {"a8-a6"})


def test_ladder_covered_player_shifts_then_passes_then_shifts():
    table = ladder("ab2", a5=(0, 1), d9=(1,))
    assert table.moves == {"ab2-ab3", "ab2-bc2"}
    assert table.play("ab2-ab3 d9-d8").moves == {"pass"}
    assert table.rule("ab3-ab4") == "shifted-twice"
    assert "ab3-ab4" in table.play("pass d8-d7").moves


def test_ladder_black_moves_first_after_an_odd_number_of_bridges():
    assert Table("ladder", bridges=1).play("@ab3").position.mover == 0


BLACK, WHITE, MIXED = (1, 0), (0, 1), (1, 1)


def floe(**huddles):
    table = Table("floe")
    return table.put(Ice(table.by_cell(huddles, (0, 0)), table.cells(" ".join(huddles))))


def afloat(table):
    return table.names(table.position.state.held)


def test_floe_keeps_the_bigger_piece_then_the_one_with_the_moved_penguin():
    assert afloat(floe(a1=(0, 3), a2=BLACK, a3=WHITE).play("a2-a3")) == "a1"
    assert afloat(floe(a1=(2, 0), a2=BLACK, a3=WHITE).play("a2-a3")) == "a3"


def test_floe_counts_after_the_bump():
    assert afloat(floe(a1=(0, 3), a2=BLACK, a3=MIXED).play("a2:a3")) == "a1"


def test_floe_then_keeps_the_movers_penguins_then_the_earliest_space():
    assert afloat(floe(b2=BLACK, c3=WHITE, a2=(0, 3), b1=(3, 0)).play("b2-c3")) == "b1"
    assert afloat(floe(b2=BLACK, c3=WHITE, a2=(0, 3), b1=(0, 3)).play("b2-c3")) == "a2"


def test_floe_landings():
    table = floe(a1=BLACK, a2=(0, 3), a3=MIXED, a4=(2, 0))
    assert table.moves == {"a1:a3", "a1-a4"}
    assert (table.rule("a1-a2"), table.rule("a1-a3")) == ("full-huddle", "bump")


def test_floe_tie_goes_to_black():
    table = floe(a1=BLACK, a2=BLACK, a3=(0, 2), a4=MIXED).play("a1-a2 pass pass")
    assert (table.score, table.winner) == ((2, 2), 0)


def test_floe_placement_fills_the_board_and_then_black_moves():
    table = Table("floe", side=2)
    assert table.rule("@b2") == "hole"
    table.play("@a1 @a2 @b1 @b3 @c2 @c3")
    assert table.moves == {"a1-a2", "a1-b1", "b1-a1", "b1-c2", "c2-b1", "c2-c3"}
