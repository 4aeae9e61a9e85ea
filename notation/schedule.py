"""Turn sequences: how many actions each turn has."""

from dataclasses import dataclass
from typing import Any

from lark import Token, Transformer, v_args

from notation.errors import NotationError
from notation.parser import Grammar


@dataclass(frozen=True, slots=True)
class Schedule:
    """The `opening` turns, then the `cycle` for ever, larger by `growth` each time round."""

    opening: tuple[int, ...]
    cycle: tuple[int, ...]
    growth: int = 0

    def size(self, turn: int) -> int:
        """The number of actions in a turn, counting turns from 1."""
        if turn <= len(self.opening):
            return self.opening[turn - 1]
        rounds, index = divmod(turn - len(self.opening) - 1, len(self.cycle))
        return self.cycle[index] + rounds * self.growth


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def SIZE(self, token: Token) -> int:
        return int(token)

    def cycle(self, *sizes: int) -> tuple[int, ...]:
        return sizes

    def steady(self, *sizes: int) -> Schedule:
        return Schedule(sizes[:-1], sizes[-1:])

    def cyclic(self, *parts: Any) -> Schedule:
        return Schedule(parts[:-1], parts[-1])

    def growing(self, *parts: Any) -> Schedule:
        return Schedule(parts[:-2], parts[-2], parts[-1])

    def progressive(self) -> Schedule:
        return Schedule((), (1,), 1)


_GRAMMAR: Grammar[Schedule] = Grammar("schedule", _Builder)


def parse_schedule(text: str) -> Schedule:
    schedule = _GRAMMAR.attempt(text)
    if schedule is None:
        raise NotationError(
            f"{text!r} is not a turn sequence; write one like 1*, 12*, 1344*, (121)*, (122)+2 "
            "or progressive"
        )
    return schedule
