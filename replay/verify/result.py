"""Checks what a record says about its end: the result, and the notes on the final position."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from notation.transcript import Leftover, Transcript, Word
from replay.rules.claims import Discrepancy
from replay.verify.findings import Finding, from_discrepancy
from replay.verify.headings import wrong_headings
from replay.verify.run import Names, Run
from replay.verify.script import Script
from replay.verify.seating import seating_as_printed, seating_of
from replay.verify.statements import SEATS, Claim, Claims, Winner, read_claims

__all__ = ["RESULTS", "SEATS", "Result", "Winner"]

RESULTS: dict[str, Winner] = {"1-0": "first", "0-1": "second", "1/2-1/2": "draw"}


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


def _claims_of(run: Run) -> Claims:
    script = run.script
    if script.transcript.standard:
        return _tagged(script.transcript)
    if not (script.endings or script.remarks or script.transcript.sayings):
        return Claims([], [], [])
    return read_claims(script, seating_of(run), run.game.dialect.note_forms)


def _tagged(transcript: Transcript) -> Claims:
    text = transcript.tags.get("Result", "*")
    how, word = transcript.tags.get("Termination", ""), Word(text, transcript.line, 1, 0)
    return Claims([Claim(RESULTS[text], how, word)] if text in RESULTS else [], [], [])


def _published(claims: Claims) -> Result:
    """The first firm statement, which is the table's if it has one. The others are held to it."""
    firm = [claim for claim in claims.claims if claim.firm]
    if not firm:
        return Result()
    hows = (claim.how for claim in firm if claim.how and claim.winner == firm[0].winner)
    return Result(firm[0].winner, next(hows, ""), firm[0].word)


def published_result(run: Run) -> Result:
    return _published(_claims_of(run))


def result_without_rules(script: Script, players: Names) -> tuple[Result, list[Leftover]]:
    """The printed result of a match that is not replayed, and the statements that it leaves."""
    if script.transcript.standard:
        return _published(_tagged(script.transcript)), []
    claims = read_claims(script, seating_as_printed(script, players))
    result = _published(claims)
    others = (claim.word for claim in claims.claims if claim.winner != result.winner)
    return result, [*claims.unread, *(Leftover("another result", word) for word in others)]


def _says(run: Run, winner: Winner) -> str:
    if winner == "draw":
        return "a draw"
    return f"a win for {run.players[SEATS.index(winner)] or f'the {winner} player'}"


def final_findings(run: Run) -> Iterator[Finding]:
    game, transcript, position = run.game, run.script.transcript, run.position
    if run.finished:
        notes = game.dialect.check_notes(position, transcript.notes, run.sides(position))
        for wrong in (*wrong_headings(run), *notes):
            yield from_discrepancy(transcript, game.board, wrong, None)
    claims = _claims_of(run)
    stated, told = _published(claims), set()
    for claim in claims.claims:
        if claim.firm and claim.word not in told and (wrong_claim := _check(run, claim, stated)):
            told.add(claim.word)
            finding = from_discrepancy(transcript, game.board, wrong_claim, None)
            yield replace(finding, path=claim.path)


def _check(run: Run, claim: Claim, stated: Result) -> Discrepancy | None:
    actual, outcome = outcome_winner(run), run.position.outcome
    said, expected = f"the record gives {_says(run, claim.winner)}", None
    if run.finished and actual and outcome:
        if claim.winner == actual:
            return None
        message = f"{said}, but the rules give {_says(run, actual)}: {outcome.reason}"
        expected = actual
    elif stated.winner and stated.word and claim.winner != stated.winner:
        where = "in the same breath" if stated.word == claim.word else f"at line {stated.word.line}"
        message = f"{said} here, and {_says(run, stated.winner)} {where}"
    elif claim.misplaced:
        message = f"{said} by resignation, but these words stand in the winner's column"
    elif claim.how == "win" and run.finished:
        message = f"{said} on the board, but the game is not over"
    else:
        return None
    return Discrepancy("result", claim.word.text, message, claim.word, expected=expected)


def unchecked_statements(run: Run) -> Iterator[Leftover]:
    """What is said of the result that is neither borne out nor surely wrong."""
    claims = _claims_of(run)
    yield from claims.unread
    actual = outcome_winner(run) if run.finished else None
    winner = actual or _published(claims).winner
    for claim in claims.claims:
        if not claim.firm and claim.winner != winner:
            yield Leftover("words that may give another result", claim.word)
        elif claim.out_of_turn and not (claim.misplaced or actual):
            yield Leftover("a resignation by the player who was not to move", claim.word)
    score = run.game.score(run.position) if claims.counts and run.finished else None
    for count, word in claims.counts:
        if sorted(count.split("-")) != sorted(map(str, score or ())):
            yield Leftover("a final count that the replay does not give", word)
