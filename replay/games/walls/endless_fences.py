from collections.abc import Iterable, Iterator

from notation.moves import Written
from notation.shorthand.walls import SPAN_WALLS, Fence, Step
from replay.games.walls._fences import Course, FenceGame
from replay.games.walls._posts import DESIGNERS, QUORIDOR_VARIANTS, WALL_NAMES
from replay.parts.geometry.stones import not_own
from replay.rules.about import About, Ruling
from replay.rules.dialect import Dialect
from replay.rules.options import as_published, board_size
from replay.rules.spec import GameSpec
from replay.rules.values import MOVE, PLACE, Action, Outcome, Position, Violation
from replay.scene import Highlight

ABOUT = About(
    "Endless Fences",
    family="walls",
    designer=DESIGNERS,
    year=2005,
    board="9×9",
    rules=(
        "This is Quoridor with no limit on walls. Each pawn starts on the middle of its home "
        "row, and wins by reaching the far row.",
        "A turn steps the pawn orthogonally or builds a wall two cells long. Walls may not "
        "overlap, cross, lie along the rim or cut either pawn off from its goal.",
        "A pawn jumps the other if they meet, and turns aside if the way beyond is closed.",
    ),
    notation=(
        "No move list is at hand, so tables are read as in Four-Way Walls: `N`, `CEj`, `Fik`.",
        f"Standard: `e1-e2`. {WALL_NAMES}",
    ),
    rulings=(
        Ruling(
            "The first player starts on the top row.",
            "Our choice, as in the match of Progressive Fences; the board is symmetric.",
        ),
        Ruling("A player with no move passes.", "Our choice; the rules are silent."),
    ),
    source=QUORIDOR_VARIANTS,
)


class EndlessFences(FenceGame):
    options = (as_published(board_size(9, high=25)),)
    forms = (MOVE, PLACE)
    passing = "when stuck"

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


class EndlessFencesDialect(Dialect[Course]):
    rules: EndlessFences
    shorthand = SPAN_WALLS

    def resolve(self, position: Position[Course], written: Written) -> Iterable[Action]:
        if isinstance(written, Fence):
            return (self.rules.build(written),)
        if isinstance(written, Step):
            pawn = position.state.pawns[position.mover]
            return self.rules.steps_towards(position.state, pawn, written.direction)
        return ()


GAME = GameSpec(ABOUT, EndlessFences, EndlessFencesDialect)
