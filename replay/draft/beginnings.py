"""The declarations that a search starts from, and the set-ups that a match could have had."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, groupby

from replay.boards import Board
from replay.draft.known import BOARD_KEYS, Known, is_square
from replay.draft.trials import Data, Specimen
from replay.parts.zones import names_cells
from replay.unruled.carrying_out import Carried, shown_in, starts
from replay.unruled.free_play import BLOCK, NEUTRAL, SIDES
from replay.unruled.outlines import ground_of
from replay.unruled.spelling import actions_in

_KINDS = {"x": "first", "o": "second", BLOCK: "block", NEUTRAL: "neutral", "@": "ball"}
_MOST_COLOURED_BY_TRIAL = 4
_GEOMETRY = ("diagonals", "torus")  # no diagram shows these


def _zone(board: Board, names: set[str]) -> str:
    """Three or more in a row are written as a range."""
    words = []
    for row in board.rows:
        for is_in, cells in groupby((board.names[cell] for cell in row), names.__contains__):
            run = list(cells) if is_in else []
            words += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return " ".join(words)


def setup_of(board: Board, signs: Mapping[str, str]) -> Data:
    zones = {kind: {c for c in signs if signs[c] == sign} for sign, kind in _KINDS.items()}
    return {
        kind: _zone(board, cells) for kind, cells in zones.items() if cells & board.index.keys()
    }


def _completed(board: Board, signs: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """A piece that was captured where it began leaves no trace, but for its mirror image."""
    height, width = len(board.rows) - 1, len(board.column_labels) - 1

    def mirrored(known: Mapping[str, str], down: bool, across: bool, foe: bool) -> dict[str, str]:
        images = {}
        for name, sign in known.items():
            _, row, column = board.spots[board.index[name]]
            cell = board.at(height - row if down else row, width - column if across else column)
            if cell is not None:
                images[board.names[cell]] = SIDES[1 - SIDES.index(sign)] if foe else sign
        return images | dict(known)

    armies = {name: sign for name, sign in signs.items() if sign in SIDES and name in board.index}
    for down, across in ((True, True), (True, False), (False, True)):
        once = mirrored(armies, down, across, True)
        yield once
        yield mirrored(once, not down, down, False)
    yield mirrored(armies, True, True, False)
    opposite = {board.names[-1 - board.index[name]] for name in armies}
    yield {name: sign for name, sign in armies.items() if name in opposite}


def _unplayed(carried: Carried) -> Iterator[dict[str, str]]:
    """The stones of the last diagram that no move names. Flips may have changed a few."""
    script, ground = carried.run.script, carried.ground
    named = {cell for _, action in actions_in(script) for cell in action.places}
    for diagram in [d for d in script.transcript.diagrams if d.after_rows][-1:]:
        for exchanged in (False, True):
            shown = shown_in(ground, diagram, exchanged)
            yield (still := {cell: sign for cell, sign in shown.items() if cell not in named})
        if len(still) <= _MOST_COLOURED_BY_TRIAL:
            for first in combinations(still, len(still) // 2):
                yield {cell: SIDES[cell not in first] for cell in still}


def setups(specimen: Specimen) -> list[Data]:
    if (carried := specimen.carried) is None:
        return []
    run, ground, start = carried
    found = [dict(s.signs) for s in starts(run.script, ground, specimen.transcript.diagrams)]
    found += [more for signs in found for more in _completed(ground.board, signs)]
    found += [signs | dict(start.signs) for signs in _unplayed(carried)]
    distinct = {str(setup): setup for setup in (setup_of(ground.board, s) for s in found)}
    return list(distinct.values())


def as_written(specimen: Specimen) -> tuple[Data, bool]:
    """The board, the start and the plainest move for each form; and whether a diagram shows it."""
    if (carried := specimen.carried) is None:
        ground = ground_of(specimen.transcript.diagrams, (), ())
        keys = ground.keys if ground else {"board": "square", "size": 19}
        return {**keys, "moves": [{"place": {}}]}, ground is not None
    actions = [action for _, action in actions_in(carried.run.script)]

    def is_usual(test: Callable[[str], bool]) -> bool:
        return 20 * sum(test(action.form) for action in actions) > len(actions)

    moves: list[Data] = [{"place": {}}] * is_usual(lambda form: form.startswith("@"))
    if is_usual(lambda form: "-" in form):
        shot: Data = {"then": {"shoot": {}}} if is_usual(lambda form: "/@" in form) else {}
        moves.append({"slide": {}, **shot})
    if is_usual(lambda form: form.startswith(":")):
        moves.append({"remove": {}})
    data = {**carried.ground.keys, "moves": moves or [{"place": {}}]}
    setup = setup_of(carried.ground.board, carried.start.signs)
    return data | {"setup": setup} if setup else data, carried.ground.diagram is not None


def borrowed(games: Sequence[Known], own: Data, is_pictured: bool) -> Iterator[Data]:
    """Each known game as it is, and on the board of the match."""
    for _, data, _ in games:
        if not is_pictured or is_square(data) == is_square(own):
            yield data
        if is_pictured:
            moved = {k: v for k, v in data.items() if k not in BOARD_KEYS or k in _GEOMETRY}
            moved |= {key: own[key] for key in BOARD_KEYS if key in own}
            if any(names_cells(zone) for zone in data.get("setup", {}).values()):
                moved["setup"] = own.get("setup", {})
            yield {key: value for key, value in moved.items() if value != {}}
