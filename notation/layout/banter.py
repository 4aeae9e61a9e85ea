"""Takes what correspondents say to each other out of a table's rows, which get published."""

import re
from collections.abc import Sequence
from dataclasses import replace

from notation.layout.chat import is_chat
from notation.lexer import MOVE, PROSE, REMARK, TERM, kind_of
from notation.results import statements_in
from notation.talk import ending_length, joined, talk_length
from notation.transcript import Row, Saying, Transcript, Word

_SECRET = re.compile(r"\w@[\w-]+\.\w|://|www\.|pass(?:wor|w)d|pbmserv|\bpwd?\b|[0-9]{5}", re.I)


def without_banter(transcript: Transcript) -> Transcript:
    """Remarks and side talk become sayings, which are searched for claims and never published."""
    rows: list[Row] = []
    talks: list[Word] = []
    counts = [0]  # how many rows are kept of the first so many
    for row in transcript.rows:
        kept, talk = split_row(row.words)
        if talk:
            talks.append(talk[0]._replace(text=joined(talk)))
        if kept:
            rows.append(row._replace(words=tuple(kept)) if talk else row)
        counts.append(len(rows))
    labels = [label.text for label in transcript.labels]
    if any(map(_SECRET.search, labels)) or (
        any(len(label) > 3 for label in labels) and all(map(is_chat, labels))
    ):
        transcript = replace(transcript, labels=())
    if transcript.alternatives:
        others = tuple(map(without_banter, transcript.alternatives))
        transcript = replace(transcript, alternatives=others)
    if not talks:
        return transcript
    lines = ", ".join(map(str, dict.fromkeys(talk.line for talk in talks)))
    return replace(
        transcript,
        rows=tuple(rows),
        diagrams=tuple(
            replace(diagram, after_rows=counts[diagram.after_rows])
            if diagram.after_rows
            else diagram
            for diagram in transcript.diagrams
        ),
        notes=tuple(sorted([*transcript.notes, *talks], key=lambda note: note[1:])),
        sayings=(*(Saying((talk,)) for talk in talks), *transcript.sayings),
        remarks=(*transcript.remarks, f"text among the moves was read as a note (line {lines})"),
    )


def without_secrets(transcript: Transcript) -> Transcript:
    """Outside mail, remarks are the author's comments, unless an address or a password is there."""
    long_words = (word.text for row in transcript.rows for word in row.words if len(word.text) > 4)
    return without_banter(transcript) if any(map(_SECRET.search, long_words)) else transcript


def split_row(words: Sequence[Word]) -> tuple[list[Word], list[Word]]:
    """A row's moves and ending, and its talk."""
    kept: list[Word] = []
    talk: list[Word] = []
    index = 0
    while index < len(words):
        text, taken = words[index].text, 1
        kind = kind_of(text)
        if _SECRET.search(text) if len(text) > 3 else False:
            taken = talk_length(words[index:]) or 1
            talk += words[index : index + taken]
        elif kind == MOVE:
            kept.append(words[index])
        elif kind == REMARK or text[0] in "([{":
            is_talk = PROSE in map(kind_of, text.strip("([{}])").split())
            taken = len(words) - index if is_talk and kind != REMARK else 1
            (talk if is_talk else kept).extend(words[index : index + taken])
        elif ending := ending_length(words[index:]):
            return _with_ending(kept, talk, words[index:], ending)
        elif length := talk_length(words[index:]) or (kind != TERM and text[2:] and is_chat(text)):
            taken = length
            talk += words[index : index + taken]
        else:
            kept.append(words[index])
        index += taken
    return kept, talk


def _with_ending(
    kept: list[Word], talk: list[Word], rest: Sequence[Word], length: int
) -> tuple[list[Word], list[Word]]:
    """Of what follows an ending, moves stay, so that they are reported, and `after c3` too."""
    said = (statements_in(joined(words))[-1].how for words in (rest, rest[:length]))
    if len(set(said)) > 1 and not any(_SECRET.search(word.text) for word in rest):
        length = len(rest)
    while length < len(rest) and kind_of(rest[length].text) == MOVE:
        length += 1
    return [*kept, *rest[:length]], [*talk, *rest[length:]]
