"""Rulings that several row games share."""

from replay.rules.about import Ruling

MOKU_PAGE = "The Moku Family, World of Abstract Games"
TAYLOR_AND_NETO = "Bill Taylor and João Pedro Neto"

FULL_BOARD = Ruling("A full board with no winner is a draw.", "Our choice; the rules are silent.")
OVERLINES_AS_IN_GOMOKU = Ruling(
    "A row of six or more does not win.",
    "The rules defer to Gomoku, and the site's Gomoku says so.",
)
OVERLINES_UNSTATED = Ruling(
    "A row of six or more wins, unless a match only fits `overlines=void`.",
    "The variant's own rules do not mention overlines, and no published match has one.",
)
UNBOUNDED = Ruling(
    "The board is the part of the grid that a match's diagrams and moves cover.",
    "The matches were played without edges, each with its own letters and numbers.",
)
THREE_STONE_OPENING = Ruling(
    "The three opening stones count as three turns: black, white, black. A swap may follow.",
    "One player chooses all three, but the records list them in turn, each under its colour.",
)
OPTIONAL_MARKS = Ruling(
    "A colon must stand on a move that traps stones, but such a move need not have one.",
    "Marks are no part of the rules. The published Super-Pente match marks six of its ten "
    "capturing moves, and Pentello's marks no flip.",
)
