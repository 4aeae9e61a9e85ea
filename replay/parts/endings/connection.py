"""The goals of joining parts of the board with one chain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import Annotated, Literal

from notation.errors import InputError
from replay.boards import Board, cells_of
from replay.parts.endings.ending import Goal
from replay.parts.geometry.edges import around_the_rim, outermost, sides_of
from replay.parts.geometry.links import diagonal_slots
from replay.parts.geometry.winding import Torus
from replay.parts.ways.chains import ChainWays
from replay.parts.ways.several import any_of
from replay.parts.zones import cells_in
from replay.rules.options import Option
from replay.rules.race import Network, Ways
from replay.rules.state import Standing, State
from replay.rules.values import Outcome
from replay.scene import Edge, Highlight, Scene

Targets = Sequence[int]  # sets of cells, each of which one chain must touch
_AXES = ("north-south", "east-west")


def _chain(group: int) -> Highlight:
    return Highlight(tuple(cells_of(group)))


class ChainGoal(Goal):
    def groups(self, state: State, side: int, own: int, through: int) -> Iterator[int]:
        """Those with a stone among `through`."""
        slots, through = self.rules.slots, through & own
        while through:
            cell = (through & -through).bit_length() - 1
            group = (
                slots.group(cell, own, state.links[side]) if slots else self.board.group(cell, own)
            )
            through &= ~group
            yield group


class Connect(ChainGoal):
    """One chain that touches several edges."""

    word = "connect"

    edges: Annotated[
        Literal["opposite", "any opposite", "y", "any", "corners"] | Sequence[str],
        "`opposite` gives each player a pair of their own, as in Hex. `y` is three edges, no two "
        "adjacent if the board has more. `any` is any `count` edges, and `corners` any `count` "
        "corners. Or list zones, all of which it must touch.",
    ] = "opposite"
    count: Annotated[int, "How many of the edges, corners or zones it needs, if not all."] = 0
    chains: Annotated[int, "How many separate chains must do it."] = 1
    opener: Annotated[
        Literal["north-south", "east-west"], "The first player's pair of `opposite` edges."
    ] = "north-south"
    corners: Annotated[bool, "Whether a corner belongs to both its edges, or to neither."] = True
    diagonals: Annotated[bool | None, "Whether it may run diagonally, if unlike the board."] = None
    piece: Annotated[str, "What it is made of."] = "own"

    def options(self) -> tuple[Option, ...]:
        if self.edges != "opposite":
            return ()
        text = "the edges that the first player joins"
        return (Option("opener", self.opener, text, _AXES, fitted=True),)

    def prepare(self) -> None:
        super().prepare()
        self.own = self.pieces.picker(self.piece)
        if self.diagonals is not None and self.board.grid == "square":
            board = self.board
            labels = board.column_labels, board.row_labels
            self.board = Board("square", board.spots, *labels, diagonals=self.diagonals)
        self.targets = [list(self._targets(side)) for side in (0, 1)]
        if not all(self.targets) or not all(all(edges) for edges in self.targets[0]):
            raise InputError(f"this board has no such edges to connect: {self.edges}")

    def _targets(self, side: int) -> Iterator[Targets]:
        """The sets of edges, of which any will do."""
        board = self.rules.board
        if self.edges == "opposite":
            north, south, west, east = outermost(board)
            axis = side ^ _AXES.index(str(self.rules.settings["opener"]))
            yield (west, east) if axis else (north, south)
        elif not isinstance(self.edges, str):
            zones = [self.rules.zone(words)[side] for words in self.edges]
            yield from combinations(zones, self.count or len(zones))
        elif self.edges == "corners":
            corners = [1 << cell for cell in cells_of(cells_in(board, "corners"))]
            yield from combinations(corners, self.count or 2)
        else:
            kept = -1 if self.corners else ~cells_in(board, "corners")
            sides = [edge & kept for edge in sides_of(board)]
            yield from self._patterns(sides)

    def _patterns(self, sides: Sequence[int]) -> Iterator[Targets]:
        count = len(sides)
        if self.edges == "any":
            yield from combinations(sides, self.count or count)
        elif self.edges == "any opposite" and count % 2 == 0:
            yield from zip(sides, sides[count // 2 :], strict=False)
        elif self.edges == "y" and count in (3, 5, 6):
            steps, turns = {3: ((0, 1, 2), 1), 5: ((0, 2, 3), 5), 6: ((0, 2, 4), 2)}[count]
            yield from ([sides[(turn + step) % count] for step in steps] for turn in range(turns))

    def joins(self, cells: int, side: int) -> bool:
        for edges in self.targets[side]:
            for edge in edges:
                if not cells & edge:
                    break
            else:
                return True
        return False

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        own = self.own(state.stones, side)
        if not fresh & own or not self.joins(own, side):
            return None
        groups = self.groups(state, side, own, fresh if self.chains == 1 else own)
        chains = [_chain(group) for group in groups if self.joins(group, side)]
        if len(chains) < self.chains:
            return None
        return Outcome(side, "a chain joins the edges", tuple(chains[: self.chains]))

    def ways(self, side: int) -> Ways | None:
        """Chains across a board must cross, unless they may slip through diagonally."""
        rules, board = self.rules, self.board
        if self.chains > 1 or self.piece != "own" or rules.slots:
            return None
        is_planar = not board.torus and (board.grid == "hex" or len(board.touching) == 4)
        crossing = {"opposite": ("rhombus", "square", "posts"), "y": ("triangle",)}
        is_exclusive = is_planar and rules.play.board in crossing.get(str(self.edges), ())
        goals = [ending for ending in rules.endings if isinstance(ending, Goal)]
        is_exclusive &= goals == [self] and self.by is None and self.corners
        networks = (Network(board.neighbour_masks, edges) for edges in self.targets[side])
        return any_of([ChainWays(network, is_exclusive) for network in networks])

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        """Where any edges will do, none is marked."""
        if len(self.targets[0]) > 1:
            return scene
        is_shared = self.targets[0] == self.targets[1] and self.by is None
        bands = (
            Edge(tuple(cells_of(edge)), "green" if is_shared else scene.colours[side])
            for side in self.sides[0][: 1 if is_shared else 2]
            for edge in self.targets[side][0]
        )
        return replace(scene, edges=tuple(dict.fromkeys((*scene.edges, *bands))))


class Span(ChainGoal):
    """A chain holds two rim cells that are as far apart round the rim as can be, or three that cut
    the rim into arcs of less than half."""

    word = "span"

    def prepare(self) -> None:
        super().prepare()
        self._perimeter = around_the_rim(self.board)

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        """Both patterns come down to the longest stretch of the rim that the group misses."""
        own, length = self.own(state.stones, side), len(self._perimeter)
        for group in self.groups(state, side, own, fresh):
            if (group & self.board.rim).bit_count() > 1:
                places = [n for n, cell in enumerate(self._perimeter) if group >> cell & 1]
                longest = max(b - a for a, b in pairwise((*places, places[0] + length)))
                if longest == (length + 1) // 2:
                    return Outcome(side, "a chain joins near-opposite edge cells", (_chain(group),))
                if 2 * longest < length:
                    reason = "a chain joins three edge cells round the centre"
                    return Outcome(side, reason, (_chain(group),))
        return None


class Wrap(Goal):
    """A chain that goes round a torus. One that goes round in two directions always counts."""

    word = "wrap"

    ways_round: Annotated[
        Sequence[Literal["horizontal", "vertical", "rising", "falling"]], "The loops that count."
    ] = ("horizontal", "vertical", "rising", "falling")

    def prepare(self) -> None:
        super().prepare()
        if not self.board.torus:
            raise InputError("wrap needs torus: true")
        self._torus = Torus(self.rules.slots or diagonal_slots(self.board))

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        own = self.own(state.stones, side)
        for circuit in self._torus.circuits(cells_of(fresh & own), own, state.links[side]):
            if circuit.both_ways and len(self.ways_round) < 4:
                return Outcome(side, "a group goes round in two directions", (circuit.group,))
            if circuit.winding.name in self.ways_round:
                return Outcome(side, f"a {circuit.winding.name} loop", (circuit.group,))
        return None


class Unite(ChainGoal):
    """All of a player's pieces form one group."""

    word = "unite"

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        own = self.own(state.stones, side)
        if next(self.groups(state, side, own, own), None) != own:
            return None
        return Outcome(side, "all the pieces form one group", (_chain(own),))
