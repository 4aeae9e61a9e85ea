"""Builds the settings of a run from what a user gives, and checks them."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from notation.errata import Erratum
from notation.errata_file import read_errata
from notation.errors import InputError
from notation.yaml_data import read_settings_file
from replay.games import all_games
from replay.rules.game import AnyGame
from replay.rules.options import Value
from replay.verify.match import Settings


def make_settings(
    game: str | None,
    options: Mapping[str, Value],
    as_printed: bool,
    errata: Iterable[Path],
    rules: Iterable[Path],
) -> Settings:
    settings = Settings(game, options, as_printed, _read_errata_files(errata), read_variants(rules))
    chosen = [settings.find_game(game)] if game else None
    for name in options:
        kinds = chosen or [*settings.variants, *all_games()]
        known = sorted({option.name for kind in kinds for option in kind.all_options()})
        if name not in known:
            advice = f"try {', '.join(known)}" if chosen else "`replay games ID` lists each game's"
            raise InputError(f"there is no option {name}; {advice}")
    return settings


def read_variants(paths: Iterable[Path]) -> tuple[type[AnyGame], ...]:
    if not (paths := list(paths)):
        return ()
    from replay.rules.declared import load_variant  # loads every mechanic, so only when needed

    variants: dict[str, type[AnyGame]] = {}
    for path in paths:
        variant = load_variant(path)
        if variants.setdefault(variant.id, variant) is not variant:
            raise InputError(f"{path}: another rules file already declares {variant.id}")
    return tuple(variants.values())


def _read_errata_files(paths: Iterable[Path]) -> dict[str, tuple[Erratum, ...]]:
    errata: dict[str, tuple[Erratum, ...]] = {}
    for path in paths:
        for entry in read_errata(read_settings_file(path), str(path)):
            errata[entry.fingerprint] = errata.get(entry.fingerprint, ()) + entry.errata
    return errata
