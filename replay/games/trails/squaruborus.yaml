name: Squaruborus
designer: Bill Taylor and João Pedro Neto
year: 2009
source: Squaruborus, sagme.blogspot.com, December 2009
played_on: 8 by 8 squares
confirmed: true

board: square
size: 8
diagonals: true
moves:
  - worm: {start: centre}
end:
  - {when: row, length: 4}
  - {when: stuck, mover: loses, reason: both ends are blocked}
surface: cells

rules:
  - A turn moves both ends of the one worm, each to an empty neighbour, and colours the two cells
    for the mover.
  - "If one end is blocked, the other splits: both new ends grow from it."
  - Four stones of one colour in a row win. Rows and steps may be diagonal.
  - If both ends are blocked, the last player to move wins.
notation_notes:
  - "`nw.e` gives a direction for each end."
  - "Standard: `i5-h4/i5-k5`, with the ends in the order of the turn before; `i5-h4` where only one
    step is possible."
rulings:
  - decision: The board is 8 by 8. The worm starts at its middle point, and the first turn takes two
      of the four cells round that.
    evidence: Inferred. The sample match has 18 turns and its diagram 36 stones, and only so do its
      first moves give the diagram's centre.
  - decision: Where only one empty cell touches the ends, the turn is that one step.
    evidence: The rules have single moves go on until a player can split the worm.
