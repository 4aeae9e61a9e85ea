import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from notation.errors import InputError
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.shorthand.cells import CROSSINGS
from notation.transcript import Transcript, Word
from notation.turns import Turn, as_turn
from replay.boards import Board, Coordinates, bits, cells_of, side_by_side, square
from replay.games.growth._area import area_scene, judge_area
from replay.parts.geometry.go import area, captures, smothered
from replay.parts.geometry.stones import Stones, occupied, stones_of
from replay.rules.about import About, Ruling
from replay.rules.claims import Discrepancy, Sides
from replay.rules.diagrams import legend
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Option
from replay.rules.spec import GameSpec
from replay.rules.values import MOVE, PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Scene

WHITE, BLACK = 0, 1
PIE = {"white": 2, "black": 3}
_PIE_STONES = re.compile(r"\(([xo])\)((?: +[A-Za-z]\d{1,2},?)+)")
_FINAL_COUNT = re.compile(r"\bwins +(?:by +)?((\d{1,3})-(\d{1,3}))")


class Twins(NamedTuple):
    stones: Stones
    barred: int = 0  # the point that the last turn swapped on, on both boards
    # Each lone capture's emptied point and capturing stone, in the last turn and in this one.
    kos: tuple[int, ...] = ()
    new_kos: tuple[int, ...] = ()


ABOUT = About(
    "Galice",
    family="growth",
    designer="João Pedro Neto",
    year=2002,
    board="two boards of 7 by 7 points",
    rules=(
        "One player sets out three black and two white stones, the other picks a colour, and "
        "White moves first.",
        "A turn swaps a friendly stone to the same point of the other board, which must be "
        "empty, and may then drop a stone on either board. Or it passes.",
        "A player with no friendly stone to swap may swap an enemy one.",
        "Groups without a liberty are captured as in Go, and suicide is allowed.",
        "A ko may not be retaken at once, and the same swap may not be made twice in a row.",
        "Some swap must stay possible.",
        "After two passes in a row, the side with more stones and territory wins.",
    ),
    notation=(
        "One board has the columns a-g and the other A-G. `Ff6 C5` swaps F6 to f6 and drops on "
        "C5; `:2` counts captures.",
        "Standard: `F6-f6 @C5`, each followed by `:cell` for each capture. The set-up keys "
        "`black` and `white` hold the pie. The first player is the one who takes White.",
    ),
    rulings=(
        Ruling(
            "Enemy groups die at once, but a swapped stone's own only when the turn ends.",
            "The page does not say. In the match's entry 36 a swap fills its group's last "
            "liberty, and the drop then saves the group by capturing.",
        ),
        Ruling(
            "A stone that has just captured one stone may not be captured, alone, from that "
            "stone's point in the next turn, whatever the swaps have changed elsewhere.",
            "The page applies Go's ko. Every turn's swap changes both boards, so a ban on "
            "repeating the whole position would leave this ko free.",
        ),
        Ruling(
            "The same swap twice in a row is a swap on the point that the previous turn "
            "swapped on. A player may swap a stone back on their own next turn.",
            "A stone that has crossed can only cross back, so a narrower reading would bar "
            "nothing. The match keeps the rule, but for an entry that is printed twice, and "
            "its entries 25 and 27 take one stone across and back.",
        ),
        Ruling(
            "No stone counts as dead at the end, there is no komi, and equal scores draw.",
            "The page says only Chinese scoring. Its match's 52-46 is the plain area of the "
            "diagram.",
        ),
    ),
    source="Galice, World of Abstract Games",
    titles=("Alice Go",),
)


class Galice(Rules[Twins]):
    options = (
        Option("size", 7, "points along each side of a board", low=3, high=13, fitted=True,
               measure=lambda diagram: len(diagram.rows), published="each board is 7 by 7"),
    )  # fmt: skip
    forms = (MOVE, PLACE)
    turns = None
    passing = "free"
    coordinates = None
    setup_keys = tuple(PIE)

    def make_board(self) -> Board:
        size = self.number("size")
        left, right = square(size), square(size, coordinates=Coordinates(first_column="A"))
        both = side_by_side({"": left, "twin": right})
        spots = [spot._replace(name=spot.name.removeprefix("twin")) for spot in both.spots]
        return Board("square", spots, both.column_labels, both.row_labels)

    def random_setup(self, random: Random) -> Mapping[str, str]:
        board = self.board
        inner = [board.names[cell] for cell in board.cells if not board.rim >> cell & 1]
        cells = random.sample(inner if len(inner) > 5 else board.names, 5)
        return {"white": ",".join(cells[:2]), "black": ",".join(cells[2:])}

    def initial_state(self) -> Twins:
        white, black = (bits(self.setup_cells(key)) for key in PIE)
        if white & black or not (white and black):
            raise InputError("the set-up must give black and white stones, on different points")
        return Twins((white, black))

    @cached_property
    def _points(self) -> int:
        return self.number("size") ** 2

    def _twins(self, cells: int) -> int:
        return (cells << self._points | cells >> self._points) & self.board.everything

    def _swappable(self, stones: Stones, side: int) -> int:
        return stones[side] & ~self._twins(stones[0] | stones[1])

    def _has_a_swap(self, stones: Stones) -> bool:
        return bool(self._swappable(stones, WHITE) or self._swappable(stones, BLACK))

    def may_stop(self, position: Position[Twins]) -> bool:
        """A swapped stone that is left to die may have been the last that could swap."""
        return self._has_a_swap(self.close_turn(position).stones)

    def turn_size(self, position: Position[Twins]) -> int:
        return 2

    def candidates(self, position: Position[Twins]) -> Iterator[Action]:
        stones = position.state.stones
        if position.made:
            vacant = self.board.everything & ~(stones[0] | stones[1])
            return (Action(PLACE, (cell,)) for cell in cells_of(vacant))
        sources = cells_of(stones[0] | stones[1])
        return (Action(MOVE, (cell, self._twins(1 << cell).bit_length() - 1)) for cell in sources)

    def check(self, position: Position[Twins], action: Action) -> Violation | None:
        board, stones, target = self.board, position.state.stones, action.cells[-1]
        if (stones[0] | stones[1]) >> target & 1:
            return occupied(board, target)
        if action.form == MOVE and (broken := self._check_swap(position, *action.cells)):
            return broken
        if (action.form == PLACE) != bool(position.made):
            return Violation("order", "a turn is one swap, and then perhaps a drop", playable=True)
        after, captured = self._after(position, action)
        if captured and captured | 1 << target in position.state.kos:
            message = f"{board.names[target]} retakes the ko at once"
            return Violation("ko", message, (target,), playable=True)
        if not self._has_a_swap(after):
            return Violation("no-swaps", "no stone could be swapped after this", playable=True)
        return None

    def _check_swap(self, position: Position[Twins], source: int, target: int) -> Violation | None:
        (stones, barred, *_), side, name = position.state, position.mover, self.board.names[source]
        if not (stones[0] | stones[1]) >> source & 1:
            return Violation("own-piece", f"there is no stone on {name}", (source,))
        if self._twins(1 << source) != 1 << target:
            return Violation("twin", f"{name} can only go to {name.swapcase()}", (source, target))
        if not stones[side] >> source & 1 and self._swappable(stones, side) & ~barred:
            message = f"{name} is an enemy stone, and the mover has a friendly one to swap"
            return Violation("own-piece", message, (source,), playable=True)
        if barred >> source & 1:
            return Violation("ko", f"the last turn swapped on {name}", (source,), playable=True)
        return None

    def _after(self, position: Position[Twins], action: Action) -> tuple[Stones, int]:
        """The stones after an action, and those that it captures."""
        (stones, swapped, *_), owner = position.state, position.mover
        if action.form == MOVE:
            owner = stones[BLACK] >> action.cells[0] & 1
        own, enemy = stones[owner] ^ bits(action.cells), stones[1 - owner]
        taken, lost = captures(self.board, own, enemy, 1 << action.cells[-1])
        if action.form == MOVE:  # the drop may yet save the swapped stone
            return stones_of(owner, own, enemy & ~taken), taken
        stones = stones_of(owner, own & ~lost, enemy & ~taken)
        after = self._without_smothered(stones, swapped)
        return after, (own | enemy) & ~(after[0] | after[1])

    def _without_smothered(self, stones: Stones, among: int) -> Stones:
        filled = stones[0] | stones[1]
        white, black = (own & ~smothered(self.board, own, filled, among) for own in stones)
        return white, black

    def apply(self, position: Position[Twins], action: Action) -> tuple[Twins, Effects]:
        stones, captured = self._after(position, action)
        effects = Effects(captured=tuple(cells_of(captured)))
        state, landed = position.state._replace(stones=stones), 1 << action.cells[-1]
        enemy = position.state.stones[WHITE if stones[BLACK] & landed else BLACK]
        if captured.bit_count() == 1 and captured & enemy:
            state = state._replace(new_kos=(*state.new_kos, captured | landed))
        if action.form == PLACE:
            return state, effects._replace(placed=action.cells)
        source, target = action.cells
        moved = ((source, target),)
        return state._replace(barred=bits(action.cells)), effects._replace(moved=moved)

    def close_turn(self, position: Position[Twins]) -> Twins:
        stones, swapped, _, kos = position.state
        if any(action.form == MOVE for action in position.made):
            return Twins(self._without_smothered(stones, swapped), swapped, kos)
        return Twins(stones)

    def judge(self, position: Position[Twins], finished: Position[Twins]) -> Outcome | None:
        return judge_area(self.board, position.state.stones, position)

    def score(self, position: Position[Twins]) -> tuple[int, int]:
        return area(self.board, position.state.stones)

    def scene(self, position: Position[Twins]) -> Scene:
        white, black = position.state.stones
        scene = area_scene(self.board, (black, white), position.outcome is not None)
        # An area scene takes Black as side 0, but here White opens.
        pieces = tuple(piece._replace(side=int(piece.colour == "black")) for piece in scene.pieces)
        tallies = tuple(tally._replace(side=s) for s, tally in enumerate(scene.tallies[::-1]))
        return replace(scene, pieces=pieces, tallies=tallies, colours=("white", "black"))


class GaliceDialect(Dialect[Twins]):
    rules: Galice
    shorthand = CROSSINGS
    legends = (legend({"x": "x", "o": "o"}),)
    note_forms = (_PIE_STONES,)

    def setup_discrepancies(self) -> Iterator[Discrepancy]:
        for colour, number in PIE.items():
            if (placed := len(self.rules.setup_cells(colour))) != number:
                yield Discrepancy(
                    "note", "set-up", f"the pie has {number} {colour} stones, not {placed}"
                )

    def side_called(self, word: str, position: Position[Twins], sides: Sides) -> int | None:
        return {"white": WHITE, "black": BLACK}.get(word.lower())

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        """One turn an entry. The entries that stand for the pie hold no move."""
        turns = [as_turn(row.slots, index) for index, row in enumerate(rows) if row.slots]
        while turns and all(
            move.text.strip("-").lower() in ("pie", "pass") for move in turns[0].moves
        ):
            del turns[0]
        return turns

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """The pie is given in a note: `(x) b2 b6 B6 and (o) f2 F6`."""
        transcript = sheet.transcript
        return {
            "black" if found[1] == "x" else "white": ",".join(found[2].replace(",", " ").split())
            for note in transcript.notes
            for found in _PIE_STONES.finditer(note.text)
        }

    def check_notes(
        self, position: Position[Twins], notes: Sequence[Word], sides: Sides
    ) -> Iterator[Discrepancy]:
        """A final count is checked once every point is somebody's, so that no stone is in doubt."""
        more, fewer = sorted(self.rules.score(position), reverse=True)
        for note in notes if more + fewer == len(self.board.cells) else ():
            found = _FINAL_COUNT.search(note.text)
            if found and {int(found[2]), int(found[3])} != {more, fewer}:
                message = f"the count is {more}-{fewer}, not {found[1]}"
                yield Discrepancy("score", found[1], message, note, expected=f"{more}-{fewer}")


GAME = GameSpec(ABOUT, Galice, GaliceDialect)
