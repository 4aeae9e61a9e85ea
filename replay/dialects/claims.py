"""What players write beside a move of what it brings about: signs, stars and scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from notation.moves import Score, Written
from notation.rows import ParsedRow, PrintedMove
from notation.scoresheet import Scoresheet
from notation.transcript import Transcript
from notation.turns import Turn
from replay.dialects.resolving import Known
from replay.dialects.shorthand import Filled, said_in
from replay.dialects.templated import Templated
from replay.parts.effects.filling import Fill
from replay.parts.effects.gains import Carry
from replay.rules.claims import Sides, counted
from replay.rules.options import Option, Value
from replay.rules.state import Standing
from replay.rules.values import Action, Effects, Violation


def _claiming_nothing(move: PrintedMove) -> PrintedMove:
    match move.written:
        case (Filled() as filled,):
            unsigned = replace(filled, slots=(*filled.slots, ("unsigned", True)))
            return move._replace(written=(unsigned,))
    return move


def wrong_fill_signs(
    board_names: str, signs: str, expected: str, cells: tuple[int, ...]
) -> Violation | None:
    """Their order does not count."""
    if sorted(signs) == sorted(expected):
        return None
    fills = f"{board_names} ({expected})" if cells else "nothing"
    marked = f"marked {signs}" if signs else "unmarked"
    return Violation("marks", f"the move is {marked}, but it fills {fills}", cells)


class _Signed(Templated):
    """In a record that has no signs at all, a move without one claims nothing."""

    def needs_signs(self) -> bool:
        return False

    def has_signs(self, written: Written) -> bool:
        return "signs" in said_in(written)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        turns = super().cut_turns(rows, transcript)
        written = (each for turn in turns for move in turn.moves for each in move.written)
        if self.needs_signs() or any(map(self.has_signs, written)):
            return turns
        return [turn._replace(moves=tuple(map(_claiming_nothing, turn.moves))) for turn in turns]

    def check_signs(
        self, position: Standing, said: Known, action: Action, effects: Effects
    ) -> Violation | None:
        raise NotImplementedError

    def check_marks(
        self, position: Standing, written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        said = said_in(written)
        wrong = None if "unsigned" in said else self.check_signs(position, said, action, effects)
        return wrong or super().check_marks(position, written, action, effects)


class FillSigns(_Signed):
    """`f16+-+` has a sign for each filled cell."""

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """Signs show that cells are filled. Column labels may end in a direction: `Bx-H`."""
        options, (transcript, game) = (
            dict(super().read_options(sheet)),
            (sheet.transcript, cls.writing),
        )
        if any("signs" in said_in(written) for written in sheet.written):
            options |= next((part.given for part in game.effects if isinstance(part, Fill)), {})
        letters = "".join(label.text[-1:].lower() for label in transcript.labels)
        has_edges = any(option.name == "opener" for option in game.own_options)
        if letters in ("hv", "vh") and has_edges and transcript.rows and transcript.rows[0].words:
            right_column_opens = not transcript.rows[0].words[0].text.strip("-.")
            options["opener"] = "east-west" if letters[right_column_opens] == "h" else "north-south"
        return options

    def check_signs(
        self, position: Standing, said: Known, action: Action, effects: Effects
    ) -> Violation | None:
        if not ((filled := effects.changed) or "signs" in said):
            return None
        own = self.rules.apply(position, action)[0].stones[position.mover]
        expected = "".join("+" if own >> cell & 1 else "-" for cell in filled)
        return wrong_fill_signs(self.board.spell(filled), said.get("signs", ""), expected, filled)


class FilledSymbols(Templated):
    """`x l7 x=` lists the symbol of each cell that the rules fill."""

    def check_marks(
        self, position: Standing, written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        pieces, filled = self.rules.pieces, effects.changed
        stones = self.rules.apply(position, action)[0].stones
        expected = "".join(pieces.layers[pieces.layer_at(stones, c) or 0].symbol for c in filled)
        listed = said_in(written).get("filled", "").lower()
        return wrong_fill_signs(self.board.spell(filled), listed, expected.lower(), filled)


class PointSigns(_Signed):
    """`j7+` says that a move scores. Two points may be `+` or `++`."""

    def needs_signs(self) -> bool:
        """A game that spells them in its own `notation` means them to be written."""
        return self.writing.has_slot("signs")

    def check_signs(
        self, position: Standing, said: Known, action: Action, effects: Effects
    ) -> Violation | None:
        side, signs = position.mover, said.get("signs", "")
        points = self.rules.apply(position, action)[0].points[side] - position.state.points[side]
        if signs in ("+" * points, "+" * min(points, 1)):
            return None
        message = f"{counted(len(signs), 'point')} marked, but the move scores {points or 'none'}"
        return Violation("marks", message, action.cells)


class Carriers(Templated):
    def symbols(self, position: Standing) -> Mapping[int, str]:
        """A capital may mark the carrier or the latest move, so case is not compared."""
        return {cell: symbol.lower() for cell, symbol in super().symbols(position).items()}


class Stars(Carriers):
    """`*` says that a move takes what is carried, and a `{dash}` whether it captures."""

    def check_marks(
        self, position: Standing, written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        said, carry = said_in(written), self.rules.part(Carry)
        assert carry is not None
        load, name = position.state.stones[carry.layer], carry.piece
        takes, has_star = bool(load >> action.cells[-1] & 1), "star" in said
        if has_star != takes and not (has_star and load >> action.cells[0] & 1):
            problem = (
                f"takes the {name}, but has no *" if takes else f"has a *, but takes no {name}"
            )
            return Violation("marks", f"the move {problem}", (load.bit_length() - 1,))
        if "dash" not in said or (takes and not effects.captured):
            return None
        return self.compare_marks(int(said["dash"] == ":"), effects.captured)


class RunningScores(Templated):
    """A row may end in both players' scores, as in `9-12`."""

    options = (
        Option(
            "scores", "second", "whose running score is first", ("second", "first"), fitted=True
        ),
    )

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        for row in rows[:3]:  # their heading may share a row with moves
            if row.slots and row.slots[-1].text.lower() in ("score", "scores"):
                row.remarks.append(row.slots.pop().word)
        return super().cut_turns(rows, transcript)

    def expected_score(self, position: Standing, claim: Score, sides: Sides) -> Score | None:
        scores = [count for count in self.rules.score(position) or () if isinstance(count, int)]
        if not scores or "start" in self.rules.setup:
            return None
        return Score(tuple(scores if self.settings["scores"] == "first" else scores[::-1]))
