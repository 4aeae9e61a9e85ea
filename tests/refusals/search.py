"""A seeded search for witnesses: random play, and near misses of the legal moves on the way."""

import re
from contextlib import suppress
from itertools import islice
from random import Random

from notation.errors import InputError
from replay.rules.sampling import random_action, random_game
from replay.rules.values import PASS, SWAP, Action
from tests.refusals.guards import tracing
from tests.refusals.witnesses import (
    END_OF_TURN,
    Witness,
    read_action,
    refuse_action,
    refuse_ending,
    refuse_shorthand,
    refuse_start,
)

_LONGEST = 120  # actions before the refused one
_COORDINATES = ("numbering", "first_column", "first_row", "turns", "swap", "restriction")
_PART = re.compile(r"[a-zA-Z]\d+|\d+|\b[nsew]{1,2}\b|\b[NSEW]{1,2}\b")


def _other_options(kind, random):
    """Small boards, on which rare things happen early, and the game's own variants."""
    own = (option for option in kind.all_options() if option.name not in _COORDINATES)
    return {o.name: random.choice(o.values[:5]) for o in own if o.values and random.random() < 0.7}


def _near(game, cell, random):
    board = game.board
    for _ in range(random.choice((1, 1, 2, 3))):
        if cell < len(board.neighbours) and board.neighbours[cell]:
            cell = random.choice(board.neighbours[cell])
    return cell


def _near_miss(game, action, others, random):
    form, cells = action.form, list(action.cells)
    other = random.choice(others)
    if random.random() < 0.25:
        form = other.form
        cells = [*cells, *other.cells[len(cells) :]][: len(other.cells)]
    if random.random() < 0.1:
        cells.reverse()
    if not game.forms and cells and form[-2:] == other.form[-2:] == "{}" and random.random() < 0.3:
        if random.random() < 0.5:
            return Action(form + other.form[-3:], (*cells, _near(game, cells[-1], random)))
        return Action(form[:-3], tuple(cells[:-1]))
    for _ in range(random.choice((1, 1, 2)) if cells else 0):
        at = random.randrange(len(cells))
        anywhere = random.randrange(len(game.board.names))
        near = _near(game, cells[at], random)
        cells[at] = random.choice((anywhere, near, near, random.choice([*cells, *other.cells])))
    return Action(form, tuple(cells))


def _actions_to_try(game, position, history, random):
    listed = list(islice(game.candidates(position), 3000))
    theirs = list(islice(game.candidates(position._replace(mover=1 - position.mover)), 300))
    seeds = [*random.sample(listed, min(len(listed), 40)), *history[-6:]]
    seeds += random.sample(theirs, min(len(theirs), 4))
    seeds += random.sample(history, min(len(history), 4))
    for form in game.forms or ():
        seeds.append(Action(form, tuple(random.choices(game.board.cells, k=form.count("{}")))))
    misses = [_near_miss(game, random.choice(seeds), seeds, random) for _ in range(60) if seeds]
    whole_turns = () if position.made else (PASS, SWAP)
    return [*whole_turns, Action("={}", (0,)), *seeds, *misses]


def _shorthand_to_try(game, history, random):
    """The grammar's own examples, with other cells, numbers and directions."""
    played = [cell for action in history[-8:] for cell in action.cells]

    def other(found):
        if found[0].isalpha():
            direction = random.choice(("n", "s", "e", "w", "ne", "nw", "se", "sw"))
            return direction if found[0].islower() else direction.upper()
        if found[0].isdigit():
            return str(random.randint(1, 9))
        cell = random.choice(played if played and random.random() < 0.5 else game.board.cells)
        return game.board.names[random.choice((cell, _near(game, cell, random)))]

    examples = re.split(r", | or ", game.dialect.shorthand.examples)
    return [_PART.sub(other, example) for example in examples for _ in range(3)]


def _refusals_at(game, position, history, random, made):
    for action in _actions_to_try(game, position, history, random):
        if refusal := refuse_action(game, position, action, made):
            yield refusal, {"refused": action}
    if position.made and not position.outcome and (refusal := refuse_ending(game, position)):
        yield refusal, {"refused": END_OF_TURN}
    for text in _shorthand_to_try(game, history, random):
        with suppress(InputError):
            refusal = refuse_shorthand(game, position, text, made)
            # The guards of `check` are shown more plainly by an action.
            if refusal and not any(
                guard.path.endswith("rules/game.py") for guard in refusal.guards
            ):
                yield refusal, {"written": text}


def _refusals_in_a_match(game, random, made):
    position, words, history = game.start(), [], []
    while len(history) < _LONGEST:
        for refusal, fields in _refusals_at(game, position, history, random, made):
            yield refusal, words, fields
        action = random_action(game, position, random)
        if action and not (position.made and game.may_stop(position) and random.random() < 0.1):
            position, _ = game.carry_out(position, action)
            words.append(game.spell(action))
            history.append(action)
        elif position.made:
            position = game.end_turn(position)
            words.append(END_OF_TURN)
        else:
            return


def _refused_starts(kind, random):
    usual = random_game(kind, random)
    for _ in range(60):
        options = _other_options(kind, random) if random.random() < 0.3 else {}
        setup = dict(usual.setup) if random.random() < 0.7 else {}
        few = random.sample(usual.board.names, min(9, len(usual.board.names)))
        for key in kind.setup_keys:
            if random.random() < 0.7:
                setup[key] = ",".join(random.sample(few, random.choice((0, 1, 1, 2, 4))))
        if refusal := refuse_start(kind, options, setup):
            yield refusal, Witness(options, setup, because=refusal.because)


def _spelling(game, action):
    """None if the standard notation would read as another action."""
    with suppress(InputError, TypeError):
        word = action if action == END_OF_TURN else game.spell(action)
        if word == END_OF_TURN or read_action(game, word) == action:
            return word
    return None


def search(kind, matches):
    """The plainest witness that was met for each kind of refusal."""
    random, best = Random(kind.id), {}
    for refusal, witness in _refused_starts(kind, random):
        best.setdefault(refusal.kind, ((), witness))
    with tracing() as made:
        for number in range(matches):
            try:
                game = random_game(kind, random, _other_options(kind, random) if number % 2 else {})
                game.start()
            except InputError:
                continue
            options = game.changed_settings
            for refusal, words, fields in _refusals_in_a_match(game, random, made):
                cost = len(words) + 30 * bool(options)
                if (key := refusal.kind) in best and best[key][0] <= cost:
                    continue
                if "refused" in fields:
                    fields["refused"] = _spelling(game, fields["refused"])
                if all(fields.values()):
                    after, because = " ".join(words), refusal.because
                    best[key] = cost, Witness(options, game.setup, after, because=because, **fields)
    return {key: witness for key, (_, witness) in best.items()}
