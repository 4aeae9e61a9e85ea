import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from notation.scoresheet import Scoresheet
from replay.boards import Board, cells_of, hex_rows
from replay.rules.about import About, Ruling
from replay.rules.connection import sides_of
from replay.rules.options import Option, Value
from replay.rules.placement import Goal, PlacementGame
from replay.rules.values import Outcome
from replay.scene import Highlight

_TWIN = re.compile(r"\bgem[- ]?(y|ee)\b")


@dataclass(frozen=True)
class _FiveSides(Goal):
    sides: Sequence[int]
    twin: str

    def _touched(self, group: int) -> set[int]:
        return {number for number, cells in enumerate(self.sides) if group & cells}

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        for cell in placed:
            group = board.group(cell, own)
            touched, chain = self._touched(group), Highlight(tuple(cells_of(group)))
            if len(touched) >= 4:
                return Outcome(side, "a chain touches four sides", (chain,))
            if len(touched) < 3:
                continue
            if self.twin == "y" and any({(n + 2) % 5, (n + 3) % 5} <= touched for n in touched):
                return Outcome(side, "a chain joins a side to the two opposite", (chain,))
            for other in board.groups(own & ~group) if self.twin == "ee" else ():
                if len(self._touched(other)) >= 3:
                    chains = (chain, Highlight(tuple(cells_of(other))))
                    return Outcome(side, "two chains touch three sides each", chains)
        return None


class Gem(PlacementGame):
    about = About(
        "Gem",
        family="connection",
        designer="Bill Taylor",
        year=2003,
        board="five-sided hex board, with three sides of 8 and two of 15",
        rules=(
            "A turn places one stone on an empty cell.",
            "One chain that touches four of the five sides wins.",
            "In Gem-Y (`goal=y`), so does a chain that joins a side to the two opposite it.",
            "In Gem-EE (`goal=ee`), so do two chains that touch three sides each.",
        ),
        notation=(
            "No coordinates were published. Ours are the archive's usual ones: a letter is half a "
            "cell wide, and rows count from the top.",
            "Standard: `@o8`.",
        ),
        rulings=(
            Ruling(
                "A corner belongs to both of its sides.",
                "The published example threatens to join two sides at a corner.",
            ),
            Ruling(
                "The sides opposite a side are the two that do not meet it.",
                "The rules do not define them; a pentagon has no other pair.",
            ),
            Ruling("There is no swap unless `swap=1` is given.", "The rules mention none."),
        ),
        source="Gem, World of Abstract Games",
        titles=("Gem-Y", "Gem-EE"),
    )
    options = (
        Option("goal", "y", "which of the twin games is played", ("y", "ee"), fitted=True),
        Option(
            "side",
            8,
            "cells along each short side",
            low=2,
            high=13,
            fitted=True,
            measure=lambda diagram: (len(diagram.rows) + 2) // 3,
            published="the board's short sides are 8 cells long",
        ),
    )

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """The nearest title that names one twin alone settles the goal."""
        for title in sheet.transcript.titles:
            if len(named := set(_TWIN.findall(title.text.lower()))) == 1:
                return {"goal": named.pop()}
        return {}

    def make_board(self) -> Board:
        short = self.number("side")
        widest = 2 * short - 1
        lengths = (*range(short, widest), *range(widest, 0, -1))
        return hex_rows((widest - length, length) for length in lengths)

    def make_goal(self) -> Goal:
        return _FiveSides(sides_of(self.board), str(self.settings["goal"]))


GAME = Gem
