"""An erratum: our answer to one finding, kept apart from the source."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

Kind = Literal["syntax", "illegal-move", "capture-mark", "diagram", "score", "note", "result"]
Confidence = Literal["forced", "likely", "open"]
KINDS: tuple[Kind, ...] = get_args(Kind)
CONFIDENCES: tuple[Confidence, ...] = get_args(Confidence)

TURN_BREAK = "/"

_EDIT = re.compile(r"turn (\d+): (.+) -> (.+)")


@dataclass(frozen=True, slots=True)
class Erratum:
    """Answers the finding of this `kind` at this `turn` and `token`, in one of three ways.

    With a `replacement` it corrects the moves: `token` is one printed move of that turn, or several
    in a row. An empty replacement deletes them, and a lone `/` in it starts another turn.
    With `should_read` it corrects a claim: a diagram's cell, a score, a note or the result.
    With neither it only acknowledges the finding.

    `rivals` are the other readings that fit, in words.
    """

    kind: Kind
    turn: int | None
    token: str
    confidence: Confidence
    reason: str
    replacement: str | None = None
    should_read: str | None = None
    rivals: tuple[str, ...] = ()
    by: str = ""  # the editor whose decision it is; "" for ours
    when: str = ""

    @property
    def place(self) -> tuple[int | None, str]:
        return self.turn, "".join(self.token.split())

    @property
    def reading(self) -> tuple[object, ...]:
        """What it says, whatever its grounds."""
        return *self.place, self.replacement, self.should_read

    @property
    def change(self) -> str:
        right = self.should_read if self.replacement is None else self.replacement
        when = "the end" if self.turn is None else f"turn {self.turn}" if self.turn else "set-up"
        return f"{when}: {self.token}" + ("" if right is None else f" -> {right or 'nothing'}")

    @property
    def is_open(self) -> bool:
        """Whether it has an equal rival, and the editor has not chosen between them."""
        return self.confidence == "open" and not self.by

    @property
    def signed_reason(self) -> str:
        signature = ", ".join(filter(None, (self.by, self.when[:10])))
        return f"{self.reason} Decided by {signature}.".lstrip() if self.by else self.reason

    @property
    def corrects(self) -> bool:
        return self.replacement is not None or self.should_read is not None

    @property
    def reason_and_rivals(self) -> str:
        """For a format that has no place of its own for rivals."""
        return self.signed_reason + (f" Rivals: {'; '.join(self.rivals)}." if self.rivals else "")


def rival_edits(rival: str) -> list[tuple[int, str, str]]:
    """The turn, token and replacement of each edit that a rival names; none if it is in words."""
    parts = [_EDIT.fullmatch(part) for part in re.split(r" and (?=turn \d+: )", rival)]
    edits = [(int(p[1]), p[2], "" if p[3] == "nothing" else p[3]) for p in parts if p]
    return edits if len(edits) == len(parts) else []


def fingerprint(printed_moves: Iterable[str]) -> str:
    """Identify a match by its printed moves, whatever their spacing."""
    letters = "".join("".join(printed_moves).split())
    return hashlib.sha256(letters.encode(errors="replace")).hexdigest()[:16]
