"""An analysis as variations of its match, which records, figures, the site and the book show."""

from collections.abc import Iterator

from replay.analyse.analysis import Analysis
from replay.analyse.lines import Line
from replay.analyse.wording import blunder, outlook, summary, when
from replay.verify.annotated import with_variation
from replay.verify.positions import position_after, replay_of
from replay.verify.report import Report


def with_analysis(report: Report, analysis: Analysis) -> Report:
    """With each proved line that the report does not hold already."""
    for after, line, sentence in _lines(analysis):
        if position_after(report, after).made:  # the record stops in mid-turn
            run, after = replay_of(report), after - 1
            begun = (run.game.spell(play.action, play.effects) for play in run.history[after].plays)
            line = ((*begun, *line[0]), *line[1:])
        if line not in _held(report, after):
            comment = " ".join([f"Proved: {sentence}.", *map(_note, analysis.caveats)])
            report = with_variation(report, after, line, comment.translate(_NO_BRACES))
    return report


_NO_BRACES = str.maketrans("{}", "()")


def _note(caveat: str) -> str:
    return f"Note: {caveat}."


def _lines(analysis: Analysis) -> Iterator[tuple[int, Line, str]]:

    standing, earliest, losing = analysis.standing, analysis.earliest, analysis.losing_move
    if losing and losing.before.line:
        yield losing.before.turn, losing.before.line, blunder(analysis, losing)
    if earliest and earliest.line and earliest.turn < standing.turn:
        sentence = f"already {when(earliest.turn)}, {outlook(analysis, earliest)}"
        yield earliest.turn, earliest.line, sentence
    if standing.line:
        yield standing.turn, standing.line, summary(analysis)
    for claim in analysis.claims:
        if claim.holds is False and claim.line:
            yield claim.turn, claim.line, f"the printed claim fails, since {claim.reason}"


def _held(report: Report, after: int) -> Iterator[Line]:
    for variation in report.variations:
        if variation.first == after + 1:
            spell, turns = variation.run.game.spell, variation.run.history[after:]
            yield tuple(tuple(spell(p.action, p.effects) for p in turn.plays) for turn in turns)
