"""Steps and buds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lark import v_args

from notation.moves import Cell, FromColumn, Pair, Point, Score, Written
from notation.parser import MoveBuilder, Notation
from notation.rows import ParsedRow
from notation.schedule import Schedule


@dataclass(frozen=True, slots=True)
class Bud(Written):
    """A source and two landings, each with its own marks: `z12<D12:x14::`."""

    source: Cell
    landings: tuple[Point, Point]


@v_args(inline=True)
class _Builder(MoveBuilder):
    def step(self, source: Cell, between: int | None, target: Cell, after: int | None) -> Pair:
        return Pair(source, target, ":" * (between or 0), after or 0)

    def step_from_column(self, column: str, target: Cell, marks: int | None) -> FromColumn:
        return FromColumn(column, target, marks or 0)

    def bud(self, source: Cell, first: Point, second: Point) -> Bud:
        return Bud(source, (first, second))


BUDDING = Notation("budding", _Builder, examples="p12, m9l10 or z12<D12:x14::")


def with_scores(rows: Sequence[ParsedRow], schedule: Schedule) -> list[ParsedRow]:
    """Tell a running score such as `b10` from the step that it looks like.

    Scores begin where a row has one entry too many or a remark has announced them. From then on
    they close each row, with the same initial.
    """
    initials: set[str] = set()
    announced, marked = False, []
    for number, row in enumerate(rows, 1):
        last = row.slots[-1].written if row.slots else ()
        if last and isinstance(last[0], Point) and not last[0].marks:
            initial, lead = last[0].cell
            if len(row.slots) > schedule.size(number) or (announced and not initials):
                initials.add(initial)
            if initial in initials:
                score = row.slots[-1]._replace(written=(Score((lead,), initial),))
                row = replace(row, slots=[*row.slots[:-1], score])
        announced = any("score" in remark.text for remark in row.remarks)
        marked.append(row)
    return marked
