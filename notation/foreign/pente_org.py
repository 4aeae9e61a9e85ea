"""pente.org's export, which is laid out like PGN."""

import re
from collections.abc import Iterator

from notation.foreign.placements import cell, fill, plain, record_date, stone
from notation.record.drafts import RecordDraft
from notation.record.values import RESULTS
from notation.sources.document import Line
from notation.transcript import Word

_TAG = re.compile(r'\s*\[([^"\]]{1,40}) "(.*)"\]\s*$')
_SIGN = re.compile(r'(?<![^\r\n]) *\[Player 1 Name "')
_COLUMNS = "ABCDEFGHJKLMNOPQRST"
_CELL = re.compile(rf"([{_COLUMNS}])([0-9]{{1,2}})\*?")
_WORD = re.compile(r"[0-9]+\.|[^\s,.]+")
_DATE = re.compile(r"([0-9]{1,2})/([0-9]{1,2})/([0-9]{4})")  # month first
_GAMES = ("pente", "gomoku", "connect6")


def is_pente_org(text: str) -> bool:
    return text.lstrip()[:1] == "[" and bool(_SIGN.search(text, 0, 2_000))


def pente_org_drafts(lines: list[Line], path: str) -> Iterator[RecordDraft]:
    draft, tags = RecordDraft(path, 1), dict[str, str]()
    stones: list[Word] = []
    for line in lines:
        if tag := _TAG.match(line.text):
            if stones or tag[1] in tags:
                yield _filled(draft, tags, stones)
                draft, tags, stones = RecordDraft(path, line.number), {}, []
            tags[tag[1]] = tag[2]
            continue
        for word in _WORD.finditer(line.text):
            draft.last_line = line.number
            if word[0] not in RESULTS and not word[0].endswith("."):
                found = _CELL.fullmatch(word[0].upper())
                name = cell(_COLUMNS.index(found[1]), int(found[2]) - 1) if found else ""
                stones.append(stone(name, word[0], line, word.start()))
    yield _filled(draft, tags, stones)


def _filled(draft: RecordDraft, tags: dict[str, str], stones: list[Word]) -> RecordDraft:
    game = re.sub(r"^(?:speed|tb|turn-based)[ -]", "", tags.get("Game", "Pente").lower())
    if game not in _GAMES:
        name = plain(tags["Game"][:40])
        draft.refuse(draft.line, f"pente.org's record of {name}, which is not read")
    turns = [[word] for word in stones]
    if game == "connect6" and stones:
        turns = [stones[max(n, 0) : n + 2] for n in range(-1, len(stones), 2)]
    date = _DATE.match(tags.get("Date", ""))
    is_free = game == "pente" and tags.get("Rated") == "N"  # only rated games restrict the start
    own = {
        "Game": game,
        "First": tags.get("Player 1 Name", ""),
        "Second": tags.get("Player 2 Name", ""),
        "Date": record_date(date[3], date[1], date[2]) if date else "",
        "Options": "size=19 opening=free" if is_free else "size=19",
        "Result": tags["Result"] if tags.get("Result") in RESULTS else "",
    }
    return fill(draft, own, turns)
