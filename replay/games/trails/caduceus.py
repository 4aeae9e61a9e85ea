from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise

from notation.moves import Written
from notation.scoresheet import Scoresheet
from notation.shorthand.compass import DOUBLE_STEPS, Headings
from notation.transcript import Diagram
from replay.boards import Board, square
from replay.games._full_turns import judge_by_turns
from replay.parts.geometry.slides import apart, readings_of, step
from replay.parts.geometry.stones import COLOURS, SYMBOLS, occupied
from replay.rules.about import About, Ruling
from replay.rules.claims import Discrepancy
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Option, Value, as_published, board_size
from replay.rules.spec import GameSpec
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Link, Piece, Scene

CRAWL = "{}-{}>{}"
CORNERS = ("ne-sw", "nw-se")
BENDS = {"sw": 0, "en": 0, "es": 1, "nw": 1}  # sorted steps, and the corners that they lead out of

Snake = tuple[int, ...]  # from tail to head
Snakes = tuple[tuple[Snake, ...], ...]  # each side's, in the order in which it last moved them


ABOUT = About(
    "Caduceus",
    family="trails",
    designer="Bill Taylor",
    year=2009,
    board="8×8",
    rules=(
        "Each player has two snakes, which start as single stones in opposite corners.",
        "The first turn moves one snake, and every later turn both.",
        "A move removes a snake's tail and adds two stones at its head, each an orthogonal "
        "step onto an empty cell.",
        "After its second move, a snake's head may not end up beside its tail.",
        "A player who cannot complete a turn loses.",
    ),
    notation=(
        "`ws` gives the two steps, with north at the top. Diagrams show heads as capitals, and "
        "may join a snake's stones with `-` or `_`.",
        "Standard: `h1-g1>g2` gives the old head and the two new stones.",
    ),
    rulings=(
        Ruling(
            "Either diagonal may be the first player's; the option `corners` says which.",
            "The rules do not say, and the two matches differ.",
        ),
        Ruling(
            "A turn lists the snakes in the order of the turn before, unless its first move is "
            "illegal that way. With the option `order` free, later play and diagrams decide.",
            "Both matches keep a column for each snake, but the second changes them over in "
            "its last turn.",
        ),
        Ruling(
            "Head and tail are kept apart unless `extremes=free` is given.",
            "The rules say so, but neither match bears it out. The first breaks it as printed, "
            "on turn 5; as we correct that turn, it plays and ends alike with the rule or "
            "without. The second breaks it on turns 7, 11, 14 and 19 and plays on, so it was "
            "probably played without the rule.",
        ),
        Ruling(
            "Snakes that touch stay separate, and the tail goes before the head grows.",
            "In turns 13 and 14 of the second match a player's snakes touch. The rule names "
            "the tail first.",
        ),
    ),
    source="Slime Trail, World of Abstract Games",
    confirmed=True,
)


class Caduceus(Rules[Snakes]):
    options = (
        replace(as_published(board_size(8, low=4)), measure=lambda diagram: len(diagram.rows)),
        Option("corners", "ne-sw", "the first player's", CORNERS, fitted=True),
        Option(
            "extremes",
            "apart",
            "a snake's head and tail",
            ("apart", "free"),
            published="a snake's head may not come beside its tail",
        ),
    )
    forms = (CRAWL,)
    ending_rules = ("extremes",)
    turns = "12*"

    def make_board(self) -> Board:
        return square(self.number("size"))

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
        return judge_by_turns(self, position, finished)

    def scene(self, position: Position[Snakes]) -> Scene:
        pieces: list[Piece] = []
        links: list[Link] = []
        for side, snakes in enumerate(position.state):
            for snake in snakes:
                pieces += (Piece(cell, COLOURS[side], SYMBOLS[side], side) for cell in snake)
                pieces[-1] = pieces[-1]._replace(shape="king")
                links += (Link(a, b, COLOURS[side], side) for a, b in pairwise(snake))
        return Scene(self.board, tuple(pieces), links=tuple(links))


class CaduceusDialect(Dialect[Snakes]):
    rules: Caduceus
    shorthand = DOUBLE_STEPS
    options = (
        Option("order", "kept", "of the snakes in a written turn", ("kept", "free"), fitted=True),
    )

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """The first three moves each leave a corner, and one that bends shows which."""
        for number, move in enumerate(sheet.written[:3]):
            if isinstance(move, Headings) and (bend := "".join(sorted(move.directions))) in BENDS:
                return {"corners": CORNERS[BENDS[bend] ^ (number > 0)]}
        return {}

    def resolve(self, position: Position[Snakes], written: Written) -> Iterable[Action]:
        if not isinstance(written, Headings):
            return ()
        first, second = written.directions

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


GAME = GameSpec(ABOUT, Caduceus, CaduceusDialect)
