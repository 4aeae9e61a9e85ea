"""Witnesses: legal play, then one thing that the rules refuse, and the reason that they give."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import yaml

from notation.action import STANDARD
from notation.errors import InputError
from notation.moves import Standard
from notation.reading import read_text
from replay.declare.files import games_at
from replay.games import all_games
from replay.rules.values import LOST, Action, IllegalAction, Violation
from replay.verify.match import verify_transcript
from tests.refusals.guards import guards_behind, tracing

FOLDER = Path(__file__).parents[1] / "fixtures/refusals"
END_OF_TURN = "|"
_UNFINISHED = "the turn may not end here"


class Witness(NamedTuple):
    """With no `refused`, `written` or `record`, it is the options or set-up that are refused."""

    options: dict | None = None
    setup: dict | None = None
    after: str = ""  # in standard notation, with `|` where a turn ends and `?` for a lost move
    refused: str = ""  # an action in standard notation, or `|`
    written: str = ""  # or else a move in the game's shorthand
    record: str = ""  # or else a whole record, for what only its layout can say
    because: str = ""


class Refusal(NamedTuple):
    because: str
    guards: tuple = ()

    @property
    def kind(self):
        """What is the same wherever on the board one rule refuses in one way."""
        wording = re.sub(
            r"(\b(\w*\d\w*|[A-Z]|[nsew]{1,2})\b(,| and)? ?|[-+:=~])+", "", self.because
        )
        return self.guards, wording


class BrokenWitness(Exception):
    """The play that leads up to the refusal is not legal."""


@cache
def games():
    """Ours, and those of the fixtures, which use the parts that ours do not."""
    kinds = (*all_games(), *games_at(FOLDER.parent / "games"))
    return {kind.id: kind for kind in kinds if not kind.about.unplayable}


def _path(game_id):
    return FOLDER / f"{game_id}.yaml"


def read_witnesses(game_id):
    text = _path(game_id).read_text("utf-8") if _path(game_id).exists() else "[]"
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [Witness(**entry) for entry in yaml.load(text, loader) or ()]


def write_witnesses(game_id, witnesses):
    entries = [{key: value for key, value in w._asdict().items() if value} for w in witnesses]
    entries = json.loads(json.dumps(entries))  # or a shared set-up is written as an alias
    text = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, width=96)
    _path(game_id).write_text(text, "utf-8")


def read_action(game, word):
    """Just as it is spelt, though a game may put a record's cells in order."""
    (written,) = STANDARD.parse(word)
    form = game.read_standard(written)[0].form
    if form.count("{}") == len(written.places):
        form = written.form
    return Action(form, tuple(map(game.rules.place, written.places[: form.count("{}")])))


def _refusal_of(violation, made):
    if violation is None:
        return None
    # A game may copy a violation, or quote it in another.
    behind = (guard for each, by in made if each.message in violation.message for guard in by)
    return Refusal(f"{violation.rule}: {violation.message}", tuple(dict.fromkeys(behind)))


def refuse_action(game, position, action, made):
    made.clear()
    return _refusal_of(game.violation(position, action), made)


def refuse_ending(game, position):
    return None if game.may_end_turn(position) else Refusal(_UNFINISHED)


def _fault_in_shorthand(game, position, text):
    written = game.dialect.shorthand.parse(text)[0]
    try:
        if isinstance(written, Standard):
            return game.violation(position, game.read_standard(written)[0])
        readings = list(game.dialect.resolve(position, written))
    except IllegalAction as error:
        return error.violation
    faults = []
    for action in readings:
        fault = game.violation(position, action)
        if fault is None:
            effects = game.carry_out(position, action)[1]
            fault = game.dialect.check_marks(position, written, action, effects)
        faults.append(fault)
    return faults[0] if faults and all(isinstance(f, Violation) for f in faults) else None


def refuse_shorthand(game, position, text, made):
    made.clear()
    return _refusal_of(_fault_in_shorthand(game, position, text), made)


def _refuse_record(text, made):
    (transcript,) = read_text(text, "witness")
    findings = verify_transcript(transcript).findings
    return _refusal_of(findings[0] if findings else None, made)


def refuse_start(kind, options, setup):
    try:
        kind.random_setup(options or {}, Random(0))
        kind(options, setup).start()
    except InputError as error:
        return Refusal(str(error), guards_behind(error))
    return None


def _position_after(game, words):
    position = game.start()
    for word in words:
        if word == LOST.form:
            position = position._replace(made=(*position.made, LOST))
        elif word != END_OF_TURN:
            position, _ = game.play(position, read_action(game, word))
        elif game.may_end_turn(position):
            position = game.end_turn(position)
        else:
            raise InputError(_UNFINISHED)
    return position


def hear(game_id, witness):
    """How the rules refuse a witness now, or None if they allow it."""
    kind = games()[game_id]
    if witness.record:
        with tracing() as made:
            return _refuse_record(witness.record, made)
    if not (witness.refused or witness.written):
        return refuse_start(kind, witness.options, witness.setup)
    try:
        game = kind(witness.options, witness.setup)
        position = _position_after(game, witness.after.split())
    except InputError as error:
        raise BrokenWitness(f"{game_id}: {witness.after}: {error}") from None
    if witness.refused == END_OF_TURN:
        return refuse_ending(game, position)
    with tracing() as made:
        if witness.written:
            return refuse_shorthand(game, position, witness.written, made)
        return refuse_action(game, position, read_action(game, witness.refused), made)
