"""Plays one printed move in every reading of the match that is still alive."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from notation.errata import Kind
from notation.errors import NotationError
from notation.moves import Pass, Standard, Swap, Written
from notation.quick import build
from notation.rows import PrintedMove
from replay.rules.game import AnyGame, AnyPosition
from replay.rules.values import (
    LOST,
    PASS,
    SWAP,
    Action,
    Effects,
    IllegalAction,
    NoSuchCell,
    Violation,
)
from replay.verify.findings import Finding, at_move
from replay.verify.history import PlayedAction, PlayedTurn, Trail
from replay.verify.script import Script

MOST_READINGS = 64

_WHOLE_TURNS: dict[type[Written], Action] = {Pass: PASS, Swap: SWAP}
_NO_MEANING = Violation("notation", "this is no move of the game")


class Branch(NamedTuple):
    """One reading of the match so far. `plays` are those of the turn in hand."""

    position: AnyPosition
    trail: Trail
    plays: tuple[PlayedAction, ...] = ()

    @property
    def history(self) -> tuple[PlayedTurn, ...]:
        return self.trail.turns


_Attempt = tuple[Branch, Action, Violation | None]


class MovePlayer:
    """Adds to `findings` only when a move fails in every reading."""

    def __init__(self, game: AnyGame, script: Script, findings: list[Finding]) -> None:
        self.game = game
        self.script = script
        self.findings = findings
        self.overflowed = False

    def report(
        self, move: PrintedMove, kind: Kind, turn: int, broken: Violation, lost: bool = False
    ) -> None:
        cells = tuple(self.game.board.names[cell] for cell in broken.cells)
        transcript, message, rule = self.script.transcript, broken.message, broken.rule
        self.findings.append(
            at_move(transcript, move, kind, turn, message, cells=cells, rule=rule, lost=lost)
        )

    def play(self, branches: list[Branch], move: PrintedMove, turn: int) -> list[Branch]:
        if not move.written:
            self.report(move, "syntax", turn, self._unreadable(move), lost=True)
            return [self._skip(branch, move, None) for branch in branches]
        for written in move.written:
            try:
                branches = self._play_written(branches, move, written, turn)
            except NoSuchCell as error:
                index = move.written.index(written)
                branches = self._off_the_board(branches, move, index, turn, error)
        return branches

    def _unreadable(self, move: PrintedMove) -> Violation:
        notation, problem = self.script.notation, f"cannot read {move.text}"
        try:
            notation.parse(move.text)
        except NotationError as error:
            problem = str(error)
        return Violation("notation", f"{problem}; a move looks like {notation.examples}")

    def _play_written(
        self, branches: Sequence[Branch], move: PrintedMove, written: Written, turn: int
    ) -> list[Branch]:
        game, listed = self.game, None
        readings: Iterable[Action] | None = None  # where they do not depend on the position
        if type(written) is Standard:
            try:
                action, listed = game.read_standard(written)
            except NoSuchCell:
                raise
            except IllegalAction as error:
                self.report(move, "illegal-move", turn, error.violation, lost=True)
                return [self._skip(branch, move, error.violation) for branch in branches]
            readings = (action,)
        elif type(written) in _WHOLE_TURNS:
            readings = (_WHOLE_TURNS[type(written)],)
        elif game.dialect.has_runs and (runs := list(self._play_runs(branches, move, written))):
            return self._bounded(runs)
        legal: list[_Attempt] = []
        illegal: list[_Attempt] = []
        for branch in branches:
            try:
                for action in readings or game.dialect.resolve(branch.position, written):
                    broken = game.violation(branch[0], action)
                    (illegal if broken else legal).append((branch, action, broken))
            except NoSuchCell:
                raise
            except IllegalAction as error:
                illegal.append((branch, LOST, error.violation._replace(playable=False)))
        if not legal:
            legal = [attempt for attempt in illegal if attempt[2] and attempt[2].playable]
            broken = next((attempt[2] for attempt in legal or illegal), None) or _NO_MEANING
            self.report(move, "illegal-move", turn, broken, lost=not legal)
            if not legal:
                return [self._skip(branch, move, broken) for branch in branches]
        # Marks choose among readings, and are a finding only if they fit none.
        agreeing: list[Branch] = []
        others: list[Branch] = []
        complaint = None
        for (before, trail, plays), action, broken in legal:
            after, effects = game.carry_out(before, action)
            plays += (build(PlayedAction, (move, action, effects, broken)),)
            wrong = None
            if listed is None and (action.cells or action not in _WHOLE_TURNS.values()):
                wrong = game.dialect.check_marks(before, written, action, effects)
            elif listed is not None and (listed or effects.captured):
                # What a game leaves off its lists, such as the mover's own losses, may be given.
                usual = game.listed_captures(action, effects)
                wrong = self._wrong_captures(listed, usual or (effects.captured if listed else ()))
            (others if wrong else agreeing).append(build(Branch, (after, trail, plays)))
            complaint = complaint or wrong
        if complaint and not agreeing:
            self.report(move, "capture-mark", turn, complaint)
        return agreeing if len(agreeing) == 1 else self._bounded(agreeing or others)

    def _wrong_captures(self, listed: tuple[int, ...], taken: tuple[int, ...]) -> Violation | None:
        if tuple(sorted(listed)) == taken or self.script.transcript.bare_captures:
            return None
        spell = self.game.board.spell
        message = (
            f"the captures listed are {spell(listed) or 'none'}, "
            f"but the move takes {spell(taken) or 'nothing'}"
        )
        return Violation("marks", message, taken)

    def _play_runs(
        self, branches: Sequence[Branch], move: PrintedMove, written: Written
    ) -> Iterator[Branch]:
        for branch in branches:
            for actions in self.game.dialect.resolve_runs(branch.position, written):
                position, trail, plays = branch
                for action in actions:
                    if self.game.violation(position, action) is not None:
                        break
                    position, effects = self.game.carry_out(position, action)
                    plays = (*plays, PlayedAction(move, action, effects))
                else:
                    yield Branch(position, trail, plays)

    def _bounded(self, branches: list[Branch]) -> list[Branch]:
        if len(branches) <= MOST_READINGS:
            return branches
        self.overflowed = True
        return branches[:MOST_READINGS]

    def _skip(self, branch: Branch, move: PrintedMove, broken: Violation | None) -> Branch:
        position = branch.position._replace(made=(*branch.position.made, LOST))
        return Branch(
            position, branch.trail, (*branch.plays, PlayedAction(move, LOST, Effects(), broken))
        )

    def _off_the_board(
        self, branches: list[Branch], move: PrintedMove, index: int, turn: int, error: NoSuchCell
    ) -> list[Branch]:
        """Where a board's columns are all in one case, a cell in the other has one meaning."""
        board, name, transcript = self.game.board, error.name, self.script.transcript
        letters = "".join(board.column_labels)
        mended = move.text.replace(name, name.swapcase())
        written = self.script.notation.attempt(mended) or ()
        if (letters.islower() or letters.isupper()) and len(written) == len(move.written):
            try:
                after = self._play_written(branches, move, written[index], turn)
            except NoSuchCell:
                pass
            else:
                message = f"{name} is in the wrong case, and is read as {name.swapcase()}"
                slip = at_move(transcript, move, "syntax", turn, message, cells=(name,))
                self.findings.append(replace(slip, expected=mended, rule="case"))
                return after
        self.findings.append(
            at_move(
                transcript,
                move,
                "illegal-move",
                turn,
                str(error),
                cells=(name,),
                rule="board",
                lost=True,
            )
        )
        return [self._skip(branch, move, error.violation) for branch in branches]
