"""Addresses of trmph.com's boards, which hold the moves themselves. None is ever fetched."""

import re
from collections.abc import Iterator

from notation.foreign.placements import SWAP, fill, hex_options, stone
from notation.record.drafts import RecordDraft
from notation.sources.document import Line

_ADDRESS = re.compile(r"trmph\.com/([a-z]{1,20})/(?:board#([0-9]{1,2}),?([a-zA-Z0-9]*)|game/)")
_MOVE = re.compile(rf"{SWAP}|[a-z][0-9]{{1,2}}|.")


def trmph_drafts(line: Line, path: str) -> Iterator[RecordDraft]:
    for address in _ADDRESS.finditer(line.text):
        game, size, moves = address.groups()
        draft = RecordDraft(path, line.number)
        if size is None:
            draft.refuse(line.number, "a trmph address that holds no moves, and is not fetched")
        elif game != "hex":
            draft.refuse(line.number, f"a trmph address of {game}, which is not read")
        elif not moves:
            continue
        turns = (
            [stone(move[0] * (len(move[0]) > 1), move[0], line, address.start(3) + move.start())]
            for move in _MOVE.finditer((moves or "").lower())
        )
        yield fill(draft, {"Game": "hex", "Options": hex_options(int(size or 0))}, turns)
