"""Ways in which records tell an auction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from notation.moves import Cell, Pair, Written
from notation.rows import ParsedRow
from notation.scoresheet import Scoresheet
from notation.shorthand.auction_row import AUCTION_ROW, AdoptBy, cut_after_auction
from notation.shorthand.auctions import Adopt
from notation.shorthand.blocks import BLOCKS, Packed
from notation.transcript import Transcript
from notation.turns import Turn
from replay.dialects.shorthand import Filled, said_in
from replay.dialects.templated import Templated
from replay.parts.auction import BIDS, AuctionedRules
from replay.rules.claims import Sides
from replay.rules.state import Standing
from replay.rules.values import PLACE, Action, Effects, IllegalAction, Violation


class AuctionRow(Templated):
    """The auction is told in one row before the table: `J starts: e5, f3, h9, B takes`."""

    shorthand = AUCTION_ROW

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        return cut_after_auction(rows, transcript.flowing)

    def check_marks(
        self, position: Standing, written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        opener_moves = position.seat(position.mover) == 0
        if isinstance(written, AdoptBy) and written.is_opener != opener_moves:
            return Violation("auction", f"it is not {written.name}'s turn in the auction")
        return None


class PackedBids(Templated):
    """A bid's stones run together, as in `h7g89`. After the auction, `e3f2` is one move."""

    rules: AuctionedRules
    shorthand = BLOCKS
    has_runs = True

    def _stones(self, written: Packed) -> Iterator[Action]:
        """On a board with no row 12, `h12` is h1 and h2."""
        for cell in written.cells:
            rows = (cell.row,) if cell.name in self.board.index else map(int, str(cell.row))
            yield from (Action(PLACE, (self.cell(Cell(cell.column, row)),)) for row in rows)

    def resolve_runs(self, position: Standing, written: Written) -> Iterable[Sequence[Action]]:
        is_bid = self.rules.in_auction(position.state)
        return (list(self._stones(written)),) if is_bid and isinstance(written, Packed) else ()

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        if not isinstance(written, Packed | Pair):
            return super().resolve(position, written)
        cells = written.cells if isinstance(written, Packed) else (written.source, written.target)
        if isinstance(written, Packed) and self.rules.in_auction(position.state):
            for action in self._stones(written):  # not every one was legal, so find which
                position, _ = self.game.play(position, action)
        elif len(cells) <= 2:
            slots = zip(("from", "to")[-len(cells) :], cells, strict=True)
            return super().resolve(position, Filled(tuple(slots)))
        raise IllegalAction(Violation("turn-size", "a turn is one stone or one link"))


class UntoldAuction(Templated):
    """A table may start after the auction. The set-up `bids` then holds the stones of its last
    diagram that no move explains."""

    rules: AuctionedRules

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        if sheet.transcript.standard or any(isinstance(each, Adopt) for each in sheet.written):
            return super().read_setup(sheet, sides)
        start, bids = self.rules.start(), []
        named = {said["to"].name for said in map(said_in, sheet.written) if "to" in said}
        for diagram in [d for d in sheet.transcript.diagrams if d.after_rows][-1:]:
            printed = {c: s.lower() for c, s in (self.read_diagram(diagram, start) or {}).items()}
            bid = self.rules.pieces.layers[self.rules.side].symbol
            shown = (
                c for c in printed if printed[c] == bid and not sum(start.state.stones) >> c & 1
            )
            bids = [name for cell in shown if (name := self.board.names[cell]) not in named]
        return {BIDS: ",".join(bids)}
