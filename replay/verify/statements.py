"""Reads every statement of a match's result, and says whom each makes the winner."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from notation.results import Statement, statements_in
from notation.rows import PrintedMove
from notation.transcript import Leftover, Saying, Word
from replay.verify.script import Script
from replay.verify.seating import Seating

Winner = Literal["first", "second", "draw"]
SEATS: tuple[Winner, Winner] = ("first", "second")

_RESULTS = ("score", "resigns", "draw")
_MOST_WORDS_OF_A_BARE_RESULT = 4


class Claim(NamedTuple):
    """One that is not `firm` may be about something else, and is never held against the players.

    A resignation is `out_of_turn` if the other player was to move, and `misplaced` if it even
    stands in that one's column.
    """

    winner: Winner
    how: str
    word: Word
    firm: bool = True
    path: str = ""
    out_of_turn: bool = False
    misplaced: bool = False


class Claims(NamedTuple):
    claims: list[Claim]
    counts: list[tuple[str, Word]]  # final counts, such as 52-46
    unread: list[Leftover]


def read_claims(script: Script, seating: Seating, notes: Sequence[re.Pattern[str]] = ()) -> Claims:
    """`notes` are the forms of side note that the game reads itself."""
    found = Claims([], [], [])
    for ending in script.endings:
        _read_ending(found, ending, script, seating)
    last_row = script.turns[-1].row if script.turns else 0
    remarks = [Saying((word,), firm=row >= last_row) for row, word in script.remarks]
    for saying in (*remarks, *script.transcript.sayings):
        text = saying.text
        for form in notes:
            text = form.sub(lambda note: " " * len(note[0]), text)
        statements = statements_in(text)
        _read_saying(found, saying, statements, seating)
        if saying in remarks and not saying.firm:
            bare = (s for s in statements if s.plain and not s.who and s.kind in _RESULTS)
            words = (saying.word_at(said.start, said.end) for said in bare)
            found.unread.extend(Leftover("a result with moves after it", word) for word in words)
    return found


def _winners(said: Statement, seating: Seating, speaker: Sequence[str] = ()) -> Iterator[Winner]:
    """One for each name in the statement that stands for a player."""
    loses = said.kind in ("resigns", "loses")
    for name in said.who:
        if (seat := seating.seat(name, speaker)) is not None:
            yield SEATS[seat ^ loses]
    if said.rival and (seat := seating.seat(said.rival, speaker)) is not None:
        yield SEATS[seat ^ (not loses)]


def _unnamed_winner(said: Statement, seating: Seating, to_move: int) -> Winner:
    if said.kind == "draw" or said.value == "1/2-1/2":
        return "draw"
    if said.kind == "score":  # 1-0 is a win for the left column
        return SEATS[seating.left ^ (said.value == "0-1")]
    return SEATS[seating.last if said.kind == "wins" else 1 - to_move]


def _read_ending(found: Claims, ending: PrintedMove, script: Script, seating: Seating) -> None:
    word = ending.word._replace(text=ending.text)
    mail = script.transcript.source.mail
    last = script.turns[-1] if script.turns else None
    is_alone = ending.index == 0
    is_beside = last is not None and last.row == ending.row and last.column == 0
    in_column = is_beside or (is_alone and any(turn.column for turn in script.turns))
    x = word.x - script.transcript.rows[ending.row].block_x
    is_on_the_right = is_alone and 0 < script.second_column_x <= word.x + 1 and x > 8
    seat = 1 - seating.left if is_on_the_right else seating.to_move
    for said in statements_in(ending.text):
        if said.kind == "count":
            found.counts.append((said.value, word))
        if said.kind in ("count", "stop"):
            continue
        winners = list(_winners(said, seating, mail.sender if mail else ()))
        if said.who and not winners and said.kind != "draw":
            if said.who[0] not in ("I", "i", "Eu", "eu"):
                found.unread.append(Leftover("a result whose player we cannot tell", word))
            if said.kind != "resigns" and len(said.who[0]) > 1:
                continue
        for winner in winners or [_unnamed_winner(said, seating, seat)]:
            is_early = said.kind == "resigns" and winner == SEATS[seating.to_move]
            is_misplaced = said.kind == "resigns" and in_column and winner == SEATS[seat]
            found.claims.append(Claim(winner, said.how, word, True, "", is_early, is_misplaced))


def _read_saying(
    found: Claims, saying: Saying, statements: Sequence[Statement], seating: Seating
) -> None:
    is_brief = len(saying.text.split()) <= _MOST_WORDS_OF_A_BARE_RESULT
    known = len(found.claims)
    for said in statements:
        word = saying.word_at(said.start, said.end)
        is_firm = saying.firm and said.plain
        if said.kind == "count" and is_firm and len(found.claims) > known:
            found.counts.append((said.value, word))
        if said.kind in ("count", "stop"):
            continue
        names = (*said.who, *filter(None, [said.rival]))
        is_personal = any(seating.person(name, saying.speaker) is not None for name in names)
        winners = list(_winners(said, seating, saying.speaker))
        if not (is_personal or saying.firm) or (not winners and not is_firm):
            continue
        if not winners and names and said.kind != "draw":
            if is_brief or said.kind == "resigns":
                found.unread.append(Leftover("a result whose player we cannot tell", word))
            continue
        for winner in winners or [_unnamed_winner(said, seating, seating.to_move)]:
            is_early = said.kind == "resigns" and winner == SEATS[seating.to_move]
            how = "" if said.how == "win" and said.who else said.how  # `and Bill wins`, in prose
            found.claims.append(Claim(winner, how, word, is_firm, saying.path, is_early))
