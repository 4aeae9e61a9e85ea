"""A printed word, and a row of them."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple


class Word(NamedTuple):
    """A run of printed text and where it stands.

    `line` and `column` count from 1 in the source file itself, markup included. `x` counts from 0
    in the line as a reader sees it, so it gives gaps, alignment and the place for a caret.
    """

    text: str
    line: int
    column: int
    x: int


class Row(NamedTuple):
    """One row of a move table, without its label or any diagram beside it.

    `words` is all that the row holds, split at spaces: moves, placeholders, scores, endings and
    remarks. A bracketed remark is one word. Only a game's notation can tell them apart.
    `shown` is the whole line as a reader sees it; each word's `x` indexes it. `block_x` is where
    the row's block of the table starts, so that blocks set side by side can be aligned.
    """

    label: int | None
    words: tuple[Word, ...]
    shown: str
    block_x: int = 0

    @property
    def reply(self) -> tuple[Word, ...]:
        """The words after the dots of a row such as `7... e5`; none if it has no such dots."""
        dots = sum(1 for _ in takewhile(lambda word: not word.text.strip("."), self.words))
        return self.words[dots:] if dots else ()

    @property
    def quoted(self) -> Word:
        """The row's words as one."""
        first, last = self.words[0], self.words[-1]
        return first._replace(text=self.shown[first.x : last.x + len(last.text)])

    def followed_by(self, words: Sequence[Word], shown: str, gap: int = 1) -> "Row":
        """With the words of another line after its own, in their place if there is room."""
        end = self.words[-1].x + len(self.words[-1].text)
        start = words[0].x
        shift = max(end + gap - start, 0)
        moved = (word._replace(x=word.x + shift) for word in words)
        text = self.shown[:end].ljust(start + shift) + shown[start:]
        return self._replace(words=(*self.words, *moved), shown=text)
