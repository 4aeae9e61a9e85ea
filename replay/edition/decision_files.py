"""`decisions/ID.yaml`: a list to which decisions are appended, so all else in it stays as it is."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, get_args

import yaml

from notation.decisions import ERRATUM_SUBJECTS, Decision, Subject
from notation.errata import Erratum
from notation.errata_file import erratum_data, read_erratum
from notation.errors import InputError
from notation.yaml_data import load_yaml

FOLDER = "decisions"
_SUBJECTS: tuple[Subject, ...] = get_args(Subject)
_REPEATABLE = ("note", "approve", "different")
_DATE = re.compile(r"([0-9]{4})(?:[./-]([0-9]{1,2}|\?\?)(?:[./-]([0-9]{1,2}|\?\?))?)?")


def file_of(match_id: str) -> str:
    return f"{FOLDER}/{match_id}.yaml"


def read_decisions(text: str, path: str, editor: str) -> list[Decision]:
    """An entry without `by` is the editor's."""
    entries = load_yaml(text, path) or []
    if not isinstance(entries, list):
        raise InputError(f"{path}: must be a list of decisions, each opening with `- `")
    return [decision_of(e, f"{path}: entry {n}", editor) for n, e in enumerate(entries, 1)]


def decision_of(entry: Any, where: str, editor: str) -> Decision:
    subjects = (
        [key for key in entry if key not in ("by", "when")] if isinstance(entry, dict) else []
    )
    if len(subjects) != 1 or subjects[0] not in _SUBJECTS:
        raise InputError(f"{where} needs one of {', '.join(_SUBJECTS)}, and may have by and when")
    subject, when = subjects[0], entry.get("when") or ""
    by = " ".join(str(entry.get("by") or editor).split())
    when = when.isoformat() if isinstance(when, date) else str(when)
    value = _value(subject, entry[subject], f"{where}: {subject}")
    if isinstance(value, Erratum):
        value = replace(value, by=by, when=when)
    return Decision(subject, value, by, when)


def _value(subject: Subject, value: Any, where: str) -> Erratum | tuple[str, str] | str | bool:
    if subject in ERRATUM_SUBJECTS:
        usual = {"kind": "illegal-move", "confidence": "forced", "reason": ""}
        return read_erratum(usual | value if isinstance(value, dict) else value, where)
    if subject == "players":
        if not isinstance(value, list) or len(value) != 2:
            raise InputError(f"{where} must be two names, the first player's first")
        first, second = (" ".join(str(name or "").split()) for name in value)
        return first, second
    if subject in ("match", "publish") and not isinstance(value, bool):
        raise InputError(f"{where} must be true or false")
    if isinstance(value, bool) and subject in ("match", "publish", "read"):
        return value
    if isinstance(value, bool | list | dict | None) or not str(value).strip():
        raise InputError(f"{where} must be some text")
    if subject == "date":
        return _date(str(value).strip(), where)
    return str(value) if subject in ("note", "approve") else " ".join(str(value).split())


def _date(text: str, where: str) -> str:
    """As records have it, with `??` for what is not known."""
    if found := _DATE.fullmatch(text):
        year, month, day = (int(part) if part and part != "??" else None for part in found.groups())
        with suppress(ValueError):
            date(year or 0, 1 if month is None else month, 1 if day is None else day)
            return ".".join([found[1], *(f"{n:02}" if n else "??" for n in (month, day))])
    raise InputError(f"{where} must be year, month and day, as in 2011.03.07, 2011.03 or 2011")


def entry_data(decision: Decision) -> dict[str, Any]:
    value: Any = decision.value
    if isinstance(value, Erratum):
        value = erratum_data(replace(value, by="", when=""))
    value = list(value) if isinstance(value, tuple) else value
    return {decision.subject: value, "by": decision.by, "when": decision.when}


def with_decisions(text: str, path: str, decisions: Sequence[Decision]) -> str:
    """Raises `InputError` rather than write what would not read back."""
    held = read_decisions(text, path, "")
    entries = list(map(entry_data, decisions))
    added = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, width=96)
    indent = re.search(r"^( *)- ", text, re.MULTILINE)
    end = "\r\n" if "\r\n" in text else "\n"
    lines = added.removesuffix("\n").split("\n")
    text += end if text and not text.endswith("\n") else ""
    text += "".join(f"{indent[1] if indent else ''}{line}{end}" for line in lines)
    with suppress(InputError):
        if len(read_decisions(text, path, "")) == len(held) + len(decisions):
            return text
    raise InputError(f"{path}: nothing can be added to it; open each entry with `- ` on a new line")


def standing(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """Those that no later one replaces."""
    kept: list[Decision] = []
    for decision in decisions:
        kept = [*(earlier for earlier in kept if not _replaces(decision, earlier)), decision]
    return tuple(kept)


def _replaces(later: Decision, earlier: Decision) -> bool:
    new, old = later.value, earlier.value
    if isinstance(new, Erratum) and isinstance(old, Erratum):
        if "reject" in (later.subject, earlier.subject):
            return new.reading == old.reading
        edits_a_move = new.replacement is not None or old.replacement is not None
        return new.place == old.place and (edits_a_move or new.kind == old.kind)
    if {later.subject, earlier.subject} == {"same", "different"}:
        return new == old
    return later.subject == earlier.subject and (later.subject not in _REPEATABLE or new == old)
