"""Changes what a line shows, in the file's own markup, and keeps what follows in its column."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from replay.mend.source_text import LINE_END, Glyph, SourceText

NO_COLUMNS = 10_000  # as `rest`, for prose: only a wide gap is taken for the edge of a column
_BLANKS = " \t"
_TAB_WIDTH = 8


class Splice(NamedTuple):
    """`old` is printed at this place, or after the text `lead` that is. Their spaces do not count.

    `rest` characters follow it within its turn. `x` is its offset in the line as that shows.
    Each of `below` is a line to add under this one.
    """

    path: str
    line: int
    column: int
    old: str
    new: str
    x: int = 0
    rest: int = 0
    lead: str = ""
    below: tuple[str, ...] = ()


class _Found(NamedTuple):
    own: list[Glyph]
    after: list[Glyph]
    end: int  # of the line


def _find(source: SourceText, splice: Splice) -> _Found | None:
    if (offset := source.offset(splice.line, splice.column)) is None:
        return None
    glyphs, end = source.glyphs(offset)
    marks = ((n, glyph.shown) for n, glyph in enumerate(glyphs) if glyph.shown not in _BLANKS)
    for sign in "".join(splice.lead.split()):  # a diagram's frame may stand among its cells
        if not any(shown == sign for _, shown in marks):
            return None
    wanted = "".join(splice.old.split())
    if "_" not in wanted:
        marks = (mark for mark in marks if mark[1] != "_")
    read = [mark for _, mark in zip(wanted, marks, strict=False)]
    if not read or "".join(shown for _, shown in read).lower() != wanted.lower():
        return None
    return _Found(glyphs[read[0][0] : read[-1][0] + 1], glyphs[read[-1][0] + 1 :], end)


def start_of(source: SourceText, splice: Splice) -> int | None:
    """Where `old` starts in the file's text, if it is there."""
    found = _find(source, splice)
    return found and found.own[0].start


def apply(source: SourceText, splice: Splice) -> bool:
    """Whether it could be made. A file's splices go from the last to the first."""
    if (found := _find(source, splice)) is None:
        return False
    shown, new = "".join(glyph.shown for glyph in found.own), splice.new
    if "".join(shown.split()) != (wanted := "".join(splice.old.split())) and wanted.islower():
        new = new.upper() if shown.isupper() else new  # capitals by habit were read as small
    new = _spaced_like(shown, new)
    changes = [
        *_rewritten(source, found.own, new),
        *_padding(source, found.after, len(new) - len(shown), splice.x + len(shown), splice.rest),
    ]
    if splice.below:
        changes.append(_lines_below(source, found, splice.below))
    for start, end, text in sorted(changes, reverse=True):
        source.text = source.text[:start] + text + source.text[end:]
    return True


_Change = tuple[int, int, str]


def _spaced_like(shown: str, new: str) -> str:
    """A word that was set in a column stays there, and a list keeps its comma."""
    old, words = list(re.finditer(r"\S+", shown)), new.split()
    if new and shown[-1] in ",;" and new[-1] not in ",;" and new != shown[:-1]:
        words[-1] += shown[-1]
    if len(old) != len(words) or "  " in new:
        return new
    spaced = words[0]
    for before, own, word in zip(old, old[1:], words[1:], strict=False):
        is_in_column = own.start() - before.end() > 1
        spaced = f"{spaced} ".ljust(own.start() * is_in_column) + word
    return spaced


def _shared(first: str, second: str) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, first, second)))


def _rewritten(source: SourceText, own: Sequence[Glyph], new: str) -> Iterator[_Change]:
    """Only the characters that differ change, so any tag among them stays."""
    shown = "".join(glyph.shown for glyph in own)
    head = _shared(shown, new)
    tail = _shared(shown[head:][::-1], new[head:][::-1])
    if len({glyph.start for glyph in own}) < len(own):  # one dash may show as two
        head = tail = 0
    gone = list(dict.fromkeys(glyph[1:] for glyph in own[head : len(own) - tail]))
    like = source.text[own[0].start : own[-1].end]
    text = source.spelt(new[head : len(new) - tail], own[0].start, like)
    if not gone:
        at = own[head - 1].end if head else own[0].start
        gone = [(at, at)]
    yield *gone[0], text
    yield from ((start, end, "") for start, end in gone[1:])


def _padding(
    source: SourceText, after: Sequence[Glyph], growth: int, x: int, rest: int
) -> Iterator[_Change]:
    """The gap before the next column gives or takes the difference, and then later gaps do."""
    shown = "".join(glyph.shown for glyph in after)
    for gap in re.finditer(r"[ \t]+(?=\S)|_{2,}(?=[^\s_])", shown):
        glyphs = after[gap.start() : gap.end()]
        is_within_turn = len("".join(shown[: gap.start()].split())) < rest
        if not growth:
            return
        if "\t" in gap[0] and not source.manner_at(glyphs[0].start).is_markup:
            yield from _tabbed(glyphs, x + gap.start(), growth)
            return
        if len(glyphs) == 1 and is_within_turn:
            continue
        spelt = [source.text[glyph.start : glyph.end] for glyph in glyphs]
        if growth < 0:
            at = glyphs[0].start
            space = "_" if gap[0][0] == "_" else source.space_at(at)
            yield at, at, (space if space in spelt or len(glyphs) == 1 else " ") * -growth
            return
        # In a page, plain spaces run together, so the others go first.
        order = sorted(zip(spelt, glyphs, strict=True), key=lambda pair: pair[0].isspace())
        spare = order[: min(growth, len(order) - 1)]
        yield from ((glyph.start, glyph.end, "") for _, glyph in spare)
        growth -= len(spare)


def _tabbed(glyphs: Sequence[Glyph], x: int, growth: int) -> Iterator[_Change]:
    def reach(start: int, gap: str) -> int:
        return len(("." * start + gap).expandtabs(_TAB_WIDTH))

    gap = "".join(glyph.shown for glyph in glyphs)
    others = [gap, *(gap[cut:] for cut in range(1, len(gap))), "\t" + gap, "\t\t" + gap]
    for other in [other for other in others if reach(x + growth, other) == reach(x, gap)][:1]:
        if other != gap:
            yield glyphs[0].start, glyphs[-1].end, other


def _lines_below(source: SourceText, found: _Found, lines: Sequence[str]) -> _Change:
    """A row goes beside the next line of a board if there is room, or on a line of its own."""
    is_tag = source.text.startswith("<", found.end)
    ending = re.compile(rf"(?:<br ?/?>\s*)|{LINE_END.pattern}", re.IGNORECASE)
    own_end = ending.match(source.text, found.end)
    if own_end and len(lines) == 1:
        glyphs, _ = source.glyphs(own_end.end())
        shown = "".join(glyph.shown for glyph in glyphs).rstrip()
        if shown and not lines[0][: len(shown) + 2].strip():
            at = glyphs[len(shown) - 1].end
            return at, at, source.spelt(lines[0][len(shown) :], at)
    breaking = own_end[0] if own_end else "<br>" if is_tag else source.line_end
    at = found.own[0].start
    end = [*found.own, *found.after][-1].end if is_tag else found.end  # within the row's font
    return end, end, "".join(breaking + source.spelt(line, at) for line in lines)
