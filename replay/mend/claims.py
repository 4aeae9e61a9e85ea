"""From errata on claims to splices: a score, a side note, or a cell of a diagram."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from notation.errata import Erratum
from notation.transcript import Diagram
from replay.mend.moves import splice_at
from replay.mend.splices import NO_COLUMNS, Splice
from replay.verify.diagrams import Comparison, compare
from replay.verify.findings import Finding
from replay.verify.report import Report
from replay.verify.result import SEATS
from replay.verify.run import Run

_MOST_CELLS_OF_ONE_SLIP = 6


class ClaimEdit(NamedTuple):
    """With a `hindrance`, the splice only says what and where, and is never made."""

    splice: Splice
    cell: str = ""
    hindrance: str = ""


def claim_edits(report: Report, run: Run, finding: Finding, erratum: Erratum) -> list[ClaimEdit]:
    right, path = erratum.should_read or "", finding.path or report.transcript.path
    told = Splice(path, finding.line, finding.column, finding.token, right)
    if finding.kind == "diagram":
        cells = list(_cells(report, run, finding, erratum))
        return cells or [ClaimEdit(told, erratum.token, "it is not one cell's symbol")]
    if finding.kind == "result" and right in (*SEATS, "draw"):
        winner = dict(zip(SEATS, report.players, strict=True)).get(right)  # type: ignore[call-overload]
        said = "a draw" if winner is None else f"{winner or f'the {right} player'} wins"
        return [ClaimEdit(told._replace(new=said), "", "a result needs your own words")]
    if finding.move:
        return [ClaimEdit(splice_at(report.transcript, finding.move, finding.token, right))]
    spaced = r"\s*".join(map(re.escape, "".join(finding.token.split())))
    found = re.search(rf"(?<!\w){spaced}(?!\w)", finding.excerpt)
    # A note that lists nothing is known by its player's name, which must not be replaced.
    is_name = finding.token.istitle() and len(finding.token) > 2 and right[:1] != finding.token[0]
    if found is None or is_name:
        return [ClaimEdit(told, "", "its words are not found on that line")]
    lead = finding.excerpt[: found.start()]
    return [ClaimEdit(told._replace(old=found[0], lead=lead, rest=NO_COLUMNS))]


def _cells(report: Report, run: Run, finding: Finding, erratum: Erratum) -> Iterator[ClaimEdit]:
    index, right = run.game.board.index, erratum.should_read or ""
    names = [name for name in finding.cells if name in index]
    if len(names) > _MOST_CELLS_OF_ONE_SLIP:
        names = [name for name in names if name in re.findall(r"\w+", f"{erratum.token} {right}")]
    fitting = [c for c in run.comparisons if {index[name] for name in names} <= set(c.differences)]
    own = (c for c in fitting if finding.line in [row.line for row in c.diagram.rows])
    if not names or (compared := next(own, fitting[0] if fitting else None)) is None:
        return
    diagram = compared.diagram
    path = diagram.path or report.transcript.path
    for name in names:
        symbol = _symbol_for(compared, compared.replayed.get(index[name], ""))
        if len(right) == 1 and name == erratum.token:
            symbol = right
        if (
            diagram.script
            or (at := _printed_at(report, run, compared, index[name], symbol)) is None
        ):
            printed = _symbol_for(compared, compared.printed.get(index[name], ""))
            why = (
                "the diagram is a script" if diagram.script else "its place in the diagram is lost"
            )
            yield ClaimEdit(Splice(path, diagram.line, 1, printed, symbol), name, why)
            continue
        row, x = diagram.rows[at[0]], at[1]
        column = row.column + len(row.text) - len(row.text.lstrip())
        yield ClaimEdit(
            Splice(path, row.line, column, row.text[x], symbol, lead=row.text[:x]), name
        )


def _symbol_for(compared: Comparison, meaning: str) -> str:
    """The one that this diagram mostly uses."""
    drawn = Counter("".join(row.text for row in compared.diagram.rows).replace(" ", ""))
    used = (sign for sign, _ in drawn.most_common() if compared.legend.get(sign, sign) == meaning)
    return next(used, compared.spelling.get(meaning, meaning) or ".")


def _printed_at(
    report: Report, run: Run, compared: Comparison, cell: int, symbol: str
) -> tuple[int, int] | None:
    """Games read diagrams in their own ways, so each symbol is tried until the cell reads right."""
    diagram, turns = compared.diagram, compared.turns
    position = run.history[turns - 1].position if turns else run.game.start()
    wrong, own_row = compared.printed.get(cell, ""), run.game.board.spots[cell].row
    spots = [
        (y, x)
        for y, row in enumerate(diagram.rows)
        for x, sign in enumerate(row.text)
        if sign not in (" ", symbol) and compared.legend.get(sign, sign) == wrong
    ]
    for y, x in sorted(spots, key=lambda spot: spot[0] != own_row):
        changed = _with_symbol(diagram, y, x, symbol)
        again = compare(run.game, changed, position, turns, ours=report.transcript.standard)
        if again and set(again.differences) == set(compared.differences) - {cell}:
            return y, x
    return None


def _with_symbol(diagram: Diagram, y: int, x: int, symbol: str) -> Diagram:
    row = diagram.rows[y]
    row = row._replace(text=row.text[:x] + symbol + row.text[x + 1 :])
    return replace(diagram, rows=(*diagram.rows[:y], row, *diagram.rows[y + 1 :]))
