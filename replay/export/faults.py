"""What a record says about the findings on its match.

A fault that a replay of the record will meet again is acknowledged in a form that reads back.
A corrected move, a doubt and a finding that nobody has answered become comments.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from notation.errata import Erratum
from notation.record.agn import read_agn, write_agn
from notation.record.origin import ACKNOWLEDGED, CORRECTED, UNANSWERED
from notation.record.values import Record
from replay.verify.evidence import INHERITED
from replay.verify.findings import ANNOTATION_RULES, Finding
from replay.verify.report import Report
from replay.verify.result import final_findings
from replay.verify.run import Run, replay_script
from replay.verify.script import read_script
from replay.verify.verdict import answer_to

# The kinds that a record's own moves and result can have. The others rest on the source's print.
_LASTING_KINDS = ("syntax", "illegal-move", "result")
# A record does not copy these, so it need not correct them.
_CLAIMS_LEFT_OUT = ("diagram", "score", "note")


def finding_comments(
    report: Report, run: Run, faults: Sequence[Erratum], existing: Sequence[Sequence[str]]
) -> list[tuple[int, str]]:
    """What `faults` leave unsaid: each comment with its entry's number, or 0 for the start.

    Converting again must add nothing. So a record that names findings already gains one only on an
    entry that has none, and only if the moves show it as they stand.
    """
    marked = {n for n, texts in enumerate(existing) if any(t.startswith(UNANSWERED) for t in texts)}
    literal = {finding.key for finding in (*run.findings, *final_findings(run))}
    said = {(fault.turn, fault.reason) for fault in faults}
    comments = []
    for finding in report.findings:
        entry, erratum = _entry_of(run, finding), finding.erratum
        if finding.rule == INHERITED or finding.rule in ANNOTATION_RULES:
            continue
        if answer_to(finding) is None:
            is_news = not marked or (entry not in marked and finding.key in literal)
            if is_news and (finding.follows is None or finding.kind in _LASTING_KINDS):
                comments.append((entry, _unanswered(finding)))
        elif erratum is None or (finding.turn and entry, erratum.reason_and_rivals) in said:
            continue
        elif not erratum.corrects:
            head = f"{ACKNOWLEDGED}{erratum.kind}, {erratum.confidence})"
            why = erratum.reason_and_rivals
            comments.append((entry, f'{head}: printed "{erratum.token}". {why}'))
        elif erratum.replacement is not None or erratum.kind not in _CLAIMS_LEFT_OUT:
            comments.append((entry, _corrected(erratum)))
    return comments


def _entry_of(run: Run, finding: Finding) -> int:
    """Entries count the corrected turns, and findings the printed ones."""
    numbers, erratum = [played.number for played in run.history], finding.erratum
    if erratum and erratum.replacement is not None and erratum.turn is not None:
        return min(bisect_left(numbers, erratum.turn) + 1, len(numbers))
    if finding.turn is None:
        return len(numbers)
    for number, played in enumerate(run.history if finding.move else (), 1):
        if finding.move in played.turn.moves:
            return number
    return bisect_right(numbers, finding.turn)


def _unanswered(finding: Finding) -> str:
    cause = finding.follows
    origin = f", following from turn {cause.turn}" if cause and cause.turn else ""
    printed = f'printed "{finding.token}"; ' if finding.move else ""
    return f"{UNANSWERED}{finding.kind}{origin}): {printed}{finding.message}."


def _corrected(erratum: Erratum) -> str:
    right = erratum.replacement or erratum.should_read
    change = f'read as "{right}"' if right else "left out"
    head = f"{CORRECTED}{erratum.confidence})"
    return f'{head}: printed "{erratum.token}", {change}. {erratum.reason_and_rivals}'


def acknowledged_faults(report: Report, run: Run, record: Record) -> list[Erratum]:
    """Replays the record itself, since its findings need not be those of the printed match."""
    stale = [erratum for erratum in report.stale if erratum in report.transcript.errata]
    answered = [finding for finding in report.findings if answer_to(finding)]
    if not answered:
        return stale
    (transcript,) = read_agn(write_agn(record), "")
    again = replay_script(run.game, read_script(run.game, transcript), run.players)
    faults = []
    for found in (*again.findings, *final_findings(again)):
        origins = [finding for finding in report.findings if _recurs(run, finding, again, found)]
        answers = [erratum for erratum in map(answer_to, origins) if erratum]
        if answers and len(answers) == len(origins):
            confidence, why = answers[0].confidence, answers[0].reason_and_rivals
            faults.append(Erratum(found.kind, found.turn, found.token, confidence, why))
    return [*faults, *stale]


def _recurs(run: Run, finding: Finding, again: Run, found: Finding) -> bool:
    """Whether a finding on the source is the one that the record's replay has `found`."""
    if not found.turn:
        is_same_claim = found.kind == "result" or finding.token == found.token
        return is_same_claim and (finding.kind, finding.turn) == (found.kind, found.turn)
    if finding.kind not in _LASTING_KINDS or found.move is None:
        return False
    played = run.history[found.turn - 1]
    play = played.plays[again.script.turns[found.turn - 1].moves.index(found.move)]
    is_same_move = finding.move == play.move and finding.turn == played.number
    return is_same_move and (finding.rule == "short-turn") == (found.rule == "short-turn")
