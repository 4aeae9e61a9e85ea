"""SGF FF[4]: true moves where SGF defines the game, and otherwise position by position."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from notation.foreign.sgf_trees import POSITIONS, RECORD, seal, unescaped
from notation.record.agn import write_agn
from notation.record.values import UNPLAYED, Entry, Record
from replay.export.sgf_boards import GoBoard, hex_points
from replay.rules.values import PLACE, SWAP
from replay.scene import Piece, Scene
from replay.verify.report import Report
from replay.verify.result import SEATS
from replay.verify.run import Run

Node = Mapping[str, Sequence[str]]

_GO, _HEX = 1, 11
_KNOWN_DATE = re.compile(r"([0-9]{4})(?:[.-]([0-9]{2})(?:[.-]([0-9]{2}))?)?(?![0-9])")


class Sgf(NamedTuple):
    text: str
    approximated: frozenset[str]  # what SGF has no way to say, such as "piles"


def write_sgf(report: Report, run: Run, record: Record) -> Sgf:
    approximated: set[str] = set()
    if run.game.dialect.sgf_type == _HEX:
        nodes = list(_hex_nodes(report, run, record))
    else:
        nodes = list(_position_nodes(report, run, record, approximated))
    # SGF cannot say all that a record does, so ours goes along, and is what we read back.
    plain = ({name: list(map(unescaped, values)) for name, values in n.items()} for n in nodes)
    nodes[0] = {**nodes[0], RECORD: [f"{seal(plain)}:{_escaped(write_agn(record))}"]}
    return Sgf("(" + "\n".join(map(_node_text, nodes)) + ")\n", frozenset(approximated))


def _node_text(node: Node) -> str:
    properties = ((name, [value for value in values if value]) for name, values in node.items())
    return ";" + "".join(f"{name}[{']['.join(values)}]" for name, values in properties if values)


def _escaped(text: str, composed: bool = False) -> str:
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    return re.sub(r"[\\\]:]" if composed else r"[\\\]]", r"\\\g<0>", text)


def _comment(lines: Iterable[str]) -> list[str]:
    return [_escaped("\n".join(filter(None, lines)))]


def _annotations(holder: Record | Entry) -> list[str]:
    faults = (f"{fault.token} ({fault.kind}): {fault.reason}" for fault in holder.faults)
    return [*holder.comments, *faults]


def _root(report: Report, run: Run, record: Record, game: int, size: int, colours: str) -> Node:
    """`colours` gives each side's letter. PB and PW are those who hold them at the end."""
    tags = record.tags
    by_seat = [colours[run.position.seat(seat)] for seat in (0, 1)]
    names = dict(zip(by_seat, (tags.get("First", ""), tags.get("Second", "")), strict=True))
    winner = report.result.winner
    result = "0" if winner == "draw" else "?"
    if winner in SEATS:
        how = "R" if report.result.how == "resignation" else ""
        result = f"{by_seat[SEATS.index(winner)]}+{how}"
    values = {
        "FF": "4",
        "GM": str(game),
        "CA": "UTF-8",
        "SZ": str(size),
        "GN": tags.get("Id", ""),
        "PB": names["B"],
        "PW": names["W"],
        "DT": _date(tags.get("Date", "")),
        "RE": result,
        "SO": tags.get("Source", ""),
        "CP": tags.get("Credit", ""),
        "GC": " ".join([report.title, tags.get("Options", ""), tags.get("Setup", "")]).strip(),
    }
    return {name: [_escaped(value.replace("\n", " "))] for name, value in values.items()}


def _date(text: str) -> str:
    """As much of a date as is known. Of one that is no day of the calendar, only the year."""
    known = _KNOWN_DATE.match(text)
    if not known or not int(known[1]):
        return ""
    with suppress(ValueError):
        date(*(int(part or 1) for part in known.groups()))
        return "-".join(filter(None, known.groups()))
    return known[1]


def _hex_nodes(report: Report, run: Run, record: Record) -> Iterator[Node]:
    position = run.game.start()
    points = hex_points(run.game.scene(position))
    root = _root(report, run, record, _HEX, len(run.game.board.rows), "BW")
    yield {**root, "C": _comment(_annotations(record))}
    taken: set[str] = set()
    for played, entry in zip(run.history, record.entries, strict=True):
        for play, step in zip(played.plays, entry.steps, strict=True):
            notes = _annotations(entry) if play is played.plays[-1] else []
            move = points[play.action.cells[0]] if play.action.form == PLACE else ""
            move = "swap-sides" if play.action == SWAP else move
            # Viewers refuse a file with a move that cannot be made, so that is only a comment.
            if not move or move in taken:
                move, notes = "", [f"Not played: {step.text.removeprefix(UNPLAYED)}", *notes]
            taken.add(move)
            yield {"BW"[position.mover]: [move], "C": _comment(notes)}
        position = played.position


def _position_nodes(
    report: Report, run: Run, record: Record, approximated: set[str]
) -> Iterator[Node]:
    """Viewers apply Go's captures to moves, so every turn is written as a change of set-up."""
    scene = run.game.scene(run.game.start())
    board = GoBoard(scene.board)
    colours = "WB" if scene.colours[0] == "white" or scene.colours[1] == "black" else "BW"
    painter = _Painter(board, colours, approximated)
    about = f"{report.title}, {POSITIONS}. {board.explanation}"
    yield {
        **_root(report, run, record, _GO, board.size, colours),
        "DD": board.unused_points,
        **painter.paint(scene, [about.strip(), *_annotations(record)]),
    }
    for number, (played, entry) in enumerate(zip(run.history, record.entries, strict=True), 1):
        turn = " ".join([f"{number}.", *(step.text for step in entry.steps)])
        yield painter.paint(run.game.scene(played.position), [turn, *_annotations(entry)])


class _Painter:
    """Turns each scene into the changes since the last one, and notes what it approximates."""

    def __init__(self, board: GoBoard, colours: str, approximated: set[str]) -> None:
        self.points, self.colours, self.approximated = board.points, colours, approximated
        self.stones: dict[int, str] = {}
        if board.explanation:
            approximated.add("hexagonal cells")

    def paint(self, scene: Scene, notes: Sequence[str]) -> Node:
        pieces = sorted({piece.cell: piece for piece in scene.pieces}.items())
        stones = {c: self.colours[piece.side] for c, piece in pieces if piece.side is not None}
        before, self.stones = self.stones, stones
        changes = {cell: stones.get(cell, "E") for cell in sorted(before.keys() | stones.keys())}
        changes = {cell: colour for cell, colour in changes.items() if before.get(cell) != colour}
        labels = ((self.points[cell], self._label(scene, piece)) for cell, piece in pieces)
        links = {tuple(sorted((link.source, link.target))) for link in scene.links}
        others = {"links": scene.links, "walls": scene.walls, "territory": scene.regions}
        self.approximated.update(name for name, items in others.items() if items)
        return {
            **{
                f"A{c}": [self.points[cell] for cell in changes if changes[cell] == c]
                for c in "BWE"
            },
            "LB": [f"{point}:{_escaped(label, composed=True)}" for point, label in labels if label],
            "LN": [f"{self.points[a]}:{self.points[b]}" for a, b in sorted(links) if a != b],
            "C": _comment([*notes, *self._tallies(scene)]),
        }

    def _label(self, scene: Scene, piece: Piece) -> str:
        if piece.height is not None:
            self.approximated.add("piles")
            return str(piece.height)
        if piece.side is None:
            self.approximated.add("neutral pieces")
        elif piece.colour != scene.colours[piece.side]:
            self.approximated.add("more than two colours")
        elif piece.shape not in ("stone", "hidden") or piece.label:
            self.approximated.add("kinds of piece")
        else:
            return ""
        return (piece.label or piece.symbol).strip()

    def _tallies(self, scene: Scene) -> Iterator[str]:
        for tally in scene.tallies:
            owner = "" if tally.side is None else f" ({self.colours[tally.side]})"
            yield f"{tally.name}{owner}: {tally.value}"
