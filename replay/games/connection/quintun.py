from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import permutations

from notation.moves import Point, Written
from notation.rows import PrintedMove
from notation.shorthand.labelled import Labelled, labelled_cells
from notation.transcript import Diagram
from replay.boards import bits, cells_of
from replay.dialects.templated import Templated
from replay.parts.composed import ComposedRules
from replay.parts.endings.connection import ChainGoal
from replay.parts.geometry.edges import around_the_rim, sides_of
from replay.parts.part import Effect, Limit
from replay.rules.diagrams import two_colour_legends
from replay.rules.dialect import Dialect
from replay.rules.state import Standing, State
from replay.rules.values import PLACE, SWAP, Action, Effects, Outcome, Violation
from replay.scene import Highlight, Scene, Tint

_LETTERS = "ABCDE"
_SCRIPT_COLOURS = "utvpsqn"
_SPACING = 5

Neutrals = tuple[int, ...]  # the cells of each colour


def _added(neutrals: Neutrals, colour: int, cell: int) -> Neutrals:
    return (*neutrals[:colour], neutrals[colour] | 1 << cell, *neutrals[colour + 1 :])


class _Ring(Limit, Effect):
    """The first of a turn's two neutral stones is `spent` until the second comes."""

    word = "ring"

    def prepare(self) -> None:
        super().prepare()
        self._edges, self._ring = sides_of(self.board), around_the_rim(self.board)

    def check(self, position: Standing, action: Action) -> Violation | None:
        state, (cell,), colour = position.state, action.cells, _LETTERS.find(action.form[0])
        if (colour < 0) == bool(self.board.rim >> cell & 1):
            message = "neutral stones go on the ring, and the players' own inside it"
            return Violation("ring", message, (cell,))
        if colour >= 0 and state.stones[2 + colour]:
            return self._check_growth(state, colour, cell)
        if state.spent:
            message = "the turn needs a second neutral stone of a colour already there"
            return Violation("two-neutrals", message, (cell,), True)
        return None if colour < 0 else self._check_new_colour(sum(state.stones[2:]), cell)

    def _check_new_colour(self, taken: int, cell: int) -> Violation | None:
        name = self.board.names[cell]
        if self.rules.settings["new_colour"] == "spaced":
            place, ring = self._ring.index(cell), self._ring
            near = bits(ring[(place + step) % len(ring)] for step in range(-_SPACING, _SPACING + 1))
            allowed, message = not near & taken, f"{name} is too near another neutral stone"
        else:
            free = [side for side in self._edges if not side & taken]
            allowed = not free or any(side >> cell & 1 for side in free)
            message = f"{name} is not on a side that is still empty"
        return None if allowed else Violation("new-colour", message, (cell,), True)

    def _check_growth(self, state: State, colour: int, cell: int) -> Violation | None:
        """The first of the two stones may leave a gap, if the second can close it."""
        after = _added(state.stones[2:], colour, cell)
        endings = [after] if state.spent else self._grown(after)
        if any(map(self._in_blocks, endings)):
            return None
        message = f"with {self.board.names[cell]}, two stones cannot leave each colour one block"
        return Violation("one-block", message, (cell,), True)

    def _grown(self, neutrals: Neutrals) -> Iterator[Neutrals]:
        room = self.board.rim & ~sum(neutrals)
        for colour, block in enumerate(neutrals):
            for cell in cells_of(self.board.around(block) & room):
                yield _added(neutrals, colour, cell)

    def _in_blocks(self, neutrals: Neutrals) -> bool:
        return all(sum(1 for _ in self.board.groups(block)) <= 1 for block in neutrals)

    def after(self, position: Standing, state: State, effects: Effects) -> tuple[State, Effects]:
        layer, before = self.pieces.layer_at(state.stones, effects.placed[0]) or 0, position.state
        is_first = layer > 1 and before.stones[layer] and not before.spent
        return state._replace(spent=bits(effects.placed) if is_first else 0), effects

    def decorate(self, scene: Scene, position: Standing) -> Scene:
        return replace(scene, tints=(Tint(tuple(self._ring), "grey"),))


class _Turns(ComposedRules):
    def turn_is_full(self, position: Standing) -> bool:
        return not position.state.spent and super().turn_is_full(position)


class _Colours(ChainGoal):
    word = "colours"

    def reached(self, state: State, side: int, fresh: int) -> Outcome | None:
        neutrals, threes = state.stones[2:], []
        for group in self.groups(state, side, state.stones[side], self.board.around(sum(neutrals))):
            near = self.board.around(group)
            if (colours := sum(bool(near & block) for block in neutrals)) >= 3:
                threes.append(Highlight(tuple(cells_of(group | near & sum(neutrals)))))
            if colours >= 4:
                return Outcome(side, "a group joins four neutral colours", (threes[-1],))
        if len(threes) < 2:
            return None
        return Outcome(side, "two groups join three neutral colours each", tuple(threes))


class _Lettered(Templated):
    shorthand = labelled_cells("m5, Ai1 or Akm1")
    legends = two_colour_legends({letter: letter for letter in _LETTERS})

    def weight(self, move: PrintedMove) -> int:
        return 1

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        if isinstance(written, Labelled) and written.label in _LETTERS:
            return (Action(written.label + PLACE, (self.cell(written.cell),)),)
        opening = position.state.stones[0] if self.rules.may_swap(position) else 0
        if isinstance(written, Point) and opening == 1 << self.cell(written.cell):
            return (SWAP,)
        return Dialect.resolve(self, position, written)

    def read_diagram(self, diagram: Diagram, position: Standing) -> Mapping[int, str] | None:
        """A script paints the neutrals, so each paint is matched with the letter that fits best."""
        printed = super().read_diagram(diagram, position)
        if printed is None or not diagram.script:
            return printed
        painted = {c: symbol for c, symbol in printed.items() if symbol in _SCRIPT_COLOURS}
        paints, replayed = sorted(set(painted.values()))[: len(_LETTERS)], self.symbols(position)
        readings = (
            {c: letters[paints.index(paint)] for c, paint in painted.items() if paint in paints}
            for letters in permutations(_LETTERS, len(paints))
        )
        return {**printed, **max(readings, key=lambda read: len(read.items() & replayed.items()))}


OWN = (_Ring, _Turns, _Colours, _Lettered)
