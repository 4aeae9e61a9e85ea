from notation.moves import Pair
from notation.rows import Move
from replay.rules.about import About, Ruling
from replay.rules.edge_games import TriangleGame, triangle_options
from replay.rules.moving_lines import Line, LineGame, run_length
from replay.rules.placement import Placed
from replay.rules.short_opening import ShortOpening
from replay.rules.values import LOST, MOVE, Effects, Position, Violation

_MOVE_AND_STONE = 2


class CrunchingY(ShortOpening[Placed], LineGame, TriangleGame):
    about = About(
        "Crunching Y",
        family="connection",
        designer="Bill Taylor and João Pedro Neto",
        year=2013,
        board="triangle of side 16, pointing down",
        rules=(
            "A turn places three stones that are not in line, or moves a line and places one.",
            "A line moves along itself by up to its own length. A friendly stone stops it.",
            "It may run into a shorter enemy line, capturing the stones whose cells it enters, up "
            "to the difference of the two lengths.",
            "Once it captures, it takes all that it can of that line, and then stops.",
            "One chain that touches all three edges wins.",
        ),
        notation=(
            "`p6` places a stone. `p10:r8` moves the line whose rearmost stone is p10 until its "
            "front is on r8. One colon says that it captures; several count the captures.",
            "Standard: `@p6`, `p10-r8:r8`.",
        ),
        rulings=(
            Ruling(
                "No two stones of a turn may share a line of the board.",
                "The rules say only that the three are non-linear. The published match has just "
                "one such pair in its 13 turns of three stones.",
            ),
            Ruling(
                "The opening turn places two stones, unless a table shows three, or `turns=3*` is "
                "given.",
                "The rules ask for three in every turn, but the published match opens with two "
                "and a placeholder.",
            ),
            Ruling(
                "Empty cells crossed before a capture count towards the line's reach, and a "
                "capture that runs out of reach stops there.",
                "The rules limit every move to the line's length, and the match keeps to it. "
                "Letting the capture be cut short is our choice.",
            ),
            Ruling(
                "A line of seven takes at most three stones from a line of four.",
                "The match's footnote speaks of four, but the cell that it names takes three.",
            ),
            Ruling(
                "A line may start at any stone, and a lone stone is a line.",
                "Our choice; the rules set no least length.",
            ),
        ),
        source="Y, World of Abstract Games",
        confirmed=True,
    )
    options = triangle_options(16, apex="down")
    turns = "23*"
    turn_rule = "every turn that moves no line places three stones"
    restriction = "line"

    def turn_size(self, position: Position[Placed]) -> int:
        moved = position.made and position.made[0].form == MOVE
        return _MOVE_AND_STONE if moved else super().turn_size(position)

    def may_stop(self, position: Position[Placed]) -> bool:
        """A lost first move may have been a line's."""
        return position.made[0] == LOST and len(position.made) == _MOVE_AND_STONE

    def check_advance(
        self, position: Position[Placed], line: Line, distance: int
    ) -> Violation | None:
        gap = run_length(line.ahead, self.vacant(position))
        if distance <= gap:
            return None
        length, cells, taken = len(line.stones), line.advance(distance).cells, distance - gap
        facing = run_length(line.ahead[gap:], position.state.stones[1 - position.mover])
        if facing >= length:
            message = f"a line of {length} cannot capture from a line of {facing}"
            return Violation("outnumbered", message, cells, True)
        due = min(length - facing, facing, length - gap)
        if taken != due:
            end = self.board.names[line.ahead[gap + due - 1]]
            message = f"a line of {length} that attacks this line of {facing} must stop on {end}"
            return Violation("distance", message, cells, True)
        return None

    def displace(self, line: Line, distance: int, enemy: int) -> Effects:
        return Effects(captured=tuple(c for c in line.ahead[:distance] if enemy >> c & 1))

    def weight(self, move: Move) -> int:
        """A line's move stands for two of the three stones."""
        return 2 if move.written and isinstance(move.written[0], Pair) else 1


GAME = CrunchingY
