"""What a declaration says of how its records are written."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Literal

from replay.parts.auction import BIDS
from replay.parts.part import EMPTY, Side
from replay.parts.play import Play

Habit = Literal[
    "windows",
    "closing passes",
    "running scores",
    "offsets",
    "auction row",
    "packed bids",
    "northern end first",
    "one list",
    "untold auction",
]


class Writing(Play):
    """How the players write moves and draw diagrams."""

    notation: Annotated[
        Sequence[str], "Templates for a move. By default, the usual ways to write the game's moves."
    ] = ()
    examples: Annotated[str, "A few moves, for the report on one that cannot be read."] = ""
    marks: Annotated[
        Literal["optional", "each", "some", "ignored"],
        "A colon for a capture may be left out; is needed for `each`; is needed, but one will do "
        "for `some`; or means nothing.",
    ] = "optional"
    turns_per_row: Annotated[Literal[1, 2] | None, "In a table. By default, whichever fits."] = None
    legends: Annotated[
        Sequence[Mapping[str, str]],
        "Further ways to draw diagrams, each from the printed signs to the pieces' symbols. Either "
        "player may always be x or o, or go by an initial.",
    ] = ()
    sides: Annotated[
        Mapping[Side, Sequence[str]], "What each side is called in a result, as in `blocker`."
    ] = EMPTY
    sgf: Annotated[int | None, "The game's GM number, if SGF defines it."] = None
    habits: Annotated[Sequence[Habit], "Ways of writing that no template can say."] = ()

    @cached_property
    def setup_keys(self) -> tuple[str, ...]:
        return (*super().setup_keys, *[BIDS] * ("untold auction" in self.habits))

    def has_slot(self, name: str) -> bool:
        """Whether a template of the game's own has it."""
        of_moves = (template for move in self.moves for template in move.notation)
        return any(f"{{{name}}}" in template for template in (*self.notation, *of_moves))
