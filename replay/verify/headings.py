"""Checks the symbols and names over the columns against the stones that the diagrams draw."""

from collections.abc import Iterator

from notation.people import plain, read_headings
from notation.transcript import Word
from replay.rules.claims import Discrepancy
from replay.verify.diagrams import Comparison
from replay.verify.state import Run


def wrong_headings(run: Run) -> Iterator[Discrepancy]:
    return (wrong for wrong in _crossed(run) if not _has_swapped(run))


def doubtful_headings(run: Run) -> Iterator[str]:
    """After a swap or an auction, a heading may give either the old colours or the new."""
    for wrong in _crossed(run) if _has_swapped(run) else ():
        yield f"the headings, which may date from before the sides changed hands: {wrong.message}"


def _has_swapped(run: Run) -> bool:
    start = run.game.start()
    return any(played.position.swapped != start.swapped for played in run.history)


def _crossed(run: Run) -> Iterator[Discrepancy]:
    labels = run.script.transcript.labels
    headings = read_headings([label.text for label in labels])
    placed = next((p for p in reversed(run.history) if p.turn.column is not None), None)
    if not (headings and placed and len(labels) == 2 and run.comparisons):
        return
    side = run.game.start().seat(placed.seat ^ (placed.turn.column or 0))  # of the left column
    scene = run.game.scene(run.position)
    on_top = {piece.cell: piece for piece in scene.pieces}.values()
    shown = {(piece.side, piece.symbol) for piece in on_top}
    owned = [{sign for sign in "xo" if (s, sign) in shown} for s in (side, 1 - side)]
    if [len(own) for own in owned] != [1, 1]:
        return
    symbols = tuple(heading.symbol for heading in headings)
    initials = tuple(plain(heading.name)[:1] for heading in headings)
    for comparison in filter(_shows_sides, run.comparisons):
        drawn = tuple(comparison.spelling.get(min(own)) for own in owned)
        if drawn[0] != drawn[1] and drawn[::-1] in (symbols, initials):
            label = labels[0]
            message = (
                f"the first column is headed {label.text}, but the diagram at line "
                f"{comparison.diagram.line} draws its stones as {drawn[0]}"
            )
            yield Discrepancy(
                "note", label.text, message, Word(label.text, label.line, label.column, 0)
            )
            return


def _shows_sides(comparison: Comparison) -> bool:
    """A script's colours are not the table's symbols, and a poor likeness proves nothing."""
    sides = {"x", "o"} & set(comparison.replayed.values()) if comparison.printed else ()
    is_close = 3 * len(comparison.differences) <= len(comparison.replayed)
    return len(sides) == 2 and comparison.turns > 0 and is_close and not comparison.diagram.script
