from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from notation.errors import InputError
from replay.boards import bits, cells_of
from replay.games.rulesets._ruleset import (
    SIDES,
    Pair,
    RuleSet,
    RuleSetDialect,
    check_open_line,
    replaced,
    tallies,
)
from replay.parts.geometry.slides import slide_targets
from replay.parts.geometry.stones import COLOURS, SYMBOLS, Stones, not_own
from replay.rules.claims import counted
from replay.rules.values import MOVE, Action, Effects, Outcome, Position, Violation
from replay.scene import Piece, Scene, Tally, Tint

MOVE_AND_SEND = "{}-{}/{}-{}"
_MOST_DEALS = 1_000


class Field(NamedTuple):
    pawns: Stones
    neutrals: int
    pool: int

    @property
    def filled(self) -> int:
        return self.pawns[0] | self.pawns[1] | self.neutrals


@lru_cache(maxsize=8)
def _pawn_cells(pawns: int) -> tuple[int, ...]:
    return tuple(cells_of(pawns))


class FallingNeutrals(RuleSet[Field]):
    forms = (MOVE_AND_SEND, MOVE)  # a pawn's move alone is read, to be refused by name
    setup_keys = SIDES

    @cached_property
    def _top_rows(self) -> int:
        return bits((*self.board.rows[0], *self.board.rows[1]))

    def random_setup(self, random: Random) -> Mapping[str, str]:
        board, count = self.board, self.number("pawns")
        lower = list(cells_of(board.everything & ~self._top_rows))
        for _ in range(_MOST_DEALS if 2 * count < len(lower) else 0):
            cells = random.sample(lower, 2 * count)
            hands = cells[:count], cells[count:]
            if not self._surrounded(Field((bits(hands[0]), bits(hands[1])), self._top_rows, 0)):
                names = (",".join(board.names[cell] for cell in sorted(hand)) for hand in hands)
                return dict(zip(SIDES, names, strict=True))
        raise InputError(f"the board is too small to scatter {count} pawns each, none surrounded")

    def initial_state(self) -> Field:
        count = self.number("pawns")
        first, second = (bits(self.dealt_cells(side, count, "pawns")) for side in SIDES)
        field = Field((first, second), self._top_rows, self.number("pool"))
        for cells, fault in (
            (first & second, "be on another pawn's square"),
            ((first | second) & self._top_rows, "start in the top two rows"),
            (self._surrounded(field), "start surrounded"),
        ):
            if cells:
                raise InputError(
                    f"set-up: no pawn may {fault} ({self.board.spell(cells_of(cells))})"
                )
        return field

    def _surrounded(self, field: Field) -> int:
        touching, empty = self.board.neighbour_masks, ~field.filled
        pawns = _pawn_cells(field.pawns[0] | field.pawns[1])
        return bits([pawn for pawn in pawns if not touching[pawn] & empty])

    def _after_captures(self, field: Field) -> Field:
        taken = self._surrounded(field)
        if not taken:
            return field
        return field._replace(pawns=(field.pawns[0] & ~taken, field.pawns[1] & ~taken))

    def _after_pawn(self, position: Position[Field], source: int, target: int) -> Field:
        (pawns, neutrals, pool), side = position.state, position.mover
        pawns = replaced(pawns, side, pawns[side] ^ (1 << source | 1 << target))
        return self._after_captures(Field(pawns, neutrals, pool))

    def candidates(self, position: Position[Field]) -> Iterator[Action]:
        state, south = position.state, self.board.rays["s"]
        for source in cells_of(state.pawns[position.mover]):
            for target in slide_targets(self.board, state.filled, source):
                distance = self.board.distance(source, target)
                for neutral in cells_of(state.neutrals):
                    run = south[neutral][:distance]
                    if len(run) == distance and not state.neutrals & bits(run):
                        yield Action(MOVE_AND_SEND, (source, target, neutral, run[-1]))

    def check(self, position: Position[Field], action: Action) -> Violation | None:
        board, state, (source, target, *sent) = self.board, position.state, action.cells
        if not state.pawns[position.mover] >> source & 1:
            return not_own(board, source)
        if broken := check_open_line(board, state.filled, source, target, "a pawn"):
            return broken
        if not sent:
            message = "a neutral must be sent south after the pawn moves"
            return Violation("must-send", message, (target,), playable=True)
        (neutral, landing), distance = sent, board.distance(source, target)
        if not state.neutrals >> neutral & 1:
            return Violation("neutral", f"{board.names[neutral]} holds no neutral", (neutral,))
        if board.line(neutral, landing) != ("s", distance):
            message = f"the neutral must go {counted(distance, 'square')} south, as the pawn moved"
            return Violation("distance", message, (neutral, landing))
        filled = self._after_pawn(position, source, target).filled
        return check_open_line(board, filled, neutral, landing, "the neutral")

    def apply(self, position: Position[Field], action: Action) -> tuple[Field, Effects]:
        source, target, *sent = action.cells
        field = self._after_pawn(position, source, target)
        moved, refilled = [(source, target)], []
        if sent:
            neutral, landing = sent
            moved.append((neutral, landing))
            if field.pool and neutral in self.board.rows[0]:
                refilled.append(neutral)
            neutrals = field.neutrals ^ bits(sent) | bits(refilled)
            field = self._after_captures(Field(field.pawns, neutrals, field.pool - len(refilled)))
        taken = (sum(position.state.pawns) ^ bits((source, target))) & ~sum(field.pawns)
        return field, Effects(tuple(refilled), tuple(moved), tuple(cells_of(taken)))

    def score(self, position: Position[Field]) -> Pair[int]:
        first, second = position.state.pawns
        return first.bit_count(), second.bit_count()

    def judge(self, position: Position[Field], finished: Position[Field]) -> Outcome | None:
        for loser in (position.mover, finished.mover):
            if not position.state.pawns[loser]:
                return Outcome(1 - loser, f"{SIDES[loser]} has no pawn left")
        if self.can_move(position):
            return None
        return Outcome(finished.mover, f"{SIDES[position.mover]} has no turn to play")

    def scene(self, position: Position[Field]) -> Scene:
        pawns, neutrals, pool = position.state
        pieces = [Piece(cell, "grey", "n") for cell in cells_of(neutrals)]
        for side in (0, 1):
            own = cells_of(pawns[side])
            pieces += (Piece(cell, COLOURS[side], SYMBOLS[side], side, "pawn") for cell in own)
        return Scene(
            self.board,
            tuple(pieces),
            tints=(Tint(self.board.rows[0], "grey"),),
            tallies=(*tallies("pawns", self.score(position)), Tally("pool", str(pool))),
        )


OWN = (
    FallingNeutrals,
    RuleSetDialect,
)
