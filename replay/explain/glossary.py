"""What the words of a verdict and an erratum mean."""

from notation.errata import Confidence
from replay.verify.report import Verdict

VERDICTS: dict[Verdict, str] = {
    "verified": "Every move is legal as printed, and a diagram or a win confirms them.",
    "legal": "Every move is legal as printed, but nothing independent confirms the moves.",
    "partial": "Nothing checked is wrong, but a rule, a set-up or some moves were never published.",
    "corrected": "The record has slips. With the errata's corrections, none is left.",
    "disputed": "The record has faults that the errata acknowledge and cannot mend.",
    "faulty": "The record has a fault that no erratum answers, so the replay may not be what "
    "was played.",
    "unchecked": "The match was found, but no rules have checked its moves.",
}

CONFIDENCES: dict[Confidence, str] = {
    "forced": "No other reading fits the rules, the later moves and the diagrams.",
    "likely": "Another reading is possible, but this one fits best.",
    "open": "Another reading fits as well, so the evidence does not settle the matter.",
}

FAULTS = {
    "set-up": "Fault in the set-up",
    "syntax": "Misprint",
    "illegal-move": "Illegal move",
    "capture-mark": "Wrong mark on a move",
    "diagram": "Diagram and moves disagree",
    "score": "Wrong score",
    "note": "Wrong statement",
    "result": "Result in doubt",
}
