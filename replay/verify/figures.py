"""Checks the marks and turns that a figure is asked for, against the match."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from notation.errors import InputError
from notation.record.figures import asks_for_figure, figure_request
from replay.boards import Board
from replay.verify.findings import FIGURE, Finding
from replay.verify.state import Run

Arrow = tuple[int, int]

_LONGEST_LABEL = 12
_SPAN = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")


@dataclass(frozen=True, slots=True)
class Additions:
    """The user's own marks."""

    marks: tuple[int, ...] = ()
    labels: tuple[tuple[int, str], ...] = ()
    arrows: tuple[Arrow, ...] = ()


NO_ADDITIONS = Additions()


def read_additions(
    board: Board, marks: Iterable[str], labels: Iterable[str], arrows: Iterable[str]
) -> Additions:
    def cell(name: str) -> int:
        if board.index.get(name, len(board.cells)) not in board.cells:
            first, last = board.names[0], board.names[board.cells[-1]]
            raise InputError(
                f"{name!r} is not a cell; this board's cells run from {first} to {last}"
            )
        return board.index[name]

    def labelled(label: str) -> tuple[int, str]:
        name, _, text = label.partition("=")
        if not 0 < len(text) <= _LONGEST_LABEL:
            raise InputError(
                f"--label takes CELL=TEXT, of 1 to {_LONGEST_LABEL} characters, not {label!r}"
            )
        return cell(name), text

    def joined(arrow: str) -> Arrow:
        source, _, target = arrow.partition("-")
        if not target or source == target:
            raise InputError(f"--arrow takes FROM-TO, two different cells, not {arrow!r}")
        return cell(source), cell(target)

    marked = tuple(cell(name) for names in marks for name in names.split(","))
    return Additions(marked, tuple(map(labelled, labels)), tuple(map(joined, arrows)))


def read_span(text: str | None, last: int, match: str) -> range | None:
    """The turns of `5-9`, which must lie within the first `last`."""
    if text is None:
        return None
    if not last:
        raise InputError(f"{match} has no turns; leave out --turns")
    found = _SPAN.fullmatch(text)
    start, stop = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= start <= stop <= last:
        raise InputError(f"{match} has no turns {text}; choose FIRST-LAST within 1-{last}")
    return range(start, stop + 1)


def figure_findings(run: Run) -> Iterator[Finding]:
    """A finding for each request that could not be drawn."""
    script = run.script
    for turn, texts in script.comments.items():
        for text in filter(asks_for_figure, texts):
            try:
                request = figure_request(text)
                read_additions(run.game.board, request.marks, request.labels, request.arrows)
                read_span(request.turns, turn, "the match so far")
            except InputError as error:
                at = next(word for _, word in script.remarks if text in word.text)
                message = f"a figure cannot be drawn: {str(error).replace('--', '')}"
                yield Finding("syntax", turn, "[%figure", message, at.line, at.column, rule=FIGURE)
