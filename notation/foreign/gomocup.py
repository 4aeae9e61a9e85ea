"""Gomocup's .psq, which Piskvork writes: a size, a stone a line, and then the players."""

import re

from notation.foreign.placements import cell, fill, stone
from notation.record.drafts import RecordDraft
from notation.sources.document import Line

OPENING = re.compile(r"\s*Piskvorky ([0-9]{1,3})x([0-9]{1,3})")

_STONE = re.compile(r"\s*([0-9]{1,3}),([0-9]{1,3})(?:,-?[0-9]+)?\s*$")
_PLAYER_FILE = re.compile(r"^pbrain-|\.(?:zip|exe)$", re.IGNORECASE)


def psq_draft(lines: list[Line], width: int, height: int, path: str) -> RecordDraft:
    opening, *filled = (line for line in lines if line.text.strip())
    draft = RecordDraft(path, opening.number)
    draft.last_line = filled[-1].number if filled else opening.number
    count = max((n for n, line in enumerate(filled, 1) if _STONE.match(line.text)), default=0)
    turns = []
    for line in filled[:count]:
        found = _STONE.match(line.text)
        name = cell(int(found[1]) - 1, int(found[2]) - 1) if found else ""
        turns.append([stone(name, line.text, line, 0)])
    rest = [line.text.strip() for line in filled[count:]]
    names = [_PLAYER_FILE.sub("", text) for text in rest[:2] if not re.match(r"-?[0-9]+\b", text)]
    rule = rest[-1].lower() if len(rest) > 2 else ""
    if width != height:
        draft.refuse(draft.line, "a .psq board that is not square, which is not read")
    elif "renju" in rule or "caro" in rule:
        draft.refuse(draft.line, "a .psq record of Renju or Caro, which is not read")
    tags = {
        "Game": "gomoku",
        **dict(zip(("First", "Second"), names, strict=False)),
        "Options": f"size={width} overlines={'void' if 'standard' in rule else 'win'}",
    }
    return fill(draft, tags, turns)
