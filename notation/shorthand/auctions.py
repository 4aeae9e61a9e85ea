"""The word that ends an auction."""

from dataclasses import dataclass

from notation.moves import Written


@dataclass(frozen=True, slots=True)
class Adopt(Written):
    """`adopt`, `B takes`. `name` is the player who is said to do so, if one is."""

    name: str = ""
