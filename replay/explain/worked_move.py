"""One turn of a match, told move by move."""

from collections.abc import Iterator, Sequence

from replay.draw.story import Story
from replay.explain.phrases import listed, sentence
from replay.explain.pieces import a_piece, piece_noun
from replay.scene import Scene
from replay.verify.history import Play, PlayedTurn

_MOST_CELLS_NAMED = 6


def telling_turn(story: Story, among: int) -> int | None:
    """The faultless turn that shows most. The first few are often short, or set the board out."""
    faulted = {finding.turn for finding in story.report.findings}
    faulted |= {f.erratum.turn for f in story.report.findings if f.erratum}
    history = story.run.history[:among]
    sound = [
        step
        for step, played in enumerate(history, 1)
        if played.number not in faulted and any(play.action.cells for play in played.plays)
    ]
    return max(sound, key=lambda s: (*_interest(history[s - 1]), s), default=None)


def _interest(played: PlayedTurn) -> tuple[bool, bool, bool]:
    effects = [play.effects for play in played.plays]
    return (
        any(e.captured for e in effects),
        any(e.changed for e in effects),
        any(e.moved for e in effects),
    )


def told_moves(story: Story, step: int) -> list[str]:
    """A sentence for each move, which starts with the move as it was written."""
    game, history = story.run.game, story.run.history
    before, after = story.scene(step - 1), story.scene(step)
    told = []
    for play in history[step - 1].plays:
        is_printed = play.move and not story.report.transcript.standard
        written = play.move.text if play.move and is_printed else game.spell(play.action)
        does = listed(_deeds(play, before, after)) or _without_effects(play, before, after)
        told.append(sentence(f"`{written}` {does}"))
    return told


def _deeds(play: Play, before: Scene, after: Scene) -> Iterator[str]:
    names, effects = after.board.names, play.effects
    old, new = ({piece.cell: piece for piece in scene.pieces} for scene in (before, after))

    def cells(chosen: Sequence[int]) -> str:
        many = len(chosen) > _MOST_CELLS_NAMED
        return f"{len(chosen)} cells" if many else listed(names[cell] for cell in chosen)

    targets: dict[int, list[int]] = {}
    for source, target in effects.moved:
        targets.setdefault(source, []).append(target)
    moves = []
    for source, ends in targets.items():
        what = f"the {piece_noun(old[source])}" if source in old else "the piece"
        moves.append(
            f"moves {what} on {names[source]} to {cells(ends)}"
            if len(ends) == 1
            else f"sends pieces from {names[source]} to {cells(ends)}"
        )
    if len(moves) > 2:
        landed = [target for _, target in effects.moved]
        moves = [f"moves the pieces on {cells(list(targets))} to {cells(landed)}"]
    kinds: dict[str, list[int]] = {}
    for cell in effects.placed:
        kinds.setdefault(a_piece(new[cell]) if cell in new else "a piece", []).append(cell)
    drops = [
        f"puts {what} on {'each of ' * (len(where) > 1)}{cells(where)}"
        for what, where in kinds.items()
    ]
    drops_first = bool(play.action.cells) and play.action.cells[0] in effects.placed
    yield from drops + moves if drops_first else moves + drops
    if effects.captured:
        yield f"takes what stood on {cells(effects.captured)}"
    changed = [cell for cell in effects.changed if cell not in effects.placed]
    if _are_joined(changed, after):
        yield f"joins {cells(changed)}"
    elif changed and not play.action.form.startswith("*"):
        yield f"changes {cells(changed)}"
    if (
        (effects.moved or effects.placed)
        and "+" in play.action.form
        and after.walls != before.walls
    ):
        yield "builds a wall"


def _are_joined(cells: Sequence[int], scene: Scene) -> bool:
    return any({link.source, link.target} == set(cells) for link in scene.links)


def _without_effects(play: Play, before: Scene, after: Scene) -> str:
    cells, names = play.action.cells, after.board.names
    if _are_joined(cells, after):
        return f"joins {listed(names[cell] for cell in cells)}"
    if cells and after.walls != before.walls:
        return "builds a wall"
    if cells:
        return f"names {listed(names[cell] for cell in cells)}"
    return "announces the player's choice" if "=" in play.action.form else "moves nothing"
