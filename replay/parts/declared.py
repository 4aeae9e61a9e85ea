"""Rules that take their board, options and turns from a declaration."""

from collections.abc import Mapping

from replay.boards import Board
from replay.parts.play import Play
from replay.rules.engine import Rules
from replay.rules.options import Value
from replay.rules.values import S


class DeclaredRules(Rules[S]):
    """A subclass may add `options` and `setup_keys`, or set `turns` or `coordinates` to None."""

    def __init__(self, play: Play, settings: Mapping[str, Value], setup: Mapping[str, str]) -> None:
        self.play, published = play, play.published
        self.coordinates, self.setup_keys = play.usual_coordinates, play.setup_keys
        self.turns, self.swap_after = play.sequence, int(play.swap)
        self.passing, self.short_turns = play.passing, play.short_turns
        self.start_is_published, self.swap_is_published = published.start, published.swap
        self.turns_are_published, self.turn_rule = bool(published.turns), published.turn_rule
        self.published_turns = published.turns if isinstance(published.turns, str) else ""
        super().__init__(settings, setup)

    def make_board(self) -> Board:
        return self.play.make_board(self.settings, self.setup)
