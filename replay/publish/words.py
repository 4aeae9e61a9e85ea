"""The words of a mail that are understood, by their form alone. Anything else is private."""

import re
from collections.abc import Collection

from notation.lexer import BLANK, TERM, kind_of
from notation.people import plain
from notation.results import result_words

MASK = "…"  # stands where a word is held back. No notation reads it as a move or a remark

_LAST_ROW = 40  # of any board that is played on by mail
_CELL = re.compile(r"[A-Za-z][0-9]")
_RUNS = re.compile(r"[^\W\d_]+|\d+")
_MOVE_SIGNS = re.compile(r"[A-Za-z0-9\-–:.,;/\\|<>=+*^~@#&!?'()\[\] ]{1,40}")
_COMPASS = re.compile(r"[nsew]{1,2}|[NSEW]{1,2}")
_SIGNS_ALONE = re.compile(r"[-.,;:!?+*#&|()\[\]{}<>=/ ]+")
_SIDES = "x o black white red blue first second left right brancas pretas"
_ROUND_A_RESULT = "and by i e resignation forced f game player the"
_GAME_TERMS = frozenset(f"{_SIDES} {_ROUND_A_RESULT}".split())


def is_term(word: str) -> bool:
    """A placeholder, a sign such as `!?`, or a word such as `pass`, `White` or `resigns`."""
    bare = word.strip(".,;:!?()[]{}")
    return bool(
        _SIGNS_ALONE.fullmatch(word)
        or bare.lower() in _GAME_TERMS
        or (kind_of(word) & (BLANK | TERM) and word.isascii())
        or result_words().fullmatch(bare)
    )


def is_brief(text: str) -> bool:
    """Whether a text that a game's grammar reads is too short in every part to say anything."""
    return all(
        len(run) <= (2 if run.isdigit() else 3) or is_term(run) for run in _RUNS.findall(text)
    )


def has_cell(word: str) -> bool:
    return bool(_CELL.search(word))


def is_move_shaped(word: str) -> bool:
    """For where no grammar vouches for a word: cells, directions and small numbers, with signs."""
    runs = _RUNS.findall(word)
    if not _MOVE_SIGNS.fullmatch(word) or (len(runs) > 2 and all(map(str.isdigit, runs))):
        return False
    return all(map(_is_part_of_a_move, runs))


def _is_part_of_a_move(run: str) -> bool:
    if run.isdigit():
        return len(run) <= 2 and int(run) <= _LAST_ROW
    is_columns = len(run) == 1 or (len(run) == 2 and not run.isupper())
    return is_columns or bool(_COMPASS.fullmatch(run)) or is_term(run)


def is_name_among(name: str, people: Collection[str]) -> bool:
    """Whether each word of a name is one of these, its start, initials, or a side's name.

    `people` holds the words of names, in their `plain` form.
    """
    initials = {person[0] for person in people if person}

    def is_known(word: str) -> bool:
        said = plain(word)
        if len(said) <= 1 or said in _GAME_TERMS:
            return word.isascii() or said in initials
        if word.isupper() and len(said) <= 3 and set(said) <= initials:
            return True
        stems = (said, said[:-1]) if said[-1] in "xo" else (said,)  # `Bilx`
        return any(person.startswith(stem) for stem in stems for person in people)

    return all(map(is_known, name.replace("-", " ").split()))
