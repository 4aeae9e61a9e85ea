from collections.abc import Iterable, Iterator, Mapping

from notation.moves import Cell, Point, Written
from notation.scoresheet import Scoresheet
from notation.shorthand.drops import OFFSETS, Offset
from notation.transcript import Diagram
from replay.games.rows._rulings import FULL_BOARD
from replay.rules.about import About, Ruling
from replay.rules.options import Option, Value
from replay.rules.placement import Placed
from replay.rules.rows import RowGame, centre, off_centre
from replay.rules.values import PLACE, Action, NoSuchCell, Position, Violation
from replay.rules.windows import lay_over

_USUAL_SIZE = 19
_USUAL_CENTRE = Cell("j", 10)
_BOUNDLESS_TITLE = "1222 6-in-a-Row"


def _size_shown(diagram: Diagram) -> int | None:
    """The size of a lettered board, or one that holds a window numbered from the centre."""
    if diagram.ruler:
        return len(diagram.ruler.split())
    reach = max((abs(row.label) for row in diagram.rows if row.label is not None), default=0)
    return max(_USUAL_SIZE, 2 * max(reach, len(diagram.rows[0].text.split())) + 1)


def _is_a_window(diagram: Diagram) -> bool:
    """Whether its letters or numbers start where no whole board's would."""
    numbers = [row.label for row in diagram.rows if row.label is not None]
    return diagram.ruler.strip()[:1].lower() not in ("", "a") or min(numbers, default=1) != 1


class Connect6(RowGame):
    about = About(
        "Connect6",
        family="rows",
        designer="Bill Taylor and Michael Chisnall; found again by I-Chen Wu",
        year=1993,
        board="19 by 19",
        rules=(
            "The opening turn places one stone on the centre, and every later turn two anywhere.",
            "Six or more stones in a row, straight or diagonal, win.",
        ),
        notation=(
            "`j10` places a stone. So does `-1,3`, one point left of the centre and three above "
            "it, which on the usual board is i7.",
            "Standard: `@j10`.",
        ),
        rulings=(
            Ruling(
                "The first stone is on the centre. A record is read with `opening=free` only if "
                "its title or a diagram's labels show that it was played without edges.",
                "The rules ask for the middle, but the published matches, titled 1222 6-in-a-Row, "
                "had no edges and so no middle.",
            ),
            Ruling(
                "A diagram without letters is laid where it best covers the stones.",
                "Such diagrams show only the part of the board that was used.",
            ),
            Ruling("A row of seven or more wins.", "Our choice, as in Wu's rules."),
            FULL_BOARD,
        ),
        source="Connect 6, World of Abstract Games",
        titles=(_BOUNDLESS_TITLE, "Rows of 6"),
        confirmed=True,
    )
    options = (
        Option(
            "size",
            _USUAL_SIZE,
            "points along each side",
            low=6,
            high=51,
            fitted=True,
            measure=_size_shown,
        ),
        Option(
            "opening",
            "centre",
            "where the first stone goes",
            ("centre", "free"),
            published="the first stone goes on the centre",
        ),
    )
    shorthand = OFFSETS
    windowed = True
    turns = "12*"
    row_length = 6

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        titled = any(
            _BOUNDLESS_TITLE.lower() in title.text.lower() for title in sheet.transcript.titles
        )
        if titled or any(map(_is_a_window, sheet.transcript.diagrams)):
            words = (word.text for row in sheet.transcript.rows for word in row.words)
            moves = (move for word in words for move in cls.shorthand.attempt(word) or ())
            first = next((move for move in moves if isinstance(move, Point | Offset)), None)
            if first != Offset(0, 0) and first != Point(_USUAL_CENTRE):
                return {"opening": "free"}
        return {}

    def check(self, position: Position[Placed], action: Action) -> Violation | None:
        broken = super().check(position, action)
        if not any(position.state.stones) and self.settings["opening"] == "centre":
            return broken or off_centre(self.board, action.cells[0])
        return broken

    def resolve(self, position: Position[Placed], written: Written) -> Iterable[Action]:
        if not isinstance(written, Offset):
            return super().resolve(position, written)
        cell = self.board.offset(centre(self.board), -written.up, written.right)
        if cell is None:
            raise NoSuchCell(f"{written.right},{written.up}")
        return (Action(PLACE, (cell,)),)

    def read_diagram(
        self, diagram: Diagram, position: Position[Placed]
    ) -> Mapping[int, str] | None:
        board, labels = self.board, [row.label for row in diagram.rows]
        if diagram.ruler or len(labels) == len(diagram.rows[0].text.split()) == len(board.rows):
            return super().read_diagram(diagram, position)
        top = board.spots[centre(board)].row - labels.index(0) if 0 in labels else None
        return lay_over(board, diagram, board.everything & ~self.vacant(position), top)

    def unread_in(self, diagram: Diagram, position: Position[Placed]) -> Iterator[str]:
        yield from super().unread_in(diagram, position)
        if not diagram.ruler and not diagram.script:
            yield "the column numbers"


GAME = Connect6
