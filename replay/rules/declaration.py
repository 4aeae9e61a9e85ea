"""Reads a rules file, in which a user declares a variant. `docs/variants.md` gives its format."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from notation.errors import InputError, NotationError
from notation.schedule import parse_schedule
from notation.yaml_data import load_yaml, read_settings_file, whole_number
from replay.rules.claims import plain
from replay.rules.restrictions import RESTRICTIONS

FORMAT = 1
SMALLEST, LARGEST = 3, 26

BOARDS = ("square", "hexagon", "rhombus", "triangle", "unbounded")
_BOARDS_FOR = {
    "row": BOARDS,
    "opposite edges": ("square", "rhombus"),
    "y": ("triangle",),
    "loop": ("hexagon", "rhombus", "triangle"),
}
_KEYS = (
    "format",
    "name",
    "designer",
    "titles",
    "board",
    "size",
    "diagonals",
    "turns",
    "restriction",
    "swap",
    "goal",
    "length",
    "overlines",
)


@dataclass(frozen=True, slots=True)
class Declaration:
    name: str
    designer: str
    titles: tuple[str, ...]
    board: str
    size: int  # 0 on an unbounded board
    diagonals: bool
    turns: str
    restriction: str
    swap: int
    goals: tuple[str, ...]
    length: int  # 0 without the row goal
    overlines: str


def _listed(choices: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))


class _Keys:
    """Each method reads one key, or raises an error that names it and says what it takes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        data = load_yaml(read_settings_file(path), str(path))
        if not isinstance(data, dict):
            raise self.error(
                f"a rules file holds `key: value` lines; the keys are {_listed(_KEYS)}"
            )
        self.data: dict[Any, Any] = data

    def error(self, message: str) -> InputError:
        return InputError(f"{self.path}: {message}")

    def refuse(self, key: str, value: object, takes: str) -> InputError:
        if value is None:
            return self.error(f"{key} is missing; it takes {takes}")
        shown = " ".join(str(value).split())[:60] or "empty"
        return self.error(f"{key} cannot be {shown}; it takes {takes}")

    def get(self, key: str, default: object = None) -> Any:
        return default if self.data.get(key) is None else self.data[key]

    def check_names(self) -> None:
        for key in self.data:
            if key not in _KEYS:
                name = " ".join(str(key).split())[:60]
                near = get_close_matches(name.lower(), _KEYS, n=1)
                hint = f" (did you mean {near[0]}?)" if near else ""
                raise self.error(f"there is no key {name}{hint}; the keys are {', '.join(_KEYS)}")

    def only_with(self, key: str, applies: bool, what: str) -> None:
        if not applies and self.get(key) is not None:
            raise self.error(f"{key} goes only with {what}; remove it")

    def choices(self, key: str, choices: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            self._chosen(key, value, choices) for value in self._one_or_more(key) or [None]
        )

    def choice(self, key: str, choices: Sequence[str], default: str | None = None) -> str:
        return self._chosen(key, self.get(key, default), choices)

    def _chosen(self, key: str, value: object, choices: Sequence[str]) -> str:
        for choice in choices:
            if isinstance(value, str) and plain(value) == plain(choice):
                return choice
        raise self.refuse(key, value, _listed(choices))

    def _one_or_more(self, key: str) -> list[Any]:
        value = self.get(key, [])
        return value if isinstance(value, list) else [value]

    def number(self, key: str, low: int, high: int) -> int:
        value = whole_number(self.get(key))
        if type(value) is not int or not low <= value <= high:
            raise self.refuse(key, value, f"a whole number from {low} to {high}")
        return value

    def flag(self, key: str, default: bool) -> bool:
        value = self.get(key, default)
        if not isinstance(value, bool):
            raise self.refuse(key, value, "true or false")
        return value

    def text(self, key: str) -> str:
        return self._words(key, self.get(key))

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(self._words(key, value) for value in self._one_or_more(key))

    def _words(self, key: str, value: object) -> str:
        if not isinstance(value, str) or not plain(value) or not value.strip().isprintable():
            raise self.refuse(
                key, value, "a line of text with a letter or digit, perhaps in quotes"
            )
        return value.strip()

    def turns(self) -> str:
        value = self.get("turns", "1*")
        try:
            parse_schedule(str(value))
        except NotationError:
            takes = "a turn sequence such as 1*, 12*, 1344*, (121)*, (122)+2 or progressive"
            raise self.refuse("turns", value, takes) from None
        return str(value)

    def swap(self) -> int:
        value = whole_number(self.get("swap", False))
        if not isinstance(value, int) or not 0 <= value <= 9:
            takes = "true, false, or the turn from 1 to 9 after which sides may be swapped"
            raise self.refuse("swap", value, takes)
        return int(value)


def read_declaration(path: Path) -> Declaration:
    """Raises `InputError` at the first mistake."""
    keys = _Keys(path)
    if whole_number(keys.get("format", FORMAT)) != FORMAT:
        raise keys.refuse("format", keys.get("format"), f"{FORMAT} in this version")
    keys.check_names()
    name, board = keys.text("name"), keys.choice("board", BOARDS)
    goals = keys.choices("goal", tuple(_BOARDS_FOR))
    suitable = [goal for goal, boards in _BOARDS_FOR.items() if board in boards]
    for goal in goals:
        if goal not in suitable:
            raise keys.refuse("goal", goal, f"{_listed(suitable)} when board is {board}")
    has_edges, has_rows = board != "unbounded", "row" in goals
    keys.only_with("size", has_edges, "a board that has edges")
    keys.only_with("diagonals", board == "square", "board: square")
    keys.only_with("length", has_rows, "goal: row")
    keys.only_with("overlines", has_rows, "goal: row")
    size = keys.number("size", SMALLEST, LARGEST) if has_edges else 0
    longest_row = 2 * size - 1 if board == "hexagon" else size or LARGEST
    restrictions = [name for name in RESTRICTIONS if has_edges or name != "quadrant"]
    return Declaration(
        name,
        keys.text("designer") if keys.get("designer") else "",
        keys.texts("titles"),
        board,
        size,
        keys.flag("diagonals", has_rows),
        keys.turns(),
        keys.choice("restriction", restrictions, "none"),
        keys.swap(),
        goals,
        keys.number("length", 2, longest_row) if has_rows else 0,
        keys.choice("overlines", ("win", "void"), "win"),
    )
