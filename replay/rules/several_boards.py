"""Placement games that are played side by side as one game."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, TypeVar

from notation.moves import Written
from notation.shorthand.labelled import Labelled
from replay.boards import Board, Spot, bits, cells_of
from replay.rules.combined import Game
from replay.rules.placement import PlacementGame, placed_cells
from replay.rules.stones import Stones, occupied, stones_of
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Edge, Highlight, Scene, Tally

_GAP = 3  # characters between printed boards

Marking = TypeVar("Marking", Edge, Highlight)


class Part(NamedTuple):
    """One of the games. Its `letter` goes before the names of its cells."""

    letter: str
    game: PlacementGame


class Boards(NamedTuple):
    stones: Stones
    outcomes: tuple[Outcome | None, ...]  # of each part, in its own cells
    used: tuple[int, int] = (0, 0)  # the parts that each side's last turn used, as a bit set


def _joined(parts: Sequence[Part]) -> Board:
    """The parts as they are printed. Only their own boards know which cells touch."""
    spots: list[Spot] = []
    labels: list[str] = []
    rows = sorted({label for part in parts for label in part.game.board.row_labels})
    for letter, game in parts:
        board = game.board
        labels += [""] * (_GAP + len(labels) % 2) if labels else []
        for name, spot in zip(board.names, board.spots, strict=True):
            row = rows.index(board.row_labels[spot.row])
            spots.append(Spot(letter + name, row, len(labels) + spot.column * board.pitch))
        for label in board.column_labels:
            labels += [label, ""][: board.pitch]
    return Board("hex", spots, labels, rows)


class SeveralBoards(Game[Boards]):
    """A board that is won takes no more stones. A subclass says how the whole is won."""

    forms: tuple[str, ...] | None = (PLACE,)
    coordinates = None

    @abstractmethod
    def make_parts(self) -> Sequence[Part]:
        """The games, from left to right."""

    def side_in(self, part: int, side: int) -> int:
        """The side that a player of the whole holds in one part, and equally the reverse."""
        return side

    def make_board(self) -> Board:
        self.parts = self.make_parts()
        sizes = [len(part.game.board.cells) for part in self.parts]
        self.offsets = [0, *accumulate(sizes)]
        self.part_of = [part for part, size in enumerate(sizes) for _ in range(size)]
        return _joined(self.parts)

    def within(self, part: int, cells: int) -> int:
        """A set of cells, as one part numbers them."""
        return cells >> self.offsets[part] & self.parts[part].game.board.everything

    @cached_property
    def posts(self) -> int:
        """The cells that the parts' own games fill before play."""
        first, second = self._starting_stones()
        return first | second

    def _starting_stones(self) -> Stones:
        stones = [0, 0]
        for index, part in enumerate(self.parts):
            for side, own in enumerate(part.game.initial_state().stones):
                stones[self.side_in(index, side)] |= own << self.offsets[index]
        return stones[0], stones[1]

    def initial_state(self) -> Boards:
        return Boards(self._starting_stones(), (None,) * len(self.parts))

    def candidates(self, position: Position[Boards]) -> Iterator[Action]:
        first, second = position.state.stones
        vacant = self.board.everything & ~(first | second)
        return (Action(PLACE, (cell,)) for cell in cells_of(vacant))

    def check(self, position: Position[Boards], action: Action) -> Violation | None:
        state, cell = position.state, action.cells[0]
        if self.posts >> cell & 1:
            message = f"{self.board.names[cell]} is a post, not a slot for a bridge"
            return Violation("slot", message, (cell,))
        if (state.stones[0] | state.stones[1]) >> cell & 1:
            return occupied(self.board, cell)
        if state.outcomes[part := self.part_of[cell]] is not None:
            message = f"board {self.parts[part].letter} is already won"
            return Violation("board-won", message, (cell,), True)
        return None

    def apply(self, position: Position[Boards], action: Action) -> tuple[Boards, Effects]:
        (stones, outcomes, used), side, cell = position.state, position.mover, action.cells[0]
        own, part = stones[side] | 1 << cell, self.part_of[cell]
        if outcomes[part] is None:
            game, placed = self.parts[part].game, [cell - self.offsets[part]]
            role = self.side_in(part, side)
            if won := game.goal.reached(game.board, role, self.within(part, own), placed):
                outcomes = (*outcomes[:part], won._replace(winner=side), *outcomes[part + 1 :])
        return Boards(stones_of(side, own, stones[1 - side]), outcomes, used), Effects((cell,))

    def boards_won(self, state: Boards, side: int) -> list[int]:
        return [part for part, won in enumerate(state.outcomes) if won and won.winner == side]

    def victory(self, state: Boards, side: int) -> Outcome:
        parts = self.boards_won(state, side)
        letters = " and ".join(self.parts[part].letter for part in parts)
        chains = tuple(
            self._shifted(part, chain)
            for part in parts
            if (won := state.outcomes[part])
            for chain in won.highlights
        )
        return Outcome(side, f"a chain joins the edges on {letters}", chains)

    def _shifted(self, part: int, marking: Marking) -> Marking:
        return marking._replace(cells=tuple(cell + self.offsets[part] for cell in marking.cells))

    def scene(self, position: Position[Boards]) -> Scene:
        whole = Scene(self.board)
        for index, (_, game) in enumerate(self.parts):
            offset, start = self.offsets[index], game.start()
            first, second = (self.within(index, own) for own in position.state.stones)
            stones = stones_of(self.side_in(index, 0), first, second)
            shown = game.scene(start._replace(state=start.state._replace(stones=stones)))
            pieces = (
                piece._replace(
                    cell=piece.cell + offset,
                    side=None if piece.side is None else self.side_in(index, piece.side),
                )
                for piece in shown.pieces
            )
            links = (
                link._replace(source=link.source + offset, target=link.target + offset)
                for link in shown.links
            )
            whole = replace(
                whole,
                pieces=(*whole.pieces, *pieces),
                links=(*whole.links, *links),
                edges=(*whole.edges, *(self._shifted(index, edge) for edge in shown.edges)),
            )
        return whole

    def resolve(self, position: Position[Boards], written: Written) -> Iterable[Action]:
        if isinstance(written, Labelled):
            return (Action(PLACE, (self.place(written.label + written.cell.name),)),)
        return ()


class TwoOutOfThree(SeveralBoards):
    """A turn's stones go on different boards, and not on the pair that the player last used."""

    turns: str | None = "12*"

    def _used(self, made: Sequence[Action]) -> int:
        return bits(self.part_of[cell] for cell in placed_cells(made))

    def check(self, position: Position[Boards], action: Action) -> Violation | None:
        if (broken := super().check(position, action)) or not position.made:
            return broken
        state, part = position.state, self.part_of[action.cells[0]]
        used = self._used(position.made)
        if used >> part & 1:
            message = f"the turn already has a stone on board {self.parts[part].letter}"
            return Violation("different-boards", message, action.cells, True)
        won_before = bits(index for index, won in enumerate(state.outcomes) if won) & ~used
        if used and used | 1 << part == state.used[position.mover] and not won_before:
            pair = " and ".join(self.parts[p].letter for p in cells_of(used | 1 << part))
            message = f"the mover's last turn also used boards {pair}"
            return Violation("same-pair", message, action.cells, True)
        return None

    def close_turn(self, position: Position[Boards]) -> Boards:
        state, side = position.state, position.mover
        return state._replace(used=stones_of(side, self._used(position.made), state.used[1 - side]))

    def may_stop(self, position: Position[Boards]) -> bool:
        return len(self.boards_won(position.state, position.mover)) >= 2

    def judge(self, position: Position[Boards], finished: Position[Boards]) -> Outcome | None:
        return self.victory(position.state, finished.mover) if self.may_stop(finished) else None

    def score(self, position: Position[Boards]) -> tuple[int, int]:
        return len(self.boards_won(position.state, 0)), len(self.boards_won(position.state, 1))

    def scene(self, position: Position[Boards]) -> Scene:
        won = enumerate(self.score(position))
        tallies = tuple(Tally("boards won", str(count), side) for side, count in won)
        return replace(super().scene(position), tallies=tallies)
