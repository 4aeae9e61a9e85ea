"""Games that end after two passes and are scored by area."""

from typing import Literal

from replay.boards import Board
from replay.parts.geometry.go import area, territory, territory_tints
from replay.parts.geometry.scoring import higher_score
from replay.parts.geometry.stones import Stones, stone_pieces
from replay.rules.values import Outcome, Position, S
from replay.scene import Scene, Tally


def judge_area(board: Board, stones: Stones, position: Position[S]) -> Outcome | None:
    if position.passes < 2:
        return None
    return higher_score(area(board, stones), "both players passed", "area")


def area_scene(board: Board, stones: Stones, is_over: bool) -> Scene:
    """Territory shows only at the end, since before it an open board would count as someone's."""
    pieces = tuple(stone_pieces(stones))
    surface: Literal["points", "cells"] = "points" if board.grid == "square" else "cells"
    if not is_over:
        return Scene(board, pieces, surface)
    tallies = tuple(Tally("area", str(n), side) for side, n in enumerate(area(board, stones)))
    tints = territory_tints(territory(board, stones))
    return Scene(board, pieces, surface, tints=tints, tallies=tallies)
