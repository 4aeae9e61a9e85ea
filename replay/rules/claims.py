"""What a game needs in order to check the things that players wrote beside their moves."""

from dataclasses import dataclass
from typing import NamedTuple

from notation.errata import Kind
from notation.people import plain as plain
from notation.transcript import Word
from replay.scene import Wall


class Discrepancy(NamedTuple):
    """A claim that does not hold. `token` is the claim as printed, somewhere in `word`."""

    kind: Kind
    token: str
    message: str
    word: Word | None = None
    cells: tuple[int, ...] = ()
    expected: str | None = None  # what it should read
    wall: Wall | None = None  # one that a diagram draws and the replay lacks, or the reverse


def _shared_letters(first: str, second: str) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((count for count, (a, b) in pairs if a != b), min(len(first), len(second)))


@dataclass(frozen=True, slots=True)
class Sides:
    """Who holds each side, and the symbol that the match's diagrams give it ("" if unknown)."""

    names: tuple[str, str] = ("", "")
    symbols: tuple[str, str] = ("", "")

    def named(self, text: str) -> int | None:
        """The side of the player that `B`, `Bilx` or `Joao` stands for, if only one fits."""
        word = plain(text)
        shared = [_shared_letters(word, plain(name)) for name in self.names]
        if shared[0] == shared[1] or max(shared) < max(1, len(word) - 1):
            return None
        return shared.index(max(shared))


def counted(number: int, noun: str) -> str:
    plural = "es" if noun.endswith("ch") else "s"
    return f"{number or 'no'} {noun}{'' if number == 1 else plural}"
