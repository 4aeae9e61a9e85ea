"""The rules of a game: one action at a time, on immutable positions."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, Literal

from notation.errors import InputError
from notation.quick import Memo, build
from notation.schedule import parse_schedule
from replay.boards import Board, Coordinates
from replay.rules.about import About
from replay.rules.options import Option, Value, coordinate_options, settle
from replay.rules.values import (
    PASS,
    SWAP,
    Action,
    Effects,
    IllegalAction,
    Outcome,
    Position,
    S,
    Violation,
)
from replay.scene import Scene

_NO_EFFECTS = Effects()
_WHOLE_TURNS = frozenset((PASS, SWAP))
_SWAPPED, _PASSED = (SWAP,), (PASS,)


class Rules(ABC, Generic[S]):
    """A game under one choice of options and set-up.

    A game declares the class variables and writes the methods under "What a game writes". Callers
    use those under "What callers use", which add passing, swapping and turn order. Legal actions
    are the `candidates` that pass `check`, so listing and checking cannot disagree.
    """

    about: ClassVar[About]
    options: ClassVar[tuple[Option, ...]] = ()
    # The forms that its actions take. With None, `check` must refuse strange forms itself.
    forms: ClassVar[tuple[str, ...] | None] = None
    # The turn sequence. None means that the game decides, and offers no `turns` or `swap` option.
    turns: ClassVar[str | None] = "1*"
    swap_after: ClassVar[int] = 0  # the turn after which sides may be swapped; 0 for never
    passing: ClassVar[Literal["never", "when stuck", "free"]] = "never"
    short_turns: ClassVar[bool] = False  # whether a turn may stop before it is full
    # The game's usual coordinates. None means that `make_board` names the cells for good.
    coordinates: ClassVar[Coordinates | None] = Coordinates()
    setup_keys: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, options: Mapping[str, Value] | None = None, setup: Mapping[str, str] | None = None
    ) -> None:
        self.settings = settle(self.all_options(), options or {}, self.about.name)
        self.setup = dict(setup or {})
        for key in self.setup:
            if key not in self.setup_keys:
                known = ", ".join(self.setup_keys) or "none"
                raise InputError(f"{self.about.name} has no set-up key {key}; it takes: {known}")
        self.schedule = parse_schedule(str(self.settings.get("turns", "1*")))
        self._turn_sizes = Memo(self.schedule.size)
        self._swap_turn = int(self.settings.get("swap", 0)) + 1
        self.board = self._in_match_coordinates(self.make_board())

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        """The game's own options, then those that every game takes."""
        options = cls.options
        if cls.turns is not None:
            swap_help = "the turn after which sides may be swapped, or 0"
            options += (
                Option("turns", cls.turns, "the turn sequence"),
                Option("swap", cls.swap_after, swap_help, high=9),
            )
        return options + (coordinate_options(cls.coordinates) if cls.coordinates else ())

    @classmethod
    def inherits(cls, base: type, *methods: str) -> bool:
        """Whether these methods are still those of `base`, so that a short cut may assume them."""
        return all(getattr(cls, name) is getattr(base, name) for name in methods)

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

    @property
    def changed_settings(self) -> dict[str, Value]:
        """The options that differ from their defaults."""
        defaults = {option.name: option.default for option in self.all_options()}
        return {name: value for name, value in self.settings.items() if value != defaults[name]}

    def setup_cells(self, key: str) -> tuple[int, ...]:
        """The cells that a set-up key lists, as in `P1=a1,c3`."""
        names = [name for name in self.setup.get(key, "").split(",") if name]
        for name in names:
            if name not in self.board.index:
                raise InputError(f"set-up {key}: {name} is not a cell of this board")
            if names.count(name) > 1:
                raise InputError(f"set-up {key}: {name} is listed twice")
        return tuple(self.board.index[name] for name in names)

    # What a game writes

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

    def first_mover(self) -> int:
        return 0

    def turn_size(self, position: Position[S]) -> int:
        return self._turn_sizes[position.turn]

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

    def score(self, position: Position[S]) -> tuple[object, object] | None:
        """Each side's score, in a game that keeps one."""
        return None

    # What callers use

    def start(self) -> Position[S]:
        return Position(self.initial_state(), self.first_mover())

    def moves(self, position: Position[S]) -> Iterator[Action]:
        """The legal actions other than passing and swapping, whether or not the turn has room."""
        return (a for a in self.candidates(position) if self.check(position, a) is None)

    def can_move(self, position: Position[S]) -> bool:
        return next(self.moves(position), None) is not None

    def actions(self, position: Position[S]) -> Iterator[Action]:
        """Every legal action, lazily."""
        outcome = position.outcome
        if (outcome is None or outcome.plays_on) and not self.is_complete(position):
            yield from self.moves(position)
            yield from (a for a in (SWAP, PASS) if self._check_whole_turn(position, a) is None)

    def is_complete(self, position: Position[S]) -> bool:
        """Whether the turn has no room for another action."""
        if not (made := position.made):
            return False
        last = made[-1]
        return (not last.cells and last in _WHOLE_TURNS) or self.turn_is_full(position)

    def violation(self, position: Position[S], action: Action) -> Violation | None:
        if not action.cells and action in _WHOLE_TURNS:
            broken = self._check_whole_turn(position, action)
        elif self.forms is not None and action.form not in self.forms:
            usual = self.forms[0].replace("{}", "CELL")
            message = f"{self.about.name} has no such kind of action; one looks like {usual}"
            broken = Violation("form", message)
        else:
            broken = self.check(position, action)
        if broken is not None and not broken.playable:
            return broken
        if position.outcome is not None and not position.outcome.plays_on:
            message = f"the game is already over: {position.outcome.reason}"
            return Violation("game-over", message, playable=True)
        if position.made and self.is_complete(position):
            message = f"the turn is already complete after {len(position.made)} of its moves"
            return Violation("turn-size", message, playable=True)
        return broken

    def _check_whole_turn(self, position: Position[S], action: Action) -> Violation | None:
        if position.made:
            return Violation(action.form, f"a {action.form} takes the whole turn")
        if action == SWAP:
            allowed = self.may_swap(position)
            return None if allowed else Violation("swap", "sides cannot be swapped now", (), True)
        if self.passing == "never":
            return Violation("pass", "passing is not allowed", playable=True)
        if self.passing == "when stuck" and self.can_move(position):
            return Violation("pass", "only a player with no move may pass", playable=True)
        return None

    def play(self, position: Position[S], action: Action) -> tuple[Position[S], Effects]:
        """Raises `IllegalAction`, naming the rule. The turn stays open until `end_turn`."""
        if (broken := self.violation(position, action)) is not None:
            raise IllegalAction(broken)
        return self.carry_out(position, action)

    def carry_out(self, position: Position[S], action: Action) -> tuple[Position[S], Effects]:
        """Play an action whose `violation` is already known to be None or `playable`."""
        state, mover, turn, made, passes, swapped, outcome = position
        effects = _NO_EFFECTS
        if action.cells or action not in _WHOLE_TURNS:
            state, effects = self.apply(position, action)
        made += (action,)
        return build(Position, (state, mover, turn, made, passes, swapped, outcome)), effects

    def play_turn(
        self, position: Position[S], actions: Sequence[Action]
    ) -> tuple[Position[S], Sequence[Effects]] | None:
        """The next turn's start and each action's effects; None unless this is a legal turn."""
        all_effects = []
        for action in actions:
            if self.violation(position, action) is not None:
                return None
            position, effects = self.carry_out(position, action)
            all_effects.append(effects)
        following = self.end_turn(position)
        is_whole = following.outcome is not None or self.may_end_turn(position)
        return (following, all_effects) if is_whole else None

    def may_end_turn(self, position: Position[S]) -> bool:
        if not position.made:
            return False
        return self.may_stop(position) or self.is_complete(position) or not self.can_move(position)

    def end_turn(self, position: Position[S]) -> Position[S]:
        _, _, turn, made, passes, swapped, outcome = position
        if made == _SWAPPED:
            return position._replace(made=(), swapped=not swapped)
        state, mover = self.close_turn(position), self.next_mover(position)
        passes = passes + 1 if made == _PASSED else 0
        swapped ^= self.exchanges_sides(position)
        following = build(Position, (state, mover, turn + 1, (), passes, swapped, None))
        if outcome is None or outcome.plays_on:
            outcome = self.judge(following, position)
        return following if outcome is None else following._replace(outcome=outcome)
