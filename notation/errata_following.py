"""Finds the match that errata were written for, after its source has been partly mended.

The mending is undone, in each way that the errata suggest, until the moves give their fingerprint.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, islice
from string import ascii_letters, digits
from typing import NamedTuple

from notation.errata import TURN_BREAK, Erratum, fingerprint

Moves = tuple[str, ...]  # of one turn, each without its spaces

_MOST_UNDOINGS = 2_000
_MOST_MENDED_OTHERWISE = 2
_LONGEST_FOR_A_STRAY_CHANGE = 3_000  # characters
_TYPED = ascii_letters + digits + "-:<>.,*+"


class Followed(NamedTuple):
    """`pending` bear the turn numbers of the source as it now stands."""

    pending: tuple[Erratum, ...] = ()
    done: tuple[Erratum, ...] = ()


class _Undoing(NamedTuple):
    turns: tuple[Moves, ...]
    done: tuple[Erratum, ...] = ()
    guesses: int = 0  # places that read neither as printed nor as corrected
    shifts: tuple[tuple[int, int], ...] = ()  # after which turn the source has how many more


def squeezed(text: str) -> str:
    return "".join(text.split())


def follow(wanted: str, errata: Sequence[Erratum], turns: Sequence[Moves]) -> Followed | None:
    """None unless these turns come from the match with the fingerprint `wanted`.

    Besides being mended where the errata point, it may have grown, or changed in one character.
    """
    if not any(_shows(erratum, turns) for erratum in errata) or _needs_too_many_guesses(
        errata, turns
    ):
        return None
    last = max(erratum.turn or 0 for erratum in errata)
    undoings = list(islice(_undoings(_in_order(errata), _Undoing(tuple(turns))), _MOST_UNDOINGS))
    undoings.sort(key=lambda undoing: undoing.guesses)
    for undoing in undoings:
        if wanted in _fingerprints_as_it_grew(undoing, last):
            return _followed(errata, undoing)
    # The last search is slow, so it needs an erratum's own text in its place.
    is_seen = any(_shows(e, turns) for e in errata if e.replacement != "")
    for undoing in undoings[:1] if is_seen else ():
        if not undoing.guesses and _is_one_character_from(wanted, _letters(undoing.turns)):
            return _followed(errata, undoing)
    return None


def follow_known(errata: Sequence[Erratum], turns: Sequence[Moves]) -> Followed:
    """The same, for errata that are known to be this match's."""
    undoing = _Undoing(tuple(turns))
    for erratum in _in_order(errata):
        undoing = next(_as_written(erratum, undoing), undoing)
    return _followed(errata, undoing)


def _in_order(errata: Sequence[Erratum]) -> list[Erratum]:
    """Those that name moves. Within a turn, what was applied last is undone first."""
    of_moves = [e for e in errata if e.turn and e.should_read is None]
    of_moves = [e for e in of_moves if e.corrects or e.kind not in ("score", "note", "result")]
    return sorted(of_moves, key=lambda erratum: -(erratum.turn or 0))[::-1]


def _shows(erratum: Erratum, turns: Sequence[Moves]) -> bool:
    """A quick sign that the match may be the erratum's."""
    if not erratum.turn or erratum.turn > len(turns) + 1:
        return False
    if erratum.replacement == "":
        return True  # once it is done, nothing of it is left to see
    here = "".join(turns[erratum.turn - 1]) if erratum.turn <= len(turns) else ""
    readings = (erratum.token, (erratum.replacement or erratum.token).split(TURN_BREAK)[0])
    return any(squeezed(reading) in (here or "pass") for reading in readings)


def _needs_too_many_guesses(errata: Sequence[Erratum], turns: Sequence[Moves]) -> bool:
    """Where no erratum renumbers the turns, each turn that shows none of its own takes a guess."""
    corrections = [erratum for erratum in _in_order(errata) if erratum.corrects]
    if any(not e.replacement or TURN_BREAK in e.replacement for e in corrections):
        return False
    unseen = {e.turn for e in corrections} - {e.turn for e in errata if _shows(e, turns)}
    return len(unseen) > _MOST_MENDED_OTHERWISE


def _undoings(errata: Sequence[Erratum], so_far: _Undoing) -> Iterator[_Undoing]:
    if not errata:
        yield so_far
        return
    ways = list(_as_written(errata[0], so_far))
    if not ways and not errata[0].corrects:
        ways.append(so_far)  # it may name a corrected move, or a diagram's cell
    if so_far.guesses < _MOST_MENDED_OTHERWISE:
        ways += _mended_otherwise(errata[0], so_far)
    for way in ways:
        yield from _undoings(errata[1:], way)


def _spans(moves: Moves, text: str) -> Iterator[tuple[int, int]]:
    """The runs of moves that spell a text. An empty text is found between any two."""
    starts = [0, *accumulate(map(len, moves))]
    letters = "".join(moves)
    for first, start in enumerate(starts):
        if letters.startswith(text, start) and start + len(text) in starts:
            yield first, starts.index(start + len(text))


def _with_token(erratum: Erratum, moves: Moves, first: int, last: int) -> Moves:
    is_blank = erratum.token == "pass" and (first, last) == (0, len(moves))
    printed = () if is_blank else tuple(erratum.token.split())
    return (*moves[:first], *printed, *moves[last:])


def _as_written(erratum: Erratum, so_far: _Undoing) -> Iterator[_Undoing]:
    """The erratum is still to do, or was done. Where both texts are there, the longer is first."""
    at, token = (erratum.turn or 0) - 1, squeezed(erratum.token)
    here = so_far.turns[at] if at < len(so_far.turns) else None
    is_printed = here is not None and any(_spans(here or ("pass",), token))
    pending = [so_far] if is_printed else []
    done = list(_carried_out(erratum, so_far))
    if len(squeezed(erratum.replacement or "")) > len(token):
        return iter([*done, *pending])
    return iter([*pending, *done])


def _carried_out(erratum: Erratum, so_far: _Undoing) -> Iterator[_Undoing]:
    if erratum.replacement is None:
        return
    turn, turns = erratum.turn or 0, so_far.turns
    words = erratum.replacement.split()
    text = "".join(word for word in words if word != TURN_BREAK)
    # A deletion may have taken the whole turn with it.
    for count in (words.count(TURN_BREAK) + 1,) if words else (0, 1):
        if turn - 1 + count <= len(turns):
            moves = tuple(move for own in turns[turn - 1 : turn - 1 + count] for move in own)
            for first, last in _spans(moves, text):
                printed = _with_token(erratum, moves, first, last)
                yield so_far._replace(
                    turns=(*turns[: turn - 1], printed, *turns[turn - 1 + count :]),
                    done=(*so_far.done, erratum),
                    shifts=(*so_far.shifts, (turn, count - 1)),
                )


def _mended_otherwise(erratum: Erratum, so_far: _Undoing) -> Iterator[_Undoing]:
    at, turns = (erratum.turn or 0) - 1, so_far.turns
    if at >= len(turns) or any(_spans(turns[at], squeezed(erratum.token))):
        return
    moves = turns[at]
    for first in range(len(moves) + 1):
        for last in range(first, min(first + len(erratum.token.split()) + 1, len(moves)) + 1):
            printed = _with_token(erratum, moves, first, last)
            changed = (*turns[:at], printed, *turns[at + 1 :])
            yield so_far._replace(turns=changed, guesses=so_far.guesses + 1)


def _letters(turns: Sequence[Moves]) -> str:
    return "".join(map("".join, turns))


def _fingerprints_as_it_grew(undoing: _Undoing, fewest_turns: int) -> Iterator[str]:
    letters = _letters(undoing.turns)
    yield fingerprint([letters])
    if not undoing.guesses:
        end = len(letters)
        for move in reversed([move for turn in undoing.turns[fewest_turns:] for move in turn]):
            end -= len(move)
            yield fingerprint([letters[:end]])


@lru_cache(maxsize=64)
def _is_one_character_from(wanted: str, letters: str) -> bool:
    if len(letters) > _LONGEST_FOR_A_STRAY_CHANGE:
        return False
    typed = ["", *sorted({*_TYPED, *letters})]
    return any(
        fingerprint([letters[:at] + character + rest]) == wanted
        for at in range(len(letters) + 1)
        for rest in (letters[at:], letters[at + 1 :])
        for character in typed
    )


def _followed(errata: Sequence[Erratum], undoing: _Undoing) -> Followed:
    def renumbered(erratum: Erratum) -> Erratum:
        turn = erratum.turn or 0
        shift = sum(more for after, more in undoing.shifts if after < turn)
        return replace(erratum, turn=turn + shift) if shift else erratum

    pending = (renumbered(erratum) for erratum in errata if erratum not in undoing.done)
    return Followed(tuple(pending), tuple(e for e in errata if e in undoing.done))
