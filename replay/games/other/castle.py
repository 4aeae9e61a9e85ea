from collections.abc import Iterator, Mapping

from replay.boards import Board, Spot, cells_of
from replay.declare.declaration import Declaration, game_of
from replay.parts.endings.ending import Ending
from replay.parts.geometry.slides import apart
from replay.parts.moves.move import Move
from replay.parts.part import Cells
from replay.parts.pieces import Kind
from replay.rules.about import About, Ruling
from replay.rules.options import Value
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, Effects, Outcome, Violation

BUILDER, WRECKER = 0, 1
TALLEST = 8  # no more can be built from 30 stones
FILES = "abcdef"

ABOUT = About(
    "Castle",
    family="other",
    designer="Martin Windischer",
    year=2004,
    board="hexagon of 30 cells",
    rules=(
        "Every cell starts with one stone, and the constructive player moves first.",
        "A turn takes the top stone of a stack, and puts it on an adjacent stack of the same size.",
        "A lone stone may be taken only from the rim, or from beside two empty cells that touch.",
        "When no move is left, the constructive player wins if there are three stacks of four, or "
        "one of five or more. Otherwise the destructive player wins.",
    ),
    notation=(
        "`f6-e5` moves a stone. Letters and numbers both slant, and a1 to f6 is the middle row.",
        "Standard: the same. Diagrams give each stack's height.",
    ),
    rulings=(
        Ruling(
            "The cells are named as above.",
            "Inferred: the page shows no coordinates, and only so do its example's moves join "
            "stacks of one size.",
        ),
    ),
    source="Castle, World of Abstract Games",
    confirmed=True,
)


class _Yard(Declaration):
    @property
    def coordinates(self) -> None:
        return None

    def make_board(self, settings: Mapping[str, Value], setup: Mapping[str, str]) -> Board:
        spots = [
            Spot(f"{letter}{rank + 1}", 3 + file - rank, file + rank)
            for file, letter in enumerate(FILES)
            for rank in range(len(FILES))
            if abs(file - rank) <= 3
        ]
        ruler = ["" if x % 2 else FILES[x // 2] for x in range(2 * len(FILES) - 1)]
        return Board("hex", spots, ruler, range(1, 8))


class _Stack(Move):
    """The layer after the two plain ones holds the stacks of one, and so on."""

    roles = ("from", "to")

    def usual_form(self) -> str:
        return MOVE

    def candidates(self, position: Standing) -> Iterator[Cells]:
        for stacks in position.state.stones[2:-1]:
            for source in cells_of(stacks):
                yield from (
                    (source, c) for c in cells_of(self.board.neighbour_masks[source] & stacks)
                )

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, stones, (source, target) = self.board, position.state.stones, cells
        if broken := apart(board, source, target):
            return broken
        if not any(stacks >> source & stacks >> target & 1 for stacks in stones[2:-1]):
            return Violation("size", f"{board.spell(cells)} are not stacks of one size", cells)
        gaps = board.neighbour_masks[source] & ~sum(stones)
        if (stones[2] & ~board.rim) >> source & 1 and not board.around(gaps) & gaps:
            return Violation("free", f"the stone on {board.names[source]} is not free", cells, True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        (source, target), state = cells, position.state
        layer = self.pieces.layer_at(state.stones, source) or 0
        state = self.pieces.changed(state, 1 << source, layer + 1, 1 << target)
        state = self.pieces.changed(state, 0, layer - 1, (layer > 2) << source)
        return state, Effects(moved=((source, target),))


class _Survey(Ending):
    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        if self.rules.can_play(position):
            return None
        fours, taller = position.state.stones[5].bit_count(), any(position.state.stones[6:])
        if fours >= 3 or taller:
            return Outcome(BUILDER, "no move is left, and the castle stands")
        return Outcome(WRECKER, "no move is left, and the castle is too low")


GAME = game_of(
    ABOUT,
    _Yard(
        name=ABOUT.name,
        pieces={f"h{n}": Kind(symbol=str(n), label=str(n)) for n in range(1, TALLEST + 1)},
        setup=[{"h1": "rest"}],
        moves=[_Stack(piece="h1")],
        end=[_Survey()],
        sides={"first": ["constructive", "const"], "second": ["destructive", "destr", "dest"]},
    ),
)
