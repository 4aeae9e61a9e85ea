"""An auction: the players take turns adding stones for one role, until one of them adopts it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar

from notation.moves import Written
from notation.shorthand.auctions import Adopt
from replay.rules.combined import Game
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, S, Violation

ADOPT = Action("adopt")


class Auction(Game[S]):
    """Puts an auction before a game: `class Sold(Auction[State], Plain)`.

    While the auction lasts, `auctioned_side` is always the side to move and changes hands after
    each turn, so the plain game places its stones without knowing of the auction. Adopting is a
    whole turn, after which the other side moves.

    The plain game's `forms` must include `ADOPT.form`, and its shorthand builds `Adopt`. It is not
    judged until the adoption, when its `judge` must find a win that the auction's stones have made.
    """

    turns: str | None = None
    uncounted_forms: tuple[str, ...] = (ADOPT.form,)
    auctioned_side: ClassVar[int] = 0
    bid_form: ClassVar[str] = PLACE  # the one kind of action that the auction allows

    @abstractmethod
    def in_auction(self, state: S) -> bool:
        """True of the initial state, and false once `adopted`."""

    @abstractmethod
    def adopted(self, state: S) -> S:
        """The same state, with the auction over."""

    def largest_bid(self) -> int:
        """The most stones that one turn of the auction may add."""
        return 1

    def start(self) -> Position[S]:
        """The first player opens the auction, and so holds its side for now."""
        side = self.auctioned_side
        return Position(self.initial_state(), side, swapped=bool(side))

    def candidates(self, position: Position[S]) -> Iterator[Action]:
        if self.in_auction(position.state):
            yield ADOPT
        yield from super().candidates(position)  # type: ignore[safe-super]

    def check(self, position: Position[S], action: Action) -> Violation | None:
        in_auction = self.in_auction(position.state)
        if action == ADOPT:
            if not in_auction:
                return Violation("auction", "the auction is already over")
            return Violation("auction", "adopting takes the whole turn") if position.made else None
        if in_auction and action.form != self.bid_form:
            return Violation("auction", "during the auction a player only adds stones or adopts")
        return super().check(position, action)  # type: ignore[safe-super]

    def apply(self, position: Position[S], action: Action) -> tuple[S, Effects]:
        if action == ADOPT:
            return self.adopted(position.state), Effects()
        return super().apply(position, action)  # type: ignore[safe-super]

    def judge(self, position: Position[S], finished: Position[S]) -> Outcome | None:
        if self.in_auction(position.state):
            return None
        return super().judge(position, finished)  # type: ignore[safe-super]

    def turn_is_full(self, position: Position[S]) -> bool:
        if self.in_auction(position.state):
            return len(position.made) >= self.largest_bid()
        return ADOPT in position.made or super().turn_is_full(position)

    def may_stop(self, position: Position[S]) -> bool:
        return self.in_auction(position.state) or super().may_stop(position)

    def next_mover(self, position: Position[S]) -> int:
        return position.mover if self.in_auction(position.state) else super().next_mover(position)

    def exchanges_sides(self, position: Position[S]) -> bool:
        return self.in_auction(position.state)

    def resolve(self, position: Position[S], written: Written) -> Iterable[Action]:
        return (ADOPT,) if isinstance(written, Adopt) else super().resolve(position, written)
