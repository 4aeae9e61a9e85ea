"""Why a match has its verdict, in a sentence."""

from collections import Counter
from collections.abc import Sequence

from notation.record.origin import RESTS_ON_OPEN, origin_of
from replay.explain.glossary import VERDICTS
from replay.explain.notes import Note
from replay.explain.phrases import listed, sentence
from replay.verify.evidence import rests_on_open_correction
from replay.verify.report import Report

# For one fault of a kind, and for several.
_FAULTS = {
    "set-up": ("the set-up breaks the rules", "the set-up breaks the rules"),
    "illegal-move": ("a move breaks the rules", "{} moves break the rules"),
    "syntax": ("an entry cannot be read as printed", "{} entries cannot be read as printed"),
    "capture-mark": ("a move bears a wrong mark", "{} moves bear wrong marks"),
    "diagram": ("a diagram differs from the moves", "diagram and moves disagree in {} places"),
    "score": ("a score is wrong", "{} scores are wrong"),
    "note": ("a statement does not hold", "{} statements do not hold"),
    "result": ("the result does not hold as stated", "the result does not hold as stated"),
}


def why(report: Report, notes: Sequence[Note]) -> str:
    unmended = Counter(
        note.kind
        for note in notes
        if note.is_of_play and not note.follows and not (note.erratum and note.erratum.corrects)
    )
    faults = listed(_FAULTS[kind][count > 1].format(count) for kind, count in unmended.items())
    said = VERDICTS[report.verdict]
    if report.verdict == "disputed" and faults:
        said = sentence(f"{faults}, and no erratum mends that")
    elif report.verdict == "faulty" and faults:
        said = sentence(f"{faults}, so the replay may not be what was played")
    elif report.verdict == "faulty" and not all(note.is_of_play for note in notes):
        said = "An annotation has a fault. The match's own moves have none that is unanswered."
    elif (origin := origin_of(report.transcript)) and origin.verdict == report.verdict:
        said += f" In its source: {origin.grounds}." if origin.grounds and not notes else ""
    is_told = RESTS_ON_OPEN in said or any(note.fate == "open" for note in notes)
    if rests_on_open_correction(report) and not is_told:
        said += f" It {RESTS_ON_OPEN}."
    return said
