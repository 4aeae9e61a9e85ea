"""Names pieces by their look on the board, where a record has only a letter for them."""

import re
from collections import Counter

from replay.draw.story import Story
from replay.scene import Piece
from replay.verify.diagrams import Comparison

_NOUNS = {"king": "crowned stone", "token": "marker", "hidden": "bridge", "text": "sign"}
_SHOWN_AT = re.compile(r"(?:(?<=diagram has )|(?<=; ))\S(?= at )|(?<=replay has )\S(?=[;.,]|$)")
_SIDE_SYMBOL = re.compile(r"(?<![\w`'’\"<>:@-])(?<!column )[xo](?![\w`'’\"<>:-])")


def piece_noun(piece: Piece) -> str:
    """Such as `black stone`, or `white pile of 3`."""
    if piece.shape == "hole":
        return "hole"
    if piece.height is not None and piece.height > 1:
        return f"{piece.colour} pile of {piece.height}"
    noun = f"{piece.colour} {_NOUNS.get(piece.shape, piece.shape)}"
    return f"{noun} marked {piece.label}" if piece.label else noun


def a_piece(piece: Piece) -> str:
    noun = piece_noun(piece)
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


class SymbolWords:
    """The words for one diagram's symbols, or with no diagram for those of the match."""

    def __init__(self, story: Story, comparison: Comparison | None = None) -> None:
        is_printed = comparison is not None and not story.report.transcript.standard
        spelling = comparison.spelling if comparison and is_printed else story.report.spelling
        pieces = {p.symbol: p for turn in range(story.last + 1) for p in story.scene(turn).pieces}
        self._pieces = {spelling.get(symbol, symbol): piece for symbol, piece in pieces.items()}
        self._alike = Counter(map(piece_noun, self._pieces.values()))

    def piece(self, symbol: str) -> str:
        """The symbol is kept beside the words where another has the same look."""
        if symbol == ".":
            return "nothing"
        if (piece := self._pieces.get(symbol)) is None:
            return f"the sign `{symbol}`"
        return a_piece(piece) + f" (`{symbol}`)" * (self._alike[piece_noun(piece)] > 1)

    def in_comparison(self, message: str) -> str:
        return _SHOWN_AT.sub(lambda found: self.piece(found[0]), message)

    def in_prose(self, text: str) -> str:
        """With the colours that x and o stand for."""

        def colour(found: re.Match[str]) -> str:
            piece = self._pieces.get(found[0])
            return piece.colour if piece else found[0]

        return _SIDE_SYMBOL.sub(colour, text)
