"""Makes an edition, and changes what its manifest lists."""

import getpass
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from notation.errors import InputError
from replay.edition import MANIFEST_NAME, OWN_NAMES, is_edition
from replay.edition.cache import FOLDER as CACHE
from replay.edition.ledger import HISTORY, LOCK, Ledger
from replay.edition.manifest import BLANK, Manifest, amended, list_under, parse_manifest
from replay.edition.register import relative_name
from replay.verify.archive import match_ids


def found_edition(
    folder: Path,
    sources: Sequence[str],
    rules: Sequence[Path] = (),
    errata: Sequence[Path] = (),
    editor: str | None = None,
) -> list[str]:
    """Make the edition, or add to it. Returns a line for each source that it finds has moved."""
    _check(folder, sources)
    real, moves = Path(os.path.realpath(folder)), []

    def with_additions(text: str) -> str:
        manifest = parse_manifest(text, real)

        def amend(data: Any) -> None:
            if editor or not manifest.editor:
                data["editor"] = editor or _user_name()
            for key, names in (("sources", sources), ("rules", rules), ("errata", errata)):
                for name in names:
                    moves.extend(_add(list_under(data, key), str(name), manifest))

        text = amended(text, real, amend)
        parse_manifest(text, real).rules_files()
        return text

    if is_edition(folder):
        added = ", ".join(map(str, [*sources, *rules, *errata]))
        Ledger(real).change(MANIFEST_NAME, f"added {added}", with_additions)
        return moves
    with_additions(BLANK)  # a refusal must leave no folder behind
    folder.mkdir(parents=True, exist_ok=True)
    ledger = Ledger(real)
    with ledger.locked():
        if not ledger.read(".gitignore"):
            ledger.write(".gitignore", f"{CACHE}/\n{HISTORY}/\n{LOCK}\n")
        ledger.write(MANIFEST_NAME, with_additions(ledger.read(MANIFEST_NAME) or BLANK))
    return moves


def _check(folder: Path, sources: Sequence[str]) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise InputError(f"{folder}: is not a folder; name the edition first, then its sources")
    for name in () if is_edition(folder) else OWN_NAMES:
        if os.path.lexists(folder / name) and name != "rules":
            raise InputError(f"{folder / name}: is in the way; use another folder")
    for source in sources:
        if source == "-":
            raise InputError("an edition reads its sources again, so save the text to a file first")
        if not os.path.exists(source) and source not in match_ids():
            raise InputError(f"{source}: no such file, folder or bundled match")
        if is_edition(source) or os.path.realpath(source) == os.path.realpath(folder):
            raise InputError(f"{source}: an edition cannot be a source of itself or of another")


def _user_name() -> str:
    with suppress(OSError, KeyError, ImportError):
        return getpass.getuser()
    return "the editor"


def _add(listed: Any, name: str, manifest: Manifest) -> list[str]:
    """A path stays absolute or relative, as it was given. It replaces a lost one of its name."""
    path = os.path.realpath(name) if os.path.exists(name) else name
    entry = name if os.path.isabs(name) else relative_name(path, manifest.folder)
    if os.path.exists(name) and entry in match_ids():
        entry = f"./{entry}"
    held = [manifest.located(str(item)) for item in listed]
    if path in (os.path.realpath(old) if os.path.isabs(old) else old for old in held):
        return []
    for index, old in enumerate(held):
        if os.path.isabs(old) and not os.path.exists(old) and Path(old).name == Path(path).name:
            listed[index] = entry
            return [f"{old} is gone, and {name} takes its place"]
    listed.append(entry)
    return []


def name_person(ledger: Ledger, name: str, form: str) -> None:
    """Say that `form` is another way to write `name`."""
    name, form = " ".join(name.split()), " ".join(form.split())
    if not name or not form:
        raise InputError("give a full name, and the form in which it is printed")

    def amend(data: Any) -> None:
        if not data.get("people"):
            data["people"] = {}
        if form not in (forms := list_under(data["people"], name)):
            forms.append(form)

    summary = f"{form} is {name}"
    ledger.change(MANIFEST_NAME, summary, lambda text: amended(text, ledger.folder, amend))
