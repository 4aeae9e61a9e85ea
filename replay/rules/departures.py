"""The published rules that a match does not follow."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from notation.errors import InputError
from notation.schedule import Schedule, parse_schedule
from replay.rules.options import departure_from

if TYPE_CHECKING:
    from replay.rules.game import Game

_TURNS_COMPARED = range(1, 31)


def departures_of(game: "Game") -> Iterator[str]:
    said = [option.departure(game.settings[option.name]) for option in game.spec.all_options()]
    said += (_other_turns(game), _other_swap(game), _other_start(game))
    return filter(None, [*game.rules.departures(), *said])


@lru_cache(maxsize=64)
def _first_sizes(schedule: Schedule) -> tuple[int, ...]:
    return tuple(map(schedule.size, _TURNS_COMPARED))


def _other_turns(game: "Game") -> str:
    rules = game.rules
    if rules.turns is None or not rules.turns_are_published:
        return ""
    usual = _first_sizes(parse_schedule(rules.published_turns or rules.turns))
    if usual == _first_sizes(rules.schedule):
        return ""
    rule = rules.turn_rule or f"successive turns have {', '.join(map(str, usual[:5]))}, ... moves"
    return departure_from(rule, f"turns={game.settings['turns']}")


def _other_swap(game: "Game") -> str:
    """To do without a swap breaks no rule, since nobody has to take one."""
    after, usual = game.settings.get("swap", 0), game.rules.swap_after
    if after in (0, usual) or not game.rules.turns_are_published:
        return ""
    rule = f"sides may be swapped only after turn {usual}"
    return departure_from(rule if usual else "the players keep their sides", f"swap={after}")


def _other_start(game: "Game") -> str:
    """On another board a set-up has to be the match's own, and is no second departure."""
    if not (game.setup and game.rules.start_is_published):
        return ""
    try:
        usual = game.spec(game.settings).start()
    except InputError:
        return ""
    setups = [game.setup]
    if game.setup.keys() == {"P1", "P2"}:  # it may only say that the other army opens
        setups.append({"P1": game.setup["P2"], "P2": game.setup["P1"]})
    if any(game.spec(game.settings, setup).start() == usual for setup in setups):
        return ""
    return departure_from("fixes the starting position", "it has a set-up of its own")
