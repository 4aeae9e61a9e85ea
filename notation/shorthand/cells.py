"""The notation of plain cells."""

from notation.templates import Templates, point

CELLS = Templates({"{cell}{marks}": point}, "c3 or A11")
