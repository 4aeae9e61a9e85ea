from collections.abc import Iterable, Iterator, Sequence

from notation.moves import Score, Written
from notation.rows import ParsedRow
from notation.shorthand.walls import CENTRED_WALLS, Fence, PawnStep
from notation.transcript import Transcript
from notation.turns import Turn, as_turn
from replay.dialects.templated import Declared
from replay.games.walls._fences import BENT, LEAVE, OFF, STRAIGHT, Course, FenceGame
from replay.parts.geometry.slides import step
from replay.parts.geometry.stones import not_own
from replay.rules.claims import Sides
from replay.rules.values import LOST, MOVE, PLACE, Action, Outcome, Position, Violation

GOALS = "sn"  # the side of the board that each pawn leaves by
WALL_COST = 2


class ProgressiveFences(FenceGame):
    forms = (MOVE, LEAVE, PLACE)
    shapes = (*STRAIGHT, *BENT)
    rim_walls = True

    def initial_state(self) -> Course:
        return self.facing_pawns()

    def needs_a_way(self, position: Position[Course]) -> Iterable[tuple[int, str]]:
        opponent = 1 - position.mover
        return ((position.state.pawns[opponent], GOALS[opponent]),)

    def _points_left(self, position: Position[Course]) -> int:
        spent = sum(WALL_COST if action.form == PLACE else 1 for action in position.made)
        return self.turn_size(position) - spent

    def turn_is_full(self, position: Position[Course]) -> bool:
        return self._points_left(position) <= 0 or OFF in position.state.pawns

    def may_stop(self, position: Position[Course]) -> bool:
        """What an unreadable move cost is unknown."""
        return LOST in position.made

    def candidates(self, position: Position[Course]) -> Iterator[Action]:
        pawn = position.state.pawns[position.mover]
        if pawn != OFF:
            yield Action(LEAVE, (pawn,))
            yield from (Action(MOVE, (pawn, cell)) for cell in self.board.neighbours[pawn])
        if self._points_left(position) >= WALL_COST:
            yield from self.wall_actions()

    def check(self, position: Position[Course], action: Action) -> Violation | None:
        (pawns, walls, _), side, source = position.state, position.mover, action.cells[0]
        if action.form == PLACE:
            return self.check_wall(position, source) or self._check_time_to_build(position)
        if source != pawns[side]:
            return not_own(self.board, source)
        if action.form == LEAVE:
            if self.lattice.sides[GOALS[side]][source] & self.lattice.rim & ~walls:
                return None
            message = f"{self.board.names[source]} has no opening in the far edge"
            return Violation("edge", message, (source,))
        target = action.cells[1]
        broken = self.lattice.check_step(walls, source, target)
        if broken is None and target == pawns[1 - side] and self._points_left(position) < 2:
            return Violation("occupied", "a turn may not end on the other pawn", (target,), True)
        return broken

    def _check_time_to_build(self, position: Position[Course]) -> Violation | None:
        if position.state.pawns[0] == position.state.pawns[1]:
            return Violation("occupied", "the pawn must first step off the other", playable=True)
        if self._points_left(position) < WALL_COST:
            return Violation("points", "the turn has too few points left for a wall", playable=True)
        return None

    def judge(self, position: Position[Course], finished: Position[Course]) -> Outcome | None:
        if position.state.pawns[finished.mover] == OFF:
            return Outcome(finished.mover, "the pawn has stepped over the far edge")
        return Outcome(None, "neither player can move") if position.passes >= 2 else None


class ProgressiveFencesDialect(Declared):
    rules: ProgressiveFences
    shorthand = CENTRED_WALLS

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return [as_turn(row.slots, index) for index, row in enumerate(rows) if row.slots]

    def resolve(self, position: Position[Course], written: Written) -> Iterable[Action]:
        pawn = position.state.pawns[position.mover]
        if isinstance(written, Fence):
            return (self.rules.build(written),)
        if not isinstance(written, PawnStep) or pawn == OFF:
            return ()
        way = written.direction
        if way == GOALS[position.mover] and self.board.steps[way][pawn] is None:
            return (Action(LEAVE, (pawn,)),)
        return (Action(MOVE, (pawn, step(self.board, pawn, way))),)

    def expected_score(self, position: Position[Course], claim: Score, sides: Sides) -> Score:
        return Score((self.rules.schedule.size(position.turn - (not position.made)),))


OWN = (
    ProgressiveFences,
    ProgressiveFencesDialect,
)
