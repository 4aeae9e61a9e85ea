"""The game tree as the searches walk it, one action at a time and within a budget."""

from collections.abc import Iterable, Iterator

from replay.analyse.proof import STOP, Aim
from replay.rules.game import AnyPosition, Game
from replay.rules.values import Action

# A line of more steps is given up, since Python's stack is short and many games can go on for ever.
LONGEST_LINE = 160


class BudgetSpent(Exception):
    """A search that is stopped by it keeps what it has learnt, and may be asked again."""


class Walker:
    """Counts each position that it makes, and stops at `limit`."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.positions = self.limit = 0

    def spend(self, positions: int = 1) -> None:
        if self.positions + positions > self.limit:
            self.positions = self.limit
            raise BudgetSpent
        self.positions += positions

    def after(self, position: AnyPosition, step: Action) -> AnyPosition:
        self.spend()
        game = self.game
        if step is not STOP:
            position = game.carry_out(position, step)[0]
            if not game.is_complete(position):
                return position
        return game.end_turn(position)

    def steps(self, position: AnyPosition, aim: Aim) -> Iterator[Action]:
        """A record may cut short a turn that ends the game, but few rules say so. The defender
        is allowed that and the prover is not, so that a proof holds either way."""
        game, is_stuck = self.game, True
        actions: Iterable[Action] = game.actions(position)
        if aim.last_turn is not None and aim.draw_suffices and (race := game.rules.race(position)):
            side, vacant = 1 - position.seat(aim.seat), race.vacant(position)
            room = game.turn_size(position) - len(position.made)
            own, is_prover = race.stones(position)[side], aim.is_to_move(position)
            size = game.turn_size(game.end_turn(position)) if is_prover else room
            urgent = race.ways[side].helpful(own, vacant, size, True)
            if is_prover:
                actions = sorted(actions, key=lambda a: not (a.cells and urgent >> a.cells[0] & 1))
            elif position.turn == aim.last_turn and vacant.bit_count() > room:
                # In the last turn that counts, only a stone that helps to win matters.
                yield STOP
                yield from (a for a in actions if a.cells and urgent >> a.cells[0] & 1)
                return
        for action in actions:
            is_stuck = False
            yield action
        if position.made and (
            is_stuck
            or game.may_stop(position)
            or (not aim.is_to_move(position) and game.end_turn(position).outcome is not None)
        ):
            yield STOP
