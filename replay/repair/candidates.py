"""The edits worth trying for a finding, led by the evidence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, permutations

from notation.action import STANDARD
from notation.errata import TURN_BREAK
from notation.rows import PrintedMove, is_bare_word
from notation.turns import Turn
from replay.boards import bits, cells_of
from replay.repair.edits import Candidate, Edit, edit_move, spelt
from replay.repair.entries import PRINTED_TWICE, STRAY, exchanged, repeated, stray
from replay.repair.slips import CELL, Slip, Typist, cell_penalty
from replay.rules.values import PLACE
from replay.verify.consequences import is_pictured
from replay.verify.findings import Finding
from replay.verify.history import PlayedAction
from replay.verify.run import Run

OUT_OF_ORDER = 2.0
MISSING_MOVE = 3.5
TWO_SLIPS = "The move holds two slips."

_RECENT_TURNS = 2
_TWIN_REACH = 4  # turns within which a move counts as printed twice
_FEW_DISPUTES = 12
_LONGEST_MOVE = 60
_MOST_MISSING = 2_000
_MOST_DOUBLE_SLIPS = 4_000


def _touched(play: PlayedAction) -> set[int]:
    placed, moved, captured, changed = play.effects
    return {*play.action.cells, *placed, *chain(*moved), *captured, *changed}


def _changed_cell(candidate: Candidate) -> tuple[str, re.Match[str]] | None:
    """The printed cell and the one in its place, if that is all that an edit changes."""
    _, token, replacement = candidate.edits[0]
    if len(candidate.edits) > 1 or CELL.sub("@", token) != CELL.sub("@", replacement):
        return None
    pairs = zip(CELL.finditer(token), CELL.finditer(replacement), strict=True)
    changed = [(old[0], new) for old, new in pairs if old[0] != new[0]]
    return changed[0] if len(changed) == 1 else None


def traded_cells(first: Candidate, second: Candidate) -> tuple[Candidate, Candidate] | None:
    """Two edits of one cell each, with each other's cell."""
    one, two = _changed_cell(first), _changed_cell(second)
    if one is None or two is None:
        return None

    def with_cell(edit: Edit, printed: str, at: re.Match[str], cell: str) -> Candidate:
        text = edit.replacement[: at.start()] + cell + edit.replacement[at.end() :]
        return Candidate(cell_penalty(printed, cell), (edit._replace(replacement=text),))

    return with_cell(first.edits[0], *one, two[1][0]), with_cell(second.edits[0], *two, one[1][0])


class Suspects:
    """The moves that may be to blame for a finding: those since the last diagram that agrees."""

    def __init__(
        self, run: Run, finding: Finding, typist: Typist, printed: frozenset[PrintedMove]
    ) -> None:
        self.run, self.finding, self.typist, self.printed = run, finding, typist, printed
        turns, board = run.script.turns, run.game.board
        self.last = self._last_index()
        agreeing = (c.turns for c in run.comparisons if not c.differences and c.turns <= self.last)
        self.first = max(agreeing, default=0)
        self.span = [(index, turns[index]) for index in range(self.last, self.first - 1, -1)]
        plays = [play for played in run.history for play in played.plays]
        self.stones_stay = all(play.effects[1:] == ((), (), ()) for play in plays)
        illegal = [other for other in run.findings if other.kind == "illegal-move"]
        self.faulty = {f.move for f in illegal if f.lost or not is_pictured(run, f)}
        self.disputed = {cell for compared in run.comparisons for cell in compared.differences}
        named = [*finding.cells, *(found[0] for found in CELL.finditer(finding.token))]
        cells = bits(board.index[name] for name in named if board.index.get(name) in board.cells)
        # A piece that went astray shows where it is next needed, or in the way of something near.
        self.near = set(cells_of(cells if self.stones_stay else cells | board.around(cells)))
        self.wanted = self.near | (self.disputed if len(self.disputed) <= _FEW_DISPUTES else set())

    def _last_index(self) -> int:
        turns, finding = self.run.script.turns, self.finding
        if finding.kind == "diagram":
            index = self.run.game.board.index
            cells = {index[name] for name in finding.cells}
            showing = (c.turns for c in self.run.comparisons if cells & set(c.differences))
            return next(showing, len(turns)) - 1
        at = (n for n, turn in enumerate(turns) if turn.number == finding.turn)
        return next(at, len(turns) - 1)

    def _names(self, cells: Iterable[int]) -> list[str]:
        found = (CELL.search(self.run.game.board.names[cell]) for cell in sorted(cells))
        return [match[0] for match in found if match]

    def _moves(self) -> Iterator[tuple[int, Turn, int, PrintedMove]]:
        for index, turn in self.span:
            for at, move in enumerate(turn.moves):
                if move in self.printed and len(move.text) <= _LONGEST_MOVE:
                    yield index, turn, at, move

    def _respelt(self, turn: Turn, at: int, slips: Iterable[Slip]) -> Iterator[Candidate]:
        printed, notation = turn.moves[at].text, self.run.script.notation
        for text, penalty in slips:
            written = notation.attempt(text) if text != printed else None
            if written and not is_bare_word(written[0]):
                yield Candidate(penalty, (edit_move(turn, at, text),))

    def likely(self) -> Iterator[Candidate]:
        """Edits to the failing move, its turn, and moves that touch the cells in question."""
        typist, finding = self.typist, self.finding
        wanted = self._names(self.wanted)
        for index, turn, at, move in self._moves():
            if move == finding.move:
                slips = [typist.small_slips(move.text), typist.wrong_marks(move.text)]
                if finding.kind == "diagram":
                    slips.append(typist.other_cells(move.text, wanted))
                else:
                    slips += [
                        typist.other_cells(move.text, typist.names),
                        typist.garbled(move.text),
                    ]
                slips += [typist.missing_cell(move.text)] if finding.lost else []
                yield from self._respelt(turn, at, chain(*slips))
            elif self._is_involved(index, move):
                slips = [typist.small_slips(move.text), typist.other_cells(move.text, wanted)]
                yield from self._respelt(turn, at, chain(*slips))
            elif not self.stones_stay:
                aimed = (s for s in typist.other_cells(move.text, wanted) if s[1] <= 3)
                yield from self._respelt(turn, at, aimed)
        yield from self._reordered()
        yield from self._doubled()
        yield from self.whole_entries()
        yield from self._left_out()

    def with_the_same_cells(self) -> Iterator[Candidate]:
        """Edits to the failing turn that a diagram of its stones cannot rule out."""
        for _, turn, at, move in self._moves():
            if move == self.finding.move:
                slips = self.typist.small_slips(move.text)
                cells = CELL.findall(move.text)
                yield from self._respelt(
                    turn, at, (s for s in slips if CELL.findall(s[0]) == cells)
                )
        yield from self._reordered()

    def double_slips(self) -> Iterator[Candidate]:
        """Two slips in the failing move. There are thousands, so they come last."""
        for _, turn, at, move in self._moves():
            if move == self.finding.move:
                found = self._respelt(turn, at, self.typist.two_slips(move.text))
                for candidate in islice(found, _MOST_DOUBLE_SLIPS):
                    yield candidate._replace(story=TWO_SLIPS)

    def _is_involved(self, index: int, move: PrintedMove) -> bool:
        if (
            not self.stones_stay
            and self.finding.kind != "diagram"
            and index > self.last - _RECENT_TURNS
        ):
            return True
        if move in self.faulty or index >= len(self.run.history):
            return move in self.faulty
        plays = self.run.history[index].plays
        return any(play.move == move and self.wanted & _touched(play) for play in plays)

    def remote(self) -> Iterator[Candidate]:
        """A small slip in any move at all. Where stones never move, a diagram rules those out."""
        if not (self.stones_stay and any(c.turns > self.last for c in self.run.comparisons)):
            for _, turn, at, move in self._moves():
                yield from self._respelt(turn, at, self.typist.small_slips(move.text))
            turns, within = self.run.script.turns, range(self.first, self.last + 1)
            for index in within:
                yield from chain(stray(turns, index), exchanged(turns, index, within))

    def _reordered(self) -> Iterator[Candidate]:
        if self.finding.kind not in ("illegal-move", "capture-mark") or not self.span:
            return
        turn = self.span[0][1]
        for source, target in permutations(range(min(len(turn.moves), 12)), 2):
            low, high = sorted((source, target))
            moves = list(turn.moves)
            moves.insert(target, moves.pop(source))
            edit = Edit(
                turn.number, spelt(turn.moves[low : high + 1]), spelt(moves[low : high + 1])
            )
            blames_another = turn.moves[source] != self.finding.move
            yield Candidate(OUT_OF_ORDER + (high - low) / 20 + blames_another / 2, (edit,))

    def _doubled(self) -> Iterator[Candidate]:
        turns = self.run.script.turns
        for index, turn in self.span[: 2 * _TWIN_REACH]:
            around = turns[max(index - _TWIN_REACH, 0) : index + _TWIN_REACH + 1]
            texts = [move.text for other in around for move in other.moves]
            for at, move in enumerate(turn.moves):
                is_twin = texts.count(move.text) > 1
                if is_twin or move == self.finding.move:
                    penalty = PRINTED_TWICE if is_twin else STRAY
                    yield Candidate(penalty, (edit_move(turn, at, ""),))
            yield from repeated(turns, index)

    def whole_entries(self) -> Iterator[Candidate]:
        """Near the failing turn, and wherever a move touches the cells in question."""
        turns, within = self.run.script.turns, range(self.first, self.last + 1)
        for index, turn in self.span:
            is_near = index > self.last - _TWIN_REACH
            if is_near or any(self._is_involved(index, move) for move in turn.moves):
                yield from stray(turns, index)
                yield from exchanged(turns, index, within)

    def _ways_to_write(self, standard: str) -> Iterator[str]:
        """The first spelling of an action that the match's notation can read."""
        spellings = [standard, standard.replace("-", "")]
        if self.run.script.notation is not STANDARD and standard[1:] in self.run.game.board.index:
            spellings.insert(0, standard[1:])
        return islice(filter(self.run.script.notation.attempt, spellings), 1)

    def _left_out(self) -> Iterator[Candidate]:
        if self.finding.rule == "missing-row":
            yield from self._missing_row()
            return
        game = self.run.game
        for index, turn in self.span:
            if index >= len(self.run.history) or not turn.moves:
                continue
            position = self.run.checkpoints[index].branches[0].position
            if len(self.run.history[index].plays) >= game.turn_size(position):
                continue
            wanted = self.near | self.disputed
            actions = islice(game.candidates(position), _MOST_MISSING)
            for action in (action for action in actions if wanted.intersection(action.cells)):
                for text in self._ways_to_write(game.spell(action)):
                    last = len(turn.moves) - 1
                    edit = edit_move(turn, last, f"{turn.moves[last].text} {text}")
                    yield Candidate(MISSING_MOVE, (edit,))

    def _missing_row(self) -> Iterator[Candidate]:
        """Only placements can be read back off a diagram."""
        later = [c for c in self.run.comparisons if c.turns > self.last]
        turns, names = self.run.script.turns, self.run.game.board.names
        if not (later and self.last and turns[self.last - 1].moves):
            return
        added: dict[str, list[str]] = {}
        for cell in later[0].differences:
            if cell not in later[0].replayed:
                written = self._ways_to_write(PLACE.format(names[cell]))
                added.setdefault(later[0].printed[cell], []).extend(written)
        host = turns[self.last - 1]
        for order in permutations(added.values()) if 0 < len(added) <= 2 else ():
            row: Sequence[str] = [host.moves[-1].text, *map(" ".join, order)]
            edit = edit_move(host, len(host.moves) - 1, f" {TURN_BREAK} ".join(row))
            yield Candidate(MISSING_MOVE, (edit,))
