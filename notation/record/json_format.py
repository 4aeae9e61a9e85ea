"""The record as JSON, which record.schema.json describes: reading and writing."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from notation.errata import Erratum
from notation.errata_file import read_erratum
from notation.errors import SourceError
from notation.record.drafts import RecordDraft, format_problem, transcripts_of
from notation.record.values import FORMAT, Annotated, Entry, Record, RecordedAction, Sideline
from notation.transcript import Transcript, Word
from notation.variations import GLYPHS

T = TypeVar("T")

_SEATS = ("first", "second")
_EFFECTS = ("placed", "moved", "captured", "changed")
_OPENS_AN_OBJECT = re.compile(r'\s*\{\s*"\w+"\s*:')
_FORMAT_KEY = re.compile(r'"format"\s*:')
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_TAG_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_KINDS_OF_VALUE: dict[type, str] = {dict: "an object", list: "a list", str: "text"}


def write_json(records: Iterable[Record]) -> str:
    listed = list(records)
    needed = max((record.format for record in listed), default=FORMAT)
    data = {"format": needed, "matches": [_match_data(record) for record in listed]}
    text = json.dumps(data, ensure_ascii=False, indent=1)
    return _LONE_SURROGATE.sub(lambda found: json.dumps(found[0])[1:-1], text) + "\n"


def _match_data(record: Record) -> dict[str, Any]:
    tags = {name: value for name, value in record.ordered_tags.items() if name != "Format"}
    turns = [_turn_data(number, entry) for number, entry in enumerate(record.entries, 1)]
    return {"tags": tags, **_annotations(record), "turns": turns}


def _turn_data(number: int, entry: Entry) -> dict[str, Any]:
    actions = [_action_data(step) for step in entry.steps]
    return {"turn": number, "player": _SEATS[entry.seat], "actions": actions, **_annotations(entry)}


def _action_data(step: RecordedAction) -> dict[str, Any]:
    effects = {name: cells for name in _EFFECTS if (cells := getattr(step, name))}
    return {
        "action": step.text,
        **({"glyph": step.glyph} if step.glyph else {}),
        "effects": effects,
    }


def _variation_data(line: Sideline) -> dict[str, Any]:
    turns = [_turn_data(number, entry) for number, entry in enumerate(line.entries, line.first)]
    return {**_annotations(line), "turns": turns}


def _annotations(holder: Annotated) -> dict[str, Any]:
    data = {
        "faults": list(map(_fault_data, holder.faults)),
        "comments": holder.comments,
        "variations": list(map(_variation_data, holder.variations)),
    }
    return {key: values for key, values in data.items() if values}


def _fault_data(fault: Erratum) -> dict[str, str]:
    return {key: getattr(fault, key) for key in ("kind", "token", "confidence", "reason")}


def is_json(text: str) -> bool:
    return bool(_OPENS_AN_OBJECT.match(text) and _FORMAT_KEY.search(text) and '"matches"' in text)


def read_json(text: str, path: str) -> Iterator[Transcript]:
    source = _Source(text, path)
    data = source.load()
    if why := format_problem(str(data.get("format"))):
        raise SourceError(f"{path}: {why}")
    matches = _expect(data.get("matches"), list, f"{path}: matches")
    return transcripts_of(source.draft(match, number) for number, match in enumerate(matches, 1))


def _expect(value: Any, kind: type[T], what: str) -> T:
    if not isinstance(value, kind):
        raise SourceError(f"{what} must be {_KINDS_OF_VALUE[kind]}")
    return value


class _Placed(str):
    """A string that knows where it stands, so that a finding can point at it."""

    offset = 0


def _placed(value: Any, offsets: Iterator[int]) -> Any:
    """`offsets` are those of the text's strings, in order. An object comes as a tuple of pairs."""
    if isinstance(value, str):
        placed = _Placed(value)
        placed.offset = next(offsets)
        return placed
    if isinstance(value, tuple):
        return {str(_placed(key, offsets)): _placed(each, offsets) for key, each in value}
    return [_placed(each, offsets) for each in value] if isinstance(value, list) else value


class _Source:
    def __init__(self, text: str, path: str) -> None:
        self.text, self.path = text, path
        self.line_starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def load(self) -> dict[str, Any]:
        try:
            data = json.loads(self.text, object_pairs_hook=tuple)
            offsets = (string.start() + 1 for string in _STRING.finditer(self.text))
            return _expect(_placed(data, offsets), dict, self.path)
        except json.JSONDecodeError as error:
            raise SourceError(f"{self.path}:{error.lineno}: not valid JSON: {error.msg}") from None
        except (RecursionError, ValueError):
            raise SourceError(f"{self.path}: the JSON is too deep or a number too long") from None

    def word(self, value: Any, what: str) -> Word:
        text = _expect(value, str, what)
        line = bisect_right(self.line_starts, value.offset)
        x = value.offset - self.line_starts[line - 1]
        return Word(str(text), line, x + 1, x)

    def draft(self, match: Any, number: int) -> RecordDraft:
        draft = RecordDraft(self.path, 1)
        try:
            self._read_match(draft, _expect(match, dict, "it"))
        except SourceError as error:
            draft.refuse(draft.last_line, f"match {number}: {error}")
        return draft

    def _read_match(self, draft: RecordDraft, match: dict[str, Any]) -> None:
        tags = _expect(match.get("tags"), dict, "tags")
        words = {name: self.word(value, f"the tag {name}") for name, value in tags.items()}
        draft.line = draft.last_line = min((word.line for word in words.values()), default=1)
        draft.add_tag("Format", str(FORMAT), draft.line)
        for name, word in words.items():
            if not _TAG_NAME.fullmatch(name):
                raise SourceError(f"{name!r} is no name for a tag")
            draft.add_tag(name, word.text, word.line)
        draft.start_entry(None, "")
        self._read_line(draft, match)

    def _read_line(self, draft: RecordDraft, line: dict[str, Any]) -> None:
        self._read_annotations(draft, line)
        for turn in _expect(line.get("turns", []), list, "turns"):
            self._read_turn(draft, _expect(turn, dict, "each turn"))

    def _read_turn(self, draft: RecordDraft, turn: dict[str, Any]) -> None:
        number = turn.get("turn")
        draft.start_entry(number if type(number) is int else None, "")
        for action in _expect(turn.get("actions"), list, "a turn's actions"):
            word = self.word(_expect(action, dict, "each action").get("action"), "an action")
            glyph = action.get("glyph") or ""
            if glyph and _expect(glyph, str, "a glyph") not in GLYPHS:
                raise SourceError(f"a glyph is one of {' '.join(GLYPHS)}, not {glyph!r}")
            draft.add_action(word._replace(text=word.text + glyph))
            draft.last_line = word.line
        self._read_annotations(draft, turn)

    def _read_annotations(self, draft: RecordDraft, holder: dict[str, Any]) -> None:
        for item in _expect(holder.get("faults", []), list, "faults"):
            fault = read_erratum(item, "a fault")
            draft.add_fault(fault.kind, str(fault.token), fault.confidence, str(fault.reason))
        for comment in _expect(holder.get("comments", []), list, "comments"):
            draft.add_comment(self.word(comment, "each comment"))
        for line in _expect(holder.get("variations", []), list, "variations"):
            opening = Word("(", draft.last_line, 1, 0)
            draft.open_variation(opening)
            if "turns" not in _expect(line, dict, "each variation"):
                raise SourceError("each variation must have turns")
            if not draft.refusal:
                self._read_line(draft, line)
            draft.close_variation(opening)
