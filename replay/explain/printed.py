"""A match's table and diagrams in the source's own characters."""

from collections.abc import Iterator
from textwrap import dedent

from notation.transcript import Diagram
from replay.verify.report import Report


def printed_rows(report: Report) -> Iterator[str]:
    """The move table without what stood beside it, for a match that cannot be cut into turns."""
    rows = report.transcript.rows
    indent = min((row.words[0].x - row.block_x for row in rows if row.words), default=0)
    for row in rows:
        line = ""
        for word in row.words:
            line = f"{line} ".ljust(word.x - row.block_x - indent + 1) + word.text
        yield f"{'' if row.label is None else f'{row.label}.':>4}{line}"


def printed_diagram(diagram: Diagram) -> str:
    lines = [diagram.ruler] if diagram.ruler else []
    width = max(len(row.text.rstrip()) for row in diagram.rows)
    for row in diagram.rows:
        label = "" if row.label is None else row.label
        lines.append(f"{row.text.rstrip():<{width}}  {label}".rstrip())
        # Strokes between the rows are kept, but no word that may stand beside them.
        lines += ["".join(" " if c.isalnum() else c for c in line[:width]) for line in row.below]
    return dedent("\n".join(lines))
