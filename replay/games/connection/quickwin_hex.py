from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from notation.errors import InputError
from notation.moves import Point, Written
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.transcript import Transcript
from notation.turns import Turn
from replay.boards import bits
from replay.games.connection.hex import Hex
from replay.rules.about import About, Ruling
from replay.rules.claims import Sides
from replay.rules.connection import OPENER
from replay.rules.diagrams import read_cells
from replay.rules.options import triangle_side
from replay.rules.several_boards import Boards, Part, SeveralBoards
from replay.rules.values import PLACE, Action, Outcome, Position, Violation
from replay.scene import Scene

# Each round of four turns, as the board and the player.
_ROUND = ((0, 0), (0, 1), (1, 1), (1, 0))


def _due(turn: int) -> tuple[int, int]:
    return _ROUND[(turn - 1) % len(_ROUND)]


class QuickwinHex(SeveralBoards):
    about = About(
        "Quickwin Hex",
        family="connection",
        designer="Bill Taylor and João Pedro Neto",
        year=2016,
        board="two rhombuses of 7 by 7 hexagons, called L and R",
        rules=(
            "Two games of Hex start from the same position, in which Black has a head start.",
            "Each player is White in one game and Black in the other. White starts each game.",
            "The first player to win either game wins the match.",
        ),
        notation=(
            "`j4` places a stone. The two games have a table each, side by side.",
            "Standard: `@Lj4` or `@Rj4`. The set-up `black=k1,m1,g7,i7` gives the head start.",
        ),
        rulings=(
            Ruling(
                "The first player opens the left game. From then on each player answers in one "
                "game and then leads in the other; every stone counts as a turn.",
                "Inferred: it is the order of the table, and the published starting diagram has "
                "the left game's first stone alone.",
            ),
            Ruling(
                "White joins east to west, unless only the other way fits the record.",
                "Inferred: Black's head start lies on the top and bottom rows, and Black blocks "
                "to the east and west in both published games.",
            ),
        ),
        source="Hex, World of Abstract Games",
        confirmed=True,
    )
    options = (
        replace(triangle_side(7, high=17), name="size"),
        replace(OPENER, default="east-west", help="the edges that White joins"),
    )
    turns = None
    setup_keys = ("black",)

    def make_parts(self) -> Sequence[Part]:
        """Black is side 0 of a game of Hex."""
        black = "north-south" if self.settings["opener"] == "east-west" else "east-west"
        game = Hex({"size": self.number("size"), "opener": black})
        return Part("L", game), Part("R", game)

    def side_in(self, part: int, side: int) -> int:
        return int(part == side)

    def _head_start(self) -> Sequence[int]:
        game = self.parts[0].game
        if "black" not in self.setup:
            return (*game.board.rows[0][-2:], *game.board.rows[-1][:2])
        names = [name for name in self.setup["black"].split(",") if name]
        for name in names:
            if name not in game.board.index:
                raise InputError(f"set-up black: {name} is not a cell of this board")
        return [game.board.index[name] for name in names]

    def initial_state(self) -> Boards:
        game, cells = self.parts[0].game, self._head_start()
        if game.goal.reached(game.board, 0, bits(cells), cells):
            raise InputError("set-up black: these stones have already won")
        stones = bits(cells) << self.offsets[1], bits(cells)
        return super().initial_state()._replace(stones=stones)

    def next_mover(self, position: Position[Boards]) -> int:
        return _due(position.turn + 1)[1]

    def check(self, position: Position[Boards], action: Action) -> Violation | None:
        broken, part = super().check(position, action), _due(position.turn)[0]
        if broken is None and self.part_of[action.cells[0]] != part:
            message = f"this turn belongs to board {self.parts[part].letter}"
            return Violation("board-order", message, action.cells, True)
        return broken

    def judge(self, position: Position[Boards], finished: Position[Boards]) -> Outcome | None:
        side = finished.mover
        return self.victory(position.state, side) if self.boards_won(position.state, side) else None

    def scene(self, position: Position[Boards]) -> Scene:
        """Each player has both colours. In a result, a colour is that of the left board."""
        return replace(super().scene(position), colours=("white", "black"), coloured_sides=False)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        moves = [slot for row in rows for slot in row.slots if not slot.is_blank]
        return [Turn((move,), move.row, _due(turn)[1]) for turn, move in enumerate(moves, 1)]

    def resolve(self, position: Position[Boards], written: Written) -> Iterable[Action]:
        if not isinstance(written, Point):
            return ()
        letter = self.parts[_due(position.turn)[0]].letter
        return (Action(PLACE, (self.place(letter + written.cell.name),)),)

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """A diagram before the moves, with the same black stones on both boards, is the start."""
        transcript = sheet.transcript
        names = self.parts[0].game.board.names
        for diagram in transcript.diagrams:
            printed = None if diagram.after_rows else read_cells(self.board, diagram)
            marked = {c: s.lower() for c, s in (printed or {}).items() if s.isalpha()}
            black = bits(cell for cell, symbol in marked.items() if symbol == "x")
            left = self.within(0, black)
            if left and left == self.within(1, black) and len(marked) <= black.bit_count() + 2:
                if left == bits(self._head_start()):
                    break
                return {"black": ",".join(n for c, n in enumerate(names) if left >> c & 1)}
        return {}


GAME = QuickwinHex
