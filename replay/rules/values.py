"""The values that rules take and give."""

from typing import Generic, NamedTuple, TypeVar

from notation.errors import InputError
from replay.scene import Highlight

S = TypeVar("S")


class Action(NamedTuple):
    """One action: its standard spelling, with `{}` for each of its cells.

    `Action("{}-{}", (c3, c5))` is spelt `c3-c5`, so no game needs code to write or read the
    standard notation. The signs: `@` places, `-` moves or joins, `:` captures, `,` lists, `/` joins
    the parts of one action, `+` adds a piece after a move, `*` names, `>` goes on by way of,
    `^` exchanges and `=` announces a number or a choice (`~2` is minus two). A word before `@` is
    the kind of piece.
    """

    form: str
    cells: tuple[int, ...] = ()


PLACE = "@{}"
MOVE = "{}-{}"
PASS = Action("pass")
SWAP = Action("swap")
# Holds the place in its turn of a move that could not be carried out.
LOST = Action("?")


class Effects(NamedTuple):
    """What an action did, for checking marks and for annotating diagrams."""

    placed: tuple[int, ...] = ()
    moved: tuple[tuple[int, int], ...] = ()  # each from, to
    captured: tuple[int, ...] = ()
    changed: tuple[int, ...] = ()  # flipped, converted or coloured by the rules


class Violation(NamedTuple):
    """A broken rule.

    `playable` says that the action can be carried out all the same, as players who overlooked the
    rule would have done. Checks that are not playable must come first.
    """

    rule: str
    message: str
    cells: tuple[int, ...] = ()
    playable: bool = False


class Outcome(NamedTuple):
    """`plays_on` marks a result after which the written rules still let play go on.

    A record may stop there and claim it. If it goes on, each later turn is judged afresh.
    """

    winner: int | None  # a side, or None for a draw
    reason: str
    highlights: tuple[Highlight, ...] = ()
    plays_on: bool = False


class Position(NamedTuple, Generic[S]):
    """A game's own `state`, which must be immutable and hashable, and where the turn stands.

    Rules know only sides, 0 and 1. A swap changes which seat (player) holds which side.
    """

    state: S
    mover: int = 0  # the side to move
    turn: int = 1  # its place in the turn sequence, which a swap does not advance
    made: tuple[Action, ...] = ()  # so far in this turn
    passes: int = 0  # whole turns passed in a row
    swapped: bool = False
    outcome: Outcome | None = None

    def seat(self, side: int) -> int:
        """The seat that holds a side, and equally the side that a seat holds."""
        return side ^ self.swapped


class IllegalAction(InputError):
    def __init__(self, violation: Violation) -> None:
        super().__init__(violation.message)
        self.violation = violation


class NoSuchCell(IllegalAction):
    def __init__(self, name: str) -> None:
        super().__init__(Violation("board", f"{name} is not a cell of this board"))
        self.name = name
