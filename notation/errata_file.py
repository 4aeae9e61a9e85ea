"""Errata files: YAML that ties errata to matches by fingerprint."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, fields
from textwrap import indent
from typing import Any

import yaml

from notation.errata import CONFIDENCES, KINDS, Erratum
from notation.errors import SourceError
from notation.yaml_data import load_yaml, whole_number

FORMAT = 1
_KEYS = [field.name for field in fields(Erratum)]


@dataclass(frozen=True, slots=True)
class MatchErrata:
    fingerprint: str
    errata: tuple[Erratum, ...]
    match: str = ""  # a name for people; only the fingerprint is matched


def by_fingerprint(entries: Iterable[MatchErrata]) -> dict[str, tuple[Erratum, ...]]:
    errata: dict[str, tuple[Erratum, ...]] = {}
    for entry in entries:
        errata[entry.fingerprint] = errata.get(entry.fingerprint, ()) + entry.errata
    return errata


def read_errata(text: str, path: str) -> list[MatchErrata]:
    data = load_yaml(text, path)
    if not isinstance(data, dict) or not isinstance(data.get("matches") or [], list):
        raise SourceError(f"{path}: an errata file has the keys format and matches")
    if whole_number(data.get("format")) != FORMAT:
        raise SourceError(
            f"{path}: errata format {data.get('format')} is not the one that this version reads, "
            f"which is {FORMAT}"
        )
    entries = enumerate(data.get("matches") or [], 1)
    return [_read_match(entry, f"{path}: match {number}") for number, entry in entries]


def _read_match(entry: Any, where: str) -> MatchErrata:
    if not isinstance(entry, dict) or not isinstance(entry.get("errata"), list):
        raise SourceError(f"{where} needs a fingerprint and a list of errata")
    if not isinstance(entry.get("fingerprint"), str):
        raise SourceError(f"{where} needs a fingerprint, in quotes; `verify --json` prints it")
    items = enumerate(entry["errata"], 1)
    errata = tuple(read_erratum(item, f"{where}, erratum {number}") for number, item in items)
    return MatchErrata(entry["fingerprint"], errata, str(entry.get("match", "")))


def read_erratum(item: Any, where: str) -> Erratum:
    if not isinstance(item, dict):
        raise SourceError(f"{where} must have the keys {', '.join(_KEYS)}")
    for key in item:
        if key not in _KEYS:
            raise SourceError(f"{where}: unknown key {key}; the keys are {', '.join(_KEYS)}")
    for key, choices in (("kind", KINDS), ("confidence", CONFIDENCES)):
        if item.get(key) not in choices:
            raise SourceError(f"{where}: {key} must be one of {', '.join(choices)}")
    for key in ("token", "reason", "replacement", "should_read"):
        optional = key in ("replacement", "should_read") and item.get(key) is None
        if not optional and not isinstance(item.get(key), str):
            raise SourceError(f"{where}: {key} must be text, in quotes")
    turn = whole_number(item.get("turn"))
    if type(turn) is not int and (turn is not None or item.get("replacement") is not None):
        raise SourceError(f"{where}: turn must be a number")
    rivals = item.get("rivals") or []
    if not isinstance(rivals, list) or not all(isinstance(rival, str) for rival in rivals):
        raise SourceError(f"{where}: rivals must be a list of texts, each in quotes")
    values: dict[str, Any] = {"turn": None, **item, "rivals": tuple(rivals)}
    values |= {key: str(item[key] or "") for key in ("by", "when") if key in item}
    return Erratum(**values)


class _Quoted(str):
    """A move must be quoted: `r9:` would load as a mapping, and `1:30` as 90."""


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(
    _Quoted, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, style='"')
)


def erratum_data(erratum: Erratum) -> dict[str, Any]:
    data = asdict(erratum)
    order = ("kind", "turn", "token", "replacement", "should_read", "confidence", "reason")
    stated = {key: data[key] for key in order if data[key] is not None}
    stated |= {key: data[key] for key in ("by", "when") if data[key]}
    return {**stated, "rivals": list(erratum.rivals)} if erratum.rivals else stated


def write_errata(matches: Iterable[MatchErrata]) -> str:
    def quoted(data: dict[str, Any]) -> dict[str, Any]:
        moves = ("token", "replacement", "should_read")
        return {key: _Quoted(value) if key in moves else value for key, value in data.items()}

    entries = [
        {
            "match": entry.match,
            "fingerprint": _Quoted(entry.fingerprint),
            "errata": [quoted(erratum_data(erratum)) for erratum in entry.errata],
        }
        for entry in matches
    ]
    data = {"format": FORMAT, "matches": entries}
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=96)


def add_errata(text: str, matches: Sequence[MatchErrata]) -> str:
    """An errata file with more entries. They are appended where possible, to keep its comments."""
    if not text.strip():
        return write_errata(matches)
    if not matches:
        return text
    everything = [*read_errata(text, "errata"), *matches]
    first_entry = re.search(r"^( *)- ", text, re.MULTILINE)
    entries = write_errata(matches).partition("matches:\n")[2]
    appended = f"{text.rstrip()}\n{indent(entries, first_entry[1] if first_entry else '')}"
    with suppress(SourceError):
        if read_errata(appended, "errata") == everything:
            return appended
    return write_errata(everything)
