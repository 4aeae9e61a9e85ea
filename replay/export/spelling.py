"""Games, actions and results in the terms of a record."""

import json
from collections.abc import Iterable, Iterator, Mapping

from notation.record.values import UNKNOWN_RESULT, RecordedAction
from replay.declare.sheet import PROSE
from replay.rules.game import AnyGame, AnyPosition
from replay.rules.spec import GameSpec
from replay.rules.values import Action, Effects
from replay.verify.result import RESULTS, Winner

_RESULT_TAGS: dict[Winner | None, str] = {winner: text for text, winner in RESULTS.items()}


def game_tags(game: AnyGame) -> dict[str, str]:
    """The game's own options are all written, so that a record outlives a change of default."""
    own = {option.name: game.settings[option.name] for option in game.options}
    tags = {
        "Game": game.id,
        "Rules": _carried(game.spec),
        "Options": _pairs({**own, **game.changed_settings}),
        "Setup": _pairs(dict(sorted(game.setup.items()))),
    }
    return {name: value for name, value in tags.items() if value}


def _carried(kind: GameSpec) -> str:
    """A user's game goes with its records: as data if it is declared, or else by name."""
    if not kind.origin or kind.declaration is None:
        return kind.origin
    played = {key: value for key, value in kind.declaration.items() if key not in PROSE}
    return json.dumps(played, ensure_ascii=False, separators=(",", ":"))


def _pairs(values: Mapping[str, object]) -> str:
    return " ".join(f"{key}={value}" for key, value in values.items())


def result_tag(winner: Winner | None) -> str:
    return _RESULT_TAGS.get(winner, UNKNOWN_RESULT)


def step_of(game: AnyGame, action: Action, effects: Effects) -> RecordedAction:
    names = game.board.names

    def named(cells: Iterable[int]) -> tuple[str, ...]:
        return tuple(names[cell] for cell in sorted(cells))

    return RecordedAction(
        game.spell(action, effects),
        named(effects.placed),
        tuple((names[source], names[target]) for source, target in effects.moved),
        named(effects.captured),
        named(effects.changed),
    )


def legal_moves(game: AnyGame, position: AnyPosition) -> Iterator[str]:
    """Each legal action, lazily, as a record would spell it."""
    for action in game.actions(position):
        effects = game.carry_out(position, action)[1] if game.lists_captures else None
        yield game.spell(action, effects)
