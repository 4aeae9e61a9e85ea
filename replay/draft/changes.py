"""The ways to change a declaration a little, in families that are tried one after another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from replay.declare.catalogue import FAMILIES
from replay.draft.known import BOARD_KEYS, is_square
from replay.draft.trials import PARTS, TRAVEL, Data, parts_in
from replay.verify.script import Script

_KINDS = {word: kind for family in FAMILIES.values() for word, kind in family.items()}
_SEQUENCES = ("1*", "12*", "2*", "13*", "3*", "23*", "24*", "134*")
_UNSTEADY = ("progressive", "(121)*", "(12)*", "(23)*", "(1222)+2", "(122)+2")
_WAYS_TO_GO: Sequence[Data] = (
    {"step": {}},
    {"slide": {}},
    {"slide": {"captures": "may"}},
    {"step": {"captures": "may"}},
    {"slide": {"piece": "enemy"}},
    {"hop": {}},
    {"hop": {"chain": True}},
    {"hop": {"over": "enemy", "takes": True, "again": "may"}},
    {"jump": {}},
    {"step": {"directions": "knight"}},
    {"slide": {"distance": "line", "over": "own", "captures": "may"}},
    {"push": {}},
    {"crunch": {}},
    {"shove": {}},
)
_DIRECTIONS = ("orthogonal", "diagonal", "forward", "forward diagonal", "forward orthogonal")
_COMMON: Data = {
    "directions": (*_DIRECTIONS, ["forward", "sideways"]),
    "captures": ("may", "only"),
    "leaves": ("block", "own"),
    "piece": ("enemy", "any"),
}
_KEYS: dict[str, Data] = {
    "step": _COMMON,
    "jump": {"distance": (3,), "captures": ("may",), "leaves": ("block", "own")},
    "hop": {"directions": _DIRECTIONS[:4], "over": ("own", "enemy"), "again": ("may",)},
    "slide": _COMMON
    | {"distance": ("farthest", "line", "row or column", 2, 3), "most": (2, 3, 4)}
    | {"over": ("own", "any"), "trail": ("block", "own")},
    "custody": {"length": (1, 2), "least": (2,), "directions": ("orthogonal",)},
    "liberty": {"suicide": ("dies", "stays")},
}
_EFFECTS: Sequence[Data] = (
    {"liberty": {}},
    {"custody": {}},
    {"custody": {"length": 2}},
    {"custody": {"length": 1, "directions": "orthogonal"}},
    {"custody": {"flips": True}},
    {"custody": {"flips": True, "length": 2}},
    {"contact": {}},
    {"contact": {"flips": False}},
    {"fill": {}},
)
_SECOND_MOVES: Sequence[Data] = (
    {"place": {"name": "foe", "piece": "enemy"}},
    {"place": {"name": "neutral", "piece": "neutral", "spelt": "N@{}"}},
    {"place": {"name": "block", "piece": "block"}},
    {"remove": {"notation": "{cell}"}},
    {"flip": {}},
)
_SWITCHES: Data = {
    "swap": (1, 2, 3),
    "passing": ("free",),
    "short_turns": (True,),
    "turns_per_row": (1, 2),
    "marks": ("ignored", "some"),
    "diagonals": (True,),
    "torus": (True,),
    "numbering": ("up",),
}
_HABITS = ("windows", "running scores", "offsets", "closing passes", "one list")
_TEMPLATES = (
    "({cell}{marks}[,|/])...",
    "{from}[ ](-|x|:|>|->|to)[ ]{to}{marks}",
    "{piece}{from}[-|x|:]{to}{marks}",
    "{from}[-]{to}(:|x){taken}",
    "{from}[-]{to}[ ](/|,|:|\\(){target}[\\)]",
    "{from_column}{to}",
    "{from}[-]{direction}[{distance}]",
    "{piece}{cell}{marks}",
)
_PLAIN = ("{cell}{marks}", "{from}[-|x|:]{to}{marks}")


def changed(data: Data, **keys: Any) -> Data:
    """An empty value takes its key away."""
    return {key: value for key, value in (data | keys).items() if value or type(value) is int}


def _replacing(data: Data, family: str, index: int, *parts: Data) -> Data:
    old = data.get(family, [])
    return changed(data, **{family: [*old[:index], *parts, *old[index + 1 :]]})


def _names(data: Data) -> list[str]:
    return list(dict.fromkeys(keys.get("name", word) for word, keys in parts_in(data, "moves")))


def _renamed(data: Data, old: str, new: str) -> Data:
    return changed(data, turn=[pattern.replace(old, new) for pattern in data.get("turn", ())])


def notations(data: Data) -> Iterator[Data]:
    moves = any(word in TRAVEL for word, _ in parts_in(data, "moves"))
    usual = data.get("notation") or _PLAIN[: 1 + moves]
    for template in (template for template in _TEMPLATES if template not in usual):
        if moves or "from" not in template:
            yield changed(data, notation=[*usual, template])
    yield from (changed(data, habits=[*data.get("habits", ()), habit]) for habit in _HABITS)


def printed_sequence(script: Script) -> str:
    """The sizes of the opening turns, and then the usual one."""
    sizes = [sum(len(move.written) or 1 for move in turn.moves) for turn in script.turns]
    usual = Counter(sizes[1:] or sizes or [1]).most_common(1)[0][0]
    opening = sizes[: sizes.index(usual)][:4] if usual in sizes else []
    return "".join(str(min(max(size, 1), 9)) for size in (*opening, usual)) + "*"


def turn_sequences(data: Data, printed: str) -> Iterator[Data]:
    for turns in (printed, *_SEQUENCES, *_UNSTEADY):
        yield changed(data, turns=turns != "1*" and turns, turn=None, order=None)


def turn_patterns(data: Data) -> Iterator[Data]:
    plain, names = changed(data, turns=None, order=None), _names(data)
    for first, second in product(names[:3], repeat=2):
        if first != second:
            yield changed(plain, turn=[f"{first} {second}"])
            yield changed(plain, turn=[f"{first} {second}?"])
            yield changed(plain, turn=[f"{first}? {second}?"], order="any")
    for move in _SECOND_MOVES if len(names) == 1 else ():
        longer = changed(plain, moves=[*data["moves"], move])
        yield changed(longer, turn=[" ".join(_names(longer))])


def ways_to_go(data: Data) -> Iterator[Data]:
    for index, (word, _) in enumerate(parts_in(data, "moves")):
        shot = {key: part for key, part in data["moves"][index].items() if key == "then"}
        for way in _WAYS_TO_GO if word in TRAVEL else ():
            yield _renamed(_replacing(data, "moves", index, way | shot), word, next(iter(way)))
        for then in ({"place": {"piece": "block"}}, {"shoot": {"most": 1}}) if shot else ():
            yield _replacing(data, "moves", index, data["moves"][index] | {"then": then})
        if word == "place":
            yield _renamed(_replacing(data, "moves", index, {"grow": {}}), word, "grow")


def further_ways(data: Data) -> Iterator[Data]:
    """A slide may have stood for a step and something else."""
    for index, (word, keys) in enumerate(parts_in(data, "moves")):
        for way in _WAYS_TO_GO[2:] if word in TRAVEL and len(data["moves"]) < 4 else ():
            yield _replacing(data, "moves", index, data["moves"][index], way)
            if word == "slide":
                yield _replacing(data, "moves", index, {"step": {}}, way)
        if word == "step" and keys.get("captures") == "may" and is_square(data):
            ahead = "forward " * ("forward" in keys.get("directions", ""))
            for quiet, takes in product(("orthogonal", "diagonal"), ("may", "only")):
                other = "diagonal" if quiet == "orthogonal" else "orthogonal"
                steps = (
                    {"directions": ahead + quiet},
                    {"directions": ahead + other, "captures": takes},
                )
                yield _replacing(data, "moves", index, *({"step": each} for each in steps))


def key_changes(data: Data) -> Iterator[Data]:
    for family in PARTS:
        for index, (word, keys) in enumerate(parts_in(data, family)):
            for key, values in _KEYS.get(word, {}).items():
                for value in (v for v in values if is_square(data) or "gonal" not in str(v)):
                    part = data[family][index] | {word: keys | {key: value}}
                    yield _replacing(data, family, index, part)


def effects(data: Data) -> Iterator[Data]:
    for effect in _EFFECTS:
        yield changed(data, effects=[effect])
        if "contact" in effect and is_square(data):
            yield changed(data, effects=[effect], diagonals=True)
        if "effects" in data and effect not in data["effects"]:
            yield changed(data, effects=[*data["effects"], effect])


def starting_positions(data: Data, setups: Sequence[Data]) -> Iterator[Data]:
    """With flips too, since neither they nor their set-up explain anything alone."""
    for setup in setups:
        yield changed(data, setup=setup)
        if "effects" not in data and 0 < sum(len(zone.split()) for zone in setup.values()) <= 8:
            yield changed(data, setup=setup, effects=[{"custody": {"flips": True}}])


def switches(data: Data) -> Iterator[Data]:
    for key, values in _SWITCHES.items():
        if key not in ("diagonals", "torus") or is_square(data):
            yield from (changed(data, **{key: value}) for value in values)
    if data["board"] == "square":
        yield {k: v for k, v in data.items() if k not in BOARD_KEYS} | {"board": "unbounded"}


def without_one(data: Data) -> Iterator[Data]:
    """Each declaration that says one thing less."""
    for key, value in data.items():
        if key in (*PARTS, "notation", "habits") and (len(value) > 1 or key != "moves"):
            yield from (_replacing(data, key, index) for index in range(len(value)))
        if key not in ("moves", "board", "size", "columns", "rows", "holes", "hole"):
            yield changed(data, **{key: None})
    for family in PARTS:
        for index, (word, keys) in enumerate(parts_in(data, family)):
            for key in (key for key in keys if hasattr(_KINDS[word], key)):  # or it is needed
                fewer = {name: value for name, value in keys.items() if name != key}
                yield _replacing(data, family, index, data[family][index] | {word: fewer})
