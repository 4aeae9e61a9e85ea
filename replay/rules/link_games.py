"""Placement games whose chains also run along links."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import ClassVar

from notation.moves import Pair, Standard, Written
from notation.parser import Notation
from notation.shorthand.drops import LINKS
from notation.transcript import Diagram, Word
from replay.boards import cells_of
from replay.rules.claims import Discrepancy
from replay.rules.combined import Game
from replay.rules.connection import JoinEdges, opposite_edges
from replay.rules.diagrams import legend, two_colour_legends
from replay.rules.drawn_links import read_links
from replay.rules.links import Linked, Slots, diagonal_slots, with_added
from replay.rules.stones import COLOURS, not_own, occupied, stone_pieces
from replay.rules.values import PLACE, Action, Effects, Outcome, Position, Violation
from replay.scene import Colour, Highlight, Link, Scene

LINK = "{}-{}"


class LinkGame(Game[Linked]):
    """An action places a stone or, where `forms` has `LINK`, links two stones."""

    forms: tuple[str, ...] | None = (PLACE, LINK)
    shorthand: Notation = LINKS
    colours: ClassVar[tuple[Colour, Colour]] = COLOURS
    # Position strings show the second side as u, for red.
    legends = (*two_colour_legends(), legend({"x": "x", "u": "o"}), legend({"u": "x", "x": "o"}))

    @abstractmethod
    def win(self, state: Linked, side: int, changed: Sequence[int]) -> Outcome | None:
        """The side's win, if it has one. The mover has just placed or linked `changed`."""

    def make_slots(self) -> Slots:
        return diagonal_slots(self.board)

    def free_links(self, state: Linked, side: int, cell: int) -> int:
        """The slots that a new stone gets without a turn being spent on them."""
        return 0

    @cached_property
    def slots(self) -> Slots:
        return self.make_slots()

    @property
    def _links_by_hand(self) -> bool:
        return LINK in (self.forms or ())

    def initial_state(self) -> Linked:
        return Linked()

    def candidates(self, position: Position[Linked]) -> Iterable[Action]:
        stones = position.state.stones
        for cell in cells_of(self.board.everything & ~(stones[0] | stones[1])):
            yield Action(PLACE, (cell,))
        if self._links_by_hand:
            own = stones[position.mover]
            for cell in cells_of(own):
                for other in self.slots.towards[cell]:
                    if other > cell and own >> other & 1:
                        yield Action(LINK, (cell, other))

    def check(self, position: Position[Linked], action: Action) -> Violation | None:
        if action.form == LINK:
            return self._check_link(position, *action.cells)
        stones, cell = position.state.stones, action.cells[0]
        return occupied(self.board, cell) if (stones[0] | stones[1]) >> cell & 1 else None

    def _check_link(self, position: Position[Linked], source: int, target: int) -> Violation | None:
        state, names, ends = position.state, self.board.names, (source, target)
        both = f"{names[source]} and {names[target]}"
        if (slot := self.slots.towards[source].get(target)) is None:
            return Violation("link", f"{both} are not diagonal neighbours", ends)
        for end in ends:
            if not state.stones[position.mover] >> end & 1:
                return not_own(self.board, end)
        links = state.links[0] | state.links[1]
        if links >> slot & 1:
            return Violation("link", f"{both} are already linked", ends)
        if crossed := links & self.slots.crossing[slot]:
            other = self._spell_slot(next(cells_of(crossed)))
            return Violation("crossing", f"a link between {both} would cross {other}", ends, True)
        if source > target:
            return Violation("link", f"this link is spelt {self._spell_slot(slot)}", ends, True)
        return None

    def apply(self, position: Position[Linked], action: Action) -> tuple[Linked, Effects]:
        state, side, cell = position.state, position.mover, action.cells[0]
        stones, links, auction = state
        if action.form == LINK:
            slot = self.slots.towards[cell][action.cells[1]]
            return Linked(stones, with_added(links, side, 1 << slot), auction), Effects()
        links = with_added(links, side, self.free_links(state, side, cell))
        return Linked(with_added(stones, side, 1 << cell), links, auction), Effects(action.cells)

    def judge(self, position: Position[Linked], finished: Position[Linked]) -> Outcome | None:
        changed = [action.cells[0] for action in finished.made if action.cells]
        if won := self.win(position.state, finished.mover, changed):
            return won
        stones = position.state.stones
        if stones[0] | stones[1] == self.board.everything and not self.can_move(position):
            return Outcome(None, "the board is full")
        return None

    def scene(self, position: Position[Linked]) -> Scene:
        state = position.state
        links = tuple(
            Link(*self.slots.ends[slot], self.colours[side], side)
            for side in (0, 1)
            for slot in cells_of(state.links[side])
        )
        pieces = tuple(stone_pieces(state.stones, self.colours))
        return Scene(self.board, pieces, colours=self.colours, links=links)

    def resolve(self, position: Position[Linked], written: Written) -> Iterable[Action]:
        if isinstance(written, Pair):
            return (_link(self.cell(written.source), self.cell(written.target)),)
        return super().resolve(position, written)

    def read_standard(self, written: Standard) -> tuple[Action, tuple[int, ...]]:
        """A link may be written from either end."""
        action, captures = super().read_standard(written)
        return _link(*action.cells) if action.form == LINK else action, captures

    def _spell_slot(self, slot: int) -> str:
        return self.spell(_link(*self.slots.ends[slot]))

    def check_drawing(self, diagram: Diagram, position: Position[Linked]) -> Iterator[Discrepancy]:
        if self.board.grid != "square" or (drawing := read_links(self.slots, diagram)) is None:
            return
        played = position.state.links[0] | position.state.links[1]
        # Links that come of themselves need not be drawn.
        undrawn = played & drawing.in_view & ~drawing.drawn if self._links_by_hand else 0
        for wrong, problem in (
            (drawing.drawn & ~played, "has a link {}, which no move makes"),
            (undrawn, "lacks the link {}"),
        ):
            for slot in cells_of(wrong):
                link = self._spell_slot(slot)
                message = f"the diagram {problem.format(link)}"
                word = Word(link, diagram.line, diagram.rows[0].column, 0)
                yield Discrepancy("diagram", link, message, word, self.slots.ends[slot])

    def unread_in(self, diagram: Diagram, position: Position[Linked]) -> Iterator[str]:
        played = position.state.links[0] | position.state.links[1]
        drawing = read_links(self.slots, diagram) if self.board.grid == "square" else None
        if drawing is None:
            if played or any(row.below for row in diagram.rows):
                yield "the links, which are not drawn or not legible"
        elif played & ~drawing.in_view:
            yield "the links that wrap round the board"


def _link(one: int, other: int) -> Action:
    return Action(LINK, (min(one, other), max(one, other)))


class EdgeLinkGame(LinkGame):
    """Each side must join two opposite edges. The game's options include `opener`."""

    @cached_property
    def goal(self) -> JoinEdges:
        return opposite_edges(self.board, self.settings["opener"])

    def win(self, state: Linked, side: int, changed: Sequence[int]) -> Outcome | None:
        own, (near, far) = state.stones[side], self.goal.edges[side]
        starts = own & near if own & far else 0
        while starts:
            group = self.slots.group(next(cells_of(starts)), own, state.links[side])
            if group & far:
                chain = Highlight(tuple(cells_of(group)))
                return Outcome(side, "a chain joins the edges", (chain,))
            starts &= ~group
        return None

    def scene(self, position: Position[Linked]) -> Scene:
        return self.goal.decorate(super().scene(position), position.state.stones)
