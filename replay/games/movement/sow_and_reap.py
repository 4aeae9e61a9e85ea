from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from notation.errors import InputError
from notation.moves import Written
from notation.templates import Slot
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Declared
from replay.parts.declared import DeclaredRules
from replay.parts.geometry.stones import COLOURS, not_own
from replay.rules.diagrams import VACANT
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Piece, Scene, Tally

SOW = "{}-{}=sow"
REAP = "{}-{}=reap"
SIDE = 7
# Each side's cells, by height from 1.
START = (
    ("K1 O1 C9 E11 W9 U11", "M3 G9 S9", "L2 N2 E9 F10 U9 T10", "M1 D10 V10"),
    ("E3 C5 U3 W5 K13 O13", "G5 S5 M11", "F4 E5 T4 U5 L12 N12", "D4 V4 M13"),
)
# A pile's height as each side prints it. The last symbol stands for anything taller.
HEIGHTS = ("123456789#", ascii_lowercase[:9] + "@")

Piles = tuple[int, ...]  # a height for each cell, negative for the second side


def _sign(side: int) -> int:
    return -1 if side else 1


class SowAndReap(DeclaredRules[Piles]):
    forms = (SOW, REAP)
    setup_keys = ("P1", "P2")

    def _starting_piles(self, side: int) -> Iterator[tuple[int, int]]:
        if not self.setup and self.number("side") == SIDE:
            for height, names in enumerate(START[side], 1):
                yield from ((cell, height) for cell in self.board.named(names))
            return
        for pile in self.setup.get(self.setup_keys[side], "").split(","):
            name, _, size = pile.partition(":")
            if name not in self.board.index or size not in map(str, range(1, 100)):
                raise InputError(
                    f"only side {SIDE} has a known start; a set-up must give P1 and P2 piles on "
                    "the board, as in P1=K1:3,M1:2"
                )
            yield self.board.index[name], int(size)

    def initial_state(self) -> Piles:
        piles = [0] * len(self.board.cells)
        for side in (0, 1):
            for cell, height in self._starting_piles(side):
                if piles[cell]:
                    raise InputError(f"the set-up has two piles on {self.board.names[cell]}")
                piles[cell] = height * _sign(side)
        return tuple(piles)

    def candidates(self, position: Position[Piles]) -> Iterator[Action]:
        piles, sign = position.state, _sign(position.mover)
        for source, pile in enumerate(piles):
            height = pile * sign
            for rays in self.board.rays.values() if height > 0 else ():
                if len(rays[source]) >= height:
                    yield Action(SOW, (source, rays[source][height - 1]))
                for target in rays[source]:
                    if piles[target] * sign <= 0:
                        break
                    yield Action(REAP, (source, target))

    def check(self, position: Position[Piles], action: Action) -> Violation | None:
        board, (source, target), sign = self.board, action.cells, _sign(position.mover)
        height, path = position.state[source] * sign, board.path(source, target)
        if height <= 0:
            return not_own(board, source)
        if not path:
            return Violation("line", f"{board.spell(action.cells)} are on no line", action.cells)
        if action.form == SOW and len(path) != height:
            message = f"the pile on {board.names[source]} sows {height} cells, not {len(path)}"
            return Violation("sowing", message, action.cells)
        if action.form == REAP and any(position.state[cell] * sign <= 0 for cell in path):
            return Violation("reaping", "reaping needs an unbroken friendly line", action.cells)
        return None

    def apply(self, position: Position[Piles], action: Action) -> tuple[Piles, Effects]:
        piles, sign, (source, target) = list(position.state), _sign(position.mover), action.cells
        path = self.board.path(source, target)
        killed = tuple(cell for cell in path if piles[cell] * sign < 0)
        if action.form == SOW:
            piles[source] = 0
            for cell in path:
                piles[cell] = sign if cell in killed else piles[cell] + sign
        else:
            for cell in (source, *path[:-1]):
                piles[target], piles[cell] = piles[target] + piles[cell], 0
        return tuple(piles), Effects((), ((source, target),), killed, path[:-1])

    def judge(self, position: Position[Piles], finished: Position[Piles]) -> Outcome | None:
        if min(position.state) >= 0 or max(position.state) <= 0:
            return Outcome(finished.mover, "no enemy stone is left")
        return Outcome(None, "both players passed") if position.passes >= 2 else None

    def score(self, position: Position[Piles]) -> tuple[int, int]:
        return sum(p for p in position.state if p > 0), -sum(p for p in position.state if p < 0)

    def scene(self, position: Position[Piles]) -> Scene:
        pieces = []
        for cell, pile in enumerate(position.state):
            if pile:
                side, height = int(pile < 0), abs(pile)
                symbol = HEIGHTS[side][:height][-1]
                pieces.append(Piece(cell, COLOURS[side], symbol, side, height=height))
        counts = tuple(Tally("stones", str(n), side) for side, n in enumerate(self.score(position)))
        return Scene(self.board, tuple(pieces), tallies=counts)


class SowAndReapDialect(Declared):
    slots, widest_gap = {"sign": Slot(r">|:|\.\.+")}, None
    legends = (
        VACANT,
        {**VACANT, **dict(zip("".join(HEIGHTS), "".join(reversed(HEIGHTS)), strict=True))},
    )

    def resolve(self, position: Position[Piles], written: Written) -> Iterable[Action]:
        cells = tuple(self.cell(said_in(written)[end]) for end in ("from", "to"))
        return Action(SOW, cells), Action(REAP, cells)

    def check_marks(
        self, position: Position[Piles], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        said = said_in(written)
        return self.compare_marks(said.get("marks", 0) + (said["sign"] == ":"), effects.captured)


OWN = (
    SowAndReap,
    SowAndReapDialect,
)
