"""The links and walls that a printed diagram draws, as far as they could be read."""

from typing import NamedTuple

from replay.draw.story import Story
from replay.rules.claims import Discrepancy
from replay.scene import Link, Scene, Wall
from replay.verify.diagrams import Comparison
from replay.verify.positions import position_after


class PrintedStrokes(NamedTuple):
    links: tuple[Link, ...]
    walls: tuple[Wall, ...]
    differing: tuple[Link | Wall, ...] = ()  # in the diagram or in the replay, but not in both
    faults: tuple[str, ...] = ()
    left_out: str = ""  # "links" or "walls", if the replay has some and the diagram's are unread


def printed_strokes(story: Story, comparison: Comparison) -> PrintedStrokes:
    game, diagram, scene = story.run.game, comparison.diagram, story.scene(comparison.turns)
    position = position_after(story.report, comparison.turns)
    is_ours = story.report.transcript.standard
    is_read = not is_ours and not any(game.dialect.unread_in(diagram, position))
    faults = [] if is_ours else list(game.dialect.check_drawing(diagram, position))
    links = [link for link in scene.links if is_read or _is_a_cell(scene, link)]
    has_room = any(row.below for row in diagram.rows)
    fixed = story.scene(0).walls
    walls = [wall for wall in scene.walls if (is_read and has_room) or wall in fixed]
    lacking = {"links": len(links) < len(scene.links), "walls": len(walls) < len(scene.walls)}
    differing = [stroke for fault in faults if (stroke := _stroke(scene, fault))]
    links += [s for s in differing if isinstance(s, Link) and s not in scene.links]
    walls += [s for s in differing if isinstance(s, Wall) and s not in scene.walls]
    undrawn = set(differing) & {*scene.links, *scene.walls}
    return PrintedStrokes(
        tuple(link for link in links if link not in undrawn),
        tuple(wall for wall in walls if wall not in undrawn),
        tuple(differing),
        tuple(fault.message for fault in faults),
        " and ".join(name for name, is_lacking in lacking.items() if is_lacking),
    )


def _is_a_cell(scene: Scene, link: Link) -> bool:
    """Such a link is printed as a symbol, and so is compared like any piece."""
    hidden = {piece.cell for piece in scene.pieces if piece.shape == "hidden"}
    return not hidden.isdisjoint(scene.board.path(link.source, link.target))


def _stroke(scene: Scene, fault: Discrepancy) -> Link | Wall | None:
    if fault.wall or len(fault.cells) != 2:
        return fault.wall
    for link in scene.links:
        if {link.source, link.target} == set(fault.cells):
            return link
    ends = (piece for piece in scene.pieces if piece.cell in fault.cells)
    colour, side = next(((piece.colour, piece.side) for piece in ends), ("grey", None))
    return Link(fault.cells[0], fault.cells[1], colour, side)
