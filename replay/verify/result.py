"""Checks what a record says about its end: the result, and the notes on the final position."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from notation.transcript import Word
from replay.rules.claims import Discrepancy, Sides
from replay.verify.findings import Finding, from_discrepancy
from replay.verify.run import Run

Winner = Literal["first", "second", "draw"]
SEATS: tuple[Winner, Winner] = ("first", "second")
RESULTS: dict[str, Winner] = {"1-0": "first", "0-1": "second", "1/2-1/2": "draw"}

_WINS = re.compile(r"\b([^\W\d_]+) wins\b")
_BARE_RESULT = re.compile(r"(?:1-0|0-1|1/2-1/2)$")


class Result(NamedTuple):
    """The published result. `how` is `resignation`, `win` (on the board), or "" if not said."""

    winner: Winner | None = None
    how: str = ""
    word: Word | None = None


def outcome_winner(run: Run) -> Winner | None:
    """Who has won by the rules, if the game is over."""
    position = run.position
    if position.outcome is None:
        return None
    side = position.outcome.winner
    return "draw" if side is None else SEATS[position.seat(side)]


def published_result(run: Run) -> Result:
    transcript = run.script.transcript
    if transcript.standard:
        text = transcript.tags.get("Result", "*")
        word = Word(text, transcript.line, 1, 0)
        return Result(RESULTS.get(text), transcript.tags.get("Termination", ""), word)
    stated = _from_table(run)
    return stated if stated.winner else _from_notes(run) or stated


def _seat_named(run: Run, name: str) -> int | None:
    """By a player's name, or by a colour that the game itself gives to a side."""
    position = run.position
    side = run.sides(position).named(name)
    if side is None and len(name) > 2:
        side = run.game.side_called(name, position, run.sides(position))
    return None if side is None else position.seat(side)


def _by_columns(run: Run, result: str) -> Winner:
    """`1-0` is a win for the left column."""
    left = [played.seat for played in run.history if played.turn.column == 0]
    winner = RESULTS[result]
    return SEATS[winner == "first"] if left and left[-1] and winner != "draw" else winner


def _from_table(run: Run) -> Result:
    ending, text = run.script.ending, run.script.ending_text
    if ending is None or text is None or ending.kind == "stop":
        return Result()
    word = text.word._replace(text=text.text)
    if ending.kind == "draw":
        return Result("draw", "", word)
    how = ending.kind if ending.kind in ("resignation", "win") else ""
    if ending.result:
        return Result(_by_columns(run, ending.result), how, word)
    seat = _seat_named(run, ending.name) if ending.name else None
    if seat is None:
        seat = _last_seat(run) if ending.kind != "resignation" else _next_seat(run)
    return Result(SEATS[seat ^ (ending.kind == "resignation")], how, word)


def _last_seat(run: Run) -> int:
    if run.finished or not run.history:
        return run.history[-1].seat if run.history else 1
    unplayed = len(run.script.turns) - len(run.history)
    last_column, replayed = run.script.turns[-1].column, run.history[-1]
    if last_column is None or replayed.turn.column is None:
        return replayed.seat ^ unplayed % 2
    return replayed.seat ^ (last_column != replayed.turn.column)


def _next_seat(run: Run) -> int:
    position = run.position
    if run.finished and (not position.made or _ends_in_own_column(run)):
        return position.seat(position.mover)
    return 1 - _last_seat(run)


def _ends_in_own_column(run: Run) -> bool:
    """Whether the ending stands where the rest of the last turn would have."""
    turns, text = run.script.turns, run.script.ending_text
    if text is None or text.row != turns[-1].row or turns[-1].column is None:
        return False
    second_column = [turn.moves[0].word.x for turn in turns[-8:] if turn.column and turn.moves]
    return turns[-1].column == 1 or text.word.x < min(second_column, default=0) - 1


def _from_notes(run: Run) -> Result | None:
    """The last word on the matter, among the notes that stand after the first move."""
    transcript = run.script.transcript
    for note in reversed([note for note in transcript.notes if note.line >= transcript.line]):
        if _BARE_RESULT.match(note.text):
            return Result(_by_columns(run, note.text), "", note)
        for found in reversed(list(_WINS.finditer(note.text))):
            if (seat := _seat_named(run, found[1])) is not None:
                word = Word(found[0], note.line, note.column, 0)
                return Result(SEATS[seat], "", word)
    return None


def _says(run: Run, winner: Winner) -> str:
    if winner == "draw":
        return "a draw"
    return f"a win for {run.players[SEATS.index(winner)] or f'the {winner} player'}"


def final_findings(run: Run) -> Iterator[Finding]:
    if not run.finished:
        return
    game, transcript, position = run.game, run.script.transcript, run.position
    sides: Sides = run.sides(position)
    for wrong in (*game.check_notes(position, transcript.notes, sides), *_check_result(run)):
        yield from_discrepancy(transcript, game.board, wrong, None)


def _check_result(run: Run) -> Iterator[Discrepancy]:
    stated, actual, outcome = published_result(run), outcome_winner(run), run.position.outcome
    if stated.winner is None or stated.word is None or stated.winner == actual:
        return
    claim = f"the record gives {_says(run, stated.winner)}"
    if actual and outcome:
        message = f"{claim}, but the rules give {_says(run, actual)}: {outcome.reason}"
        yield Discrepancy("result", stated.word.text, message, stated.word, expected=actual)
    elif stated.how == "win":
        message = f"{claim} on the board, but the game is not over"
        yield Discrepancy("result", stated.word.text, message, stated.word)
