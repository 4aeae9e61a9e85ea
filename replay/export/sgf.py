"""SGF FF[4]: true moves where SGF defines the game, and otherwise position by position."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from notation.errata import Erratum
from notation.errors import InputError
from notation.foreign.sgf_trees import POSITIONS, RECORD, seal, unescaped
from notation.record.agn import write_agn
from notation.record.figures import asks_for_figure, figure_request
from notation.record.values import UNPLAYED, Entry, Record, Sideline
from replay.export.sgf_boards import GoBoard, hex_points
from replay.rules.game import AnyPosition
from replay.rules.values import PLACE, SWAP
from replay.scene import Piece, Scene
from replay.verify.figures import read_additions
from replay.verify.report import Report
from replay.verify.result import SEATS
from replay.verify.run import Run
from replay.verify.variations import Variation

Node = Mapping[str, Sequence[str]]

_GO, _HEX = 1, 11
_GLYPH_PROPERTIES: dict[str, tuple[str, Sequence[str]]] = {
    "!": ("TE", ["1"]), "!!": ("TE", ["2"]), "!?": ("IT", []),
    "?": ("BM", ["1"]), "??": ("BM", ["2"]), "?!": ("DO", []),
}  # fmt: skip
_FLAGS = ("IT", "DO", "FG")  # properties that are written without a value
_KNOWN_DATE = re.compile(r"([0-9]{4})(?:[.-]([0-9]{2})(?:[.-]([0-9]{2}))?)?(?![0-9])")


class Sgf(NamedTuple):
    text: str
    approximated: frozenset[str]  # what SGF has no way to say, such as "piles"


def write_sgf(report: Report, run: Run, record: Record) -> Sgf:
    approximated: set[str] = set()
    is_hex = run.game.dialect.sgf_type == _HEX
    writer = _HexWriter(report, run) if is_hex else _PositionWriter(report, run, approximated)
    turns, _ = _with_rivals(writer, run, record, report.variations)
    root = writer.root(run, record)
    # SGF cannot say all that a record does, so ours goes along, and is what we read back.
    main = [root, *(node for turn in turns for node in turn.nodes)]
    plain = ({name: list(map(unescaped, values)) for name, values in n.items()} for n in main)
    root = {**root, RECORD: [f"{seal(plain)}:{_escaped(write_agn(record))}"]}
    text = "\n".join(filter(None, [_node_text(root), _sequence(turns)]))
    return Sgf(f"({text})\n", frozenset(approximated))


class _WrittenTurn(NamedTuple):
    """`rivals` are the sequences that may stand in its place."""

    nodes: list[Node]
    rivals: list[str]


def _with_rivals(
    writer: "_Writer", run: Run, line: Record | Sideline, variations: Sequence[Variation]
) -> tuple[list[_WrittenTurn], list[tuple[int, str]]]:
    """A line's turns, and the sequences within it that branch off at its first turn or earlier."""
    is_main = isinstance(line, Record)
    first = 1 if isinstance(line, Record) else line.first
    lead = [] if is_main else ["Variation: these moves were not played.", *line.comments]
    turns = [
        _WrittenTurn(list(writer.turn(run, n, entry, lead if n == first else ())), [])
        for n, entry in enumerate(line.entries, first)
    ]
    onward: list[str] = []
    sidelines = (side for holder in (line, *line.entries) for side in holder.variations)
    earlier = []
    for variation, side in zip(sorted(variations, key=lambda v: v.host), sidelines, strict=True):
        own, inner = _with_rivals(writer, variation.run, side, variation.variations)
        for start, text in [(variation.first, _sequence(own)), *inner]:
            if start <= first and not is_main:
                earlier.append((start, text))
            elif text:
                index = start - first
                (turns[index].rivals if index < len(turns) else onward).append(text)
    if onward:
        # It would pass for more of this line, so it branches off a turn sooner and repeats that.
        turns = turns or [_WrittenTurn([{}], [])]
        turns[-1].rivals.append(
            _sequence([turns[-1]._replace(rivals=[]), _WrittenTurn([], onward)])
        )
    return turns, earlier


def _sequence(turns: Sequence[_WrittenTurn]) -> str:
    """At each fork the line's own continuation comes first, as the main line does in SGF."""
    text = ""
    for nodes, rivals in reversed(turns):
        text = "\n".join(filter(None, [*map(_node_text, nodes), text]))
        if rivals:
            text = "\n".join(f"({branch})" for branch in (text, *rivals) if branch)
    return text


def _node_text(node: Node) -> str:
    properties = ((name, [value for value in values if value]) for name, values in node.items())
    written = (f"{n}[{']['.join(values)}]" for n, values in properties if values or n in _FLAGS)
    return ";" + "".join(written)


def _escaped(text: str, composed: bool = False) -> str:
    text = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
    return re.sub(r"[\\\]:]" if composed else r"[\\\]]", r"\\\g<0>", text)


def _remarks(
    writer: "_Writer",
    lead: Iterable[str],
    comments: Sequence[str],
    faults: Sequence[Erratum],
    labels: Mapping[int, str] = {},
    closing: Iterable[str] = (),
) -> Node:
    """A node's comment and labels, with the marks of any figure that is asked for there."""
    lines, points, named = [*lead], writer.points, dict(labels)
    figure: dict[str, list[str]] = {}
    for text in comments:
        with suppress(InputError):
            if asks_for_figure(text):
                asked = figure_request(text)
                added = read_additions(writer.game.board, asked.marks, asked.labels, asked.arrows)
                text, figure["FG"] = asked.caption, []
                figure.setdefault("SQ", []).extend(points[cell] for cell in added.marks)
                figure.setdefault("AR", []).extend(
                    f"{points[a]}:{points[b]}" for a, b in added.arrows
                )
                named.update(added.labels)
        lines.append(text)
    lines += (f"{fault.token} ({fault.kind}): {fault.reason}" for fault in faults)
    return {
        "LB": [f"{points[c]}:{_escaped(text, composed=True)}" for c, text in named.items() if text],
        **{name: list(dict.fromkeys(values)) for name, values in figure.items()},
        "C": [_escaped("\n".join(filter(None, [*lines, *closing])))],
    }


def _before(run: Run, turn: int) -> AnyPosition:
    return run.history[turn - 2].position if turn > 1 else run.game.start()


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


class _HexWriter:
    def __init__(self, report: Report, run: Run) -> None:
        self.report, self.game = report, run.game
        self.points = hex_points(run.game.scene(run.game.start()))

    def root(self, run: Run, record: Record) -> Node:
        root = _root(self.report, run, record, _HEX, len(self.game.board.rows), "BW")
        return {**root, **_remarks(self, [], record.comments, record.faults)}

    def turn(self, run: Run, number: int, entry: Entry, lead: Sequence[str]) -> Iterator[Node]:
        played, position = run.history[number - 1], _before(run, number)
        taken = {self.points[piece.cell] for piece in self.game.scene(position).pieces}
        for play, step in zip(played.plays, entry.steps, strict=True):
            move = self.points[play.action.cells[0]] if play.action.form == PLACE else ""
            move = "swap-sides" if play.action == SWAP else move
            # Viewers refuse a file with a move that cannot be made, so that is only a comment.
            if not move or move in taken:
                move, lead = "", [*lead, f"Not played: {step.text.removeprefix(UNPLAYED)}"]
            taken.add(move)
            own = (entry.comments, entry.faults) if play is played.plays[-1] else ((), ())
            glyph = dict([_GLYPH_PROPERTIES[step.glyph]]) if move and step.glyph else {}
            yield {"BW"[position.mover]: [move], **glyph, **_remarks(self, lead, *own)}
            lead = ()


class _PositionWriter:
    """Viewers apply Go's captures to moves, so every turn is written as a change of set-up."""

    def __init__(self, report: Report, run: Run, approximated: set[str]) -> None:
        self.report, self.game, self.approximated = report, run.game, approximated
        self.start = scene = run.game.scene(run.game.start())
        self.board = GoBoard(scene.board)
        self.points = dict(enumerate(self.board.points))
        self.colours = "WB" if scene.colours[0] == "white" or scene.colours[1] == "black" else "BW"
        if self.board.explanation:
            approximated.add("hexagonal cells")

    def root(self, run: Run, record: Record) -> Node:
        about = f"{self.report.title}, {POSITIONS}. {self.board.explanation}".strip()
        return {
            **_root(self.report, run, record, _GO, self.board.size, self.colours),
            "DD": self.board.unused_points,
            **self._painted({}, self.start, [about], record),
        }

    def turn(self, run: Run, number: int, entry: Entry, lead: Sequence[str]) -> Iterator[Node]:
        spelt = " ".join([f"{number}.", *(step.text + step.glyph for step in entry.steps)])
        before = self._stones(self.game.scene(_before(run, number)))
        scene = self.game.scene(run.history[number - 1].position)
        yield self._painted(before, scene, [spelt, *lead], entry)

    def _stones(self, scene: Scene) -> dict[int, str]:
        sides = {piece.cell: piece.side for piece in scene.pieces}
        return {cell: self.colours[side] for cell, side in sides.items() if side is not None}

    def _painted(
        self, before: Mapping[int, str], scene: Scene, lead: Sequence[str], holder: Record | Entry
    ) -> Node:
        """The changes since the stones `before`. It notes what it has to approximate."""
        stones = self._stones(scene)
        changes = {cell: stones.get(cell, "E") for cell in sorted(before.keys() | stones.keys())}
        changes = {cell: colour for cell, colour in changes.items() if before.get(cell) != colour}
        pieces = sorted({piece.cell: piece for piece in scene.pieces}.items())
        labels = {cell: self._label(scene, piece) for cell, piece in pieces}
        links = {tuple(sorted((link.source, link.target))) for link in scene.links}
        others = {"links": scene.links, "walls": scene.walls, "territory": scene.regions}
        self.approximated.update(name for name, items in others.items() if items)
        said = _remarks(self, lead, holder.comments, holder.faults, labels, self._tallies(scene))
        return {
            **{
                f"A{c}": [self.points[cell] for cell in changes if changes[cell] == c]
                for c in "BWE"
            },
            "LB": (),  # which keeps its place before LN
            "LN": [f"{self.points[a]}:{self.points[b]}" for a, b in sorted(links) if a != b],
            **said,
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


_Writer = _HexWriter | _PositionWriter
