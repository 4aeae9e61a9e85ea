"""Goals of getting somewhere, or of having enough of something."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal

from notation.errors import InputError
from replay.boards import bits, cells_of
from replay.parts.endings.counts import Count, amount
from replay.parts.endings.ending import Goal
from replay.parts.part import SIDES
from replay.parts.zones import Zone
from replay.rules.state import Standing, State
from replay.rules.values import Outcome
from replay.scene import Edge, Highlight, Scene, Tally, Tint

_SMALLEST_EDGE = 3  # fewer cells are tinted


class Reach(Goal):
    """A piece stands in a zone."""

    word = "reach"

    zone: Annotated[Zone, "Where."] = "far"
    piece: Annotated[str, "Which. One that is not `solid` must have the player's on it."] = "own"
    count: Annotated[
        int | Literal["all", "full"],
        "How many: a number, `all` that the player has, or one in a zone that is `full`.",
    ] = 1

    def prepare(self) -> None:
        super().prepare()
        pieces = self.rules.pieces
        self._zones, self._pieces = self.rules.zone(self.zone), pieces.picker(self.piece)
        self._is_carried = not pieces.layers[pieces.named(self.piece, 0)[0]].kind.solid

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        pieces, zone = self._pieces(state.stones, side), self._zones[side]
        if (there := pieces & zone) and self._is_carried:
            there &= self.own(state.stones, side)
        if not there:
            return None
        if self.count == "full":
            is_done = not zone & ~self.pieces.filled(state.stones)
        else:
            is_done = there == pieces if self.count == "all" else there.bit_count() >= self.count
        reason = f"the goal is reached at {self.board.spell(cells_of(there))}"
        return Outcome(side, reason, (Highlight(tuple(cells_of(there))),)) if is_done else None

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        edges, tints = list(scene.edges), list(scene.tints)
        for side in self.sides[0]:
            is_shared = self._zones[0] == self._zones[1]
            colour = "green" if is_shared else scene.colours[side]
            words = (
                self.zone
                if isinstance(self.zone, str)
                else self.zone[SIDES[side ^ self.rules.exchanged]]
            )
            for cells in (self.rules.zone(word)[side] for word in words.split()):
                if cells.bit_count() >= _SMALLEST_EDGE and not (
                    is_shared or cells & ~self.board.rim
                ):
                    edges.append(Edge(tuple(cells_of(cells)), colour))
                else:
                    tints.append(Tint(tuple(cells_of(cells)), colour))
        has_colours = scene.coloured_sides or self._zones[0] != self._zones[1]
        marks = tuple(dict.fromkeys(edges)), tuple(dict.fromkeys(tints))
        return replace(scene, edges=marks[0], tints=marks[1], coloured_sides=has_colours)


class Total(Goal):
    """A count reaches a target."""

    word = "total"

    of: Annotated[Count, "What is counted; of several sizes, the largest."] = "captures"
    target: Annotated[int, "How many are needed."]
    unit: Annotated[int, "How many count as one, as two captures make a pair."] = 1
    called: Annotated[str, "The count's name in reports and figures."] = ""

    def prepare(self) -> None:
        super().prepare()
        self.rules.counts_captures |= self.of == "captures"

    def _total(self, state: State, side: int) -> int:
        value = amount(self.rules, self.of, state, side)
        return (value if isinstance(value, int) else max(value, default=0)) // max(1, self.unit)

    def score(self, state: State) -> tuple[int, int]:
        return self._total(state, 0), self._total(state, 1)

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        total = self._total(state, side)
        return Outcome(side, f"{total} {self.called or self.of}") if total >= self.target else None

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        totals = enumerate(self.score(position.state))
        tallies = (Tally(self.called or self.of, str(total), side) for side, total in totals)
        return replace(scene, tallies=(*scene.tallies, *tallies))


class WipeOut(Goal):
    """The opponent has no pieces left, or too few."""

    word = "wipe out"

    piece: Annotated[str, "Which of them; `a kind` is any one of the opponent's kinds."] = "own"
    left: Annotated[int, "The most that the opponent may still have."] = 0

    def prepare(self) -> None:
        super().prepare()
        pieces = self.rules.pieces
        self._sets = [
            [[layer] for layer in pieces.named("own", side)]
            if self.piece == "a kind"
            else [pieces.named(self.piece, side)]
            for side in (0, 1)
        ]

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        for layers in self._sets[1 - side]:
            if state.stones[layers[0]].bit_count() > self.left:
                continue
            count = sum(state.stones[layer].bit_count() for layer in layers)
            if count <= self.left:
                name = self.pieces.layers[layers[0]].name
                what = "enemy stone" if self.piece == "own" else name
                return Outcome(side, f"only {count} left" if count else f"no {what} is left")
        return None


District = int | Sequence["District"]  # a set of cells, or the districts within it


class Election(Goal):
    """A majority of majorities. Play may go on after it until the board is full."""

    word = "election"

    of: Annotated[
        Literal["lines", "triangles"],
        "Cells win `lines`, even across holes, and lines win directions. Or, on a `sierpinski` "
        "board, each triangle goes to whoever has two of the three within it.",
    ] = "lines"

    def prepare(self) -> None:
        super().prepare()
        board = self.board
        if self.of == "triangles":
            if self.rules.play.board != "sierpinski":
                raise InputError("an election of triangles needs board: sierpinski")
            names, self._noun = ("top", "left", "right"), "large triangles"
            self._districts = dict(zip(names, self._thirds(board.cells), strict=True))
            return
        # Along a line, one of these numbers stays the same.
        keys: Mapping[str, list[int]] = {
            "rows": [spot.row for spot in board.spots],
            "rising lines": [spot.column + spot.row for spot in board.spots],
            "falling lines": [spot.column - spot.row for spot in board.spots],
        }
        self._noun = "directions"
        self._districts = {
            name: [bits(c for c in board.cells if key[c] == line) for line in set(key)]
            for name, key in keys.items()
        }

    def _thirds(self, cells: range) -> Iterator[District]:
        third = len(cells) // 3
        for start in range(0, len(cells), third):
            part = cells[start : start + third]
            yield bits(part) if third <= 3 else list(self._thirds(part))

    def _votes(self, own: int, district: District) -> tuple[int, int]:
        if isinstance(district, int):
            return (own & district).bit_count(), district.bit_count()
        held = 0
        for within in district:
            votes, seats = self._votes(own, within)
            held += 2 * votes > seats
        return held, len(district)

    def score(self, state: State) -> tuple[int, int]:
        districts = list(self._districts.values())
        first, second = (self._votes(own, districts)[0] for own in state.stones[:2])
        return first, second

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        if (held := self._votes(state.stones[side], list(self._districts.values()))[0]) < 2:
            return None
        has_room = self.pieces.filled(state.stones) != self.board.everything
        return Outcome(side, f"{held} of the three {self._noun}", plays_on=has_room)

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        tallies = (
            Tally(name, str(self._votes(position.state.stones[side], district)[0]), side)
            for name, district in self._districts.items()
            for side in (0, 1)
        )
        return replace(scene, tallies=tuple(tallies))
