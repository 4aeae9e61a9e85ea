"""Plays on from any position of a match, one action at a time."""

from dataclasses import replace

from notation.action import WITH_BARE_CELLS
from notation.errors import InputError
from notation.moves import Standard
from notation.turns import Turn
from replay.verify.history import PlayedAction, PlayedTurn, Trail
from replay.verify.moves import Branch
from replay.verify.run import Run
from replay.verify.variations import Variation, standard_line


def departure(run: Run, after: int) -> Variation:
    """A variation that is yet to move. It takes in a turn that the record leaves unfinished."""
    stem = standard_line(run, after, ())
    return Variation(after, after + (not stem.position.made), stem)


def played_on(line: Variation, text: str) -> Variation:
    """With one more action. A turn ends once it is full, or nothing is left to play in it.

    Raises `InputError`, naming the rule, unless the action is legal.
    """
    game, before = line.run.game, line.run.position
    (written,) = WITH_BARE_CELLS.parse(text)
    assert isinstance(written, Standard)
    action, listed = game.read_standard(written)
    position, effects = game.play(before, action)
    if listed and tuple(sorted(listed)) != game.listed_captures(action, effects):
        raise InputError(f"with its captures, {text} is {game.spell(action, effects)}")
    history = list(line.run.history)
    plays = history.pop().plays if before.made else ()
    if game.is_complete(position) or not game.rules.can_move(position):
        position = game.end_turn(position)
    turn, seat = Turn((), 0, number=len(history) + 1), before.seat(before.mover)
    history.append(PlayedTurn(turn, seat, (*plays, PlayedAction(None, action, effects)), position))
    return _with_history(line, history)


def with_turn_ended(line: Variation) -> Variation:
    """Raises `InputError` if the rules want more of the turn."""
    game, position = line.run.game, line.run.position
    if not position.made:
        return line
    following = game.end_turn(position)
    if following.outcome is None and not game.may_end_turn(position):
        raise InputError(f"the turn cannot stop after {len(position.made)} of its moves")
    *earlier, last = line.run.history
    return _with_history(line, [*earlier, last._replace(position=following)])


def _with_history(line: Variation, history: list[PlayedTurn]) -> Variation:
    branch = Branch(history[-1].position, Trail(history, len(history)))
    return replace(line, run=replace(line.run, branches=[branch]))
