"""What the ten rule sets share: one ply is one action and one turn, written one way."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, TypeVar

from notation.action import STANDARD
from notation.errors import InputError
from replay.boards import Board
from replay.dialects.templated import Declared
from replay.parts.declared import DeclaredRules
from replay.parts.geometry.slides import check_slide
from replay.parts.play import Play
from replay.rules.diagrams import VACANT
from replay.rules.options import Value
from replay.rules.values import Action, Outcome, S, Violation
from replay.scene import Colour, Tally

T = TypeVar("T")
Pair = tuple[T, T]  # by side

SIDES = ("P1", "P2")
BLUE_AND_WHITE: Pair[Colour] = ("blue", "white")


def replaced(pair: Pair[T], side: int, value: T) -> Pair[T]:
    return (pair[0], value) if side else (value, pair[1])


def tallies(name: str, values: Sequence[object]) -> tuple[Tally, ...]:
    return tuple(Tally(name, str(value), side) for side, value in enumerate(values))


def pile_height(count: int) -> int | None:
    """A lone piece is drawn without a number."""
    return count if count > 1 else None


def listed(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers)) or "none"


def by_ranking(sizes: Pair[list[int]], what: str, last_mover: int) -> Outcome:
    """Compares two lists, largest first. A complete tie goes to the side that moved last."""
    if sizes[0] == sizes[1]:
        return Outcome(last_mover, f"the {what} tie at {listed(sizes[0])}, so the last move wins")
    reason = f"the {what} are {listed(max(sizes))} against {listed(min(sizes))}"
    return Outcome(int(sizes[1] > sizes[0]), reason)


def check_open_line(
    board: Board, filled: int, source: int, target: int, what: str
) -> Violation | None:
    """Never playable, since the line is only one part of an action that has more to check."""
    broken = check_slide(board, filled, source, target)
    if broken is None:
        return None
    return Violation("clear-line", f"{what} needs a clear line, but {broken.message}", broken.cells)


def out_of_order(cells: tuple[int, ...]) -> Violation:
    """Only a program can break this rule, since a record's pairs are sorted as they are read."""
    return Violation("order", "the two cells of a pair go in cell order", cells)


class RuleSet(DeclaredRules[S]):
    turns = None
    coordinates = None
    lists_captures = False
    unordered_forms: ClassVar[tuple[str, ...]] = ()  # whose cells may be written either way round

    def in_order(self, action: Action) -> Action:
        is_unordered = action.form in self.unordered_forms
        return Action(action.form, tuple(sorted(action.cells))) if is_unordered else action

    def dealt_cells(self, key: str, count: int, what: str) -> tuple[int, ...]:
        """The cells of a set-up key that chance supplies, so that a record must give it."""
        if key not in self.setup:
            raise InputError(f"this game needs the set-up {key}=..., listing the {what}")
        cells = self.setup_cells(key)
        if len(cells) != count:
            raise InputError(
                f"set-up {key}: the number of {what} must be {count}, not {len(cells)}"
            )
        return cells


class RuleSetDialect(Declared):
    shorthand = STANDARD
    legends = (VACANT,)


class CoinFlipRuleSet(RuleSet[S]):
    """The set-up key `first` says who moves first. P1 is side 0 either way."""

    setup_keys = ("first",)

    def random_setup(self, random: Random) -> Mapping[str, str]:
        return {"first": random.choice(SIDES)}

    def __init__(self, play: Play, settings: Mapping[str, Value], setup: Mapping[str, str]) -> None:
        super().__init__(play, settings, setup)
        first = self.setup.get("first", SIDES[0])
        if first not in SIDES:
            raise InputError(f"set-up first: it must be P1 or P2, not {first!r}")
        self.coin_winner = SIDES.index(first)
