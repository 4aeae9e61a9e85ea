"""Compares a printed diagram with the replayed position."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from notation.rows import PrintedMove
from notation.transcript import Diagram, DiagramRow, Transcript
from replay.rules.diagrams import Legend, read_cells
from replay.rules.game import AnyGame, AnyPosition
from replay.verify.damage import alignments, damage_to, without_lost_rows
from replay.verify.findings import Finding, at_move
from replay.verify.history import PlayedTurn

# Past this many differences, a list of them says no more than one finding does.
_MOST_LISTED = 6
_MOST_CELLS_FORGOTTEN = 3  # more are the players' way of drawing
_FEWEST_OF_A_SIGN = 3
_SHARE_OF_A_SIGN = 0.75

DAMAGE = "damaged-diagram"  # the rule of a finding about a diagram's rows, and not its cells


@dataclass(frozen=True, slots=True)
class Comparison:
    """`printed` and `replayed` give each occupied cell's symbol, in the scene's terms."""

    diagram: Diagram
    turns: int  # played before the position that it was compared with
    printed: Mapping[int, str]
    replayed: Mapping[int, str]
    differences: tuple[int, ...]
    legend: Legend
    unread: int  # cells of the board that the diagram does not show legibly
    damage: tuple[tuple[str, DiagramRow], ...] = ()

    @property
    def spelling(self) -> dict[str, str]:
        """The scene's symbols as this diagram prints them."""
        return {own: printed for printed, own in self.legend.items() if own}


def compare(
    game: AnyGame, diagram: Diagram, position: AnyPosition, turns: int, *, ours: bool = False
) -> Comparison | None:
    """The comparison under the legend that fits best, or None if this is another board.

    A diagram that is `ours` was printed from a scene, and not drawn in the players' manner.
    """
    if ours:
        read = read_cells(game.board, diagram)
        return None if read is None else _compare(game, diagram, read, position, turns, ours)
    board, read_diagram = game.board, game.dialect.read_diagram
    ways = [(diagram, read_diagram(diagram, position))]
    is_own = not diagram.script and (diagram.after_rows is not None or diagram.stands == "next")
    if ways[0][1] is None and is_own and len(diagram.rows) != len(board.rows):
        ways = [(way, read_diagram(way, position)) for way in alignments(board, diagram)]
    comparisons = []
    for way, cells in ways:
        if cells is not None:
            legible = without_lost_rows(board, way, cells)
            comparison = _compare(game, diagram, legible, position, turns, ours)
            damage = damage_to(board, diagram, way, legible, _left_blank(game, position, legible))
            comparisons.append(replace(comparison, damage=tuple(damage)) if damage else comparison)
    return min(comparisons, key=lambda found: len(found.differences), default=None)


def _left_blank(game: AnyGame, position: AnyPosition, read: Mapping[int, str]) -> set[int]:
    """Cells with no symbol, in a diagram that otherwise draws every cell."""
    blank = {cell for cell, symbol in read.items() if symbol == " "}
    if not 0 < len(blank) <= _MOST_CELLS_FORGOTTEN or (scene := game.scene(position)).vacant != ".":
        return set()
    return blank - scene.symbols().keys()


def _compare(
    game: AnyGame,
    diagram: Diagram,
    read: Mapping[int, str],
    position: AnyPosition,
    turns: int,
    ours: bool,
) -> Comparison:
    if ours:
        scene = game.scene(position)
        replayed: Mapping[int, str] = {c: s for c, s in scene.symbols().items() if s not in ". "}
        legends: Sequence[Legend] = [dict.fromkeys((".", " ", scene.vacant), "")]
    else:
        replayed, legends = game.dialect.symbols(position), game.dialect.legends
    marked = {cell: symbol for cell, symbol in read.items() if symbol != "." or cell in replayed}
    unread = 0 if replayed.keys() <= marked.keys() else len(replayed.keys() - marked.keys())

    def under(legend: Legend) -> Comparison:
        shown = {cell: legend.get(symbol, symbol) for cell, symbol in marked.items()}
        if shown == replayed and all(shown.values()):
            return Comparison(diagram, turns, shown, replayed, (), legend, unread)
        differences = tuple(sorted(c for c in marked if shown[c] != replayed.get(c, "")))
        printed = {cell: symbol for cell, symbol in shown.items() if symbol}
        return Comparison(diagram, turns, printed, replayed, differences, legend, unread)

    signs = set(marked.values())
    # Under a legend of initials, an x would pass for itself, and so would the initial.
    unmixed = [own for own in legends if signs.intersection(own.values()) <= own.keys()]
    tried = []
    for comparison in map(under, unmixed or legends):
        if not comparison.differences:
            return comparison
        tried.append(comparison)
    best = min(tried, key=lambda found: len(found.differences))
    learnt = None if ours else _with_own_signs(best.legend, marked, replayed)
    return under(learnt) if learnt else best


def _with_own_signs(
    legend: Legend, marked: Mapping[int, str], replayed: Mapping[int, str]
) -> Legend | None:
    """A strange sign that stands throughout for one that the diagram never uses, as ● for x."""
    taken = {legend.get(sign, sign) for sign in marked.values()}
    known, learnt = {*legend, *replayed.values()}, {}
    for sign in sorted(set(marked.values()) - known):
        under = Counter(replayed.get(cell, "") for cell in marked if marked[cell] == sign)
        meant, times = under.most_common(1)[0]
        is_habit = times >= max(_FEWEST_OF_A_SIGN, _SHARE_OF_A_SIGN * under.total())
        if is_habit and (meant not in taken if meant else times > len(marked) / 2):
            learnt[sign] = meant
            taken.add(meant)
    return {**legend, **learnt} if learnt else None


def misfit_finding(game: AnyGame, diagram: Diagram, turn: int | None) -> Finding:
    message = (
        f"the diagram, of {len(diagram.rows)} rows, cannot be read as this board, "
        f"of {len(game.board.rows)}"
    )
    return Finding(
        "diagram", turn, "diagram", message, diagram.line, diagram.rows[0].column, path=diagram.path
    )


def damage_finding(comparison: Comparison, turn: int | None) -> Finding:
    told = "; ".join(what for what, _ in comparison.damage[:_MOST_LISTED])
    message = f"the diagram is damaged: {told}. Its other cells are compared"
    row, path = comparison.damage[0][1], comparison.diagram.path
    return Finding(
        "diagram", turn, "diagram", message, row.line, row.column, rule=DAMAGE, path=path
    )


def difference_findings(
    game: AnyGame,
    transcript: Transcript,
    comparison: Comparison,
    history: Sequence[PlayedTurn],
    turn: int | None,
) -> Iterator[Finding]:
    """One finding for each differing cell, or for each piece that is drawn in another place."""
    names, spelling = game.board.names, comparison.spelling

    def holds(symbols: Mapping[int, str], cell: int) -> str:
        return spelling.get(symbols[cell], symbols[cell]) if cell in symbols else "nothing"

    def describe(cell: int) -> str:
        return (
            f"{holds(comparison.printed, cell)} at {names[cell]}, "
            f"where the replay has {holds(comparison.replayed, cell)}"
        )

    groups = _pair_up(game, comparison)
    if turn == 0 or len(groups) > _MOST_LISTED:
        groups = [comparison.differences] if groups else []
    for cells in groups:
        subject = "the set-up diagram" if turn == 0 else "the diagram"
        message = f"{subject} has {'; '.join(map(describe, cells[:_MOST_LISTED]))}"
        if len(cells) > _MOST_LISTED:
            message += f"; and {len(cells) - _MOST_LISTED} more cells differ"
        named = tuple(names[cell] for cell in cells)
        displaced = len(cells) == 2 and cells[0] not in comparison.printed
        blamed = _last_arrival(history, cells[0]) if displaced else None
        if blamed is None:
            yield _at_cell(game, comparison.diagram, cells[0], turn, message, named)
        else:
            number, play = blamed
            yield at_move(transcript, play, "diagram", number, message, cells=named)


def _pair_up(game: AnyGame, comparison: Comparison) -> list[tuple[int, ...]]:
    """Join each piece that the diagram lacks with the nearest like one that it adds."""
    printed, replayed = comparison.printed, comparison.replayed
    added = [cell for cell in comparison.differences if cell not in replayed]
    groups: list[tuple[int, ...]] = []
    for cell in comparison.differences:
        if cell in replayed:
            alike = [c for c in added if cell not in printed and printed[c] == replayed[cell]]
            nearest = sorted(alike, key=lambda other: game.board.distance(cell, other))[:1]
            added = [other for other in added if other not in nearest]
            groups.append((cell, *nearest))
    return groups + [(cell,) for cell in added]


def _last_arrival(history: Sequence[PlayedTurn], cell: int) -> tuple[int, PrintedMove] | None:
    for played in reversed(history):
        for play in played.plays:
            if play.move and cell in (*play.effects.placed, *(to for _, to in play.effects.moved)):
                return played.number, play.move
    return None


def _at_cell(
    game: AnyGame,
    diagram: Diagram,
    cell: int,
    turn: int | None,
    message: str,
    cells: tuple[str, ...],
) -> Finding:
    board, spot = game.board, game.board.spots[cell]
    row, x, excerpt = diagram.rows[0], 0, ""
    if len(diagram.rows) == len(board.rows) and not diagram.script:
        row = diagram.rows[spot.row]
        offsets = [offset for offset, symbol in enumerate(row.text) if symbol != " "]
        excerpt = row.text if len(offsets) == len(board.rows[spot.row]) else ""
        x = offsets[board.rows[spot.row].index(cell)] if excerpt else 0
    return Finding(
        "diagram",
        turn,
        cells[0],
        message,
        row.line,
        row.column,
        cells,
        "",
        excerpt,
        x,
        path=diagram.path,
    )
