"""Games that start with stones on the board, in the usual set-up or in a match's own."""

from abc import abstractmethod
from collections.abc import Mapping

from notation.errors import InputError
from notation.scoresheet import Scoresheet
from replay.boards import bits, cells_of
from replay.dialects.starts import pictured_armies
from replay.parts.geometry.stones import Stones
from replay.rules.claims import Sides
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Option, with_opener
from replay.rules.values import Outcome, Position, S
from replay.scene import Tally


def stone_counts(stones: Stones) -> tuple[Tally, ...]:
    return tuple(Tally("stones", str(own.bit_count()), side) for side, own in enumerate(stones))


def judge_survival(
    stones: Stones, position: Position[S], has_other_goal: bool = False
) -> Outcome | None:
    """A side with no stones loses, and two passes in a row draw.

    Where the published goal is another, the winner may still play on to reach it.
    """
    for side in (0, 1):
        if not stones[1 - side]:
            plays_on = has_other_goal and position.passes < 2
            return Outcome(side, "no enemy stone is left", plays_on=plays_on)
    return Outcome(None, "both players passed") if position.passes >= 2 else None


def judge_free_passes(position: Position[S]) -> Outcome | None:
    """Where the rules allow passes and do not end the game for them, play may be resumed."""
    return Outcome(None, "both players passed", plays_on=True) if position.passes >= 2 else None


class ArmyGame(Rules[S]):
    """The set-up keys `P1` and `P2` replace the usual armies."""

    setup_keys: tuple[str, ...] = ("P1", "P2")

    @classmethod
    def all_options(cls) -> tuple[Option, ...]:
        return with_opener(super().all_options())

    @abstractmethod
    def usual_armies(self) -> Stones | None:
        """The published set-up, opener first, if this board has one."""

    def army(self, names: str) -> int:
        return bits(self.board.named(names))

    @property
    def armies_exchanged(self) -> bool:
        return self.settings["opener"] == "other"

    def armies(self) -> Stones:
        if "P1" in self.setup or "P2" in self.setup:
            first, second = bits(self.setup_cells("P1")), bits(self.setup_cells("P2"))
            if first & second or not (first and second):
                raise InputError("a set-up must give P1 and P2 stones, on different cells")
            return first, second
        usual = self.usual_armies()
        if usual is None:
            raise InputError(
                "this board has no published start; the set-up must give P1 and P2 stones"
            )
        return (usual[1], usual[0]) if self.armies_exchanged else usual


class ArmyDialect(Dialect[S]):
    rules: ArmyGame[S]

    def as_setup(self, first: list[str], second: list[str]) -> dict[str, str]:
        keys = ("P2", "P1") if self.rules.armies_exchanged else ("P1", "P2")
        return dict(zip(keys, (",".join(first), ",".join(second)), strict=True))

    def read_setup(self, sheet: Scoresheet, sides: Sides) -> Mapping[str, str]:
        usual, names = self.rules.usual_armies() or (), self.board.names
        for armies in pictured_armies(self.board, sheet.transcript):
            if set(armies) != set(usual):
                return self.as_setup(*([names[cell] for cell in cells_of(army)] for army in armies))
        return {}
