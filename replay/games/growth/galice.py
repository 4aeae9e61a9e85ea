import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, cast

from notation.errors import InputError
from notation.moves import Cell, Written
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.transcript import Transcript, Word
from notation.turns import Turn, as_turn
from replay.boards import Board, Coordinates, bits, cells_of, square
from replay.boards.shapes import side_by_side
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.geometry.go import captures, smothered
from replay.parts.geometry.stones import Stones, occupied, stones_of
from replay.parts.moves.move import Move
from replay.parts.part import Cells, Remembering
from replay.rules.claims import Discrepancy, Sides
from replay.rules.diagrams import legend
from replay.rules.options import Option, height
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, PLACE, Action, Effects, Violation

PIE = {"white": 2, "black": 3}
_PIE_STONES = re.compile(r"\(([xo])\)((?: +[A-Za-z]\d{1,2},?)+)")
_FINAL_COUNT = re.compile(r"\bwins +(?:by +)?((\d{1,3})-(\d{1,3}))")


class _Bans(NamedTuple):
    barred: int = 0  # the point that the last turn swapped on, on both boards
    # Each lone capture's emptied point and capturing stone, in the last turn and in this one.
    kos: tuple[int, ...] = ()
    new_kos: tuple[int, ...] = ()


def _twins(board: Board, cells: int) -> int:
    points = len(board.cells) // 2
    return (cells << points | cells >> points) & board.everything


def _swappable(board: Board, stones: Sequence[int]) -> int:
    return sum(stones) & ~_twins(board, sum(stones))


class _CrossAndDrop(Move, Remembering):
    word, forms = "cross and drop", (MOVE, PLACE)

    def prepare(self) -> None:
        super().prepare()
        self.remember(_Bans())

    def candidates(self, position: Standing) -> Iterable[Cells]:
        if self.form == PLACE:
            return zip(cells_of(self.vacant(position))) if position.made else ()
        sources = () if position.made else cells_of(self.filled(position))
        return ((cell, _twins(self.board, 1 << cell).bit_length() - 1) for cell in sources)

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        board, target = self.board, cells[-1]
        if self.filled(position) >> target & 1:
            return occupied(board, target)
        if self.form == MOVE and (broken := self._check_swap(position, *cells)):
            return broken
        if (self.form == PLACE) != bool(position.made):
            return Violation("order", "a turn is one swap, and then perhaps a drop", playable=True)
        after, captured = self._after(position, cells)
        if captured and captured | 1 << target in self.recall(position.state).kos:
            return Violation("ko", f"{board.names[target]} retakes the ko at once", (target,), True)
        if not _swappable(board, after):
            return Violation("no-swaps", "no stone could be swapped after this", playable=True)
        return None

    def _check_swap(self, position: Standing, source: int, target: int) -> Violation | None:
        own, name = self.armies(position)[0], self.board.names[source]
        stones, barred = position.state.stones, self.recall(position.state).barred
        if not self.filled(position) >> source & 1:
            return Violation("own-piece", f"there is no stone on {name}", (source,))
        if _twins(self.board, 1 << source) != 1 << target:
            return Violation("twin", f"{name} can only go to {name.swapcase()}", (source, target))
        if not own >> source & 1 and _swappable(self.board, stones) & own & ~barred:
            message = f"{name} is an enemy stone, and the mover has a friendly one to swap"
            return Violation("own-piece", message, (source,), playable=True)
        if barred >> source & 1:
            return Violation("ko", f"the last turn swapped on {name}", (source,), playable=True)
        return None

    def _after(self, position: Standing, cells: Cells) -> tuple[Stones, int]:
        """The stones after an action, and those that it captures."""
        stones = position.state.stones
        owner = stones[1] >> cells[0] & 1 if self.form == MOVE else position.mover
        own, enemy = stones[owner] ^ bits(cells), stones[1 - owner]
        taken, lost = captures(self.board, own, enemy, 1 << cells[-1])
        if self.form == MOVE:  # the drop may yet save the swapped stone
            return stones_of(owner, own, enemy & ~taken), taken
        after = self._settled(position.state, stones_of(owner, own & ~lost, enemy & ~taken))
        return after, (own | enemy) & ~sum(after)

    def _settled(self, state: State, stones: Sequence[int]) -> Stones:
        """Without the swapped stone's group, if that has no liberty."""
        swapped = self.recall(state).barred
        white, black = (own & ~smothered(self.board, own, sum(stones), swapped) for own in stones)
        return white, black

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        stones, captured = self._after(position, cells)
        (barred, kos, new_kos), landed = self.recall(position.state), 1 << cells[-1]
        if captured.bit_count() == 1 and captured & position.state.stones[not stones[1] & landed]:
            new_kos += (captured | landed,)
        state, taken = position.state._replace(stones=stones), tuple(cells_of(captured))
        if self.form == PLACE:
            return self.noting(state, _Bans(barred, kos, new_kos)), Effects(cells, (), taken)
        moved = ((cells[0], cells[1]),)
        return self.noting(state, _Bans(bits(cells), kos, new_kos)), Effects((), moved, taken)

    def close_turn(self, position: Standing, state: State) -> State:
        if all(action.form != MOVE for action in position.made):
            return self.noting(state, _Bans())
        (swapped, _, kos), stones = self.recall(state), self._settled(state, state.stones)
        return self.noting(state._replace(stones=stones), _Bans(swapped, kos))


class _TwinBoards(ComposedRules):
    options = (
        Option("size", 7, "points along each side of a board", low=3, high=13, fitted=True,
               measure=height, published="each board is 7 by 7"),
    )  # fmt: skip
    turns, coordinates, setup_keys = None, None, tuple(PIE)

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

    def initial_state(self) -> State:
        white, black = (bits(self.setup_cells(key)) for key in PIE)
        if white & black or not (white and black):
            raise InputError("the set-up must give black and white stones, on different points")
        return super().initial_state()._replace(stones=(white, black))

    def turn_size(self, position: Standing) -> int:
        return 2

    def may_stop(self, position: Standing) -> bool:
        """A swapped stone that is left to die may have been the last that could swap."""
        return bool(_swappable(self.board, self.close_turn(position).stones))


class _Entries(Templated):
    legends = (legend({"x": "x", "o": "o"}),)
    note_forms = (_PIE_STONES,)

    def setup_discrepancies(self) -> Iterator[Discrepancy]:
        for colour, number in PIE.items():
            if (placed := len(self.rules.setup_cells(colour))) != number:
                yield Discrepancy(
                    "note", "set-up", f"the pie has {number} {colour} stones, not {placed}"
                )

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        """Twin boards are told apart by the case of their letters: `Ff6` goes from F6 to f6."""
        said = said_in(written)
        cells = [Cell(said["from_column"], said["to"].row)] if "from_column" in said else []
        return (Action(MOVE if cells else PLACE, tuple(map(self.cell, (*cells, said["to"])))),)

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
        self, position: Standing, notes: Sequence[Word], sides: Sides
    ) -> Iterator[Discrepancy]:
        """A final count is checked once every point is somebody's, so that no stone is in doubt."""
        more, fewer = sorted(cast(Stones, self.rules.score(position)), reverse=True)
        for note in notes if more + fewer == len(self.board.cells) else ():
            found = _FINAL_COUNT.search(note.text)
            if found and {int(found[2]), int(found[3])} != {more, fewer}:
                message = f"the count is {more}-{fewer}, not {found[1]}"
                yield Discrepancy("score", found[1], message, note, expected=f"{more}-{fewer}")


OWN = (_CrossAndDrop, _TwinBoards, _Entries)
