name: Unrestricted 6-Moku
titles: [6-Moku, 1222 Unrestricted 6-Moku]
designer: Bill Taylor and João Pedro Neto
year: 2007
source: Unrestricted 6-Moku, sagme.blogspot.com, May 2007
played_on: unbounded square grid
confirmed: true

board: unbounded
diagonals: true
turns: 12*
restriction: none
end: [{when: row, length: 6}, full]

rules:
  - The opening turn places one stone, and every later turn two, anywhere.
  - Six stones in a row, straight or diagonal, win.
notation_notes:
  - "`n26` places a stone."
  - "Standard: `@n26`."
rulings:
  - decision: The rules are inferred from the title, 1222 Unrestricted 6-Moku.
    evidence: The post has only a match. They are those of Connect6 with no edges, and so no centre.
  - decision: A longer row wins too.
    evidence: Our choice; the rules are silent.
  - decision: The board is the part of the grid that a match's diagrams and moves cover.
    evidence: The match was played without edges, with letters and numbers of its own.
