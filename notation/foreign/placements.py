"""What the foreign formats share: each is a list of stones, with a few tags."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from string import ascii_lowercase

from notation.record.drafts import RecordDraft
from notation.record.values import UNPLAYED
from notation.sources.cleaning import clean
from notation.sources.document import Line
from notation.transcript import Word

SWAP = "swap"

_LONGEST_TEXT = 2_000


def cell(column: int, row: int) -> str:
    """Both count from 0."""
    return f"{ascii_lowercase[column]}{row + 1}" if 0 <= column < 26 and row >= 0 else ""


def stone(name: str, printed: str, line: Line, x: int) -> Word:
    """The placement on the cell `name`, at `x` in the line. Without a name it is unreadable."""
    text = f"@{name}" if name else UNPLAYED + "".join(plain(printed).split())
    return Word(SWAP if name == SWAP else text, *line.locate(x), 0)


def mirrored(word: Word) -> Word:
    """Across the long diagonal, as when Hex's players swap pieces and not sides."""
    found = re.fullmatch(r"@([a-z])([0-9]+)", word.text)
    name = found and cell(int(found[2]) - 1, ascii_lowercase.index(found[1]))
    return word._replace(text=f"@{name}") if name else word


def plain(text: str) -> str:
    return clean(Line(" ".join(text[:_LONGEST_TEXT].split()), 1)).text


def record_date(year: str, month: str | None, day: str | None) -> str:
    try:
        date(int(year), int(month or 1), int(day or 1))
    except ValueError:
        return ""
    return f"{year}.{month or '??':0>2}.{day or '??':0>2}"


def hex_options(size: int, opens_across: bool = False) -> str:
    opener = "east-west" if opens_across else "north-south"
    return f"columns=slanted size={size} opener={opener}"


def fill(
    draft: RecordDraft, tags: Mapping[str, str], turns: Iterable[Sequence[Word]]
) -> RecordDraft:
    """A finding shows a turn in our notation, and gives its place in the file."""
    for name, value in tags.items():
        if value := plain(value):
            draft.add_tag(name, value, draft.line)
    for number, turn in enumerate(turns, 1):
        shown, words = f"{number}.", []
        for word in turn:
            words.append(word._replace(x=len(shown) + 1))
            shown += f" {word.text}"
        draft.start_entry(number, shown, words)
        if draft.refusal:
            break
    return draft
