"""Capture the flag: stones move by line counts, and the flag goes with whoever took it last."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar, NamedTuple

from notation.errors import InputError
from notation.moves import Written
from notation.shorthand.raids import RAIDS, Raid
from replay.boards import cells_of
from replay.rules.about import Ruling
from replay.rules.armies import ArmyGame, judge_survival
from replay.rules.diagrams import legend, two_colour_legends
from replay.rules.line_counting import blocked, whole_lines
from replay.rules.options import Option
from replay.rules.slides import off_line
from replay.rules.stones import SYMBOLS, Stones, not_own, stone_pieces, stones_of
from replay.rules.values import MOVE, Action, Effects, IllegalAction, Outcome, Position, Violation
from replay.scene import Colour, Highlight, Piece, Scene, Tint

COLOURS: tuple[Colour, Colour] = ("red", "green")
FLAG = "f"

NOTATION = (
    "`d6-d7` moves and `e4:h7` captures; `*` says that the flag is taken. `h10-8` and `j8` leave "
    "out part of the move.",
    "Standard: `d6-d7`, and `e4-h7:h7` for a capture.",
)
STALEMATE = Ruling(
    "A player with no move passes, and two passes draw. A side with no stones loses, though the "
    "other may play on to bring the flag home.",
    "The rules are silent; this is our choice.",
)
LOOSE_FLAG = Option(
    "loose_flag",
    "ignored",
    "whether the flag counts as a stone before it is taken",
    ("ignored", "counted"),
    fitted=True,
)


class Race(NamedTuple):
    stones: Stones
    flag: int  # its cell; a stone on that cell carries it


class FlagRace(ArmyGame[Race]):
    """A subclass gives its board, armies, bases and `ranges`."""

    options: tuple[Option, ...] = (LOOSE_FLAG,)
    forms = (MOVE,)
    passing = "when stuck"
    shorthand = RAIDS
    legends = (
        *two_colour_legends(dict.fromkeys("f*#@", FLAG)),
        legend({"u": "x", "t": "o", "x": FLAG}),  # the colours of the script diagrams
        legend({"t": "x", "u": "o", "x": FLAG}),
    )
    base_names: ClassVar[tuple[str, str]]

    @abstractmethod
    def ranges(self, source: int, direction: str, counted: int) -> set[int]:
        """How far a stone may go, given the stones that count."""

    @cached_property
    def lines(self) -> dict[str, tuple[int, ...]]:
        return whole_lines(self.board)

    @cached_property
    def bases(self) -> Stones:
        first, second = map(self.army, self.base_names)
        return (second, first) if self.armies_exchanged else (first, second)

    def initial_state(self) -> Race:
        armies, centre = self.armies(), len(self.board.cells) // 2
        if (armies[0] | armies[1]) >> centre & 1:
            raise InputError(f"the flag starts alone on {self.board.names[centre]}")
        return Race(armies, centre)

    def _counted(self, state: Race) -> int:
        flag = (self.settings["loose_flag"] == "counted") << state.flag
        return state.stones[0] | state.stones[1] | flag

    def candidates(self, position: Position[Race]) -> Iterator[Action]:
        counted = self._counted(position.state)
        for source in cells_of(position.state.stones[position.mover]):
            for direction, rays in self.board.rays.items():
                for distance in sorted(self.ranges(source, direction, counted)):
                    if distance <= len(rays[source]):
                        yield Action(MOVE, (source, rays[source][distance - 1]))

    def check(self, position: Position[Race], action: Action) -> Violation | None:
        board, (source, target), side = self.board, action.cells, position.mover
        own, enemy = position.state.stones[side], position.state.stones[1 - side]
        if not own >> source & 1:
            return not_own(board, source)
        if own >> target & 1:
            return Violation("friend", f"{board.names[target]} holds a friend", (target,))
        if (line := board.line(source, target)) is None:
            return off_line(board, source, target)
        direction, distance = line
        allowed = self.ranges(source, direction, self._counted(position.state))
        if distance not in allowed:
            lengths = " or ".join(map(str, sorted(allowed)))
            message = f"{board.names[source]} must move {lengths} that way, not {distance}"
            return Violation("range", message, action.cells, playable=True)
        return blocked(board, board.rays[direction][source][: distance - 1], enemy)

    def apply(self, position: Position[Race], action: Action) -> tuple[Race, Effects]:
        (source, target), side, (stones, flag) = action.cells, position.mover, position.state
        own, enemy = stones[side] ^ (1 << source | 1 << target), stones[1 - side]
        after = Race(
            stones_of(side, own, enemy & ~(1 << target)), target if flag == source else flag
        )
        return after, Effects((), ((source, target),), (target,) if enemy >> target & 1 else ())

    def judge(self, position: Position[Race], finished: Position[Race]) -> Outcome | None:
        (stones, flag), side = position.state, finished.mover
        if (stones[side] & self.bases[side]) >> flag & 1:
            return Outcome(side, "the flag is carried home", (Highlight((flag,)),))
        return judge_survival(stones, position, has_other_goal=True)

    def scene(self, position: Position[Race]) -> Scene:
        stones, flag = position.state
        carrier = next((side for side in (0, 1) if stones[side] >> flag & 1), None)
        symbol = FLAG if carrier is None else SYMBOLS[carrier].upper()
        pieces = (*stone_pieces(stones, COLOURS), Piece(flag, "black", symbol, carrier, "flag"))
        tints = tuple(Tint(tuple(cells_of(self.bases[side])), COLOURS[side]) for side in (0, 1))
        return Scene(self.board, pieces, colours=COLOURS, tints=tints)

    def symbols(self, position: Position[Race]) -> Mapping[int, str]:
        """A capital may mark the carrier or the latest move, so case is not compared."""
        return {cell: symbol.lower() for cell, symbol in super().symbols(position).items()}

    def resolve(self, position: Position[Race], written: Written) -> Iterable[Action]:
        if not isinstance(written, Raid):
            return ()
        target = self.cell(written.target)
        if written.source is not None:
            return (Action(MOVE, (self.cell(written.source), target)),)
        moves = (Action(MOVE, (s, target)) for s in cells_of(position.state.stones[position.mover]))
        if legal := [move for move in moves if self.check(position, move) is None]:
            return legal
        message = f"the mover has no stone that could go to {written.target.name}"
        raise IllegalAction(Violation("source", message, (target,)))

    def check_marks(
        self, position: Position[Race], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        assert isinstance(written, Raid)
        source, target = action.cells
        takes, flag = target == position.state.flag, position.state.flag
        if written.starred != takes and not (written.starred and source == flag):
            problem = "takes the flag, but has no *" if takes else "has a *, but takes no flag"
            return Violation("marks", f"the move {problem}", (flag,))
        if not written.separator or (takes and not effects.captured):
            return None
        return self.compare_marks(int(written.separator == ":"), effects.captured)
