from collections.abc import Sequence

from replay.boards import Board, Coordinates, square
from replay.rules.about import About, Ruling
from replay.rules.options import board_size
from replay.rules.shapes import TETROMINOES, ShapeRace

_ROWS_UP = Coordinates(rows_up=True)


class Toils(ShapeRace):
    about = About(
        "Toils",
        family="shapes",
        designer="Bill Taylor",
        year=2012,
        board="8×8",
        rules=(
            "The opening turn places up to two stones on empty cells, and later turns up to four.",
            "The stones of one turn must end up in different orthogonal groups.",
            "A group of exactly four stones is one of the shapes T, O, I, L and S.",
            "The first player to have all five shapes wins.",
            "Two passes in a row stop the game. Then more shapes win, or, on equal counts, "
            "whoever reached that count first.",
        ),
        notation=(
            "`c6` places a stone, with row 1 at the bottom; `..` is a slot left unplayed. "
            "A side note lists the shapes that a player still has to make.",
            "Standard: `@c6`.",
        ),
        rulings=(
            Ruling(
                "Mirror images are the same shape.",
                "The published notes credit both forms of L and of S.",
            ),
            Ruling(
                "Only shapes that are standing count, so one can be spoilt.",
                "A scoring shape may touch no friendly stone. In Coy Lips, the twin game, Bill "
                "twice spoils a shape and builds it again.",
            ),
            Ruling("A turn may be left short.", "The second match ends on a turn of three."),
            Ruling(
                "A full board stops the game, and a stop with no shapes is a draw.",
                "Our choice; no match reaches the tie-breaks.",
            ),
        ),
        source="The Taylor-Neto Games, World of Abstract Games",
        confirmed=True,
    )
    options = (board_size(8),)
    coordinates = _ROWS_UP
    shapes = TETROMINOES

    def make_board(self) -> Board:
        return square(self.number("size"), coordinates=_ROWS_UP)

    def break_tie(self, history: Sequence[tuple[int, int]]) -> tuple[int, str] | None:
        final = history[-1][0]
        if not final:
            return None
        first, _ = next(counts for counts in history if max(counts) >= final)
        return int(first < final), "first to that many shapes"


GAME = Toils
