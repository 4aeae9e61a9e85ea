"""Chooses the habits that a declared game's records have, and mixes them into its dialect."""

from collections.abc import Iterator, Mapping, Sequence

from replay.dialects.auctions import AuctionRow, PackedBids, UntoldAuction
from replay.dialects.claims import (
    Carriers,
    FilledSymbols,
    FillSigns,
    PointSigns,
    RunningScores,
    Stars,
)
from replay.dialects.drawn_links import DrawnLinks
from replay.dialects.placeholders import ClosingPasses, OneList
from replay.dialects.shape_notes import ShapeNotes
from replay.dialects.shorthand import shorthand_of
from replay.dialects.sparse_boards import DrawnPosts, DrawnTriangles
from replay.dialects.starts import OptionSigns, PicturedStart, ShortOpening, UnpublishedStart
from replay.dialects.templated import Declared, OnSeveralBoards, Templated
from replay.dialects.unbounded import Unbounded
from replay.dialects.windows import Offsets, Windows
from replay.dialects.worms import NorthernEndFirst
from replay.dialects.writing import Habit, Writing
from replay.parts.composed import ComposedRules
from replay.parts.part import Mistake
from replay.rules.dialect import Dialect

HABITS: Mapping[Habit, type[Templated]] = {
    "windows": Windows,
    "closing passes": ClosingPasses,
    "running scores": RunningScores,
    "offsets": Offsets,
    "auction row": AuctionRow,
    "packed bids": PackedBids,
    "northern end first": NorthernEndFirst,
    "one list": OneList,
    "untold auction": UntoldAuction,
}
# Those that come with a part or a board.
_IMPLIED: Mapping[str, type[Templated]] = {
    "unbounded": Unbounded,
    "posts": DrawnPosts,
    "sierpinski": DrawnTriangles,
    "link": DrawnLinks,
    "bridge": DrawnLinks,
    "fill": FillSigns,
    "score rows": PointSigns,
    "carry": Carriers,
    "shapes": ShapeNotes,
}


def _habits(game: Writing) -> Iterator[type[Declared]]:
    if game.boards:
        yield OnSeveralBoards
        return
    if isinstance(game.published.turns, str):
        yield ShortOpening
    if game.engine and not issubclass(game.engine, ComposedRules):
        yield Declared
        return
    if game.auction is None and {"auction row", "packed bids", "untold auction"}.intersection(
        game.habits
    ):
        raise Mistake("this habit needs an auction", ("habits",))
    yield from (habit for name, habit in HABITS.items() if name in game.habits)
    words = (game.board, *(part.word for part in game.parts))
    yield from (_IMPLIED[word] for word in words if word in _IMPLIED)
    for habit, applies in (
        (FilledSymbols, game.has_slot("filled")),
        (Stars, game.has_slot("star") and any(part.word == "carry" for part in game.effects)),
        (UnpublishedStart, game.unknown_start),
        (PicturedStart, game.setup),
        (OptionSigns, any(choice.sign for choice in game.options.values())),
        (Templated, True),
    ):
        if applies:
            yield habit


def dialect_of(game: Writing, own: Sequence[type[Declared]] = ()) -> type[Dialect]:  # type: ignore[type-arg]
    """`own` are the habits that a game in Python brings with it."""
    chosen = list(dict.fromkeys((*own, *_habits(game))))
    habits = [h for h in chosen if not any(o is not h and issubclass(o, h) for o in chosen)]
    dialect: type[Declared] = type("Dialect", tuple(habits), {"writing": game})
    dialect.turns_per_row, dialect.sgf_type = game.turns_per_row, game.sgf
    if dialect.shorthand is Dialect.shorthand:
        dialect.shorthand = shorthand_of(game, dialect.templates, dialect.slots, dialect.widest_gap)
    return dialect
