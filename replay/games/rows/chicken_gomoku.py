from collections.abc import Sequence

from notation.moves import Written
from notation.rows import ParsedRow
from notation.shorthand.auction_row import AUCTION_ROW, AdoptBy, cut_after_auction
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import cells_of
from replay.games.rows._rulings import MOKU_PAGE, OVERLINES_AS_IN_GOMOKU, TAYLOR_AND_NETO
from replay.rules.about import About, Ruling
from replay.rules.auction import ADOPT, Auction
from replay.rules.claims import Sides
from replay.rules.options import as_published, board_size
from replay.rules.placement import Placed, placed_cells
from replay.rules.rows import RowGame, overlines
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation

_BLACK, _WHITE = 0, 1
_ADOPTED = (1,)


class _MakerAgainstBreaker(RowGame):
    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        black = position.state.stones[_BLACK]
        if finished.mover == _BLACK:
            fresh = [*cells_of(black)] if ADOPT in finished.made else placed_cells(finished.made)
            if won := self.goal.reached(self.board, _BLACK, black, fresh):
                return won
        if self.vacant(position):
            return None
        return Outcome(_WHITE, "the board is full and Black has no five")


class ChickenGomoku(Auction[Placed], _MakerAgainstBreaker):
    about = About(
        "Chicken Gomoku",
        family="rows",
        designer=TAYLOR_AND_NETO,
        year=2001,
        board="9 by 9",
        rules=(
            "The players take turns placing a black stone, until one uses a turn to take Black.",
            "Each turn then places one stone of the mover's colour, White's first.",
            "Black wins with exactly five in a row. White wins by preventing that.",
        ),
        notation=(
            "`J starts: e5, f3, h9, B takes` tells the auction. After it White has the left "
            "column, and `f` calls a move forced.",
            "Standard: `@e5`, and `adopt` for taking Black.",
        ),
        rulings=(
            Ruling(
                "White wins when the board is full; a white row counts for nothing.",
                "The rules give White no goal but prevention. Both matches end by resignation.",
            ),
            Ruling("A five made in the auction wins for whoever then takes Black.", "Our choice."),
            OVERLINES_AS_IN_GOMOKU,
        ),
        source=MOKU_PAGE,
        confirmed=True,
    )
    options = (as_published(board_size(9, low=5)), overlines("void"))
    forms = (PLACE, ADOPT.form)
    shorthand = AUCTION_ROW

    def in_auction(self, state: Placed) -> bool:
        return state.memory != _ADOPTED

    def adopted(self, state: Placed) -> Placed:
        return Placed(state.stones, _ADOPTED)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return cut_after_auction(rows, transcript.flowing)

    def check_marks(
        self, position: Position[Placed], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        opener_moves = position.seat(position.mover) == 0
        if isinstance(written, AdoptBy) and written.is_opener != opener_moves:
            return Violation("auction", f"it is not {written.name}'s turn in the auction")
        return None

    def side_called(self, word: str, position: Position[Placed], sides: Sides) -> int | None:
        """The colours are roles here, whichever symbols a diagram gives them."""
        return {"black": _BLACK, "white": _WHITE}.get(word.lower())


GAME = ChickenGomoku
