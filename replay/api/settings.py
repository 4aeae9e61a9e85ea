"""Builds the settings of a run from what a user gives, and checks them."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from notation.errata_file import by_fingerprint, read_errata
from notation.errors import InputError
from notation.yaml_data import read_settings_file
from replay.edition import editions_among
from replay.games import all_games
from replay.rules.options import Value
from replay.rules.spec import GameSpec
from replay.verify.match import Settings

_MOST_NAMED = 5


def make_settings(
    game: str | None,
    options: Mapping[str, Value],
    as_printed: bool,
    errata: Iterable[Path],
    rules: Iterable[Path],
    sources: Iterable[str | Path] = (),
) -> Settings:
    """An edition among the `sources` adds its own rules and errata files."""
    for folder in editions_among(sources):
        from replay.edition.manifest import read_manifest

        manifest = read_manifest(folder)
        rules = _each_once([*manifest.rules_files(), *rules])
        errata = _each_once([*([] if as_printed else manifest.errata_files()), *errata])
    files = {str(path): read_errata(read_settings_file(path), str(path)) for path in errata}
    users = by_fingerprint(entry for entries in files.values() for entry in entries)
    settings = Settings(game, options, as_printed, users, read_variants(rules), files)
    chosen = [settings.find_game(game)] if game else None
    for name in options:
        kinds = chosen or [*settings.variants, *all_games()]
        known = sorted({option.name for kind in kinds for option in kind.all_options()})
        if name not in known:
            advice = f"try {', '.join(known)}" if chosen else "`replay games ID` lists each game's"
            raise InputError(f"there is no option {name}; {advice}")
    return settings


def _each_once(paths: Iterable[Path]) -> list[Path]:
    return list({path.resolve(): path for path in paths}.values())


def read_variants(paths: Iterable[Path]) -> tuple[GameSpec, ...]:
    if not (paths := list(paths)):
        return ()
    from replay.declare.files import games_at  # loads every part, so only when needed

    variants: dict[str, GameSpec] = {}
    for path in paths:
        for variant in games_at(path):
            if variants.setdefault(variant.id, variant) is not variant:
                raise InputError(f"{path}: another rules file already declares {variant.id}")
    return tuple(variants.values())


def unused_errata(
    settings: Settings, used: Collection[str], whole_files: bool = False
) -> list[str]:
    """A warning for each errata file with entries whose fingerprints are not among those `used`."""
    warnings = []
    for path, entries in settings.errata_files.items():
        names = {e.fingerprint: e.match or e.fingerprint for e in entries if e.errata}
        unused = [name for fingerprint, name in names.items() if fingerprint not in used]
        listed = ", ".join(unused[:_MOST_NAMED]) + (" and more" if unused[_MOST_NAMED:] else "")
        if unused and len(unused) == len(names):
            warnings.append(
                f"{path} matches nothing: its errata are for {listed}, and no match that was "
                "replayed has those moves"
            )
        elif unused and not whole_files:
            warnings.append(
                f"{path}: the errata for {listed} match nothing that was replayed "
                f"({len(unused)} of its {len(names)} matches)"
            )
    return warnings
