name: Scoring Hex-Moku
designer: Bill Taylor and João Pedro Neto
year: 2002
source: Hex-Gomoku, World of Abstract Games
played_on: hexagon of side 8
confirmed: true

board: hexagon
size: 8
swap: 3
restriction: none
effects:
  - score rows: {length: 4}
end:
  - {when: total, of: points, target: $points}
  - {when: row, length: 5, overlines: win}
  - full
options:
  side: {low: 3}
  points: {default: 7, low: 1, high: 99, help: the points that win, published: seven points win}
  overlines: {fitted: true}
published: {swap: false}
notation: "{cell}{marks}{signs}"
examples: j7 or j7+

rules:
  - Each turn places one stone on an empty cell.
  - Each row of four that a stone makes scores a point.
  - Five in a row win, and so do seven points.
notation_notes:
  - "`j7` places a stone, and `j7+` says that it scores. Two points may be `+` or `++`."
  - "Standard: `@j7`."
rulings:
  - decision: A stone scores once for each direction in which it makes a row of exactly four.
    evidence: "The published match notes that n11 would give seven: it would make two fours, for a
      player who has made five."
  - decision: Rows run in the grid's three directions, on a hexagon of side 8.
    evidence: Inferred from the published match's diagram and marks.
  - decision: The three opening stones count as three turns, and a swap may follow.
    evidence: The game's own rules have no swap. The same page proposes this one for Hex-Gomoku, and
      the published match notes that one player placed three stones.
  - decision: A row of six or more wins, unless a match only fits `overlines=void`.
    evidence: The variant's own rules do not mention overlines, and no published match has one.
  - decision: A full board with no winner is a draw.
    evidence: Our choice; the rules are silent.
