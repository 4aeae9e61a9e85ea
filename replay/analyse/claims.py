"""Printed claims about what was to come: `wins next move`, `wins in 3`, `wins by a miai at`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from notation.transcript import Saying, Word
from replay.analyse.footing import obstacle
from replay.analyse.lines import Line
from replay.analyse.proof import Aim
from replay.analyse.solver import Solver
from replay.rules.game import AnyPosition, Game
from replay.rules.values import PLACE, Action
from replay.verify.positions import position_after
from replay.verify.report import Report
from replay.verify.run import Run
from replay.verify.seating import seating_of

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CELL = r"@?[a-z]{1,3}\d{1,2}\b"
_CELLS = rf"{_CELL}(?:(?:\s*(?:,|&|/|and|or))*\s*{_CELL})*"
_FORECAST = re.compile(
    rf"""(?:(?P<who>[^\W\d_][\w-]*)\s+)?(?:(?:will|then|now)\s+)*?
    (?P<claim>\b(?:wins|(?<=will\s)win|(?<=\bI\s)win|(?<=you\s)win)\s+(?:
        (?:(?:on|with|in|at)\s+)?(?:(?:the|his|her|my|your)\s+)?
            (?P<next>next)(?:\s+(?:move|turn)\b|(?!\s*[a-z]))
      | in\s+(?P<count>[1-9]\d?|{"|".join(_NUMBERS)})(?:\s+(?:moves?|turns?)\b|(?!\s*\w))
      | (?:by|with)\s+(?:a\s+|the\s+)?(?P<miai>miai)\b(?:\s+(?:at|on|of)\s+(?P<points>{_CELLS}))?
      | after\s+(?P<moves>{_CELLS})
    ))""",
    re.IGNORECASE | re.VERBOSE,
)
_NO_NAME = ("", "and", "then", "so", "which", "that", "this", "it", "will", "now")
_SUPPOSED = re.compile(r"\b(?:if|unless|otherwise|else|or)\b[^.!;]*$", re.IGNORECASE)


class CheckedClaim(NamedTuple):
    """`holds` is None if it was neither proved nor refuted. `line` shows which it was."""

    text: str
    line_number: int
    turn: int
    holds: bool | None
    reason: str
    line: Line = ()


class Forecast(NamedTuple):
    found: re.Match[str]
    line_number: int
    turn: int  # the one that it follows
    seat: int | None


def forecasts(run: Run) -> list[Forecast]:
    seating, found = seating_of(run), dict[tuple[int, str], Forecast]()
    for turn, saying in _passages(run):
        for said in _FORECAST.finditer(saying.text):
            who = said["who"] or ""
            seat = seating.seat(who, saying.speaker) if who else None
            if seat is None and turn and who.lower() in _NO_NAME:
                seat = run.history[turn - 1].seat
            line = saying.word_at(*said.span("claim")).line
            found.setdefault((turn, said["claim"]), Forecast(said, line, turn, seat))
    return list(found.values())


def _passages(run: Run) -> Iterator[tuple[int, Saying]]:
    script, last = run.script, len(run.history)
    for ending in script.endings:
        yield last, Saying((ending.word._replace(text=ending.text),))
    for row, word in script.remarks:
        yield sum(played.turn.row <= row for played in run.history), Saying((word,))
    for turn, texts in script.comments.items():
        if turn <= last:
            moves = run.history[turn - 1].turn.moves if turn else ()
            line = moves[-1].word.line if moves else script.transcript.line
            yield from ((turn, Saying((Word(text, line, 1, 0),))) for text in texts)
    yield from ((last, saying) for saying in script.transcript.sayings if saying.firm)


def check_claim(
    report: Report, run: Run, forecast: Forecast, solver: Solver, limit: int
) -> CheckedClaim:
    said, line_number, turn, seat = forecast
    why = obstacle(run, turn)
    if turn == len(run.history) and not run.finished:
        why = "the replay stops before it"
    elif _SUPPOSED.search(said.string, 0, said.start("claim")):
        why = "it rests on a condition"
    if why or seat is None:
        answer: _Answer = None, why or "we cannot tell whom it names", ()
    else:
        answer = _Judge(run.game, position_after(report, turn), seat, solver, limit).answer(said)
    return CheckedClaim(" ".join(said["claim"].split()), line_number, turn, *answer)


_Answer = tuple[bool | None, str, Line]
_UNSETTLED: _Answer = None, "nothing was proved within the budget", ()


class _Judge(NamedTuple):
    game: Game
    position: AnyPosition
    seat: int
    solver: Solver
    limit: int

    def answer(self, said: re.Match[str]) -> _Answer:
        names = re.findall(_CELL, said["points"] or said["moves"] or "", re.IGNORECASE)
        index = self.game.board.index
        cells = [index.get(n.lstrip("@"), index.get(n.lstrip("@").lower())) for n in names]
        if None in cells:
            return None, f"{names[cells.index(None)]} is not a cell of this board", ()
        actions = [Action(PLACE, (cell,)) for cell in cells if cell is not None]
        if said["miai"]:
            return self._miai(actions)
        if actions:
            return self._after(actions)
        count = (said["count"] or "1").lower()
        return self._within(int(count) if count.isdigit() else _NUMBERS.index(count) + 1)

    def _within(self, turns: int | None) -> _Answer:
        position, last_turn = self.position, None
        if turns is not None:
            is_to_move = Aim(self.seat).is_to_move(position)
            wait = (2 if position.made else 0) if is_to_move else 1
            last_turn = position.turn + wait + 2 * (turns - 1)
        aim = Aim(self.seat, False, last_turn)
        proved = self.solver.prove_any(position, {aim: 1, aim.contrary: 1}, self.limit)
        if proved is None:
            return _UNSETTLED
        if proved.aim == aim:
            return True, "no defence stops it", proved.line
        return False, "this defence stops it" + " in that time" * bool(turns), proved.line

    def _miai(self, points: list[Action]) -> _Answer:
        """Two points, either of which wins at once, and which cannot both be taken away."""
        holds, reason, line = self._within(1)
        if holds and all(map(self._wins_with, points)):
            return holds, reason, line
        longer = self._within(None) if holds is not True else (holds, reason, line)
        if longer[0]:
            return None, "the win is proved, but not that it comes by those points", longer[2]
        if holds is False and longer[0] is None and points:
            return False, "this defence stops those points from winning next turn", line
        return longer

    def _wins_with(self, point: Action) -> bool:
        game, position = self.game, self.position
        if not Aim(self.seat).is_to_move(position):
            position = position._replace(mover=1 - position.mover, turn=position.turn + 1, made=())
        if position.outcome or game.violation(position, point):
            return False
        return Aim(self.seat).is_met(game.end_turn(game.carry_out(position, point)[0]))

    def _after(self, actions: list[Action]) -> _Answer:
        """The win must be forced from the start, and must still be there after those moves."""
        game, position = self.game, self.position
        for action in actions:
            if broken := game.violation(position, action):
                return None, f"its moves cannot be played as placements: {broken.message}", ()
            position = game.carry_out(position, action)[0]
            position = game.end_turn(position) if game.is_complete(position) else position
        forced = self._within(None)
        after = self._replace(position=position)._within(None) if forced[0] else forced
        if forced[0] and not after[0]:
            return None, "the win is proved, but not that it follows those moves", forced[2]
        return forced
