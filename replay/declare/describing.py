"""A rule sheet for a declaration that has none: what its parts say of themselves."""

from collections.abc import Iterator
from dataclasses import replace

from replay.declare.sheet import DeclaredSpec
from replay.parts.limits.turns import RESTRICTION_RULES
from replay.parts.moves.move import Move
from replay.parts.part import Part
from replay.parts.play import Play
from replay.rules.about import About

_UNTOLD = ("path", "then", "notation", "spelt", "reason", "name", "called")


def _told(part: Part) -> str:
    first, *_ = " ".join((type(part).__doc__ or "").split()).partition(". ")
    given = {key: value for key, value in vars(part).items() if key not in _UNTOLD}
    keys = ", ".join(f"{key}: {value}" for key, value in given.items()).replace("'", "")
    text = first.removesuffix(".") + (f" ({keys})." if keys else ".")
    return f"{text} Then: {_told(part.then)}" if isinstance(part, Move) and part.then else text


def _rules(play: Play) -> Iterator[str]:
    for setup in play.setup[:1]:
        zones = (f"{name} on {zone}" for name, zone in setup.items() if name != "given")
        yield f"The pieces start with {'; '.join(zones)}."
    if play.sequence not in (None, "1*"):
        yield f"The turn sequence is {play.sequence}."
    if play.turn:
        yield f"A turn is {', or '.join(play.turn)}."
    if play.restriction in RESTRICTION_RULES:
        yield f"{RESTRICTION_RULES[str(play.restriction)].capitalize()}."
    yield from (f"A move: {_told(move)}" for move in play.moves)
    yield from map(_told, (*play.effects, *play.limits))
    if play.passing != "never":
        yield "A player may pass." if play.passing == "free" else "A player with no move passes."
    if play.swap:
        yield f"Sides may be swapped after turn {int(play.swap)}."
    yield from (f"An ending: {_told(ending)}" for ending in play.end)


def described(kind: DeclaredSpec, source: str) -> About:
    about, play = kind.about, kind.built
    if about.unplayable:
        return replace(about, source=about.source or source)
    size = f" of side {play.size}" if play.size else ""
    examples = kind.dialect.shorthand.examples
    forms = ", ".join(f"`{form.replace('{}', 'CELL')}`" for form in kind().forms or ())
    return replace(
        about,
        board=about.board
        or ("unbounded square grid" if play.board == "unbounded" else play.board + size),
        rules=about.rules or tuple(_rules(play)),
        notation=about.notation or (f"A move looks like {examples}.", f"Standard: {forms}."),
        source=about.source or source,
    )
