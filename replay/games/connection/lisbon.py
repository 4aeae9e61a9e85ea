from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from replay.boards import Board, cells_of, hex_rows
from replay.rules.about import About, Ruling
from replay.rules.connection import around_the_rim
from replay.rules.options import Option
from replay.rules.placement import Goal, PlacementGame
from replay.rules.values import Outcome
from replay.scene import Highlight


@dataclass(frozen=True)
class _SpanOrRing(Goal):
    perimeter: Sequence[int]

    def reached(self, board: Board, side: int, own: int, placed: Sequence[int]) -> Outcome | None:
        unseen = own
        for cell in placed:
            if unseen >> cell & 1:
                group = board.group(cell, own)
                unseen &= ~group
                if reason := self._span(group & board.rim) or _ring(board, group):
                    return Outcome(side, reason, (Highlight(tuple(cells_of(group))),))
        return None

    def _span(self, on_rim: int) -> str:
        """Both patterns come down to the longest stretch of perimeter that the group misses."""
        if on_rim.bit_count() < 2:
            return ""
        length = len(self.perimeter)
        places = [place for place, cell in enumerate(self.perimeter) if on_rim >> cell & 1]
        longest = max(b - a for a, b in pairwise((*places, places[0] + length)))
        if longest == length // 2 + 1:
            return "a chain joins near-opposite edge cells"
        return "a chain joins three edge cells round the centre" if 2 * longest < length else ""


def _ring(board: Board, group: int) -> str:
    if group.bit_count() >= 6:
        for region in board.groups(board.everything & ~group):
            if not region & board.rim:
                return f"a ring round {board.names[next(cells_of(region))]}"
    return ""


class Lisbon(PlacementGame):
    about = About(
        "Lisbon",
        family="connection",
        designer="Bill Taylor and João Pedro Neto",
        year=2004,
        board="hexagon whose sides are alternately 9 and 8",
        rules=(
            "Turns place up to 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6 stones, and so on.",
            "The stones of a turn must end up in different groups.",
            "A group wins if it holds two edge cells that are as far apart round the perimeter as "
            "cells can be.",
            "It wins if it holds three edge cells that cut the perimeter into arcs shorter than "
            "half of it.",
            "It also wins if it surrounds an empty cell or an enemy stone.",
        ),
        notation=(
            "No coordinates were published. Ours are the archive's usual ones: a letter is half a "
            "cell wide, and rows count from the top.",
            "Standard: `@p9`, `pass`.",
        ),
        rulings=(
            Ruling(
                "Near-opposite cells are 22 steps apart, on a perimeter of 45.",
                "The rules say 21, but their picture of near-opposites shows 22. Their picture of "
                "three-cell patterns is on a regular hexagon of side 8, where it is 21.",
            ),
            Ruling(
                "The sequence grows by two every four turns.",
                "The rules give twelve turns; the published match goes on 7, 8, 8, 8, 9, 10.",
            ),
            Ruling(
                "A player may pass, and two passes in a row are a draw.",
                "The rules let a player leave moves unused and set no least number. The draw is "
                "our choice.",
            ),
        ),
        source="Lisbon, World of Abstract Games",
        confirmed=True,
    )
    options = (
        Option(
            "side",
            8,
            "cells along each short side",
            low=2,
            high=13,
            fitted=True,
            measure=lambda diagram: len(diagram.rows) // 2,
            published="the board's sides are alternately 9 and 8 cells long",
        ),
    )
    turns = "(1222)+2"
    restriction = "group"
    short_turns = True
    passing = "free"

    def make_board(self) -> Board:
        short = self.number("side")
        lengths = (*range(short + 1, 2 * short), *range(2 * short, short - 1, -1))
        return hex_rows((2 * short - length, length) for length in lengths)

    def make_goal(self) -> Goal:
        return _SpanOrRing(around_the_rim(self.board))


GAME = Lisbon
