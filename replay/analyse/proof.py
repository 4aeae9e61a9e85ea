"""What is proved, and the proof: a strategy that can be replayed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from replay.rules.game import AnyPosition
from replay.rules.values import Action

# The step that ends a turn which has room for more.
STOP = Action("stop")


class Aim(NamedTuple):
    """That the player in `seat` wins, or at least draws. A swap changes sides, but not seats.

    A game that outlasts `last_turn`, if there is one, counts as drawn.
    """

    seat: int
    draw_suffices: bool = False
    last_turn: int | None = None

    @property
    def contrary(self) -> "Aim":
        return Aim(1 - self.seat, not self.draw_suffices, self.last_turn)

    def is_to_move(self, position: AnyPosition) -> bool:
        return position.mover ^ position.swapped == self.seat

    def is_over(self, position: AnyPosition) -> bool:
        is_late = self.last_turn is not None and position.turn > self.last_turn
        return is_late or position.outcome is not None

    def is_met(self, position: AnyPosition) -> bool:
        """Whether the game is over, and as wished."""
        if position.outcome is None or (side := position.outcome.winner) is None:
            return self.draw_suffices and self.is_over(position)
        return position.seat(side) == self.seat


class VirtualLink:
    """Two of the prover's cells will be joined, or one and an `edge`, whatever the defender does.

    Each option is a cell to take, and the links that then do the joining. No one stone of the
    defender spoils them all. `carrier` holds the vacant cells that they use.
    """

    __slots__ = ("carrier", "edge", "ends", "options")

    def __init__(self, ends: int, edge: int, options: Sequence["LinkOption"], carrier: int) -> None:
        self.ends, self.edge, self.options, self.carrier = ends, edge, options, carrier


class LinkOption(NamedTuple):
    carrier: int
    key: int
    links: tuple[VirtualLink, ...]


class Proof:
    """The prover's one step, or every step of the defender, each with the proof of what follows.

    With `elsewhere`, the defender's `steps` are only those inside a zone, and that one proof
    answers every way to spend the rest of the turn outside it. With `links`, the prover's
    edges are as good as joined. `height` is about the most steps that the proof takes.
    """

    __slots__ = ("elsewhere", "height", "links", "steps")

    def __init__(
        self,
        steps: Mapping[Action, "Proof"],
        elsewhere: "Proof | None" = None,
        links: Sequence[VirtualLink] = (),
    ) -> None:
        self.steps, self.elsewhere, self.links = steps, elsewhere, links
        below = [*steps.values(), elsewhere] if elsewhere else steps.values()
        self.height: int = 1 + max((proof.height for proof in below), default=2 * len(links) - 1)


GAME_OVER = Proof({})
