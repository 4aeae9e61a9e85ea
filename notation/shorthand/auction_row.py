"""An auction that is told in one row, before the table: `J starts: e5, f3, h9, B takes`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lark import Token, v_args

from notation.moves import Cell, Point, Written
from notation.parser import MoveBuilder, Notation
from notation.rows import ParsedRow, PrintedMove
from notation.shorthand.auctions import Adopt
from notation.turns import Rhythm, Turn, cut_turns


@dataclass(frozen=True, slots=True)
class Opener(Written):
    """`J starts:`."""

    name: str


@dataclass(frozen=True, slots=True)
class AdoptBy(Adopt):
    """An adoption in a row that also names the auction's opener."""

    is_opener: bool = False


@v_args(inline=True)
class _Builder(MoveBuilder):
    def cells(self, *cells: Cell) -> tuple[Written, ...]:
        return tuple(map(Point, cells))

    def opener(self, name: Token, *_: Token) -> Opener:
        return Opener(str(name))

    def adopt(self, name: Token | None, *_: Token | None) -> Adopt:
        return Adopt(str(name or ""))


AUCTION_ROW = Notation("auction_row", _Builder, examples="e5 or B takes", words=3)


def cut_after_auction(rows: Sequence[ParsedRow], flowing: bool) -> list[Turn]:
    """Turns of one stone each. The words that name the opener become a remark on the first."""
    rhythm = Rhythm(lambda _: 1)
    if not rows or not _tells_auction(rows[0]):
        return cut_turns(rows, rhythm, flowing)
    told, opener = rows[: _rows_told(rows)], ""
    bids: list[PrintedMove] = []
    for slot in (slot for row in told for slot in row.slots):
        match slot.written:
            case (Opener(name),):
                opener = name
            case (Adopt(name),) if name and opener:
                is_opener = name[0].lower() == opener[0].lower()
                bids.append(slot._replace(written=(AdoptBy(name, is_opener),)))
            case _ if not slot.is_blank:
                bids += _one_cell_each(slot)
    if opener and bids:
        told[0].remarks.append(bids[0].word._replace(text=f"{opener} starts"))
    emptied = [ParsedRow(row.label, row.block_x) for row in told]
    later = cut_turns([*emptied, *rows[len(told) :]], rhythm, flowing)
    return [*(Turn((bid,), bid.row) for bid in bids), *later]


def _rows_told(rows: Sequence[ParsedRow]) -> int:
    """A long auction wraps onto lines without a number."""
    return next((index for index, row in enumerate(rows) if index and row.label is not None), 1)


def _tells_auction(row: ParsedRow) -> bool:
    names_opener = any(isinstance(part, Opener) for slot in row.slots for part in slot.written)
    return names_opener or row.label == 0


def _one_cell_each(slot: PrintedMove) -> Iterator[PrintedMove]:
    word, offset = slot.word, 0
    for text in slot.text.replace(";", ",").split(","):
        if text:
            at = word._replace(text=text, column=word.column + offset, x=word.x + offset)
            yield slot._replace(text=text, written=AUCTION_ROW.attempt(text) or (), word=at)
        offset += len(text) + 1
