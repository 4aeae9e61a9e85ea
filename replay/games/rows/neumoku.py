from collections.abc import Iterable, Sequence
from dataclasses import replace

from notation.moves import Point, Written
from notation.rows import ParsedRow
from notation.shorthand.drops import NEUTRALS, Takeover
from notation.transcript import Transcript
from notation.turns import Rhythm, Turn, cut_turns
from replay.boards import cells_of
from replay.games.rows._rulings import (
    MOKU_PAGE,
    OVERLINES_AS_IN_GOMOKU,
    TAYLOR_AND_NETO,
    UNBOUNDED,
)
from replay.rules.about import About, Ruling
from replay.rules.changing import ChangingGame
from replay.rules.placement import Placed
from replay.rules.rows import RowGame, overlines
from replay.rules.stones import not_own, occupied, stones_of
from replay.rules.unbounded import SIZE, Unbounded
from replay.rules.values import LOST, PLACE, Action, Effects, Position, Violation
from replay.scene import Piece, Scene

PLACE_NEUTRAL = "N@{}"
TAKE_OVER = "^{}"
GIVE_UP = "N^{}"

_DROPPING = (PLACE, PLACE_NEUTRAL)
_EXCHANGING = (TAKE_OVER, TAKE_OVER, GIVE_UP)


def _parts(position: Position[Placed]) -> tuple[str, ...]:
    """The forms that make up a turn which has begun."""
    return _EXCHANGING if any(a.form in _EXCHANGING for a in position.made) else _DROPPING


def _forms_due(position: Position[Placed]) -> tuple[str, ...]:
    done = len(position.made)
    if position.made == (LOST,):
        return PLACE_NEUTRAL, TAKE_OVER
    if position.made == (LOST, LOST):
        return (GIVE_UP,)
    return _parts(position)[done : done + 1] if done else (PLACE, TAKE_OVER)


class Neumoku(ChangingGame, Unbounded, RowGame):
    """The state's memory holds the set of neutral stones."""

    about = About(
        "Neumoku",
        family="rows",
        designer=TAYLOR_AND_NETO,
        year=2004,
        board="unbounded square grid",
        rules=(
            "A turn places one of the mover's stones and then a neutral stone.",
            "Or it turns two neutral stones into the mover's, and then another of the mover's "
            "into a neutral one.",
            "The second player may swap sides after the third turn.",
            "Exactly five stones in a row, straight or diagonal, win.",
        ),
        notation=(
            "`n3 m5` places a stone and a neutral. `n4p2 o2` takes over n4 and p2 and gives up o2.",
            "Standard: `@n3 N@m5`, and `^n4 ^p2 N^o2`.",
        ),
        rulings=(
            Ruling(
                "The stone given up is not one of the two just taken over.",
                "The rules ask for another stone, and all of the published exchanges use one.",
            ),
            Ruling("A row counts as it stands when the turn is over.", "Our choice."),
            OVERLINES_AS_IN_GOMOKU,
            UNBOUNDED,
        ),
        source=MOKU_PAGE,
        confirmed=True,
    )
    options = (SIZE, overlines("void"))
    forms = (PLACE, PLACE_NEUTRAL, TAKE_OVER, GIVE_UP)
    shorthand = NEUTRALS
    turns = None

    def initial_state(self) -> Placed:
        return Placed(memory=(0,))

    def vacant(self, position: Position[Placed]) -> int:
        return super().vacant(position) & ~position.state.memory[0]

    def may_swap(self, position: Position[Placed]) -> bool:
        return position.turn == 4 and not position.swapped

    def turn_size(self, position: Position[Placed]) -> int:
        return 3 if position.made[:2] == (LOST, LOST) else len(_parts(position))

    def may_stop(self, position: Position[Placed]) -> bool:
        return LOST in position.made

    def candidates(self, position: Position[Placed]) -> Iterable[Action]:
        stones, (neutral,) = position.state
        subjects = {TAKE_OVER: neutral, GIVE_UP: stones[position.mover]}
        for form in _forms_due(position):
            for cell in cells_of(subjects.get(form, self.vacant(position))):
                yield Action(form, (cell,))

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        (stones, (neutral,)), (form, (cell,)) = position.state, action
        own, name = stones[position.mover], self.board.names[cell]
        if form in _DROPPING and not self.vacant(position) >> cell & 1:
            return occupied(self.board, cell)
        if form == TAKE_OVER and not neutral >> cell & 1:
            return Violation("neutral", f"there is no neutral stone on {name}", (cell,))
        if form == GIVE_UP and not own >> cell & 1:
            return not_own(self.board, cell)
        if form not in _forms_due(position):
            message = "a turn places a stone and a neutral, or takes two neutrals and gives up one"
            return Violation("turn-parts", message, (cell,), playable=True)
        if form == TAKE_OVER and not position.made and not (own and neutral.bit_count() > 1):
            message = "an exchange needs two neutral stones and one of the mover's"
            return Violation("exchange", message, (cell,), playable=True)
        if form == GIVE_UP and Action(TAKE_OVER, (cell,)) in position.made:
            return Violation("exchange", f"{name} has just been taken over", (cell,), playable=True)
        return None

    def apply(self, position: Position[Placed], action: Action) -> tuple[Placed, Effects]:
        (stones, (neutral,)), side, stone = position.state, position.mover, 1 << action.cells[0]
        if action.form in (PLACE, TAKE_OVER):
            own, neutral = stones[side] | stone, neutral & ~stone
        else:
            own, neutral = stones[side] & ~stone, neutral | stone
        state = Placed(stones_of(side, own, stones[1 - side]), (neutral,))
        if action.form in _DROPPING:
            return state, Effects(placed=action.cells)
        return state, Effects(changed=action.cells)

    def scene(self, position: Position[Placed]) -> Scene:
        scene = super().scene(position)
        neutrals = (Piece(cell, "grey", "?") for cell in cells_of(position.state.memory[0]))
        return replace(scene, pieces=(*scene.pieces, *neutrals))

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return cut_turns(rows, Rhythm(lambda _: 2, lambda _: 1), transcript.flowing)

    def resolve(self, position: Position[Placed], written: Written) -> Iterable[Action]:
        if isinstance(written, Takeover):
            return (Action(TAKE_OVER, (self.cell(written.cell),)),)
        if not isinstance(written, Point):
            return ()
        form = (PLACE, PLACE_NEUTRAL, GIVE_UP)[min(len(position.made), 2)]
        return (Action(form, (self.cell(written.cell),)),)


GAME = Neumoku
