"""Games that are played side by side as one game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple, TypeVar

from notation.quick import Memo, build
from replay.boards import Board, Spot, bits, cells_of
from replay.parts.composed import ComposedRules
from replay.parts.declared import DeclaredRules
from replay.parts.geometry.stones import stones_of
from replay.parts.play import Play
from replay.rules.options import Value
from replay.rules.state import Standing, State
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Edge, Highlight, Scene, Tally

_GAP = 3  # characters between printed boards
Marking = TypeVar("Marking", Edge, Highlight)
T = TypeVar("T")


class Boards(NamedTuple):
    states: tuple[State, ...]
    outcomes: tuple[Outcome | None, ...]  # in each board's own cells
    played: tuple[int, ...]  # the actions on each, which are its turns
    used: tuple[int, int] = (0, 0)  # the boards that each side's last turn used, as a bit set


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    items = [*values]
    items[index] = value
    return tuple(items)


def _joined(boards: Sequence[Board]) -> Board:
    """The boards as they are printed. Only their own know which cells touch."""
    spots: list[Spot] = []
    labels: list[str] = []
    rows = sorted({label for board in boards for label in board.row_labels})
    for board in boards:
        labels += [""] * (_GAP + len(labels) % 2) if labels else []
        for name, spot in zip(board.names, board.spots, strict=True):
            row = rows.index(board.row_labels[spot.row])
            spots.append(Spot(name, row, len(labels) + spot.column * board.pitch))
        for label in board.column_labels:
            labels += [label, ""][: board.pitch]
    return Board("hex", spots, labels, rows)


class SeveralBoards(DeclaredRules[Boards]):
    """Each board has rules of its own, under a letter. One that is won takes no more moves."""

    coordinates = None
    boards_to_win = 1
    keeps_apart = True  # whether a turn's actions go on different boards
    needs_a_new_pair = False

    def make_games(self) -> Mapping[str, ComposedRules]:
        """From left to right, each made with its letter as its label."""
        raise NotImplementedError

    def side_in(self, board: int, side: int) -> int:
        """The side that a player of the whole holds on one board, and equally the reverse."""
        return side

    def make_board(self) -> Board:
        games = self.make_games()
        self.letters, self.games = list(games), list(games.values())
        self.forms = tuple(dict.fromkeys(form for game in self.games for form in game.forms or ()))
        sizes = [len(game.board.cells) for game in self.games]
        self.offsets = [0, *accumulate(sizes)]
        self.board_of = [board for board, size in enumerate(sizes) for _ in range(size)]
        self._located, self._in_the_whole = Memo(self._locate), Memo(self._shifted_effects)
        return _joined([game.board for game in self.games])

    def initial_state(self) -> Boards:
        states = tuple(game.initial_state() for game in self.games)
        return Boards(states, (None,) * len(states), (0,) * len(states))

    def _within(self, position: Position[Boards], board: int) -> Standing:
        (states, _, played, _), side = position.state, self.side_in(board, position.mover)
        return build(Position, (states[board], side, played[board] + 1, (), 0, False, None))

    def _shifted(self, cells: Sequence[int], board: int, way: int = 1) -> tuple[int, ...]:
        offset = way * self.offsets[board]
        return tuple([cell + offset for cell in cells])

    def _locate(self, action: Action) -> tuple[int, Action]:
        """Its board, and the action in that board's own cells."""
        board = self.board_of[action.cells[0]]
        return board, Action(action.form, self._shifted(action.cells, board, -1))

    def candidates(self, position: Position[Boards]) -> Iterator[Action]:
        for board, game in enumerate(self.games):
            for form, cells in game.candidates(self._within(position, board)):
                yield Action(form, self._shifted(cells, board))

    def _used(self, made: Sequence[Action]) -> int:
        return bits(self.board_of[action.cells[0]] for action in made if action.cells)

    def check(self, position: Position[Boards], action: Action) -> Violation | None:
        state, (board, own) = position.state, self._located[action]
        if self.board_of[action.cells[-1]] != board:
            return Violation("board", "a move stays on one board", action.cells)
        if broken := self.games[board].check(self._within(position, board), own):
            return broken._replace(cells=self._shifted(broken.cells, board))
        if state.outcomes[board] is not None:
            message = f"board {self.letters[board]} is already won"
            return Violation("board-won", message, action.cells, True)
        used = self._used(position.made) if position.made else 0
        if used >> board & 1 and self.keeps_apart:
            message = f"the turn already has a stone on board {self.letters[board]}"
            return Violation("different-boards", message, action.cells, True)
        is_repeated = (
            used and self.needs_a_new_pair and used | 1 << board == state.used[position.mover]
        )
        if is_repeated and not bits(n for n, won in enumerate(state.outcomes) if won) & ~used:
            pair = " and ".join(self.letters[n] for n in cells_of(used | 1 << board))
            message = f"the mover's last turn also used boards {pair}"
            return Violation("same-pair", message, action.cells, True)
        return None

    def apply(self, position: Position[Boards], action: Action) -> tuple[Boards, Effects]:
        (states, outcomes, played, used), (board, own) = position.state, self._located[action]
        game, before = self.games[board], self._within(position, board)
        (state, effects), side, turn = game.apply(before, own), before.mover, before.turn
        finished = build(Position, (state, side, turn, (own,), 0, False, None))
        state = game.close_turn(finished)
        following = build(Position, (state, 1 - side, turn + 1, (), 0, False, None))
        if outcomes[board] is None and (won := game.judge(following, finished)):
            winner = None if won.winner is None else self.side_in(board, won.winner)
            outcomes = _with(outcomes, board, won._replace(winner=winner))
        after = _with(states, board, state), outcomes, _with(played, board, turn), used
        return build(Boards, after), self._in_the_whole[board, effects]

    def _shifted_effects(self, done: tuple[int, Effects]) -> Effects:
        board, (placed, moved, captured, changed) = done
        at = self.offsets[board]
        pairs = tuple((source + at, target + at) for source, target in moved)
        placed, captured, changed = (self._shifted(c, board) for c in (placed, captured, changed))
        return Effects(placed, pairs, captured, changed)

    def close_turn(self, position: Position[Boards]) -> Boards:
        state, side = position.state, position.mover
        if not self.needs_a_new_pair:
            return state
        return state._replace(used=stones_of(side, self._used(position.made), state.used[1 - side]))

    def _won(self, state: Boards, side: int) -> dict[int, Outcome]:
        return {n: won for n, won in enumerate(state.outcomes) if won and won.winner == side}

    def may_stop(self, position: Position[Boards]) -> bool:
        is_won = len(self._won(position.state, position.mover)) >= self.boards_to_win
        return is_won or self.short_turns

    def judge(self, position: Position[Boards], finished: Position[Boards]) -> Outcome | None:
        if not any(position.state.outcomes):
            return None
        for side in (finished.mover, 1 - finished.mover):
            if len(won := self._won(position.state, side)) >= self.boards_to_win:
                letters = " and ".join(self.letters[board] for board in won)
                chains = (self._moved(h, n) for n, each in won.items() for h in each.highlights)
                return Outcome(side, f"{won[min(won)].reason} on {letters}", tuple(chains))
        return Outcome(None, "every board is decided") if all(position.state.outcomes) else None

    def _moved(self, marking: Marking, board: int) -> Marking:
        return marking._replace(cells=self._shifted(marking.cells, board))

    def score(self, position: Position[Boards]) -> tuple[int, int] | None:
        counts = len(self._won(position.state, 0)), len(self._won(position.state, 1))
        return counts if self.boards_to_win > 1 else None

    def scene(self, position: Position[Boards]) -> Scene:
        won = enumerate(self.score(position) or ())
        whole = Scene(self.board, tallies=tuple(Tally("boards won", str(n), s) for s, n in won))
        for board, game in enumerate(self.games):
            at, shown = self.offsets[board], game.scene(self._within(position, board))
            pieces = (
                piece._replace(
                    cell=piece.cell + at,
                    side=None if piece.side is None else self.side_in(board, piece.side),
                )
                for piece in shown.pieces
            )
            links = (k._replace(source=k.source + at, target=k.target + at) for k in shown.links)
            whole = replace(
                whole,
                pieces=(*whole.pieces, *pieces),
                links=(*whole.links, *links),
                edges=(*whole.edges, *(self._moved(edge, board) for edge in shown.edges)),
            )
        return whole


class CopiedBoards(SeveralBoards):
    """What a game's `boards` key stands for."""

    def __init__(self, play: Play, settings: Mapping[str, Value], setup: Mapping[str, str]) -> None:
        assert play.boards is not None
        self._names = play.boards.names
        self.boards_to_win, self.keeps_apart = play.boards.win, play.boards.apart
        self.needs_a_new_pair = play.boards.new_pair
        super().__init__(play, settings, setup)

    def make_games(self) -> Mapping[str, ComposedRules]:
        return {n: ComposedRules(self.play, self.settings, self.setup, n) for n in self._names}
