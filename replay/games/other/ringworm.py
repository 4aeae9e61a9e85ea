from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from notation.moves import Written
from notation.rows import Move, ParsedRow
from notation.shorthand.rings import RINGS, Arc, Burst
from notation.transcript import Transcript
from notation.turns import Turn, count_written
from replay.boards import Board, bits, cells_of, hexagon
from replay.parts.geometry.scoring import higher_score
from replay.parts.geometry.stones import Stones, occupied, stone_pieces, stones_of
from replay.parts.limits.turns import placed_cells
from replay.rules.about import About, Ruling
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import as_published, hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import (
    PLACE,
    Action,
    Effects,
    IllegalAction,
    Outcome,
    Position,
    Violation,
)
from replay.scene import Highlight, Scene, Tally

# The ring's centre, then the two ends of its line.
BURST = "ring*{}/{}-{}"
REACH = 5  # steps from the pivot to the end of the line


class Worms(NamedTuple):
    stones: Stones = (0, 0)
    rings: int = 0  # the centres of the rings just made, one of which must be burst


ABOUT = About(
    "Ringworm",
    family="other",
    designer="João Pedro Neto",
    year=2009,
    board="hexagon of side 9",
    rules=(
        "The opening turn drops one stone, the reply three, and every later turn four.",
        "Six stones of one colour round a cell are a ring. Making one ends the drops, and the "
        "mover bursts it: one stone stays as the pivot, and the other five form a straight "
        "line from it, capturing stones of either colour.",
        "Of several rings made at once, one is burst. A ring made by a burst is burst in turn.",
        "A player may pass. After two passes running, the player with more stones wins.",
    ),
    notation=(
        "`q9` drops a stone, `mq11` drops m11 and q11, and `p1012` drops p10 and p12. "
        "`o9..s9` drops whatever a ring through o9 and s9 still lacks, and `##` is a drop "
        "left unused. `p8->k3` bursts a ring from the pivot p8 to k3.",
        "Standard: `@q9`, `pass`, and `ring*q9/p8-k3:o7` for the ring round q9 with a capture.",
    ),
    rulings=(
        Ruling(
            "A turn's drops may be listed in any order, so long as some order makes no ring "
            "before the last.",
            "The sample match lists a spare drop after the ring's last stone in five turns.",
        ),
        Ruling(
            "The whole line must fit on the board.",
            "The rules place all five stones, and every line of the sample match fits.",
        ),
        Ruling(
            "The centre of a ring may hold anything, and stays unless the line covers it.",
            "The sample match bursts rings round empty, friendly and hostile centres.",
        ),
        Ruling(
            "A ring that outlasts another's burst stays on the board, and is not new.",
            "The rules burst only one of several, and go on only for a new ring.",
        ),
        Ruling("Equal numbers of stones are a draw.", "Our choice; the rules are silent."),
        Ruling(
            "The packed cells, arcs and `##` are inferred.",
            "Only the arrow is explained. Read so, and corrected, the sample match gives its "
            "whole diagram.",
        ),
    ),
    source="Ringworm, World of Abstract Games",
    confirmed=True,
)


class Ringworm(Rules[Worms]):
    options = (as_published(hexagon_side(9, low=REACH + 1, high=10)),)  # packed cells reach row 19
    forms = (PLACE, BURST)
    turns = "134*"
    passing = "free"

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def initial_state(self) -> Worms:
        return Worms()

    @cached_property
    def centres_by(self) -> list[list[int]]:
        """For each cell, the centres of the rings that it can be in."""
        rim = self.board.rim
        return [[c for c in around if not rim >> c & 1] for around in self.board.neighbours]

    def rings_through(self, cell: int, own: int) -> int:
        masks = self.board.neighbour_masks
        return bits(c for c in self.centres_by[cell] if own & masks[c] == masks[c])

    def candidates(self, position: Position[Worms]) -> Iterator[Action]:
        stones, rings = position.state
        for centre in cells_of(rings):
            for pivot in self.board.neighbours[centre]:
                for rays in self.board.rays.values():
                    if len(rays[pivot]) >= REACH:
                        yield Action(BURST, (centre, pivot, rays[pivot][REACH - 1]))
        for cell in cells_of(self.board.everything & ~(stones[0] | stones[1])):
            yield Action(PLACE, (cell,))

    def turn_is_full(self, position: Position[Worms]) -> bool:
        return not position.state.rings and self._drops_are_over(position)

    def _drops_are_over(self, position: Position[Worms]) -> bool:
        made = position.made
        return len(made) >= self.turn_size(position) or any(a.form == BURST for a in made)

    def check(self, position: Position[Worms], action: Action) -> Violation | None:
        if action.form == BURST:
            return self._check_burst(position, *action.cells)
        (stones, rings), cell = position.state, action.cells[0]
        if (stones[0] | stones[1]) >> cell & 1:
            return occupied(self.board, cell)
        if self._drops_are_over(position):
            return Violation("turn-size", "the turn has no drop left", (cell,), playable=True)
        if rings:
            could_be_last = bits((*placed_cells(position.made), cell))
            rings |= self.rings_through(cell, stones[position.mover] | 1 << cell)
            for centre in cells_of(rings):
                could_be_last &= self.board.neighbour_masks[centre]
            if not could_be_last:
                return Violation("ring", "the drops stop at the first ring", (cell,), playable=True)
        return None

    def _check_burst(
        self, position: Position[Worms], centre: int, pivot: int, end: int
    ) -> Violation | None:
        names, own = self.board.names, position.state.stones[position.mover]
        if not self.rings_through(pivot, own) >> centre & 1:
            message = f"{names[pivot]} is in no ring of the mover round {names[centre]}"
            return Violation("ring", message, (pivot, centre))
        if len(self.board.path(pivot, end)) != REACH:
            message = f"{names[pivot]} to {names[end]} is not a straight line of six cells"
            return Violation("line", message, (pivot, end))
        if not position.state.rings >> centre & 1:
            message = f"the ring round {names[centre]} is not new"
            return Violation("ring", message, (centre,), playable=True)
        return None

    def apply(self, position: Position[Worms], action: Action) -> tuple[Worms, Effects]:
        (stones, rings), side = position.state, position.mover
        own, other = stones[side], stones[1 - side]
        if action.form == PLACE:
            own |= 1 << action.cells[0]
            rings |= self.rings_through(action.cells[0], own)
            return Worms(stones_of(side, own, other), rings), Effects(action.cells)
        centre, pivot, end = action.cells
        ring, line = self.board.neighbour_masks[centre], bits((pivot, *self.board.path(pivot, end)))
        after, rings = own & ~ring | line, 0
        for cell in cells_of(line & ~own):
            rings |= self.rings_through(cell, after)
        # No stone has a path of its own, so the line is one move that lays stones on its way.
        effects = Effects(
            placed=tuple(cells_of(line & ~ring & ~(1 << end))),
            moved=((pivot, end),),
            captured=tuple(cells_of((own | other) & line & ~ring)),
        )
        return Worms(stones_of(side, after, other & ~line), rings), effects

    def close_turn(self, position: Position[Worms]) -> Worms:
        return Worms(position.state.stones)

    def score(self, position: Position[Worms]) -> tuple[int, int]:
        first, second = position.state.stones
        return first.bit_count(), second.bit_count()

    def judge(self, position: Position[Worms], finished: Position[Worms]) -> Outcome | None:
        if position.passes < 2:
            return None
        return higher_score(self.score(position), "both players passed", "stones")

    def scene(self, position: Position[Worms]) -> Scene:
        stones, rings = position.state
        return Scene(
            self.board,
            tuple(stone_pieces(stones)),
            highlights=tuple(Highlight(self.board.neighbours[c]) for c in cells_of(rings)),
            tallies=tuple(Tally("stones", str(stones[s].bit_count()), s) for s in (0, 1)),
        )


class RingwormDialect(Dialect[Worms]):
    rules: Ringworm
    shorthand = RINGS
    has_runs = True

    def weight(self, move: Move) -> int:
        """An arc stands for most of a turn, if not all."""
        is_arc = bool(move.written) and isinstance(move.written[0], Arc)
        return 3 if is_arc else count_written(move)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        """The drops decide the turns, and each burst goes with the drop before it."""
        bursts: dict[Move, list[Move]] = {}
        drop_rows = []
        for row in rows:
            drops: list[Move] = []
            for move in row.slots:
                if drops and move.written and isinstance(move.written[0], Burst):
                    last = next((d for d in reversed(drops) if not d.is_blank), drops[-1])
                    bursts.setdefault(last, []).append(move)
                else:
                    drops.append(move)
            drop_rows.append(replace(row, slots=drops))
        return [
            turn._replace(moves=tuple(m for d in turn.moves for m in (d, *bursts.get(d, ()))))
            for turn in super().cut_turns(drop_rows, transcript)
        ]

    def resolve_runs(self, position: Position[Worms], written: Written) -> Iterator[list[Action]]:
        if not isinstance(written, Arc):
            return
        named = bits((self.cell(written.first), self.cell(written.last)))
        for centre in self.rules.centres_by[self.cell(written.first)]:
            ring = self.board.neighbour_masks[centre]
            if ring & named == named and (missing := ring & ~position.state.stones[position.mover]):
                yield [Action(PLACE, (cell,)) for cell in cells_of(missing)]

    def resolve(self, position: Position[Worms], written: Written) -> Iterable[Action]:
        if isinstance(written, Arc):
            message = f"no ring through {written.first.name} and {written.last.name} can be made"
            raise IllegalAction(Violation("ring", message))
        if not isinstance(written, Burst):
            return super().resolve(position, written)
        pivot, end = self.cell(written.pivot), self.cell(written.end)
        if not (rings := self.rules.rings_through(pivot, position.state.stones[position.mover])):
            message = f"{written.pivot.name} is in no ring of the mover"
            raise IllegalAction(Violation("ring", message, (pivot,)))
        return [Action(BURST, (centre, pivot, end)) for centre in cells_of(rings)]

    def check_marks(
        self, position: Position[Worms], written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        """The shorthand does not mark captures."""
        return None


GAME = GameSpec(ABOUT, Ringworm, RingwormDialect)
