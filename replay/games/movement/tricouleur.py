from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile

from notation.shorthand.shifts import SHIFTS
from replay.boards import Board, bits, cells_of, hexagon
from replay.rules.about import About, Ruling
from replay.rules.armies import judge_survival
from replay.rules.kinds import KindGame, Ranks, either_case, three_way_kinds
from replay.rules.options import as_published, hexagon_side
from replay.rules.slides import off_line
from replay.rules.stones import not_own, occupied
from replay.rules.values import MOVE, Action, Effects, Outcome, Position, Violation

SIDE = 8
START = (
    "l3 m4 u8 w8 y8 h11",
    "n3 v9 x9 l11 k12 j13",
    "j3 k4 l5 w10 j11 i12",
    "v5 e8 g8 i8 q12 r13",
    "t3 s4 r5 f7 h7 p13",
    "u4 t5 g6 r11 s12 t13",
)


class Tricouleur(KindGame):
    about = About(
        "Tricouleur",
        family="movement",
        designer="Bill Taylor",
        year=2003,
        board="hexagon of side 8",
        rules=(
            "Each side has six red, six white and six blue pieces. The first side's are marked.",
            "A turn slides one piece along a line of empty cells, to end nearer to at least one "
            "enemy piece. Or it steps onto an adjacent enemy of any colour and captures it.",
            "A slide whistles past the enemies beside its path that touch neither of its ends. Red "
            "captures white in this way, white captures blue, and blue captures red.",
            "A player who can capture must, but may choose how.",
            "A side with no pieces loses.",
        ),
        notation=(
            "No match was published. `e8-k8` or `e8k8` moves, and a colon marks each capture.",
            "Standard: `e8-k8`, followed by `:cell` for each capture. The set-up keys are `R`, `W` "
            "and `B` for the first side and `r`, `w` and `b` for the second.",
        ),
        rulings=(
            Ruling(
                "Nearer means by the straight distance between the cells' centres.",
                "The page says geometrically, which we take to rule out counting steps.",
            ),
            Ruling(
                "A player with no move passes, and two passes draw.",
                "The rules are silent; this is our choice.",
            ),
        ),
        source="Tricouleur, World of Abstract Games",
    )
    options = (as_published(hexagon_side(SIDE, low=3, high=13)),)
    forms = (MOVE,)
    passing = "when stuck"
    shorthand = SHIFTS
    kinds = three_way_kinds("RWB", ("red", "white", "blue"))
    setup_keys = tuple("RWBrwb")
    legends = either_case("RWB")
    start_is_published = True

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def usual_start(self) -> Sequence[str] | None:
        return START if self.number("side") == SIDE else None

    def candidates(self, position: Position[Ranks]) -> Iterator[Action]:
        armies = self.armies(position.state)
        filled, enemy = armies[0] | armies[1], armies[1 - position.mover]
        for source in cells_of(armies[position.mover]):
            for target in cells_of(self.board.neighbour_masks[source] & enemy):
                yield Action(MOVE, (source, target))
            for rays in self.board.rays.values():
                for target in takewhile(lambda cell: not filled >> cell & 1, rays[source]):
                    yield Action(MOVE, (source, target))

    def _squared_distance(self, first: int, second: int) -> int:
        a, b = self.board.spots[first], self.board.spots[second]
        return (a.column - b.column) ** 2 + 3 * (a.row - b.row) ** 2

    def _approaches(self, source: int, target: int, enemy: int) -> bool:
        apart = self._squared_distance
        return any(apart(target, cell) < apart(source, cell) for cell in cells_of(enemy))

    def _victims(self, position: Position[Ranks], source: int, target: int) -> int:
        board, stones = self.board, position.state.stones
        if sum(stones) >> target & 1:
            return 1 << target
        kind = self.own_kind(position, source)
        assert kind is not None
        passed = board.around(bits(board.path(source, target)))
        return passed & ~board.around(1 << source | 1 << target) & stones[self.prey[kind]]

    @cached_property
    def _flanks(self) -> tuple[tuple[tuple[tuple[int, ...], int], ...], ...]:
        """From each cell, each ray and the cells that a slide along it might whistle past."""
        board = self.board
        return tuple(
            tuple(
                (rays[cell], board.around(bits(rays[cell])) & ~board.neighbour_masks[cell])
                for rays in board.rays.values()
            )
            for cell in board.cells
        )

    def _a_capture(self, position: Position[Ranks]) -> Action | None:
        board, stones = self.board, position.state.stones
        enemy, filled = self.armies(position.state)[1 - position.mover], sum(stones)
        for kind in self.kinds_of[position.mover]:
            prey = stones[self.prey[kind]]
            for source in cells_of(stones[kind]):
                if adjacent := board.neighbour_masks[source] & enemy:
                    return Action(MOVE, (source, next(cells_of(adjacent))))
                for ray, flanks in self._flanks[source]:
                    within_reach, passed = flanks & prey, 0
                    for target in ray if within_reach else ():
                        if filled >> target & 1:
                            break
                        beside = board.neighbour_masks[target]
                        if passed & ~beside and self._approaches(source, target, enemy):
                            return Action(MOVE, (source, target))
                        passed |= beside & within_reach
        return None

    def check(self, position: Position[Ranks], action: Action) -> Violation | None:
        board, (source, target), armies = self.board, action.cells, self.armies(position.state)
        enemy = armies[1 - position.mover]
        if not armies[position.mover] >> source & 1:
            return not_own(board, source)
        if (board.neighbour_masks[source] & enemy) >> target & 1:
            return None
        if not (path := board.path(source, target)):
            return off_line(board, source, target)
        for cell in path:
            if (armies[0] | armies[1]) >> cell & 1:
                return occupied(board, cell)
        if not self._approaches(source, target, enemy):
            message = f"{board.names[target]} is no nearer to any enemy"
            return Violation("approach", message, (target,), playable=True)
        if not self._victims(position, source, target) and (capture := self._a_capture(position)):
            message = f"a capture is compulsory, such as {self.spell(capture)}"
            return Violation("compulsory", message, capture.cells, playable=True)
        return None

    def apply(self, position: Position[Ranks], action: Action) -> tuple[Ranks, Effects]:
        source, target = action.cells
        victims = self._victims(position, source, target)
        stones = (
            cells ^ bits(action.cells) if cells >> source & 1 else cells & ~victims
            for cells in position.state.stones
        )
        return Ranks(tuple(stones)), Effects((), ((source, target),), tuple(cells_of(victims)))

    def judge(self, position: Position[Ranks], finished: Position[Ranks]) -> Outcome | None:
        return judge_survival(self.armies(position.state), position)


GAME = Tricouleur
