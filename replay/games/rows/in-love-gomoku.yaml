name: In Love Gomoku
designer: Vincent Everaert
year: 2005
source: The Moku Family, World of Abstract Games
played_on: unbounded square grid
confirmed: true

board: unbounded
diagonals: true
turn: place foe
moves:
  - place
  - place: {name: foe, piece: enemy, beside: last}
limits: whole turn
end: [{when: row, length: $row}, stuck]
options:
  row: {default: 5, low: 4, high: 6, help: the stones in a row that win, published: five in a row win}

rules:
  - A turn places one of the mover's stones, and then one of the opponent's on an empty cell beside
    it.
  - A stone may not be placed where no such cell is left.
  - Five stones in a row, straight or diagonal, win for their owner.
notation_notes:
  - "`n26 m25` places the mover's stone and then the opponent's."
  - "Standard: `@n26 enemy@m25`."
rulings:
  - decision: A diagonal neighbour counts as beside.
    evidence: Both published matches open with one.
  - decision: If a turn makes rows for both players, the mover's counts. A longer row wins too.
    evidence: Our choice; the rules are silent.
  - decision: The second match was played for four in a row, which is `row=4`.
    evidence: The page says so. That match stops before either row is made, so it replays alike.
  - decision: The board is the part of the grid that a match's diagrams and moves cover.
    evidence: The match was played without edges, with letters and numbers of its own.
