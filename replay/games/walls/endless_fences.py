from collections.abc import Iterable, Iterator

from notation.moves import Written
from notation.shorthand.walls import SPAN_WALLS, Fence, PawnStep
from replay.dialects.templated import Declared
from replay.games.walls._fences import Course, FenceGame
from replay.parts.geometry.stones import not_own
from replay.rules.values import MOVE, PLACE, Action, Outcome, Position, Violation
from replay.scene import Highlight


class EndlessFences(FenceGame):
    forms = (MOVE, PLACE)

    def initial_state(self) -> Course:
        return self.facing_pawns()

    def candidates(self, position: Position[Course]) -> Iterator[Action]:
        pawn = position.state.pawns[position.mover]
        yield from (Action(MOVE, (pawn, target)) for target in self.reach(position.state, pawn))
        yield from self.wall_actions()

    def check(self, position: Position[Course], action: Action) -> Violation | None:
        if action.form == PLACE:
            return self.check_wall(position, action.cells[0])
        if action.cells[0] != position.state.pawns[position.mover]:
            return not_own(self.board, action.cells[0])
        return self.out_of_reach(position.state, *action.cells)

    def judge(self, position: Position[Course], finished: Position[Course]) -> Outcome | None:
        side = finished.mover
        pawn = position.state.pawns[side]
        if self.board.steps["sn"[side]][pawn] is not None:
            return None
        return Outcome(side, "the pawn has reached the far row", (Highlight((pawn,)),))


class EndlessFencesDialect(Declared):
    rules: EndlessFences
    shorthand = SPAN_WALLS

    def resolve(self, position: Position[Course], written: Written) -> Iterable[Action]:
        if isinstance(written, Fence):
            return (self.rules.build(written),)
        if isinstance(written, PawnStep):
            pawn = position.state.pawns[position.mover]
            return self.rules.steps_towards(position.state, pawn, written.direction)
        return ()


OWN = (
    EndlessFences,
    EndlessFencesDialect,
)
