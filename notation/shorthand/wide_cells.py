"""Cells of a board with more columns than there are letters."""

from string import digits

from lark import Token, v_args

from notation.moves import Cell
from notation.parser import MoveBuilder, Notation

_COLUMNS_AFTER_Z = {"-": "aa", "=": "ab", "_": "ac"}


@v_args(inline=True)
class _Builder(MoveBuilder):
    def FAR_CELL(self, token: Token) -> Cell:
        column = token.rstrip(digits)
        return Cell(_COLUMNS_AFTER_Z.get(column, column), int(token[len(column) :]))


WIDE_CELLS = Notation("wide_cells", _Builder, examples="z10, C13 or =18")
