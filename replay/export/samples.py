"""Random legal matches as records."""

from collections.abc import Mapping
from random import Random

from notation.record.values import Entry, Record
from replay.export.spelling import game_tags, result_tag, step_of
from replay.rules.options import Value
from replay.rules.sampling import LONGEST_SAMPLE, random_game, random_turns
from replay.rules.spec import GameSpec
from replay.verify.result import SEATS


def sample_record(
    kind: GameSpec,
    seed: int,
    number: int = 1,
    options: Mapping[str, Value] | None = None,
    most_turns: int = LONGEST_SAMPLE,
) -> Record:
    """The match of this number under this seed. Each such pair has its own stream of chance."""
    random = Random(f"{seed}/{number}")
    game = random_game(kind, random, options)
    position, entries = game.start(), []
    for played, following in random_turns(game, random, most_turns):
        steps = tuple(step_of(game, action, effects) for action, effects in played)
        entries.append(Entry(position.seat(position.mover), steps))
        position = following
    tags = {**game_tags(game), "Result": result_tag(None), "Event": "Random play"}
    if (outcome := position.outcome) is not None:
        if outcome.winner is None:
            tags["Result"] = result_tag("draw")
        else:
            tags["Result"] = result_tag(SEATS[position.seat(outcome.winner)])
            tags["Termination"] = "win"
    return Record(tags, tuple(entries))
