"""Carries a match out as it is written, from the start that its diagrams or its moves imply."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from notation.transcript import Diagram
from replay.rules.diagrams import VACANT, read_cells
from replay.rules.values import LOST
from replay.unruled.free_play import SIDES, deeds, free_play
from replay.unruled.outlines import Ground, ground_of
from replay.unruled.spelling import AS_MOVES, AS_STONES, actions_in, spelt_out
from replay.verify.run import Names, Run, replay_script
from replay.verify.script import Script

_MOST_LOST = 0.2  # of the moves; with more, the position would mislead
_LAST_LANDINGS = 12


class Start(NamedTuple):
    """The sign on each occupied cell, and in a clause where that was found."""

    signs: Mapping[str, str]
    source: str = ""


class Carried(NamedTuple):
    run: Run
    ground: Ground
    start: Start

    @property
    def lost(self) -> int:
        return sum(play.action == LOST for played in self.run.history for play in played.plays)

    @property
    def misfit(self) -> int:
        return 2 * self.lost + sum(len(c.differences) for c in self.run.comparisons)


def _first_owners(script: Script) -> dict[str, str]:
    """A piece that moves, or is taken, from a cell that no move has filled was there at first."""
    touched, owners = set(), {}
    for side, action in actions_in(script):
        for deed in deeds(action.form, action.places):
            if deed.cell not in touched and deed.kind in ("leave", "empty"):
                owners[deed.cell] = SIDES[side ^ (deed.kind == "empty")]
            touched.add(deed.cell)
    return owners


def shown_in(ground: Ground, diagram: Diagram, exchanged: bool) -> dict[str, str]:
    """A diagram's two commonest letters are the sides' pieces."""
    printed = read_cells(ground.board, diagram) or {}
    signs = {ground.board.names[c]: s for c, s in printed.items() if s not in VACANT}
    small = [sign.lower() for sign in signs.values()]
    pairs = (pair for pair in ("xo", "bw", "bj") if set(pair) & set(small))
    pair = max(pairs, key=lambda pair: sum(map(small.count, pair)), default=SIDES)
    sides = dict(zip(pair, SIDES[::-1] if exchanged else SIDES, strict=True))
    return {cell: sides.get(sign.lower(), sign) for cell, sign in signs.items()}


def starts(script: Script, ground: Ground, diagrams: Sequence[Diagram]) -> Iterator[Start]:
    """Those that the record could bear out, likeliest first."""
    owners, first_line = _first_owners(script), script.turns[0].moves[:1]
    named = {cell for _, action in actions_in(script) for cell in action.places}
    opening = [d.cell for _, a in actions_in(script) for d in deeds(a.form, a.places)][:2]
    for diagram in reversed(diagrams):
        is_above = diagram.after_rows is None and all(
            diagram.line < m.word.line for m in first_line
        )
        for exchanged in (False, True) if is_above or diagram.after_rows == 0 else ():
            shown = shown_in(ground, diagram, exchanged)
            agreed = sum(shown.get(cell) == sign for cell, sign in owners.items())
            is_free = owners or shown.keys().isdisjoint(opening)
            if shown and is_free and 4 * agreed >= 3 * len(owners):
                yield Start(shown, f"the diagram at line {diagram.line}")
    for diagram in [d for d in diagrams if d.after_rows][-1:] if owners else ():
        for exchanged in (False, True):
            still = {
                c: s for c, s in shown_in(ground, diagram, exchanged).items() if c not in named
            }
            if still := {cell: sign for cell, sign in still.items() if sign in SIDES}:
                source = f"the moves, and the unmoved pieces of the diagram at line {diagram.line}"
                yield Start(still | owners, source)
    yield Start(owners, "the moves" * bool(owners))


def _cells_named(script: Script) -> tuple[list[str], list[str]]:
    """All, and those that the last move on them fills."""
    done = [deed for _, action in actions_in(script) for deed in deeds(action.form, action.places)]
    last = {deed.cell: deed.kind for deed in done}
    return [d.cell for d in done], [c for c, kind in last.items() if kind not in ("leave", "empty")]


def _with_its_end(script: Script, ground: Ground, diagrams: Sequence[Diagram]) -> Script:
    """A diagram that only stands near the match is its end if it has most of what was played."""
    named, filled = map(set, _cells_named(script))
    likeness = {}
    for diagram in diagrams if not any(diagram.after_rows for diagram in diagrams) else ():
        shown = shown_in(ground, diagram, False).keys()
        if 4 * len(filled & shown) >= 3 * len(filled) and len(shown - named) <= len(named) + 8:
            likeness[diagram] = len(filled & shown) / len(filled | shown or {""})
    end, transcript = max(likeness, key=likeness.__getitem__, default=None), script.transcript
    marked = (replace(d, after_rows=len(transcript.rows)) if d is end else d for d in diagrams)
    return replace(script, transcript=replace(transcript, diagrams=tuple(marked)))


def carried_out(
    script: Script,
    players: Names,
    nearby: Sequence[Diagram] = (),
    told: tuple[Ground, Start] | None = None,
    named: tuple[str, str] = ("unknown", ""),
) -> Carried | None:
    """The reading that agrees best with the diagrams. A record has `told` its board and start."""
    diagrams = sorted((*nearby, *script.transcript.diagrams), key=lambda diagram: diagram.line)
    tried, spellings = [], []
    for templates in (AS_MOVES, AS_STONES):
        spelt = spelt_out(script, templates)
        names, filled = _cells_named(spelt)
        if spelt.turns in spellings or not names:
            continue
        spellings.append(spelt.turns)
        if not (ground := told[0] if told else ground_of(diagrams, names, filled)):
            continue
        spelt = _with_its_end(spelt, ground, diagrams)
        for start in [told[1]] if told else starts(spelt, ground, spelt.transcript.diagrams):
            game = free_play(*named, ground.board, start.signs)
            tried.append(Carried(replay_script(game, spelt, players), ground, start))
    best = min(tried, key=lambda carried: carried.misfit, default=None)
    return best if best and best.lost <= _MOST_LOST * script.move_count else None
