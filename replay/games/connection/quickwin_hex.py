from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from notation.errors import InputError
from notation.moves import Point, Written
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import bits, cells_of
from replay.dialects.templated import Declared
from replay.games.connection._boards import OPENER, board_of
from replay.parts.composed import ComposedRules
from replay.parts.several_boards import Boards, SeveralBoards
from replay.rules.claims import Sides
from replay.rules.diagrams import read_cells
from replay.rules.options import triangle_side
from replay.rules.values import PLACE, Action, Position, Violation
from replay.scene import Scene

# Each round of four turns, as the board and the player.
_ROUND = ((0, 0), (0, 1), (1, 1), (1, 0))


def _due(turn: int) -> tuple[int, int]:
    return _ROUND[(turn - 1) % len(_ROUND)]


class QuickwinHex(SeveralBoards):
    options = (
        replace(triangle_side(7, high=17), name="size"),
        replace(OPENER, default="east-west", help="the edges that White joins"),
    )
    turns = None
    setup_keys = ("black",)

    def make_games(self) -> Mapping[str, ComposedRules]:
        """Black is side 0 of a game of Hex."""
        black = "north-south" if self.settings["opener"] == "east-west" else "east-west"
        return {n: board_of("hex", n, size=self.number("size"), opener=black) for n in "LR"}

    def side_in(self, board: int, side: int) -> int:
        return int(board == side)

    def head_start(self) -> int:
        board = self.games[0].board
        if "black" not in self.setup:
            return bits((*board.rows[0][-2:], *board.rows[-1][:2]))
        names = [name for name in self.setup["black"].split(",") if name]
        for name in names:
            if not board.has_named(name):
                raise InputError(f"set-up black: {name} is not a cell of this board")
        return bits(board.named(" ".join(names)))

    def initial_state(self) -> Boards:
        boards, game = super().initial_state(), self.games[0]
        state = boards.states[0]._replace(stones=(self.head_start(), 0))
        if game.judge(Position(state), Position(state._replace(fresh=game.board.everything))):
            raise InputError("set-up black: these stones have already won")
        return boards._replace(states=(state, state))

    def next_mover(self, position: Position[Boards]) -> int:
        return _due(position.turn + 1)[1]

    def check(self, position: Position[Boards], action: Action) -> Violation | None:
        broken, part = super().check(position, action), _due(position.turn)[0]
        if broken is None and self.board_of[action.cells[0]] != part:
            message = f"this turn belongs to board {self.letters[part]}"
            return Violation("board-order", message, action.cells, True)
        return broken

    def scene(self, position: Position[Boards]) -> Scene:
        """Each player has both colours. In a result, a colour is that of the left board."""
        return replace(super().scene(position), colours=("white", "black"), coloured_sides=False)


class QuickwinDialect(Declared):
    rules: QuickwinHex

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        moves = [slot for row in rows for slot in row.slots if not slot.is_blank]
        return [Turn((move,), move.row, _due(turn)[1]) for turn, move in enumerate(moves, 1)]

    def resolve(self, position: Position[Boards], written: Written) -> Iterable[Action]:
        if not isinstance(written, Point):
            return ()
        letter = self.rules.letters[_due(position.turn)[0]]
        return (Action(PLACE, (self.rules.place(letter + written.cell.name),)),)

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """A diagram before the moves, with the same black stones on both boards, is the start."""
        half = self.rules.offsets[1]
        for diagram in sheet.transcript.diagrams:
            printed = None if diagram.after_rows else read_cells(self.board, diagram)
            marked = {c: s.lower() for c, s in (printed or {}).items() if s.isalpha()}
            right, left = divmod(
                bits(c for c, symbol in marked.items() if symbol == "x"), 1 << half
            )
            if left and left == right and len(marked) <= 2 * left.bit_count() + 2:
                if left == self.rules.head_start():
                    break
                return {"black": ",".join(self.board.names[cell][1:] for cell in cells_of(left))}
        return {}


OWN = (
    QuickwinHex,
    QuickwinDialect,
)
