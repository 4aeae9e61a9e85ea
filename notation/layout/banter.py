"""Takes what correspondents say to each other out of a table's rows, which get published."""

import re
from collections.abc import Sequence
from dataclasses import replace

from notation.layout.chat import is_chat
from notation.layout.vocabulary import ENDING, is_move, is_prose
from notation.transcript import Row, Transcript, Word

_SECRET = re.compile(r"\w@[\w-]+\.\w|://|www\.|pass(?:wor|w)d|pbmserv|\bpwd?\b", re.IGNORECASE)
_LONG_RUN = re.compile(r"[^\W\d_]{5}|[0-9]{5}")
_OF_THE_GAME = re.compile(
    r"\W*(?:resign(?:s|ed)?|pass(?:e[sd])?|swap(?:s|ped)?|adopts?|pie|forced|wins?|won|drawn?|tied?"
    r"|black|white|starts|begins|stopped|check|mate|accepts?|all|blocks?|blocker|captur(?:es?|ing)"
    r"|times|takes?|opens?|progressive)\W*",
    re.IGNORECASE,
)
_SYMBOLS = re.compile(r"[xoXO=]+|[B-DF-HJ-NP-TV-Z]+:?")  # colours or initials
_OF_AN_ENDING = re.compile(r"&|and|game|ends?|over|of|match|next|[01½/2 -]+", re.IGNORECASE)
_LOOKS_AHEAD = ("after", "in", "by", "with", "soon")
_BRACKETS = "([{"


def without_banter(transcript: Transcript) -> Transcript:
    """Remarks and side talk become notes, which are searched for claims and never published."""
    if transcript.standard:
        return transcript
    names = {label.text[:3].casefold() for label in transcript.labels}
    rows: list[Row] = []
    notes: list[Word] = []
    counts = [0]  # how many rows are kept of the first so many
    for row in transcript.rows:
        kept, talk = split_row(row.words, names)
        if talk:
            notes.append(talk[0]._replace(text=" ".join(word.text for word in talk)))
        if kept:
            rows.append(row._replace(words=tuple(kept)) if talk else row)
        counts.append(len(rows))
    labels = transcript.labels
    if any(_SECRET.search(label.text) for label in labels) or (
        any(len(label.text) > 3 for label in labels)
        and all(is_chat(label.text) for label in labels)
    ):
        labels = ()
    if not notes or not rows:
        return replace(transcript, labels=labels, rows=transcript.rows if rows else ())
    lines = ", ".join(map(str, dict.fromkeys(note.line for note in notes)))
    return replace(
        transcript,
        rows=tuple(rows),
        labels=labels,
        diagrams=tuple(
            replace(diagram, after_rows=counts[diagram.after_rows])
            if diagram.after_rows
            else diagram
            for diagram in transcript.diagrams
        ),
        notes=tuple(sorted([*transcript.notes, *notes], key=lambda note: note[1:])),
        remarks=(*transcript.remarks, f"text among the moves was read as a note (line {lines})"),
    )


def without_secrets(transcript: Transcript) -> Transcript:
    """Outside mail, remarks are the author's comments, unless an address or a password is there."""
    long_words = (word.text for row in transcript.rows for word in row.words if len(word.text) > 4)
    if transcript.standard or not any(map(_SECRET.search, long_words)):
        return transcript
    cleaned = without_banter(transcript)
    return cleaned if cleaned.rows else transcript


def split_row(words: Sequence[Word], names: set[str]) -> tuple[list[Word], list[Word]]:
    """A row's moves and ending, and its talk. Talk runs to the end unless it is in brackets."""
    kept: list[Word] = []
    talk: list[Word] = []
    for position, word in enumerate(words):
        text = word.text
        if len(text) <= 3 and text[-1].isdigit():
            kept.append(word)  # a cell, as most words are
        elif text[0] in _BRACKETS and (text[-1] in ")]}" or position == len(words) - 1):
            is_talk = _SECRET.search(text) or any(map(_is_talk, text[1:-1].split()))
            (talk if is_talk else kept).append(word)
        elif ending := _ending_length(words[position:], names):
            kept += words[position : position + ending]
            return kept, [*talk, *words[position + ending :]]
        elif _opens_talk(words[position:]):
            rest = words[position:]
            resigns = [word for word in rest[:2] if word.text.lower().startswith("resign")]
            return kept + resigns, [*talk, *rest]
        else:
            kept.append(word)
    return kept, talk


def _is_talk(text: str) -> bool:
    if _OF_THE_GAME.fullmatch(text) or _SYMBOLS.fullmatch(text):
        return False
    return is_prose(text) or bool(_LONG_RUN.search(text) and not is_move(text))


def _opens_talk(words: Sequence[Word]) -> bool:
    text = words[0].text
    if _SECRET.search(text):
        return True
    following = words[1].text if len(words) > 1 else ""
    if text in ("I", "a", "A", "<-", "<--", "<=", "//", ";", "#") or text.startswith(("I'", "(")):
        return following.isalpha() and (len(following) > 2 or is_prose(following))
    if _OF_THE_GAME.fullmatch(text):
        return following.islower() and _is_talk(following)  # `all the best`
    # One short odd word among moves is likelier a garbled move, which must stay to be reported.
    return _is_talk(text) and (len(text) > 3 or _is_talk(following or "-") or is_chat(text))


def _ending_length(words: Sequence[Word], names: set[str]) -> int:
    """How many of these words, from the first, say how the match ended."""
    count = 0
    for text in (word.text for word in words[:6]):
        is_name = count <= 1 and text.isalpha() and (text[:3].casefold() in names or text.istitle())
        if not (is_name or _OF_THE_GAME.fullmatch(text) or _OF_AN_ENDING.fullmatch(text)):
            count += text in _LOOKS_AHEAD and count > 0 and "win" in words[count - 1].text
            break
        count += 1
        if is_name and count > 1 and ENDING.search(words[0].text):
            count -= 1
            break
    said = " ".join(word.text for word in words[:count])
    return count if said[:1] != "-" and ENDING.search(said) and not said[0].isdigit() else 0
