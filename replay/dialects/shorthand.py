"""A declared game's templates, and the written moves that they give."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from string import digits
from typing import Any

from notation.errors import NotationError
from notation.moves import Cell, Point, Score, Written
from notation.shorthand.auctions import Adopt
from notation.templates import CELL_SLOTS, SLOTS, Build, Said, Slot, Templates, read_cell, slots_in
from replay.dialects.writing import Writing
from replay.parts.effects.filling import Fill
from replay.parts.effects.gains import ScoreRows
from replay.parts.moves.balls import Kick
from replay.parts.moves.lines import Shove
from replay.parts.moves.move import Move
from replay.parts.moves.placing import Remove
from replay.parts.moves.worm import Worm
from replay.parts.part import Mistake, Path

_COLUMNS_AFTER_Z = {"-": "aa", "=": "ab", "_": "ac"}
GAME_SLOTS: Mapping[str, Slot] = {
    "dash": Slot("[-:]", str, "`-`, or `:` for a capture"),
    "star": Slot(r"\*", str, "a `*` for taking what is carried", True),
    "filled": Slot("[A-Za-z=?#@*]+", str, "the symbols of the cells that the rules fill"),
}
_WORDS = {
    "adopt": Slot(r"(?i:(adopt|take|accept)s?|block(er|s)?)"),
    # 1-0 and 0-1 are results.
    "score": Slot(r"(?!1-0$|0-1$)[0-9]{1,3}-[0-9]{1,3}"),
}


@dataclass(frozen=True, slots=True)
class Filled(Written):
    """A template's slots. `moves` names those that it can be, if it is a move's own."""

    slots: tuple[tuple[str, Any], ...]
    moves: tuple[str, ...] = ()
    marks: int = 0


def said_in(written: Written) -> dict[str, Any]:
    """Empty for what no template of a move gives."""
    if isinstance(written, Filled):
        return dict(written.slots)
    return {"to": written.cell} if isinstance(written, Point) else {}


def _adoption(said: Said) -> Written:
    return Adopt()


def _score(said: Said) -> Written:
    return Score(tuple(map(int, said["score"].split("-"))))


@cache
def _filling(moves: tuple[str, ...], is_counted: bool) -> Build:
    def fill(said: Said) -> Written:
        marks = said.get("marks", 0)
        if not moves and "cell" in said and len(said) == 1 + bool(marks) and not is_counted:
            return Point(said["cell"], marks)
        slots = tuple(("to" if name == "cell" else name, value) for name, value in said.items())
        return Filled(slots, moves, marks + (said.get("dash") == ":" or "taken" in said))

    return fill


def _far_cell(text: str) -> Cell:
    column = text.rstrip(digits)
    return Cell(_COLUMNS_AFTER_Z.get(column, column), int(text[len(column) :]))


def _cell_slot(game: Writing) -> Slot:
    if game.boards:
        return Slot("[A-Z][A-Za-z][0-9]{1,3}", read_cell)
    return {
        "unbounded": Slot("[A-Za-z](-[0-9]{1,2}|[0-9]{1,3})", read_cell),
        "rhombus": Slot("[A-Za-z][0-9]{1,3}|([-=_]|a[a-z])[0-9]{1,2}", _far_cell),
        "sierpinski": Slot("[123]{1,3}", lambda text: Cell("t", int(text))),
    }.get(game.board, SLOTS["cell"])


def _usual(move: Move, game: Writing) -> Iterator[tuple[str, str]]:
    """The ways in which such a move is mostly written, each with an example."""
    signs = "{signs}" * any(isinstance(part, Fill | ScoreRows) for part in game.effects)
    first = "{cell}" if len(move.roles) == 1 else "{from}[-]{to}"
    example = "c3" if len(move.roles) == 1 else "c3-c5"
    if isinstance(move, Worm):
        yield from (("{direction}[.({direction2}|(-)...)]", "nw.e"), ("(-)....{direction}", ""))
    elif isinstance(move, Kick):
        yield "{cell}[{direction}]", "c6 or e8n"
    elif isinstance(move, Remove):
        yield from ((":{cell}", ":c3"), ("{cell}:", ""))
    elif move.then:
        later = "{target}" if len(move.then.roles) == 1 else "{from2}[-]{to2}"
        yield f"{first}(/|,){later}{{marks}}", f"{example}/e5" + "-e7" * (len(move.then.roles) > 1)
    else:
        yield f"{first}{{marks}}{signs}", example
        if isinstance(move, Shove):
            yield "{from}[,]{from2}-{to}{marks}", "c3d4-e5"
        elif len(move.roles) > 1:
            yield from (
                ("{from}{marks}{to}", ""),
                ("{from}x{to}", ""),
                ("{from}((-|:){to})...", ""),
            )


def _piece_slot(game: Writing) -> Slot:
    signs = {sign for kind in game.pieces.values() for sign in kind.symbol if not sign.isalpha()}
    return Slot(f"[A-Za-z?{re.escape(''.join(sorted(signs)))}]")


def _templates(game: Writing) -> Iterator[tuple[str, str, Path, str]]:
    """Each with the move that it is bound to, where it is declared, and an example."""
    for move in game.moves:
        for index, template in enumerate(move.notation):
            yield template, move.called, (*move.path, "notation", index), ""
    for index, template in enumerate(game.notation):
        yield template, "", ("notation", index), ""
    for move in game.moves if not game.notation else ():
        for template, example in _usual(move, game) if not move.notation else ():
            yield template, move.called * isinstance(move, Remove), move.path, example


def shorthand_of(
    game: Writing, extra: Mapping[str, Build], more: Mapping[str, Slot], gap: int | None
) -> Templates:
    """`extra` templates come first, and use the slots `more`."""
    cell = _cell_slot(game)
    slots = {**dict.fromkeys(CELL_SLOTS, cell), **GAME_SLOTS, "piece": _piece_slot(game)}
    bound: dict[str, list[str]] = {}
    for template, move, _, _ in _templates(game):
        bound.setdefault(template, []).append(move)
    builds = dict(extra)
    if game.auction:
        builds["{adopt}"] = _adoption
    if "running scores" in game.habits:
        builds["{score}"] = _score
    for template, moves in bound.items():
        names = tuple(moves) if any(moves) else ()
        builds[template] = _filling(names, "signs" in slots_in(template))
    shown: Sequence[str] = [
        *dict.fromkeys(e or t for t, _, p, e in _templates(game) if e or "notation" in p)
    ]
    examples = game.examples or " or ".join(shown)
    return _shared(tuple(builds.items()), examples, tuple({**slots, **_WORDS, **more}.items()), gap)


@lru_cache(maxsize=256)
def _shared(
    builds: tuple[tuple[str, Build], ...],
    examples: str,
    slots: tuple[tuple[str, Slot], ...],
    gap: int | None,
) -> Templates:
    """Games that are written alike then read each word once."""
    return Templates(dict(builds), examples, dict(slots), gap)


def check_templates(game: Writing) -> None:
    """Raises `Mistake` at the first that is wrong."""
    for template, _, path, _ in _templates(game):
        try:
            Templates({template: _filling((), False)}, "", GAME_SLOTS).compile()
        except NotationError as error:
            raise Mistake(str(error), path) from None
