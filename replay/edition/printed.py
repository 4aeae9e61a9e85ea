"""The lines round each match as its reader saw them, kept so that no source need be reopened."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from notation.sources.decode import decode_narrow
from notation.sources.pieces import Chunk
from notation.sources.text import numbered_lines
from notation.witness import Seen
from replay.edition.cache import Cache, decode, encode

MARGIN = 12  # lines kept above and below
_LINES_A_STRETCH = 200

PrintedLine = tuple[int, str]


class Stretch(NamedTuple):
    path: str
    first: int
    last: int
    packed: bytes


def stretches_round(
    spans: Sequence[tuple[str, int, int]], seen: Seen, piece: Chunk | None
) -> list[Stretch]:
    """`spans` are the paths and lines that matter. A stored record is `seen` by no finder."""
    if spans and not seen and piece and piece.kind == "whole":
        seen = [(piece.path, numbered_lines(decode_narrow(piece.data)))]
    stretches = []
    for path, lines in seen:
        own = [(first - MARGIN, last + MARGIN) for at, first, last in spans if at == path]
        for start in range(0, len(lines) if own else 0, _LINES_A_STRETCH):
            part = [(line.number, line.text) for line in lines[start : start + _LINES_A_STRETCH]]
            low, high = min(part)[0], max(part)[0]
            if any(first <= high and low <= last for first, last in own):
                stretches.append(Stretch(path, low, high, encode(part)))
    return stretches


def keep_stretches(cache: Cache, file: str, stretches: Iterable[Stretch]) -> None:
    cache.put("file lines", [(file, "", encode(list(stretches)))])


class PrintedSources:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._files: dict[str, list[Stretch]] = {}

    def lines(self, path: str, first: int, last: int) -> list[PrintedLine]:
        """Several may bear one number, as in a page's long line of markup."""
        lines: list[PrintedLine] = []
        for stretch in self._stretches(path):
            if stretch.path == path and stretch.first <= last and first <= stretch.last:
                done = lines[-1][0] if lines and lines[-1][0] > stretch.first else 0  # overlap
                part = decode(stretch.packed, list[PrintedLine]) or ()
                lines += (line for line in part if max(first, done + 1) <= line[0] <= last)
        return lines

    def _stretches(self, path: str) -> list[Stretch]:
        """An enclosed file's path is its container's, and then `!name` or `:line!name`."""
        ends = [len(path), *(n for n, sign in enumerate(path) if sign in "!:")]
        for file in (path[:end] for end in ends):
            if file not in self._files:
                data = self._cache.get("file lines", file, "")
                self._files[file] = (data and decode(data, list[Stretch])) or []
            if self._files[file]:
                return self._files[file]
        return []
