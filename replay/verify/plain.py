"""Plays a turn in one go when each move has one meaning and nothing is wrong.

Most turns are like that. Any other is left to `MovePlayer`, which alone reports faults.
"""

from functools import lru_cache

from notation.moves import Point, Standard, Written
from notation.quick import MEMO_SIZE, build
from notation.turns import Turn
from replay.rules.game import AnyGame, AnyPosition, Game
from replay.rules.values import PLACE, Action, IllegalAction
from replay.verify.history import Play, PlayedTurn

# What was written, the action that it means in any position, and the captures that it lists.
_Meaning = tuple[tuple[Written, ...], Action | None, tuple[int, ...]]


class PlainPlayer:
    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._meanings: dict[str, _Meaning] = {}  # by the move's text
        self._has_runs = not game.inherits(Game, "resolve_runs")
        self._cells_are_placements = game.lists_captures and game.inherits(
            Game, "resolve", "check_marks", "compare_marks"
        )

    def play(self, position: AnyPosition, turn: Turn) -> PlayedTurn | None:
        game, meanings, moves = self._game, self._meanings, turn.moves
        actions, listed = [], []
        try:
            for move in moves:
                meaning = meanings.get(move.text)
                if meaning is None or meaning[0] is not move.written:
                    meaning = self._learn(move.text, move.written)
                _, action, captures = meaning
                if action is None:
                    return None
                actions.append(action)
                listed.append(captures)
            played = game.play_turn(position, actions) if actions else None
        except IllegalAction:
            return None
        if played is None:
            return None
        following, all_effects = played
        plays = []
        for index, effects in enumerate(all_effects):
            action, captures = actions[index], listed[index]
            if (captures or effects.captured) and captures != game.listed_captures(action, effects):
                return None
            plays.append(build(Play, (moves[index], action, effects, None)))
        return build(PlayedTurn, (turn, position.seat(position.mover), tuple(plays), following))

    def _learn(self, text: str, written: tuple[Written, ...]) -> _Meaning:
        meaning: _Meaning = written, None, ()
        only = written[0] if len(written) == 1 and not self._has_runs else None
        if isinstance(only, Standard):
            action, captures = self._game.read_standard(only)
            meaning = written, action, captures and tuple(sorted(captures))
        elif isinstance(only, Point) and self._cells_are_placements and not only.marks:
            meaning = written, Action(PLACE, (self._game.cell(only.cell),)), ()
        if len(self._meanings) >= MEMO_SIZE:
            self._meanings.clear()
        self._meanings[text] = meaning
        return meaning


@lru_cache(maxsize=16)
def plain_player(game: AnyGame) -> PlainPlayer:
    """Shared between matches, so that a move's meaning is worked out once."""
    return PlainPlayer(game)
