"""What a piece gains by where it lands: points, a load, a rank."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Annotated

from notation.quick import build
from replay.boards import bits
from replay.parts.endings.rows import rows_through
from replay.parts.part import Effect, landings
from replay.parts.zones import Zone
from replay.rules.state import Standing, State, added
from replay.rules.values import Effects
from replay.scene import Scene


class Collect(Effect):
    """A piece that lands on one that is not `solid` takes it, for points."""

    word = "collect"

    points: Annotated[Mapping[str, int], "The points for each kind."]

    def prepare(self) -> None:
        self._worth = {self.pieces.one(name)[0]: n for name, n in self.points.items()}

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        stones, fresh, spent, links, taken, points, memory = state
        layers, landed = [*stones], bits(landings(effects))
        for layer, worth in self._worth.items():
            if found := layers[layer] & landed:
                layers[layer] ^= found
                points = added(points, position.mover, worth * found.bit_count())
        return build(State, (tuple(layers), fresh, spent, links, taken, points, memory)), effects


class Carry(Effect):
    """A piece that stands on one that is not `solid` takes it along when it moves."""

    word = "carry"

    piece: Annotated[str, "What is carried."] = "flag"

    def texts(self) -> Iterator[str]:
        yield from (*super().texts(), self.piece)

    def prepare(self) -> None:
        self.layer = self.pieces.one(self.piece)[0]

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        for source, target in effects.moved:
            if state.stones[self.layer] >> source & 1:
                stones = [*state.stones]
                stones[self.layer] ^= 1 << source | 1 << target
                state = state._replace(stones=tuple(stones))
        return state, effects

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        """A carrier prints as a capital."""
        load = self.pieces.layers[self.layer]
        carriers = {piece.cell: piece for piece in scene.pieces if piece.side is not None}
        pieces = (
            piece._replace(symbol=carrier.symbol.upper(), side=carrier.side)
            if piece.symbol == load.symbol and (carrier := carriers.get(piece.cell))
            else piece
            for piece in scene.pieces
        )
        return replace(scene, pieces=tuple(pieces))


class ScoreRows(Effect):
    """A stone scores a point for each row of exactly this length that it makes."""

    word = "score rows"

    length: Annotated[int, "The stones in such a row."]

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        own = self.pieces.own(state.stones, position.mover)
        gained = 0
        for cell in landings(effects):
            for row in rows_through(self.board, own, cell, least=self.length):
                gained += len(row) == self.length
        if not gained:
            return state, effects
        return state._replace(points=added(state.points, position.mover, gained)), effects


class Promote(Effect):
    """One of the mover's plain stones that lands in a zone becomes another kind."""

    word = "promote"

    into: Annotated[str, "The new kind."]
    zone: Annotated[Zone, "Where."] = "far"

    def prepare(self) -> None:
        self._layers, self._zones = self.pieces.one(self.into), self.rules.zone(self.zone)

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        side = position.mover
        risen = bits(landings(effects)) & self._zones[side] & state.stones[side]
        return self.pieces.changed(state, 0, self._layers[side], risen), effects
