"""The rules of a game: one action at a time, on immutable positions. They know no record."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Generic, Literal

from notation.errors import InputError
from notation.moves import Standard
from notation.quick import Memo, build
from notation.schedule import parse_schedule
from replay.boards import Board, Coordinates
from replay.rules.options import Option, Value, usual_options
from replay.rules.race import Race
from replay.rules.values import Action, Effects, NoSuchCell, Outcome, Position, S, Violation
from replay.scene import Scene

Passing = Literal["never", "when stuck", "free"]


@lru_cache(maxsize=1024)
def _without_captures(form: str) -> tuple[str, int]:
    """The action's own form, and how many cells that names."""
    while form.endswith(":{}") and form != ":{}" and not form.endswith("/:{}"):
        form = form[:-3]
    return form, form.count("{}")


class Rules(ABC, Generic[S]):
    """A game under one choice of options and set-up. `Game` adds passing, swapping and turns.

    Legal actions are the `candidates` that pass `check`, so listing and checking cannot disagree.
    """

    options: tuple[Option, ...] = ()
    setup_keys: tuple[str, ...] = ()
    # The game's usual coordinates. None means that `make_board` names the cells for good.
    coordinates: Coordinates | None = Coordinates()
    # The forms that its actions take. With None, `check` must refuse strange forms itself.
    forms: tuple[str, ...] | None = None
    uncounted_forms: tuple[str, ...] = ()  # entries that do not count as turns
    # Whether the standard notation adds `:cell` for each capture. If not, the forms say it all.
    lists_captures = True
    ending_rules: tuple[str, ...] = ()  # those that can end a game, so are named after its end

    # The turn sequence. None means that the game decides, and offers no `turns` or `swap` option.
    turns: str | None = "1*"
    swap_after = 0  # the turn after which sides may be swapped; 0 for never
    passing: Passing = "never"
    short_turns = False  # whether a turn may stop before it is full

    # Whether the authors fix these, so that a match with others departs from their text.
    turns_are_published = True
    swap_is_published = True  # or else only a match shows it
    start_is_published = False
    published_turns = ""  # where the usual `turns` are not the text's
    turn_rule = ""  # the text's turns as a clause, if a list of their sizes would not do

    def __init__(self, settings: Mapping[str, Value], setup: Mapping[str, str]) -> None:
        self.settings, self.setup = settings, setup
        self.schedule = parse_schedule(str(settings.get("turns", "1*")))
        self.turn_sizes = Memo(self.schedule.size)
        self._swap_turn = int(settings.get("swap", self.swap_after)) + 1
        self.board = self._in_match_coordinates(self.make_board())

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        return cls.options + usual_options(cls.turns, cls.swap_after, cls.coordinates)

    def _in_match_coordinates(self, board: Board) -> Board:
        if self.coordinates is None:
            return board
        chosen = Coordinates(
            self.settings["numbering"] == "up",
            str(self.settings["first_column"]),
            self.number("first_row"),
            str(self.settings["skipped_column"]),
        )
        return board if chosen == self.coordinates else board.relabelled(chosen)

    def number(self, option: str) -> int:
        return int(self.settings[option])

    def setup_cells(self, key: str) -> tuple[int, ...]:
        """The cells that a set-up key lists, as in `P1=a1,c3`."""
        names = [name for name in self.setup.get(key, "").split(",") if name]
        for name in names:
            if name not in self.board.index:
                raise InputError(f"set-up {key}: {name} is not a cell of this board")
            if names.count(name) > 1:
                raise InputError(f"set-up {key}: {name} is listed twice")
        return tuple(self.board.index[name] for name in names)

    # What every game says

    @abstractmethod
    def make_board(self) -> Board:
        """The board, in the game's usual coordinates."""

    @abstractmethod
    def initial_state(self) -> S:
        """Raises `InputError`, with the reason, if the rules forbid the set-up."""

    @abstractmethod
    def candidates(self, position: Position[S]) -> Iterable[Action]:
        """Every legal action but passes and swaps, once, lazily. Illegal ones may be among them."""

    @abstractmethod
    def check(self, position: Position[S], action: Action) -> Violation | None:
        """The rule that an action breaks, whatever cells it names."""

    @abstractmethod
    def apply(self, position: Position[S], action: Action) -> tuple[S, Effects]:
        """Carry out an action that is legal or `playable`."""

    @abstractmethod
    def judge(self, position: Position[S], finished: Position[S]) -> Outcome | None:
        """Whether the game is over at `position`, the start of the turn after `finished`."""

    @abstractmethod
    def scene(self, position: Position[S]) -> Scene:
        """Everything there is to see."""

    def score(self, position: Position[S]) -> tuple[object, object] | None:
        """Each side's score, in a game that keeps one."""
        return None

    def random_setup(self, random: Random) -> Mapping[str, str]:
        """The outcome of whatever the set-up leaves to chance."""
        return {}

    def unchecked(self) -> Iterable[str]:
        """What cannot be checked under this set-up."""
        return ()

    def departures(self) -> Iterable[str]:
        """Published rules that are not followed, besides those that options and turns show."""
        return ()

    # The turn policy

    def start(self) -> Position[S]:
        return Position(self.initial_state(), self.first_mover())

    def first_mover(self) -> int:
        return 0

    def turn_size(self, position: Position[S]) -> int:
        return self.turn_sizes[position.turn]

    def turn_is_full(self, position: Position[S]) -> bool:
        return len(position.made) >= self.turn_size(position)

    def may_stop(self, position: Position[S]) -> bool:
        """Whether a turn that has begun may end here, though more could be played."""
        return self.short_turns

    def close_turn(self, position: Position[S]) -> S:
        """The state once the turn is over. `position.made` may be a pass."""
        return position.state

    def next_mover(self, position: Position[S]) -> int:
        return 1 - position.mover

    def may_swap(self, position: Position[S]) -> bool:
        return position.turn == self._swap_turn > 1 and not position.swapped

    def exchanges_sides(self, position: Position[S]) -> bool:
        """Whether the players change sides after this turn, as when an auction is settled."""
        return False

    # Looking ahead

    def moves(self, position: Position[S]) -> Iterator[Action]:
        """The legal actions other than passing and swapping, whether or not the turn has room."""
        check = self.check
        return (action for action in self.candidates(position) if check(position, action) is None)

    def can_move(self, position: Position[S]) -> bool:
        return next(self.moves(position), None) is not None

    def after(self, position: Position[S], action: Action) -> Position[S]:
        (_, mover, turn, made, *rest), (state, _) = position, self.apply(position, action)
        return build(Position, (state, mover, turn, (*made, action), *rest))

    def can_complete_turn(self, position: Position[S]) -> bool:
        return self.turn_is_full(position) or any(
            self.can_complete_turn(self.after(position, action)) for action in self.moves(position)
        )

    def race(self, position: Position[S]) -> Race | None:
        """What a search may rely on from here to the end, if the game is then a plain race."""
        return None

    # The standard notation

    def place(self, name: str) -> int:
        try:
            return self.board.index[name]
        except KeyError:
            raise NoSuchCell(name) from None

    def in_order(self, action: Action) -> Action:
        """The one spelling of an action whose cells may be written in several orders."""
        return action

    def read_standard(self, written: Standard) -> tuple[Action, tuple[int, ...]]:
        """The action, and the captures that are listed after it."""
        form, cells = written.form, tuple(map(self.place, written.places))
        if ":" not in form or not self.lists_captures:
            return self.in_order(build(Action, (form, cells))), ()
        form, own = _without_captures(form)
        return self.in_order(build(Action, (form, cells[:own]))), cells[own:]

    def listed_captures(self, action: Action, effects: Effects) -> tuple[int, ...]:
        if not (effects.captured and self.lists_captures):
            return ()
        named = action.cells[-1:] if action.form.endswith(":{}") else ()
        return tuple(sorted(set(effects.captured).difference(named)))

    def spell(self, action: Action, effects: Effects | None = None) -> str:
        """With the captures if the effects are given."""
        names = self.board.names
        text = action.form.format(*(names[cell] for cell in action.cells))
        captures = self.listed_captures(action, effects) if effects else ()
        return text + "".join(f":{names[cell]}" for cell in captures)
