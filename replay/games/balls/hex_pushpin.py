from collections.abc import Iterable, Iterator
from typing import NamedTuple

from notation.moves import Written
from notation.shorthand.pushes import PUSHES, Push
from replay.boards import Board, cells_of, hexagon
from replay.parts.geometry.scoring import higher_score
from replay.parts.geometry.slides import apart, check_slide
from replay.parts.geometry.stones import Stones, occupied, stone_pieces, stones_of
from replay.parts.moves.balls import PUSH, landing, no_ball
from replay.rules.about import About, Ruling
from replay.rules.diagrams import two_colour_legends
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import PLACE, Action, Effects, IllegalAction, Outcome, Position, Violation
from replay.scene import Highlight, Piece, Scene, Tally


class Pinboard(NamedTuple):
    pin: int
    stones: Stones = (0, 0)

    @property
    def taken(self) -> int:
        return self.stones[0] | self.stones[1] | 1 << self.pin


ABOUT = About(
    "Hex-Pushpin",
    family="balls",
    designer="Bill Taylor, after Nick Bentley",
    year=2011,
    board="hexagon of side 4",
    rules=(
        "A turn passes, or drops one of the player's stones on an empty cell.",
        "A stone dropped beside the pin must push it straight away, one or more empty cells, "
        "to a cell that is not on the rim. If it cannot, the drop is illegal.",
        "Two passes in a row end the game, and more stones beside the pin win.",
    ),
    notation=(
        "`e4 2` drops on e4 and pushes the pin two cells; `k6 -` does not push. Diagrams show "
        "the pin as `#`.",
        "Standard: `@e4/g4-k4` and `@k6`.",
    ),
    rulings=(
        Ruling(
            "The pin starts on the centre.",
            "Inferred: no start is stated, and from there the match reaches its diagram.",
        ),
        Ruling("Equal counts draw.", "Our choice; the rules are silent."),
    ),
    source="Iqishiqi, World of Abstract Games",
    titles=("Pushpin",),
    confirmed=True,
)


class HexPushpin(Rules[Pinboard]):
    options = (hexagon_side(4, low=3),)
    forms = (PLACE, PUSH)
    passing = "free"

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def initial_state(self) -> Pinboard:
        return Pinboard(len(self.board.cells) // 2)

    def drops(self, pin: int, cell: int) -> Iterator[Action]:
        line = self.board.line(cell, pin)
        if line is None or line[1] > 1:
            yield Action(PLACE, (cell,))
        else:
            yield from (Action(PUSH, (cell, pin, to)) for to in self.board.rays[line[0]][pin])

    def candidates(self, position: Position[Pinboard]) -> Iterator[Action]:
        for cell in cells_of(self.board.everything & ~position.state.taken):
            yield from self.drops(position.state.pin, cell)

    def check(self, position: Position[Pinboard], action: Action) -> Violation | None:
        board, state, cell = self.board, position.state, action.cells[0]
        if state.taken >> cell & 1:
            return occupied(board, cell)
        if action.form == PLACE:
            message = f"{board.names[cell]} is beside the pin, so it must push it"
            is_beside = cell in board.neighbours[state.pin]
            return Violation("push", message, (cell,), playable=True) if is_beside else None
        _, source, target = action.cells
        if source != state.pin:
            return no_ball(board, source)
        if broken := apart(board, source, cell):
            return broken
        if source not in board.path(cell, target)[:-1]:
            return Violation("push", "the pin must go straight away from the stone", (target,))
        broken = check_slide(board, state.taken, source, target)
        if broken is None and board.rim >> target & 1:
            return Violation("rim", f"{board.names[target]} is on the rim", (target,), True)
        return broken

    def apply(self, position: Position[Pinboard], action: Action) -> tuple[Pinboard, Effects]:
        (pin, stones), side, cell = position.state, position.mover, action.cells[0]
        stones = stones_of(side, stones[side] | 1 << cell, stones[1 - side])
        if action.form == PLACE:
            return Pinboard(pin, stones), Effects((cell,))
        return Pinboard(action.cells[-1], stones), Effects((cell,), ((pin, action.cells[-1]),))

    def judge(self, position: Position[Pinboard], finished: Position[Pinboard]) -> Outcome | None:
        if position.passes < 2:
            return None
        outcome = higher_score(self.score(position), "both players passed", "stones by the pin")
        return outcome._replace(highlights=(Highlight(self.board.neighbours[position.state.pin]),))

    def score(self, position: Position[Pinboard]) -> tuple[int, int]:
        pin, (first, second) = position.state
        beside = self.board.neighbour_masks[pin]
        return (first & beside).bit_count(), (second & beside).bit_count()

    def scene(self, position: Position[Pinboard]) -> Scene:
        pin, stones = position.state
        counts = (Tally("by the pin", str(n), side) for side, n in enumerate(self.score(position)))
        pieces = (*stone_pieces(stones), Piece(pin, "red", "#", shape="ball"))
        return Scene(self.board, pieces, tallies=tuple(counts))


class HexPushpinDialect(Dialect[Pinboard]):
    rules: HexPushpin
    shorthand = PUSHES
    legends = two_colour_legends({"@": "#", "*": "#"})

    def resolve(self, position: Position[Pinboard], written: Written) -> Iterable[Action]:
        if not isinstance(written, Push):
            return ()
        board, pin, cell = self.board, position.state.pin, self.cell(written.cell)
        if not written.distances:
            return self.rules.drops(pin, cell)
        (distance,), line = written.distances, board.line(cell, pin)
        if not distance:
            return (Action(PLACE, (cell,)),)
        if line is None:
            message = f"{board.names[cell]} is not next to the pin on {board.names[pin]}"
            raise IllegalAction(Violation("push", message, (cell,)))
        return (Action(PUSH, (cell, pin, landing(board, pin, line[0], distance))),)


GAME = GameSpec(ABOUT, HexPushpin, HexPushpinDialect)
