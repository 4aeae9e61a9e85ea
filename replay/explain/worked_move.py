"""One turn of a match, told move by move."""

from collections.abc import Iterator, Sequence

from replay.draw.story import Story
from replay.explain.phrases import listed, sentence
from replay.explain.pieces import a_piece, piece_noun
from replay.scene import Scene
from replay.verify.history import PlayedAction, PlayedTurn
from replay.verify.positions import position_after

_SETTLED = 12  # the turn by which a board has something to show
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
    return max(sound, key=lambda s: (*_interest(history[s - 1]), -abs(s - _SETTLED)), default=None)


def _interest(played: PlayedTurn) -> tuple[bool, bool, bool]:
    effects = [play.effects for play in played.plays]
    return (
        any(e.captured for e in effects),
        any(e.changed for e in effects),
        any(e.moved for e in effects),
    )


def told_moves(story: Story, step: int) -> list[str]:
    """A sentence for each move, which starts with the move as it was written."""
    game, position = story.run.game, position_after(story.report, step - 1)
    told: list[tuple[str, list[str]]] = []
    before, previous = story.scene(step - 1), None
    for play in story.run.history[step - 1].plays:
        position = game.play(position, play.action)[0]
        after = story.scene_of(position)
        printed = None if story.report.transcript.standard else play.move
        if printed is None or printed is not previous:  # one word may hold several actions
            told.append((printed.text if printed else game.spell(play.action), []))
        told[-1][1].extend(
            [*_deeds(play, before, after)] or [_without_effects(play, before, after)]
        )
        before, previous = after, printed
    return [sentence(f"`{written}` {listed(deeds)}") for written, deeds in told]


def _deeds(play: PlayedAction, before: Scene, after: Scene) -> Iterator[str]:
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
        nouns = {piece_noun(old[cell]) if cell in old else "piece" for cell in effects.captured}
        noun = nouns.pop() if len(nouns) == 1 else "piece"
        if len(effects.captured) > 1:
            noun = f"{noun}s" if noun.count(" ") < 2 else "pieces"
        yield f"takes the {noun} on {cells(effects.captured)}"
    changed = [cell for cell in effects.changed if cell not in effects.placed]
    if _are_joined(changed, after):
        yield f"joins {cells(changed)}"
    elif changed and not play.action.form.startswith("*"):
        become: dict[str, list[int]] = {}
        for cell in changed:
            become.setdefault(a_piece(new[cell]) if cell in new else "nothing", []).append(cell)
        for what, where in become.items():
            yield f"leaves {what} on {'each of ' * (len(where) > 1)}{cells(where)}"
    if (
        (effects.moved or effects.placed)
        and "+" in play.action.form
        and after.walls != before.walls
    ):
        yield "builds a wall"


def _are_joined(cells: Sequence[int], scene: Scene) -> bool:
    return any({link.source, link.target} == set(cells) for link in scene.links)


def _without_effects(play: PlayedAction, before: Scene, after: Scene) -> str:
    cells, names = play.action.cells, after.board.names
    if _are_joined(cells, after):
        return f"joins {listed(names[cell] for cell in cells)}"
    if cells and after.walls != before.walls:
        return "builds a wall"
    if cells:
        return f"picks out {listed(names[cell] for cell in cells)}"
    return "announces the player's choice" if "=" in play.action.form else "moves nothing"
