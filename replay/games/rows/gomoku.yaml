name: Gomoku
designer: traditional
source: The Moku Family, World of Abstract Games
played_on: 19 by 19

board: square
size: 19
diagonals: true
restriction: none
end: [{when: row, length: 5, overlines: void}, full]
options: {size: {low: 5}}
habits: windows

rules:
  - Each turn places one stone on an empty point.
  - Exactly five stones in a row, straight or diagonal, win.
notation_notes:
  - "`j10` places a stone; the letter i is not skipped."
  - "Standard: `@j10`."
rulings:
  - decision: A row of six or more does not win, unless `overlines=win` is given.
    evidence: The site's rules let play go on after one. Free-style Gomoku counts it.
  - decision: A full board with no winner is a draw.
    evidence: Our choice; the rules are silent.
