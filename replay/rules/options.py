"""A game's options: what they are, how they are checked, and how a diagram shows them."""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from string import ascii_letters

from notation.errors import InputError
from notation.transcript import Diagram
from replay.boards import Coordinates

Value = int | str


@dataclass(frozen=True, slots=True)
class Option:
    """A whole number from `low` to `high`, or a word, as the default is.

    Where a record does not state the option, the replay tries the value that `measure` reads off a
    diagram, and, if the option is `fitted`, its other values.

    `published` is the published rule that the option can lift, as a clause: "both balls move in
    each turn". The default keeps that rule, or else the values in `faithful` do; any other value
    is reported as a departure. Such a value is never tried merely because it excuses a record: a
    diagram must show it, or the dialect's `read_options` must state it. If it `needs_a_sign`, the
    dialect states the default unless something in the record suggests another value.
    """

    name: str
    default: Value
    help: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    fitted: bool = False
    measure: Callable[[Diagram], Value | None] | None = None
    published: str = ""
    faithful: tuple[Value, ...] = ()
    needs_a_sign: bool = False

    def __post_init__(self) -> None:
        tried = self.values if self.fitted and not (self.measure or self.needs_a_sign) else ()
        if any(value != self.default and self.departure(value) for value in tried):
            raise ValueError(f"option {self.name} lifts a published rule, so a fit needs a sign")

    def departure(self, value: Value) -> str:
        """What a report says of a match that is played with this value, if anything."""
        if not self.published or value in (self.faithful or (self.default,)):
            return ""
        return departure_from(self.published, f"{self.name}={value}")

    @property
    def values(self) -> Sequence[Value]:
        return range(self.low, self.high + 1) if isinstance(self.default, int) else self.choices

    @property
    def allowed(self) -> str:
        if isinstance(self.default, int):
            return f"{self.low} to {self.high}"
        return "a letter" if self.choices == tuple(ascii_letters) else ", ".join(self.choices)

    def read(self, value: Value) -> Value:
        if not self.values:
            return str(value)
        for allowed in self.values:
            if str(allowed) == str(value):
                return allowed
        raise InputError(f"option {self.name} cannot be {value}; it takes {self.allowed}")


def departure_from(rule: str, instead: str) -> str:
    return f"this match does not follow the published rule that {rule} ({instead})"


def as_published(size: Option) -> Option:
    """A board's size, for a game whose text gives only the one."""
    return replace(size, published=f"the board has {size.default} {size.help}")


OPENER = Option(
    "opener", "usual", "which army of the set-up opens", ("usual", "other"), fitted=True
)


def with_opener(options: tuple[Option, ...], layouts: Container[str] = ()) -> tuple[Option, ...]:
    """Options are fitted in order: the board and its `layouts`, then who opens."""
    board = tuple(takewhile(lambda option: option.measure or option.name in layouts, options))
    return (*board, OPENER, *options[len(board) :])


def settle(options: Sequence[Option], given: Mapping[str, Value], game: str) -> dict[str, Value]:
    """Every option's value, checked."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            known = ", ".join(names) or "none"
            raise InputError(f"{game} has no option {name}; its options are: {known}")
    return {
        option.name: option.read(given[option.name]) if option.name in given else option.default
        for option in options
    }


def row_lengths(diagram: Diagram) -> list[int]:
    return [len(row.text.split()) for row in diagram.rows]


def widest_row(diagram: Diagram) -> int:
    return max(row_lengths(diagram))


def height(diagram: Diagram) -> int:
    return len(diagram.rows)


def _usual_row_length(diagram: Diagram) -> int:
    return Counter(row_lengths(diagram)).most_common(1)[0][0]


def hexagon_side(default: int, low: int = 2, high: int = 26) -> Option:
    def measure(diagram: Diagram) -> int:
        return (len(diagram.rows) + 1) // 2

    text = "cells along each side"
    return Option("side", default, text, low=low, high=high, fitted=True, measure=measure)


def triangle_side(default: int, low: int = 3, high: int = 26) -> Option:
    text = "cells along each side"
    return Option("side", default, text, low=low, high=high, fitted=True, measure=height)


def board_size(default: int, low: int = 3, high: int = 26) -> Option:
    """The size of a square or a rhombus."""
    text = "cells along each side"
    return Option("size", default, text, low=low, high=high, fitted=True, measure=_usual_row_length)


def _row_numbers(diagram: Diagram) -> list[int]:
    return [row.label for row in diagram.rows if row.label is not None]


def _numbering(diagram: Diagram) -> str | None:
    numbers = _row_numbers(diagram)
    return None if len(numbers) < 2 else "up" if numbers[0] > numbers[-1] else "down"


def usual_options(turns: str | None, swap: int, usual: Coordinates | None) -> tuple[Option, ...]:
    """Those that every game takes, unless it decides its own turns or names its own cells."""
    swap_help = "the turn after which sides may be swapped, or 0"
    options: tuple[Option, ...] = ()
    if turns is not None:
        options = (
            Option("turns", turns, "the turn sequence"),
            Option("swap", swap, swap_help, high=9),
        )
    return options + (_coordinate_options(usual) if usual else ())


def _coordinate_options(usual: Coordinates) -> tuple[Option, ...]:
    return (
        Option(
            "numbering",
            "up" if usual.rows_up else "down",
            "the way that row numbers run",
            choices=("down", "up"),
            measure=_numbering,
        ),
        Option(
            "first_column",
            usual.first_column,
            "the letter of the leftmost column",
            choices=tuple(ascii_letters),
            measure=lambda diagram: diagram.ruler.strip()[:1] or None,
        ),
        Option(
            "first_row",
            usual.first_row,
            "the lowest row number",
            low=-99,
            high=99,
            measure=lambda diagram: min(_row_numbers(diagram), default=None),
        ),
        Option(
            "skipped_column",
            usual.skipped_column,
            "a letter that the columns leave out",
            choices=("none", "i"),
            measure=lambda diagram: "i" if "hj" in diagram.ruler.replace(" ", "").lower() else None,
        ),
    )
