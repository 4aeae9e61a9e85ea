name: Quad-Motu
designer: Bill Taylor
year: 2001
source: The Moku Family, World of Abstract Games
played_on: 19 by 19

board: square
size: 19
diagonals: true
swap: 3
restriction: none
turn: place step?
order: any
moves:
  - place
  - step: {turn: 4-}
end: [{when: row, length: 5, overlines: win}, full]
options:
  size: {low: 5}
  overlines: {fitted: true}
examples: c2, c2c3 or o8-m8
habits: windows

rules:
  - One player sets out two black stones and a white one, and the other picks a colour.
  - Each turn then places a stone, and may also step one to an empty cell next to it.
  - Five stones in a row win. Rows and steps may be diagonal on a square board.
notation_notes:
  - "`o6` places a stone and `o7-n7` steps one; `--` is a step not taken."
  - "Standard: `@o6`, `o7-n7`."
rulings:
  - decision: The board is 19 by 19.
    evidence: No size is given, so it is Gomoku's.
  - decision: The step may come before or after the drop.
    evidence: The rules list the drop first, and the Hex-Motu match always writes the step first.
  - decision: Only the mover's own stones step.
    evidence: "Inferred: every step of the Hex-Motu match moves one."
  - decision: A row counts as it stands when the turn is over.
    evidence: Our choice.
  - decision: "The three opening stones count as three turns: black, white, black. A swap may
      follow."
    evidence: One player chooses all three, but the records list them in turn, each under its
      colour.
  - decision: A row of six or more wins, unless a match only fits `overlines=void`.
    evidence: The variant's own rules do not mention overlines, and no published match has one.
  - decision: A full board with no winner is a draw.
    evidence: Our choice; the rules are silent.
