name: Progressive Gomoku
titles: [Restricted Progressive Gomoku]
designer: Bill Taylor and João Pedro Neto
year: 2004
source: Connect 6, World of Abstract Games
played_on: unbounded square grid
confirmed: true

board: unbounded
diagonals: true
turns: progressive
restriction: line
short_turns: true
end: [{when: row, length: 5}, full]
turns_per_row: 1

rules:
  - The first turn places one stone, and each later turn one more than the last.
  - No two stones of a turn may share a row, a column or a diagonal.
  - Five stones in a row, straight or diagonal, win.
notation_notes:
  - "`n26` places a stone."
  - "Standard: `@n26`."
rulings:
  - decision: The ban on sharing a line holds at any distance.
    evidence: The rules set no limit, and the closing note relies on two points that are five apart.
  - decision: A turn may be left short.
    evidence: The match ends on a turn of two stones in place of eight, with a claim to win on the
      next.
  - decision: A longer row wins too.
    evidence: Our choice; the rules are silent.
  - decision: The board is the part of the grid that a match's diagrams and moves cover.
    evidence: The match was played without edges, with letters and numbers of its own.
