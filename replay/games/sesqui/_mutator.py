"""What the games under the Sesqui mutator share."""

from collections.abc import Sequence

from notation.rows import ParsedRow
from notation.transcript import Transcript
from notation.turns import Turn
from replay.rules.about import Ruling
from replay.rules.closing_passes import with_closing_passes
from replay.rules.drop_and_step import DropAndStep

DESIGNER = "João Pedro Neto and Bill Taylor"
SOURCE = "Sesqui, World of Abstract Games"
TURN_RULES = (
    "A turn may place one stone and may step one of the mover's stones to an empty cell next to "
    "it, in either order. Either or both may be left out.",
    "The second player may swap sides after the first turn.",
)
NOTATION = (
    "`d4` places a stone and `c3d3` steps one; `----` is a part left out.",
    "Standard: `@d4`, `c3-d3`.",
)
SHORT_STEPS = Ruling(
    "A stone steps one cell, diagonals included.",
    "Inferred: only Sesqui-5-Moku states it, but no step between two cells of a published "
    "match is longer.",
)
STOPPING = Ruling(
    "The goal is judged when the turn is over. Two passes running, or a full board, draw.",
    "Our choice; the published match ends by resignation.",
)


class SesquiMutator(DropAndStep):
    passing = "free"
    swap_after = 1

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return with_closing_passes(super().cut_turns(rows, transcript), rows, size=2)
