from collections.abc import Iterable, Iterator
from typing import NamedTuple

from notation.moves import Pair, Point, Written
from notation.shorthand.cells import SHIFTS
from replay.boards import Board, bits, cells_of, hexagon
from replay.games._armies import ArmyDialect, ArmyGame
from replay.parts.geometry.scoring import higher_score
from replay.parts.geometry.slides import off_line
from replay.parts.geometry.stones import Stones, not_own, stone_pieces, stones_of
from replay.rules.about import About, Ruling
from replay.rules.options import as_published, hexagon_side
from replay.rules.spec import GameSpec
from replay.rules.values import MOVE, Action, Effects, Outcome, Position, Violation
from replay.scene import Highlight, Scene, Tally

REMOVE = ":{}"
SIDE = 5


class Gathering(NamedTuple):
    stones: Stones
    # For each group size from 1, the side that reached it first; None if both began with it.
    pioneers: tuple[int | None, ...]


ABOUT = About(
    "Accumulation",
    family="movement",
    designer="João Pedro Neto and Bill Taylor",
    year=2010,
    board="hexagon of side 5",
    rules=(
        "Each side starts with nine scattered stones.",
        "A turn slides a whole group any distance in one direction over empty cells, or takes "
        "one of the mover's stones off the board, or passes.",
        "After two passes in a row, the largest group wins. Between equal groups, the side "
        "that first reached that size wins.",
    ),
    notation=(
        "None was published. `e1-g3` slides the group on e1 so that this stone reaches g3, and "
        "`:e1` removes a stone.",
        "Standard: the same, naming the group's first stone by column and then row.",
    ),
    rulings=(
        Ruling(
            "Black opens, and a player removes only a stone of their own.",
            "The page says neither. Removing enemy stones would let each side undo the "
            "other's gathering at once.",
        ),
        Ruling(
            "A size is reached by any group at least that large. A tie at a size that both "
            "sides began with is a draw.",
            "The page does not go into this; it is our choice.",
        ),
    ),
    source="Accumulation, World of Abstract Games",
)


class Accumulation(ArmyGame[Gathering]):
    options = (as_published(hexagon_side(SIDE, high=13)),)
    forms = (MOVE, REMOVE)
    passing = "free"
    start_is_published = True

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def usual_armies(self) -> Stones | None:
        if self.number("side") != SIDE:
            return None
        return self.army("e1 m1 g3 o3 a5 m5 g7 o7 i9"), self.army("i1 c3 k3 e5 q5 c7 k7 e9 m9")

    def _largest(self, stones: int) -> int:
        return max(self.board.groups(stones), key=int.bit_count, default=0)

    def initial_state(self) -> Gathering:
        armies = self.armies()
        first, second = (self._largest(army).bit_count() for army in armies)
        ahead = (int(second > first),) * abs(first - second)
        return Gathering(armies, (None,) * min(first, second) + ahead)

    def candidates(self, position: Position[Gathering]) -> Iterator[Action]:
        own = position.state.stones[position.mover]
        for group in self.board.groups(own):
            source = next(cells_of(group))
            for rays in self.board.rays.values():
                yield from (Action(MOVE, (source, target)) for target in rays[source])
        yield from (Action(REMOVE, (cell,)) for cell in cells_of(own))

    def check(self, position: Position[Gathering], action: Action) -> Violation | None:
        board, stones, source = self.board, position.state.stones, action.cells[0]
        if not stones[position.mover] >> source & 1:
            return not_own(board, source)
        if action.form == REMOVE:
            return None
        if (line := board.line(*action.cells)) is None:
            return off_line(board, *action.cells)
        group = board.group(source, stones[position.mover])
        others = (stones[0] | stones[1]) & ~group
        for cell in cells_of(group):
            path = board.rays[line[0]][cell][: line[1]]
            if len(path) < line[1]:
                return Violation("board", f"{board.names[cell]} would leave the board", (cell,))
            if obstacles := tuple(cells_of(bits(path) & others)):
                return Violation("blocked", f"{board.spell(obstacles)} is in the way", obstacles)
        if source != (first := next(cells_of(group))):
            message = f"a slide names its group's first stone, here {board.names[first]}"
            return Violation("spelling", message, (first,), playable=True)
        return None

    def apply(self, position: Position[Gathering], action: Action) -> tuple[Gathering, Effects]:
        board, side, (stones, pioneers) = self.board, position.mover, position.state
        own, source = stones[side], action.cells[0]
        if action.form == MOVE and (line := board.line(*action.cells)):
            group, rays = board.group(source, own), board.rays[line[0]]
            effects = Effects(moved=tuple((c, rays[c][line[1] - 1]) for c in cells_of(group)))
            own = own & ~group | bits(target for _, target in effects.moved)
        else:
            own, effects = own & ~(1 << source), Effects(captured=(source,))
        pioneers += (side,) * (self._largest(own).bit_count() - len(pioneers))
        return Gathering(stones_of(side, own, stones[1 - side]), pioneers), effects

    def score(self, position: Position[Gathering]) -> tuple[int, int]:
        first, second = map(self._largest, position.state.stones)
        return first.bit_count(), second.bit_count()

    def judge(self, position: Position[Gathering], finished: Position[Gathering]) -> Outcome | None:
        if position.passes < 2:
            return None
        first, second = sizes = self.score(position)
        outcome = higher_score(sizes, "both players passed", "largest group")
        if first == second > 0 and (pioneer := position.state.pioneers[first - 1]) is not None:
            outcome = Outcome(pioneer, f"both have a group of {first}, and the first to do so wins")
        if outcome.winner is None:
            return outcome
        group = self._largest(position.state.stones[outcome.winner])
        return outcome._replace(highlights=(Highlight(tuple(cells_of(group))),))

    def scene(self, position: Position[Gathering]) -> Scene:
        tallies = (Tally("largest group", str(n), s) for s, n in enumerate(self.score(position)))
        return Scene(self.board, (*stone_pieces(position.state.stones),), tallies=(*tallies,))


class AccumulationDialect(ArmyDialect[Gathering]):
    shorthand = SHIFTS

    def resolve(self, position: Position[Gathering], written: Written) -> Iterable[Action]:
        if isinstance(written, Point):
            return (Action(REMOVE, (self.cell(written.cell),)),)
        if isinstance(written, Pair):
            board, source = self.board, self.cell(written.source)
            first = next(cells_of(board.group(source, position.state.stones[position.mover])))
            line = board.line(source, self.cell(written.target))
            is_own = position.state.stones[position.mover] >> source & 1
            if is_own and line and len(ray := board.rays[line[0]][first]) >= line[1]:
                return (Action(MOVE, (first, ray[line[1] - 1])),)
        return super().resolve(position, written)


GAME = GameSpec(ABOUT, Accumulation, AccumulationDialect)
