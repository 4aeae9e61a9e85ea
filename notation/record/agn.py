"""The standard record, .agn: reading and writing."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from notation.errors import SourceError
from notation.limits import MAX_RECORD_CHARACTERS
from notation.record.drafts import RecordDraft, transcripts_of
from notation.record.items import (
    ActionWord,
    BadTag,
    Bracket,
    Comment,
    Fault,
    Item,
    Tag,
    TurnNumber,
    parse_items,
    write_comment,
    write_fault,
    write_tag,
)
from notation.record.values import RESULTS, Annotated, Entry, Record, Sideline
from notation.transcript import Transcript

_OPENS_WITH_TAG = re.compile(r'\s*(?:\{[^{}]*\}\s*)*\[[ \t]*(?:\w+[ \t]*"|Game\b|Format\b)')
_OWN_TAG = re.compile(r'\[[ \t]*(?:Game|Format)[ \t]*"')


def _with_plain_spaces(text: str) -> str:
    """A record pasted from a page has no-break spaces. The writer escapes any that is meant."""
    return text.replace("\xa0", " ")


def is_agn(text: str) -> bool:
    text = _with_plain_spaces(text)
    return bool(_OPENS_WITH_TAG.match(text) and _OWN_TAG.search(text))


def read_agn(text: str, path: str) -> Iterator[Transcript]:
    text = _with_plain_spaces(text).replace("\r\n", "\n").replace("\r", "\n")
    _check_lengths(text, path)
    lines = text.split("\n")
    return transcripts_of(_draft(items, lines, path) for items in _records(parse_items(text)))


def _check_lengths(text: str, path: str) -> None:
    """Junk takes hundreds of times its size to parse, so it must be stopped before that."""
    starts = [0, *(tag.start() for tag in _OWN_TAG.finditer(text)), len(text)]
    for start, end in pairwise(starts):
        if end - start > MAX_RECORD_CHARACTERS:
            line = text.count("\n", 0, start) + 1
            raise SourceError(
                f"{path}:{line}: a record is past the limit of {MAX_RECORD_CHARACTERS:,} characters"
            )


def _records(items: Iterable[Item]) -> Iterator[list[Item]]:
    """A tag opens a record if it comes after moves, or if it repeats Game or Format."""
    record: list[Item] = []
    names: set[str] = set()
    has_moves = False
    for item in items:
        if isinstance(item, (Tag, BadTag)):
            if has_moves or (item.word.text in names and item.word.text in ("Game", "Format")):
                yield record
                record, names, has_moves = [], set(), False
            names.add(item.word.text)
        elif not has_moves:
            has_moves = isinstance(item, (TurnNumber, ActionWord))
        record.append(item)
    if record:
        yield record


def _holds_words(item: Item) -> bool:
    return isinstance(item, ActionWord) or (isinstance(item, TurnNumber) and bool(item.actions))


def _draft(items: Sequence[Item], lines: Sequence[str], path: str) -> RecordDraft:
    draft = RecordDraft(path, items[0].word.line)
    draft.last_line = items[-1].word.line
    last_word = next((item for item in reversed(items) if _holds_words(item)), None)
    draft.start_entry(None, "")
    for item in items:
        word = item.word
        match item:
            case Tag():
                draft.add_tag(word.text, item.value, word.line)
            case BadTag():
                why = f'cannot read {word.text[:60]}; a tag looks like [Game "loopy"]'
                draft.refuse(word.line, why)
            case ActionWord() if (
                item is last_word and word.text in RESULTS and not draft.in_variation
            ):
                draft.add_closing_result(word.text, word.line)
            case _:
                add_item(draft, item, lines[word.line - 1])
    return draft


def add_item(draft: RecordDraft, item: Item, shown: str) -> None:
    """Anything that stands among the moves. `shown` is its line."""
    word = item.word
    match item:
        case TurnNumber():
            draft.start_entry(item.value, shown, item.actions)
        case ActionWord():
            closed = closing_brackets(word.text) if draft.in_variation else 0
            if not draft.has_entries:
                draft.start_entry(None, shown)
            draft.show_line(shown)
            draft.add_action(word._replace(text=word.text[: len(word.text) - closed]))
            for _ in range(closed):
                draft.close_variation(word._replace(text=")"))
        case Bracket() if word.text == "(":
            draft.open_variation(word)
        case Bracket():
            draft.close_variation(word)
        case Comment():
            draft.add_comment(word)
        case Fault():
            draft.add_fault(item.kind, word.text, item.confidence, item.reason)


def closing_brackets(word: str) -> int:
    """A move that was not played may hold brackets, so it also takes along those after it."""
    return max(min(word.count(")") - word.count("("), len(word) - len(word.rstrip(")"))), 0)


def write_agn(record: Record) -> str:
    """One record. Those of one file are set apart by an empty line."""
    tags = [write_tag(name, value) for name, value in record.ordered_tags.items()]
    body = [*annotations(record), *_entries(record.entries, 1)]
    return "\n".join([*tags, "", *body] if body else tags) + "\n"


def _entries(entries: Sequence[Entry], first: int) -> Iterator[str]:
    for number, entry in enumerate(entries, first):
        actions = (step.text + step.glyph for step in entry.steps)
        yield " ".join([f"{number}.", *actions, *annotations(entry)])


def annotations(holder: Annotated) -> list[str]:
    notes = [*map(write_fault, holder.faults), *map(write_comment, holder.comments)]
    return [*notes, *map(_variation, holder.variations)]


def _variation(line: Sideline) -> str:
    return f"({' '.join([*annotations(line), *_entries(line.entries, line.first)])})"
