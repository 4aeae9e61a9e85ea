"""The declared games, as starting points for a draft and as the names of what it resembles."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from replay.declare.catalogue import keys_of
from replay.declare.sheet import DeclaredSpec, listed
from replay.draft.trials import PARTS, Data, parts_in
from replay.parts.outline import BoardOutline
from replay.rules.options import Value
from replay.rules.spec import GameSpec

BOARD_KEYS = tuple(keys_of(BoardOutline))
_PLAY_KEYS = ("pieces", "forward", "turns", "turn", "order", "short_turns", "restriction")
_TURN_KEYS = ("passing", "swap", "catch_up", "auction", "boards")
_RECORD_KEYS = ("notation", "marks", "turns_per_row", "legends", "habits")
_LISTS = ("turn", "notation", "habits")
_WORDING = ("given", "reason", "called")
_SQUARE = ("square", "unbounded", "posts")
_NAMES = {
    "liberty": "liberty captures",
    "custody": "custodian captures",
    "custody flips": "flips",
    "contact": "contact captures",
    "must capture": "compulsory captures",
}


class Known(NamedTuple):
    """`end` is kept apart, since a game that ends too early would hide how well it fits."""

    name: str
    data: Data
    end: list[Data]


def _applies(keys: Mapping[str, Any], settings: Mapping[str, Value]) -> bool:
    return all(settings[name] == value for name, value in keys.get("given", {}).items())


def _filled(keys: Mapping[str, Any] | None, settings: Mapping[str, Value]) -> Data:
    return {
        key: settings[value[1:]] if isinstance(value, str) and value.startswith("$") else value
        for key, value in (keys or {}).items()
        if key not in _WORDING
    }


def _parts(given: Any, settings: Mapping[str, Value]) -> Iterator[Data]:
    for each in listed(given):
        part: Data = {each: {}} if isinstance(each, str) else each
        if all(_applies(keys or {}, settings) for keys in part.values()):
            yield {word: _filled(keys, settings) for word, keys in part.items()}


def _without_options(kind: DeclaredSpec, chosen: Mapping[str, Value]) -> Known:
    given, settings = kind.declaration or {}, {o.name: o.default for o in kind.all_options()}
    settings |= chosen
    data = {
        key: given[key]
        for key in (*BOARD_KEYS, *_PLAY_KEYS, *_TURN_KEYS, *_RECORD_KEYS)
        if key in given
    }
    data |= {key: list(listed(data[key])) for key in _LISTS if key in data}
    data |= {family: list(_parts(given.get(family), settings)) for family in PARTS}
    data["moves"] = data["moves"] or [{"place": {}}]
    setups = (setup for setup in listed(given.get("setup")) if _applies(setup, settings))
    data["setup"] = _filled(next(setups, None), settings)
    endings = ({"when": end} if isinstance(end, str) else end for end in listed(given.get("end")))
    end = [_filled(ending, settings) for ending in endings if _applies(ending, settings)]
    kept = {key: value for key, value in data.items() if value not in ([], {}, "none")}
    return Known(kind.about.name, {"board": "square", **kept}, end)


def known_games(kinds: Iterable[GameSpec]) -> Iterator[Known]:
    """Each under its usual options, and then under each other choice of its own."""
    for kind in kinds:
        if isinstance(kind, DeclaredSpec) and not kind.module and not kind.about.unplayable:
            yield _without_options(kind, {})
            for option in (o for o in kind.options if o.name in kind.built.options):
                others = (value for value in option.choices if value != option.default)
                yield from (_without_options(kind, {option.name: value}) for value in others)


def is_square(data: Data) -> bool:
    return data["board"] in _SQUARE


def _traits(data: Data, end: Sequence[Data]) -> dict[str, float]:
    """Each in the words that tell of it, with how much it matters."""
    traits = {"squares" if is_square(data) else "hexagons": 1.5}
    for family, weight in zip(PARTS, (2.0, 1.5, 0.5), strict=True):
        for word, keys in parts_in(data, family):
            word += " flips" * bool(word == "custody" and keys.get("flips"))
            piece = f" of {keys['piece']} pieces" if family == "moves" and "piece" in keys else ""
            usual = f"{word} {'moves' if family == 'moves' else 'rules'}{piece}"
            traits[_NAMES.get(word, usual)] = weight
    traits |= {"shots": 2.0} if any("then" in move for move in data["moves"]) else {}
    traits |= {f"{data[key]} {key}": 1.0 for key in ("turns", "restriction") if key in data}
    traits |= {f"a {ending['when']} goal": 2.0 for ending in end[:1]}
    return traits


def nearest(data: Data, games: Sequence[Known]) -> tuple[Known, str] | None:
    """With a phrase such as `Gomoku with liberty captures`. A goal counts only if it is known."""
    end = data.get("end", [])
    own = _traits(data, end)

    def compared(game: Known) -> dict[str, float]:
        return _traits(game.data, game.end if end else [])

    def distance(game: Known) -> float:
        theirs = compared(game)
        unshared = sum((own | theirs)[trait] for trait in own.keys() ^ theirs.keys())
        details = sum(data.get(key) != game.data.get(key) for key in {*data, *game.data} - {"end"})
        return unshared + 0.4 * bool(data["board"] != game.data["board"]) + 0.1 * int(details)

    if (game := min(games, key=distance, default=None)) is None:
        return None
    theirs, grids = compared(game), {"squares", "hexagons"}
    added = [trait for trait in own if trait not in theirs and trait not in grids]
    lacking = [trait for trait in theirs if trait not in own and trait not in grids]
    words = [game.name, *(f"on {grid}" for grid in (own.keys() - theirs.keys()) & grids)]
    words += [f"with {' and '.join(added)}"] * bool(added)
    words += [f"{'and ' * bool(added)}without {' or '.join(lacking)}"] * bool(lacking)
    return game, " ".join(words)
