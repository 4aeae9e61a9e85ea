from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from notation.errors import InputError
from notation.moves import FromColumn, Pair, Point, Written
from notation.scoresheet import Scoresheet
from notation.shorthand.slides import SLIDES
from notation.transcript import Diagram
from replay.boards import Board, bits, cells_of, hexagon
from replay.rules.about import About, Ruling
from replay.rules.claims import Sides
from replay.rules.combined import Game
from replay.rules.diagrams import two_colour_legends
from replay.rules.options import Option, hexagon_side
from replay.rules.scoring import higher_score
from replay.rules.slides import check_slide, slide_targets, slides_meant
from replay.rules.stones import COLOURS, SYMBOLS, Stones, not_own, occupied, stones_of
from replay.rules.values import MOVE, PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Piece, Scene, Tally

SIDE = 6
FLOCK = 3
# The cells with more than one fish, by their set-up key.
RICH = {
    "two": "l1 i2 d3 p3 s4 d5 l5 i6 l7 r7 c8 f9 r9 m10 j11",
    "three": "l3 g4 p5 f7 o8 j9",
}
FISH = ("-", "=", "#", "1", "2", "3")  # one to three, in either spelling


class Floe(NamedTuple):
    penguins: Stones = (0, 0)
    gone: int = 0  # eaten cells, and those under a penguin
    fish: tuple[int, int] = (0, 0)


def _shows_other_flocks(sheet: Scoresheet) -> bool:
    """Whether the placements before the first slide, or a diagram's letters, are not six."""
    transcript = sheet.transcript
    words = (word.text for row in transcript.rows for word in row.words)
    moves = [move for word in words for move in SLIDES.attempt(word) or ()]
    counts = [next((n for n, move in enumerate(moves) if isinstance(move, Pair)), 0)]
    for diagram in (diagram for diagram in transcript.diagrams if diagram.after_rows):
        counts.append(sum(symbol.isalpha() for row in diagram.rows for symbol in row.text.split()))
    return any(count not in (0, 2 * FLOCK) and count % 2 == 0 for count in counts)


class Penguins(Game[Floe]):
    about = About(
        "Penguins",
        family="trails",
        designer="João Pedro Neto and Bill Taylor",
        year=2009,
        board="hexagon of side 6, with one to three fish on each cell",
        rules=(
            "The first turn has one move, and every later turn two.",
            "A player's first three moves each place a penguin on a cell with one fish.",
            "After that a move slides a penguin along a line, neither over nor onto a penguin or "
            "an eaten cell. The cell that it leaves is eaten.",
            "A penguin scores the fish of each cell that it lands on.",
            "A player with no move passes. When neither can move, more fish win.",
        ),
        notation=(
            "`j5` places and `j5l3` slides. Diagrams show one, two and three fish as `-`, `=` and "
            "`#`, and leave eaten cells blank.",
            "Standard: `@j5` and `j5-l3`. The set-up keys `two` and `three` list the cells with "
            "that many fish, in place of the published layout.",
        ),
        rulings=(
            Ruling(
                "One penguin may make both moves of a turn.",
                "The rules do not forbid it, though the match never does it and a later variant "
                "without fish does forbid it.",
            ),
            Ruling("Equal catches draw.", "Our choice; the rules are silent."),
        ),
        source="Slime Trail, World of Abstract Games",
        confirmed=True,
    )
    options = (
        hexagon_side(SIDE, low=3),
        Option(
            "penguins",
            FLOCK,
            "penguins a side",
            low=1,
            high=6,
            fitted=True,
            published="each side places three penguins",
            sign=_shows_other_flocks,
        ),
    )
    forms = (PLACE, MOVE)
    turns = "12*"
    passing = "when stuck"
    setup_keys = tuple(RICH)
    shorthand = SLIDES
    legends = two_colour_legends(dict(zip(FISH[3:], FISH[:3], strict=True)))

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    @cached_property
    def fish(self) -> tuple[int, ...]:
        """Of each cell."""
        if self.setup or self.number("side") != SIDE:
            two, three = map(self.setup_cells, RICH)
        else:
            two, three = map(self.board.named, RICH.values())
        if both := sorted(set(two) & set(three)):
            raise InputError(f"the set-up gives {self.board.spell(both)} both two and three fish")
        return tuple(1 + (cell in two) + 2 * (cell in three) for cell in self.board.cells)

    def initial_state(self) -> Floe:
        if not self.setup and self.number("side") != SIDE:
            raise InputError(
                f"only side {SIDE} has a known layout; a set-up must give two and three"
            )
        if self.fish.count(1) < 2 * self.number("penguins"):
            raise InputError("the set-up has too few cells with one fish for the penguins")
        return Floe()

    def _is_placing(self, position: Position[Floe]) -> bool:
        return position.state.penguins[position.mover].bit_count() < self.number("penguins")

    def candidates(self, position: Position[Floe]) -> Iterator[Action]:
        penguins, gone, _ = position.state
        if self._is_placing(position):
            yield from (Action(PLACE, (cell,)) for cell in self.board.cells)
            return
        for source in cells_of(penguins[position.mover]):
            yield from (
                Action(MOVE, (source, to)) for to in slide_targets(self.board, gone, source)
            )

    def check(self, position: Position[Floe], action: Action) -> Violation | None:
        board, (penguins, gone, _), target = self.board, position.state, action.cells[-1]
        if action.form == PLACE:
            if not self._is_placing(position):
                return Violation("placing", "all the mover's penguins are already placed")
            if gone >> target & 1:
                return occupied(board, target)
            if self.fish[target] > 1:
                message = f"{board.names[target]} has {self.fish[target]} fish, not one"
                return Violation("placing", message, (target,), playable=True)
            return None
        source = action.cells[0]
        if not penguins[position.mover] >> source & 1:
            return not_own(board, source)
        broken = check_slide(board, gone, source, target)
        if broken is None and self._is_placing(position):
            return Violation("placing", "the mover still has a penguin to place", playable=True)
        return broken

    def apply(self, position: Position[Floe], action: Action) -> tuple[Floe, Effects]:
        (penguins, gone, fish), side, target = position.state, position.mover, action.cells[-1]
        after = Floe(
            stones_of(side, penguins[side] ^ bits(action.cells), penguins[1 - side]),
            gone | 1 << target,
            stones_of(side, fish[side] + self.fish[target], fish[1 - side]),
        )
        if action.form == PLACE:
            return after, Effects(action.cells)
        return after, Effects(moved=((action.cells[0], target),))

    def judge(self, position: Position[Floe], finished: Position[Floe]) -> Outcome | None:
        if self.can_move(position) or self.can_move(position._replace(mover=finished.mover)):
            return None
        return higher_score(position.state.fish, "no penguin can move", "fish")

    def score(self, position: Position[Floe]) -> tuple[int, int]:
        return position.state.fish

    def scene(self, position: Position[Floe]) -> Scene:
        penguins, gone, fish = position.state
        pieces = []
        for cell, count in enumerate(self.fish):
            if not gone >> cell & 1:
                pieces.append(Piece(cell, "blue", FISH[count - 1], shape="text", label=str(count)))
            elif not (penguins[0] | penguins[1]) >> cell & 1:
                pieces.append(Piece(cell, "blue", ".", shape="hole"))
            else:
                side = penguins[1] >> cell & 1
                pieces.append(Piece(cell, COLOURS[side], SYMBOLS[side], side, "pawn"))
        catches = tuple(Tally("fish", str(count), side) for side, count in enumerate(fish))
        return Scene(self.board, tuple(pieces), tallies=catches)

    def symbols(self, position: Position[Floe]) -> Mapping[int, str]:
        shown = super().symbols(position)
        return {cell: symbol for cell, symbol in shown.items() if symbol != "."}

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """The last untouched board before the moves, if it differs from the published one."""
        transcript = sheet.transcript
        for diagram in reversed([d for d in transcript.diagrams if d.after_rows is None]):
            if fish := self._layout(diagram):
                if fish == self.fish:
                    break
                return {
                    key: ",".join(self.board.names[c] for c in self.board.cells if fish[c] == count)
                    for count, key in enumerate(RICH, 2)
                }
        return {}

    def _layout(self, diagram: Diagram) -> tuple[int, ...]:
        """Each cell's fish, if the diagram shows them all. A second view may stand beside it."""
        fish: dict[int, int] = {}
        for cells, row in zip(self.board.rows, diagram.rows, strict=False):
            symbols = row.text.split()
            if len(symbols) in (len(cells), 2 * len(cells)):
                shown = zip(cells, symbols, strict=False)
                fish.update((cell, FISH.index(s) % 3 + 1) for cell, s in shown if s in FISH)
        return tuple(map(fish.__getitem__, sorted(fish))) if len(fish) == len(self.fish) else ()

    def resolve(self, position: Position[Floe], written: Written) -> Iterable[Action]:
        if isinstance(written, Point | FromColumn) and not self._is_placing(position):
            return slides_meant(self, position.state.penguins[position.mover], written, "penguin")
        return super().resolve(position, written)


GAME = Penguins
