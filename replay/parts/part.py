"""What every part is: a few named values, which come to life when bound to a game's rules."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from copy import copy
from difflib import get_close_matches
from types import MappingProxyType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from notation.errors import InputError
from replay.boards import Board
from replay.rules.options import Option, Value
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Violation
from replay.scene import Scene

if TYPE_CHECKING:
    from replay.parts.composed import ComposedRules
    from replay.parts.pieces import Pieces

Side = Literal["first", "second"]
SIDES: tuple[Side, Side] = ("first", "second")
Cells = tuple[int, ...]
Path = tuple[str | int, ...]  # the keys that lead to a value in a rules file
EMPTY: Mapping[Any, Any] = MappingProxyType({})


class Mistake(InputError):
    """Something wrong in a declaration, which a rules file can trace to a line."""

    def __init__(self, message: str, path: Path = ()) -> None:
        super().__init__(message)
        self.path = path


def no_such(what: str, name: str, known: Sequence[str]) -> InputError:
    near = get_close_matches(name, known, n=1)
    hint = f" (did you mean {near[0]}?)" if near else ""
    return InputError(f"there is no {what} {name}{hint}; expected {', '.join(known) or 'none'}")


class Fields:
    """A subclass's `Annotated` attributes are its keys in YAML, and the text is their manual."""

    path: Path = ()  # where a rules file gives it

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)

    def texts(self) -> Iterator[str]:
        """Every string that was given, at any depth."""
        return _texts(vars(self))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Fields):
        yield from value.texts()
    elif isinstance(value, Mapping):
        yield from _texts([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)


class Part(Fields):
    word: ClassVar[str] = ""  # its name in YAML
    rules: "ComposedRules"  # once it is bound
    board: Board
    pieces: "Pieces"

    given: Annotated[
        Mapping[str, Value], "Use this part only under these options, as in `{opening: free}`."
    ] = EMPTY

    def options(self) -> tuple[Option, ...]:
        """Those that a game has by having this part."""
        return ()

    def applies(self, settings: Mapping[str, Value]) -> bool:
        for name in self.given.keys() - settings.keys():
            raise Mistake(str(no_such("option", name, list(settings))), self.path)
        return all(settings[name] == value for name, value in self.given.items())

    def bound(self, rules: "ComposedRules") -> Self:
        """A copy for one game, with each `$option` filled in."""
        part = copy(self)
        part.rules, part.board, part.pieces = rules, rules.board, rules.pieces
        try:
            for key, value in vars(self).items():
                if isinstance(value, str) and value.startswith("$"):
                    if value[1:] not in rules.settings:
                        raise no_such("option", value[1:], list(rules.settings))
                    setattr(part, key, rules.settings[value[1:]])
            part.prepare()
        except Mistake:
            raise
        except InputError as error:
            raise Mistake(str(error), self.path) from None
        return part

    def prepare(self) -> None:
        """Build what does not change in play. Raises `InputError` for a name that means nothing."""

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        return scene

    def armies(self, position: Standing) -> tuple[int, int]:
        """The mover's plain stones, and the opponent's."""
        stones, side = position.state.stones, position.mover
        return stones[side], stones[1 - side]

    def filled(self, position: Standing) -> int:
        return self.pieces.filled(position.state.stones)

    def vacant(self, position: Standing) -> int:
        return self.board.everything & ~self.pieces.filled(position.state.stones)


class Remembering(Part):
    """A part with an entry of its own in the state's memory."""

    def remember(self, at_first: Hashable) -> None:
        self._entry = len(self.rules.first_memory)
        self.rules.first_memory.append(at_first)

    def recall(self, state: State) -> Any:
        return state.memory[self._entry]

    def noting(self, state: State, value: Hashable) -> State:
        return state.remembering(self._entry, value)

    def close_turn(self, position: Standing, state: State) -> State:
        return state


def _span(key: str, value: int | str) -> range:
    first, dash, last = str(value).partition("-")
    if not (first + last).isdecimal() or not first:
        raise InputError(f"{key} cannot be {value}; it takes 1, 1-3 or 4-")
    return range(int(first), int(last or 10**9 if dash else first) + 1)


class Timed(Part):
    """A part that may hold for one side only, or on some turns."""

    by: Annotated[Side | None, "Only for this player."] = None
    turn: Annotated[int | str, "Only on these turns, counting both players': `1`, `1-3`, `4-`."] = (
        ""
    )

    def prepare(self) -> None:
        self._turns = _span("turn", self.turn or "1-")
        self._sides = [self.by in (None, side) for side in SIDES]
        self.is_timed = bool(self.by or self.turn)

    def is_due(self, position: Standing) -> bool:
        return self._sides[position.mover] and position.turn in self._turns

    def is_past(self, position: Standing) -> bool:
        return position.turn >= self._turns.stop


class Effect(Part):
    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        """What follows once a move from `position` has given `state` and `effects`."""
        raise NotImplementedError


class Limit(Timed):
    moves: Annotated[Sequence[str], "The names of the moves that it limits, if not all."] = ()
    reason: Annotated[str, "What a report says of a move that breaks it."] = ""
    stones: Annotated[str, "Only with so many pieces on the board: `0-3`, `4-`."] = ""

    def prepare(self) -> None:
        super().prepare()
        self._counts = _span("stones", self.stones) if self.stones else None
        self.is_timed |= bool(self.stones)

    def is_due(self, position: Standing) -> bool:
        is_due = self._sides[position.mover] and position.turn in self._turns
        return is_due and (not self._counts or self.filled(position).bit_count() in self._counts)

    def check(self, position: Standing, action: Action) -> Violation | None:
        """Asked only of an action that its move allows."""
        raise NotImplementedError

    def resting(self, position: Standing) -> int:
        """Pieces whose every move `check` would refuse."""
        return 0

    def check_start(self, stones: Sequence[int]) -> None:
        """Raises `InputError` if the set-up leaves no way to keep this limit."""

    def broken(self, rule: str, message: str, cells: Cells = ()) -> Violation:
        return Violation(rule, self.reason or message, cells, playable=True)


def landings(effects: Effects) -> Cells:
    """Where an action has put pieces."""
    placed, moved, _, _ = effects
    return (*placed, *[target for _, target in moved]) if moved else placed
