"""Ways for a game to stop with no goal reached, and how it is then decided."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from replay.boards import cells_of
from replay.parts.endings.counts import Amount, Count, amount, largest_group, shown, territory
from replay.parts.endings.ending import Ending
from replay.parts.part import SIDES, Side
from replay.rules.engine import Rules
from replay.rules.state import Standing, State
from replay.rules.values import Outcome, Position, S
from replay.scene import Highlight, Scene, Tally, Tint

_UNFINISHED = "a turn cannot be completed"


class Stop(Ending):
    """It is a draw, unless a key below decides it."""

    most: Annotated[
        Sequence[Count],
        "What is counted, with each later count breaking a tie. `largest groups` and `snakes` "
        "compare the largest, then the next largest, and so on.",
    ] = ()
    fewest: Annotated[bool, "Whether less is better."] = False
    called: Annotated[str, "The first count's name in reports and figures."] = ""
    komi: Annotated[int, "Added to the second player's first count."] = 0
    mover: Annotated[
        Literal["wins", "loses"] | None, "For the player to move, if no count decides."
    ] = None
    winner: Annotated[Side | None, "Who wins, if no count decides."] = None

    def prepare(self) -> None:
        self.rules.counts_captures |= "captures" in self.most

    def why(self, position: Standing, finished: Standing) -> str:
        """Why the game has stopped, if it has."""
        raise NotImplementedError

    def amounts(self, state: State, index: int) -> tuple[Amount, Amount]:
        first, second = (amount(self.rules, self.most[index], state, side) for side in (0, 1))
        return first, second + self.komi if isinstance(second, int) and not index else second

    def deciding(self, state: State, winner: int, count: Count) -> int:
        """The cells to pick out as the reason for a win."""
        own = self.pieces.own(state.stones, winner)
        return largest_group(self.board, own) if count.startswith("largest") else 0

    def score(self, state: State) -> tuple[object, object] | None:
        return self.amounts(state, 0) if self.most else None

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        why = self.why(position, finished)
        return self.decided(position, self.reason or why) if why else None

    def decided(self, position: Standing, why: str) -> Outcome:
        for index, count in enumerate(self.most):
            amounts = self.amounts(position.state, index)
            best, worst = sorted(amounts, reverse=not self.fewest)
            why += f"; {(not index and self.called) or count}: {shown(best)} to {shown(worst)}"
            if best != worst:
                winner = amounts.index(best)
                cells = tuple(cells_of(self.deciding(position.state, winner, count)))
                return Outcome(winner, why, (Highlight(cells),) if cells else ())
        if self.mover:
            return Outcome(position.mover ^ (self.mover == "loses"), why)
        return Outcome(SIDES.index(self.winner) if self.winner else None, why)

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        """Territory shows only at the end, since before it an open board would be someone's."""
        state, is_land = position.state, self.most[:1] in (["area"], ["territory"])
        if not self.most or self.rules.play.score or (is_land and position.outcome is None):
            return scene
        counts = enumerate(self.amounts(state, 0))
        tallies = (Tally(self.called or self.most[0], shown(n), side) for side, n in counts)
        scene = replace(scene, tallies=tuple(dict.fromkeys((*scene.tallies, *tallies))))
        lands = (territory(self.rules, state, side) for side in (0, 1) if is_land)
        tints = (Tint((*cells_of(c),), scene.colours[s]) for s, c in enumerate(lands) if c)
        return replace(scene, tints=tuple(dict.fromkeys((*scene.tints, *tints))))


class Full(Stop):
    """The board is full."""

    word = "full"

    def why(self, position: Standing, finished: Standing) -> str:
        is_full = self.pieces.filled(position.state.stones) == self.board.everything
        return "the board is full" if is_full else ""


class Passes(Stop):
    """Both players pass, one after the other."""

    word = "passes"

    def why(self, position: Standing, finished: Standing) -> str:
        return "both players passed" if position.passes >= 2 else ""


def has_stuck_in_mid_turn(rules: Rules[S], finished: Position[S]) -> bool:
    has_moved = any(action.cells for action in finished.made)
    return has_moved and not rules.turn_is_full(finished) and not rules.can_move(finished)


class Stuck(Stop):
    """The player to move has no move."""

    word = "stuck"

    both: Annotated[bool, "Only if the other player has none either."] = False
    whole_turn: Annotated[
        bool, "Also if the player cannot complete a turn, or has just failed to."
    ] = False

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        if self.whole_turn and has_stuck_in_mid_turn(self.rules, finished):
            return self.decided(finished._replace(state=position.state), self.reason or _UNFINISHED)
        why = self.why(position, finished)
        return self.decided(position, self.reason or why) if why else None

    def why(self, position: Standing, finished: Standing) -> str:
        rules = self.rules
        if self.whole_turn:
            return "" if rules.can_complete_turn(position) else _UNFINISHED
        if rules.can_play(position):
            return ""
        if not self.both:
            return "no move is left"
        other = position._replace(mover=1 - position.mover)
        return "" if rules.can_play(other) else "neither player can move"


class TurnLimit(Stop):
    """So many turns have been played, counting both players'."""

    word = "turn limit"

    turns: Annotated[int, "The turns."]

    def why(self, position: Standing, finished: Standing) -> str:
        return f"{self.turns} turns are over" if finished.turn >= self.turns else ""
