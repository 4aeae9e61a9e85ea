name: Restricted Connect5
designer: Bill Taylor and João Pedro Neto
year: 2017
source: Connect 6, World of Abstract Games
played_on: 13 by 13
confirmed: true

board: square
size: 13
diagonals: true
turns: 12*
restriction: line
end: [{when: row, length: 5, overlines: win}, full]
options:
  size: {low: 5}
  overlines: {fitted: true}

rules:
  - The opening turn places one stone, and every later turn two.
  - The two stones of a turn may not share a row, a column or a diagonal.
  - Five stones in a row, straight or diagonal, win.
notation_notes:
  - "`g7` places a stone; `--` is a slot left unplayed."
  - "Standard: `@g7`."
rulings:
  - decision: The ban on sharing a line holds at any distance.
    evidence: The rules set no limit. One published turn has two stones seven apart in a column, and
      Edward Jackman's older form of the rule stops at five, so the players may have meant a limit.
  - decision: The board is 13 by 13.
    evidence: Inferred from both published diagrams.
  - decision: A row of six or more wins, unless a match only fits `overlines=void`.
    evidence: The variant's own rules do not mention overlines, and no published match has one.
  - decision: A full board with no winner is a draw.
    evidence: Our choice; the rules are silent.
