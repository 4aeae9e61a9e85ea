"""What a game in Python is written with. docs/adding-a-game.md shows how."""

from notation.errors import InputError
from replay.boards import Board, bits, cells_of, hexagon, rhombus, square, triangle
from replay.declare.catalogue import FAMILIES
from replay.declare.declaration import compose
from replay.parts.endings.ending import Ending, Goal
from replay.parts.moves.move import Move
from replay.parts.part import Effect, Limit, Part
from replay.rules.about import About, Ruling
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.options import Option
from replay.rules.spec import GameSpec
from replay.rules.state import State
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Piece, Scene

__all__ = [
    "About", "Action", "Board", "Dialect", "Effect", "Effects", "Ending", "GameSpec", "Goal",
    "InputError", "Limit", "Move", "Option", "Outcome", "Piece", "Position", "Rules", "Ruling",
    "Scene", "State", "Violation", "bits", "cells_of", "compose", "hexagon", "part", "rhombus",
    "square", "triangle",
]  # fmt: skip


def part(word: str, /, **keys: object) -> Part:
    """One of the parts that a rules file can name, as in `part("row", length=5)`."""
    for parts in FAMILIES.values():
        if word in parts:
            return parts[word](**keys)
    raise InputError(f"there is no part {word}; docs/parts.md lists them")
