"""A report's annotations: how they join it, and what stands at each turn."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from notation.errors import InputError
from notation.variations import split_glyph
from replay.verify.analysis import printed_analysis
from replay.verify.findings import ANNOTATION_RULES
from replay.verify.history import PlayedAction
from replay.verify.positions import position_after, replay_of
from replay.verify.report import Report
from replay.verify.result import Result
from replay.verify.run import Run
from replay.verify.variations import Variation, standard_line, written_variations
from replay.verify.verdict import answer_to


def annotated(report: Report) -> Report:
    """With its variations replayed. A fault in one makes the record faulty, and changes no move."""
    if report.run is None:
        return report
    if not report.transcript.standard:
        variations, remarks, _ = printed_analysis(report.run)
        if not remarks:
            return report
        return replace(report, variations=variations, remarks=(*report.remarks, *remarks))
    variations, findings = written_variations(report.run)
    if not (variations or findings):
        return report
    return replace(
        report,
        variations=variations,
        findings=(*report.findings, *findings),
        verdict="faulty" if findings else report.verdict,
    )


def has_faulty_play(report: Report) -> bool:
    """Whether the match itself is faulty, and not just something that an annotator added."""
    own = (finding for finding in report.findings if finding.rule not in ANNOTATION_RULES)
    return report.verdict == "faulty" and not all(map(answer_to, own))


def with_variation(
    report: Report, after: int, turns: Iterable[Sequence[str]], comment: str = ""
) -> Report:
    """With one more variation, from the position after turn `after`. Each turn is its actions in
    the standard notation. Raises `InputError` unless they are legal."""
    position_after(report, after)
    main = replay_of(report)
    run = standard_line(main, after, turns, comment)
    for finding in run.findings:
        raise InputError(f"turn {finding.turn}, {finding.token}: {finding.message}")
    added = Variation(min(after + 1, len(main.history)), after + 1, run)
    ordered = sorted((*report.variations, added), key=lambda variation: variation.host)
    return replace(report, variations=tuple(ordered))


def report_on(report: Report, variation: Variation) -> Report:
    """The variation as if it were the match, without what the source says of the real one."""
    run = variation.run
    return replace(
        report, script=run.script, run=run, result=Result(), variations=variation.variations
    )


def every_variation(
    variations: Sequence[Variation], name: str = ""
) -> Iterator[tuple[str, Variation]]:
    """Each with its name, in the order of reading: 1, 1.1, 1.2, 2."""
    for number, variation in enumerate(variations, 1):
        yield f"{name}{number}", variation
        yield from every_variation(variation.variations, f"{name}{number}.")


def glyph_of(run: Run, plays: Sequence[PlayedAction], index: int) -> str:
    """Of one action of a turn. A printed move of several actions gives its glyph to the last."""
    move, script = plays[index].move, run.script
    if move is None or any(later.move is move for later in plays[index + 1 : index + 2]):
        return ""
    if script.transcript.standard:
        return script.transcript.annotations.glyphs.get((move.word.line, move.word.column), "")
    glyph = split_glyph(move.text)[1]
    return glyph if glyph and move.written and not script.notation.attempt(move.text) else ""


def comments_by_turn(run: Run) -> dict[int, list[str]]:
    """By the turns of the replay, which errata may have made more or fewer than those printed."""
    numbers = [played.number for played in run.history]
    comments: dict[int, list[str]] = {}
    for turn, texts in sorted(run.script.comments.items()):
        comments.setdefault(bisect_right(numbers, turn), []).extend(texts)
    return comments
