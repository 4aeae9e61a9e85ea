"""An auction: the players take turns to play for one side, until one of them adopts it."""

from collections.abc import Iterator
from dataclasses import replace

from replay.boards import bits
from replay.parts.composed import ComposedRules, as_declared
from replay.parts.endings.ending import Ending
from replay.parts.part import SIDES, Mistake
from replay.rules.race import Race
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Scene, Tally

ADOPT = Action("adopt")
BIDS = "bids"  # the set-up key of a record that starts after the auction


class AuctionedRules(ComposedRules):
    """While the auction lasts, its side is always the one to move and changes hands after each
    turn, so the parts place its stones without knowing of the auction. Adopting is a whole turn."""

    uncounted_forms = (ADOPT.form,)

    def _bind(self) -> None:
        assert self.play.auction is not None
        self.first_memory.append(True)
        super()._bind()
        self.forms = (*(self.forms or ()), ADOPT.form)
        self.side, most = SIDES.index(self.play.auction.side), self.play.auction.most
        most = self.settings.get(most[1:], "") if isinstance(most, str) else most
        if not isinstance(most, int):
            raise Mistake("most takes a number, or an $option that is one", ("auction", "most"))
        self._largest_bid = most

    def in_auction(self, state: State) -> bool:
        return bool(state.memory[0])

    def start(self) -> Standing:
        """The first player opens the auction, and so holds its side for now."""
        if BIDS in self.setup:
            bids = bits(self.setup_cells(BIDS))
            state = self.pieces.changed(self.initial_state(), 0, self.side, bids).remembering(
                0, False
            )
            return Position(state, 1 - self.side, swapped=not self.side)
        return Position(self.initial_state(), self.side, swapped=bool(self.side))

    def unchecked(self) -> Iterator[str]:
        if BIDS in self.setup:
            yield "the auction, which the record leaves out"

    def candidates(self, position: Standing) -> Iterator[Action]:
        if self.in_auction(position.state):
            yield ADOPT
        yield from super().candidates(position)

    def check(self, position: Standing, action: Action) -> Violation | None:
        in_auction = self.in_auction(position.state)
        if action == ADOPT:
            if not in_auction:
                return Violation("auction", "the auction is already over")
            return Violation("auction", "adopting takes the whole turn") if position.made else None
        if in_auction and action.form != self.parts_of_moves[0].form:
            return Violation("auction", "during the auction a player only adds stones or adopts")
        return super().check(position, action)

    def apply(self, position: Standing, action: Action) -> tuple[State, Effects]:
        if action != ADOPT:
            return super().apply(position, action)
        # What the auction's stones have made is judged now.
        return position.state.remembering(0, False)._replace(fresh=self.board.everything), Effects()

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        if not self.in_auction(position.state):
            return super().judge(position, finished)
        for ending in (part for part in self.parts if isinstance(part, Ending)):
            if ending.during == "auction" and (outcome := ending.judge(position, finished)):
                return as_declared(ending, outcome, position)
        return None

    def race(self, position: Standing) -> Race | None:
        is_settled = not self.in_auction(position.state) and ADOPT not in position.made
        return super().race(position) if is_settled else None

    def turn_is_full(self, position: Standing) -> bool:
        if self.in_auction(position.state):
            return len(position.made) >= self._largest_bid
        return ADOPT in position.made or super().turn_is_full(position)

    def may_stop(self, position: Standing) -> bool:
        return self.in_auction(position.state) or super().may_stop(position)

    def next_mover(self, position: Standing) -> int:
        return position.mover if self.in_auction(position.state) else 1 - position.mover

    def exchanges_sides(self, position: Standing) -> bool:
        return self.in_auction(position.state)

    def scene(self, position: Standing) -> Scene:
        scene = super().scene(position)
        is_open = [Tally("auction", "open")] * self.in_auction(position.state)
        return replace(scene, tallies=(*scene.tallies, *is_open))
