"""Armies made of several kinds of piece, which prey on each other by a dominance table."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from notation.errors import InputError
from notation.scoresheet import Scoresheet
from replay.boards import bits, cells_of
from replay.rules.armies import diagrams_before, stone_counts, with_opener
from replay.rules.claims import Sides
from replay.rules.combined import Game
from replay.rules.diagrams import VACANT, Legend, read_cells
from replay.rules.options import Option, departure_from
from replay.rules.stones import Stones
from replay.rules.unknown_start import Possible
from replay.rules.values import Position
from replay.scene import Colour, Piece, Scene, Shape, Tally

# How a caption tells apart sides that play the same colours.
_LOOKS = {"king": "crowned", "stone": "plain"}


class Kind(NamedTuple):
    """`letter` is its symbol and set-up key. `prey` is the enemy kind that it beats."""

    letter: str
    side: int  # unless the other army opens
    colour: Colour
    prey: str
    shape: Shape = "stone"


class Ranks(NamedTuple):
    stones: tuple[int, ...]  # a set of cells for each kind
    spent: int = 0  # pieces that may not act again in this turn
    possible: Possible | None = None  # in place of `stones`, where the start is unknown


def three_way_kinds(letters: str, colours: Sequence[Colour]) -> tuple[Kind, ...]:
    """Each kind beats the enemy's next, in a ring. The first side has capitals and marks."""
    ring = list(zip(letters, colours, letters[1:] + letters[0], strict=True))
    return (
        *(Kind(letter, 0, colour, prey.lower(), "king") for letter, colour, prey in ring),
        *(Kind(letter.lower(), 1, colour, prey) for letter, colour, prey in ring),
    )


def either_case(letters: str) -> tuple[Legend, ...]:
    """Legends for diagrams in which case tells the sides apart."""
    both = letters + letters.lower()
    return tuple({**VACANT, **dict(zip(both, s, strict=True))} for s in (both, both.swapcase()))


class KindGame(Game[Ranks]):
    """A subclass declares its `kinds`, and their letters as its `setup_keys`."""

    kinds: ClassVar[tuple[Kind, ...]]
    side_colours: ClassVar[tuple[Colour, Colour]] = ("black", "white")

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        return with_opener(super().all_options())

    @abstractmethod
    def usual_start(self) -> Sequence[str] | None:
        """Each kind's cells, if this board has a known set-up."""

    @cached_property
    def kind_index(self) -> dict[str, int]:
        return {kind.letter: index for index, kind in enumerate(self.kinds)}

    @cached_property
    def prey(self) -> tuple[int, ...]:
        return tuple(self.kind_index[kind.prey] for kind in self.kinds)

    @cached_property
    def kinds_of(self) -> tuple[tuple[int, ...], ...]:
        """Each side's kinds."""
        exchanged = self.settings["opener"] == "other"
        return tuple(
            tuple(index for index, kind in enumerate(self.kinds) if kind.side ^ exchanged == side)
            for side in (0, 1)
        )

    def initial_state(self) -> Ranks:
        if self.setup:
            listed = [self.setup_cells(kind.letter) for kind in self.kinds]
            if not all(listed) or len(set().union(*listed)) < sum(map(len, listed)):
                raise InputError("a set-up must give every kind some cells of its own")
            return Ranks(tuple(map(bits, listed)))
        if (usual := self.usual_start()) is None:
            keys = ", ".join(self.kind_index)
            raise InputError(f"this board has no known start; the set-up must give {keys}")
        return Ranks(tuple(bits(self.board.named(names)) for names in usual))

    def departures(self) -> Iterator[str]:
        if self.start_is_published and not self.setup and self.settings["opener"] == "other":
            yield departure_from("the marked army is the first player's", "opener=other")

    def armies(self, state: Ranks) -> Stones:
        first, second = (sum(state.stones[kind] for kind in kinds) for kinds in self.kinds_of)
        return first, second

    def own_kind(self, position: Position[Ranks], cell: int) -> int | None:
        """The kind of the mover's piece on a cell."""
        stones = position.state.stones
        return next((k for k in self.kinds_of[position.mover] if stones[k] >> cell & 1), None)

    def score(self, position: Position[Ranks]) -> tuple[int, int]:
        first, second = self.armies(position.state)
        return first.bit_count(), second.bit_count()

    def _pieces(self, state: Ranks) -> Iterator[Piece]:
        for side, kinds in enumerate(self.kinds_of):
            for index in kinds:
                kind = self.kinds[index]
                for cell in cells_of(state.stones[index]):
                    yield Piece(cell, kind.colour, kind.letter, side, kind.shape)

    def scene(self, position: Position[Ranks]) -> Scene:
        pieces, tallies = self._pieces(position.state), stone_counts(self.armies(position.state))
        leaders = [self.kinds[kinds[0]] for kinds in self.kinds_of]
        if leaders[0].colour == leaders[1].colour:
            looks = (Tally(_LOOKS[kind.shape], "", side) for side, kind in enumerate(leaders))
            tallies = (*looks, *tallies)
            return Scene(self.board, tuple(pieces), tallies=tallies, coloured_sides=False)
        first, second = (self.side_colours[kind.side] for kind in leaders)
        return Scene(self.board, tuple(pieces), colours=(first, second), tallies=tallies)

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        """A diagram above the match is its start if it has as many pieces of every kind."""
        transcript = sheet.transcript
        for diagram in diagrams_before(transcript):
            printed = read_cells(self.board, diagram) or {}
            cells = {key: [c for c in printed if printed[c] == key] for key in self.kind_index}
            if all(cells.values()) and len(set(map(len, cells.values()))) == 1:
                names = self.board.names
                return {key: ",".join(names[cell] for cell in cells[key]) for key in cells}
        return {}
