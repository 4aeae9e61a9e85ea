"""A game as one match plays it, and the one way to play a turn."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from notation.quick import Memo, build
from replay.rules.departures import departures_of
from replay.rules.engine import Rules
from replay.rules.options import Value
from replay.rules.values import PASS, SWAP, Action, Effects, IllegalAction, Position, Violation
from replay.scene import Scene

if TYPE_CHECKING:
    from replay.rules.spec import GameSpec

AnyPosition = Position[Any]

_NO_EFFECTS = Effects()
_WHOLE_TURNS = frozenset((PASS, SWAP))
_SWAPPED, _PASSED = (SWAP,), (PASS,)


class Game:
    """A turn is `violation` and `carry_out` for each action, and then `end_turn`."""

    def __init__(self, spec: "GameSpec", settings: Mapping[str, Value], rules: Rules[Any]) -> None:
        self.spec, self.id, self.about, self.options = spec, spec.id, spec.about, spec.options
        self.settings, self.rules = settings, rules
        # What callers ask of the rules directly.
        self.board, self.setup, self.schedule = rules.board, rules.setup, rules.schedule
        self.start, self.score = rules.start, rules.score
        self._last_scene: tuple[AnyPosition, Scene] | None = None
        self.candidates, self.check, self.spell = rules.candidates, rules.check, rules.spell
        self.turn_size, self.may_stop = rules.turn_size, rules.may_stop
        self.listed_captures, self.lists_captures = rules.listed_captures, rules.lists_captures
        self.forms, self.uncounted_forms = rules.forms, rules.uncounted_forms
        self.read_standard = Memo(rules.read_standard).__getitem__
        self.dialect = spec.dialect(self)

    @property
    def changed_settings(self) -> dict[str, Value]:
        """The options that differ from their defaults."""
        defaults = {option.name: option.default for option in self.spec.all_options()}
        return {name: value for name, value in self.settings.items() if value != defaults[name]}

    def scene(self, position: AnyPosition) -> Scene:
        """The last is kept, since a match's final position is looked at by many checks."""
        if (last := self._last_scene) is None or last[0] is not position:
            last = self._last_scene = position, self.rules.scene(position)
        return last[1]

    def unchecked(self) -> Iterable[str]:
        """What cannot be checked in this match for want of a published rule or set-up."""
        return (*self.about.unchecked, *self.rules.unchecked())

    def departures(self) -> Iterable[str]:
        """Each published rule that this match did not follow, in a sentence for the report."""
        return departures_of(self)

    def actions(self, position: AnyPosition) -> Iterator[Action]:
        """Every legal action, lazily."""
        outcome = position.outcome
        if (outcome is None or outcome.plays_on) and not self.is_complete(position):
            yield from self.rules.moves(position)
            yield from (a for a in (SWAP, PASS) if self._check_whole_turn(position, a) is None)

    def is_complete(self, position: AnyPosition) -> bool:
        """Whether the turn has no room for another action."""
        if not (made := position.made):
            return False
        last = made[-1]
        return (not last.cells and last in _WHOLE_TURNS) or self.rules.turn_is_full(position)

    def violation(self, position: AnyPosition, action: Action) -> Violation | None:
        if not action.cells and action in _WHOLE_TURNS:
            broken = self._check_whole_turn(position, action)
        elif self.forms is not None and action.form not in self.forms:
            usual = self.forms[0].replace("{}", "CELL")
            message = f"{self.about.name} has no such kind of action; one looks like {usual}"
            broken = Violation("form", message)
        else:
            broken = self.check(position, action)
        if broken is not None and (not broken.playable or broken.rule in self.rules.ending_rules):
            return broken
        if (outcome := position.outcome) is not None and not outcome.plays_on:
            message = f"the game is already over: {outcome.reason}"
            return Violation("game-over", message, playable=True)
        if position.made and self.is_complete(position):
            message = f"the turn is already complete after {len(position.made)} of its moves"
            return Violation("turn-size", message, playable=True)
        return broken

    def _check_whole_turn(self, position: AnyPosition, action: Action) -> Violation | None:
        if position.made:
            return Violation(action.form, f"a {action.form} takes the whole turn")
        if action == SWAP:
            allowed = self.rules.may_swap(position)
            return None if allowed else Violation("swap", "sides cannot be swapped now", (), True)
        if self.rules.passing == "never":
            return Violation("pass", "passing is not allowed", playable=True)
        if self.rules.passing == "when stuck" and self.rules.can_move(position):
            return Violation("pass", "only a player with no move may pass", playable=True)
        return None

    def play(self, position: AnyPosition, action: Action) -> tuple[AnyPosition, Effects]:
        """Raises `IllegalAction`, naming the rule. The turn stays open until `end_turn`."""
        if (broken := self.violation(position, action)) is not None:
            raise IllegalAction(broken)
        return self.carry_out(position, action)

    def carry_out(self, position: AnyPosition, action: Action) -> tuple[AnyPosition, Effects]:
        """Play an action whose `violation` is already known to be None or `playable`."""
        state, mover, turn, made, passes, swapped, outcome = position
        effects = _NO_EFFECTS
        if action.cells or action not in _WHOLE_TURNS:
            state, effects = self.rules.apply(position, action)
        made += (action,)
        return build(Position, (state, mover, turn, made, passes, swapped, outcome)), effects

    def may_end_turn(self, position: AnyPosition) -> bool:
        if self.is_complete(position):
            return True
        return bool(position.made) and (
            self.may_stop(position) or not self.rules.can_move(position)
        )

    def end_turn(self, position: AnyPosition) -> AnyPosition:
        rules, (_, _, turn, made, passes, swapped, outcome) = self.rules, position
        if made == _SWAPPED:
            return position._replace(made=(), swapped=not swapped)
        state, mover = rules.close_turn(position), rules.next_mover(position)
        passes = passes + 1 if made == _PASSED else 0
        swapped ^= rules.exchanges_sides(position)
        following = build(Position, (state, mover, turn + 1, (), passes, swapped, None))
        if outcome is None or outcome.plays_on:
            outcome = rules.judge(following, position)
        return following if outcome is None else following._replace(outcome=outcome)


AnyGame = Game
