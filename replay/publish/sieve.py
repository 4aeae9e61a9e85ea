"""Lets through what is understood or approved, and keeps count of the rest."""

from dataclasses import dataclass, field
from typing import NamedTuple

from replay.publish.words import is_brief, is_move_shaped, is_name_among, is_term

BESIDE = "text beside the moves"
COMMENT = "a comment"


class Held(NamedTuple):
    """Text that is not published. `text` is what the owner would approve, and is private."""

    what: str
    text: str
    path: str
    line: int


@dataclass(slots=True)
class Sieve:
    """`people` holds the words of the correspondents' names, in their plain form."""

    path: str
    people: frozenset[str]
    approved: tuple[str, ...] = ()
    is_vouched_for: bool = False  # whether the editor has said that this match is to be published
    mailed_reasons: frozenset[str] = frozenset()  # those of an attached record's own errata
    held: list[Held] = field(default_factory=list)

    def is_approved(self, text: str) -> bool:
        """To approve a passage is to approve the words in it."""
        words = f" {' '.join(text.split())} "
        return any(words in f" {passage} " for passage in self.approved)

    def hold(self, what: str, text: str, line: int, path: str = "") -> None:
        item = Held(what, " ".join(text.split()), path or self.path, line)
        if item not in self.held:
            self.held.append(item)

    def passes(self, what: str, text: str, line: int, is_understood: bool = False) -> bool:
        if is_understood or not text.strip() or self.is_approved(text):
            return True
        self.hold(what, text, line)
        return False

    def is_name(self, text: str) -> bool:
        return is_name_among(text, self.people)

    def understands(self, text: str) -> bool:
        """Whether a claim or a comment is made of nothing but terms, cells and names."""
        return all(
            is_term(word)
            or (is_brief(word) and is_move_shaped(word))
            or (word[0].isupper() and self.is_name(word))
            for word in text.split()
        )
