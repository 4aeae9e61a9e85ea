"""`edition.yaml`: the sources, the rules and errata files, the editor, and who is who."""

import io
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from notation.errors import InputError
from notation.yaml_data import load_yaml, read_settings_file, whole_number
from replay.edition import MANIFEST_NAME, is_edition
from replay.verify.archive import match_ids

FORMAT = 1
RULES_FOLDER = "rules"
TYPED_FOLDER = "typed"

BLANK = f"""\
# An edition. Edit this file freely: your comments are kept.
format: {FORMAT}

# Decisions are signed with this name, unless --by gives another.
editor:

# Files and folders, which are only ever read. Relative paths start from this folder.
sources: []

# Your own games: YAML files, or folders of them.
rules:
- {RULES_FOLDER}

# Errata files to apply, besides the bundled ones.
errata: []

# Who is who: a full name, then its other forms, as in `Ann Lee: [Ann, AL]`.
people: {{}}
"""
_KEYS = ("format", "editor", "sources", "rules", "errata", "people")
_YAML = (".yaml", ".yml")


@dataclass(frozen=True)
class Manifest:
    """Paths are as the file has them. `people` holds each person's names, the full one first."""

    folder: Path
    editor: str
    sources: tuple[str, ...]
    rules: tuple[str, ...]
    errata: tuple[str, ...]
    people: tuple[tuple[str, ...], ...]

    def located(self, listed: str) -> str:
        """An absolute path, or a bundled match's id."""
        path = os.path.normpath(self.folder / os.path.expanduser(listed))
        return listed if not os.path.lexists(path) and listed in match_ids() else path

    def source_paths(self) -> list[str]:
        typed = [TYPED_FOLDER] if (self.folder / TYPED_FOLDER).is_dir() else []
        return list(dict.fromkeys(map(self.located, [*self.sources, *typed])))

    def rules_files(self) -> list[Path]:
        """Only YAML, since opening somebody else's edition must never run their code."""
        files: list[Path] = []
        for listed in dict.fromkeys([*self.rules, RULES_FOLDER]):
            path = Path(self.located(listed))
            if path.is_dir():
                files += sorted(file for file in path.glob("[!.]*") if file.suffix in _YAML)
            elif path.suffix in _YAML:
                files.append(path)
            elif listed != RULES_FOLDER:
                raise InputError(
                    f"{self.folder / MANIFEST_NAME}: rules: {listed} is no YAML file or folder; "
                    "rules in Python are run only when --rules names them"
                )
        return list(dict.fromkeys(files))

    def errata_files(self) -> list[Path]:
        return [Path(self.located(listed)) for listed in self.errata]


def read_manifest(folder: Path) -> Manifest:
    if not is_edition(folder):
        raise InputError(f"{folder}: is not an edition; `replay init` makes one")
    return parse_manifest(read_settings_file(folder / MANIFEST_NAME), folder)


def parse_manifest(text: str, folder: Path) -> Manifest:
    where = str(folder / MANIFEST_NAME)
    data = load_yaml(text, where)
    if not isinstance(data, dict):
        raise InputError(f"{where}: must have the keys {', '.join(_KEYS)}")
    if whole_number(data.get("format")) != FORMAT:
        raise InputError(
            f"{where}: edition format {data.get('format')} is not the one that this version "
            f"reads, which is {FORMAT}"
        )
    for key in data.keys() - _KEYS:
        raise InputError(f"{where}: unknown key {key}; the keys are {', '.join(_KEYS)}")
    return Manifest(
        Path(os.path.realpath(folder)),
        str(data.get("editor") or ""),
        _texts(data.get("sources"), f"{where}: sources"),
        _texts(data.get("rules"), f"{where}: rules"),
        _texts(data.get("errata"), f"{where}: errata"),
        _people(data.get("people") or {}, f"{where}: people"),
    )


def _texts(value: Any, where: str) -> tuple[str, ...]:
    items = value if isinstance(value, list) else [] if value is None else [value]
    if not all(type(item) in (str, int) and item != "" for item in items):
        raise InputError(f"{where} must be a list of names; put an odd one in quotes")
    return tuple(map(str, items))


def _people(value: Any, where: str) -> tuple[tuple[str, ...], ...]:
    if not isinstance(value, dict):
        raise InputError(f"{where} must be lines such as `Ann Lee: [Ann, AL]`")
    people = tuple((str(name), *_texts(value[name], f"{where}: {name}")) for name in value)
    owners: dict[str, str] = {}
    for names in people:
        for name in names:
            if (owner := owners.setdefault(name.casefold(), names[0])) != names[0]:
                raise InputError(f"{where}: {name} is given to both {owner} and {names[0]}")
    return people


def amended(text: str, folder: Path, amend: Callable[[Any], None]) -> str:
    """The manifest's text with its data changed in place by `amend`, and its comments kept."""
    from ruamel.yaml import YAML

    parse_manifest(text, folder)
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 10_000
    data, written = yaml.load(text.replace("\r\n", "\n")), io.StringIO()
    amend(data)
    yaml.dump(data, written)
    parse_manifest(written.getvalue(), folder)
    return written.getvalue().replace("\n", "\r\n" if "\r\n" in text else "\n")


def list_under(data: Any, key: str) -> Any:
    """The list of that key, ready to grow a line at a time."""
    if not isinstance(data.get(key), list):
        data[key] = [] if data.get(key) is None else [data[key]]
    elif not data[key]:
        data[key].fa.set_block_style()
    return data[key]
