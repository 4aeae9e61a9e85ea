"""Where copies of a match disagree, the rows as each has them, the best attested first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from notation.merging.copies import Shape, begins
from notation.merging.rivals import Difference, differences
from notation.merging.versions import MergedMatch, Rival
from notation.transcript import Leftover, Row, Transcript

_MOST_RIVALS_TRIED = 3
_MOST_MOVES_RETYPED = 2


def attested_readings(match: MergedMatch, lead: Transcript) -> list[Transcript]:
    """The longest copy, and the same with the rows that another copy has in place of its own."""
    better: list[Transcript] = []
    worse: list[Transcript] = []
    for rival, differing in list(_retyped(match))[:_MOST_RIVALS_TRIED]:
        reading = _with_rows_of(lead, rival.version.load(), differing)
        is_better = rival.kind == "conflict" and all(
            _support(match, d.number, d.own, d.other) > _support(match, d.number, d.other, d.own)
            for d in differing
        )
        if reading is not None:
            (better if is_better else worse).append(reading)
    return [*better, lead, *worse]


def _retyped(match: MergedMatch) -> Iterator[tuple[Rival, list[Difference]]]:
    for rival in match.rivals:
        if rival.kind in ("conflict", "take-back") and not rival.version.shape.quoted:
            differing = differences(rival.version.shape, match.lead.shape)
            moves = sum(difference.moves for difference in differing)
            if 0 < moves <= (_MOST_MOVES_RETYPED if rival.kind == "conflict" else 1):
                yield rival, differing


def _support(match: MergedMatch, number: int, step: str, other: str) -> int:
    """The mails that have a row so, and not the other way. One with a diagram counts twice."""

    def sides_with(shape: Shape) -> bool:
        own = shape.steps[shape.numbers.index(number)] if number in shape.numbers else ""
        return bool(own) and (begins(own, step) or begins(step, own)) and not begins(own, other)

    return sum(1 + bool(v.shape.drawing) for _, v in match.sent() if sides_with(v.shape))


def _with_rows_of(
    lead: Transcript, copy: Transcript, differing: Sequence[Difference]
) -> Transcript | None:
    rows = list(lead.rows)
    theirs = {row.label: row for row in copy.rows}
    places = {row.label: index for index, row in enumerate(rows)}
    if lead.flowing or any(d.number not in theirs.keys() & places.keys() for d in differing):
        return None
    leftovers = []
    for difference in differing:
        own = rows[places[difference.number]]
        rows[places[difference.number]] = _completed(theirs[difference.number], own)
        what = "a row of the latest copy that earlier ones contradict"
        leftovers.append(Leftover(what, own.quoted))
    source = lead.source
    if copy.path != lead.path:
        moved = (places[d.number] for d in differing)
        files = [
            place
            for n in moved
            for place in ((n, 0, copy.path), (n + 1, 0, source.path_at(n + 1, 0)))
        ]
        source = replace(source, files=tuple(sorted([*source.files, *files])))
    return replace(lead, source=source, rows=tuple(rows), leftovers=(*lead.leftovers, *leftovers))


def _completed(row: Row, longer: Row) -> Row:
    rest = longer.words[len(row.words) :]
    return row.followed_by(rest, longer.shown, gap=3) if rest else row
