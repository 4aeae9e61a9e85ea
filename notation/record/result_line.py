"""Reads the Result line of the text form, whose words must agree with its score."""

import re
import unicodedata

from notation.record.drafts import RecordDraft
from notation.record.escapes import unescape

_WINS = ("1-0", "0-1")
_DRAW = "1/2-1/2"
_CLAIM = re.compile(r"(.+) (wins|won|resigns|resigned|loses|lost)\b(.*)", re.IGNORECASE)
_DRAWN = re.compile(r"\b(?:draw|drawn|tie|tied)\b", re.IGNORECASE)


def read_result_line(draft: RecordDraft, text: str, line: int) -> None:
    _, score, *rest = [*text.split(), ""]
    draft.add_tag("Result", score, line)
    words = " ".join(rest).strip().removeprefix("(").removesuffix(")")
    claim = _CLAIM.fullmatch(words)
    meant = [_DRAW] if claim is None and _DRAWN.search(words) else []
    if claim:
        has_lost = claim[2].lower() not in ("wins", "won")
        meant = [_WINS[seat ^ has_lost] for seat in _seats_called(draft, claim[1])]
        if not meant:
            draft.remarks.append("the words of the Result line name neither player")
        elif "resign" in (claim[2] + claim[3]).lower():
            draft.add_tag("Termination", "resignation", line)
    if meant and score not in meant:
        draft.refuse(line, f"the result is given as {score}, but its words mean {meant[0]}")


def _seats_called(draft: RecordDraft, name: str) -> list[int]:
    """Both, if the players share the name."""
    return [
        seat
        for seat, tag in enumerate(("First", "Second"))
        if _plain(unescape(name)) in (_plain(draft.tags.get(tag, "")), _plain(f"the {tag} player"))
    ]


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if not (unicodedata.combining(c) or c.isspace()))
