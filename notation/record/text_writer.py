"""Writes a record in the archive's style: a move table and a diagram, to paste into a mail."""

import re
from collections.abc import Iterator, Sequence
from textwrap import wrap

from notation.record.agn import annotations
from notation.record.escapes import code_point, escape
from notation.record.items import quoted
from notation.record.origin import STOPS_SHORT
from notation.record.text_signs import (
    BAR,
    BARE_CELL,
    DIAGRAM,
    END,
    NO_NAME,
    NO_TURN,
    RESIGN,
    RESULT,
    TITLE_MARK,
    TURN,
)
from notation.record.values import UNKNOWN_RESULT, Entry, Record
from notation.sources.cleaning import has_quoted_printable
from notation.sources.text import text_document

_WIDTH = 68  # leaves room for a mail's quoting
_CUT_SHORT = "(The replay stops here. The match went on, but moves are missing.)"
_WINNERS = {"1-0": 0, "0-1": 1}
_IN_THE_TABLE = ("Format", "First", "Second", "Result")
# Spaces that wrapping would lose, and what could pass for markup or for one of our own marks.
_FRAGILE = re.compile(r"(?<= ) |^ | $|<(?=[A-Za-z!/])|\[(?=end of|record format)|=(?=20)")
# What reading a mail may undo: autocorrect and encodings, then the signs of a lost line break.
_SUSPECTS = (
    re.compile(r"[^\w -~]|&(?=[\w#])|=(?=[0-9A-F]{2})"),
    re.compile(r"(?<=[a-z0-9.])[A-Z_]|(?<=abcdef)g|(?<=a b c d )e"),
)


def write_text(record: Record, title: str, diagram: str) -> str:
    tags = record.ordered_tags
    names = tags.get("First", ""), tags.get("Second", "")
    winner = _WINNERS.get(tags.get("Result", ""))
    loser = 1 - winner if winner is not None and tags.get("Termination") == "resignation" else None
    others = [
        f"[{name} {_guarded(quoted(tags[name]))}]" for name in tags if name not in _IN_THE_TABLE
    ]
    last_comments = (record.entries[-1] if record.entries else record).comments
    is_cut = any(comment.startswith(STOPS_SHORT) for comment in last_comments)
    blocks = [
        [f"{_guarded(escape(title))}  {TITLE_MARK.format(record.format)}"],
        _table(names, _rows(record.entries, None if is_cut else loser)),
        [DIAGRAM, *(f"  {line}".rstrip() for line in diagram.split("\n"))],
        [_CUT_SHORT] if is_cut else [],
        [_result_line(tags.get("Result", UNKNOWN_RESULT), names, loser)],
        [line for note in _notes(record) for line in _wrapped(_guarded(note))],
        [*_filled(others), END],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _rows(entries: Sequence[Entry], loser: int | None) -> list[list[str]]:
    """Each player keeps to one column, even through a swap or two turns in a row."""
    turns = [(e.seat, " ".join(_plain(s.text) + s.glyph for s in e.steps)) for e in entries]
    turns += [] if loser is None else [(loser, RESIGN)]
    rows: list[list[str]] = []
    for seat, text in turns:
        if seat == 0:
            rows.append([text])
        elif rows and len(rows[-1]) == 1:
            rows[-1].append(text)
        else:
            rows.append([NO_TURN, text])
    return [row if len(row) == 2 or row is rows[-1] else [*row, NO_TURN] for row in rows]


def _plain(action: str) -> str:
    return action[1:] if action[0] == "@" and BARE_CELL.fullmatch(action[1:]) else action


def _table(names: tuple[str, str], rows: Sequence[Sequence[str]]) -> list[str]:
    header = [_heading(name) for name in names]
    left, right = (max(len(r[n]) for r in (header, *rows) if len(r) > n) for n in (0, 1))
    margin = len(str(len(rows))) + 2

    def line(label: str, row: Sequence[str]) -> str:
        text = f"{row[0]:<{left}}  {BAR}  {row[1]}" if len(row) == 2 else row[0]
        text = f"{label:>{margin}}  {text}"
        # A bid of 20 at the end of a line would pass for a mailer's encoding.
        return f"{text} " if has_quoted_printable(text) else text

    rule = line("", ["=" * min(left + right + 5, _WIDTH - margin - 2)])
    return [line("", header), rule, *(line(f"{n}.", row) for n, row in enumerate(rows, 1))]


def _heading(name: str) -> str:
    if name == NO_NAME:
        return code_point(name)
    return _guarded(escape(name).replace(BAR, code_point(BAR))) or NO_NAME


def _result_line(result: str, names: tuple[str, str], loser: int | None) -> str:
    if result not in _WINNERS:
        return f"{RESULT} {result} ({'unknown' if result == UNKNOWN_RESULT else 'a draw'})"
    winner = _WINNERS[result]
    name = _heading(names[winner]) if names[winner] else f"the {('first', 'second')[winner]} player"
    return f"{RESULT} {result} ({name} wins{'' if loser is None else ' by resignation'})"


def _notes(record: Record) -> Iterator[str]:
    yield from annotations(record)
    for number, entry in enumerate(record.entries, 1):
        for note in annotations(entry):
            yield f"{TURN} {number}: {note}"


def _wrapped(text: str) -> list[str]:
    return wrap(
        text, _WIDTH, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )


def _filled(items: Sequence[str]) -> list[str]:
    """As many whole items to a line as fit."""
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + 1 + len(item) <= _WIDTH:
            lines[-1] += f" {item}"
        else:
            lines += _wrapped(item)
    return lines


def _guarded(text: str) -> str:
    """Escape what reading a mail would take for a mailer's damage, and so undo."""
    text = _FRAGILE.sub(lambda found: code_point(found[0]), text)
    for suspect in _SUSPECTS:
        if [line.text for line in text_document(text, "").lines] != [text]:
            text = suspect.sub(lambda found: code_point(found[0]), text)
    return text
