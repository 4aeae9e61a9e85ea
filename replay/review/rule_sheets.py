"""Drafts, tries and saves the rules files of an edition."""

import json
import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from notation.errors import InputError
from replay.api.reports import verify_safely
from replay.api.settings import read_variants
from replay.draft.drafting import draft_rules
from replay.edition.deciding import Pen, as_if
from replay.edition.edition import Edition
from replay.edition.manifest import RULES_FOLDER
from replay.edition.matches import EditedMatch
from replay.rules.spec import GameSpec
from replay.verify.report import Report

_FILE_NAME = re.compile(rf"{RULES_FOLDER}/\w[\w .-]*\.ya?ml")
_BLANK = """\
# Only a start: nothing could be learnt from the match. docs/parts.md lists every key.
name: {name}
draft: true
board: square
size: 9
moves: place
end: {{when: row, length: 5}}
"""


class RuleSheet(NamedTuple):
    """`file` is the one within the edition that holds the text, or "" for a draft."""

    file: str
    text: str


def _files_by_game(edition: Edition) -> dict[str, Path]:
    return {
        kind.id: path for path in edition.manifest.rules_files() for kind in read_variants([path])
    }


def _own_file(edition: Edition, path: Path) -> str:
    name = f"{RULES_FOLDER}/{path.name}"
    if path.parent != edition.folder / RULES_FOLDER or not _FILE_NAME.fullmatch(name):
        raise InputError(
            f"these rules are in {path}; move that into {RULES_FOLDER}/ to edit it here"
        )
    return name


def opening_sheet(edition: Edition, report: Report) -> RuleSheet:
    """The edition's own rules for the match's game, or else a draft."""
    if path := _files_by_game(edition).get(report.game_id or ""):
        name = _own_file(edition, path)
        return RuleSheet(name, edition.ledger.read(name))
    return RuleSheet("", _draft(report))


def _draft(report: Report) -> str:
    """What the editor starts from where the edition has no rules of its own for the match."""
    name = f"{report.title} variant" if report.game_id else report.title or "My Game"
    try:
        return draft_rules([report], name).text
    except InputError:
        return _BLANK.format(name=json.dumps(name, ensure_ascii=False))


def _loaded(text: str) -> GameSpec:
    with TemporaryDirectory() as folder:
        path = Path(folder, "rules.yaml")
        path.write_text(text, "utf-8")
        try:
            return read_variants([path])[0]
        except InputError as error:
            message = str(error).replace(f"{path}: ", "").replace(f"{path}:", "line ")
            raise InputError(message) from None


def tried(edition: Edition, match: EditedMatch, text: str) -> Report:
    """The match under these rules. Nothing is written."""
    kind, settings = _loaded(text), edition.settings()
    variants = (*(other for other in settings.variants if other.id != kind.id), kind)
    named = as_if(match, [Pen(edition).sign("game", kind.id)])
    return verify_safely(named.transcript(), replace(settings, variants=variants))


def save(edition: Edition, match: EditedMatch, opened: str, text: str, by: str | None) -> str:
    """Write the rules, and make them the match's game. `opened` is the file that he was editing."""
    kind = _loaded(text)
    held = _files_by_game(edition).get(kind.id)
    file = _own_file(edition, held) if held else f"{RULES_FOLDER}/{kind.id}.yaml"
    if not _FILE_NAME.fullmatch(file):
        raise InputError("the game needs a name with letters in it")
    if file != opened and edition.ledger.read(file):
        raise InputError(f"{file} has other rules; give these another name, or choose that game")
    edition.ledger.change(file, f"the rules in {file}", lambda _: f"{text.rstrip()}\n")
    edition.refresh(only=match.id)
    if edition.report(edition.find(match.id)).game_id != kind.id:
        edition.record(match.id, [Pen(edition, by).game(kind.id)])
        edition.refresh(only=match.id)
    return file
