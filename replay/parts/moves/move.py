"""What every move has, and how two are joined into one action."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Annotated, ClassVar

from notation.action import STANDARD
from notation.errors import InputError
from notation.moves import Standard
from notation.quick import build
from replay.boards import cells_of
from replay.parts.part import Cells, Limit, Mistake, Timed
from replay.rules.state import Standing, State
from replay.rules.values import MOVE, PLACE, Action, Effects, Position, Violation


class Move(Timed):
    roles: ClassVar[tuple[str, ...]] = ("to",)  # the notation's slot for each of its cells
    forms: tuple[str, ...] = ()  # if not just that of a placement, or of a move of two cells

    name: Annotated[str, "What `turn` and the limits call it, if not by its part's name."] = ""
    piece: Annotated[str, "The piece that it places or moves."] = "own"
    notation: Annotated[Sequence[str], "Templates of its own, in place of the game's."] = ()
    spelt: Annotated[str, "Its standard notation, with `{}` for each cell, if not the usual."] = ""
    then: Annotated[
        "Move | None", "A second move that is part of the same action, as an Amazon's shot is."
    ] = None

    @property
    def called(self) -> str:
        return self.name or self.word

    def usual_form(self) -> str:
        return next(iter(self.forms), PLACE if len(self.roles) == 1 else MOVE)

    def slots(self) -> tuple[str, ...]:
        """Its roles, and then those of what follows it."""
        if self.then is None:
            return self.roles
        later = ("target",) if len(self.then.roles) == 1 else ("from2", "to2")
        return (*self.roles, *later)

    def prepare(self) -> None:
        super().prepare()
        self.form = self.spelt or self.usual_form()
        self.limits: list[Limit] = []
        self._last_legal: list[Cells | None] = [None, None]
        meant = (Standard(self.form, ("a1",) * len(self.roles)),)
        if self.spelt and STANDARD.attempt(self.form.replace("{}", "a1")) != meant:
            raise InputError(f"spelt cannot be {self.spelt}; it takes one like {self.usual_form()}")

    def variants(self) -> Sequence["Move"]:
        """The moves that it stands for once it is bound, each with one form."""
        others = [copy(self) for _ in self.forms[1:]]
        for other, form in zip(others, self.forms[1:], strict=True):
            other.form, other.limits, other._last_legal = form, [], [None, None]
        return [self, *others]

    def joined(self) -> "Move":
        if self.then is None:
            return self
        if self.then.then is not None:
            raise Mistake("a `then` cannot have another; use the game's `turn`", self.then.path)
        halves = self, self.then.bound(self.rules)
        return Joined(
            halves=halves, name=self.called, by=self.by, turn=self.turn, notation=self.notation
        ).bound(self.rules)

    @property
    def may_close(self) -> bool:
        """Whether `is_open` is ever false."""
        return self.is_timed

    def is_open(self, position: Standing) -> bool:
        """Whether it could be played at all, wherever its cells are."""
        return self.is_due(position)

    def is_possible(self, position: Standing) -> bool:
        """Whether an open move has any legal cells. Those that last were are tried first."""
        side = position.mover
        if (known := self._last_legal[side]) and self._allows(position, known):
            return True
        for cells in self.candidates_but(position, self.resting(position)):
            if self._allows(position, cells):
                self._last_legal[side] = cells
                return True
        return False

    def _allows(self, position: Standing, cells: Cells) -> bool:
        if self.check(position, cells) is not None:
            return False
        return not (self.limits and self.limitation(position, build(Action, (self.form, cells))))

    def candidates(self, position: Standing) -> Iterable[Cells]:
        """Every legal choice of cells, once. Illegal ones may be among them."""
        raise NotImplementedError

    def resting(self, position: Standing) -> int:
        """The pieces that its limits forbid it to move, which a search can skip."""
        cells = 0
        for limit in self.limits:
            cells |= limit.resting(position)
        return cells

    def candidates_but(self, position: Standing, resting: int) -> Iterable[Cells]:
        candidates = self.candidates(position)
        if resting and self.roles[1:]:
            return (cells for cells in candidates if not resting >> cells[0] & 1)
        return candidates

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        raise NotImplementedError

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        raise NotImplementedError

    def shifted(
        self, position: Standing, moved: Iterable[tuple[int, int]], captured: int = 0
    ) -> tuple[State, Effects]:
        """With some of the mover's plain stones moved, each from and to."""
        moved, gone, landed = tuple(moved), captured, 0
        for source, target in moved:
            gone, landed = gone | 1 << source, landed | 1 << target
        state = self.pieces.changed(position.state, gone, position.mover, landed)
        return state, build(Effects, ((), moved, (*cells_of(captured),) if captured else (), ()))

    def in_order(self, cells: Cells) -> Cells:
        """The one spelling of cells that may be written in several orders."""
        return cells

    def limitation(self, position: Standing, action: Action) -> Violation | None:
        """What forbids an action that `check` allows: when it is played, or one of its limits."""
        if self.is_timed and not self.is_due(position):
            whose = f" by the {self.by} player" if self.by else ""
            when = f" on turns {self.turn}" if self.turn else ""
            message = f"{self.called} is played only{whose}{when}"
            return Violation("opening" if self.turn else "side", message, action.cells, True)
        for limit in self.limits:
            if (not limit.is_timed or limit.is_due(position)) and (
                broken := limit.check(position, action)
            ):
                return broken
        return None


def last_cell(position: Standing) -> int | None:
    """Where the turn's latest action, or the first half of this one, has put a piece."""
    return position.made[-1].cells[-1] if position.made and position.made[-1].cells else None


class Joined(Move):
    """The second move starts from where the first has left things."""

    halves: tuple[Move, Move]

    def prepare(self) -> None:
        super().prepare()
        self._count = len(self.halves[0].roles)
        self._last_half: tuple[Standing, Cells, tuple[Standing, Effects]] | None = None

    def usual_form(self) -> str:
        return "/".join(move.form for move in self.halves)

    def slots(self) -> tuple[str, ...]:
        return self.halves[0].slots()

    @property
    def may_close(self) -> bool:
        return self.halves[0].may_close

    def is_open(self, position: Standing) -> bool:
        return self.halves[0].is_open(position)

    def _halfway(self, position: Standing, cells: Cells) -> tuple[Standing, Effects]:
        """The last is kept, since an action is checked and then carried out."""
        if (last := self._last_half) is None or last[0] is not position or last[1] != cells:
            first, (_, mover, turn, made, *rest) = self.halves[0], position
            state, effects = first.apply(position, cells)
            made += (build(Action, (first.form, cells)),)
            halfway = build(Position, (state, mover, turn, made, *rest))
            last = self._last_half = position, cells, (halfway, effects)
        return last[2]

    def candidates(self, position: Standing) -> Iterable[Cells]:
        first, second = self.halves
        for cells in first.candidates_but(position, self.resting(position)):
            if first.check(position, cells) is None:
                halfway, _ = self._halfway(position, cells)
                yield from (cells + later for later in second.candidates(halfway))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        (first, second), count = self.halves, self._count
        broken = first.check(position, cells[:count])
        if broken is not None and not broken.playable:
            return broken
        later = second.check(self._halfway(position, cells[:count])[0], cells[count:])
        return later if later is not None and not later.playable else broken or later

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        halfway, earlier = self._halfway(position, cells[: self._count])
        state, later = self.halves[1].apply(halfway, cells[self._count :])
        placed, moved, captured, changed = earlier
        return state, Effects(
            placed + later.placed,
            moved + later.moved,
            captured + later.captured,
            changed + later.changed,
        )
