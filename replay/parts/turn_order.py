"""Which moves make up a turn, where that is more than a number of any."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import Annotated

from notation.quick import Memo
from replay.parts.endings.counts import Count, amount
from replay.parts.moves.hopping import Hop
from replay.parts.part import Limit, Remembering, no_such
from replay.rules.state import Standing, State
from replay.rules.values import LOST, Action, Violation

Names = tuple[str, ...]  # of the moves of one whole turn
_Moment = tuple[int, int, tuple[str, ...]]  # a turn, its mover, and the forms made so far
_MOST_SHUFFLED = 6


class TurnOrder(Limit):
    """What the game's `turn` and `order` stand for. A move that is not yet due is left out."""

    patterns: Sequence[str]
    order: str

    def prepare(self) -> None:
        super().prepare()
        self._forms: dict[str, set[str]] = {}
        for move in self.rules.parts_of_moves:
            self._forms.setdefault(move.called, set()).add(move.form)
        for word in " ".join(self.patterns).split():
            if word.rstrip("?*") not in self._forms:
                raise no_such("move", word.rstrip("?*"), list(self._forms))
        self._fitting: Memo[_Moment, list[Names]] = Memo(self._fit)
        self._due: Memo[_Moment, list[str]] = Memo(self._following)

    def _spelt_out(self, pattern: str, turn: int, mover: int) -> Iterator[Names]:
        """Fullest first."""
        moment = Standing(State(()), mover, turn)
        due = {move.called for move in self.rules.parts_of_moves if move.is_due(moment)}
        choices: list[Sequence[Names]] = []
        for word in pattern.split():
            if (name := word.rstrip("?*")) in due:
                count = self.rules.turn_sizes[turn] if word.endswith("*") else 1
                is_optional = word.endswith("?") or self.order == "each if possible"
                choices.append([(name,) * count, *[()] * is_optional])
        for chosen in product(*choices):
            names = sum(chosen, ())
            is_shuffled = self.order == "any" and len(names) <= _MOST_SHUFFLED
            yield from dict.fromkeys(permutations(names)) if is_shuffled else [names]

    def _fit(self, moment: _Moment) -> list[Names]:
        turn, mover, made = moment
        return [
            names
            for pattern in self.patterns
            for names in self._spelt_out(pattern, turn, mover)
            if len(names) >= max(1, len(made))
            and all(
                f == LOST.form or f in self._forms[n] for f, n in zip(made, names, strict=False)
            )
        ]

    def fitting(self, position: Standing) -> list[Names]:
        """The whole turns that begin as this one has."""
        return self._fitting[position.turn, position.mover, tuple([a.form for a in position.made])]

    def due(self, position: Standing) -> list[str]:
        """The names of the moves that could come next."""
        return self._due[position.turn, position.mover, tuple([a.form for a in position.made])]

    def _following(self, moment: _Moment) -> list[str]:
        count = len(moment[2])
        return [*dict.fromkeys(names[count] for names in self._fitting[moment] if names[count:])]

    def next_names(self, position: Standing) -> list[str]:
        """Those of them that may come next, where one is left out only if it cannot be made."""
        names = self.due(position)
        for count, name in enumerate(names[:-1] if self.order == "each if possible" else (), 1):
            if self.rules.can_play(position, name):
                return names[:count]
        return names

    def may_stop(self, position: Standing) -> bool:
        if self.order == "each if possible":
            return LOST in position.made
        return any(len(names) == len(position.made) for names in self.fitting(position))

    def check(self, position: Standing, action: Action) -> Violation | None:
        for name in self.due(position):
            if action.form in self._forms[name]:
                return None
            if self.order == "each if possible" and self.rules.can_play(position, name):
                break
        listed = ", or ".join(" and ".join(pattern.split()) for pattern in self.patterns)
        message = f"a turn is {listed}".replace("?", " (if wished)").replace("*", " (each time)")
        return self.broken("turn-parts", message, action.cells)


class HopsOn(Limit):
    """Once a piece that may hop `again` has hopped, the turn has no other move."""

    hop: Hop

    def check(self, position: Standing, action: Action) -> Violation | None:
        if (cell := self.hop.goes_on_from(position)) is None:
            return None
        is_alike = action.form == self.hop.form and action.cells[0] == cell
        if is_alike and self.hop.check(position, action.cells) is None:
            return None
        return self.broken("hop-on", f"only {self.board.names[cell]} may hop on", (cell,))


class CatchUp(Remembering):
    """A player who is behind as a turn begins has more actions in it."""

    behind: Annotated[Count, "What is counted."]
    extra: Annotated[int, "How many more."] = 1
    since: Annotated[int, "The first turn that can have them."] = 1

    def prepare(self) -> None:
        self.remember(0)

    def close_turn(self, position: Standing, state: State) -> State:
        side = position.mover
        last, following = (amount(self.rules, self.behind, state, s) for s in (side, 1 - side))
        is_behind = following < last and position.turn + 1 >= self.since  # type: ignore[operator]
        return self.noting(state, self.extra * is_behind)
