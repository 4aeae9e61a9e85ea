from collections.abc import Iterator, Mapping
from functools import cached_property
from random import Random
from typing import NamedTuple

from notation.errors import InputError
from replay.boards import Board, Spot, bits, cells_of, column_label
from replay.games.rulesets._ruleset import (
    Pair,
    RuleSet,
    RuleSetDialect,
    pile_height,
    replaced,
    tallies,
)
from replay.parts.geometry.scoring import higher_score
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import COLOURS, not_own, occupied
from replay.rules.values import MOVE, PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Piece, Scene, Tint

BUMP = "{}:{}"
LONGEST_MOVE = 3

Huddle = Pair[int]  # the penguins of each side on one space
NOBODY: Huddle = (0, 0)
MIXED: Huddle = (1, 1)
ALONE: Pair[Huddle] = ((1, 0), (0, 1))
SYMBOLS = {(1, 0): "x", (2, 0): "X", (3, 0): "B", (0, 1): "o", (0, 2): "O", (0, 3): "W", MIXED: "m"}


class Ice(NamedTuple):
    huddles: tuple[Huddle, ...]
    held: int  # the spaces that have penguins


class Floe(RuleSet[Ice]):
    forms = (PLACE, MOVE, BUMP)
    setup_keys = ("P1",)

    def make_board(self) -> Board:
        """Ranks are the rows, and files slant up to the left. The ruler is the middle row's."""
        reach = self.number("side") - 1
        width = 2 * reach + 1
        spots = [
            Spot(f"{column_label(file)}{rank + 1}", width - 1 - rank, 2 * file - rank + reach)
            for file in range(width)
            for rank in range(width)
            if abs(file - rank) <= reach
        ]
        ruler = ["" if x % 2 else column_label(x // 2) for x in range(2 * width - 1)]
        return Board("hex", spots, ruler, range(width, 0, -1))

    @cached_property
    def _hole(self) -> int:
        return len(self.board.cells) // 2

    @cached_property
    def _spaces(self) -> list[int]:
        return [cell for cell in self.board.cells if cell != self._hole]

    def random_setup(self, random: Random) -> Mapping[str, str]:
        black = sorted(random.sample(self._spaces, len(self._spaces) // 2))
        return {"P1": ",".join(self.board.names[cell] for cell in black)}

    def initial_state(self) -> Ice:
        if not self.setup:
            return Ice((NOBODY,) * len(self.board.cells), 0)
        black = self.dealt_cells("P1", len(self._spaces) // 2, "Black penguins")
        if self._hole in black:
            raise InputError(f"set-up P1: {self.board.names[self._hole]} is the hole")
        dealt = {cell: ALONE[cell not in black] for cell in self._spaces}
        return Ice(tuple(dealt.get(cell, NOBODY) for cell in self.board.cells), bits(dealt))

    def _is_placing(self, position: Position[Ice]) -> bool:
        return not self.setup and position.turn <= len(self._spaces)

    def candidates(self, position: Position[Ice]) -> Iterator[Action]:
        if self._is_placing(position):
            yield from (Action(PLACE, (cell,)) for cell in self._spaces)
            return
        huddles, alone = position.state.huddles, ALONE[position.mover]
        for source in (cell for cell, huddle in enumerate(huddles) if huddle == alone):
            for rays in self.board.rays.values():
                for target in rays[source][:LONGEST_MOVE]:
                    if huddles[target] == NOBODY:
                        break
                    yield Action(BUMP if huddles[target] == MIXED else MOVE, (source, target))

    def check(self, position: Position[Ice], action: Action) -> Violation | None:
        board, huddles, source = self.board, position.state.huddles, action.cells[0]
        if self._is_placing(position) != (action.form == PLACE):
            return Violation("placement", "penguins are placed until the floe is full, then moved")
        if action.form == PLACE:
            if source == self._hole:
                return Violation("hole", f"{board.names[source]} is the hole", (source,))
            return None if huddles[source] == NOBODY else occupied(board, source)
        if not huddles[source][position.mover]:
            return not_own(board, source)
        if sum(huddles[source]) > 1:
            return Violation("huddle", "a penguin in a huddle never moves again", (source,))
        return self._check_way(huddles, *action.cells) or self._check_landing(position, action)

    def _check_way(self, huddles: tuple[Huddle, ...], source: int, target: int) -> Violation | None:
        path = self.board.path(source, target)
        if not path:
            return off_line(self.board, source, target)
        if len(path) > LONGEST_MOVE:
            return Violation("distance", "a penguin moves three spaces at most", (source, target))
        for cell in path:
            if huddles[cell] == NOBODY:
                rule, what = ("hole", "hole") if cell == self._hole else ("gap", "empty space")
                message = (
                    f"a penguin may not cross or land on the {what} at {self.board.names[cell]}"
                )
                return Violation(rule, message, (cell,))
        return None

    def _check_landing(self, position: Position[Ice], action: Action) -> Violation | None:
        landing = action.cells[1:]
        huddle = position.state.huddles[action.cells[1]]
        if sum(huddle) == 3:
            return Violation("full-huddle", "a penguin may not land on a huddle of three", landing)
        if huddle[1 - position.mover] == 2:
            return Violation("enemy-pair", "a penguin may not land on two opponents", landing)
        if (huddle == MIXED) != (action.form == BUMP):
            message = "a landing on a mixed pair, and no other, is a bump and takes a colon"
            return Violation("bump", message, landing, playable=True)
        return None

    def apply(self, position: Position[Ice], action: Action) -> tuple[Ice, Effects]:
        huddles, held = list(position.state.huddles), position.state.held
        side, source, target = position.mover, action.cells[0], action.cells[-1]
        bumped = (target,) if huddles[target] == MIXED else ()
        company = ALONE[side] if bumped else huddles[target]
        huddles[source] = NOBODY
        huddles[target] = replaced(company, side, company[side] + 1)
        if action.form == PLACE:
            return Ice(tuple(huddles), held | 1 << target), Effects(placed=action.cells)
        held ^= 1 << source
        afloat = self._afloat(huddles, held, side, target)
        sunk = tuple(cells_of(held ^ afloat))
        for cell in sunk:
            huddles[cell] = NOBODY
        lost = tuple(sorted({*bumped, *sunk}))
        return Ice(tuple(huddles), afloat), Effects(moved=((source, target),), captured=lost)

    def _afloat(self, huddles: list[Huddle], held: int, side: int, moved: int) -> int:
        def claim(piece: int) -> tuple[int, int, int]:
            aboard = [huddles[cell] for cell in cells_of(piece)]
            return sum(map(sum, aboard)), piece >> moved & 1, sum(each[side] for each in aboard)

        # The pieces come in cell order, and `max` keeps the first of equals.
        pieces = list(self.board.groups(held))
        return held if len(pieces) == 1 else max(pieces, key=claim)

    def score(self, position: Position[Ice]) -> Pair[int]:
        pure = [huddle for huddle in position.state.huddles if huddle != MIXED]
        return sum(black for black, _ in pure), sum(white for _, white in pure)

    def judge(self, position: Position[Ice], finished: Position[Ice]) -> Outcome | None:
        if position.passes < 2:
            return None
        outcome = higher_score(self.score(position), "both players passed", "points")
        if outcome.winner is None:
            return Outcome(0, f"{outcome.reason}, and Black wins a tie")
        return outcome

    def scene(self, position: Position[Ice]) -> Scene:
        huddles, held = position.state
        pieces = [Piece(self._hole, "blue", "#", shape="hole")]
        for cell in cells_of(held):
            pieces += (
                Piece(cell, COLOURS[side], SYMBOLS[huddles[cell]], side, height=pile_height(count))
                for side, count in enumerate(huddles[cell])
                if count
            )
        gone = () if self._is_placing(position) else cells_of(self.board.everything & ~held)
        return Scene(
            self.board,
            tuple(pieces),
            tints=(Tint(tuple(gone), "blue"),),
            tallies=tallies("score", self.score(position)),
        )


OWN = (
    Floe,
    RuleSetDialect,
)
