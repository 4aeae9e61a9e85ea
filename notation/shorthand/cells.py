"""Notations made of plain cells and pairs of cells."""

from notation.parser import MoveBuilder, Notation

CELLS = Notation("cells", MoveBuilder, examples="c3 or A11")
SOWING = Notation("sowing", MoveBuilder, examples="K1 > M3, M3...G9 or J6:K5", words=3)
