"""Placement games in which stones also move or change colour."""

from replay.boards import bits, cells_of
from replay.rules.placement import Placed, PlacementGame
from replay.rules.values import PLACE, Action, Outcome, Position


class ChangingGame(PlacementGame):
    """A win may come about at any stone that the turn disturbed, not only at one that it placed."""

    def disturbed(self, named: int) -> int:
        """Where to look for a win after a turn that named these cells.

        Their neighbours count, since taking a stone from an overline can leave a winning row.
        """
        return named | self.board.around(named)

    def judge(self, position: Position[Placed], finished: Position[Placed]) -> Outcome | None:
        named = bits(cell for action in finished.made for cell in action.cells)
        fresh = self.disturbed(named) & position.state.stones[finished.mover]
        as_if_placed = tuple(Action(PLACE, (cell,)) for cell in cells_of(fresh))
        return super().judge(position, finished._replace(made=as_if_placed))
