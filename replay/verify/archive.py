"""The bundled matches and errata."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

from notation.errata import Erratum
from notation.errata_file import read_errata
from notation.reading import read_text
from notation.transcript import Transcript
from notation.yaml_data import load_yaml

_FOLDER = Path(import_module("replay.archive").__path__[0])


def match_ids() -> list[str]:
    return sorted(path.stem for path in (_FOLDER / "matches").glob("*.yaml"))


def _load(match_id: str) -> tuple[int, Transcript]:
    name = f"archive/matches/{match_id}.yaml"
    text = (_FOLDER / "matches" / f"{match_id}.yaml").read_text("utf-8")
    head, marker, block = text.partition("\nprinted: |2\n")
    data = load_yaml(head, name)
    # Blank lines and the block's own indent keep every position true to the YAML file.
    (transcript,) = read_text("\n" * (head + marker).count("\n") + block, name)
    return data["order"], replace(transcript, tags={"Id": match_id, **data["tags"]})


def bundled_match(match_id: str) -> Transcript:
    return _load(match_id)[1]


def bundled_matches() -> list[Transcript]:
    """In the order in which they were published."""
    return [match for _, match in sorted(map(_load, match_ids()), key=lambda pair: pair[0])]


@cache
def bundled_errata(game_id: str) -> dict[str, tuple[Erratum, ...]]:
    """A game's errata, by the fingerprint of their match."""
    path = _FOLDER / "errata" / f"{game_id}.yaml"
    if not path.is_file():
        return {}
    entries = read_errata(path.read_text("utf-8"), f"archive/errata/{path.name}")
    return {entry.fingerprint: entry.errata for entry in entries}


@cache
def correspondents() -> tuple[str, str]:
    first, second = load_yaml((_FOLDER / "players.yaml").read_text("utf-8"), "players.yaml")
    return first, second
