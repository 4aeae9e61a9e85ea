from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from replay.cli.analysing import analyses, budget_option
from replay.cli.output import print_json, printable
from replay.cli.reading import (
    Reader,
    jobs_option,
    json_option,
    sources_argument,
    turn_option,
    with_reader,
)
from replay.verify.positions import position_after

if TYPE_CHECKING:
    from replay.analyse.analysis import Analysis
    from replay.analyse.lines import Line

_CLAIM_STATES = {True: "holds", False: "is false", None: "is not settled"}
_COLOURS = {True: "green", False: "yellow", None: None}


@click.command("analyse")
@sources_argument
@turn_option
@budget_option
@with_reader
@jobs_option
@json_option
def command(
    reader: Reader,
    sources: tuple[str, ...],
    turn: int | None,
    budget: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Prove whether a resignation was really lost.

    With no SOURCE, the bundled archive. Only what is proved against every defence is shown. To
    publish the lines, give --analyse to convert, diagram, site or book.

    \b
    Examples:
      replay analyse gale-12-1
      replay analyse page.html --match 2 --turn 20 --budget 2000000
    """
    reader.jobs = jobs or reader.jobs
    reports = list(reader.reports(sources))
    if len(reports) == 1:
        position_after(reports[0], turn)  # which says what is wrong with the match or the turn
    found = []
    for analysis in analyses(reports, turn, budget, reader):
        found.append(analysis)
        if not as_json:
            head, *rest = map(printable, _lines(analysis))
            click.echo("\n".join([click.style(head, fg=_COLOURS[analysis.agrees]), *rest]))
    if as_json:
        print_json(matches=[analysis.as_json() for analysis in found])
    elif len(found) > 1:
        counts = Counter(map(_kind, found))
        click.echo(
            f"{len(found)} matches: {', '.join(f'{n} {k}' for k, n in counts.most_common())}"
        )
    reader.unreadable |= any(analysis.has_failed for analysis in found)
    reader.exit()


def _kind(analysis: "Analysis") -> str:
    if analysis.not_analysed:
        return "not analysed"
    if not analysis.standing.is_proved:
        return "not settled"
    if analysis.agrees is False:
        return "against the published result"
    if not analysis.standing.line:
        return "ended by the rules"
    return "proved as published" if analysis.agrees else "proved"


def _lines(analysis: "Analysis") -> Iterator[str]:
    from replay.analyse.wording import blunder, outlook, summary, when

    def moves(after: int, line: "Line", ending: str = "") -> Iterator[str]:
        first = after + (after != analysis.open_turn)
        turns = [f"{number}. {' '.join(turn)}" for number, turn in enumerate(line, first)]
        if turns and first == after:
            turns[0] = turns[0].replace(" ", " ... ", 1)
        if turns:
            yield "    " + "  ".join(turns) + (f"  ({ending})" if ending else "")

    standing, earliest, losing = analysis.standing, analysis.earliest, analysis.losing_move
    if analysis.not_analysed:
        yield f"{analysis.id}: not analysed: {analysis.not_analysed}"
    else:
        yield f"{analysis.id}: {summary(analysis)}"
    yield from moves(standing.turn, standing.line, standing.ending)
    if earliest and earliest.turn < standing.turn:
        yield f"  already {when(earliest.turn)}, {outlook(analysis, earliest)}"
        yield from moves(earliest.turn, earliest.line, earliest.ending)
    if losing:
        yield f"  {blunder(analysis, losing)}"
        yield from moves(losing.before.turn, losing.before.line, losing.before.ending)
    for claim in analysis.claims:
        state = _CLAIM_STATES[claim.holds]
        yield f'  "{claim.text}" (line {claim.line_number}) {state}: {claim.reason}'
        if claim.line != standing.line:
            yield from moves(claim.turn, claim.line)
    if standing.is_proved or any(claim.line for claim in analysis.claims):
        yield from (f"  note: {caveat}" for caveat in analysis.caveats)
