"""Foreign records that stand among other text: pasted SGF, and trmph addresses."""

from collections.abc import Iterator
from dataclasses import replace

from notation.errors import SourceError
from notation.record.drafts import transcripts_of
from notation.set_aside import set_aside, unreadable
from notation.sources.document import Document
from notation.transcript import Transcript

_SGF_SIGNS = ("FF[", "GM[", "SZ[")


def take_foreign_records(document: Document, text: str) -> tuple[list[Transcript], Document]:
    """The records, and the document without them. `text` is all its lines together."""
    has_sgf, has_address = any(sign in text for sign in _SGF_SIGNS), "trmph.com/" in text
    if not has_sgf and not has_address:
        return [], document
    from notation.foreign.sgf import read_tree
    from notation.foreign.sgf_trees import trees_in
    from notation.foreign.trmph import trmph_drafts

    path, lines = document.path, document.lines.copy()
    records: list[Transcript] = []

    def keep(found: Iterator[Transcript]) -> None:
        try:
            records.extend(found)
        except SourceError as error:
            set_aside(unreadable(path, error)._replace(kind="item"))

    for tree in trees_in(document.lines) if has_sgf else ():
        keep(read_tree(tree, document.lines, path))
        if tree.is_whole:
            taken = slice(tree.first, tree.last + 1)
            lines[taken] = [line._replace(text="") for line in lines[taken]]
    for line in lines if has_address else ():
        keep(transcripts_of(trmph_drafts(line, path)))
    return records, replace(document, lines=lines)
