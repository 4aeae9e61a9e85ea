"""The goal of making a row of stones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal

from notation.quick import Memo
from replay.boards import Board, bits, cells_of
from replay.parts.endings.ending import Goal
from replay.parts.ways.rows import RowWays
from replay.parts.zones import directions_in, leaps
from replay.rules.options import Option
from replay.rules.race import Ways
from replay.rules.state import Standing, State
from replay.rules.values import Outcome
from replay.scene import Highlight, Scene


def rows_through(
    board: Board, own: int, cell: int, directions: Sequence[str] = (), least: int = 2
) -> Iterator[list[int]]:
    """Each unbroken row of `least` or more through a cell, which counts as one of `own`."""
    directions, steps, own = directions or board.directions, board.steps, own & ~(1 << cell)
    half, masks = len(directions) // 2, board.ray_masks
    for axis in zip(directions[:half], directions[half:], strict=True):
        if (own & (masks[axis[0]][cell] | masks[axis[1]][cell])).bit_count() < least - 1:
            continue
        row = [cell]
        for direction in axis:
            row.reverse()
            step = steps[direction]
            onward = step[cell]
            while onward is not None and own >> onward & 1 and onward != row[0]:
                row.append(onward)
                onward = step[onward]
        if len(row) >= least:
            yield row


class InARow(Goal):
    """A straight row of stones."""

    word = "row"

    length: Annotated[int, "The stones in it."]
    overlines: Annotated[
        Literal["win", "void"] | None,
        "Whether a longer row counts. It does by default; to say either makes it an option.",
    ] = None
    directions: Annotated[Sequence[str], "The ways that it may run."] = ("all",)

    def options(self) -> tuple[Option, ...]:
        if self.overlines is None:
            return ()
        text = "whether a row that is longer than needed wins"
        rule = "a row that is longer than needed does not win" if self.overlines == "void" else ""
        return (Option("overlines", self.overlines, text, ("win", "void"), published=rule),)

    def prepare(self) -> None:
        super().prepare()
        self.is_exact = bool(self.overlines) and self.rules.settings["overlines"] == "void"
        ways = directions_in(self.board, self.directions, "n")
        self.axes = [w for w in self.board.directions if {w, self.board.opposite(w)} & set(ways)]
        self._within_reach = Memo(self._reaches)

    @cached_property
    def _beside(self) -> list[int]:
        return leaps(self.board, ["all"], "n")

    def _reaches(self, cell: int) -> list[int]:
        """Along each axis, the cells that a shortest row through this one could hold."""
        rays = [bits(self.board.rays[way][cell][: self.length - 1]) for way in self.axes]
        return [one | other for one, other in zip(rays, rays[len(rays) // 2 :], strict=False)]

    def _may_win(self, own: int, cell: int) -> bool:
        return (
            max([(own & reach).bit_count() for reach in self._within_reach[cell]])
            >= self.length - 1
        )

    def winning_rows(self, own: int, cell: int) -> Iterator[list[int]]:
        """The rows that count if the side has a stone on `cell`."""
        if not self._may_win(own, cell):
            return
        for row in rows_through(self.board, own, cell, self.axes, self.length):
            if len(row) == self.length or (len(row) > self.length and not self.is_exact):
                yield row

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        board, own = self.board, self.own(state.stones, side)
        cells = fresh & own
        if self.is_exact and not self.rules.only_places:  # an overline may have lost its end
            for cell in cells_of(fresh & ~own):
                cells |= own & self._beside[cell]
        for cell in cells_of(cells) if cells else ():
            for row in self.winning_rows(own, cell):
                first, last = sorted((row[0], row[-1]))
                reason = f"{len(row)} in a row from {board.names[first]} to {board.names[last]}"
                return Outcome(side, reason, (Highlight(tuple(row)),))
        return None

    def ways(self, side: int) -> Ways | None:
        is_apart = self.rules.settings.get("restriction") == "line"
        return None if self.board.torus else RowWays(self.board, self.length, is_apart)

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        return replace(scene, surface="points") if self.board.grid == "square" else scene
