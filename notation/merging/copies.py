"""One copy of a match, reduced to what merging compares."""

import re
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from notation.layout.banter import split_row
from notation.people import read_headings
from notation.provenance import Stamp
from notation.talk import ending_length, joined
from notation.transcript import Diagram, Row, Transcript

END = "(end)"  # stands for whatever words end a match
_ONLY_CELLS = re.compile(r"(?:[A-Za-z][0-9]{1,2}(?: |$))++")


class CopiedMove(NamedTuple):
    """A move's text, the number of its step, and where in the transcript's rows it ends."""

    text: str
    number: int
    row: int
    words: int


class Shape(NamedTuple):
    """All that tells one copy from another.

    A step is a numbered row's moves, or one move of a list, without placeholders and remarks.
    """

    steps: tuple[str, ...]
    numbers: tuple[int, ...]
    players: tuple[str, ...]
    heading: str
    drawing: int
    quoted: bool
    fragment: bool
    game_number: str = ""
    is_numbered: bool = False
    replies: bool = False  # whether its first row opens with dots, as `7... e5` does
    said: int = 0  # a digest of its ending and of what is said of the result


class Copy(NamedTuple):
    """`shape` is None for a stored record, which is never merged. `stamp` is None outside mail.

    `body` is the transcript, pickled if it has come from another process.
    """

    shape: Shape | None
    stamp: Stamp | None
    path: str
    line: int
    body: Transcript | bytes
    is_postscript: bool = False


def copy_of(transcript: Transcript) -> Copy:
    stamp = transcript.source.mail.stamp if transcript.source.mail else None
    if transcript.standing == "postscript":
        return Copy(None, stamp, transcript.path, transcript.line, transcript, True)
    shape = None if transcript.standard and not stamp else _shape(transcript)
    return Copy(shape, stamp, transcript.path, transcript.line, transcript)


def _shape(transcript: Transcript) -> Shape | None:
    steps: list[list[str]] = []
    numbers: list[int] = []
    for number, _, texts, _ in _runs_of(transcript):
        if numbers[-1:] != [number]:
            steps.append([])
            numbers.append(number)
        steps[-1] += texts
    if not steps:
        return None
    tags = transcript.tags
    headings = read_headings([label.text for label in transcript.labels]) or ()
    players = tuple(heading.name for heading in headings if all(h.name for h in headings))
    if transcript.standard:
        players = tuple(tags.get(name, "") for name in ("Game", "First", "Second", "Setup"))
    drawn = "/".join(map(drawing_of, transcript.diagrams))
    said = [saying.text for saying in transcript.sayings]
    said += [joined(transcript.rows[-1].words)] if END in steps[-1] else []
    return Shape(
        tuple(map(" ".join, steps)),
        tuple(numbers),
        players,
        heading_of(transcript),
        zlib.crc32(drawn.encode(errors="replace")),
        transcript.source.quoted,
        transcript.standing == "fragment",
        transcript.game_number,
        transcript.rows[0].label is not None and not (transcript.flowing or transcript.standard),
        bool(transcript.rows[0].reply),
        zlib.crc32(" ".join(said).encode(errors="replace")),
    )


def heading_of(transcript: Transcript) -> str:
    return next((t.text.casefold() for t in transcript.titles if t.kind == "heading"), "")


def drawing_of(diagram: Diagram) -> str:
    """A diagram without its margins and spacing."""
    return "|".join(row.text.replace(" ", "") for row in diagram.rows)


def moves_of(transcript: Transcript) -> Iterator[CopiedMove]:
    for number, index, texts, ends in _runs_of(transcript):
        for text, end in zip(texts, ends, strict=True):
            yield CopiedMove(text, number, index, end)


def _runs_of(transcript: Transcript) -> Iterator[tuple[int, int, list[str], Sequence[int]]]:
    """The moves that share a step and a row: those two numbers, their texts, and where each ends.

    A row without a number carries on the row before it, if the table has numbers.
    """
    is_numbered = bool(transcript.rows) and transcript.rows[0].label is not None
    number = count = 0
    for index, row in enumerate(transcript.rows):
        number = row.label if row.label is not None else number + (not is_numbered)
        texts, ends = _moves_in(row, transcript.standard)
        if transcript.flowing:
            for text, end in zip(texts, ends, strict=True):
                count += 1
                yield count, index, [text], [end]
        elif texts:
            yield number, index, texts, ends


def _moves_in(row: Row, is_standard: bool) -> tuple[list[str], Sequence[int]]:
    texts = [word.text for word in row.words]
    if _ONLY_CELLS.fullmatch(" ".join(texts)):
        return texts, range(1, len(texts) + 1)
    kept = row.words if is_standard else split_row(row.words)[0]
    texts = []
    ends: list[int] = []
    for position, word in enumerate(kept):
        text = word.text.rstrip("!?")
        if not text.strip("-.|") or text[0] in "([{":
            continue
        if not _ONLY_CELLS.fullmatch(text) and ending_length(kept[position:]):
            return [*texts, END], [*ends, len(row.words)]
        texts.append(text)
        ends.append(row.words.index(word) + 1)
    return texts, ends


def step_key(moves: Sequence[str]) -> str:
    """Stones may be reordered within a turn. Two moves alone are one for each player."""
    return " ".join(sorted(moves) if len(moves) > 2 else moves)


def begins(short: str, long: str) -> bool:
    """Whether one step is the other, or its start."""
    moves, others = short.split(), long.split()
    if len(others) <= 2:
        return moves == others[: len(moves)]
    return sorted(moves) == sorted(others[: len(moves)])
