"""Tells a file that is all one foreign format from any other text."""

import re
from collections.abc import Iterator
from dataclasses import replace

from notation.errors import SourceError
from notation.foreign import gomocup
from notation.foreign.pente_org import is_pente_org, pente_org_drafts
from notation.foreign.sgf import read_tree
from notation.foreign.sgf_trees import OPENING, trees_in
from notation.record.drafts import transcripts_of
from notation.set_aside import set_aside, unreadable
from notation.sources.document import Line
from notation.sources.formats import not_read
from notation.sources.text import numbered_lines
from notation.transcript import Transcript

_CHESS = re.compile(r'\s*\[Event "(?=.*?^\[White ")(?=.*?[ .](?:N[a-h][1-8]|O-O)\s)', re.S | re.M)
_SAMPLE = 4_000


def foreign_matches(text: str, path: str) -> Iterator[Transcript] | None:
    if is_pente_org(text):
        found = transcripts_of(pente_org_drafts(numbered_lines(text), path))
        return (replace(transcript, bare_captures=True) for transcript in found)
    if psq := gomocup.OPENING.match(text):
        lines = numbered_lines(text)
        return transcripts_of([gomocup.psq_draft(lines, int(psq[1]), int(psq[2]), path)])
    if _CHESS.match(text, 0, _SAMPLE) and '[Game "' not in text:
        raise not_read(path, "a PGN record of chess", "open it in a chess program")
    if OPENING.match(text.lstrip()):
        return _collection(numbered_lines(text), path)
    return None


def _collection(lines: list[Line], path: str) -> Iterator[Transcript]:
    """The file is refused only if none of its games is read."""
    refusals, has_match = [], False
    for tree in trees_in(lines):
        try:
            yield from read_tree(tree, lines, path)
            has_match = True
        except SourceError as error:
            refusals.append(error)
    for refusal in refusals[not has_match :]:
        set_aside(unreadable(path, refusal)._replace(kind="item"))
    if refusals and not has_match:
        raise refusals[0]
