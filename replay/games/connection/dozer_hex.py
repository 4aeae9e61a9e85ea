from collections.abc import Iterable

from notation.moves import Pair, Written
from replay.rules.about import About, Ruling
from replay.rules.edge_games import RhombusGame, rhombus_options
from replay.rules.moving_lines import Line, LineGame, run_length
from replay.rules.options import Option
from replay.rules.placement import Placed
from replay.rules.values import Action, Effects, Position, Violation


class DozerHex(LineGame, RhombusGame):
    about = About(
        "Dozer Hex",
        family="connection",
        designer="Bill Taylor and João Pedro Neto",
        year=2008,
        board="rhombus of 10 by 10 hexagons",
        rules=(
            "A turn places one stone on an empty cell, or moves a line of stones along itself.",
            "A line that faces a shorter enemy line pushes it by the difference of their lengths.",
            "A line that faces an empty cell moves by its own length.",
            "Any other stone in the way ends the move early. Stones pushed off the board are gone.",
            "After the opening stone, the second player may swap sides.",
            "Each player owns two opposite edges, and wins by joining them with one chain.",
        ),
        notation=(
            "`p4` places a stone. `n8s3` moves the line whose rearmost stone is n8 towards s3; a "
            "colon after it marks a stone pushed off the board.",
            "Standard: `@p4`; `n8-q5`, from the rearmost stone to where the line's own front "
            "ends; `n4-v4:v4` when the stone on v4 is pushed off.",
        ),
        rulings=(
            Ruling(
                "The second cell of a push may be any cell that the push fills.",
                "The notation is unexplained. Most pushes name the farthest such cell, but `o7s3` "
                "names a nearer one, and the distance is forced either way.",
            ),
            Ruling(
                "A line stops at the edge, and never pushes its own stones off.",
                "The published `n4v4:` moves a line of four against one by a single cell.",
            ),
            Ruling(
                "A line may start at any stone, and a lone stone is a line.",
                "Our choice, as in Abalone, which the rules refer to.",
            ),
            Ruling(
                "A move into empty cells goes its full length, unless `slide=any` is given.",
                "The rules name no shorter move, and the published match has no such move at all.",
            ),
            Ruling(
                "A push that completes the opponent's chain loses.",
                "Our choice; the rules are silent.",
            ),
        ),
        source="Hex, World of Abstract Games",
        confirmed=True,
    )
    options = (
        *rhombus_options(10),
        Option(
            "slide",
            "full",
            "how far a line moves into empty cells",
            ("full", "any"),
            published="a line moves into empty cells by its own length",
        ),
    )
    swap_after = 1

    def _full_distance(self, position: Position[Placed], line: Line) -> int:
        facing = run_length(line.ahead, position.state.stones[1 - position.mover])
        beyond = line.ahead[facing:]
        room = run_length(beyond, self.vacant(position))
        if room == len(beyond):  # only the edge is in the way, and it stops no enemy stone
            room += facing
        return max(0, min(len(line.stones) - facing, room))

    def check_advance(
        self, position: Position[Placed], line: Line, distance: int
    ) -> Violation | None:
        facing = run_length(line.ahead, position.state.stones[1 - position.mover])
        cells, full = line.advance(distance).cells, self._full_distance(position, line)
        if facing >= len(line.stones):
            message = f"a line of {len(line.stones)} cannot push a line of {facing}"
            return Violation("outnumbered", message, cells)
        if distance > full:
            message = f"the line can move by {full} here, not by {distance}"
            return Violation("distance", message, cells)
        if distance < full and (facing or self.settings["slide"] == "full"):
            message = f"the line must move by {full} here, not by {distance}"
            return Violation("distance", message, cells, True)
        return None

    def displace(self, line: Line, distance: int, enemy: int) -> Effects:
        pushed = line.ahead[: run_length(line.ahead, enemy)]
        moved = tuple(zip(pushed, line.ahead[distance:], strict=False))
        return Effects(moved=moved, captured=pushed[len(moved) :])

    def resolve(self, position: Position[Placed], written: Written) -> Iterable[Action]:
        if isinstance(written, Pair):
            target = self.cell(written.target)
            if line := self.line_towards(position, self.cell(written.source), target):
                facing = run_length(line.ahead, position.state.stones[1 - position.mover])
                full = self._full_distance(position, line)
                if facing and full and target in line.ahead[: full + facing]:
                    return (line.advance(full),)
        return super().resolve(position, written)


GAME = DozerHex
