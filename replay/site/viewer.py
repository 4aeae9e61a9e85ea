"""The board, its controls and the move list, as one piece that any page can hold.

It needs `static/viewer.css` and `static/viewer.js`, and nothing else of the site.
"""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from replay.draw.story import Story
from replay.explain.notes import Note, notes_of
from replay.rules.claims import counted
from replay.site.boards import final_board
from replay.site.frames import Waypoint, film
from replay.site.moves import MoveRow, move_list
from replay.site.templating import render


def viewer_html(story: Story, *, moves: bool = True, anchors: bool = False) -> Markup:
    """With `anchors`, rows have ids such as `turn-7`, so a page can hold only one such viewer."""
    notes = notes_of(story)
    rows = move_list(story, notes)
    return Markup(
        render(
            "viewer.html",
            story=story,
            board=final_board(story),
            film=film(list(_stops(story, rows, notes))),
            rows=rows if moves else [],
            anchors=anchors,
            is_printed=not story.report.transcript.standard,
        )
    )


def _stops(story: Story, rows: Sequence[MoveRow], notes: Sequence[Note]) -> Iterator[Waypoint]:
    played = [row for row in rows if row.key]
    is_printed = not story.report.transcript.standard
    path = [str(turn) for turn in range(story.last + 1)]
    for turn, row in enumerate(played):
        own = [note for note in notes if note.key == row.key]
        echoes = [note for note in notes if note.surfaced == turn]
        # A page opens on the final position, which the mended slips of its diagram would crowd.
        marked = [note for note in own if note.turn is not None or note.fate != "corrected"]
        cells = [cell for note in marked for cell in note.cells]
        cells += [cell for note in echoes for cell in note.surfaced_cells]
        is_edited = any(note.erratum and note.erratum.replacement is not None for note in own)
        count = len(own) + len(echoes) + len(row.numbering)
        yield Waypoint(
            str(turn),
            story,
            turn,
            str(turn - 1) if turn else None,
            str(turn + 1) if turn < story.last else None,
            f"Turn {story.progress(turn)}, {row.player}" if turn else "The start",
            _as_played(story, turn) if is_edited else is_printed * row.printed or row.standard,
            _flag(row, count),
            tuple(dict.fromkeys(cells)),
        )
        yield from _side_stops(row, path, str(turn))


def _side_stops(host: MoveRow, path: Sequence[str], home: str) -> Iterator[Waypoint]:
    """`path` has the key of each turn of the host's line, and `home` is where it left the match."""
    for name, story, _, rows in host.lines:
        own = [*path[: story.first], *(str(row.key) for row in rows)]
        for turn, row in enumerate(rows, story.first):
            forward = own[turn + 1] if turn < story.last else None
            moment = f"Variation {name}, turn {turn}, {row.player}"
            stop = Waypoint(own[turn], story, turn, own[turn - 1], forward, moment, row.standard)
            marked = tuple(cell for note in row.notes for cell in note.cells)
            yield stop._replace(flag=_flag(row, len(row.notes)), marked=marked, home=home)
            yield from _side_stops(row, own, home)


def _flag(row: MoveRow, notes: int) -> str:
    counts = {"note": notes + len(row.comments), "variation": len(row.lines)}
    return ", ".join(counted(count, noun) for noun, count in counts.items() if count)


def _as_played(story: Story, turn: int) -> str:
    """In the players' shorthand, with the errata's corrections."""
    moves = story.run.history[turn - 1].turn.moves if turn else ()
    return " ".join(move.text for move in moves) or (story.spelt(turn) if turn else "")
