from collections.abc import Iterator, Mapping
from dataclasses import replace

from replay.boards import Board, cells_of, hex_rows
from replay.declare.declaration import Declaration, game_of
from replay.parts.auction import AuctionedRules
from replay.parts.endings.ending import Ending
from replay.parts.geometry.edges import borders
from replay.parts.moves.placing import Place
from replay.parts.part import Limit, Part
from replay.parts.pieces import Kind
from replay.parts.play import Auction, Choice
from replay.rules.about import About, Ruling
from replay.rules.options import Option, Value, row_lengths
from replay.rules.state import Standing, State
from replay.rules.values import Action, Outcome, Violation
from replay.scene import Edge, Highlight, Scene, Tint

BLOCKER, RUNNER = 0, 1

ABOUT = About(
    "Bipod",
    family="connection",
    designer="Bill Taylor",
    year=2004,
    board="trapezoid of six rows, with a white and a grey start stone on its long side of 16",
    rules=(
        "The players take turns placing a black stone, until one adopts those stones instead "
        "and becomes Blocker. The other is Runner, and moves next.",
        "From then on Blocker places a black stone, and Runner a white or a grey one.",
        "Runner wins with two paths, one from each start stone in its colour, to any of the "
        "three short sides. Otherwise Blocker wins.",
        "By agreement, a turn before the adoption may place several stones (`bid`), and may "
        "not use cells that Runner can no longer reach (`dead_cells=barred`).",
    ),
    notation=(
        "None was published. We read `k5` as a black stone, `Wk5` as white and `Gk5` as grey; "
        "a letter is half a cell wide, and rows count from the top.",
        "Standard: `@k5`, `white@k5`, `grey@k5`, `adopt`.",
    ),
    rulings=(
        Ruling(
            "Blocker has won once a path is cut off, but play may go on until the board is full.",
            "The rules wait for a full board, which cannot change the result; the published "
            "example calls the game won long before.",
        ),
        Ruling(
            "The two ends of the long side count as cells of the short sides.",
            "Our choice, as in Hex and Y.",
        ),
        Ruling(
            "On a board of another size, the start stones stand a third of the way in.",
            "Inferred from the published board; the rules allow others without saying.",
        ),
    ),
    source="Bipod, World of Abstract Games",
)


def _starts(board: Board) -> tuple[int, int]:
    base = board.rows[-1]
    return base[len(base) // 3], base[-1 - len(base) // 3]


class _Trapezoid(Declaration):
    def board_options(self) -> Iterator[Option]:
        yield Option("rows", 6, "the board's depth", low=2, high=8, measure=lambda d: len(d.rows))
        text = "cells along the long side"
        yield Option("width", 16, text, low=9, high=26, measure=lambda d: max(row_lengths(d)))

    def make_board(self, settings: Mapping[str, Value], setup: Mapping[str, str]) -> Board:
        rows, width = int(settings["rows"]), int(settings["width"])
        return hex_rows((indent, width - indent) for indent in reversed(range(rows)))

    def zones_at_start(self, settings: Mapping[str, Value]) -> tuple[dict[str, str], int]:
        board = self.make_board(settings, {})
        white, grey = (board.names[cell] for cell in _starts(board))
        return {"white": white, "grey": grey}, 0


class _Paths(Part):
    def reach(self, state: State, through_vacant: bool) -> Iterator[int]:
        """From the white start, and then from the grey."""
        vacant = self.board.everything & ~sum(state.stones) if through_vacant else 0
        for start, stones in zip(_starts(self.board), state.stones[2:], strict=True):
            yield self.board.group(start, stones | vacant)


class _LiveBids(Limit, _Paths):
    rules: AuctionedRules

    def check(self, position: Standing, action: Action) -> Violation | None:
        cell, reached = action.cells[0], self.reach(position.state, True)
        if not self.rules.in_auction(position.state) or any(room >> cell & 1 for room in reached):
            return None
        message = f"{self.board.names[cell]} is already cut off from both start cells"
        return self.broken("dead-cell", message, (cell,))


class _TwoPaths(Ending, _Paths):
    def prepare(self) -> None:
        north, _, west, east = borders(self.board)
        self._short_sides, self._goal = (west, north, east), west | north | east

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        state = position.state
        paths = list(self.reach(state, False))
        if all(path & self._goal for path in paths):
            chains = tuple(Highlight(tuple(cells_of(path))) for path in paths)
            return Outcome(RUNNER, "both paths reach a short side", chains)
        for colour, room in zip(("white", "grey"), self.reach(state, True), strict=True):
            if not room & self._goal:
                wall = Highlight(tuple(cells_of(self.board.around(room) & ~room)))
                has_room = sum(state.stones) != self.board.everything
                return Outcome(BLOCKER, f"the {colour} path is cut off", (wall,), has_room)
        return None

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        edges = tuple(Edge(tuple(cells_of(side)), "green") for side in self._short_sides)
        return replace(scene, edges=edges, tints=(Tint(_starts(self.board), "green"),))


GAME = game_of(
    ABOUT,
    _Trapezoid(
        name=ABOUT.name,
        pieces={
            "white": Kind(side="second", symbol="o", printed="w"),
            "grey": Kind(side="second", symbol="q", printed="g", colour="grey"),
        },
        auction=Auction(most="$bid"),
        moves=[
            Place(piece="stone", by="first", spelt="@{}", notation=["[B]{cell}"]),
            Place(name="white", piece="white", by="second", notation=["W{cell}"]),
            Place(name="grey", piece="grey", by="second", notation=["G{cell}"]),
        ],
        limits=[_LiveBids(given={"dead_cells": "barred"})],
        end=[_TwoPaths()],
        options={
            "bid": Choice(
                default=1,
                help="the most stones in a turn before adoption",
                low=1,
                high=9,
                fitted=True,
            ),
            "dead_cells": Choice(
                default="allowed",
                help="whether bids may be out of reach",
                choices=("allowed", "barred"),
            ),
        },
        examples="k5, Wk5, Gk5 or adopt",
        sides={"first": ["blocker"], "second": ["runner"]},
    ),
)
