"""The dialect of a declared game. Habits are mixed into it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from notation.moves import Cell, Point, Written
from notation.quick import Memo, build
from notation.rows import ParsedRow, PrintedMove
from notation.scoresheet import Scoresheet
from notation.shorthand.auctions import Adopt
from notation.templates import Build, Slot
from notation.transcript import Transcript
from notation.turns import Rhythm, Turn, count_written, cut_turns
from replay.dialects.resolving import Known, readings
from replay.dialects.shorthand import Filled, said_in
from replay.dialects.writing import Writing
from replay.parts.auction import ADOPT
from replay.parts.composed import ComposedRules
from replay.parts.effects.captures import Custody
from replay.parts.moves.move import Move
from replay.parts.moves.placing import Grow, Place
from replay.parts.part import SIDES
from replay.rules.claims import Sides, plain
from replay.rules.diagrams import Legend, legend, two_colour_legends
from replay.rules.dialect import Dialect
from replay.rules.game import Game
from replay.rules.options import Value
from replay.rules.state import Standing, State
from replay.rules.values import PLACE, Action, Effects, IllegalAction, Violation

_MOVEMENT = frozenset(("from", "from_column", "from2", "target"))


class Declared(Dialect[Any]):
    """What does not depend on the kind of rules."""

    writing: ClassVar[Writing]
    templates: ClassVar[Mapping[str, Build]] = {}  # that a habit adds, with their slots
    slots: ClassVar[Mapping[str, Slot]] = {}
    widest_gap: ClassVar[int | None] = 2  # between the words of one move

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        """The nearest title that names one value alone settles an option."""
        options = dict(super().read_options(sheet))
        for name, choice in cls.writing.options.items():
            for title in sheet.transcript.titles if choice.titles else ():
                named = {
                    v for words, v in choice.titles.items() if plain(words) in plain(title.text)
                }
                if len(named) == 1:
                    options[name] = named.pop()
                    break
        return options

    def side_called(self, word: str, position: Standing, sides: Sides) -> int | None:
        """Where the sides have roles, a colour is one too, whichever symbol a diagram gives it."""
        for side, names in self.writing.sides.items():
            if word.lower() in map(str.lower, names):
                return SIDES.index(side)
        return super().side_called(word, position, sides)


class OnSeveralBoards(Declared):
    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        cells = [
            said[role] for said in [said_in(written)] for role in ("from", "to") if role in said
        ]
        forms = (form for form in self.game.forms or () if form.count("{}") == len(cells))
        return [Action(form, tuple(map(self.cell, cells))) for form in forms]


class Templated(Declared):
    rules: ComposedRules

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        if self.legends is Dialect.legends:
            self.legends = self._legends()
        moves = self.rules.parts_of_moves
        is_plain = len(moves) == 1 and type(moves[0]) is Place and moves[0].form == PLACE
        self._placements = Memo(self._placement) if is_plain else None

    def _legends(self) -> tuple[Legend, ...]:
        pieces = self.rules.pieces
        others = {sign: k.symbol for k in pieces.layers[2:] for sign in k.kind.printed}
        others |= {k.symbol: k.symbol for k in pieces.layers[2:]}  # whatever else is printed so
        listed = [legend(symbols) for symbols in self.writing.legends]
        if pieces.has_armies_of_kinds:
            swapped = {sign: own.swapcase() for sign, own in others.items()}
            has_both = swapped.keys() == set(swapped.values())
            lower = {sign.lower(): own for sign, own in others.items()}
            return (*listed, *map(legend, (others, swapped) if has_both else (lower,)))
        if self.rules.has_shared_pieces:
            return (legend(others), *listed)
        usual = list(two_colour_legends({s: own for s, own in others.items() if s not in "XO"}))
        if {"X", "O"} <= others.keys() or self._has_capitals():
            usual = [
                {
                    **u,
                    **{
                        s.upper(): o.upper()
                        for s, o in u.items()
                        if s.islower() and o in ("x", "o")
                    },
                }
                for u in usual
            ]
        return (*usual, *listed)

    def _has_capitals(self) -> bool:
        return any(
            getattr(part, "ever", False) and part.word == "once" for part in self.rules.parts
        )

    def symbols(self, position: Standing) -> Mapping[int, str]:
        shown = super().symbols(position)
        return shown if "." not in shown.values() else {c: s for c, s in shown.items() if s != "."}

    # From rows to turns

    def rhythm(self) -> Rhythm:
        rhythm = super().rhythm()
        return (
            replace(rhythm, size=self._usual_size, weight=self._weight)
            if self.rules.order
            else rhythm
        )

    def _whole_turns(self, turn: int) -> list[tuple[str, ...]]:
        assert self.rules.order is not None
        return self.rules.order.fitting(Standing(State(()), (turn - 1) % 2, turn))

    def _usual_size(self, turn: int) -> int:
        """On an empty board, a turn has no more than it must."""
        sizes = list(map(len, self._whole_turns(turn))) or [1]
        return sizes[0] if turn > 1 or "?" not in self.writing.turn[0] else min(sizes)

    def _weight(self, move: PrintedMove) -> int:
        """The first move of another way to fill a turn makes up for that way's other length."""
        usual, *others = self._whole_turns(10) or [()]
        first = (
            self._fitting(move.written[0]) if move.written and len(self.writing.turn) > 1 else ()
        )
        named = {each.called for each in first}
        for names in others if usual and usual[0] not in named else ():
            if names[0] in named:
                return count_written(move) + len(usual) - len(names)
        return count_written(move)

    def cut_turns(self, rows: Sequence[ParsedRow], transcript: Transcript) -> list[Turn]:
        rhythm = self.rhythm()
        if self.rules.order and not rhythm.per_row:
            is_wide = any(len(row.slots) > rhythm.size(10) for row in rows)
            rhythm = replace(rhythm, per_row=2 if is_wide else None)
        return cut_turns(rows, rhythm, transcript.flowing)

    # From written moves to actions

    def _placement(self, cell: Cell) -> tuple[Action]:
        return (build(Action, (PLACE, (self.cell(cell),))),)

    def _fitting(self, written: Written) -> list[Move]:
        """The moves that a template can stand for, wherever the pieces are."""
        named = written.moves if isinstance(written, Filled) else ()
        moves = [
            move
            for move in self.rules.parts_of_moves
            if move.called in named or (not move.notation and ("" in named or not named))
        ]
        if not (said := said_in(written)):
            return []
        if _MOVEMENT.isdisjoint(said):
            return moves
        return [
            m for m in moves if len(m.slots()) > 1 and ("target" in said) <= ("target" in m.slots())
        ]

    def _known(self, written: Written) -> Known:
        said = said_in(written)
        for end, other in (("from", "from2"), ("to", "to2")):
            if f"{end}_column" in said and other in said:
                said[end] = Cell(said.pop(f"{end}_column"), said[other].row)
        if "from" in said and ("to_row" in said or "to_column" in said):
            column, row = said["from"]
            said["to"] = Cell(said.get("to_column", column), said.get("to_row", row))
        return {
            n: self.cell(value) if isinstance(value, Cell) else value for n, value in said.items()
        }

    def _is_named(self, move: Move, position: Standing, known: Known) -> bool:
        """A symbol before a lone cell is that of the piece that is placed there."""
        if "piece" not in known or "from" in known:
            return True
        if not isinstance(move, Place | Grow):
            return False
        _, _, _, symbol, kind = self.rules.pieces.layers[move.layers[position.mover]]
        return known["piece"].lower() in (symbol + kind.printed).lower()

    def _likeliest(self, moves: Sequence[Move], position: Standing, known: Known) -> Sequence[Move]:
        """A lone cell is a placement where the turn could go on with one."""
        moves = [move for move in moves if self._is_named(move, position, known)]
        is_open, order = self.rules.open_moves(position), self.rules.order
        due = [move for move in moves if move in is_open]
        if order and order.order == "each if possible":
            due = [move for move in due if move.called == order.next_names(position)[-1]]
        whole = [move for move in moves if known.keys() >= set(move.slots())]
        return [move for move in whole if move in due] or due or whole[:1] or moves[:1]

    def resolve(self, position: Standing, written: Written) -> Iterable[Action]:
        if type(written) is Point and self._placements is not None:
            return self._placements[written.cell]
        if isinstance(written, Adopt):
            return (ADOPT,)
        known, refusal = self._known(written), None
        actions: dict[Action, None] = {}
        for move in self._likeliest(self._fitting(written), position, known):
            try:
                actions |= {Action(move.form, c): None for c in readings(move, position, known)}
            except IllegalAction as error:
                refusal = refusal or error
        if refusal and not actions:
            raise IllegalAction(self.rules.renamed(refusal.violation))
        if "piece" in known and not actions:
            raise IllegalAction(Violation("form", "the mover has no such kind of piece or move"))
        if len(actions) < 2 or not self.rules.pieces.has_armies_of_kinds:
            return actions
        return sorted(
            actions, key=lambda action: -len(self.rules.apply(position, action)[1].changed)
        )

    # Claims

    def check_marks(
        self, position: Standing, written: Written, action: Action, effects: Effects
    ) -> Violation | None:
        marks = getattr(written, "marks", 0)
        if not (marks or effects.captured) or (habit := self.writing.marks) == "ignored":
            return None
        victims, named = effects.captured or effects.changed, said_in(written).get("taken")
        if named and victims and self.cell(named) not in victims:
            message = f"the move takes {self.board.spell(victims)}, not {named.name}"
            return Violation("marks", message, victims)
        if habit != "each" and victims and marks in (1, 1 if habit == "some" else 0):
            return None
        if habit != "each" and self.rules.part(Custody):  # a mark for each line
            ways = {(self.board.line(action.cells[-1], cell) or "?")[0] for cell in victims}
            if marks == len(ways):
                return None
        return self.compare_marks(marks, victims)
