name: Reversi
titles: [Othello]
designer: Lewis Waterman
year: 1880
source: Reversi, World of Abstract Games
played_on: 8 by 8 squares

board: square
size: 8
setup: {first: e4 d5, second: d4 e5}
passing: when stuck
effects:
  - custody: {flips: true}
limits: must capture
end: {when: stuck, both: true, most: stones}
published: {start: true}

rules:
  - The four central cells start with two stones of each colour, crosswise. Black moves first.
  - A stone must trap at least one line of enemy stones between itself and a friend, straight or
    diagonal, and turns over all that it traps.
  - A player with no move passes. When neither can move, more stones win.
notation_notes:
  - "`c4` places a stone; flips are not written. Row 1 is at the top."
  - "Standard: `@c4`, `pass`."
rulings:
  - decision: Equal numbers draw.
    evidence: Our choice; the rules are silent.
