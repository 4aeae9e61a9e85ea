"""Reads format 1 of the rules file, which declares a placement game by its `goal`."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from notation.errors import NotationError
from notation.schedule import parse_schedule
from notation.yaml_data import whole_number
from replay.declare.catalogue import keys_of
from replay.declare.declaration import Declaration
from replay.declare.schema import either
from replay.declare.sheet import Data
from replay.parts.limits.turns import RESTRICTION_RULES
from replay.parts.part import Mistake
from replay.rules.claims import plain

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


_GOAL_RULES = {
    "opposite edges": "One player wins by joining north to south, the other east to west.",
    "y": "A group that touches all three edges wins.",
    "loop": "A loop round at least one cell wins.",
}
_ENDINGS = {
    "opposite edges": {"when": "connect"},
    "y": {"when": "connect", "edges": "y"},
    "loop": {"when": "loop"},
}


def is_format_1(data: Any) -> bool:
    """Any file is, that says neither its format nor what only format 2 can."""
    if not isinstance(data, dict) or "format" in data:
        return not isinstance(data, dict) or data["format"] != 2
    return "goal" in data or data.keys().isdisjoint(keys_of(Declaration).keys() - set(_KEYS))


class _Keys:
    """Each method reads one key, or raises an error that names it and says what it takes."""

    def __init__(self, data: Any) -> None:
        if not isinstance(data, dict):
            raise Mistake(f"a rules file holds `key: value` lines; the keys are {either(_KEYS)}")
        self.data: dict[Any, Any] = data

    def refuse(self, key: str, value: object, takes: str) -> Mistake:
        if value is None:
            return Mistake(f"{key} is missing; it takes {takes}")
        shown = " ".join(str(value).split())[:60] or "empty"
        return Mistake(f"{key} cannot be {shown}; it takes {takes}", (key,))

    def get(self, key: str, default: object = None) -> Any:
        return default if self.data.get(key) is None else self.data[key]

    def check_names(self) -> None:
        for key in self.data:
            if key not in _KEYS:
                name = " ".join(str(key).split())[:60]
                near = get_close_matches(name.lower(), _KEYS, n=1)
                hint = f" (did you mean {near[0]}?)" if near else ""
                message = f"there is no key {name}{hint}; the keys are {', '.join(_KEYS)}"
                raise Mistake(f"{message}. Others need `end` in place of `goal`", (key,))

    def only_with(self, key: str, applies: bool, what: str) -> None:
        if not applies and self.get(key) is not None:
            raise Mistake(f"{key} goes only with {what}; remove it", (key,))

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
        raise self.refuse(key, value, either(choices))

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


def upgraded(data: Any) -> Data:
    """The same game in format 2. Raises `Mistake` at the first."""
    keys = _Keys(data)
    if whole_number(keys.get("format", FORMAT)) != FORMAT:
        raise keys.refuse("format", keys.get("format"), "1 or 2 in this version")
    keys.check_names()
    name, board = keys.text("name"), keys.choice("board", BOARDS)
    goals = keys.choices("goal", tuple(_BOARDS_FOR))
    suitable = [goal for goal, boards in _BOARDS_FOR.items() if board in boards]
    for goal in goals:
        if goal not in suitable:
            raise keys.refuse("goal", goal, f"{either(suitable)} when board is {board}")
    has_edges, has_rows = board != "unbounded", "row" in goals
    keys.only_with("size", has_edges, "a board that has edges")
    keys.only_with("diagonals", board == "square", "board: square")
    keys.only_with("length", has_rows, "goal: row")
    keys.only_with("overlines", has_rows, "goal: row")
    size = keys.number("size", SMALLEST, LARGEST) if has_edges else 0
    longest_row = 2 * size - 1 if board == "hexagon" else size or LARGEST
    restrictions = [
        name for name in ("none", *RESTRICTION_RULES) if has_edges or name != "quadrant"
    ]
    row = {"when": "row", "length": keys.number("length", 2, longest_row) if has_rows else 0}
    row["overlines"] = keys.choice("overlines", ("win", "void"), "win")
    game = {
        "format": 2,
        "name": name,
        "designer": keys.text("designer") if keys.get("designer") else "",
        "titles": list(keys.texts("titles")),
        "board": board,
        **({"size": size} if size else {}),
        "diagonals": keys.flag("diagonals", has_rows),
        "turns": keys.turns(),
        "restriction": keys.choice("restriction", restrictions, "none"),
        "swap": keys.swap(),
        "end": [*(_ENDINGS.get(goal, row) for goal in goals), "full"],
        "notation": "({cell}{marks})...",
        "examples": "p6 or p8:",
        "notation_notes": [
            "`c3` places a stone; `--` is a slot left unplayed.",
            "Standard: `@c3`.",
        ],
    }
    return {**game, "rules": list(_rules(game, goals, row))}


def _rules(game: Data, goals: Sequence[str], row: Data) -> Iterator[str]:
    yield f"The players place stones on empty cells, in the turn sequence {game['turns']}."
    if game["restriction"] != "none":
        yield f"No two stones of a turn may share a {game['restriction']}."
    if game["swap"]:
        yield f"Sides may be swapped after turn {game['swap']}."
    if game["board"] == "square":
        yield f"Diagonal neighbours are {'' if game['diagonals'] else 'not '}joined in a group."
    for goal in goals:
        extent = "at least" if row["overlines"] == "win" else "exactly"
        yield _GOAL_RULES.get(goal, f"A row of {extent} {row['length']} stones wins.")
    yield "A full board with no winner is a draw."
