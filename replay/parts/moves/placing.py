"""Moves that add a piece, take one off or change one, and move nothing."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from notation.quick import build
from replay.boards import bits, cells_of, many_cells_of
from replay.parts.geometry.links import with_added
from replay.parts.geometry.stones import not_own, occupied
from replay.parts.moves.move import Move, last_cell
from replay.parts.part import Cells, Limit
from replay.rules.claims import counted
from replay.rules.state import Standing, State
from replay.rules.values import PLACE, Action, Effects, Violation


class Place(Move):
    """Put a piece on an empty cell."""

    word = "place"

    supply: Annotated[int, "The most that a player may place in the whole game, if limited."] = 0
    before_moving: Annotated[bool, "Whether all the supply comes before any other move."] = False
    beside: Annotated[
        Literal["last"] | None, "It must touch the cell of the turn's previous move."
    ] = None

    def usual_form(self) -> str:
        return PLACE if self.piece == "own" else self.piece.replace(" ", "") + PLACE

    def prepare(self) -> None:
        super().prepare()
        self.layers = self.pieces.one(self.piece)
        self._filled, self._owners = self.pieces.filled, [k.side for k in self.pieces.layers]
        self.rules.counts_captures |= bool(self.supply)
        if self.before_moving:
            self.rules.limits.append(_PlacesFirst(place=self).bound(self.rules))

    @property
    def may_close(self) -> bool:
        return self.is_timed or bool(self.supply)

    def is_open(self, position: Standing) -> bool:
        return not (self.supply and self.left(position) <= 0) and self.is_due(position)

    def left(self, position: Standing) -> int:
        state, layer = position.state, self.layers[position.mover]
        lost = 0 if (side := self._owners[layer]) is None else state.taken[1 - side]
        return self.supply - state.stones[layer].bit_count() - lost

    def candidates(self, position: Standing) -> Iterable[Cells]:
        vacant = self.board.everything & ~self._filled(position.state.stones)
        if self.beside and (last := last_cell(position)) is not None:
            vacant &= self.board.neighbour_masks[last]
        return zip(many_cells_of(vacant))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        if self._filled(position.state.stones) >> cells[0] & 1:
            if self.rules.posts and sum(self.rules.posts.stones) >> cells[0] & 1:
                message = f"{self.board.names[cells[0]]} is a post, not a slot for a bridge"
                return Violation("slot", message, cells)
            return occupied(self.board, cells[0])
        if self.supply and self.left(position) <= 0:
            return Violation("placing", f"the supply of {self.supply} is used up")
        last = last_cell(position) if self.beside else None
        if last is not None and cells[0] not in self.board.neighbours[last]:
            message = f"{self.board.names[cells[0]]} is not next to {self.board.names[last]}"
            return Violation("adjacent", message, cells, playable=True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        layers, fresh, spent, links, taken, points, memory = position.state
        stones, stone = list(layers), 1 << cells[0]
        stones[self.layers[position.mover]] |= stone
        state = build(State, (tuple(stones), fresh | stone, spent, links, taken, points, memory))
        return state, build(Effects, (cells, (), (), ()))


class _PlacesFirst(Limit):
    place: Place

    def check(self, position: Standing, action: Action) -> Violation | None:
        if action.form == self.place.form or (left := self.place.left(position)) <= 0:
            return None
        return self.broken("placing", f"the mover still has {counted(left, 'piece')} to place")


class Grow(Move):
    """Copy one of the mover's pieces onto an empty cell beside it, as in Ataxx."""

    word = "grow"

    def usual_form(self) -> str:
        return PLACE if self.piece == "own" else self.piece.upper() + PLACE

    def prepare(self) -> None:
        super().prepare()
        self.layers = self.pieces.one(self.piece)

    def variants(self) -> Sequence[Move]:
        """Where an army is of several kinds, each grows its own."""
        if not self.pieces.has_armies_of_kinds or self.piece != "own":
            return [self]
        return [
            Grow(piece=layer.name, by=("first", "second")[layer.side], name=self.name).bound(
                self.rules
            )
            for layer in self.pieces.layers[2:]
            if layer.side is not None
        ]

    def candidates(self, position: Standing) -> Iterable[Cells]:
        stones = position.state.stones
        beside = self.board.around(stones[self.layers[position.mover]])
        return zip(cells_of(beside & ~self.pieces.filled(stones)))

    def _parents(self, position: Standing, cell: int) -> int:
        return self.board.neighbour_masks[cell] & position.state.stones[self.layers[position.mover]]

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        state, (cell,) = position.state, cells
        if not self.is_due(position):
            return Violation("form", "the mover has no such kind of piece or move")
        # A player who keeps the board by hand may write over a piece.
        if self.pieces.filled(state.stones) >> cell & 1:
            return occupied(self.board, cell)._replace(playable=True)
        if (parents := self._parents(position, cell)) & ~state.spent:
            return None
        name, kind = self.board.names[cell], "friend" if self.piece == "own" else self.piece
        if parents:
            message = f"the only {kind} beside {name} has already acted in this turn"
            return Violation("once", message, cells, playable=True)
        return Violation("parent", f"no {kind} stands beside {name}", cells, playable=True)

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state = self.pieces.changed(position.state, 0, self.layers[position.mover], bits(cells))
        parents = self._parents(position, cells[0])
        if self.rules.pieces_act_once and parents.bit_count() == 1:
            state = state.having_spent(state.spent | parents)
        return state, Effects(cells)


class _OnAPiece(Move):
    def prepare(self) -> None:
        super().prepare()
        self._subjects = self.pieces.picker(self.piece)

    def candidates(self, position: Standing) -> Iterable[Cells]:
        return zip(cells_of(self._subjects(position.state.stones, position.mover)))

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        if self._subjects(position.state.stones, position.mover) >> cells[0] & 1:
            return None
        return missing(self, cells[0])


def missing(move: Move, cell: int) -> Violation:
    if move.piece in ("own", "stone"):
        return not_own(move.board, cell)
    noun = f"{move.piece} stone" if move.piece in ("enemy", "neutral") else move.piece
    message = f"there is no {noun} on {move.board.names[cell]}"
    return Violation(move.piece.split()[-1], message, (cell,))


class Remove(_OnAPiece):
    """Take a piece off the board."""

    word, forms = "remove", (":{}",)

    piece: Annotated[str, "The piece that it takes."] = "enemy"
    group: Annotated[bool, "Whether its whole group goes with it."] = False

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        kin = self._subjects(position.state.stones, position.mover) if self.group else 0
        taken = self.board.group(cells[0], kin)
        return self.pieces.changed(position.state, taken), Effects(captured=(*cells_of(taken),))


class Flip(_OnAPiece):
    """Turn a piece into another where it stands. No piece is turned twice in a turn."""

    word = "flip"

    piece: Annotated[str, "The piece that it turns."] = "enemy"
    into: Annotated[str, "What that becomes."] = "own"

    def usual_form(self) -> str:
        return "^{}" if self.into == "own" else self.into.replace(" ", "") + "^{}"

    def prepare(self) -> None:
        super().prepare()
        self.layers = self.pieces.one(self.into)

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        broken = super().check(position, cells)
        if broken is None and any(made.cells == cells for made in position.made):
            message = f"{self.board.names[cells[0]]} has just been turned"
            return Violation("exchange", message, cells, playable=True)
        return broken

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state = self.pieces.changed(position.state, 0, self.layers[position.mover], bits(cells))
        return state, Effects(changed=cells)


class Join(Move):
    """Join two of the mover's stones that are diagonal neighbours, as in Quax. Links never cross,
    and chains run along them."""

    word = "link"
    roles = ("from", "to")

    def prepare(self) -> None:
        super().prepare()
        self._slots = self.rules.use_links()

    def in_order(self, cells: Cells) -> Cells:
        return tuple(sorted(cells))

    def candidates(self, position: Standing) -> Iterable[Cells]:
        own = position.state.stones[position.mover]
        for cell in cells_of(own):
            yield from ((cell, c) for c in self._slots.towards[cell] if c > cell and own >> c & 1)

    def check(self, position: Standing, cells: Cells) -> Violation | None:
        state, names, slots, (source, target) = position.state, self.board.names, self._slots, cells
        both = f"{names[source]} and {names[target]}"
        if (slot := slots.towards[source].get(target)) is None:
            return Violation("link", f"{both} are not diagonal neighbours", cells)
        for end in cells:
            if not state.stones[position.mover] >> end & 1:
                return not_own(self.board, end)
        links = state.links[0] | state.links[1]
        if links >> slot & 1:
            return Violation("link", f"{both} are already linked", cells)
        if crossed := links & slots.crossing[slot]:
            other = slots.spell(next(cells_of(crossed)))
            return Violation("crossing", f"a link between {both} would cross {other}", cells, True)
        if source > target:
            return Violation("link", f"this link is spelt {slots.spell(slot)}", cells, True)
        return None

    def apply(self, position: Standing, cells: Cells) -> tuple[State, Effects]:
        state, slot = position.state, self._slots.towards[cells[0]][cells[1]]
        links = with_added(state.links, position.mover, 1 << slot)
        return state._replace(links=links, fresh=state.fresh | bits(cells)), Effects()
