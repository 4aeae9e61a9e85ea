"""A game without rules, in which every action does what its standard notation says."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from notation.moves import Standard
from notation.transcript import Diagram
from replay.boards import Board
from replay.rules.about import About
from replay.rules.diagrams import two_colour_legends
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.game import Game
from replay.rules.spec import GameSpec
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Piece, Scene

C = TypeVar("C", int, str)
Signs = str  # one for each cell
SIDES, VACANT, BLOCK, NEUTRAL = "xo", ".", "#", "?"
_LONGEST_TURN = 999


class Deed(NamedTuple, Generic[C]):
    """One cell's part in an action."""

    kind: Literal["fill", "leave", "arrive", "empty", "turn"]
    cell: C
    sign: str = ""  # if not the mover's


def deeds(form: str, cells: Sequence[C]) -> Iterator[Deed[C]]:
    signs = form.split("{}")
    for sign, following, cell in zip(signs, signs[1:], cells, strict=False):
        if sign.endswith(":"):
            yield Deed("empty", cell)
        elif sign.endswith(("@", "^")):
            piece = {"": "", "/": BLOCK, "enemy": "enemy"}.get(sign[:-1], NEUTRAL)
            yield Deed("fill" if sign[-1] == "@" else "turn", cell, piece)
        else:
            yield from [Deed("arrive", cell)] * (sign == "-")
            yield from [Deed("leave", cell)] * (following == "-")


class FreePlay(Rules[Signs]):
    coordinates, turns, lists_captures = None, None, False
    passing, short_turns = "free", True

    def __init__(self, board: Board, start: Mapping[str, str]) -> None:
        """`start` gives the sign on each occupied cell, by name."""
        self._board, self._start = board, start
        super().__init__({}, {})

    def make_board(self) -> Board:
        return self._board

    def initial_state(self) -> Signs:
        return "".join(self._start.get(name, VACANT) for name in self.board.names)

    def candidates(self, position: Position[Signs]) -> Iterable[Action]:
        return ()

    def check(self, position: Position[Signs], action: Action) -> Violation | None:
        is_told = len({deed.cell for deed in deeds(action.form, action.cells)}) == len(
            set(action.cells)
        )
        return None if action.cells and is_told else Violation("form", "its form says nothing")

    def apply(self, position: Position[Signs], action: Action) -> tuple[Signs, Effects]:
        """A piece that is not where it moves from is taken to be the mover's."""
        signs, own = list(position.state), SIDES[position.mover]
        filled: dict[str, list[int]] = {"fill": [], "turn": []}
        moved, captured = [], []
        source, carried = 0, own
        for deed in deeds(action.form, action.cells):
            cell, held = deed.cell, signs[deed.cell].strip(VACANT)
            new = SIDES[1 - position.mover] if deed.sign == "enemy" else deed.sign or own
            if deed.kind == "leave":
                source, carried, new = cell, held or own, VACANT
            elif deed.kind == "arrive":
                new = carried
                moved.append((source, cell))
            elif deed.kind == "empty":
                new = VACANT
            else:
                filled[deed.kind].append(cell)
            captured += [cell] * bool(held and deed.kind in ("arrive", "empty"))
            signs[cell] = new
        placed, changed = filled.values()
        return "".join(signs), Effects((*placed,), (*moved,), (*captured,), (*changed,))

    def judge(self, position: Position[Signs], finished: Position[Signs]) -> Outcome | None:
        return None

    def scene(self, position: Position[Signs]) -> Scene:
        signs = enumerate(position.state)
        return Scene(self.board, tuple(_piece(c, sign) for c, sign in signs if sign != VACANT))

    def turn_size(self, position: Position[Signs]) -> int:
        return _LONGEST_TURN

    def may_swap(self, position: Position[Signs]) -> bool:
        return True

    def read_standard(self, written: Standard) -> tuple[Action, tuple[int, ...]]:
        return Action(written.form, tuple(map(self.place, written.places))), ()

    def listed_captures(self, action: Action, effects: Effects) -> tuple[int, ...]:
        return ()


def _piece(cell: int, sign: str) -> Piece:
    if sign in SIDES:
        return Piece(cell, "black" if sign == SIDES[0] else "white", sign, SIDES.index(sign))
    label = "" if sign in (BLOCK, NEUTRAL) else sign
    return Piece(cell, "grey", sign, None, "block" if sign == BLOCK else "stone", None, label)


class _AnyDrawing(Dialect[Signs]):
    legends = two_colour_legends()

    def read_diagram(self, diagram: Diagram, position: Position[Signs]) -> Mapping[int, str] | None:
        self.windowed = len(diagram.rows) != len(self.board.rows)
        return super().read_diagram(diagram, position)


def free_play(game_id: str, name: str, board: Board, start: Mapping[str, str]) -> Game:
    spec = GameSpec(About(name, "unknown"), FreePlay, _AnyDrawing, game_id)
    return Game(spec, {}, FreePlay(board, start))
