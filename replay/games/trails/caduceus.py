from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

from notation.moves import Written
from notation.scoresheet import Scoresheet
from notation.templates import Slot
from notation.transcript import Diagram
from replay.dialects.shorthand import said_in
from replay.dialects.templated import Declared
from replay.parts.declared import DeclaredRules
from replay.parts.endings.stops import has_stuck_in_mid_turn
from replay.parts.geometry.slides import apart, readings_of, step
from replay.parts.geometry.stones import COLOURS, SYMBOLS, occupied
from replay.rules.claims import Discrepancy
from replay.rules.options import Option, Value, as_published, board_size, height
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Link, Piece, Scene

CRAWL = "{}-{}>{}"
CORNERS = ("ne-sw", "nw-se")
BENDS = {"sw": 0, "en": 0, "es": 1, "nw": 1}  # sorted steps, and the corners that they lead out of

Snake = tuple[int, ...]  # from tail to head
Snakes = tuple[tuple[Snake, ...], ...]  # each side's, in the order in which it last moved them


class Caduceus(DeclaredRules[Snakes]):
    options = (replace(as_published(board_size(8, low=4)), measure=height),)
    forms = (CRAWL,)
    ending_rules = ("extremes",)

    def initial_state(self) -> Snakes:
        top, bottom = self.board.rows[0], self.board.rows[-1]
        rising, falling = ((top[-1],), (bottom[0],)), ((top[0],), (bottom[-1],))
        return (rising, falling) if self.settings["corners"] == "ne-sw" else (falling, rising)

    def waiting(self, position: Position[Snakes]) -> list[int]:
        """The heads of the mover's snakes that have not moved in this turn."""
        moved = [action.cells[-1] for action in position.made if action.cells]
        return [snake[-1] for snake in position.state[position.mover] if snake[-1] not in moved]

    def candidates(self, position: Position[Snakes]) -> Iterator[Action]:
        neighbours = self.board.neighbours
        for head in self.waiting(position):
            for neck in neighbours[head]:
                yield from (Action(CRAWL, (head, neck, to)) for to in neighbours[neck])

    def check(self, position: Position[Snakes], action: Action) -> Violation | None:
        board, (head, neck, target) = self.board, action.cells
        snake = next((s for s in position.state[position.mover] if s[-1] == head), None)
        if snake is None:
            return Violation("head", f"the mover has no head on {board.names[head]}", (head,))
        if broken := apart(board, head, neck) or apart(board, neck, target):
            return broken
        for cell in (neck, target):
            if cell != snake[0] and any(cell in s for side in position.state for s in side):
                return occupied(board, cell)
        if head not in self.waiting(position):
            return Violation("group", "that snake has already moved in this turn", (head,), True)
        touches = len(snake) > 1 and snake[1] in board.neighbours[target]
        if touches and self.settings["extremes"] == "apart":
            message = f"the head on {board.names[target]} touches its tail, {board.names[snake[1]]}"
            return Violation("extremes", message, (target,), playable=True)
        return None

    def apply(self, position: Position[Snakes], action: Action) -> tuple[Snakes, Effects]:
        head, neck, target = action.cells
        own, other = position.state[position.mover], position.state[1 - position.mover]
        snake, resting = own if own[0][-1] == head else own[::-1]
        grown = (*snake[1:], neck, target)
        own = (resting, grown) if position.made else (grown, resting)
        effects = Effects((neck, target))
        return ((other, own) if position.mover else (own, other)), effects

    def judge(self, position: Position[Snakes], finished: Position[Snakes]) -> Outcome | None:
        if has_stuck_in_mid_turn(self, finished):
            return Outcome(position.mover, "the opponent could not complete the turn")
        is_stuck = not self.can_complete_turn(position)
        return Outcome(finished.mover, "the opponent cannot complete a turn") if is_stuck else None

    def scene(self, position: Position[Snakes]) -> Scene:
        pieces: list[Piece] = []
        links: list[Link] = []
        for side, snakes in enumerate(position.state):
            for snake in snakes:
                pieces += (Piece(cell, COLOURS[side], SYMBOLS[side], side) for cell in snake)
                pieces[-1] = pieces[-1]._replace(shape="king")
                links += (Link(a, b, COLOURS[side], side) for a, b in pairwise(snake))
        return Scene(self.board, tuple(pieces), links=tuple(links))


class CaduceusDialect(Declared):
    rules: Caduceus
    slots = dict.fromkeys(("first", "second"), Slot("[NSEWnsew]", str.lower))
    options = (
        Option("order", "kept", "of the snakes in a written turn", ("kept", "free"), fitted=True),
    )

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """The first three moves each leave a corner, and one that bends shows which."""
        for number, move in enumerate(sheet.written[:3]):
            if (bend := "".join(sorted(said_in(move).values()))) in BENDS:
                return {"corners": CORNERS[BENDS[bend] ^ (number > 0)]}
        return {}

    def resolve(self, position: Position[Snakes], written: Written) -> Iterable[Action]:
        first, second = said_in(written).values()

        def crawl(head: int) -> Action:
            neck = step(self.board, head, first)
            return Action(CRAWL, (head, neck, step(self.board, neck, second)))

        snakes = position.state[position.mover]
        heads = self.rules.waiting(position) or [snake[-1] for snake in snakes]
        if self.settings["order"] == "free" or min(map(len, snakes)) == 1:
            return readings_of(heads, crawl)
        legal = [a for a in readings_of(heads, crawl) if self.rules.check(position, a) is None]
        return legal[:1] or (crawl(heads[0]),)

    def check_drawing(self, diagram: Diagram, position: Position[Snakes]) -> Iterator[Discrepancy]:
        """Players draw only some joints, and capitals may mark both of the latest stones."""
        board, snakes = self.board, [snake for side in position.state for snake in side]
        taken = {cell for snake in snakes for cell in snake}
        newest = {cell for snake in snakes for cell in snake[-2:]}
        joints = {frozenset(pair) for snake in snakes for pair in pairwise(snake)}
        for cell, symbol in (self.read_diagram(diagram, position) or {}).items():
            if symbol.isupper() and cell in taken - newest:
                message = (
                    f"the diagram has a head at {board.names[cell]}, where the replay has none"
                )
                yield Discrepancy("diagram", board.names[cell], message, cells=(cell,))
        for cells, row in zip(board.rows, diagram.rows, strict=False):
            text = row.text.strip()
            for pair, between in zip(pairwise(cells), text[1::2], strict=False):
                if between in "-_" and taken.issuperset(pair) and frozenset(pair) not in joints:
                    message = f"the diagram joins {board.spell(pair)}, but the replay does not"
                    yield Discrepancy("diagram", board.names[pair[0]], message, cells=pair)


OWN = (
    Caduceus,
    CaduceusDialect,
)
