"""Parts in combinations that no built-in game has."""

from random import Random

import pytest
import yaml

from notation.errors import InputError
from notation.reading import read_text
from notation.record.agn import write_agn
from replay.declare.files import declared_in
from replay.export.samples import sample_record
from replay.rules.sampling import random_turns
from replay.verify.match import Settings, verify_transcript
from tests.replay.draft.matches import printed_match

MOVES = yaml.safe_load("""
- place: {supply: 3, piece: enemy}
- step: {directions: forward, captures: may, leaves: block}
- slide: {most: 2, over: own, trail: block, captures: may}
- hop: {chain: true}
- hop: {takes: true, again: must, over: enemy}
- {jump: {}}
- {grow: {}}
- remove: {group: true}
- {flip: {}}
- {push: {}}
- {shove: {}}
- {link: {}}
""")
EFFECTS = yaml.safe_load("""
[custody: {flips: true}, liberty: {suicide: dies}, contact: {flips: false}, carry: {}, bridge: {}]
""")
LIMITS = yaml.safe_load("""
[zone: {outside: corners}, sight: {}, must capture: {if_possible: true}, ko: {ever: true},
 once: {ever: true}, whole turn: {}]
""")


def mixture(random):
    def some(keys, chance=0.5):
        return {key: value for key, value in keys.items() if random.random() < chance}

    def part(choices, **more):
        ((word, keys),) = random.choice(choices).items()
        return {word: {**some(keys), **more}}

    names = ["one", "two", "three"][: random.randint(1, 3)]
    turn = " ".join(random.choices(names, k=2))
    return {
        **random.choice([{"size": 4}, {"board": "hexagon", "size": 3}]),
        **random.choice([{}, {}, {"turns": "12*"}, {"turn": turn}]),
        "setup": {"first": "north", "second": "south"},
        "moves": [
            part(MOVES, name=name, **some({"then": part(MOVES), "turn": "3-"}, 0.1))
            for name in names
        ],
        "effects": [part(EFFECTS) for _ in range(random.randint(0, 2))],
        "limits": [
            part(LIMITS, **some({"moves": names[0], "by": "first"}, 0.3))
            for _ in range(random.randint(0, 2))
        ],
        "end": [{"when": "stuck", "mover": "loses", **some({"whole_turn": True})}],
    }


@pytest.mark.parametrize(
    "seeds", [range(80), pytest.param(range(80, 3000), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_each_is_refused_or_plays_matches_that_verify(seeds):
    playable = 0
    for seed in seeds:
        text = yaml.safe_dump({"name": "Mixture", **mixture(Random(seed))})
        try:
            game = (kind := declared_in(text, "mixture.yaml"))()
        except InputError:
            continue
        playable += 1
        for _, position in random_turns(game, Random(seed), 12):
            assert game.rules.can_play(position) == game.rules.can_move(position), text
        (transcript,) = read_text(write_agn(sample_record(kind, 1, most_turns=12)), "sample")
        assert not verify_transcript(transcript, Settings(variants=(kind,))).findings, text
    assert playable > 0.8 * len(seeds)


ARMIES = "size: 5\nsetup: {first: north, second: south, flag: c3}\n"


@pytest.mark.parametrize(
    "rules",
    [
        "size: 4\neffects: {score rows: {length: 2}}",  # no move is marked with a +
        f"{ARMIES}moves: slide\neffects: carry",  # or with a *
        f"{ARMIES}moves: {{step: {{leaves: block}}}}",  # a flag too may be printed as #
    ],
)
def test_players_are_not_blamed_for_signs_that_they_never_use(rules):
    kind = declared_in(f"name: Novelty\n{rules}", "novelty.yaml")
    for seed in range(1, 6):
        (transcript,) = read_text(printed_match(rules, seed, turns=14), "match")
        report = verify_transcript(transcript, Settings(variants=(kind,)))
        assert (report.game_id, report.findings) == ("novelty", ())
